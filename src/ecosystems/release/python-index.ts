import { arrayOf, isObject, type JsonObject, objectOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Release } from '../../model/release';
import { withoutTopFolder } from '../../parse/release/archive';
import {
  hasFixedRequirements,
  isCoreMetadata,
  linksIn,
  requirementsInMetadata,
} from '../../parse/release/core-metadata';
import { SCHEMES } from '../../parse/release/schemes';
import { type Distribution, distributionsIn, versionIn } from '../../parse/release/simple-page';
import type { IndexClient } from './index-client';
import { type Catalogue, Obstacle, unconfirmed } from './store';

const scheme = SCHEMES.pypi;
const SIMPLE = 'application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1';

type Listed = Release & { files: Distribution[] };

const isWheel = ({ filename }: Distribution): boolean => filename.endsWith('.whl');
const isSame = (a: string, b: string): boolean => scheme.isValid(a) && scheme.isValid(b) && scheme.compare(a, b) === 0;

/** uv takes a package from the first index that has it. pip, which `merges`, takes the best of all. */
export async function pythonCatalogue(
  client: IndexClient,
  indexes: readonly URL[],
  name: string,
  merges: boolean,
): Promise<Catalogue | undefined> {
  const holders: { index: URL; files: Distribution[] }[] = [];
  for (const index of indexes) {
    const page = await client.get(new URL(`${name}/`, index), { what: `the package ${name}`, accept: SIMPLE });
    const files = page ? distributionsIn(page.bytes.toString(), page.url) : [];
    if (!files) throw new Obstacle(`The index at ${index.host} gave no page of the Simple API for ${name}.`);
    if (files.length > 0) holders.push({ index, files });
    if (files.length > 0 && !merges) break;
  }
  const releases = releasesOf(
    holders.flatMap(({ files }) => files),
    name,
  );
  const [holder] = holders;
  if (!holder) return confirmAbsence(client, indexes, name);
  if (releases.length === 0)
    throw new Obstacle(`The index at ${holder.index.host} lists no wheel or sdist of ${name} that has a version.`);

  const resolve = (wanted?: string): Listed | undefined => {
    if (wanted !== undefined) return releases.find(({ version }) => isSame(version, wanted));
    const offered = releases.filter(({ withdrawal }) => withdrawal === undefined);
    return offered.findLast(({ isPrerelease }) => !isPrerelease) ?? offered.at(-1);
  };
  const bestFile = (release?: Release): Distribution => {
    const { files = [] } = resolve(release?.version) ?? releases.at(-1) ?? {};
    const rank = (file: Distribution): number => 2 * Number(isWheel(file)) + Number(file.filename.endsWith('-any.whl'));
    return files.reduce((best, file) => (rank(file) > rank(best) ? file : best));
  };
  let asked: Promise<JsonObject | undefined> | undefined;
  const jsonApi = (): Promise<JsonObject | undefined> => (asked ??= jsonOf(client, holder.index, name));
  return {
    index: holder.index.host,
    releases,
    resolve,
    async links() {
      const { info } = (await jsonApi().catch(() => undefined)) ?? {};
      if (!isObject(info)) return linksIn(await metadataOf(client, bestFile()));
      return [info.home_page, ...Object.values(objectOf(info.project_urls))].map(textOf);
    },
    async contradictions() {
      const document = await jsonApi();
      return document && differencesFrom(document, releasesOf(holder.files, name));
    },
    async requirementsOf(release) {
      const file = bestFile(release);
      const metadata = await metadataOf(client, file);
      if (isWheel(file) || hasFixedRequirements(metadata)) return requirementsInMetadata(metadata);
      throw new Obstacle(`${name} ${release.version} has no wheel, and only a build would show what it requires.`);
    },
    async filesOf(release) {
      const file = bestFile(release);
      const files = await client.archive(file.url, file.filename);
      return isWheel(file) ? files : withoutTopFolder(files);
    },
  };
}

const jsonOf = (client: IndexClient, index: URL, name: string): Promise<JsonObject | undefined> =>
  client.json(new URL(`../pypi/${name}/json`, index), { what: `the JSON of ${name}`, isOptional: true });

/** An index that lacks the Simple API says "not found" too. */
async function confirmAbsence(client: IndexClient, indexes: readonly URL[], name: string): Promise<undefined> {
  for (const index of indexes) {
    const { info } = (await jsonOf(client, index, name).catch(() => undefined)) ?? {};
    if (isObject(info))
      throw unconfirmed(index.host, name, ['it is absent in the Simple API, and there in the JSON API']);
  }
}

function releasesOf(distributions: Distribution[], name: string): Listed[] {
  const versioned = distributions
    .map((file) => ({ file, version: versionIn(file.filename, name) ?? '' }))
    .filter(({ version }) => scheme.isValid(version));
  const byText = new Map<string, Distribution[]>();
  for (const { file, version } of versioned) byText.set(version, [...(byText.get(version) ?? []), file]);
  const releases: Listed[] = [];
  for (const [version, files] of [...byText].sort(([a], [b]) => scheme.compare(a, b))) {
    // "1.0" and "1.0.0" are one release.
    const last = releases.at(-1);
    if (last && scheme.compare(last.version, version) === 0) last.files.push(...files);
    else releases.push({ version, files, isPrerelease: scheme.isPrerelease(version) });
  }
  return releases.map((release) => {
    const offered = release.files.filter(({ yanked }) => yanked === undefined);
    const reason = release.files.map(({ yanked }) => yanked).find(Boolean) ?? '';
    // Files come in no order, and a wheel may be added long after its release was made.
    const [time] = release.files.flatMap((file) => file.time ?? []).sort((a, b) => a - b);
    return offered.length > 0 ? { ...release, time, files: offered } : { ...release, time, withdrawal: reason };
  });
}

/** The file's own METADATA where the index serves it apart, else what its archive holds. */
async function metadataOf(client: IndexClient, { filename, url, hasMetadata }: Distribution): Promise<string> {
  const address = new URL(url);
  address.pathname += '.metadata';
  const apart = hasMetadata ? await client.get(address, { what: `the metadata of ${filename}` }) : undefined;
  if (apart && isCoreMetadata(apart.bytes.toString())) return apart.bytes.toString();
  const files = await client.archive(url, filename, LIMITS.metadataArchiveBytes);
  const [, bytes] = [...files].find(([path]) => /^[^/]+(?:\.dist-info\/METADATA|\/PKG-INFO)$/.test(path)) ?? [];
  if (!bytes) throw new Obstacle(`The archive ${filename} holds no metadata.`);
  return bytes.toString();
}

/** Where the JSON API contradicts the Simple API on the newest release. Undefined if it is no such document. */
function differencesFrom({ info, releases }: JsonObject, simple: Listed[]): string[] | undefined {
  const told = textOf(objectOf(info).version);
  if (!scheme.isValid(told)) return undefined;
  const all = Object.entries(isObject(releases) ? releases : { [told]: [{ yanked: objectOf(info).yanked }] });
  const stateThere = (version: string): string => {
    const files = arrayOf(all.find(([each]) => isSame(each, version))?.[1]);
    if (files.length === 0) return isSame(version, told) ? 'on offer' : 'absent';
    return files.every((file) => objectOf(file).yanked) ? 'yanked' : 'on offer';
  };
  const stateHere = (version: string): string => {
    const release = simple.find((each) => isSame(each.version, version));
    return !release ? 'absent' : release.withdrawal === undefined ? 'on offer' : 'yanked';
  };
  // Without its list of releases, the JSON API speaks only of the one that is on offer.
  const newest = simple.findLast((each) => !each.isPrerelease && (isObject(releases) || each.withdrawal === undefined));
  return [...new Set([newest?.version ?? told, told])]
    .filter((version) => stateHere(version) !== stateThere(version))
    .map(
      (version) => `${version} is ${stateHere(version)} in the Simple API, and ${stateThere(version)} in the JSON API`,
    );
}
