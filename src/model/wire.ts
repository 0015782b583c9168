import type { Json } from './json';

/** How a server's process ended. With neither code nor signal, it closed its stdout and kept running. */
export interface Exit {
  code: number | null;
  signal: string | null;
  stderr: string;
  /** For a server at a URL, whose process is out of sight: how it showed that it is gone. */
  gone?: string;
}

export interface Result {
  kind: 'result';
  result: Json;
  ms: number;
  bytes: number;
  progressed: boolean;
}

export interface Refusal {
  kind: 'error';
  /** The HTTP status, where that was no success. There may then be no JSON-RPC error at all. */
  status?: number;
  code: Json | undefined;
  message: string;
  data: Json | undefined;
  ms: number;
}

/** Why a request got no answer. `broken` is everything that says nothing about the request itself. */
export type Failure = (
  | { kind: 'timeout'; ms: number; progressed: boolean; state?: string }
  | { kind: 'exit'; exit: Exit }
  | { kind: 'overflow' }
  | { kind: 'broken'; cause: string; status?: number }
) & {
  /** The request was answered, and the server failed right after it. */
  afterAnswer?: boolean;
};

export type Answer = Result | Refusal;
export type Reply = Answer | Failure;

export const isAnswer = (reply: Reply): reply is Answer => reply.kind === 'result' || reply.kind === 'error';

export type IncidentKind =
  'noise' | 'malformed' | 'stray-id' | 'repeated-reply' | 'notification-reply' | 'server-request' | 'result-type';

/** Something that the server sent and should not have. Repeats about one subject are counted. */
export interface Incident {
  kind: IncidentKind;
  subject: string;
  detail: string;
  sample: string;
  count: number;
}

export interface Crash {
  exit: Exit;
  /** What the server was doing, such as "after answering tools/list". */
  when: string;
  /** A request that brings it about has been found, and the rule about that request reports it. */
  explained: boolean;
}
