import type { Project } from '../../io/project';
import type { BrokenClaim } from '../../model/project';
import { type Block, readMarkdown } from '../../parse/docs/markdown';
import { opening } from '../../parse/text/wording';

const parsed = new WeakMap<Project, Map<string, Block[]>>();

/** Parses a document once. Throws Unreadable. */
export function markdownOf(project: Project, file: string): Block[] {
  const cache = parsed.get(project) ?? new Map<string, Block[]>();
  const blocks = cache.get(file) ?? readMarkdown(project.read(file));
  parsed.set(project, cache.set(file, blocks));
  return blocks;
}

/** The line of a block on which the text itself stands. */
export function citedAt(
  project: Project,
  file: string,
  from: number,
  text: string,
): Pick<BrokenClaim, 'file' | 'line' | 'context'> {
  const lines = project
    .read(file)
    .split('\n')
    .slice(from - 1, from + 30);
  const offset = Math.max(
    0,
    lines.findIndex((line) => line.includes(text.replace(/\/$/, '').split('/').at(-1) ?? text)),
  );
  return { file, line: from + offset, context: opening(lines[offset]?.trim() ?? '', 200) };
}
