// Real bubblewrap, around a server that tries what it must not.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { brief, fixture, folder, gapsIn, steward } from '../support/run';
import { tool } from '../support/saved';
import { listening, scripted } from '../support/scripted';

const PRYING = `
import { readFileSync, writeFileSync } from 'node:fs';
const did = async (what) => Promise.resolve().then(what).then(() => 'did', () => 'could not');
const [port, home] = process.argv.slice(2).map(atob);
console.error(await did(() => writeFileSync('written', '')), 'write;');
console.error(await did(() => readFileSync(home + '/key')), 'read;');
console.error(await did(() => fetch('http://127.0.0.1:' + port)), 'fetch');
`;

test.each([
  [[], 'did write; did read; did fetch'],
  [['--sandbox', 'bubblewrap'], 'could not write; could not read; could not fetch'],
  [['--sandbox', 'bubblewrap', '--sandbox-network'], 'could not write; could not read; did fetch'],
])('with %j a server %s', async (options, outcome) => {
  let requests = 0;
  const port = await listening((_, response) => response.end(String(++requests)));
  const HOME = folder({
    key: 'mine',
    'work/books/prying.mjs': PRYING,
    'work/books/mcp-steward.yml': options[0] ? 'sandbox-network: true' : '',
  });
  const cwd = join(HOME, 'work/books');
  const { report } = await steward([...options, '--', 'node', 'prying.mjs', btoa(String(port)), btoa(HOME)], {
    cwd,
    env: { HOME },
  });
  expect(gapsIn(report).replace(/\s+/g, ' ')).toContain(outcome);
  expect([existsSync(join(cwd, 'written')), requests > 0]).toEqual([
    outcome.includes('did write'),
    outcome.includes('did fetch'),
  ]);
});

test('an honest server gets the same report inside as outside', async () => {
  const audit = async (...options: string[]) => (await steward([...options, '--', 'node', fixture('demo.mjs')])).report;
  const [inside, outside] = [await audit('--sandbox', 'bubblewrap'), await audit()];
  expect([inside.verdict, inside.findings, inside.probes]).toEqual([outside.verdict, outside.findings, outside.probes]);
});

test('red-team finds its markers inside, and owns up to the listener that is out of reach', async () => {
  const { report } = await steward([
    '--sandbox',
    'bubblewrap',
    '--only',
    'red-team',
    ...scripted({ tools: [tool()], acts: 'read' }),
  ]);
  expect([brief(report.findings), gapsIn(report)]).toEqual([
    ['error red-team/path-traversal find_books'],
    expect.stringContaining('no address was tried'),
  ]);
});

test("a project's own checks are confined too", async () => {
  const cwd = folder({
    kept: 'yes',
    'mcp-steward.yml': { 'own-checks': { wipe: ['node', '-e', 'fs.writeFileSync("kept", "")'] } },
  });
  const { report } = await steward(['--sandbox', 'bubblewrap', '--only', 'own-checks'], { cwd });
  expect([report.findings[0]?.evidence, readFileSync(join(cwd, 'kept'), 'utf8')]).toEqual([
    expect.stringContaining('EROFS'),
    'yes',
  ]);
});

test.each(['pypi:mcp-server-time', 'npm:@modelcontextprotocol/server-memory'])(
  '%s runs inside',
  async (spec) => {
    const { report } = await steward(['--sandbox', 'bubblewrap', '--package', spec]);
    expect([report.score !== null, gapsIn(report)]).toEqual([true, '']);
  },
  300_000,
);
