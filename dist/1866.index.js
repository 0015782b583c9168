export const id = 1866;
export const ids = [1866];
export const modules = {

/***/ 64407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ IndexClient)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60742);
/* harmony import */ var _io_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93974);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10817);
/* harmony import */ var _parse_json__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41017);
/* harmony import */ var _parse_release_archive__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67471);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60295);
/* harmony import */ var _store__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32318);










/** Reads package indexes, by GET alone. */
class IndexClient {
    workshop;
    authorizationFor;
    /** A host that is down or has had enough is not asked again, once for each release. */
    troubled = new Map();
    constructor(workshop, authorizationFor) {
        this.workshop = workshop;
        this.authorizationFor = authorizationFor;
    }
    /** Undefined if the index has no such thing. */
    async get(address, { what, accept = '*/*', most = _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.indexPageBytes, isOptional }) {
        this.workshop.signal?.throwIfAborted();
        if (!/^https?:$/.test(address.protocol))
            throw new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`Only an index over HTTP can be read, and ${what} is at a ${address.protocol} URL.`, true);
        const earlier = this.troubled.get(address.host);
        if (earlier)
            throw earlier;
        const response = await this.send(address, what, accept);
        const { status } = response;
        if (status === 200)
            return { bytes: await this.bodyOf(response, what, most), url: response.url };
        response.body.destroy();
        const isTroubled = status === 429 || (status >= 500 && status !== 501);
        if (status === 404 || status === 410 || (isOptional && !isTroubled))
            return undefined;
        const isRefusal = status === 401 || status === 403;
        const lacks = this.authorizationFor(address)
            ? 'It does not take the credentials.'
            : 'No credentials were found for it.';
        const gloss = status === 429 ? ' It limits the rate of requests.' : isRefusal ? ` ${lacks}` : '';
        const obstacle = new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`The index at ${address.host} gave HTTP ${status} for ${what}.${gloss}`, isRefusal);
        if (isTroubled && !isOptional)
            this.troubled.set(address.host, obstacle);
        throw obstacle;
    }
    async json(address, asked) {
        const page = await this.get(address, { accept: 'application/json', ...asked });
        const value = page && parsed(page.bytes);
        if (page && !value && !asked.isOptional)
            throw new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`The index at ${address.host} gave something other than JSON for ${asked.what}.`);
        return value;
    }
    async archive(address, what, most = _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.archiveBytes) {
        const page = await this.get(address, { what, most });
        if (!page)
            throw new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`The index lists ${what}, and ${address.host} does not have it.`);
        return (0,_parse_release_archive__WEBPACK_IMPORTED_MODULE_5__/* .filesIn */ .n)(page.bytes).catch((error) => {
            throw new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`The archive ${what} cannot be read: ${(0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}.`);
        });
    }
    get timeout() {
        return this.workshop.options.timeout * _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.indexTimeouts;
    }
    async send(address, what, accept) {
        const authorization = this.authorizationFor(address);
        this.workshop.keepSecret(authorization?.replace(/^\w+ /, '') ?? '');
        const url = new URL(address);
        url.username = url.password = '';
        // Some servers call an archive's own compression its encoding, so only pages are asked for in gzip.
        const encoding = accept === '*/*' ? 'identity' : 'gzip';
        try {
            return await (0,_io_retry__WEBPACK_IMPORTED_MODULE_2__/* .exchangePatiently */ .Q)({
                url,
                headers: { accept, 'accept-encoding': encoding, 'cache-control': 'max-age=0' },
                credentials: authorization ? { authorization } : {},
                timeout: this.timeout,
            });
        }
        catch (error) {
            if (!(error instanceof _io_http__WEBPACK_IMPORTED_MODULE_1__/* .HttpError */ .j$))
                throw error;
            const obstacle = new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`The index could not be asked for ${what}. ${error.message}`, error.code !== undefined);
            this.troubled.set(address.host, obstacle);
            throw obstacle;
        }
    }
    async bodyOf(response, what, most) {
        const { host, pathname } = response.url;
        const { bytes, isCut } = await (0,_io_http__WEBPACK_IMPORTED_MODULE_1__/* .readBody */ .x8)(response.body, most).catch((error) => {
            const cause = (0,_io_http__WEBPACK_IMPORTED_MODULE_1__/* .describeNetworkError */ .gl)(error, host);
            throw new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`The index did not send ${what} in full within ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_8__/* .seconds */ .YA)(this.timeout)}. ${cause}`);
        });
        const tooLarge = `What the index at ${host} sent for ${what} is over the limit of ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_8__/* .size */ .Ej)(most)}`;
        if (isCut)
            throw new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`${tooLarge}.`);
        if (response.header('content-encoding') !== 'gzip' || /\.t?gz$/.test(pathname))
            return bytes;
        try {
            return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(bytes, { maxOutputLength: most });
        }
        catch {
            throw new _store__WEBPACK_IMPORTED_MODULE_6__/* .Obstacle */ .I(`${tooLarge}, or is broken.`);
        }
    }
}
function parsed(bytes) {
    try {
        const value = (0,_parse_json__WEBPACK_IMPORTED_MODULE_4__/* .parseBounded */ .nh)(bytes.toString());
        return (0,_model_json__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 1866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  npmStore: () => (/* binding */ npmStore)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/ecosystems/installed.ts
var installed = __webpack_require__(30315);
// EXTERNAL MODULE: ./src/ecosystems/release/index-client.ts
var index_client = __webpack_require__(64407);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/parse/release/credentials.ts
var credentials = __webpack_require__(87463);
// EXTERNAL MODULE: ./src/parse/release/failures.ts
var failures = __webpack_require__(38690);
// EXTERNAL MODULE: ./src/ecosystems/release/store.ts
var store = __webpack_require__(32318);
;// CONCATENATED MODULE: ./src/ecosystems/release/npm-config.ts









/** The settings that say where packages come from and how to get in. The rest shape a project's own install. */
const ACCESS = /^(?:(?:@.+:)?registry|\/\/.+|_auth\w*|(?:https[-_]|no)?proxy|ca|cafile|strict[-_]ssl)$/i;
const USERS_OWN = /^(?:userconfig|globalconfig|cache|fetch[-_].+)$/i;
const CONVENTIONAL_TOKENS = ['NODE_AUTH_TOKEN', 'NPM_TOKEN'];
const keyOf = (variable) => /^npm_config_(.+)$/i.exec(variable)?.[1] ?? '';
async function npmConfig(workshop) {
    const configured = workshop.variables((name) => ACCESS.test(keyOf(name)) || USERS_OWN.test(keyOf(name)));
    const fromEnv = new Map(Object.entries(configured).map(([name, value]) => [
        keyOf(name).replace(/^[^/].*/, (key) => key.toLowerCase()),
        value,
    ]));
    const userText = (0,installed/* installedText */.kQ)(fromEnv.get('userconfig') ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.npmrc'));
    const projectFile = workshop.configFolders.map((folder) => (0,external_node_path_.join)(folder, '.npmrc')).find(files/* exists */.t2);
    const project = [...(0,credentials/* readNpmrc */.Z4)(projectFile ? (0,installed/* installedText */.kQ)(projectFile) : '')].filter(([key]) => ACCESS.test(key));
    // A repository's .npmrc could name any of the job's secrets, and any host to send it to.
    const passed = project.flatMap(([, value]) => (0,credentials/* variablesIn */.DF)(value)).filter((name) => name in workshop.settings.env);
    const named = [...CONVENTIONAL_TOKENS, ...(0,credentials/* variablesIn */.DF)(userText), ...passed];
    const env = { ...workshop.variables((name) => named.includes(name)), ...configured };
    const prepare = (folder) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'package.json'), '{ "private": true }\n');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, '.npmrc'), project.map((pair) => `${pair.join('=')}\n`).join(''));
        return { ...env, npm_config_update_notifier: 'false', npm_config_logs_max: '0' };
    };
    const told = await askNpm(workshop, prepare);
    // npm tells no credential, and no URL that holds one, so those are read from where it reads them.
    const written = [
        ...(0,credentials/* readNpmrc */.Z4)((0,installed/* installedText */.kQ)((0,json/* textOf */.b6)(told.globalconfig))),
        ...(0,credentials/* readNpmrc */.Z4)(userText),
        ...project,
        ...fromEnv,
    ];
    const settings = new Map(written.map(([key, value]) => [(0,credentials/* withVariables */.sO)(key, env), (0,credentials/* withVariables */.sO)(value, env)]));
    for (const [key, value] of settings)
        if (/(?:^|:)_(?:auth|password)/i.test(key))
            workshop.keepSecret(value);
    const setting = (key) => /^[^*]+$/.test((0,json/* textOf */.b6)(told[key])) ? (0,json/* textOf */.b6)(told[key]) : settings.get(key);
    const registries = [];
    return {
        prepare,
        registryOf(name) {
            const url = workshop.indexUrl(setting(`${name.split('/', 1).join()}:registry`) ?? setting('registry') ?? '');
            if (!registries.some(({ href }) => href === url.href))
                registries.push(url);
            return url;
        },
        authorizationFor(url) {
            const registry = registries.find(({ origin }) => origin === url.origin);
            const login = registry && (0,credentials/* loginIn */.Xj)(registry);
            return ((0,credentials/* npmAuthorization */.FN)(url, settings) ??
                (registry && (0,credentials/* npmAuthorization */.FN)(registry, settings)) ??
                (login && (0,credentials/* basic */.HX)(...login)));
        },
    };
}
async function askNpm(workshop, prepare) {
    const cwd = workshop.scratch.folder('npm-config');
    const { stdout, stderr, isOk } = await workshop.run(['npm', 'config', 'list', '--json'], { cwd, env: prepare(cwd) });
    try {
        if (isOk)
            return (0,json/* objectOf */.Xy)(JSON.parse(stdout));
    }
    catch {
        // It is told below.
    }
    throw new store/* Obstacle */.I(`npm did not say which registry it uses:\n${(0,failures/* installerError */.zA)(stderr)}`);
}

// EXTERNAL MODULE: ./src/parse/release/archive.ts
var archive = __webpack_require__(67471);
// EXTERNAL MODULE: ./src/parse/release/schemes.ts
var schemes = __webpack_require__(67749);
// EXTERNAL MODULE: ./src/parse/release/simple-page.ts
var simple_page = __webpack_require__(65127);
// EXTERNAL MODULE: ./src/ecosystems/npm.ts
var npm = __webpack_require__(87120);
;// CONCATENATED MODULE: ./src/ecosystems/release/npm-index.ts






const scheme = schemes/* SCHEMES */.d.npm;
const BRIEF = 'application/vnd.npm.install-v1+json, application/json;q=0.8';
const runtimeOf = (manifest) => (0,npm/* requirementsIn */.m)(manifest).filter(({ group }) => group === 'dependencies');
const linksOf = ({ repository, homepage, bugs }) => [repository, homepage, bugs].map((link) => (0,json/* textOf */.b6)((0,json/* isObject */.Gv)(link) ? link.url : link));
async function npmCatalogue(client, registry, name, isBrief) {
    const path = name.split('/').map(encodeURIComponent).join('%2f').replace(/^%40/, '@');
    const what = `the package ${name}`;
    const document = await client.json(new URL(path, registry), { what, accept: isBrief ? BRIEF : 'application/json' });
    const latestByTags = async () => {
        const address = new URL(`-/package/${path}/dist-tags`, registry);
        return (0,json/* textOf */.b6)((await client.json(address, { what: `the dist-tags of ${name}`, isOptional: true }))?.latest);
    };
    if (!document && (await latestByTags().catch(() => '')))
        throw (0,store/* unconfirmed */.B)(registry.host, name, ['it has dist-tags, and no document']);
    if (!document || (0,json/* objectOf */.Xy)(document.time).unpublished)
        return undefined;
    if (!(0,json/* isObject */.Gv)(document.versions))
        throw new store/* Obstacle */.I(`The index at ${registry.host} gave no list of versions for ${what}. Is it an npm registry?`);
    const [versions, tags, times] = [document.versions, (0,json/* objectOf */.Xy)(document['dist-tags']), (0,json/* objectOf */.Xy)(document.time)];
    const manifestOf = (version = '') => (0,json/* objectOf */.Xy)((0,json/* own */.ZV)(versions, version));
    const releases = Object.keys(versions)
        .filter((version) => scheme.isValid(version))
        .sort((a, b) => scheme.compare(a, b))
        .map((version) => {
        const { deprecated } = manifestOf(version);
        const withdrawal = deprecated ? (0,json/* textOf */.b6)(deprecated) : undefined;
        return { version, withdrawal, isPrerelease: scheme.isPrerelease(version), time: (0,simple_page/* timeOf */.nR)((0,json/* own */.ZV)(times, version)) };
    });
    if (releases.length === 0)
        return undefined;
    const resolve = (wanted = 'latest') => {
        const tagged = releases.find(({ version }) => version === (0,json/* own */.ZV)(tags, wanted));
        if (tagged)
            return tagged;
        const fitting = releases.filter(({ version }) => scheme.admits(wanted === 'latest' ? '*' : wanted, version));
        const latest = fitting.find(({ version }) => version === tags.latest);
        return [latest, ...fitting.toReversed()].find((each) => each && each.withdrawal === undefined) ?? fitting.at(-1);
    };
    return {
        index: registry.host,
        releases,
        resolve,
        links: () => Promise.resolve([manifestOf((resolve() ?? releases.at(-1))?.version), document].flatMap(linksOf)),
        requirementsOf: ({ version }) => Promise.resolve(runtimeOf(manifestOf(version))),
        async contradictions() {
            const latest = await latestByTags();
            const difference = `its document has ${(0,json/* textOf */.b6)(tags.latest) || 'nothing'} as the latest, and its dist-tags have ${latest}`;
            if (latest)
                return latest === tags.latest ? [] : [difference];
        },
        async filesOf({ version }) {
            const tarball = (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(manifestOf(version).dist).tarball);
            if (!URL.canParse(tarball))
                throw new store/* Obstacle */.I(`The index names no archive for ${name} ${version}.`);
            return (0,archive/* withoutTopFolder */.m)(await client.archive(new URL(tarball), `${name}@${version}`));
        },
    };
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
;// CONCATENATED MODULE: ./src/parse/release/js-imports.ts

const GUARDS = /^(?:TryStatement|IfStatement|ConditionalExpression|LogicalExpression|SwitchCase)$/;
function specifierOf(node) {
    if (/^(?:Import|ExportNamed|ExportAll)Declaration$/.test(node.type) && 'source' in node)
        return node.source?.type === 'StringLiteral' ? node.source.value : undefined;
    if (node.type !== 'CallExpression')
        return undefined;
    const { callee, arguments: given } = node;
    const loads = callee.type === 'Import' || (callee.type === 'Identifier' && callee.name === 'require');
    return loads && given[0]?.type === 'StringLiteral' ? given[0].value : undefined;
}
const catches = (node) => node.type === 'MemberExpression' && node.property.type === 'Identifier' && node.property.name === 'catch';
/** A bundle's modules get a `require` of their own as a parameter, which finds what the bundle holds. */
const bindsRequire = (node) => 'params' in node && node.params.some((each) => each.type === 'Identifier' && each.name === 'require');
/** What a module loads by a written name, at its top or later. Undefined if it does not parse. */
function importsIn(code) {
    let program;
    try {
        ({ program } = (0,lib/* parse */.qg)(code, { sourceType: 'unambiguous', errorRecovery: true, attachComment: false }));
    }
    catch {
        return undefined;
    }
    const imports = [];
    const queue = [[program, false]];
    for (const [node, isGuarded] of queue) {
        const specifier = specifierOf(node);
        if (specifier !== undefined)
            imports.push({ specifier, isGuarded });
        const guards = isGuarded || GUARDS.test(node.type) || catches(node) || bindsRequire(node);
        for (const child of Object.values(node).flat())
            if (child?.type)
                queue.push([child, guards]);
    }
    return imports;
}

// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/ecosystems/release/npm-installed.ts












function jsonIn(file) {
    try {
        return (0,json/* objectOf */.Xy)(JSON.parse((0,files/* readBytes */.io)(file, limits/* LIMITS */.b.lockfileBytes).toString().trim()));
    }
    catch {
        return {};
    }
}
const packageJsonIn = (folder) => jsonIn((0,external_node_path_.join)(folder, 'package.json'));
/** `log` is what npm said while it installed. */
function npmInstallation(workshop, folder, name, log) {
    const modules = (0,external_node_path_.join)(folder, 'node_modules');
    const home = (0,external_node_path_.join)(modules, name);
    const data = packageJsonIn(home);
    if (!data.version)
        throw new store/* Obstacle */.I(`npm ended well, and did not install ${name}.`);
    const locked = (0,json/* objectOf */.Xy)(jsonIn((0,external_node_path_.join)(folder, 'package-lock.json')).packages);
    const bin = data.bin ?? (0,json/* objectOf */.Xy)(locked[`node_modules/${name}`]).bin;
    const programs = Object.entries(typeof bin === 'string' ? { [name]: bin } : (0,json/* objectOf */.Xy)(bin));
    const manifest = {
        file: 'package.json',
        ecosystem: 'npm',
        name,
        version: (0,json/* textOf */.b6)(data.version),
        requirements: [
            ...(0,npm/* requirementsIn */.m)({ ...data, devDependencies: undefined }),
            ...Object.keys((0,json/* objectOf */.Xy)(data.peerDependencies)).map((peer) => ({ name: peer, range: '', group: 'peers' })),
        ],
        // As npm does, keep a program's name and its file inside their folders.
        programs: Object.fromEntries(programs.map(([program, file]) => [external_node_path_.posix.basename(program), external_node_path_.posix.join('/', (0,json/* textOf */.b6)(file)).slice(1)])),
    };
    const versionOf = (dependency) => [(0,external_node_path_.join)(home, 'node_modules'), modules]
        .map((each) => (0,json/* textOf */.b6)(packageJsonIn((0,external_node_path_.join)(each, dependency)).version))
        .find(Boolean);
    const unscripted = workshop.settings.allowsScripts
        ? []
        : Object.keys(locked)
            .filter((path) => (0,json/* objectOf */.Xy)(locked[path]).hasInstallScript)
            .map((path) => path.replace(/.*node_modules\//, ''));
    const binFolder = (0,external_node_path_.join)(modules, '.bin');
    return {
        manifest,
        home,
        binFolder,
        versionOf,
        programOf: (program) => programOf(home, binFolder, program, manifest.programs[program] ?? ''),
        reachOf: (program) => Promise.resolve(reachOf(home, manifest.programs[program ?? ''], name, versionOf)),
        excuseFor: (cause) => excuseFor(cause, name, unscripted, log),
    };
}
function headOf(path) {
    const [head, file] = [Buffer.alloc(256), (0,external_node_fs_.openSync)(path, 'r')];
    try {
        return head.subarray(0, (0,external_node_fs_.readSync)(file, head));
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}
const isFile = (path) => (0,files/* exists */.t2)(path) && !(0,files/* isFolder */.lQ)(path);
function programOf(home, binFolder, program, file) {
    const command = [(0,external_node_path_.join)(binFolder, program)];
    const subject = file || program;
    if (!isFile((0,external_node_path_.join)(home, file))) {
        const message = `The bin ${program} is ${file}, and the package has no such file.`;
        return {
            command,
            fault: { kind: 'missing-bin', subject, message, evidence: `"bin": { "${program}": "${file}" }` },
        };
    }
    const head = headOf((0,external_node_path_.join)(home, file));
    // A compiled program needs no interpreter.
    if (head.toString('latin1', 0, 2) === '#!' || head.includes(0))
        return { command };
    const [line = ''] = head.toString().split('\n', 1);
    const message = `The bin ${program} does not start with a shebang (#!), so a shell would run it as a script of its own.`;
    return {
        command,
        fault: { kind: 'shebang', subject, message, evidence: `Its first line is ${JSON.stringify((0,wording/* opening */.zs)(line, 80))}` },
    };
}
function reachOf(home, entry, own, versionOf) {
    const reach = { uses: [], files: [], roots: [], gaps: [], load: () => Promise.resolve([]) };
    // By file, whether every way to it is guarded. One that turns out not to be is read again.
    const guarded = new Map();
    const queue = entry && isFile((0,external_node_path_.join)(home, entry)) ? [[(0,external_node_path_.join)(home, entry), false]] : [];
    for (const [path, isFileGuarded] of queue) {
        if (guarded.has(path) && (isFileGuarded || !guarded.get(path)))
            continue;
        if (guarded.size >= limits/* LIMITS */.b.packageModules) {
            reach.gaps.push(`Only the first ${(0,wording/* figure */.vP)(limits/* LIMITS */.b.packageModules)} modules of ${own} were read.`);
            break;
        }
        guarded.set(path, isFileGuarded);
        const file = (0,external_node_path_.relative)(home, path).replaceAll(external_node_path_.sep, '/');
        for (const { specifier, ...place } of importsIn((0,installed/* installedText */.kQ)(path)) ?? []) {
            const [name, isGuarded] = [(0,failures/* npmPackageOf */.ZP)(specifier), isFileGuarded || place.isGuarded];
            const next = specifier.startsWith('.') ? moduleAt((0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), specifier)) : undefined;
            if (next?.startsWith(home + external_node_path_.sep))
                queue.push([next, isGuarded]);
            else if (name && name !== own && !(0,external_node_module_.isBuiltin)(specifier))
                reach.uses.push({ name, file, isGuarded, isInstalled: versionOf(name) !== undefined });
        }
    }
    reach.files = [...guarded.keys()].filter((path) => /\.[cm]?js$/.test(path));
    // In a project, build output does not count as its code. Here it is all the code that there is.
    const rootOf = (path) => (0,external_node_path_.join)(home, /^(?:.*[/\\])?(?:dist|build)(?=[/\\])/.exec((0,external_node_path_.relative)(home, path))?.[0] ?? '');
    reach.roots = [...new Set(reach.files.map(rootOf))];
    return reach;
}
const moduleAt = (path) => [path, `${path}.js`, (0,external_node_path_.join)(path, 'index.js')].find((each) => /\.[cm]?js$/.test(each) && isFile(each));
function excuseFor(cause, own, unscripted, log) {
    const missing = (0,failures/* missingModuleIn */._I)(cause);
    const lacksPackage = missing !== undefined && (0,failures/* npmPackageOf */.ZP)(missing) !== undefined;
    const isNative = /\.node\b|bindings|native (?:module|addon|binding)|postinstall/i.test(cause);
    const blamed = unscripted.filter((name) => (name === own ? !lacksPackage : isNative || cause.includes(name)));
    if (blamed.length > 0)
        return `the install script of ${(0,wording/* listed */.KE)(blamed)} was not run. ${failures/* SCRIPTS_ADVICE */.U3.slice(0, -1)}`;
    const engine = /EBADENGINE +package: '(.+)',\n.*required: \{.*node: '(.+?)'/.exec(log);
    const lacksModule = missing !== undefined && !missing.startsWith('node:');
    return engine && !lacksModule ? `${engine[1]} requires Node ${engine[2]}, which this is not` : undefined;
}

;// CONCATENATED MODULE: ./src/ecosystems/release/npm-store.ts










async function npmStore(workshop) {
    const config = await npmConfig(workshop);
    const client = new index_client/* IndexClient */.E(workshop, (url) => config.authorizationFor(url));
    return {
        indexesOf: (name) => [config.registryOf(name).host],
        catalogueOf: async (name, isBrief = false) => npmCatalogue(client, config.registryOf(name), name, isBrief),
        pack: (copy, into) => pack(workshop, copy, into),
        async install({ name, version = 'latest' }, folder, archive) {
            config.registryOf(name);
            const step = `Installing ${archive ? `the packed ${name}` : `${name}@${version}`} with npm`;
            const { isOk, stderr } = await install(workshop, config, folder, archive ?? `${name}@${version}`, step);
            return isOk ? npmInstallation(workshop, folder, name, stderr) : { output: stderr };
        },
        unmetIn(output) {
            const said = /No matching version found for (\S.*?)\.?$|'(\S[^']*)' (?:is not in|could not be found)/m.exec(output);
            const [, name, range = ''] = /^(.[^@]*)@(.*)$/.exec(said?.[1] ?? said?.[2] ?? '') ?? [];
            return name === undefined ? undefined : { name, range };
        },
    };
}
/** Where the registry fails, npm goes on with the versions that its cache remembers, and only its log shows that. */
const FROM_MEMORY = new RegExp(String.raw `http fetch GET (?!.*\.tgz ).*(?:\(cache stale\)|attempt ${limits/* LIMITS */.b.tries} failed)`);
async function install(workshop, config, cwd, what, step) {
    const { allowsScripts, downloads } = workshop.settings;
    const [cache, logs] = [await downloads?.(), (0,external_node_path_.join)(cwd, 'logs')];
    const flags = [
        ...[`--prefix=${cwd}`, '--global=false', `--ignore-scripts=${!allowsScripts}`, '--bin-links', '--package-lock'],
        ...['--no-audit', '--no-fund', '--loglevel=warn', `--logs-dir=${logs}`, '--logs-max=10'],
        ...[`--fetch-retries=${limits/* LIMITS */.b.tries - 1}`, `--fetch-retry-mintimeout=${limits/* LIMITS */.b.retryMs}`, '--fetch-retry-factor=2'],
        `--fetch-timeout=${workshop.options.timeout * limits/* LIMITS */.b.indexTimeouts}`,
        ...(cache ? [`--cache=${(0,external_node_path_.join)(cache, 'npm')}`] : []),
    ];
    // A newer npm wants each dependency's scripts approved as well. An older one ignores this.
    const approval = allowsScripts ? { npm_config_dangerously_allow_all_scripts: 'true' } : {};
    const job = { cwd, step, env: { ...config.prepare(cwd), ...approval } };
    const npm = (...more) => workshop.run(['npm', 'install', ...flags, ...more], job);
    // Asking afresh makes npm ask for each archive too. So with a cache, it resolves first and fetches afterwards.
    const ran = await npm('--prefer-online', `--package-lock-only=${cache !== undefined}`, '--', what);
    const log = (0,installed/* entriesOf */.Mc)(logs).map((file) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(logs, file), 'utf8'));
    if (ran.isOk && FROM_MEMORY.test(log.join('\n')))
        throw new store/* Obstacle */.I('The registry failed, and npm chose among the versions that its cache remembers.');
    return ran.isOk && cache !== undefined ? npm('--prefer-offline') : ran;
}
async function pack(workshop, copy, into) {
    const { allowsScripts } = workshop.settings;
    const manifest = packageJsonIn(copy);
    if (!allowsScripts && (0,json/* objectOf */.Xy)(manifest.scripts).prepare) {
        // Up to version 10, npm runs `prepare` in spite of --ignore-scripts.
        const scripts = { ...(0,json/* objectOf */.Xy)(manifest.scripts), prepare: undefined };
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy, 'package.json'));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(copy, 'package.json'), JSON.stringify({ ...manifest, scripts }));
    }
    const flags = [`--prefix=${copy}`, `--ignore-scripts=${!allowsScripts}`, `--pack-destination=${into}`];
    const { isOk, stdout, stderr } = await workshop.run(['npm', 'pack', ...flags, '--loglevel=warn'], {
        cwd: copy,
        env: {
            npm_config_cache: workshop.scratch.folder('pack-cache'),
            npm_config_update_notifier: 'false',
        },
        step: 'Packing the checkout with npm',
    });
    const archive = (0,external_node_fs_.readdirSync)(into).find((file) => file.endsWith('.tgz'));
    return isOk && archive ? (0,external_node_path_.join)(into, archive) : { output: `${stdout}\n${stderr}` };
}


/***/ }),

/***/ 60742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cv: () => (/* binding */ exchange),
/* harmony export */   gl: () => (/* binding */ describeNetworkError),
/* harmony export */   j$: () => (/* binding */ HttpError),
/* harmony export */   kP: () => (/* binding */ plainUrl),
/* harmony export */   x8: () => (/* binding */ readBody)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98182);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87206);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10817);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44678);








/** No response came. The message is a sentence that names the cause. */
class HttpError extends Error {
    code;
    constructor(message, code) {
        super(message);
        this.code = code;
    }
}
/** A URL with nothing in it that could be a credential's usual place. */
const plainUrl = (url) => url.origin + url.pathname;
/** Sends one request and follows its redirects. Not `fetch`, which ignores a Host header. */
async function exchange(request) {
    let { url, credentials, headers } = request;
    const visited = [url];
    for (;;) {
        const body = await sendOnce({ ...request, url, credentials, headers });
        const header = (name) => String(body.headers[name] ?? '');
        const status = body.statusCode ?? 0;
        const next = [301, 302, 307, 308].includes(status) && URL.canParse(header('location'), url.href) && header('location')
            ? new URL(header('location'), url)
            : undefined;
        if (!next || !/^https?:$/.test(next.protocol) || (request.staysAtOrigin && next.origin !== url.origin)) {
            return { status, url, header, body, type: header('content-type').split(';')[0]?.trim().toLowerCase() ?? '' };
        }
        body.destroy();
        if (visited.push(next) > _model_limits__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.redirects + 1) {
            const places = [...new Set(visited.map(plainUrl))].join(', ');
            throw new HttpError(`It is a redirect loop: ${_model_limits__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.redirects} redirects did not end. They lead through ${places}`);
        }
        // A server that redirects within itself names the host that we claimed, which is not where it is.
        const claimed = headers.host ?? credentials.host;
        if (claimed &&
            URL.canParse(`${next.protocol}//${claimed}`) &&
            next.host === new URL(`${next.protocol}//${claimed}`).host) {
            [next.hostname, next.port] = [url.hostname, url.port];
        }
        if (next.origin !== url.origin) {
            credentials = {};
            headers = Object.fromEntries(Object.entries(headers).filter(([name]) => name !== 'host'));
        }
        url = next;
    }
}
async function sendOnce(request) {
    const { url, method, body, signal } = request;
    const proxy = request.direct ? '' : (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_6__/* .getProxyForUrl */ .T)(url.href);
    const length = body === undefined ? {} : { 'content-length': String(Buffer.byteLength(body)) };
    const headers = {
        'user-agent': `${_model_product__WEBPACK_IMPORTED_MODULE_5__/* .PRODUCT */ .A.name}/${_model_product__WEBPACK_IMPORTED_MODULE_5__/* .PRODUCT */ .A.version}`,
        ...request.credentials,
        ...request.headers,
        ...length,
    };
    try {
        const agent = await agentFor(url, proxy);
        const send = url.protocol === 'https:' ? node_https__WEBPACK_IMPORTED_MODULE_1__.request : node_http__WEBPACK_IMPORTED_MODULE_0__.request;
        // The certificate must fit the address, whatever a Host header claims.
        const address = url.hostname.replace(/^\[|\]$/g, '');
        const identity = {
            servername: (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(address) ? '' : address,
            checkServerIdentity: (_, certificate) => (0,node_tls__WEBPACK_IMPORTED_MODULE_3__.checkServerIdentity)(address, certificate),
        };
        return await new Promise((resolve, reject) => {
            send(url, { method, headers, agent, signal, ...identity }, (response) => resolve(response.on('error', () => { })))
                .on('error', reject)
                .end(body);
        });
    }
    catch (error) {
        const place = proxy
            ? `${url.host} through the proxy ${URL.canParse(proxy) ? new URL(proxy).host : 'that the environment names'}`
            : url.host;
        throw new HttpError(describeNetworkError(error, place), proxy ? undefined : (0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error));
    }
}
const agents = new Map();
/** Connections are not kept: one that the server closes just as we reuse it would look like its failure. */
async function agentFor({ protocol }, proxy) {
    const isSecure = protocol === 'https:';
    let agent = agents.get(protocol + proxy);
    if (agent)
        return agent;
    if (!proxy)
        agent = isSecure ? new node_https__WEBPACK_IMPORTED_MODULE_1__.Agent() : new node_http__WEBPACK_IMPORTED_MODULE_0__.Agent();
    else if (isSecure)
        agent = new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(3669)]).then(__webpack_require__.t.bind(__webpack_require__, 3669, 23))).HttpsProxyAgent(proxy);
    else
        agent = new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(1970)]).then(__webpack_require__.t.bind(__webpack_require__, 81970, 23))).HttpProxyAgent(proxy);
    agents.set(protocol + proxy, agent);
    return agent;
}
function describeNetworkError(error, place) {
    const [code = '', message] = [(0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error), (0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)];
    if (code === 'ECONNREFUSED')
        return `The connection to ${place} was refused (${code}): nothing listens there.`;
    if (/^(?:ENOTFOUND|EAI_)/.test(code))
        return `The name of ${place} could not be resolved (${code}).`;
    if (/CERT|SIGNATURE|ISSUER/.test(code)) {
        const hint = /SELF_SIGNED|ISSUER|SIGNATURE/.test(code)
            ? ' To trust a private authority, set NODE_EXTRA_CA_CERTS.'
            : '';
        return `The TLS handshake with ${place} failed on its certificate: ${message.replace(/;.*/, '')} (${code}).${hint}`;
    }
    if (/wrong version number|packet length too long/.test(message))
        return `The TLS handshake with ${place} failed: it does not speak TLS. Try http://.`;
    if (/^(?:ERR_SSL|ERR_TLS|EPROTO)/.test(code) || message.includes('TLS'))
        return `The TLS handshake with ${place} failed (${code}).`;
    if (/^(?:ECONNRESET|EPIPE)$/.test(code))
        return `${place} closed the connection before its answer was complete (${code}).`;
    if (code.startsWith('HPE_'))
        return `${place} did not answer in HTTP (${code}).`;
    return `${place} could not be reached: ${message || code}.`;
}
/** The body, or as much of it as `most` allows. `isCut` says that there was more. */
async function readBody(body, most) {
    const chunks = [];
    let length = 0;
    for await (const chunk of body) {
        chunks.push(chunk);
        length += chunk.length;
        if (length > most)
            break;
    }
    return { bytes: Buffer.concat(chunks, Math.min(length, most)), isCut: length > most };
}


/***/ }),

/***/ 93974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ waitAsked),
/* harmony export */   Q: () => (/* binding */ exchangePatiently)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60742);



const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
const PASSING_FAULTS = /^(?:ECONNRESET|EPIPE|ETIMEDOUT|EAI_AGAIN)$/;
/** A request that is safe to repeat, tried again after a passing fault. Gives the last response, or throws HttpError. */
async function exchangePatiently({ timeout, isStreamed, ...request }) {
    for (let tried = 1;; tried++) {
        const isLast = tried >= _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tries;
        const deadline = new AbortController();
        const [{ signal }, timer] = [deadline, setTimeout(() => deadline.abort(), timeout).unref()];
        let wait = _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.retryMs * 2 ** (tried - 1);
        try {
            const response = await (0,_http__WEBPACK_IMPORTED_MODULE_2__/* .exchange */ .cv)({ method: 'GET', headers: {}, credentials: {}, ...request, signal });
            if (isStreamed)
                clearTimeout(timer);
            wait = waitAsked(response.header('retry-after')) ?? wait;
            if (isLast || !PASSING_STATUSES.includes(response.status) || wait > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.retryAfterMs)
                return response;
            response.body.destroy();
        }
        catch (error) {
            if (signal.aborted)
                throw new _http__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$(`${request.url.host} did not answer within ${timeout / 1000} s.`);
            if (isLast || !(error instanceof _http__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$ && PASSING_FAULTS.test(error.code ?? '')))
                throw error;
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
    }
}
/** Retry-After is a number of seconds, or a date. */
function waitAsked(header) {
    const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}


/***/ }),

/***/ 67471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ withoutTopFolder),
/* harmony export */   n: () => (/* binding */ filesIn)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51306);
/* harmony import */ var tar__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98697);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87206);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60295);
// Archives are read in memory. Nothing is written, so no entry's name can reach a file.






const tooLarge = () => new Error(`it holds more than ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .size */ .Ej)(_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.archiveBytes)}`);
const tooMany = () => new Error(`it holds more than ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.archiveFiles)} files`);
/** The regular files of a zip or a gzipped tar. Throws, with a cause, if it is neither or is over a limit. */
const filesIn = async (archive) => archive.toString('latin1', 0, 2) === 'PK' ? filesInZip(archive) : filesInTar(archive);
/** An npm tarball and an sdist keep everything in one folder. */
const withoutTopFolder = (files) => new Map([...files].map(([path, bytes]) => [path.replace(/^(?:\.\/)?[^/]*\//, ''), bytes]));
function filesInZip(archive) {
    let [bytes, count] = [0, 0];
    const entries = (0,fflate__WEBPACK_IMPORTED_MODULE_4__/* .unzipSync */ .AO)(archive, {
        filter({ name, originalSize, size: stored }) {
            if ((bytes += Math.max(originalSize, stored)) > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.archiveBytes)
                throw tooLarge();
            if (++count > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.archiveFiles)
                throw tooMany();
            return !name.endsWith('/');
        },
    });
    return new Map(Object.entries(entries).map(([path, data]) => [path, Buffer.from(data.buffer, data.byteOffset, data.length)]));
}
function unzipped(archive) {
    let tar;
    try {
        tar = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(archive, { maxOutputLength: _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.archiveBytes });
    }
    catch (error) {
        throw (0,_model_errors__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : new Error('it is no whole zip or gzip file');
    }
    // The parser would unpack a second layer by itself, with no limit.
    if (tar.toString('latin1', 257, 262) !== 'ustar' || /^(?:1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4)))
        throw new Error('it holds no tar file');
    return tar;
}
function filesInTar(archive) {
    const tar = unzipped(archive);
    const files = new Map();
    return new Promise((resolve, reject) => {
        const onReadEntry = (entry) => {
            if (files.size >= _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.archiveFiles)
                return reject(tooMany());
            const chunks = [];
            entry.on('end', () => void (entry.type.endsWith('File') && files.set(entry.path, Buffer.concat(chunks))));
            entry.on('data', (chunk) => chunks.push(chunk));
        };
        const parser = new tar__WEBPACK_IMPORTED_MODULE_1__/* .Parser */ .iX({ strict: true, onReadEntry });
        parser.on('error', reject);
        parser.on('end', () => resolve(files));
        parser.end(tar);
    });
}


/***/ }),

/***/ 65127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ distributionsIn),
/* harmony export */   It: () => (/* binding */ versionIn),
/* harmony export */   nR: () => (/* binding */ timeOf)
/* harmony export */ });
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22664);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41017);
/* harmony import */ var _python_requirements__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(450);
// A project's page in Python's Simple API: PEP 691 in JSON, PEP 503 in HTML.




const timeOf = (value) => Date.parse((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value)) || undefined;
/** Undefined if the text is no such page. */
const distributionsIn = (text, base) => text.trimStart().startsWith('{') ? fromJson(text, base) : fromHtml(text, base);
function fromJson(text, base) {
    let files;
    try {
        ({ files } = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)((0,_json__WEBPACK_IMPORTED_MODULE_0__/* .parseBounded */ .nh)(text)));
    }
    catch {
        return undefined;
    }
    if (!Array.isArray(files))
        return undefined;
    return (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .arrayOf */ .jk)(files)
        .map(_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)
        .filter(({ url }) => URL.canParse((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(url), base.href))
        .map((file) => ({
        filename: (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(file.filename),
        url: new URL((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(file.url), base),
        yanked: file.yanked ? (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(file.yanked) : undefined,
        hasMetadata: Boolean(file['core-metadata'] ?? file['dist-info-metadata'] ?? file['data-dist-info-metadata']),
        time: timeOf(file['upload-time']),
    }));
}
const ARCHIVE = /\.(?:whl|zip|tar\.gz|tgz|tar\.bz2|egg)$/i;
function fromHtml(text, page) {
    const found = [];
    let base = page;
    const onopentag = (tag, attributes) => {
        const { href } = attributes;
        if (href === undefined || !URL.canParse(href, base.href))
            return;
        const url = new URL(href, base);
        if (tag === 'base')
            base = url;
        const filename = url.pathname.replace(/.*\//, '').replace(/%2B/gi, '+').replaceAll('%21', '!');
        const metadata = attributes['data-core-metadata'] ?? attributes['data-dist-info-metadata'] ?? 'false';
        if (tag !== 'a' || !ARCHIVE.test(filename))
            return;
        const [yanked, time] = [attributes['data-yanked'], timeOf(attributes['data-upload-time'])];
        found.push({ filename, url, yanked, hasMetadata: metadata !== 'false', time });
    };
    new htmlparser2__WEBPACK_IMPORTED_MODULE_2__/* .Parser */ .i({ onopentag }).end(text);
    // A login page or a proxy's notice has no links to archives either.
    return found.length > 0 || /<(?:title|h1)>\s*Links for/i.test(text) ? found : undefined;
}
/** The version in the name of one of the project's wheels or sdists. */
function versionIn(filename, project) {
    if (!/\.(?:whl|zip|tar\.gz)$/i.test(filename))
        return undefined;
    const parts = filename.replace(ARCHIVE, '').split('-');
    const length = parts.findIndex((_, at) => (0,_python_requirements__WEBPACK_IMPORTED_MODULE_3__/* .normalName */ .t)(parts.slice(0, at).join('-')) === project);
    if (length < 0)
        return undefined;
    return filename.endsWith('.whl') ? parts[length] : parts.slice(length).join('-');
}


/***/ })

};
