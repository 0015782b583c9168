import type { JsonObject } from '../../model/json';
import { releaseExample } from '../../model/release-examples';
import { defineRule, judgeEach } from '../../model/rule';

const logging = (event: string): JsonObject => ({
  ...releaseExample({}, `console.error('${event}');\n{server}`),
  settings: { package: 'npm:books', 'start-event': 'server.start' },
});

export default defineRule({
  id: 'published/start-event',
  severity: 'warning',
  summary: 'The installed release logs the start event that is declared for it.',
  why: 'Whatever watches its log for that event takes it for dead.',
  fix: 'Log the event on stderr once the server is up, or correct start-event.',
  examples: { bad: logging('ready'), good: logging('server.start') },
  needs: ['published'],
  judge: ({ published: { name, version, server } }) =>
    judgeEach(server?.event ? [server.event] : [], ({ marker, isLogged, log }) =>
      isLogged
        ? undefined
        : {
            subject: marker,
            message: `${name} ${version} starts, and does not log "${marker}".`,
            evidence: log ? `Its log ends:\n${log}` : 'It logs nothing.',
          },
    ),
});
