import { validateHeaderName, validateHeaderValue } from 'node:http';
import { UsageError } from '../model/errors';
import type { HttpTarget, Secret } from '../model/options';
import type { Entry } from './given';
import { secretsInUrls, secretsInValue } from './secrets';

/** `${NAME}` stands for a variable, so that no credential has to be written in a file or on a command line. */
const expanded = (text: string, origin: string): string =>
  text.replace(/\$\{(\w+)\}/g, (_, name: string) => {
    const value = process.env[name];
    if (!value) throw new UsageError(`${origin} uses \${${name}}, which is not set.`);
    return value;
  });

/** No message shows the line or the URL: either may hold a secret. */
function headersOf(entries: Entry<string[]>[]): Record<string, string> {
  const pairs = entries.flatMap(({ value, origin }) =>
    value.map((line): [string, string] => {
      const [, name = '', text = ''] = /^\s*([^:]*?)\s*:(.*)$/s.exec(expanded(line, origin)) ?? [];
      try {
        validateHeaderName(name);
      } catch {
        throw new UsageError(`${origin} must be "Name: value".`);
      }
      try {
        validateHeaderValue(name, text.trim());
      } catch {
        throw new UsageError(`${origin}: the value of ${name} holds a character that no header may have.`);
      }
      return [name.toLowerCase(), text.trim()];
    }),
  );
  return Object.fromEntries(pairs);
}

export function urlOf({ value, origin }: Entry<string>): URL {
  const text = expanded(value.trim(), origin);
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new UsageError(`${origin} must be a URL that starts with http:// or https://.`);
  return new URL(text);
}

const decoded = (text: string): string =>
  new URLSearchParams(`v=${text.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('v') ?? text;

export function httpTarget(
  entry: Entry<string>,
  headerEntries: Entry<string[]>[],
): { target: HttpTarget; secrets: Secret[] } {
  const url = urlOf(entry);
  const inUrl = [...secretsInUrls(url.href), ...secretsInUrls(decoded(url.href))];
  const login = url.username || url.password ? `${decoded(url.username)}:${decoded(url.password)}` : '';
  const headers = {
    ...(login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
    ...headersOf(headerEntries),
  };
  url.username = url.password = url.hash = '';
  // Some services put the key in the path, or in a parameter of any name.
  const keys = url.pathname
    .split('/')
    .filter((part) => part.length >= 16 && /\d.*\d|[a-z][A-Z].*[a-z][A-Z]/.test(part));
  const secrets = [
    ...inUrl,
    ...[entry.value, ...headerEntries.flatMap(({ value }) => value)].flatMap((text) =>
      [...text.matchAll(/\$\{(\w+)\}/g)].flatMap(([, name = '']) => secretsInValue(name, process.env[name] ?? '')),
    ),
    ...[...url.searchParams].flatMap(([name, value]) => secretsInValue(name, value)),
    ...keys.map((value) => ({ name: 'path', value, credential: false })),
    ...Object.entries(headers).flatMap(([name, value]) => secretsInHeader(name, value)),
  ];
  return { target: { transport: 'http', url: url.href, headers }, secrets };
}

/** The whole value, and the token behind a scheme or in a cookie. */
const secretsInHeader = (name: string, value: string): Secret[] =>
  [value, ...(value.match(/(?<=^\w+ )\S+$|(?<=(?:^|; ?)[\w-]+=)[^;=][^;]{5,}/g) ?? [])].flatMap((part) =>
    secretsInValue(name, part),
  );
