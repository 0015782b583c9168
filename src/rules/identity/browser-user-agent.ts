import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';

const sending = (agent: string): JsonObject => ({
  files: {
    'package.json': { name: 'books', version: '1.2.0' },
    'index.js': `fetch(url, { headers: { 'User-Agent': ${agent} } });`,
  },
});

export default defineRule({
  id: 'identity/browser-user-agent',
  severity: 'note',
  summary: 'The User-Agent names the server, and does not pose as a browser.',
  why: 'The operator of a data source cannot tell who calls, or whom to ask before blocking it.',
  fix: 'Send NAME/VERSION and the address of the project.',
  examples: { bad: sending("'Mozilla/5.0 (X11; Linux x86_64)'"), good: sending('`books/${version}`') },
  needs: ['versions'],
  judge: ({ versions: { examined, claims } }) => ({
    examined,
    findings: claims
      .filter(({ kind }) => kind === 'browser')
      .map(({ written, file, line }) => ({
        subject: file,
        file,
        line,
        message: 'The User-Agent poses as a browser.',
        evidence: written,
      })),
  }),
});
