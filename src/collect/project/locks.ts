import { join, posix } from 'node:path';
import { ecosystemOf, manifestsIn } from '../../ecosystems';
import { compareLock } from '../../ecosystems/compare-lock';
import { dataOf } from '../../ecosystems/data-files';
import type { Ecosystem, LockFormat } from '../../ecosystems/ecosystem';
import { runProgram } from '../../io/program';
import { orGap, type Project, Unreadable } from '../../io/project';
import { type Facts, type Measured, measured, skipped, unmeasured } from '../../model/facts';
import { objectOf, stringsOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { CheckRun, LockProblem, Manifest } from '../../model/project';
import { describeExit, lastLines } from '../../parse/replies';
import { escapedForRegExp, lineOf } from '../../parse/text/lines';
import { forcedNames, isWorkspace } from './lock-overrides';

interface Pair {
  manifest: Manifest;
  ecosystem: Ecosystem;
  format: LockFormat;
  file: string;
}

const NO_LOCKFILE = 'No lockfile.';

async function pairsIn(project: Project, gaps: string[]): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const manifest of await manifestsIn(project, project.prefix, gaps)) {
    const ecosystem = ecosystemOf(manifest);
    for (const format of (await ecosystem?.lockFormats()) ?? []) {
      const file = project.nearest(format.name);
      if (ecosystem && file) pairs.push({ manifest, ecosystem, format, file });
    }
  }
  return pairs;
}

export async function lockProblems(project: Project): Promise<Measured<Facts['locks']>> {
  const gaps: string[] = [];
  const locks: Facts['locks'] = { examined: 0, problems: [], updates: {} };
  for (const pair of await pairsIn(project, gaps)) {
    const problems = await orGap(gaps, () => compare(project, pair));
    if (!problems) continue;
    locks.examined += Math.max(1, pair.manifest.requirements.length);
    locks.problems.push(...problems);
    locks.updates[pair.file] = pair.format.update;
  }
  if (locks.examined > 0) return measured(locks, gaps);
  return gaps.length > 0 ? unmeasured(gaps.join('\n')) : skipped(NO_LOCKFILE);
}

async function compare(
  project: Project,
  { manifest, ecosystem, format, file }: Pair,
): Promise<LockProblem[] | undefined> {
  // An installer may have repaired the lock since the checkout. A changed manifest shows a person at work instead.
  const [committed, isAtWork] = await Promise.all([project.readCommitted(file), project.isChanged(manifest.file)]);
  const text = isAtWork ? project.read(file) : committed;
  const folder = posix.relative(posix.dirname(file), posix.dirname(manifest.file));
  if (folder && format.name === 'yarn.lock' && !(await isWorkspace(project, file))) return undefined;
  const lock = await format.read(file, text, folder, manifest);
  if (!lock) return undefined;
  const written = project.read(manifest.file);
  if (
    ecosystem.id === 'python' &&
    stringsOf(objectOf((await dataOf(manifest.file, written, 'TOML')).project).dynamic).some((key) =>
      key.endsWith('dependencies'),
    ) &&
    !written.includes('[tool.poetry')
  ) {
    throw new Unreadable(`${manifest.file} has dynamic dependencies, which only its build can list.`);
  }
  const ranges = await ecosystem.ranges();
  const lineIn = (where: string, name: string): number | undefined =>
    lineOf(where, new RegExp(`\\{ name = "${escapedForRegExp(name)}", \\w`)) ??
    lineOf(where, new RegExp(`(?<![\\w@/-])${escapedForRegExp(name)}(?![\\w-])["'@:<>=~[]`));
  const problems = compareLock(manifest, lock, ranges, await forcedNames(project, file, manifest)).map((each) => ({
    ...each,
    file,
    line: lineIn(text, each.name),
    manifest: manifest.file,
  }));
  const unbounded = manifest.requirements.filter(
    ({ name, range, group, isPinnedElsewhere }) =>
      group === 'dependencies' &&
      ecosystem.isSdk(name) &&
      !isPinnedElsewhere &&
      (range === 'latest' || ranges.satisfies('9999.0.0', range)),
  );
  return [
    ...problems,
    ...unbounded.map(({ name, group, range }): LockProblem => ({
      kind: 'unbounded',
      name,
      group,
      declared: range || 'any version',
      locked: '',
      file: manifest.file,
      line: lineIn(written, name),
      manifest: manifest.file,
    })),
  ];
}

/** Asks each lock's own tool. It builds nothing, since a build would run the project's code. */
export async function lockChecks(project: Project): Promise<Measured<CheckRun[]>> {
  const [runs, gaps]: [CheckRun[], string[]] = [[], []];
  for (const { format, file } of await pairsIn(project, gaps)) {
    const [command, ...args] = format.check ?? [];
    if (!command) continue;
    const line = [command, ...args].join(' ');
    const exit = await runProgram(
      { transport: 'stdio', command, args, cwd: join(project.root, posix.dirname(file)), env: { UV_NO_BUILD: '1' } },
      LIMITS.lockCheckMs,
    );
    if ('problem' in exit) gaps.push(`${line} could not be run: ${exit.problem}.`);
    else if (exit.code === 0) runs.push({ name: file, command: line });
    else if (/needs to be updated|changed significantly|not consistent|out of date/.test(exit.stderr))
      runs.push({ name: file, command: line, failure: lastLines(exit.stderr) });
    else gaps.push(`${line} ${describeExit(exit)}, and did not say that the lock is stale:\n${lastLines(exit.stderr)}`);
  }
  return runs.length + gaps.length > 0 ? measured(runs, gaps) : skipped(NO_LOCKFILE);
}
