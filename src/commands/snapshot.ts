import { readSurface } from '../engine/surface';
import { exists, readKept } from '../io/files';
import type { Outcome } from '../model/outcome';
import { EXIT_CODES } from '../model/report';
import { SNAPSHOT_FILE, SNAPSHOT_VERSION, type Surface } from '../model/watch';
import { resolveOptions } from '../options/resolve';
import { NewerFormat, snapshotIn } from '../parse/stored';
import { surfaceChanges } from '../parse/surface/changes';
import { visible, visibleJson } from '../parse/text/visible';
import { counted, figure } from '../parse/text/wording';
import { type Call, keep, textGiven, told } from './command';

const SHOWN_CHANGES = 30;

export async function runSnapshot({ given, progress }: Call): Promise<Outcome> {
  const options = await resolveOptions(given);

  const file = textGiven(given, 'output') ?? options.snapshotFile ?? SNAPSHOT_FILE;
  const read = await readSurface(options, progress);
  if (!('surface' in read)) {
    const { verdict, cause } = read;
    return {
      stdout: told(given, { verdict, error: cause }, [`${verdict}: no snapshot was written.`, cause]),
      exitCode: EXIT_CODES[verdict],
    };
  }
  const { surface } = read;
  const earlier = earlierAt(file);
  const changes = earlier ? surfaceChanges(earlier, surface, []).changes : [];
  keep(file, visibleJson({ schemaVersion: SNAPSHOT_VERSION, ...surface }));

  const counts = { tools: surface.tools.length, prompts: surface.prompts.length, resources: surface.resources.length };
  const lines = [
    `Wrote ${file}: ${Object.entries(counts)
      .map(([kind, count]) => counted(count, kind.slice(0, -1)))
      .join(', ')}.`,
    ...(earlier
      ? [`${counted(changes.length, 'change')} since the last one.`]
      : ['Commit it. Audits then compare the server with it.']),
    ...changes
      .slice(0, SHOWN_CHANGES)
      .map(({ kind, subject, message }) => `  ${kind.padEnd(10)}${visible(`${subject}: ${message}`)}`),
    ...(changes.length > SHOWN_CHANGES ? [`  and ${figure(changes.length - SHOWN_CHANGES)} more`] : []),
  ];
  return { stdout: told(given, { file, counts, changes: changes.length }, lines), exitCode: 0 };
}

/** One that cannot be read, as after a merge conflict, is simply replaced. One of a newer format is not. */
function earlierAt(file: string): Surface | undefined {
  try {
    return exists(file) ? snapshotIn(readKept(file), file) : undefined;
  } catch (error) {
    if (error instanceof NewerFormat) throw error;
    return undefined;
  }
}
