// The files that users keep between runs. A fault in one is a UsageError that names the file.

import { messageOf, UsageError } from '../model/errors';
import { LIST_KINDS } from '../model/facts';
import { BUDGET_VERSION, type BudgetState } from '../model/graded';
import { arrayOf, isObject, type Json, type JsonObject, objectOf, textOf } from '../model/json';
import { SEVERITIES } from '../model/report';
import { BASELINE_VERSION, type BaselineEntry, SNAPSHOT_VERSION, type Surface } from '../model/watch';
import { parseBounded } from './json';
import { decodeText } from './text/decode';
import { lineAt } from './text/lines';
import { mishapIn } from './text/mishaps';

export const jsonIn = (bytes: Uint8Array, file: string): Json => jsonOf(decodeText(bytes), file);

export function jsonOf(text: string, file: string): Json {
  if (text.trim() === '') throw new UsageError(`${file} is empty.`);
  try {
    return parseBounded(text);
  } catch (error) {
    // The parser's message may quote the text, and so a secret.
    const at = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? NaN);
    const isCut = at >= text.trimEnd().length || /end of JSON|Unterminated/.test(messageOf(error));
    const line = Number.isNaN(at) ? undefined : lineAt(text, at);
    const cause = mishapIn(text, line) || (isCut ? ': it ends too early' : '');
    throw new UsageError(`${file}${line ? `:${line}` : ''} is not valid JSON${cause}.`);
  }
}

export class NewerFormat extends UsageError {}

/** Refuses a format that is newer than `known`, which a guess could misread as clean. */
export function ofKnownVersion(value: Json, file: string, noun: string, known: number): JsonObject {
  const version = objectOf(value).schemaVersion;
  if (!isObject(value) || typeof version !== 'number')
    throw new UsageError(`${file} is no ${noun}: it has no schemaVersion.`);
  if (version <= known) return value;
  throw new NewerFormat(`${file} has schemaVersion ${version}, and this mcp-steward reads up to ${known}. Upgrade it.`);
}

export function snapshotIn(bytes: Uint8Array, file: string): Surface {
  const saved = ofKnownVersion(jsonIn(bytes, file), file, 'snapshot', SNAPSHOT_VERSION);
  const broken = LIST_KINDS.find((kind) => !Array.isArray(saved[kind] ?? (kind === 'tools' ? null : [])));
  if (broken) throw new UsageError(`${file} is no snapshot: its "${broken}" is no array.`);
  return {
    serverInfo: { name: textOf(objectOf(saved.serverInfo).name) },
    protocolVersion: textOf(saved.protocolVersion),
    instructions: textOf(saved.instructions),
    tools: arrayOf(saved.tools),
    prompts: arrayOf(saved.prompts),
    resources: arrayOf(saved.resources),
    resourceTemplates: arrayOf(saved.resourceTemplates),
  };
}

export function baselineIn(bytes: Uint8Array, file: string): BaselineEntry[] {
  const { findings } = ofKnownVersion(jsonIn(bytes, file), file, 'baseline', BASELINE_VERSION);
  if (!Array.isArray(findings)) throw new UsageError(`${file} is no baseline: its "findings" is no array.`);
  return findings.map(objectOf).map(({ rule, subject, fingerprint, severity: given }, index) => {
    const severity = SEVERITIES.find((each) => each === given);
    if (severity && textOf(rule) && textOf(fingerprint))
      return { rule: textOf(rule), severity, subject: textOf(subject), fingerprint: textOf(fingerprint) };
    throw new UsageError(`${file}: findings.${index} needs a rule, a severity and a fingerprint.`);
  });
}

export function budgetIn(bytes: Uint8Array, file: string): BudgetState {
  const { day, tokens, failures, openedAt } = ofKnownVersion(jsonIn(bytes, file), file, 'budget file', BUDGET_VERSION);
  const isCount = (value: Json | undefined): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
  const isTime = (value: Json | undefined, form: RegExp): boolean =>
    form.test(textOf(value)) && !Number.isNaN(Date.parse(textOf(value)));
  const [broken] =
    Object.entries({
      day: isTime(day, /^\d{4}-\d\d-\d\d$/),
      tokens: isCount(tokens),
      failures: isCount(failures),
      openedAt: openedAt === undefined || isTime(openedAt, /^\d{4}-\d\d-\d\d[T ].+(?:Z|[+-]\d\d:?\d\d)$/),
    }).find(([, isSound]) => !isSound) ?? [];
  if (broken) throw new UsageError(`${file} is no budget file: its "${broken}" is wrong. Delete it to start afresh.`);
  return {
    day: textOf(day),
    tokens: Number(tokens),
    failures: Number(failures),
    openedAt: textOf(openedAt) || undefined,
  };
}
