import { posix } from 'node:path';
import { dataOf } from '../../ecosystems/data-files';
import { orGap, type Project } from '../../io/project';
import { arrayOf, objectOf, textOf } from '../../model/json';
import { escapedForRegExp } from '../../parse/text/lines';
import { workflowFiles } from './workflow-files';

/** The workflow that writes a version into `file` on the way to a release, and does not commit it. */
export async function stampingWorkflow(project: Project, file: string): Promise<string | undefined> {
  const name = posix.basename(file);
  const writes = new RegExp(
    `(?:>|\\bmv \\S+|\\bsponge|\\b(?:sed|yq) [^\\n]*-i\\b[^\\n]*|writeFile\\w*\\()\\s*["']?(?:[\\w./-]*/)?${escapedForRegExp(name)}(?![\\w.])`,
  );
  for (const workflow of workflowFiles(project)) {
    const data = await orGap([], () =>
      project.read(workflow).includes(name) ? dataOf(workflow, project.read(workflow), 'YAML') : undefined,
    );
    for (const job of Object.values(objectOf(data?.jobs))) {
      const steps = arrayOf(objectOf(job).steps)
        .map(objectOf)
        .map(({ run, uses }) => textOf(run ?? uses).replace(/^\s*#.*|\\\n/gm, ''));
      const at = steps.findIndex((step) => writes.test(step) && /version/i.test(step));
      if (at >= 0 && !/git commit|auto-commit|add-and-commit|create-pull-request/.test(steps.slice(at).join('\n')))
        return workflow;
    }
  }
  return undefined;
}
