// The half of the fix workflow that may write. Audited code could have forged the two reports, so no byte of the
// change comes from them: the repairs are worked out again, in a fresh clone of which nothing is run.

import { join, posix } from 'node:path';
import { findingWith, fingerprintIn } from '../fix/choose';
import { auditForRepair, type Plan } from '../fix/repairs';
import { isFolder } from '../io/files';
import type { Repository } from '../io/github-place';
import { replaceFiles } from '../io/replace';
import { Scratch } from '../io/scratch';
import { announcedChat, botToken, sendMessage } from '../io/telegram';
import { messageOf, UsageError } from '../model/errors';
import { REPAIRED_RULES } from '../model/fix';
import { LIMITS } from '../model/limits';
import type { Outcome } from '../model/outcome';
import type { Finding, Report } from '../model/report';
import type { Given } from '../options/given';
import { resolveOptions } from '../options/resolve';
import { digestOf } from '../parse/canonical';
import { reportIn } from '../parse/saved-report';
import { checkoutOf } from '../portfolio/checkout';
import { PublishError } from '../publish/posts';
import { type Proposed, proposeChange } from '../publish/pull-request';
import { runContext } from '../publish/run-context';
import { asCode, link, messageOf as telegramText } from '../report/announcement';
import { markup } from '../report/markup';
import { gapsOf } from '../report/outline';
import { doubtAbout, proposalBody, proposalTitle } from '../report/proposal';
import { type Call, textGiven, told } from './command';
import { readSaved } from './report';
import { repositoryGiven } from './repository';

interface Request {
  files: [before: string, after: string];
  place: Repository;
  /** From the repository's root. */
  dir: string;
  name: string;
  fingerprint?: string;
  runUrl?: string;
}

type Result = Partial<Proposed> & { said: string; hasFailed?: boolean };

export async function runPropose({ given, operands }: Call): Promise<Outcome> {
  const request = await requestOf(given, operands);
  const scratch = new Scratch();
  const { said, url, hasFailed } = await propose(request, scratch)
    .catch((error: unknown): Result => ({ said: `No pull request was opened. ${messageOf(error)}`, hasFailed: true }))
    .finally(() => scratch.remove());
  const problems = hasFailed ? [said] : [];
  await announce({ said, url }, request).catch((error: unknown) => problems.push(messageOf(error)));
  return {
    stdout: told(given, { pullRequest: url ?? null, said, problems }, hasFailed ? [] : [said, ...(url ? [url] : [])]),
    exitCode: problems.length > 0 ? 1 : 0,
    problems,
    outputs: { 'pull-request-url': url ?? '' },
  };
}

async function requestOf(given: Given, [before, after, extra]: string[]): Promise<Request> {
  if (before === undefined || after === undefined || extra !== undefined)
    throw new UsageError('propose takes two JSON reports: that before the repair, and that after it.');
  const dir = posix.normalize(`${textGiven(given, 'dir') ?? '.'}/`);
  if (/^\/|^\.\.\//.test(dir))
    throw new UsageError(`${given.get('dir')?.origin} must be a path from the root of the repository.`);
  const name = textGiven(given, 'name') ?? '';
  if (!/^[\w .@/-]{0,80}$/.test(name))
    throw new UsageError(`${given.get('name')?.origin} must be at most 80 letters, digits, spaces or ".@/_-".`);
  const [fingerprint, place] = [fingerprintIn(given.get('fingerprint')), await repositoryGiven(given)];
  return { files: [before, after], place, dir, name, fingerprint, runUrl: runContext().runUrl };
}

async function propose(request: Request, scratch: Scratch): Promise<Result> {
  const { files, place, dir, name, fingerprint, runUrl } = request;
  const before = await savedReport(files[0], 'before');
  const chosen = fingerprint === undefined ? undefined : findingWith(before.findings, fingerprint);
  if (fingerprint && !chosen)
    throw new PublishError(`The audit (${before.verdict}) has no finding with the fingerprint ${fingerprint}.`);

  const repository = `${place.owner}/${place.repo}`;
  const checkout = await checkoutOf({ name, repository }, undefined, scratch, AbortSignal.timeout(LIMITS.targetMs));
  if ('reason' in checkout) throw new PublishError(checkout.reason);
  const clone = checkout.dir ?? '';
  if (!isFolder(join(clone, dir))) throw new PublishError(`The default branch has no folder ${dir}.`);
  const { repairs, changes, gaps } = await ownPlan(join(clone, dir), chosen ? [chosen] : before.findings);
  if (repairs.length === 0) {
    if (gaps[0]) throw new PublishError(`No repair was found, but not all could be measured. ${gaps[0]}`);
    if (chosen)
      throw new PublishError("The default branch has no mechanical repair for it. The run's summary has a brief.");
    if (before.score === null) throw new PublishError(`No repair was found, but the audit is ${before.verdict}.`);
    return { said: 'No finding has a mechanical repair.' };
  }

  const evidence = { before, after: await savedReport(files[1], 'after') };
  const doubt = doubtAbout(repairs, evidence);
  if (doubt) throw new PublishError(doubt);
  replaceFiles(changes);
  // A pin's fingerprint is the same in every package of a workspace.
  const scope = [dir !== './' && digestOf(dir), chosen && repairs[0]?.finding.fingerprint];
  return proposeChange({
    place,
    clone,
    files: changes.map(({ file }) => file),
    branch: ['fix/mcp-steward', ...scope.filter(Boolean)].join('-'),
    title: proposalTitle(repairs, name),
    body: proposalBody(repairs, evidence, { name, runUrl }),
  });
}

const savedReport = (file: string, when: string): Promise<Report> =>
  readSaved(file)
    .then((saved) => reportIn(saved, file))
    .catch((error: unknown) => {
      throw new PublishError(`The audit ${when} the repair left no valid report. ${messageOf(error)}`);
    });

/** The repairs of those findings that we find ourselves too. The settings may only tune the rules. */
async function ownPlan(dir: string, reported: Finding[]): Promise<Plan & { gaps: string[] }> {
  const rules = REPAIRED_RULES.filter((id) => reported.some(({ rule }) => rule === id));
  if (rules.length === 0) return { repairs: [], changes: [], gaps: [] };
  const given: Given = new Map([
    ['dir', { value: dir, origin: 'The project' }],
    ['only', { value: rules, origin: 'The repairs' }],
  ]);
  const options = await resolveOptions(given, undefined, { use: 'harmless' });
  const { report, plan } = await auditForRepair({ ...options, target: undefined }, () => {});
  const fingerprints = new Set(reported.map(({ fingerprint }) => fingerprint));
  const found = report.findings.filter(({ fingerprint }) => fingerprints.has(fingerprint));
  const isMissed = found.length < reported.filter(({ rule }) => rules.includes(rule)).length;
  return { ...(await plan(found)), gaps: isMissed ? gapsOf(report).map(({ reason }) => reason) : [] };
}

async function announce({ said, url }: Result, { place, runUrl }: Request): Promise<void> {
  if (!botToken()) return;
  const lines = [markup`<b>mcp-steward fix</b> ${asCode(`${place.owner}/${place.repo}`)}`, asCode(said, 600)];
  const links = [url && link(url, 'The pull request'), runUrl && link(runUrl, 'The run')];
  await sendMessage(announcedChat(), telegramText([...lines, ...links.flatMap((each) => each || [])]));
}
