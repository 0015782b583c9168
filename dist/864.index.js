export const id = 864;
export const ids = [864,1609];
export const modules = {

/***/ 24951:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
// https://github.com/ajv-validator/ajv/issues/889
const equal = __webpack_require__(23430);
equal.code = 'require("ajv/dist/runtime/equal").default';
exports["default"] = equal;
//# sourceMappingURL=equal.js.map

/***/ }),

/***/ 23430:
/***/ ((module) => {



// do not edit .js files directly - edit src/index.jst



module.exports = function equal(a, b) {
  if (a === b) return true;

  if (a && b && typeof a == 'object' && typeof b == 'object') {
    if (a.constructor !== b.constructor) return false;

    var length, i, keys;
    if (Array.isArray(a)) {
      length = a.length;
      if (length != b.length) return false;
      for (i = length; i-- !== 0;)
        if (!equal(a[i], b[i])) return false;
      return true;
    }



    if (a.constructor === RegExp) return a.source === b.source && a.flags === b.flags;
    if (a.valueOf !== Object.prototype.valueOf) return a.valueOf() === b.valueOf();
    if (a.toString !== Object.prototype.toString) return a.toString() === b.toString();

    keys = Object.keys(a);
    length = keys.length;
    if (length !== Object.keys(b).length) return false;

    for (i = length; i-- !== 0;)
      if (!Object.prototype.hasOwnProperty.call(b, keys[i])) return false;

    for (i = length; i-- !== 0;) {
      var key = keys[i];

      if (!equal(a[key], b[key])) return false;
    }

    return true;
  }

  // true if both NaN, false otherwise
  return a!==a && b!==b;
};


/***/ }),

/***/ 55047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ NOTHING_INSTALLED),
/* harmony export */   Rs: () => (/* binding */ installRelease),
/* harmony export */   ai: () => (/* binding */ install)
/* harmony export */ });
/* harmony import */ var _ecosystems_release_store__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32318);
/* harmony import */ var _parse_release_failures__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38690);
/* harmony import */ var _parse_release_schemes__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67749);
/* harmony import */ var _subject__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73085);




const NOTHING_INSTALLED = 'With --metadata-only, nothing is installed.';
/** What an installer or a packer says when the fault is the package's. Any other failure is a gap. */
const OWN_FAULT = /\b(?:ETARGET|E404|ERESOLVE|EUNSUPPORTEDPROTOCOL|EINVALID[A-Z]+|ENOLOCAL|ResolutionImpossible)\b|command failed|No solution found|No matching distribution|Failed to build|subprocess-exited-with-error|invalid (?:metadata|wheel)/;
/** Installs afresh, with no lockfile. Throws an Obstacle where a failure says nothing about the package. */
async function install(bench, spec, archive) {
    const store = await bench.store(spec.registry);
    const outcome = await store.install(spec, bench.scratch.folder(archive ? 'packaged' : 'published'), archive);
    if (!('output' in outcome))
        return outcome;
    const evidence = (0,_parse_release_failures__WEBPACK_IMPORTED_MODULE_1__/* .installerError */ .zA)(outcome.output);
    const unmet = store.unmetIn(outcome.output);
    const excuse = (0,_parse_release_failures__WEBPACK_IMPORTED_MODULE_1__/* .excuseForInstall */ .Ec)(outcome.output) ??
        (unmet && (await excuseForUnmet(bench, spec, unmet))) ??
        (OWN_FAULT.test(outcome.output) ? undefined : 'the installer failed');
    if (excuse) {
        const advice = excuse.includes('no wheel') ? ` ${_parse_release_failures__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPTS_ADVICE */ .U3}` : '';
        throw new _ecosystems_release_store__WEBPACK_IMPORTED_MODULE_0__/* .Obstacle */ .I(`${spec.name} could not be installed: ${excuse}.${advice}\n${evidence}`);
    }
    const message = unmet
        ? `It does not install: the index has no ${[unmet.name, unmet.range].join(' ').trim()}.`
        : 'It does not install.';
    return { kind: 'install', subject: spec.name, message, evidence };
}
/** pip says "no matching distribution" of an index that is down, a wheel that is missing and a Python that is too old alike. */
async function excuseForUnmet(bench, { registry }, { name, range }) {
    const catalogue = await bench.catalogueOf(registry, name, true);
    const isThere = catalogue?.releases.some(({ version, withdrawal }) => withdrawal === undefined && _parse_release_schemes__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMES */ .d[registry].admits(range, version));
    if (!isThere)
        return undefined;
    const lack = registry === 'pypi' && !bench.settings.allowsScripts
        ? 'it has no wheel for this Python and platform'
        : 'the installer does not take it here';
    return `the index has ${name}, and ${lack}`;
}
/** The release that users get, or the one that was named. */
const installRelease = (bench) => bench.once(installRelease, async () => {
    if (bench.settings.metadataOnly)
        return { skip: NOTHING_INSTALLED };
    const { spec: named } = bench.settings;
    let subject;
    try {
        subject = await (0,_subject__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(bench);
    }
    catch (error) {
        if (!named || !(error instanceof _ecosystems_release_store__WEBPACK_IMPORTED_MODULE_0__/* .Obstacle */ .I && error.isOursAlone))
            throw error;
        // The installer may have a way in that we lack. If not, our own cause is the plainer one.
        const outcome = await install(bench, named).catch(() => undefined);
        if (!outcome || 'kind' in outcome)
            throw error;
        return { spec: named, outcome };
    }
    if ('skip' in subject)
        return subject;
    const { spec, catalogue } = subject;
    const release = catalogue?.resolve(spec.version);
    if (release) {
        const exact = { ...spec, version: release.version };
        return { spec: exact, time: release.time, outcome: await install(bench, exact) };
    }
    const isWithdrawn = catalogue && spec.version === undefined;
    const message = isWithdrawn
        ? `${spec.name} has no release on offer on ${catalogue.index}.`
        : await (0,_subject__WEBPACK_IMPORTED_MODULE_3__/* .absenceOf */ .Lr)(bench, spec, catalogue);
    const evidence = catalogue
        ? 'No release fits.'
        : 'The index says that there is no such package. It says the same of a private one that it hides.';
    return { spec, outcome: { kind: 'install', subject: spec.name, message, evidence } };
});


/***/ }),

/***/ 78761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ launchOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_find_server__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37900);
/* harmony import */ var _io_environment__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35273);
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33839);
/* harmony import */ var _io_program__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19784);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87979);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60295);
// How the program of an installed package is started.








async function launchOf(bench, installation) {
    const { manifest, binFolder } = installation;
    const names = Object.keys(manifest.programs);
    const program = chosenProgram(manifest, bench.settings.program);
    if (names.length === 0)
        return { none: `${manifest.name} has no bin or console script, so there is nothing to start.` };
    if (program === undefined)
        return { none: `${manifest.name} has several programs: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(names)}. Name the server with package-bin.` };
    const args = bench.settings.args ?? (await projectArguments(bench, manifest, program));
    if (!args)
        return { program, none: `${program} serves HTTP. Give the arguments that make it speak stdio with package-args.` };
    const { command: [command = '', ...lead], fault, } = installation.programOf(program);
    // It runs in an empty folder, unless an argument names a file where the user stands.
    const here = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(bench.options.dir ?? '.');
    const namesFile = args.some((word) => word !== (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(word) && (0,_io_files__WEBPACK_IMPORTED_MODULE_3__/* .exists */ .t2)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(here, word.replace(/^--[\w-]+=/, ''))));
    const target = {
        transport: 'stdio',
        command,
        args: [...lead, ...args],
        cwd: namesFile ? here : bench.scratch.folder('cwd'),
        env: { ...withoutLogins((0,_io_environment__WEBPACK_IMPORTED_MODULE_2__/* .inheritedEnvironment */ .a)()), PATH: (0,_io_program__WEBPACK_IMPORTED_MODULE_4__/* .pathWith */ .q)([binFolder]), ...bench.settings.env },
        label: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command),
    };
    return { program, target, fault };
}
function chosenProgram(manifest, asked) {
    const names = Object.keys(manifest.programs);
    if (asked !== undefined && !names.includes(asked))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`package-bin: ${manifest.name} has no program "${asked}". It has ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(names, 9) || 'none'}.`);
    const [onlyMcp, more] = names.filter((name) => /mcp/i.test(name));
    return asked ?? (0,_ecosystems_find_server__WEBPACK_IMPORTED_MODULE_1__/* .programOf */ .oQ)(manifest) ?? (more ? undefined : onlyMcp);
}
/** The package is installed, and has no more need of the index's password. */
const withoutLogins = (env) => Object.fromEntries(Object.entries(env).map(([name, value]) => [
    name,
    /INDEX|REGISTRY|LINKS/i.test(name) ? value.replace(/(?<=:\/\/)[^\s/]*@/g, '') : value,
]));
/** The arguments with which the project starts the same program. Undefined if it only serves HTTP. */
async function projectArguments(bench, manifest, program) {
    const project = bench.settings.isServer ? undefined : await bench.project();
    if (!project)
        return [];
    const { target, boot } = bench.options;
    const entry = (manifest.programs[program] ?? '').replace(/:.*/, '');
    const isProgram = (word) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word) === program ||
        word === entry.split('.')[0] ||
        `/${word.replaceAll('\\', '/')}`.endsWith(`/${entry}`);
    for (const each of [target, ...boot.map((declared) => declared.target)]) {
        const words = each?.transport === 'stdio' ? [each.command, ...each.args] : [];
        if (words.some(isProgram))
            return words.slice(words.findLastIndex(isProgram) + 1);
    }
    const listing = await (0,_ecosystems_find_server__WEBPACK_IMPORTED_MODULE_1__/* .registryEntry */ .qd)(project, manifest);
    return ((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(listing.transport).type ?? 'stdio') === 'stdio' ? (0,_ecosystems_find_server__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(listing).words : undefined;
}


/***/ }),

/***/ 37900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   findServer: () => (/* binding */ findServer),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   qd: () => (/* binding */ registryEntry)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(450);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60295);
/* harmony import */ var _data_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68831);
/* harmony import */ var _index__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23904);







const NAME_ONE = 'Put its command after "--", or set stdio or http in mcp-steward.yml.';
const WAY_OUT = 'To audit only the project, add --skip server.';
/** The only program of a manifest, or the one that is named like it. */
function programOf({ name, programs }) {
    const names = Object.keys(programs);
    if (new Set(Object.values(programs)).size === 1)
        return names.find((each) => each === name) ?? names[0];
    return names.find((each) => (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .t)(each) === (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .t)(name.replace(/^@.*\//, '')));
}
/** What server.json says about this package, or about the only one that it lists. */
async function registryEntry(project, { name }) {
    const file = project.nearest('server.json');
    const packages = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .arrayOf */ .jk)(file ? (await (0,_io_project__WEBPACK_IMPORTED_MODULE_1__/* .orGap */ .aS)([], () => (0,_data_files__WEBPACK_IMPORTED_MODULE_2__/* .dataOf */ .q)(file, project.read(file), 'JSON')))?.packages : []).map(_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy);
    const own = packages.filter((each) => (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .t)((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(each.identifier ?? each.name)) === (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .t)(name));
    return own.find(({ transport }) => ((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(transport).type ?? 'stdio') === 'stdio') ?? own[0] ?? {};
}
function argumentsOf(entry) {
    const [words, open] = [[], []];
    for (const argument of (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .arrayOf */ .jk)(entry.packageArguments ?? entry.package_arguments).map(_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)) {
        const [name, isRequired] = [
            argument.type === 'named' ? (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(argument.name).replace(/^(?!-)/, '--') : '',
            argument.isRequired ?? argument.is_required,
        ];
        const value = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(argument.value ?? (isRequired || !name ? argument.default : undefined));
        if (value && !/\{\w+\}/.test(value))
            words.push(...(name ? [name] : []), value);
        else if (isRequired)
            open.push(name || (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(argument.valueHint ?? argument.value_hint) || 'a value');
    }
    return { words, open };
}
/** Nothing is installed or built. */
async function findServer(project) {
    const gaps = [];
    const manifests = (await (0,_index__WEBPACK_IMPORTED_MODULE_3__/* .manifestsIn */ .IK)(project, project.prefix, gaps)).filter(({ programs }) => Object.keys(programs).length > 0);
    const [manifest] = manifests;
    const program = manifest && programOf(manifest);
    const launch = manifest && program !== undefined ? (0,_index__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOf */ .Mg)(manifest)?.launchOf(project, manifest, program) : undefined;
    if (!manifest || !launch) {
        const several = manifest && `${manifest.file} has several programs: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(Object.keys(manifest.programs))}.`;
        return {
            search: {
                none: `No server was named. ${several ?? gaps[0] ?? 'The project has no bin or console script.'} ${NAME_ONE}`,
            },
        };
    }
    const found = `${program} is the ${manifest.ecosystem === 'npm' ? 'bin' : 'console script'} of ${manifest.file}`;
    if ('missing' in launch)
        return { search: { unready: `${found}, and ${launch.missing}. ${WAY_OUT}` } };
    const entry = await registryEntry(project, manifest);
    if (((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(entry.transport).type ?? 'stdio') !== 'stdio') {
        return {
            search: {
                none: `${found}, and server.json says that it serves HTTP. Say how to start it under "boot" in mcp-steward.yml.`,
            },
        };
    }
    const { words, open } = argumentsOf(entry);
    const variables = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .arrayOf */ .jk)(entry.environmentVariables ?? entry.environment_variables)
        .map(_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)
        .filter((each) => each.isRequired ?? each.is_required)
        .map(({ name }) => (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(name));
    const advice = [
        variables.length > 0
            ? `server.json requires ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(variables)}: pass ${variables.length > 1 ? 'each' : 'it'} with --env.`
            : 'If it needs a variable, pass it with --env NAME.',
        open.length > 0
            ? `server.json requires the argument ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(open)}: name the whole command with --stdio.`
            : 'If it needs arguments, name the whole command with --stdio.',
        WAY_OUT,
    ].join(' ');
    return {
        search: { found: words.length > 0 ? `${found}, with the arguments of server.json` : found, advice },
        command: [...launch, ...words],
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(project.root, project.prefix),
    };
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

/***/ 60062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openBench: () => (/* binding */ openBench),
  withPackage: () => (/* binding */ withPackage)
});

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/ecosystems/open.ts
var ecosystems_open = __webpack_require__(11609);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/io/scratch.ts
var scratch = __webpack_require__(46386);
// EXTERNAL MODULE: ./src/io/server-process.ts
var server_process = __webpack_require__(60577);
// EXTERNAL MODULE: ./src/io/timers.ts
var timers = __webpack_require__(82956);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/release/credentials.ts
var credentials = __webpack_require__(87463);
// EXTERNAL MODULE: ./src/parse/text/secrets.ts
var secrets = __webpack_require__(31550);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/ecosystems/release/store.ts
var store = __webpack_require__(32318);
;// CONCATENATED MODULE: ./src/ecosystems/release/workshop.ts











const NOTHING_NAMED = { isServer: false, env: {}, metadataOnly: false, allowsScripts: false };
/** Masking a shorter value would garble honest text. */
const SHORTEST_SECRET = 4;
/** One audit's means to run installers: a folder, the user's configuration, and the credentials to keep out of its report. */
class Workshop {
    options;
    progress;
    signal;
    scratch = new scratch/* Scratch */.f();
    settings;
    constructor(options, progress, signal) {
        this.options = options;
        this.progress = progress;
        this.signal = signal;
        this.settings = options.release ?? NOTHING_NAMED;
    }
    /** Where an installer would find a project's settings: its folder, then each above it in the same repository. */
    get configFolders() {
        if (this.options.isDistrusted)
            return [];
        const folders = [(0,external_node_path_.resolve)(this.options.dir ?? '.')];
        for (let at = folders.join(); !(0,files/* exists */.t2)((0,external_node_path_.join)(at, '.git')); folders.push((at = (0,external_node_path_.dirname)(at))))
            if (at === (0,external_node_path_.dirname)(at))
                return folders.slice(0, 1);
        return folders;
    }
    /** Those of our variables, and of the ones that the user passed on, whose name is wanted. */
    variables(isWanted) {
        const all = Object.entries({ ...process.env, ...this.settings.env });
        return Object.fromEntries(all.flatMap(([name, value]) => (value && isWanted(name) ? [[name, value]] : [])));
    }
    keepSecret(value) {
        const { secrets } = this.options;
        if (value.length >= SHORTEST_SECRET && !secrets.some((secret) => secret.value === value))
            secrets.push({ name: 'index credential', value, credential: false });
    }
    /** The address of an index, ending in a slash. Some hold a token in their path. */
    indexUrl(address) {
        if (!URL.canParse(address))
            throw new store/* Obstacle */.I('The index that the installer is set to use is no URL.', true);
        const url = new URL(address.replace(/\/*$/, '/'));
        const [user = '', password = ''] = (0,credentials/* loginIn */.Xj)(url) ?? [];
        const tokens = url.pathname.split('/').filter((part) => part.length >= 16 && (0,secrets/* looksRandom */.EZ)(part));
        for (const value of [password || user, url.password, ...tokens])
            this.keepSecret(value);
        return url;
    }
    /** Gives nothing if the program is not installed. */
    async tryToRun([command = '', ...args], { cwd, env, step, answersIn }) {
        this.signal?.throwIfAborted();
        const temporary = this.scratch.folder('tmp');
        const quiet = { TMPDIR: temporary, TEMP: temporary, TMP: temporary, NO_COLOR: '1' };
        let stdout = Buffer.alloc(0);
        const target = { transport: 'stdio', command, args, cwd, env: { ...env, ...quiet } };
        const program = (0,server_process/* launch */.q)((answersIn && this.options.sandbox?.confine(target, answersIn)) || target, (chunk) => {
            stdout = Buffer.concat([stdout, chunk]).subarray(-limits/* LIMITS */.b.projectFileBytes);
        });
        program.closeInput();
        const stop = () => void program.stop();
        this.signal?.addEventListener('abort', stop);
        const ticker = step === undefined ? undefined : this.tick(step);
        const patience = step === undefined ? limits/* LIMITS */.b.installerQueryMs : limits/* LIMITS */.b.installMs;
        const ending = await (0,timers/* within */.u)(patience, program.ended);
        clearInterval(ticker);
        await program.stop();
        this.signal?.removeEventListener('abort', stop);
        if (!ending)
            throw new store/* Obstacle */.I(`${step ?? command} had not ended after ${(0,wording/* seconds */.YA)(patience)}.`);
        if ('error' in ending) {
            if ((0,errors/* codeOf */.$N)(ending.error) === 'ENOENT')
                return undefined;
            throw new store/* Obstacle */.I(`${command} could not be run: ${(0,errors/* messageOf */.bD)(ending.error)}.`);
        }
        const { code, signal, stderr } = ending.exit;
        if (signal)
            throw new store/* Obstacle */.I(`${step ?? command} was ended by ${signal}.`);
        return { isOk: code === 0, stdout: stdout.toString(), stderr };
    }
    async run(words, job) {
        const ran = await this.tryToRun(words, job);
        if (!ran)
            throw new store/* Obstacle */.I(`${words[0]} is not installed, and the release probes need it.`);
        return ran;
    }
    tick(step) {
        let waited = 0;
        this.progress(step);
        const tell = () => this.progress(`${step} (${(0,wording/* seconds */.YA)((waited += limits/* LIMITS */.b.installProgressMs))})`);
        return setInterval(tell, limits/* LIMITS */.b.installProgressMs);
    }
}

// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
;// CONCATENATED MODULE: ./src/collect/release/bench.ts




/** What the release probes of one audit share, so that nothing is asked for or installed twice. */
class Bench extends Workshop {
    auditServer;
    /** The packages that have been tried. */
    attempts = {};
    results = new Map();
    constructor(options, progress, signal, auditServer) {
        super(options, progress, signal);
        this.auditServer = auditServer;
    }
    /** Does `work` on the first call with this key. */
    once(key, work) {
        if (!this.results.has(key))
            this.results.set(key, work());
        return this.results.get(key);
    }
    project() {
        const { dir } = this.options;
        return this.once('project', async () => (dir === undefined ? undefined : (0,ecosystems_open.openProject)(dir)));
    }
    store(registry) {
        return this.once(registry, async () => registry === 'npm'
            ? (await Promise.all(/* import() */[__webpack_require__.e(7031), __webpack_require__.e(5429), __webpack_require__.e(5372), __webpack_require__.e(1866)]).then(__webpack_require__.bind(__webpack_require__, 1866))).npmStore(this)
            : (await Promise.all(/* import() */[__webpack_require__.e(7031), __webpack_require__.e(3292), __webpack_require__.e(5372), __webpack_require__.e(4441)]).then(__webpack_require__.bind(__webpack_require__, 44441))).pythonStore(this));
    }
    catalogueOf(registry, name, isBrief = false) {
        return this.once(`${registry}:${name}:${isBrief}`, async () => (await this.store(registry)).catalogueOf(name, isBrief));
    }
    /** The folder's name differs in each run, and is gone when the report is read. */
    withoutScratchPaths(report) {
        const { root } = this.scratch;
        if (root === undefined)
            return report;
        const spellings = [(0,external_node_url_.pathToFileURL)(root).href, root].map(lines/* escapedForRegExp */.IL).join('|');
        const pattern = new RegExp(String.raw `(?:${spellings})(?:[/\\][\w-]+[/\\]?(?:[Ll]ib[/\\](?:python[\d.]+/)?(?=site-))?)?`, 'g');
        const text = JSON.stringify(report, (_, value) => typeof value === 'string' ? value.replace(pattern, '') : value);
        return JSON.parse(text);
    }
    close() {
        return this.scratch.remove();
    }
}

// EXTERNAL MODULE: ./src/io/project.ts
var project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/collect/release/install.ts
var install = __webpack_require__(55047);
// EXTERNAL MODULE: ./src/collect/release/launch.ts
var release_launch = __webpack_require__(78761);
;// CONCATENATED MODULE: ./src/collect/release/package-server.ts



/** The named package as the server to audit, or why there is none. */
async function packageServer(bench) {
    const gaps = [];
    const installed = await (0,project/* orGap */.aS)(gaps, () => (0,install/* installRelease */.Rs)(bench));
    if (!installed || 'skip' in installed)
        return { search: installed ? { none: installed.skip } : { unready: gaps.join() } };
    const { spec, outcome } = installed;
    if ('kind' in outcome)
        return { search: { unready: outcome.message } };
    const launch = await (0,release_launch/* launchOf */.v)(bench, outcome);
    if ('none' in launch)
        return { search: { unready: launch.none } };
    // Without a shebang, a shell would take the code for commands.
    if (launch.fault)
        return { search: { unready: launch.fault.message } };
    const found = `${spec.registry}:${spec.name} ${outcome.manifest.version}, installed afresh`;
    const advice = 'If it needs a variable, pass it with --env NAME. Its arguments go after "--".';
    return { target: launch.target, search: { found, advice } };
}

// EXTERNAL MODULE: ./src/model/probes.ts
var probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/rules/index.ts + 218 modules
var rules = __webpack_require__(60548);
// EXTERNAL MODULE: ./src/engine/select.ts
var engine_select = __webpack_require__(92132);
;// CONCATENATED MODULE: ./src/engine/packages.ts
// How an installed package comes to be audited as a server.





/** A package that is not the audited server gets an audit of its own, under the same settings, and no tool is called. */
function openBench(options, progress, signal, audit) {
    const alone = { dir: undefined, search: undefined, release: undefined, boot: [], ownChecks: [], outputs: [] };
    return new Bench(options, progress, signal, (target, names) => {
        const only = names.map((name) => ({ name, origin: 'The release probes' }));
        return audit({ ...options, ...alone, target, only, calls: 'none', online: false }, progress, signal);
    });
}
/** Installs the package that was named as the server, if a chosen rule needs one, and makes it the target. */
async function withPackage(options, bench) {
    if (options.release?.metadataOnly)
        return { ...options, search: { none: 'With --metadata-only, the package is not installed.' } };
    const needsServer = (0,engine_select/* select */.L)(options, rules/* RULES */.y).rules.some(({ id }) => (0,probes/* groupOf */.F8)(id) === 'server');
    return needsServer ? { ...options, ...(await packageServer(await bench())) } : options;
}


/***/ }),

/***/ 92132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ select),
/* harmony export */   f: () => (/* binding */ rulesNamed)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85570);
/* harmony import */ var _parse_text_nearest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76449);



const isGroup = (name) => _model_probes__WEBPACK_IMPORTED_MODULE_0__/* .GROUPS */ .fd.some((group) => group === name.toLowerCase());
/** The rules that a rule id, an old code, a probe or a group stands for. */
function rulesNamed({ name, origin }, all) {
    const wanted = name.toLowerCase();
    const namesOf = (rule) => [rule.id, (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(rule.id), ...(rule.aliases ?? [])];
    const rules = all.filter((rule) => [...namesOf(rule), (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(rule.id)].some((known) => known?.toLowerCase() === wanted));
    if (rules.length > 0 || isGroup(name))
        return rules;
    const known = [...all.flatMap(namesOf), ..._model_probes__WEBPACK_IMPORTED_MODULE_0__/* .GROUPS */ .fd];
    const inFull = all.find(({ id }) => id.endsWith(`/${wanted}`))?.id;
    const hint = (0,_parse_text_nearest__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(inFull ?? name, known) || ' "mcp-steward rules" lists them.';
    throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${origin}: "${name}" is no rule, probe or group.${hint}`);
}
function select({ only, skip, severities, online, release, redTeam, }, all) {
    const named = (mentions) => mentions.flatMap((mention) => rulesNamed(mention, all));
    // A setting for one rule beats one for its probe, whichever comes first in the file.
    const bySize = severities
        .map(({ rule, severity }) => ({ rules: rulesNamed(rule, all), severity }))
        .sort((a, b) => b.rules.length - a.rules.length);
    const set = new Map(bySize.flatMap(({ rules, severity }) => rules.map(({ id }) => [id, severity])));
    const wanted = new Set(only.length > 0 ? named(only) : all);
    const unwanted = new Set(named(skip));
    const isNamed = ({ id, aliases = [] }) => only.some(({ name }) => [id, ...aliases].some((each) => each.toLowerCase() === name.toLowerCase()));
    // With nothing to install, what the index says is all that there is to audit of a package.
    const implied = !release?.isServer ? [] : release.metadataOnly ? ['shipped', 'yank'] : ['published'];
    const required = new Set(named(only.filter(({ name }) => !isGroup(name))).map(({ id }) => (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(id)));
    const isOn = (rule) => (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(rule.id) === 'red-team'
        ? redTeam === true || required.has('red-team')
        : online ||
            implied.includes((0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(rule.id)) ||
            (_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .PROBES */ ._v.find(({ id }) => id === (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(rule.id))?.online ? only.length > 0 : !rule.online || isNamed(rule));
    const rules = all.filter((rule) => wanted.has(rule) && isOn(rule) && !unwanted.has(rule) && set.get(rule.id) !== 'off');
    return {
        rules,
        unselected: all.filter((rule) => !rules.includes(rule) && set.get(rule.id) !== 'off').map(({ id }) => id),
        required,
        severities: new Map([...set].flatMap(([id, severity]) => (severity === 'off' ? [] : [[id, severity]]))),
    };
}


/***/ }),

/***/ 19784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ runProgram),
/* harmony export */   q: () => (/* binding */ pathWith)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _server_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60577);
/* harmony import */ var _timers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82956);




/** Runs a program to its end. `stderr` of its exit holds the last of both its streams. */
async function runProgram(target, timeout, signal) {
    signal?.throwIfAborted();
    const program = (0,_server_process__WEBPACK_IMPORTED_MODULE_1__/* .launch */ .q)(target);
    signal?.addEventListener('abort', () => void program.stop());
    program.closeInput();
    const ending = await (0,_timers__WEBPACK_IMPORTED_MODULE_2__/* .within */ .u)(timeout, program.ended);
    await program.stop();
    if (!ending)
        return { problem: `it had not ended after ${Math.round(timeout / 1000)} s` };
    if ('exit' in ending)
        return ending.exit;
    return {
        problem: (0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(ending.error) === 'ENOENT' ? `${target.command} is not installed` : (0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(ending.error),
    };
}
const pathWith = (folders) => [...folders, process.env.PATH ?? ''].join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);


/***/ }),

/***/ 25821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ Unreadable),
/* harmony export */   MM: () => (/* binding */ Project),
/* harmony export */   aS: () => (/* binding */ orGap)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33839);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47500);





/** A file that cannot be used. The message names it, and the cause. */
class Unreadable extends Error {
}
const unreadable = (file, error) => new Unreadable(`${file} cannot be read: ${(0,_files__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}.`);
const NEVER_OURS = /(?:^|\/)(?:node_modules|\.git|\.?venv|__pycache__|site-packages|\.tox|\.[a-z]+_cache)(?:\/|$)/;
const LOCKFILE = /(?:\.lock|-lock\.(?:json|yaml)|shrinkwrap\.json)$/;
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|go\.mod|Cargo\.toml)$/;
/** The files of a repository, each read once. Paths are relative to its root. */
class Project {
    root;
    prefix;
    files;
    noGit;
    decode;
    texts = new Map();
    status;
    known;
    /** The files in the audited folder, less those of projects nested in it. */
    own;
    constructor(root, 
    /** The audited folder: empty, or with a slash at its end. */
    prefix, files, 
    /** Why git cannot be asked, if it cannot. */
    noGit, decode) {
        this.root = root;
        this.prefix = prefix;
        this.files = files;
        this.noGit = noGit;
        this.decode = decode;
        this.known = new Set(files);
        const inside = files.filter((file) => file.startsWith(prefix));
        const nested = new Set(inside.filter((file) => MANIFEST.test(file)).map((file) => `${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(file)}/`));
        const isNested = (file) => {
            for (let end = file.indexOf('/', prefix.length); end >= 0; end = file.indexOf('/', end + 1))
                if (nested.has(file.slice(0, end + 1)))
                    return true;
            return false;
        };
        this.own = inside.filter((file) => !isNested(file));
    }
    static async open(dir, decode) {
        const [top, listed] = await Promise.all([
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ['rev-parse', '--show-toplevel']),
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ['ls-files', '-zt', '--full-name', '--cached', '--deleted', '--others', '--exclude-standard', ':/']),
        ]);
        const here = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(dir);
        let noGit = [top, listed].map((outcome) => ('problem' in outcome ? `git: ${outcome.problem}` : '')).find(Boolean);
        if ('output' in top && 'output' in listed) {
            const root = top.output.replace(/\n$/, '');
            const prefix = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, here).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/').replace(/.$/, '$&/');
            // Each entry starts with a tag, which is R for a file that has been deleted.
            const entries = listed.output.split('\0');
            const gone = new Set(entries.filter((entry) => entry.startsWith('R')).map((entry) => entry.slice(2)));
            const files = [...new Set(entries.map((entry) => entry.slice(2)))]
                .filter((file) => file && !gone.has(file) && !NEVER_OURS.test(file))
                .sort();
            if (files.some((file) => file.startsWith(prefix)))
                return new Project(root, prefix, files, undefined, decode);
            noGit = 'git tracks nothing in this folder';
        }
        return new Project(here, '', walk(here), noGit, decode);
    }
    /** The project as it would be if these files had these texts. Nothing is written. */
    imagined(texts) {
        const project = new Project(this.root, this.prefix, this.files, this.noGit, this.decode);
        for (const [file, text] of [...this.texts, ...texts])
            project.texts.set(file, text);
        return project;
    }
    /** A folder as a project of its own, even if it lies in a repository. */
    static async openAlone(dir, decode) {
        const project = await Project.open(dir, decode);
        const here = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(dir);
        return project.prefix ? new Project(here, '', walk(here), 'it is a folder of another repository', decode) : project;
    }
    has(file) {
        return this.known.has(file);
    }
    /** Where `name` is: in the audited folder, or failing that in the nearest folder above it. */
    nearest(name) {
        const folders = this.prefix.split('/').map((_, at, parts) => parts
            .slice(0, at)
            .map((part) => `${part}/`)
            .join(''));
        return folders
            .reverse()
            .map((folder) => folder + name)
            .find((file) => this.has(file));
    }
    /** With LF line ends. Throws Unreadable. */
    read(file) {
        const text = this.texts.get(file) ?? this.load(file);
        this.texts.set(file, text);
        if (text instanceof Unreadable)
            throw text;
        return text;
    }
    /** Throws Unreadable. */
    readBytes(file) {
        try {
            return this.bytesOf(file);
        }
        catch (error) {
            throw unreadable(file, error);
        }
    }
    /** The file as the last commit has it, or as it is now if no commit has it. */
    async readCommitted(file) {
        if (this.noGit || !(await this.isChanged(file)))
            return this.read(file);
        const shown = await (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['show', `HEAD:${file}`]);
        return 'output' in shown ? this.textOf(Buffer.from(shown.output)) : this.read(file);
    }
    async isChanged(file) {
        if (this.noGit)
            return false;
        const status = await (this.status ??= (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['status', '--porcelain', '-z', '--no-renames', '-uall']));
        return 'output' in status && status.output.split('\0').some((entry) => entry.slice(3) === file);
    }
    textOf(bytes) {
        return this.decode(bytes).replace(/\r\n?/g, '\n');
    }
    load(file) {
        try {
            const text = this.textOf(this.bytesOf(file));
            // eslint-disable-next-line no-control-regex
            if (/\0|(?:[\x01-\x08\x0e-\x1a][^]{0,40}){4}/.test(text.slice(0, 8000)))
                throw new Error('it is binary');
            return text;
        }
        catch (error) {
            return unreadable(file, error);
        }
    }
    bytesOf(file) {
        const path = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, file));
        if (!path.startsWith(this.root + node_path__WEBPACK_IMPORTED_MODULE_1__.sep))
            throw new Error('it is a symlink that leaves the project');
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
            throw new Error('it is no regular file');
        return (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .readBytes */ .io)(path, LOCKFILE.test(file) ? _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.lockfileBytes : _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFileBytes);
    }
}
function walk(root) {
    const [files, folders] = [[], ['']];
    for (const folder of folders) {
        if (files.length + folders.length > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFiles)
            throw new Unreadable(`The folder has over ${_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFiles} files, and is no git repository.`);
        try {
            for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true })) {
                if (NEVER_OURS.test(entry.name))
                    continue;
                if (entry.isDirectory())
                    folders.push(`${folder}${entry.name}/`);
                else
                    files.push(folder + entry.name);
            }
        }
        catch {
            // A folder that may not be listed holds nothing that a user of the project could see.
        }
    }
    return files.sort();
}
/** What `work` gives. If a file stops it, the cause goes to `gaps`. */
async function orGap(gaps, work) {
    try {
        return await work();
    }
    catch (error) {
        if (!(error instanceof Unreadable))
            throw error;
        if (!gaps.includes(error.message))
            gaps.push(error.message);
        return undefined;
    }
}


/***/ }),

/***/ 46386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Scratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




const REMOVAL = { recursive: true, force: true, maxRetries: 3 };
const standing = new Set();
// An interrupted audit exits without unwinding.
process.on('exit', () => {
    for (const root of standing) {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(root, REMOVAL);
        }
        catch {
            // There is nobody left to tell.
        }
    }
});
/** A temporary folder that only this user can read. It is made on first use, and goes when the process does at the latest. */
class Scratch {
    root;
    folder(name) {
        this.root ??= (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'mcp-steward-')));
        standing.add(this.root);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.root, name), { recursive: true });
        return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.root, name);
    }
    async remove() {
        const { root } = this;
        if (root === undefined)
            return;
        // What cannot go now is tried again at the exit.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(root, REMOVAL).then(() => standing.delete(root), () => undefined);
    }
}


/***/ }),

/***/ 85570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   QW: () => (/* binding */ NOT_SELECTED),
/* harmony export */   _v: () => (/* binding */ PROBES),
/* harmony export */   fd: () => (/* binding */ GROUPS),
/* harmony export */   u0: () => (/* binding */ probeOf)
/* harmony export */ });
const GROUPS = ['server', 'project', 'release', 'upstream'];
const NOT_SELECTED = 'Not selected.';
/** In the order of a report. A rule belongs to the probe that its id starts with. */
const PROBES = [
    {
        id: 'protocol',
        group: 'server',
        summary: 'The handshake, the framing, the lists, and how the server takes what it does not know.',
        whenIdle: 'None of the chosen rules applies to this server.',
    },
    {
        id: 'schema',
        group: 'server',
        summary: 'Tool names, and input and output schemas.',
        whenIdle: 'The server lists no tools.',
    },
    {
        id: 'compat',
        group: 'server',
        summary: 'Valid definitions that a client or a model API refuses or mangles.',
        whenIdle: 'The server lists no tools.',
    },
    {
        id: 'security',
        group: 'server',
        summary: 'Injections, hidden characters and secrets in what reaches a model, and honest annotations.',
        whenIdle: 'The server offers nothing that the chosen rules read.',
    },
    {
        id: 'quality',
        group: 'server',
        summary: 'Descriptions that help a model choose, and what they cost in tokens.',
        whenIdle: 'The server lists no tools.',
    },
    {
        id: 'calls',
        group: 'server',
        summary: 'What tools do with valid and with invalid arguments.',
        whenIdle: 'No tool could be called.',
    },
    {
        id: 'transport',
        group: 'server',
        summary: 'The rules of HTTP, authorization discovery, DNS rebinding, and a start over each declared transport.',
        whenIdle: 'None of the chosen rules applies to this transport.',
    },
    {
        id: 'spec',
        group: 'server',
        summary: 'The revision that the server really speaks, and what of it is on its way out.',
        whenIdle: 'There is no second statement of the revision to compare.',
    },
    {
        id: 'surface',
        group: 'server',
        summary: 'What has changed since the snapshot.',
        declaredBy: 'snapshot',
        whenIdle: 'There is no snapshot.',
    },
    {
        id: 'contract',
        group: 'server',
        summary: 'The calls that the maintainer declares, and what must hold of their results.',
        declaredBy: 'contractCases',
        whenIdle: 'No declared call could be made.',
    },
    {
        id: 'red-team',
        group: 'server',
        summary: 'What hostile arguments can make its tools do. It runs with --red-team, or if it is named.',
        whenIdle: 'No tool that may be called takes text.',
    },
    {
        id: 'identity',
        group: 'project',
        summary: 'One version everywhere: the manifest, the code, server.json, the badges and the wire.',
        whenIdle: 'There is no manifest.',
    },
    { id: 'lockfile', group: 'project', summary: 'Each lockfile against its manifest.', whenIdle: 'No lockfile.' },
    {
        id: 'doc-claim',
        group: 'project',
        summary: 'What README and SECURITY files cite exists.',
        whenIdle: 'There is no README or SECURITY file.',
    },
    {
        id: 'parity',
        group: 'project',
        summary: 'A translated document keeps the structure of its base.',
        whenIdle: 'No document has a translation.',
    },
    {
        id: 'live-schedule',
        group: 'project',
        summary: 'Tests against the live source run on a schedule, and someone hears when they fail.',
        whenIdle: 'None of the chosen rules applies to these workflows.',
    },
    {
        id: 'own-checks',
        group: 'project',
        summary: "The project's own linter, type checker and tests.",
        whenIdle: 'The settings declare no own-checks.',
    },
    {
        id: 'reference-drift',
        group: 'project',
        summary: 'Code that is shipped for copying, and its copies, hold what reference/adoption.toml declares.',
        whenIdle: 'The manifest maps no template.',
    },
    {
        id: 'vendored-copy',
        group: 'project',
        summary: 'Files that vendored.toml declares identical are so.',
        whenIdle: 'There is no vendored.toml.',
    },
    {
        id: 'packaged',
        group: 'release',
        online: true,
        summary: 'The checkout, packed and installed afresh, starts and lists its tools.',
        whenIdle: 'None of the chosen rules applies to this package.',
    },
    {
        id: 'shipped',
        group: 'release',
        online: true,
        summary: 'The release that users get is there, is current, and is the code of its tag.',
        whenIdle: 'None of the chosen rules applies to this package.',
    },
    {
        id: 'published',
        group: 'release',
        online: true,
        summary: 'The release that users get installs, imports, starts and says what it is.',
        whenIdle: 'None of the chosen rules applies to this release.',
    },
    {
        id: 'yank',
        group: 'release',
        online: true,
        summary: "No release that a dependency's new major version has broken is still on offer.",
        whenIdle: 'None of the chosen rules applies to these releases.',
    },
    {
        id: 'live-drift',
        group: 'upstream',
        summary: 'The paths and types that an endpoint sends now, against its recorded fixture.',
        online: true,
        whenIdle: 'No endpoint declares what the chosen rules need.',
    },
    {
        id: 'schema-field',
        group: 'upstream',
        summary: 'The field names that the code reads, against those that the source sends now.',
        online: true,
        whenIdle: 'No dataset declares a site.',
    },
    {
        id: 'value-domain',
        group: 'upstream',
        summary: 'Columns that the code turns into numbers hold numbers.',
        online: true,
        whenIdle: 'No declared function turns a field into a number.',
    },
    {
        id: 'pin-drift',
        group: 'upstream',
        summary: 'The tags of other repositories that documents, workflows and code are pinned to.',
        whenIdle: 'Nothing is pinned to a tag.',
    },
    {
        id: 'pr-health',
        group: 'upstream',
        online: true,
        summary: 'Open pull requests on which no check can run, or none has.',
        whenIdle: 'The project has no remote on GitHub.',
    },
];
const GROUP_OF = new Map(PROBES.map(({ id, group }) => [id, group]));
const groupOf = (ruleId) => GROUP_OF.get(probeOf(ruleId));
const probeOf = (ruleId) => ruleId.slice(0, ruleId.indexOf('/'));


/***/ }),

/***/ 65379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HE: () => (/* binding */ CLIENT_LIMITS),
  Cv: () => (/* binding */ about),
  fe: () => (/* binding */ clientOf),
  tr: () => (/* binding */ effectText),
  F2: () => (/* binding */ exceededBy),
  IW: () => (/* binding */ hitting),
  Vc: () => (/* binding */ inputsOf),
  dG: () => (/* binding */ judgeInputs),
  Af: () => (/* binding */ limitsOf),
  dr: () => (/* binding */ maximaOf),
  TD: () => (/* binding */ overlong),
  cK: () => (/* binding */ refusing),
  Bv: () => (/* binding */ withClients)
});

// EXTERNAL MODULE: ./src/model/clients.ts
var model_clients = __webpack_require__(66021);
;// CONCATENATED MODULE: ./src/parse/client-limits.json
const client_limits_namespaceObject = /*#__PURE__*/JSON.parse('{"compat/array-without-items":[{"client":"vscode","effect":"request fails","evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"compat/root-combinator":[{"client":"anthropic","effect":"request fails","evidence":"BUG","source":"redhat-et/ripwire#48","read":"2026-12-25"},{"client":"openai","effect":"request fails","evidence":"BUG","source":"makenotion/notion-mcp-server#340","read":"2026-12-25"},{"client":"claude-code","effect":"rewritten","evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"vscode","effect":"rewritten","evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"compat/object-without-properties":[{"client":"openai","effect":"request fails","when":"as last reported in February 2026","evidence":"BUG","source":"github/github-mcp-server#1548","read":"2026-12-25"},{"client":"vscode","effect":"repaired","evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"compat/property-name":[{"client":"anthropic","effect":"request fails","takes":"^[A-Za-z0-9_.-]{1,64}$","evidence":"BUG","source":"twilio-labs/mcp#56","read":"2026-12-25"},{"client":"claude-code","effect":"tool dropped","takes":"^[A-Za-z0-9_.-]{1,64}$","evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"gemini-api","effect":"request fails","takes":"^[A-Za-z0-9_]{1,64}$","when":"in its parameters field","minor":true,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"}],"compat/tool-name-characters":[{"client":"claude-desktop","effect":"request fails","takes":"^[A-Za-z0-9_-]*$","evidence":"BUG","source":"barryw/ImmichMCP#4","read":"2026-12-25"},{"client":"anthropic","effect":"request fails","takes":"^[A-Za-z0-9_-]*$","evidence":"DOC","source":"Claude documentation, tool use","read":"2026-12-25"},{"client":"openai","effect":"request fails","takes":"^[A-Za-z0-9_-]*$","evidence":"DOC","source":"openai/openai-python, function_definition.py","read":"2026-12-25"},{"client":"bedrock","effect":"outside its stated limit","takes":"^[A-Za-z0-9_-]*$","minor":true,"evidence":"DOC","source":"Bedrock API reference, ToolSpecification","read":"2026-12-25"},{"client":"gemini-api","effect":"outside its stated limit","takes":"^[A-Za-z_][A-Za-z0-9_.:-]*$","minor":true,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"},{"client":"gemini-cli","effect":"rewritten","takes":"^[A-Za-z0-9_.:-]*$","evidence":"DOC","source":"gemini-cli, mcp-tool.ts","read":"2026-12-25"},{"client":"bedrock-agents","effect":"outside its stated limit","takes":"^[A-Za-z][A-Za-z0-9_]*$","evidence":"DOC","source":"Bedrock API reference, ToolSpecification","read":"2026-12-25"}],"compat/tool-name-length":[{"client":"claude-desktop","effect":"request fails","max":64,"evidence":"BUG","source":"loomle/loomle#168","read":"2026-12-25"},{"client":"openai","effect":"request fails","max":64,"evidence":"DOC","source":"openai/openai-python, function_definition.py","read":"2026-12-25"},{"client":"bedrock","effect":"outside its stated limit","max":64,"evidence":"DOC","source":"Bedrock API reference, ToolSpecification","read":"2026-12-25"},{"client":"anthropic","effect":"request fails","max":128,"evidence":"BUG","source":"github/copilot-cli#1879","read":"2026-12-25"},{"client":"gemini-api","effect":"outside its stated limit","max":128,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"},{"client":"cursor","effect":"tool dropped","max":59,"form":"SERVERTOOL","evidence":"BUG","source":"ComposioHQ/composio#2788","read":"2026-12-25"},{"client":"amazon-q","effect":"tool dropped","max":64,"form":"SERVERTOOL","minor":true,"evidence":"BUG","source":"awslabs/mcp#643","read":"2026-12-25"},{"client":"claude-code","effect":"tool dropped","max":128,"form":"mcp__SERVER__TOOL","evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"gemini-cli","effect":"rewritten","max":63,"form":"mcp_SERVER_TOOL","evidence":"DOC","source":"gemini-cli, mcp-tool.ts","read":"2026-12-25"}],"compat/description-length":[{"client":"azure-openai","effect":"request fails","max":1024,"evidence":"BUG","source":"modelcontextprotocol/servers#799","read":"2026-12-25"},{"client":"claude-code","effect":"cut silently","max":2048,"when":"before 2.1.296","evidence":"DOC","source":"anthropics/claude-code, CHANGELOG.md","read":"2026-12-25"},{"client":"claude-code","effect":"cut silently","max":4096,"evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"}],"compat/instructions-length":[{"client":"claude-code","effect":"cut silently","max":2048,"when":"before 2.1.296","evidence":"DOC","source":"anthropics/claude-code, CHANGELOG.md","read":"2026-12-25"},{"client":"claude-code","effect":"cut silently","max":4096,"evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"}],"compat/empty-description":[{"client":"bedrock","effect":"outside its stated limit","evidence":"DOC","source":"Bedrock API reference, ToolSpecification","read":"2026-12-25"}],"compat/tool-count":[{"client":"cursor","effect":"warns","max":80,"when":"as of September 2025","evidence":"BUG","source":"Snowflake-Labs/mcp#77","read":"2026-12-25"},{"client":"windsurf","effect":"further tools refused","max":100,"evidence":"COPY","source":"Windsurf documentation","read":"2026-12-25"},{"client":"vscode","effect":"request fails","max":128,"when":"without virtual tools","evidence":"COPY","source":"VS Code documentation","read":"2026-12-25"},{"client":"openai","effect":"outside its stated limit","max":128,"when":"on older endpoints","evidence":"2ND","source":"a third party\'s notes","read":"2026-12-25"},{"client":"gemini-api","effect":"outside its stated limit","max":512,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"}],"compat/boolean-schema":[{"client":"claude-code","effect":"whole list lost","evidence":"BUG","source":"modelcontextprotocol/inspector#1005","read":"2026-12-25"}],"compat/other-dialect":[{"client":"anthropic","effect":"request fails","about":["2020-12"],"evidence":"BUG","source":"hyperdxio/hyperdx#2925","read":"2026-12-25"},{"client":"claude-code","effect":"tool dropped","about":["2020-12"],"when":"unless another dialect is declared","evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"vscode","effect":"request fails","about":["draft-07"],"evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"compat/output-dialect":[{"client":"claude-desktop","effect":"calls fail","when":"as reported until September 2026","evidence":"BUG","source":"marianfoo/sap-mcp-servers#52","read":"2026-12-25"}],"compat/output-root":[{"client":"typescript-sdk","effect":"whole list lost","when":"in version 1","evidence":"BUG","source":"opentokenz/mcpx#28","read":"2026-12-25"}],"compat/pattern-lookaround":[{"client":"openai","effect":"request fails","evidence":"BUG","source":"Dokploy/mcp#45","read":"2026-12-25"},{"client":"llama.cpp","effect":"request fails","evidence":"BUG","source":"codefuturist/email-mcp#72","read":"2026-12-25"}],"compat/pattern-bracket":[{"client":"deepseek","effect":"request fails","evidence":"BUG","source":"NangoHQ/nango#7547","read":"2026-12-25"}],"compat/enum-values":[{"client":"gemini-api","effect":"request fails","about":["empty"],"evidence":"BUG","source":"sbroenne/mcp-server-excel#607","read":"2026-12-25"},{"client":"gemini-api","effect":"request fails","about":["not-string"],"when":"in its parameters field","minor":true,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"}],"compat/missing-type":[{"client":"gemini-api","effect":"request fails","about":["enum"],"evidence":"BUG","source":"makenotion/notion-mcp-server#42","read":"2026-12-25"},{"client":"gemini-api","effect":"request fails","about":["property"],"when":"in its parameters field","minor":true,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"}],"compat/type-union":[{"client":"gemini-api","effect":"request fails","about":["list","null"],"when":"in its parameters field","evidence":"BUG","source":"t8y2/dbx#6233","read":"2026-12-25"},{"client":"copilot-studio","effect":"rewritten","about":["list"],"evidence":"2ND","source":"Microsoft\'s troubleshooting page, as summarised by loadsheet","read":"2026-12-25"}],"compat/keyword":[{"client":"gemini-api","effect":"request fails","about":["$ref","const","oneOf","allOf","additionalProperties"],"when":"in its parameters field","evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"},{"client":"copilot-studio","effect":"tool dropped","about":["$ref"],"when":"by a second-hand report","evidence":"2ND","source":"Microsoft\'s troubleshooting page, as summarised by loadsheet","read":"2026-12-25"},{"client":"copilot-studio","effect":"rewritten","about":["exclusiveMinimum"],"evidence":"2ND","source":"Microsoft\'s troubleshooting page, as summarised by loadsheet","read":"2026-12-25"},{"client":"copilot-studio","effect":"rewritten","about":["enum"],"optIn":true,"evidence":"2ND","source":"Microsoft\'s troubleshooting page, as summarised by loadsheet","read":"2026-12-25"},{"client":"codex","effect":"rewritten","about":["minimum","maximum","minLength","maxLength"],"evidence":"2ND","source":"Codex\'s source, as summarised by loadsheet","read":"2026-12-25"},{"client":"anthropic-strict","effect":"request fails","about":["oneOf","not"],"evidence":"DOC","source":"Claude documentation, structured outputs","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["allOf","not","if","then","else"],"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"}],"compat/strict-mode":[{"client":"anthropic-strict","effect":"request fails","about":["open-object","recursion"],"evidence":"DOC","source":"Claude documentation, structured outputs","read":"2026-12-25"},{"client":"anthropic-strict","effect":"request fails","about":["minItems"],"max":1,"evidence":"DOC","source":"Claude documentation, structured outputs","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["open-object","optional"],"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["properties"],"max":5000,"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["levels"],"max":10,"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["enum-values"],"max":1000,"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"}],"schema/invalid":[{"client":"anthropic","effect":"request fails","about":["2020-12"],"evidence":"BUG","source":"hyperdxio/hyperdx#2925","read":"2026-12-25"},{"client":"claude-code","effect":"tool dropped","about":["2020-12"],"evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"vscode","effect":"request fails","about":["draft-07"],"evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"schema/unresolved-reference":[{"client":"typescript-sdk","effect":"whole list lost","evidence":"BUG","source":"google-labs-code/stitch-sdk#367","read":"2026-12-25"},{"client":"claude-code","effect":"whole list lost","evidence":"BUG","source":"anthropics/claude-code#76040","read":"2026-12-25"}],"schema/output-root":[{"client":"typescript-sdk","effect":"whole list lost","evidence":"BUG","source":"opentokenz/mcpx#28","read":"2026-12-25"}]}');
// EXTERNAL MODULE: ./src/parse/schema/nodes.ts
var nodes = __webpack_require__(12782);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/parse/client-limits.ts




/** By rule id. */
const CLIENT_LIMITS = client_limits_namespaceObject;
const BY_ID = new Map(model_clients/* CLIENTS */.ro.map((client) => [client.id, client]));
const clientOf = ({ client }) => BY_ID.get(client) ?? { id: client, name: client };
/** The limits that a rule checks with these settings. */
const limitsOf = (rule, { clients }) => (CLIENT_LIMITS[rule] ?? []).filter((limit) => !(limit.optIn ?? clientOf(limit).optIn) || (0,model_clients/* isChosen */.lf)(clientOf(limit), clients));
const about = (limits, topic) => limits.filter((limit) => limit.about?.includes(topic));
const exceededBy = (limits, amount) => limits.filter(({ max = Infinity }) => amount > max);
const expressions = new Map();
const refusing = (limits, name) => limits.filter(({ takes = '' }) => {
    if (!expressions.has(takes))
        expressions.set(takes, new RegExp(takes));
    return !expressions.get(takes)?.test(name);
});
const effectText = ({ effect, when }) => when ? `${effect} (${when})` : effect;
/** Names the clients in a finding's message. */
function withClients(fault, hit) {
    // Of a client's limits, one that always holds says all.
    const kept = hit.filter((limit) => !limit.when || !hit.some(({ client, when }) => client === limit.client && !when));
    const names = new Map();
    for (const limit of kept) {
        names.set(effectText(limit), (names.get(effectText(limit)) ?? new Set()).add(clientOf(limit).name));
    }
    const sentences = [...names].map(([effect, who]) => ` ${(0,wording/* listed */.KE)([...who], 9)}: ${effect}.`);
    const clients = kept.map(({ client, effect, when }) => ({ client, effect, when }));
    return kept.length > 0 ? { ...fault, message: fault.message + sentences.join(''), clients } : fault;
}
/** A compat finding, if any limit is hit: an error for a chosen client, a note if no mainstream client breaks. */
function hitting(hit, { clients }, fault) {
    if (hit.length === 0)
        return undefined;
    const matters = hit.some((limit) => limit.effect !== 'repaired' && (0,model_clients/* isChosen */.lf)(clientOf(limit), clients));
    const breaks = hit.some(({ effect, minor }) => model_clients/* EFFECTS */.tQ[effect] === 'fails' && !minor);
    return { ...withClients(fault, hit), severity: matters ? 'error' : breaks ? fault.severity : 'note' };
}
/** "Azure OpenAI takes 1,024", one line a limit. */
const maximaOf = (hit) => hit
    .map((limit) => `${clientOf(limit).name} takes ${(0,wording/* figure */.vP)(limit.max ?? 0)}${limit.when ? ` ${limit.when}` : ''}.`)
    .join('\n');
function overlong(limits, tuning, text, place, lead) {
    const hit = exceededBy(limits, text.length);
    if (hit.length === 0)
        return undefined;
    return hitting(hit, tuning, {
        ...place,
        message: `${lead} a length of ${(0,wording/* counted */.hS)(text.length, 'character')}.`,
        evidence: maximaOf(hit),
    });
}
const inputsOf = (schemas) => schemas.filter(({ field }) => field === 'inputSchema');
/** Judges each subschema of the inputs. A tool's faults of one `key` are one finding, which lists the places. */
function judgeInputs(rule, { schemas, tuning }, judge) {
    const limits = limitsOf(rule, tuning);
    return (0,nodes/* judgeSchemas */.MH)(inputsOf(schemas), ({ tree }) => {
        const byKey = new Map();
        for (const node of (0,nodes/* nodesInUse */.Al)(tree)) {
            const faults = judge(node, limits) ?? [];
            for (const fault of Array.isArray(faults) ? faults : [faults]) {
                const pointer = fault.pointer ?? node.pointer;
                const earlier = byKey.get(fault.key);
                if (earlier)
                    earlier.places.push(pointer);
                else
                    byKey.set(fault.key, { first: { ...fault, pointer }, places: [] });
            }
        }
        return [...byKey.values()].flatMap(({ first: { hit = limits, ...fault }, places }) => {
            const evidence = places.length > 0 ? `${fault.evidence}\nAlso at ${(0,wording/* listed */.KE)(places, 4)}` : fault.evidence;
            return hitting(hit, tuning, { ...fault, evidence }) ?? [];
        });
    });
}


/***/ }),

/***/ 87463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ variablesIn),
/* harmony export */   FN: () => (/* binding */ npmAuthorization),
/* harmony export */   HX: () => (/* binding */ basic),
/* harmony export */   Ky: () => (/* binding */ netrcLogin),
/* harmony export */   Xj: () => (/* binding */ loginIn),
/* harmony export */   Z4: () => (/* binding */ readNpmrc),
/* harmony export */   sO: () => (/* binding */ withVariables)
/* harmony export */ });
// Where installers keep the credentials of an index.
const basic = (user, password) => `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
const loginIn = ({ username, password }) => username || password ? [decoded(username), decoded(password)] : undefined;
/** The keys of an .npmrc, with each `${NAME}` as it is written. */
function readNpmrc(text) {
    const pairs = [...text.matchAll(/^[ \t]*([^\s#;=][^\s=]*)[ \t]*=[ \t]*(.*)$/gm)];
    const valueOf = (written) => /^(["'])(.*)\1$/.exec(written)?.[2] ?? written.replace(/\s[#;].*/, '');
    return new Map(pairs.map(([, key = '', value = '']) => [key, valueOf(value.trim())]));
}
const variablesIn = (text) => [...text.matchAll(/\$\{(\w+)\??\}/g)].map(([, name = '']) => name);
const withVariables = (text, env) => text.replace(/\$\{(\w+)\??\}/g, (_, name) => env[name] ?? '');
/** The Authorization that npm would send to `url`: that of the longest `//host/path/:` which leads to it. */
function npmAuthorization(url, settings) {
    const parts = `//${url.host}${url.pathname}`.split('/');
    for (let length = parts.length; length > 2; length--) {
        const place = parts.slice(0, length).join('/');
        const value = (key) => settings.get(`${place}/:${key}`) ?? settings.get(`${place}:${key}`);
        const [token, auth, user, password] = ['_authToken', '_auth', 'username', '_password'].map(value);
        if (token)
            return `Bearer ${token}`;
        if (auth)
            return `Basic ${auth}`;
        if (user && password)
            return basic(user, Buffer.from(password, 'base64').toString());
    }
    return undefined;
}
/** The login that a .netrc has for a host. */
function netrcLogin(text, host) {
    const entries = text.replace(/^\s*#.*$/gm, '').split(/(?:^|\s)machine\s+/);
    const entry = entries.slice(1).find((each) => each.split(/\s/, 1).join() === host);
    const field = (name) => new RegExp(String.raw `\s${name}\s+"?([^\s"]+)`).exec(entry ?? '')?.[1] ?? '';
    return entry ? [field('login'), field('password')] : undefined;
}


/***/ }),

/***/ 38690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ec: () => (/* binding */ excuseForInstall),
/* harmony export */   Em: () => (/* binding */ wantOf),
/* harmony export */   U3: () => (/* binding */ SCRIPTS_ADVICE),
/* harmony export */   Xz: () => (/* binding */ isLoadError),
/* harmony export */   ZP: () => (/* binding */ npmPackageOf),
/* harmony export */   _I: () => (/* binding */ missingModuleIn),
/* harmony export */   zA: () => (/* binding */ installerError)
/* harmony export */ });
/* harmony import */ var _replies__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27387);
// Tells a package's own faults from those of the machine, the network and the user's configuration.

const UNREACHABLE = /\b(?:ECONN[A-Z]+|ETIMEDOUT|E[A-Z]+TIMEOUT|ENOTFOUND|EAI_AGAIN|E(?:401|403|408|429|5\d\d)|ENEEDAUTH|FETCH_ERROR)\b|Failed to (?:fetch|download) `?http|error sending request|Retrying \(Retry|(?:401|403|429|50\d) (?:Unauthorized|Forbidden|Too Many|Client Error|Server Error)|HTTP (?:error|status \w+ error) \(?(?:401|403|429|5\d\d)|too many \d+ error|certificate verif|SELF_SIGNED|UNABLE_TO_VERIFY|timed out/;
const MACHINE = /\b(?:ENOSPC|EACCES|EROFS|EBADPLATFORM|EBADENGINE\n|EALLOW[A-Z]+)|No space left|with a date before|matching (?:platform|Python \w+) tag/;
const OTHER_PYTHON = /requires a different Python|current Python version|No interpreter found|incompatible with the project's Python/;
const NO_WHEEL = /no usable wheels|building from source is disabled|building is disabled/i;
const SCRIPTS_ADVICE = 'If you trust it, add --allow-install-scripts.';
/** Why an installer's failure says nothing about the package, if it does not. */
function excuseForInstall(output) {
    // Warnings and the log of requests that were tried again are not what it failed of.
    const said = output.replace(/^npm (?:warn|http|notice).*$/gim, '');
    if (UNREACHABLE.test(said))
        return 'the index could not be reached, or refused';
    if (OTHER_PYTHON.test(said))
        return 'it needs another Python. Put one first on PATH, or name it in UV_PYTHON';
    if (MACHINE.test(said))
        return 'it does not install on this machine';
    return NO_WHEEL.test(said.replace(/\s+/g, ' ')) ? 'something has no wheel, and would have to be built' : undefined;
}
/** The end of an installer's output, less its chatter. */
const installerError = (output) => (0,_replies__WEBPACK_IMPORTED_MODULE_0__/* .lastLines */ .w$)(output.replace(/^(?:npm (?:warn|http|notice)|npm (?:error|ERR!) (?:A complete log|Log files|You can rerun|Note that you|tarball, folder|404 +(?:Note|tarball)|notarget (?:In most|a package))|Looking in|Using Python|\s*(?:Collecting|Using cached|Downloading)|\[notice\]).*$|^npm (?:error|ERR!)(?: 404)?\s*$/gim, ''));
const LOAD_ERROR = /\b(?:ERR_MODULE_NOT_FOUND|MODULE_NOT_FOUND|ERR_PACKAGE_\w+|ERR_REQUIRE_\w+|ERR_UNSUPPORTED_DIR_IMPORT|ERR_UNKNOWN_FILE_EXTENSION|ERR_IMPORT_\w+|ModuleNotFoundError|ImportError|SyntaxError(?!.*JSON)|IndentationError)\b|Cannot find (?:module|package)/;
const BUG = /^(?:AttributeError|NameError|ReferenceError|TypeError(?!.*(?:Invalid URL|fetch failed|ERR_INVALID)))\b/m;
const VARIABLE = String.raw `\b[A-Z][A-Z\d]*_[A-Z\d_]+\b`;
const LACK = String.raw `(?:[Rr]equire[ds]|[Mm]issing|[Nn]ot (?:set|found|provided|defined|configured)|must be|\b[Ss]et\b|[Pp]rovide|KeyError)`;
const READS_VARIABLE = /process\.env\b|os\.(?:environ|getenv)\b/;
const WANTS_SETTING = [
    READS_VARIABLE,
    new RegExp(`${VARIABLE}.{0,80}${LACK}|${LACK}.{0,80}${VARIABLE}`),
    /environment variable|\benv(?:ironment)? var|api[ _-]?(?:key|token)|access[ _-]?token|credential|authenticat|\.env\b/i,
    /^\s*usage:|(?:required|missing|provide).{0,40}\b(?:arguments?|options?|url|token|config\w*)\b|\b(?:argument|option|url|token|config\w*)\b.{0,40}(?:required|missing)|validation errors? for \w*(?:Settings|Config)/im,
];
const WANTS_SERVICE = /\b(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EADDRINUSE)\b|connection refused|address already in use|could not connect|name resolution|fetch failed/i;
const SERVES_HTTP = /(?:listening|running|started|serving).{0,60}(?:https?:\/\/|\bport\b)/i;
const isLoadError = (cause) => LOAD_ERROR.test(cause);
/** What a program that did not start lacks and a user would give it, if it is not broken. */
function wantOf(cause) {
    if (isLoadError(cause) || (BUG.test(cause) && !READS_VARIABLE.test(cause)))
        return undefined;
    if (SERVES_HTTP.test(cause) && !/exited with/.test(cause))
        return 'it seems to serve HTTP. Give the arguments that make it speak stdio with package-args';
    if (WANTS_SETTING.some((pattern) => pattern.test(cause)))
        return 'it seems to want a variable or an argument. Give them with --env and package-args';
    return WANTS_SERVICE.test(cause) ? 'it seems to want a service or a port that is not to be had here' : undefined;
}
/** The module that an error says is not there: a package's name, or a path. */
const missingModuleIn = (cause) => /(?:Cannot find (?:module|package)|No module named) '([^']+)'/.exec(cause)?.[1];
/** "@scope/name" of "@scope/name/sub.js". Undefined for a path, a URL or an alias. */
const npmPackageOf = (specifier) => /^(?:@[\w.~-]+\/)?\w[\w.~-]*(?=\/|$)/.exec(specifier)?.[0];


/***/ }),

/***/ 12782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ nodesInUse),
/* harmony export */   LV: () => (/* binding */ fitsType),
/* harmony export */   MH: () => (/* binding */ judgeSchemas),
/* harmony export */   RS: () => (/* binding */ isInPlace),
/* harmony export */   Tj: () => (/* binding */ reachedFrom),
/* harmony export */   dK: () => (/* binding */ judgeNodes),
/* harmony export */   gN: () => (/* binding */ isDefinition),
/* harmony export */   j7: () => (/* binding */ referredBy),
/* harmony export */   jI: () => (/* binding */ childrenAt),
/* harmony export */   pl: () => (/* binding */ typesOf),
/* harmony export */   r8: () => (/* binding */ appliedBy)
/* harmony export */ });
/* unused harmony export foundIn */
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41017);


const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'dependencies']);
/** It judges the same value as its parent, not a part of it. */
const isInPlace = ({ keyword = '' }) => IN_PLACE.has(keyword);
const isDefinition = ({ keyword }) => keyword === '$defs' || keyword === 'definitions';
const referredBy = ({ target }) => (typeof target === 'object' ? [target] : []);
const childrenAt = ({ children }, keyword) => children.filter((child) => child.keyword === keyword);
/** The schemas that a validator goes on to from this one. */
const appliedBy = (node) => [
    ...node.children.filter((child) => !isDefinition(child)),
    ...referredBy(node),
];
/** `start` and all that `next` leads to, each once. It stops growing past `most`. */
function reachedFrom(start, next, most = Infinity) {
    const reached = new Set([start]);
    for (const node of reached) {
        if (reached.size > most)
            break;
        for (const further of next(node))
            reached.add(further);
    }
    return reached;
}
/** All but the definitions that nothing refers to. */
const nodesInUse = ({ root, nodes }) => nodes.some(isDefinition) ? [...reachedFrom(root, appliedBy)] : nodes;
const typesOf = ({ type }) => (typeof type === 'string' ? [type] : (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .stringsOf */ .iw)(type));
/** True too where the schema names no type. */
function fitsType(schema, value) {
    const types = typesOf(schema);
    return (types.length === 0 ||
        types.includes((0,_json__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(value)) ||
        (types.includes('integer') && Number.isInteger(value)) ||
        (value === null && schema.nullable === true));
}
const foundIn = ({ tool, field }, fault) => ({
    ...fault,
    subject: tool.subject,
    pointer: `/${field}${fault.pointer ?? ''}`,
});
/** Judges schemas one by one. What is examined is their tools. */
function judgeSchemas(schemas, judge) {
    const findings = [];
    let examined = 0;
    schemas.forEach((schema, index) => {
        if (schema.tool !== schemas[index - 1]?.tool)
            examined++;
        const faults = judge(schema) ?? [];
        for (const fault of Array.isArray(faults) ? faults : [faults])
            findings.push(foundIn(schema, fault));
    });
    return { examined, findings };
}
/** Judges every subschema. A fault lies at that subschema unless it names a pointer. */
const judgeNodes = (schemas, judge) => judgeSchemas(schemas, (schema) => schema.tree.nodes.flatMap((node) => {
    const fault = judge(node, schema);
    return fault ? { pointer: node.pointer, ...fault } : [];
}));


/***/ }),

/***/ 31550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ maskCredentials),
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31577);
/* harmony import */ var _patterns_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76320);


/** Every known credential has a long unbroken run, or sits in a URL. Most text has neither. */
const MAY_HOLD_ONE = /[\w+/=.-]{20}|:\/\/[^\s/]{1,500}@|xox|(?:pass|key|secret|token)\w{0,20}["']? ?[:=]/i;
const OWN_PATTERNS = _patterns_json__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O3.map(({ kind, pattern, loose }) => ({
    kind,
    isLoose: loose,
    expression: new RegExp(pattern, 'g'),
}));
let reports = [];
let scanners;
/**
 * Runs secretlint's scanners directly. Its engine is asynchronous, and obeys a "secretlint-disable" comment in the
 * audited text.
 */
function scanned(content) {
    const context = {
        createTranslator: (messages) => (id, data) => ({
            message: messages[id]?.en(data) ?? id,
            data,
        }),
        report: (report) => reports.push(report),
    };
    scanners ??= _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.filter(({ meta }) => !meta.id.endsWith('filter-comments')).map((rule) => rule.create(context, {}));
    reports = [];
    const source = { content, contentType: 'text', ext: '' };
    for (const scanner of scanners)
        void scanner.file?.(source);
    return reports.map(({ message: { message }, range }) => {
        // The range of some rules starts at the key's name, and their message has the value.
        const [, kind = 'credential', said = ''] = /^found ([^:(]+)[^:]*: ([^]*)$/.exec(message) ?? [];
        const whole = said && content.includes(said) ? said : content.slice(...range);
        return { kind, value: /:\/\/[^\s/:]*:([^\s/@]+)@/.exec(whole)?.[1] ?? whole };
    });
}
/** Whatever has the form of a credential, placeholders included. */
function credentialsIn(text, custom) {
    const own = custom.flatMap(({ name, pattern }) => [...text.matchAll(new RegExp(pattern, 'g'))].map(([value]) => ({ kind: name, value, isCustom: true })));
    if (!MAY_HOLD_ONE.test(text))
        return own;
    const more = OWN_PATTERNS.flatMap(({ kind, isLoose, expression }) => [...text.matchAll(expression)].map(([whole, value = whole]) => ({ kind, value, isLoose })));
    const byValue = new Map([...more.toReversed(), ...scanned(text), ...own].map((credential) => [credential.value, credential]));
    return [...byValue.values()].filter(({ value }) => value !== '');
}
const PLACEHOLDER = new RegExp(_patterns_json__WEBPACK_IMPORTED_MODULE_1__/* .placeholders */ .Ft.join('|'), 'i');
/** A value that shows the form of a credential and opens nothing: it says so, counts up, or repeats itself. */
function isPlaceholder(value) {
    const isKeyBlock = value.startsWith('-----');
    if (!isKeyBlock && PLACEHOLDER.test(value))
        return true;
    const body = value.replace(/^(?:[a-z]{2,8}[_-]){1,3}(?=.{12})/, '').toLowerCase();
    let steps = 0;
    for (let at = 1; at < body.length; at++)
        if ([0, 1].includes(body.charCodeAt(at) - body.charCodeAt(at - 1)))
            steps++;
    return steps >= body.length / 2 || new Set(body).size < Math.min(6, body.length / 2);
}
/** Random text changes between digits, capitals and small letters far more often than words and names do. */
function looksRandom(value) {
    const changes = value.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0;
    return /\d/.test(value) && changes >= Math.max(3, value.length / 5);
}
/** Hides whatever looks like a credential. */
function maskCredentials(text, custom) {
    return credentialsIn(text, custom)
        .filter(({ value, isLoose, isCustom }) => isCustom ?? (isLoose ? looksRandom(value) : !/^\$?[a-z]{1,10}$/i.test(value)))
        .sort((a, b) => b.value.length - a.value.length)
        .reduce((masked, { kind, value }) => masked.replaceAll(value, () => `[masked ${kind}]`), text);
}


/***/ })

};
