import { HttpError, readBody } from '../io/http';
import { exchangePatiently } from '../io/retry';
import { codeOf, messageOf } from '../model/errors';
import type { Grader } from '../model/graded';
import { arrayOf, type JsonObject, objectOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { asJson } from '../parse/contract';
import { familiesOfModel } from '../parse/families';
import { opening } from '../parse/text/wording';
import type { Budget } from './budget';

/** The grader's reply, which holds a verdict; or why there is none. */
export type Completion = { reply: JsonObject } | { problem: string };

/** Without a cost, the request may have been paid for in full. */
type Attempt = Completion & { cost?: number };

const NEVER_SENT = /^(?:ECONNREFUSED|ENOTFOUND|EAI_)|CERT/;

/** Sends one request for a chat completion, if the budget has room for it. */
export async function askGrader(grader: Grader, budget: Budget, body: string): Promise<Completion> {
  // No token is shorter than a byte.
  const most = Buffer.byteLength(body) + LIMITS.verdictTokens;
  const refusal = budget.reserve(most);
  if (refusal) return { problem: refusal };
  const attempt = await post(grader, body);
  budget.settle(most, attempt.cost ?? most, 'reply' in attempt);
  return attempt;
}

async function post(grader: Grader, body: string): Promise<Attempt> {
  try {
    const response = await exchangePatiently({
      url: grader.url,
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      credentials: grader.key ? { authorization: `Bearer ${grader.key}` } : {},
      body,
      timeout: LIMITS.graderMs,
      staysAtOrigin: true,
    });
    const reply = objectOf(asJson((await readBody(response.body, LIMITS.messageBytes)).bytes.toString())[0]);
    if (response.status === 200) return { ...completionOf(reply, grader), cost: costOf(reply) };
    const said = opening(textOf(objectOf(reply.error).message ?? reply.error), 300);
    return { problem: `The grader answered HTTP ${response.status}${said ? `: ${said}` : '.'}`, cost: 0 };
  } catch (error) {
    const isFree = error instanceof HttpError && NEVER_SENT.test(codeOf(error) ?? '');
    return { problem: `The grader gave no answer. ${messageOf(error)}`, cost: isFree ? 0 : undefined };
  }
}

function costOf({ usage }: JsonObject): number | undefined {
  const { total_tokens: total, prompt_tokens: input, completion_tokens: output } = objectOf(usage);
  const cost = Number(total ?? Number(input) + Number(output));
  return Number.isSafeInteger(cost) && cost > 0 ? cost : undefined;
}

function completionOf(reply: JsonObject, { writerFamilies }: Grader): Completion {
  const model = textOf(reply.model);
  // A gateway may route an alias, or fall back, to any model.
  if (familiesOfModel(model).some((family) => writerFamilies.includes(family)))
    return { problem: `The answer came from ${opening(model)}, which is of the writer's family.` };
  const words = textOf(objectOf(objectOf(arrayOf(reply.choices)[0]).message).content);
  // promptfoo would make a pass of a bare score.
  return /"pass"\s*:\s*(?:true|false)\b/.test(words)
    ? { reply }
    : { problem: `The grader's answer holds no verdict${words ? `: ${opening(words)}` : '.'}` };
}
