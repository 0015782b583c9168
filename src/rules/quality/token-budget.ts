import { manyToolsExample } from '../../model/examples';
import { defineRule, type Found } from '../../model/rule';
import { counted, figure } from '../../parse/text/wording';

const settings = { 'token-budget': 100 };

export default defineRule({
  id: 'quality/token-budget',
  severity: 'warning',
  summary: 'The tool list costs no more context tokens than token-budget, if that is set.',
  why: 'The list is sent with every request, and takes room from the conversation.',
  fix: 'Shorten the dearest tools, or let users switch sets of tools on.',
  examples: { bad: { settings, ...manyToolsExample(12) }, good: { settings, ...manyToolsExample(2) } },
  needs: ['tools', 'tokenCost', 'serverName', 'tuning'],
  judge({ tools, tokenCost: { total, dearest }, serverName, tuning: { tokenBudget = Infinity } }) {
    const found: Found = {
      subject: serverName || 'server',
      message: `Its tools cost about ${counted(total, 'token')}, over the budget of ${figure(tokenBudget)}.`,
      evidence: dearest.map(({ tool, tokens }) => `${tool}: ${figure(tokens)}`).join('\n'),
    };
    return { examined: tools.length, findings: total > tokenBudget ? [found] : [] };
  },
});
