import { resolve } from 'node:path';
import { exists } from '../io/files';
import { UsageError } from '../model/errors';
import type { StdioTarget } from '../model/options';
import type { Entry } from './given';

/** Reads `NAME=VALUE`, and `NAME` for the value that we were given ourselves. */
export function environmentOf(entries: Entry<string[]>[]): Record<string, string> {
  const pairs = entries.flatMap(({ value, origin }) =>
    value.map((line): [string, string] => {
      const [, name, given] = /^([A-Za-z_][\w.-]*)(?:=(.*))?$/s.exec(line.trimStart()) ?? [];
      // The line is not shown: it may hold a secret.
      if (!name) throw new UsageError(`${origin} must be NAME or NAME=VALUE.`);
      const found = given ?? process.env[name];
      if (found === undefined) throw new UsageError(`${origin} passes on ${name}, which is not set.`);
      return [name, found];
    }),
  );
  return Object.fromEntries(pairs);
}

export function stdioTarget(
  { value, origin, base }: Entry<string[]>,
  dir: string | undefined,
  env: StdioTarget['env'],
): StdioTarget {
  const [command, ...args] = value;
  if (!command) throw new UsageError(`${origin} needs a command.`);
  if (value.some((word) => word.includes('\0'))) throw new UsageError(`${origin} holds a NUL character.`);
  const project = resolve(dir ?? base ?? '.');
  // A path that the shell completed starts from the current folder, not from the project.
  const foundFrom = (folder: string): boolean =>
    value.some((word) => /[./\\]\w/.test(word) && word !== resolve(word) && exists(resolve(folder, word)));
  const cwd = base === undefined && !foundFrom(project) && foundFrom('.') ? resolve('.') : project;
  return { transport: 'stdio', command, args, cwd, env };
}
