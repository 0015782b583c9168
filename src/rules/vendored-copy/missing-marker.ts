import { vendoredExample } from '../../model/copy-examples';
import { defineRule } from '../../model/rule';
import { judgeDrifted, sitesText } from '../../parse/copies/findings';

export default defineRule({
  id: 'vendored-copy/missing-marker',
  aliases: ['MARKER_MISSING'],
  severity: 'info',
  summary: 'Vendored files that differ each carry a version marker.',
  why: 'Without one, nothing in the file says that it is a copy, or which of the copies is the newer.',
  fix: 'Put a comment such as "VENDORED COPY (v1.0.0)" in the file, or give the group a marker that matches its own.',
  examples: { bad: vendoredExample(['v1', 3], ['', 5]), good: vendoredExample(['v1', 3], ['v2', 5]) },
  needs: ['vendored'],
  judge: ({ vendored }) =>
    judgeDrifted(vendored, ({ marker }, files) => {
      const unmarked = files.filter(({ version }) => version === null);
      const evidence = `Nothing matches ${marker.source} in ${sitesText(unmarked)}.`;
      return unmarked.length > 0
        ? [{ message: 'Its copies differ, and not all say which version they are.', evidence }]
        : [];
    }),
});
