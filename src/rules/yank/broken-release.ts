import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { describeRange, WITHDRAWN } from '../../parse/release/findings';
import { listed } from '../../parse/text/wording';

const first = (changes: JsonObject): JsonObject => ({
  registry: {
    books: {
      '1.0.0': { dependencies: { shelves: '>=1.0.0' }, ...changes },
      '1.1.0': { dependencies: { shelves: '^2.0.0' } },
    },
    shelves: { '1.0.0': {}, '2.0.0': {} },
  },
  settings: { package: 'npm:books' },
  files: {},
});

export default defineRule({
  id: 'yank/broken-release',
  aliases: ['UNYANKED_BROKEN_RELEASE'],
  severity: 'warning',
  summary:
    'No release is still on offer that leaves a dependency uncapped, from a floor that its successor has given up, while the index serves a higher major version.',
  why: 'A newer release does not replace it. A pin, or a conflict with another package, still selects it, together with a dependency that it was not written for.',
  fix: 'Check that they fail, then yank or deprecate them with a reason. That deletes nothing: exact pins and lockfiles still install.',
  examples: { bad: first({}), good: first({ deprecated: 'It fails with shelves 2.' }) },
  needs: ['catalogue', 'brokenReleases'],
  judge({ catalogue: { registry, name }, brokenReleases: { examined, successor, broken, leftOut } }) {
    const firsts = broken.filter(
      ({ dependency }, at) => broken.findIndex((other) => other.dependency === dependency) === at,
    );
    const findings = firsts.map(({ dependency, newest, successorRange }) => {
      const releases = broken.filter((release) => release.dependency === dependency);
      const versionsWith = (range: string): string[] =>
        releases.filter((release) => release.range === range).map(({ version }) => version);
      const lines = [...new Set(releases.map(({ range }) => range))].map(
        (range) => `${versionsWith(range).join(', ')}: ${describeRange({ dependency, range })}`,
      );
      const versions = listed(
        releases.map(({ version }) => version),
        12,
      );
      return {
        subject: dependency,
        message: `${name} ${versions} ${releases.length > 1 ? 'are' : 'is'} not ${WITHDRAWN[registry]}, and ${releases.length > 1 ? 'admit' : 'admits'} ${dependency} ${newest}.`,
        evidence: [
          `${successor}, the successor: ${describeRange({ dependency, range: successorRange })}`,
          ...lines,
        ].join('\n'),
      };
    });
    return { examined, findings, leftOut };
  },
});
