import type { Tool } from '../../model/facts';
import type { JsonObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { firstDifference, valueAt } from '../../parse/json';
import { shown } from '../../parse/text/wording';

const named = (...names: string[]): JsonObject => ({
  tools: names.map((name) => ({ name, inputSchema: { type: 'object' } })),
});

export default defineRule({
  id: 'schema/duplicate-name',
  severity: 'error',
  summary: 'No two tools have the same name.',
  why: 'A call names one tool. A user may approve one definition while the server runs the other, and model APIs refuse the list.',
  fix: 'Rename or remove one of them.',
  examples: { bad: named('find_books', 'find_books'), good: named('find_books', 'find_authors') },
  needs: ['tools'],
  judge({ tools }) {
    const first = new Map<string, Tool>();
    return judgeEach(tools, (tool) => {
      const { subject, definition } = tool;
      const twin = first.get(subject);
      if (!twin) return void first.set(subject, tool);
      const pointer = firstDifference(twin.definition, definition);
      const values = [twin.definition, definition].map((each) => shown(valueAt(each, pointer ?? ''), 80));
      const evidence =
        pointer === undefined
          ? 'The definitions are identical.'
          : `They differ at ${pointer}: ${values.join(' against ')}`;
      return { subject, message: 'This name is listed more than once.', evidence };
    });
  },
});
