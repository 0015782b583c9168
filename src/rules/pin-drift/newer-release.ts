import { pinExample } from '../../model/examples';
import type { JsonObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { compareTags, placesOf, raised } from '../../parse/tags';

const pinned = (tag: string): JsonObject =>
  pinExample(tag, { [`git/ref/tags/${tag}`]: { ref: `refs/tags/${tag}` }, 'releases/latest': { tag_name: 'v1.3.0' } });

export default defineRule({
  id: 'pin-drift/newer-release',
  severity: 'info',
  online: true,
  summary: 'A pinned tag is the latest release, or moves with it.',
  why: 'Nothing else says that a pin has fallen behind.',
  fix: 'Read what changed, and raise the pin.',
  examples: { bad: pinned('v1.2.0'), good: pinned('v1') },
  needs: ['pinStates'],
  judge: ({ pinStates }) =>
    judgeEach(pinStates, ({ pins, exists, latest = '' }) => {
      const [{ repository, tag, file, line }] = pins;
      if (!exists || compareTags(tag, latest) >= 0) return undefined;
      const message = `It is pinned at ${tag}, and its latest release is ${latest}.`;
      const evidence = `Pinned in ${placesOf(pins)}.`;
      return { subject: repository, key: tag, file, line, message, evidence, stale: raised(pins, latest) };
    }),
});
