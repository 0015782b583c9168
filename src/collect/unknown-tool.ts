import { runTrial } from '../mcp/trials';
import { measured, skipped, unmeasured } from '../model/facts';
import { isAbsent, listOf } from '../parse/lists';
import { describeReply } from '../parse/replies';
import { NO_CALLS } from './callable';
import { defineCollector } from './collector';

export const unknownTool = defineCollector({
  fact: 'unknownTool',
  needs: ['handshake', 'lists', 'tools'],
  wants: ['ping'],
  step: 'Asking for what does not exist',
  async collect({ lists, tools }, { options, session }) {
    // Some servers run their one handler whatever the name, so even this call can have effects.
    if (options.calls === 'none') return skipped(NO_CALLS);
    const listing = listOf(lists, 'tools');
    if (!listing || isAbsent(listing)) return skipped('The server offers no tools.');
    let name = 'mcp_steward_no_such_tool';
    while (tools.some(({ subject }) => subject === name)) name += '_';
    const { reply } = await runTrial(session(), { method: 'tools/call', params: { name, arguments: {} } });
    return reply.kind === 'broken'
      ? unmeasured(describeReply('A call to an unknown tool', reply))
      : measured({ name, reply });
  },
});
