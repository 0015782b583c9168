import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PackageSpec } from '../../model/release';
import { normalName } from '../../parse/python-requirements';
import { installerError } from '../../parse/release/failures';
import { IndexClient } from './index-client';
import { type PythonConfig, pythonConfig } from './python-config';
import { pythonCatalogue } from './python-index';
import { pythonIn, pythonInstallation } from './python-installed';
import { Obstacle, type Refusal, type Store } from './store';
import type { Ran, Workshop } from './workshop';

/** How pip, and then uv, name a requirement that nothing meets. It is the last group. */
const UNMET = [
  /No matching distribution found for (\S+)/,
  /there (?:is no version|are no versions) of (\S+)/,
  /(\S+) was not found in the (?:package registry|provided)/,
  /only (?:the following versions of )?([\w.-]+)\S* (?:is|are) available.*? depends? on (\1\S*)/,
];

export async function pythonStore(workshop: Workshop): Promise<Store> {
  const config = await pythonConfig(workshop);
  const client = new IndexClient(workshop, (url) => config.authorizationFor(url));
  const installer = new Installer(workshop, config);
  return {
    indexesOf: () => config.indexes.map(({ host }) => host),
    catalogueOf: (name) => pythonCatalogue(client, config.indexes, name, !('uv' in config.installer)),
    pack: (copy, into) => installer.build(copy, into),
    async install(spec, folder, archive) {
      const { isOk, stdout, stderr } = await installer.install(spec, folder, archive);
      return isOk ? pythonInstallation(workshop, folder, spec.name) : { output: `${stdout}\n${stderr}` };
    },
    unmetIn(output) {
      const text = output.replace(/\s+/g, ' ');
      const said = UNMET.map((pattern) => pattern.exec(text)?.at(-1))
        .find(Boolean)
        ?.replace(/[,.]$/, '');
      const [, name, range = ''] = /^([\w.-]+)(?:\[.*\]|\{.*\})*([^;]*)/.exec(said ?? '') ?? [];
      return name === undefined ? undefined : { name: normalName(name), range };
    },
  };
}

class Installer {
  constructor(
    private readonly workshop: Workshop,
    private readonly config: PythonConfig,
  ) {}

  /** uv builds the wheel from the sdist, as a release does, which also shows what the sdist leaves out. */
  async build(copy: string, into: string): Promise<string | Refusal> {
    const { installer } = this.config;
    const words =
      'uv' in installer
        ? ['uv', 'build', '--no-sources', '--python', await this.pythonOfUv(), '--out-dir', into, copy]
        : [installer.python, '-m', 'pip', 'wheel', '--no-deps', '--wheel-dir', into, copy];
    const { isOk, stdout, stderr } = await this.run(words, 'Building the checkout');
    const wheel = readdirSync(into).find((file) => file.endsWith('.whl'));
    return isOk && wheel ? join(into, wheel) : { output: `${stdout}\n${stderr}` };
  }

  async install({ name, version, extras }: PackageSpec, folder: string, archive?: string): Promise<Ran> {
    const { installer } = this.config;
    const named = extras ? `${name}[${extras.join()}]` : name;
    const requirement = version ? `${named}==${version}` : named;
    const python = pythonIn(folder);
    const [make, install] =
      'uv' in installer
        ? // A copy, so that what the package does to its own files does not reach the cache.
          [
            ['uv', 'venv', '--no-project'],
            ['uv', 'pip', 'install', '--python', python, '--refresh', '--link-mode=copy'],
          ]
        : installer.canTarget
          ? [
              [installer.python, '-m', 'venv', '--without-pip'],
              [installer.python, '-m', 'pip', '--python', python, 'install', '--no-compile'],
            ]
          : [
              [installer.python, '-m', 'venv'],
              [python, '-m', 'pip', 'install', '--no-compile'],
            ];
    const made = await this.run([...make, folder], 'Making a Python environment');
    if (!made.isOk)
      throw new Obstacle(`No Python environment could be made:\n${installerError(made.stdout + made.stderr)}`);
    // Building an sdist runs its code: that is Python's install script.
    const wheelsOnly = this.workshop.settings.allowsScripts ? [] : ['--only-binary', ':all:'];
    const what = archive ? `${archive}${named.slice(name.length)}` : requirement;
    return this.run([...install, ...wheelsOnly, what], `Installing ${archive ? `the packed ${name}` : requirement}`);
  }

  /** The one that the package will be installed for, whatever the checkout's .python-version says. */
  private async pythonOfUv(): Promise<string> {
    const { isOk, stdout, stderr } = await this.workshop.run(['uv', 'python', 'find', '--no-project'], this.config.job);
    if (!isOk) throw new Obstacle(`uv finds no Python:\n${installerError(stderr)}`);
    return stdout.trim();
  }

  private async run(words: string[], step: string): Promise<Ran> {
    const { installer, job, indexes } = this.config;
    const cache = await this.workshop.settings.downloads?.();
    const [main, ...extra] = indexes.map(({ href }) => href);
    // The new environment's pip would not read the pip.conf of the Python that was asked.
    const ofPip = { PIP_INDEX_URL: main ?? '', PIP_EXTRA_INDEX_URL: extra.join(' '), PIP_NO_INPUT: '1' };
    const env = {
      // An audit leaves no new Python on the machine.
      UV_PYTHON_DOWNLOADS: 'never',
      ...job.env,
      ...('uv' in installer ? {} : { ...ofPip, PIP_DISABLE_PIP_VERSION_CHECK: '1', PIP_USER: 'false' }),
      ...(cache ? { UV_CACHE_DIR: join(cache, 'uv'), PIP_CACHE_DIR: join(cache, 'pip') } : {}),
    };
    return this.workshop.run(words, { ...job, env, step: `${step} with ${'uv' in installer ? 'uv' : 'pip'}` });
  }
}
