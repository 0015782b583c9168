import { execFile } from 'node:child_process';
import { codeOf } from '../model/errors';
import { LIMITS } from '../model/limits';
import { inheritedEnvironment } from './environment';

export type GitOutcome = { output: string } | { problem: string };

/** Runs a git command that reads. It takes no lock, and starts no monitor that the repository's config names. */
export function git(dir: string, args: string[]): Promise<GitOutcome> {
  const options = {
    cwd: dir,
    env: { ...inheritedEnvironment(), LC_ALL: 'C' },
    timeout: LIMITS.gitMs,
    maxBuffer: LIMITS.gitOutputBytes,
  };
  return new Promise((resolve) => {
    execFile('git', ['--no-optional-locks', '-c', 'core.fsmonitor=false', ...args], options, (error, output, said) => {
      if (!error) resolve({ output });
      else if (codeOf(error) === 'ENOENT') resolve({ problem: 'git is not installed' });
      else resolve({ problem: (said || error.message).split('\n', 1).join().replace('fatal: ', '') });
    });
  });
}
