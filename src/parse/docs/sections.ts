import type { Section, Translation } from '../../model/project';
import { TRANSLATION_FOLDER, withoutLanguage } from './languages';
import type { Block } from './markdown';

const isLanguageSwitch = (links: Block['links']): boolean =>
  links.length > 0 &&
  links.every(({ target }) =>
    /^(?:\.{0,2}\/)*readme\.md$/i.test(withoutLanguage(`/${target}`).replace(TRANSLATION_FOLDER, '')),
  );

export function sectionsOf(blocks: Block[]): Section[] {
  const open = (title: string, level: number, line: number): Section => ({
    title,
    level,
    line,
    items: 0,
    code: [],
    links: [],
    marks: new Set(),
  });
  let section = open('', 0, 1);
  const sections = [section];
  let rows = 0;
  for (const { kind, level, line, text, language, spans, links } of blocks) {
    if (kind === 'heading') [section, rows] = [open(text, level, line), 0];
    if (kind === 'heading') sections.push(section);
    else if (kind === 'prose' && level === 1 && !isLanguageSwitch(links)) section.items++;
    else if (kind === 'code' && language) section.code.push({ language, text, line });
    section.links.push(...links.filter(({ isImage }) => !isImage).map(({ target }) => target));
    // Names, numbers, emoji and the stems of cognates.
    const words =
      text
        .toLowerCase()
        .match(kind === 'heading' ? /[a-z]{3,}|\d+|\p{Extended_Pictographic}/gu : /[a-z][\w.-]{4,}|\d{2,}/g) ?? [];
    const marks = [
      ...words.map((word) => (kind === 'heading' ? `#${word.replaceAll('k', 'c').slice(0, 4)}` : word.slice(0, 7))),
      ...spans.filter(({ isCode }) => isCode).map((span) => span.text),
      ...links.map(({ target }) => target),
    ];
    for (const mark of [...marks, kind === 'row' ? `row ${++rows}` : `${kind} ${language}`, `item ${section.items}`])
      section.marks.add(mark);
  }
  return sections;
}

/** The share of their marks that two sections have in common. */
export function overlap(a: Section, b: Section): number {
  let shared = 0;
  for (const mark of a.marks) if (b.marks.has(mark)) shared++;
  return (2 * shared) / (a.marks.size + b.marks.size || 1);
}

function likeness(a: Section, b: Section): number {
  if ((a.level === 0) !== (b.level === 0)) return -1;
  const inTitle = [...a.marks].some((mark) => mark.startsWith('#') && b.marks.has(mark)) ? 0.3 : 0;
  return (a.level === b.level ? 1 : 0.1) + inTitle + overlap(a, b);
}

/** Pairs the sections of two documents in order, by what they have in common, so that the one left over is the missing one. */
export function aligned(base: Section[], translated: Section[]): Translation['sections'] {
  const best = base
    .map(() => new Float64Array(translated.length + 1))
    .concat([new Float64Array(translated.length + 1)]);
  const at = (row: number, column: number): number => best[row]?.[column] ?? 0;
  for (const [row, a] of [...base.entries()].reverse()) {
    for (const [column, b] of [...translated.entries()].reverse()) {
      best[row]?.set(
        [Math.max(at(row + 1, column + 1) + likeness(a, b), at(row + 1, column), at(row, column + 1))],
        column,
      );
    }
  }
  const pairs: Translation['sections'] = [];
  for (let [row, column] = [0, 0]; row < base.length || column < translated.length;) {
    const [a, b] = [base[row], translated[column]];
    const isPair = a && b && at(row, column) === at(row + 1, column + 1) + likeness(a, b);
    const takesBase = isPair || (a !== undefined && (!b || at(row, column) === at(row + 1, column)));
    pairs.push({
      base: takesBase ? base[row++] : undefined,
      translated: isPair || !takesBase ? translated[column++] : undefined,
    });
  }
  return pairs;
}
