import { join, resolve } from 'node:path';
import { exists, isFolder, obstacleTo } from '../io/files';
import { CLIENT_IDS } from '../model/clients';
import { UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { CallPolicy, FailLevel, Format, Mention, Options, Output, Target } from '../model/options';
import { SETTINGS_FILES } from '../model/product';
import { suggestion } from '../parse/text/nearest';
import { listed } from '../parse/text/wording';
import type { Entry, Given, Value } from './given';
import { secretsInArguments, secretsInValue } from './secrets';
import type { Settings } from './settings';
import { environmentOf, stdioTarget } from './target';

/** Merges what the user gave with the settings file and the defaults. `saved` takes the place of any live server. */
export async function resolveOptions(given: Given, saved?: Target): Promise<Options> {
  const settings = await findSettings(given);
  const all: Given = new Map([...(settings?.given ?? []), ...given]);
  const entry = <T extends Value>(name: string): Entry<T> | undefined => all.get(name) as Entry<T> | undefined;
  const value = <T extends Value>(name: string): T | undefined => entry<T>(name)?.value;
  const mentions = (name: string): Mention[] =>
    value<string[]>(name)?.map((word) => ({ name: word, origin: entry(name)?.origin ?? name })) ?? [];
  /** The settings' entries, then the user's, which win. */
  const both = (name: string): Entry<string[]>[] =>
    [settings?.given.get(name), given.get(name)].filter((found) => found !== undefined) as Entry<string[]>[];

  const command = saved ? undefined : entry<string[]>('stdio');
  const namesServer = saved !== undefined || given.has('stdio');
  const dir = folderOf(entry<string>('dir')) ?? (namesServer ? undefined : resolve(command?.base ?? '.'));
  const env = command ? environmentOf(both('env')) : {};
  const format = value<Format>('format') ?? 'text';
  const outputs = [outputOf(entry<string>('output'), format), outputOf(entry<string>('badge'), 'badge')].flat();

  return {
    dir,
    target: saved ?? (command && stdioTarget(command, dir, env)),
    settingsFile: settings?.file,
    only: mentions('only'),
    skip: mentions('skip'),
    calls: value<CallPolicy>('calls') ?? 'read-only',
    tools: settings?.tools ?? { skip: [], arguments: {} },
    timeout: value('timeout') ?? LIMITS.requestMs,
    startupTimeout: value('startup-timeout') ?? LIMITS.startupMs,
    severities: settings?.severities ?? [],
    suppressions: settings?.suppressions ?? [],
    tuning: {
      maxDescriptionLength: value('max-description-length') ?? 600,
      maxTools: value('max-tools') ?? 50,
      tokenBudget: value<number>('token-budget'),
      clients: mentions('clients').map(knownClient),
      serverKey: value<string>('server-key'),
      patterns: settings?.patterns ?? { injection: [], secret: [] },
    },
    secrets: [
      ...Object.entries(env).flatMap(([name, text]) => secretsInValue(name, text)),
      ...secretsInArguments(command?.value ?? []),
    ],
    minScore: value<number>('min-score'),
    failOn: value<FailLevel>('fail-on') ?? 'error',
    now: value('now') ?? new Date().toISOString().slice(0, 10),
    // A program that asked for JSON gets it; a person who asked for a file still sees the verdict.
    format: all.has('output') && format !== 'json' ? 'text' : format,
    outputs,
  };
}

async function findSettings(given: Given): Promise<Settings | undefined> {
  const dir = given.get('dir') as Entry<string> | undefined;
  folderOf(dir);
  const file =
    given.get('config')?.value.toString() ?? SETTINGS_FILES.map((name) => join(dir?.value ?? '.', name)).find(exists);
  return file === undefined ? undefined : (await import('./settings')).readSettings(file);
}

function knownClient({ name, origin }: Mention): string {
  if (CLIENT_IDS.includes(name.toLowerCase())) return name.toLowerCase();
  const hint = suggestion(name, CLIENT_IDS) || ` Known are ${listed(CLIENT_IDS, Infinity)}.`;
  throw new UsageError(`${origin}: "${name}" is no known client.${hint}`);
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
