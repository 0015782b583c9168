import { isObject, type JsonObject, objectOf, own, textOf } from '../../model/json';
import type { Requirement } from '../../model/project';
import type { Release } from '../../model/release';
import { withoutTopFolder } from '../../parse/release/archive';
import { SCHEMES } from '../../parse/release/schemes';
import { timeOf } from '../../parse/release/simple-page';
import { requirementsIn } from '../npm';
import type { IndexClient } from './index-client';
import { type Catalogue, Obstacle, unconfirmed } from './store';

const scheme = SCHEMES.npm;
const BRIEF = 'application/vnd.npm.install-v1+json, application/json;q=0.8';

const runtimeOf = (manifest: JsonObject): Requirement[] =>
  requirementsIn(manifest).filter(({ group }) => group === 'dependencies');

const linksOf = ({ repository, homepage, bugs }: JsonObject): string[] =>
  [repository, homepage, bugs].map((link) => textOf(isObject(link) ? link.url : link));

export async function npmCatalogue(
  client: IndexClient,
  registry: URL,
  name: string,
  isBrief: boolean,
): Promise<Catalogue | undefined> {
  const path = name.split('/').map(encodeURIComponent).join('%2f').replace(/^%40/, '@');
  const what = `the package ${name}`;
  const document = await client.json(new URL(path, registry), { what, accept: isBrief ? BRIEF : 'application/json' });
  const latestByTags = async (): Promise<string> => {
    const address = new URL(`-/package/${path}/dist-tags`, registry);
    return textOf((await client.json(address, { what: `the dist-tags of ${name}`, isOptional: true }))?.latest);
  };
  if (!document && (await latestByTags().catch(() => '')))
    throw unconfirmed(registry.host, name, ['it has dist-tags, and no document']);
  if (!document || objectOf(document.time).unpublished) return undefined;
  if (!isObject(document.versions))
    throw new Obstacle(`The index at ${registry.host} gave no list of versions for ${what}. Is it an npm registry?`);
  const [versions, tags, times] = [document.versions, objectOf(document['dist-tags']), objectOf(document.time)];
  const manifestOf = (version = ''): JsonObject => objectOf(own(versions, version));
  const releases = Object.keys(versions)
    .filter((version) => scheme.isValid(version))
    .sort((a, b) => scheme.compare(a, b))
    .map((version): Release => {
      const { deprecated } = manifestOf(version);
      const withdrawal = deprecated ? textOf(deprecated) : undefined;
      return { version, withdrawal, isPrerelease: scheme.isPrerelease(version), time: timeOf(own(times, version)) };
    });
  if (releases.length === 0) return undefined;

  // To npm a bare name is the range "*", not the tag: it passes over a latest that is deprecated.
  const resolve = (wanted = '*'): Release | undefined => {
    const tagged = releases.find(({ version }) => version === own(tags, wanted));
    if (tagged) return tagged;
    const range = wanted === 'latest' ? '*' : wanted;
    const fitting = releases.filter(
      ({ version }) => scheme.admits(range, version) || (range === '*' && version === tags.latest),
    );
    const latest = fitting.find(({ version }) => version === tags.latest);
    return [latest, ...fitting.toReversed()].find((each) => each && each.withdrawal === undefined) ?? fitting.at(-1);
  };
  return {
    index: registry.host,
    releases,
    resolve,
    links: () => Promise.resolve([manifestOf((resolve() ?? releases.at(-1))?.version), document].flatMap(linksOf)),
    requirementsOf: ({ version }) => Promise.resolve(runtimeOf(manifestOf(version))),
    async contradictions() {
      const latest = await latestByTags();
      const difference = `its document has ${textOf(tags.latest) || 'nothing'} as the latest, and its dist-tags have ${latest}`;
      if (latest) return latest === tags.latest ? [] : [difference];
    },
    async filesOf({ version }) {
      const tarball = textOf(objectOf(manifestOf(version).dist).tarball);
      if (!URL.canParse(tarball)) throw new Obstacle(`The index names no archive for ${name} ${version}.`);
      return withoutTopFolder(await client.archive(new URL(tarball), `${name}@${version}`));
    },
  };
}
