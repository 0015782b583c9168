// The repository's side of a release: its tags, and the commits since.

import { posix } from 'node:path';
import { type Catalogue, Obstacle } from '../../ecosystems/release/store';
import { git } from '../../io/git';
import type { Project } from '../../io/project';
import { type Facts, type Measured, measured, skipped } from '../../model/facts';
import type { Manifest } from '../../model/project';
import type { Commit, Standing } from '../../model/release';
import { type Scheme, SCHEMES } from '../../parse/release/schemes';
import { releaseTags, type Tag } from '../../parse/release/tags';
import type { Bench } from './bench';
import { checkoutOf, type Skip, subjectOf } from './subject';

export interface History {
  name: string;
  project: Project;
  manifest?: Manifest;
  catalogue: Catalogue;
  scheme: Scheme;
  /** The package's, oldest first. */
  tags: Tag[];
  /** Why the history is not all there, if it is not. */
  lack?: string;
  /** All that the repository has is in the clone. */
  isWhole: boolean;
}

export async function gitOutput({ root }: Project, args: string[]): Promise<string> {
  const outcome = await git(root, args);
  if ('problem' in outcome) throw new Obstacle(`git: ${outcome.problem}`);
  return outcome.output;
}

const linesOf = (text: string): string[] => text.split('\n').filter(Boolean);

export const historyOf = (bench: Bench): Promise<History | Skip> =>
  bench.once(historyOf, async () => {
    const subject = await subjectOf(bench);
    if ('skip' in subject) return subject;
    const { spec, catalogue } = subject;
    const checkout = await checkoutOf(bench, spec);
    if ('skip' in checkout) return checkout;
    if (!catalogue) return { skip: 'There is no release to compare with.' };
    const { project, manifest } = checkout;
    const known = { ...checkout, catalogue, name: spec.name, scheme: SCHEMES[spec.registry] };
    if (project.noGit)
      return {
        ...known,
        tags: [],
        isWhole: false,
        lack: `There are no tags or commits to compare with: ${project.noGit}.`,
      };

    const folder = project.prefix.slice(0, -1);
    const names = [spec.name, posix.basename(spec.name), folder, posix.basename(folder)];
    const all = releaseTags(linesOf(await gitOutput(project, ['tag', '--list'])), names, known.scheme);
    // In a repository of several packages, a bare version is this one's only if this one had that version.
    const versions = [manifest?.version ?? '', ...catalogue.releases.map(({ version }) => version)];
    const isOwn = (tag: Tag): boolean => versions.some((version) => isTagOf(tag, version, known.scheme));
    const named = all.filter(({ isNamed }) => isNamed);
    const trustsBare = folder === '' && named.length === 0 && all.some(isOwn);
    const tags =
      folder !== '' && named.length > 0 ? named : all.filter((tag) => tag.isNamed || trustsBare || isOwn(tag));
    const isShallow = (await gitOutput(project, ['rev-parse', '--is-shallow-repository'])).trim() === 'true';
    const lack = isShallow
      ? 'The clone is shallow, so its tags and commits are not known; set fetch-depth: 0.'
      : `The repository has no tag for any release of ${spec.name} (NO_TAGS), so what is unreleased cannot be told. Tag each release.`;
    return { ...known, tags, isWhole: !isShallow, lack: isShallow || tags.length === 0 ? lack : undefined };
  });

const isTagOf = (tag: Tag, version: string, scheme: Scheme): boolean =>
  scheme.isValid(version) && scheme.compare(tag.version, version) === 0;

/** Throws if the version has none. */
export function tagOf({ tags, scheme, lack, name }: History, version: string): string {
  const tag = tags.findLast((each) => isTagOf(each, version, scheme));
  if (tag) return tag.name;
  throw new Obstacle(
    lack ?? `${name} ${version} has no tag in this clone, so it cannot be compared with the repository.`,
  );
}

const NONE_SERVED = 'Every release is withdrawn.';

export async function standings(bench: Bench): Promise<Measured<Facts['standings']>> {
  const history = await historyOf(bench);
  if ('skip' in history) return skipped(history.skip);
  const { name, project, manifest, catalogue, scheme, tags, lack } = history;
  const served = catalogue.resolve()?.version;
  if (served === undefined) return skipped(NONE_SERVED);
  const standingOf = (source: string, version: string): Standing => {
    const order = scheme.compare(version, served);
    return {
      source,
      version,
      order: order > 0 ? 'ahead' : order < 0 ? 'behind' : 'same',
      isPrerelease: scheme.isPrerelease(version),
      release: catalogue.releases.find((release) => scheme.compare(release.version, version) === 0),
    };
  };
  // A tag on another branch, such as the next major's, is not this line's business, unless users get it.
  const merged = tags.length > 0 ? linesOf(await gitOutput(project, ['tag', '--list', '--merged', 'HEAD'])) : [];
  const tag = tags.findLast(
    (each) => isTagOf(each, served, scheme) || (merged.includes(each.name) && !scheme.isPrerelease(each.version)),
  );
  const version = manifest?.version;
  return measured(
    {
      name,
      served,
      tag: tag && standingOf(tag.name, tag.version),
      manifest: manifest && version && scheme.isValid(version) ? standingOf(manifest.file, version) : undefined,
      hasHistory: history.isWhole,
    },
    lack ? [lack] : [],
  );
}

export async function unreleased(bench: Bench): Promise<Measured<Facts['unreleased']>> {
  const history = await historyOf(bench);
  if ('skip' in history) return skipped(history.skip);
  const { name, project, catalogue, lack } = history;
  const served = catalogue.resolve()?.version;
  if (served === undefined) return skipped(NONE_SERVED);
  if (lack) throw new Obstacle(lack);
  const tag = tagOf(history, served);
  // A commit that was picked onto a release branch is released, under another hash.
  const range = ['--no-merges', '--right-only', '--cherry-pick', `refs/tags/${tag}...HEAD`];
  const paths = project.prefix ? [`:(literal)${project.prefix}`] : [];
  const log = await gitOutput(project, [
    'log',
    '-z',
    '--no-show-signature',
    '--format=%h%n%cs%n%s%n%b',
    ...range,
    '--',
    ...paths,
  ]);
  const commits = log
    .split('\0')
    .filter(Boolean)
    .map((entry): Commit => {
      const [hash = '', date = '', subject = '', ...body] = entry.split('\n');
      return { hash, date, subject, body: body.join('\n') };
    });
  return measured({ name, tag, commits });
}
