import { measured, skipped, unmeasured } from '../model/facts';
import { describeReply } from '../parse/replies';
import { defineCollector } from './collector';

export const shutdown = defineCollector({
  fact: 'shutdown',
  needs: ['handshake'],
  step: 'Saying goodbye',
  async collect(_, { session, endpoint, meanwhile }) {
    if (endpoint) return skipped('A server at a URL has no stdin to close.');
    const outcome = await session().leave(meanwhile);
    return outcome && 'kind' in outcome ? unmeasured(describeReply('Closing stdin', outcome)) : measured(outcome);
  },
});
