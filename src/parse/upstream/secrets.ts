// What of a request no report may show. A source may echo it in a name or a value, in a spelling of its own.

import { unescape } from 'node:querystring';
import type { Secret } from '../../model/options';

/** A shorter value turns up in honest text by chance. */
const SHORTEST = 4;
const NAMES_CREDENTIAL = /token|secret|passw|key$|auth$|^sig|appid/i;

export const loginOf = ({ username, password }: URL): string =>
  username || password ? `${unescape(username)}:${unescape(password)}` : '';

/** Its login and its credentials. Of a URL that a variable holds, also the parts that an error may name alone. */
export function secretsOfUrl(url: URL, template: string): Secret[] {
  const variable = /^\$\{(\w+)\}/.exec(template)?.[1];
  const isUnwritten = (value: string): boolean =>
    variable !== undefined && value.length >= 8 && !template.includes(value);
  const query = [...url.searchParams].filter(([name, value]) => NAMES_CREDENTIAL.test(name) || isUnwritten(value));
  const parts = [url.host, ...url.pathname.split('/')].filter(isUnwritten).map((part) => [variable, part]);
  return [['password', unescape(url.password || url.username)], ...query, ...parts].map(([name = '', value = '']) => ({
    name,
    value,
    credential: false,
  }));
}

/** The part of its base64 that is the same whatever stands around it, for each of the three alignments. */
function inBase64(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((shift) => {
    const whole = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
    const core = whole.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
    return [core, core.replaceAll('+', '-').replaceAll('/', '_')];
  });
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

export function spelledOut(secret: Secret): Secret[] {
  const { value } = secret;
  if (value.length < SHORTEST) return [];
  const bytes = Buffer.from(value);
  const escaped = [encodeURIComponent(value), encodeURI(value), new URLSearchParams({ v: value }).toString().slice(2)];
  const texts = [
    value,
    ...escaped.flatMap((text) => [text, text.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase())]),
    value.replaceAll('+', ' '),
    value.replaceAll('/', '\\/'),
    value.replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign),
    bytes.toString('latin1'),
    bytes.toString('hex'),
  ];
  const spellings = [...texts.flatMap((text) => [text, text.toLowerCase(), text.toUpperCase()]), ...inBase64(bytes)];
  return [...new Set(spellings)].map((spelling) => ({ ...secret, value: spelling }));
}
