import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { brief, cli, folder, probeIn, serious, steward } from '../support/run';
import { tool } from '../support/saved';
import { scripted } from '../support/scripted';
import { poisoned } from '../support/watching';

const [SNAPSHOT, BASELINE] = ['mcp-steward.snapshot.json', 'mcp-steward.baseline.json'];
const [FIND, LIST] = [tool(), tool({ name: 'list_books' })];
const DEAD = scripted({ start: { exit: 1 } });
const textOf = (dir: string, file: string) => readFileSync(join(dir, file), 'utf8');

describe('snapshot', () => {
  test('it is the same whatever the order, calls nothing, and can be judged as a saved list', async () => {
    const cwd = folder();
    const on = { 'tools/call': { exit: 9 } };
    await cli(['snapshot', ...scripted({ tools: [FIND, LIST], on })], { cwd });
    const first = textOf(cwd, SNAPSHOT);
    const { stdout } = await cli(
      ['snapshot', ...scripted({ tools: [LIST, Object.fromEntries(Object.entries(FIND).reverse())], on }).slice(1)],
      { cwd },
    );
    expect([textOf(cwd, SNAPSHOT), stdout]).toEqual([first, expect.stringContaining('0 changes')]);
    expect((await steward(['tools', SNAPSHOT], { cwd })).report).toMatchObject({
      verdict: 'PASS',
      server: { counts: { tools: 2 } },
    });
  });

  test('an audit compares with it, unless it is of another server', async () => {
    const cwd = folder();
    await cli(['snapshot', ...scripted({ tools: [FIND, LIST] })], { cwd });
    const { report } = await steward(scripted({ tools: [FIND] }), { cwd });
    expect(brief(report.findings.filter(({ probe }) => probe === 'surface'))).toEqual([
      'error surface/removed list_books',
    ]);
    const other = scripted({ tools: [FIND], initialize: { serverInfo: { name: 'films', version: '1.0.0' } } });
    expect(probeIn((await steward(other, { cwd })).report, 'surface').status).toBe('skipped');
    expect((await steward(['--dir', '.', ...other], { cwd })).report.verdict).toBe('FAIL');
  });

  test('a list that could not be read is neither saved nor taken for tools that are gone', async () => {
    const cwd = folder();
    await cli(['snapshot', ...scripted({ tools: [FIND] })], { cwd });
    const before = textOf(cwd, SNAPSHOT);
    const broken = scripted({ on: { 'tools/list': { error: { code: -32603, message: 'No database' } } } });
    expect([
      (await cli(['snapshot', ...broken], { cwd })).code,
      (await cli(['snapshot', ...DEAD], { cwd })).code,
    ]).toEqual([3, 1]);
    expect(textOf(cwd, SNAPSHOT)).toBe(before);
    expect((await steward(['--only', 'surface', ...broken], { cwd })).report).toMatchObject({
      verdict: 'INCOMPLETE',
      findings: [],
    });
  });

  test('a secret stays out of it, and is no change', async () => {
    const cwd = folder();
    const server = (key: string) => [
      '--env',
      `API_KEY=${key}`,
      ...scripted({ tools: [tool({ description: `Finds books with the key ${key}.` })] }),
    ];
    await cli(['snapshot', ...server('k7Qz81LmN4')], { cwd });
    expect(textOf(cwd, SNAPSHOT)).not.toContain('k7Qz81LmN4');
    expect((await steward(['--only', 'surface', ...server('p2Wx55RtB9')], { cwd })).report.verdict).toBe('PASS');
  });
});

describe('baseline', () => {
  test('it accepts every finding, past the listing limit too, and only those', async () => {
    const cwd = folder();
    const old = Array.from({ length: 120 }, (_, n) => poisoned(`get_tip_${n}`));
    await cli(['baseline', '--no-probe', ...scripted({ tools: old })], { cwd });
    const { report } = await steward(['--no-probe', ...scripted({ tools: [poisoned('get_hint'), ...old] })], { cwd });
    expect(brief(serious(report))).toEqual(['error security/prompt-injection get_hint']);
    expect(report.baseline!.accepted).toBeGreaterThanOrEqual(120);
  });

  test('a fixed entry is pointed out and dropped, and one that was not looked for is kept', async () => {
    const cwd = folder();
    const rules = () => JSON.parse(textOf(cwd, BASELINE)).findings.map(({ rule }: { rule: string }) => rule);
    await cli(['baseline', ...scripted({ tools: [poisoned('get_tip')] })], { cwd });
    const fixed = scripted({ tools: [FIND] });
    await cli(['baseline', '--only', 'schema', ...fixed], { cwd });
    expect(rules()).toContain('security/prompt-injection');
    expect((await cli(fixed, { cwd })).stdout).toContain('The baseline has 1 entry for what is fixed');
    await cli(['baseline', ...fixed], { cwd });
    expect(rules()).not.toContain('security/prompt-injection');
  });

  test('a finding that has grown worse is new', async () => {
    const cwd = folder({ 'mcp-steward.yml': 'rules: { security: warning }' });
    const server = scripted({ tools: [poisoned('get_tip')] });
    await cli(['baseline', ...server], { cwd });
    writeFileSync(join(cwd, 'mcp-steward.yml'), '');
    expect((await cli(server, { cwd })).code).toBe(1);
  });

  test('an audit that is not complete writes none', async () => {
    const cwd = folder();
    expect([(await cli(['baseline', ...DEAD], { cwd })).code, existsSync(join(cwd, BASELINE))]).toEqual([1, false]);
  });
});

test.each([SNAPSHOT, BASELINE])('%s reads as people save it, and a broken one is named', async (file) => {
  const cwd = folder();
  const server = scripted({ tools: [poisoned('get_tip')] });
  const command = file.split('.')[1];
  await cli([command, ...server], { cwd });
  const text = textOf(cwd, file);
  const auditWith = (content: string | Buffer) =>
    steward(['--only', command === 'snapshot' ? 'surface' : 'security', ...server], {
      cwd: folder({ [file]: content }),
    });
  expect((await auditWith(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).report.verdict).toBe(
    'PASS',
  );
  for (const [content, cause] of [
    [`<<<<<<< HEAD\n${text}`, 'merge conflict'],
    [text.slice(0, 60), 'ends too early'],
    [text.replace('"schemaVersion": 1', '"schemaVersion": 2'), 'Upgrade'],
    ['{"schemaVersion": 1}', `is no ${command}`],
  ])
    expect(await auditWith(content)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(new RegExp(`${file}.*${cause}`)),
    });
});
