// A long cue takes milliseconds to compile, and most servers have no text that comes near it. This finds, for each, a
// few words of which any match has one, so that the cue can wait until one of them turns up.

import { readFileSync } from 'node:fs';
import { type AST, parseRegExpLiteral } from '@eslint-community/regexpp';
import { type Cue, sourceOf } from '../parse/injection/cues';
import { escapedForRegExp } from '../parse/text/lines';
import patterns from '../parse/text/patterns.json' with { type: 'json' };

const LONG = 250;
/** Only to tell common words from rare ones. */
const USUAL_TEXT = readFileSync('fixtures/corpus/honest.yml', 'utf8').toLowerCase();

const commonness = (keys: string[]): number =>
  keys.reduce((sum, key) => sum + USUAL_TEXT.split(key).length - 1 + 3 ** (4 - key.length), 0);

/** Texts of which every match of the alternatives holds one. Nothing if some match needs no fixed text. */
function keysOf(alternatives: AST.Alternative[]): string[] | undefined {
  const each = alternatives.map(({ elements }) => {
    const choices: string[][] = [];
    let run = '';
    for (const element of [...elements, undefined]) {
      if (element?.type === 'Character') run += String.fromCodePoint(element.value);
      else {
        const inner = element?.type === 'Quantifier' && element.min > 0 ? element.element : element;
        const keys = inner?.type === 'Group' ? keysOf(inner.alternatives) : undefined;
        choices.push(...(run ? [[run]] : []), ...(keys ? [keys] : []));
        run = '';
      }
    }
    return choices.sort((a, b) => commonness(a) - commonness(b))[0];
  });
  return each.every((keys) => keys !== undefined) ? each.flat() : undefined;
}

function keysFile(): string {
  const entries = Object.keys(patterns.cues).flatMap((cue) => {
    const source = sourceOf(cue as Cue, 'english');
    const keys = source.length > LONG ? keysOf(parseRegExpLiteral(new RegExp(source)).pattern.alternatives) : undefined;
    const shortest = [...new Set(keys)].filter(
      (key, _, all) => !all.some((other) => other !== key && key.includes(other)),
    );
    return keys ? [[cue, shortest.map(escapedForRegExp).join('|')]] : [];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

export const CUE_KEYS: Record<string, () => string> = { 'generated/cue-keys.json': keysFile };
