import { join } from 'node:path';
import { exists, readKept } from '../../io/files';
import { runTrial } from '../../mcp/trials';
import { measured, skipped } from '../../model/facts';
import type { ContractCall } from '../../model/watch';
import { describeReply, isFinal, isSuccess } from '../../parse/replies';
import { shown } from '../../parse/text/wording';
import { NO_CALLS } from '../callable';
import { defineCollector } from '../collector';
import { isNamed } from './surface';

const CANARIES = 'recall_canary.manifest.json';

export const contractCases = defineCollector({
  fact: 'contractCases',
  needs: [],
  async collect(_, { options }) {
    const { dir, contract, calls, tools, online } = options;
    const manifest = dir && [join(dir, CANARIES), join(dir, 'scripts', CANARIES)].find(exists);
    const canaries = manifest ? (await import('../../parse/canaries')).canariesIn(readKept(manifest), manifest) : [];
    const declared = [...contract, ...canaries];
    if (declared.length === 0) return skipped(`The settings declare no contract, and there is no ${CANARIES}.`);
    if (calls === 'none') return skipped(NO_CALLS);
    const isOnline = online || isNamed(options, 'contract');
    if (!isOnline && declared.every(({ isLive }) => isLive))
      return skipped('Every case is live, and runs with --online.');
    const reasons = declared.map(({ tool, isLive }) =>
      tools.skip.includes(tool)
        ? 'on the skip list'
        : isLive && !isOnline
          ? 'a live case, which runs with --online'
          : '',
    );
    return measured({
      cases: declared.filter((_, at) => !reasons[at]),
      leftOut: declared.flatMap(({ tool }, at) => (reasons[at] ? { subject: tool, reason: reasons[at] } : [])),
    });
  },
});

/** One after the other, since a case may build on the one before it. */
export const contractCalls = defineCollector({
  fact: 'contractCalls',
  needs: ['contractCases', 'handshake', 'tools', 'lists'],
  step: 'Making the declared calls',
  async collect({ contractCases: { cases, leftOut }, tools }, { session, endpoint }) {
    const [made, gaps]: [ContractCall[], string[]] = [[], []];
    const { dataOf, isOutage } = await import('../../parse/contract');
    for (const declared of cases) {
      const { name, tool, schema } = declared;
      const definition = tools.find(({ subject }) => subject === tool)?.definition;
      if (definition) endpoint?.inputSchemas.set(tool, definition.inputSchema);
      const request = { method: 'tools/call', params: { name: tool, arguments: declared.arguments } };
      const { reply } = await runTrial(session(), request, { explainsCrashes: false });
      const what = `The case "${name}"`;
      if (!definition && reply.kind !== 'broken' && !isSuccess(reply)) made.push(declared);
      else if (reply.kind === 'broken' || reply.kind === 'overflow') gaps.push(describeReply(what, reply));
      else if (isOutage(declared, reply)) gaps.push(`${describeReply(what, reply)}\nIts data source seems to be down.`);
      else if (reply.kind === 'result' && !isFinal(reply.result)) gaps.push(`${what} was asked for more input.`);
      else {
        const data = reply.kind === 'result' ? dataOf(reply.result) : [];
        const problems = schema
          ? await import('../../parse/schema/validate').then(({ validate }) =>
              Promise.all(data.map((each) => validate(schema, each))),
            )
          : [undefined];
        const [problem] = problems.includes(undefined) ? [] : problems;
        if (problem && 'unchecked' in problem)
          gaps.push(`${what} was not held against its schema: ${problem.unchecked}.`);
        const misfit =
          problem && 'message' in problem
            ? `${problem.pointer || 'The result'} ${problem.message}, and is ${shown(problem.value)}`
            : problems.length === 0
              ? 'The result has no structured content, and its text is no JSON.'
              : undefined;
        made.push({ ...declared, reply, misfit });
      }
    }
    return measured({ made, leftOut }, gaps);
  },
});
