import { isObject, type Json, type JsonObject, objectOf, own, textOf } from '../../model/json';
import { META } from '../../model/revisions';

const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

const headerValue = (text: string): string =>
  /^(?:[!-~](?:[ -~]*[!-~])?)?$/.test(text) && !text.startsWith('=?base64?')
    ? text
    : `=?base64?${Buffer.from(text).toString('base64')}?=`;

/** The headers in which a modern request repeats its body. None for a legacy one. */
export function mirroredHeaders(
  { method, params }: JsonObject,
  schemas: ReadonlyMap<string, Json | undefined>,
): Record<string, string> {
  const { _meta, name, uri, arguments: given } = objectOf(params);
  const revision = textOf(objectOf(_meta)[`${META}protocolVersion`]);
  if (!revision) return {};
  const named = textOf(name ?? uri);
  return {
    'mcp-protocol-version': revision,
    'mcp-method': textOf(method),
    ...(/^(?:tools\/call|prompts\/get|resources\/read)$/.test(textOf(method)) && { 'mcp-name': headerValue(named) }),
    ...(method === 'tools/call' && Object.fromEntries(parameterHeaders(schemas.get(named), given))),
  };
}

function parameterHeaders(schema: Json | undefined, given: Json | undefined): [string, string][] {
  return Object.entries(objectOf(given)).flatMap(([name, value]): [string, string][] => {
    const property = objectOf(own(objectOf(objectOf(schema).properties), name));
    if (isObject(value)) return parameterHeaders(property, value);
    const header = textOf(property['x-mcp-header']);
    const isMirrored = HTTP_TOKEN.test(header) && value !== undefined && typeof value !== 'object';
    return isMirrored ? [[`mcp-param-${header.toLowerCase()}`, headerValue(String(value))]] : [];
  });
}
