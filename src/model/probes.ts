export const GROUPS = ['server', 'project', 'release', 'upstream'] as const;
export type Group = (typeof GROUPS)[number];

export interface Probe {
  id: string;
  group: Group;
  summary: string;
  /** All its rules ask the outside world: it runs with --online, or if it or its group is named. */
  online?: boolean;
  /** The fact that holds what the user stored for it. With that, and no server to hold against it, it has a gap. */
  declaredBy?: 'snapshot' | 'contractCases';
  /** Why it is skipped when its rules found nothing to examine. */
  whenIdle: string;
}

export const NOT_SELECTED = 'Not selected.';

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
    whenIdle: 'There is no second statement of the revision to compare.',
  },
  {
    id: 'surface',
    group: 'server',
    summary: 'What has changed since the snapshot.',
    declaredBy: 'snapshot',
    whenIdle: 'There is no snapshot.',
  },
  {
    id: 'contract',
    group: 'server',
    summary: 'The calls that the maintainer declares, and what must hold of their results.',
    declaredBy: 'contractCases',
    whenIdle: 'No declared call could be made.',
  },
  {
    id: 'red-team',
    group: 'server',
    summary: 'What hostile arguments can make its tools do. It runs with --red-team, or if it is named.',
    whenIdle: 'No tool that may be called takes text.',
  },
  {
    id: 'identity',
    group: 'project',
    summary: 'One version everywhere: the manifest, the code, server.json, the badges and the wire.',
    whenIdle: 'There is no manifest.',
  },
  { id: 'lockfile', group: 'project', summary: 'Each lockfile against its manifest.', whenIdle: 'No lockfile.' },
  {
    id: 'doc-claim',
    group: 'project',
    summary: 'What README and SECURITY files cite exists.',
    whenIdle: 'There is no README or SECURITY file.',
  },
  {
    id: 'parity',
    group: 'project',
    summary: 'A translated document keeps the structure of its base.',
    whenIdle: 'No document has a translation.',
  },
  {
    id: 'live-schedule',
    group: 'project',
    summary: 'Tests against the live source run on a schedule, and someone hears when they fail.',
    whenIdle: 'None of the chosen rules applies to these workflows.',
  },
  {
    id: 'own-checks',
    group: 'project',
    summary: "The project's own linter, type checker and tests.",
    whenIdle: 'The settings declare no own-checks.',
  },
  {
    id: 'reference-drift',
    group: 'project',
    summary: 'Code that is shipped for copying, and its copies, hold what reference/adoption.toml declares.',
    whenIdle: 'The manifest maps no template.',
  },
  {
    id: 'vendored-copy',
    group: 'project',
    summary: 'Files that vendored.toml declares identical are so.',
    whenIdle: 'There is no vendored.toml.',
  },
  {
    id: 'packaged',
    group: 'release',
    online: true,
    summary: 'The checkout, packed and installed afresh, starts and lists its tools.',
    whenIdle: 'None of the chosen rules applies to this package.',
  },
  {
    id: 'shipped',
    group: 'release',
    online: true,
    summary: 'The release that users get is there, is current, and is the code of its tag.',
    whenIdle: 'None of the chosen rules applies to this package.',
  },
  {
    id: 'published',
    group: 'release',
    online: true,
    summary: 'The release that users get installs, imports, starts and says what it is.',
    whenIdle: 'None of the chosen rules applies to this release.',
  },
  {
    id: 'yank',
    group: 'release',
    online: true,
    summary: "No release that a dependency's new major version has broken is still on offer.",
    whenIdle: 'None of the chosen rules applies to these releases.',
  },
  {
    id: 'live-drift',
    group: 'upstream',
    summary: 'The paths and types that an endpoint sends now, against its recorded fixture.',
    online: true,
    whenIdle: 'No endpoint declares what the chosen rules need.',
  },
  {
    id: 'schema-field',
    group: 'upstream',
    summary: 'The field names that the code reads, against those that the source sends now.',
    online: true,
    whenIdle: 'No dataset declares a site.',
  },
  {
    id: 'value-domain',
    group: 'upstream',
    summary: 'Columns that the code turns into numbers hold numbers.',
    online: true,
    whenIdle: 'No declared function turns a field into a number.',
  },
  {
    id: 'pin-drift',
    group: 'upstream',
    summary: 'The tags of other repositories that documents, workflows and code are pinned to.',
    whenIdle: 'Nothing is pinned to a tag.',
  },
  {
    id: 'pr-health',
    group: 'upstream',
    online: true,
    summary: 'Open pull requests on which no check can run, or none has.',
    whenIdle: 'The project has no remote on GitHub.',
  },
];

const GROUP_OF = new Map(PROBES.map(({ id, group }) => [id, group]));

export const groupOf = (ruleId: string): Group | undefined => GROUP_OF.get(probeOf(ruleId));
export const probeOf = (ruleId: string): string => ruleId.slice(0, ruleId.indexOf('/'));
