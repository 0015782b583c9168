import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeLocks } from '../../parse/project-findings';

const requiring = (range: string): JsonObject => {
  const dependencies = { '@modelcontextprotocol/sdk': range };
  const packages = { '': { dependencies }, 'node_modules/@modelcontextprotocol/sdk': { version: '1.20.0' } };
  return { files: { 'package.json': { dependencies }, 'package-lock.json': { packages } } };
};

export default defineRule({
  id: 'lockfile/unbounded-sdk',
  severity: 'info',
  summary: 'The requirement on the MCP SDK has an upper bound.',
  why: "Users do not get your lockfile. The SDK's next major version reaches them untested, and has broken servers at import before.",
  fix: 'Cap it below the next major version.',
  examples: { bad: requiring('>=1.20.0'), good: requiring('^1.20.0') },
  needs: ['locks'],
  judge: ({ locks }) =>
    judgeLocks(locks, 'unbounded', ({ declared, manifest }) => ({
      message: 'The SDK is required with no upper bound.',
      evidence: `${manifest}: ${declared}`,
    })),
});
