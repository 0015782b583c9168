import { plainUrl, readBody } from '../../io/http';
import { messageOf } from '../../model/errors';
import { type Authorization, isPassing } from '../../model/http';
import { objectOf, stringsOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { readLine } from '../messages';
import type { Endpoint } from './endpoint';

const WELL_KNOWN = '/.well-known/oauth-protected-resource';
const found = new WeakMap<Endpoint, Promise<Authorization>>();

/** Follows a 401 to the protected resource metadata, once. A server cannot make us ask any origin but its own. */
export function discoverAuthorization(endpoint: Endpoint, timeout: number): Promise<Authorization> {
  const discovery = found.get(endpoint) ?? discover(endpoint, timeout);
  found.set(endpoint, discovery);
  return discovery;
}

async function discover(endpoint: Endpoint, timeout: number): Promise<Authorization> {
  const { url, challenge = '' } = endpoint;
  const pointer = /resource_metadata\s*=\s*"?([^",\s]+)/i.exec(challenge)?.[1];
  const result: Authorization = { challenge, isPointedTo: pointer !== undefined, tried: [] };
  const places = pointer ? [pointer] : [...new Set([WELL_KNOWN + url.pathname.replace(/\/$/, ''), WELL_KNOWN])];
  for (const place of places) {
    try {
      const address = new URL(place, url);
      if (address.origin !== url.origin) return { ...result, elsewhere: plainUrl(address) };
      const sending = { url: address, anonymous: true, headers: { accept: 'application/json' } };
      const { status, body } = await endpoint.send(sending, AbortSignal.timeout(timeout));
      const { message } = readLine((await readBody(body, LIMITS.errorBodyBytes)).bytes.toString());
      if (status === 200 && message && (pointer || 'resource' in message || 'authorization_servers' in message)) {
        return {
          ...result,
          metadata: { url: plainUrl(address), servers: stringsOf(objectOf(message).authorization_servers) },
        };
      }
      result.isInDoubt ||= isPassing(status);
      result.tried.push(`${plainUrl(address)} got HTTP ${status}${status === 200 ? ', but no metadata' : ''}.`);
    } catch (error) {
      result.isInDoubt ||= URL.canParse(place, url.href);
      result.tried.push(`${place}: ${messageOf(error)}`);
    }
  }
  return result;
}
