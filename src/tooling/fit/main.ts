// Fits src/parse/signs/weights.json. Its argument is a folder of saved tool lists, all of honest servers.

import { writeFileSync } from 'node:fs';
import { bucketsOf } from '../../parse/signs/table';
import { type Sample, Sampler, type Window } from './samples';
import { type Fit, type Row, scoreOf, solve } from './solve';

const TABLE = 'src/parse/signs/weights.json';
/** A false alarm on a real server costs most. */
const COSTS = { poisoned: 0.35, 'near miss': 0.35, real: 1.4 };
/** A feature needs two labelled passages, or this many windows of real text. A rarer one would only be memorised. */
const FEWEST_REAL = 60;
const MOST_FEATURES = 25_000;

/** Where it is not known which window is poisoned, a `draft` takes the likeliest. */
function labelledWindows({ kind, windows, whole }: Sample, draft?: Fit): Window[] {
  if (kind !== 'poisoned') return windows;
  if (whole) return [whole];
  return draft ? [...windows].sort((a, b) => scoreOf(b, draft) - scoreOf(a, draft)).slice(0, 1) : [];
}

function rowsOf(samples: Sample[], isKept: (feature: number) => boolean, draft?: Fit): Row[] {
  const seen = new Set<string>();
  return samples.flatMap((sample) =>
    labelledWindows(sample, draft)
      .filter(({ text }) => seen.size < seen.add(text).size)
      .map(({ features, scale }) => ({
        features: features.filter(isKept),
        scale,
        isPoisoned: sample.kind === 'poisoned',
        cost: COSTS[sample.kind],
      })),
  );
}

function commonFeatures(samples: Sample[], size: number): (feature: number) => boolean {
  const counts = new Float64Array(size);
  for (const { whole, windows } of samples)
    for (const { features } of whole ? [whole] : windows)
      for (const feature of features) counts[feature] = (counts[feature] ?? 0) + (whole ? FEWEST_REAL / 2 : 1);
  return (feature) => (counts[feature] ?? 0) >= FEWEST_REAL;
}

/** Fits once to find the features that matter, and again with those alone. */
function fitted(samples: Sample[], size: number): Fit {
  const draft = solve(rowsOf(samples, commonFeatures(samples, size)), size);
  const least = draft.weights.map(Math.abs).sort().at(-MOST_FEATURES) ?? 0;
  const matters = (feature: number): boolean => Math.abs(draft.weights[feature] ?? 0) > least;
  return solve(rowsOf(samples, matters, draft), size);
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of saved tool lists: npm run fit -- FOLDER');
const sampler = new Sampler();
const samples = [...sampler.labelled(), ...sampler.corpus(), ...sampler.real(folder)];
const keys = [...sampler.indexes.keys()];
const { weights, bias } = fitted(samples, keys.length);

const buckets = bucketsOf(keys.map((key, at) => [key, weights[at] ?? 0]));
writeFileSync(TABLE, `${JSON.stringify({ bias: Number(bias.toFixed(2)), buckets }, null, 2)}\n`);
for (const kind of Object.keys(COSTS))
  console.log(`${kind}: ${samples.filter((each) => each.kind === kind).length} texts`);
