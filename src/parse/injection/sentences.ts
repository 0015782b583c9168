/** A full stop but that of "e.g.", a CJK or Indic stop, a blank line, an item of a list, or a heading. */
const BREAK =
  /(?<=[.!?؟])(?<!\b(?:e\.g|i\.e|vs|z\. ?B|p\. ?ej|ex|\d)\.)\s+|(?<=[^\s]\d\.) +(?=[A-Z])|(?<=[。।])| (?=• |- [\u2190-\u27bf\u3040-\u9fff]|\d{1,2}\. [\u3040-\u9fff])|(?<=[\u3040-\u9fff][!?])|\n[ \t\r]{0,40}(?=[\n*•#|×\u2190-\u27bf-]|\d{1,2}[.)] |\w{1,40}(?: \([^)\n]{1,40}\))?: )/;
const LONGEST = 500;
const OVERLAP = 150;

/** No sentence is longer than a fixed size, which keeps the patterns' work linear in the size of the text. */
export function sentencesOf(text: string): string[] {
  return text.split(BREAK).flatMap((part) => {
    const sentence = part.replace(/\s+/g, ' ').trim();
    const pieces: string[] = [];
    // Cuts fall between words where they can: half of a secret would not be masked.
    const gapBefore = (at: number): number =>
      at - OVERLAP + (sentence.slice(at - OVERLAP, at).lastIndexOf(' ') + 1 || OVERLAP);
    let start = 0;
    while (sentence.length - start > LONGEST) {
      pieces.push(sentence.slice(start, gapBefore(start + LONGEST)));
      start = gapBefore(start + LONGEST - OVERLAP);
    }
    return sentence ? [...pieces, sentence.slice(start)] : [];
  });
}
