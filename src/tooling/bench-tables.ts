// Audits tables of two sizes with the bundled CLI, and fails if time or memory grows faster than it may.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { promisify } from 'node:util';
import type { Report } from '../model/report';
import { figure } from '../parse/text/wording';

const [FEW, MANY, RUNS, BATCH] = [100_000, 1_000_000, 3, 1_000];
const MOST = { megabytes: 200, timeRatio: 12 };
const CODE = 'def total(rows):\n    return sum(int(r["pupils"]) for r in rows if r.get("district"))\n';

type Format = 'csv' | 'json';

/** No two rows are alike, and every fifth count is withheld. */
const recordAt = (n: number): Record<string, string> => ({
  date: '2026-08-03',
  district: `Zürich ${n}`,
  level: 'Secondary school',
  pupils: n % 5 === 0 ? `1 to ${n}` : String(n),
});

function* bodyOf(format: Format, rows: number): Generator<string> {
  yield format === 'csv' ? `${Object.keys(recordAt(0)).join()}\n` : '{"records":[';
  for (let start = 0; start < rows; start += BATCH) {
    const records = Array.from({ length: BATCH }, (_, n) => recordAt(start + n));
    yield format === 'csv'
      ? records.map((record) => `${Object.values(record).join()}\n`).join('')
      : (start > 0 ? ',' : '') + JSON.stringify(records).slice(1, -1);
  }
  if (format === 'json') yield ']}';
}

const source = createServer(({ url = '' }, response) => {
  const [, format, rows] = url.split('/');
  pipeline(bodyOf(format as Format, Number(rows)), response, () => {});
});
await once(source.listen(0, '127.0.0.1'), 'listening');
const dir = mkdtempSync(join(tmpdir(), 'steward-bench-'));

interface Cost {
  seconds: number;
  megabytes: number;
}

/** The audit's own processor time and peak memory, as it reports them on its way out. */
async function costOf(format: Format, rows: number): Promise<Cost> {
  const url = `http://127.0.0.1:${(source.address() as AddressInfo).port}/${format}/${rows}`;
  const [usage, hook] = [join(dir, 'usage.json'), join(dir, 'hook.cjs')];
  writeFileSync(join(dir, 'a.py'), CODE);
  writeFileSync(
    hook,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(usage)}, JSON.stringify(process.resourceUsage())));`,
  );
  writeFileSync(
    join(dir, 'schema_fields.toml'),
    `[[dataset]]\nid = "a"\nurl = "${url}"\nformat = "${format}"\n[[dataset.site]]\nfile = "a.py"\nsymbol = "total"\n`,
  );
  const args = ['--require', hook, 'dist/cli.js', '--dir', dir, '--only', 'upstream', '--json', '--fail-on', 'never'];
  const { findings } = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout) as Report;
  if (!findings[0]?.evidence.startsWith(`${figure(rows / 5)} of ${figure(rows)} rows`))
    throw new Error('The audit miscounted.');
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usage, 'utf8')) as NodeJS.ResourceUsage;
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

/** The least time and the most memory. */
async function overRuns(format: Format, rows: number): Promise<Cost> {
  const costs: Cost[] = [];
  while (costs.length < RUNS) costs.push(await costOf(format, rows));
  const cost = {
    seconds: Math.min(...costs.map(({ seconds }) => seconds)),
    megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
  };
  console.log(`${format}, ${figure(rows)} rows: ${cost.seconds.toFixed(2)} s, ${cost.megabytes.toFixed(0)} MB`);
  return cost;
}

try {
  for (const format of ['csv', 'json'] as const) {
    const [few, many] = [await overRuns(format, FEW), await overRuns(format, MANY)];
    const [time, memory] = [many.seconds / few.seconds, many.megabytes / few.megabytes];
    console.log(
      `${format}, ten times the rows: ${time.toFixed(1)} times the time, ${memory.toFixed(2)} times the memory`,
    );
    if (time > MOST.timeRatio || many.megabytes > MOST.megabytes) process.exitCode = 1;
  }
} finally {
  source.close();
  rmSync(dir, { recursive: true, force: true });
}
