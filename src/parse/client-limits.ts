import { type Client, type ClientEffect, type ClientLimit, CLIENTS, EFFECTS, isChosen } from '../model/clients';
import type { Facts, ToolSchema } from '../model/facts';
import type { Tuning } from '../model/options';
import type { Found, Judgement } from '../model/rule';
import type { SchemaNode } from '../model/schema';
import data from './client-limits.json' with { type: 'json' };
import { judgeSchemas, nodesInUse, type SchemaFault } from './schema/nodes';
import { counted, figure, listed } from './text/wording';

/** By rule id. */
export const CLIENT_LIMITS = data as Record<string, ClientLimit[]>;

const BY_ID = new Map(CLIENTS.map((client) => [client.id, client]));
export const clientOf = ({ client }: ClientEffect): Client => BY_ID.get(client) ?? { id: client, name: client };

/** The limits that a rule checks with these settings. */
export const limitsOf = (rule: string, { clients }: Tuning): ClientLimit[] =>
  (CLIENT_LIMITS[rule] ?? []).filter(
    (limit) => !(limit.optIn ?? clientOf(limit).optIn) || isChosen(clientOf(limit), clients),
  );

export const about = (limits: ClientLimit[], topic: string): ClientLimit[] =>
  limits.filter((limit) => limit.about?.includes(topic));

export const exceededBy = (limits: ClientLimit[], amount: number): ClientLimit[] =>
  limits.filter(({ max = Infinity }) => amount > max);

const expressions = new Map<string, RegExp>();
export const refusing = (limits: ClientLimit[], name: string): ClientLimit[] =>
  limits.filter(({ takes = '' }) => {
    if (!expressions.has(takes)) expressions.set(takes, new RegExp(takes));
    return !expressions.get(takes)?.test(name);
  });

export const effectText = ({ effect, when }: Omit<ClientEffect, 'client'>): string =>
  when ? `${effect} (${when})` : effect;

/** Names the clients in a finding's message. */
export function withClients<F extends Pick<Found, 'message'>>(fault: F, hit: ClientLimit[]): F & Partial<Found> {
  // Of a client's limits, one that always holds says all.
  const kept = hit.filter((limit) => !limit.when || !hit.some(({ client, when }) => client === limit.client && !when));
  const names = new Map<string, Set<string>>();
  for (const limit of kept) {
    names.set(effectText(limit), (names.get(effectText(limit)) ?? new Set<string>()).add(clientOf(limit).name));
  }
  const sentences = [...names].map(([effect, who]) => ` ${listed([...who], 9)}: ${effect}.`);
  const clients = kept.map(({ client, effect, when }) => ({ client, effect, when }));
  return kept.length > 0 ? { ...fault, message: fault.message + sentences.join(''), clients } : fault;
}

/** A compat finding, if any limit is hit: an error for a chosen client, a note if no mainstream client breaks. */
export function hitting<F extends SchemaFault>(hit: ClientLimit[], { clients }: Tuning, fault: F): F | undefined {
  if (hit.length === 0) return undefined;
  const matters = hit.some((limit) => limit.effect !== 'repaired' && isChosen(clientOf(limit), clients));
  const breaks = hit.some(({ effect, minor }) => EFFECTS[effect] === 'fails' && !minor);
  return { ...withClients(fault, hit), severity: matters ? 'error' : breaks ? fault.severity : 'note' };
}

/** "Azure OpenAI takes 1,024", one line a limit. */
export const maximaOf = (hit: ClientLimit[]): string =>
  hit
    .map((limit) => `${clientOf(limit).name} takes ${figure(limit.max ?? 0)}${limit.when ? ` ${limit.when}` : ''}.`)
    .join('\n');

export function overlong(
  limits: ClientLimit[],
  tuning: Tuning,
  text: string,
  place: Pick<Found, 'subject' | 'pointer'>,
  lead: string,
): Found | undefined {
  const hit = exceededBy(limits, text.length);
  if (hit.length === 0) return undefined;
  return hitting<Found>(hit, tuning, {
    ...place,
    message: `${lead} a length of ${counted(text.length, 'character')}.`,
    evidence: maximaOf(hit),
  });
}

export const inputsOf = (schemas: readonly ToolSchema[]): ToolSchema[] =>
  schemas.filter(({ field }) => field === 'inputSchema');

/** A fault of one subschema. `hit` narrows the rule's limits to those that it breaks. */
export type LimitFault = SchemaFault & { hit?: ClientLimit[] };

/** Judges each subschema of the inputs. A tool's faults of one `key` are one finding, which lists the places. */
export function judgeInputs(
  rule: string,
  { schemas, tuning }: Pick<Facts, 'schemas' | 'tuning'>,
  judge: (node: SchemaNode, limits: ClientLimit[]) => LimitFault | LimitFault[] | undefined,
): Judgement {
  const limits = limitsOf(rule, tuning);
  return judgeSchemas(inputsOf(schemas), ({ tree }) => {
    const byKey = new Map<string | undefined, { first: LimitFault; places: string[] }>();
    for (const node of nodesInUse(tree)) {
      const faults = judge(node, limits) ?? [];
      for (const fault of Array.isArray(faults) ? faults : [faults]) {
        const pointer = fault.pointer ?? node.pointer;
        const earlier = byKey.get(fault.key);
        if (earlier) earlier.places.push(pointer);
        else byKey.set(fault.key, { first: { ...fault, pointer }, places: [] });
      }
    }
    return [...byKey.values()].flatMap(({ first: { hit = limits, ...fault }, places }) => {
      const evidence = places.length > 0 ? `${fault.evidence}\nAlso at ${listed(places, 4)}` : fault.evidence;
      return hitting(hit, tuning, { ...fault, evidence }) ?? [];
    });
  });
}
