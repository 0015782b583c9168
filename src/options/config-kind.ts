import { readBytes } from '../io/files';
import { UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import { decodeText } from '../parse/text/decode';
import { COMMAND_OPTIONS } from './command-table';
import type { Given } from './given';

const SERVER_LIST = /"(?:mcpServers|(?:mcp\.)?servers|context_servers)"\s*:\s*\{|^\s*\[?mcp_servers\b/m;

/** Whether `--config` names an MCP client's config, and not our settings. One that cannot be read is taken for ours. */
export function isClientConfig(file: string): boolean {
  try {
    return SERVER_LIST.test(decodeText(readBytes(file, LIMITS.keptFileBytes)));
  } catch {
    return false;
  }
}

/** The client's config that an audit was given, if it was. The options for many servers go with nothing else. */
export function clientConfigOf(given: Given): string | undefined {
  const file = given.get('config')?.value.toString();
  if (file !== undefined && isClientConfig(file)) return file;
  const stray = COMMAND_OPTIONS.find(({ name, commands }) => commands?.includes('portfolio') && given.has(name));
  if (stray)
    throw new UsageError(`${given.get(stray.name)?.origin} goes with a portfolio, or with an MCP client's config.`);
  return undefined;
}
