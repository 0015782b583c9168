import { UsageError } from '../model/errors';
import { FINGERPRINT } from '../model/fix';
import type { Finding } from '../model/report';

/** What the user gave as a fingerprint, checked. */
export function fingerprintIn(entry: { value: unknown; origin: string } | undefined): string | undefined {
  const text = entry && String(entry.value).trim().toLowerCase();
  if (text === undefined || FINGERPRINT.test(text)) return text;
  throw new UsageError(
    `${entry?.origin} must be 6 to 20 hexadecimal digits. "mcp-steward fix" lists the findings with theirs.`,
  );
}

/** The one finding whose fingerprint starts so, if any. */
export function findingWith<F extends Finding>(findings: F[], start: string): F | undefined {
  const [only, other] = findings.filter(({ fingerprint }) => fingerprint.startsWith(start));
  if (other) throw new UsageError(`Several fingerprints start with ${start}. Give more of it.`);
  return only;
}
