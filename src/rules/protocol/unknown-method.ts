import { LISTS, type UnknownRequest } from '../../model/facts';
import { defineRule } from '../../model/rule';
import { isAnswer } from '../../model/wire';
import { isAbsent } from '../../parse/lists';
import { describeHarm, describeReply } from '../../parse/replies';
import { listed } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/unknown-method',
  severity: 'warning',
  summary: 'An unknown method, server/discover as the first message included, neither kills nor hangs the server.',
  why: 'Current clients open with server/discover, and many ask for lists that were not declared.',
  fix: 'Answer every request that you do not know with the error -32601. In Python, upgrade mcp to 1.9.4 or newer.',
  examples: {
    bad: { on: { 'unknown method': { exit: 1 } } },
    good: { on: { 'unknown method': { error: { code: -32601, message: 'Method not found' } } } },
  },
  needs: ['unknownMethods', 'lists'],
  judge({ unknownMethods, lists }) {
    const undeclared = lists
      .filter(isAbsent)
      .flatMap(({ kind, problem }): UnknownRequest[] =>
        problem?.kind === 'failed' ? [{ method: LISTS[kind].method, reply: problem.reply }] : [],
      );
    const asked = [...unknownMethods.asked, ...undeclared];
    const harmful = asked.flatMap(({ method, reply }) =>
      isAnswer(reply) || reply.kind === 'broken' ? [] : { method, reply },
    );
    // They have one cause and one fix, so they make one finding.
    const worst = harmful.find(({ reply }) => reply.kind === 'exit') ?? harmful[0];
    if (!worst) return { examined: asked.length, findings: [], leftOut: unknownMethods.leftOut };
    const methods = harmful.map(({ method }) =>
      method === 'server/discover' ? `${method} as the first message` : method,
    );
    const message = `An unknown method ${describeHarm(worst.reply)}: ${listed(methods)}.`;
    return {
      examined: asked.length,
      findings: [{ subject: 'server', message, evidence: describeReply(worst.method, worst.reply) }],
    };
  },
});
