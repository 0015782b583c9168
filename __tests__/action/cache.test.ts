import { rmSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { npmRegistry, release } from '../support/packages';
import { DIST, folder, start } from '../support/run';
import { listening } from '../support/scripted';

/** Stands in for a runner's cache service. It keeps one entry. */
async function cacheService(isBroken = false) {
  const kept = { key: '', bytes: Buffer.of() as Buffer, requests: 0 };
  const answer = (request: IncomingMessage, body: Buffer): Buffer | object | undefined => {
    if (request.url === '/entry') return kept.bytes;
    if (request.method === 'GET')
      return kept.key ? { cacheKey: kept.key, archiveLocation: `http://${request.headers.host}/entry` } : undefined;
    if (request.method === 'PATCH') kept.bytes = body;
    if (request.url?.endsWith('/caches')) kept.key = JSON.parse(body.toString()).key;
    return { cacheId: 1 };
  };
  const port = await listening(async (request, response) => {
    kept.requests++;
    const value = answer(request, await buffer(request));
    response.statusCode = isBroken ? 400 : value ? 200 : 204;
    response.end(Buffer.isBuffer(value) ? value : JSON.stringify(value));
  });
  return {
    kept,
    env: {
      ACTIONS_CACHE_URL: `http://127.0.0.1:${port}/`,
      ACTIONS_RUNTIME_TOKEN: 'job',
      ACTIONS_CACHE_SERVICE_V2: undefined,
    },
  };
}

/** Each run of a job finds the same paths, and nothing in them. */
function job(env: object) {
  const root = folder({ 'work/output': '' });
  const paths = {
    GITHUB_WORKSPACE: join(root, 'work'),
    GITHUB_OUTPUT: join(root, 'work/output'),
    RUNNER_TEMP: join(root, 'temp'),
  };
  return (inputs: object = {}) => {
    rmSync(paths.RUNNER_TEMP, { recursive: true, force: true });
    return start([join(DIST, 'action.js')], {
      env: { ...env, ...paths, GITHUB_STEP_SUMMARY: undefined, INPUT_PACKAGE: 'npm:books', ...inputs },
    }).done;
  };
}

const BOOKS = { books: { '1.0.0': release() } };

test('downloads are kept between runs, and the index is still asked', async () => {
  const registry = await npmRegistry(BOOKS);
  const { kept, env } = await cacheService();
  const run = job({ ...registry.env, ...env });
  expect(await run()).toMatchObject({ code: 0, stderr: expect.stringContaining('Installing books@1.0.0 with npm') });
  expect(kept.key).toMatch(/^mcp-steward-downloads-/);
  registry.requests.length = 0;
  expect((await run()).code).toBe(0);
  // Once by the audit, and once by npm.
  expect(registry.requests).toEqual(['GET /books', 'GET /books']);
});

test('a cache that fails costs only time, and is not touched where nothing is installed', async () => {
  const { kept, env } = await cacheService(true);
  const run = job({ ...(await npmRegistry(BOOKS)).env, ...env });
  expect([(await run({ 'INPUT_METADATA-ONLY': 'true' })).code, kept.requests]).toEqual([0, 0]);
  expect(await run()).toMatchObject({ code: 0, stdout: expect.stringContaining('No errors and no warnings.') });
  expect(kept.requests).toBeGreaterThan(0);
});
