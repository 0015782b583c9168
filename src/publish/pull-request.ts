// One branch and one pull request for a repair, however often it is asked for.

import { join } from 'node:path';
import { describeRefusal, github, statusOf } from '../io/github';
import { type Repository, serverUrl } from '../io/github-place';
import { messageOf } from '../model/errors';
import { AUTHOR, gitIn } from './git';
import { fromTheTop, PublishError } from './posts';

export interface Proposal {
  place: Repository;
  /** A fresh clone, on the default branch, in which `files` have been changed. */
  clone: string;
  files: string[];
  branch: string;
  title: string;
  body: string;
}

export interface Proposed {
  url: string;
  said: string;
}

/** By this and its committer, a commit is known as ours and as untouched. */
const TRAILER = 'Made-by: mcp-steward fix';

export async function proposeChange(proposal: Proposal): Promise<Proposed> {
  const { place, branch, title, body } = proposal;
  const { base, state } = await pushBranch(proposal);
  const { rest } = github();
  const name = `${place.owner}/${place.repo}`;
  const told = (number: number, said: string): Proposed => ({ url: `${serverUrl()}/${name}/pull/${number}`, said });
  const reconcile = async (): Promise<Proposed> => {
    const { data } = await rest.pulls.list({ ...place, state: 'open', head: `${place.owner}:${branch}` });
    const { number } =
      data.find(({ head }) => head.ref === branch && head.repo?.full_name.toLowerCase() === name.toLowerCase()) ?? {};
    if (state === 'theirs') {
      const left = `Someone has committed to ${branch}, so it was left as it is.`;
      if (number) return told(number, `Pull request ${number} is open already. ${left}`);
      throw new PublishError(`${left} Delete that branch, or open its pull request yourself.`);
    }
    if (!number) {
      const { data: made } = await rest.pulls.create({ ...place, base, head: branch, title, body });
      return told(made.number, `Opened pull request ${made.number}.`);
    }
    if (state === 'current') return told(number, `Pull request ${number} is open already.`);
    await rest.pulls.update({ ...place, pull_number: number, title, body });
    return told(number, `Updated pull request ${number}.`);
  };
  return fromTheTop(reconcile)
    .catch((error: Error) => (statusOf(error) === 422 ? reconcile() : Promise.reject(error)))
    .catch((error: unknown) => {
      if (error instanceof PublishError) throw error;
      const advice = /not permitted to create/i.test(messageOf(error))
        ? "GitHub Actions may not open pull requests here. Allow that in the repository's settings, or pass a token of an App or a person."
        : describeRefusal(error, 'pull-requests: write');
      throw new PublishError(`The repair is in ${branch}. ${advice}`);
    });
}

/** A branch that is there already is replaced only if its last commit is ours, and only from that commit. */
async function pushBranch({ place, clone, files, branch, title }: Proposal): Promise<{ base: string; state: string }> {
  const git = gitIn(clone, `${serverUrl()}/${place.owner}/${place.repo}.git`, join(clone, '.git'));
  const base = (await git(['symbolic-ref', 'HEAD'])).replace('refs/heads/', '');
  if (base === branch) throw new PublishError(`${branch} is the default branch, and nothing is pushed there.`);
  await git(['--literal-pathspecs', 'add', '--', ...files]);
  const tree = await git(['write-tree']);
  const format = '--format=%(objectname) %(tree) %(committeremail) %(contents:body)';
  const [tip = '', oldTree, committer, ...said] = (
    await git(['for-each-ref', format, `refs/remotes/origin/${branch}`])
  ).split(' ');
  if (oldTree === tree) return { base, state: 'current' };
  if (tip && (committer !== `<${AUTHOR.EMAIL}>` || said.join(' ') !== TRAILER)) return { base, state: 'theirs' };

  const commit = await git(['commit-tree', '--no-gpg-sign', '-p', 'HEAD', '-m', title, '-m', TRAILER, tree]);
  const ref = `refs/heads/${branch}`;
  await git(['push', '--quiet', '--no-verify', `--force-with-lease=${ref}:${tip}`, 'origin', `${commit}:${ref}`]).catch(
    (error: Error) => {
      if (!/refusing to allow.*workflow/.test(error.message)) throw error;
      throw new PublishError(
        'The repair changes a workflow, which this token may not push. Pass that of an App or a person, with "workflows: write".',
      );
    },
  );
  return { base, state: 'pushed' };
}
