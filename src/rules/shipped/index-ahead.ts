import { historyExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { listed } from '../../parse/text/wording';

export default defineRule({
  id: 'shipped/index-ahead',
  aliases: ['INDEX_AHEAD'],
  severity: 'warning',
  summary: 'The repository knows the release that users get.',
  why: 'A release with neither a tag nor a commit was made from code that nobody can look at, or by someone else.',
  fix: 'Pull, if the checkout is old. Otherwise find out who published it, and tag its commit.',
  examples: {
    bad: historyExample('1.0.0', ['v1.0.0'], { '1.0.0': {}, '1.1.0': {} }),
    good: historyExample('1.0.0', ['v1.0.0'], { '1.0.0': {} }),
  },
  needs: ['standings'],
  judge({ standings: { name, served, tag, manifest, hasHistory } }) {
    // Many projects set the version as they publish, and only their tags show it.
    const present = hasHistory ? [tag, manifest].filter((standing) => standing !== undefined) : [];
    const isAhead = present.length > 0 && present.every(({ order }) => order === 'behind');
    const found = {
      subject: name,
      key: served,
      message: `Users get ${served}, which is newer than any version in the repository.`,
      evidence: `${listed(present.map((each) => (each === tag ? `The newest tag is ${each.source}` : `${each.source} has ${each.version}`)))}.`,
    };
    return { examined: present.length, findings: isAhead ? [found] : [] };
  },
});
