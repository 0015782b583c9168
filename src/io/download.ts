import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip, createInflate } from 'node:zlib';
import { codeOf } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { SourceRequest } from '../model/upstream';
import { HttpError, type HttpResponse } from './http';
import { exchangePatiently } from './retry';
import { within } from './timers';

/** The body as it arrives, less its content encoding. Throws HttpError, before the first byte or after any. */
export async function* download(request: SourceRequest, timeout: number): AsyncGenerator<Buffer> {
  const response = await answerTo(request, timeout);
  try {
    if (response.status < 200 || response.status > 299 || response.status === 206)
      throw new HttpError(refusal(response));
    const chunks = arriving(response.body, timeout);
    const encoding = response.header('content-encoding').toLowerCase();
    // Gzip is told by its first bytes, since files that end in .gz come with and without this header.
    yield* encoding === 'br' || encoding === 'deflate'
      ? unpacked(chunks, encoding === 'br' ? createBrotliDecompress() : createInflate())
      : chunks;
  } finally {
    response.body.destroy();
  }
}

async function answerTo(
  { url, method, headers, body, secrets }: SourceRequest,
  timeout: number,
): Promise<HttpResponse> {
  const usual = { accept: '*/*', 'accept-encoding': 'gzip', ...(body && { 'content-type': 'application/json' }) };
  const response = await exchangePatiently({
    url: new URL(url),
    method: method === 'POST' ? 'POST' : 'GET',
    headers: Object.fromEntries(Object.entries(usual).filter(([name]) => !(name in headers))),
    credentials: headers,
    body,
    staysAtOrigin: secrets.some(({ value }) => body?.includes(JSON.stringify(value).slice(1, -1))),
    timeout,
    isStreamed: true,
  });
  // Portals send "See Other" to point from a dataset to its file.
  const location = response.status === 303 ? response.header('location') : '';
  const other = location && URL.canParse(location, response.url.href) && new URL(location, response.url);
  if (!other || !/^https?:$/.test(other.protocol)) return response;
  response.body.destroy();
  const credentials = other.origin === new URL(url).origin ? headers : {};
  return exchangePatiently({ url: other, credentials, timeout, isStreamed: true });
}

function refusal({ status }: HttpResponse): string {
  const answer = `It answered ${`${status} ${STATUS_CODES[status] ?? ''}`.trim()}.`;
  if (status === 401 || status === 403) return `${answer} A credential goes into "headers", as \${NAME}.`;
  return status >= 300 && status < 400 ? `${answer} That redirect is not followed.` : answer;
}

async function* arriving(body: IncomingMessage, timeout: number): AsyncGenerator<Buffer> {
  const chunks = (body as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
  const deadline = performance.now() + LIMITS.downloadMs;
  for (;;) {
    const next = await within(timeout, chunks.next()).catch(() => {
      throw new HttpError('The download was cut off.');
    });
    if (!next) throw new HttpError(`The download stalled: nothing came within ${timeout / 1000} s.`);
    if (next.done) return;
    if (performance.now() > deadline) throw new HttpError(`The download took over ${LIMITS.downloadMs / 1000} s.`);
    yield next.value;
  }
}

async function* unpacked(chunks: AsyncIterable<Buffer>, unpacker: Transform): AsyncGenerator<Buffer> {
  try {
    yield* pipeline(chunks, unpacker, () => {}) as AsyncIterable<Buffer>;
  } catch (error) {
    if (error instanceof HttpError) throw error;
    throw new HttpError(`Its compressed data is ${codeOf(error) === 'Z_BUF_ERROR' ? 'cut off' : 'damaged'}.`);
  }
}

/** The same bytes, unpacked if they are gzip. */
export async function* gunzipped(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const chunks = source[Symbol.asyncIterator]();
  try {
    let head = Buffer.alloc(0);
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      head = Buffer.concat([head, next.value]);
      if (head.length >= 2) break;
    }
    async function* whole(): AsyncGenerator<Buffer> {
      yield head;
      yield* { [Symbol.asyncIterator]: () => chunks };
    }
    yield* head[0] === 0x1f && head[1] === 0x8b ? unpacked(whole(), createGunzip()) : whole();
  } finally {
    await chunks.return?.();
  }
}
