import { type HostCheck, type HostTrial, isServed } from '../../model/http';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { describeTrials, isRefusal } from '../../parse/host-trials';

const settings = { 'allowed-hosts': 'mcp.example.com:8443' };

export default defineRule({
  id: 'transport/allow-list',
  severity: 'error',
  summary:
    'A declared allow-list is in force: a foreign host, a wrong port and a foreign origin are refused, and the right host is served.',
  why: 'A list that is set but never reaches the transport protects nothing, and nothing shows it.',
  fix: 'Pass the list to the HTTP transport itself, and check it before the token.',
  examples: {
    bad: { settings, http: { hosts: 'any' } },
    good: { settings, http: { hosts: ['mcp.example.com:8443'] } },
  },
  needs: ['hostChecks'],
  judge({ hostChecks }) {
    const checks = hostChecks.filter(({ hasAllowList }) => hasAllowList);
    const gaps = checks.flatMap((check) => (breachOf(check) ? [] : (doubtAbout(check) ?? [])));
    return { ...judgeEach(checks, breachOf), gaps };
  },
});

const mustBeRefused = ({ kind }: HostTrial): boolean => kind !== 'own' && kind !== 'public-host';

/** The trials with the token, where there is one: without it, a 401 hides what the list would do. */
const decisive = ({ trials }: HostCheck): HostTrial[] =>
  trials.filter(
    ({ kind, withCredentials }) => kind !== 'public-host' && withCredentials === trials.at(-1)?.withCredentials,
  );

function breachOf(check: HostCheck): Found | undefined {
  const { subject, trials } = check;
  const served = trials.filter((trial) => mustBeRefused(trial) && isServed(trial.answer));
  if (served.length > 0)
    return {
      subject,
      message: 'The allow-list is not in force: it serves a host or an origin that is not on it.',
      evidence: describeTrials(served),
    };
  const locked = decisive(check).filter((trial) => trial.kind === 'own' && isRefusal(trial));
  return locked.length > 0
    ? { subject, message: 'It refuses the host that its allow-list names.', evidence: describeTrials(locked) }
    : undefined;
}

function doubtAbout(check: HostCheck): string | undefined {
  const unclear = decisive(check).filter((trial) =>
    mustBeRefused(trial) ? !isRefusal(trial) : !isServed(trial.answer),
  );
  return unclear.length > 0
    ? `Whether the allow-list is in force could not be told. ${describeTrials(unclear)}`
    : undefined;
}
