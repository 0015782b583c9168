export const id = 1072;
export const ids = [1072,4861];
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

/***/ 56221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L$: () => (/* binding */ resolved),
/* harmony export */   he: () => (/* binding */ sourceVersions),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _ecosystems_sources__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60409);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_source_source__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6904);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77252);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60295);
/* harmony import */ var _parse_text_words__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77802);






/** Stands in a resolved string for a part that is computed. */
const COMPUTED = '…';
/** Replaces each name by its value, where the file, or else the project, gives it exactly one. */
async function resolved(project, text, depth = 0) {
    const parts = text.map(async (part) => {
        const { name, file } = part;
        if (name === undefined || depth > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nameChain)
            return [part];
        const hint = new RegExp(`\\b${(0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_2__/* .escapedForRegExp */ .IL)(name.split('.')[0] ?? '')}\\b(?::[^=\\n]{0,80})? ?=[^=]`);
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
    // One that lies deeper than the package's own is that of a part.
    const depthOf = ({ file }) => file.split('/').length;
    const versioned = sources.filter(({ constants }) => constants.has('__version__'));
    const top = Math.min(...versioned.map(depthOf));
    for (const { constants } of versioned.filter((source) => depthOf(source) === top)) {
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
    // A value that is handed along by name is resolved where it starts, if it starts anywhere in sight.
    const unresolved = agents.filter(({ value }) => !/\w/.test(joined(value)) && value.length < 2);
    const places = unresolved.flatMap(({ site, value: [{ name } = {}] }) => {
        const isHandedAlong = name !== undefined && unresolved.length < agents.length;
        return site.isSent && !isHandedAlong && name !== _parse_source_source__WEBPACK_IMPORTED_MODULE_3__/* .INCOMING */ .BG ? `${site.file}:${site.line}` : [];
    });
    if (places.length > 0)
        gaps.push(`The User-Agent at ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(places)} is computed, and could not be resolved.`);
    return [...stated.values()];
}
function isOwnName(product, name) {
    const [squeezed, words] = [product.toLowerCase().replace(/[^a-z\d]/g, ''), (0,_parse_text_words__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z)(name.replace(/^@[^/]*\//, ''))];
    const telling = words.filter((word) => word.length > 2 && !/^(?:mcp|server|api|client|python|node)$/.test(word));
    return squeezed.includes('mcp') || squeezed === words.join('') || telling.some((word) => squeezed.includes(word));
}


/***/ }),

/***/ 91072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  versionClaims: () => (/* binding */ versionClaims)
});

// EXTERNAL MODULE: ./src/ecosystems/index.ts + 1 modules
var ecosystems = __webpack_require__(23904);
// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var ecosystems_sources = __webpack_require__(60409);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/versions.ts
var versions = __webpack_require__(28330);
// EXTERNAL MODULE: ./src/collect/project/markdown.ts + 1 modules
var markdown = __webpack_require__(84861);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/parse/python-requirements.ts
var python_requirements = __webpack_require__(450);
// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
;// CONCATENATED MODULE: ./src/collect/project/metadata-versions.ts







/** The versions of server.json, or of an MCPB manifest. Nothing for a file of another kind, or of another package. */
async function metadataVersions(project, file, own) {
    const text = project.read(file);
    const data = await (0,data_files/* dataOf */.q)(file, text, 'JSON');
    if (file.endsWith('manifest.json') && !('server' in data && ('manifest_version' in data || 'dxt_version' in data)))
        return undefined;
    const cursors = new Map();
    const claim = (key, version, truth) => {
        const written = key.endsWith('identifier') ? version : `"${version}"`;
        const at = text.indexOf(written, cursors.get(written));
        cursors.set(written, at + 1);
        return {
            kind: 'metadata',
            file,
            line: at < 0 ? undefined : (0,lines/* lineAt */.mh)(text, at),
            what: `${key} in ${external_node_path_.posix.basename(file)}`,
            version,
            written: `${key} is "${version}"`,
            truth,
        };
    };
    const packages = (0,json/* arrayOf */.jk)(data.packages).map(json/* objectOf */.Xy);
    const isRegistry = packages.map((entry) => /^(?:npm|pypi)$/.test((0,json/* textOf */.b6)(entry.registryType ?? entry.registry_type ?? entry.registry_name)));
    const named = await Promise.all(packages.map(async (entry, at) => isRegistry[at] ? manifestNamed(project, (0,json/* textOf */.b6)(entry.identifier ?? entry.name)) : undefined));
    if (!file.startsWith(project.prefix) && !named.some(Boolean))
        return undefined;
    const main = named.find((manifest) => manifest?.file === own?.file) ?? named.find(Boolean) ?? own;
    // A package whose version a build sets has none to be compared with, and nor has one that is kept elsewhere.
    const truthOf = (at) => named[at] ?? (isRegistry[at] && named.some(Boolean) ? undefined : main);
    const top = (0,json/* textOf */.b6)(data.version ?? (0,json/* objectOf */.Xy)(data.version_detail).version);
    return [
        ...(main?.version ? [claim('version', top, main)] : []),
        ...packages.flatMap((entry, at) => {
            const [, tag] = /(?::|\/download\/)v?(\d+\.\d+[\w.-]*)(?:$|\/)/.exec(isRegistry[at] ? '' : (0,json/* textOf */.b6)(entry.identifier)) ?? [];
            const versions = Object.entries({ identifier: tag, version: (0,json/* textOf */.b6)(entry.version) });
            const isSealed = /\/download\/|@sha256:/.test((0,json/* textOf */.b6)(entry.identifier)) || 'fileSha256' in entry;
            return truthOf(at)?.version
                ? versions.flatMap(([key, version]) => version ? { ...claim(`packages[${at}].${key}`, version, truthOf(at)), isSealed } : [])
                : [];
        }),
    ];
}
async function manifestNamed(project, name) {
    const hint = new RegExp(`["']${(0,lines/* escapedForRegExp */.IL)(name).replace(/[-_]/g, '[-_]')}["']`, 'i');
    const files = project.files.filter((file) => file.startsWith(project.prefix) && /(?:^|\/)(?:package\.json|pyproject\.toml)$/.test(file));
    for (const file of files.sort((a, b) => a.length - b.length)) {
        const manifest = await (0,io_project/* orGap */.aS)([], () => (hint.test(project.read(file)) ? (0,ecosystems/* readManifest */.WI)(project, file) : undefined));
        if (manifest && (0,python_requirements/* normalName */.t)(manifest.name) === (0,python_requirements/* normalName */.t)(name))
            return manifest;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/collect/project/source-versions.ts
var source_versions = __webpack_require__(56221);
// EXTERNAL MODULE: ./src/collect/project/workflow-files.ts
var workflow_files = __webpack_require__(46061);
;// CONCATENATED MODULE: ./src/collect/project/stamped.ts






/** The workflow that writes a version into `file` on the way to a release, and does not commit it. */
async function stampingWorkflow(project, file) {
    const name = external_node_path_.posix.basename(file);
    const writes = new RegExp(`(?:>|\\bmv \\S+|\\bsponge|\\b(?:sed|yq) [^\\n]*-i\\b[^\\n]*|writeFile\\w*\\()\\s*["']?(?:[\\w./-]*/)?${(0,lines/* escapedForRegExp */.IL)(name)}(?![\\w.])`);
    for (const workflow of (0,workflow_files/* workflowFiles */.B)(project)) {
        const data = await (0,io_project/* orGap */.aS)([], () => project.read(workflow).includes(name) ? (0,data_files/* dataOf */.q)(workflow, project.read(workflow), 'YAML') : undefined);
        for (const job of Object.values((0,json/* objectOf */.Xy)(data?.jobs))) {
            const steps = (0,json/* arrayOf */.jk)((0,json/* objectOf */.Xy)(job).steps)
                .map(json/* objectOf */.Xy)
                .map(({ run, uses }) => (0,json/* textOf */.b6)(run ?? uses).replace(/^\s*#.*|\\\n/gm, ''));
            const at = steps.findIndex((step) => writes.test(step) && /version/i.test(step));
            if (at >= 0 && !/git commit|auto-commit|add-and-commit|create-pull-request/.test(steps.slice(at).join('\n')))
                return workflow;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/collect/project/versions.ts










/** "1.2.x" stands for a whole series. */
const agrees = (stated, version) => stated.endsWith('.x') ? version.startsWith(stated.replace(/^v|(?:x\.)*x$/g, '')) : (0,versions/* isSameVersion */.p)(stated, version);
async function versionClaims(project, handshake) {
    const gaps = [];
    const manifests = await (0,ecosystems/* manifestsIn */.IK)(project, project.prefix, gaps);
    const truth = manifests.find(({ ecosystem, version }, at) => version && (at === 0 || ecosystem !== 'npm'));
    const stated = [];
    let examined = manifests.length;
    const leftOut = truth
        ? []
        : manifests.map(({ file }) => ({ subject: file, reason: 'it states no version, or a build sets it' }));
    for (const file of [project.nearest('server.json') ?? '', `${project.prefix}manifest.json`]) {
        const read = project.has(file) ? await (0,io_project/* orGap */.aS)(gaps, () => metadataVersions(project, file, truth)) : undefined;
        if (!read)
            continue;
        examined++;
        const differs = read.some(({ version, truth: own }) => !agrees(version, own?.version ?? ''));
        const workflow = differs ? await stampingWorkflow(project, file) : undefined;
        if (workflow)
            leftOut.push({ subject: file, reason: `${workflow} sets its version for each release` });
        else
            stated.push(...read);
    }
    if (examined === 0)
        return gaps[0] ? (0,facts/* unmeasured */.Q8)(gaps.join('\n')) : (0,facts/* skipped */.hT)('There is no manifest and no server.json.');
    if (truth) {
        const sources = await (0,ecosystems_sources/* sourcesWith */.lg)(project, (0,ecosystems_sources/* productFiles */.Lk)(project), /[Uu]ser.?[Aa]gent|USER.?AGENT|\b_?(?:UA|ua)\b|__version__|(?:Server|FastMCP|InitializationOptions)\s*[(<]|extends \w*Server/, gaps);
        const inSource = await (0,source_versions/* sourceVersions */.he)(project, sources, truth, gaps);
        stated.push(...inSource, ...(await badgeVersions(project, gaps)));
        const givesNone = truth.ecosystem === 'python' &&
            sources
                .flatMap(({ sites }) => sites)
                .filter(({ kind }) => kind === 'constructor')
                .every(({ value }) => value.length === 0);
        const reported = (0,json/* textOf */.b6)(handshake?.serverInfo.version);
        // A wrong literal is reported where it is written.
        if (!inSource.some(({ version, what }) => version === reported && what.includes('constructor'))) {
            const isSdks = givesNone ||
                (0,ecosystems/* ecosystemOf */.Mg)(truth)
                    ?.installedSdks(project)
                    .some(({ version }) => version === reported);
            const kind = isSdks && !(0,versions/* isSameVersion */.p)(reported, truth.version ?? '') ? 'sdk-default' : 'wire';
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
        const isComparable = claim.kind === 'browser' || !(0,versions/* isPlaceholderVersion */.U)(claim.version);
        return file && version && isComparable
            ? [{ ...claim, truth: { file, version }, agrees: agrees(claim.version, version) }]
            : [];
    });
    return (0,facts/* measured */.jh)({ examined: examined + claims.length, claims, leftOut }, gaps);
}
async function badgeVersions(project, gaps) {
    const badges = [];
    for (const file of project.own.filter((each) => /^readme[^/]*\.md$/i.test(each.slice(project.prefix.length)))) {
        for (const { links, line } of (await (0,io_project/* orGap */.aS)(gaps, () => (0,markdown.markdownOf)(project, file))) ?? []) {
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


/***/ }),

/***/ 46061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ workflowFiles)
/* harmony export */ });
const workflowFiles = ({ files }) => files.filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file));


/***/ }),

/***/ 6904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ emptySource),
/* harmony export */   BG: () => (/* binding */ INCOMING),
/* harmony export */   BS: () => (/* binding */ reassign),
/* harmony export */   Z0: () => (/* binding */ SERVER_CLASS),
/* harmony export */   _O: () => (/* binding */ USER_AGENT),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   oI: () => (/* binding */ bind)
/* harmony export */ });
// What the probes need to know of one file of Python or JavaScript. Comments and docstrings give none of it.
const emptySource = (file) => ({
    file,
    constants: new Map(),
    collections: new Map(),
    sites: [],
    names: [],
    tests: [],
    hasMain: false,
});
const SERVER_CLASS = /^(?:Mcp|MCP|LowLevel)?Server$|^FastMCP$/;
/** The name of a part that is read from a request's own header. */
const INCOMING = 'user-agent';
const USER_AGENT = /^_*(?:[a-z]+[_-]?)?user[_-]?agent(?:_[a-z]+)?$|^_?UA$/i;
const REVISION = /^_*(?:mcp_?)?(?:protocol|spec)_?(?:version|revision)$/i;
/** Notes a value that is given to a name: a variable, a key, or a keyword argument. */
function bind(source, name, line, valueOf) {
    const kind = USER_AGENT.test(name) ? 'user-agent' : REVISION.test(name) ? 'revision' : undefined;
    const value = kind ? valueOf() : [];
    if (kind && value[0]?.name?.toLowerCase() !== INCOMING)
        source.sites.push({ kind, file: source.file, line, value, isSent: /-|^[A-Z_]+$/.test(name) });
    const [only, more] = name === 'name' ? valueOf() : [];
    if (only?.text && !more)
        source.names.push({ name: only.text, line, rank: 1 });
}
/** Notes that a name may hold something else than what is written for it. */
function reassign(source, name) {
    for (const key of new Set([name, ...source.constants.keys()]))
        if (key === name || key.startsWith(`${name}.`))
            source.constants.set(key, [...(source.constants.get(key) ?? []), [{ file: source.file }]]);
}
function assign(source, name, line, value) {
    source.constants.set(name, [...(source.constants.get(name) ?? []), value]);
    bind(source, name, line, () => value);
    const [only, more] = value;
    if (only?.text && !more)
        source.names.push({ name: only.text, line, rank: 2 });
}


/***/ })

};
