import { ecosystemOf, manifestsIn } from '../../ecosystems';
import { productFiles, sourcesWith } from '../../ecosystems/sources';
import { orGap, type Project } from '../../io/project';
import { type Facts, type Handshake, type Measured, measured, skipped, unmeasured } from '../../model/facts';
import { textOf } from '../../model/json';
import type { Manifest, VersionClaim } from '../../model/project';
import type { LeftOut } from '../../model/report';
import { isPlaceholderVersion, isSameVersion } from '../../parse/versions';
import { markdownOf } from './markdown';
import { metadataVersions } from './metadata-versions';
import { type Stated, sourceVersions } from './source-versions';
import { stampingWorkflow } from './stamped';

/** "1.2.x" stands for a whole series. */
const agrees = (stated: string, version: string): boolean =>
  stated.endsWith('.x') ? version.startsWith(stated.replace(/^v|(?:x\.)*x$/g, '')) : isSameVersion(stated, version);

export async function versionClaims(
  project: Project,
  handshake: Handshake | undefined,
): Promise<Measured<Facts['versions']>> {
  const gaps: string[] = [];
  const manifests = await manifestsIn(project, project.prefix, gaps);
  const truth = manifests.find(({ ecosystem, version }, at) => version && (at === 0 || ecosystem !== 'npm'));
  const stated: (Stated & { truth?: Manifest })[] = [];
  let examined = manifests.length;
  const leftOut: LeftOut[] = truth
    ? []
    : manifests.map(({ file }) => ({ subject: file, reason: 'it states no version, or a build sets it' }));
  for (const file of [project.nearest('server.json') ?? '', `${project.prefix}manifest.json`]) {
    const read = project.has(file) ? await orGap(gaps, () => metadataVersions(project, file, truth)) : undefined;
    if (!read) continue;
    examined++;
    const differs = read.some(({ version, truth: own }) => !agrees(version, own?.version ?? ''));
    const workflow = differs ? await stampingWorkflow(project, file) : undefined;
    if (workflow) leftOut.push({ subject: file, reason: `${workflow} sets its version for each release` });
    else stated.push(...read);
  }
  if (examined === 0)
    return gaps[0] ? unmeasured(gaps.join('\n')) : skipped('There is no manifest and no server.json.');

  if (truth) {
    const sources = await sourcesWith(
      project,
      productFiles(project),
      /[Uu]ser.?[Aa]gent|USER.?AGENT|\b_?(?:UA|ua)\b|__version__|(?:Server|FastMCP|InitializationOptions)\s*[(<]|extends \w*Server/,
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
      ? [{ ...claim, truth: { file, version }, agrees: agrees(claim.version, version) }]
      : [];
  });
  return measured({ examined: examined + claims.length, claims, leftOut }, gaps);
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
