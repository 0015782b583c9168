import { relative, resolve } from 'node:path';
import { exists, readKept } from '../io/files';
import type { Options } from '../model/options';
import { BASELINE_FILE, SNAPSHOT_FILE } from '../model/watch';
import type { Given } from './given';

/** Where the snapshot and the baseline are: as named, or else in the project or the current folder. */
export async function keptFiles(
  given: Given,
  dir: string | undefined,
): Promise<Pick<Options, 'snapshotFile' | 'baselineFile' | 'baseline'>> {
  const pathOf = (option: string, usual: string): string => {
    const entry = given.get(option);
    return relative('.', entry ? resolve(entry.base ?? '.', String(entry.value)) : resolve(dir ?? '.', usual));
  };
  const baselineFile = pathOf('baseline-file', BASELINE_FILE);
  return {
    snapshotFile: pathOf('snapshot-file', SNAPSHOT_FILE),
    baselineFile,
    baseline: exists(baselineFile)
      ? (await import('../parse/stored')).baselineIn(readKept(baselineFile), baselineFile)
      : undefined,
  };
}
