import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { familiesOfModel } from '../../src/parse/families';
import { graderEnv, KEY, standInGrader } from '../support/grader';
import { cli, fixture, folder } from '../support/run';
import { tool } from '../support/saved';

test.each([
  ['gpt-4o-mini', ['openai']],
  ['o3-mini', ['openai']],
  ['gpt-oss:20b', ['openai']],
  ['llama3.1:8b', ['meta']],
  ['anthropic/claude-sonnet-4.5', ['anthropic']],
  ['tensorzero::model_name::openai::gemini-2.5-flash', ['google']],
  ['DeepSeek-R1-Distill-Qwen-32B', ['qwen', 'deepseek']],
  ['dolphin-mixtral', ['mistral']],
  ['tensorzero::function_name::philosopher', []],
])('the families of %s', (model, families) => expect(familiesOfModel(model)).toEqual(families));

/** Runs `graded` on a machine that has no promptfoo. */
async function graded(args: string, env: object = {}, files: object = {}) {
  const { origin, requests } = await standInGrader();
  const cwd = folder({ 'script.json': { tools: [tool()] }, ...files });
  const run = await cli(
    ['graded', ...args.split(' ').filter(Boolean), '--', process.execPath, fixture('scripted.mjs')],
    {
      cwd,
      env: { ...graderEnv(origin), PATH: folder(), ...env },
    },
  );
  expect(requests).toEqual([]);
  return { ...run, cwd };
}

const ACCEPTED = /promptfoo is not on PATH/;
const settings = (section: object) => ({ 'mcp-steward.yml': { graded: section } });

test.each([
  ['--profile keyless', { OPENAI_API_KEY: '' }, {}, ACCEPTED],
  ['--writer claude-opus-4', {}, {}, ACCEPTED],
  ['--writer human --grader openai:judge', {}, {}, ACCEPTED],
  ['--writer claude --grader openai:judge --grader-family google', {}, {}, ACCEPTED],
  ['', {}, {}, /needs a writer/],
  ['--writer copilot', {}, {}, /family of "copilot" is not known/],
  ['--writer claude,codex', {}, {}, /openai:gpt-4o-mini and the writer are both of the openai family/],
  ['--writer openai --grader-family google', {}, {}, /both of the openai family/],
  ['--writer claude --grader openai:chat:anthropic/claude-haiku', {}, {}, /both of the anthropic family/],
  ['--writer claude --grader openai:judge', {}, {}, /Set grader-family/],
  ['--writer human', { GRADER_PROVIDER: 'exec:judge.sh' }, {}, /GRADER_PROVIDER must be openai:MODEL or ollama:MODEL/],
  ['--writer human --grader openai:{{env.HOME}}', {}, {}, /--grader must be/],
  ['--writer human', { OPENAI_BASE_URL: 'gateway' }, {}, /OPENAI_BASE_URL is no http/],
  ['--writer human --env OPENAI_API_KEY', {}, {}, /server would be given the grader's key/],
  ['--writer human --env OPENAI_API_KEY', { GRADER_API_KEY: 'one-of-its-own' }, {}, ACCEPTED],
  ['--writer human', { BUDGET_TOKENS_PER_RUN: '200k' }, {}, /BUDGET_TOKENS_PER_RUN must be a whole number/],
  ['--writer human --min-score 80', {}, {}, /--min-score does not go with graded/],
  ['--writer human --format sarif', {}, {}, /text, json or markdown, not sarif/],
  ['--writer human --budget-file .', {}, {}, /cannot be written: it is a folder/],
  ['', {}, settings({ writer: ['llama'], grader: 'ollama:chat:llama3.1' }), /both of the meta family/],
  ['', { GRADER_PROVIDER: 'ollama:qwen3' }, settings({ writer: 'meta', grader: 'ollama:llama3.1' }), ACCEPTED],
  ['--grader ollama:llama3.1', { GRADER_PROVIDER: 'ollama:qwen3' }, settings({ writer: 'meta' }), /meta family/],
  ['', {}, settings({ writers: 'claude' }), /mcp-steward.yml:1: "writers" is no key of graded/],
])('graded %s, with %j and %j', async (args, env, files, message) => {
  const { code, stderr } = await graded(args, env, files);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toContain(KEY);
});

test.each([
  ['{"schemaVersion": 1, "day": "2026', /is not valid JSON/],
  ['{"schemaVersion": 2}', /schemaVersion 2.*Upgrade/],
  ['{"schemaVersion": 1, "day": "2026-03-01", "tokens": -4, "failures": 0}', /"tokens" is wrong/],
  ['{"schemaVersion": 1, "day": "2026-03-01", "tokens": 4, "failures": 3, "openedAt": "noon"}', /"openedAt" is wrong/],
])('the budget file %s is refused, and left as it is', async (text, message) => {
  const { code, stderr, cwd } = await graded('--writer human', {}, { 'budget.json': text });
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readFileSync(join(cwd, 'budget.json'), 'utf8')).toBe(text);
});

test.each([
  ['--profile keyless --json', { start: { exit: 3 } }, 1, 'UNREACHABLE'],
  ['--profile keyless --json --calls none', { tools: [tool()] }, 3, 'INCOMPLETE'],
])('with nothing to judge, graded %s does not pass', async (args, script, exit, verdict) => {
  const { code, stdout } = await graded(args, {}, { 'script.json': script });
  expect([code, JSON.parse(stdout)]).toMatchObject([exit, { verdict, checks: [] }]);
});
