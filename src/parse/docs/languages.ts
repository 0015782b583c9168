const CODES =
  'ar|bg|bn|br|ca|cn|cs|da|de|el|en|es|et|fa|fi|fr|he|hi|hr|hu|id|it|ja|jp|ko|kr|ms|nb|nl|no|pl|pt|rm|ro|ru|sk|sr|sv|ta|th|tr|tw|uk|ur|vi|zh';
const LANGUAGE = `(?:${CODES})(?:[-_](?:[a-z]{2}|hans|hant))?`;

/** The language tag in a file's name, and in a folder's. */
export const IN_NAME = new RegExp(`[._-]${LANGUAGE}(?=\\.md$)`, 'i');
/** "how-to-use-it.md" and "user-id.md" end in a word, not in a language. */
export const ENDS_IN_A_WORD = /(?<!readme)(?<=[a-z])[_-](?:it|id|no|ms|cs|ca|hi|he|hr|pl|sk)\.md$/;
export const AS_FOLDER = new RegExp(`(?<=^|/)${LANGUAGE}/`, 'i');
/** A language tag that is a whole value, as in `LANG=de` or `"de-CH"`. */
export const AS_VALUE = new RegExp(`(?<=^|["'=/])${LANGUAGE}(?=$|["',/])`, 'gi');
export const TRANSLATION_FOLDER = /(?<=^|\/)(?:docs?\/)?(?:i18n|l10n|translations?|locales?|lang|readme)\//i;

/** A link without what may differ by language: an anchor, a locale, the tag of a translated twin. */
export const withoutLanguage = (target: string): string =>
  target
    .replace(/#.*|[?&](?:lang|hl|locale|language)=[\w-]+/g, '')
    .replace(IN_NAME, '')
    .replace(new RegExp(`(?<=//)${LANGUAGE}\\.|/${LANGUAGE}(?=/|$|\\.html)`, 'gi'), '')
    .replace(/^(?:\.{1,2}\/)+|\/$/g, '');

/** It leads to a page in one language, whose twin may have any address. */
export const isPerLanguage = (target: string): boolean =>
  new RegExp(`//${LANGUAGE}\\.|/${LANGUAGE}(?:/|$|\\.html)|[?&](?:lang|hl)=`, 'i').test(target);
