import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { DIST, fixture, folder, start } from '../support/run';
import { tool } from '../support/saved';
import { served } from '../support/scripted';

/** Runs the action as a runner does. */
async function act(inputs: Record<string, string>, files: object = {}) {
  const [workspace, runner] = [folder({ ...files }), folder({ output: '', summary: '' })];
  const env = {
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(runner, 'output'),
    GITHUB_STEP_SUMMARY: join(runner, 'summary'),
    RUNNER_TEMP: runner,
  };
  const { code, stdout } = await start([join(DIST, 'action.js')], { env }).done;
  const pairs = readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
  return {
    code,
    workspace,
    outputs,
    commands: stdout.match(/^\s*::.*/gm) ?? [],
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
  };
}

const DEMO = `node "${fixture('demo.mjs')}"`;

test('it gives outputs, annotations, a summary, a report and a badge', async () => {
  const { code, outputs, commands, summary, workspace } = await act(
    { stdio: DEMO, 'badge-file': 'badge.json' },
    { 'package.json': {} },
  );
  expect([code, outputs]).toMatchObject([0, { verdict: 'WARN', score: '85', grade: 'B', errors: '0', warnings: '3' }]);
  expect(commands).toEqual(Array(3).fill(expect.stringMatching(/^::warning title=\w+\/[\w-]+,file=package.json::/)));
  expect(summary).toMatch(/^## mcp-steward: WARN, 85\/100[^]*\| VS Code \| \*\*fails\*\*/);
  expect(JSON.parse(readFileSync(outputs['report-file'], 'utf8')).score).toBe(85);
  expect(JSON.parse(readFileSync(join(workspace, 'badge.json'), 'utf8')).message).toBe('85/100 (B)');
});

test('with no inputs it reads the settings of the workspace', async () => {
  const { code, outputs } = await act({}, { 'mcp-steward.yml': { stdio: DEMO, 'min-score': 90 } });
  expect([code, outputs.verdict]).toEqual([1, 'FAIL']);
});

test('it audits a URL with headers, one a line', async () => {
  const { url } = await served({ tools: [tool()], http: { token: 'tk-7f3Kq9Zx2Lm8' } });
  const { outputs } = await act({ http: url, header: 'X-Team: books\nAuthorization: Bearer tk-7f3Kq9Zx2Lm8\n' });
  expect(outputs.verdict).toBe('PASS');
});

test('a server that does not start fails the step, with no score', async () => {
  const { code, outputs, commands } = await act({ stdio: `node "${fixture('unruly-server.mjs')}" exit-at-start` });
  expect([code, outputs.verdict, outputs.score]).toEqual([1, 'UNREACHABLE', '']);
  expect(commands.join()).toMatch(/NOTES_DIR/);
});

test('a wrong input is named', async () => {
  const { code, commands } = await act({ stdio: DEMO, 'min-score': 'high' });
  expect([code, commands]).toEqual([2, [expect.stringMatching(/^::error .*The input min-score must be/)]]);
});

test('a server cannot give the runner commands', async () => {
  const { commands } = await act({ stdio: `node "${fixture('unruly-server.mjs')}" workflow-commands` });
  expect(commands.length).toBeGreaterThan(0);
  expect(commands.filter((line) => !/^::(?:error|warning) title=/.test(line))).toEqual([]);
});

test('it writes SARIF, and reads env as a pasted .env file', async () => {
  const server = `if (process.env.SHELF !== 'a b' || process.env['INPUT_GITHUB-TOKEN']) process.exit(1); await import(${JSON.stringify(fixture('demo.mjs'))});`;
  const inputs = {
    stdio: 'node server.mjs',
    env: '# The shelf\r\nexport SHELF="a b"\r\n',
    'github-token': 'tk-1',
    'sarif-file': 'out.sarif',
  };
  const { outputs, workspace } = await act(inputs, { 'server.mjs': server });
  expect(outputs.verdict).toBe('WARN');
  expect(JSON.parse(readFileSync(join(workspace, 'out.sarif'), 'utf8')).runs[0].results.length).toBeGreaterThan(2);
});

test('wrong settings leave their cause where the report would be', async () => {
  const { code, workspace } = await act({ 'report-file': 'r.json' }, { 'mcp-steward.yml': 'min-score: high' });
  expect([code, JSON.parse(readFileSync(join(workspace, 'r.json'), 'utf8')).error]).toEqual([
    2,
    expect.stringContaining('min-score'),
  ]);
});

test('it runs the other commands, and a missing report is UNKNOWN', async () => {
  const { workspace } = await act({ command: 'snapshot', stdio: DEMO });
  expect(JSON.parse(readFileSync(join(workspace, 'mcp-steward.snapshot.json'), 'utf8')).tools.length).toBeGreaterThan(
    0,
  );
  const { code, outputs } = await act({ command: 'publish', to: 'telegram', 'report-file': 'gone.json' });
  expect([code, outputs.verdict, outputs.score]).toEqual([3, 'UNKNOWN', '']);
});
