import { homedir } from 'node:os';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { CallToolResult, ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { audit } from '../engine/audit';
import { exists } from '../io/files';
import { stopAllServers } from '../io/server-process';
import { UsageError } from '../model/errors';
import type { Target } from '../model/options';
import { PRODUCT } from '../model/product';
import { isClientConfig } from '../options/config-kind';
import type { Given, Value } from '../options/given';
import { resolveOptions } from '../options/resolve';
import { sandboxOf } from '../options/sandbox';
import { parseBounded } from '../parse/json';
import { savedTarget } from '../parse/saved-lists';
import { CONFIG_SUMMARY, configSummaryOf, SUMMARY, summaryOf } from './summary';

type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** A silent server is tried twice, and clients give up on us after a minute. */
const STARTUP_MS = 25_000;

const SERVER_INPUT = z.object({
  command: z
    .string()
    .min(1)
    .optional()
    .describe('The program that starts a stdio server, such as "npx". No shell runs it.'),
  args: z.array(z.string()).optional().describe('Its arguments, one a string.'),
  env: z
    .record(z.string(), z.string())
    .optional()
    .describe('Variables for it, beyond a short allow-list such as PATH.'),
  url: z.string().min(1).optional().describe('The address of a running server, in place of a command.'),
  timeout: z
    .number()
    .int()
    .min(1)
    .max(600_000)
    .optional()
    .describe('Milliseconds that one request may take. Default: 10000.'),
  startupTimeout: z
    .number()
    .int()
    .min(1)
    .max(600_000)
    .optional()
    .describe(
      'Milliseconds from launch to the first answer. Default: 25000, or the timeout if one is given, but at least 5000.',
    ),
  calls: z
    .enum(['none', 'read-only'])
    .optional()
    .describe(
      'Whether tools that are marked read-only get called. Default: read-only. Use none for a server that is not trusted.',
    ),
});

function givenBy({
  command,
  args = [],
  env,
  url,
  timeout,
  startupTimeout,
  calls,
}: z.infer<typeof SERVER_INPUT>): Given {
  if ((command === undefined) === (url === undefined)) throw new UsageError('Give either "command" or "url".');
  if (command && /\s/.test(command) && !exists(command))
    throw new UsageError('"command" is only the program. Put its arguments in "args".');
  const values: [option: string, origin: string, value: Value | undefined][] = [
    ['stdio', 'command', command && [command, ...args]],
    ['http', 'url', url],
    ['env', 'env', env && Object.entries(env).map(([name, value]) => `${name}=${value}`)],
    ['timeout', 'timeout', timeout],
    [
      'startup-timeout',
      'startupTimeout',
      startupTimeout ?? (command ? Math.max(timeout ?? STARTUP_MS, 5000) : undefined),
    ],
    ['calls', 'calls', calls],
  ];
  // The command line expands these from our environment, which a model's arguments must not reach.
  if (/\$\{/.test(url ?? (/^https?:/i.test(command ?? '') ? (command ?? '') : '')))
    throw new UsageError('"url" must not hold a ${VARIABLE}.');
  return new Map(
    values.flatMap(([option, origin, value]) =>
      value === undefined ? [] : [[option, { value, origin: `"${origin}"` }]],
    ),
  );
}

function progressOf({ _meta, sendNotification }: Call): (message: string) => void {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    sendNotification({
      method: 'notifications/progress',
      params: { progressToken, progress: ++progress, message },
    }).catch(() => undefined);
  };
}

const resultOf = (summary: Record<string, unknown>): CallToolResult => ({
  content: [{ type: 'text', text: JSON.stringify(summary) }],
  structuredContent: summary,
});

async function run(given: Given, saved: Target | undefined, call: Call): Promise<CallToolResult> {
  // The settings of whatever folder the client started us in are not about this server.
  return resultOf(
    summaryOf(await audit(await resolveOptions(given, saved, { use: 'none' }), progressOf(call), call.signal)),
  );
}

async function runConfig(path: string, name: string | undefined, sandbox: Given, call: Call): Promise<CallToolResult> {
  const file = path.replace(/^~(?=[\\/])/, homedir());
  if (!isClientConfig(file))
    throw new UsageError(exists(file) ? '"path" is not the config of an MCP client.' : 'There is no file at "path".');
  const given: Given = new Map([...sandbox, ['startup-timeout', { value: STARTUP_MS, origin: 'The time to start' }]]);
  if (name) given.set('server', { value: [name], origin: '"server"' });
  const { auditPortfolio } = await import('../portfolio/sweep');
  return resultOf(configSummaryOf(await auditPortfolio(file, given, progressOf(call), call.signal)));
}

/** Serves until stdin closes, and leaves no audited server running. */
export async function serve(sandbox: Given): Promise<void> {
  const rights = sandboxOf(sandbox) ? 'in a sandbox' : "with the user's rights and no sandbox";
  const server = new McpServer(PRODUCT);
  server.registerTool(
    'audit_server',
    {
      title: 'Audit an MCP server',
      description:
        'Audits a live MCP server for protocol faults, broken schemas, client incompatibilities and poisoned text, and returns a verdict with evidence. ' +
        `With a command, it runs that program ${rights}. With a URL, it contacts that address.`,
      inputSchema: SERVER_INPUT,
      outputSchema: SUMMARY,
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
    },
    (input, call) => run(new Map([...givenBy(input), ...sandbox]), undefined, call),
  );
  server.registerTool(
    'audit_tools',
    {
      title: 'Audit tool definitions',
      description:
        'Judges MCP tool definitions for broken schemas, client incompatibilities and poisoned text, and returns a verdict with evidence. It starts and contacts nothing.',
      inputSchema: z.object({
        tools: z.array(z.unknown()).min(1).describe('The definitions, as tools/list returns them.'),
      }),
      outputSchema: SUMMARY,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ tools }, call) => run(new Map(), savedTarget(parseBounded(JSON.stringify({ tools })), '"tools"'), call),
  );
  server.registerTool(
    'audit_config',
    {
      title: "Audit the servers of an MCP client's config",
      description:
        "Audits each server that an MCP client's config file lists, and checks them against each other. " +
        `It runs the programs that the file names, ${rights}, and calls none of their tools.`,
      inputSchema: z.object({
        path: z.string().min(1).describe('The config file, such as .mcp.json or claude_desktop_config.json.'),
        server: z
          .string()
          .min(1)
          .optional()
          .describe('The name of one of its servers, for a fuller report on that alone.'),
      }),
      outputSchema: CONFIG_SUMMARY,
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
    },
    ({ path, server: name }, call) => runConfig(path, name, sandbox, call),
  );
  const ended = new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  await server.connect(new StdioServerTransport());
  await ended;
  // Calls under way end first. Otherwise each would report that its server had gone.
  await server.close();
  await stopAllServers();
}
