import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readBody } from '../io/http';
import { messageOf } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { Completion } from './grader';

export type Ask = (body: string) => Promise<Completion>;

export interface Gate {
  origin: string;
  /** Stands in for the grader's key, so that no other local program can spend through the gate. */
  token: string;
  close(): void;
}

/**
 * promptfoo's only way out, on loopback. As its API, it hands each request for a grade to `ask`, which is how a ceiling
 * stops a run midway. As its proxy, it lets nothing through.
 */
export async function openGate(ask: Ask | undefined): Promise<Gate> {
  const token = randomUUID();
  const answer = async (request: IncomingMessage): Promise<Completion> =>
    ask && request.url === '/chat/completions' && request.headers.authorization === `Bearer ${token}`
      ? ask((await readBody(request, LIMITS.messageBytes)).bytes.toString())
      : { problem: 'Only requests for a grade are passed on.' };

  const server = createServer((request, response) => {
    void answer(request)
      .catch((error: unknown) => ({ problem: messageOf(error) }))
      .then((completion) => {
        // Always 200: on other statuses promptfoo waits and asks again.
        response.writeHead(200, { 'content-type': 'application/json' });
        response.end(
          JSON.stringify('reply' in completion ? completion.reply : { error: { message: completion.problem } }),
        );
      });
  });
  server.on('connect', (_, socket) => socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    token,
    close: () => server.close().closeAllConnections(),
  };
}
