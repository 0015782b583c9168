// What the benchmarks share: one run of the bundled CLI, and what it cost.

import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'steward-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

const [USAGE, HOOK] = [join(SCRATCH, 'usage.json'), join(SCRATCH, 'hook.cjs')];
writeFileSync(
  HOOK,
  `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(USAGE)}, JSON.stringify(process.resourceUsage())));`,
);

export interface Cost {
  /** By the clock. */
  seconds: number;
  /** Of the audit's own process, as it reports them on its way out. */
  processorSeconds: number;
  megabytes: number;
}

export async function timed(command: string, args: string[]): Promise<{ stdout: string; seconds: number }> {
  const start = performance.now();
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [stdout] = await Promise.all([text(child.stdout), new Promise((resolve) => child.on('close', resolve))]);
  return { stdout, seconds: (performance.now() - start) / 1000 };
}

/** The least time and the most memory of some runs. `check` throws if a report shows that the work was not done. */
export async function costOf(args: string[], runs: number, check: (report: string) => void): Promise<Cost> {
  const best: Cost = { seconds: Infinity, processorSeconds: Infinity, megabytes: 0 };
  for (let run = 0; run < runs; run++) {
    const { stdout, seconds } = await timed(process.execPath, ['--require', HOOK, 'dist/cli.js', ...args]);
    check(stdout);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(USAGE, 'utf8')) as NodeJS.ResourceUsage;
    best.seconds = Math.min(best.seconds, seconds);
    best.processorSeconds = Math.min(best.processorSeconds, (userCPUTime + systemCPUTime) / 1e6);
    best.megabytes = Math.max(best.megabytes, (maxRSS * 1024) / 1e6);
  }
  return best;
}
