import { isServed } from '../../model/http';
import { defineRule, judgeEach } from '../../model/rule';
import { describeTrials, isRefusal } from '../../parse/host-trials';

const settings = { 'public-host': 'mcp.example.com' };

export default defineRule({
  id: 'transport/public-host',
  severity: 'error',
  summary: 'The server answers under the name that public-host gives.',
  why: "An SDK's default guard takes only loopback names. Bound to all interfaces, the server then passes every local test and refuses every real client.",
  fix: "Add the public name to the transport's allowed hosts.",
  examples: { bad: { settings, http: {} }, good: { settings, http: { hosts: ['mcp.example.com', '127.0.0.1'] } } },
  needs: ['hostChecks'],
  judge({ hostChecks }) {
    const cases = hostChecks.flatMap(({ subject, trials }) => {
      const trial = trials.findLast(({ kind }) => kind === 'public-host');
      return trial ? { subject, trial, own: trials.findLast(({ kind }) => kind === 'own') } : [];
    });
    const isClear = ({ trial, own }: (typeof cases)[number]): boolean =>
      isServed(trial.answer) || (isRefusal(trial) && own !== undefined && isServed(own.answer));
    const judgement = judgeEach(cases.filter(isClear), ({ subject, trial, own }) =>
      isServed(trial.answer)
        ? undefined
        : {
            subject,
            message: 'It refuses its own public Host name.',
            evidence: describeTrials(own ? [trial, own] : [trial]),
          },
    );
    const gaps = cases
      .filter((each) => !isClear(each))
      .map(({ trial }) => `Whether it answers under its public name could not be told. ${describeTrials([trial])}`);
    return { ...judgement, gaps };
  },
});
