// Stand-ins for GitHub and Telegram, on loopback. GitHub's git remotes are real: git's own http-backend serves them.

import { spawn } from 'node:child_process';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { folder } from './run';

export const TOKEN = 'stand-in-token-4821';
export const BOT_TOKEN = '7001:stand-in-bot-token';
const BOT = { login: 'github-actions[bot]', type: 'Bot' };
/** Small, so that every list is read in pages. */
const PAGE = 2;

export interface Post {
  id: number;
  number: number;
  title: string;
  body: string;
  state: string;
  labels: { name: string }[];
  user: { login: string; type: string };
  pull_request?: object;
}

export interface Fault {
  /** Matched against "METHOD /path". */
  on: RegExp;
  status: number;
  body?: object;
  headers?: Record<string, string>;
  /** How often it strikes. Default: once. */
  times?: number;
  /** The request takes effect, and only its answer is lost. */
  isLate?: boolean;
}

export async function standIns() {
  const state = {
    issues: [] as Post[],
    comments: [] as Post[],
    pulls: [] as (Post & { base?: string; head?: { ref: string; repo: { full_name: string } } })[],
    /** By path, further answers of GitHub's. A function is asked each time. */
    pages: {} as Record<string, unknown>,
    dispatches: [] as object[],
    updates: [] as { update_id: number; message?: object }[],
    messages: [] as { chat_id: string | number; text: string; parse_mode: string }[],
    faults: [] as Fault[],
    requests: [] as string[],
    /** Holds the bare repositories, as OWNER/NAME.git. */
    remotes: folder(),
    beforePush: () => {},
  };

  const post = (list: Post[], fields: Omit<Partial<Post>, 'labels'> & { labels?: string[] }) => {
    const labels = (fields.labels ?? []).map((name) => ({ name }));
    list.push({
      id: list.length + 1,
      number: list.length + 1,
      title: '',
      body: '',
      state: 'open',
      user: BOT,
      ...fields,
      labels,
    });
    return list.at(-1)!;
  };

  function github(method: string, url: URL, sent: Record<string, never>, response: ServerResponse): [number, unknown] {
    const paged = (list: unknown[]): [number, unknown] => {
      const page = Number(url.searchParams.get('page') ?? 1);
      url.searchParams.set('page', String(page + 1));
      if (list.length > page * PAGE) response.setHeader('link', `<${url}>; rel="next"`);
      return [200, list.slice((page - 1) * PAGE, page * PAGE)];
    };
    const route = `${method} ${url.pathname.replace(/^\/repos\/example\/books/, '')}`;
    const id = Number(/\d+$/.exec(route));
    const page = state.pages[url.pathname];
    if (String(sent.body ?? '').length > 65_536) return [422, { message: 'Body is too long' }];
    if (page) return Array.isArray(page) ? paged(page) : [200, typeof page === 'function' ? page() : page];
    if (route === 'GET /user') return [403, { message: 'Resource not accessible by integration' }];
    if (route === 'GET ') return [200, { default_branch: 'main' }];
    if (route === 'GET /pulls') return [200, state.pulls.filter((pull) => pull.state === 'open')];
    if (route === 'POST /pulls')
      return [
        201,
        Object.assign(post(state.pulls, sent), { head: { ref: sent.head, repo: { full_name: 'example/books' } } }),
      ];
    if (/^PATCH \/pulls\/\d+$/.test(route)) return [200, Object.assign(state.pulls[id - 1], sent)];
    if (route === 'GET /issues') return paged(state.issues.filter((issue) => issue.state === 'open'));
    if (route === 'POST /issues') return [201, post(state.issues, sent)];
    if (/^PATCH \/issues\/\d+$/.test(route)) return [200, Object.assign(state.issues[id - 1], sent)];
    if (/^GET \/issues\/\d+\/comments$/.test(route)) return paged(state.comments);
    if (/^POST \/issues\/\d+\/comments$/.test(route)) return [201, post(state.comments, sent)];
    if (/^PATCH \/issues\/comments\/\d+$/.test(route)) return [200, Object.assign(state.comments[id - 1], sent)];
    if (/^POST .*\/dispatches$/.test(route)) return [204, void state.dispatches.push({ route, ...sent })];
    return [404, { message: 'Not Found' }];
  }

  function telegram(path: string, sent: Record<string, never>): [number, unknown] {
    const [, token, method] = /^\/bot([^/]+)\/(\w+)$/.exec(path)!;
    if (token !== BOT_TOKEN) return [401, { ok: false, description: 'Unauthorized' }];
    if (method === 'getMe') return [200, { ok: true, result: { username: 'steward_bot' } }];
    if (method === 'getUpdates') {
      state.updates = state.updates.filter(({ update_id: id }) => id >= (sent.offset ?? 0));
      return [200, { ok: true, result: state.updates.slice(0, PAGE) }];
    }
    if (
      /[<>]/.test(String(sent.text).replace(/<\/?(?:b|code|a)(?: href="[^"]*")?>/g, '')) ||
      String(sent.text).length > 4096
    )
      return [400, { ok: false, description: "Bad Request: can't parse entities" }];
    return [200, { ok: true, result: { message_id: state.messages.push(sent as never) } }];
  }

  async function git(request: IncomingMessage, url: URL, body: Buffer, response: ServerResponse) {
    const isPush = url.href.includes('git-receive-pack');
    if (isPush && request.headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`)
      return response.writeHead(403).end();
    if (isPush && request.method === 'POST') state.beforePush();
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: state.remotes,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'runner',
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    };
    const backend = spawn('git', ['http-backend'], { env });
    backend.stdin.on('error', () => {}).end(body);
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const headers = Object.fromEntries(
      output
        .subarray(0, end)
        .toString()
        .split('\r\n')
        .map((line) => line.split(': ')),
    );
    response.writeHead(parseInt(headers.Status ?? '200'), headers).end(output.subarray(end + 4));
  }

  const server = createServer(async (request, response) => {
    const [url, body] = [new URL(request.url!, origin), await buffer(request)];
    const line = `${request.method} ${url.pathname}`;
    state.requests.push(line);
    if (url.pathname.includes('.git/')) return git(request, url, body, response);
    const sent = JSON.parse(body.toString() || '{}');
    const answer = (): [number, unknown] => {
      if (url.pathname.startsWith('/bot')) return telegram(url.pathname, sent);
      const isAllowed = request.method === 'GET' || request.headers.authorization === `token ${TOKEN}`;
      return isAllowed
        ? github(request.method!, url, sent, response)
        : [403, { message: 'Resource not accessible by integration' }];
    };
    const fault = state.faults.find((each) => each.on.test(line) && (each.times ??= 1) > 0);
    if (fault?.isLate) answer();
    if (fault) fault.times!--;
    const [status, reply] = fault ? [fault.status, fault.body ?? { message: 'It failed' }] : answer();
    response.writeHead(status, { 'content-type': 'application/json', ...fault?.headers }).end(JSON.stringify(reply));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = {
    GITHUB_API_URL: origin,
    GITHUB_SERVER_URL: origin,
    GITHUB_REPOSITORY: 'example/books',
    GITHUB_TOKEN: TOKEN,
    GITHUB_RUN_ID: '99',
    GITHUB_WORKFLOW: 'MCP canary',
    TELEGRAM_API_URL: origin,
  };
  return Object.assign(state, { origin, env, post, stop: () => void server.close().closeAllConnections() });
}
