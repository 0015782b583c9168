/** The words of a name or a sentence in lower case, parted at camelCase too. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/([a-z\d])([A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, '$1$3 $2')
    .toLowerCase()
    .split(NO_WORD)
    .filter(Boolean);

const NO_WORD = /[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/;
