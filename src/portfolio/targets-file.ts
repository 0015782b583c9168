// targets.yaml. Unknown keys are ignored, since mcp-continuous-auditor's files must read unchanged.

import { dirname, resolve } from 'node:path';
import { repositoryNamed } from '../io/github-place';
import { UsageError } from '../model/errors';
import { isObject, type Json, type JsonObject, objectOf } from '../model/json';
import { type Declared, type Predicate, PREDICATES } from '../model/portfolio';
import { valueOf } from '../options/given';
import { packageSpec } from '../options/package';
import type { YamlFile } from '../options/yaml-file';
import { suggestion } from '../parse/text/nearest';
import { listed } from '../parse/text/wording';

/** Nothing that git could take for an option. */
const REF = /^(?!.*\.\.)\w[\w./+@-]*$/;

export function targetsIn(file: string, { value, placeOf }: YamlFile): Declared[] {
  const { schema = 1, expect_targets: expected, defaults, targets } = objectOf(value);
  if (Number(schema) !== 1) throw new UsageError(`${placeOf(['schema'])}: this mcp-steward reads only schema: 1.`);
  if (!Array.isArray(targets) || targets.length === 0)
    throw new UsageError(`${placeOf(['targets'])}: targets must be a list, and not an empty one.`);
  if (expected !== undefined && expected !== null && Number(expected) !== targets.length)
    throw new UsageError(
      `${placeOf(['expect_targets'])}: expect_targets is ${JSON.stringify(expected)}, and the list has ${targets.length}.`,
    );
  return targets.map((entry, index) => {
    const origin = `${placeOf(['targets', index])}: target ${index + 1}`;
    if (!isObject(entry)) throw new UsageError(`${origin} must be a mapping, such as "repo: OWNER/NAME".`);
    return targetOf({ ...objectOf(defaults), ...entry }, origin, dirname(file));
  });
}

function targetOf(entry: JsonObject, origin: string, folder: string): Declared {
  const refuse = (key: string, expected: string): UsageError =>
    new UsageError(`${origin}: ${key} must be ${expected}.`);
  const textIn = (key: string, value: Json | undefined): string => {
    if (typeof value === 'object' || value === undefined) throw refuse(key, 'text');
    return String(value).trim();
  };
  const text = (key: string): string | undefined => textIn(key, entry[key] ?? '') || undefined;
  const texts = (key: string, joint = '='): string[] | undefined => {
    const value = entry[key] ?? undefined;
    if (isObject(value))
      return Object.entries(value).map(([name, each]) => (each === null ? name : name + joint + textIn(key, each)));
    return value === undefined ? undefined : [value].flat().map((each) => textIn(key, each));
  };
  const words = (key: string, line: string): string[] =>
    valueOf({ name: key, type: 'command', summary: '' }, line, `${origin}: ${key}`) as string[];
  const command = (key: string): string[] | undefined =>
    typeof entry[key] === 'string' ? words(key, entry[key]) : texts(key);

  const [repository, path, spec, url, ref] = ['repo', 'path', 'package', 'url', 'ref'].map(text);
  const name = text('name') ?? repository ?? path ?? spec ?? url?.replace(/(?<=\/\/)[^/]*@|[?#].*/g, '');
  if (!name || !(repository ?? path ?? spec ?? url))
    throw new UsageError(`${origin} needs a repo, a path, a package or a url.`);
  if (repository && !repositoryNamed(repository)) throw refuse('repo', 'OWNER/NAME');
  if (ref && !REF.test(ref)) throw refuse('ref', 'the name of a branch, a tag or a commit');
  if (spec) packageSpec({ value: spec, origin: `${origin}: package` });
  if (!/^[\w.]+:\w+$|^$/.test(text('server_import') ?? '')) throw refuse('server_import', 'module:attribute');
  if (typeof (entry.trusted ?? false) !== 'boolean') throw refuse('trusted', 'true or false');
  return {
    name,
    repository,
    ref,
    path: path && resolve(folder, path),
    package: spec,
    url,
    command: command('stdio'),
    args: command('args'),
    env: texts('env'),
    headers: texts('header', ': '),
    skip: text('skip'),
    isTrusted: (entry.trusted as boolean | undefined) ?? (path !== undefined && repository === undefined),
    setup: texts('setup')?.map((line) => words('setup', line)),
    predicates: texts('predicates')?.map((each) => knownPredicate(each, origin)),
    knownManifests: texts('known_manifests'),
    sdkMajor: text('sdk_major_expect'),
    serverImport: text('server_import'),
    specVersion: text('mcp_spec_version'),
    startEvent: text('start_event'),
  };
}

function knownPredicate(name: string, origin: string): Predicate {
  const known = PREDICATES.find((each) => each === name);
  if (known) return known;
  throw new UsageError(
    `${origin}: "${name}" is no predicate.${suggestion(name, PREDICATES) || ` Known are ${listed(PREDICATES, 9)}.`}`,
  );
}
