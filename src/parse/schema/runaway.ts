// Finds a short string on which a pattern backtracks without end. Its shape only suggests strings; running it is the proof.

import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';
import { LIMITS } from '../../model/limits';
import { OUT_OF_TIME, withCpuLimit } from '../cpu-limit';
import { compilePattern } from './patterns';

/** Enough for exponential growth to pass any limit, and too few for a low polynomial to show. */
const REPEATS = 64;
const MOST_ATTEMPTS = 400;
const LONGEST_SAMPLE = 200;
const LETTERS = [...'a0A_-. /@:,'];
const ENDINGS = ['\u0000', '\n!'];

export function runawayInput(source: string): string | undefined {
  let [expression, attempts]: [RegExp?, string[]?] = [];
  try {
    expression = compilePattern(source);
    attempts = attemptsOn(new RegExpParser().parsePattern(source, 0, source.length, { unicode: expression.unicode }));
  } catch {
    return undefined;
  }
  let current: string | undefined;
  const tryAll = (): void => {
    for (current of attempts) expression.test(current);
  };
  return attempts.length > 0 && withCpuLimit(LIMITS.patternMs, tryAll) === OUT_OF_TIME ? current : undefined;
}

function attemptsOn(pattern: AST.Pattern): string[] {
  const attempts = new Set<string>();
  visitRegExpAST(pattern, {
    onQuantifierEnter(repeat) {
      if (repeat.max < 8 || !('alternatives' in repeat.element) || attempts.size > MOST_ATTEMPTS) return;
      const lead = leadTo(repeat);
      for (const unit of unitsOf(repeat.element)) {
        for (const ending of ENDINGS) attempts.add(lead + unit.repeat(REPEATS) + ending);
      }
    },
  });
  return [...attempts].slice(0, MOST_ATTEMPTS);
}

/** Strings that the repeated group, or a repeat inside it, matches. */
function unitsOf(group: AST.Node): string[] {
  const units = new Set<string>();
  const add = (node: AST.Node): void => {
    if (units.size < MOST_ATTEMPTS) units.add(sampleOf(node, 0)).add(sampleOf(node, 1)).add(sampleOf(node, 2));
  };
  visitRegExpAST(group, { onAlternativeEnter: add, onQuantifierEnter: add });
  return [...units].filter(Boolean);
}

/** A string that takes the pattern up to `node`. */
function leadTo(node: AST.Node): string {
  const { parent } = node;
  if (!parent) return '';
  const before = parent.type === 'Alternative' ? parent.elements.filter(({ start }) => start < node.start) : [];
  return leadTo(parent) + before.map((element) => sampleOf(element, 0)).join('');
}

/** A string that `node` matches, with each repeat in it taken at least `times` times. */
function sampleOf(node: AST.Node, times: number): string {
  switch (node.type) {
    case 'Character':
      return String.fromCodePoint(node.value);
    case 'CharacterSet':
    case 'CharacterClass':
      return memberOf(node);
    case 'Quantifier': {
      const count = Math.min(Math.max(node.min, times), node.max, LONGEST_SAMPLE);
      return sampleOf(node.element, times).repeat(count).slice(0, LONGEST_SAMPLE);
    }
    case 'Group':
    case 'CapturingGroup':
      return node.alternatives[0] ? sampleOf(node.alternatives[0], times) : '';
    case 'Alternative':
      return node.elements
        .map((element) => sampleOf(element, times))
        .join('')
        .slice(0, LONGEST_SAMPLE);
    default:
      return '';
  }
}

function memberOf(node: AST.CharacterSet | AST.CharacterClass): string {
  const set = compilePattern(node.raw);
  const [first] = node.type === 'CharacterClass' ? node.elements : [];
  const own = first?.type === 'CharacterClassRange' ? first.min : first;
  return LETTERS.find((letter) => set.test(letter)) ?? (own?.type === 'Character' ? sampleOf(own, 0) : '');
}
