import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable } from 'node:stream';
import spawn from 'cross-spawn';
import { LIMITS } from '../model/limits';
import type { StdioTarget } from '../model/options';
import type { Wrapped } from '../model/sandbox';
import type { Exit } from '../model/wire';
import { inheritedEnvironment } from './environment';
import { killTree, MARKER, signalGroup } from './process-tree';
import { within } from './timers';

/** How the process ended, or the error that kept it from starting. */
export type Ending = { exit: Exit } | { error: unknown };

export interface ServerProcess {
  write(text: string): void;
  closeInput(): void;
  /** Settles once it has ended, its output is read and its descendants are killed. */
  ended: Promise<Ending>;
  lastWords(): string;
  /** Closes stdin and sends SIGTERM, then SIGKILL. */
  stop(): Promise<void>;
}

const running = new Map<ServerProcess, () => void>();
let launches = 0;
let refusing = false;

process.on('exit', () => running.forEach((kill) => kill()));

/** Ends every server that is running, and lets no other start. For when we are interrupted. */
export async function stopAllServers(): Promise<void> {
  refusing = true;
  await Promise.all([...running.keys()].map((server) => server.stop()));
}

/**
 * Starts a program in a process group of its own, with no shell and an allow-listed environment. Without `onOutput`,
 * its stdout is a log like its stderr.
 */
export function launch(target: StdioTarget, onOutput?: (chunk: Buffer) => void): ServerProcess {
  if (refusing) throw new Error('the audit was interrupted');
  const mark = `${process.pid}.${Date.now()}.${++launches}`;
  const { command, args, env, cleanup: [cleaner, ...words] = [] }: Wrapped = target.wrapped?.(mark) ?? target;
  const variables = { ...inheritedEnvironment(), ...target.env, ...env };
  const child = spawn(command, args, {
    cwd: target.cwd,
    env: { ...variables, [MARKER]: mark },
    detached: process.platform !== 'win32',
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
  const kill = (): void => {
    if (child.pid !== undefined) killTree(child.pid, mark);
    if (cleaner) spawn.sync(cleaner, words, { stdio: 'ignore', timeout: LIMITS.requestMs });
  };

  const lastWords = keepTail(onOutput ? [child.stderr] : [child.stderr, child.stdout]);
  if (onOutput) child.stdout.on('data', onOutput);
  child.stdin.on('error', () => {}); // A write to a dead server fails; its exit says why.

  const closed = new Promise((resolve) => child.once('close', resolve));
  const ended = whenOver(child).then(async (ending): Promise<Ending> => {
    kill();
    // A descendant that escaped may hold the pipes open for ever.
    await within(LIMITS.drainMs, closed);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    running.delete(server);
    return 'error' in ending ? ending : { exit: { ...ending, stderr: lastWords() } };
  });

  const server: ServerProcess = {
    ended,
    lastWords,
    write: (text) => void child.stdin.write(text),
    closeInput: () => void child.stdin.end(),
    async stop() {
      if (!running.has(server)) return;
      child.stdin.end();
      if (child.pid !== undefined) signalGroup(child.pid, 'SIGTERM');
      if (await within(LIMITS.killGraceMs, ended)) return;
      kill();
      await within(LIMITS.killGraceMs, ended);
    },
  };
  running.set(server, kill);
  return server;
}

function whenOver(child: ChildProcessWithoutNullStreams): Promise<Omit<Exit, 'stderr'> | { error: unknown }> {
  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ error }));
    child.once('exit', (code, signal) => resolve({ code, signal }));
    // With stdout closed it can never answer again. After we closed stdin, that is only its way of leaving.
    child.stdout.once('end', () => {
      setTimeout(() => child.stdin.writableEnded || resolve({ code: null, signal: null }), LIMITS.exitGraceMs).unref();
    });
  });
}

/** Drains stderr, so that the server never blocks on it, and keeps its end. */
function keepTail(streams: Readable[]): () => string {
  let tail: Buffer = Buffer.alloc(0);
  let cut = false;
  const keep = (chunk: Buffer): void => {
    cut ||= tail.length + chunk.length > LIMITS.stderrBytes;
    tail = (chunk.length >= LIMITS.stderrBytes ? chunk : Buffer.concat([tail, chunk])).subarray(-LIMITS.stderrBytes);
  };
  for (const stream of streams) stream.on('data', keep);
  // A word cut in two could be half a secret, which no mask would recognise.
  return () => (cut ? tail.toString().replace(/^\S*/, '') : tail.toString());
}
