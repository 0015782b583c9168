import { isListening } from '../../io/ports';
import { launch, type ServerProcess } from '../../io/server-process';
import { within } from '../../io/timers';
import { LIMITS } from '../../model/limits';
import type { StdioTarget } from '../../model/options';
import { describeExit, describeStderr } from '../../parse/replies';
import { seconds } from '../../parse/text/wording';
import { describeLaunchError } from '../stdio';
import type { Endpoint } from './endpoint';

const POLL_MS = 25;

export const portTaken = ({ host }: URL): string =>
  `Something already listens on ${host}, so the server was not started. Stop it, or write {port} for a free port.`;

/** The process behind a URL, where the settings say how to start it. */
export class HttpProcess {
  private server?: ServerProcess;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly command: StdioTarget,
  ) {}

  /** Starts it and waits until it listens. Gives the cause if it never does. */
  async start(startupTimeout: number): Promise<string | undefined> {
    const { url } = this.endpoint;
    if (await isListening(url)) return portTaken(url);
    const server = (this.server = launch(this.command));
    this.endpoint.ended = async () => {
      const ending = await within(LIMITS.drainMs, server.ended);
      return ending && 'exit' in ending ? ending.exit : undefined;
    };
    for (const deadline = performance.now() + startupTimeout; performance.now() < deadline;) {
      const ending = await within(POLL_MS, server.ended);
      if (ending && 'error' in ending) return describeLaunchError(this.command.command, ending.error);
      if (ending)
        return `The server ${describeExit(ending.exit)} before it listened on ${url.host}. ${describeStderr(ending.exit.stderr)}`;
      // A server may listen before it is ready, and say so with 503.
      if ((await isListening(url)) && (await this.endpoint.glance({}, LIMITS.sessionEndMs)).status !== 503)
        return undefined;
    }
    return `The server did not listen on ${url.host}, or answered only 503, for ${seconds(startupTimeout)}. ${describeStderr(server.lastWords())}`;
  }

  async revive(startupTimeout: number): Promise<void> {
    if (this.server && (await within(0, this.server.ended))) await this.start(startupTimeout);
  }

  async stop(): Promise<void> {
    await this.server?.stop();
  }
}
