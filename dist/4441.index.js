export const id = 4441;
export const ids = [4441];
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

/***/ 44441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pythonStore: () => (/* binding */ pythonStore)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/parse/python-requirements.ts
var python_requirements = __webpack_require__(450);
// EXTERNAL MODULE: ./src/parse/release/failures.ts
var failures = __webpack_require__(38690);
// EXTERNAL MODULE: ./src/ecosystems/release/index-client.ts
var index_client = __webpack_require__(64407);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/release/credentials.ts
var credentials = __webpack_require__(87463);
// EXTERNAL MODULE: ./src/ecosystems/installed.ts
var installed = __webpack_require__(30315);
// EXTERNAL MODULE: ./src/ecosystems/release/store.ts
var store = __webpack_require__(32318);
;// CONCATENATED MODULE: ./src/ecosystems/release/python-config.ts









/** The variables that say where packages come from, how to get in, and which Python to use. */
const ACCESS = /^(?:(?:PIP|UV)_(?:(?:DEFAULT_|EXTRA_|NO_)?INDEX\w*|FIND_LINKS|CONFIG_FILE|NO_CONFIG|KEYRING_PROVIDER|CACHE_DIR|(?:TRUSTED|INSECURE)_HOST|(?:CLIENT_)?CERT|PROXY|SYSTEM_CERTS|RETRIES|HTTP_\w+)|UV_PYTHON\w*|PYENV_\w+|NETRC|SSL_CLIENT_CERT)$/;
/** The same among a project's settings. Its overrides, constraints and sources are not what users get. */
const ACCESS_KEYS = /^(?:index|(?:extra-)?index-url|index-strategy|keyring-provider|native-tls|allow-insecure-host)$/;
function tomlIn(file) {
    try {
        return (0,dist.parse)((0,installed/* installedText */.kQ)(file));
    }
    catch {
        return {};
    }
}
function projectAccess({ configFolders }) {
    const tables = configFolders.flatMap((folder) => [
        tomlIn((0,external_node_path_.join)(folder, 'uv.toml')),
        (0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(tomlIn((0,external_node_path_.join)(folder, 'pyproject.toml')).tool).uv),
    ]);
    const kept = tables.map((table) => Object.entries({ ...table, ...(0,json/* objectOf */.Xy)(table.pip) }).filter(([key]) => ACCESS_KEYS.test(key)));
    const access = Object.fromEntries(kept.find((entries) => entries.length > 0) ?? []);
    // An explicit index serves only the packages that the project's sources pin to it.
    if (access.index)
        access.index = (0,json/* arrayOf */.jk)(access.index).filter((index) => !(0,json/* objectOf */.Xy)(index).explicit);
    return access;
}
/** uv, else pip. Also pip where only pip has been told of an index, since uv would then ask the wrong one. */
async function pythonConfig(workshop) {
    const job = { cwd: workshop.scratch.folder('python-config'), env: workshop.variables((name) => ACCESS.test(name)) };
    for (const [name, value] of Object.entries(job.env))
        if (name.endsWith('_PASSWORD'))
            workshop.keepSecret(value);
    const access = projectAccess(workshop);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(job.cwd, 'uv.toml'), (0,dist.stringify)(access));
    const ofUv = await uvIndexes(workshop, job);
    const hasVariable = Object.keys(job.env).some((name) => /^UV_.*INDEX(?:_URL)?$/.test(name));
    const isUvTold = ofUv && (hasVariable || ofUv.join() !== (await uvIndexes(workshop, job, '--no-config'))?.join());
    const pip = isUvTold ? undefined : await findPip(workshop, job);
    const usesUv = ofUv && !pip?.isTold;
    const addresses = usesUv ? ofUv : await pip?.indexes();
    if (!addresses)
        throw new store/* Obstacle */.I('Neither uv nor pip is installed, and the release probes need one for a Python package.');
    const indexes = addresses.map((address) => workshop.indexUrl(address));
    const logins = namedLogins(job.env, access);
    const netrc = (0,installed/* installedText */.kQ)(job.env.NETRC ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.netrc'));
    return {
        installer: usesUv || !pip ? { uv: true } : pip,
        indexes,
        job,
        authorizationFor(url) {
            const near = indexes.filter(({ origin }) => origin === url.origin);
            const index = near.find(({ pathname }) => url.pathname.startsWith(pathname)) ?? near[0];
            const login = (index && ((0,credentials/* loginIn */.Xj)(index) ?? logins.get(index.href))) ?? (0,credentials/* netrcLogin */.Ky)(netrc, url.hostname);
            workshop.keepSecret(login?.[1] ?? '');
            return login && (0,credentials/* basic */.HX)(...login);
        },
    };
}
/** Resolving nothing makes uv list its indexes. Undefined if there is no uv. */
async function uvIndexes(workshop, job, ...more) {
    const ran = await workshop.tryToRun(['uv', 'pip', 'compile', '-', '--emit-index-url', '--no-header', '--offline', ...more], job);
    if (!ran)
        return undefined;
    const after = (flag) => ran.stdout.match(new RegExp(`(?<=^${flag} )\\S+`, 'gm')) ?? [];
    const indexes = [...after('--extra-index-url'), ...after('--index-url')];
    if (indexes.length === 0)
        throw new store/* Obstacle */.I(`uv did not say which index it uses:\n${(0,failures/* installerError */.zA)(ran.stderr)}`);
    return indexes;
}
async function findPip(workshop, job) {
    for (const python of ['python3', 'python']) {
        const listed = await workshop.tryToRun([python, '-m', 'pip', 'config', 'list'], job);
        if (!listed?.isOk)
            continue;
        const settings = new Map([...listed.stdout.matchAll(/^(.+?)='(.*)'\r?$/gm)].map(([, key, value]) => [key, value]));
        const setting = (key) => [':env:', 'install', 'global']
            .map((section) => settings.get(`${section}.${key}`))
            .find(Boolean)
            ?.split(/\\n|\s/)
            .filter(Boolean) ?? [];
        const [main, extra] = [setting('index-url'), setting('extra-index-url')];
        const pip = {
            python,
            canTarget: false,
            isTold: main.length + extra.length > 0,
            async indexes() {
                const wide = { ...job, env: { ...job.env, COLUMNS: '1000' } };
                const { stdout } = await workshop.run([python, '-m', 'pip', 'install', '--help'], wide);
                pip.canTarget = stdout.includes('--python <python>');
                const usual = /--index-url[^]*?\(default:?\s+([^\s)]+)\)/.exec(stdout)?.[1] ?? '';
                return [main[0] ?? usual, ...extra];
            },
        };
        return pip;
    }
    return undefined;
}
/** By URL, the logins that uv takes from UV_INDEX_NAME_USERNAME and UV_INDEX_NAME_PASSWORD. */
function namedLogins(env, access) {
    const users = env.UV_CONFIG_FILE ?? (0,external_node_path_.join)(process.env.XDG_CONFIG_HOME ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.config'), 'uv', 'uv.toml');
    const inFiles = [tomlIn(users), access].flatMap(({ index }) => (0,json/* arrayOf */.jk)(index).map(json/* objectOf */.Xy));
    const inVariables = [...`${env.UV_INDEX} ${env.UV_DEFAULT_INDEX}`.matchAll(/(?:^| )([\w.-]+)=(\S+)/g)];
    const named = [
        ...inFiles.map(({ name, url }) => [(0,json/* textOf */.b6)(name), (0,json/* textOf */.b6)(url)]),
        ...inVariables.map((match) => match.slice(1)),
    ];
    return new Map(named.flatMap(([name = '', url = '']) => {
        const part = (which) => env[`UV_INDEX_${name.toUpperCase().replace(/\W/g, '_')}_${which}`] ?? '';
        return part('PASSWORD') ? [[url.replace(/\/*$/, '/'), [part('USERNAME'), part('PASSWORD')]]] : [];
    }));
}

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/release/archive.ts
var archive = __webpack_require__(67471);
;// CONCATENATED MODULE: ./src/parse/release/core-metadata.ts
// The METADATA of a wheel, and the PKG-INFO of an sdist.

/** Each value of one header. The description, which follows the first blank line, has none. */
function valuesOf(text, header) {
    const [head = ''] = text.split(/\r?\n\r?\n/, 1);
    const lines = head.replace(/\r?\n[ \t]+/g, ' ').split(/\r?\n/);
    return lines.flatMap((line) => line.toLowerCase().startsWith(`${header}:`) ? line.slice(header.length + 1).trim() : []);
}
const isCoreMetadata = (text) => valuesOf(text, 'metadata-version').length > 0;
/** Before version 2.2, and where it says so, an sdist's build may come to other requirements than it lists. */
const hasFixedRequirements = (text) => parseFloat(valuesOf(text, 'metadata-version').join()) >= 2.2 &&
    !valuesOf(text, 'dynamic').some((field) => field.toLowerCase() === 'requires-dist');
const linksIn = (text) => [...valuesOf(text, 'home-page'), ...valuesOf(text, 'project-url')].map((value) => value.replace(/^[^,]*,\s*/, ''));
/** What a plain install brings. One that has several ranges, each under its own marker, has no single range to judge. */
function runtimeRequirements(lines) {
    const dependencies = lines.filter((line) => !/;.*\bextra\s*==/.test(line));
    const all = (0,python_requirements/* pythonRequirements */.D)({ project: { dependencies } });
    return all.filter(({ name, range, isPinnedElsewhere }, at) => !isPinnedElsewhere && all.every((other, place) => other.name !== name || (other.range === range && place >= at)));
}
const requirementsInMetadata = (text) => runtimeRequirements(valuesOf(text, 'requires-dist'));

// EXTERNAL MODULE: ./src/parse/release/schemes.ts
var schemes = __webpack_require__(67749);
// EXTERNAL MODULE: ./src/parse/release/simple-page.ts
var simple_page = __webpack_require__(65127);
;// CONCATENATED MODULE: ./src/ecosystems/release/python-index.ts







const scheme = schemes/* SCHEMES */.d.pypi;
const SIMPLE = 'application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1';
const isWheel = ({ filename }) => filename.endsWith('.whl');
const isSame = (a, b) => scheme.isValid(a) && scheme.isValid(b) && scheme.compare(a, b) === 0;
/** uv takes a package from the first index that has it. pip, which `merges`, takes the best of all. */
async function pythonCatalogue(client, indexes, name, merges) {
    const holders = [];
    for (const index of indexes) {
        const page = await client.get(new URL(`${name}/`, index), { what: `the package ${name}`, accept: SIMPLE });
        const files = page ? (0,simple_page/* distributionsIn */.Ho)(page.bytes.toString(), page.url) : [];
        if (!files)
            throw new store/* Obstacle */.I(`The index at ${index.host} gave no page of the Simple API for ${name}.`);
        if (files.length > 0)
            holders.push({ index, files });
        if (files.length > 0 && !merges)
            break;
    }
    const releases = releasesOf(holders.flatMap(({ files }) => files), name);
    const [holder] = holders;
    if (!holder)
        return confirmAbsence(client, indexes, name);
    if (releases.length === 0)
        throw new store/* Obstacle */.I(`The index at ${holder.index.host} lists no wheel or sdist of ${name} that has a version.`);
    const resolve = (wanted) => {
        if (wanted !== undefined)
            return releases.find(({ version }) => isSame(version, wanted));
        const offered = releases.filter(({ withdrawal }) => withdrawal === undefined);
        return offered.findLast(({ isPrerelease }) => !isPrerelease) ?? offered.at(-1);
    };
    const bestFile = (release) => {
        const { files = [] } = resolve(release?.version) ?? releases.at(-1) ?? {};
        const rank = (file) => 2 * Number(isWheel(file)) + Number(file.filename.endsWith('-any.whl'));
        return files.reduce((best, file) => (rank(file) > rank(best) ? file : best));
    };
    let asked;
    const jsonApi = () => (asked ??= jsonOf(client, holder.index, name));
    return {
        index: holder.index.host,
        releases,
        resolve,
        async links() {
            const { info } = (await jsonApi().catch(() => undefined)) ?? {};
            if (!(0,json/* isObject */.Gv)(info))
                return linksIn(await metadataOf(client, bestFile()));
            return [info.home_page, ...Object.values((0,json/* objectOf */.Xy)(info.project_urls))].map(json/* textOf */.b6);
        },
        async contradictions() {
            const document = await jsonApi();
            return document && differencesFrom(document, releasesOf(holder.files, name));
        },
        async requirementsOf(release) {
            const file = bestFile(release);
            const metadata = await metadataOf(client, file);
            if (isWheel(file) || hasFixedRequirements(metadata))
                return requirementsInMetadata(metadata);
            throw new store/* Obstacle */.I(`${name} ${release.version} has no wheel, and only a build would show what it requires.`);
        },
        async filesOf(release) {
            const file = bestFile(release);
            const files = await client.archive(file.url, file.filename);
            return isWheel(file) ? files : (0,archive/* withoutTopFolder */.m)(files);
        },
    };
}
const jsonOf = (client, index, name) => client.json(new URL(`../pypi/${name}/json`, index), { what: `the JSON of ${name}`, isOptional: true });
/** An index that lacks the Simple API says "not found" too. */
async function confirmAbsence(client, indexes, name) {
    for (const index of indexes) {
        const { info } = (await jsonOf(client, index, name).catch(() => undefined)) ?? {};
        if ((0,json/* isObject */.Gv)(info))
            throw (0,store/* unconfirmed */.B)(index.host, name, ['it is absent in the Simple API, and there in the JSON API']);
    }
}
function releasesOf(distributions, name) {
    const versioned = distributions
        .map((file) => ({ file, version: (0,simple_page/* versionIn */.It)(file.filename, name) ?? '' }))
        .filter(({ version }) => scheme.isValid(version));
    const byText = new Map();
    for (const { file, version } of versioned)
        byText.set(version, [...(byText.get(version) ?? []), file]);
    const releases = [];
    for (const [version, files] of [...byText].sort(([a], [b]) => scheme.compare(a, b))) {
        // "1.0" and "1.0.0" are one release.
        const last = releases.at(-1);
        if (last && scheme.compare(last.version, version) === 0)
            last.files.push(...files);
        else
            releases.push({ version, files, isPrerelease: scheme.isPrerelease(version) });
    }
    return releases.map((release) => {
        const offered = release.files.filter(({ yanked }) => yanked === undefined);
        const reason = release.files.map(({ yanked }) => yanked).find(Boolean) ?? '';
        const [{ time } = { time: undefined }] = release.files;
        return offered.length > 0 ? { ...release, time, files: offered } : { ...release, time, withdrawal: reason };
    });
}
/** The file's own METADATA where the index serves it apart, else what its archive holds. */
async function metadataOf(client, { filename, url, hasMetadata }) {
    const address = new URL(url);
    address.pathname += '.metadata';
    const apart = hasMetadata ? await client.get(address, { what: `the metadata of ${filename}` }) : undefined;
    if (apart && isCoreMetadata(apart.bytes.toString()))
        return apart.bytes.toString();
    const files = await client.archive(url, filename, limits/* LIMITS */.b.metadataArchiveBytes);
    const [, bytes] = [...files].find(([path]) => /^[^/]+(?:\.dist-info\/METADATA|\/PKG-INFO)$/.test(path)) ?? [];
    if (!bytes)
        throw new store/* Obstacle */.I(`The archive ${filename} holds no metadata.`);
    return bytes.toString();
}
/** Where the JSON API contradicts the Simple API on the newest release. Undefined if it is no such document. */
function differencesFrom({ info, releases }, simple) {
    const told = (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(info).version);
    if (!scheme.isValid(told))
        return undefined;
    const all = Object.entries((0,json/* isObject */.Gv)(releases) ? releases : { [told]: [{ yanked: (0,json/* objectOf */.Xy)(info).yanked }] });
    const stateThere = (version) => {
        const files = (0,json/* arrayOf */.jk)(all.find(([each]) => isSame(each, version))?.[1]);
        if (files.length === 0)
            return isSame(version, told) ? 'on offer' : 'absent';
        return files.every((file) => (0,json/* objectOf */.Xy)(file).yanked) ? 'yanked' : 'on offer';
    };
    const stateHere = (version) => {
        const release = simple.find((each) => isSame(each.version, version));
        return !release ? 'absent' : release.withdrawal === undefined ? 'on offer' : 'yanked';
    };
    // Without its list of releases, the JSON API speaks only of the one that is on offer.
    const newest = simple.findLast((each) => !each.isPrerelease && ((0,json/* isObject */.Gv)(releases) || each.withdrawal === undefined));
    return [...new Set([newest?.version ?? told, told])]
        .filter((version) => stateHere(version) !== stateThere(version))
        .map((version) => `${version} is ${stateHere(version)} in the Simple API, and ${stateThere(version)} in the JSON API`);
}

// EXTERNAL MODULE: ./src/parse/json.ts
var parse_json = __webpack_require__(41017);
// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/ecosystems/release/python-scripts.ts
// What runs in the Python of an installed package. Each script writes JSON to the file that its first argument names,
// since a package may print anything.
/** Of the distribution that the second argument names: its version, requirements and programs. */
const DESCRIBE = String.raw `
import json, sys
from importlib import metadata

dist = metadata.distribution(sys.argv[2])
programs = {each.name: each.value for each in dist.entry_points if each.group == "console_scripts"}
json.dump({
    "version": dist.version,
    "requires": dist.requires or [],
    "programs": programs,
    "home": str(dist.locate_file("")),
    "files": [file.as_posix() for file in dist.files or []],
    "versions": {each.metadata["Name"]: each.version for each in metadata.distributions() if each.metadata["Name"]},
}, open(sys.argv[1], "w"))
`;
/** Follows imports from the modules in the further arguments, by reading them. None of the package's code runs. */
const TRACE = String.raw `
import ast, importlib.util, json, sys
from importlib import metadata

def modules_of(dist):
    for file in dist.files or []:
        if file.suffix in (".py", ".so", ".pyd") and file.parts[0] != "..":
            parts = [*file.parts[:-1], file.name.split(".")[0]]
            yield ".".join(parts[:-1] if parts[-1] == "__init__" else parts), file

own = {name: file for name, file in modules_of(metadata.distribution(sys.argv[2])) if file.suffix == ".py"}
tops = {name.split(".")[0] for name in own}
providers = {name: dist.metadata["Name"] for dist in metadata.distributions() for name, _ in modules_of(dist)}
GUARDS = tuple(getattr(ast, name) for name in ("Try", "TryStar", "If", "With", "Match") if hasattr(ast, name))

def imports_in(node, package, guarded):
    if isinstance(node, ast.Import):
        yield from ((alias.name, guarded) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((base + "." + alias.name, guarded) for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports_in(child, package, guarded or isinstance(node, GUARDS))

def lineage(name):
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]

limit, seen, uses = int(sys.argv[3]), {}, []
queue = [(each, False) for entry in sys.argv[4:] for each in lineage(entry)]
for name, guarded in queue:
    if name not in own or (name in seen and (guarded or not seen[name])) or len(seen) >= limit:
        continue
    seen[name], file = guarded, own[name]
    try:
        package = name if file.name == "__init__.py" else name.rpartition(".")[0]
        found = list(imports_in(ast.parse(file.read_binary()), package, guarded))
    except Exception:
        continue  # Importing it shows what is wrong.
    for target, is_guarded in found:
        top = target.split(".")[0]
        provider = next((providers[each] for each in reversed(lineage(target)) if each in providers), None)
        if any(each in own for each in lineage(target)):
            queue += [(each, is_guarded) for each in lineage(target)]
        elif provider or not (top in tops or importlib.util.find_spec(top)):
            uses.append({"name": provider or top, "file": file.as_posix(), "isInstalled": bool(provider), "isGuarded": is_guarded})

modules = [{"name": name, "file": own[name].as_posix(), "isGuarded": guarded} for name, guarded in seen.items()]
json.dump({"modules": modules, "uses": uses}, open(sys.argv[1], "w"))
`;
/** Imports the modules in the further arguments, in their order, and lists those that fail. */
const LOAD = String.raw `
import importlib, json, os, sys, traceback

out, names, failures = sys.argv[1], sys.argv[2:], []
del sys.argv[1:]
for name in names:
    if any(name.startswith(failure["module"] + ".") for failure in failures):
        continue
    try:
        importlib.import_module(name)
    except SystemExit:
        pass  # It chose to end, and starting it will show why.
    except BaseException as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__)[1:] if "importlib" not in frame.filename]
        lines = traceback.format_list(frames[-2:]) + traceback.format_exception_only(type(error), error)
        failures.append({"module": name, "error": "".join(lines)})
with open(out, "w") as file:
    json.dump(failures, file)
os._exit(0)  # A thread that an import has started would keep it running.
`;

;// CONCATENATED MODULE: ./src/ecosystems/release/python-installed.ts













const pythonIn = (environment) => process.platform === 'win32' ? (0,external_node_path_.join)(environment, 'Scripts', 'python.exe') : (0,external_node_path_.join)(environment, 'bin', 'python');
function asking(workshop, environment) {
    const answersIn = workshop.scratch.folder('answers');
    const [file, answer] = [(0,external_node_path_.join)(environment, 'ask.py'), (0,external_node_path_.join)(answersIn, 'answer.json')];
    return async (script, args, env) => {
        (0,external_node_fs_.writeFileSync)(file, script);
        (0,external_node_fs_.rmSync)(answer, { force: true });
        const cwd = workshop.scratch.folder('cwd');
        const { stderr } = await workshop.run([pythonIn(environment), '-I', file, answer, ...args], {
            cwd,
            env,
            answersIn,
        });
        try {
            return (0,parse_json/* parseBounded */.nh)((0,installed/* installedText */.kQ)(answer));
        }
        catch {
            throw new store/* Obstacle */.I(`The installed package could not be looked into:\n${(0,replies/* lastLines */.w$)(stderr)}`);
        }
    };
}
const moduleOf = (entryPoint) => entryPoint.split(':', 1).join().trim();
async function pythonInstallation(workshop, environment, name) {
    const ask = asking(workshop, environment);
    const told = (0,json/* objectOf */.Xy)(await ask(DESCRIBE, [name]));
    const [home, files, requires] = [(0,json/* textOf */.b6)(told.home), (0,json/* stringsOf */.iw)(told.files), (0,json/* stringsOf */.iw)(told.requires)];
    const scripts = Object.entries((0,json/* objectOf */.Xy)(told.programs)).map(([program, target]) => [program, (0,json/* textOf */.b6)(target)]);
    // With no console script, `python -m` is how users start it.
    const runnable = files.flatMap((file) => /^(\w+)\/__main__\.py$/.exec(file)?.[1] ?? []);
    const programs = Object.fromEntries(scripts.length > 0 ? scripts : runnable.map((top) => [top, `${top}.__main__`]));
    const manifest = {
        file: 'METADATA',
        ecosystem: 'python',
        name,
        version: (0,json/* textOf */.b6)(told.version),
        requirements: runtimeRequirements(requires),
        programs,
    };
    const versions = new Map(Object.entries((0,json/* objectOf */.Xy)(told.versions)).map(([each, version]) => [(0,python_requirements/* normalName */.t)(each), (0,json/* textOf */.b6)(version)]));
    const python = pythonIn(environment);
    const root = files
        .flatMap((file) => /^(\w+)(?:\/__init__)?\.py$/.exec(file)?.[1] ?? [])
        .find((top) => (0,python_requirements/* normalName */.t)(top) === name);
    const optional = requires.filter((line) => /\bextra\s*==\s*["'](?!dev|test|doc|lint|typ)/.test(line));
    const programOf = (program) => {
        const command = scripts.length > 0 ? [(0,external_node_path_.join)((0,external_node_path_.dirname)(python), program)] : [python, '-m', program];
        const module = moduleOf(programs[program] ?? '');
        const path = module.replaceAll('.', '/');
        const [top = ''] = path.split('/');
        // A script may also lead into a dependency.
        const isThere = files.some((file) => file.startsWith(`${path}.`) || file.startsWith(`${path}/`));
        if (isThere || ((0,python_requirements/* normalName */.t)(top) !== name && versions.has((0,python_requirements/* normalName */.t)(top))))
            return { command };
        const message = `The console script ${program} runs ${module}, and the package has no such module.`;
        return {
            command,
            fault: { kind: 'missing-bin', subject: `${path}.py`, message, evidence: `${program} = "${programs[program]}"` },
        };
    };
    return {
        manifest,
        home,
        binFolder: (0,external_node_path_.dirname)(python),
        versionOf: (dependency) => versions.get((0,python_requirements/* normalName */.t)(dependency)),
        programOf,
        reachOf(program) {
            const entries = [root, program && moduleOf(programs[program] ?? '')].filter((entry) => entry !== undefined);
            return reachOf(ask, home, name, entries, optional.length > 0);
        },
        excuseFor(cause) {
            const missing = (0,python_requirements/* normalName */.t)((0,failures/* missingModuleIn */._I)(cause)?.split('.')[0] ?? '');
            const line = optional.find((each) => missing && (0,python_requirements/* normalName */.t)(/^[\w.-]+/.exec(each)?.[0] ?? '') === missing);
            const extra = line && /extra\s*==\s*["']([\w.-]+)/.exec(line)?.[1];
            return extra && `${missing} belongs to its extra "${extra}". Name the package as pypi:${name}[${extra}]`;
        },
    };
}
async function reachOf(ask, home, name, entries, hasExtras) {
    const traced = (0,json/* objectOf */.Xy)(await ask(TRACE, [name, String(limits/* LIMITS */.b.packageModules), ...entries]));
    const modules = (0,json/* arrayOf */.jk)(traced.modules).map(json/* objectOf */.Xy);
    const files = modules.map(({ file }) => (0,json/* textOf */.b6)(file));
    const isEntry = (module) => entries.some((entry) => `${entry}.`.startsWith(`${module}.`));
    return {
        uses: (0,json/* arrayOf */.jk)(traced.uses)
            .map(json/* objectOf */.Xy)
            .map((use) => ({
            name: (0,python_requirements/* normalName */.t)((0,json/* textOf */.b6)(use.name)),
            file: (0,json/* textOf */.b6)(use.file),
            isInstalled: use.isInstalled === true,
            isGuarded: use.isGuarded === true,
        })),
        files: files.map((file) => (0,external_node_path_.join)(home, file)),
        roots: [...new Set(files.map((file) => (0,external_node_path_.join)(home, /^[^/]+(?=\/)/.exec(file)?.[0] ?? '')))],
        gaps: modules.length < limits/* LIMITS */.b.packageModules
            ? []
            : [`Only the first ${(0,wording/* figure */.vP)(modules.length)} modules of ${name} were read.`],
        async load(env) {
            // Only what the program is sure to need: a stray script must not run, and `__main__` would start the server.
            const needed = modules.filter(({ isGuarded }) => !isGuarded).map((module) => (0,json/* textOf */.b6)(module.name));
            const names = needed.filter((module) => !module.endsWith('__main__'));
            return (0,json/* arrayOf */.jk)(await ask(LOAD, names, env))
                .map(json/* objectOf */.Xy)
                .map(({ module, error }) => ({
                module: (0,json/* textOf */.b6)(module),
                error: (0,json/* textOf */.b6)(error),
                isEntry: isEntry((0,json/* textOf */.b6)(module)),
            }))
                .filter(({ error, isEntry }) => isEntry || !(hasExtras && isOthers(error, entries)));
        },
    };
}
/** A module that is loaded late may be for users of an extra. */
function isOthers(error, entries) {
    const top = (0,failures/* missingModuleIn */._I)(error)?.split('.')[0];
    return top === undefined ? /\bextra|pip install/.test(error) : !entries.some((entry) => entry.split('.')[0] === top);
}

;// CONCATENATED MODULE: ./src/ecosystems/release/python-store.ts









/** How pip, and then uv, name a requirement that nothing meets. It is the last group. */
const UNMET = [
    /No matching distribution found for (\S+)/,
    /there (?:is no version|are no versions) of (\S+)/,
    /(\S+) was not found in the (?:package registry|provided)/,
    /only (?:the following versions of )?([\w.-]+)\S* (?:is|are) available.*? depends? on (\1\S*)/,
];
async function pythonStore(workshop) {
    const config = await pythonConfig(workshop);
    const client = new index_client/* IndexClient */.E(workshop, (url) => config.authorizationFor(url));
    const installer = new Installer(workshop, config);
    return {
        indexesOf: () => config.indexes.map(({ host }) => host),
        catalogueOf: (name) => pythonCatalogue(client, config.indexes, name, !('uv' in config.installer)),
        pack: (copy, into) => installer.build(copy, into),
        async install(spec, folder, archive) {
            const { isOk, stdout, stderr } = await installer.install(spec, folder, archive);
            return isOk ? pythonInstallation(workshop, folder, spec.name) : { output: `${stdout}\n${stderr}` };
        },
        unmetIn(output) {
            const text = output.replace(/\s+/g, ' ');
            const said = UNMET.map((pattern) => pattern.exec(text)?.at(-1))
                .find(Boolean)
                ?.replace(/[,.]$/, '');
            const [, name, range = ''] = /^([\w.-]+)(?:\[.*\]|\{.*\})*([^;]*)/.exec(said ?? '') ?? [];
            return name === undefined ? undefined : { name: (0,python_requirements/* normalName */.t)(name), range };
        },
    };
}
class Installer {
    workshop;
    config;
    constructor(workshop, config) {
        this.workshop = workshop;
        this.config = config;
    }
    /** uv builds the wheel from the sdist, as a release does, which also shows what the sdist leaves out. */
    async build(copy, into) {
        const { installer } = this.config;
        const words = 'uv' in installer
            ? ['uv', 'build', '--no-sources', '--python', await this.pythonOfUv(), '--out-dir', into, copy]
            : [installer.python, '-m', 'pip', 'wheel', '--no-deps', '--wheel-dir', into, copy];
        const { isOk, stdout, stderr } = await this.run(words, 'Building the checkout');
        const wheel = (0,external_node_fs_.readdirSync)(into).find((file) => file.endsWith('.whl'));
        return isOk && wheel ? (0,external_node_path_.join)(into, wheel) : { output: `${stdout}\n${stderr}` };
    }
    async install({ name, version, extras }, folder, archive) {
        const { installer } = this.config;
        const named = extras ? `${name}[${extras.join()}]` : name;
        const requirement = version ? `${named}==${version}` : named;
        const python = pythonIn(folder);
        const [make, install] = 'uv' in installer
            ? // A copy, so that what the package does to its own files does not reach the cache.
                [
                    ['uv', 'venv', '--no-project'],
                    ['uv', 'pip', 'install', '--python', python, '--refresh', '--link-mode=copy'],
                ]
            : installer.canTarget
                ? [
                    [installer.python, '-m', 'venv', '--without-pip'],
                    [installer.python, '-m', 'pip', '--python', python, 'install', '--no-compile'],
                ]
                : [
                    [installer.python, '-m', 'venv'],
                    [python, '-m', 'pip', 'install', '--no-compile'],
                ];
        const made = await this.run([...make, folder], 'Making a Python environment');
        if (!made.isOk)
            throw new store/* Obstacle */.I(`No Python environment could be made:\n${(0,failures/* installerError */.zA)(made.stdout + made.stderr)}`);
        // Building an sdist runs its code: that is Python's install script.
        const wheelsOnly = this.workshop.settings.allowsScripts ? [] : ['--only-binary', ':all:'];
        const what = archive ? `${archive}${named.slice(name.length)}` : requirement;
        return this.run([...install, ...wheelsOnly, what], `Installing ${archive ? `the packed ${name}` : requirement}`);
    }
    /** The one that the package will be installed for, whatever the checkout's .python-version says. */
    async pythonOfUv() {
        const { isOk, stdout, stderr } = await this.workshop.run(['uv', 'python', 'find', '--no-project'], this.config.job);
        if (!isOk)
            throw new store/* Obstacle */.I(`uv finds no Python:\n${(0,failures/* installerError */.zA)(stderr)}`);
        return stdout.trim();
    }
    async run(words, step) {
        const { installer, job, indexes } = this.config;
        const cache = await this.workshop.settings.downloads?.();
        const [main, ...extra] = indexes.map(({ href }) => href);
        // The new environment's pip would not read the pip.conf of the Python that was asked.
        const ofPip = { PIP_INDEX_URL: main ?? '', PIP_EXTRA_INDEX_URL: extra.join(' '), PIP_NO_INPUT: '1' };
        const env = {
            // An audit leaves no new Python on the machine.
            UV_PYTHON_DOWNLOADS: 'never',
            ...job.env,
            ...('uv' in installer ? {} : { ...ofPip, PIP_DISABLE_PIP_VERSION_CHECK: '1', PIP_USER: 'false' }),
            ...(cache ? { UV_CACHE_DIR: (0,external_node_path_.join)(cache, 'uv'), PIP_CACHE_DIR: (0,external_node_path_.join)(cache, 'pip') } : {}),
        };
        return this.workshop.run(words, { ...job, env, step: `${step} with ${'uv' in installer ? 'uv' : 'pip'}` });
    }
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
