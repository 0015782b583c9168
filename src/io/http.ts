import { type Agent, type IncomingMessage, request as plainRequest, Agent as PlainAgent } from 'node:http';
import { request as secureRequest, type RequestOptions, Agent as SecureAgent } from 'node:https';
import { isIP } from 'node:net';
import { checkServerIdentity } from 'node:tls';
import { getProxyForUrl } from 'proxy-from-env';
import { codeOf, messageOf } from '../model/errors';
import { LIMITS } from '../model/limits';
import { PRODUCT } from '../model/product';

export interface HttpRequest {
  url: URL;
  method: 'GET' | 'POST' | 'DELETE';
  /** Names in lower case. */
  headers: Record<string, string>;
  /** Headers that never follow a redirect to another origin. */
  credentials: Record<string, string>;
  body?: string;
  signal: AbortSignal;
  /** No proxy is used, whatever the environment says. */
  direct?: boolean;
  /** Its body holds a credential, so a redirect to another origin is not followed. */
  staysAtOrigin?: boolean;
}

export interface HttpResponse {
  status: number;
  /** The media type, without parameters. */
  type: string;
  /** Where it came from, after redirects. */
  url: URL;
  header(name: string): string;
  body: IncomingMessage;
}

/** No response came. The message is a sentence that names the cause. */
export class HttpError extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

/** A URL with nothing in it that could be a credential's usual place. */
export const plainUrl = (url: URL): string => url.origin + url.pathname;

/** Sends one request and follows its redirects. Not `fetch`, which ignores a Host header. */
export async function exchange(request: HttpRequest): Promise<HttpResponse> {
  let { url, credentials, headers } = request;
  const visited = [url];
  for (;;) {
    const body = await sendOnce({ ...request, url, credentials, headers });
    const header = (name: string): string => String(body.headers[name] ?? '');
    const status = body.statusCode ?? 0;
    const next =
      [301, 302, 307, 308].includes(status) && URL.canParse(header('location'), url.href) && header('location')
        ? new URL(header('location'), url)
        : undefined;
    if (!next || !/^https?:$/.test(next.protocol) || (request.staysAtOrigin && next.origin !== url.origin)) {
      return { status, url, header, body, type: header('content-type').split(';')[0]?.trim().toLowerCase() ?? '' };
    }
    body.destroy();
    if (visited.push(next) > LIMITS.redirects + 1) {
      const places = [...new Set(visited.map(plainUrl))].join(', ');
      throw new HttpError(
        `It is a redirect loop: ${LIMITS.redirects} redirects did not end. They lead through ${places}`,
      );
    }
    // A server that redirects within itself names the host that we claimed, which is not where it is.
    const claimed = headers.host ?? credentials.host;
    if (
      claimed &&
      URL.canParse(`${next.protocol}//${claimed}`) &&
      next.host === new URL(`${next.protocol}//${claimed}`).host
    ) {
      [next.hostname, next.port] = [url.hostname, url.port];
    }
    if (next.origin !== url.origin) {
      credentials = {};
      headers = Object.fromEntries(Object.entries(headers).filter(([name]) => name !== 'host'));
    }
    url = next;
  }
}

async function sendOnce(request: HttpRequest): Promise<IncomingMessage> {
  const { url, method, body, signal } = request;
  const proxy = request.direct ? '' : getProxyForUrl(url.href);
  const length = body === undefined ? {} : { 'content-length': String(Buffer.byteLength(body)) };
  const headers = {
    'user-agent': `${PRODUCT.name}/${PRODUCT.version}`,
    ...request.credentials,
    ...request.headers,
    ...length,
  };
  try {
    const agent = await agentFor(url, proxy);
    const send = url.protocol === 'https:' ? secureRequest : plainRequest;
    // The certificate must fit the address, whatever a Host header claims.
    const address = url.hostname.replace(/^\[|\]$/g, '');
    const identity: RequestOptions = {
      servername: isIP(address) ? '' : address,
      checkServerIdentity: (_, certificate) => checkServerIdentity(address, certificate),
    };
    return await new Promise((resolve, reject) => {
      send(url, { method, headers, agent, signal, ...identity }, (response) => resolve(response.on('error', () => {})))
        .on('error', reject)
        .end(body);
    });
  } catch (error) {
    const place = proxy
      ? `${url.host} through the proxy ${URL.canParse(proxy) ? new URL(proxy).host : 'that the environment names'}`
      : url.host;
    throw new HttpError(describeNetworkError(error, place), proxy ? undefined : codeOf(error));
  }
}

const agents = new Map<string, Agent>();

/** Connections are not kept: one that the server closes just as we reuse it would look like its failure. */
async function agentFor({ protocol }: URL, proxy: string): Promise<Agent> {
  const isSecure = protocol === 'https:';
  let agent = agents.get(protocol + proxy);
  if (agent) return agent;
  if (!proxy) agent = isSecure ? new SecureAgent() : new PlainAgent();
  else if (isSecure) agent = new (await import('https-proxy-agent')).HttpsProxyAgent(proxy);
  else agent = new (await import('http-proxy-agent')).HttpProxyAgent(proxy);
  agents.set(protocol + proxy, agent);
  return agent;
}

export function describeNetworkError(error: unknown, place: string): string {
  const [code = '', message] = [codeOf(error), messageOf(error)];
  if (code === 'ECONNREFUSED') return `The connection to ${place} was refused (${code}): nothing listens there.`;
  if (/^(?:ENOTFOUND|EAI_)/.test(code)) return `The name of ${place} could not be resolved (${code}).`;
  if (/CERT|SIGNATURE|ISSUER/.test(code)) {
    const hint = /SELF_SIGNED|ISSUER|SIGNATURE/.test(code)
      ? ' To trust a private authority, set NODE_EXTRA_CA_CERTS.'
      : '';
    return `The TLS handshake with ${place} failed on its certificate: ${message.replace(/;.*/, '')} (${code}).${hint}`;
  }
  if (/wrong version number|packet length too long/.test(message))
    return `The TLS handshake with ${place} failed: it does not speak TLS. Try http://.`;
  if (/^(?:ERR_SSL|ERR_TLS|EPROTO)/.test(code) || message.includes('TLS'))
    return `The TLS handshake with ${place} failed (${code}).`;
  if (/^(?:ECONNRESET|EPIPE)$/.test(code))
    return `${place} closed the connection before its answer was complete (${code}).`;
  if (code.startsWith('HPE_')) return `${place} did not answer in HTTP (${code}).`;
  return `${place} could not be reached: ${message || code}.`;
}

/** The body, or as much of it as `most` allows. `isCut` says that there was more. */
export async function readBody(body: IncomingMessage, most: number): Promise<{ bytes: Buffer; isCut: boolean }> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > most) break;
  }
  return { bytes: Buffer.concat(chunks, Math.min(length, most)), isCut: length > most };
}
