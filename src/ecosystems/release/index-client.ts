import { gunzipSync } from 'node:zlib';
import { describeNetworkError, HttpError, type HttpResponse, readBody } from '../../io/http';
import { exchangePatiently } from '../../io/retry';
import { messageOf } from '../../model/errors';
import { isObject, type JsonObject } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { parseBounded } from '../../parse/json';
import { type Files, filesIn } from '../../parse/release/archive';
import { seconds, size } from '../../parse/text/wording';
import { Obstacle } from './store';
import type { Workshop } from './workshop';

export interface Page {
  bytes: Buffer;
  /** Where it came from, after redirects. */
  url: URL;
}

interface Asked {
  /** What is asked for, such as "the page of books". */
  what: string;
  accept?: string;
  most?: number;
  /** An index need not have this API, and has many ways to say so. */
  isOptional?: boolean;
}

/** Reads package indexes, by GET alone. */
export class IndexClient {
  /** A host that is down or has had enough is not asked again, once for each release. */
  private readonly troubled = new Map<string, Obstacle>();

  constructor(
    private readonly workshop: Workshop,
    private readonly authorizationFor: (url: URL) => string | undefined,
  ) {}

  /** Undefined if the index has no such thing. */
  async get(
    address: URL,
    { what, accept = '*/*', most = LIMITS.indexPageBytes, isOptional }: Asked,
  ): Promise<Page | undefined> {
    this.workshop.signal?.throwIfAborted();
    if (!/^https?:$/.test(address.protocol))
      throw new Obstacle(`Only an index over HTTP can be read, and ${what} is at a ${address.protocol} URL.`, true);
    const earlier = this.troubled.get(address.host);
    if (earlier) throw earlier;
    const response = await this.send(address, what, accept);
    const { status } = response;
    if (status === 200) return { bytes: await this.bodyOf(response, what, most), url: response.url };
    response.body.destroy();
    const isTroubled = status === 429 || (status >= 500 && status !== 501);
    if (status === 404 || status === 410 || (isOptional && !isTroubled)) return undefined;
    const isRefusal = status === 401 || status === 403;
    const lacks = this.authorizationFor(address)
      ? 'It does not take the credentials.'
      : 'No credentials were found for it.';
    const gloss = status === 429 ? ' It limits the rate of requests.' : isRefusal ? ` ${lacks}` : '';
    const obstacle = new Obstacle(`The index at ${address.host} gave HTTP ${status} for ${what}.${gloss}`, isRefusal);
    if (isTroubled && !isOptional) this.troubled.set(address.host, obstacle);
    throw obstacle;
  }

  async json(address: URL, asked: Asked): Promise<JsonObject | undefined> {
    const page = await this.get(address, { accept: 'application/json', ...asked });
    const value = page && parsed(page.bytes);
    if (page && !value && !asked.isOptional)
      throw new Obstacle(`The index at ${address.host} gave something other than JSON for ${asked.what}.`);
    return value;
  }

  async archive(address: URL, what: string, most: number = LIMITS.archiveBytes): Promise<Files> {
    const page = await this.get(address, { what, most });
    if (!page) throw new Obstacle(`The index lists ${what}, and ${address.host} does not have it.`);
    return filesIn(page.bytes).catch((error: unknown) => {
      throw new Obstacle(`The archive ${what} cannot be read: ${messageOf(error)}.`);
    });
  }

  private get timeout(): number {
    return this.workshop.options.timeout * LIMITS.indexTimeouts;
  }

  private async send(address: URL, what: string, accept: string): Promise<HttpResponse> {
    const authorization = this.authorizationFor(address);
    this.workshop.keepSecret(authorization?.replace(/^\w+ /, '') ?? '');
    const url = new URL(address);
    url.username = url.password = '';
    // Some servers call an archive's own compression its encoding, so only pages are asked for in gzip.
    const encoding = accept === '*/*' ? 'identity' : 'gzip';
    try {
      return await exchangePatiently({
        url,
        headers: { accept, 'accept-encoding': encoding, 'cache-control': 'max-age=0' },
        credentials: authorization ? { authorization } : {},
        timeout: this.timeout,
      });
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      const obstacle = new Obstacle(
        `The index could not be asked for ${what}. ${error.message}`,
        error.code !== undefined,
      );
      this.troubled.set(address.host, obstacle);
      throw obstacle;
    }
  }

  private async bodyOf(response: HttpResponse, what: string, most: number): Promise<Buffer> {
    const { host, pathname } = response.url;
    const { bytes, isCut } = await readBody(response.body, most).catch((error: unknown) => {
      const cause = describeNetworkError(error, host);
      throw new Obstacle(`The index did not send ${what} in full within ${seconds(this.timeout)}. ${cause}`);
    });
    const tooLarge = `What the index at ${host} sent for ${what} is over the limit of ${size(most)}`;
    if (isCut) throw new Obstacle(`${tooLarge}.`);
    if (response.header('content-encoding') !== 'gzip' || /\.t?gz$/.test(pathname)) return bytes;
    try {
      return gunzipSync(bytes, { maxOutputLength: most });
    } catch {
      throw new Obstacle(`${tooLarge}, or is broken.`);
    }
  }
}

function parsed(bytes: Buffer): JsonObject | undefined {
  try {
    const value = parseBounded(bytes.toString());
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
