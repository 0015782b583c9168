// Audits portfolios of two sizes with the bundled CLI, and fails if time or memory grows faster than it may.

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PortfolioReport } from '../model/portfolio';
import { type Cost, costOf, SCRATCH } from './bench';
import { commit } from './scripted-project';

const [FEW, MANY, RUNS] = [50, 500, 2];
const MOST = { megabytes: 300, timeRatio: 12 };

commit(join(SCRATCH, '0'), {
  'package.json': { name: 'books', version: '1.0.0', dependencies: { '@modelcontextprotocol/sdk': '^1.20.0' } },
  'server.json': { name: 'io.example/books', version: '0.9.0' },
  'src/server.js': "export const server = new McpServer({ name: 'books', version: '1.0.0' });\n",
  'README.md': '# Books\n\nThe server is in [server.js](src/server.js).\n',
});
for (let n = 1; n < MANY; n++) cpSync(join(SCRATCH, '0'), join(SCRATCH, String(n)), { recursive: true });

async function sweep(size: number): Promise<Cost> {
  const manifest = join(SCRATCH, 'targets.yaml');
  writeFileSync(manifest, JSON.stringify({ targets: Array.from({ length: size }, (_, n) => ({ path: String(n) })) }));
  const cost = await costOf(['portfolio', manifest, '--json'], RUNS, (stdout) => {
    const { targets } = JSON.parse(stdout) as PortfolioReport;
    if (targets.filter(({ report }) => report?.totals.warning === 1).length !== size)
      throw new Error('The stale version was not found in every target.');
  });
  console.log(`${size} targets: ${cost.seconds.toFixed(1)} s, ${cost.megabytes.toFixed(0)} MB`);
  return cost;
}

const [few, many] = [await sweep(FEW), await sweep(MANY)];
const ratio = many.seconds / few.seconds;
console.log(`Ten times the targets: ${ratio.toFixed(1)} times the time`);
if (ratio > MOST.timeRatio || many.megabytes > MOST.megabytes) process.exitCode = 1;
