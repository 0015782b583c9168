import { rulesNamed } from '../engine/select';
import { UsageError } from '../model/errors';
import { probeOf, PROBES } from '../model/probes';
import type { Rule } from '../model/rule';
import type { Outcome } from '../model/outcome';
import type { Given } from '../options/given';
import { visibleJson } from '../parse/text/visible';
import { explanation } from '../report/rule-text';
import { RULES } from '../rules';

const named = (names: string[], origin: string): Rule[] => [
  ...new Set(names.flatMap((name) => rulesNamed({ name, origin }, RULES))),
];
const wantsJson = (given: Given): boolean => given.get('format')?.value === 'json';

const entryOf = ({ id, aliases = [], severity, summary, why, fix }: Rule): object => ({
  id,
  probe: probeOf(id),
  aliases,
  severity,
  summary,
  why,
  fix,
});

export function listRules(given: Given, operands: string[]): Outcome {
  const rules = operands.length > 0 ? named(operands, 'rules') : RULES;
  if (wantsJson(given)) return { stdout: visibleJson({ rules: rules.map(entryOf) }), exitCode: 0 };
  const width = Math.max(...rules.map(({ id }) => id.length)) + 2;
  const blocks = PROBES.flatMap((probe) => {
    const lines = rules
      .filter(({ id }) => probeOf(id) === probe.id)
      .map(
        ({ id, severity, summary, aliases }) =>
          `  ${id.padEnd(width)}${severity.padEnd(9)}${summary}${aliases ? ` [${aliases.join(', ')}]` : ''}`,
      );
    return lines.length > 0 ? [`${probe.id}: ${probe.summary}`, ...lines, ''].join('\n') : [];
  });
  return { stdout: blocks.join('\n') || 'No rule belongs to that group.\n', exitCode: 0 };
}

export function explainRule(given: Given, operands: string[]): Outcome {
  if (operands.length === 0) throw new UsageError('explain needs a rule. "mcp-steward rules" lists them.');
  const rules = named(operands, 'explain');
  if (rules.length === 0) throw new UsageError(`explain: no rule belongs to "${operands.join(' ')}".`);
  const stdout = wantsJson(given)
    ? visibleJson({ rules: rules.map((rule) => ({ ...entryOf(rule), examples: rule.examples })) })
    : rules.map(explanation).join('\n');
  return { stdout, exitCode: 0 };
}
