import { expect, test } from '@jest/globals';
import { audited, named, PACKAGE } from '../support/project';
import { gapsIn, probeIn } from '../support/run';

const node = (code: string) => ['node', '-e', code];

test('a failure is an error with its last lines; what could not check anything is a gap', async () => {
  const checks = {
    passes: { command: node('process.exit(process.env.MODE === "strict" ? 0 : 1)'), env: { MODE: 'strict' } },
    fails: node('console.log("books.js:3 is wrong"); process.exit(1)'),
    absent: 'no-such-linter .',
    empty: node('console.log("collected 0 items"); process.exit(5)'),
    hangs: { command: node('setInterval(() => {}, 1000)'), timeout: 200 },
  };
  const report = await audited({ 'mcp-steward.yml': { 'own-checks': checks } }, 'own-checks');
  expect(named(report.findings)).toEqual(['own-checks/failed fails']);
  expect(report.findings[0]?.evidence).toMatch(/\nbooks.js:3 is wrong/);
  expect(gapsIn(report)).toMatch(/no-such-linter is not installed[^]*"empty" collected no tests[^]*"hangs".*not ended/);
  expect(probeIn(report, 'own-checks').examined).toBe(2);
});

test('nothing runs that the settings do not declare', async () => {
  const report = await audited({ 'package.json': { ...PACKAGE, scripts: { test: 'exit 1' } } }, 'project');
  expect(probeIn(report, 'own-checks').status).toBe('skipped');
});

test('a run that skipped every test is a gap', async () => {
  const report = await audited(
    {
      'all.test.mjs': "import test from 'node:test'; test.skip('live');",
      'some.test.mjs': "import test from 'node:test'; test.skip('live'); test('unit');",
      'mcp-steward.yml': {
        'own-checks': {
          all: 'node --test all.test.mjs',
          some: 'node --test some.test.mjs',
          pytest: node('console.log("===== 3 skipped, 40 deselected in 0.12s =====")'),
        },
      },
    },
    'own-checks',
  );
  expect(gapsIn(report).match(/"\w+" skipped every/g)).toEqual(['"all" skipped every', '"pytest" skipped every']);
});
