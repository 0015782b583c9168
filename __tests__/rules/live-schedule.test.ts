import { expect, test } from '@jest/globals';
import { WEEKLY } from '../../src/model/examples';
import type { JsonObject } from '../../src/model/json';
import { audited, type Files, lines, pyproject } from '../support/project';
import { probeIn, serious } from '../support/run';

const PYTHON = {
  'tests/live/test_source.py': lines('class TestSource:', '    @pytest.mark.live', '    def test_it(self): ...'),
};
const ADDOPTS = { 'pyproject.toml': pyproject('[tool.pytest.ini_options]', `addopts = "-m 'not live'"`) };
const REPORT = { if: 'failure()', run: 'gh issue create -t Broken' };
const LIVE = { run: 'pytest -m live' };

const workflow = (jobs: JsonObject, on: JsonObject = WEEKLY) => ({
  '.github/workflows/live.yml': { name: 'Live', on, jobs },
});
const steps = (...list: JsonObject[]) => workflow({ live: { steps: list } });
const running = (run: string, more: JsonObject = {}) => steps({ run, ...more }, REPORT);

/** The rule that fires, else the probe's status. */
async function outcome(files: Files) {
  const report = await audited(files, 'live-schedule');
  return serious(report)[0]?.rule.split('/')[1] ?? probeIn(report, 'live-schedule').status;
}

test.concurrent.each<[string, string, Files]>([
  ['no -m', 'clean', running('python -m pytest')],
  ['not slow', 'clean', running('uv run --extra dev pytest -m "not slow" --report-log out/log.json')],
  ['not live', 'unscheduled', running('pytest -m "not live"')],
  ['addopts', 'unscheduled', { ...ADDOPTS, ...running('pytest') }],
  ['-m over addopts', 'clean', { ...ADDOPTS, ...running('pytest -m live -k TestSource') }],
  [
    'a named path that is ignored',
    'clean',
    { 'pytest.ini': '[pytest]\naddopts = --ignore=tests/live\n', ...running('pytest tests/live') },
  ],
  ['other paths', 'unscheduled', running('pytest tests/unit')],
  ['an install', 'unscheduled', running('pip install pytest\necho pytest -m live')],
  [
    'an array',
    'clean',
    running('args=(tests/ -m live)\n[ -n "$K" ] && args+=(-k "$K")\npytest "${args[@]}" | tee log'),
  ],
  ['a captured run', 'clean', running('log="$(pytest -m live 2>&1)"')],
  ['a function', 'clean', running('suite() { pytest "$@"; }\nsuite -m live')],
  ['a shell script', 'clean', { 'ci/live.sh': 'pytest -m "$1"', ...running('bash ci/live.sh live') }],
  ['a file run as a script', 'unscheduled', running('python tests/live/test_source.py')],
  ["a step's condition", 'unscheduled', running('pytest', { if: "github.event_name == 'pull_request'" })],
  ["a job's condition", 'unscheduled', workflow({ live: { if: "github.event_name != 'schedule'", steps: [LIVE] } })],
  ['a manual run only', 'unscheduled', workflow({ live: { steps: [LIVE] } }, { workflow_dispatch: null })],
  [
    'a reusable workflow',
    'clean',
    {
      ...workflow({ live: { uses: './.github/workflows/suite.yml', with: { marks: 'live' } } }),
      '.github/workflows/suite.yml': {
        on: 'workflow_call',
        jobs: { a: { steps: [{ run: 'pytest -m ${{ inputs.marks }}' }, REPORT] } },
      },
    },
  ],
  ['make', 'unmeasured', running('make check')],
  ['an unknown wrapper', 'unmeasured', running('vault-env run -- pytest -m live')],
  ['an unknown expansion', 'unmeasured', running('pytest "${MARKS//,/ or }"')],
  ['an unknown folder', 'unmeasured', running('cd "$HOME/copy" && pytest tests')],
  ["a README's claim", 'unmeasured', { 'README.md': 'The live tests are run nightly by our monitoring service.' }],
  ['no reporter', 'silent', steps(LIVE, { if: 'failure()', uses: 'actions/upload-artifact@v4' })],
  ['a reporter before the tests', 'silent', steps(REPORT, LIVE)],
  ['a webhook in a secret', 'clean', steps(LIVE, { if: 'failure()', run: 'curl -d x ${{ secrets.SLACK_URL }}' })],
  [
    'a later job',
    'clean',
    workflow({ live: { steps: [LIVE] }, tell: { needs: 'live', if: 'failure()', steps: [REPORT] } }),
  ],
])('Python, %s: %s', async (_, expected, files) => {
  expect(await outcome({ ...PYTHON, ...files })).toBe(expected);
});

test('an unknown step that only a failure starts may be the reporter', async () => {
  const report = await audited(
    { ...PYTHON, ...steps(LIVE, { if: 'failure()', uses: 'acme/page@v1' }) },
    'live-schedule',
  );
  expect([report.findings, probeIn(report, 'live-schedule').gaps.length]).toEqual([[], 1]);
});

const SCRIPTS = {
  'package.json': {
    scripts: { test: 'vitest run src', all: 'npm run test:live', 'test:live': 'tsc && node check.js' },
  },
};
const FILE = { 'test/source.live.test.ts': '' };

test.concurrent.each<[string, string, Files]>([
  ['a script that calls the live script', 'clean', { ...SCRIPTS, ...running('pnpm run all') }],
  ["the live script's own command", 'clean', { ...SCRIPTS, ...running('node check.js') }],
  ['another script', 'unscheduled', { ...SCRIPTS, ...FILE, ...running('npm ci && npm test') }],
  ['a runner with options', 'clean', { ...FILE, ...running('npx vitest run --reporter verbose') }],
  ['a runner that excludes them', 'unscheduled', { ...FILE, ...running('npx vitest --exclude "**/*.live.test.ts"') }],
  [
    'a mark that is only mentioned',
    'skipped',
    { 'tests/test_a.py': '# @pytest.mark.live\ndef test_a():\n    """mark.live"""' },
  ],
])('%s: %s', async (_, expected, files) => {
  expect(await outcome(files)).toBe(expected);
});
