import type { Project } from '../../io/project';
import { type Measured, measured, skipped } from '../../model/facts';
import type { Endpoint } from '../../model/upstream';
import { endpointsIn } from '../../parse/upstream/endpoint-manifest';
import { asSettings, inProject } from '../manifests';

const MANIFEST = 'live_probe.manifest.json';

export async function endpointsOf(project: Project, variables: NodeJS.ProcessEnv): Promise<Measured<Endpoint[]>> {
  const file = [MANIFEST, `scripts/${MANIFEST}`]
    .map((path) => inProject(project, path))
    .find((path) => project.has(path));
  if (!file) return skipped(`There is no ${MANIFEST}.`);
  return measured(await asSettings(() => endpointsIn(file, project.read(file), variables)));
}
