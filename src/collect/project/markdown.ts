import type { Project } from '../../io/project';
import { type Block, readMarkdown } from '../../parse/docs/markdown';

const parsed = new WeakMap<Project, Map<string, Block[]>>();

/** Parses a document once. Throws Unreadable. */
export function markdownOf(project: Project, file: string): Block[] {
  const cache = parsed.get(project) ?? new Map<string, Block[]>();
  const blocks = cache.get(file) ?? readMarkdown(project.read(file));
  parsed.set(project, cache.set(file, blocks));
  return blocks;
}
