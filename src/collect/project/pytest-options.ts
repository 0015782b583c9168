import { split } from 'shlex';
import { dataOf } from '../../ecosystems/data-files';
import type { Project } from '../../io/project';
import { objectOf, stringsOf } from '../../model/json';

const IN_INI = /^\[(?:tool:)?pytest\]\n(?:[^[\n].*\n|\n)*?addopts *[=:](.*(?:\n[ \t]+.*)*)/m;

export function wordsIn(line = ''): string[] {
  try {
    return split(line);
  } catch {
    return line.split(/\s+/);
  }
}

/** The options that the project's config adds to every run of pytest. */
export async function addoptsOf(project: Project): Promise<string[]> {
  for (const name of ['pytest.toml', 'pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg']) {
    const file = project.nearest(name);
    if (!file) continue;
    const text = project.read(file);
    const data = name.endsWith('.toml') ? await dataOf(file, text, 'TOML') : {};
    const table = objectOf(objectOf(data.tool).pytest ?? data.pytest);
    const value = objectOf(table.ini_options).addopts ?? table.addopts ?? IN_INI.exec(text)?.[1];
    if (typeof value === 'string') return wordsIn(value);
    if (value !== undefined)
      return stringsOf(value).flatMap((word) =>
        /^-m\s/.test(word) ? ['-m', word.replace(/^-m\s+["']?|["']$/g, '')] : word,
      );
    // A file of pytest's own is the config, even if it adds nothing.
    if (name.startsWith('pytest.')) break;
  }
  return [];
}
