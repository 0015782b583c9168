import { measured } from '../model/facts';
import { defineCollector } from './collector';

/** What was seen while all the other facts were collected. */
export const wire = defineCollector({
  fact: 'wire',
  needs: ['handshake'],
  wants: ['lists', 'ping'],
  collect(_, { session }) {
    const { messages, incidents, crashes } = session().log;
    return measured({ messages, incidents, crashes });
  },
});
