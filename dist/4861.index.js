export const id = 4861;
export const ids = [4861];
export const modules = {

/***/ 84861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ citedAt),
  markdownOf: () => (/* binding */ markdownOf)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 7 modules
var markdown_it = __webpack_require__(9702);
;// CONCATENATED MODULE: ./src/parse/docs/markdown.ts

const parser = new markdown_it/* default */.A({ html: true });
// Nothing is rendered, so links stay as they are written.
parser.normalizeLink = parser.normalizeLinkText = (link) => link;
const LETTER = /[a-z\u00c0-\u1fff\u3040-\ud7ff]/i;
function readMarkdown(document) {
    const blocks = [];
    const trail = [];
    let [depth, lead, summary] = [0, '', ''];
    let [open, row] = [];
    let isItem = false;
    // Front matter would read as a rule and a heading.
    for (const token of parser.parse(document.normalize().replace(/^---\n\w+:[^]*?\n---\n/, (matter) => matter.replace(/./g, '')), {})) {
        const { type, content, map } = token;
        const add = (kind, changes = {}) => {
            const block = {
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
        if (type.endsWith('_list_open'))
            depth++;
        else if (type.endsWith('_list_close'))
            depth--;
        else if (type === 'list_item_open')
            isItem = true;
        else if (type === 'tr_open')
            row = add('row');
        else if (type === 'thead_close')
            lead = `${lead} ${row?.text}`;
        else if (type === 'table_close')
            row = undefined;
        else if (type === 'fence' || type === 'code_block')
            add('code', {
                text: content,
                language: token.info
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
        }
        else if (type === 'inline') {
            const level = open?.type === 'heading_open' ? Number(open.tag.slice(1)) : 0;
            if (level > 0)
                [trail.length, lead] = [Math.min(trail.length, level - 1), ''];
            const block = row ??
                add(level > 0 ? 'heading' : 'prose', { level: level || (isItem ? depth : 0), lead: depth > 0 ? lead : '' });
            fill(block, token.children ?? []);
            if (level > 0)
                trail[level - 1] = block.text;
            else if (!row && depth === 0)
                lead = block.text;
            isItem = false;
        }
        else if (type.endsWith('_open'))
            open = token;
    }
    return blocks;
}
function fill(block, tokens) {
    if (block.text)
        block.text += ' | ';
    let boldFrom = 0;
    const span = (from, isCode) => void block.spans.push({ text: block.text.slice(from), isCode, isLead: !LETTER.test(block.text.slice(0, from)) });
    for (const token of tokens) {
        const from = block.text.length;
        if (token.type === 'strong_open')
            boldFrom = from;
        else if (token.type === 'strong_close')
            span(boldFrom, false);
        else if (token.type === 'link_open')
            block.links.push({ target: String(token.attrGet('href')), isImage: false });
        else if (token.type === 'image')
            block.links.push({ target: String(token.attrGet('src')), isImage: true });
        else if (token.type === 'html_inline')
            block.links.push(...(token.content.startsWith('<!--') ? [] : linksInHtml(token.content)));
        else
            block.text += token.type.endsWith('break') ? ' ' : token.content;
        if (token.type === 'code_inline')
            span(from, true);
    }
}
const linksInHtml = (html) => [...html.matchAll(/\b(href|src)=["']([^"']+)["']/g)].map(([, attribute, target = '']) => ({
    target,
    isImage: attribute === 'src',
}));

// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/collect/project/markdown.ts


const parsed = new WeakMap();
/** Parses a document once. Throws Unreadable. */
function markdownOf(project, file) {
    const cache = parsed.get(project) ?? new Map();
    const blocks = cache.get(file) ?? readMarkdown(project.read(file));
    parsed.set(project, cache.set(file, blocks));
    return blocks;
}
/** The line of a block on which the text itself stands. */
function citedAt(project, file, from, text) {
    const lines = project
        .read(file)
        .split('\n')
        .slice(from - 1, from + 30);
    const offset = Math.max(0, lines.findIndex((line) => line.includes(text.replace(/\/$/, '').split('/').at(-1) ?? text)));
    return { file, line: from + offset, context: (0,wording/* opening */.zs)(lines[offset]?.trim() ?? '', 200) };
}


/***/ })

};
