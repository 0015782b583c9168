import type { Facts } from '../../model/facts';
import { isLoopback } from '../../model/http';
import { defineRule, type Found } from '../../model/rule';
import { describeDiscovery } from '../../parse/authorization';

const token = 'kR7v2Qx9';
const settings = { header: `Authorization: Bearer ${token}` };

export default defineRule({
  id: 'transport/authorization',
  severity: 'warning',
  summary: 'A 401 leads to metadata that names an authorization server on HTTPS, and an invalid token is refused.',
  why: 'That is how a client learns where its user signs in. A server with plain API keys needs none of it, which is a note.',
  fix: 'Serve /.well-known/oauth-protected-resource with authorization_servers, and name it as resource_metadata in WWW-Authenticate.',
  examples: {
    bad: { settings, http: { token, authorizationServers: [] } },
    good: { settings, http: { token, authorizationServers: ['https://login.example.com'] } },
  },
  needs: ['authorization'],
  judge({ authorization }) {
    const { elsewhere } = authorization;
    const fault = faultOf(authorization);
    const findings = fault ? [{ subject: 'authorization', evidence: describeDiscovery(authorization), ...fault }] : [];
    return {
      examined: 1,
      findings,
      gaps: elsewhere ? [`The authorization metadata is at another origin, ${elsewhere}, and was not fetched.`] : [],
    };
  },
});

const isPlain = (server: string): boolean =>
  !URL.canParse(server) || (new URL(server).protocol !== 'https:' && !isLoopback(new URL(server).hostname));

function faultOf({
  metadata,
  isPointedTo,
  elsewhere,
  takesAnyToken,
}: Facts['authorization']): Pick<Found, 'message' | 'severity' | 'fix'> | undefined {
  if (elsewhere) return undefined;
  if (!metadata && isPointedTo) return { message: 'The 401 points to metadata that is not there.' };
  if (!metadata) return { message: 'It asks for credentials, and offers no OAuth discovery.', severity: 'note' };
  if (takesAnyToken)
    return {
      message: 'It serves a request with a made-up bearer token.',
      fix: 'Validate the token on every request, and answer 401 if it is not valid.',
    };
  if (metadata.servers.length === 0) return { message: 'Its metadata names no authorization server.' };
  return metadata.servers.some(isPlain)
    ? { message: 'An authorization server is not on HTTPS.', fix: 'Give its https:// address.' }
    : undefined;
}
