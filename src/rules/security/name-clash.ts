import { toolExample } from '../../model/examples';
import { defineRule, judgeEach } from '../../model/rule';
import { listed } from '../../parse/text/wording';

export default defineRule({
  id: 'security/name-clash',
  severity: 'warning',
  summary: 'No two servers of one client have a tool of the same name.',
  why: 'A client that adds no prefix keeps only one of them, and a model may give one server what was meant for the other.',
  fix: 'Switch one of the tools off in the client, or use the servers in separate profiles.',
  examples: {
    bad: { ...toolExample({}), neighbours: { shop: ['find_books'] } },
    good: { ...toolExample({}), neighbours: { shop: ['order_book'] } },
  },
  needs: ['tools', 'neighbours'],
  judge({ tools, neighbours }) {
    const lists = neighbours.map(({ server, tools: names }) => ({ server, names: new Set(names) }));
    return judgeEach(tools, ({ subject }) => {
      const others = lists.filter(({ names }) => names.has(subject)).map(({ server }) => server);
      const message = 'Another server of this client has a tool of this name.';
      return others.length > 0 ? { subject, message, evidence: `Also in ${listed(others)}.` } : undefined;
    });
  },
});
