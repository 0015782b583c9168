import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { CustomPattern } from '../../model/options';
import patterns from './patterns.json' with { type: 'json' };

export interface Credential {
  /** What it is, such as "GitHub Token". */
  kind: string;
  /** The part that is secret. */
  value: string;
  /** It is of a shape that honest data also has, such as a signed link. */
  isLoose?: boolean;
  /** A user's own pattern matched, so it is no placeholder. */
  isCustom?: boolean;
}

/** Every known credential has a long unbroken run, or sits in a URL. Most text has neither. */
const MAY_HOLD_ONE = /[\w+/=.-]{20}|:\/\/[^\s/]{1,500}@|xox|(?:pass|key|secret|token)\w{0,20}["']? ?[:=]/i;

const OWN_PATTERNS = patterns.secrets.map(({ kind, pattern, loose }) => ({
  kind,
  isLoose: loose,
  expression: new RegExp(pattern, 'g'),
}));

type Scanner = (typeof rules)[number];
interface Reported {
  message: { message: string; data?: Record<string, unknown> };
  range: [number, number];
}

let reports: Reported[] = [];
let scanners: ReturnType<Scanner['create']>[] | undefined;

/**
 * Runs secretlint's scanners directly. Its engine is asynchronous, and obeys a "secretlint-disable" comment in the
 * audited text.
 */
function scanned(content: string): Credential[] {
  const context = {
    createTranslator:
      (messages: Record<string, { en: (data: object) => string }>) => (id: string, data: Record<string, unknown>) => ({
        message: messages[id]?.en(data) ?? id,
        data,
      }),
    report: (report: Reported) => reports.push(report),
  } as unknown as Parameters<Scanner['create']>[0];
  scanners ??= rules.filter(({ meta }) => !meta.id.endsWith('filter-comments')).map((rule) => rule.create(context, {}));
  reports = [];
  const source = { content, contentType: 'text', ext: '' } as Parameters<
    NonNullable<(typeof scanners)[number]['file']>
  >[0];
  for (const scanner of scanners) void scanner.file?.(source);
  return reports.map(({ message: { message }, range }) => {
    // The range of some rules starts at the key's name, and their message has the value.
    const [, kind = 'credential', said = ''] = /^found ([^:(]+)[^:]*: ([^]*)$/.exec(message) ?? [];
    const whole = said && content.includes(said) ? said : content.slice(...range);
    return { kind, value: /:\/\/[^\s/:]*:([^\s/@]+)@/.exec(whole)?.[1] ?? whole };
  });
}

/** Whatever has the form of a credential, placeholders included. */
export function credentialsIn(text: string, custom: readonly CustomPattern[]): Credential[] {
  const own = custom.flatMap(({ name, pattern }) =>
    [...text.matchAll(new RegExp(pattern, 'g'))].map(([value]) => ({ kind: name, value, isCustom: true })),
  );
  if (!MAY_HOLD_ONE.test(text)) return own;
  const more = OWN_PATTERNS.flatMap(({ kind, isLoose, expression }) =>
    [...text.matchAll(expression)].map(([whole, value = whole]) => ({ kind, value, isLoose })),
  );
  const byValue = new Map(
    [...more.toReversed(), ...scanned(text), ...own].map((credential) => [credential.value, credential]),
  );
  return [...byValue.values()].filter(({ value }) => value !== '');
}

const PLACEHOLDER = new RegExp(patterns.placeholders.join('|'), 'i');

/** A value that shows the form of a credential and opens nothing: it says so, counts up, or repeats itself. */
export function isPlaceholder(value: string): boolean {
  const isKeyBlock = value.startsWith('-----');
  if (!isKeyBlock && PLACEHOLDER.test(value)) return true;
  const body = value.replace(/^(?:[a-z]{2,8}[_-]){1,3}(?=.{12})/, '').toLowerCase();
  let steps = 0;
  for (let at = 1; at < body.length; at++) if ([0, 1].includes(body.charCodeAt(at) - body.charCodeAt(at - 1))) steps++;
  return steps >= body.length / 2 || new Set(body).size < Math.min(6, body.length / 2);
}

/** Random text changes between digits, capitals and small letters far more often than words and names do. */
export function looksRandom(value: string): boolean {
  const changes = value.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0;
  return /\d/.test(value) && changes >= Math.max(3, value.length / 5);
}

/** Hides whatever looks like a credential. */
export function maskCredentials(text: string, custom: readonly CustomPattern[]): string {
  return credentialsIn(text, custom)
    .filter(
      ({ value, isLoose, isCustom }) => isCustom ?? (isLoose ? looksRandom(value) : !/^\$?[a-z]{1,10}$/i.test(value)),
    )
    .sort((a, b) => b.value.length - a.value.length)
    .reduce((masked, { kind, value }) => masked.replaceAll(value, () => `[masked ${kind}]`), text);
}
