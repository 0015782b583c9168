// The request of a manifest's entry. `${NAME}` in its URL, headers or body stands for an environment variable.

import { isObject, type Json } from '../../model/json';
import type { Secret } from '../../model/options';
import type { SourceRequest } from '../../model/upstream';
import type { Entry } from './manifest-entry';
import { loginOf, secretsOfUrl, spelledOut } from './secrets';

export type Environment = Record<string, string | undefined>;

const VARIABLE = /\$\{(\w+)\}/g;
/** A manifest comes with the audited repository, which must not be able to send the job's own credentials away. */
const OF_THE_JOB = /^(?:GITHUB_TOKEN|GH_TOKEN|ACTIONS_\w+|INPUT_\w+)$/i;
const PLAIN_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent|host|origin|referer|prefer|[\w-]*version)$/;

export function requestOf(entry: Entry, environment: Environment, method = 'GET', body?: Json): SourceRequest {
  const [template, declared] = [entry.required('url'), entry.textsByName('headers')];
  if (!/^(?:https?:\/\/|\$\{)/i.test(template)) entry.fail('needs a "url" that starts with http:// or https://');
  if (Object.keys(declared).some((name) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name)))
    entry.fail('has a header whose name no header may have');
  const names = [...JSON.stringify([template, declared, body]).matchAll(VARIABLE)].map(([, name = '']) => name);
  const valueOf = (name: string): string =>
    (!OF_THE_JOB.test(name) && Object.hasOwn(environment, name) && environment[name]?.trim()) || '';
  const filled = (text: string): string => text.replace(VARIABLE, (_, name: string) => valueOf(name));

  // In a query or a login, a value is data, whatever characters it holds.
  const address = template.replace(VARIABLE, (_, name: string, at: number) =>
    template.slice(0, at).includes('?') ||
    /^[^/]*\/\/[^/]*\0[^/]*@/.test(`${template.slice(0, at)}\0${template.slice(at)}`)
      ? encodeURIComponent(valueOf(name))
      : valueOf(name),
  );
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!url && names.length === 0) entry.fail('has a "url" that is not valid');
  const headers = Object.fromEntries(
    Object.entries(declared).map(([name, text]) => [name.toLowerCase(), filled(text).trim()]),
  );
  const login = url && loginOf(url);
  if (login) headers.authorization ??= `Basic ${Buffer.from(login).toString('base64')}`;
  const secrets: Secret[] = [
    ...names.map((name) => ({ name, value: valueOf(name), credential: false })),
    ...Object.entries(headers)
      .filter(([name]) => !PLAIN_HEADER.test(name))
      .map(([name, value]) => ({ name, value: value.replace(/^(?:Bearer|Basic|Token) /i, ''), credential: false })),
    ...(url ? secretsOfUrl(url, template) : []),
  ];
  if (url) url.username = url.password = url.hash = '';
  return {
    shown: template.replace(/[?#].*/s, '').replace(/\/\/[^/]*@/, '//'),
    url: url?.href ?? '',
    method,
    headers,
    body: body === undefined ? undefined : JSON.stringify(filledJson(body, filled)),
    obstacle: variableObstacle(names.filter((name) => !valueOf(name))) ?? otherObstacle(url, method, headers),
    secrets: secrets.flatMap(spelledOut),
  };
}

function filledJson(value: Json, filled: (text: string) => string): Json {
  if (typeof value === 'string') return filled(value);
  if (Array.isArray(value)) return value.map((item) => filledJson(item, filled));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filledJson(item ?? null, filled)]));
}

function variableObstacle([name]: string[]): string | undefined {
  if (name === undefined) return undefined;
  return OF_THE_JOB.test(name)
    ? `It uses \${${name}}, which belongs to the job and is never sent. Pass a credential under a name of its own.`
    : `It uses \${${name}}, which is not set.`;
}

function otherObstacle(url: URL | undefined, method: string, headers: Record<string, string>): string | undefined {
  if (!url) return 'With its variables filled in, it is no http:// or https:// URL.';
  if (method !== 'GET' && method !== 'POST') return `An audit sends only GET and POST, and no ${method}.`;
  const broken = Object.entries(headers).find(([, value]) => /[^\t\x20-\x7e\x80-\xff]/.test(value));
  return broken && `The value of ${broken[0]} holds a character that no header may have.`;
}
