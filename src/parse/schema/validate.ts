import { Validator } from '@cfworker/json-schema';
import type { Json, JsonObject } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { SchemaProblem } from '../../model/schema';
import { withCpuLimit } from '../cpu-limit';
import { wasPruned } from '../json';

/** Keywords and names with which the interpreter may pass a value that Ajv refuses. */
const SUBTLE =
  /"(?:\$dynamicRef|\$id|multipleOf|not|oneOf|if|pattern|patternProperties|constructor|toString|valueOf|__proto__)"/;

/** Most values fit. An interpreter says so in a tenth of the time that Ajv takes to load and compile. */
function plainlyFits(schema: JsonObject, value: Json): boolean {
  const text = JSON.stringify(schema);
  if (SUBTLE.test(text)) return false;
  // It gets a copy, since it writes into the schema.
  const fits = (): boolean => new Validator(JSON.parse(text) as object, '2020-12').validate(value).valid;
  try {
    return withCpuLimit(LIMITS.validationMs, fits) === true;
  } catch {
    return false;
  }
}

/** The first way in which `value` breaks an audited schema, or why that could not be told. Formats are not checked. */
export async function validate(
  schema: JsonObject,
  value: Json,
): Promise<SchemaProblem | { unchecked: string } | undefined> {
  if (wasPruned(value) || wasPruned(schema)) return { unchecked: 'it is nested too deeply' };
  return plainlyFits(schema, value) ? undefined : (await import('./compiled')).validateCompiled(schema, value);
}
