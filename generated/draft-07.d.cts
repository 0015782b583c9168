import type { ValidateFunction } from 'ajv';

export const validateSchema: ValidateFunction;
