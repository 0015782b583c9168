import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { audit } from '../engine/audit';
import { type JsonObject, objectOf, stringsOf } from '../model/json';
import type { Report } from '../model/report';
import type { Given } from '../options/given';
import { resolveOptions } from '../options/resolve';
import { savedTarget } from '../parse/saved-lists';
import { checkoutsOf, projectOf } from './scripted-project';
import { withRegistry } from './scripted-registry';
import { serveWeb, withOrigin } from './scripted-web';

const SERVER = resolve('fixtures/servers/scripted.mjs');
const DEFINITIONS = ['tools', 'prompts', 'resources', 'initialize', 'settings', 'neighbours'];

/**
 * Audits what fixtures/servers/scripted.mjs makes of a script, with the script's `settings`. With `mayReadSaved`, a
 * script of nothing but definitions is judged as a saved list, which is quicker.
 */
export async function auditScript(script: JsonObject, only: string[], mayReadSaved = false): Promise<Report> {
  if (script.web) {
    const { origin, stop } = await serveWeb(objectOf(script.web));
    return auditScript(withOrigin({ ...script, web: undefined }, origin), only).finally(stop);
  }
  if (script.registry) return withRegistry(script, (served) => auditScript(served, only));
  const folder = mkdtempSync(join(tmpdir(), 'steward-script-'));
  const [file, settings] = [join(folder, 'script.json'), join(folder, 'mcp-steward.yml')];
  writeFileSync(file, JSON.stringify(script));
  writeFileSync(
    settings,
    JSON.stringify({
      only: script.files && script.initialize ? [...only, 'protocol/handshake'] : only,
      ...objectOf(script.settings),
    }),
  );
  // For a script whose settings boot the server themselves.
  writeFileSync(join(folder, 'server.mjs'), `import ${JSON.stringify(pathToFileURL(SERVER))};`);
  const project = script.files ? projectOf(script, folder) : undefined;
  const running = script.http ? await serveScript(file) : undefined;
  const before = { ...process.env };
  try {
    const given: Given = new Map([['config', { value: settings, origin: 'config' }]]);
    if (project) given.set('dir', { value: project, origin: 'dir' });
    if (script.checkouts) given.set('repos-root', { value: checkoutsOf(script, folder), origin: 'repos-root' });
    if (script.programs) process.env.PATH = `${join(folder, 'bin')}${delimiter}${before.PATH}`;
    Object.assign(process.env, script.env);
    if (running) given.set('http', { value: running.url, origin: 'http' });
    else if (!project || script.initialize)
      given.set('stdio', { value: [process.execPath, SERVER, file], origin: 'stdio' });
    const isSaved = mayReadSaved && Object.keys(script).every((key) => DEFINITIONS.includes(key));
    const initialize = { protocolVersion: '2025-11-25', serverInfo: { name: 'books' }, ...objectOf(script.initialize) };
    const options = await resolveOptions(given, isSaved ? savedTarget({ ...script, initialize }, file) : undefined);
    const neighbours = Object.entries(objectOf(script.neighbours)).map(([server, tools]) => ({
      server,
      tools: stringsOf(tools),
    }));
    return await audit({ ...options, neighbours: script.neighbours ? neighbours : undefined });
  } finally {
    for (const name of Object.keys(objectOf(script.env))) delete process.env[name];
    Object.assign(process.env, before);
    running?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Serves a script over HTTP, on a free port. */
export async function serveScript(file: string): Promise<{ url: string; stop: () => void }> {
  const child = spawn(process.execPath, [SERVER, file, '--port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = (await once(child.stdout, 'data')) as [Buffer];
  return { url: line.toString().trim(), stop: () => void child.kill('SIGKILL') };
}
