import { measured, unmeasured } from '../model/facts';
import { describeReply } from '../parse/replies';
import { defineCollector } from './collector';

export const shutdown = defineCollector({
  fact: 'shutdown',
  needs: ['handshake'],
  step: 'Closing its stdin',
  async collect(_, { session }) {
    const outcome = await session().leave();
    return outcome && 'kind' in outcome ? unmeasured(describeReply('Closing stdin', outcome)) : measured(outcome);
  },
});
