import { dirname, join, resolve } from 'node:path';
import { exists, isFolder, obstacleTo } from '../io/files';
import { CLIENT_IDS } from '../model/clients';
import { UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { CallPolicy, FailLevel, Format, Mention, Options, Output, Target } from '../model/options';
import { SETTINGS_FILES } from '../model/product';
import { KNOWN_REVISIONS, MODERN_REVISION } from '../model/revisions';
import { SANDBOX_OPTIONS } from '../model/sandbox';
import { suggestion } from '../parse/text/nearest';
import { listed } from '../parse/text/wording';
import type { Entry, Given, Value } from './given';
import { keptFiles } from './kept-files';
import { secretsInValue } from './secrets';
import { namesServer, resolveServer } from './server';
import type { Settings, SettingsUse } from './settings';
import { environmentOf } from './target';

/** How far the settings file is obeyed, and the policy for calls where nobody names one. */
interface Stance {
  use?: SettingsUse | 'none';
  calls?: CallPolicy;
}

/** Merges what the user gave with the settings file and the defaults. `saved` takes the place of any live server. */
export async function resolveOptions(
  given: Given,
  saved?: Target,
  { use = 'all', calls = 'read-only' }: Stance = {},
): Promise<Options> {
  const settings = use === 'none' ? undefined : await findSettings(given, use);
  const all: Given = new Map([...(settings?.given ?? []), ...given]);
  const entry = <T extends Value>(name: string): Entry<T> | undefined => all.get(name) as Entry<T> | undefined;
  const value = <T extends Value>(name: string): T | undefined => entry<T>(name)?.value;
  const mentions = (name: string): Mention[] =>
    value<string[]>(name)?.map((word) => ({ name: word, origin: entry(name)?.origin ?? name })) ?? [];

  const isServerOnly = saved !== undefined || namesServer(given);
  const dir =
    folderOf(entry<string>('dir')) ??
    (isServerOnly
      ? undefined
      : resolve(entry('stdio')?.base ?? (settings?.boot.length ? dirname(settings.file) : '.')));
  const server = saved ? { target: saved, boot: [], secrets: [] } : await resolveServer(given, settings, dir);
  const isRunning = server.target?.transport === 'http' && !server.target.launch && server.boot.length === 0;
  const ownChecks = dir === undefined ? [] : ownChecksOf(all, settings);
  const timeout = value<number>('timeout') ?? LIMITS.requestMs;
  const hostNames = (name: string): string[] =>
    [value<string | string[]>(name) ?? []].flat().map((host) => headerSafe(host, entry(name)));
  const format = value<Format>('format') ?? 'text';
  const outputs = [outputOf(entry<string>('output'), format), outputOf(entry<string>('badge'), 'badge')].flat();

  return {
    dir,
    reposRoot: folderOf(entry<string>('repos-root')),
    ...server,
    ownChecks,
    secrets: [
      ...server.secrets,
      ...ownChecks.flatMap(({ env }) => Object.entries(env).flatMap(([name, text]) => secretsInValue(name, text))),
    ],
    online: value<boolean>('online') ?? false,
    risky: value<boolean>('risky') ?? false,
    redTeam: value<boolean>('red-team'),
    sandbox: SANDBOX_OPTIONS.some((name) => all.has(name))
      ? (await import('./sandbox')).sandboxOf(
          given,
          settings?.given,
          server.boot.some(({ transport }) => transport !== 'stdio'),
        )
      : undefined,
    hosts: {
      allowedHosts: hostNames('allowed-hosts'),
      allowedOrigins: hostNames('allowed-origins'),
      publicHost: hostNames('public-host')[0],
    },
    settingsFile: settings?.file,
    ignoredSettings: settings?.ignored,
    only: mentions('only'),
    skip: mentions('skip'),
    calls: ('release' in server ? server.release?.calls : undefined) ?? value<CallPolicy>('calls') ?? calls,
    tools: settings?.tools ?? { skip: [], arguments: {} },
    timeout,
    startupTimeout: value('startup-timeout') ?? (isRunning ? timeout : LIMITS.startupMs),
    severities: settings?.severities ?? [],
    suppressions: settings?.suppressions ?? [],
    contract: settings?.contract ?? [],
    pins: settings?.pins ?? [],
    ...(use !== 'none' && (await keptFiles(all, dir))),
    tuning: {
      maxDescriptionLength: value('max-description-length') ?? 600,
      maxTools: value('max-tools') ?? 50,
      tokenBudget: value<number>('token-budget'),
      clients: mentions('clients').map(knownClient),
      serverKey: value<string>('server-key'),
      specVersion: knownRevision(entry<string>('spec-version')),
      patterns: settings?.patterns ?? { injection: [], secret: [] },
    },
    minScore: value<number>('min-score'),
    failOn: value<FailLevel>('fail-on') ?? 'error',
    now: value('now') ?? new Date().toISOString().slice(0, 10),
    // A program that asked for JSON gets it; a person who asked for a file still sees the verdict.
    format: all.has('output') && format !== 'json' ? 'text' : format,
    outputs,
  };
}

async function findSettings(given: Given, use: SettingsUse): Promise<Settings | undefined> {
  const dir = given.get('dir') as Entry<string> | undefined;
  folderOf(dir);
  const file =
    given.get('config')?.value.toString() ?? SETTINGS_FILES.map((name) => join(dir?.value ?? '.', name)).find(exists);
  return file === undefined ? undefined : (await import('./settings')).readSettings(file, use);
}

function ownChecksOf(all: Given, settings: Settings | undefined): Options['ownChecks'] {
  const [words, env] = [all.get('own-check')?.value, all.get('env')] as [string[]?, Entry<string[]>?];
  if (words)
    return [{ name: words.join(' '), words, env: environmentOf(env ? [env] : []), timeout: LIMITS.ownCheckMs }];
  return (settings?.ownChecks ?? []).map((check) => ({ ...check, env: environmentOf([check.env]) }));
}

function knownClient({ name, origin }: Mention): string {
  if (CLIENT_IDS.includes(name.toLowerCase())) return name.toLowerCase();
  const hint = suggestion(name, CLIENT_IDS) || ` Known are ${listed(CLIENT_IDS, Infinity)}.`;
  throw new UsageError(`${origin}: "${name}" is no known client.${hint}`);
}

function knownRevision(entry: Entry<string> | undefined): string | undefined {
  if (!entry || KNOWN_REVISIONS.includes(entry.value) || entry.value > MODERN_REVISION) return entry?.value;
  throw new UsageError(
    `${entry.origin}: ${entry.value} is no revision of MCP. Known are ${listed(KNOWN_REVISIONS, 9)}.`,
  );
}

function headerSafe(host: string, entry: Entry | undefined): string {
  const isOrigin = /origins$/.test(entry?.origin ?? '');
  if ((isOrigin ? /^[a-z][\w+.-]*:\/\/[\w.:[\]*-]+$/ : /^[\w.:[\]-]+(?::\*)?$/).test(host)) return host;
  throw new UsageError(
    `${entry?.origin}: "${host}" is no ${isOrigin ? 'origin, such as https://app.example.com' : 'host, such as mcp.example.com:8443'}.`,
  );
}

function folderOf(entry: Entry<string> | undefined): string | undefined {
  const path = entry && resolve(entry.base ?? '.', entry.value);
  if (entry && path && !isFolder(path)) throw new UsageError(`${entry.origin}: ${entry.value} is not a folder.`);
  return path;
}

/** A file that cannot be written is refused now, not after the audit. */
export function outputOf(entry: Entry<string> | undefined, format: Output['format']): Output[] {
  if (!entry) return [];
  const path = resolve(entry.base ?? '.', entry.value);
  const obstacle = obstacleTo(path);
  if (obstacle) throw new UsageError(`${entry.origin}: ${entry.value} cannot be written: ${obstacle}.`);
  return [{ format, path }];
}
