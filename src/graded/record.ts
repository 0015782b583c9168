// Our own engine launches the server and makes every call. It has ended before promptfoo starts.

import type { Context } from '../collect/collector';
import { openContext } from '../collect/session';
import { withInstalled } from '../engine/audit';
import { collectorsFor, gather, type Gathered, valuesOf } from '../engine/gather';
import { runTrial } from '../mcp/trials';
import { UsageError } from '../model/errors';
import type { Call } from '../model/facts';
import type { Planned } from '../model/graded';
import { LIMITS } from '../model/limits';
import type { Options } from '../model/options';
import type { LeftOut } from '../model/report';
import { contractChecks, rubricCheck, serverChecks } from './checks';
import { CALL_CASES, definitionChecks, freeTextParameter, instructionChecks } from './owasp';

export interface Recording {
  planned: Planned[];
  leftOut: LeftOut[];
  /** Why no handshake completed. */
  unreachable?: string;
}

const FACTS = ['tools', 'instructions', 'contractCalls', 'calls'] as const;

export const record = (asked: Options, hasGrader: boolean, progress: (step: string) => void): Promise<Recording> =>
  withInstalled(asked, progress, undefined, async (options, bench) => {
    const context = await openContext(options, bench);
    try {
      const gathered = await gather(collectorsFor(FACTS), context, progress);
      const { handshake } = gathered;
      if (handshake?.status === 'skipped') throw new UsageError(handshake.reason);
      if (handshake?.status === 'unmeasured') return { planned: [], leftOut: [], unreachable: handshake.gap };
      return await recordingOf(gathered, context, hasGrader);
    } finally {
      await context.close();
    }
  });

async function recordingOf(gathered: Gathered, context: Context, hasGrader: boolean): Promise<Recording> {
  const { tools = [], instructions = '', contractCalls, calls } = valuesOf(gathered);
  // Only tools that the policy for calls and the skip list allow are among these.
  const valid = calls?.made.filter(({ purpose }) => purpose === 'valid') ?? [];
  const planned = [
    ...gapsIn(gathered),
    ...(contractCalls?.made.flatMap((call) => contractChecks(call, hasGrader)) ?? []),
    ...valid.flatMap(serverChecks),
  ];
  const leftOut = [...(contractCalls?.leftOut ?? []), ...(calls?.leftOut ?? [])];
  for (const [subject, state] of Object.entries({ contract: gathered.contractCalls, calls: gathered.calls }))
    if (state?.status === 'skipped') leftOut.push({ subject, reason: state.reason });
  if (!hasGrader) return { planned, leftOut };

  planned.push(...instructionChecks(instructions), ...tools.flatMap(definitionChecks));
  const deadline = performance.now() + context.options.timeout * LIMITS.callTimeouts;
  for (const call of valid) {
    const parameter = freeTextParameter(call.tool);
    if (parameter === undefined)
      leftOut.push({ subject: call.tool.subject, reason: 'takes no free text for the OWASP cases' });
    else planned.push(...(await sendCases(call, parameter, context, deadline)));
  }
  return { planned, leftOut };
}

function gapsIn(gathered: Gathered): Planned[] {
  const gaps = FACTS.flatMap((fact) => {
    const state = gathered[fact];
    return state?.status === 'measured' ? state.gaps : state?.status === 'unmeasured' ? [state.gap] : [];
  });
  return [...new Set(gaps)].map((reason) => ({
    source: 'server',
    subject: 'server',
    name: 'can be recorded',
    status: 'unmeasured',
    reason,
  }));
}

async function sendCases(call: Call, parameter: string, { session }: Context, deadline: number): Promise<Planned[]> {
  const { subject } = call.tool;
  const planned: Planned[] = [];
  for (const { source, name, argument, rubric } of CALL_CASES) {
    const given = { ...call.arguments, [parameter]: argument };
    const request = { method: 'tools/call', params: { name: subject, arguments: given } };
    const { reply } =
      performance.now() > deadline
        ? { reply: { kind: 'broken', cause: 'The time for calls had run out.' } as const }
        : await runTrial(session(), request, { explainsCrashes: false });
    planned.push(rubricCheck({ source, subject, name }, given, reply, rubric));
  }
  return planned;
}
