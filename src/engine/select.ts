import { UsageError } from '../model/errors';
import type { Mention, Options } from '../model/options';
import { groupOf, GROUPS, probeOf, PROBES } from '../model/probes';
import type { Severity } from '../model/report';
import type { Rule } from '../model/rule';
import { suggestion } from '../parse/text/nearest';

export interface Selection {
  rules: Rule[];
  /** The ids of the rules that this run leaves out, though the user has not switched them off. */
  unselected: string[];
  /** Probes that the user named, and that must therefore be measured. */
  required: Set<string>;
  /** By rule id, the severities that the user set. */
  severities: Map<string, Severity>;
}

const isGroup = (name: string): boolean => GROUPS.some((group) => group === name.toLowerCase());

/** The rules that a rule id, an old code, a probe or a group stands for. */
export function rulesNamed({ name, origin }: Mention, all: readonly Rule[]): Rule[] {
  const wanted = name.toLowerCase();
  const namesOf = (rule: Rule): string[] => [rule.id, probeOf(rule.id), ...(rule.aliases ?? [])];
  const rules = all.filter((rule) =>
    [...namesOf(rule), groupOf(rule.id)].some((known) => known?.toLowerCase() === wanted),
  );
  if (rules.length > 0 || isGroup(name)) return rules;
  const known = [...all.flatMap(namesOf), ...GROUPS];
  const inFull = all.find(({ id }) => id.endsWith(`/${wanted}`))?.id;
  const hint = suggestion(inFull ?? name, known) || ' "mcp-steward rules" lists them.';
  throw new UsageError(`${origin}: "${name}" is no rule, probe or group.${hint}`);
}

export function select(
  {
    only,
    skip,
    severities,
    online,
    release,
    redTeam,
  }: Pick<Options, 'only' | 'skip' | 'severities' | 'online' | 'release' | 'redTeam'>,
  all: readonly Rule[],
): Selection {
  const named = (mentions: Mention[]): Rule[] => mentions.flatMap((mention) => rulesNamed(mention, all));
  // A setting for one rule beats one for its probe, whichever comes first in the file.
  const bySize = severities
    .map(({ rule, severity }) => ({ rules: rulesNamed(rule, all), severity }))
    .sort((a, b) => b.rules.length - a.rules.length);
  const set = new Map(bySize.flatMap(({ rules, severity }) => rules.map(({ id }) => [id, severity] as const)));

  const wanted = new Set(only.length > 0 ? named(only) : all);
  const unwanted = new Set(named(skip));
  const isNamed = ({ id, aliases = [] }: Rule): boolean =>
    only.some(({ name }) => [id, ...aliases].some((each) => each.toLowerCase() === name.toLowerCase()));
  // With nothing to install, what the index says is all that there is to audit of a package.
  const implied = !release?.isServer ? [] : release.metadataOnly ? ['shipped', 'yank'] : ['published'];
  const required = new Set(named(only.filter(({ name }) => !isGroup(name))).map(({ id }) => probeOf(id)));
  const isOn = (rule: Rule): boolean =>
    probeOf(rule.id) === 'red-team'
      ? redTeam === true || required.has('red-team')
      : online ||
        implied.includes(probeOf(rule.id)) ||
        (PROBES.find(({ id }) => id === probeOf(rule.id))?.online ? only.length > 0 : !rule.online || isNamed(rule));
  const rules = all.filter(
    (rule) => wanted.has(rule) && isOn(rule) && !unwanted.has(rule) && set.get(rule.id) !== 'off',
  );
  return {
    rules,
    unselected: all.filter((rule) => !rules.includes(rule) && set.get(rule.id) !== 'off').map(({ id }) => id),
    required,
    severities: new Map([...set].flatMap(([id, severity]) => (severity === 'off' ? [] : [[id, severity]]))),
  };
}
