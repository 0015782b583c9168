import type { JsonObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { compareTags, placesOf, raised } from '../../parse/tags';
import { listed } from '../../parse/text/wording';

const linked = (...tags: string[]): JsonObject => ({
  files: { 'README.md': tags.map((tag) => `https://github.com/example/books/tree/${tag}`).join('\n\n') },
});

export default defineRule({
  id: 'pin-drift/two-tags',
  severity: 'info',
  summary: 'One repository is pinned at one tag.',
  why: 'A pin was raised in some places and forgotten in others.',
  fix: 'Use the same tag everywhere.',
  examples: { bad: linked('v1.2.0', 'v1.3.0'), good: linked('v1.3.0', 'v1.3.0') },
  needs: ['pins'],
  judge({ pins: { found, leftOut } }) {
    const repositories = [...new Set(found.map(({ repository }) => repository.toLowerCase()))];
    const judgement = judgeEach(repositories, (subject) => {
      const pins = found.filter(({ repository }) => repository.toLowerCase() === subject);
      const tags = [...new Set(pins.map(({ tag }) => tag))];
      const differing = tags.filter((tag) => tags.some((other) => compareTags(tag, other) !== 0)).sort(compareTags);
      const oldest = pins.find(({ tag }) => tag === differing[0]);
      const evidence = differing
        .map((tag) => `${tag} in ${placesOf(pins.filter((pin) => pin.tag === tag))}`)
        .join('\n');
      return (
        oldest && {
          subject,
          file: oldest.file,
          line: oldest.line,
          message: `It is pinned at ${listed(differing)}.`,
          evidence,
          stale: pins.flatMap((pin) => {
            const newest = tags.reduce((best, tag) => (compareTags(best, tag) < 0 ? tag : best), pin.tag);
            return newest === pin.tag ? [] : raised([pin], newest);
          }),
        }
      );
    });
    return { ...judgement, examined: repositories.length + leftOut.length, leftOut };
  },
});
