import { setMaxListeners } from 'node:events';
import { within } from '../../io/timers';
import type { JsonObject } from '../../model/json';
import { describeGlance } from '../../parse/replies';
import type { Receiver, Transport } from '../transport';
import type { Endpoint } from './endpoint';
import { EVENT_STREAM, readEvents } from './events';
import { glanceAt, refusalIn } from './responses';

/** HTTP+SSE, the transport of 2024-11-05: replies come on one GET stream, whose first event says where to POST. */
export class OldSse implements Transport {
  private readonly abort = new AbortController();
  /** Where to POST, once it is this message's turn. */
  private turn: Promise<URL>;
  private hasEndpoint = false;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly receiver: Receiver,
    private readonly timeout: number,
  ) {
    setMaxListeners(0, this.abort.signal);
    this.turn = new Promise((resolve) => void this.listen(resolve).catch((error) => this.fail(error)));
  }

  send(message: JsonObject): void {
    const { turn } = this;
    const posted = turn.then((url) => this.post(url, message)).catch((error) => this.fail(error));
    if (message.id === undefined) this.turn = turn.then((url) => within(this.timeout, posted).then(() => url));
  }

  stateOf(): string | undefined {
    return this.hasEndpoint ? undefined : 'A GET for HTTP+SSE never brought an "endpoint" event.';
  }

  leave(): Promise<null> {
    return Promise.resolve(null);
  }

  stop(): Promise<void> {
    return Promise.resolve(this.abort.abort());
  }

  private async fail(error: unknown): Promise<void> {
    if (!this.abort.signal.aborted) this.receiver.lose(await this.endpoint.failureFrom(error));
  }

  private async listen(onEndpoint: (url: URL) => void): Promise<void> {
    const { endpoint, receiver } = this;
    const response = await endpoint.send({}, this.abort.signal);
    if (response.status !== 200 || response.type !== EVENT_STREAM) {
      const cause = `A GET for HTTP+SSE got ${describeGlance(await glanceAt(response))}`;
      return receiver.lose({ kind: 'broken', status: response.status, cause });
    }
    const { overflowed } = await readEvents(response.body, (event, data) => {
      if (event === 'message') receiver.receive(Buffer.from(data));
      if (event !== 'endpoint' || this.hasEndpoint) return;
      this.hasEndpoint = endpoint.hasOldStream = true;
      const url = URL.canParse(data, response.url.href) ? new URL(data, response.url) : undefined;
      if (url?.origin === response.url.origin) onEndpoint(url);
      else
        receiver.lose({
          kind: 'broken',
          cause: 'Its "endpoint" event names another origin, to which nothing is sent.',
        });
    });
    if (overflowed) return receiver.lose({ kind: 'overflow' });
    // Only a new request tells a server that has died from one that closed its stream.
    if (!this.abort.signal.aborted) (await endpoint.send({}, this.abort.signal)).body.destroy();
    receiver.lose({ kind: 'broken', cause: 'The server closed its event stream.' });
  }

  private async post(url: URL, message: JsonObject): Promise<void> {
    const { endpoint } = this;
    const response = await endpoint.send(
      { url, message, anonymous: url.origin !== endpoint.url.origin },
      this.abort.signal,
    );
    const isRefused = response.status >= 300 && typeof message.id === 'number' && message.method !== undefined;
    if (isRefused) this.receiver.settle(Number(message.id), await refusalIn(response, endpoint.url));
    else response.body.destroy();
  }
}
