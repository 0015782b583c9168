import { historyExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { WITHDRAWN } from '../../parse/release/findings';

export default defineRule({
  id: 'shipped/withdrawn',
  aliases: ['RELEASE_YANKED', 'UNCONFIRMED'],
  severity: 'error',
  summary: 'The latest release is neither yanked (an error) nor deprecated (a warning).',
  why: 'The tag and the manifest look right, while installs get an older release, or a warning.',
  fix: 'Publish a release that replaces it.',
  examples: {
    bad: historyExample('1.0.0', [], { '1.0.0': { deprecated: 'It loses loans.' } }),
    good: historyExample('1.0.0', [], { '1.0.0': {} }),
  },
  needs: ['shipment'],
  judge({ shipment: { registry, name, index, latest, served } }) {
    if (latest?.withdrawal === undefined) return { examined: 1, findings: [] };
    const instead = served === latest.version ? '' : ` A plain install gives ${served ?? 'nothing'}.`;
    const found = {
      subject: name,
      key: latest.version,
      severity: registry === 'npm' ? ('warning' as const) : undefined,
      message: `${name} ${latest.version} is ${WITHDRAWN[registry]}.${instead}`,
      evidence: latest.withdrawal ? `${index} says: ${latest.withdrawal}` : `${index} gives no reason.`,
    };
    return { examined: 1, findings: [found] };
  },
});
