/** Precompiled validators of the JSON Schema dialects, by path. */
export const META_VALIDATORS: Record<string, () => string> = {};
