import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { audit } from '../engine/audit';
import { type JsonObject, objectOf } from '../model/json';
import type { Report } from '../model/report';
import type { Given } from '../options/given';
import { resolveOptions } from '../options/resolve';
import { savedTarget } from '../parse/saved-lists';

const SERVER = resolve('fixtures/servers/scripted.mjs');
const DEFINITIONS = ['tools', 'prompts', 'resources', 'initialize', 'settings'];

/**
 * Audits what fixtures/servers/scripted.mjs makes of a script, with the script's `settings`. With `mayReadSaved`, a
 * script of nothing but definitions is judged as a saved list, which is quicker.
 */
export async function auditScript(script: JsonObject, only: string[], mayReadSaved = false): Promise<Report> {
  const folder = mkdtempSync(join(tmpdir(), 'steward-script-'));
  try {
    const [file, settings] = [join(folder, 'script.json'), join(folder, 'mcp-steward.yml')];
    writeFileSync(file, JSON.stringify(script));
    writeFileSync(settings, JSON.stringify({ only, ...objectOf(script.settings) }));
    const given: Given = new Map([
      ['config', { value: settings, origin: 'config' }],
      ['stdio', { value: [process.execPath, SERVER, file], origin: 'stdio' }],
    ]);
    const isSaved = mayReadSaved && Object.keys(script).every((key) => DEFINITIONS.includes(key));
    const initialize = { protocolVersion: '2025-11-25', serverInfo: { name: 'books' }, ...objectOf(script.initialize) };
    return await audit(await resolveOptions(given, isSaved ? savedTarget({ ...script, initialize }, file) : undefined));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
