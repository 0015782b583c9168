import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { messageOf } from '../../model/errors';
import { type Json, type JsonObject, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { SchemaProblem } from '../../model/schema';
import { OUT_OF_TIME, withCpuLimit } from '../cpu-limit';
import { valueAt } from '../json';
import { opening } from '../text/wording';
import { compilePattern } from './patterns';

const regExp = Object.assign((source: string): RegExp => compilePattern(source), { code: 'regExp' });

const AJV_OPTIONS = {
  strict: false,
  meta: false,
  validateSchema: false,
  validateFormats: false,
  ownProperties: true,
  // 0.07 is a multiple of 0.01, whatever floating point says.
  multipleOfPrecision: 8,
  logger: false,
  code: { optimize: false, regExp },
} as const;

const compiled = new WeakMap<JsonObject, ValidateFunction>();

function compile(schema: JsonObject): ValidateFunction {
  // One instance a schema, so that ids in one cannot clash with those in another.
  const ajv = /draft-0\d/.test(textOf(schema.$schema)) ? new Ajv(AJV_OPTIONS) : new Ajv2020(AJV_OPTIONS);
  const check = ajv.compile({ ...schema, $schema: undefined, $async: undefined });
  compiled.set(schema, check);
  return check;
}

export function validateCompiled(schema: JsonObject, value: Json): SchemaProblem | { unchecked: string } | undefined {
  try {
    const errors = withCpuLimit(LIMITS.validationMs, () => {
      const check = compiled.get(schema) ?? compile(schema);
      return check(value) ? [] : (check.errors ?? []);
    });
    if (errors === OUT_OF_TIME) return { unchecked: 'validating against the schema takes too long' };
    // For a union, the last error is the one about the union as a whole.
    const error = errors.at(-1);
    if (!error) return undefined;
    const extra = textOf(error.params.additionalProperty ?? error.params.unevaluatedProperty);
    const message = `${error.message ?? 'is not valid'}${extra && `, such as "${extra}"`}`;
    return { pointer: error.instancePath, message, value: valueAt(value, error.instancePath) };
  } catch (error) {
    return { unchecked: `the schema does not compile (${opening(messageOf(error), 100)})` };
  }
}
