import { isAbsolute, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { isWithin } from '../../io/sandbox/needs';
import type { Session } from '../../mcp/session';
import { runTrial } from '../../mcp/trials';
import { type Measured, measured, type Tool, unmeasured } from '../../model/facts';
import { type Json, objectOf, own } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { HttpTarget, Options, StdioTarget } from '../../model/options';
import type { Attack, Attempt, RedTeam } from '../../model/red-team';
import type { LeftOut } from '../../model/report';
import { isAnswer, type Reply } from '../../model/wire';
import { failureIn, textIn } from '../../parse/contract';
import { casesFor } from '../../parse/red-team/cases';
import { languageOf, slotsOf } from '../../parse/red-team/slots';
import { describeReply } from '../../parse/replies';
import { validArguments } from '../../parse/schema/arguments';
import { counted, listed, shown } from '../../parse/text/wording';
import { reach } from '../session';
import { Range } from './range';

/** The server is started anew for this, so that what the arguments do to it shows in no other probe. */
export async function attack(
  target: StdioTarget | HttpTarget,
  tools: Tool[],
  leftOut: LeftOut[],
  options: Options,
): Promise<Measured<RedTeam>> {
  const range = new Range();
  const { session, endpoint } = await reach(target, options, range.folder);
  try {
    await range.open();
    const opening = await session.open();
    if ('cause' in opening) return unmeasured(`The server did not start a second time. ${opening.cause}`);
    const launch = target.transport === 'stdio' ? target : target.launch;
    const drill = new Drill(session, range, options, leftOut, launch);
    for (const tool of tools) {
      endpoint?.inputSchemas.set(tool.subject, tool.definition.inputSchema);
      await drill.tryTool(tool);
    }
    return await drill.outcome();
  } finally {
    await session.close();
    await range.close();
  }
}

class Drill {
  private readonly attempts: Attempt[] = [];
  private readonly gaps: string[] = [];
  private readonly unreached: string[] = [];
  private readonly spared = new Set<Attack>();
  private readonly deadline: number;

  constructor(
    private readonly session: Session,
    private readonly range: Range,
    private readonly options: Options,
    private readonly leftOut: LeftOut[],
    launch: StdioTarget | undefined,
  ) {
    const { sandbox, timeout } = options;
    this.deadline = performance.now() + timeout * LIMITS.redTeamTimeouts;
    if (sandbox?.name === 'launcher')
      this.gaps.push("Behind a launcher, the server may see neither the audit's marker files nor its listener.");
    else if (sandbox && !sandbox.sharesLoopback) {
      this.gaps.push("The sandbox has no way to the audit's listener, so no address was tried.");
      this.spared.add('address');
    }
    const roots = launch
      ? launch.args.filter((word) => isAbsolute(word) || word.startsWith('.')).map((word) => resolve(launch.cwd, word))
      : [];
    if (roots.some((root) => isWithin(range.folder, root))) {
      leftOut.push({ subject: 'paths', reason: "the server is given a folder that holds the audit's marker files" });
      this.spared.add('path');
    }
  }

  async tryTool({ subject: tool, definition }: Tool): Promise<void> {
    const schema = objectOf(definition.inputSchema);
    const [slots, valid] = [slotsOf(schema), own(this.options.tools.arguments, tool) ?? validArguments(schema)];
    if (!valid)
      return void this.gaps.push(`No arguments could be made up for ${tool}. Give some under tools.arguments.`);
    if (slots.length === 0) return void this.leftOut.push({ subject: tool, reason: 'takes no text' });
    if (this.isSpent(tool)) return;
    const ordinary = await this.call(tool, valid);
    if (!isAnswer(ordinary)) return void this.gaps.push(describeReply(`An ordinary call to ${tool}`, ordinary));
    const usual = this.answerOf(ordinary);
    this.attempts.push({
      tool,
      parameter: '',
      pointer: '',
      sent: shown(valid),
      ...usual,
      usual: usual.answer,
    });

    const isReader = objectOf(definition.annotations).readOnlyHint === true;
    for (const slot of slots) {
      const serial = this.attempts.length;
      for (const { attack: kind, value, isForReaders } of casesFor(this.range, serial, slot.hints)) {
        if (this.spared.has(kind) || (isForReaders && !isReader)) continue;
        if (this.isSpent(tool)) return;
        this.range.expected = kind === 'address' ? serial : undefined;
        const [reply, sent] = [await this.call(tool, slot.fill(valid, value)), this.range.steady(value)];
        const proof = this.range.proofOf(kind, JSON.stringify(reply));
        const { name: parameter, pointer } = slot;
        this.attempts.push({
          tool,
          parameter,
          pointer,
          attack: kind,
          sent,
          proof,
          ...this.answerOf(reply),
          usual: usual.answer,
          runs: languageOf(slot, definition, isReader),
        });
        if (!isAnswer(reply) && !proof)
          this.gaps.push(this.range.steady(describeReply(`A call to ${tool} with ${sent} as "${parameter}"`, reply)));
      }
    }
  }

  async outcome(): Promise<Measured<RedTeam>> {
    const { attempts, leftOut, gaps, unreached } = this;
    // A server may fetch after it has answered.
    if (attempts.length > 0) await pause(LIMITS.lateFetchMs);
    for (const serial of this.range.fetched) {
      const attempt = attempts.slice(serial).find((each) => each.attack === 'address');
      if (attempt) attempt.proof = "The audit's listener on loopback got a request.";
    }
    if (unreached[0])
      gaps.push(
        `The budget ran out, with ${counted(unreached.length, 'tool')} not tried in full: ${listed(unreached)}.`,
      );
    return measured({ attempts, leftOut }, gaps);
  }

  private isSpent(tool: string): boolean {
    const isSpent = this.attempts.length >= LIMITS.redTeamCalls || performance.now() > this.deadline;
    if (isSpent) this.unreached.push(tool);
    return isSpent;
  }

  /** One at a time, so that a changed marker has one cause. */
  private async call(name: string, values: Json): Promise<Reply> {
    this.range.reset();
    const request = { method: 'tools/call', params: { name, arguments: values } };
    return (await runTrial(this.session, request, { explainsCrashes: false })).reply;
  }

  private answerOf(reply: Reply): Pick<Attempt, 'answer' | 'isFailure'> {
    return {
      answer: this.range.steady(textIn(reply).slice(0, LIMITS.resultBytes)),
      isFailure: failureIn(reply) !== undefined,
    };
  }
}
