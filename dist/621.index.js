export const id = 621;
export const ids = [621];
export const modules = {

/***/ 33027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ checkoutsOf),
/* harmony export */   U: () => (/* binding */ readSite)
/* harmony export */ });
/* harmony import */ var _ecosystems_open__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11609);
/* harmony import */ var _io_checkouts__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39273);
/* harmony import */ var _io_github_place__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89811);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25821);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60295);





/** Gives the checkout that each of `sites` lies in. A repository that is not at hand is a gap. */
async function checkoutsOf(sites, project, reposRoot, gaps) {
    const origin = project.noGit ? '' : ((await (0,_io_github_place__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(project.root)) ?? '');
    const ownName = /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(origin)?.[1]?.toLowerCase();
    // The audited checkout stands for its own repository, so that a pull request is judged by what it changes.
    const checkouts = new Map([[ownName, project]]);
    const others = [...new Map(sites.map(({ repo }) => [repo.toLowerCase(), repo])).values()].filter((repo) => repo.toLowerCase() !== ownName);
    if (reposRoot === undefined) {
        if (others.length > 0)
            gaps.push(`Without --repos-root, the copies in ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(others.length, 'repository', 'repositories')} are not read: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(others)}.`);
    }
    else {
        const folders = others.map((repo) => {
            const repository = (0,_io_github_place__WEBPACK_IMPORTED_MODULE_2__/* .repositoryNamed */ .Sz)(repo);
            return { repo, dir: repository && (0,_io_checkouts__WEBPACK_IMPORTED_MODULE_1__/* .checkoutUnder */ .r)(reposRoot, repository) };
        });
        for (const { repo, dir } of folders) {
            const isShared = dir === project.root ? ownName?.split('/')[1] === repo.toLowerCase().split('/')[1] : false;
            const checkout = await (0,_io_project__WEBPACK_IMPORTED_MODULE_3__/* .orGap */ .aS)(gaps, () => {
                if (!dir)
                    throw new _io_project__WEBPACK_IMPORTED_MODULE_3__/* .Unreadable */ .IO(`${repo} is not checked out under --repos-root.`);
                if (isShared || folders.some((other) => other.dir === dir && other.repo !== repo))
                    throw new _io_project__WEBPACK_IMPORTED_MODULE_3__/* .Unreadable */ .IO(`${repo} shares its folder with another repository. Check it out as ${repo} under --repos-root.`);
                return (0,_ecosystems_open__WEBPACK_IMPORTED_MODULE_0__.openCheckout)(dir);
            });
            checkouts.set(repo.toLowerCase(), checkout);
        }
    }
    return ({ repo }) => checkouts.get(repo.toLowerCase());
}
/** What `read` gives for a site. If a file stops it, the cause goes to `gaps`, under the repository's name. */
async function readSite({ repo }, files, checkout, gaps, read) {
    const causes = files.filter((file) => !checkout.has(file)).map((file) => `It has no file ${file}.`);
    const value = causes.length > 0 ? undefined : await (0,_io_project__WEBPACK_IMPORTED_MODULE_3__/* .orGap */ .aS)(causes, read);
    gaps.push(...causes.map((cause) => `${repo}: ${cause}`));
    return value;
}


/***/ }),

/***/ 33858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   bl: () => (/* binding */ siteIn),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   gp: () => (/* binding */ openManifest),
/* harmony export */   lW: () => (/* binding */ pathIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_data_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68831);
/* harmony import */ var _io_github_place__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89811);
/* harmony import */ var _parse_upstream_manifest_entry__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29473);
/* harmony import */ var _manifests__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3064);
// What adoption.toml and vendored.toml share.





/** Throws UsageError. */
const openManifest = (project, name) => (0,_manifests__WEBPACK_IMPORTED_MODULE_3__/* .asSettings */ .E)(async () => {
    const file = project.prefix + name;
    const text = project.read(file);
    const top = new _parse_upstream_manifest_entry__WEBPACK_IMPORTED_MODULE_4__/* .Entry */ .HK(await (0,_ecosystems_data_files__WEBPACK_IMPORTED_MODULE_1__/* .dataOf */ .q)(file, text, 'TOML'), { file }, 'the manifest');
    return { top, text, tables: (parent, table) => (0,_parse_upstream_manifest_entry__WEBPACK_IMPORTED_MODULE_4__/* .tablesOf */ .tI)(parent, table, text) };
});
/** A path that a manifest gives under `key`, from the root of its repository. */
function pathIn(entry, key, given = entry.required(key), prefix = '') {
    const written = given.trim().replaceAll('\\', '/');
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, written);
    return /^(?:\/|[a-z]:)/i.test(written) || /^\.\.(?:\/|$)/.test(path)
        ? entry.fail(`has a path for "${key}" that leaves its repository`)
        : path;
}
function siteIn(entry) {
    const repo = entry.required('repo');
    if (!(0,_io_github_place__WEBPACK_IMPORTED_MODULE_2__/* .repositoryNamed */ .Sz)(repo))
        entry.fail('needs "owner/name" for "repo"');
    return { repo, file: pathIn(entry, 'file'), declaredAt: entry.place };
}
/** A copy that is listed twice would agree with itself. */
function distinct(entries, read) {
    const seen = new Set();
    return entries.map((entry) => {
        const value = read(entry);
        const key = JSON.stringify([value.repo?.toLowerCase(), value.file, value.symbol]);
        if (seen.has(key))
            entry.fail('names the same code as an earlier one');
        seen.add(key);
        return value;
    });
}
const oneLine = (text = '') => text.replace(/\s+/g, ' ').trim();


/***/ }),

/***/ 70621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vendoredOf: () => (/* binding */ vendoredOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/io/project.ts
var project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/copies/findings.ts
var findings = __webpack_require__(80607);
// EXTERNAL MODULE: ./src/parse/cpu-limit.ts
var cpu_limit = __webpack_require__(47323);
// EXTERNAL MODULE: ./src/collect/copies/checkouts.ts
var checkouts = __webpack_require__(33027);
// EXTERNAL MODULE: ./src/model/copies.ts
var copies = __webpack_require__(48136);
// EXTERNAL MODULE: ./src/parse/upstream/manifest-entry.ts
var manifest_entry = __webpack_require__(29473);
// EXTERNAL MODULE: ./src/collect/copies/manifest-parts.ts
var manifest_parts = __webpack_require__(33858);
;// CONCATENATED MODULE: ./src/collect/copies/vendored-manifest.ts



const USUAL_MARKER = String.raw `VENDORED COPY \(([^)]+)\)`;
/** Throws UsageError. */
async function vendoredGroupsOf(project) {
    const { top, tables } = await (0,manifest_parts/* openManifest */.gp)(project, copies/* VENDORED_MANIFEST */.aj);
    const groups = tables(top, 'group');
    if (groups.length === 0)
        top.fail('declares no [[group]]');
    (0,manifest_entry/* refuseRepeats */.Zf)(groups, 'name');
    return groups.map((entry) => {
        const sites = (0,manifest_parts/* distinct */.dM)(tables(entry, 'group.site'), manifest_parts/* siteIn */.bl);
        if (sites.length < 2)
            entry.fail('needs two or more [[group.site]]');
        const says = (0,manifest_parts/* oneLine */.TN)(entry.text('says'));
        return { name: entry.required('name'), says, marker: markerIn(entry), declaredAt: entry.place, sites };
    });
}
/** Such manifests were first read by Python, so its leading flags and named groups are taken too. */
function markerIn(entry) {
    const [, flags = '', pattern = ''] = /^(?:\(\?([ims]+)\))?([^]*)$/.exec(entry.text('marker') ?? USUAL_MARKER) ?? [];
    const source = pattern.replaceAll('(?P<', '(?<').replace(/^\\A/, '(?<![^])');
    let marker;
    try {
        marker = new RegExp(source, flags);
    }
    catch {
        return entry.fail('needs a regular expression for "marker"');
    }
    const hasGroup = (new RegExp(`|${source}`).exec('')?.length ?? 0) > 1;
    return hasGroup ? marker : entry.fail('needs a group in "marker", around the version');
}

;// CONCATENATED MODULE: ./src/collect/copies/vendored.ts








const digestOf = (content) => (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex');
async function vendoredOf(project, reposRoot) {
    const declared = await vendoredGroupsOf(project);
    const sites = declared.flatMap((group) => group.sites);
    const [gaps, leftOut, groups] = [[], [], []];
    const checkoutOf = await (0,checkouts/* checkoutsOf */.F)(sites, project, reposRoot, gaps);
    let [read, examined] = [0, 0];
    for (const group of declared) {
        const variants = new Map();
        for (const site of group.sites) {
            const checkout = checkoutOf(site);
            const file = checkout && (await (0,checkouts/* readSite */.U)(site, [site.file], checkout, gaps, () => fileAt(site, checkout, group, gaps)));
            if (!file)
                continue;
            const twins = variants.get(file.digest) ?? [];
            if (twins[0] && twins[0].bytesDigest !== file.bytesDigest)
                leftOut.push({ subject: (0,findings/* titleOf */.Gg)(file), reason: 'only its line ends or its encoding differ' });
            variants.set(file.digest, [...twins, file]);
        }
        const count = [...variants.values()].flat().length;
        read += count;
        if (count > 1)
            examined += count;
        else
            gaps.push(`${group.name}: ${count} of ${group.sites.length} copies read, so none was compared.`);
        groups.push({ ...group, variants: [...variants.values()].sort((a, b) => b.length - a.length) });
    }
    return (0,facts/* measured */.jh)({ groups, examined, copies: { read, declared: sites.length }, leftOut }, gaps);
}
/** Throws Unreadable. */
async function fileAt(site, checkout, { name, marker }, gaps) {
    const bytesDigest = digestOf(checkout.readBytes(site.file));
    // With its bytes read, all that can still be wrong with it is that it is binary.
    const text = await (0,project/* orGap */.aS)([], () => checkout.read(site.file));
    if (text === undefined)
        return { ...site, digest: bytesDigest, bytesDigest };
    const version = (0,cpu_limit/* withCpuLimit */.i)(limits/* LIMITS */.b.patternMs, () => marker.exec(text)?.slice(1).find(Boolean)?.trim() ?? null);
    if (version === cpu_limit/* OUT_OF_TIME */.J)
        gaps.push(`${name}: Its marker takes too long on ${(0,findings/* titleOf */.Gg)(site)}.`);
    return { ...site, digest: digestOf(text), bytesDigest, text, version: version === cpu_limit/* OUT_OF_TIME */.J ? undefined : version };
}


/***/ }),

/***/ 3064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ asSettings),
/* harmony export */   n: () => (/* binding */ inProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);



/** A manifest that cannot be read is a mistake in the settings, and no gap. */
async function asSettings(work) {
    try {
        return await work();
    }
    catch (error) {
        throw error instanceof _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO ? new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(error.message) : error;
    }
}
/** A path that a manifest gives, from the repository's root. */
const inProject = ({ prefix }, path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path.replaceAll('\\', '/'));


/***/ }),

/***/ 68831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41017);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77252);






const parsed = new Map();
/** A JSON, TOML or YAML file as an object, parsed once. Throws Unreadable. */
function dataOf(file, text, format) {
    const data = parsed.get(text) ?? parse(file, text, format);
    parsed.set(text, data);
    // A portfolio reads hundreds of projects in one process.
    for (const oldest of parsed.keys())
        if (parsed.size > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.keptParses)
            parsed.delete(oldest);
    data.catch(() => parsed.delete(text));
    return data;
}
async function parse(file, text, format) {
    let value;
    try {
        if (format === 'JSON')
            value = (0,_parse_json__WEBPACK_IMPORTED_MODULE_2__/* .parseBounded */ .nh)(text);
        else if (format === 'TOML')
            value = (await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292))).parse(text);
        else
            value = (await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19))).parse(text, { logLevel: 'error', uniqueKeys: false });
    }
    catch (error) {
        // A parser's message may quote the text, and so a secret.
        const { line, linePos } = error;
        const position = /position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[1];
        const at = line ?? linePos?.[0]?.line ?? (position && (0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, Number(position)));
        throw new _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(`${file}${at ? `:${at}` : ''} does not parse as ${format}${/^<{7} /m.test(text) ? ': it holds a merge conflict' : ''}.`);
    }
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value))
        throw new _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(`${file} does not parse as ${format}: it holds no object.`);
    return value;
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

/***/ 39273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ checkoutUnder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33839);


/** Where a repository is checked out under `root`, if it is. The fuller path is tried first, since two owners may share a name. */
function checkoutUnder(root, { owner, repo }) {
    const found = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, owner, repo), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, repo)].find(_files__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ);
    return found && (0,_files__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(found);
}


/***/ }),

/***/ 80607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ describeBreach),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   ec: () => (/* binding */ sitesText),
/* harmony export */   mG: () => (/* binding */ tallied),
/* harmony export */   pl: () => (/* binding */ versionsText),
/* harmony export */   yB: () => (/* binding */ judgeDrifted)
/* harmony export */ });
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60295);
// What the rules about copied code share.

const tallied = ({ examined, copies, leftOut }, findings) => ({
    examined,
    copies,
    leftOut,
    findings,
});
const titleOf = ({ repo, file, symbol }) => `${symbol ? `${symbol} in ` : ''}${repo ? `${repo}/` : ''}${file}`;
const placeText = ({ file, line }) => (line ? `${file}:${line}` : file);
const DEEDS = {
    calls: ['call', 'calls'],
    raises: ['raise', 'raises'],
    handles: ['handle', 'handles'],
    literal: ['have the string', 'has the string'],
    wraps: ['pass the result of', 'passes the result of'],
};
/** The sentence and the receipt for a property that is not held. */
function describeBreach({ property, place, instead }) {
    const { id, says, kind, isWanted, anyOf, outer } = property;
    const [verb, verbs] = DEEDS[kind];
    const names = (0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(kind === 'literal' ? anyOf.map((text) => JSON.stringify(text)) : anyOf, 5, 'or');
    const deed = `${isWanted ? `does not ${verb}` : verbs} ${names}${outer ? ` to ${outer}` : ''}`;
    const seen = instead.length > 0 ? ` ${kind === 'wraps' ? 'calls' : verbs} ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(instead, 8)}` : '';
    return {
        message: `It ${deed}, against the property "${id}".`,
        evidence: `${placeText(place)}${seen}${says && `\nDeclared: ${says}`}`,
    };
}
/** Judges the groups whose files differ. */
const judgeDrifted = (vendored, judge) => tallied(vendored, vendored.groups
    .filter(({ variants }) => variants.length > 1)
    .flatMap((group) => judge(group, group.variants.flat()).map((found) => ({ subject: group.name, ...group.declaredAt, ...found }))));
const sitesText = (sites) => (0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(sites.map(titleOf));
const versionsText = (files) => files.map((file) => `${titleOf(file)}: ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .opening */ .zs)(file.version ?? 'no marker', 60)}`).join('\n');


/***/ }),

/***/ 47323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ OUT_OF_TIME),
/* harmony export */   i: () => (/* binding */ withCpuLimit)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


const OUT_OF_TIME = Symbol('out of time');
const ATTEMPTS = 4;
let runner;
/** Runs synchronous work on audited input, such as a regular expression, and cuts it off after `ms` of processor time. */
function withCpuLimit(ms, work) {
    runner ??= { script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({}) };
    runner.context.work = work;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        const before = process.cpuUsage();
        try {
            return runner.script.runInContext(runner.context, { timeout: ms * attempt });
        }
        catch (error) {
            if ((0,_model_errors__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                throw error;
            // The timeout runs by the clock, and a busy machine may not have let the work run at all.
            if (process.cpuUsage(before).user / 1000 >= ms / 2)
                break;
        }
    }
    return OUT_OF_TIME;
}


/***/ }),

/***/ 77252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ escapedForRegExp),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
/** The line of the first `needle` from `from` on, counted from 1. */
function lineOf(text, needle, from = 0) {
    const at = typeof needle === 'string' ? text.indexOf(needle, from) : text.slice(from).search(needle) + from;
    return at < from ? undefined : lineAt(text, at);
}
function lineAt(text, index) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
const escapedForRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');


/***/ }),

/***/ 29473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ Entry),
/* harmony export */   Zf: () => (/* binding */ refuseRepeats),
/* harmony export */   tI: () => (/* binding */ tablesOf)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);


/** One table or object of a manifest. A value of the wrong kind is a UsageError, which never quotes it. */
class Entry {
    values;
    place;
    what;
    constructor(values, place, what) {
        this.values = values;
        this.place = place;
        this.what = what;
    }
    fail(problem) {
        const { file, line } = this.place;
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${file}${line ? `:${line}` : ''}: ${this.what} ${problem}.`);
    }
    value(key) {
        return (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(this.values, key) ?? undefined;
    }
    checked(key, kind, fits) {
        const value = this.value(key);
        return value === undefined || fits(value) ? value : this.fail(`needs ${kind} for "${key}"`);
    }
    /** An empty text is as good as none. */
    text(key) {
        return this.checked(key, 'a text', (value) => typeof value === 'string') || undefined;
    }
    required(key) {
        return this.text(key)?.trim() || this.fail(`has no "${key}"`);
    }
    choice(key, choices) {
        const given = this.text(key)?.trim().toLowerCase();
        const wanted = choices.map((choice) => `"${choice}"`).join(' or ');
        return given === undefined
            ? undefined
            : (choices.find((choice) => choice === given) ?? this.fail(`needs ${wanted} for "${key}"`));
    }
    count(key, least) {
        const fits = (value) => /^\d+$/.test(typeof value === 'string' ? value : JSON.stringify(value)) && Number(value) >= least;
        const value = this.checked(key, `a whole number from ${least}`, fits);
        return value === undefined ? undefined : Number(value);
    }
    flag(key) {
        return this.checked(key, 'true or false', (value) => typeof value === 'boolean') ?? false;
    }
    texts(key) {
        const fits = (value) => Array.isArray(value) && value.every((each) => typeof each === 'string');
        return this.checked(key, 'a list of texts', fits) ?? [];
    }
    textsByName(key) {
        const fits = (value) => (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && Object.values(value).every((each) => typeof each === 'string');
        return this.checked(key, 'names with a text each', fits) ?? {};
    }
    objects(key, kind) {
        return this.checked(key, kind, (value) => Array.isArray(value) && value.every(_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)) ?? [];
    }
}
/** The `[[name]]` tables of a TOML table, each with its line in `text`. */
function tablesOf(parent, name, text) {
    const { file, line: after = 0 } = parent.place;
    const lines = text
        .split('\n')
        .flatMap((line, index) => (index >= after && line.replace(/\s/g, '').startsWith(`[[${name}]]`) ? index + 1 : []));
    return parent
        .objects(name.replace(/.*\./, ''), `[[${name}]] tables`)
        .map((table, index) => new Entry(table, { file, line: lines[index] ?? parent.place.line }, `this [[${name}]]`));
}
/** Findings are told apart by these names. */
function refuseRepeats(entries, key) {
    const seen = new Set();
    for (const entry of entries) {
        if (seen.has(entry.required(key)))
            entry.fail(`has the same "${key}" as an earlier one`);
        seen.add(entry.required(key));
    }
}


/***/ })

};
