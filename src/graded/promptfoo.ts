import { join } from 'node:path';
import { exists, readKept, writeAtomically } from '../io/files';
import { runProgram } from '../io/program';
import { Scratch } from '../io/scratch';
import { UsageError } from '../model/errors';
import type { Check, CheckResult } from '../model/graded';
import { arrayOf, type JsonObject, objectOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { asJson } from '../parse/contract';
import { describeExit, describeStderr } from '../parse/replies';
import { type Ask, type Gate, openGate } from './gate';
import { configOf } from './promptfoo-config';

export type Judgement = Pick<CheckResult, 'status' | 'reason'>;

const SWITCHED_OFF = [
  'TELEMETRY',
  'UPDATE',
  'SHARING',
  'REMOTE_GENERATION',
  'REDTEAM_REMOTE_GENERATION',
  'TEMPLATE_ENV_VARS',
];
const ARGS =
  'eval --config config.json --output results.json --max-concurrency 1 --no-cache --no-share --no-table --no-progress-bar';
/** A request for a grade with all its tries, and the waits between them. */
const GRADE_MS = LIMITS.tries * (LIMITS.graderMs + LIMITS.retryAfterMs);

/** Has promptfoo judge the checks, in an empty folder. Gives a judgement for each, in their order. */
export async function judge(checks: Check[], grading?: { model: string; ask: Ask }): Promise<Judgement[]> {
  const scratch = new Scratch();
  const gate = await openGate(grading?.ask);
  try {
    const cwd = scratch.folder('promptfoo');
    writeAtomically(join(cwd, 'config.json'), JSON.stringify(configOf(checks, gate.origin, grading?.model)));
    const rubrics = checks.filter(({ assertion }) => assertion.type === 'llm-rubric').length;
    const ending = await runProgram(
      { transport: 'stdio', command: 'promptfoo', args: ARGS.split(' '), cwd, env: environmentOf(gate, cwd) },
      LIMITS.promptfooMs + rubrics * GRADE_MS,
    );
    if ('problem' in ending && ending.problem.endsWith('not installed'))
      throw new UsageError('promptfoo is not on PATH. With Node 22.22 or newer, run: npm install --global promptfoo');
    const cause =
      'problem' in ending ? `${ending.problem}.` : `it ${describeExit(ending)}. ${describeStderr(ending.stderr)}`;
    const rows = rowsIn(join(cwd, 'results.json'));
    return checks.map((_, at) => {
      const row = rows.get(at);
      return row ? judgementOf(row) : { status: 'unmeasured', reason: `promptfoo gave no result: ${cause}` };
    });
  } finally {
    gate.close();
    await scratch.remove();
  }
}

function environmentOf({ origin, token }: Gate, folder: string): Record<string, string> {
  // With its telemetry off, promptfoo still reports that it is off. The gate, as its proxy, stops that too.
  const proxies = { HTTP_PROXY: origin, HTTPS_PROXY: origin, ALL_PROXY: origin, NO_PROXY: '127.0.0.1' };
  return {
    ...Object.fromEntries(SWITCHED_OFF.map((feature) => [`PROMPTFOO_DISABLE_${feature}`, '1'])),
    ...proxies,
    ...Object.fromEntries(Object.entries(proxies).map(([name, value]) => [name.toLowerCase(), value])),
    PROMPTFOO_CONFIG_DIR: folder,
    REQUEST_TIMEOUT_MS: String(GRADE_MS),
    // With no key at all, promptfoo looks for cloud credentials.
    OPENAI_API_KEY: token,
    METADATA_SERVER_DETECTION: 'none',
  };
}

function rowsIn(file: string): Map<unknown, JsonObject> {
  const [saved] = exists(file) ? asJson(readKept(file).toString()) : [];
  const rows = arrayOf(objectOf(objectOf(saved).results).results).map(objectOf);
  return new Map(rows.map((row) => [row.testIdx, row]));
}

/** promptfoo counts a grader's fault as a failed test. Here it is neither a failure nor a pass. */
function judgementOf({ gradingResult, error }: JsonObject): Judgement {
  const { pass, reason, metadata } = objectOf(arrayOf(objectOf(gradingResult).componentResults)[0]);
  if (typeof pass === 'boolean' && objectOf(metadata).graderError !== true)
    return { status: pass ? 'passed' : 'failed', reason: textOf(reason) };
  const cause = textOf(reason ?? error) || 'promptfoo gave no verdict.';
  return { status: 'unmeasured', reason: cause.replace(/^API error: /, '').replace(/\n\n\{\n[^]*/, '') };
}
