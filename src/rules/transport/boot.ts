import type { JsonObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';

const booting = (...flags: string[]): JsonObject => ({
  settings: {
    boot: [{ transport: 'http', command: ['node', 'server.mjs', ...flags], url: 'http://127.0.0.1:{port}/mcp' }],
  },
});

export default defineRule({
  id: 'transport/boot',
  severity: 'error',
  summary: 'The server starts, and lists its tools, over each transport under "boot" in the settings.',
  why: 'Tests usually run one transport, or none. The entry point of another can be broken for months.',
  fix: 'Run the same command by hand, and read its output. If it needs credentials, give them with env or header.',
  examples: { bad: booting('--prot', '{port}'), good: booting('--port', '{port}') },
  needs: ['boots'],
  judge: ({ boots }) =>
    judgeEach(boots, ({ subject, failure }) =>
      failure === undefined
        ? undefined
        : { subject, message: 'Its tools cannot be listed this way.', evidence: failure },
    ),
});
