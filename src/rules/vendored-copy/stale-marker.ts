import { vendoredExample } from '../../model/copy-examples';
import { defineRule } from '../../model/rule';
import { judgeDrifted, versionsText } from '../../parse/copies/findings';

export default defineRule({
  id: 'vendored-copy/stale-marker',
  aliases: ['MARKER_STALE'],
  severity: 'warning',
  summary: 'Vendored files that differ do not claim the same version.',
  why: 'Someone who compares their markers will take them for identical, and look no further.',
  fix: 'Raise the version in the marker with each change to the file.',
  examples: { bad: vendoredExample(['v1', 3], ['v1', 5]), good: vendoredExample(['v1', 3], ['v2', 5]) },
  needs: ['vendored'],
  judge: ({ vendored }) =>
    judgeDrifted(vendored, (_, files) => {
      const misleading = files.filter(
        ({ version, digest }) => version && files.some((other) => other.version === version && other.digest !== digest),
      );
      return misleading.length > 0
        ? [{ message: 'Copies that differ carry the same version.', evidence: versionsText(misleading) }]
        : [];
    }),
});
