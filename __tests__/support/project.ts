import type { Json } from '../../src/model/json';
import type { Report } from '../../src/model/report';
import { commit } from '../../src/tooling/scripted-project';
import { folder, type RunOptions, steward } from './run';

export type Files = Record<string, Json | undefined>;

/** A git repository with one commit for each set of files. */
export function repository(...commits: Files[]) {
  const dir = folder();
  for (const files of commits) commit(dir, files);
  return dir;
}

export const auditOf = async (dir: string, only: string, more: string[] = [], options?: RunOptions) =>
  (await steward(['--dir', dir, '--only', only, ...more], options)).report;

export const audited = (files: Files, only: string) => auditOf(repository(files), only);

/** "rule file:line" of each finding, in a fixed order. */
export const placed = (findings: Report['findings']) =>
  findings.map(({ rule, location }) => `${rule} ${[location?.file, location?.line].filter(Boolean).join(':')}`).sort();

/** "rule subject" of each finding, in a fixed order. */
export const named = (findings: Report['findings']) => findings.map(({ rule, subject }) => `${rule} ${subject}`).sort();

export const lines = (...rows: string[]) => `${rows.join('\n')}\n`;

export const fenced = (language: string, ...rows: string[]) => lines('', `\`\`\`${language}`, ...rows, '```');

export const pyproject = (...more: string[]) => lines('[project]', 'name = "books-mcp"', 'version = "1.2.0"', ...more);

export const PACKAGE = { name: 'books-mcp', version: '1.2.0' };
