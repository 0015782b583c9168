import { type IncomingMessage, request as forward } from 'node:http';
import { describe, expect, test } from '@jest/globals';
import { brief, fixture, folder, gapsIn, isRunning, probeIn, serious, steward } from '../support/run';
import { tool } from '../support/saved';
import { listening, served } from '../support/scripted';

const token = 'tk-7f3Kq9Zx2Lm8';
const WITH_TOKEN = ['--header', `Authorization: Bearer ${token}`];
const audit = async (http: object, ...options: string[]) =>
  (await steward([...options, (await served({ tools: [tool()], http })).url])).report;

describe('rebinding', () => {
  test('an unguarded server is a warning that names both headers', async () => {
    const [finding, ...others] = serious(await audit({ hosts: 'any' }));
    expect([finding.rule, finding.message, others]).toEqual([
      'transport/rebinding',
      'It serves a foreign Host and Origin.',
      [],
    ]);
  });

  test('a guarded server passes', async () => {
    expect((await audit({})).verdict).toBe('PASS');
  });

  test('over HTTP+SSE, a guard on the POST alone is a guard', async () => {
    expect(brief(serious(await audit({ sse: true })))).toEqual(['warning spec/legacy-transport HTTP+SSE']);
    expect(brief(serious(await audit({ sse: true, hosts: 'any' })))).toContain('warning transport/rebinding server');
  });

  test('behind a token it is a note', async () => {
    const report = await audit({ hosts: 'any', token }, ...WITH_TOKEN);
    expect([report.verdict, brief(report.findings)]).toEqual([
      'PASS',
      expect.arrayContaining(['note transport/rebinding server']),
    ]);
  });

  test('a redirect that names the claimed host stays with the server', async () => {
    const { url } = await served({ tools: [tool()], http: { hosts: 'any' } });
    const port = await listening(async (request, response) => {
      if (request.url === '/mcp')
        return void response.writeHead(307, { location: `http://${request.headers.host}/mcp/` }).end();
      const answer = await fetch(url, {
        method: request.method,
        body: Buffer.concat(await request.toArray()).toString() || undefined,
      });
      response.writeHead(answer.status, { 'content-type': 'application/json' }).end(await answer.text());
    });
    const { report } = await steward(['--only', 'transport/rebinding', `http://127.0.0.1:${port}/mcp`]);
    expect([report.findings[0].message, gapsIn(report)]).toEqual(['It serves a foreign Host and Origin.', '']);
  });
});

describe('an allow-list', () => {
  const DECLARED = ['--allowed-hosts', 'mcp.example.com:8443', ...WITH_TOKEN];

  test('is in force with three refusals and one success, with and without the token', async () => {
    const { url, requests } = await served({ tools: [tool()], http: { token, hosts: ['mcp.example.com:8443'] } });
    expect((await steward([...DECLARED, url])).report.verdict).toBe('PASS');
    const wrong = requests().filter(({ headers }) => headers.origin || headers.host !== 'mcp.example.com:8443');
    expect(wrong.map(({ headers }) => Boolean(headers.authorization))).toEqual([false, false, false, true, true, true]);
  });

  test('that a token hides is an error', async () => {
    expect(brief(serious(await audit({ token, hosts: 'any' }, ...DECLARED)))).toEqual([
      'error transport/allow-list server',
    ]);
  });

  test('that ignores the port is an error, unless it is declared so', async () => {
    const http = { token, hosts: ['mcp.example.com'] };
    expect(serious(await audit(http, ...DECLARED))[0].evidence).toMatch(
      /^Host: mcp.example.com:1, with your credentials, got HTTP 200\.$/,
    );
    expect((await audit(http, '--allowed-hosts', 'mcp.example.com:*', ...WITH_TOKEN)).verdict).toBe('PASS');
  });
});

describe('boot', () => {
  const command = (script: string, ...more: string[]) => ['node', fixture('scripted.mjs'), script, ...more];
  const over = (transport: string, script: string) => ({
    transport,
    command: command(script, '--port', '{port}'),
    url: 'http://127.0.0.1:{port}/mcp',
  });
  const boot = async (entries: object[], files: object = {}, ...options: string[]) => {
    const cwd = folder({ 'mcp-steward.yml': { boot: entries }, 'ok.json': { tools: [tool()] }, ...files });
    return (await steward(options, { cwd })).report;
  };

  test('the first entry is audited in full, and each other is started and listed', async () => {
    const entries = [
      over('http', 'ok.json'),
      over('sse', 'sse.json'),
      { transport: 'stdio', command: command('ok.json') },
    ];
    const report = await boot(entries, { 'sse.json': { http: { sse: true } } });
    expect(report).toMatchObject({ verdict: 'PASS', server: { transport: 'http', counts: { tools: 1 } } });
    expect(probeIn(report, 'calls').status).toBe('clean');
  });

  test.each<[string, object, RegExp]>([
    [
      'exits',
      { start: { exit: 3, stderr: 'No module named uvicorn' } },
      /code 3 before it listened[^]*No module named uvicorn/,
    ],
    [
      'cannot list',
      { on: { 'tools/list': { error: { code: -32603, message: 'No loop' } } } },
      /tools\/list got error -32603: No loop/,
    ],
    ['speaks another transport', { http: { sse: true } }, /speaks HTTP\+SSE there/],
  ])('an entry that %s is an error', async (_, script, cause) => {
    const report = await boot([{ transport: 'stdio', command: command('ok.json') }, over('http', 'bad.json')], {
      'bad.json': script,
    });
    expect(brief(serious(report))).toEqual(['error transport/boot boot over http']);
    expect(serious(report)[0].evidence).toMatch(cause);
  });

  test('one that never listens is stopped', async () => {
    const idle = {
      transport: 'http',
      command: ['node', '-e', 'console.log("pid", process.pid); setTimeout(() => {}, 6e4)'],
      url: 'http://127.0.0.1:{port}/',
    };
    const [, pid] = /did not listen[^]*pid (\d+)/.exec(gapsIn(await boot([idle], {}, '--startup-timeout', '4000')))!;
    expect(isRunning(Number(pid))).toBe(false);
  });

  test('a port that is taken is a gap, and what listens there is not audited', async () => {
    const { url, requests } = await served({});
    const report = await boot([
      { transport: 'stdio', command: command('ok.json') },
      { ...over('http', 'ok.json'), url },
    ]);
    expect([report.verdict, serious(report), requests()]).toEqual(['WARN', [], []]);
    expect(gapsIn(report)).toMatch(/already listens/);
  });

  test('a crash of a booted server comes with its stderr', async () => {
    const report = await boot([over('http', 'dies.json')], {
      'dies.json': { tools: [tool()], on: { 'tools/call': { exit: 9, stderr: 'Out of shelves' } } },
    });
    expect(JSON.stringify(serious(report))).toMatch(/code 9.*Out of shelves/);
    // It was started again, so the call is blamed and the rest is measured.
    expect(brief(serious(report))).toContain('error calls/valid-call find_books');
    expect(serious(report).map(({ rule }) => rule)).not.toContain('protocol/unknown-method');
    expect(gapsIn(report)).toBe('');
  });
});

describe('a fault that may pass', () => {
  /** A server with a gateway in front, which answers some requests with 503. */
  async function behindGateway(http: object, isDown: (request: IncomingMessage) => boolean) {
    const { url } = await served({ tools: [tool()], http });
    const port = await listening((request, response) => {
      if (isDown(request)) return void response.writeHead(503).end();
      const { method, headers, url: path } = request;
      request.pipe(
        forward(url, { method, headers, path }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
        ),
      );
    });
    return `http://127.0.0.1:${port}/mcp`;
  }

  test('does not show that authorization metadata is missing', async () => {
    const http = { token, authorizationServers: ['https://login.example.com'] };
    const url = await behindGateway(http, (request) => request.url!.startsWith('/.well-known'));
    const { report } = await steward([...WITH_TOKEN, url]);
    expect([serious(report), gapsIn(report)]).toEqual([[], expect.stringMatching(/metadata could not be read.*503/)]);
  });

  test('is no refusal of a wrong header', async () => {
    const url = await behindGateway({}, ({ headers }) => headers['mcp-protocol-version'] === '1999-01-01');
    const { report } = await steward(['--only', 'transport/version-header', url]);
    expect([probeIn(report, 'transport').status, gapsIn(report)]).toEqual([
      'unmeasured',
      expect.stringContaining('HTTP 503'),
    ]);
  });
});
