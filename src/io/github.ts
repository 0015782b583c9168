import { setTimeout as pause } from 'node:timers/promises';
import { GitHub } from '@actions/github/lib/utils';
import { messageOf } from '../model/errors';
import { objectOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { PRODUCT } from '../model/product';
import { tokenOf } from './github-place';
import { waitAsked } from './retry';

export type Api = InstanceType<typeof GitHub>;

/** Of a failed request; 0 where no answer came. */
export const statusOf = (error: unknown): number => Number(objectOf(objectOf(error).response).status ?? 0);
const headerOf = (error: unknown, name: string): string =>
  textOf(objectOf(objectOf(objectOf(error).response).headers)[name]);

/** How long GitHub wants to be left alone, if a rate limit is why it refused. */
function limitWait(error: unknown): number | undefined {
  if (![403, 429].includes(statusOf(error))) return undefined;
  const asked = waitAsked(headerOf(error, 'retry-after'));
  if (asked !== undefined) return asked;
  if (headerOf(error, 'x-ratelimit-remaining') === '0')
    return Math.max(0, Number(headerOf(error, 'x-ratelimit-reset')) * 1000 - Date.now()) + 1000;
  return statusOf(error) === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined;
}

export const isRateLimit = (error: unknown): boolean => limitWait(error) !== undefined;
/** The request may or may not have taken effect. */
export const isPassing = (error: unknown): boolean =>
  objectOf(error).name === 'HttpError' && (statusOf(error) >= 500 || statusOf(error) === 0);

/** A client that waits out a short rate limit, and repeats what is safe to repeat. */
export function github(): Api {
  const api = new GitHub({
    auth: tokenOf(),
    baseUrl: process.env.GITHUB_API_URL?.replace(/\/$/, '') || 'https://api.github.com',
    userAgent: `${PRODUCT.name}/${PRODUCT.version}`,
  });
  api.hook.wrap('request', async (request, options) => {
    for (let tried = 1; ; tried++) {
      try {
        options.request = { ...options.request, signal: AbortSignal.timeout(LIMITS.apiMs) };
        return await request(options);
      } catch (error) {
        const mayRepeat = options.method !== 'POST' && isPassing(error);
        const wait = limitWait(error) ?? (mayRepeat ? LIMITS.retryMs * 2 ** (tried - 1) : Infinity);
        if (tried >= LIMITS.tries || !(wait <= LIMITS.retryAfterMs)) throw error;
        await pause(wait);
      }
    }
  });
  return api;
}

/** A sentence on a failed request. `permission` is the one that it needs, such as "issues: write". */
export function describeRefusal(error: unknown, permission: string): string {
  const status = statusOf(error);
  const said = messageOf(error)
    .replace(/ - https?:\S+$|\n[^]*/, '')
    .slice(0, 200);
  if (status === 0) return `GitHub could not be reached: ${said}.`;
  const advice = isRateLimit(error)
    ? ` Its rate limit is used up.${tokenOf() ? '' : ' A GITHUB_TOKEN would raise it.'}`
    : [401, 403, 404].includes(status)
      ? ` It takes a ${tokenOf() && status !== 401 ? 'token' : 'valid GITHUB_TOKEN'} with "${permission}".`
      : '';
  return `GitHub answered ${status}${said.startsWith('<') || !said ? '' : ` (${said})`}.${advice}`;
}

/** What `request` gives, or nothing where GitHub knows no such thing. */
export const ifFound = <T>(request: Promise<{ data: T }>): Promise<T | undefined> =>
  request.then(
    ({ data }) => data,
    (error: Error) => (statusOf(error) === 404 ? undefined : Promise.reject(error)),
  );
