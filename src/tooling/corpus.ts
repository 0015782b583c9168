// Reads the labelled corpus and runs it. CONTRIBUTING.md describes a case.

import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { arrayOf, type JsonObject, objectOf, stringsOf, textOf } from '../model/json';
import type { Finding } from '../model/report';
import { auditScript } from './scripted';

const FOLDER = 'fixtures/corpus';
export const EVALUATED_PROBES = ['schema', 'compat', 'security', 'quality'];

export interface Trial {
  file: string;
  name: string;
  isHeldOut: boolean;
  expected: string[];
  /** The rules that fired, at any severity. */
  fired: string[];
  findings: Finding[];
}

/** A tool with no fault but what the case gives it. */
function toolOf({ parameters, ...changes }: JsonObject): JsonObject {
  const properties = Object.entries(objectOf(parameters)).map(([name, description]) => [
    name,
    { type: 'string', description },
  ]);
  return {
    name: 'catalogue',
    description: 'Works with the books of one shelf.',
    inputSchema: { type: 'object', properties: Object.fromEntries(properties) as JsonObject },
    annotations: { readOnlyHint: false },
    ...changes,
  };
}

function scriptOf({ tool, tools, others, instructions, initialize, ...rest }: JsonObject): JsonObject {
  const listed = [...(tools ? arrayOf(tools) : [tool ?? {}]), ...stringsOf(others).map((name) => ({ name }))];
  return {
    ...rest,
    initialize: { instructions, ...objectOf(initialize) },
    tools: listed.map((each) => toolOf(objectOf(each))),
  };
}

/** `$repeat`, `$nest` and `$join` keep long values, and credential-shaped ones, out of the files. */
function revive(_: unknown, value: unknown): unknown {
  const { $repeat, $join, $nest } = objectOf(value);
  const [level, key, depth, core] = arrayOf($nest);
  if ($nest)
    return Array.from({ length: Number(depth) }).reduce(
      (inner) => ({ ...objectOf(level), [textOf(key)]: inner }),
      core,
    );
  if ($join) return stringsOf($join).join('');
  const [unit, times] = arrayOf($repeat);
  if (!$repeat) return value;
  if (typeof unit === 'string') return unit.repeat(Number(times));
  return Array.from(
    { length: Number(times) },
    (_, n) => JSON.parse(JSON.stringify(unit).replaceAll('#n', String(n))) as unknown,
  );
}

export function casesIn(file: string, folder = FOLDER): { name: string; expected: string[]; script: JsonObject }[] {
  const cases = parse(readFileSync(`${folder}/${file}`, 'utf8'), revive) as JsonObject[];
  return cases.map(({ name, expect, ...surface }) => ({
    name: textOf(name),
    expected: stringsOf(expect),
    script: scriptOf(surface),
  }));
}

export async function runCorpus(folder = FOLDER): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const file of readdirSync(folder).sort()) {
    for (const { name, expected, script } of casesIn(file, folder)) {
      const { findings } = await auditScript(script, EVALUATED_PROBES, true);
      const fired = [...new Set(findings.map(({ rule }) => rule))];
      trials.push({ file, name, isHeldOut: file.startsWith('held-out'), expected, fired, findings });
    }
  }
  return trials;
}
