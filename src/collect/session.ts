import { Session } from '../mcp/session';
import { dialStdio } from '../mcp/stdio';
import type { HttpTarget, Options, StdioTarget } from '../model/options';
import type { Context } from './collector';

/** A server that starts, or is first asked, when its session is opened. In a sandbox, it shares the folder `writable`. */
export async function reach(
  target: StdioTarget | HttpTarget,
  options: Options,
  writable?: string,
): Promise<Pick<Context, 'endpoint'> & { session: Session }> {
  const confined = (program: StdioTarget): StdioTarget => options.sandbox?.confine(program, writable) ?? program;
  if (target.transport === 'stdio') return { session: new Session(dialStdio(confined(target)), options) };
  return (await import('../mcp/http/open')).httpSession(
    { ...target, launch: target.launch && confined(target.launch) },
    options,
  );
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
