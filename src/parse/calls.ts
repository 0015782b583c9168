import type { Call, Facts } from '../model/facts';
import type { Found, Judgement } from '../model/rule';
import { describeReply } from './replies';
import { shown } from './text/wording';

export const callOf = (call: Call): string => `The call with ${shown(call.arguments, 100)}`;
export const describeCall = (call: Call): string => describeReply(callOf(call), call.reply);

/** What is wrong with an invalid call's arguments, as in "a call … `fault`". */
export const faultOf = ({ purpose, broken }: Call): string =>
  purpose === 'missing' ? `without the required "${broken?.name}"` : `with "${broken?.name}" of the wrong type`;

/** Judges calls tool by tool. A tool gets one finding, from the first of its calls that shows the fault. */
export function judgeCalls(
  { made, leftOut }: Facts['calls'],
  judge: (call: Call) => Omit<Found, 'subject'> | undefined,
): Judgement {
  const byTool = new Map<string, Found | undefined>();
  for (const call of made) {
    const { subject } = call.tool;
    const found = byTool.get(subject) ?? judge(call);
    byTool.set(subject, found && { ...found, subject });
  }
  return { examined: byTool.size, findings: [...byTool.values()].filter((found) => found !== undefined), leftOut };
}
