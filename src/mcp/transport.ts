import type { JsonObject } from '../model/json';
import type { Exit, Failure, Reply } from '../model/wire';

/** What a transport hands upwards. */
export interface Receiver {
  /** The bytes of what should be one message. */
  receive(bytes: Buffer): void;
  /** Nothing more will come. */
  lose(failure: Failure): void;
  /** Ends the wait for one request, unless it has been answered. For a transport on which requests fail one by one. */
  settle(id: number, reply: Reply): void;
  awaits(id: number): boolean;
}

export interface Transport {
  send(message: JsonObject): void;
  /** Learns the legacy revision that the handshake has settled on. */
  agree?(revision: string): void;
  /** What it knows of a request that has no answer yet. */
  stateOf?(id: number): string | undefined;
  /** Says goodbye as a client would. Gives how the server ended, or null if it did not in time. That time starts after `meanwhile`. */
  leave(meanwhile?: () => Promise<void>): Promise<Exit | null>;
  /** Ends it, whatever it is doing. */
  stop(): Promise<void>;
  /** What the server has said on stderr. Only stdio has this. */
  lastWords?(): string;
}

export type Dial = (receiver: Receiver) => Transport;
