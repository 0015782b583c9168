// The wording in a schema, apart from what the schema admits.

import { type Json, type JsonObject, textOf } from '../../model/json';
import type { Change } from '../../model/watch';
import { wordingOf } from '../canonical';
import { schemaTree } from '../schema/tree';

const lettersOf = (text: string): string => text.toLowerCase().replace(/[_ -]/g, '');

/** Whether a title says no more than the name. Pydantic derives such ones, and some SDKs take them out again. */
export function isTitleOf(path: string, title: Json | undefined): boolean {
  if (title === undefined) return true;
  return path
    ? lettersOf(textOf(title)) === lettersOf(path.split('.').at(-1) ?? '')
    : /^\w+(?:Arguments|Output)$/.test(textOf(title));
}

const descriptionsIn = (root: JsonObject): Map<string, Json | undefined> =>
  new Map(schemaTree(root).nodes.map(({ pointer, schema }) => [pointer, schema.description]));

/**
 * Descriptions that changed where they stand, and that `known` does not tell of. A model also reads those that a
 * comparison by meaning passes over: under a reference with its own, on one constant of several, in an unused definition.
 */
export function rewordings(side: string, before: JsonObject, after: JsonObject, known: Change[]): Change[] {
  const [old, now] = [descriptionsIn(before), descriptionsIn(after)];
  const [oldTexts, newTexts] = [old, now].map((texts) => new Set([...texts.values()].map(wordingOf)));
  const told = known.map((change) => wordingOf(change.after)).join();
  return [...now].flatMap(([pointer, text]): Change[] => {
    const [was, is] = [wordingOf(old.get(pointer)), wordingOf(text)];
    const hasMoved = oldTexts?.has(is) || (was && newTexts?.has(was));
    if (!is || !old.has(pointer) || hasMoved || told.includes(is)) return [];
    const message = `A description in its ${side} schema has changed.`;
    return [
      {
        kind: 'changed',
        pointer: `/${side}Schema${pointer}/description`,
        message,
        before: old.get(pointer),
        after: text,
      },
    ];
  });
}
