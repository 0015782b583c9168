export const GROUPS = ['server', 'project', 'release', 'upstream'] as const;
export type Group = (typeof GROUPS)[number];

export interface Probe {
  id: string;
  group: Group;
  summary: string;
  /** Why it is skipped when its rules found nothing to examine. */
  whenIdle: string;
}

/** In the order of a report. A rule belongs to the probe that its id starts with. */
export const PROBES: readonly Probe[] = [
  {
    id: 'protocol',
    group: 'server',
    summary: 'The handshake, the framing, the lists, and how the server takes what it does not know.',
    whenIdle: 'None of the chosen rules applies to this server.',
  },
  {
    id: 'schema',
    group: 'server',
    summary: 'Tool names, and input and output schemas.',
    whenIdle: 'The server lists no tools.',
  },
  {
    id: 'compat',
    group: 'server',
    summary: 'Valid definitions that a client or a model API refuses or mangles.',
    whenIdle: 'The server lists no tools.',
  },
  {
    id: 'security',
    group: 'server',
    summary: 'Injections, hidden characters and secrets in what reaches a model, and honest annotations.',
    whenIdle: 'The server offers nothing that the chosen rules read.',
  },
  {
    id: 'quality',
    group: 'server',
    summary: 'Descriptions that help a model choose, and what they cost in tokens.',
    whenIdle: 'The server lists no tools.',
  },
  {
    id: 'calls',
    group: 'server',
    summary: 'What tools do with valid and with invalid arguments.',
    whenIdle: 'No tool could be called.',
  },
  {
    id: 'transport',
    group: 'server',
    summary: 'The rules of HTTP, authorization discovery, DNS rebinding, and a start over each declared transport.',
    whenIdle: 'None of the chosen rules applies to this transport.',
  },
  {
    id: 'spec',
    group: 'server',
    summary: 'The revision that the server really speaks, and what of it is on its way out.',
    whenIdle: 'No revision is declared: set spec-version.',
  },
];

export const probeOf = (ruleId: string): string => ruleId.slice(0, ruleId.indexOf('/'));
