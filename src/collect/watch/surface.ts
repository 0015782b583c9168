import { exists, readKept } from '../../io/files';
import { type ListKind, measured, skipped, unmeasured } from '../../model/facts';
import type { Json } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Options } from '../../model/options';
import { probeOf } from '../../model/probes';
import { SNAPSHOT_FILE } from '../../model/watch';
import { wasPruned } from '../../parse/json';
import { gapOf, listOf } from '../../parse/lists';
import { maskValues } from '../../parse/text/mask';
import { maskCredentials } from '../../parse/text/secrets';
import { defineCollector } from '../collector';

export const isNamed = ({ only }: Options, probe: string): boolean =>
  only.some(({ name }) => (probeOf(`${name.toLowerCase()}/`) || name) === probe);

export const snapshot = defineCollector({
  fact: 'snapshot',
  needs: [],
  async collect(_, { options: { snapshotFile } }) {
    if (!snapshotFile || !exists(snapshotFile)) return skipped(`There is no ${SNAPSHOT_FILE}. "snapshot" writes one.`);
    const { snapshotIn } = await import('../../parse/stored');
    return measured(snapshotIn(readKept(snapshotFile), snapshotFile));
  },
});

/** Sorted, so that a snapshot changes only with the server; and masked, since it is committed. */
export const surface = defineCollector({
  fact: 'surface',
  needs: ['lists', 'serverName', 'revision', 'instructions'],
  async collect({ lists, serverName, revision, instructions }, { options: { secrets, tuning } }) {
    const gap = lists.map(gapOf).find(Boolean);
    if (gap) return unmeasured(gap);
    if (lists.some(({ items }) => wasPruned(items)))
      return unmeasured(`A definition is nested over ${LIMITS.jsonDepth} levels deep.`);
    const [{ canonical, inOrder }, { identityOf }] = await Promise.all([
      import('../../parse/canonical'),
      import('../../parse/surface/changes'),
    ]);
    // A plain value, such as "production", is also a word of descriptions, and the next run may not pass it.
    const hidden = secrets.filter(({ isPlain }) => !isPlain);
    const masked = (text: string): string =>
      text.length < 4 ? text : maskCredentials(maskValues(text, hidden), tuning.patterns.secret);
    const listed = (kind: ListKind): Json[] =>
      (listOf(lists, kind)?.items ?? [])
        .map((item) => canonical(item, masked))
        .sort((a, b) => inOrder(identityOf(kind, a, 0), identityOf(kind, b, 0)));
    return measured({
      serverInfo: { name: masked(serverName) },
      protocolVersion: revision,
      instructions: masked(instructions),
      tools: listed('tools'),
      prompts: listed('prompts'),
      resources: listed('resources'),
      resourceTemplates: listed('resourceTemplates'),
    });
  },
});

export const surfaceChanges = defineCollector({
  fact: 'surfaceChanges',
  needs: ['snapshot', 'lists'],
  wants: ['serverName', 'revision', 'instructions'],
  async collect({ snapshot: before, lists, serverName = '', revision = '', instructions = '' }, context) {
    const { options } = context;
    // The folder's snapshot says nothing about another server that happens to be audited from there.
    if (serverName !== before.serverInfo.name && options.dir === undefined && !isNamed(options, 'surface'))
      return skipped('The snapshot is of a server with another name. To compare them, add --only surface.');
    const now = await surface.collect({ lists, serverName, revision, instructions }, context);
    if (now.status !== 'measured') return now;
    // A saved list that lacks a part has not lost it.
    const unsaved = options.target?.transport === 'file' && {
      ...before,
      ...(options.target.initialize && { instructions: now.value.instructions }),
      ...Object.fromEntries(lists.map(({ kind }) => [kind, now.value[kind]])),
    };
    const gaps: string[] = [];
    const compare = (await import('../../parse/surface/changes')).surfaceChanges;
    return measured(compare(before, unsaved || now.value, gaps), gaps);
  },
});
