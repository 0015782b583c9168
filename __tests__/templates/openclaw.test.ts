import { execFile } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { BOT_TOKEN } from '../support/github';
import { PACKAGE } from '../support/project';
import { CLI, folder } from '../support/run';
import { watched } from '../support/watching';

const jsonAt = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

test('the gateway lets through just those of our tools that only read', () => {
  const { mcp, tools } = jsonAt('templates/openclaw/openclaw.json');
  const readers: string[] = jsonAt('.github/mcp-steward.snapshot.json')
    .tools.filter(({ annotations }) => annotations.readOnlyHint)
    .map(({ name }) => name);
  expect([mcp.servers.steward.toolFilter.include, tools.allow]).toEqual([
    readers,
    readers.map((name) => `steward__${name}`),
  ]);
});

test('the daily audit announces a failure, and an audit that could not run', async () => {
  const { env, messages, origin } = await watched();
  const bin = folder({ 'mcp-steward': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(join(bin, 'mcp-steward'), 0o755);
  const project = folder({
    'package.json': PACKAGE,
    'server.json': { version: '1.0.0' },
    'mcp-steward.yml': { only: ['identity'], 'fail-on': 'warning' },
  });
  const gateway = {
    ...env,
    PATH: `${bin}${delimiter}${process.env.PATH}`,
    NPM_CONFIG_REGISTRY: origin,
    TELEGRAM_BOT_TOKEN: BOT_TOKEN,
    TELEGRAM_USER_ID: '41',
  };
  const daily = (dir: string) =>
    promisify(execFile)('sh', ['templates/openclaw/daily-audit.sh', dir], { env: gateway });
  await daily(project);
  await expect(daily(join(project, 'gone'))).rejects.toMatchObject({ code: 3 });
  expect(messages).toMatchObject([
    { chat_id: '41', text: expect.stringMatching(/FAIL[^]*version-mismatch/) },
    { chat_id: '41', text: expect.stringMatching(/unknown[^]*is not a folder/) },
  ]);
});
