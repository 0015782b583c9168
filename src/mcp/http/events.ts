import type { IncomingMessage } from 'node:http';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { LIMITS } from '../../model/limits';

export const EVENT_STREAM = 'text/event-stream';

export interface StreamEnd {
  /** One event was over the size limit. */
  overflowed: boolean;
  lastId?: string;
  retryMs?: number;
}

/** Hands on each event that has data, until the stream ends, breaks, or `onEvent` returns true. */
export async function readEvents(
  body: IncomingMessage,
  onEvent: (type: string, data: string) => boolean | void,
): Promise<StreamEnd> {
  const end: StreamEnd = { overflowed: false };
  let isDone = false;
  const parser = createParser({
    maxBufferSize: LIMITS.messageBytes,
    onError: ({ type }) => void (end.overflowed ||= type === 'max-buffer-size-exceeded'),
    onRetry: (ms) => void (end.retryMs = ms),
    onEvent({ event, data, id }: EventSourceMessage) {
      end.lastId = id ?? end.lastId;
      if (data.trim() && onEvent(event ?? 'message', data)) isDone = true;
    },
  });
  try {
    for await (const text of body.setEncoding('utf8') as AsyncIterable<string>) {
      parser.feed(text);
      if (isDone || end.overflowed) break;
    }
  } catch {
    // A stream that breaks has ended; the caller knows whether that was too early.
  }
  return end;
}
