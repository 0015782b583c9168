import { toolExample } from '../../model/examples';
import { defineRule, judgeEach } from '../../model/rule';
import { gapOf } from '../../parse/lists';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/empty-server',
  severity: 'note',
  summary: 'The server offers at least one tool, prompt or resource.',
  why: 'That is legal, but it mostly means that a setting is missing, and then the audit has seen little.',
  fix: 'If it should offer something, pass the settings that it needs with --env or as arguments.',
  examples: { bad: { tools: [] }, good: toolExample({}) },
  needs: ['handshake', 'lists'],
  judge: ({ handshake, lists }) =>
    judgeEach([handshake], ({ capabilities }) => {
      if (lists.some((listing) => listing.items.length > 0 || gapOf(listing))) return undefined;
      const evidence = `Its capabilities are ${shown(capabilities)}.`;
      return { subject: 'server', message: 'It lists no tools, prompts or resources.', evidence };
    }),
});
