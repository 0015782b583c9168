import { within } from '../io/timers';
import type { Handshake } from '../model/facts';
import type { JsonObject } from '../model/json';
import { LIMITS } from '../model/limits';
import { MODERN_REVISION } from '../model/revisions';
import { type Crash, type Exit, type Failure, isAnswer, type Reply } from '../model/wire';
import { describeReply, describeStderr } from '../parse/replies';
import { Connection } from './connection';
import {
  greetBoth,
  type Greeting,
  greetLegacy,
  greetModern,
  modernMeta,
  modernRevisionIn,
  sendDiscover,
  type Timeouts,
} from './greeting';
import type { Dial } from './transport';
import { WireLog } from './wire-log';

const ON_INITIALIZE = 'on initialize, where it should refuse with an error';

export type Opening = { handshake: Handshake } | { cause: string };

/** For a transport that has its own way to find the era, and a server that outlives its connections. */
export interface Opener {
  open(connect: () => Promise<Connection>): Promise<{ greeting: Greeting; discover?: Reply }>;
  /** Starts the server again if we started it, and it has ended. */
  revive(): Promise<void>;
  close(): Promise<void>;
}

/** One server for the length of an audit. It is launched again whenever a request has left it dead or in doubt. */
export class Session {
  readonly log = new WireLog();
  launches = 0;
  /** What `server/discover` got as the first message; absent while it is unanswered. */
  discoverReply?: Reply;
  /** Whether a ping can show that the server still lives. */
  answersPing = false;
  private connection?: Connection;
  private opening?: Promise<Opening>;
  /** The modern revision in use; absent in the legacy era. */
  private modernRevision?: string;
  /** A request timed out, so the process may still be busy with it. */
  private inDoubt = false;
  private relaunching?: Promise<void>;
  private lost?: Failure;
  private openingCrash?: Crash;
  private isClosed = false;

  constructor(
    private readonly dial: Dial,
    readonly timeouts: Timeouts,
    private readonly opener?: Opener,
  ) {}

  /** Launches the server and shakes hands, once. */
  open(): Promise<Opening> {
    return (this.opening ??= this.greet());
  }

  /** Asks a healthy process, which may take a new launch. */
  async ask(method: string, params?: JsonObject): Promise<Reply> {
    await this.ready();
    return this.askAsIs(method, params);
  }

  /** Asks the process that is there, whatever its state. */
  async askAsIs(method: string, params?: JsonObject): Promise<Reply> {
    if (this.lost || !this.connection) return this.lost ?? { kind: 'broken', cause: 'The server is not running.' };
    const asked = this.modernRevision ? { ...params, _meta: modernMeta(this.modernRevision) } : params;
    const reply = await this.connection.request(method, asked, this.timeouts.timeout);
    if (reply.kind === 'timeout') this.inDoubt = true;
    return reply;
  }

  async ready(): Promise<void> {
    if (!this.lost && (this.inDoubt || this.connection?.failure)) {
      this.relaunching ??= this.relaunch().finally(() => (this.relaunching = undefined));
    }
    await this.relaunching;
  }

  /** It could not be brought back, so nothing that is asked now reaches it. */
  get isLost(): boolean {
    return this.lost !== undefined;
  }

  get isModern(): boolean {
    return this.modernRevision !== undefined;
  }

  /** The cheapest request that the era in use has. */
  get pingMethod(): string {
    return this.isModern ? 'server/discover' : 'ping';
  }

  /** How the process failed, if it no longer answers. */
  async checkAlive(): Promise<Failure | undefined> {
    if (!this.answersPing || this.inDoubt) return this.connection?.failure;
    const reply = await this.askAsIs(this.pingMethod);
    return isAnswer(reply) ? undefined : reply;
  }

  changesOf(capability: string): number {
    return this.connection?.changesOf(capability) ?? 0;
  }

  /** Opens a new process as current clients do, to see whether `server/discover` is really what harms it. */
  async retryDiscover(startupMs: number): Promise<Reply> {
    const connection = await this.replaceConnection();
    const crashesBefore = this.log.crashes.length;
    const { timeout } = this.timeouts;
    const { greeting, discover } = await greetBoth(connection, { timeout, startupTimeout: 2 * startupMs + timeout });
    const waited = 'handshake' in greeting ? timeout : 0;
    const reply = (await within(waited, discover)) ?? { kind: 'timeout', ms: timeout, progressed: false };
    this.inDoubt = !('handshake' in greeting) || !isAnswer(reply);
    if (connection.crash) {
      this.log.explainCrashes(crashesBefore);
      if (this.openingCrash) this.openingCrash.explained = true;
    }
    if ('handshake' in greeting || !isAnswer(reply)) return reply;
    if (!isAnswer(greeting.reply)) return { ...greeting.reply, afterAnswer: true };
    return { kind: 'broken', cause: describeReply('The initialize that followed it', greeting.reply) };
  }

  /** Sends `server/discover` on a connection of its own. Only for a server that takes several. */
  async discoverAside(): Promise<Reply> {
    const connection = new Connection(this.dial, new WireLog());
    return sendDiscover(connection, MODERN_REVISION, this.timeouts.timeout).finally(() => connection.stop());
  }

  /** Moves to a dual-era server's modern side. The processes run in turn, since a server may hold a port or a lock. */
  async turnModern(revision: string): Promise<Greeting> {
    this.modernRevision = revision;
    this.lost = undefined;
    return greetModern(await this.replaceConnection(), revision, this.timeouts);
  }

  /** Opens a new process with `initialize` alone. Gives nothing if the server does not take that. */
  async turnLegacy(startupMs: number): Promise<Handshake | undefined> {
    this.modernRevision = this.lost = undefined;
    const { timeout } = this.timeouts;
    const connection = await this.replaceConnection();
    const greeting = await greetLegacy(connection, { timeout, startupTimeout: 2 * startupMs + timeout });
    if (connection.crash) connection.crash.when = ON_INITIALIZE;
    return 'handshake' in greeting ? greeting.handshake : undefined;
  }

  /** Closes a healthy process's stdin. Gives how it ended, null if it stayed, or why there was none to try. */
  async leave(meanwhile?: () => Promise<void>): Promise<Exit | null | Failure> {
    await this.ready();
    return this.lost ?? (await this.connection?.leave(meanwhile)) ?? null;
  }

  /** Ends the server for good: nothing launches it again. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.connection?.stop();
    await this.opener?.close();
  }

  private async greet(): Promise<Opening> {
    const opened = this.opener && (await this.opener.open(() => this.replaceConnection()));
    if (opened) this.discoverReply = opened.discover;
    const greeting = opened?.greeting ?? (await this.findEra());
    if (!('handshake' in greeting)) return { cause: this.explain(greeting.method, greeting.reply) };
    if (greeting.handshake.era === 'modern') this.modernRevision = greeting.handshake.revision;
    return greeting;
  }

  private async findEra(): Promise<Greeting> {
    const first = this.connect();
    const both = await greetBoth(first, this.timeouts);
    let discovered: Reply | undefined;
    void both.discover.then((reply) => (this.discoverReply = discovered = reply));
    let { greeting } = both;

    if (!('handshake' in greeting) && greeting.reply.kind !== 'broken') {
      // One of the two openings may be what it could not take. The probe of unknown methods looks into that.
      const connection = await this.replaceConnection();
      const revision = modernRevisionIn(discovered);
      if (discovered && !revision) this.discoverReply = undefined;
      greeting = await (revision
        ? greetModern(connection, revision, this.timeouts)
        : greetLegacy(connection, this.timeouts));
      if (!revision) this.openingCrash = first.crash;
      else if (first.crash) first.crash.when = ON_INITIALIZE;
    }
    return greeting;
  }

  private explain(method: string, reply: Reply): string {
    if (reply.kind === 'broken') return reply.cause;
    const [stray, stderr] = [this.log.incidents[0], this.connection?.lastWords()];
    return [
      describeReply(method, reply),
      stray &&
        `It ${stderr === undefined ? 'sent this' : 'wrote this on stdout'}, which is no answer to it: ${stray.sample}`,
      reply.kind !== 'exit' && stderr !== undefined && describeStderr(stderr),
    ]
      .filter(Boolean)
      .join('\n');
  }

  private async relaunch(): Promise<void> {
    if (this.launches >= LIMITS.launches) {
      this.lost = {
        kind: 'broken',
        cause: `The server had to be launched ${LIMITS.launches} times, which is the limit.`,
      };
      return;
    }
    if (!this.isClosed) await this.opener?.revive();
    const connection = await this.replaceConnection();
    const greeting = await (this.modernRevision
      ? greetModern(connection, this.modernRevision, this.timeouts)
      : greetLegacy(connection, this.timeouts));
    if ('handshake' in greeting) return;
    // A server at a URL that is still gone has not crashed again.
    if (this.opener && connection.crash) connection.crash.explained = true;
    this.lost = {
      kind: 'broken',
      cause: `The server did not ${this.opener ? 'take a new session' : 'start again'}: ${this.explain(greeting.method, greeting.reply)}`,
    };
  }

  private async replaceConnection(): Promise<Connection> {
    await this.connection?.stop();
    return this.connect();
  }

  private connect(): Connection {
    this.launches++;
    this.inDoubt = false;
    const refuse = (): never => {
      throw new Error('the audit has ended');
    };
    return (this.connection = new Connection(this.isClosed ? refuse : this.dial, this.log));
  }
}
