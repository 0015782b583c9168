// A linear support vector machine with squared hinge loss, by dual coordinate descent (Hsieh et al., 2008).

export interface Row {
  /** Indexes of features. */
  features: Int32Array;
  scale: number;
  isPoisoned: boolean;
  /** How much a mistake on it costs. */
  cost: number;
}

const ROUNDS = 30;
/** A prime that no count of rows is a multiple of. Stepping by it mixes the rows the same way each time. */
const STRIDE = 1_000_003;

export interface Fit {
  weights: Float64Array;
  bias: number;
}

export function scoreOf({ features, scale }: Pick<Row, 'features' | 'scale'>, { weights, bias }: Fit): number {
  let sum = 0;
  for (const feature of features) sum += weights[feature] ?? 0;
  return bias + sum / scale;
}

/** `size` is the number of features. */
export function solve(rows: Row[], size: number): Fit {
  const fit: Fit = { weights: new Float64Array(size), bias: 0 };
  const duals = new Float64Array(rows.length);
  for (let step = 0; step < ROUNDS * rows.length; step++) {
    const at = (step * STRIDE + Math.floor(step / rows.length)) % rows.length;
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
  }
  return fit;
}
