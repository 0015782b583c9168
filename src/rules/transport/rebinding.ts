import { type HostCheck, type HostTrial, isServed } from '../../model/http';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { describeTrials } from '../../parse/host-trials';
import { listed } from '../../parse/text/wording';

export default defineRule({
  id: 'transport/rebinding',
  severity: 'warning',
  summary: 'A server on loopback refuses a foreign Origin and a foreign Host.',
  why: 'Any web page that the user opens can otherwise reach it through DNS rebinding, and call its tools.',
  fix: 'Answer 403 unless Host and any Origin are local. The SDKs have this: localhostHostValidation() and localhostOriginValidation() in TypeScript, TransportSecuritySettings in Python.',
  examples: { bad: { http: { hosts: 'any' } }, good: { http: {} } },
  needs: ['hostChecks'],
  judge({ hostChecks }) {
    // transport/allow-list judges a server that declares one.
    const checks = hostChecks.filter(({ isLoopback, hasAllowList }) => isLoopback && !hasAllowList);
    const gaps = checks.flatMap((check) => (openingIn(check) ? [] : (doubtAbout(check) ?? [])));
    return { ...judgeEach(checks, openingIn), gaps };
  },
});

const isForeign = ({ kind }: HostTrial): boolean => kind.startsWith('foreign');

function openingIn({ subject, trials }: HostCheck): Found | undefined {
  const served = trials.filter((trial) => isForeign(trial) && isServed(trial.answer));
  const open = served.filter(({ withCredentials }) => !withCredentials);
  const shown = open.length > 0 ? open : served;
  if (shown.length === 0) return undefined;
  const names = listed(shown.map(({ kind }) => (kind === 'foreign-host' ? 'Host' : 'Origin')));
  // A web page does not have the token.
  const [tail, severity] =
    open.length > 0 ? ['', 'warning' as const] : [', though only with credentials', 'note' as const];
  return { subject, severity, message: `It serves a foreign ${names}${tail}.`, evidence: describeTrials(shown) };
}

/** A refusal shows a guard only if the same request is served under the server's own name. */
function doubtAbout({ trials }: HostCheck): string | undefined {
  const own = trials.findLast(({ kind }) => kind === 'own');
  const unclear = trials.filter(
    (trial) => (isForeign(trial) && trial.answer.status === 0) || (trial === own && !isServed(trial.answer)),
  );
  return unclear.length > 0
    ? `Whether it refuses a foreign Host or Origin could not be told. ${describeTrials(unclear)}`
    : undefined;
}
