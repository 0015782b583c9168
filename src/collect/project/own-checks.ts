import { join } from 'node:path';
import { ECOSYSTEMS } from '../../ecosystems';
import { pathWith, runProgram } from '../../io/program';
import type { Project } from '../../io/project';
import { type Measured, measured } from '../../model/facts';
import type { OwnCheck } from '../../model/options';
import type { CheckRun } from '../../model/project';
import { describeExit, lastLines } from '../../parse/replies';

const NO_TESTS =
  /no tests ran|collected 0 items|No tests? (?:files )?found|^(?:#|ℹ) tests 0$|^Ran 0 tests|^ *0 passing/im;
/** The closing lines of node:test, pytest, jest and vitest, and unittest, where every test was skipped. */
const ALL_SKIPPED =
  /^(?:#|ℹ) pass 0\r?\n(?:#|ℹ) fail 0$|^=* ?\d+ skipped(?:, \d+ (?:deselected|warnings?))* in [\d.]+s|^ *Tests:? +\d+ skipped(?:, \d+ total| \(\d+\))$|^Ran (\d+) tests? in .*\s+OK \(skipped=\1\)/m;
const NO_PROGRAM = /command not found|: not found$|Missing script:|^\S*python[\d.]*: No module named|Failed to spawn/m;

export async function runOwnChecks(project: Project, checks: OwnCheck[]): Promise<Measured<CheckRun[]>> {
  const [runs, gaps]: [CheckRun[], string[]] = [[], []];
  const PATH = pathWith(ECOSYSTEMS.flatMap((ecosystem) => ecosystem.binFolders(project)));
  for (const { name, words, env, timeout } of checks) {
    const [command = '', ...args] = words;
    const line = words.join(' ');
    const exit = await runProgram(
      {
        transport: 'stdio',
        command,
        args,
        cwd: join(project.root, project.prefix),
        env: { PATH, CI: 'true', NO_COLOR: '1', ...env },
      },
      timeout,
    );
    if ('problem' in exit) gaps.push(`The check "${name}" could not be run: ${exit.problem}.`);
    else if (exit.code !== 0 && NO_PROGRAM.test(exit.stderr) && exit.stderr.length < 1000)
      gaps.push(`The check "${name}" lacks a program:\n${lastLines(exit.stderr)}`);
    else if (
      (NO_TESTS.test(exit.stderr) && !/\d+ errors?\b/.test(exit.stderr)) ||
      (exit.code === 5 && line.includes('pytest'))
    )
      gaps.push(`The check "${name}" collected no tests:\n${lastLines(exit.stderr)}`);
    else if (exit.code === 0 && ALL_SKIPPED.test(exit.stderr))
      gaps.push(`The check "${name}" skipped every test:\n${lastLines(exit.stderr)}`);
    else
      runs.push({
        name,
        command: line,
        failure: exit.code === 0 ? undefined : `${line} ${describeExit(exit)}:\n${lastLines(exit.stderr)}`,
      });
  }
  return measured(runs, gaps);
}
