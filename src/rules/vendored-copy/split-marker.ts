import { vendoredExample } from '../../model/copy-examples';
import { defineRule } from '../../model/rule';
import { judgeDrifted, versionsText } from '../../parse/copies/findings';

export default defineRule({
  id: 'vendored-copy/split-marker',
  aliases: ['MARKER_SPLIT'],
  severity: 'note',
  summary: 'The files of a group are at one version.',
  why: 'An update has reached only some of the copies. Their markers show which.',
  fix: 'Copy the newest version over the others.',
  examples: { bad: vendoredExample(['v1', 3], ['v2', 5]), good: vendoredExample(['v2', 5], ['v2', 5]) },
  needs: ['vendored'],
  judge: ({ vendored }) =>
    judgeDrifted(vendored, (_, files) => {
      const marked = files.filter(({ version }) => version);
      const { size } = new Set(marked.map(({ version }) => version));
      return size > 1 ? [{ message: `Its copies are at ${size} versions.`, evidence: versionsText(marked) }] : [];
    }),
});
