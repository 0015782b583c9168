// The form in which weights are stored: a hash table of texts, which is searched as it is. Filling a Map with them
// would take longer than the whole scan of a usual server.

const BUCKETS = 2048;

function bucketOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = (hash * 31 + key.charCodeAt(at)) % BUCKETS;
  return hash;
}

/** Each bucket reads `|key=weight|key=weight|`, with weights in hundredths. */
export function bucketsOf(weights: [key: string, weight: number][]): string[] {
  const buckets = Array<string>(BUCKETS).fill('|');
  for (const [key, weight] of weights) {
    const hundredths = Math.round(weight * 100);
    if (hundredths !== 0) buckets[bucketOf(key)] += `${key}=${hundredths}|`;
  }
  return buckets;
}

export function weightIn(buckets: readonly string[], key: string): number {
  const bucket = buckets[bucketOf(key)] ?? '';
  const at = bucket.indexOf(`|${key}=`);
  return at < 0 ? 0 : parseInt(bucket.slice(at + key.length + 2), 10) / 100;
}
