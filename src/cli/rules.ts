import type { Given } from '../options/given';
import { RULES } from '../rules';
import type { Outcome } from './commands';

export function listRules(given: Given, operands: string[]): Outcome {
  return { stdout: `${RULES.map(({ id }) => id).join('\n')}\n${given.size + operands.length ? '' : ''}`, exitCode: 0 };
}

export const explainRule = listRules;
