import { setTimeout as pause } from 'node:timers/promises';
import { readList } from '../../mcp/listing';
import { Session } from '../../mcp/session';
import { dialStdio } from '../../mcp/stdio';
import type { Transport } from '../../mcp/transport';
import type { Handshake } from '../../model/facts';
import { LIMITS } from '../../model/limits';
import type { StdioTarget } from '../../model/options';
import { gapOf } from '../../parse/lists';
import type { Context } from '../collector';
import { declares } from '../lists';
import type { Bench } from './bench';

export interface Started {
  handshake: Handshake;
  /** Why its tool list could not be had. */
  listFailure?: string;
  /** What it has logged, where a start event is looked for. */
  log: string;
}

const POLL_MS = 50;

/** Starts an installed program and lists its tools. `marker` is what its log is watched for. */
export async function start(
  bench: Bench,
  target: StdioTarget,
  context: Context,
  marker?: string,
): Promise<Started | { cause: string }> {
  const audited = context.options.target;
  if (audited?.transport === 'stdio' && audited.command === target.command) {
    // It is the audited server, and the server probes have read its lists.
    const opening = await context.session().open();
    if ('cause' in opening || marker === undefined) return { ...opening, log: '' };
  }
  if (audited && audited.transport !== 'file') await context.session().close();
  bench.signal?.throwIfAborted();
  bench.progress(`Starting ${target.label}`);
  let transport: Transport | undefined;
  const dial = dialStdio(bench.options.sandbox?.confine(target) ?? target);
  const session = new Session((receiver) => (transport = dial(receiver)), bench.options);
  const close = (): void => void session.close();
  bench.signal?.addEventListener('abort', close);
  const logged = (): string =>
    [transport?.lastWords?.(), ...session.log.incidents.map(({ sample }) => sample)].join('\n');
  try {
    const opening = await session.open();
    if ('cause' in opening) return opening;
    const early = logged();
    const listing = await readList(session, 'tools', declares(opening.handshake.capabilities, 'tools'));
    const isSeen = (): boolean => marker === undefined || early.includes(marker) || logged().includes(marker);
    for (let waited = 0; !isSeen() && waited < LIMITS.startEventMs; waited += POLL_MS) await pause(POLL_MS);
    const log = marker !== undefined && early.includes(marker) ? early : logged();
    return { ...opening, log, listFailure: listing.problem?.kind === 'failed' ? gapOf(listing) : undefined };
  } finally {
    bench.signal?.removeEventListener('abort', close);
    await session.close();
  }
}
