import { getExecOutput } from '@actions/exec';
import { gitEnvironment } from '../io/github-place';
import { PublishError } from './posts';

export type Git = (args: string[], input?: string) => Promise<string>;

export const AUTHOR = { NAME: 'github-actions[bot]', EMAIL: '41898282+github-actions[bot]@users.noreply.github.com' };

/** git in a throwaway repository, as the workflow's bot. A failure is a PublishError. */
export function gitIn(cwd: string, remote: string, gitDir = cwd): Git {
  const identity = Object.entries(AUTHOR).flatMap(([part, value]) =>
    ['AUTHOR', 'COMMITTER'].map((role) => [`GIT_${role}_${part}`, value] as const),
  );
  const env = { ...gitEnvironment(remote), ...Object.fromEntries(identity), GIT_DIR: gitDir };
  return async (args, input = '') => {
    const options = { cwd, env, silent: true, ignoreReturnCode: true, input: input ? Buffer.from(input) : undefined };
    const { exitCode, stdout, stderr } = await getExecOutput('git', args, options);
    if (exitCode === 0) return stdout.trim();
    const said = stderr
      .replace(/^hint:.*|(?<=:\/\/)[^\s/]*@/gm, '')
      .replace(/\s+/g, ' ')
      .trim();
    const advice = /403|denied|could not read Username/.test(said) ? ' It takes a token with "contents: write".' : '';
    throw new PublishError(`git ${args[0]} failed: ${said}${advice}`);
  };
}
