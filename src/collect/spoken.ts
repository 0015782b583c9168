import { modernRevisionIn } from '../mcp/greeting';
import { measured } from '../model/facts';
import { defineCollector } from './collector';

export const spoken = defineCollector({
  fact: 'spoken',
  needs: ['handshake'],
  wants: ['ping'],
  collect({ handshake }, { session, endpoint }) {
    const second = handshake.era === 'legacy' ? modernRevisionIn(session().discoverReply) : undefined;
    const revisions = [...new Set([handshake.revision, second ?? ''])].filter(Boolean);
    return measured({ revisions, transport: endpoint?.transport ?? 'stdio' });
  },
});
