import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getInput } from '@actions/core';
import type { Options } from '../model/options';
import { type Entry, give, type Given } from '../options/given';
import { outputOf, resolveOptions } from '../options/resolve';
import { namesServer } from '../options/server';
import { INPUTS } from './interface';

const CALLS_BY_PROBE: Record<string, string> = { default: 'read-only', none: 'none', unsafe: 'all' };

/** People paste a .env file into a secret, with its comments, its `export` and its quotes. */
const asVariable = (line: string): string =>
  line.replace(/^\s*(?:#.*|export\s+)/, '').replace(/^\s*([\w.-]+)\s*=\s*(["'])(.*)\2\s*$/, '$1=$3');

export function readInputs(): Given {
  const given: Given = new Map();
  for (const spec of INPUTS) {
    const text = getInput(spec.name);
    const values = spec.type === 'lines' ? text.split(/\r?\n/).map(spec.name === 'env' ? asVariable : String) : [text];
    for (const value of values.filter((line) => line.trim())) give(given, spec, value, `The input ${spec.name}`);
  }
  const fallBack = (name: string, entry: Entry | undefined): void =>
    void (entry && !given.has(name) && given.set(name, entry));
  const probe = given.get('probe');
  fallBack('calls', probe && { ...probe, value: CALLS_BY_PROBE[String(probe.value)] ?? 'none' });
  if (namesServer(given)) fallBack('dir', { value: '.', origin: 'The workspace' });
  if (process.env.GITHUB_EVENT_NAME === 'schedule') fallBack('online', { value: true, origin: 'The schedule' });
  fallBack('badge', given.get('badge-file'));
  return given;
}

/** The options, and the path of the JSON report, which is among their outputs. */
export async function auditInputs(given: Given): Promise<{ options: Options; reportFile: string }> {
  // Named by process, so that two steps of one job keep their reports apart.
  const temporary = join(process.env.RUNNER_TEMP ?? tmpdir(), `mcp-steward-${process.pid}.json`);
  const named = (name: string): Entry<string> | undefined => given.get(name) as Entry<string> | undefined;
  const report = outputOf(named('report-file') ?? { value: temporary, origin: 'The report file' }, 'json');
  const sarif = outputOf(named('sarif-file'), 'sarif');
  const options = await resolveOptions(given);
  return {
    options: { ...options, outputs: [...options.outputs, ...report, ...sarif] },
    reportFile: report[0]?.path ?? temporary,
  };
}
