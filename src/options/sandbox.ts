import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { exists } from '../io/files';
import { which } from '../io/sandbox/needs';
import { bubblewrap, docker } from '../io/sandbox/wrappers';
import { UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { StdioTarget } from '../model/options';
import { type Sandbox, SANDBOX_OPTIONS, type SandboxSettings, type Wrapped } from '../model/sandbox';
import { lastLines } from '../parse/replies';
import type { Entry, Given } from './given';

/** Variables by which a value that is meant for the server would steer the wrapper, which runs outside. */
const STEERS_WRAPPER = /^(?:LD_|DYLD_|DOCKER_|GCONV_PATH$)/;

/** Throws a UsageError if the sandbox does not work here: nothing is ever launched without it. */
export function sandboxOf(given: Given, settings: Given = new Map(), servesHttp = false): Sandbox | undefined {
  // The audited project's settings cannot loosen a sandbox that the user asked for.
  const all = given.has('sandbox') || given.has('launcher') ? given : new Map([...settings, ...given]);
  const [kind, launcher] = [all.get('sandbox'), all.get('launcher') as Entry<string[]> | undefined];
  const stray = SANDBOX_OPTIONS.flatMap((name) =>
    name.startsWith('sandbox-') && all.get(name)?.value ? all.get(name) : [],
  )[0];
  if (kind && launcher)
    throw new UsageError(`Name one wrapper: there is ${kind.origin}, and ${launcher.origin} as well.`);
  if (!kind && stray) throw new UsageError(`${stray.origin} goes with sandbox.`);
  if (!kind) return launcher && launcherOf(launcher);

  const read = all.get('sandbox-read') as Entry<string[]> | undefined;
  const readable = read?.value.map((path) => resolve(read.base ?? '.', path)) ?? [];
  const absent = readable.find((path) => !exists(path));
  if (absent) throw new UsageError(`${read?.origin}: there is no ${absent}.`);
  const chosen: SandboxSettings = {
    hasNetwork: all.get('sandbox-network')?.value === true,
    readable,
    image: all.get('sandbox-image')?.value.toString(),
  };
  if (servesHttp && !chosen.hasNetwork)
    throw new UsageError(
      `${kind.origin}: a server that is booted over HTTP cannot be reached without sandbox-network.`,
    );

  const name = kind.value === 'docker' ? 'docker' : 'bubblewrap';
  const trial = name === 'docker' ? { command: name, args: ['version'] } : bubblewrap(NOTHING, chosen, [], '');
  const program = workingProgram(trial, kind.origin);
  return {
    name,
    sharesLoopback: chosen.hasNetwork && process.platform === 'linux',
    confine: (target, writable) =>
      wrappedBy(target, (mark) => ({
        ...{ bubblewrap, docker }[name](target, chosen, writable ? [writable] : [], mark),
        command: program,
      })),
  };
}

const NOTHING: StdioTarget = { transport: 'stdio', command: 'true', args: [], cwd: '/', env: {} };
const proven = new Set<string>();

/** Its full path, since a server's own PATH must not choose the sandbox. */
function workingProgram({ command, args }: Wrapped, origin: string): string {
  const program = which(command);
  if (!program) throw new UsageError(`${origin}: ${command} is not installed, so nothing was started.`);
  if (proven.has(program)) return program;
  const { status, stderr } = spawnSync(program, args, { encoding: 'utf8', timeout: LIMITS.requestMs });
  if (status !== 0)
    throw new UsageError(
      `${origin}: ${command} does not work here, so nothing was started: ${lastLines(stderr ?? '')
        .split('\n')
        .at(-1)}`,
    );
  proven.add(program);
  return program;
}

function launcherOf({ value: [first = '', ...words], origin, base }: Entry<string[]>): Sandbox {
  const command = which(first, base);
  if (!command) throw new UsageError(`${origin}: "${first}" was not found, so nothing was started.`);
  return {
    name: 'launcher',
    sharesLoopback: false,
    confine: (target) => wrappedBy(target, () => ({ command, args: [...words, target.command, ...target.args] })),
  };
}

const wrappedBy = (target: StdioTarget, wrapped: (mark: string) => Wrapped): StdioTarget => ({
  ...target,
  env: Object.fromEntries(Object.entries(target.env).filter(([name]) => !STEERS_WRAPPER.test(name))),
  wrapped,
});
