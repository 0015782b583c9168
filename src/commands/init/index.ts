import { join, posix, relative, resolve } from 'node:path';
import { liveSchedule } from '../../collect/project/live-schedule';
import { manifestsIn } from '../../ecosystems';
import { findServer } from '../../ecosystems/find-server';
import { openProject } from '../../ecosystems/open';
import { causeOf, isFolder, writeNew } from '../../io/files';
import { git } from '../../io/git';
import { type Repository, repositoryOf } from '../../io/github-place';
import { orGap, type Project, Unreadable } from '../../io/project';
import { UsageError } from '../../model/errors';
import type { Outcome } from '../../model/outcome';
import { SETTINGS_FILES } from '../../model/product';
import { BADGE_BRANCH, BADGE_PATH } from '../../model/watch';
import type { Given } from '../../options/given';
import { digestOf } from '../../parse/canonical';
import { listed } from '../../parse/text/wording';
import { type Call, textGiven, told } from '../command';
import { repositoryKnown } from '../repository';
import { buildOf } from './build';
import { type Caller, CALLERS, callerText, fileOf, type Plan } from './callers';
import { settingsText } from './settings';

export const UNKNOWN_ACTION = { repository: 'OWNER/mcp-steward', ref: 'v1' };

/** Writes the settings and the callers. A file that is there already is left as it is. */
export async function runInit({ given }: Call): Promise<Outcome> {
  const dir = textGiven(given, 'dir') ?? '.';
  if (!isFolder(dir)) throw new UsageError(`--dir: ${dir} is not a folder.`);
  const project = await openProject(resolve(dir)).catch((error: unknown) => {
    throw error instanceof Unreadable ? new UsageError(error.message) : error;
  });
  const place = given.has('repository') ? await repositoryKnown(given) : await repositoryOf(dir);
  const doubts: string[] = [];
  const [manifest] = await manifestsIn(project, project.prefix, doubts);
  const plan: Plan = {
    action: actionOf(given),
    defaultBranch: await defaultBranchOf(dir),
    minute: 1 + (parseInt(digestOf(place?.repo ?? manifest?.name ?? ''), 16) % 59),
    name: posix.basename(project.prefix).replace(/[^\w.-]+/g, '-'),
    dir: project.prefix.slice(0, -1),
    ...((await orGap(doubts, () => buildOf(project, manifest))) ?? (await buildOf(project, undefined))),
  };
  const command = given.get('stdio')?.value as string[] | undefined;
  const isFound = !('none' in (await findServer(project)).search);
  const settings = SETTINGS_FILES.map((name) => project.prefix + name).find((file) => project.has(file));
  const files: [string, string][] = [
    [settings ?? project.prefix + SETTINGS_FILES[0], settingsText(plan.action, command, isFound)],
    ...(await callersFor(given, project)).map((caller): [string, string] => [
      `.github/workflows/${fileOf(caller, plan)}`,
      callerText(caller, plan),
    ]),
  ];
  const [written, kept]: [string[], string[]] = [[], []];
  for (const [file, text] of files) {
    const path = relative('.', join(project.root, file));
    try {
      (writeNew(path, text) ? written : kept).push(path);
    } catch (error) {
      throw new UsageError(`${path} could not be written: ${causeOf(error)}.`);
    }
  }

  const badge = badgeLine(place, plan);
  const advice = [
    ...doubts,
    !given.has('action') &&
      written.length > 0 &&
      `In the new files, replace ${UNKNOWN_ACTION.repository} with where the action lives.`,
    !place && 'The checkout has no remote on GitHub, so put your own OWNER and NAME into the badge line.',
    !plan.build.setup &&
      'It is no npm or Python project that can be read. Give the workflows a "setup" that builds the server.',
    !isFound && !command && !settings && 'No server was found. Say how it starts in the settings.',
  ].filter((line) => typeof line === 'string');
  const lines = [
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept  ${path}, which is there already`),
    ...['', 'Put this in the README, then commit and push:', '', badge],
    ...(advice.length > 0 ? ['', ...advice] : []),
  ];
  return { stdout: told(given, { written, kept, badge, advice }, lines), exitCode: 0 };
}

function actionOf(given: Given): Plan['action'] {
  const text = textGiven(given, 'action');
  if (text === undefined) return UNKNOWN_ACTION;
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@(\w[\w./+-]*)$/.exec(text) ?? [];
  if (!repository || !ref) throw new UsageError(`--action must be OWNER/NAME@REF, not "${text}".`);
  return { repository, ref };
}

async function callersFor(given: Given, project: Project): Promise<Caller[]> {
  const names = given.get('workflows')?.value as string[] | undefined;
  const stranger = names?.find((name) => !CALLERS.some((known) => known === name));
  if (stranger) throw new UsageError(`--workflows takes ${listed(CALLERS, 9)}, not "${stranger}".`);
  if (names) return CALLERS.filter((caller) => names.includes(caller));
  const live = await liveSchedule(project, new Date().toISOString().slice(0, 10));
  const isUnscheduled = live.status === 'measured' && live.value.runs.length + live.value.doubts.length === 0;
  return ['pull-request', 'canary', 'badge', ...(isUnscheduled ? (['live-tests'] as const) : [])];
}

/** The remote's, or else the usual one that exists: `init` is often run on a branch of its own. */
async function defaultBranchOf(dir: string): Promise<string> {
  const questions = [
    ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'],
    ['for-each-ref', '--count=1', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master'],
    ['symbolic-ref', '--short', 'HEAD'],
  ];
  const answers = await Promise.all(questions.map((args) => git(dir, args)));
  return (
    answers.map((answer) => ('output' in answer ? answer.output.trim().replace(/^origin\//, '') : '')).find(Boolean) ??
    'main'
  );
}

function badgeLine(place: Repository | undefined, plan: Plan): string {
  const name = place ? `${place.owner}/${place.repo}` : 'OWNER/NAME';
  const file = `https://raw.githubusercontent.com/${name}/${BADGE_BRANCH}/${plan.name ? `${plan.name}.json` : BADGE_PATH}`;
  return `[![mcp-steward](https://img.shields.io/endpoint?url=${file})](https://github.com/${name}/actions/workflows/${fileOf('badge', plan)})`;
}
