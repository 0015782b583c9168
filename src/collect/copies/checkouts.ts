import { openCheckout } from '../../ecosystems/open';
import { checkoutUnder } from '../../io/checkouts';
import { originOf, repositoryNamed } from '../../io/github-place';
import { orGap, type Project, Unreadable } from '../../io/project';
import type { CopySite } from '../../model/copies';
import { counted, listed } from '../../parse/text/wording';

/** Gives the checkout that each of `sites` lies in. A repository that is not at hand is a gap. */
export async function checkoutsOf(
  sites: CopySite[],
  project: Project,
  reposRoot: string | undefined,
  gaps: string[],
): Promise<(site: CopySite) => Project | undefined> {
  const origin = project.noGit ? '' : ((await originOf(project.root)) ?? '');
  const ownName = /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(origin)?.[1]?.toLowerCase();
  // The audited checkout stands for its own repository, so that a pull request is judged by what it changes.
  const checkouts = new Map<string | undefined, Project | undefined>([[ownName, project]]);
  const others = [...new Map(sites.map(({ repo }) => [repo.toLowerCase(), repo])).values()].filter(
    (repo) => repo.toLowerCase() !== ownName,
  );
  if (reposRoot === undefined) {
    if (others.length > 0)
      gaps.push(
        `Without --repos-root, the copies in ${counted(others.length, 'repository', 'repositories')} are not read: ${listed(others)}.`,
      );
  } else {
    const folders = others.map((repo) => {
      const repository = repositoryNamed(repo);
      return { repo, dir: repository && checkoutUnder(reposRoot, repository) };
    });
    for (const { repo, dir } of folders) {
      const isShared = dir === project.root ? ownName?.split('/')[1] === repo.toLowerCase().split('/')[1] : false;
      const checkout = await orGap(gaps, () => {
        if (!dir) throw new Unreadable(`${repo} is not checked out under --repos-root.`);
        if (isShared || folders.some((other) => other.dir === dir && other.repo !== repo))
          throw new Unreadable(
            `${repo} shares its folder with another repository. Check it out as ${repo} under --repos-root.`,
          );
        return openCheckout(dir);
      });
      checkouts.set(repo.toLowerCase(), checkout);
    }
  }
  return ({ repo }) => checkouts.get(repo.toLowerCase());
}

/** What `read` gives for a site. If a file stops it, the cause goes to `gaps`, under the repository's name. */
export async function readSite<T>(
  { repo }: CopySite,
  files: string[],
  checkout: Project,
  gaps: string[],
  read: () => T | Promise<T>,
): Promise<T | undefined> {
  const causes = files.filter((file) => !checkout.has(file)).map((file) => `It has no file ${file}.`);
  const value = causes.length > 0 ? undefined : await orGap(causes, read);
  gaps.push(...causes.map((cause) => `${repo}: ${cause}`));
  return value;
}
