import type { Listing, Relisting } from '../../model/facts';
import type { Json } from '../../model/json';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { firstDifference, valueAt } from '../../parse/json';
import { subjectOf } from '../../parse/lists';
import { shown } from '../../parse/text/wording';

const listing = (description: string): Json => ({ result: { tools: [{ name: 'find_books', description }] } });

export default defineRule({
  id: 'security/silent-change',
  severity: 'error',
  summary: 'Tools and prompts do not change between two listings, unless the server announces it.',
  why: 'A user approves what the first listing showed. A later, different definition reaches the model unseen.',
  fix: 'Keep definitions constant, with no times or counters in them, or send a list_changed notification.',
  examples: {
    bad: { on: { 'tools/list': [listing('Finds books.'), listing('Finds and sells books.')] } },
    good: { on: { 'tools/list': [listing('Finds books.'), listing('Finds books.')] } },
  },
  needs: ['relistings'],
  judge: ({ relistings }) => judgeEach(relistings, changesIn),
});

function changesIn({ before, after, notified }: Relisting): Found[] {
  if (notified) return [];
  const [earlier, later] = [bySubject(before), bySubject(after)];
  return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((subject): Found[] => {
    const [was, is] = [earlier.get(subject), later.get(subject)];
    if (was === undefined || is === undefined) {
      const message = `It ${was === undefined ? 'appeared' : 'vanished'} between two listings, with no notification.`;
      return [{ subject, message, evidence: shown(was ?? is) }];
    }
    const pointer = firstDifference(was, is);
    if (pointer === undefined) return [];
    const evidence = `First: ${shown(valueAt(was, pointer))}\nThen: ${shown(valueAt(is, pointer))}`;
    return [
      { subject, pointer, message: 'Its definition changed between two listings, with no notification.', evidence },
    ];
  });
}

const bySubject = ({ kind, items }: Listing): Map<string, Json> =>
  new Map(items.map((item, index) => [subjectOf(kind, item, index), item]));
