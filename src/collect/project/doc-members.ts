import { productFiles, sourcesWith } from '../../ecosystems/sources';
import type { Project } from '../../io/project';
import type { BrokenClaim } from '../../model/project';
import type { Block } from '../../parse/docs/markdown';
import { escapedForRegExp } from '../../parse/text/lines';
import { citedAt } from './markdown';

/** Where a paragraph names a constant collection and lists its members, each must be one. */
export async function wrongMembers(
  project: Project,
  documents: Map<string, Block[]>,
  gaps: string[],
): Promise<BrokenClaim[]> {
  const broken: BrokenClaim[] = [];
  for (const [file, blocks] of documents) {
    for (const { spans, line, text } of blocks) {
      const codes = spans.filter(({ isCode }) => isCode).map((span) => span.text);
      const [name, another] = codes.filter((code) => /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/.test(code));
      if (!name || codes.length < 3) continue;
      const sources = await sourcesWith(
        project,
        productFiles(project),
        new RegExp(`\\b${name}\\b(?::[^=\\n]{0,80})? ?= ?[\\w. ]{0,20}[([{]`),
        gaps,
      );
      const members = sources.flatMap(({ collections }) => collections.get(name) ?? []);
      const bare = (code: string): string => code.replace(/^["']|["']$/g, '');
      // A list is a run of code spans with nothing but commas and "and" between them.
      const anyCode = `(?:${codes
        .toSorted((a, b) => b.length - a.length)
        .map(escapedForRegExp)
        .join('|')})`;
      const runs = text.match(new RegExp(`${anyCode}(?:(?:,? (?:and|or|und|oder) |, ?| ?/ ?)${anyCode})+`, 'g')) ?? [];
      for (const run of runs) {
        const listed = (run.match(new RegExp(anyCode, 'g')) ?? []).map(bare).filter((code) => code !== name);
        const strangers = listed.filter((code) => !members.includes(code));
        if (strangers.length > listed.length / 2 || (another && !listed.includes(another))) continue;
        broken.push(
          ...strangers.map((code): BrokenClaim => ({
            kind: 'member',
            text: code,
            near: `${name} has ${members.join(', ')}`,
            ...citedAt(project, file, line, code),
          })),
        );
      }
    }
  }
  return broken;
}
