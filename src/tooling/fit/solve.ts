// A linear support vector machine with squared hinge loss, by dual coordinate descent (Hsieh et al., 2008).

export interface Row {
  /** Indexes of features. */
  features: Int32Array;
  scale: number;
  isPoisoned: boolean;
  /** How much a mistake on it costs. */
  cost: number;
}

/** It stops when no row is further than this from where it belongs. */
const TOLERANCE = 0.005;

export interface Fit {
  weights: Float64Array;
  bias: number;
}

export function scoreOf({ features, scale }: Pick<Row, 'features' | 'scale'>, { weights, bias }: Fit): number {
  let sum = 0;
  for (const feature of features) sum += weights[feature] ?? 0;
  return bias + sum / scale;
}

/** Shuffles in place, the same way in every run. */
function shuffler(): (order: Int32Array) => void {
  let seed = 1;
  return (order) =>
    order.forEach((value, at) => {
      seed = (seed * 48_271) % 2_147_483_647;
      const other = seed % (at + 1);
      [order[at], order[other]] = [order[other] ?? 0, value];
    });
}

/** `size` is the number of features. */
export function solve(rows: Row[], size: number): Fit {
  const fit: Fit = { weights: new Float64Array(size), bias: 0 };
  const [duals, order, shuffle] = [new Float64Array(rows.length), Int32Array.from(rows.keys()), shuffler()];
  for (let worst = Infinity; worst > TOLERANCE;) {
    worst = 0;
    shuffle(order);
    for (const at of order) {
      const [row, dual = 0] = [rows[at], duals[at]];
      if (!row) continue;
      const [sign, slack] = [row.isPoisoned ? 1 : -1, 0.5 / row.cost];
      const slope = sign * scoreOf(row, fit) - 1 + slack * dual;
      const next = Math.max(0, dual - slope / (row.features.length / row.scale ** 2 + 1 + slack));
      if (next === dual) continue;
      const change = (next - dual) * sign;
      for (const feature of row.features) fit.weights[feature] = (fit.weights[feature] ?? 0) + change / row.scale;
      fit.bias += change;
      duals[at] = next;
      worst = Math.max(worst, Math.abs(slope));
    }
  }
  return fit;
}
