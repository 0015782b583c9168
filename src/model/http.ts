import type { Json } from './json';
import type { Era } from './revisions';

/** A short look at one HTTP response. Status 0 is none, and `text` then says why. */
export interface Glance {
  status: number;
  /** The media type, without parameters. */
  type: string;
  /** The opening of its body. */
  text: string;
  /** The code of the JSON-RPC error in it, if any. */
  code?: Json;
}

/** What was seen of the HTTP layer while the protocol was spoken. */
export interface HttpSightings {
  replies: number;
  /** The first reply to a request that came as neither JSON nor an event stream. */
  mistyped?: { method: string; type: string };
  /** The first request that got a success, and no reply in it. */
  unanswered?: { method: string; cause: string };
  /** The response to `notifications/initialized`. */
  notification?: Glance;
  /** The response to the GET that listens for notices. */
  stream?: Glance;
  sessionIds: string[];
  /** The response to a request in a session that DELETE had ended. */
  afterEnd?: Glance;
}

/** A request with one header wrong on purpose. */
export interface HeaderTrial {
  era: Era;
  /** Completes "A request with …". */
  fault: string;
  answer: Glance;
}

export interface HostTrial {
  kind: 'own' | 'public-host' | 'foreign-host' | 'wrong-port' | 'foreign-origin';
  /** The header that makes the case, such as "Origin: https://…". */
  header: string;
  withCredentials: boolean;
  answer: Glance;
}

/** How one endpoint takes other names for itself, and other origins. */
export interface HostCheck {
  subject: string;
  isLoopback: boolean;
  /** The settings declare an allow-list. */
  hasAllowList: boolean;
  trials: HostTrial[];
}

/** What a client with no credentials learns from a 401. */
export interface Authorization {
  /** The WWW-Authenticate header; empty if there was none. */
  challenge: string;
  /** The challenge names where the metadata is. */
  isPointedTo: boolean;
  /** Each address at which metadata was looked for in vain, and what came back. */
  tried: string[];
  /** One of those gave no answer, or one that may pass, so the metadata may be there. */
  isInDoubt?: boolean;
  /** The metadata lies at another origin, which is never asked. */
  elsewhere?: string;
  metadata?: { url: string; servers: string[] };
}

/** One declared way to start the server, and why its tools could not be listed that way. */
export interface Boot {
  subject: string;
  transport: 'stdio' | 'http' | 'sse';
  failure?: string;
  hosts?: HostCheck;
}

export const isServed = ({ status, code }: Glance): boolean => status >= 200 && status < 300 && code === undefined;
export const isLoopback = (hostname: string): boolean =>
  /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/i.test(hostname);

/** It says nothing lasting about the server. */
export const isPassing = (status: number | undefined): boolean => [0, 408, 429, 502, 503, 504].includes(status ?? -1);
