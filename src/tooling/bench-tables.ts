// Audits tables of two sizes with the bundled CLI, and fails if time or memory grows faster than it may.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import type { Report } from '../model/report';
import { figure } from '../parse/text/wording';
import { type Cost, costOf, SCRATCH } from './bench';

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
writeFileSync(join(SCRATCH, 'a.py'), CODE);

async function overRuns(format: Format, rows: number): Promise<Cost> {
  const url = `http://127.0.0.1:${(source.address() as AddressInfo).port}/${format}/${rows}`;
  writeFileSync(
    join(SCRATCH, 'schema_fields.toml'),
    `[[dataset]]\nid = "a"\nurl = "${url}"\nformat = "${format}"\n[[dataset.site]]\nfile = "a.py"\nsymbol = "total"\n`,
  );
  const cost = await costOf(['--dir', SCRATCH, '--only', 'upstream', '--json'], RUNS, (stdout) => {
    if (!(JSON.parse(stdout) as Report).findings[0]?.evidence.startsWith(`${figure(rows / 5)} of ${figure(rows)} rows`))
      throw new Error('The audit miscounted.');
  });
  console.log(
    `${format}, ${figure(rows)} rows: ${cost.processorSeconds.toFixed(2)} s, ${cost.megabytes.toFixed(0)} MB`,
  );
  return cost;
}

try {
  for (const format of ['csv', 'json'] as const) {
    const [few, many] = [await overRuns(format, FEW), await overRuns(format, MANY)];
    const [time, memory] = [many.processorSeconds / few.processorSeconds, many.megabytes / few.megabytes];
    console.log(
      `${format}, ten times the rows: ${time.toFixed(1)} times the time, ${memory.toFixed(2)} times the memory`,
    );
    if (time > MOST.timeRatio || many.megabytes > MOST.megabytes) process.exitCode = 1;
  }
} finally {
  source.close();
}
