import type { ValidateFunction } from 'ajv';

export const validatePortfolio: ValidateFunction;
