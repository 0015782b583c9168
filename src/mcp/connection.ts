import { isUtf8 } from 'node:buffer';
import { afterInput } from '../io/timers';
import { messageOf } from '../model/errors';
import { isObject, type Json, type JsonObject, objectOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { allowsBatches, META, METHOD_NOT_FOUND } from '../model/revisions';
import type { Answer, Crash, Exit, Failure, Reply } from '../model/wire';
import { hasTooManyContainers } from '../parse/json';
import { opening, shown } from '../parse/text/wording';
import { flawOfReply, readBatch, readLine } from './messages';
import type { Dial, Receiver, Transport } from './transport';
import type { WireLog } from './wire-log';

interface Sent {
  id: number;
  method: string;
  modern: boolean;
  sentAt: number;
  progressed: boolean;
  answered: boolean;
  /** Present while the request is waited for. */
  waiter?: { timeout: number; cancelTimer: () => void; resolve: (reply: Reply) => void };
}

/** The ids that servers make up when they reply to a notification. */
const NO_ID: (Json | undefined)[] = [undefined, null, 0, ''];

/** JSON-RPC over one transport. It matches replies to requests, never throws, and logs what it should not get. */
export class Connection implements Receiver {
  /** Why nothing more can be asked. */
  failure?: Failure;
  crash?: Crash;
  /** Set once the handshake has settled on the modern era, in which a server may not even ping. */
  modern = false;
  private readonly transport?: Transport;
  private readonly sent = new Map<number, Sent>();
  private readonly notices = new Map<string, number>();
  private unansweredNotifications = 0;
  private serverRequests = 0;
  private lastAnswered?: string;
  private leaving = false;
  private takesBatches = false;

  constructor(
    dial: Dial,
    private readonly log: WireLog,
  ) {
    try {
      this.transport = dial(this);
    } catch (error) {
      this.failure = { kind: 'broken', cause: `The server could not be started: ${messageOf(error)}` };
    }
  }

  request(method: string, params: JsonObject | undefined, timeout: number): Promise<Reply> {
    if (this.failure) return Promise.resolve(this.failure);
    const id = this.sent.size + 1;
    const meta = objectOf(params?._meta);
    const modern = `${META}protocolVersion` in meta;
    const sent: Sent = { id, method, modern, sentAt: performance.now(), progressed: false, answered: false };
    this.sent.set(id, sent);
    const asked = method === 'tools/call' ? { ...params, _meta: { ...meta, progressToken: id } } : params;
    return new Promise((resolve) => {
      sent.waiter = { timeout, resolve, cancelTimer: this.startTimer(sent, timeout, timeout) };
      this.transport?.send({ jsonrpc: '2.0', id, method, params: asked });
    });
  }

  /** Completes a legacy handshake. */
  agree(revision: string): void {
    this.unansweredNotifications++;
    this.transport?.agree?.(revision);
    this.transport?.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
  }

  awaits(id: number): boolean {
    return this.sent.get(id)?.waiter !== undefined;
  }

  settle(id: number, reply: Reply): void {
    const sent = this.sent.get(id);
    if (sent) settle(sent, reply);
  }

  /** How often the server has announced that the list of `capability` changed. */
  changesOf(capability: string): number {
    return this.notices.get(capability) ?? 0;
  }

  lastWords(): string | undefined {
    return this.transport?.lastWords?.();
  }

  async leave(meanwhile?: () => Promise<void>): Promise<Exit | null> {
    this.leaving = true;
    return (await this.transport?.leave(meanwhile)) ?? null;
  }

  async stop(): Promise<void> {
    this.leaving = true;
    this.lose({ kind: 'broken', cause: 'The server was stopped first.' });
    await this.transport?.stop();
  }

  lose(failure: Failure): void {
    if (this.failure) return;
    this.failure = failure;
    if (failure.kind === 'exit' && !this.leaving) {
      const when = this.lastAnswered ? `after answering ${this.lastAnswered}` : 'before its first answer';
      this.crash = { exit: failure.exit, when, explained: false };
      this.log.crashes.push(this.crash);
    }
    for (const sent of this.sent.values()) settle(sent, failure);
  }

  receive(bytes: Buffer): void {
    if (this.failure) return;
    if (hasTooManyContainers(bytes)) return this.lose({ kind: 'overflow' });
    const text = bytes.toString();
    const batch = this.takesBatches ? readBatch(text) : undefined;
    if (batch) return batch.forEach((each) => this.onMessage(each, text, bytes));
    const { message, noise } = readLine(text);
    if (noise !== undefined) this.onNoise(noise);
    if (message) this.onMessage(message, text, bytes);
  }

  private onMessage(message: JsonObject, text: string, bytes: Buffer): void {
    if (!('jsonrpc' in message) && !this.looksLikeReply(message)) return this.onNoise(text);

    this.log.messages++;
    const isReply = typeof message.method !== 'string' || this.looksLikeReply(message);
    const subject = isReply ? this.onReply(message, text, bytes.length) : this.onMethod(message, text);
    if (!isUtf8(bytes)) this.log.record('malformed', subject, 'is not valid UTF-8', text);
  }

  private onNoise(text: string): void {
    if (this.transport?.lastWords) this.log.record('noise', 'stdout', '', text);
    else this.log.record('malformed', 'server', 'is no JSON-RPC message', text);
  }

  /** Tells a reply with a broken envelope from a line of a JSON log. */
  private looksLikeReply(message: JsonObject): boolean {
    return this.sent.has(Number(message.id)) && ('result' in message || 'error' in message);
  }

  private onReply(message: JsonObject, text: string, bytes: number): string {
    const { id } = message;
    const sent = typeof id === 'number' || typeof id === 'string' ? this.sent.get(Number(id)) : undefined;
    if (!sent) return this.onStrayReply(id, text);

    const { method } = sent;
    if (sent.answered) {
      this.log.record('repeated-reply', method, '', text);
      return method;
    }
    const flaw = typeof id === 'string' ? 'has its numeric id turned into a string' : flawOfReply(message);
    if (flaw) this.log.record('malformed', method, flaw, text);
    // A legacy server that answers whatever it is asked has not agreed to the modern era by that.
    if (sent.modern && isObject(message.result) && (this.modern || 'supportedVersions' in message.result)) {
      const { resultType } = message.result;
      const fits =
        resultType === 'complete' || (typeof resultType === 'string' && !/\/(?:list|discover)$/.test(method));
      if (!fits) this.log.record('result-type', method, shown(resultType, 40), text);
    }
    // Not left to `agree`, since a batch may come in the same chunk as this reply.
    if (method === 'initialize') this.takesBatches = allowsBatches(textOf(objectOf(message.result).protocolVersion));
    sent.answered = true;
    this.lastAnswered = method;
    settle(sent, answerOf(message, sent, bytes));
    return method;
  }

  private onStrayReply(id: Json | undefined, text: string): string {
    if (NO_ID.includes(id) && this.unansweredNotifications > 0) {
      this.unansweredNotifications--;
      this.log.record('notification-reply', 'notifications/initialized', '', text);
      return 'notifications/initialized';
    }
    const waiting = [...this.sent.values()].findLast((sent) => sent.waiter)?.method ?? 'server';
    this.log.record('stray-id', waiting, id === undefined ? 'no id' : `the id ${shown(id, 40)}`, text);
    return waiting;
  }

  private onMethod(message: JsonObject, text: string): string {
    const method = opening(textOf(message.method), 80);
    const { id } = message;
    if (id === undefined || (id === null && method.startsWith('notifications/'))) {
      this.onNotification(method, objectOf(message.params));
      return method;
    }
    // We offer no capability, so ping is all that a server may ask.
    const allowed = method === 'ping' && !this.modern;
    if (!allowed) this.log.record('server-request', method, this.modern ? 'modern' : 'legacy', text);
    const outcome = allowed ? { result: {} } : { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
    if (++this.serverRequests <= LIMITS.serverRequests) this.transport?.send({ jsonrpc: '2.0', id, ...outcome });
    return method;
  }

  private onNotification(method: string, params: JsonObject): void {
    const changed = /^notifications\/(tools|prompts|resources)\/list_changed$/.exec(method)?.[1];
    if (changed) this.notices.set(changed, this.changesOf(changed) + 1);

    const sent = method === 'notifications/progress' ? this.sent.get(Number(params.progressToken)) : undefined;
    if (sent?.waiter && sent.method === 'tools/call') {
      const { timeout } = sent.waiter;
      const longest = timeout * LIMITS.progressTimeouts;
      const left = sent.sentAt + longest - performance.now();
      sent.progressed = true;
      if (left <= 0) return settle(sent, { kind: 'timeout', ms: longest, progressed: true });
      sent.waiter.cancelTimer();
      sent.waiter.cancelTimer = this.startTimer(sent, Math.min(timeout, left), left < timeout ? longest : timeout);
    }
  }

  private startTimer(sent: Sent, wait: number, reported: number): () => void {
    return afterInput(wait, () =>
      settle(sent, {
        kind: 'timeout',
        ms: reported,
        progressed: sent.progressed,
        state: this.transport?.stateOf?.(sent.id),
      }),
    );
  }
}

function settle(sent: Sent, reply: Reply): void {
  sent.waiter?.cancelTimer();
  sent.waiter?.resolve(reply);
  sent.waiter = undefined;
}

function answerOf({ result, error }: JsonObject, { sentAt, progressed }: Sent, bytes: number): Answer {
  const ms = performance.now() - sentAt;
  if (error === undefined || error === null) return { kind: 'result', result: result ?? null, ms, bytes, progressed };
  const { code, message, data } = objectOf(error);
  return { kind: 'error', code, message: textOf(message) || textOf(error), data, ms };
}
