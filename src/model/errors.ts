/** A mistake in options or settings. Its message is the one line that the user sees. */
export class UsageError extends Error {}

/** Opens the gap that a fault of ours leaves. No score is given beside one. */
export const OWN_FAULT = 'mcp-steward failed';

/** Errors from Node's own modules are not always `instanceof Error`, so these go by shape. */
export const messageOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);

export const codeOf = (error: unknown): string | undefined =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
