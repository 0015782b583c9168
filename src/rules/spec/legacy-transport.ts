import { defineRule, judgeEach } from '../../model/rule';
import { removalText } from '../../parse/text/countdown';

/** Three months after SEP-2596 was marked Final. */
const EARLIEST_REMOVAL = '2026-09-03';

export default defineRule({
  id: 'spec/legacy-transport',
  aliases: ['LEGACY_TRANSPORT'],
  severity: 'warning',
  summary: 'The server does not depend on the HTTP+SSE transport.',
  why: 'It has been deprecated since 2025-03-26, and any new revision may remove it.',
  fix: 'Serve Streamable HTTP. HTTP+SSE can stay beside it for old clients.',
  examples: { bad: { http: { sse: true } }, good: { http: {} } },
  needs: ['spoken', 'today'],
  judge: ({ spoken, today }) =>
    judgeEach([spoken], ({ transport }) =>
      transport !== 'sse'
        ? undefined
        : {
            subject: 'HTTP+SSE',
            message: `It speaks the deprecated HTTP+SSE transport. The earliest removal is about ${removalText(EARLIEST_REMOVAL, today)}.`,
            evidence: 'A POST of initialize was refused, and a GET brought an "endpoint" event.',
          },
    ),
});
