import type { JsonObject } from '../model/json';
import type { Exit, Failure } from '../model/wire';

/** What a transport hands upwards. */
export interface Receiver {
  /** The bytes of what should be one message. */
  receive(bytes: Buffer): void;
  /** Nothing more will come. */
  lose(failure: Failure): void;
}

export interface Transport {
  send(message: JsonObject): void;
  /** Says goodbye as a client would. Gives how the server ended, or null if it did not in time. */
  leave(): Promise<Exit | null>;
  /** Ends it, whatever it is doing. */
  stop(): Promise<void>;
  /** What the server has said outside the protocol. */
  lastWords(): string;
}

export type Dial = (receiver: Receiver) => Transport;
