import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };
const standing = new Set<string>();

// An interrupted audit exits without unwinding.
process.on('exit', () => {
  for (const root of standing) {
    try {
      rmSync(root, REMOVAL);
    } catch {
      // There is nobody left to tell.
    }
  }
});

/** A temporary folder that only this user can read. It is made on first use, and goes when the process does at the latest. */
export class Scratch {
  root?: string;

  folder(name: string): string {
    this.root ??= realpathSync(mkdtempSync(join(tmpdir(), 'mcp-steward-')));
    standing.add(this.root);
    mkdirSync(join(this.root, name), { recursive: true });
    return join(this.root, name);
  }

  async remove(): Promise<void> {
    const { root } = this;
    if (root === undefined) return;
    // What cannot go now is tried again at the exit.
    await rm(root, REMOVAL).then(
      () => standing.delete(root),
      () => undefined,
    );
  }
}
