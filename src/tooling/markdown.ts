import { readFileSync } from 'node:fs';

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n');
}

/** A page with each part put between its `<!-- generated: NAME -->` and the next `<!-- end -->`. */
export function filled(path: string, parts: Record<string, string>): string {
  let page = readFileSync(path, 'utf8');
  for (const [name, part] of Object.entries(parts)) {
    const place = new RegExp(`(<!-- generated: ${name} -->)[^]*?(<!-- end -->)`);
    if (!place.test(page)) throw new Error(`${path} has no place for "${name}".`);
    page = page.replace(place, (_, start: string, end: string) => `${start}\n\n${part}\n\n${end}`);
  }
  return page;
}
