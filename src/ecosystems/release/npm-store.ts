import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { objectOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { IndexClient } from './index-client';
import { type NpmConfig, npmConfig } from './npm-config';
import { npmCatalogue } from './npm-index';
import { npmInstallation, packageJsonIn } from './npm-installed';
import { Obstacle, type Refusal, type Store } from './store';
import type { Workshop } from './workshop';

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

async function install(
  workshop: Workshop,
  config: NpmConfig,
  cwd: string,
  what: string,
  step: string,
): Promise<{ isOk: boolean; stderr: string }> {
  const { allowsScripts, downloads } = workshop.settings;
  const cache = await downloads?.();
  const flags = [
    `--prefix=${cwd}`,
    `--ignore-scripts=${!allowsScripts}`,
    // Whatever a cache holds, the registry is asked which versions there are now.
    ...['--prefer-online', '--prefer-offline=false', '--offline=false', '--loglevel=http'],
    ...['--no-audit', '--no-fund', '--global=false', '--bin-links', '--package-lock'],
    ...[`--fetch-retry-mintimeout=${LIMITS.retryMs}`, '--fetch-retry-factor=2'],
    `--fetch-timeout=${Math.max(workshop.options.timeout, LIMITS.requestMs) * LIMITS.indexTimeouts}`,
    ...(cache ? [`--cache=${join(cache, 'npm')}`] : []),
  ];
  // A newer npm wants each dependency's scripts approved as well. An older one ignores this.
  const approval: Record<string, string> = allowsScripts ? { npm_config_dangerously_allow_all_scripts: 'true' } : {};
  const env = { ...config.prepare(cwd), ...approval };
  const ran = await workshop.run(['npm', 'install', ...flags, '--', what], { cwd, env, step });
  if (/^npm http (?:fetch GET|cache) (?!.*\.tgz ).*\(cache stale\)|Using stale data/m.test(ran.stderr))
    throw new Obstacle('The registry could not be reached, and npm chose versions from what its cache remembers.');
  return ran;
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
