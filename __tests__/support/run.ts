import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Report } from '../../src/model/report';

export const DIST = resolve(process.env.STEWARD_DIST ?? 'dist');
export const CLI = join(DIST, 'cli.js');
export const fixture = (name: string) => resolve('fixtures/servers', name);

/** A new folder with these files. A value that is neither text nor bytes is written as JSON. */
export function folder(files: Record<string, unknown> = {}) {
  const dir = mkdtempSync(join(process.env.STEWARD_SCRATCH ?? tmpdir(), 'case-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(
      join(dir, path),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return dir;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Buffer;
}

/** No test may reach the real GitHub or Telegram with the variables of the job that runs it. */
const OWN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(?:GITHUB_|GH_|TELEGRAM_|FORCE_COLOR$)/.test(name)),
);

/** Starts Node in an empty folder. `done` gives its output and exit code. */
export function start(args: string[], { cwd = folder(), env, input }: RunOptions = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...OWN_ENV, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => {}).end(input);
  const done = new Promise<typeof output & { code: number | null }>((settle) =>
    child.on('close', (code) => settle({ ...output, code })),
  );
  return { child, output, done };
}

export const cli = (args: string[], options?: RunOptions) => start([CLI, ...args], options).done;

/** Runs the CLI with --json. */
export async function steward(args: string[], options?: RunOptions) {
  const run = await cli(['--json', ...args], options);
  return { ...run, report: JSON.parse(run.stdout) as Report };
}

export const serious = (report: Report) =>
  report.findings.filter(({ severity }) => ['error', 'warning'].includes(severity));

/** "severity rule subject" of each finding, for exact comparison. */
export const brief = (findings: Report['findings']) =>
  findings.map(({ severity, rule, subject }) => `${severity} ${rule} ${subject}`);

export const probeIn = (report: Report, id: string) => report.probes.find((probe) => probe.id === id)!;

export const gapsIn = (report: Report) =>
  report.probes.flatMap(({ gaps }) => gaps.map(({ reason }) => reason)).join('\n');

/** A process that has ended and is not yet reaped does not count. */
export function isRunning(pid: number) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  if (typeof stdout === 'string') return /^\s*[^Z\s]/.test(stdout);
  return existsSync(`/proc/${pid}/stat`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}

export async function until(condition: () => unknown) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 25));
}
