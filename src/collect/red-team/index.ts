import { skipped } from '../../model/facts';
import { gapOf, listOf } from '../../parse/lists';
import { callableTools, NO_CALLS } from '../callable';
import { defineCollector } from '../collector';

export const redTeam = defineCollector({
  fact: 'redTeam',
  needs: ['handshake', 'lists', 'tools'],
  step: 'Sending hostile arguments',
  async collect({ lists, tools }, { options, session }) {
    const { target } = options;
    if (!target || target.transport === 'file' || (target.transport === 'http' && !target.launch))
      return skipped('Hostile arguments go only to a server that the audit launches.');
    if (options.calls === 'none') return skipped(NO_CALLS);
    const listing = listOf(lists, 'tools');
    const { callable, leftOut } = callableTools(tools, options, !listing || !gapOf(listing));
    await session().close();
    return (await import('./attempts')).attack(target, callable, leftOut, options);
  },
});
