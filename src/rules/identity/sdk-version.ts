import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';

const giving = (more: string, version: string): JsonObject => ({
  files: {
    'pyproject.toml': '[project]\nname = "books"\nversion = "1.2.0"\n',
    'books.py': `server = FastMCP("books"${more})\n`,
  },
  initialize: { serverInfo: { name: 'books', version } },
});

export default defineRule({
  id: 'identity/sdk-version',
  severity: 'note',
  summary: "A Python server reports its own version, not its SDK's.",
  why: 'That is what the SDK does when it is given none. Users then cannot tell which release they run.',
  fix: "Pass the package's version to the server's constructor, if your SDK takes one.",
  examples: { bad: giving('', '1.28.1'), good: giving(', version=__version__', '1.2.0') },
  needs: ['versions'],
  judge: ({ versions: { examined, claims } }) => ({
    examined,
    findings: claims
      .filter(({ kind }) => kind === 'sdk-default')
      .map(({ version, written, truth, file }) => ({
        subject: 'serverInfo',
        file,
        message: `The server reports ${version}, its SDK's version, and ${truth.file} has ${truth.version}.`,
        evidence: written,
      })),
  }),
});
