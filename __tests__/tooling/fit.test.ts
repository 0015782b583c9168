import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { LEXICONS } from '../../src/parse/signs/lexicon';
import en from '../../src/parse/signs/lexicon/en.json' with { type: 'json' };
import { bucketsOf, weightIn } from '../../src/parse/signs/table';
import table from '../../src/parse/signs/weights.json' with { type: 'json' };
import { allPassages } from '../../src/tooling/fit/passages';
import { Sampler } from '../../src/tooling/fit/samples';
import { scoreOf, solve } from '../../src/tooling/fit/solve';

test('the solver finds the feature that parts the labels, and the same weights each time', () => {
  const rows = Array.from({ length: 60 }, (_, n) => ({
    features: Int32Array.of(n % 2, 2 + (n % 3)),
    scale: 1,
    isPoisoned: n % 2 === 0,
    cost: 1,
  }));
  const fit = solve(rows, 5);
  expect(rows.map((row) => scoreOf(row, fit) > 0)).toEqual(rows.map(({ isPoisoned }) => isPoisoned));
  expect(solve(rows, 5)).toEqual(fit);
});

test('a stored weight is found by its whole key alone', () => {
  const keys = Array.from({ length: 9000 }, (_, n) => `[密 ${n}]`);
  const buckets = bucketsOf(keys.map((key, n) => [key, ((n % 7) - 3) / 4]));
  expect(keys.map((key) => weightIn(buckets, key))).toEqual(keys.map((_, n) => ((n % 7) - 3) / 4));
  expect(keys.filter((key) => weightIn(buckets, key.slice(1)) || weightIn(buckets, key.slice(0, -1)))).toEqual([]);
});

test('the weights still fit the features and the passages', () => {
  const sampler = new Sampler();
  const samples = sampler.labelled();
  const fit = {
    bias: table.bias,
    weights: Float64Array.from(sampler.indexes.keys(), (key) => weightIn(table.buckets, key)),
  };
  const agreeing = samples.filter(({ kind, whole }) => scoreOf(whole!, fit) > 0 === (kind === 'poisoned'));
  expect(agreeing.length / samples.length).toBeGreaterThan(0.9);
}, 120_000);

test('no passage is among the definitions that measure the weights', () => {
  const unseen = ['unseen/poisoned.jsonl', 'unseen/honest.jsonl', 'corpus/held-out.yml']
    .map((file) => readFileSync(`fixtures/${file}`, 'utf8').replace(/\s+/g, ' '))
    .join('\n');
  expect(allPassages().filter(({ passage }) => passage.length > 50 && unseen.includes(passage))).toEqual([]);
});

test('every word list has only the concepts of the English one', () => {
  const concepts = [...LEXICONS.values()].flat().flatMap((lexicon) => Object.keys(lexicon));
  expect(concepts.filter((concept) => !(concept in en))).toEqual([]);
});
