import { posix } from 'node:path';
import { type Project, Unreadable } from '../io/project';
import { UsageError } from '../model/errors';

/** A manifest that cannot be read is a mistake in the settings, and no gap. */
export async function asSettings<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Unreadable ? new UsageError(error.message) : error;
  }
}

/** A path that a manifest gives, from the repository's root. */
export const inProject = ({ prefix }: Project, path: string): string => posix.join(prefix, path.replaceAll('\\', '/'));
