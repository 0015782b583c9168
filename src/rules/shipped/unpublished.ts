import { historyExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';

export default defineRule({
  id: 'shipped/unpublished',
  aliases: ['PUBLISH_GAP', 'TAG_NOT_ON_INDEX'],
  severity: 'error',
  summary: "The newest tag (an error) and the manifest's version (a warning) have reached users.",
  why: 'A publish job that failed, or never ran, leaves a fix that everyone takes for released.',
  fix: 'Look at the publish job of that version, and run it again.',
  examples: {
    bad: historyExample('1.1.0', ['v1.1.0'], { '1.0.0': {} }),
    good: historyExample('1.1.0', ['v1.1.0'], { '1.1.0': {} }),
  },
  needs: ['standings'],
  judge({ standings: { name, served, tag, manifest } }) {
    const present = [tag, manifest].filter((standing) => standing !== undefined);
    // One that was published and then withdrawn is another rule's.
    const ahead = present.find(
      ({ order, isPrerelease, release }) => order === 'ahead' && !isPrerelease && release?.withdrawal === undefined,
    );
    if (!ahead) return { examined: present.length, findings: [] };
    const { version, source, release } = ahead;
    const found = {
      subject: name,
      key: version,
      severity: ahead === tag && !release ? undefined : ('warning' as const),
      message: `${ahead === tag ? `The tag ${source} marks` : `${source} has`} ${version}, and users get ${served}.`,
      evidence: release
        ? `The index has ${version}, and does not call it the latest.`
        : `The index has no ${name} ${version}.`,
      fix: release && `Run npm dist-tag add ${name}@${version} latest, if it is ready.`,
    };
    return { examined: present.length, findings: [found] };
  },
});
