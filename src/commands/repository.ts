import { type Repository, repositoryNamed, repositoryOf } from '../io/github-place';
import { UsageError } from '../model/errors';
import type { Given } from '../options/given';
import { textGiven } from './command';

/** The one that is named, else the workflow's own, else the checkout's. */
export async function repositoryKnown(given: Given, dir = '.'): Promise<Repository | undefined> {
  const name = textGiven(given, 'repository');
  const named = repositoryNamed(name);
  if (name && !named) throw new UsageError(`${given.get('repository')?.origin} must be OWNER/NAME, not "${name}".`);
  return named ?? repositoryNamed(process.env.GITHUB_REPOSITORY) ?? repositoryOf(dir);
}

export async function repositoryGiven(given: Given): Promise<Repository> {
  const place = await repositoryKnown(given);
  if (!place) throw new UsageError('No repository is known here. Name it with --repository OWNER/NAME.');
  return place;
}
