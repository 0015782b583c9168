import { LIMITS } from '../../model/limits';
import { defineRule, judgeEach } from '../../model/rule';
import { seconds } from '../../parse/text/wording';

const SLOW_LIST_MS = 1000;

export default defineRule({
  id: 'protocol/slow-start',
  severity: 'note',
  summary:
    'The server answers within 5 s of its launch. A slow start is scored only if the server is slow once running too.',
  why: 'Clients give up on a server that is slow to start. A first run through npx or uvx is slow because it downloads.',
  fix: 'Answer the handshake first, and load data or open connections when a tool needs them.',
  examples: { bad: { start: { delay: 5100 } }, good: { start: { delay: 0 } } },
  needs: ['handshake', 'lists'],
  judge: ({ handshake, lists }) =>
    judgeEach([handshake], ({ startupMs }) => {
      if (startupMs <= LIMITS.slowCallMs) return undefined;
      const listMs = Math.max(0, ...lists.map(({ firstPageMs }) => firstPageMs));
      const staysSlow = listMs > SLOW_LIST_MS;
      return {
        subject: 'server',
        severity: staysSlow ? 'info' : 'note',
        message: staysSlow ? 'It is slow to start, and slow once running.' : 'It was slow to start.',
        evidence: `The first answer came after ${seconds(startupMs)}; a list took ${seconds(listMs)}.`,
      };
    }),
});
