import { dirname } from 'node:path';
import { freePort } from '../io/ports';
import { UsageError } from '../model/errors';
import { isLoopback } from '../model/http';
import type { BootEntry, Secret } from '../model/options';
import type { Entry } from './given';
import { httpTarget } from './http-target';
import { secretsInArguments, secretsInValue } from './secrets';
import type { BootSetting, Settings } from './settings';
import { environmentOf, stdioTarget } from './target';

interface Shared {
  dir: string | undefined;
  env: Entry<string[]>[];
  headers: Entry<string[]>[];
}

/** The settings' ways to start the server, with a free port in place of each `{port}`. */
export async function bootEntries(
  { boot, file }: Settings,
  shared: Shared,
): Promise<{ entries: BootEntry[]; secrets: Secret[] }> {
  const [entries, secrets]: [BootEntry[], Secret[]] = [[], []];
  for (const setting of boot) {
    const { transport, origin } = setting;
    const port = String(await freePort());
    const filled = (text: string): string => text.replaceAll('{port}', port);
    const env = environmentOf([...shared.env, { value: setting.env.map(filled), origin: `${origin}.env` }]);
    const launch = stdioTarget({ value: setting.command.map(filled), origin, base: dirname(file) }, shared.dir, env);
    const http =
      setting.url === undefined
        ? undefined
        : httpTarget({ value: filled(setting.url), origin: `${origin}.url` }, shared.headers);
    check(setting, http?.target.url);
    const twins = entries.filter((entry) => entry.transport === transport).length;
    entries.push({
      transport,
      subject: `boot over ${transport}${twins > 0 ? ` (${twins + 1})` : ''}`,
      target: http ? { ...http.target, launch } : launch,
    });
    secrets.push(
      ...Object.entries(env).flatMap(([name, text]) =>
        secretsInValue(name, text).filter(
          ({ credential }) => credential || !setting.env.some((line) => line.startsWith(`${name}=`)),
        ),
      ),
      ...secretsInArguments(launch.args),
      ...(http?.secrets ?? []),
    );
  }
  return { entries, secrets };
}

function check({ transport, origin }: BootSetting, url: string | undefined): void {
  if (transport === 'stdio' && url) throw new UsageError(`${origin} is over stdio, and takes no "url".`);
  if (transport !== 'stdio' && !url) throw new UsageError(`${origin} needs a "url": where the server will listen.`);
  if (url && !isLoopback(new URL(url).hostname))
    throw new UsageError(`${origin}.url must be on this machine, such as http://127.0.0.1:{port}/mcp.`);
}
