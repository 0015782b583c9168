export const id = 3085;
export const ids = [3085];
export const modules = {

/***/ 73085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m0: () => (/* binding */ NO_PROJECT),
  Lr: () => (/* binding */ absenceOf),
  RH: () => (/* binding */ candidateOf),
  o5: () => (/* binding */ checkoutOf),
  et: () => (/* binding */ subjectOf)
});

// EXTERNAL MODULE: ./src/ecosystems/index.ts + 1 modules
var ecosystems = __webpack_require__(23904);
// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/ecosystems/release/store.ts
var store = __webpack_require__(32318);
// EXTERNAL MODULE: ./src/io/git.ts
var git = __webpack_require__(47500);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
;// CONCATENATED MODULE: ./src/parse/release/repository.ts
/** "host/owner/name/…" for each way to write the address of a hosted repository. Undefined for a local path. */
function repositoryPath(address) {
    const path = address
        .trim()
        .toLowerCase()
        .replace(/^(?:github:)?(?=[\w-]+\/[\w.-]+$)/, 'https://github.com/')
        .replace(/^gitlab:/, 'https://gitlab.com/')
        .replace(/^bitbucket:/, 'https://bitbucket.org/')
        .replace(/^[\w.-]+@([\w.-]+):/, 'ssh://$1/');
    const [, host, rest = ''] = /^[a-z+]+:\/\/(?:[^/]*@)?(?:www\.)?([\w.-]+)(?::\d+)?[:/]([^?#]+)/.exec(path) ?? [];
    const parts = rest.split('/').filter(Boolean);
    return host && parts.length >= 2 ? [host, ...parts].join('/').replace(/\.git(?=\/|$)/, '') : undefined;
}
/** Whether one of `links` leads to one of `repositories`, or to a page in it. */
const pointsAt = (links, repositories) => links.some((link) => repositories.some((path) => `${repositoryPath(link)}/`.startsWith(`${path}/`)));

// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/collect/release/subject.ts
// Which package an audit is about, and whether it belongs to the checkout.







const NO_PROJECT = 'Only a server was audited. Add --dir for its project, or name its package with --package.';
function isPrivate({ registry, data }) {
    if (registry === 'npm')
        return data.private === true;
    const { uv, poetry } = (0,json/* objectOf */.Xy)(data.tool);
    const isMarked = (0,json/* stringsOf */.iw)((0,json/* objectOf */.Xy)(data.project).classifiers).some((each) => each.startsWith('Private ::'));
    return isMarked || (0,json/* objectOf */.Xy)(uv).package === false || (0,json/* objectOf */.Xy)(poetry)['package-mode'] === false;
}
/** The checkout's package: the one that is named, else the one that is meant to be published. */
const candidateOf = (bench) => bench.once(candidateOf, async () => {
    const project = await bench.project();
    if (!project)
        return { skip: NO_PROJECT };
    const gaps = [];
    const candidates = [];
    for (const manifest of await (0,ecosystems/* manifestsIn */.IK)(project, project.prefix, gaps)) {
        if (manifest.ecosystem === 'other' || !manifest.name)
            continue;
        const isNpm = manifest.ecosystem === 'npm';
        const data = await (0,data_files/* dataOf */.q)(manifest.file, project.read(manifest.file), isNpm ? 'JSON' : 'TOML');
        candidates.push({ registry: isNpm ? 'npm' : 'pypi', manifest, data });
    }
    const { spec } = bench.settings;
    const named = candidates.find(({ registry, manifest }) => registry === spec?.registry && manifest.name === spec.name);
    const chosen = named ?? candidates.find((candidate) => !isPrivate(candidate));
    if (!chosen && gaps[0])
        throw new store/* Obstacle */.I(gaps[0]);
    const [first] = candidates;
    const lack = 'There is no package.json or pyproject.toml with a name.';
    return chosen ?? { skip: first ? `${first.manifest.file} says that it is not published.` : lack };
});
/** The repository's remotes. Only where it has no hosted one does the manifest's word count: a fork keeps that. */
async function repositoriesOf({ root }, data) {
    const told = await (0,git/* git */.$)(root, ['config', '--get-regexp', String.raw `^remote\..*\.url$`]);
    const paths = (addresses) => addresses.flatMap((address) => repositoryPath(address) ?? []);
    const remotes = paths('output' in told ? told.output.split('\n').map((line) => line.replace(/^\S+ /, '')) : []);
    const urls = { ...(0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(data.tool).poetry), ...(0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(data.project).urls) };
    const written = Object.entries(urls).filter(([key]) => /^(?:repo|source|home|github|code)/i.test(key));
    const repository = (0,json/* isObject */.Gv)(data.repository) ? data.repository.url : data.repository;
    return remotes.length > 0 ? remotes : paths([repository, ...written.map(([, url]) => url)].map(json/* textOf */.b6));
}
/** A name on an index may be a stranger's. It counts if the user gave it, or if the index leads back here. */
const subjectOf = (bench) => bench.once(subjectOf, async () => {
    const { spec } = bench.settings;
    if (spec)
        return { spec, catalogue: await bench.catalogueOf(spec.registry, spec.name) };
    const [candidate, project] = [await candidateOf(bench), await bench.project()];
    if ('skip' in candidate || !project)
        return 'skip' in candidate ? candidate : { skip: NO_PROJECT };
    const { registry, manifest, data } = candidate;
    const { name } = manifest;
    const advice = `set "package: ${registry}:${name}" in mcp-steward.yml.`;
    const catalogue = await bench.catalogueOf(registry, name);
    if (!catalogue)
        return { skip: `${await absenceOf(bench, { registry, name })} If it should be there, ${advice}` };
    if (pointsAt(await catalogue.links(), await repositoriesOf(project, data)))
        return { spec: { registry, name }, catalogue };
    return {
        skip: `${name} on ${catalogue.index} does not point at this repository, and may be a stranger's. If it is yours, ${advice}`,
    };
});
/** That the index lacks the package, or with `catalogue`, the version that was asked for. */
async function absenceOf(bench, { registry, name, version }, catalogue) {
    if (!catalogue)
        return `The package ${name} does not exist on ${(0,wording/* listed */.KE)((await bench.store(registry)).indexesOf(name), 5, 'or')}.`;
    const newest = catalogue.releases.map((release) => release.version).slice(-3);
    return `The version ${version} of ${name} does not exist on ${catalogue.index}. Its newest ${newest.length > 1 ? 'are' : 'is'} ${(0,wording/* listed */.KE)(newest)}.`;
}
/** The checkout that the package is made from, with its manifest unless that is a setup.py. */
async function checkoutOf(bench, spec) {
    const [candidate, project] = [await candidateOf(bench), await bench.project()];
    if (!project)
        return { skip: 'There is no checkout to compare with. Add --dir.' };
    if ('skip' in candidate && spec.registry === 'pypi' && project.has(`${project.prefix}setup.py`))
        return { project };
    const isSame = 'manifest' in candidate && candidate.registry === spec.registry && candidate.manifest.name === spec.name;
    return isSame
        ? { project, manifest: candidate.manifest }
        : { skip: `The project has no manifest of ${spec.name}. Set dir to its folder.` };
}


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

/***/ 23904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SQ: () => (/* binding */ ECOSYSTEMS),
  Mg: () => (/* binding */ ecosystemOf),
  IK: () => (/* binding */ manifestsIn),
  WI: () => (/* binding */ readManifest)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/ecosystems/npm.ts
var npm = __webpack_require__(87120);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/model/revisions.ts
var revisions = __webpack_require__(88747);
// EXTERNAL MODULE: ./src/parse/python-requirements.ts
var python_requirements = __webpack_require__(450);
// EXTERNAL MODULE: ./src/parse/versions.ts
var versions = __webpack_require__(28330);
// EXTERNAL MODULE: ./src/ecosystems/installed.ts
var installed = __webpack_require__(30315);
// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var sources = __webpack_require__(60409);
;// CONCATENATED MODULE: ./src/ecosystems/python.ts









const SDKS = ['mcp', 'fastmcp'];
const environmentsOf = (project) => (0,installed/* foldersUp */.TS)(project)
    .flatMap((folder) => ['.venv', 'venv'].map((name) => (0,external_node_path_.join)(folder, name)))
    .filter(files/* exists */.t2);
/** The file from which the build reads a dynamic version, and the name that it has there. */
function versionSource(project, folder, name, { tool, 'build-system': build }) {
    const { hatch, setuptools, pdm } = (0,json/* objectOf */.Xy)(tool);
    const path = (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(hatch).version).path ?? (0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(pdm).version).path);
    if (path)
        return [external_node_path_.posix.join(folder, path), '__version__'];
    const flit = (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(build)['build-backend']).startsWith('flit')
        ? `${name.replaceAll('-', '_')}.__version__`
        : '';
    const parts = ((0,json/* textOf */.b6)((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(setuptools).dynamic).version).attr) || flit).split('.');
    const [attribute = '', module] = [parts.pop(), parts.join('/')];
    const file = ['', 'src']
        .flatMap((top) => [`${module}.py`, `${module}/__init__.py`].map((end) => external_node_path_.posix.join(folder, top, end)))
        .find((each) => project.has(each));
    return module && file ? [file, attribute] : undefined;
}
const python = {
    id: 'python',
    manifestName: 'pyproject.toml',
    isSdk: (name) => SDKS.includes(name),
    async readManifest(project, file, text) {
        const data = await (0,data_files/* dataOf */.q)(file, text, 'TOML');
        const [table, poetry] = [(0,json/* objectOf */.Xy)(data.project), (0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(data.tool).poetry)];
        if (![data.project, (0,json/* objectOf */.Xy)(data.tool).poetry, data['dependency-groups']].some(json/* isObject */.Gv))
            return undefined;
        const name = (0,python_requirements/* normalName */.t)((0,json/* textOf */.b6)(table.name ?? poetry.name));
        const isDynamic = (0,json/* stringsOf */.iw)(table.dynamic).includes('version');
        const [versionFile, attribute = ''] = (isDynamic && versionSource(project, external_node_path_.posix.dirname(file), name, data)) || [];
        const constants = versionFile ? (await (0,sources/* sourceOf */.vz)(project, versionFile)).constants : undefined;
        const [[written] = []] = constants?.get(attribute) ?? constants?.get('VERSION') ?? [];
        const version = written?.text ?? (0,json/* textOf */.b6)(table.version ?? poetry.version);
        const scripts = Object.entries({ ...(0,json/* objectOf */.Xy)(poetry.scripts), ...(0,json/* objectOf */.Xy)(table.scripts) });
        return {
            file,
            name,
            versionFile,
            ecosystem: 'python',
            version: (0,versions/* isPlaceholderVersion */.U)(version) ? undefined : version,
            requirements: (0,python_requirements/* pythonRequirements */.D)(data).filter((requirement) => requirement.name !== name),
            programs: Object.fromEntries(scripts.map(([program, target]) => [
                program,
                (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(target).callable ?? (0,json/* objectOf */.Xy)(target).reference ?? target),
            ])),
        };
    },
    lockFormats: async () => (await __webpack_require__.e(/* import() */ 6554).then(__webpack_require__.bind(__webpack_require__, 46554))).PYTHON_LOCKS,
    ranges: async () => (await __webpack_require__.e(/* import() */ 6554).then(__webpack_require__.bind(__webpack_require__, 46554))).PYTHON_RANGES,
    binFolders: (project) => environmentsOf(project).flatMap((home) => [(0,external_node_path_.join)(home, 'bin'), (0,external_node_path_.join)(home, 'Scripts')]),
    installedSdks(project) {
        const sites = environmentsOf(project).flatMap((home) => [
            ...(0,installed/* entriesOf */.Mc)((0,external_node_path_.join)(home, 'lib')).map((version) => (0,external_node_path_.join)(home, 'lib', version, 'site-packages')),
            (0,external_node_path_.join)(home, 'Lib', 'site-packages'),
        ]);
        return sites.flatMap((site) => (0,installed/* entriesOf */.Mc)(site).flatMap((entry) => {
            const [, name = '', version = ''] = /^(\w+)-(.+)\.dist-info$/.exec(entry) ?? [];
            if (!SDKS.includes(name))
                return [];
            const revision = parseInt(version) >= 2 ? revisions/* MODERN_REVISION */.qN : (0,installed/* newestRevisionIn */.NC)((0,installed/* installedText */.kQ)((0,external_node_path_.join)(site, 'mcp', 'types.py')));
            return { name, version, revision: name === 'mcp' ? revision : undefined };
        }));
    },
    launchOf(project, _, program) {
        const folders = [...this.binFolders(project), ...(process.env.PATH ?? '').split(external_node_path_.delimiter).filter(Boolean)];
        const path = folders.flatMap((folder) => [(0,external_node_path_.join)(folder, program), (0,external_node_path_.join)(folder, `${program}.exe`)]).find(files/* exists */.t2);
        const install = project.nearest('uv.lock') ? 'uv sync' : 'pip install -e .';
        return path ? [path] : { missing: `it is in neither .venv nor PATH. Run ${install} first` };
    },
};

;// CONCATENATED MODULE: ./src/ecosystems/index.ts






const ECOSYSTEMS = [npm/* npm */.w, python];
const ecosystemOf = (manifest) => ECOSYSTEMS.find(({ id }) => id === manifest.ecosystem);
/** The manifests of one folder. The one that the server most likely belongs to comes first. */
async function manifestsIn(project, folder, gaps) {
    const manifests = [];
    for (const name of [...ECOSYSTEMS.map(({ manifestName }) => manifestName), 'Cargo.toml', 'go.mod']) {
        const manifest = project.has(folder + name)
            ? await (0,io_project/* orGap */.aS)(gaps, () => readManifest(project, folder + name))
            : undefined;
        if (manifest)
            manifests.push(manifest);
    }
    const weight = (manifest) => 4 * Number(manifest.requirements.some(({ name }) => ecosystemOf(manifest)?.isSdk(name))) +
        2 * Number(Object.keys(manifest.programs).length > 0) +
        Number(manifest.ecosystem !== 'npm');
    return manifests.sort((a, b) => weight(b) - weight(a));
}
async function readManifest(project, file) {
    const text = project.read(file);
    const ecosystem = ECOSYSTEMS.find(({ manifestName }) => manifestName === external_node_path_.posix.basename(file));
    if (ecosystem)
        return ecosystem.readManifest(project, file, text);
    const { name, version } = file.endsWith('.toml')
        ? (0,json/* objectOf */.Xy)((await (0,data_files/* dataOf */.q)(file, text, 'TOML')).package)
        : (0,json/* objectOf */.Xy)({});
    return {
        file,
        ecosystem: 'other',
        name: (0,json/* textOf */.b6)(name),
        version: (0,json/* textOf */.b6)(version) || undefined,
        requirements: [],
        programs: {},
    };
}


/***/ }),

/***/ 30315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   NC: () => (/* binding */ newestRevisionIn),
/* harmony export */   TS: () => (/* binding */ foldersUp),
/* harmony export */   kQ: () => (/* binding */ installedText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33839);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10817);




/** The audited folder and each above it, up to the repository's root: a workspace installs at the top. */
const foldersUp = ({ root, prefix }) => prefix
    .split('/')
    .map((_, at, parts) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ...parts.slice(0, at)))
    .reverse();
// What is installed is no part of the project, so what cannot be read there is simply absent.
function installedText(path) {
    try {
        return (0,_io_files__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(path, _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.projectFileBytes).toString();
    }
    catch {
        return '';
    }
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort();
    }
    catch {
        return [];
    }
}
const newestRevisionIn = (text) => /LATEST_PROTOCOL_VERSION(?:: ?\w+)? = ["'](\d{4}-\d\d-\d\d)["']/.exec(text)?.[1];


/***/ }),

/***/ 87120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ requirementsIn),
/* harmony export */   w: () => (/* binding */ npm)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33839);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _model_revisions__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88747);
/* harmony import */ var _parse_versions__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28330);
/* harmony import */ var _data_files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68831);
/* harmony import */ var _installed__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30315);







const GROUPS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const SDKS = ['@modelcontextprotocol/sdk', '@modelcontextprotocol/server'];
/** The requirements of a package.json, or of its copy in a lockfile. */
const requirementsIn = (holder) => GROUPS.flatMap((group) => Object.entries((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(holder[group])).map(([name, range]) => ({
    name,
    group,
    range: (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(range) ? range.specifier : range),
})));
const npm = {
    id: 'npm',
    manifestName: 'package.json',
    isSdk: (name) => SDKS.includes(name),
    async readManifest(_, file, text) {
        const data = await (0,_data_files__WEBPACK_IMPORTED_MODULE_3__/* .dataOf */ .q)(file, text, 'JSON');
        const [name, version] = [(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(data.name), (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(data.version)];
        const programs = typeof data.bin === 'string' ? { [name.replace(/^@.*\//, '')]: data.bin } : (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(data.bin);
        return {
            file,
            name,
            ecosystem: 'npm',
            version: (0,_parse_versions__WEBPACK_IMPORTED_MODULE_6__/* .isPlaceholderVersion */ .U)(version) ? undefined : version,
            requirements: requirementsIn(data),
            programs: Object.fromEntries(Object.entries(programs).map(([program, path]) => [program, (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(path)])),
        };
    },
    lockFormats: async () => (await __webpack_require__.e(/* import() */ 2561).then(__webpack_require__.bind(__webpack_require__, 62561))).NPM_LOCKS,
    async ranges() {
        const [{ default: satisfies }, { default: subset }, { default: validRange }, { default: valid }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(8011)]).then(__webpack_require__.t.bind(__webpack_require__, 68011, 23)),
            Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(1489)]).then(__webpack_require__.t.bind(__webpack_require__, 61489, 23)),
            Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(4737)]).then(__webpack_require__.t.bind(__webpack_require__, 64737, 23)),
            Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(8780)]).then(__webpack_require__.t.bind(__webpack_require__, 58780, 23)),
        ]);
        return {
            satisfies: (version, range) => valid(version) && validRange(range)
                ? satisfies(version, range, { includePrerelease: true }) || satisfies(version, range)
                : undefined,
            areSame: (a, b) => a === b ||
                // npm may record the tag as any version.
                [a, b].every((range) => /^(?:latest|\*)$/.test(range)) ||
                Boolean(validRange(a) &&
                    validRange(b) &&
                    (validRange(a)?.replace(/-0\b/g, '') === validRange(b)?.replace(/-0\b/g, '') ||
                        (subset(a, b) && subset(b, a)))),
        };
    },
    binFolders: (project) => (0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .foldersUp */ .TS)(project).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'node_modules', '.bin')),
    installedSdks: (project) => SDKS.flatMap((name) => {
        const home = (0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .foldersUp */ .TS)(project)
            .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'node_modules', name))
            .find(_io_files__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2);
        const version = home && /"version": ?"([^"]+)"/.exec((0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .installedText */ .kQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, 'package.json')))?.[1];
        if (!home || !version)
            return [];
        const written = ['dist/esm/types.js', 'dist/types.js']
            .map((path) => (0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .newestRevisionIn */ .NC)((0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .installedText */ .kQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, path))))
            .find(Boolean);
        return { name, version, revision: name.endsWith('/server') ? _model_revisions__WEBPACK_IMPORTED_MODULE_2__/* .MODERN_REVISION */ .qN : written };
    }),
    launchOf(project, { programs, requirements }, program) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(project.root, project.prefix);
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, programs[program] ?? '');
        const isInstalled = ({ name, group }) => group !== 'dependencies' || (0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .foldersUp */ .TS)(project).some((up) => (0,_io_files__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(up, 'node_modules', name)));
        const install = project.nearest('pnpm-lock.yaml')
            ? 'pnpm install'
            : project.nearest('yarn.lock')
                ? 'yarn install'
                : project.nearest('package-lock.json')
                    ? 'npm ci'
                    : 'npm install';
        if (!requirements.every(isInstalled))
            return {
                missing: `its dependencies are not installed. Run ${install}${(0,_io_files__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(path) ? '' : ', and build it,'} first`,
            };
        if (!(0,_io_files__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(path))
            return { missing: `${programs[program]} is not built yet. Run its build, such as npm run build, first` };
        const interpreter = /^#!.*?([\w-]+)\s*$/m.exec((0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .installedText */ .kQ)(path).slice(0, 200))?.[1];
        return interpreter && interpreter !== 'node' && !/\.[cm]?js$/.test(path)
            ? [path]
            : ['node', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path)];
    },
};


/***/ }),

/***/ 32318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ unconfirmed),
/* harmony export */   I: () => (/* binding */ Obstacle)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
// npm and PyPI behind one interface. Whatever cannot be measured throws an Obstacle.

/** Why something could not be measured, as a sentence. It says nothing about the package. */
class Obstacle extends _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO {
    isOursAlone;
    constructor(message, 
    /** The installer may get further: it has proxies, certificates and keyrings that we do not read. */
    isOursAlone = false) {
        super(message);
        this.isOursAlone = isOursAlone;
    }
}
const unconfirmed = (index, name, differences) => new Obstacle(`Two APIs of ${index} disagree on ${name} (UNCONFIRMED): ${differences.join('; ')}. Try again in some minutes.`);


/***/ }),

/***/ 60409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ds: () => (/* binding */ TEST),
  Lk: () => (/* binding */ productFiles),
  tq: () => (/* binding */ sharedPythonParser),
  vz: () => (/* binding */ sourceOf),
  lg: () => (/* binding */ sourcesWith)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
;// CONCATENATED MODULE: ./src/io/vendor.ts



/** Files that do not survive bundling, and so are copied to dist/vendor/. By name, the package folder of each. */
const VENDORED = {
    'web-tree-sitter.js': 'web-tree-sitter',
    'web-tree-sitter.wasm': 'web-tree-sitter',
    'tree-sitter-python.wasm': '@vscode/tree-sitter-wasm/wasm',
};
/** In the bundle, or where npm put it when the source is run. */
function vendored(name) {
    const here = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    const places = [['vendor'], ['..', '..', 'node_modules', VENDORED[name]]].map((parts) => (0,external_node_path_.join)(here, ...parts, name));
    return places.find(files/* exists */.t2) ?? name;
}

;// CONCATENATED MODULE: ./src/ecosystems/sources.ts





const CODE = /\.(?:py|[cm]?[jt]sx?)$/;
const NOT_THE_PRODUCT = /(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|spec|fixtures?|examples?|samples?|demos?|docs?|scripts|benchmarks?|evals?|templates?|dist|build|_?vendor(?:ed)?|third[_-]party|reference|\.[^/]+)\/|(?:^|\/)(?:test_[^/]*|conftest\.py|setup\.py)$|[._-](?:test|spec|min|config|d)\.\w+$/;
/** A test, in any language. */
const TEST = /(?:^|\/)(?:tests?|__tests__|e2e)\/|(?:^|\/)test_[^/]*$|[._-](?:test|spec)\.\w+$/;
/** The code that the project ships: no tests, examples, scripts or build output. */
const productFiles = ({ own, prefix }) => own.filter((file) => CODE.test(file) && !NOT_THE_PRODUCT.test(file.slice(prefix.length)));
let pythonParser;
async function loadPythonParser() {
    // Optimising the grammar takes V8 longer than parsing a project does.
    (0,external_node_v8_.setFlagsFromString)('--liftoff-only');
    const { Parser, Language } = (await import(
    /* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)(vendored('web-tree-sitter.js')).href));
    await Parser.init({ wasmBinary: (0,external_node_fs_.readFileSync)(vendored('web-tree-sitter.wasm')) });
    return new Parser().setLanguage(await Language.load((0,external_node_fs_.readFileSync)(vendored('tree-sitter-python.wasm'))));
}
const sharedPythonParser = () => (pythonParser ??= loadPythonParser());
async function parse(project, file) {
    const text = project.read(file);
    const source = file.endsWith('.py')
        ? (await __webpack_require__.e(/* import() */ 9359).then(__webpack_require__.bind(__webpack_require__, 79359))).readPython(file, text, await sharedPythonParser())
        : (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(5198)]).then(__webpack_require__.bind(__webpack_require__, 35198))).readJavaScript(file, text);
    if ('brokenAt' in source)
        throw new io_project/* Unreadable */.IO(`${file}:${source.brokenAt} does not parse.`);
    return source;
}
const parsed = new WeakMap();
/** Parses a file once. Throws Unreadable. */
function sourceOf(project, file) {
    const cache = parsed.get(project) ?? new Map();
    const source = cache.get(file) ?? parse(project, file);
    parsed.set(project, cache.set(file, source));
    return source;
}
/** The files in which `hint` occurs, parsed. The hint only spares the parser; it decides nothing. */
async function sourcesWith(project, files, hint, gaps) {
    const sources = [];
    for (const file of files) {
        const source = await (0,io_project/* orGap */.aS)(gaps, () => (hint.test(project.read(file)) ? sourceOf(project, file) : undefined));
        if (source)
            sources.push(source);
    }
    return sources;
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


/***/ })

};
