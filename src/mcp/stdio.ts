import { launch } from '../io/server-process';
import { within } from '../io/timers';
import { codeOf, messageOf } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { StdioTarget } from '../model/options';
import { LineSplitter } from './lines';
import type { Dial } from './transport';

const OPENING_BRACE = 0x7b;

/** One JSON message a line, to and from a process that we launch. */
export function dialStdio(target: StdioTarget): Dial {
  return (receiver) => {
    const lines = new LineSplitter(
      LIMITS.messageBytes,
      (line) => receiver.receive(line),
      () => receiver.lose({ kind: 'overflow' }),
    );
    const server = launch(target, (chunk) => lines.push(chunk));
    const ended = server.ended.then((ending) => {
      const rest = lines.takeRest();
      // A message that the exit cut short is part of that exit, not stray output.
      if (rest[0] !== OPENING_BRACE) receiver.receive(rest);
      if ('error' in ending) {
        receiver.lose({ kind: 'broken', cause: describeLaunchError(target.command, ending.error) });
        return null;
      }
      receiver.lose({ kind: 'exit', exit: ending.exit });
      return ending.exit;
    });
    return {
      send: (message) => server.write(`${JSON.stringify(message)}\n`),
      async leave(meanwhile) {
        server.closeInput();
        // The pipe closes only once the event loop has turned.
        await new Promise((resolve) => setImmediate(resolve));
        await meanwhile?.();
        return (await within(LIMITS.exitGraceMs, ended)) ?? null;
      },
      stop: () => server.stop(),
      lastWords: () => server.lastWords(),
    };
  };
}

export function describeLaunchError(command: string, error: unknown): string {
  const quoted = JSON.stringify(command);
  if (codeOf(error) === 'EACCES') return `${quoted} is not executable (EACCES). Put its interpreter in front of it.`;
  if (codeOf(error) !== 'ENOENT') return `${quoted} could not be started: ${messageOf(error)}`;
  const lead = `The command ${quoted} was not found (ENOENT).`;
  if (/^\w+=/.test(command)) return `${lead} No shell runs it, so pass variables with --env.`;
  if (/^(?:cd|source|export)$/.test(command)) return `${lead} No shell runs it; --dir sets its folder.`;
  if (/\s/.test(command)) return `${lead} Give a whole command line to --stdio, or its words apart after "--".`;
  return `${lead} Install it, or give its path.`;
}
