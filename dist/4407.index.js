export const id = 4407;
export const ids = [4407];
export const modules = {

/***/ 84861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ markdownOf)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
;// CONCATENATED MODULE: ./src/parse/docs/markdown.ts

const parser = new markdown_it/* default */.A({ html: true });
function readMarkdown(document) {
    const blocks = [];
    const trail = [];
    let [depth, lead, summary] = [0, '', ''];
    let [open, row] = [];
    let isItem = false;
    // Front matter would read as a rule and a heading.
    for (const token of parser.parse(document.replace(/^---\n\w+:[^]*?\n---\n/, (matter) => matter.replace(/./g, '')), {})) {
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
    const span = (from, isCode) => void block.spans.push({ text: block.text.slice(from), isCode, isLead: !/\p{L}/u.test(block.text.slice(0, from)) });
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

;// CONCATENATED MODULE: ./src/collect/project/markdown.ts

const parsed = new WeakMap();
/** Parses a document once. Throws Unreadable. */
function markdownOf(project, file) {
    const cache = parsed.get(project) ?? new Map();
    const blocks = cache.get(file) ?? readMarkdown(project.read(file));
    parsed.set(project, cache.set(file, blocks));
    return blocks;
}


/***/ }),

/***/ 24407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  translationLag: () => (/* binding */ translationLag),
  translations: () => (/* binding */ translations)
});

// EXTERNAL MODULE: ./src/io/git.ts
var git = __webpack_require__(47500);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/docs/languages.ts
var languages = __webpack_require__(78960);
;// CONCATENATED MODULE: ./src/parse/docs/sections.ts
function sectionsOf(blocks) {
    const open = (title, level, line) => ({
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
        if (kind === 'heading')
            [section, rows] = [open(text, level, line), 0];
        if (kind === 'heading')
            sections.push(section);
        // An item that only links to a translation is the language switch.
        else if (kind === 'prose' &&
            level === 1 &&
            !(links.length > 0 && links.every(({ target }) => /readme[^/]*\.md$/i.test(target)) && text.length < 30))
            section.items++;
        else if (kind === 'code' && language)
            section.code.push({ language, text, line });
        section.links.push(...links.filter(({ isImage }) => !isImage).map(({ target }) => target));
        // Names, numbers, emoji and the stems of cognates.
        const words = text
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
function likeness(a, b) {
    if ((a.level === 0) !== (b.level === 0))
        return -1;
    const shared = [...a.marks].filter((mark) => b.marks.has(mark));
    const inTitle = shared.some((mark) => mark.startsWith('#')) ? 0.3 : 0;
    return (a.level === b.level ? 1 : 0.1) + inTitle + (2 * shared.length) / (a.marks.size + b.marks.size || 1);
}
/** Pairs the sections of two documents in order, by what they have in common, so that the one left over is the missing one. */
function aligned(base, translated) {
    const best = base
        .map(() => new Float64Array(translated.length + 1))
        .concat([new Float64Array(translated.length + 1)]);
    const at = (row, column) => best[row]?.[column] ?? 0;
    for (const [row, a] of [...base.entries()].reverse()) {
        for (const [column, b] of [...translated.entries()].reverse()) {
            best[row]?.set([Math.max(at(row + 1, column + 1) + likeness(a, b), at(row + 1, column), at(row, column + 1))], column);
        }
    }
    const pairs = [];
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

// EXTERNAL MODULE: ./src/collect/project/markdown.ts + 1 modules
var markdown = __webpack_require__(84861);
;// CONCATENATED MODULE: ./src/collect/project/translations.ts







const NONE = 'No document has a translation.';
function pairsIn(project) {
    return project.own.flatMap((file) => {
        const path = file.slice(project.prefix.length);
        if (!path.endsWith('.md') || /(?:^|\/)(?:tests?|fixtures?|__tests__)\//.test(path))
            return [];
        const plain = path.replace(languages/* IN_NAME */._M, '').replace(languages/* AS_FOLDER */.Cj, '');
        const english = [path.replace(languages/* IN_NAME */._M, '.en'), path.replace(languages/* AS_FOLDER */.Cj, 'en/')];
        const candidates = plain === path
            ? []
            : [plain, plain.replace(languages/* TRANSLATION_FOLDER */.H3, ''), ...english, plain.replace(/^docs?\/(?=readme)/i, '')];
        const base = candidates.map((each) => project.prefix + each).find((each) => each !== file && project.has(each));
        return base ? { base, file } : [];
    });
}
async function translations(project) {
    const [found, gaps] = [[], []];
    for (const pair of pairsIn(project)) {
        const [base, translated] = (await (0,io_project/* orGap */.aS)(gaps, () => [pair.base, pair.file].map((file) => sectionsOf((0,markdown/* markdownOf */.R)(project, file))))) ?? [];
        if (!base || !translated)
            continue;
        if (Math.max(base.length, translated.length) > limits/* LIMITS */.b.sections)
            gaps.push(`${pair.base} or ${pair.file} has over ${limits/* LIMITS */.b.sections} sections, and they were not compared.`);
        else
            found.push({ ...pair, sections: aligned(base, translated) });
    }
    return found.length + gaps.length > 0 ? (0,facts/* measured */.jh)(found, gaps) : (0,facts/* skipped */.hT)(NONE);
}
async function translationLag(project) {
    const pairs = pairsIn(project);
    if (pairs.length === 0)
        return (0,facts/* skipped */.hT)(NONE);
    if (project.noGit)
        return (0,facts/* unmeasured */.Q8)(`Without a history, a translation's lag cannot be told (${project.noGit}).`);
    const ask = async (...args) => {
        const outcome = await (0,git/* git */.$)(project.root, ['--literal-pathspecs', ...args]);
        return 'output' in outcome ? outcome.output.trim() : undefined;
    };
    if ((await ask('rev-parse', '--is-shallow-repository')) === 'true')
        return (0,facts/* unmeasured */.Q8)('The clone is shallow; set fetch-depth: 0.');
    const [lags, gaps] = [[], []];
    for (const pair of pairs) {
        const last = await ask('log', '-1', '--format=%H', '--', pair.file);
        const since = last ? await ask('log', '--no-merges', '--format=%h %s', `${last}..HEAD`, '--', pair.base) : last;
        if (since === undefined)
            gaps.push(`The history of ${pair.file} could not be read.`);
        else
            lags.push({ ...pair, commits: since.split('\n').filter(Boolean) });
    }
    return (0,facts/* measured */.jh)(lags, gaps);
}


/***/ })

};
