import { dirname, join, resolve } from 'node:path';
import { exists } from '../../io/files';
import { Scratch } from '../../io/scratch';
import { launch } from '../../io/server-process';
import { within } from '../../io/timers';
import { codeOf, messageOf } from '../../model/errors';
import { LIMITS } from '../../model/limits';
import type { Options } from '../../model/options';
import type { ReleaseOptions } from '../../model/release';
import { loginIn } from '../../parse/release/credentials';
import { looksRandom } from '../../parse/text/secrets';
import { seconds } from '../../parse/text/wording';
import { Obstacle } from './store';

export interface Job {
  cwd: string;
  env?: Record<string, string>;
  /** What to tell a person who is waiting. A job with a step may take as long as an install. */
  step?: string;
  /** It runs the package's code, and so in the sandbox, where it can write only here. */
  answersIn?: string;
}

export interface Ran {
  isOk: boolean;
  stdout: string;
  /** The end of its stderr. */
  stderr: string;
}

const NOTHING_NAMED: ReleaseOptions = { isServer: false, env: {}, metadataOnly: false, allowsScripts: false };
/** Masking a shorter value would garble honest text. */
const SHORTEST_SECRET = 4;

/** One audit's means to run installers: a folder, the user's configuration, and the credentials to keep out of its report. */
export class Workshop {
  readonly scratch = new Scratch();
  readonly settings: ReleaseOptions;

  constructor(
    readonly options: Options,
    readonly progress: (step: string) => void,
    readonly signal?: AbortSignal,
  ) {
    this.settings = options.release ?? NOTHING_NAMED;
  }

  /** Where an installer would find a project's settings: its folder, then each above it in the same repository. */
  get configFolders(): string[] {
    if (this.options.isDistrusted) return [];
    const folders = [resolve(this.options.dir ?? '.')];
    for (let at = folders.join(); !exists(join(at, '.git')); folders.push((at = dirname(at))))
      if (at === dirname(at)) return folders.slice(0, 1);
    return folders;
  }

  /** Those of our variables, and of the ones that the user passed on, whose name is wanted. */
  variables(isWanted: (name: string) => boolean): Record<string, string> {
    const all = Object.entries({ ...process.env, ...this.settings.env });
    return Object.fromEntries(all.flatMap(([name, value]) => (value && isWanted(name) ? [[name, value]] : [])));
  }

  keepSecret(value: string): void {
    const { secrets } = this.options;
    if (value.length >= SHORTEST_SECRET && !secrets.some((secret) => secret.value === value))
      secrets.push({ name: 'index credential', value, credential: false });
  }

  /** The address of an index, ending in a slash. Some hold a token in their path. */
  indexUrl(address: string): URL {
    if (!URL.canParse(address)) throw new Obstacle('The index that the installer is set to use is no URL.', true);
    const url = new URL(address.replace(/\/*$/, '/'));
    const [user = '', password = ''] = loginIn(url) ?? [];
    const tokens = url.pathname.split('/').filter((part) => part.length >= 16 && looksRandom(part));
    for (const value of [password || user, url.password, ...tokens]) this.keepSecret(value);
    return url;
  }

  /** Gives nothing if the program is not installed. */
  async tryToRun([command = '', ...args]: string[], { cwd, env, step, answersIn }: Job): Promise<Ran | undefined> {
    this.signal?.throwIfAborted();
    const temporary = this.scratch.folder('tmp');
    const quiet = { TMPDIR: temporary, TEMP: temporary, TMP: temporary, NO_COLOR: '1' };
    let stdout: Buffer = Buffer.alloc(0);
    const target = { transport: 'stdio' as const, command, args, cwd, env: { ...env, ...quiet } };
    const program = launch((answersIn && this.options.sandbox?.confine(target, answersIn)) || target, (chunk) => {
      stdout = Buffer.concat([stdout, chunk]).subarray(-LIMITS.projectFileBytes);
    });
    program.closeInput();
    const stop = (): void => void program.stop();
    this.signal?.addEventListener('abort', stop);
    const ticker = step === undefined ? undefined : this.tick(step);
    const patience = step === undefined ? LIMITS.installerQueryMs : LIMITS.installMs;
    const ending = await within(patience, program.ended);
    clearInterval(ticker);
    await program.stop();
    this.signal?.removeEventListener('abort', stop);

    if (!ending) throw new Obstacle(`${step ?? command} had not ended after ${seconds(patience)}.`);
    if ('error' in ending) {
      if (codeOf(ending.error) === 'ENOENT') return undefined;
      throw new Obstacle(`${command} could not be run: ${messageOf(ending.error)}.`);
    }
    const { code, signal, stderr } = ending.exit;
    if (signal) throw new Obstacle(`${step ?? command} was ended by ${signal}.`);
    return { isOk: code === 0, stdout: stdout.toString(), stderr };
  }

  async run(words: string[], job: Job): Promise<Ran> {
    const ran = await this.tryToRun(words, job);
    if (!ran) throw new Obstacle(`${words[0]} is not installed, and the release probes need it.`);
    return ran;
  }

  private tick(step: string): NodeJS.Timeout {
    let waited = 0;
    this.progress(step);
    const tell = (): void => this.progress(`${step} (${seconds((waited += LIMITS.installProgressMs))})`);
    return setInterval(tell, LIMITS.installProgressMs);
  }
}
