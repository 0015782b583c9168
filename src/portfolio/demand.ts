import { select } from '../engine/select';
import type { Mention } from '../model/options';
import { type Predicate, PREDICATES } from '../model/portfolio';
import { groupOf, probeOf } from '../model/probes';
import type { Given } from '../options/given';
import { RULES } from '../rules';

export const PACKAGE_PROBES = ['shipped', 'published', 'yank'];
/** These run a project's code, or have its installer do so. */
const RUN_CODE = ['own-checks', 'packaged', 'published', 'lockfile/stale'];
/** What a portfolio hands on to none of its audits. */
const OUR_OWN = ['format', 'output', 'badge', 'config', 'dir', 'only', 'skip'];

/** What the options ask of every target. */
export interface Demand {
  /** The options for each audit. */
  given: Given;
  /** The probes that have a chosen rule. */
  probes: string[];
  isNarrowed: boolean;
  predicates: Predicate[];
  skippedPredicates: Predicate[];
  /** A server probe was named, so a repository's server may be started. */
  launches: boolean;
  /** What would run a repository's code, and was not named. */
  withheld: Mention[];
  usesPackage: boolean;
  usesRepository: boolean;
}

/** Throws a UsageError for a name that is no rule, probe, group or predicate, before any target is touched. */
export function demandOf(all: Given): Demand {
  const given: Given = new Map([...all].filter(([name]) => !OUR_OWN.includes(name)));
  const [only, skip] = ['only', 'skip'].map((option) => {
    const { value = [], origin = option } = all.get(option) ?? {};
    const names = (value as string[]).filter((name) => !PREDICATES.some((each) => each === name));
    if (names.length > 0) given.set(option, { value: names, origin });
    return {
      mentions: names.map((name) => ({ name, origin })),
      predicates: PREDICATES.filter((each) => (value as string[]).includes(each)),
    };
  }) as [Choice, Choice];
  const { rules } = select(
    {
      only: only.mentions,
      skip: skip.mentions,
      severities: [],
      online: all.get('online')?.value === true,
      redTeam: all.get('red-team')?.value === true,
    },
    RULES,
  );
  const isNamed = (name: string): boolean =>
    only.mentions.some(
      (mention) =>
        [name, name.includes('/') ? name : `${name}/`].some((start) => mention.name.toLowerCase().startsWith(start)) ||
        (mention.name === 'release' && groupOf(`${name}/`) === 'release'),
    );
  const withheld = RUN_CODE.filter((name) => !isNamed(name));
  const chosen = only.predicates.length > 0 && only.mentions.length === 0 ? [] : rules.map(({ id }) => id);
  const probes = [...new Set(chosen.map(probeOf))].filter((probe) => !withheld.includes(probe));
  return {
    given,
    probes,
    isNarrowed: all.has('only'),
    predicates: only.predicates,
    skippedPredicates: skip.predicates,
    launches: all.has('only') && chosen.some((id) => groupOf(id) === 'server'),
    withheld: withheld.map((name) => ({ name, origin: 'The portfolio' })),
    usesPackage: probes.some((probe) => PACKAGE_PROBES.includes(probe)),
    usesRepository: only.predicates.length > 0 || probes.some((probe) => probe !== 'published' && probe !== 'yank'),
  };
}

interface Choice {
  mentions: Mention[];
  predicates: Predicate[];
}
