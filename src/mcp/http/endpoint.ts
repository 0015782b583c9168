import { describeNetworkError, exchange, HttpError, type HttpRequest, type HttpResponse } from '../../io/http';
import { afterInput } from '../../io/timers';
import { messageOf } from '../../model/errors';
import type { Glance, HttpSightings } from '../../model/http';
import type { Json, JsonObject } from '../../model/json';
import type { HttpTarget } from '../../model/options';
import type { Exit, Failure } from '../../model/wire';
import { seconds } from '../../parse/text/wording';
import { EVENT_STREAM } from './events';
import { glanceAt } from './responses';

export interface Sending {
  method?: HttpRequest['method'];
  url?: URL;
  message?: JsonObject;
  headers?: Record<string, string>;
  sessionId?: string;
  /** Leaves out the headers that the user gave. */
  anonymous?: boolean;
  direct?: boolean;
}

/** A server at a URL, and what all connections to it share. */
export class Endpoint {
  readonly url: URL;
  transport: 'http' | 'sse' = 'http';
  readonly seen: HttpSightings = { replies: 0, sessionIds: [] };
  /** By tool name, for the headers that mirror arguments. */
  readonly inputSchemas = new Map<string, Json | undefined>();
  /** The WWW-Authenticate header of the first 401. */
  challenge?: string;
  /** A GET has brought the `endpoint` event of HTTP+SSE. */
  hasOldStream = false;
  /** The id of the audit's own session. */
  sessionInUse?: string;
  /** How the process ended, where we started it. */
  ended?: () => Promise<Exit | undefined>;
  private hasAnswered = false;

  constructor(
    readonly target: HttpTarget,
    /** The Host header, where the server takes another than its address. */ readonly host?: string,
  ) {
    this.url = new URL(target.url);
  }

  get hasCredentials(): boolean {
    return Object.keys(this.target.headers).length > 0;
  }

  async send(
    { message, method = message ? 'POST' : 'GET', url = this.url, ...rest }: Sending,
    signal: AbortSignal,
  ): Promise<HttpResponse> {
    const accept = method === 'GET' ? EVENT_STREAM : `application/json, ${EVENT_STREAM}`;
    const response = await exchange({
      url,
      method,
      signal,
      direct: rest.direct ?? this.target.launch !== undefined,
      body: message && JSON.stringify(message),
      headers: {
        accept,
        ...(this.host && { host: this.host }),
        ...(message && { 'content-type': 'application/json' }),
        ...rest.headers,
      },
      credentials: {
        ...(!rest.anonymous && this.target.headers),
        ...(rest.sessionId && { 'mcp-session-id': rest.sessionId }),
      },
    });
    this.hasAnswered = true;
    if (response.status === 401) this.challenge ??= response.header('www-authenticate');
    return response;
  }

  /** One request outside any connection. It never throws. */
  async glance(sending: Sending, timeout: number, onResponse?: (response: HttpResponse) => void): Promise<Glance> {
    const abort = new AbortController();
    const cancel = afterInput(timeout, () => abort.abort());
    try {
      const response = await this.send(sending, abort.signal);
      onResponse?.(response);
      const { status, type, text, code } = await glanceAt(response);
      return { status, type, text, code };
    } catch (error) {
      return {
        status: 0,
        type: '',
        text: abort.signal.aborted ? `no answer within ${seconds(timeout)}` : messageOf(error),
      };
    } finally {
      cancel();
    }
  }

  /** Python's mcp up to 1.9 goes down for all of its clients on a DELETE. Its ids are 32 hex digits. */
  isSafeToEnd(sessionId: string, revision = ''): boolean {
    return revision >= '2025-06-18' || !/^[\da-f]{32}$/.test(sessionId);
  }

  /** What it means that a request threw. A server that has answered, and now refuses connections, has crashed. */
  async failureFrom(error: unknown): Promise<Failure> {
    const exit = await this.ended?.();
    if (exit) return { kind: 'exit', exit };
    const cause = error instanceof HttpError ? error.message : describeNetworkError(error, this.url.host);
    const isGone = this.hasAnswered && error instanceof HttpError && error.code === 'ECONNREFUSED';
    return isGone
      ? { kind: 'exit', exit: { code: null, signal: null, stderr: '', gone: cause } }
      : { kind: 'broken', cause };
  }
}
