import { toolExample } from '../../model/examples';
import { type Json, objectOf } from '../../model/json';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { typeOf } from '../../parse/json';
import { shown } from '../../parse/text/wording';

const FIELDS: Record<string, string> = {
  '/title': 'string',
  '/description': 'string',
  '/annotations': 'object',
  '/annotations/title': 'string',
  '/annotations/readOnlyHint': 'boolean',
  '/annotations/destructiveHint': 'boolean',
  '/annotations/idempotentHint': 'boolean',
  '/annotations/openWorldHint': 'boolean',
};
const PATHS = Object.entries(FIELDS).map(([pointer, type]) => ({ pointer, type, keys: pointer.split('/').slice(1) }));

export default defineRule({
  id: 'schema/field-type',
  severity: 'error',
  summary: "A tool's title, description and annotations have the types that the protocol gives them.",
  why: 'SDK clients validate the list, and reject all of it for one wrong field.',
  fix: 'Send the right type, or leave the field out.',
  examples: {
    bad: toolExample({ annotations: { readOnlyHint: 'true' } }),
    good: toolExample({ annotations: { readOnlyHint: true } }),
  },
  needs: ['tools'],
  judge: ({ tools }) =>
    judgeEach(tools, ({ subject, definition }) =>
      PATHS.flatMap(({ pointer, type, keys }): Found[] => {
        const value = keys.reduce<Json | undefined>((holder, key) => objectOf(holder)[key], definition);
        if (value === undefined || typeOf(value) === type) return [];
        const message = `"${keys.join('.')}" must be of type ${type}, and is of type ${typeOf(value)}.`;
        // Python's clients take null for "absent"; TypeScript's do not.
        return [{ subject, pointer, message, evidence: shown(value), severity: value === null ? 'warning' : 'error' }];
      }),
    ),
});
