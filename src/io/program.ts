import { delimiter } from 'node:path';
import { codeOf, messageOf } from '../model/errors';
import type { StdioTarget } from '../model/options';
import type { Exit } from '../model/wire';
import { launch } from './server-process';
import { within } from './timers';

/** Runs a program to its end. `stderr` of its exit holds the last of both its streams. */
export async function runProgram(
  target: StdioTarget,
  timeout: number,
  signal?: AbortSignal,
): Promise<Exit | { problem: string }> {
  signal?.throwIfAborted();
  const program = launch(target);
  signal?.addEventListener('abort', () => void program.stop());
  program.closeInput();
  const ending = await within(timeout, program.ended);
  await program.stop();
  if (!ending) return { problem: `it had not ended after ${Math.round(timeout / 1000)} s` };
  if ('exit' in ending) return ending.exit;
  return {
    problem: codeOf(ending.error) === 'ENOENT' ? `${target.command} is not installed` : messageOf(ending.error),
  };
}

export const pathWith = (folders: string[]): string => [...folders, process.env.PATH ?? ''].join(delimiter);
