// Finds the tags of other repositories that a project relies on.

import { relative, sep } from 'node:path';
import { dataOf } from '../../ecosystems/data-files';
import { sourceOf } from '../../ecosystems/sources';
import { realPath } from '../../io/files';
import { orGap, type Project, Unreadable } from '../../io/project';
import { type Measured, measured, skipped } from '../../model/facts';
import { arrayOf, objectOf, textOf } from '../../model/json';
import type { DeclaredPin, Pin, WatchFacts } from '../../model/watch';
import { isVersionTag } from '../../parse/tags';
import { lineOf } from '../../parse/text/lines';

const LINK = /https?:\/\/(?:www\.)?github\.com\/([\w-]+\/[\w.-]+)\/(?:tree|blob)\/([\w.+@-]*\w)/g;
const USES = /^([\w-]+\/[\w.-]+)(?:\/[^@]*)?@([\w./+-]+)$/;
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$/;
/** These speak of the past, or are not the project's own word. */
const NO_PINS =
  /(?:^|\/)(?:tests?|__tests__|fixtures?|vendor|third.party|archive|adrs?|blog|audits|\.changeset|(?:change|release).?(?:logs?|notes))\/|(?:^|\/)(?:change|history|news|release|migrat|upgrad|notice|third.party)[^/]*$/i;

export async function pinsIn(project: Project, declared: DeclaredPin[]): Promise<Measured<WatchFacts['pins']>> {
  const gaps: string[] = [];
  const found: Pin[] = [];
  const take = async (read: () => Promise<Pin[]>): Promise<void> =>
    void found.push(...((await orGap(gaps, read)) ?? []));
  for (const file of project.own.filter((each) => each.endsWith('.md') && !NO_PINS.test(each)))
    await take(() => linksIn(project, file));
  for (const file of project.files.filter((each) => WORKFLOW.test(each) && !NO_PINS.test(each.replace(/[^/]*$/, ''))))
    await take(() => usesIn(project, file));
  for (const pin of declared) await take(() => declaredPin(project, pin));

  const isCommit = ({ tag }: Pin): boolean => /^[\da-f]{40}$/.test(tag);
  const commits = [...new Set(found.filter(isCommit).map(({ repository, tag }) => `${repository}@${tag.slice(0, 7)}`))];
  if (found.length + gaps.length === 0) return skipped('Nothing is pinned to a tag.');
  const leftOut = commits.map((subject) => ({ subject, reason: 'pinned to a commit' }));
  return measured({ found: found.filter((pin) => !isCommit(pin)), leftOut }, gaps);
}

async function linksIn(project: Project, file: string): Promise<Pin[]> {
  const text = project.read(file);
  const tagged = (source: string): RegExpExecArray[] =>
    [...source.matchAll(LINK)].filter(([, , tag = '']) => isVersionTag(tag));
  if (tagged(text).length === 0) return [];
  const { markdownOf } = await import('../project/markdown');
  // A link in a code block is an example of one.
  return markdownOf(project, file)
    .filter(({ kind }) => kind !== 'code')
    .flatMap(({ text: words, links, spans }) => [
      ...tagged(words).filter(([link]) => !spans.some((span) => span.isCode && span.text.includes(link))),
      ...links.flatMap(({ target }) => tagged(target)),
    ])
    .map(([link, repository = '', tag = '']) => ({ repository, tag, file, line: lineOf(text, link) }));
}

async function usesIn(project: Project, file: string): Promise<Pin[]> {
  const text = project.read(file);
  const { jobs, runs } = await dataOf(file, text, 'YAML');
  return [...Object.values(objectOf(jobs)), runs]
    .flatMap((job) => [job, ...arrayOf(objectOf(job).steps)])
    .flatMap((step): Pin[] => {
      const [written = '', repository, tag] = USES.exec(textOf(objectOf(step).uses)) ?? [];
      return repository && tag ? [{ repository, tag, file, line: lineOf(text, written) }] : [];
    });
}

async function declaredPin(
  project: Project,
  { repository, tag, file: path = '', constant = '' }: DeclaredPin,
): Promise<Pin[]> {
  if (tag) return [{ repository, tag }];
  const file = relative(project.root, realPath(path)).replaceAll(sep, '/');
  const [part, more] = (await sourceOf(project, file)).constants.get(constant)?.at(-1) ?? [];
  if (!part?.text || more) throw new Unreadable(`${file} has no constant ${constant} that holds a plain string.`);
  return [{ repository, tag: part.text, file, line: part.line }];
}
