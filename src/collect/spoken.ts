import { modernRevisionIn } from '../mcp/greeting';
import { measured, skipped, unmeasured } from '../model/facts';
import { isAnswer } from '../model/wire';
import { describeReply } from '../parse/replies';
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
    const { discoverReply } = session();
    if (endpoint && handshake.era === 'legacy' && discoverReply && !modern) {
      const what = isAnswer(discoverReply)
        ? 'It serves a modern tools/list, but server/discover'
        : 'A request of the modern era';
      return unmeasured(`Its eras could not be told. ${describeReply(what, discoverReply)}`);
    }
    const revisions = [...new Set([legacyFace?.revision ?? '', handshake.revision, modern ?? ''])].filter(Boolean);
    return measured({ revisions, transport: endpoint?.transport ?? 'stdio' });
  },
});
