import { type Request, runTrials } from '../mcp/trials';
import { type Call, measured, skipped, type Tool } from '../model/facts';
import { isObject, objectOf, own } from '../model/json';
import { LIMITS } from '../model/limits';
import type { Options } from '../model/options';
import { gapOf, listOf } from '../parse/lists';
import { describeReply } from '../parse/replies';
import { counted } from '../parse/text/wording';
import { callableTools, NO_CALLS } from './callable';
import { defineCollector } from './collector';

type Planned = Request & Pick<Call, 'tool' | 'purpose' | 'arguments' | 'broken'>;

const loadValues = () => Promise.all([import('../parse/schema/arguments'), import('../parse/schema/validate')]);

export const calls = defineCollector({
  fact: 'calls',
  needs: ['handshake', 'lists', 'tools'],
  wants: ['ping'],
  step: 'Calling its tools',
  async collect({ lists, tools }, { options, session, endpoint }) {
    if (options.calls === 'none') return skipped(NO_CALLS);
    for (const { subject, definition } of endpoint ? tools : [])
      endpoint?.inputSchemas.set(subject, definition.inputSchema);
    const listing = listOf(lists, 'tools');
    const { callable, leftOut } = callableTools(tools, options, !listing || !gapOf(listing));
    const deadline = performance.now() + options.timeout * LIMITS.callTimeouts;
    const made: Call[] = [];
    const waiting: Planned[] = [];

    const flush = async (): Promise<void> => {
      const trials = await runTrials(session(), waiting.splice(0), { slowMs: LIMITS.slowCallMs, deadline });
      for (const { request, reply, queued } of trials) {
        const { tool, purpose, broken } = request;
        made.push({ tool, purpose, broken, arguments: request.arguments, reply, queued });
      }
    };
    for (const [index, tool] of callable.entries()) {
      const overBudget = index >= LIMITS.calledTools ? `over the budget of ${counted(LIMITS.calledTools, 'tool')}` : '';
      const plan = overBudget || (performance.now() > deadline ? 'over the time budget' : await planFor(tool, options));
      if (typeof plan === 'string') leftOut.push({ subject: tool.subject, reason: plan });
      else {
        if (waiting.length + plan.length > LIMITS.sideBySide) await flush();
        waiting.push(...plan);
      }
    }
    if (waiting.length > 0) await flush();

    for (const call of made) call.outputProblem = await checkOutput(call);
    const gaps = made.flatMap(({ tool, reply }) =>
      reply.kind === 'broken' ? describeReply(`A call to ${tool.subject}`, reply) : [],
    );
    return measured({ made: made.filter(({ reply }) => reply.kind !== 'broken'), leftOut }, gaps);
  },
});

/** The calls to make, or why there are none. */
async function planFor(tool: Tool, options: Options): Promise<Planned[] | string> {
  const [{ invalidArguments, validArguments }] = await loadValues();
  const schema = objectOf(tool.definition.inputSchema);
  const valid = own(options.tools.arguments, tool.subject) ?? validArguments(schema);
  if (!valid) return 'no arguments could be made up; give some under tools.arguments';
  return [{ purpose: 'valid' as const, arguments: valid }, ...invalidArguments(schema, valid)].map((call) => ({
    ...call,
    tool,
    method: 'tools/call',
    params: { name: tool.subject, arguments: call.arguments },
  }));
}

async function checkOutput({ tool: { definition }, reply }: Call): Promise<Call['outputProblem']> {
  const content = reply.kind === 'result' ? objectOf(reply.result).structuredContent : undefined;
  if (content === undefined || !isObject(definition.outputSchema)) return undefined;
  const [, { validate }] = await loadValues();
  return validate(definition.outputSchema, content);
}
