import { modernRevisionIn } from '../mcp/greeting';
import { measured, skipped } from '../model/facts';
import { defineCollector } from './collector';
import { readLists } from './lists';

/** Some dual-era servers, Python's among them, keep a process to the era of its first message. So a new one is asked. */
export const legacyFace = defineCollector({
  fact: 'legacyFace',
  needs: ['handshake'],
  step: 'Trying the legacy era',
  async collect({ handshake }, context) {
    const session = context.session();
    if (handshake.era !== 'modern' || context.endpoint)
      return skipped('The handshake has shown whether it speaks the legacy era.');
    const legacy = await session.turnLegacy(handshake.startupMs);
    if (!legacy) return skipped('The server speaks only the modern era.');
    return measured({ revision: legacy.revision, lists: await readLists(session, legacy.capabilities) });
  },
});

export const spoken = defineCollector({
  fact: 'spoken',
  needs: ['handshake'],
  wants: ['ping', 'legacyFace'],
  collect({ handshake, legacyFace }, { session, endpoint }) {
    const modern = handshake.era === 'legacy' ? modernRevisionIn(session().discoverReply) : undefined;
    const revisions = [...new Set([legacyFace?.revision ?? '', handshake.revision, modern ?? ''])].filter(Boolean);
    return measured({ revisions, transport: endpoint?.transport ?? 'stdio' });
  },
});
