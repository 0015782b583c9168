// Packages and indexes for the tests of the release probes.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { delimiter, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { JsonObject } from '../../src/model/json';
import type { Report } from '../../src/model/report';
import { commit } from '../../src/tooling/scripted-project';
import { registryPages, serverCode } from '../../src/tooling/scripted-registry';
import { folder } from './run';
import { listening } from './scripted';

export const SHEBANG = '#!/usr/bin/env node\n';

/** The code of a program that runs `before`, and then serves `script`. */
export const program = (before = '', script: object = {}) =>
  `${SHEBANG}${before}\n${serverCode(join(folder({ 's.json': script }), 's.json'))}`;

/** A release whose bin is that program. */
export const release = (code = program(), manifest: JsonObject = {}): JsonObject => ({
  bin: { books: 'main.js' },
  ...manifest,
  $files: { 'main.js': code, ...(manifest.$files as object) },
});

/** Gives true if it has taken the request. */
export type Meddler = (request: IncomingMessage, response: ServerResponse) => unknown;

async function serving(pagesAt: (origin: string) => Map<string, Buffer>, meddle?: Meddler) {
  const requests: string[] = [];
  const pages = new Map<string, Buffer>();
  const port = await listening((request, response) => {
    const path = decodeURIComponent(request.url ?? '');
    requests.push(`${request.method} ${path}`);
    if (!meddle?.(request, response)) response.writeHead(pages.has(path) ? 200 : 404).end(pages.get(path));
  });
  const origin = `http://127.0.0.1:${port}`;
  for (const [path, page] of pagesAt(origin)) pages.set(path, page);
  return { origin, requests, pages };
}

/** The variables under which npm knows nothing but `registry`. */
export const npmEnv = (registry?: string, npmrc = '') => ({
  NPM_CONFIG_REGISTRY: undefined,
  NPM_CONFIG_USERCONFIG: undefined,
  npm_config_registry: registry,
  npm_config_userconfig: join(folder({ npmrc }), 'npmrc'),
  npm_config_cache: folder(),
});

/** A stand-in for an npm registry, until the test ends. */
export async function npmRegistry(packages: JsonObject, meddle?: Meddler) {
  const registry = await serving((origin) => registryPages(packages, origin), meddle);
  return { ...registry, env: npmEnv(registry.origin) };
}

export interface Wheel {
  name: string;
  version: string;
  requires?: string[];
  files?: Record<string, string>;
  script?: string;
  home?: string;
  /** True, or the reason. */
  yanked?: boolean | string;
  time?: string;
}

export function wheelOf({ name, version, requires = [], files = {}, script, home }: Wheel) {
  const stem = `${name.replaceAll('-', '_')}-${version}`;
  const headers = [`Name: ${name}`, `Version: ${version}`, ...requires.map((line) => `Requires-Dist: ${line}`)];
  const metadata = ['Metadata-Version: 2.1', ...headers, ...(home ? [`Project-URL: Source, ${home}`] : []), ''].join(
    '\n',
  );
  const all: Record<string, string> = {
    ...files,
    [`${stem}.dist-info/METADATA`]: metadata,
    [`${stem}.dist-info/WHEEL`]: 'Wheel-Version: 1.0\nGenerator: test\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    ...(script ? { [`${stem}.dist-info/entry_points.txt`]: `[console_scripts]\n${name} = ${script}\n` } : {}),
  };
  const record = Object.entries(all).map(
    ([path, text]) =>
      `${path},sha256=${createHash('sha256').update(text).digest('base64url')},${Buffer.byteLength(text)}\n`,
  );
  all[`${stem}.dist-info/RECORD`] = `${record.join('')}${stem}.dist-info/RECORD,,\n`;
  const bytes = Buffer.from(
    zipSync(Object.fromEntries(Object.entries(all).map(([path, text]) => [path, strToU8(text)]))),
  );
  return { filename: `${stem}-py3-none-any.whl`, metadata, bytes };
}

/** By path, the pages and files of a Simple API. With `apart`, it also serves each wheel's metadata. */
export function simplePages(wheels: Wheel[], form: 'json' | 'html', apart = true) {
  const pages = new Map<string, Buffer>();
  for (const name of new Set(wheels.map((wheel) => wheel.name))) {
    const files = wheels
      .filter((wheel) => wheel.name === name)
      .map((wheel) => {
        const { filename, metadata, bytes } = wheelOf(wheel);
        pages.set(`/files/${filename}`, bytes);
        if (apart) pages.set(`/files/${filename}.metadata`, Buffer.from(metadata));
        const { yanked = false, time } = wheel;
        return {
          filename,
          url: `../../files/${filename}`,
          hashes: {},
          yanked,
          'core-metadata': apart,
          'upload-time': time,
        };
      });
    const links = files.map(({ filename, url, yanked }) => {
      const mark = yanked === true ? ' data-yanked' : yanked ? ` data-yanked="${yanked.replaceAll('>', '&gt;')}"` : '';
      return `<a href="${url}"${mark}${apart ? ' data-core-metadata="true"' : ''}>${filename}</a>`;
    });
    const page = form === 'json' ? JSON.stringify({ name, files }) : `<!DOCTYPE html>\n${links.join('\n')}`;
    pages.set(`/simple/${name}/`, Buffer.from(page));
  }
  return pages;
}

/** A stand-in for a Python index, and for the uv that names it, so that no Python is needed. */
export async function pythonIndex(pages: Map<string, Buffer>, meddle?: Meddler) {
  const index = await serving(() => pages, meddle);
  const bin = folder({ uv: '#!/bin/sh\necho "--index-url ${UV_DEFAULT_INDEX#*=}"\n' });
  chmodSync(join(bin, 'uv'), 0o755);
  return {
    ...index,
    env: { PATH: `${bin}${delimiter}${process.env.PATH}`, UV_DEFAULT_INDEX: `${index.origin}/simple` },
  };
}

export const gitIn = (cwd: string, ...args: string[]) =>
  execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** A repository of one commit, with these tags. */
export function repository(files: JsonObject, ...tags: string[]) {
  const dir = folder();
  commit(dir, files);
  for (const tag of tags) gitIn(dir, 'update-ref', `refs/tags/${tag}`, 'HEAD');
  return dir;
}

export const said = ({ findings }: Report) =>
  findings.map(({ message, evidence }) => `${message}\n${evidence}`).join('\n');
