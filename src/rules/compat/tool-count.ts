import { manyToolsExample } from '../../model/examples';
import { defineRule, type Found } from '../../model/rule';
import { exceededBy, hitting, limitsOf, maximaOf } from '../../parse/client-limits';
import { counted } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/tool-count',
  severity: 'note',
  summary: 'The server has no more tools than clients take.',
  why: "These limits count the tools of all of a user's servers together, so one large server crowds out the others.",
  fix: 'Merge similar tools, or let users switch sets of them on.',
  examples: { bad: manyToolsExample(129), good: manyToolsExample(2) },
  needs: ['tools', 'serverName', 'tuning'],
  judge({ tools: { length }, serverName, tuning }) {
    const hit = exceededBy(limitsOf('compat/tool-count', tuning), length);
    const found = hitting<Found>(hit, tuning, {
      subject: serverName || 'server',
      message: `It lists ${counted(length, 'tool')}.`,
      evidence: maximaOf(hit),
    });
    return { examined: length, findings: found ? [found] : [] };
  },
});
