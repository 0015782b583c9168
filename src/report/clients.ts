import type { ClientRow } from '../model/clients';

export const clientLines = (rows: readonly ClientRow[] = []): string[] => rows.map(({ id }) => `  ${id}`);
export const clientMarkdown = (rows: readonly ClientRow[] = []): string[] => rows.map(({ id }) => `- ${id}`);
