// What the comment and the issues share: finding our own post, and posting only once.

import { setTimeout as pause } from 'node:timers/promises';
import { type Api, isPassing, statusOf } from '../io/github';
import { LIMITS } from '../model/limits';

/** Why a report did not get somewhere, as a sentence. */
export class PublishError extends Error {}

interface Post {
  body?: string | null;
  user?: { login: string; type: string } | null;
}

/** Anyone can write our marker, so a post counts only if a bot wrote it, or whoever owns the token. */
export async function ownPosts<P extends Post>(
  api: Api,
  posts: P[],
  isVouchedFor: (post: P) => boolean = () => false,
): Promise<P[]> {
  const marked = posts.filter(({ body }) => body?.startsWith('<!-- mcp-steward:'));
  const isTrusted = (post: P): boolean => !post.user || post.user.type === 'Bot' || isVouchedFor(post);
  if (marked.every(isTrusted)) return marked;
  // A workflow's own token is no user, and is refused here.
  const self = await api.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    (error: Error) => ([403, 404].includes(statusOf(error)) ? undefined : Promise.reject(error)),
  );
  return marked.filter((post) => isTrusted(post) || post.user?.login === self);
}

/** A creation that got no clear answer may have happened. So `work`, which looks before it creates, starts over. */
export async function fromTheTop<T>(work: () => Promise<T>): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await work();
    } catch (error) {
      const { request } = error as { request?: { method?: string } };
      if (tried >= LIMITS.tries || !isPassing(error) || request?.method !== 'POST') throw error;
      await pause(LIMITS.retryMs * 2 ** (tried - 1));
    }
  }
}
