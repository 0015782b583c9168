// The files in which MCP clients list their servers. No message quotes one: they hold credentials.

import { homedir } from 'node:os';
import { basename, dirname, resolve, sep } from 'node:path';
import { parseEnv } from 'node:util';
import { parse as parseJsonc, type ParseError } from 'jsonc-parser/lib/esm/main.js';
import { parse as parseToml } from 'smol-toml';
import { exists, readKept } from '../io/files';
import { UsageError } from '../model/errors';
import { arrayOf, isObject, type Json, type JsonObject, objectOf, own, stringsOf, textOf } from '../model/json';
import type { Declared, Roster } from '../model/portfolio';
import { decodeText } from '../parse/text/decode';
import { lineAt } from '../parse/text/lines';
import { mishapIn } from '../parse/text/mishaps';

class Unfilled extends Error {}

export function clientConfigIn(file: string): Roster {
  const config = parsed(decodeText(readKept(file)), file);
  const { mcpServers, servers, mcp, context_servers: zed, mcp_servers: codex, projects } = config;
  const ofThisProject = objectOf(own(objectOf(projects), resolve('.'))).mcpServers;
  const lists = [mcpServers, servers, objectOf(mcp).servers, config['mcp.servers'], zed, codex, ofThisProject];
  const entries = new Map(lists.flatMap((list) => Object.entries(objectOf(list))));
  if (entries.size === 0) throw new UsageError(`${file} lists no MCP server.`);
  const folder = dirname(resolve(file));
  const workspace = /^\.(?:vscode|cursor|gemini|zed|codex)$/.test(basename(folder)) ? dirname(folder) : folder;
  return {
    file,
    isClientConfig: true,
    targets: [...entries].map(([name, entry]) => serverOf(name, objectOf(entry), workspace)),
  };
}

function parsed(text: string, file: string): JsonObject {
  if (/^\s*[{/]/.test(text)) {
    const errors: ParseError[] = [];
    const value = parseJsonc(text, errors, { allowTrailingComma: true }) as Json;
    if (errors[0]) throw new UsageError(`${file}:${lineAt(text, errors[0].offset)} is not valid JSON.`);
    return objectOf(value);
  }
  try {
    return parseToml(text) as JsonObject;
  } catch (error) {
    const line = Number(objectOf(error).line) || 1;
    throw new UsageError(`${file}:${line} is neither JSON nor TOML${mishapIn(text, line)}.`);
  }
}

function serverOf(name: string, written: JsonObject, workspace: string): Declared {
  if (written.disabled === true || written.enabled === false) return { name, skip: 'It is disabled in the config.' };
  // Zed's older form has all of it under "command".
  const entry = isObject(written.command) ? { ...written.command, command: written.command.path } : written;
  const hidden: string[] = [];
  const fill = (value: Json | undefined): string =>
    filled(typeof value === 'object' ? '' : String(value ?? ''), workspace, hidden);
  const pairs = (values: Json | undefined, joint: string): string[] =>
    Object.entries(objectOf(values))
      .filter(([, value]) => value !== null)
      .map(([key, value]) => {
        const text = fill(textOf(value).replace(/^(Bearer )?\$([A-Z_][A-Z\d_]*)$/, '$1${$2}') || value);
        hidden.push(text);
        return key + joint + text;
      });
  try {
    const url = fill(entry.url ?? entry.serverUrl ?? entry.httpUrl);
    if (url && !entry.command) return { name, url, hidden, headers: pairs(headersOf(entry), ': ') };
    if (!textOf(entry.command)) return { name, problem: 'The config gives it neither a command nor a URL.' };
    const envFile = entry.envFile ? resolve(workspace, fill(entry.envFile)) : undefined;
    if (envFile && !exists(envFile)) throw new Unfilled('Its envFile is not there.');
    const inFile = envFile ? (parseEnv(decodeText(readKept(envFile))) as JsonObject) : {};
    const passedOn = stringsOf(entry.env_vars).filter((variable) => variable in process.env);
    return {
      name,
      hidden,
      command: [entry.command, ...arrayOf(entry.args)].map(fill),
      cwd: resolve(workspace, fill(entry.cwd).replace(/^~(?=$|\/)/, homedir())),
      env: [...passedOn, ...pairs({ ...inFile, ...objectOf(entry.env) }, '=')],
    };
  } catch (error) {
    if (error instanceof Unfilled) return { name, problem: error.message };
    throw error;
  }
}

/** Codex names the variables that hold its headers. */
function headersOf({
  headers,
  http_headers: plain,
  env_http_headers: named,
  bearer_token_env_var: bearer,
}: JsonObject): JsonObject {
  return {
    ...(textOf(bearer) && { Authorization: `Bearer \${${textOf(bearer)}}` }),
    ...Object.fromEntries(
      Object.entries(objectOf(named)).map(([header, variable]) => [header, `\${${textOf(variable)}}`]),
    ),
    ...objectOf(plain),
    ...objectOf(headers),
  };
}

/** What a variable stands for goes to `hidden`. Throws Unfilled. */
function filled(text: string, workspace: string, hidden: string[]): string {
  const known = {
    workspaceFolder: workspace,
    workspaceRoot: workspace,
    workspaceFolderBasename: basename(workspace),
    userHome: homedir(),
    pathSeparator: sep,
    '/': sep,
  };
  return text.replace(/\$\{([^{}]+)\}/g, (_, inside: string) => {
    const [, variable = '', fallback] = /^(?:env:)?(\w+)(?::-(.*))?$/.exec(inside) ?? [];
    const value = own(known, inside) ?? (process.env[variable] || fallback);
    if (value === undefined)
      throw new Unfilled(
        variable
          ? `It needs the variable ${variable}, which is not set.`
          : `It needs \${${inside}}, which only its client can fill in.`,
      );
    if (!own(known, inside) && !/^(?:HOME|PWD|USER)$/.test(variable)) hidden.push(value);
    return value;
  });
}
