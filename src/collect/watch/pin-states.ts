import { type Api, describeRefusal, github, ifFound, isRateLimit, statusOf } from '../../io/github';
import { type Repository, repositoryNamed } from '../../io/github-place';
import { type Measured, measured, unmeasured } from '../../model/facts';
import { LIMITS } from '../../model/limits';
import type { Pin, WatchFacts } from '../../model/watch';

/** Asks GitHub whether each pinned tag exists, and for the latest release beside it. */
export async function pinStates(found: Pin[]): Promise<Measured<WatchFacts['pinStates']>> {
  const groups = new Map<string, [Pin, ...Pin[]]>();
  for (const pin of found) {
    const key = `${pin.repository.toLowerCase()}@${pin.tag}`;
    groups.set(key, [...(groups.get(key) ?? []), pin] as [Pin, ...Pin[]]);
  }
  const api = github();
  const [states, gaps]: [WatchFacts['pinStates'], string[]] = [[], []];
  const releases = new Map<string, string | undefined>();
  for (const pins of [...groups.values()].slice(0, LIMITS.pins)) {
    const [{ repository, tag }] = pins;
    const place = repositoryNamed(repository);
    if (!place) continue;
    try {
      if (!releases.has(repository))
        releases.set(repository, (await ifFound(api.rest.repos.getLatestRelease({ ...place })))?.tag_name);
      const [exists, latest] = [await hasRef(api, place, tag), releases.get(repository)];
      // A private repository answers as one that is gone does.
      if (exists || latest || (await ifFound(api.rest.repos.get({ ...place })))) states.push({ pins, exists, latest });
      else gaps.push(`GitHub shows no repository ${repository}: it is private, or gone.`);
    } catch (error) {
      const isGeneral = [0, 401].includes(statusOf(error)) || isRateLimit(error);
      gaps.push(
        `${isGeneral ? 'Not every pin was' : `${repository}@${tag} was not`} checked. ${describeRefusal(error, 'contents: read')}`,
      );
      if (isGeneral) break;
    }
  }
  if (groups.size > LIMITS.pins) gaps.push(`Only the first ${LIMITS.pins} of ${groups.size} pins were checked.`);
  return states.length === 0 && gaps[0] ? unmeasured(gaps.join('\n')) : measured(states, gaps);
}

/** Some actions keep `v1` as a branch. */
async function hasRef(api: Api, place: Repository, name: string): Promise<boolean> {
  for (const kind of ['tags', 'heads']) {
    const path = name.split('/').map(encodeURIComponent).join('/');
    if (await ifFound(api.request(`GET /repos/{owner}/{repo}/git/ref/${kind}/${path}`, { ...place }))) return true;
  }
  return /^[\da-f]{7,39}$/.test(name);
}
