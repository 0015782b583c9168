import type { JsonObject } from '../../model/json';
import { releaseExample } from '../../model/release-examples';
import { defineRule, judgeEach } from '../../model/rule';
import { isSameVersion } from '../../parse/versions';

const reporting = (version: string): JsonObject => ({
  ...releaseExample(),
  initialize: { serverInfo: { name: 'books', version } },
});

export default defineRule({
  id: 'published/version',
  severity: 'warning',
  summary: "The installed release reports its own version. A Python server that reports its SDK's is a note.",
  why: 'Bug reports then name a release that is not the one running.',
  fix: "Read the version from the package's metadata, and give it to the SDK.",
  examples: { bad: reporting('0.6.0'), good: reporting('1.0.0') },
  needs: ['published'],
  judge: ({ published: { name, version, server } }) =>
    judgeEach(server?.version ? [server] : [], ({ version: reported, isSdkDefault }) =>
      isSameVersion(reported, version)
        ? undefined
        : {
            subject: 'serverInfo',
            severity: isSdkDefault ? 'note' : undefined,
            message: `${name} ${version} reports itself as ${reported}${isSdkDefault ? ", its SDK's version" : ''}.`,
            evidence: `serverInfo.version is "${reported}"`,
          },
    ),
});
