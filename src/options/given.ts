import { split } from 'shlex';
import { messageOf, UsageError } from '../model/errors';
import { listed } from '../parse/text/wording';
import type { OptionSpec } from './table';

export type Value = string | number | boolean | string[];

export interface Entry<T extends Value = Value> {
  value: T;
  /** What to name if it is wrong: a flag, an input, or a file and line. */
  origin: string;
  /** The folder that a relative path in it starts from, where that is not the current one. */
  base?: string;
}

/** Options as one source gave them, by name. */
export type Given = Map<string, Entry>;

/** Reads an option's value from text. Lists add to what is there. */
export function give(given: Given, spec: OptionSpec, text: string, origin: string): void {
  const value = valueOf(spec, text, origin);
  const earlier = given.get(spec.name)?.value;
  const adds = spec.type !== 'command' && Array.isArray(earlier) && Array.isArray(value);
  given.set(spec.name, { value: adds ? [...earlier, ...value] : value, origin });
}

export function valueOf(
  { type, choices = [], range = [0, Infinity] }: OptionSpec,
  text: string,
  origin: string,
): Value {
  const refuse = (expected: string): never => {
    throw new UsageError(`${origin} must be ${expected}, not ${JSON.stringify(text)}.`);
  };
  const trimmed = text.trim();
  if (trimmed === '') throw new UsageError(`${origin} needs a value.`);
  switch (type) {
    case 'text':
      return text;
    case 'lines':
      return [text];
    case 'command':
      return wordsOf(trimmed, origin);
    case 'names': {
      const names = trimmed.split(/[\s,]+/).filter(Boolean);
      return names.length > 0 ? names : refuse('a list of names');
    }
    case 'choice':
      return choices.find((choice) => choice === trimmed.toLowerCase()) ?? refuse(listed(choices, Infinity, 'or'));
    case 'switch':
      return /^(?:true|false)$/i.test(trimmed) ? /true/i.test(trimmed) : refuse('true or false');
    case 'date':
      return isDate(trimmed) ? trimmed : refuse('a date such as 2026-12-31');
    case 'integer': {
      const [least, most] = range;
      const fits = /^\d+$/.test(trimmed) && Number(trimmed) >= least && Number(trimmed) <= most;
      return fits ? Number(trimmed) : refuse(`a whole number from ${least} to ${most}`);
    }
  }
}

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

const QUOTED = /\\.|'[^']*'|"(?:[^"\\]|\\.)*"/gs;

function wordsOf(line: string, origin: string): string[] {
  let words: string[];
  try {
    // In double quotes a shell takes \$ for a dollar, and shlex does not.
    const joined = line
      .replace(/\\\r?\n/g, ' ')
      .replace(QUOTED, (part) => (part.startsWith('"') ? part.replace(/(\\\\)|\\([$`])/g, '$1$2') : part));
    // On Windows a backslash parts a path, and escapes nothing.
    words = split(process.platform === 'win32' ? joined.replace(/\\(?!")/g, '\\\\') : joined);
  } catch (error) {
    throw new UsageError(`${origin} cannot be split into words: ${messageOf(error).toLowerCase()}.`);
  }
  const operator = /(?:^|\s)(&&|\|\|?|;)(?:\s|$)/.exec(line.replace(QUOTED, 'quoted'))?.[1];
  if (operator)
    throw new UsageError(`${origin} holds "${operator}", but no shell runs it. Use sh -c '…' if you need one.`);
  return words;
}
