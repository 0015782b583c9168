import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll } from '@jest/globals';
import { audit } from '../../src/engine/audit';
// Under Jest, an import() of so many modules that share Node's own fails to link.
import '../../src/engine/run-rules';
import type { Report } from '../../src/model/report';
import type { Given } from '../../src/options/given';
import { resolveOptions } from '../../src/options/resolve';
import { folder } from './run';

export type Reply = string | Buffer | object | ((response: ServerResponse, request: IncomingMessage) => void);

/** A data source on loopback, for the tests of one file. `serve` gives the URL of a new reply. */
export function dataSource() {
  const replies: Reply[] = [];
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(origin() + request.url);
    const reply = replies[Number(/\d+/.exec(request.url ?? '')?.[0])];
    if (typeof reply === 'function') reply(response, request);
    else response.end(typeof reply === 'string' || Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
  });
  const origin = () => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());
  return {
    serve: (reply: Reply) => `${origin()}/${replies.push(reply) - 1}`,
    requestsTo: (url: string) => asked.filter((each) => each === url).length,
  };
}

/** A [[dataset]] whose one site is the function `read`. `more` and `site` are further lines of TOML. */
export const dataset = (
  url: string,
  { id = 'pupils', format = 'csv', file = 'a.py', symbol = 'read', more = '', site = '' } = {},
) =>
  `[[dataset]]\nid = "${id}"\nurl = "${url}"\nformat = "${format}"\n${more}\n[[dataset.site]]\nfile = "${file}"\nsymbol = "${symbol}"\n${site}\n`;

/** Audits a folder in this process, which is quicker for a long table of cases. */
export async function auditFiles(files: Record<string, unknown>, only: string): Promise<Report> {
  const given: Given = new Map([
    ['dir', { value: folder({ 'mcp-steward.yml': `only: [${only}]`, ...files }), origin: 'dir' }],
  ]);
  return audit(await resolveOptions(given));
}

/** Python as a function `read(rows, args)` unless it defines its own; JavaScript as it is. */
export function codeFile(code: string, language: 'py' | 'ts') {
  if (language === 'ts')
    return /\bread\b/.test(code) ? code : `export function read(rows: Row[], args: Args) {\n${code}\n}`;
  return /\bread\b/.test(code) ? code : `def read(rows, args):\n${code.replace(/^/gm, '    ')}\n`;
}
