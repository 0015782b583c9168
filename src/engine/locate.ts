import type { Context } from '../collect/collector';
import { LIMITS } from '../model/limits';
import { groupOf } from '../model/probes';
import type { Place } from '../model/project';
import type { Finding } from '../model/report';

const MANIFESTS = ['package.json', 'pyproject.toml', 'go.mod', 'Cargo.toml', 'server.json'];

/** With a project at hand, points each finding about the server at the line that defines its subject, else at the manifest. */
export async function located(findings: Finding[], context: Context): Promise<Finding[]> {
  const isUnplaced = ({ rule, location }: Finding): boolean =>
    ['server', 'release'].includes(groupOf(rule) ?? '') && location?.file === undefined;
  const unplaced = context.options.target?.transport === 'file' ? [] : findings.filter(isUnplaced);
  const project = unplaced.length > 0 ? await context.project().catch(() => undefined) : undefined;
  if (!project) return findings;
  const manifest = MANIFESTS.map((name) => project.prefix + name).find((file) => project.has(file));
  const subjects = unplaced
    .filter(({ rule }) => groupOf(rule) === 'server')
    .filter(({ probe }) => !['protocol', 'transport', 'spec'].includes(probe))
    .map(({ subject }) => subject)
    .filter((subject) => subject.length <= LIMITS.subjectChars);
  const names = new Set([...new Set(subjects)].slice(0, LIMITS.locatedTools));
  const places =
    names.size > 0
      ? await (await import('../collect/project/tool-places')).placesOf(project, names)
      : new Map<string, Place>();
  return findings.map((finding) => {
    const place = isUnplaced(finding) ? (places.get(finding.subject) ?? (manifest && { file: manifest })) : undefined;
    return place ? { ...finding, location: { ...finding.location, ...place } } : finding;
  });
}
