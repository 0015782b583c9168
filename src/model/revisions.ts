export type Era = 'legacy' | 'modern';

export const MODERN_REVISION = '2026-07-28';
export const NEWEST_LEGACY_REVISION = '2025-11-25';
export const LEGACY_REVISIONS = [NEWEST_LEGACY_REVISION, '2025-06-18', '2025-03-26', '2024-11-05'] as const;
export const KNOWN_REVISIONS: readonly string[] = [MODERN_REVISION, ...LEGACY_REVISIONS];

/** Revisions are dates, so they sort as text. */
export const isRevision = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text);
export const isModern = (revision: string): boolean => isRevision(revision) && revision >= MODERN_REVISION;
/** Before these revisions there was no outputSchema, and after them it may describe any value. */
export const needsObjectOutput = (revision: string): boolean => ['2025-06-18', '2025-11-25'].includes(revision);

/** Only this revision lets a server send several messages as one array. */
export const allowsBatches = (revision: string): boolean => revision === '2025-03-26';

/** Prefix of the `_meta` keys that the modern era reserves. */
export const META = 'io.modelcontextprotocol/';
export const UNSUPPORTED_VERSION = -32022;
export const METHOD_NOT_FOUND = -32601;
