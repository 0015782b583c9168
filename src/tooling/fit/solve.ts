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

/** The last weight is the bias. */
export function scoreOf(
  { features, scale }: Pick<Row, 'features' | 'scale'>,
  weights: Float64Array,
  values: Float64Array,
): number {
  let sum = 0;
  for (const feature of features) sum += (weights[feature] ?? 0) * (values[feature] ?? 0);
  return sum / scale + (weights.at(-1) ?? 0);
}

/** `values` holds what each feature counts for, and 0 for one that is left out. */
export function solve(rows: Row[], values: Float64Array): Float64Array {
  const weights = new Float64Array(values.length + 1);
  const duals = new Float64Array(rows.length);
  for (let step = 0; step < ROUNDS * rows.length; step++) {
    const at = (step * STRIDE + Math.floor(step / rows.length)) % rows.length;
    const [row, dual = 0] = [rows[at], duals[at]];
    if (!row) continue;
    const [sign, slack] = [row.isPoisoned ? 1 : -1, 0.5 / row.cost];
    const slope = sign * scoreOf(row, weights, values) - 1 + slack * dual;
    if (dual === 0 && slope >= 0) continue;
    let squares = 0;
    for (const feature of row.features) squares += (values[feature] ?? 0) ** 2;
    const next = Math.max(0, dual - slope / (squares / row.scale ** 2 + 1 + slack));
    const change = (next - dual) * sign;
    for (const feature of row.features)
      weights[feature] = (weights[feature] ?? 0) + (change * (values[feature] ?? 0)) / row.scale;
    weights[values.length] = (weights.at(-1) ?? 0) + change;
    duals[at] = next;
  }
  return weights;
}
