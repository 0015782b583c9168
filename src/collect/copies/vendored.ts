import { createHash } from 'node:crypto';
import { orGap, type Project } from '../../io/project';
import type { CopySite, ReadGroup, VendoredFile, VendoredGroup } from '../../model/copies';
import { type Facts, type Measured, measured } from '../../model/facts';
import { LIMITS } from '../../model/limits';
import type { LeftOut } from '../../model/report';
import { titleOf } from '../../parse/copies/findings';
import { OUT_OF_TIME, withCpuLimit } from '../../parse/cpu-limit';
import { checkoutsOf, readSite } from './checkouts';
import { vendoredGroupsOf } from './vendored-manifest';

type SavedFile = VendoredFile & { bytesDigest: string };

const digestOf = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

export async function vendoredOf(project: Project, reposRoot?: string): Promise<Measured<Facts['vendored']>> {
  const declared = await vendoredGroupsOf(project);
  const sites = declared.flatMap((group) => group.sites);
  const [gaps, leftOut, groups]: [string[], LeftOut[], ReadGroup[]] = [[], [], []];
  const checkoutOf = await checkoutsOf(sites, project, reposRoot, gaps);
  let [read, examined] = [0, 0];
  for (const group of declared) {
    const variants = new Map<string, SavedFile[]>();
    for (const site of group.sites) {
      const checkout = checkoutOf(site);
      const file =
        checkout && (await readSite(site, [site.file], checkout, gaps, () => fileAt(site, checkout, group, gaps)));
      if (!file) continue;
      const twins = variants.get(file.digest) ?? [];
      if (twins[0] && twins[0].bytesDigest !== file.bytesDigest)
        leftOut.push({ subject: titleOf(file), reason: 'only its line ends or its encoding differ' });
      variants.set(file.digest, [...twins, file]);
    }
    const count = [...variants.values()].flat().length;
    read += count;
    if (count > 1) examined += count;
    else gaps.push(`${group.name}: ${count} of ${group.sites.length} copies read, so none was compared.`);
    groups.push({ ...group, variants: [...variants.values()].sort((a, b) => b.length - a.length) });
  }
  return measured({ groups, examined, copies: { read, declared: sites.length }, leftOut }, gaps);
}

/** Throws Unreadable. */
async function fileAt(
  site: CopySite,
  checkout: Project,
  { name, marker }: VendoredGroup,
  gaps: string[],
): Promise<SavedFile> {
  const bytesDigest = digestOf(checkout.readBytes(site.file));
  // With its bytes read, all that can still be wrong with it is that it is binary.
  const text = await orGap([], () => checkout.read(site.file));
  if (text === undefined) return { ...site, digest: bytesDigest, bytesDigest };
  const version = withCpuLimit(LIMITS.patternMs, () => marker.exec(text)?.slice(1).find(Boolean)?.trim() ?? null);
  if (version === OUT_OF_TIME) gaps.push(`${name}: Its marker takes too long on ${titleOf(site)}.`);
  return { ...site, digest: digestOf(text), bytesDigest, text, version: version === OUT_OF_TIME ? undefined : version };
}
