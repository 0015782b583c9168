import type { Context } from '../collect/collector';
import { provenanceOf, readTree, type TreeState } from '../collect/provenance';
import { upstreamSecrets } from '../collect/upstream';
import { groupOf } from '../model/probes';
import { PRODUCT } from '../model/product';
import { type Report, SCHEMA_VERSION, SEVERITIES } from '../model/report';
import type { Rule } from '../model/rule';
import patterns from '../parse/text/patterns.json' with { type: 'json' };
import { RULES } from '../rules';
import { againstBaseline } from './baseline';
import { clientTable } from './client-table';
import { collectorsFor, gather, type Gathered, valuesOf } from './gather';
import { findingsOf, judge, type Outcome } from './judge';
import { located } from './locate';
import { probeReports, withUnselected } from './probe-reports';
import { redact } from './redact';
import { rehearse } from './rehearsal';
import { select } from './select';
import { serverSummary } from './server-summary';
import { suppressor } from './suppress';
import { decide } from './verdict';

/** Select, collect, judge, suppress, decide. */
export async function runRules(context: Context, before: TreeState, progress: (step: string) => void): Promise<Report> {
  const { options } = context;
  const { dir, target, search } = options;
  const { rules, unselected, required, severities } = select(options, RULES);
  const sift = suppressor(options, RULES);

  await rehearse(context, (standIn) => runRules(standIn, before, () => {}));

  const needs = rules.flatMap((rule) => rule.needs);
  const early = new Map<Rule, Outcome>();
  const judgeWhatIsReady = (soFar: Gathered): void => {
    const values = valuesOf(soFar);
    for (const rule of rules)
      if (rule.needs.every((fact) => fact in soFar)) early.set(rule, judge(rule, soFar, values));
  };
  // Whatever the server's rules, a report counts what it offers.
  const gathered = await gather(
    collectorsFor(rules.some(({ id }) => groupOf(id) === 'server') ? [...needs, 'tools'] : needs),
    context,
    progress,
    judgeWhatIsReady,
  );
  const facts = valuesOf(gathered);
  options.onGathered?.(facts);
  const provenance = provenanceOf(
    before,
    await readTree(
      dir,
      options.outputs.map(({ path }) => path),
    ),
  );

  const outcomes = rules.map((rule) => early.get(rule) ?? judge(rule, gathered, facts));
  const judgedRules = outcomes.filter(({ state }) => state.status === 'measured').map(({ rule }) => rule.id);
  const sifted = sift(
    await located(
      outcomes
        .flatMap((outcome) => findingsOf(outcome, severities.get(outcome.rule.id)))
        .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
      context,
    ),
    judgedRules,
  );
  const { findings, accepted, baseline } = againstBaseline(sifted.findings, options.baseline, outcomes);
  const suppressed = [...sifted.suppressed, ...accepted];

  const { handshake, tools } = gathered;
  const unreachable = target && handshake?.status === 'unmeasured' ? handshake.gap : undefined;
  const probes = probeReports(outcomes, findings, unreachable).map((probe) => withUnselected(probe, unselected));
  const toolListUnread = tools?.status === 'unmeasured' || (tools?.status === 'measured' && tools.gaps.length > 0);
  const standing = {
    findings,
    probes,
    required,
    provenance,
    toolListUnread,
    isUnready: !target,
    unreachable: unreachable !== undefined,
  };
  const leaked = (facts.credentials ?? []).map(({ kind, value }) => ({
    name: kind,
    value,
    credential: true,
  }));
  return redact(
    {
      schemaVersion: SCHEMA_VERSION,
      tool: { ...PRODUCT, patterns: { version: patterns.version, updated: patterns.updated } },
      ...decide(standing, options),
      provenance,
      settingsFile: options.settingsFile ?? null,
      server:
        target && tools
          ? {
              ...serverSummary(target, facts, context.endpoint?.transport),
              foundAs: search && 'found' in search ? search.found : undefined,
            }
          : null,
      probes,
      clients: clientTable({ findings: [...findings, ...suppressed], probes, judgedRules, tuning: options.tuning }),
      findings,
      omitted: {},
      suppressed,
      idleSuppressions: sifted.idleSuppressions,
      baseline,
    },
    { ...options, secrets: [...options.secrets, ...leaked, ...upstreamSecrets(facts)] },
  );
}
