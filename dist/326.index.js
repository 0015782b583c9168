export const id = 326;
export const ids = [326];
export const modules = {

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

/***/ 50445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ Dependencies)
});

// EXTERNAL MODULE: ./src/io/project.ts
var project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/parse/release/overrun.ts
/** The major version of certifi, tzdata or attrs is the year, and a new one announces no break. */
function isDated({ version, time }, scheme) {
    const major = scheme.major(version);
    return major >= 1970 || (time !== undefined && major === new Date(time).getUTCFullYear() % 100);
}
/**
 * Whether an uncapped range now admits a higher major version than it was written for. `releases` are the
 * dependency's, oldest first. A range with no floor was written for what was newest at `madeAt`.
 */
function overrunOf({ name, range }, madeAt, releases, scheme) {
    const bounds = scheme.bounds(range);
    const stable = releases.filter(({ isPrerelease }) => !isPrerelease);
    const newest = stable.findLast(({ version, withdrawal }) => withdrawal === undefined && scheme.admits(range, version) !== false);
    if (!bounds || bounds.isCapped || !newest)
        return undefined;
    const current = stable.findLast(({ time }) => time !== undefined && madeAt !== undefined && time <= madeAt);
    const floor = bounds.floor ?? current?.version;
    if (floor === undefined)
        return { exempt: 'it has no floor, and the index does not say what was current then' };
    if (scheme.major(newest.version) <= scheme.major(floor))
        return undefined;
    if (isDated(newest, scheme))
        return { exempt: 'its major version is a year' };
    return { dependency: name, range, floor, newest: newest.version };
}

// EXTERNAL MODULE: ./src/parse/release/schemes.ts
var schemes = __webpack_require__(67749);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/collect/release/dependencies.ts





/** Holds uncapped requirements against what the index serves, and keeps what it could not tell. */
class Dependencies {
    bench;
    registry;
    gaps = [];
    exemptions = new Map();
    lookedUp = new Set();
    constructor(bench, registry) {
        this.bench = bench;
        this.registry = registry;
    }
    get leftOut() {
        return [...this.exemptions].map(([subject, reason]) => ({ subject, reason }));
    }
    /** `madeAt` is when the release that has the requirement was uploaded. */
    async overrunOf(requirement, madeAt) {
        const { name, range } = requirement;
        const scheme = schemes/* SCHEMES */.d[this.registry];
        const bounds = scheme.bounds(range);
        if (!bounds || bounds.isCapped)
            return undefined;
        if (!this.lookedUp.has(name) && this.lookedUp.size >= limits/* LIMITS */.b.lookedUpDependencies)
            return this.miss(`Only ${(0,wording/* figure */.vP)(this.lookedUp.size)} dependencies were looked up, which is the limit.`);
        this.lookedUp.add(name);
        // With no floor, the dates decide, and npm's brief answer has none.
        const isBrief = this.registry === 'npm' && bounds.floor !== undefined;
        const found = await (0,project/* orGap */.aS)(this.gaps, async () => ({
            catalogue: await this.bench.catalogueOf(this.registry, name, isBrief),
        }));
        if (!found?.catalogue)
            return (found && this.miss(`The dependency ${name} does not exist on the index, so its newest version is not known.`));
        const overrun = overrunOf(requirement, madeAt, found.catalogue.releases, scheme);
        if (!overrun || !('exempt' in overrun))
            return overrun;
        this.exemptions.set(name, overrun.exempt);
        return undefined;
    }
    miss(gap) {
        if (!this.gaps.includes(gap))
            this.gaps.push(gap);
    }
}


/***/ }),

/***/ 30326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   overruns: () => (/* binding */ overruns),
/* harmony export */   published: () => (/* binding */ published),
/* harmony export */   publishedServer: () => (/* binding */ publishedServer),
/* harmony export */   userAgents: () => (/* binding */ userAgents)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_open__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11609);
/* harmony import */ var _ecosystems_sources__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60409);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1374);
/* harmony import */ var _project_source_versions__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56221);
/* harmony import */ var _dependencies__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50445);
/* harmony import */ var _install__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55047);
/* harmony import */ var _trial__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64231);








async function published(bench, context) {
    const installed = await (0,_install__WEBPACK_IMPORTED_MODULE_6__/* .installRelease */ .Rs)(bench);
    if ('skip' in installed)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .skipped */ .hT)(installed.skip);
    const { spec, outcome } = installed;
    if ('kind' in outcome)
        return (0,_trial__WEBPACK_IMPORTED_MODULE_7__/* .failedTrial */ .Ge)(spec.name, spec.version, outcome);
    return (0,_trial__WEBPACK_IMPORTED_MODULE_7__/* .trialOf */ .Qm)((bench.attempts.published = await (0,_trial__WEBPACK_IMPORTED_MODULE_7__/* .attempt */ .CD)(bench, outcome, context, bench.settings.startEvent)));
}
/** `hasServer` says that this audit has a server of its own, whose warnings the release would only repeat. */
async function publishedServer(bench, hasServer) {
    if (hasServer && bench.settings.isServer)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .skipped */ .hT)('The release is the audited server, and has had those probes.');
    return (0,_trial__WEBPACK_IMPORTED_MODULE_7__/* .serverFaults */ .Li)(bench, bench.attempts.published?.target, ['server'], hasServer ? ['error'] : ['error', 'warning']);
}
/** The versions in the User-Agents of the code that the program reaches. */
async function userAgents(bench) {
    const { installation, reach } = bench.attempts.published ?? {};
    if (!installation || !reach)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .skipped */ .hT)(_trial__WEBPACK_IMPORTED_MODULE_7__/* .NOT_STARTED */ .Yd);
    const [agents, gaps] = [[], []];
    const within = (folder, path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
    for (const root of reach.roots) {
        const project = await (0,_ecosystems_open__WEBPACK_IMPORTED_MODULE_1__.openProject)(root);
        const deeper = reach.roots.filter((other) => other.startsWith(root + node_path__WEBPACK_IMPORTED_MODULE_0__.sep));
        const own = reach.files.filter((path) => !deeper.some((other) => path.startsWith(other + node_path__WEBPACK_IMPORTED_MODULE_0__.sep)));
        const files = own.map((path) => within(project.root, path)).filter((file) => project.has(file));
        const sources = await (0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_2__/* .sourcesWith */ .lg)(project, files, /user.?agent|\bUA\b/i, gaps);
        for (const { what, kind, file, line, version, written } of await (0,_project_source_versions__WEBPACK_IMPORTED_MODULE_4__/* .sourceVersions */ .he)(project, sources, installation.manifest, gaps)) {
            const path = within(installation.home, `${project.root}/${file}`);
            if (what.includes('User-Agent') && kind !== 'browser')
                agents.push({ file: path, line, version, written });
        }
    }
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .measured */ .jh)(agents, gaps.map((gap) => `In the installed package: ${gap}`));
}
/** Of the dependencies that the program's code imports. */
async function overruns(bench) {
    const { installation, reach } = bench.attempts.published ?? {};
    const installed = await (0,_install__WEBPACK_IMPORTED_MODULE_6__/* .installRelease */ .Rs)(bench);
    if (!installation || !reach || 'skip' in installed)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .skipped */ .hT)(_trial__WEBPACK_IMPORTED_MODULE_7__/* .NOT_STARTED */ .Yd);
    const dependencies = new _dependencies__WEBPACK_IMPORTED_MODULE_5__/* .Dependencies */ .i(bench, installed.spec.registry);
    const found = [];
    for (const requirement of installation.manifest.requirements) {
        const isImported = requirement.group === 'dependencies' && reach.uses.some(({ name }) => name === requirement.name);
        const overrun = isImported && (await dependencies.overrunOf(requirement, installed.time));
        if (overrun)
            found.push(overrun);
    }
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .measured */ .jh)({ overruns: found, leftOut: dependencies.leftOut }, dependencies.gaps);
}


/***/ }),

/***/ 11609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCheckout: () => (/* binding */ openCheckout),
/* harmony export */   openProject: () => (/* binding */ openProject)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
/* harmony import */ var _parse_text_decode__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21505);


const openProject = (dir) => _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Project */ .MM.open(dir, _parse_text_decode__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g);
const openCheckout = (dir) => _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Project */ .MM.openAlone(dir, _parse_text_decode__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g);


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
