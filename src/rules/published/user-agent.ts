import type { JsonObject } from '../../model/json';
import { releaseExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { isSameVersion } from '../../parse/versions';

const sending = (version: string): JsonObject => releaseExample({}, `const USER_AGENT = 'books/${version}';\n{server}`);

export default defineRule({
  id: 'published/user-agent',
  severity: 'warning',
  summary: 'The User-Agent of the installed release has its version.',
  why: "An upstream's logs then name a release that is not the one calling.",
  fix: "Build the User-Agent from the package's metadata.",
  examples: { bad: sending('0.6.0'), good: sending('1.0.0') },
  needs: ['published', 'userAgents'],
  judge: ({ published: { name, version, examined }, userAgents }) => ({
    examined,
    findings: userAgents
      .filter((agent) => !isSameVersion(agent.version, version))
      .map((agent) => ({
        subject: agent.file,
        message: `${name} ${version} sends a User-Agent of ${agent.version}.`,
        evidence: `${agent.file}:${agent.line ?? 1}: ${agent.written}`,
      })),
  }),
});
