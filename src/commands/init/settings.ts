import { stringify } from 'yaml';
import type { Plan } from './callers';

/** A mcp-steward.yml that changes nothing yet, but for the server's command if that was given. */
export function settingsText(
  { repository, ref }: Plan['action'],
  command: string[] | undefined,
  isFound: boolean,
): string {
  const server = command
    ? stringify(
        { stdio: command.some((word) => /[\s"'\\]/.test(word)) ? command : command.join(' ') },
        { lineWidth: 0 },
      ).trimEnd()
    : `# ${isFound ? 'The server is found from the manifest. To start it otherwise' : 'No server was found, so only the project is audited. Say how it starts'}:\n# stdio: node build/server.js`;
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/schemas/settings.schema.json

${server}

# Variables for the server. Secret ones go into the repository's secret MCP_SERVER_ENV, as NAME=VALUE lines.
# env: { LOG_LEVEL: error }

fail-on: error
# min-score: 80

# Calls that must keep working. The canary makes the live ones.
# contract:
#   - tool: find_books
#     arguments: { author: Austen }
#     live: true
#     min-count: 3
`;
}
