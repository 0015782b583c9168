export const id = 6726;
export const ids = [6726,4861];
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


/***/ }),

/***/ 96726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   translationLag: () => (/* binding */ translationLag),
/* harmony export */   translations: () => (/* binding */ translations)
/* harmony export */ });
/* harmony import */ var _io_git__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47500);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1374);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10817);
/* harmony import */ var _parse_docs_languages__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78960);
/* harmony import */ var _parse_docs_sections__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61123);
/* harmony import */ var _markdown__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84861);







const NONE = 'No document has a translation.';
const NO_MANUAL = /(?:^|\/)(?:tests?|fixtures?|__tests__)\/|(?:^|\/)change-?log[^/]*$/i;
/** The files of which `file` may be a translation, the likeliest first. */
function basesOf(project, file) {
    const path = file.slice(project.prefix.length);
    if (!path.endsWith('.md') || NO_MANUAL.test(path) || _parse_docs_languages__WEBPACK_IMPORTED_MODULE_4__/* .ENDS_IN_A_WORD */ .mw.test(path))
        return [];
    const plain = path.replace(_parse_docs_languages__WEBPACK_IMPORTED_MODULE_4__/* .IN_NAME */ ._M, '').replace(_parse_docs_languages__WEBPACK_IMPORTED_MODULE_4__/* .AS_FOLDER */ .Cj, '');
    if (plain === path)
        return [];
    const english = [path.replace(_parse_docs_languages__WEBPACK_IMPORTED_MODULE_4__/* .IN_NAME */ ._M, '.en'), path.replace(_parse_docs_languages__WEBPACK_IMPORTED_MODULE_4__/* .AS_FOLDER */ .Cj, 'en/')];
    return [plain, plain.replace(_parse_docs_languages__WEBPACK_IMPORTED_MODULE_4__/* .TRANSLATION_FOLDER */ .H3, ''), ...english, plain.replace(/^docs?\/(?=readme)/i, '')]
        .map((each) => project.prefix + each)
        .filter((each) => each !== file && project.has(each));
}
/** docs/de/README.md may translate README.md or docs/README.md: the one of its own length is taken. */
async function pairsIn(project) {
    const headingsIn = async (file) => (await (0,_io_project__WEBPACK_IMPORTED_MODULE_1__/* .orGap */ .aS)([], () => (0,_markdown__WEBPACK_IMPORTED_MODULE_6__.markdownOf)(project, file)))?.filter(({ kind }) => kind === 'heading').length ?? 0;
    const pairs = [];
    for (const file of project.own) {
        const bases = basesOf(project, file);
        if (bases.length === 0)
            continue;
        const [own = 0, ...theirs] = await Promise.all([file, ...bases].map(headingsIn));
        const distances = theirs.map((count) => Math.abs(count - own));
        const base = bases[distances.indexOf(Math.min(...distances))];
        if (base)
            pairs.push({ base, file });
    }
    return pairs;
}
async function translations(project) {
    const [found, gaps] = [[], []];
    for (const pair of await pairsIn(project)) {
        const [base, translated] = (await (0,_io_project__WEBPACK_IMPORTED_MODULE_1__/* .orGap */ .aS)(gaps, () => [pair.base, pair.file].map((file) => (0,_parse_docs_sections__WEBPACK_IMPORTED_MODULE_5__/* .sectionsOf */ .Ks)((0,_markdown__WEBPACK_IMPORTED_MODULE_6__.markdownOf)(project, file))))) ?? [];
        if (!base || !translated)
            continue;
        if (Math.max(base.length, translated.length) > _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.sections)
            gaps.push(`${pair.base} or ${pair.file} has over ${_model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.sections} sections, and they were not compared.`);
        else
            found.push({ ...pair, sections: (0,_parse_docs_sections__WEBPACK_IMPORTED_MODULE_5__/* .aligned */ .b6)(base, translated) });
    }
    return found.length + gaps.length > 0 ? (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .measured */ .jh)(found, gaps) : (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)(NONE);
}
async function translationLag(project) {
    const pairs = await pairsIn(project);
    if (pairs.length === 0)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)(NONE);
    if (project.noGit)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .unmeasured */ .Q8)(`Without a history, a translation's lag cannot be told (${project.noGit}).`);
    const files = pairs.flatMap(({ base, file }) => [base, file]);
    const log = ['log', '-c', '-z', '--topo-order', '--name-only', '--format=%x01%p%x00%h %s'];
    const [shallow, history] = await Promise.all([
        (0,_io_git__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$)(project.root, ['rev-parse', '--is-shallow-repository']),
        (0,_io_git__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$)(project.root, ['--literal-pathspecs', ...log, '--', ...new Set(files)]),
    ]);
    if ('output' in shallow && shallow.output.trim() === 'true')
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .unmeasured */ .Q8)('The clone is shallow; set fetch-depth: 0.');
    if ('problem' in history)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .unmeasured */ .Q8)(`The history could not be read: ${history.problem}`);
    const commits = history.output.split('\x01').map((entry) => {
        const [parents = '', title = '', ...changed] = entry.split(/\0\n?/);
        return { isMerge: parents.includes(' '), title, changed };
    });
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .measured */ .jh)(pairs.map((pair) => {
        const last = commits.findIndex(({ changed }) => changed.includes(pair.file));
        const since = commits.slice(0, Math.max(0, last));
        return {
            ...pair,
            commits: since
                .filter(({ isMerge, changed }) => !isMerge && changed.includes(pair.base))
                .map(({ title }) => title),
        };
    }));
}


/***/ }),

/***/ 78960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ AS_FOLDER),
/* harmony export */   Dt: () => (/* binding */ withoutLanguage),
/* harmony export */   H3: () => (/* binding */ TRANSLATION_FOLDER),
/* harmony export */   Vr: () => (/* binding */ AS_VALUE),
/* harmony export */   _M: () => (/* binding */ IN_NAME),
/* harmony export */   ej: () => (/* binding */ isPerLanguage),
/* harmony export */   mw: () => (/* binding */ ENDS_IN_A_WORD)
/* harmony export */ });
const CODES = 'ar|bg|bn|br|ca|cn|cs|da|de|el|en|es|et|fa|fi|fr|he|hi|hr|hu|id|it|ja|jp|ko|kr|ms|nb|nl|no|pl|pt|rm|ro|ru|sk|sr|sv|ta|th|tr|tw|uk|ur|vi|zh';
const LANGUAGE = `(?:${CODES})(?:[-_](?:[a-z]{2}|hans|hant))?`;
/** The language tag in a file's name, and in a folder's. */
const IN_NAME = new RegExp(`[._-]${LANGUAGE}(?=\\.md$)`, 'i');
/** "how-to-use-it.md" and "user-id.md" end in a word, not in a language. */
const ENDS_IN_A_WORD = /(?<!readme)(?<=[a-z])[_-](?:it|id|no|ms|cs|ca|hi|he|hr|pl|sk)\.md$/;
const AS_FOLDER = new RegExp(`(?<=^|/)${LANGUAGE}/`, 'i');
/** A language tag that is a whole value, as in `LANG=de` or `"de-CH"`. */
const AS_VALUE = new RegExp(`(?<=^|["'=/])${LANGUAGE}(?=$|["',/])`, 'gi');
const TRANSLATION_FOLDER = /(?<=^|\/)(?:docs?\/)?(?:i18n|l10n|translations?|locales?|lang|readme)\//i;
/** A link without what may differ by language: an anchor, a locale, the tag of a translated twin. */
const withoutLanguage = (target) => target
    .replace(/#.*|[?&](?:lang|hl|locale|language)=[\w-]+/g, '')
    .replace(IN_NAME, '')
    .replace(new RegExp(`(?<=//)${LANGUAGE}\\.|/${LANGUAGE}(?=/|$|\\.html)`, 'gi'), '')
    .replace(/^(?:\.{1,2}\/)+|\/$/g, '');
/** It leads to a page in one language, whose twin may have any address. */
const isPerLanguage = (target) => new RegExp(`//${LANGUAGE}\\.|/${LANGUAGE}(?:/|$|\\.html)|[?&](?:lang|hl)=`, 'i').test(target);


/***/ }),

/***/ 61123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   b6: () => (/* binding */ aligned)
/* harmony export */ });
/* harmony import */ var _languages__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78960);

const isLanguageSwitch = (links) => links.length > 0 &&
    links.every(({ target }) => /^(?:\.{0,2}\/)*readme\.md$/i.test((0,_languages__WEBPACK_IMPORTED_MODULE_0__/* .withoutLanguage */ .Dt)(`/${target}`).replace(_languages__WEBPACK_IMPORTED_MODULE_0__/* .TRANSLATION_FOLDER */ .H3, '')));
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
        else if (kind === 'prose' && level === 1 && !isLanguageSwitch(links))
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
/** The share of their marks that two sections have in common. */
function overlap(a, b) {
    let shared = 0;
    for (const mark of a.marks)
        if (b.marks.has(mark))
            shared++;
    return (2 * shared) / (a.marks.size + b.marks.size || 1);
}
function likeness(a, b) {
    if ((a.level === 0) !== (b.level === 0))
        return -1;
    const inTitle = [...a.marks].some((mark) => mark.startsWith('#') && b.marks.has(mark)) ? 0.3 : 0;
    return (a.level === b.level ? 1 : 0.1) + inTitle + overlap(a, b);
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


/***/ })

};
