import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { SaxesParser } from 'saxes';
import { cli, fixture, folder, steward } from '../support/run';
import { HOSTILE, poisoned, reportOn } from '../support/watching';

const rendered = (report: unknown, format: string) =>
  cli(['report', 'r.json', '--format', format], { cwd: folder({ 'r.json': report }) });
const hostile = () => reportOn(poisoned(`${HOSTILE}\u001b[31m\uffff\ud800{0}`, HOSTILE));
const unreachable = async () => (await steward(['--', 'node', fixture('unruly-server.mjs'), 'exit-at-start'])).report;

test.each(['text', 'json', 'markdown', 'sarif', 'junit', 'html'])(
  'a saved report gives the same %s as its audit',
  async (format) => {
    const cwd = folder({ 'tools.json': [poisoned('get_tip')] });
    const [direct, saved] = await Promise.all([
      cli(['tools', 'tools.json', '--format', format], { cwd }),
      cli(['tools', 'tools.json', '--json'], { cwd }),
    ]);
    expect(await cli(['report', '-', '--format', format], { input: saved.stdout })).toEqual({ ...direct, code: 0 });
  },
);

test('SARIF fits its schema, has no link of the server, and shows an audit that measured nothing', async () => {
  const schema = JSON.parse(
    readFileSync(join('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'), 'utf8'),
  );
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, unicodeRegExp: false });
  const validate = ajv.compile({ ...schema, id: undefined, $schema: undefined });
  const runs = [];
  for (const report of [await hostile(), await unreachable(), await reportOn()]) {
    const log = JSON.parse((await rendered(report, 'sarif')).stdout);
    expect(validate(log) || validate.errors).toBe(true);
    runs.push(log.runs[0]);
  }
  expect(runs[0].results[0].message.text).toMatch(/\\\[x\\\]\(https[^]*\{\{0\}\}/);
  expect(runs[0].results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'saved.json' },
    region: { startLine: 1 },
  });
  expect(runs[1]).toMatchObject({
    invocations: [{ executionSuccessful: false }],
    results: [{ ruleId: 'audit/not-measured', level: 'error' }],
  });
  expect(runs[2].results).toEqual([]);
});

test('JUnit is well formed, counts what it holds, and never passes what was not measured', async () => {
  const tallies = [];
  for (const report of [await hostile(), await unreachable(), await reportOn()]) {
    const parser = new SaxesParser();
    const tags: { name: string; attributes: Record<string, string> }[] = [];
    parser.on('opentag', (tag) => tags.push(tag));
    parser.write((await rendered(report, 'junit')).stdout).close();
    const [tests, failures, errors] = ['testcase', 'failure', 'error'].map((kind) =>
      String(tags.filter(({ name }) => name === kind).length),
    );
    expect(tags[0].attributes).toMatchObject({ tests, failures, errors });
    tallies.push([failures !== '0', errors !== '0']);
  }
  expect(tallies).toEqual([
    [true, false],
    [false, true],
    [false, false],
  ]);
});

test.each([
  ['a newer one', { schemaVersion: 2 }, /schemaVersion 2.*Upgrade/],
  ['one that lacks a part', { probes: undefined }, /must have required property 'probes'/],
  ['a pass with no score', { verdict: 'PASS', score: null }, /does not fit the verdict PASS/],
  ['a pass with an error', { verdict: 'PASS' }, /findings do not fit/],
  [
    'markup as the name of a probe',
    { probes: [{ id: '<b>', status: 'clean', examined: 1, gaps: [] }] },
    /probes\/0\/id must match/,
  ],
  ['the error of an audit', { error: 'There is no option --x.' }, /gave no report: There is no option/],
])('%s is refused', async (_, changes, cause) => {
  const { code, stdout, stderr } = await rendered({ ...(await hostile()), ...changes }, 'text');
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringMatching(cause)]);
});
