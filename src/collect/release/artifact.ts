import { createHash } from 'node:crypto';
import { requirementsIn } from '../../ecosystems/npm';
import { git } from '../../io/git';
import type { Project } from '../../io/project';
import { type Facts, type Measured, measured, skipped } from '../../model/facts';
import { objectOf } from '../../model/json';
import type { Shipment } from '../../model/release';
import { parseBounded } from '../../parse/json';
import { SCHEMES } from '../../parse/release/schemes';
import { counted } from '../../parse/text/wording';
import type { Bench } from './bench';
import { gitOutput, historyOf, tagOf } from './history';

/** Packers write or rewrite these, and documents are often generated as a release is made. */
const NO_CODE =
  /\.(?:dist|egg)-info\/|^(?:PKG-INFO|setup\.cfg|pyproject\.toml|package\.json|npm-shrinkwrap\.json)$|\.(?:md|rst|map)$|(?:^|\/)(?:licen[cs]e|notice|changelog)[^/]*$|(?:^|\/)_*(?:version|about|build[-_]?info)_*\.\w+$/i;

/** Whether the files that users get are those of the release's tag. The archive is read, and nothing in it runs. */
export async function artifact(bench: Bench, { registry, latest }: Shipment): Promise<Measured<Facts['artifact']>> {
  if (bench.settings.metadataOnly) return skipped('With --metadata-only, no release is fetched.');
  const history = await historyOf(bench);
  if ('skip' in history) return skipped(history.skip);
  const { name, project, catalogue } = history;
  const release = bench.settings.spec?.version ? latest : catalogue.resolve();
  if (!release) return skipped('There is no release to compare with.');
  const tag = tagOf(history, release.version);
  const [files, blobs] = [await catalogue.filesOf(release), await blobsOf(project, tag)];

  const paths = [...files.keys()].filter((path) => !NO_CODE.test(path)).sort();
  const folder = registry === 'npm' ? '' : sourceFolder(paths, blobs);
  const [differing, built]: [string[], string[]] = [[], []];
  for (const path of paths) {
    const [blob, bytes = Buffer.of()] = [blobs.get(folder + path), files.get(path)];
    if (blob === undefined) built.push(path);
    else if (!(await isSame(project, blob, bytes, release.version))) differing.push(path);
  }
  const compared = paths.length - built.length;
  const added = registry === 'pypi' && compared > 0 ? await addedModules(project, folder, built) : [];
  const [packed, tagged] = [files.get('package.json'), registry === 'npm' && blobs.get('package.json')];
  const ranges =
    packed && tagged ? changedRanges(packed.toString(), await blobText(project, tagged), release.version) : undefined;
  const rest = built.length - added.length;
  return measured({
    name,
    tag,
    version: release.version,
    compared: compared + Number(ranges !== undefined),
    differing: [...differing, ...added.map((path) => `${path} (not in the tag)`), ...(ranges ?? [])],
    leftOut: rest > 0 ? [{ subject: counted(rest, 'file'), reason: 'built, and so not in the tag' }] : [],
  });
}

/** By path in the package's folder, the id of each regular file of the tag. */
async function blobsOf(project: Project, tag: string): Promise<Map<string, string>> {
  const tree = await gitOutput(project, ['ls-tree', '-r', '-z', `refs/tags/${tag}`]);
  const entries = tree.split('\0').map((entry) => /^100\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? []);
  return new Map(
    entries.flatMap(([, id, path]) =>
      id && path?.startsWith(project.prefix) ? [[path.slice(project.prefix.length), id]] : [],
    ),
  );
}

/** The folder, such as src/, from which most of a wheel's files come. */
function sourceFolder(paths: string[], blobs: Map<string, string>): string {
  const folders = ['', ...new Set([...blobs.keys()].flatMap((path) => /^[^/]+\//.exec(path)?.[0] ?? []))];
  const hits = new Map(folders.map((folder) => [folder, paths.filter((path) => blobs.has(folder + path)).length]));
  return folders.reduce((best, folder) => ((hits.get(folder) ?? 0) > (hits.get(best) ?? 0) ? folder : best));
}

const blobText = (project: Project, id: string): Promise<string> => gitOutput(project, ['cat-file', 'blob', id]);

/** Line ends differ by the machine that packed it, and a release may stamp its version into a line. */
async function isSame(project: Project, id: string, bytes: Buffer, version: string): Promise<boolean> {
  const hash = createHash(id.length > 40 ? 'sha256' : 'sha1').update(`blob ${bytes.length}\0`);
  if (hash.update(bytes).digest('hex') === id) return true;
  const tagged = await blobText(project, id);
  if (tagged.startsWith('version https://git-lfs')) return true;
  const [theirs, ours] = [bytes.toString().split(/\r?\n/), tagged.split(/\r?\n/)];
  const isStamp = (line: string): boolean => line.includes(version) && /version/i.test(line);
  return theirs.length === ours.length && theirs.every((line, at) => line === ours[at] || isStamp(line));
}

/** Modules of a wheel that the tag lacks, and that git would not have ignored as generated. */
async function addedModules(project: Project, folder: string, built: string[]): Promise<string[]> {
  const added: string[] = [];
  for (const path of built.filter((each) => /(?<!_pb2|_pb2_grpc|__init__)\.py$/.test(each))) {
    const file = project.prefix + folder + path;
    const isIgnored = 'output' in (await git(project.root, ['check-ignore', '--no-index', '--', file]));
    // One that the project has never had was put there by the build.
    if (!isIgnored && project.has(file)) added.push(path);
  }
  return added;
}

/** Where the published package.json requires other versions than the tagged one. Undefined if one does not parse. */
function changedRanges(packed: string, tagged: string, version: string): string[] | undefined {
  const rangesIn = (text: string): Map<string, string> =>
    new Map(
      requirementsIn({ dependencies: objectOf(parseBounded(text.trim())).dependencies }).map(({ name, range }) => [
        name,
        range,
      ]),
    );
  let theirs: Map<string, string>, ours: Map<string, string>;
  try {
    [theirs, ours] = [rangesIn(packed), rangesIn(tagged)];
  } catch {
    return undefined;
  }
  return [...new Set([...theirs.keys(), ...ours.keys()])].flatMap((name) => {
    const [there, here] = [theirs.get(name), ours.get(name)];
    // Publishing fills in "workspace:*", and the versions of packages that are released together.
    const isFilledIn = (here !== undefined && !SCHEMES.npm.bounds(here)) || there?.includes(version);
    return there === here || isFilledIn
      ? []
      : `package.json (${name} is ${there ?? 'absent'}, and in the tag ${here ?? 'absent'})`;
  });
}
