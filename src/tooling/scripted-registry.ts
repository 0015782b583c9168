// The keys of a script that the release probes need: `registry`, `tags` and `commits`.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { type JsonObject, objectOf, textOf } from '../model/json';

const BLOCK = 512;

/** A gzipped tar of these files. */
export function tarball(files: Record<string, string | Buffer>): Buffer {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const [bytes, head] = [Buffer.from(content), Buffer.alloc(BLOCK)];
    new Header({ path, size: bytes.length, mode: 0o755, type: 'File', mtime: new Date(0) }).encode(head);
    return [head, bytes, Buffer.alloc((BLOCK - (bytes.length % BLOCK)) % BLOCK)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]));
}

/**
 * By path, what an npm registry at `origin` serves of `packages`. Those have, by name and version, the keys of a
 * package.json, with the other files under `$files` and the upload's date under `$time`. The last one is the latest.
 */
export function registryPages(packages: JsonObject, origin: string): Map<string, Buffer> {
  const pages = new Map<string, Buffer>();
  for (const [name, releases] of Object.entries(packages)) {
    const [versions, time]: [JsonObject, JsonObject] = [{}, {}];
    for (const [version, release] of Object.entries(objectOf(releases))) {
      const { $files, $time, deprecated, ...manifest } = { ...objectOf(release), name, version } as JsonObject;
      const files = Object.entries({ ...objectOf($files), 'package.json': JSON.stringify(manifest) });
      const archive = tarball(Object.fromEntries(files.map(([file, text]) => [`package/${file}`, textOf(text)])));
      const path = `/${name}/-/${version}.tgz`;
      const integrity = `sha512-${createHash('sha512').update(archive).digest('base64')}`;
      pages.set(path, archive);
      versions[version] = { ...manifest, deprecated, dist: { tarball: origin + path, integrity } };
      time[version] = $time;
    }
    const tags = { latest: Object.keys(versions).at(-1) };
    if (tags.latest === undefined) continue;
    pages.set(`/${name}`, Buffer.from(JSON.stringify({ name, 'dist-tags': tags, versions, time })));
    pages.set(`/-/package/${name}/dist-tags`, Buffer.from(JSON.stringify(tags)));
  }
  return pages;
}

/** Code that makes a package's program serve the script in `file`. */
export function serverCode(file: string): string {
  const server = pathToFileURL(resolve('fixtures/servers/scripted.mjs'));
  return `process.argv[2] = ${JSON.stringify(file)}; import(${JSON.stringify(server)});`;
}

/** Serves the script's `registry` on loopback, and hands `work` a script whose npm asks that and no other. */
export async function withRegistry<T>(script: JsonObject, work: (script: JsonObject) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'steward-registry-'));
  const file = join(folder, 'script.json');
  writeFileSync(file, JSON.stringify(script));
  const code = JSON.stringify(serverCode(file)).slice(1, -1);
  const { registry, ...rest } = JSON.parse(JSON.stringify(script).replaceAll('{server}', () => code)) as JsonObject;
  let pages = new Map<string, Buffer>();
  const server = createServer(({ url = '' }, response) => {
    const page = pages.get(decodeURIComponent(url));
    response.writeHead(page ? 200 : 404).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  pages = registryPages(objectOf(registry), origin);
  const env = { NPM_CONFIG_REGISTRY: origin, npm_config_registry: origin, npm_config_cache: join(folder, 'cache') };
  try {
    // `initialize` is the package's here, and must not start a server beside it.
    return await work({ ...rest, initialize: undefined, env: { ...env, ...objectOf(rest.env) } });
  } finally {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  }
}
