import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Budget } from '../../src/graded/budget';
import { openGate } from '../../src/graded/gate';
import { askGrader } from '../../src/graded/grader';
import { BUDGET_DEFAULTS } from '../../src/model/graded';
import { LIMITS } from '../../src/model/limits';
import { completion, standInGrader, verdict } from '../support/grader';
import { folder } from '../support/run';
import { stopAfterTest } from '../support/scripted';

/** Gives runs that share one file, each at a time of its own. */
function runsWith(changes: object = {}) {
  const limits = { ...BUDGET_DEFAULTS, file: join(folder(), 'state', 'budget.json'), ...changes };
  return (time = '2026-03-01T10:00:00Z') => new Budget(limits, () => new Date(time));
}

test('a run stops where the next request could pass its ceiling', () => {
  const run = runsWith({ perRun: 1000 });
  const budget = run();
  expect(budget.reserve(600)).toBeUndefined();
  budget.settle(600, 450, true);
  expect(budget.reserve(600)).toBe('The ceiling of 1,000 tokens a run leaves no room: 450 are spent.');
  expect(run().reserve(600)).toBeUndefined();
});

test('a day counts every run, one that was killed too, and ends at midnight in UTC', () => {
  const run = runsWith({ perDay: 1000 });
  expect(run().reserve(600)).toBeUndefined();
  expect(run('2026-03-01T23:59:00Z').reserve(600)).toMatch(/a day leaves no room: 600 are spent/);
  expect(run('2026-03-02T00:01:00Z').reserve(600)).toBeUndefined();
});

test('the breaker opens on failures in a row, and lets one request through after its cooldown', () => {
  const run = runsWith({ threshold: 2, cooldownSeconds: 3600 });
  for (const gaveVerdict of [false, true, false]) run().settle(0, 0, gaveVerdict);
  expect(run().reserve(1)).toBeUndefined();
  run().settle(1, 0, false);
  expect(run('2026-03-01T10:59:00Z').reserve(1)).toMatch(/open after 2 failures .* until 2026-03-01T11:00/);

  const trial = run('2026-03-01T11:00:00Z');
  expect(trial.reserve(1)).toBeUndefined();
  trial.settle(1, 0, false);
  expect(trial.reserve(1)).toMatch(/until 2026-03-01T12:00/);

  const recovered = run('2026-03-01T12:00:00Z');
  recovered.settle(0, 5, true);
  expect(recovered.state()).toEqual({ day: '2026-03-01', tokens: 5, failures: 0 });
});

const BODY = JSON.stringify({ messages: [{ content: 'Is it so?' }] });
const MOST = BODY.length + LIMITS.verdictTokens;

test.each([
  ['a verdict', verdict(false), undefined, 1000],
  ['a verdict with no usage', verdict(true, { usage: undefined }), undefined, MOST],
  ['a bare score', completion('{"score": 1}'), /no verdict/, 1000],
  ['a page', { body: '<html>' }, /no verdict/, MOST],
  ['a refusal', { status: 401, body: { error: { message: 'Wrong key' } } }, /HTTP 401: Wrong key/, 0],
  ["the writer's family behind an alias", verdict(true, { model: 'claude-haiku-4-5' }), /writer's family/, 1000],
])('what a grader is charged for %s', async (_, answer, problem, cost) => {
  const { origin } = await standInGrader(() => answer);
  const budget = runsWith()();
  const grader = { provider: 'openai:judge', model: 'judge', url: new URL(origin), writerFamilies: ['anthropic'] };
  expect(await askGrader(grader, budget, BODY)).toMatchObject(
    problem ? { problem: expect.stringMatching(problem) } : { reply: { choices: [{ index: 0 }] } },
  );
  expect([budget.spent, budget.state()]).toMatchObject([cost, { tokens: cost, failures: problem ? 1 : 0 }]);
});

test('the gate passes on only what carries its token', async () => {
  const gate = await openGate(async (body) => ({ reply: { body } }));
  stopAfterTest(gate.close);
  const post = async (token: string) => {
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(`${gate.origin}/chat/completions`, { method: 'POST', headers, body: 'x' })).json();
  };
  expect(await post(gate.token)).toEqual({ body: 'x' });
  expect(await post('another')).toEqual({ error: { message: 'Only requests for a grade are passed on.' } });
});
