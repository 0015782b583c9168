export const id = 8063;
export const ids = [8063];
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

/***/ 56221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L$: () => (/* binding */ resolved),
/* harmony export */   he: () => (/* binding */ sourceVersions),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _ecosystems_sources__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60409);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77252);
/* harmony import */ var _parse_text_words__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77802);



const LONGEST_CHAIN = 5;
/** Stands in a resolved string for a part that is computed. */
const COMPUTED = '…';
/** Replaces each name by its value, where the file, or else the project, gives it exactly one. */
async function resolved(project, text, depth = 0) {
    const parts = text.map(async (part) => {
        const { name, file } = part;
        if (name === undefined || depth > LONGEST_CHAIN)
            return [part];
        const hint = new RegExp(`\\b${(0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_1__/* .escapedForRegExp */ .IL)(name.split('.')[0] ?? '')}\\b(?::[^=\\n]{0,80})? ?=[^=]`);
        const valuesIn = async (files) => (await (0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_0__/* .sourcesWith */ .lg)(project, files, hint, [])).flatMap(({ constants }) => constants.get(name) ?? []);
        const local = await valuesIn([file]);
        const isShared = /^(?:__\w+__|[A-Z][A-Z\d_]+(?:\.\w+)?|[a-z]+[A-Z]\w*(?:\.\w+)?|\w+\.version)$/.test(name);
        const [only, more] = local.length > 0 || !isShared ? local : await valuesIn((0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_0__/* .productFiles */ .Lk)(project));
        return only && !more ? resolved(project, only, depth + 1) : [part];
    });
    return (await Promise.all(parts)).flat();
}
const joined = (text) => text.map((part) => part.text ?? COMPUTED).join('');
/** The versions that are written in the code. Each is reported once, where its digits stand. */
async function sourceVersions(project, sources, manifest, gaps) {
    const stated = new Map();
    const add = (what, version, { file, line }, written, kind = 'source') => {
        const isTheSource = file === manifest.versionFile && version === manifest.version;
        if (!isTheSource && !stated.has(`${file}:${line}`))
            stated.set(`${file}:${line}`, { kind, what, version, file, line, written });
    };
    const addWhole = async (what, value) => {
        const [part, more] = await resolved(project, value);
        if (part?.text && !more)
            add(what, part.text, part, `"${part.text}"`);
    };
    const sites = sources.flatMap((source) => source.sites);
    for (const { kind, value } of sites)
        if (kind === 'constructor')
            await addWhole("The version for the SDK's constructor", value);
    for (const { constants } of sources) {
        // With two assignments, the literal is a fallback for when the metadata cannot be read.
        const [only, more] = constants.get('__version__') ?? [];
        if (only && !more)
            await addWhole('__version__', only);
    }
    const agents = await Promise.all(sites
        .filter(({ kind }) => kind === 'user-agent')
        .map(async (site) => ({ site, value: await resolved(project, site.value) })));
    for (const { site, value } of agents) {
        const written = joined(value);
        const token = [...written.matchAll(/([A-Za-z][\w.@-]*)\/v?(\d+(?:\.\d+)+[\w-]*(?:\.\d+)?(?![\d.]*…)|…)/g)].find(([, product = '']) => isOwnName(product, manifest.name));
        const version = token?.[2];
        const part = version && value.find(({ text }) => text?.includes(version));
        if (part)
            add('The User-Agent', version, part, `"${written}"`);
        else if (!token && written.startsWith('Mozilla/'))
            add('The User-Agent', '', value[0] ?? site, `"${written}"`, 'browser');
    }
    // A value that is handed along is resolved where it starts, if it starts anywhere in sight.
    const [first] = agents;
    if (first && agents.every(({ value }) => !/\w/.test(joined(value)) && value.length < 2)) {
        gaps.push(`The User-Agent at ${first.site.file}:${first.site.line} is computed, and could not be resolved.`);
    }
    return [...stated.values()];
}
function isOwnName(product, name) {
    const [squeezed, words] = [product.toLowerCase().replace(/[^a-z\d]/g, ''), (0,_parse_text_words__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z)(name.replace(/^@[^/]*\//, ''))];
    const telling = words.filter((word) => word.length > 2 && !/^(?:mcp|server|api|client|python|node)$/.test(word));
    return squeezed.includes('mcp') || squeezed === words.join('') || telling.some((word) => squeezed.includes(word));
}


/***/ }),

/***/ 28063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   versionClaims: () => (/* binding */ versionClaims)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23904);
/* harmony import */ var _ecosystems_data_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68831);
/* harmony import */ var _ecosystems_sources__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60409);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25821);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1374);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87979);
/* harmony import */ var _parse_python_requirements__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(450);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77252);
/* harmony import */ var _parse_versions__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28330);
/* harmony import */ var _markdown__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84861);
/* harmony import */ var _source_versions__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56221);












async function versionClaims(project, handshake) {
    const gaps = [];
    const manifests = await (0,_ecosystems__WEBPACK_IMPORTED_MODULE_1__/* .manifestsIn */ .IK)(project, project.prefix, gaps);
    const truth = manifests.find(({ ecosystem, version }, at) => version && (at === 0 || ecosystem !== 'npm'));
    const stated = [];
    let examined = manifests.length;
    for (const name of ['server.json', 'manifest.json']) {
        const file = project.prefix + name;
        const read = project.has(file) ? await (0,_io_project__WEBPACK_IMPORTED_MODULE_4__/* .orGap */ .aS)(gaps, () => metadataVersions(project, file, truth)) : undefined;
        stated.push(...(read ?? []));
        if (read)
            examined++;
    }
    if (examined === 0)
        return gaps[0] ? (0,_model_facts__WEBPACK_IMPORTED_MODULE_5__/* .unmeasured */ .Q8)(gaps.join('\n')) : (0,_model_facts__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('There is no manifest and no server.json.');
    if (truth) {
        const sources = await (0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_3__/* .sourcesWith */ .lg)(project, (0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_3__/* .productFiles */ .Lk)(project), /user.?agent|\bUA\b|__version__|Server\s*[(<]|FastMCP|InitializationOptions|extends \w*Server/i, gaps);
        const inSource = await (0,_source_versions__WEBPACK_IMPORTED_MODULE_7__/* .sourceVersions */ .he)(project, sources, truth, gaps);
        stated.push(...inSource, ...(await badgeVersions(project, gaps)));
        const givesNone = truth.ecosystem === 'python' &&
            sources
                .flatMap(({ sites }) => sites)
                .filter(({ kind }) => kind === 'constructor')
                .every(({ value }) => value.length === 0);
        const reported = (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(handshake?.serverInfo.version);
        // A wrong literal is reported where it is written.
        if (!inSource.some(({ version, what }) => version === reported && what.includes('constructor'))) {
            const isSdks = givesNone ||
                (0,_ecosystems__WEBPACK_IMPORTED_MODULE_1__/* .ecosystemOf */ .Mg)(truth)
                    ?.installedSdks(project)
                    .some(({ version }) => version === reported);
            const kind = isSdks && !(0,_parse_versions__WEBPACK_IMPORTED_MODULE_9__/* .isSameVersion */ .p)(reported, truth.version ?? '') ? 'sdk-default' : 'wire';
            stated.push({
                kind,
                file: truth.file,
                what: "The running server's serverInfo",
                version: reported,
                written: `serverInfo.version is "${reported}"`,
            });
        }
    }
    const claims = stated.flatMap((claim) => {
        const { file, version } = claim.truth ?? truth ?? {};
        const isComparable = claim.kind === 'browser' || !(0,_parse_versions__WEBPACK_IMPORTED_MODULE_9__/* .isPlaceholderVersion */ .U)(claim.version);
        return file && version && isComparable
            ? [{ ...claim, truth: { file, version }, agrees: (0,_parse_versions__WEBPACK_IMPORTED_MODULE_9__/* .isSameVersion */ .p)(claim.version, version) }]
            : [];
    });
    const leftOut = truth
        ? []
        : manifests.map(({ file }) => ({ subject: file, reason: 'it states no version, or a build sets it' }));
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_5__/* .measured */ .jh)({ examined: examined + claims.length, claims, leftOut }, gaps);
}
/** The versions of server.json, or of an MCPB manifest. Nothing for a manifest.json of another kind. */
async function metadataVersions(project, file, own) {
    const text = project.read(file);
    const data = await (0,_ecosystems_data_files__WEBPACK_IMPORTED_MODULE_2__/* .dataOf */ .q)(file, text, 'JSON');
    if (file.endsWith('manifest.json') && !('server' in data && ('manifest_version' in data || 'dxt_version' in data)))
        return undefined;
    const cursors = new Map();
    const claim = (key, version, truth) => {
        const at = text.indexOf(version, cursors.get(version));
        cursors.set(version, at + 1);
        return {
            kind: 'metadata',
            file,
            line: at < 0 ? undefined : (0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_10__/* .lineAt */ .mh)(text, at),
            what: `${key} in ${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)}`,
            version,
            written: `${key} is "${version}"`,
            truth,
        };
    };
    const packages = (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .arrayOf */ .jk)(data.packages).map(_model_json__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy);
    const isRegistry = packages.map((entry) => /^(?:npm|pypi)$/.test((0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(entry.registryType ?? entry.registry_type ?? entry.registry_name)));
    const named = await Promise.all(packages.map(async (entry, at) => isRegistry[at] ? manifestNamed(project, (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(entry.identifier ?? entry.name)) : undefined));
    const main = named.find((manifest) => manifest?.file === own?.file) ?? named.find(Boolean) ?? own;
    // A package whose version a build sets has none to be compared with, and nor has one that is kept elsewhere.
    const truthOf = (at) => named[at] ?? (isRegistry[at] && named.some(Boolean) ? undefined : main);
    const top = (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(data.version ?? (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)(data.version_detail).version);
    return [
        ...(main?.version ? [claim('version', top, main)] : []),
        ...packages.flatMap((entry, at) => {
            const [, tag] = /(?::|\/download\/)v?(\d+\.\d+[\w.-]*)(?:$|\/)/.exec(isRegistry[at] ? '' : (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(entry.identifier)) ?? [];
            const versions = Object.entries({ identifier: tag, version: (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(entry.version) });
            return truthOf(at)?.version
                ? versions.flatMap(([key, version]) => (version ? claim(`packages[${at}].${key}`, version, truthOf(at)) : []))
                : [];
        }),
    ];
}
async function manifestNamed(project, name) {
    const hint = new RegExp(`["']${(0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_10__/* .escapedForRegExp */ .IL)(name).replace(/[-_]/g, '[-_]')}["']`, 'i');
    const files = project.files.filter((file) => file.startsWith(project.prefix) && /(?:^|\/)(?:package\.json|pyproject\.toml)$/.test(file));
    for (const file of files.sort((a, b) => a.length - b.length)) {
        const manifest = await (0,_io_project__WEBPACK_IMPORTED_MODULE_4__/* .orGap */ .aS)([], () => (hint.test(project.read(file)) ? (0,_ecosystems__WEBPACK_IMPORTED_MODULE_1__/* .readManifest */ .WI)(project, file) : undefined));
        if (manifest && (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_11__/* .normalName */ .t)(manifest.name) === (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_11__/* .normalName */ .t)(name))
            return manifest;
    }
    return undefined;
}
async function badgeVersions(project, gaps) {
    const badges = [];
    for (const file of project.own.filter((each) => /^readme[^/]*\.md$/i.test(each.slice(project.prefix.length)))) {
        for (const { links, line } of (await (0,_io_project__WEBPACK_IMPORTED_MODULE_4__/* .orGap */ .aS)(gaps, () => (0,_markdown__WEBPACK_IMPORTED_MODULE_6__/* .markdownOf */ .R)(project, file))) ?? []) {
            for (const { target } of links) {
                const version = /\/badge\/(?:version|release|pypi|npm)[-/]v?(\d(?:[\w.]|--)*)[-/]/i
                    .exec(target)?.[1]
                    ?.replaceAll('--', '-');
                const isOfATool = /\/badge\/npm[-/]\d/i.test(target);
                if (version && !isOfATool)
                    badges.push({ kind: 'metadata', file, line, what: 'The version badge', version, written: target });
            }
        }
    }
    return badges;
}


/***/ })

};
