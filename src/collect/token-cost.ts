import { measured } from '../model/facts';
import { estimateTokens } from '../parse/text/tokens';
import { defineCollector } from './collector';

const DEAREST = 5;

/** Counts what clients hand to a model: each tool's name, description and input schema, as compact JSON. */
export const tokenCost = defineCollector({
  fact: 'tokenCost',
  needs: ['tools'],
  collect({ tools }) {
    const costs = tools.map(({ subject, definition: { name, description, inputSchema } }) => ({
      tool: subject,
      tokens: estimateTokens(JSON.stringify({ name, description, inputSchema })),
    }));
    return measured({
      total: costs.reduce((sum, { tokens }) => sum + tokens, 0),
      dearest: costs.sort((a, b) => b.tokens - a.tokens).slice(0, DEAREST),
    });
  },
});
