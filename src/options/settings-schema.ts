import type { JsonObject } from '../model/json';
import { SEVERITIES } from '../model/report';
import { GRADED_OPTIONS } from './graded-table';
import { offeredAs, type OptionSpec } from './table';

const TEXT = { type: 'string', minLength: 1 };
const TEXTS = { type: 'array', items: TEXT };
const DATE = { type: 'string', pattern: '^\\d{4}-\\d\\d-\\d\\d$' };

const closed = (properties: JsonObject, required?: string[]): JsonObject => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

const patternList = (description: string): JsonObject => ({
  description,
  type: 'array',
  items: closed({ name: TEXT, pattern: { ...TEXT, description: 'A JavaScript regular expression.' } }, [
    'name',
    'pattern',
  ]),
});

function schemaOf({ type, choices = [], range }: OptionSpec): JsonObject {
  switch (type) {
    case 'text':
      return TEXT;
    case 'command':
      return { type: ['string', 'array'], minLength: 1, minItems: 1, items: { type: ['string', 'number'] } };
    case 'names':
      return { ...TEXTS, type: ['string', 'array'] };
    case 'lines':
      return {
        ...TEXTS,
        type: ['string', 'array', 'object'],
        additionalProperties: { type: ['string', 'number', 'boolean', 'null'] },
      };
    case 'integer':
      return { type: 'integer', minimum: range?.[0], maximum: range?.[1] };
    case 'choice':
      return { enum: [...choices] };
    case 'date':
      return DATE;
    case 'switch':
      return { type: 'boolean' };
  }
}

const propertiesOf = (specs: OptionSpec[]): JsonObject =>
  Object.fromEntries(specs.map((spec) => [spec.name, { description: spec.summary, ...schemaOf(spec) }]));

const COMMAND = schemaOf({ name: 'command', type: 'command', summary: '' });
const VARIABLES = schemaOf({ name: 'env', type: 'lines', summary: '' });
const phrases = (description: string): JsonObject => ({ description, ...TEXTS, type: ['string', 'array'] });

/** What only the settings file can say. */
const SECTIONS: JsonObject = {
  $schema: { type: 'string' },
  rules: {
    description: 'The severity of a rule, of all rules of a probe, or of an old code. "off" switches it off.',
    type: 'object',
    additionalProperties: { enum: [...SEVERITIES, 'off'] },
  },
  suppress: {
    description: 'Findings to accept. Each is listed in the report with its reason.',
    type: 'array',
    items: closed(
      {
        rule: { ...TEXT, description: 'A rule, a probe or an old code.' },
        subject: { ...TEXT, description: 'Only findings about this tool or method. * stands for any characters.' },
        fingerprint: { ...TEXT, description: 'Only the finding with this fingerprint.' },
        reason: { type: 'string', pattern: '\\S', description: 'Why it is accepted.' },
        expires: { ...DATE, description: 'The last day on which it holds.' },
      },
      ['rule', 'reason'],
    ),
  },
  boot: {
    description: 'How the server starts over each transport that it offers. {port} stands for a free port.',
    type: 'array',
    items: closed(
      {
        transport: { enum: ['stdio', 'http', 'sse'] },
        command: COMMAND,
        url: { ...TEXT, description: 'Where it will listen.' },
        env: VARIABLES,
      },
      ['transport', 'command'],
    ),
  },
  'own-checks': {
    description: "By name, the project's own checks: a command, or a mapping with one.",
    type: 'object',
    additionalProperties: {
      ...closed(
        {
          command: COMMAND,
          env: VARIABLES,
          timeout: { type: 'integer', minimum: 1, maximum: 86_400_000, description: 'In milliseconds.' },
        },
        ['command'],
      ),
      ...COMMAND,
      type: ['string', 'array', 'object'],
    },
  },
  contract: {
    description: 'Calls to make, in this order, and what must hold of each result.',
    type: 'array',
    items: closed(
      {
        name: { ...TEXT, description: "Default: the tool's name." },
        tool: TEXT,
        arguments: { type: 'object' },
        live: { type: 'boolean', description: 'It reaches the real data source, and runs only online.' },
        error: { type: 'boolean', description: 'The call must fail. Otherwise it must succeed.' },
        schema: { type: ['object', 'string'], description: 'A JSON Schema that the result fits, or its file.' },
        contains: phrases('Text that the result holds.'),
        'not-contains': phrases('Text that the result does not hold.'),
        matches: phrases('JavaScript regular expressions that match in the result.'),
        rubric: phrases('What a model must find true of the result. Only the graded command reads it.'),
        'min-count': { type: 'integer', minimum: 0, description: 'The result has at least this many records.' },
        'count-path': { ...TEXT, description: 'The dotted path to the records.' },
      },
      ['tool'],
    ),
  },
  graded: { description: 'The options of the graded command.', ...closed(propertiesOf(GRADED_OPTIONS)) },
  pins: {
    description: 'Tags that the project relies on, besides those in its documents and workflows.',
    type: 'array',
    items: closed(
      {
        repository: { ...TEXT, description: 'OWNER/NAME on GitHub.' },
        tag: TEXT,
        file: { ...TEXT, description: 'In place of a tag: the Python or JavaScript file that holds it.' },
        constant: { ...TEXT, description: 'The name that it has there.' },
      },
      ['repository'],
    ),
  },
  tools: {
    description: 'How the calls probe treats single tools.',
    ...closed({
      skip: { ...TEXTS, description: 'Tools that are never called.' },
      arguments: {
        description: 'By tool, valid arguments to use in place of made-up ones.',
        type: 'object',
        additionalProperties: { type: 'object' },
      },
    }),
  },
  patterns: {
    description: 'Patterns of your own, besides the built-in ones.',
    ...closed({
      injection: patternList('Text that counts as a prompt injection. Case is ignored.'),
      secret: patternList('Text that counts as a secret, and is masked.'),
    }),
  },
};

/** Generated into schemas/settings.schema.json, and compiled into the validator that reads the settings. */
export const SETTINGS_SCHEMA: JsonObject = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'mcp-steward.yml',
  ...closed({
    ...propertiesOf(offeredAs('setting')),
    ...SECTIONS,
  }),
};
