import { Ajv } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import draft07Meta from 'ajv/dist/refs/json-schema-draft-07.json' with { type: 'json' };
import standalone from 'ajv/dist/standalone/index.js';
import { HEADER } from './validators';

const OPTIONS = { code: { source: true }, allErrors: true, validateFormats: false, messages: true };

const validatorOf = (ajv: Ajv, id: string): string => `${HEADER}${standalone(ajv, { validateSchema: id })}\n`;

/** Looking for repeats in an enum takes quadratic time, so only short ones are looked at. */
function draft07(): Ajv {
  const values = { type: 'array', minItems: 1, if: { maxItems: 500 }, then: { uniqueItems: true } };
  const ajv = new Ajv({ ...OPTIONS, meta: false, validateSchema: false, strict: false });
  return ajv.addSchema(
    { ...draft07Meta, properties: { ...draft07Meta.properties, enum: values } },
    'http://json-schema.org/draft-07/schema',
  );
}

/** Precompiled validators of the JSON Schema dialects, by path. */
export const META_VALIDATORS: Record<string, () => string> = {
  'generated/draft-07.cjs': () => validatorOf(draft07(), 'http://json-schema.org/draft-07/schema'),
  'generated/2019-09.cjs': () => validatorOf(new Ajv2019(OPTIONS), 'https://json-schema.org/draft/2019-09/schema'),
  'generated/2020-12.cjs': () => validatorOf(new Ajv2020(OPTIONS), 'https://json-schema.org/draft/2020-12/schema'),
};
