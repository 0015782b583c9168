import { posix } from 'node:path';
import { readManifest } from '../../ecosystems';
import { dataOf } from '../../ecosystems/data-files';
import { orGap, type Project } from '../../io/project';
import { arrayOf, objectOf, textOf } from '../../model/json';
import type { Manifest } from '../../model/project';
import { normalName } from '../../parse/python-requirements';
import { escapedForRegExp, lineAt } from '../../parse/text/lines';
import type { Stated } from './source-versions';

/** The versions of server.json, or of an MCPB manifest. Nothing for a file of another kind, or of another package. */
export async function metadataVersions(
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
    const written = key.endsWith('identifier') ? version : `"${version}"`;
    const at = text.indexOf(written, cursors.get(written));
    cursors.set(written, at + 1);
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
  if (!file.startsWith(project.prefix) && !named.some(Boolean)) return undefined;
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
      const isSealed = /\/download\/|@sha256:/.test(textOf(entry.identifier)) || 'fileSha256' in entry;
      return truthOf(at)?.version
        ? versions.flatMap(([key, version]) =>
            version ? { ...claim(`packages[${at}].${key}`, version, truthOf(at)), isSealed } : [],
          )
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
