// A rule as `explain` and the rule reference show it.

import { stringify } from 'yaml';
import { isObject, type Json, type JsonObject } from '../model/json';
import type { Rule } from '../model/rule';
import { CLIENT_LIMITS, clientOf, effectText } from '../parse/client-limits';
import { visibleLines } from '../parse/text/visible';
import { counted, figure } from '../parse/text/wording';

const SHOWN = { characters: 160, items: 4, levels: 9 };

/** Examples of what is too long, too many or too deep are cut for the reader. Tests run them whole. */
function abridged(value: Json | undefined, depth = 0): Json | undefined {
  if (typeof value === 'string' && value.length > SHOWN.characters)
    return `${value.slice(0, 39)}… (${counted(value.length, 'character')})`;
  if (typeof value !== 'object' || value === null) return value;
  if (depth > SHOWN.levels) return '…';
  const entries = Object.entries(value);
  const kept = entries.length > SHOWN.items + 2 ? entries.slice(0, 2) : entries;
  const shown = kept.map(([key, item]) => [key, abridged(item, depth + 1) ?? null] as [string, Json]);
  if (kept !== entries) shown.push(['…', `${figure(entries.length - kept.length)} more`]);
  return isObject(value) ? Object.fromEntries(shown) : shown.map(([, item]) => item);
}

export const exampleLines = (example: JsonObject): string[] =>
  visibleLines(stringify(abridged(example), { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd());

/** The client limits behind a rule, each with its source. */
export const limitLines = ({ id }: Pick<Rule, 'id'>): string[] =>
  (CLIENT_LIMITS[id] ?? []).map((limit) => {
    const { max, takes, about, evidence, source, read } = limit;
    const bounds = [about?.join(', '), max !== undefined && `over ${figure(max)}`, takes && `unless ${takes}`].filter(
      Boolean,
    );
    return `${clientOf(limit).name}${bounds.length > 0 ? ` (${bounds.join(', ')})` : ''}: ${effectText(limit)}. ${evidence}: ${source}; read ${read}.`;
  });

export function explanation(rule: Rule): string {
  const { id, aliases = [], severity, summary, why, fix, examples } = rule;
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
  return [
    `${id}  ${severity}${aliases.length > 0 ? `  (also ${aliases.join(', ')})` : ''}`,
    summary,
    '',
    `Why: ${why}`,
    `Fix: ${fix}`,
    ...section('Client limits', limitLines(rule)),
    ...section('Bad', exampleLines(examples.bad)),
    ...section('Good', exampleLines(examples.good)),
    '',
  ].join('\n');
}
