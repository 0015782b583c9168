import { dirname } from 'node:path';
import type { ErrorObject } from 'ajv';
import { validateSettings } from '../../generated/settings-validator.cjs';
import { messageOf, UsageError } from '../model/errors';
import { arrayOf, isObject, type Json, type JsonObject, objectOf, stringsOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import type { BootEntry, CustomPattern, Options, OwnCheck, Suppression, Tuning } from '../model/options';
import { keysOf, typeOf, valueAt } from '../parse/json';
import { suggestion } from '../parse/text/nearest';
import { listed } from '../parse/text/wording';
import { contractOf, pinsOf } from './contract';
import { type Entry, type Given, isDate, type Value, valueOf } from './given';
import { GRADED_OPTIONS } from './graded-table';
import { offeredAs, type OptionSpec } from './table';
import { readYaml, type YamlFile } from './yaml-file';

export interface BootSetting {
  origin: string;
  transport: BootEntry['transport'];
  command: string[];
  url?: string;
  env: string[];
}

export interface Settings
  extends Pick<Options, 'tools' | 'severities' | 'suppressions' | 'contract' | 'pins'>, Pick<Tuning, 'patterns'> {
  file: string;
  /** The keys that a stranger may not use. */
  ignored?: string[];
  given: Given;
  /** The options of the command of that name. */
  graded: Given;
  boot: BootSetting[];
  ownChecks: (Omit<OwnCheck, 'env'> & { env: Entry<string[]> })[];
}

/** `inert` settings start no server, and `harmless` ones only tune the rules. */
export type SettingsUse = 'all' | 'inert' | 'harmless';

const STARTING = /^(?:stdio|http|header|env|boot|dir)$/;
const HARMLESS =
  /^(?:\$schema|rules|suppress|skip|pins|clients|server-key|spec-version|max-.+|token-budget|start-event)$/;

export function readSettings(file: string, use: SettingsUse): Settings {
  const yaml = readYaml(file);
  const { placeOf } = yaml;
  // A key with nothing under it, as when its entries are commented out, says nothing.
  const written = isObject(yaml.value) ? withoutEmpty(yaml.value, 2) : undefined;
  const isObeyed = (key: string): boolean =>
    use === 'harmless' ? HARMLESS.test(key) : use === 'all' || !STARTING.test(key);
  const ignored = Object.keys(written ?? {}).filter((key) => !isObeyed(key));
  const value = written ? Object.fromEntries(Object.entries(written).filter(([key]) => isObeyed(key))) : yaml.value;
  const [error] = validateSettings(value) ? [] : (validateSettings.errors ?? []);
  if (error) throw new UsageError(describe(error, { value, placeOf }));

  const settings = objectOf(value);
  const givenIn = (section: JsonObject, specs: OptionSpec[], ...parents: string[]): Given => {
    const given: Given = new Map();
    for (const spec of specs) {
      const [found, keys] = [section[spec.name], [...parents, spec.name]];
      const origin = `${placeOf(keys)}: ${keys.join('.')}`;
      if (found !== undefined)
        given.set(spec.name, { value: optionValue(spec, found, origin), origin, base: dirname(file) });
    }
    return given;
  };
  const tools = objectOf(settings.tools);
  return {
    file,
    ignored: use === 'harmless' && ignored.length > 0 ? ignored : undefined,
    given: givenIn(settings, offeredAs('setting')),
    graded: givenIn(objectOf(settings.graded), GRADED_OPTIONS, 'graded'),
    boot: arrayOf(settings.boot).map((entry, index) =>
      bootOf(objectOf(entry), `${placeOf(['boot', index])}: boot.${index}`),
    ),
    ownChecks: Object.entries(objectOf(settings['own-checks'])).map(([name, check]) =>
      checkOf(name, check ?? '', `${placeOf(['own-checks', name])}: own-checks.${name}`),
    ),
    tools: { skip: stringsOf(tools.skip), arguments: objectOf(tools.arguments) as Record<string, JsonObject> },
    severities: Object.entries(objectOf(settings.rules)).map(([name, severity]) => ({
      rule: { name, origin: placeOf(['rules', name]) },
      severity: severity as Options['severities'][number]['severity'],
    })),
    suppressions: arrayOf(settings.suppress).map((entry, index) => suppressionOf(objectOf(entry), index, yaml)),
    contract: contractOf(settings.contract, file, yaml),
    pins: pinsOf(settings.pins, file, yaml),
    patterns: { injection: patternsOf(settings, 'injection', yaml), secret: patternsOf(settings, 'secret', yaml) },
  };
}

function withoutEmpty(settings: JsonObject, levels: number): JsonObject {
  const kept = Object.entries(settings).filter(([, value]) => value !== null);
  const isSection = (key: string, value: unknown): value is JsonObject =>
    levels > 1 && ['tools', 'patterns', 'graded'].includes(key) && isObject(value);
  return Object.fromEntries(
    kept.map(([key, value]) => [key, isSection(key, value) ? withoutEmpty(value, levels - 1) : value]),
  );
}

function optionValue(spec: OptionSpec, value: Json, origin: string): Value {
  if (Array.isArray(value)) return (value as (string | number)[]).map(String);
  if (!isObject(value)) return valueOf(spec, String(value), origin);
  const joint = spec.name === 'header' ? ': ' : '=';
  return Object.entries(value).map(([name, text]) => (text === null ? name : `${name}${joint}${text as string}`));
}

const wordsOf = (type: 'command' | 'lines', value: Json, origin: string): string[] =>
  optionValue({ name: type, type, summary: '' }, value, origin) as string[];

function bootOf({ transport, command = '', url, env = [] }: JsonObject, origin: string): BootSetting {
  return {
    origin,
    transport: transport as BootSetting['transport'],
    command: wordsOf('command', command, `${origin}.command`),
    url: textOf(url) || undefined,
    env: wordsOf('lines', env, `${origin}.env`),
  };
}

function checkOf(name: string, check: Json, origin: string): Settings['ownChecks'][number] {
  const {
    command = '',
    env = [],
    timeout = LIMITS.ownCheckMs,
  } = isObject(check) ? check : objectOf({ command: check });
  return {
    name,
    words: wordsOf('command', command, origin),
    env: { value: wordsOf('lines', env, origin), origin },
    timeout: Number(timeout),
  };
}

function suppressionOf(entry: JsonObject, index: number, { placeOf }: YamlFile): Suppression {
  const { rule, ...rest } = entry as Omit<Suppression, 'rule'> & { rule: string };
  if (rest.expires !== undefined && !isDate(rest.expires)) {
    throw new UsageError(`${placeOf(['suppress', index, 'expires'])}: there is no such date as ${rest.expires}.`);
  }
  return { ...rest, rule: { name: rule, origin: placeOf(['suppress', index, 'rule']) } };
}

function patternsOf(settings: JsonObject, kind: keyof Tuning['patterns'], { placeOf }: YamlFile): CustomPattern[] {
  return arrayOf(objectOf(settings.patterns)[kind]).map((entry, index) => {
    const custom = { name: textOf(objectOf(entry).name), pattern: textOf(objectOf(entry).pattern) };
    try {
      if (new RegExp(custom.pattern).test('')) throw new Error('The pattern matches empty text, and so everything');
      return custom;
    } catch (error) {
      throw new UsageError(`${placeOf(['patterns', kind, index, 'pattern'])}: ${messageOf(error)}.`);
    }
  });
}

const KINDS: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping of keys to values',
  null: 'empty',
};

function describe(
  { keyword, instancePath, params, parentSchema, message }: ErrorObject,
  { value, placeOf }: YamlFile,
): string {
  const keys = keysOf(instancePath);
  const name = keys.join('.') || 'The file';
  const found = valueAt(value, instancePath) ?? null;
  const lead = `${placeOf(keys)}: ${name}`;
  switch (keyword) {
    case 'additionalProperties': {
      const key = String(params.additionalProperty);
      const known = Object.keys(objectOf(parentSchema?.properties));
      const hint = suggestion(key, known) || (keys.length > 0 ? ` It takes ${listed(known, 9)}.` : '');
      return `${placeOf([...keys, key])}: "${key}" is no key of ${keys.join('.') || 'the settings'}.${hint}`;
    }
    case 'required':
      return `${lead} needs a "${String(params.missingProperty)}".`;
    case 'enum':
      return `${lead} must be ${listed(params.allowedValues as string[], 20, 'or')}, not ${JSON.stringify(found)}.`;
    case 'type': {
      const expected = [params.type as string | string[]].flat().map((type) => KINDS[type] ?? type);
      return `${lead} must be ${listed(expected, 9, 'or')}, but is ${KINDS[typeOf(found)]}.`;
    }
    case 'pattern':
    case 'minLength':
      return textOf(found).trim() ? `${lead} must be a date such as 2026-12-31.` : `${lead} must not be empty.`;
    default:
      return `${lead} ${message}.`;
  }
}
