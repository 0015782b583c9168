import { posix } from 'node:path';
import { ecosystemOf, manifestsIn, readManifest } from '../../ecosystems';
import { dataOf } from '../../ecosystems/data-files';
import { productFiles, sourcesWith } from '../../ecosystems/sources';
import { orGap, type Project } from '../../io/project';
import { type Facts, type Handshake, type Measured, measured, skipped, unmeasured } from '../../model/facts';
import { arrayOf, objectOf, textOf } from '../../model/json';
import type { Manifest, VersionClaim } from '../../model/project';
import { normalName } from '../../parse/python-requirements';
import { escapedForRegExp, lineAt } from '../../parse/text/lines';
import { isPlaceholderVersion, isSameVersion } from '../../parse/versions';
import { markdownOf } from './markdown';
import { type Stated, sourceVersions } from './source-versions';

export async function versionClaims(
  project: Project,
  handshake: Handshake | undefined,
): Promise<Measured<Facts['versions']>> {
  const gaps: string[] = [];
  const manifests = await manifestsIn(project, project.prefix, gaps);
  const truth = manifests.find(({ ecosystem, version }, at) => version && (at === 0 || ecosystem !== 'npm'));
  const stated: (Stated & { truth?: Manifest })[] = [];
  let examined = manifests.length;
  for (const name of ['server.json', 'manifest.json']) {
    const file = project.prefix + name;
    const read = project.has(file) ? await orGap(gaps, () => metadataVersions(project, file, truth)) : undefined;
    stated.push(...(read ?? []));
    if (read) examined++;
  }
  if (examined === 0)
    return gaps[0] ? unmeasured(gaps.join('\n')) : skipped('There is no manifest and no server.json.');

  if (truth) {
    const sources = await sourcesWith(
      project,
      productFiles(project),
      /user.?agent|\bUA\b|__version__|Server\s*[(<]|FastMCP|InitializationOptions|extends \w*Server/i,
      gaps,
    );
    const inSource = await sourceVersions(project, sources, truth, gaps);
    stated.push(...inSource, ...(await badgeVersions(project, gaps)));
    const givesNone =
      truth.ecosystem === 'python' &&
      sources
        .flatMap(({ sites }) => sites)
        .filter(({ kind }) => kind === 'constructor')
        .every(({ value }) => value.length === 0);
    const reported = textOf(handshake?.serverInfo.version);
    // A wrong literal is reported where it is written.
    if (!inSource.some(({ version, what }) => version === reported && what.includes('constructor'))) {
      const isSdks =
        givesNone ||
        ecosystemOf(truth)
          ?.installedSdks(project)
          .some(({ version }) => version === reported);
      const kind = isSdks && !isSameVersion(reported, truth.version ?? '') ? 'sdk-default' : 'wire';
      stated.push({
        kind,
        file: truth.file,
        what: "The running server's serverInfo",
        version: reported,
        written: `serverInfo.version is "${reported}"`,
      });
    }
  }
  const claims = stated.flatMap((claim): VersionClaim[] => {
    const { file, version } = claim.truth ?? truth ?? {};
    const isComparable = claim.kind === 'browser' || !isPlaceholderVersion(claim.version);
    return file && version && isComparable
      ? [{ ...claim, truth: { file, version }, agrees: isSameVersion(claim.version, version) }]
      : [];
  });
  const leftOut = truth
    ? []
    : manifests.map(({ file }) => ({ subject: file, reason: 'it states no version, or a build sets it' }));
  return measured({ examined: examined + claims.length, claims, leftOut }, gaps);
}

/** The versions of server.json, or of an MCPB manifest. Nothing for a manifest.json of another kind. */
async function metadataVersions(
  project: Project,
  file: string,
  own: Manifest | undefined,
): Promise<(Stated & { truth?: Manifest })[] | undefined> {
  const text = project.read(file);
  const data = await dataOf(file, text, 'JSON');
  if (file.endsWith('manifest.json') && !('server' in data && ('manifest_version' in data || 'dxt_version' in data)))
    return undefined;
  const cursors = new Map<string, number>();
  const claim = (key: string, version: string, truth: Manifest | undefined): Stated & { truth?: Manifest } => {
    const at = text.indexOf(version, cursors.get(version));
    cursors.set(version, at + 1);
    return {
      kind: 'metadata',
      file,
      line: at < 0 ? undefined : lineAt(text, at),
      what: `${key} in ${posix.basename(file)}`,
      version,
      written: `${key} is "${version}"`,
      truth,
    };
  };
  const packages = arrayOf(data.packages).map(objectOf);
  const isRegistry = packages.map((entry) =>
    /^(?:npm|pypi)$/.test(textOf(entry.registryType ?? entry.registry_type ?? entry.registry_name)),
  );
  const named = await Promise.all(
    packages.map(async (entry, at) =>
      isRegistry[at] ? manifestNamed(project, textOf(entry.identifier ?? entry.name)) : undefined,
    ),
  );
  const main = named.find((manifest) => manifest?.file === own?.file) ?? named.find(Boolean) ?? own;
  // A package whose version a build sets has none to be compared with, and nor has one that is kept elsewhere.
  const truthOf = (at: number): Manifest | undefined =>
    named[at] ?? (isRegistry[at] && named.some(Boolean) ? undefined : main);
  const top = textOf(data.version ?? objectOf(data.version_detail).version);
  return [
    ...(main?.version ? [claim('version', top, main)] : []),
    ...packages.flatMap((entry, at) => {
      const [, tag] =
        /(?::|\/download\/)v?(\d+\.\d+[\w.-]*)(?:$|\/)/.exec(isRegistry[at] ? '' : textOf(entry.identifier)) ?? [];
      const versions = Object.entries({ identifier: tag, version: textOf(entry.version) });
      return truthOf(at)?.version
        ? versions.flatMap(([key, version]) => (version ? claim(`packages[${at}].${key}`, version, truthOf(at)) : []))
        : [];
    }),
  ];
}

async function manifestNamed(project: Project, name: string): Promise<Manifest | undefined> {
  const hint = new RegExp(`["']${escapedForRegExp(name).replace(/[-_]/g, '[-_]')}["']`, 'i');
  const files = project.files.filter(
    (file) => file.startsWith(project.prefix) && /(?:^|\/)(?:package\.json|pyproject\.toml)$/.test(file),
  );
  for (const file of files.sort((a, b) => a.length - b.length)) {
    const manifest = await orGap([], () => (hint.test(project.read(file)) ? readManifest(project, file) : undefined));
    if (manifest && normalName(manifest.name) === normalName(name)) return manifest;
  }
  return undefined;
}

async function badgeVersions(project: Project, gaps: string[]): Promise<Stated[]> {
  const badges: Stated[] = [];
  for (const file of project.own.filter((each) => /^readme[^/]*\.md$/i.test(each.slice(project.prefix.length)))) {
    for (const { links, line } of (await orGap(gaps, () => markdownOf(project, file))) ?? []) {
      for (const { target } of links) {
        const version = /\/badge\/(?:version|release|pypi|npm)[-/]v?(\d(?:[\w.]|--)*)[-/]/i
          .exec(target)?.[1]
          ?.replaceAll('--', '-');
        const isOfATool = /\/badge\/npm[-/]\d/i.test(target);
        if (version && !isOfATool)
          badges.push({ kind: 'metadata', file, line, what: 'The version badge', version, written: target });
      }
    }
  }
  return badges;
}
