import { defineRule } from '../../model/rule';

export default defineRule({
  id: 'identity/version-mismatch',
  severity: 'warning',
  summary:
    "Every version in the code, server.json, an MCPB manifest, the README's badges and serverInfo is the manifest's.",
  why: "Bug reports, registries and an upstream's logs then name a release that is not the one running.",
  fix: "Set it to the manifest's version. In code, read it from the package's metadata, so that it cannot drift.",
  examples: {
    bad: {
      files: {
        'package.json': { name: 'books', version: '1.2.0' },
        'index.js': "new McpServer({ name: 'books', version: '1.0.0' });",
      },
    },
    good: {
      files: {
        'package.json': { name: 'books', version: '1.2.0' },
        'index.js': "new McpServer({ name: 'books', version: manifest.version });",
      },
    },
  },
  needs: ['versions'],
  judge: ({ versions: { examined, claims, leftOut } }) => ({
    examined,
    leftOut,
    findings: claims
      .filter(({ kind, agrees }) => !agrees && kind !== 'browser' && kind !== 'sdk-default')
      .map(({ what, version, written, truth, file, line, kind, isSealed }) => ({
        subject: kind === 'wire' ? 'serverInfo' : file,
        key: what,
        file,
        line,
        message: `${what} is ${version}, and ${truth.file} has ${truth.version}.`,
        evidence: written,
        stale:
          kind === 'wire' || isSealed ? [] : [{ kind: 'version', file, what, from: version, to: truth.version ?? '' }],
      })),
  }),
});
