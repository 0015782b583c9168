import { inputExample } from '../../model/examples';
import { arrayOf, objectOf, stringsOf } from '../../model/json';
import { defineRule } from '../../model/rule';
import type { SchemaNode, SchemaTree } from '../../model/schema';
import { about, exceededBy, hitting, inputsOf, limitsOf, maximaOf } from '../../parse/client-limits';
import { judgeSchemas, nodesInUse, type SchemaFault, typesOf } from '../../parse/schema/nodes';
import { recursionIn } from '../../parse/schema/references';
import { figure, listed, shown } from '../../parse/text/wording';

const settings = { clients: ['openai-strict'] };
const AUTHOR = { author: { type: 'string' } };

export default defineRule({
  id: 'compat/strict-mode',
  severity: 'error',
  summary: 'Input schemas fit the strict modes that are listed under clients.',
  why: 'In strict mode, the OpenAI and Anthropic APIs take only closed schemas of bounded size, and refuse the request otherwise.',
  fix: 'Set "additionalProperties": false on each object. For OpenAI, require every property and allow null for the optional ones.',
  examples: {
    bad: { settings, ...inputExample(AUTHOR) },
    good: { settings, ...inputExample(AUTHOR, { required: ['author'], additionalProperties: false }) },
  },
  needs: ['schemas', 'tuning'],
  judge({ schemas, tuning }) {
    const limits = limitsOf('compat/strict-mode', tuning);
    return judgeSchemas(limits.length > 0 ? inputsOf(schemas) : [], ({ tree }) =>
      faultsOf(tree).flatMap(({ amount, ...fault }) => {
        const concerned = about(limits, fault.key);
        const hit = amount === undefined ? concerned : exceededBy(concerned, amount);
        return hitting(hit, tuning, { ...fault, evidence: fault.evidence || maximaOf(hit) }) ?? [];
      }),
    );
  },
});

/** With an `amount`, it is a fault only over a client's maximum. */
type Fault = SchemaFault & { key: string; amount?: number };

function faultsOf(tree: SchemaTree): Fault[] {
  const nodes = nodesInUse(tree);
  const measure = (key: string, amount: number, noun: string, pointer = ''): Fault => ({
    key,
    amount,
    pointer,
    message: `It has ${figure(amount)} ${noun}.`,
    evidence: '',
  });
  const faults = [
    measure('properties', nodes.filter(({ keyword }) => keyword === 'properties').length, 'properties'),
    measure(
      'enum-values',
      nodes.reduce((sum, { schema }) => sum + arrayOf(schema.enum).length, 0),
      'enum values',
    ),
    measure(
      'levels',
      nodes.reduce((most, node) => Math.max(most, levelOf(node)), 0),
      'levels of nesting',
    ),
  ];
  const [loop] = recursionIn(tree);
  if (loop)
    faults.push({ key: 'recursion', pointer: loop.pointer, message: 'It is recursive.', evidence: shown(loop.schema) });
  for (const { schema, pointer } of nodes) {
    if (typeof schema.minItems === 'number')
      faults.push(measure('minItems', schema.minItems, 'as "minItems"', pointer));
    if (!typesOf(schema).includes('object')) continue;
    if (schema.additionalProperties !== false) {
      faults.push({
        key: 'open-object',
        pointer,
        message: 'This object lacks "additionalProperties": false.',
        evidence: shown(schema, 80),
      });
    }
    const required = new Set(stringsOf(schema.required));
    const optional = Object.keys(objectOf(schema.properties)).filter((name) => !required.has(name));
    if (optional.length > 0)
      faults.push({
        key: 'optional',
        pointer,
        message: 'Not all of its properties are required.',
        evidence: `Optional: ${listed(optional)}`,
      });
  }
  return faults;
}

const levelOf = (node: SchemaNode | undefined): number =>
  node ? levelOf(node.parent) + Number(typesOf(node.schema).includes('object')) : 0;
