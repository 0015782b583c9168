import { Session } from '../mcp/session';
import { dialStdio } from '../mcp/stdio';
import type { Options } from '../model/options';
import type { Context } from './collector';

/** A context whose server starts on first use. `close` ends it. */
export function openContext(options: Options): Context & { close: () => Promise<void> } {
  let session: Session | undefined;
  const create = (): Session => {
    const { target } = options;
    if (target?.transport !== 'stdio') throw new Error('there is no live server');
    return new Session(dialStdio(target), options);
  };
  return { options, session: () => (session ??= create()), close: async () => session?.stop() };
}
