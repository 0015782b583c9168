import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project, standings, swept } from '../support/portfolio';
import { cli, folder } from '../support/run';

const server = (id: string, more = {}) => ({
  id,
  repository: `https://github.com/acme/${id}`,
  pypi_dist: id,
  start_event: null,
  status: 'production_ready',
  ...more,
});
const FLEET = {
  ...project('repos/a/'),
  ...project('repos/acme/b/', '0.9.0'),
  'portfolio.json': { servers: [server('a'), server('b'), server('c'), server('old', { archived: true })] },
};
const SWEEP = ['portfolio', 'portfolio.json', '--repos-root', 'repos'];

test('the manifest is the denominator, and a missing target outranks findings', async () => {
  const { code, report } = await swept([...SWEEP, '--fail-on', 'warning'], { cwd: folder(FLEET) });
  expect([code, standings(report)]).toEqual([3, ['a PASS', 'b FAIL', 'c absent', 'old skipped']]);
  expect(report.coverage).toMatchObject({
    declared: 4,
    measured: 2,
    missing: [{ name: 'c' }],
    skipped: [{ reason: 'It is archived.' }],
  });
});

test('a narrow run passes only if it owns up', async () => {
  const cwd = folder(FLEET);
  const [skipped, partial] = [
    await swept([...SWEEP, '--allow-skip', 'c:Moving house'], { cwd }),
    await swept([...SWEEP, '--partial'], { cwd }),
  ];
  expect([skipped.code, skipped.report.coverage.skipped[0]]).toEqual([0, { name: 'c', reason: 'Moving house' }]);
  expect([partial.code, partial.report.reason]).toEqual([0, expect.stringContaining('partial run')]);
});

test('a coverage manifest gives its repositories to the project probes', async () => {
  const manifest = { servers: [server('a')], repositories: [server('a'), server('b')] };
  const { report } = await swept([...SWEEP, '--only', 'identity'], {
    cwd: folder({ ...FLEET, 'portfolio.json': manifest }),
  });
  expect(standings(report)).toEqual(['a PASS', 'b WARN']);
});

test('a manifest saved as UTF-16 with CRLF reads as a clean one', async () => {
  const saved = Buffer.from('\ufeffschema: 1\r\ntargets:\r\n  - path: bücher\r\n', 'utf16le');
  const { report } = await swept(['portfolio', 't.yaml'], { cwd: folder({ ...project('bücher/'), 't.yaml': saved }) });
  expect(standings(report)).toEqual(['bücher PASS']);
});

test.each([
  ['targets: []', [], /t.yaml:1: targets must be a list/],
  ['expect_targets: 2\ntargets: [{ path: a }]', [], /expect_targets is 2, and the list has 1/],
  ['targets: [{ path: a }, { path: ./a }]', [], /declares .\/a twice/],
  ['targets:\n  - ref: main', [], /t.yaml:2: target 1 needs a repo/],
  ['targets: [{ repo: --upload-pack=x/y }]', [], /repo must be OWNER\/NAME/],
  ['targets: [{ repo: ../.. }]', [], /repo must be OWNER\/NAME/],
  ['targets: [{ repo: a/b, ref: --orphan }]', [], /ref must be the name/],
  ['targets: [{ path: a, predicates: [sdk_mayor] }]', [], /Did you mean "?sdk_major/],
  ['servers: [{ id: a }]', [], /a needs "repository"/],
  ['targets: [{ path: a }]', ['--allow-skip', 'a'], /needs a reason/],
  ['targets: [{ path: a }]', ['--allow-skip', 'b:Gone'], /no target "b"/],
  ['targets: [{ path: a }]', ['--shard', '3/2'], /I from 1 to N/],
])('%j with %j is refused', async (text, args, cause) => {
  const { code, stderr } = await cli(['portfolio', 't.yaml', ...args], { cwd: folder({ 't.yaml': text }) });
  expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test('names stay inside the site, apart from each other, and stay text', async () => {
  const names = ['../../out', 'Index', 'a b', 'A/B', '<img src=x>|@all'];
  const cwd = folder({
    ...Object.assign({}, ...names.map((_, at) => project(`${at}/`))),
    't.yaml': { targets: names.map((name, at) => ({ name, path: String(at) })) },
  });
  const { stdout } = await cli(['portfolio', 't.yaml', '--output-dir', 'www/site', '--md'], { cwd });
  expect(readdirSync(join(cwd, 'www/site')).filter((name) => name.endsWith('.html'))).toHaveLength(names.length + 1);
  expect([readdirSync(join(cwd, 'www')), existsSync(join(cwd, 'out.html'))]).toEqual([['site'], false]);
  expect(readFileSync(join(cwd, 'www/site/index.html'), 'utf8')).not.toContain('<img src=x');
  expect(stdout.replace(/`[^`]*`/g, '')).not.toMatch(/(?<!\\)<img|@all/);
});

test('predicates read the code, and not its comments', async () => {
  const python = (prefix: string, range: string, code: string) => ({
    [`${prefix}/pyproject.toml`]: `[project]\nname = "books"\nversion = "1.0.0"\ndependencies = ["mcp${range}"]\n`,
    [`${prefix}/server.py`]: code,
  });
  const predicates = ['sdk_major', 'settings_write', 'host_allowlist_knob', 'nested_manifests', 'sdk_upper_bound'];
  const cwd = folder({
    ...python('old', '>=1.2', 'mcp.settings.host = "0.0.0.0"\n# allowed_hosts=[]\n'),
    'old/extra/package.json': { name: 'extra' },
    ...python('new', '>=2,<3', '# mcp.settings.host = 1\nTransportSecuritySettings(allowed_hosts=hosts)\n'),
    't.yaml': { defaults: { predicates, sdk_major_expect: 2 }, targets: [{ path: 'old' }, { path: 'new' }] },
  });
  const { report } = await swept(['portfolio', 't.yaml'], { cwd });
  expect(report.targets.map((target) => target.predicates?.map(({ status, value }) => `${status} ${value}`))).toEqual([
    ['error 1', 'error assigns', 'note absent', 'warning unclaimed', 'warning unbounded'],
    ['clean 2', 'clean none', 'clean offered', 'clean none', 'clean bounded'],
  ]);
});
