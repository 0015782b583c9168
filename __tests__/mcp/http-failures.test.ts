import { createServer, request as forward, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { freePort } from '../../src/io/ports';
import { selfSigned } from '../support/certificate';
import { folder, gapsIn, steward } from '../support/run';
import { tool } from '../support/saved';
import { listening, served } from '../support/scripted';

async function causeAt(url: string, ...options: string[]) {
  const { report, code, stderr } = await steward([...options, url]);
  expect([code, report.verdict, report.score, stderr]).toEqual([1, 'UNREACHABLE', null, '']);
  return gapsIn(report);
}

const endless =
  (type: string, chunk: string): RequestListener =>
  (_, response) => {
    response.writeHead(200, { 'content-type': type });
    const write = () => void (response.destroyed || response.write(chunk, () => setImmediate(write)));
    write();
  };
const page =
  (status: number): RequestListener =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end('<html><title>Try later</title></html>');

test.each<[string, RequestListener, RegExp]>([
  ['an HTML error page', page(502), /HTTP 502: an HTML page, "Try later"/],
  ['an HTML page with status 200', page(200), /HTTP 200 with no MCP message, but an HTML page/],
  ['a wrong path', page(404), /HTTP 404[^]*Check the path/],
  ['a rate limit', (_, response) => response.writeHead(429).end('Slow down'), /HTTP 429: Slow down/],
  ['a redirect loop', (_, response) => response.writeHead(307, { location: '/again' }).end(), /redirect loop/],
  ['an oversized body', endless('application/json', `{"a":"${'x'.repeat(1e6)}`), /size limit is 16 MiB/],
  ['an oversized event', endless('text/event-stream', `data: ${'x'.repeat(1e6)}`), /size limit is 16 MiB/],
  ['a connection that is cut', (request) => request.socket.destroy(), /closed the connection/],
  [
    'JSON that is no reply',
    (_, response) => response.writeHead(200, { 'content-type': 'application/json' }).end('{"status":"ok"}'),
    /something other than the reply: \{"status":"ok"\}/,
  ],
])('%s ends with its own cause', async (_, handler, cause) => {
  expect(await causeAt(`http://127.0.0.1:${await listening(handler)}/mcp`)).toMatch(cause);
});

test.each<[string, RequestListener, RegExp]>([
  [
    'a stream that never ends',
    endless('text/event-stream', ': still here\n\n'),
    /no answer within 2 s\. Its response began, and never ended/,
  ],
  ['a server that never answers', () => {}, /initialize got no answer within 2 s\./],
])('%s ends at the timeout', async (_, handler, cause) => {
  expect(await causeAt(`http://127.0.0.1:${await listening(handler)}/mcp`, '--timeout', '2000')).toMatch(cause);
});

test('a refused connection', async () => {
  expect(await causeAt(`http://127.0.0.1:${await freePort()}/mcp`)).toMatch(/was refused \(ECONNREFUSED\)/);
});

test('an HTTP+SSE endpoint at another origin gets nothing', async () => {
  const other = await served({});
  const port = await listening(({ method }, response) => {
    if (method !== 'GET') return void response.writeHead(405).end();
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`event: endpoint\ndata: ${other.url}\n\n`);
  });
  expect(await causeAt(`http://127.0.0.1:${port}/sse`)).toMatch(/another origin/);
  expect(other.requests()).toEqual([]);
});

describe('TLS and proxies', () => {
  const NO_PROXIES = {
    NO_PROXY: '',
    no_proxy: '',
    npm_config_no_proxy: '',
    npm_config_noproxy: '',
    http_proxy: '',
    https_proxy: '',
  };
  const relayTo =
    (url: string): RequestListener =>
    (request, response) =>
      request.pipe(
        forward(url, { method: request.method }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
        ),
      );

  async function secure() {
    const certificate = selfSigned();
    const relay = relayTo((await served({ tools: [tool()] })).url);
    const url = `https://127.0.0.1:${await listening(relay, createSecureServer(certificate, relay))}/mcp`;
    return { url, env: { NODE_EXTRA_CA_CERTS: join(folder({ 'ca.pem': certificate.cert }), 'ca.pem') } };
  }

  test('an unknown certificate fails, and NODE_EXTRA_CA_CERTS trusts it', async () => {
    const { url, env } = await secure();
    expect(await causeAt(url)).toMatch(/TLS handshake .* certificate.*NODE_EXTRA_CA_CERTS/);
    expect((await steward(['--only', 'schema', url], { env })).report.verdict).toBe('PASS');
  });

  test('https:// to a plain port says so', async () => {
    expect(await causeAt(`https://127.0.0.1:${await listening(page(200))}/`)).toMatch(/does not speak TLS/);
  });

  test('HTTP_PROXY carries a remote audit, which sends no wrong header, and NO_PROXY is honoured', async () => {
    const { url, requests } = await served({ tools: [tool()] });
    const asked: string[] = [];
    const port = await listening((request, response) => {
      asked.push(`${request.url} ${request.headers['mcp-protocol-version']}`);
      relayTo(url)(request, response);
    });
    const env = { ...NO_PROXIES, HTTP_PROXY: `http://127.0.0.1:${port}` };
    expect((await steward(['http://books.invalid/mcp'], { env })).report.verdict).toBe('PASS');
    expect(asked).toHaveLength(requests().length);
    expect(asked.join()).not.toContain('1999');

    asked.length = 0;
    expect((await steward([url], { env: { ...env, NO_PROXY: '127.0.0.1' } })).report.verdict).toBe('PASS');
    expect(asked).toEqual([]);
  });

  test('HTTPS_PROXY tunnels', async () => {
    const { url, env } = await secure();
    let tunnels = 0;
    const proxy = createServer().on('connect', (_, client) => {
      tunnels++;
      const upstream = connect(Number(new URL(url).port), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
      client
        .on('error', () => {})
        .pipe(upstream.on('error', () => {}))
        .pipe(client);
    });
    const HTTPS_PROXY = `http://127.0.0.1:${await listening(() => {}, proxy)}`;
    const { report } = await steward(['--only', 'schema', url], { env: { ...env, ...NO_PROXIES, HTTPS_PROXY } });
    expect([report.verdict, tunnels > 0]).toEqual(['PASS', true]);
  });
});
