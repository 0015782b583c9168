import { UsageError } from '../../model/errors';
import { isObject, type Json, type JsonObject, own } from '../../model/json';
import type { Place } from '../../model/project';

/** One table or object of a manifest. A value of the wrong kind is a UsageError, which never quotes it. */
export class Entry {
  constructor(
    private readonly values: JsonObject,
    readonly place: Place,
    private readonly what: string,
  ) {}

  fail(problem: string): never {
    const { file, line } = this.place;
    throw new UsageError(`${file}${line ? `:${line}` : ''}: ${this.what} ${problem}.`);
  }

  value(key: string): Json | undefined {
    return own(this.values, key) ?? undefined;
  }

  private checked<T extends Json>(key: string, kind: string, fits: (value: Json) => boolean): T | undefined {
    const value = this.value(key);
    return value === undefined || fits(value) ? (value as T | undefined) : this.fail(`needs ${kind} for "${key}"`);
  }

  /** An empty text is as good as none. */
  text(key: string): string | undefined {
    return this.checked<string>(key, 'a text', (value) => typeof value === 'string') || undefined;
  }

  required(key: string): string {
    return this.text(key)?.trim() || this.fail(`has no "${key}"`);
  }

  choice<T extends string>(key: string, choices: readonly T[]): T | undefined {
    const given = this.text(key)?.trim().toLowerCase();
    const wanted = choices.map((choice) => `"${choice}"`).join(' or ');
    return given === undefined
      ? undefined
      : (choices.find((choice) => choice === given) ?? this.fail(`needs ${wanted} for "${key}"`));
  }

  count(key: string, least: number): number | undefined {
    const fits = (value: Json): boolean =>
      /^\d+$/.test(typeof value === 'string' ? value : JSON.stringify(value)) && Number(value) >= least;
    const value = this.checked(key, `a whole number from ${least}`, fits);
    return value === undefined ? undefined : Number(value);
  }

  flag(key: string): boolean {
    return this.checked<boolean>(key, 'true or false', (value) => typeof value === 'boolean') ?? false;
  }

  texts(key: string): string[] {
    const fits = (value: Json): boolean => Array.isArray(value) && value.every((each) => typeof each === 'string');
    return this.checked<string[]>(key, 'a list of texts', fits) ?? [];
  }

  textsByName(key: string): Record<string, string> {
    const fits = (value: Json): boolean =>
      isObject(value) && Object.values(value).every((each) => typeof each === 'string');
    return this.checked<Record<string, string>>(key, 'names with a text each', fits) ?? {};
  }

  objects(key: string, kind: string): JsonObject[] {
    return this.checked<JsonObject[]>(key, kind, (value) => Array.isArray(value) && value.every(isObject)) ?? [];
  }
}

/** The `[[name]]` tables of a TOML table, each with its line in `text`. */
export function tablesOf(parent: Entry, name: string, text: string): Entry[] {
  const { file, line: after = 0 } = parent.place;
  const lines = text
    .split('\n')
    .flatMap((line, index) => (index >= after && line.replace(/\s/g, '').startsWith(`[[${name}]]`) ? index + 1 : []));
  return parent
    .objects(name.replace(/.*\./, ''), `[[${name}]] tables`)
    .map((table, index) => new Entry(table, { file, line: lines[index] ?? parent.place.line }, `this [[${name}]]`));
}

/** Findings are told apart by these names. */
export function refuseRepeats(entries: Entry[], key: string): void {
  const seen = new Set<string>();
  for (const entry of entries) {
    if (seen.has(entry.required(key))) entry.fail(`has the same "${key}" as an earlier one`);
    seen.add(entry.required(key));
  }
}
