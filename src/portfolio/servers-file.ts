// portfolio.json and the coverage manifest: `servers` for the package probes, and `repositories`, if any, for the rest.

import { repositoryNamed } from '../io/github-place';
import { UsageError } from '../model/errors';
import { type JsonObject, objectOf, textOf } from '../model/json';
import type { Declared } from '../model/portfolio';
import type { YamlFile } from '../options/yaml-file';
import { type Demand, PACKAGE_PROBES } from './demand';

export function serversIn({ value, placeOf }: YamlFile, { usesPackage, usesRepository, probes }: Demand): Declared[] {
  const manifest = objectOf(value);
  const read = (key: string, needed: string[]): Declared[] => {
    const entries = manifest[key];
    if (!Array.isArray(entries) || entries.length === 0)
      throw new UsageError(`${placeOf([key])}: ${key} must be a list, and not an empty one.`);
    return entries.map(objectOf).map((entry, index) => {
      const origin = `${placeOf([key, index])}: ${textOf(entry.id) || `entry ${index + 1} of ${key}`}`;
      // A key that is left out may have been forgotten. Only null says that there is nothing.
      const lacking = ['id', 'repository', ...needed].find(
        (name) => !(name in entry) || (name === 'id' && !textOf(entry.id)),
      );
      if (lacking) throw new UsageError(`${origin} needs "${lacking}".`);
      return targetOf(entry, origin);
    });
  };
  const neededOfServers = usesPackage ? ['pypi_dist', ...(probes.includes('published') ? ['start_event'] : [])] : [];
  const servers =
    'repositories' in manifest && !usesPackage && !manifest.servers ? [] : read('servers', neededOfServers);
  const isOfPackages = probes.length > 0 && probes.every((probe) => PACKAGE_PROBES.includes(probe));
  if (isOfPackages)
    return servers.map((server) => ({
      ...server,
      repository: usesRepository ? server.repository : undefined,
      skip: server.skip ?? (server.package ? undefined : 'It is not published: its pypi_dist is null.'),
    }));
  if (!('repositories' in manifest)) return servers;
  const repositories = read('repositories', []);
  const isSame = (a: Declared, b: Declared): boolean => a.repository?.toLowerCase() === b.repository?.toLowerCase();
  return [
    ...repositories.map((entry) => ({
      ...servers.find((server) => isSame(server, entry)),
      name: entry.name,
      repository: entry.repository,
      skip: entry.skip,
    })),
    ...(usesPackage ? servers.filter((server) => !repositories.some((entry) => isSame(server, entry))) : []),
  ];
}

function targetOf(entry: JsonObject, origin: string): Declared {
  const { id, repository: address, pypi_dist: dist, status, archived } = entry;
  const repository = textOf(address).replace(/^(?:https?:\/\/[^/]+\/|git@[^:]+:)|(?:\.git)?\/?$/g, '');
  if (address !== null && !repositoryNamed(repository))
    throw new UsageError(`${origin}: repository must be the URL of a repository on GitHub.`);
  const reasons = [
    archived === true && 'It is archived.',
    address === null && 'Its repository is null.',
    typeof status === 'string' && !status.startsWith('production_ready') && `Its status is ${status}.`,
  ];
  return {
    name: textOf(id),
    skip: reasons.find((reason) => typeof reason === 'string'),
    repository: repository || undefined,
    package: textOf(dist) ? `pypi:${textOf(dist)}` : undefined,
    startEvent: textOf(entry.start_event) || undefined,
    specVersion: textOf(entry.mcp_spec_version) || undefined,
  };
}
