import { Ajv } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import { HEADER } from './validators';

const OPTIONS = { code: { source: true }, allErrors: true, validateFormats: false, messages: true };

const validatorOf = (ajv: Ajv, id: string): string => `${HEADER}${standalone(ajv, { validateSchema: id })}\n`;

/** Precompiled validators of the JSON Schema dialects, by path. */
export const META_VALIDATORS: Record<string, () => string> = {
  'generated/draft-07.cjs': () => validatorOf(new Ajv(OPTIONS), 'http://json-schema.org/draft-07/schema'),
  'generated/2019-09.cjs': () => validatorOf(new Ajv2019(OPTIONS), 'https://json-schema.org/draft/2019-09/schema'),
  'generated/2020-12.cjs': () => validatorOf(new Ajv2020(OPTIONS), 'https://json-schema.org/draft/2020-12/schema'),
};
