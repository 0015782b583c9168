import { Session } from '../mcp/session';
import { dialStdio } from '../mcp/stdio';
import type { HttpTarget, Options, StdioTarget } from '../model/options';
import type { Context } from './collector';

/** A server that starts, or is first asked, when its session is opened. */
export async function reach(
  target: StdioTarget | HttpTarget,
  options: Options,
): Promise<Pick<Context, 'endpoint'> & { session: Session }> {
  if (target.transport === 'stdio') return { session: new Session(dialStdio(target), options) };
  return (await import('../mcp/http/open')).httpSession(target, options);
}

/** A context for one audit. `close` ends its server. */
export async function openContext(
  options: Options,
  bench: Context['bench'],
): Promise<Context & { close: () => Promise<void> }> {
  const { target, dir } = options;
  let project: ReturnType<Context['project']> | undefined;
  const { session, endpoint } = target && target.transport !== 'file' ? await reach(target, options) : {};
  return {
    options,
    endpoint,
    bench,
    project: async () =>
      dir === undefined
        ? undefined
        : (project ??= import('../ecosystems/open').then(({ openProject }) => openProject(dir))),
    session() {
      if (!session) throw new Error('there is no live server');
      return session;
    },
    close: async () => session?.close(),
  };
}
