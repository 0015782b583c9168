import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { serveScript } from '../../src/tooling/scripted';
import { fixture, folder } from './run';

/** The words after the options that audit fixtures/servers/scripted.mjs over stdio. */
export const scripted = (script: object) => [
  '--',
  'node',
  fixture('scripted.mjs'),
  join(folder({ 's.json': script }), 's.json'),
];

export const jsonLines = (file: string) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const stops: (() => void)[] = [];
afterEach(() => stops.splice(0).forEach((stop) => stop()));
export const stopAfterTest = (stop: () => void) => void stops.push(stop);

/** Serves a script over HTTP until the test ends. `requests` reads what it has been sent. */
export async function served(script: { http?: object; [key: string]: unknown }) {
  const log = join(folder({ log: '' }), 'log');
  const { url, stop } = await serveScript(
    join(folder({ 's.json': { ...script, http: { ...script.http, log } } }), 's.json'),
  );
  stopAfterTest(stop);
  return { url, requests: () => jsonLines(log) };
}

/** Listens on loopback until the test ends. Gives the port. */
export async function listening(handler: RequestListener, server = createServer(handler)) {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  stopAfterTest(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}
