import { createHash } from 'node:crypto';
import { messageOf, OWN_FAULT } from '../model/errors';
import { type Measured, measured, unmeasured } from '../model/facts';
import { probeOf, PROBES } from '../model/probes';
import type { Finding, Severity } from '../model/report';
import type { Found, Judgement, Rule } from '../model/rule';
import { demand, type Gathered, valuesOf } from './gather';

export interface Outcome {
  rule: Rule;
  state: Measured<Judgement>;
}

/** The one place where a missing fact becomes "not measured", so that no rule can forget to. */
export function judge(rule: Rule, gathered: Gathered, values = valuesOf(gathered)): Outcome {
  const facts = demand(gathered, rule.needs, values);
  const declaredBy = PROBES.find(({ id }) => id === probeOf(rule.id))?.declaredBy;
  if (declaredBy && gathered[declaredBy]?.status === 'measured' && gathered.lists?.status === 'skipped')
    return { rule, state: unmeasured(gathered.lists.reason) };
  if (facts.status !== 'measured') return { rule, state: facts };
  try {
    const judgement = rule.judge(facts.value);
    return { rule, state: measured(judgement, [...facts.gaps, ...(judgement.gaps ?? [])]) };
  } catch (error) {
    return { rule, state: unmeasured(`${OWN_FAULT} in this rule: ${messageOf(error)}`) };
  }
}

export const fingerprintOf = ({ id }: Rule, { subject, pointer, key, file }: Found): string =>
  createHash('sha256')
    .update(JSON.stringify([id, subject, pointer, key, file]))
    .digest('hex')
    .slice(0, 20);

/** A rule's findings in full, each once. Their text is still unmasked. */
export function findingsOf({ rule, state }: Outcome, severity: Severity | undefined): Finding[] {
  if (state.status !== 'measured') return [];
  const findings = new Map<string, Finding>();
  for (const found of state.value.findings) {
    const { subject, message, evidence, pointer, file, line } = found;
    const fingerprint = fingerprintOf(rule, found);
    if (findings.has(fingerprint)) continue;
    findings.set(fingerprint, {
      rule: rule.id,
      probe: probeOf(rule.id),
      severity: severity ?? found.severity ?? rule.severity,
      subject,
      message,
      evidence,
      why: rule.why,
      fix: found.fix ?? rule.fix,
      location: file || pointer ? { file, line, pointer: pointer || undefined } : undefined,
      clients: found.clients,
      fingerprint,
    });
  }
  return [...findings.values()];
}
