import { defineRule } from '../../model/rule';

export default defineRule({
  id: 'identity/hand-kept-version',
  severity: 'note',
  summary: 'The code reads its version from the metadata, and does not repeat it.',
  why: 'It is right today, and will be wrong after the first release that forgets it.',
  fix: 'Use importlib.metadata.version() in Python, or read package.json.',
  examples: {
    bad: {
      files: {
        'package.json': { name: 'books', version: '1.2.0' },
        'index.js': "new McpServer({ name: 'books', version: '1.2.0' });",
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
  judge: ({ versions: { examined, claims } }) => ({
    examined,
    findings: claims
      .filter(({ kind, agrees }) => agrees && kind === 'source')
      .map(({ what, written, file, line }) => ({
        subject: file,
        key: what,
        file,
        line,
        message: `${what} is kept by hand.`,
        evidence: written,
      })),
  }),
});
