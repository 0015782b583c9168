import { manyToolsExample } from '../../model/examples';
import { defineRule, type Found } from '../../model/rule';
import { counted, figure, listed } from '../../parse/text/wording';

export default defineRule({
  id: 'security/too-many-tools',
  aliases: ['sec-07'],
  severity: 'info',
  summary: 'A server has at most 50 tools, or what max-tools sets.',
  why: 'Nobody reviews so many before approving them, and a model chooses worse among them.',
  fix: 'Split the server, or let users switch sets of tools on.',
  examples: { bad: manyToolsExample(51), good: manyToolsExample(2) },
  needs: ['tools', 'serverName', 'tuning'],
  judge({ tools, serverName, tuning: { maxTools } }) {
    const found: Found = {
      subject: serverName || 'server',
      message: `It lists ${counted(tools.length, 'tool')}, over the ${figure(maxTools)} allowed.`,
      evidence: listed(tools.map(({ subject }) => subject)),
    };
    return { examined: tools.length, findings: tools.length > maxTools ? [found] : [] };
  },
});
