import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getInput } from '@actions/core';
import type { Options } from '../model/options';
import { type Entry, give, type Given } from '../options/given';
import { outputOf, resolveOptions } from '../options/resolve';
import { namesServer } from '../options/server';
import { INPUTS } from './interface';

const CALLS_BY_PROBE: Record<string, string> = { default: 'read-only', none: 'none', unsafe: 'all' };

/** The options, and the path of the JSON report, which is among their outputs. */
export async function readInputs(): Promise<{ options: Options; reportFile: string }> {
  const given: Given = new Map();
  for (const spec of INPUTS) {
    const text = getInput(spec.name);
    const values = spec.type === 'lines' ? text.split(/\r?\n/) : [text];
    for (const value of values.filter((line) => line.trim())) give(given, spec, value, `The input ${spec.name}`);
  }
  const fallBack = (name: string, entry: Entry | undefined): void =>
    void (entry && !given.has(name) && given.set(name, entry));
  const probe = given.get('probe');
  fallBack('calls', probe && { ...probe, value: CALLS_BY_PROBE[String(probe.value)] ?? 'none' });
  if (namesServer(given)) fallBack('dir', { value: '.', origin: 'The workspace' });
  if (process.env.GITHUB_EVENT_NAME === 'schedule') fallBack('online', { value: true, origin: 'The schedule' });
  fallBack('badge', given.get('badge-file'));
  // Named by process, so that two steps of one job keep their reports apart.
  const temporary = join(process.env.RUNNER_TEMP ?? tmpdir(), `mcp-steward-${process.pid}.json`);
  fallBack('report-file', { value: temporary, origin: 'The report file' });

  const report = outputOf(given.get('report-file') as Entry<string>, 'json');
  const options = await resolveOptions(given);
  return {
    options: { ...options, outputs: [...options.outputs, ...report] },
    reportFile: report[0]?.path ?? temporary,
  };
}
