// Real registries for the end-to-end tests, on loopback.

import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { afterAll } from '@jest/globals';

export const run = promisify(execFile);

const scratch = (process.env.STEWARD_SCRATCH = mkdtempSync(join(tmpdir(), 'steward-e2e-')));
const children: ChildProcess[] = [];
afterAll(() => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

/** Starts a server on a free port, which stands for {port} in its command. Gives its origin once it answers. */
export async function service([command, ...args]: string[]) {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const port = String((probe.address() as AddressInfo).port);
  await once(probe.close(), 'close');
  const child = spawn(
    command,
    args.map((word) => word.replace('{port}', port)),
    { stdio: 'ignore' },
  );
  children.push(child);
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(origin).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`${command} exited with code ${child.exitCode}`);
    await pause(100);
  }
  return origin;
}
