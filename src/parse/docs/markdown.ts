import MarkdownIt, { type Token } from 'markdown-it';

/** A heading, a paragraph, a table row or a code block. */
export interface Block {
  kind: 'heading' | 'prose' | 'row' | 'code';
  line: number;
  /** The heading's level, or for the first paragraph of a list item, how deep its list is. */
  level: number;
  text: string;
  /** Of a code block. */
  language: string;
  /** What is set in code or in bold. `isLead` if nothing but marks and numbers stands before it. */
  spans: { text: string; isCode: boolean; isLead: boolean }[];
  links: { target: string; isImage: boolean }[];
  /** The headings above it, and the summary of a `details` that it is in. */
  headings: string[];
  /** For a row, its table's head; for a list item or code, the paragraph before it. */
  lead: string;
}

const parser = new MarkdownIt({ html: true });
// Nothing is rendered, so links stay as they are written.
parser.normalizeLink = parser.normalizeLinkText = (link) => link;

const LETTER = /[a-z\u00c0-\u1fff\u3040-\ud7ff]/i;

export function readMarkdown(document: string): Block[] {
  const blocks: Block[] = [];
  const trail: string[] = [];
  let [depth, lead, summary] = [0, '', ''];
  let [open, row]: [Token?, Block?] = [];
  let isItem = false;
  // Front matter would read as a rule and a heading.
  for (const token of parser.parse(
    document.normalize().replace(/^---\n\w+:[^]*?\n---\n/, (matter) => matter.replace(/./g, '')),
    {},
  )) {
    const { type, content, map } = token;
    const add = (kind: Block['kind'], changes: Partial<Block> = {}): Block => {
      const block: Block = {
        kind,
        line: (map?.[0] ?? 0) + 1,
        level: 0,
        text: '',
        language: '',
        spans: [],
        links: [],
        headings: [...trail, summary].filter(Boolean),
        lead,
        ...changes,
      };
      blocks.push(block);
      return block;
    };
    if (type.endsWith('_list_open')) depth++;
    else if (type.endsWith('_list_close')) depth--;
    else if (type === 'list_item_open') isItem = true;
    else if (type === 'tr_open') row = add('row');
    else if (type === 'thead_close') lead = `${lead} ${row?.text}`;
    else if (type === 'table_close') row = undefined;
    else if (type === 'fence' || type === 'code_block')
      add('code', {
        text: content,
        language:
          token.info
            .trim()
            .split(/[\s{,]/)[0]
            ?.toLowerCase() ?? '',
      });
    else if (type === 'html_block') {
      const html = content.replace(/<!--[^]*?(?:-->|$)/g, '');
      const [, level, title] = /<h([1-6])[^>]*>([^]*?)<\/h\1>/.exec(html) ?? [];
      summary = html.includes('</details>')
        ? ''
        : (/<summary>([^]*?)<\/summary>/
            .exec(html)?.[1]
            ?.replace(/<[^>]*>/g, '')
            .trim() ?? summary);
      add(level ? 'heading' : 'prose', {
        level: Number(level ?? 0),
        text: (title ?? '').replace(/<[^>]*>/g, '').trim(),
        links: linksInHtml(html),
      });
    } else if (type === 'inline') {
      const level = open?.type === 'heading_open' ? Number(open.tag.slice(1)) : 0;
      if (level > 0) [trail.length, lead] = [Math.min(trail.length, level - 1), ''];
      const block =
        row ??
        add(level > 0 ? 'heading' : 'prose', { level: level || (isItem ? depth : 0), lead: depth > 0 ? lead : '' });
      fill(block, token.children ?? []);
      if (level > 0) trail[level - 1] = block.text;
      else if (!row && depth === 0) lead = block.text;
      isItem = false;
    } else if (type.endsWith('_open')) open = token;
  }
  return blocks;
}

function fill(block: Block, tokens: Token[]): void {
  if (block.text) block.text += ' | ';
  let boldFrom = 0;
  const span = (from: number, isCode: boolean): void =>
    void block.spans.push({ text: block.text.slice(from), isCode, isLead: !LETTER.test(block.text.slice(0, from)) });
  for (const token of tokens) {
    const from = block.text.length;
    if (token.type === 'strong_open') boldFrom = from;
    else if (token.type === 'strong_close') span(boldFrom, false);
    else if (token.type === 'link_open') block.links.push({ target: String(token.attrGet('href')), isImage: false });
    else if (token.type === 'image') block.links.push({ target: String(token.attrGet('src')), isImage: true });
    else if (token.type === 'html_inline')
      block.links.push(...(token.content.startsWith('<!--') ? [] : linksInHtml(token.content)));
    else block.text += token.type.endsWith('break') ? ' ' : token.content;
    if (token.type === 'code_inline') span(from, true);
  }
}

const linksInHtml = (html: string): Block['links'] =>
  [...html.matchAll(/\b(href|src)=["']([^"']+)["']/g)].map(([, attribute, target = '']) => ({
    target,
    isImage: attribute === 'src',
  }));
