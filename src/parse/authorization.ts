import type { Authorization } from '../model/http';
import { listed, opening } from './text/wording';

export function describeDiscovery({ challenge, tried, elsewhere, metadata }: Authorization): string {
  const lines = [
    challenge ? `WWW-Authenticate: ${opening(challenge, 300)}` : 'The 401 has no WWW-Authenticate header.',
  ];
  if (elsewhere) lines.push(`Its metadata is at another origin, ${elsewhere}, and was not fetched.`);
  else if (!metadata) lines.push('No protected resource metadata was found:', ...tried);
  else
    lines.push(
      `${metadata.url} names ${metadata.servers.length > 0 ? `the authorization server ${listed(metadata.servers)}` : 'no authorization server'}`,
    );
  return lines.join('\n');
}
