import { defineRule } from '../../model/rule';
import { counted } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/stdout-noise',
  severity: 'error',
  summary: 'Only protocol messages appear on stdout.',
  why: 'Clients read stdout as JSON-RPC. Other text shows as a parse error, or ends the connection.',
  fix: 'Log to stderr: console.error in Node, print(…, file=sys.stderr) or logging in Python. Check dependencies too.',
  examples: { bad: { start: { print: 'Server is ready' } }, good: { start: {} } },
  needs: ['wire'],
  judge: ({ wire: { messages, incidents } }) => ({
    examined: messages,
    findings: incidents
      .filter(({ kind }) => kind === 'noise')
      .map(({ count, sample }) => ({
        subject: 'stdout',
        message: `${counted(count, 'line')} on stdout held something other than a protocol message.`,
        evidence: count > 1 ? `The first: ${sample}` : sample,
      })),
  }),
});
