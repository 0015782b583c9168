import { productFiles, sourcesWith, TEST } from '../../ecosystems/sources';
import type { Project } from '../../io/project';
import type { Place } from '../../model/project';
import { escapedForRegExp } from '../../parse/text/lines';

/** The line that most surely defines each of these tools, prompts and resources. */
export async function placesOf(project: Project, names: ReadonlySet<string>): Promise<Map<string, Place>> {
  const hint = new RegExp([...names].map(escapedForRegExp).join('|'));
  // Under tools/, a folder such as docs/ or scripts/ is named after what its tools deal with.
  const underTools = project.own.filter((file) => /\btools\/.*\.(?:py|[cm]?[jt]s)$/.test(file) && !TEST.test(file));
  const candidates = (await sourcesWith(project, [...new Set([...productFiles(project), ...underTools])], hint, []))
    .flatMap(({ file, names: defined }) =>
      defined.filter(({ name }) => names.has(name)).map((each) => ({ ...each, file })),
    )
    .sort((a, b) => a.rank - b.rank);
  return new Map(candidates.reverse().map(({ name, file, line }) => [name, { file, line }]));
}
