import { folder, probeIn, steward } from './run';

export type Tree = Record<string, string | Buffer>;

/** A TOML table of an array. */
export const table = (name: string, values: Record<string, unknown>) =>
  `[[${name}]]\n${Object.entries(values)
    .map(([key, value]) => (value === undefined ? '' : `${key} = ${JSON.stringify(value)}\n`))
    .join('')}`;

/** Audits a project with one probe. `checkouts` are the files under --repos-root. */
export async function compared(probe: string, project: Tree | string, checkouts?: Tree | string) {
  const at = (tree: Tree | string) => (typeof tree === 'string' ? tree : folder(tree));
  const args = ['--dir', at(project), '--only', probe, ...(checkouts ? ['--repos-root', at(checkouts)] : [])];
  const run = await steward(args);
  return { ...run, args, probe: run.report.probes && probeIn(run.report, probe) };
}
