/** The rule reference, by path. */
export const RULE_PAGES: Record<string, () => string> = {};
