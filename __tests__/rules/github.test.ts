import { describe, expect, test } from '@jest/globals';
import { brief, folder, gapsIn, probeIn, steward } from '../support/run';
import { watched } from '../support/watching';

const workflow = (...uses: string[]) =>
  `on: push\njobs:\n  a:\n    steps:\n${uses.map((each) => `      - uses: ${each}\n`).join('')}`;

describe('pin-drift', () => {
  test('offline, only two tags of one series are a finding, and GitHub is not asked', async () => {
    const { env, requests } = await watched();
    const link = (place: string) => `https://github.com/acme/${place}/README.md`;
    const cwd = folder({
      'README.md': `[A](${link('kit/blob/v1.2.0')}), ${link('mono/tree/a-v1.0.0')}, ${link('mono/tree/b-v2.0.0')}, ${link('lint/tree/main')}\n\n\`\`\`\n${link('lint/tree/v9.0.0')}\n\`\`\``,
      'CHANGELOG.md': link('lint/tree/v0.1.0'),
      '.github/workflows/ci.yml': `# uses: acme/lint@v0\n${workflow('Acme/kit/setup@v1.3.0', 'acme/lint@v4', 'acme/lint@v4.2.1', './local', 'docker://node@v1', `acme/lint@${'a'.repeat(40)}`)}`,
    });
    const { report } = await steward(['--only', 'pin-drift'], { cwd, env });
    expect([brief(report.findings), requests]).toEqual([['info pin-drift/two-tags acme/kit'], []]);
    expect(report.findings[0].evidence).toBe('v1.2.0 in README.md:1\nv1.3.0 in .github/workflows/ci.yml:6');
  });

  test('online, a tag that is gone is an error, and what cannot be seen is a gap', async () => {
    const { env, pages, faults } = await watched();
    const has = (name: string, latest: string, ref?: string) => {
      pages[`/repos/acme/${name}/releases/latest`] = { tag_name: latest };
      if (ref) pages[`/repos/acme/${name}/git/ref/${ref}`] = { ref };
    };
    has('gone', 'v2.0.0');
    has('moving', 'v4.10.0', 'tags/v4');
    has('branch', 'v1.9.0', 'heads/release/v1');
    has('old', 'v1.10.0', 'tags/v1.9.0');
    has('coded', 'v3.0.0', 'tags/v3.0.0-rc.1');
    faults.push({ on: /failing/, status: 500, times: 9 });
    const cwd = folder({
      '.github/workflows/ci.yml': workflow(
        'acme/gone@v1.0.0',
        'acme/moving@v4',
        'acme/branch@release/v1',
        'acme/private@v1',
        'acme/failing@v1',
      ),
      'pins.py': '"""PIN = "v0.0.1" """\nPIN = "v3.0.0-rc.1"\n',
      'mcp-steward.yml':
        'pins:\n  - { repository: acme/old, tag: v1.9.0 }\n  - { repository: acme/coded, file: pins.py, constant: PIN }\n  - { repository: acme/coded, file: pins.py, constant: TAG }',
    });
    const { report } = await steward(['--only', 'pin-drift', '--online'], { cwd, env });
    expect(brief(report.findings)).toEqual([
      'error pin-drift/tag-gone acme/gone',
      'info pin-drift/newer-release acme/old',
      'info pin-drift/newer-release acme/coded',
    ]);
    expect(gapsIn(report)).toMatch(
      /no constant TAG[^]*acme\/private: it is private, or gone[^]*acme\/failing@v1 was not checked.*500/,
    );
  });
});

describe('pr-health', () => {
  async function auditPulls(pulls: { states: string[]; minutes?: number; checks?: string }[], refused?: RegExp) {
    const { env, pages, faults } = await watched();
    const base = '/repos/example/books';
    pages[`${base}/pulls`] = pulls.map((_, at) => ({ number: at + 1 }));
    pages[`${base}/actions/runs`] = { total_count: 0 };
    pulls.forEach(({ states, minutes = 60, checks }, at) => {
      const updated = new Date(Date.now() - minutes * 60_000).toISOString();
      const next = () => (states.length > 1 ? states.shift() : states[0]);
      pages[`${base}/pulls/${at + 1}`] = () => ({
        title: 'Add loans',
        mergeable_state: next(),
        head: { sha: `c${at}` },
        updated_at: updated,
      });
      for (const way of ['check-runs', 'status'])
        pages[`${base}/commits/c${at}/${way}`] = { total_count: Number(way === checks) };
    });
    if (refused) faults.push({ on: refused, status: 403, times: 99 });
    return (await steward(['--only', 'pr-health'], { cwd: folder({ 'README.md': '# Books' }), env })).report;
  }

  test('conflicts and missing checks are found on every page, and "unknown" is asked again', async () => {
    const report = await auditPulls([
      { states: ['draft'], checks: 'check-runs' },
      { states: ['unknown', 'dirty'] },
      { states: ['clean'], minutes: 2 },
      { states: ['blocked'], checks: 'status' },
      { states: ['clean'] },
      { states: ['unknown'] },
    ]);
    expect(brief(report.findings)).toEqual([
      'warning pr-health/no-checks pull request 5',
      'warning pr-health/unbuildable pull request 2',
    ]);
    expect(gapsIn(report)).toMatch(/^GitHub had not worked out whether pull request 6/);
  });

  test.each([
    ['check-runs', 'checks: read'],
    ['status', 'statuses: read'],
  ])('CI that shows only under %s, which the token may not see, is a gap', async (checks, permission) => {
    const report = await auditPulls([{ states: ['clean'], checks }], new RegExp(`/${checks}`));
    expect([report.findings, gapsIn(report)]).toEqual([[], expect.stringContaining(permission)]);
  });

  test('no open pull request is clean, and what the token may not see is not', async () => {
    expect(probeIn(await auditPulls([]), 'pr-health').status).toBe('clean');
    for (const refused of [/pulls$/, /check-runs|actions/])
      expect(await auditPulls([{ states: ['clean'] }], refused)).toMatchObject({ verdict: 'INCOMPLETE', findings: [] });
  });
});
