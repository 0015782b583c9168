import { toolExample } from '../../model/examples';
import { defineRule, type Found } from '../../model/rule';
import { describeExit, lastLines, lastSignOf } from '../../parse/replies';

export default defineRule({
  id: 'protocol/crash',
  severity: 'error',
  summary: 'The server does not end by itself while a client is connected.',
  why: 'Most clients do not restart a server, so its tools are gone until the user does.',
  fix: 'Fix the error on stderr, and catch failures in handlers and background tasks so that they become error replies.',
  examples: { bad: { ...toolExample({}), on: { 'tools/list': { exit: 1 } } }, good: toolExample({}) },
  needs: ['wire'],
  judge({ wire: { crashes } }) {
    const byCause = new Map<string, Found>();
    for (const { exit, when } of crashes.filter(({ explained }) => !explained)) {
      // Times and process ids differ between two crashes of one cause.
      const cause = `${describeExit(exit)} ${lastLines(exit.stderr).split('\n').at(-1)?.replace(/\d+/g, '')}`;
      const message = `The server ${describeExit(exit)} ${when}.`;
      if (!byCause.has(cause))
        byCause.set(cause, { subject: 'server', key: cause, message, evidence: lastSignOf(exit) });
    }
    return { examined: 1, findings: [...byCause.values()] };
  },
});
