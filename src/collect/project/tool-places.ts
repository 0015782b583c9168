import { productFiles, sourcesWith } from '../../ecosystems/sources';
import type { Project } from '../../io/project';
import type { Place } from '../../model/project';
import { escapedForRegExp } from '../../parse/text/lines';

/** The line that most surely defines each of these tools, prompts and resources. */
export async function placesOf(project: Project, names: ReadonlySet<string>): Promise<Map<string, Place>> {
  const hint = new RegExp([...names].map(escapedForRegExp).join('|'));
  const candidates = (await sourcesWith(project, productFiles(project), hint, []))
    .flatMap(({ file, names: defined }) =>
      defined.filter(({ name }) => names.has(name)).map((each) => ({ ...each, file })),
    )
    .sort((a, b) => a.rank - b.rank);
  return new Map(candidates.reverse().map(({ name, file, line }) => [name, { file, line }]));
}
