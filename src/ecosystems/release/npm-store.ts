import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { objectOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { entriesOf } from '../installed';
import { IndexClient } from './index-client';
import { type NpmConfig, npmConfig } from './npm-config';
import { npmCatalogue } from './npm-index';
import { npmInstallation, packageJsonIn } from './npm-installed';
import { Obstacle, type Refusal, type Store } from './store';
import type { Ran, Workshop } from './workshop';

export async function npmStore(workshop: Workshop): Promise<Store> {
  const config = await npmConfig(workshop);
  const client = new IndexClient(workshop, (url) => config.authorizationFor(url));
  return {
    indexesOf: (name) => [config.registryOf(name).host],
    catalogueOf: async (name, isBrief = false) => npmCatalogue(client, config.registryOf(name), name, isBrief),
    pack: (copy, into) => pack(workshop, copy, into),
    async install({ name, version = 'latest' }, folder, archive) {
      config.registryOf(name);
      const step = `Installing ${archive ? `the packed ${name}` : `${name}@${version}`} with npm`;
      const { isOk, stderr } = await install(workshop, config, folder, archive ?? `${name}@${version}`, step);
      return isOk ? npmInstallation(workshop, folder, name, stderr) : { output: stderr };
    },
    unmetIn(output) {
      const said = /No matching version found for (\S.*?)\.?$|'(\S[^']*)' (?:is not in|could not be found)/m.exec(
        output,
      );
      const [, name, range = ''] = /^(.[^@]*)@(.*)$/.exec(said?.[1] ?? said?.[2] ?? '') ?? [];
      return name === undefined ? undefined : { name, range };
    },
  };
}

/** Where the registry fails, npm goes on with the versions that its cache remembers, and only its log shows that. */
const FROM_MEMORY = new RegExp(
  String.raw`http fetch GET (?!.*\.tgz ).*(?:\(cache stale\)|attempt ${LIMITS.tries} failed)`,
);

async function install(workshop: Workshop, config: NpmConfig, cwd: string, what: string, step: string): Promise<Ran> {
  const { allowsScripts, downloads } = workshop.settings;
  const [cache, logs] = [await downloads?.(), join(cwd, 'logs')];
  const flags = [
    ...[`--prefix=${cwd}`, '--global=false', `--ignore-scripts=${!allowsScripts}`, '--bin-links', '--package-lock'],
    ...['--no-audit', '--no-fund', '--loglevel=warn', `--logs-dir=${logs}`, '--logs-max=10'],
    ...[`--fetch-retries=${LIMITS.tries - 1}`, `--fetch-retry-mintimeout=${LIMITS.retryMs}`, '--fetch-retry-factor=2'],
    `--fetch-timeout=${workshop.options.timeout * LIMITS.indexTimeouts}`,
    ...(cache ? [`--cache=${join(cache, 'npm')}`] : []),
  ];
  // A newer npm wants each dependency's scripts approved as well. An older one ignores this.
  const approval: Record<string, string> = allowsScripts ? { npm_config_dangerously_allow_all_scripts: 'true' } : {};
  const job = { cwd, step, env: { ...config.prepare(cwd), ...approval } };
  const npm = (...more: string[]): Promise<Ran> => workshop.run(['npm', 'install', ...flags, ...more], job);

  // Asking afresh makes npm ask for each archive too. So with a cache, it resolves first and fetches afterwards.
  const ran = await npm('--prefer-online', `--package-lock-only=${cache !== undefined}`, '--', what);
  const log = entriesOf(logs).map((file) => readFileSync(join(logs, file), 'utf8'));
  if (ran.isOk && FROM_MEMORY.test(log.join('\n')))
    throw new Obstacle('The registry failed, and npm chose among the versions that its cache remembers.');
  return ran.isOk && cache !== undefined ? npm('--prefer-offline') : ran;
}

async function pack(workshop: Workshop, copy: string, into: string): Promise<string | Refusal> {
  const { allowsScripts } = workshop.settings;
  const manifest = packageJsonIn(copy);
  if (!allowsScripts && objectOf(manifest.scripts).prepare) {
    // Up to version 10, npm runs `prepare` in spite of --ignore-scripts.
    const scripts = { ...objectOf(manifest.scripts), prepare: undefined };
    rmSync(join(copy, 'package.json'));
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts }));
  }
  const flags = [`--prefix=${copy}`, `--ignore-scripts=${!allowsScripts}`, `--pack-destination=${into}`];
  const { isOk, stdout, stderr } = await workshop.run(['npm', 'pack', ...flags, '--loglevel=warn'], {
    cwd: copy,
    env: {
      npm_config_cache: workshop.scratch.folder('pack-cache'),
      npm_config_update_notifier: 'false',
    },
    step: 'Packing the checkout with npm',
  });
  const archive = readdirSync(into).find((file) => file.endsWith('.tgz'));
  return isOk && archive ? join(into, archive) : { output: `${stdout}\n${stderr}` };
}
