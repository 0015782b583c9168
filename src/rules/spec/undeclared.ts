import { defineRule, judgeEach } from '../../model/rule';

export default defineRule({
  id: 'spec/undeclared',
  aliases: ['SPEC_UNDECLARED'],
  severity: 'note',
  summary: 'The source or the settings name the revision that is meant.',
  why: 'Leaving it to the SDK is normal. An update of the SDK then changes the revision unnoticed.',
  fix: 'Set spec-version in mcp-steward.yml, to be told when it changes.',
  examples: {
    bad: { files: { 'books.py': 'server = FastMCP("books")' } },
    good: { files: { 'books.py': 'MCP_PROTOCOL_VERSION = "2025-11-25"' } },
  },
  needs: ['revisionClaims', 'tuning'],
  judge: ({ revisionClaims: { project }, tuning }) =>
    judgeEach(project?.hasCode ? [project] : [], ({ literals, sdk }) =>
      literals.length > 0 || tuning.specVersion
        ? undefined
        : {
            subject: 'source',
            message: 'The source names no revision of MCP.',
            evidence: sdk
              ? `${sdk.name} speaks up to ${sdk.revision}.`
              : 'No constant such as PROTOCOL_VERSION holds one.',
          },
    ),
});
