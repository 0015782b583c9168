import { BUDGET_DEFAULTS, PROFILES } from '../model/graded';
import { FAMILIES } from '../parse/families';
import type { OptionSpec } from './table';

export const DEFAULT_GRADER = 'openai:gpt-4o-mini';

const count = { type: 'integer', placeholder: 'N', range: [1, 1e12] } as const;

const SPECS: (OptionSpec & { variable?: string })[] = [
  { name: 'profile', type: 'choice', choices: PROFILES, summary: 'keyless asks no model. Default: graded.' },
  {
    name: 'writer',
    type: 'names',
    placeholder: 'LIST',
    summary: 'The models or model families that wrote the server, or human.',
  },
  {
    name: 'grader',
    variable: 'GRADER_PROVIDER',
    type: 'text',
    placeholder: 'PROVIDER',
    summary: `openai:MODEL or ollama:MODEL. Default: ${DEFAULT_GRADER}.`,
  },
  {
    name: 'grader-family',
    type: 'choice',
    choices: [...FAMILIES, 'other'],
    placeholder: 'FAMILY',
    summary: "The grader's family, where its name does not show it.",
  },
  {
    name: 'tokens-per-run',
    variable: 'BUDGET_TOKENS_PER_RUN',
    ...count,
    summary: `The grader's ceiling for one run. Default: ${BUDGET_DEFAULTS.perRun}.`,
  },
  {
    name: 'tokens-per-day',
    variable: 'BUDGET_TOKENS_WINDOW',
    ...count,
    summary: `Its ceiling for one day in UTC. Default: ${BUDGET_DEFAULTS.perDay}.`,
  },
  {
    name: 'breaker-threshold',
    variable: 'BUDGET_BREAKER_THRESHOLD',
    ...count,
    summary: `How many failures of the grader in a row open the breaker. Default: ${BUDGET_DEFAULTS.threshold}.`,
  },
  {
    name: 'breaker-cooldown',
    variable: 'BUDGET_BREAKER_COOLDOWN_SECONDS',
    type: 'integer',
    placeholder: 'SECONDS',
    range: [1, 1e9],
    summary: `How long the breaker stays open. Default: ${BUDGET_DEFAULTS.cooldownSeconds}.`,
  },
  {
    name: 'budget-file',
    variable: 'BUDGET_STATE',
    type: 'text',
    placeholder: 'FILE',
    summary: "Keeps the day's tokens and the breaker. Default: mcp-steward/budget.json in the user's state folder.",
  },
];

/** The options of `graded`, which are also the keys of the settings' section of that name. */
export const GRADED_OPTIONS = SPECS.map((spec) => ({ ...spec, commands: ['graded'] }));
