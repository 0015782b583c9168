import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { UsageError } from '../model/errors';
import { BUDGET_DEFAULTS, type BudgetLimits, type Grader } from '../model/graded';
import type { Options } from '../model/options';
import { FAMILIES, familiesOfModel, familiesOfWriter } from '../parse/families';
import { listed } from '../parse/text/wording';
import { type Entry, give, type Given } from './given';
import { DEFAULT_GRADER, GRADED_OPTIONS } from './graded-table';
import { readSettings } from './settings';

/** Only variables say where a key goes: the settings may be a pull request's. */
const APIS = {
  openai: { address: 'OPENAI_BASE_URL', usual: 'https://api.openai.com/v1', key: 'OPENAI_API_KEY' },
  ollama: { address: 'OLLAMA_BASE_URL', usual: 'http://localhost:11434', key: 'OLLAMA_API_KEY' },
};
/** Local gateways take a dummy such as "none", which may stand anywhere by chance. */
const SHORTEST_KEY = 8;

const variable = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** The grader and its budget, or nothing for the keyless profile. A flag wins over a variable, and that over the settings. */
export function resolveGrading(given: Given, options: Options): { grader: Grader; limits: BudgetLimits } | undefined {
  const variables: Given = new Map();
  for (const spec of GRADED_OPTIONS) {
    const text = spec.variable && variable(spec.variable);
    if (text) give(variables, spec, text, String(spec.variable));
  }
  const settings = options.settingsFile === undefined ? [] : readSettings(options.settingsFile, 'all').graded;
  const all: Given = new Map([...settings, ...variables, ...given]);
  if (all.get('profile')?.value === 'keyless') return undefined;

  const grader = graderOf(all);
  const { key = '' } = grader;
  if (key.length >= SHORTEST_KEY && JSON.stringify([options.target, options.release?.env]).includes(key))
    throw new UsageError("The server would be given the grader's key. Give the grader its own, in GRADER_API_KEY.");
  return { grader, limits: limitsOf(all) };
}

function graderOf(all: Given): Grader {
  const named = all.get('grader');
  const provider = String(named?.value ?? DEFAULT_GRADER).trim();
  const [, vendor, model] = /^(openai|ollama):(?:chat:)?(?!chat:?$)(\w[\w./:@+-]*)$/.exec(provider) ?? [];
  if (!model)
    throw new UsageError(
      `${named?.origin} must be openai:MODEL or ollama:MODEL, not ${JSON.stringify(provider)}. For any other OpenAI-compatible API, use openai:MODEL and set OPENAI_BASE_URL.`,
    );
  const writerFamilies = writerFamiliesOf(all.get('writer') as Entry<string[]> | undefined);
  const declared = all.get('grader-family');
  const families = [...familiesOfModel(model), ...(declared ? [String(declared.value)] : [])];
  const shared = families.find((family) => writerFamilies.includes(family));
  if (shared)
    throw new UsageError(
      `The grader ${provider} and the writer are both of the ${shared} family, and would share their blind spots. Choose another grader.`,
    );
  if (families.length === 0 && writerFamilies.length > 0)
    throw new UsageError(`The family of the grader ${provider} cannot be told from its name. Set grader-family.`);

  const api = APIS[vendor as keyof typeof APIS];
  const [address, key] = [variable(api.address), variable('GRADER_API_KEY') ?? variable(api.key)];
  if (vendor === 'openai' && !address && !key)
    throw new UsageError(`The grader ${provider} needs a key in ${api.key}. The keyless profile needs none.`);
  const base = address ?? api.usual;
  if (!/^https?:\/\//i.test(base) || !URL.canParse(base)) throw new UsageError(`${api.address} is no http(s) URL.`);
  const url = new URL(base);
  const path = url.pathname.replace(/\/+$/, '');
  url.pathname = `${path}${vendor === 'ollama' && !path.endsWith('/v1') ? '/v1' : ''}/chat/completions`;
  return { provider, model, url, key, writerFamilies };
}

function writerFamiliesOf(writer: Entry<string[]> | undefined): string[] {
  if (!writer)
    throw new UsageError(
      'The graded profile needs a writer: the model or family that wrote the server, or human. The grader must be of another family.',
    );
  return writer.value.flatMap((name) => {
    const families = familiesOfWriter(name);
    if (/^other$/i.test(name)) return ['other'];
    if (families.length > 0 || /^human$/i.test(name)) return families;
    throw new UsageError(
      `${writer.origin}: the family of "${name}" is not known. Name ${listed([...FAMILIES, 'other', 'human'], Infinity, 'or')}.`,
    );
  });
}

function limitsOf(all: Given): BudgetLimits {
  const number = (name: string, usual: number): number => Number(all.get(name)?.value ?? usual);
  const file = all.get('budget-file');
  return {
    perRun: number('tokens-per-run', BUDGET_DEFAULTS.perRun),
    perDay: number('tokens-per-day', BUDGET_DEFAULTS.perDay),
    threshold: number('breaker-threshold', BUDGET_DEFAULTS.threshold),
    cooldownSeconds: number('breaker-cooldown', BUDGET_DEFAULTS.cooldownSeconds),
    file: file
      ? resolve(file.base ?? '.', String(file.value))
      : join(variable('XDG_STATE_HOME') ?? join(homedir(), '.local', 'state'), 'mcp-steward', 'budget.json'),
  };
}
