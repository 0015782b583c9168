import { METHOD_NOT_FOUND } from '../../model/revisions';
import { defineRule } from '../../model/rule';

const HEADER_MISMATCH = -32020;

export default defineRule({
  id: 'transport/mirrored-headers',
  severity: 'warning',
  summary:
    'In the modern era, a request whose Mcp-Method, Mcp-Name or version header is missing or unlike its body gets HTTP 400.',
  why: 'Gateways route and authorize by these headers. If the server goes by the body, a client can show them one call and make another.',
  fix: `Compare the headers with the body, and answer 400 with error ${HEADER_MISMATCH}.`,
  examples: { bad: { modern: true, http: { ignoresHeaders: true } }, good: { modern: true, http: {} } },
  needs: ['headerTrials'],
  judge({ headerTrials: { made, leftOut } }) {
    const trials = made.filter(({ era }) => era === 'modern');
    // "No such method" is as good a refusal, from a server that has no prompts.
    const passed = trials.filter(
      ({ answer: { status, code } }) => status !== 400 && status < 401 && code !== METHOD_NOT_FOUND,
    );
    const evidence = passed.map(({ fault, answer }) => `A request with ${fault} got HTTP ${answer.status}.`).join('\n');
    const found = {
      subject: 'server',
      message: 'It does not check that the mirrored headers match the body.',
      evidence,
    };
    return { examined: trials.length, findings: passed.length > 0 ? [found] : [], leftOut };
  },
});
