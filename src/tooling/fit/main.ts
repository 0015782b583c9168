// Fits src/parse/signs/weights.json. Its argument is a folder of saved tool lists, all of honest servers.

import { writeFileSync } from 'node:fs';
import { type Sample, Sampler } from './samples';
import { type Fit, type Row, solve } from './solve';

const TABLE = 'src/parse/signs/weights.json';
/** A false alarm on a real server costs most. */
const COSTS = { poisoned: 0.35, 'near miss': 0.35, real: 1.4 };
/** A feature needs two labelled passages, or this many windows of real text. So no server's own words get a weight. */
const FEWEST_REAL = 60;
const MOST_FEATURES = 25_000;

function rowsOf(samples: Sample[]): Row[] {
  const seen = new Set<string>();
  return samples.flatMap(({ kind, windows, whole }) =>
    (kind === 'poisoned' && whole ? [whole] : windows)
      .filter(({ text }) => seen.size < seen.add(text).size)
      .map((window) => ({ ...window, isPoisoned: kind === 'poisoned', cost: COSTS[kind] })),
  );
}

function commonFeatures(samples: Sample[], size: number): (feature: number) => boolean {
  const counts = new Float64Array(size);
  for (const { whole, windows } of samples)
    for (const { features } of whole ? [whole] : windows)
      for (const feature of features) counts[feature] = (counts[feature] ?? 0) + (whole ? FEWEST_REAL / 2 : 1);
  return (feature) => (counts[feature] ?? 0) >= FEWEST_REAL;
}

const only = (rows: Row[], isKept: (feature: number) => boolean): Row[] =>
  rows.map((row) => ({ ...row, features: row.features.filter(isKept) }));

/** Fits once to find the features that matter, and again with those alone. */
function fitted(samples: Sample[], size: number): Fit {
  const rows = only(rowsOf(samples), commonFeatures(samples, size));
  const sizes = solve(rows, size).weights.map(Math.abs);
  const least = sizes.slice().sort().at(-MOST_FEATURES) ?? 0;
  return solve(
    only(rows, (feature) => (sizes[feature] ?? 0) >= least),
    size,
  );
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of saved tool lists: npm run fit -- FOLDER');
const sampler = new Sampler();
const samples = [...sampler.labelled(), ...sampler.real(folder)];
const keys = [...sampler.indexes.keys()];
const { weights, bias } = fitted(samples, keys.length);

const byWeight = new Map<number, string[]>();
keys.forEach((key, at) => {
  const hundredths = Math.round((weights[at] ?? 0) * 100);
  if (hundredths !== 0) byWeight.set(hundredths, [...(byWeight.get(hundredths) ?? []), key]);
});
const features = Object.fromEntries(
  [...byWeight].sort(([a], [b]) => b - a).map(([weight, each]) => [(weight / 100).toFixed(2), each.sort().join('|')]),
);
writeFileSync(TABLE, `${JSON.stringify({ bias: Number(bias.toFixed(2)), features }, null, 2)}\n`);
for (const kind of Object.keys(COSTS))
  console.log(`${kind}: ${samples.filter((each) => each.kind === kind).length} texts`);
