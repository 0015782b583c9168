import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Json, type JsonObject, objectOf, own } from '../model/json';

/**
 * Stands in for the outside world, on loopback. `pages` has, by path, a text or a JSON body, or
 * `{ $status, $headers, $body }`. In all of them `{web}` is the stand-in's own origin.
 */
export async function serveWeb(pages: JsonObject): Promise<{ origin: string; stop: () => void }> {
  let origin = '';
  const server = createServer(({ url = '' }, response) => {
    const page = withOrigin(own(pages, url) ?? own(pages, url.replace(/\?.*/, '')) ?? { $status: 404 }, origin);
    const { $status, $headers, $body = $status ? '' : page } = objectOf(page);
    const type = typeof $body === 'string' ? 'text/plain' : 'application/json';
    response.writeHead(Number($status ?? 200), { 'content-type': type, ...(objectOf($headers) as object) });
    response.end(typeof $body === 'string' ? $body : JSON.stringify($body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, stop: () => server.close().closeAllConnections() };
}

export const withOrigin = <T extends Json>(value: T, origin: string): T =>
  JSON.parse(JSON.stringify(value).replaceAll('{web}', origin)) as T;
