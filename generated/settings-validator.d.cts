import type { ValidateFunction } from 'ajv';

export const validateSettings: ValidateFunction;
