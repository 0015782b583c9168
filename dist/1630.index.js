export const id = 1630;
export const ids = [1630];
export const modules = {

/***/ 91630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   revisionsIn: () => (/* binding */ revisionsIn)
/* harmony export */ });
/* harmony import */ var _ecosystems__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23904);
/* harmony import */ var _ecosystems_sources__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60409);
/* harmony import */ var _model_revisions__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88747);
/* harmony import */ var _source_versions__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56221);




async function revisionsIn(project, gaps) {
    const files = (0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_1__/* .productFiles */ .Lk)(project);
    const sites = (await (0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_1__/* .sourcesWith */ .lg)(project, files, /(?:protocol|spec)_?(?:version|revision)/i, gaps))
        .flatMap((source) => source.sites)
        .filter(({ kind }) => kind === 'revision');
    const literals = await Promise.all(sites.map(async ({ file, line, value }) => ({ file, line, revision: (0,_source_versions__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)(await (0,_source_versions__WEBPACK_IMPORTED_MODULE_3__/* .resolved */ .L$)(project, value)) })));
    const sdk = _ecosystems__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.flatMap((ecosystem) => ecosystem.installedSdks(project)).find(({ revision }) => revision);
    return {
        hasCode: files.length > 0,
        literals: literals.filter(({ revision }) => (0,_model_revisions__WEBPACK_IMPORTED_MODULE_2__/* .isRevision */ .oN)(revision)),
        sdk: sdk?.revision ? { name: `${sdk.name} ${sdk.version}`, revision: sdk.revision } : undefined,
    };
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


/***/ })

};
