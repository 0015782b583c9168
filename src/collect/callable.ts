import type { Tool } from '../model/facts';
import { isObject, objectOf } from '../model/json';
import type { Options } from '../model/options';
import type { LeftOut } from '../model/report';
import { wasPruned } from '../parse/json';
import { claimedWrite } from '../parse/text/write-claims';

export const NO_CALLS = 'Calls are switched off (--calls none).';

/** Parts the listed tools into those that may be called and those left out. A name counts once. */
export function callableTools(
  tools: readonly Tool[],
  options: Options,
  listIsWhole: boolean,
): { callable: Tool[]; leftOut: LeftOut[] } {
  const byName = new Map<string, [Tool, ...Tool[]]>();
  for (const tool of tools) {
    const twins = byName.get(tool.subject);
    if (twins) twins.push(tool);
    else byName.set(tool.subject, [tool]);
  }
  const callable: Tool[] = [];
  const leftOut: LeftOut[] = [];
  for (const [subject, twins] of byName) {
    const risk = options.calls === 'all' ? undefined : riskOf(twins, listIsWhole);
    const reason = options.tools.skip.includes(subject) ? 'on the skip list' : (risk ?? obstacleOf(twins[0]));
    if (reason) leftOut.push({ subject, reason });
    else callable.push(twins[0]);
  }
  return { callable, leftOut };
}

function riskOf(twins: readonly Tool[], listIsWhole: boolean): string | undefined {
  if (!twins.every(({ definition }) => objectOf(definition.annotations).readOnlyHint === true)) {
    return 'not marked readOnlyHint: true';
  }
  if (twins.some(({ definition }) => claimedWrite(definition))) return 'marked read-only, but says that it writes';
  return listIsWhole ? undefined : 'the unread part of the list may define it again';
}

function obstacleOf({ definition }: Tool): string | undefined {
  if (typeof definition.name !== 'string') return 'has no name';
  if (!isObject(definition.inputSchema) || wasPruned(definition.inputSchema)) return 'has no usable input schema';
  return objectOf(definition.execution).taskSupport === 'required' ? 'runs only as a task' : undefined;
}
