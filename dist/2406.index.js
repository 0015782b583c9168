export const id = 2406;
export const ids = [2406];
export const modules = {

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

/***/ 64231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yd: () => (/* binding */ NOT_STARTED),
  CD: () => (/* binding */ attempt),
  Ge: () => (/* binding */ failedTrial),
  Li: () => (/* binding */ serverFaults),
  Qm: () => (/* binding */ trialOf)
});

// EXTERNAL MODULE: ./src/io/project.ts
var project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/release/failures.ts
var release_failures = __webpack_require__(38690);
// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/collect/release/launch.ts
var release_launch = __webpack_require__(78761);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/mcp/listing.ts
var mcp_listing = __webpack_require__(86708);
// EXTERNAL MODULE: ./src/mcp/session.ts
var mcp_session = __webpack_require__(51284);
// EXTERNAL MODULE: ./src/mcp/stdio.ts + 1 modules
var stdio = __webpack_require__(78442);
// EXTERNAL MODULE: ./src/parse/lists.ts
var lists = __webpack_require__(80018);
// EXTERNAL MODULE: ./src/collect/lists.ts
var collect_lists = __webpack_require__(5347);
;// CONCATENATED MODULE: ./src/collect/release/start.ts







const POLL_MS = 50;
/** Starts an installed program and lists its tools. `marker` is what its log is watched for. */
async function start(bench, target, context, marker) {
    const audited = context.options.target;
    if (audited?.transport === 'stdio' && audited.command === target.command) {
        // It is the audited server, and the server probes have read its lists.
        const opening = await context.session().open();
        if ('cause' in opening || marker === undefined)
            return { ...opening, log: '' };
    }
    if (audited && audited.transport !== 'file')
        await context.session().close();
    bench.signal?.throwIfAborted();
    bench.progress(`Starting ${target.label}`);
    let transport;
    const dial = (0,stdio/* dialStdio */.a)(bench.options.sandbox?.confine(target) ?? target);
    const session = new mcp_session/* Session */.N((receiver) => (transport = dial(receiver)), bench.options);
    const close = () => void session.close();
    bench.signal?.addEventListener('abort', close);
    const logged = () => [transport?.lastWords?.(), ...session.log.incidents.map(({ sample }) => sample)].join('\n');
    try {
        const opening = await session.open();
        if ('cause' in opening)
            return opening;
        const early = logged();
        const listing = await (0,mcp_listing/* readList */.L)(session, 'tools', (0,collect_lists/* declares */.iv)(opening.handshake.capabilities, 'tools'));
        const isSeen = () => marker === undefined || early.includes(marker) || logged().includes(marker);
        for (let waited = 0; !isSeen() && waited < limits/* LIMITS */.b.startEventMs; waited += POLL_MS)
            await (0,promises_.setTimeout)(POLL_MS);
        const log = marker !== undefined && early.includes(marker) ? early : logged();
        return { ...opening, log, listFailure: listing.problem?.kind === 'failed' ? (0,lists/* gapOf */.iT)(listing) : undefined };
    }
    finally {
        bench.signal?.removeEventListener('abort', close);
        await session.close();
    }
}

;// CONCATENATED MODULE: ./src/collect/release/trial.ts
// An installed package is imported and started, and what goes wrong is laid at the right door.










const PYTHON_SDKS = ['mcp', 'fastmcp'];
async function attempt(bench, installation, context, marker) {
    const result = { installation, faults: [], gaps: [] };
    const launch = await (0,release_launch/* launchOf */.v)(bench, installation);
    const { name } = installation.manifest;
    const fail = (fault) => blame(result, fault);
    if ('fault' in launch && launch.fault)
        return fail(launch.fault);
    const reach = (result.reach = await (0,project/* orGap */.aS)(result.gaps, () => installation.reachOf(launch.program)));
    result.gaps.push(...(reach?.gaps ?? []));
    const failures = (await (0,project/* orGap */.aS)(result.gaps, () => reach?.load('target' in launch ? launch.target.env : bench.settings.env))) ?? [];
    // Modules that fail through the same one have the same error.
    const distinct = failures.filter(({ error }, at) => failures.findIndex((other) => lastLine(other.error) === lastLine(error)) === at);
    for (const { module, error } of distinct)
        fail({
            kind: 'import',
            subject: module,
            message: `The module ${module} cannot be imported.`,
            evidence: (0,replies/* lastLines */.w$)(error),
        });
    if (failures.some(({ isEntry }) => isEntry))
        return result;
    if ('none' in launch)
        return { ...result, gaps: [...result.gaps, launch.none] };
    const started = await start(bench, launch.target, context, marker);
    if ('cause' in started) {
        const isImport = (0,release_failures/* isLoadError */.Xz)(started.cause);
        const message = isImport ? `${launch.program} fails as it loads its modules.` : `${launch.program} does not start.`;
        return fail({ kind: isImport ? 'import' : 'start', subject: name, message, evidence: started.cause });
    }
    if (started.listFailure)
        return fail({
            kind: 'start',
            subject: name,
            message: `${launch.program} starts, and does not list its tools.`,
            evidence: started.listFailure,
        });
    return { ...result, target: launch.target, server: serverOf(result, started, marker) };
}
const lastLine = (text) => text.trim().split('\n').at(-1);
/** A failure is the package's fault, unless it comes of how it was installed or of what a user would have given it. */
function blame(result, fault) {
    const { installation, faults, gaps } = result;
    const isRun = fault.kind === 'import' || fault.kind === 'start';
    const excuse = fault.kind === 'shebang'
        ? undefined
        : (installation.excuseFor(isRun ? fault.evidence : '') ?? (isRun ? (0,release_failures/* wantOf */.Em)(fault.evidence) : undefined));
    if (excuse)
        gaps.push(`${installation.manifest.name} could not be tried: ${excuse}.\n${fault.evidence}`);
    else
        faults.push(isRun ? { ...fault, message: fault.message + suspectsIn(fault.evidence, installation) } : fault);
    return result;
}
/** The dependencies that an error names, with the versions that a fresh install chose. */
function suspectsIn(error, { manifest, versionOf }) {
    const suspects = manifest.requirements.flatMap(({ name, range }) => {
        const spelled = (0,lines/* escapedForRegExp */.IL)(name).replaceAll('-', '[-_]');
        const isNamed = new RegExp(String.raw `(?:node_modules/|site-packages/|['"])${spelled}['"/.]`).test(error);
        return isNamed && versionOf(name) ? `${name} ${versionOf(name)} (for ${range || 'any version'})` : [];
    });
    return suspects.length > 0 ? ` A fresh install brings ${(0,wording/* listed */.KE)(suspects)}.` : '';
}
function serverOf({ installation, gaps }, { handshake, log }, marker) {
    const version = (0,json/* textOf */.b6)(handshake.serverInfo.version);
    const isSdkDefault = installation.manifest.ecosystem === 'python' && PYTHON_SDKS.some((sdk) => installation.versionOf(sdk) === version);
    if (marker === undefined)
        return { version, isSdkDefault };
    const isLogged = log.includes(marker);
    const isCut = !isLogged && Buffer.byteLength(log) > limits/* LIMITS */.b.stderrBytes / 2;
    if (isCut)
        gaps.push(`It logs too much as it starts to tell whether "${marker}" was among it.`);
    return { version, isSdkDefault, event: isCut ? undefined : { marker, isLogged, log: (0,replies/* lastLines */.w$)(log) } };
}
function trialOf({ installation: { manifest }, faults, gaps, server }) {
    const examined = Number(server !== undefined || faults.length > 0);
    return (0,facts/* measured */.jh)({ name: manifest.name, version: manifest.version ?? '', examined, faults, server }, gaps);
}
/** A trial that ended before there was anything to try. */
const failedTrial = (name, version, fault) => (0,facts/* measured */.jh)({ name, version: version ?? '', examined: 1, faults: [fault] });
const NOT_STARTED = 'The package did not start.';
/** What the server probes in `only` find in a package that started, one entry a rule. */
async function serverFaults(bench, target, only, severities) {
    if (!target)
        return (0,facts/* skipped */.hT)(NOT_STARTED);
    const { findings, probes } = await bench.auditServer(target, only);
    const byRule = new Map();
    for (const { rule, severity, subject, message, evidence } of findings.filter((each) => severities.includes(each.severity))) {
        const fault = byRule.get(rule) ?? { rule, severity, message, evidence, subjects: [] };
        byRule.set(rule, { ...fault, subjects: [...new Set([...fault.subjects, subject])] });
    }
    const gaps = probes.flatMap((probe) => probe.gaps.map(({ reason }) => `In the installed package: ${reason}`));
    const examined = Number(probes.some((probe) => probe.examined > 0));
    return (0,facts/* measured */.jh)({ examined, faults: [...byRule.values()] }, [...new Set(gaps)]);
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

/***/ 28330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isPlaceholderVersion),
/* harmony export */   p: () => (/* binding */ isSameVersion)
/* harmony export */ });
/** What stands in for a version until a build sets it. */
const isPlaceholderVersion = (version) => !/^v?\d+(?:\.\d+)+(?:[-.]?[a-z\d][\w.-]*)?(?:\+[\w.-]+)?$/i.test(version) ||
    /^v?0\.0(?:\.0)?(?![.]?\d)|\+(?:source|local|unknown|dev)/.test(version);
const normal = (version) => version
    .toLowerCase()
    .replace(/^v|\+.*/g, '')
    .replace(/^[\d.]*\d/, (release) => release.replace(/(?:\.0+)+$/, ''))
    .replace(/[-.]?(alpha|beta|rc|a|b|dev|post)[-.]?(?=\d|$)/, (_, stage) => /^[ab]/.test(stage) ? stage.charAt(0) : stage);
/** "1.0" is "v1.0.0", and "1.0.0-beta.1" is "1.0.0b1". */
const isSameVersion = (a, b) => normal(a) === normal(b);


/***/ })

};
