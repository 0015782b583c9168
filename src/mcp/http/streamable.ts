import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type HttpResponse, readBody } from '../../io/http';
import { within } from '../../io/timers';
import { type JsonObject, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { isRevision, METHOD_NOT_FOUND } from '../../model/revisions';
import type { Reply } from '../../model/wire';
import { readLine } from '../messages';
import type { Receiver, Transport } from '../transport';
import type { Endpoint, Sending } from './endpoint';
import { EVENT_STREAM, readEvents } from './events';
import { mirroredHeaders } from './mirrored';
import { describeBody, glanceAt, refusalIn } from './responses';

const broken = (cause: string): Reply => ({ kind: 'broken', cause });

/** Streamable HTTP, in either era: one POST for each message. */
export class Streamable implements Transport {
  private readonly abort = new AbortController();
  private sessionId?: string;
  private revision?: string;
  /** No request may overtake `notifications/initialized`. */
  private turn: Promise<unknown> = Promise.resolve();
  private readonly streaming = new Set<number>();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly receiver: Receiver,
    private readonly timeout: number,
  ) {
    setMaxListeners(0, this.abort.signal);
  }

  agree(revision: string): void {
    if (isRevision(revision)) this.revision = revision;
  }

  send(message: JsonObject): void {
    const { id, method } = message;
    if (typeof id === 'number' && method !== undefined) void this.turn.then(() => this.ask(id, message));
    else if (method === undefined) void this.endpoint.glance(this.inSession({ message }), this.timeout);
    else this.turn = this.turn.then(() => this.announce(message));
  }

  stateOf(id: number): string | undefined {
    return this.streaming.has(id) ? 'Its response began, and never ended or brought the reply.' : undefined;
  }

  /** Ends the session, and looks whether it is really gone. */
  async leave(): Promise<null> {
    await this.turn;
    const after = this.inSession({ message: { jsonrpc: '2.0', id: 0, method: 'ping' } });
    if (await this.endSession())
      this.endpoint.seen.afterEnd = await this.endpoint.glance(after, Math.min(this.timeout, LIMITS.sessionEndMs));
    return null;
  }

  async stop(): Promise<void> {
    this.abort.abort();
    await this.endSession();
  }

  private async endSession(): Promise<boolean> {
    if (!this.sessionId || !this.endpoint.isSafeToEnd(this.sessionId, this.revision)) return false;
    const ending = this.inSession({ method: 'DELETE' });
    this.sessionId = undefined;
    const { status } = await this.endpoint.glance(ending, Math.min(this.timeout, LIMITS.sessionEndMs));
    return status >= 200 && status < 300;
  }

  private inSession({ headers, ...sending }: Sending): Sending {
    const mirrored = sending.message && mirroredHeaders(sending.message, this.endpoint.inputSchemas);
    return {
      ...sending,
      sessionId: this.sessionId,
      headers: { ...(this.revision && { 'mcp-protocol-version': this.revision }), ...mirrored, ...headers },
    };
  }

  private async announce(message: JsonObject): Promise<void> {
    const answer = await this.endpoint.glance(this.inSession({ message }), this.timeout);
    this.endpoint.seen.notification ??= answer;
    // Some servers send no headers until they have something to say.
    await within(LIMITS.drainMs, this.listen());
  }

  /** Opens the stream on which a legacy server announces changes. */
  private async listen(): Promise<void> {
    const response = await this.endpoint.send(this.inSession({}), this.abort.signal).catch(() => undefined);
    if (!response) return;
    const { status, type } = response;
    const isStream = status === 200 && type === EVENT_STREAM;
    if (isStream) void readEvents(response.body, (event, data) => this.deliver(event, data));
    const answer = isStream ? { status, type, text: '' } : await glanceAt(response);
    this.endpoint.seen.stream ??= answer;
  }

  private deliver(event: string, data: string): void {
    if (event === 'message') this.receiver.receive(Buffer.from(data));
  }

  private async ask(id: number, message: JsonObject): Promise<void> {
    const { endpoint, receiver } = this;
    try {
      const response = await endpoint.send(this.inSession({ message }), this.abort.signal);
      if (response.status < 200 || response.status > 299) {
        const refusal = await refusalIn(response, endpoint.url);
        const isLost =
          this.sessionId && refusal.kind === 'error' && refusal.status === 404 && refusal.code !== METHOD_NOT_FOUND;
        // The next request then opens a new session, as a client's would.
        return isLost
          ? receiver.lose({ kind: 'broken', status: 404, cause: 'The server no longer knew the session (HTTP 404).' })
          : receiver.settle(id, refusal);
      }
      const issued = message.method === 'initialize' && response.header('mcp-session-id');
      if (issued) endpoint.seen.sessionIds.push((this.sessionId = endpoint.sessionInUse = issued));
      this.streaming.add(id);
      const instead = await (response.type === EVENT_STREAM
        ? this.readStream(id, response)
        : this.readWhole(textOf(message.method), response));
      endpoint.seen.replies++;
      if (instead.kind === 'broken' && receiver.awaits(id))
        endpoint.seen.unanswered ??= { method: textOf(message.method), cause: instead.cause };
      receiver.settle(id, instead);
    } catch (error) {
      if (this.abort.signal.aborted) return;
      const failure = await endpoint.failureFrom(error);
      if (failure.kind === 'exit') receiver.lose(failure);
      else receiver.settle(id, failure);
    }
  }

  /** Each of these two gives what the request comes to if the response did not hold its reply. */
  private async readWhole(method: string, { status, type, body }: HttpResponse): Promise<Reply> {
    const { bytes, isCut } = await readBody(body, LIMITS.messageBytes);
    if (isCut) return { kind: 'overflow' };
    if (
      !/^\s*\{/.test(bytes.toString('utf8', 0, 64)) ||
      (type !== 'application/json' && !readLine(bytes.toString()).message?.jsonrpc)
    ) {
      const said = describeBody(bytes.toString('utf8', 0, LIMITS.errorBodyBytes), type) || 'an empty body';
      return { kind: 'broken', status, cause: `The server answered HTTP ${status} with no MCP message, but ${said}` };
    }
    if (type !== 'application/json') this.endpoint.seen.mistyped ??= { method, type };
    this.receiver.receive(bytes);
    return broken(
      `The server answered HTTP ${status} with something other than the reply: ${describeBody(bytes.toString('utf8', 0, 1000), type)}`,
    );
  }

  private async readStream(id: number, first: HttpResponse): Promise<Reply> {
    let isOldTransport = false;
    // Both hold for the whole stream: a poll that brings nothing new need not repeat them.
    let lastId: string | undefined;
    let retryMs = 0;
    for (let response = first; ;) {
      const end = await readEvents(response.body, (event, data) => {
        this.deliver(event, data);
        isOldTransport = event === 'endpoint';
        return isOldTransport || !this.receiver.awaits(id);
      });
      if (end.overflowed) return { kind: 'overflow' };
      lastId = end.lastId ?? lastId;
      retryMs = end.retryMs ?? retryMs;
      if (isOldTransport)
        return {
          kind: 'error',
          status: 405,
          code: undefined,
          data: undefined,
          message: 'it opened an HTTP+SSE stream',
          ms: 0,
        };
      if (!lastId || !this.receiver.awaits(id)) return broken('The event stream ended without the reply.');
      // A server may close the stream of a long request, and have the client come back for the rest.
      await sleep(Math.min(Math.max(retryMs, 50), this.timeout), undefined, { signal: this.abort.signal });
      response = await this.endpoint.send(this.inSession({ headers: { 'last-event-id': lastId } }), this.abort.signal);
      if (response.type !== EVENT_STREAM)
        return broken(
          `The event stream ended without the reply, and resuming it got HTTP ${(await glanceAt(response)).status}.`,
        );
    }
  }
}
