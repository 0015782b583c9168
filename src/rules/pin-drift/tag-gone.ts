import { pinExample } from '../../model/examples';
import { defineRule, judgeEach } from '../../model/rule';
import { placesOf, raised } from '../../parse/tags';

export default defineRule({
  id: 'pin-drift/tag-gone',
  severity: 'error',
  online: true,
  summary: 'A pinned tag exists.',
  why: 'Every link to it is dead, and a workflow that uses it cannot start.',
  fix: 'Pin a tag that exists.',
  examples: {
    bad: pinExample('v1.2.0', { 'releases/latest': { tag_name: 'v1.3.0' } }),
    good: pinExample('v1.2.0', { 'git/ref/tags/v1.2.0': { ref: 'refs/tags/v1.2.0' } }),
  },
  needs: ['pinStates'],
  judge: ({ pinStates }) =>
    judgeEach(pinStates, ({ pins, exists, latest }) => {
      const [{ repository, tag, file, line }] = pins;
      const evidence = `Pinned in ${placesOf(pins)}.${latest ? ` The latest release is ${latest}.` : ''}`;
      const message = `It has no tag or branch ${tag}.`;
      return exists
        ? undefined
        : { subject: repository, key: tag, file, line, message, evidence, stale: raised(pins, latest) };
    }),
});
