import type { ValidateFunction } from 'ajv';

export const validateReport: ValidateFunction;
