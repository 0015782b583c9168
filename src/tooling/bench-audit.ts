// Times a default audit beside the floor and the Inspector's CLI, in turns. It needs the npm registry.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCRATCH, timed } from './bench';

const [ROUNDS, MOST_RATIO] = [15, 1.4];
const PACKAGES = ['server-memory@2026.8.31', 'inspector@2.12'].map((name) => `@modelcontextprotocol/${name}`);

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const hasInspector = major > 22 || (major === 22 && minor >= 19);

const install = [
  'install',
  '--prefix',
  SCRATCH,
  '--ignore-scripts',
  '--silent',
  ...PACKAGES.slice(0, hasInspector ? 2 : 1),
];
execFileSync('npm', install);
// Reading extra certificates slows each start of Node, which hides the differences.
delete process.env.NODE_EXTRA_CA_CERTS;

const server = [process.execPath, join(SCRATCH, 'node_modules/@modelcontextprotocol/server-memory/dist/index.js')];
const floor = join(SCRATCH, 'floor.mjs');
writeFileSync(
  floor,
  `import { spawn } from 'node:child_process';
  import { createInterface } from 'node:readline';
  const server = spawn(process.argv[2], process.argv.slice(3));
  const send = (message) => server.stdin.write(JSON.stringify({ jsonrpc: '2.0', ...message }) + '\\n');
  send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'floor', version: '1' } } });
  for await (const line of createInterface({ input: server.stdout })) {
    if (JSON.parse(line).id === 2) { console.log(line); server.kill(); break; }
    send({ method: 'notifications/initialized' });
    send({ id: 2, method: 'tools/list' });
  }`,
);

/** Each with a text that shows that it did its work. */
const CONTENDERS: [name: string, args: string[], proof: string][] = [
  ['the floor', [floor, ...server], 'read_graph'],
  ['an audit', ['dist/cli.js', '--', ...server], '9 tools'],
  ['an audit of this project', ['dist/cli.js', '--config', '.github/mcp-steward.yml'], 'doc-claim'],
];
if (hasInspector) {
  const inspector = join(SCRATCH, 'node_modules/.bin/mcp-inspector');
  CONTENDERS.push(['the Inspector', [inspector, '--cli', ...server, '--method', 'tools/list'], 'read_graph']);
} else console.log('The Inspector is left out: it needs Node 22.19.');

const times = CONTENDERS.map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [at, [name, args, proof]] of CONTENDERS.entries()) {
    const { stdout, seconds } = await timed(process.execPath, args);
    if (!stdout.includes(proof)) throw new Error(`The run of ${name} failed:\n${stdout}`);
    times[at]?.push(seconds);
  }
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
const ratios = times.map((own) => median(own.map((seconds, round) => seconds / (times[0]?.[round] ?? NaN))));
for (const [at, [name]] of CONTENDERS.entries())
  console.log(`${name}: ${median(times[at] ?? []).toFixed(2)} s, ${ratios[at]?.toFixed(2)} times the floor`);
if ((ratios[1] ?? Infinity) > MOST_RATIO) process.exitCode = 1;
