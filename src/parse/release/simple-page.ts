// A project's page in Python's Simple API: PEP 691 in JSON, PEP 503 in HTML.

import { Parser } from 'htmlparser2';
import { arrayOf, type Json, objectOf, textOf } from '../../model/json';
import { parseBounded } from '../json';
import { normalName } from '../python-requirements';

export interface Distribution {
  filename: string;
  url: URL;
  /** Present if it is yanked: the reason, which may be empty. */
  yanked?: string;
  /** The index serves its metadata apart, as PEP 658 has it. */
  hasMetadata: boolean;
  time?: number;
}

export const timeOf = (value: Json | undefined): number | undefined => Date.parse(textOf(value)) || undefined;

/** Undefined if the text is no such page. */
export const distributionsIn = (text: string, base: URL): Distribution[] | undefined =>
  text.trimStart().startsWith('{') ? fromJson(text, base) : fromHtml(text, base);

function fromJson(text: string, base: URL): Distribution[] | undefined {
  let files: Json | undefined;
  try {
    ({ files } = objectOf(parseBounded(text)));
  } catch {
    return undefined;
  }
  if (!Array.isArray(files)) return undefined;
  return arrayOf(files)
    .map(objectOf)
    .filter(({ url }) => URL.canParse(textOf(url), base.href))
    .map((file) => ({
      filename: textOf(file.filename),
      url: new URL(textOf(file.url), base),
      yanked: file.yanked ? textOf(file.yanked) : undefined,
      hasMetadata: Boolean(file['core-metadata'] ?? file['dist-info-metadata'] ?? file['data-dist-info-metadata']),
      time: timeOf(file['upload-time']),
    }));
}

const ARCHIVE = /\.(?:whl|zip|tar\.gz|tgz|tar\.bz2|egg)$/i;

function fromHtml(text: string, page: URL): Distribution[] | undefined {
  const found: Distribution[] = [];
  let base = page;
  const onopentag = (tag: string, attributes: Record<string, string | undefined>): void => {
    const { href } = attributes;
    if (href === undefined || !URL.canParse(href, base.href)) return;
    const url = new URL(href, base);
    if (tag === 'base') base = url;
    const filename = url.pathname.replace(/.*\//, '').replace(/%2B/gi, '+').replaceAll('%21', '!');
    const metadata = attributes['data-core-metadata'] ?? attributes['data-dist-info-metadata'] ?? 'false';
    if (tag !== 'a' || !ARCHIVE.test(filename)) return;
    const [yanked, time] = [attributes['data-yanked'], timeOf(attributes['data-upload-time'])];
    found.push({ filename, url, yanked, hasMetadata: metadata !== 'false', time });
  };
  new Parser({ onopentag }).end(text);
  // A login page or a proxy's notice has no links to archives either.
  return found.length > 0 || /<(?:title|h1)>\s*Links for/i.test(text) ? found : undefined;
}

/** The version in the name of one of the project's wheels or sdists. */
export function versionIn(filename: string, project: string): string | undefined {
  if (!/\.(?:whl|zip|tar\.gz)$/i.test(filename)) return undefined;
  const parts = filename.replace(ARCHIVE, '').split('-');
  const length = parts.findIndex((_, at) => normalName(parts.slice(0, at).join('-')) === project);
  if (length < 0) return undefined;
  return filename.endsWith('.whl') ? parts[length] : parts.slice(length).join('-');
}
