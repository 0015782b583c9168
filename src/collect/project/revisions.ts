import { ECOSYSTEMS } from '../../ecosystems';
import { productFiles, sourcesWith } from '../../ecosystems/sources';
import type { Project } from '../../io/project';
import type { Facts } from '../../model/facts';
import { isRevision } from '../../model/revisions';
import { joined, resolved } from './source-versions';

export async function revisionsIn(
  project: Project,
  gaps: string[],
): Promise<NonNullable<Facts['revisionClaims']['project']>> {
  const files = productFiles(project);
  const sites = (await sourcesWith(project, files, /(?:protocol|spec)_?(?:version|revision)/i, gaps))
    .flatMap((source) => source.sites)
    .filter(({ kind }) => kind === 'revision');
  const literals = await Promise.all(
    sites.map(async ({ file, line, value }) => ({ file, line, revision: joined(await resolved(project, value)) })),
  );
  const sdk = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.installedSdks(project)).find(({ revision }) => revision);
  return {
    hasCode: files.length > 0,
    literals: literals.filter(({ revision }) => isRevision(revision)),
    sdk: sdk?.revision ? { name: `${sdk.name} ${sdk.version}`, revision: sdk.revision } : undefined,
  };
}
