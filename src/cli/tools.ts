import { causeOf, readBytes, readInput } from '../io/files';
import { UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { Outcome } from '../model/outcome';
import type { Given } from '../options/given';
import { hasTooManyContainers } from '../parse/json';
import { parseSaved, savedTarget } from '../parse/saved-lists';
import { decodeText } from '../parse/text/decode';
import { runAudit } from './audit';

export async function runTools(given: Given, operands: string[]): Promise<Outcome> {
  const [file = '-', extra] = operands;
  if (extra !== undefined) throw new UsageError(`tools takes one file, and "${extra}" is a second.`);
  if (operands.length === 0 && process.stdin.isTTY) throw new UsageError('tools needs a file, or "-" for stdin.');
  const live = ['stdio', 'http'].find((name) => given.has(name));
  if (live) throw new UsageError(`tools judges a saved list, so --${live} does not go with it.`);

  const name = file === '-' ? 'stdin' : file;
  let bytes: Buffer;
  try {
    bytes = file === '-' ? await readInput(LIMITS.listBytes) : readBytes(file, LIMITS.listBytes);
    if (hasTooManyContainers(bytes)) throw new Error(`it holds over ${LIMITS.messageContainers} objects`);
  } catch (error) {
    throw new UsageError(`${name} cannot be read: ${causeOf(error)}.`);
  }
  return runAudit(given, savedTarget(parseSaved(decodeText(bytes), name), name));
}
