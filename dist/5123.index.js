export const id = 5123;
export const ids = [5123];
export const modules = {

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

/***/ 759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide),
  o: () => (/* binding */ joined)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/probes.ts
var model_probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/engine/score.ts
const WEIGHTS = { error: 15, warning: 5, info: 2, note: 0 };
const BEST_WITH_ERROR = 69;
/** One rule takes at most twice its weight, so that a large server is not punished for its size. */
function scoreOf(findings) {
    const byRule = new Map();
    for (const { rule, severity } of findings) {
        const { sum, heaviest } = byRule.get(rule) ?? { sum: 0, heaviest: 0 };
        byRule.set(rule, { sum: sum + WEIGHTS[severity], heaviest: Math.max(heaviest, WEIGHTS[severity]) });
    }
    const lost = [...byRule.values()].reduce((total, { sum, heaviest }) => total + Math.min(sum, 2 * heaviest), 0);
    const best = findings.some(({ severity }) => severity === 'error') ? BEST_WITH_ERROR : 100;
    return Math.max(0, Math.min(best, 100 - lost));
}
const gradeOf = (score) => score >= 90 ? 'A' : score >= 80 ? 'B' : score >= 70 ? 'C' : score >= 60 ? 'D' : 'F';

;// CONCATENATED MODULE: ./src/engine/verdict.ts





const NOTHING_MEASURED = 'Nothing was measured.';
const isMeasured = ({ status }) => status === 'clean' || status === 'findings';
/** The first verdict that applies, and its score. */
function decide(standing, { failOn, minScore = 0 }) {
    const { findings, probes, provenance, unreachable } = standing;
    const totals = { error: 0, warning: 0, info: 0, note: 0 };
    for (const { severity } of findings)
        totals[severity]++;
    const give = (verdict, reason, score = null) => ({
        verdict,
        reason,
        score,
        grade: score === null ? null : gradeOf(score),
        totals,
    });
    const readsTree = probes.some((probe) => isMeasured(probe) && /^(?:project|upstream)$/.test(model_probes/* PROBES */._v.find(({ id }) => id === probe.id)?.group ?? ''));
    if (provenance.status === 'MOVED_DURING_RUN' && readsTree) {
        return give('MOVED_DURING_RUN', 'The project changed while it was being read.');
    }
    if (unreachable)
        return give('UNREACHABLE', 'No handshake with the server completed.');
    const lacking = incompleteness(standing);
    const score = lacking ? null : scoreOf(findings);
    const serious = ['error', 'warning'].filter((level) => totals[level] > 0);
    const tally = `${(0,wording/* listed */.KE)(serious.map((level) => (0,wording/* counted */.hS)(totals[level], level)))}.`;
    if (failOn !== 'never' && (totals.error > 0 || totals[failOn] > 0)) {
        return give('FAIL', lacking ? `${tally} ${lacking}` : tally, score);
    }
    if (score !== null && score < minScore)
        return give('FAIL', `The score is under the minimum of ${minScore}.`, score);
    if (lacking)
        return give('INCOMPLETE', lacking);
    if (serious.length > 0)
        return give('WARN', tally, score);
    if (probes.some(({ gaps }) => gaps.length > 0))
        return give('WARN', 'Some checks could not be measured.', score);
    return give('PASS', 'No errors and no warnings.', score);
}
function incompleteness({ probes, required, toolListUnread, isUnready }) {
    if (toolListUnread)
        return isUnready ? 'The server is not built or installed yet.' : 'The tool list could not be read in full.';
    if (probes.some(({ gaps }) => gaps.some(({ reason }) => reason.startsWith(errors/* OWN_FAULT */.GY))))
        return 'A fault of our own left a rule unmeasured.';
    const missed = probes.filter(({ id, status }) => required.has(id) && status === 'unmeasured').map(({ id }) => id);
    if (missed.length > 0)
        return `Required, and not measured: ${(0,wording/* listed */.KE)(missed)}.`;
    return probes.some(isMeasured) ? undefined : NOTHING_MEASURED;
}
/** A report with the findings of a second audit of the same server, and the verdict of both. */
function joined(report, more, gates) {
    const findings = [...report.findings, ...more.findings].sort((a, b) => model_report/* SEVERITIES */.oC.indexOf(a.severity) - model_report/* SEVERITIES */.oC.indexOf(b.severity));
    const probes = report.probes.map((probe) => {
        const other = more.probes.find(({ id }) => id === probe.id);
        return other && (probe.status === 'skipped' ? isMeasured(other) : other.status === 'findings')
            ? { ...probe, status: other.status, reason: undefined, examined: Math.max(probe.examined, other.examined) }
            : probe;
    });
    const isWhole = report.score !== null || report.reason === NOTHING_MEASURED;
    const standing = {
        findings,
        probes,
        provenance: report.provenance,
        required: new Set(),
        unreachable: false,
        toolListUnread: false,
        isUnready: false,
    };
    const omitted = { ...report.omitted, ...more.omitted };
    const totals = { ...report.totals };
    for (const severity of model_report/* SEVERITIES */.oC)
        totals[severity] += more.totals[severity];
    return {
        ...report,
        ...(isWhole && decide(standing, gates)),
        totals,
        probes,
        findings,
        omitted,
        suppressed: [...report.suppressed, ...more.suppressed],
    };
}


/***/ }),

/***/ 89811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   Sz: () => (/* binding */ repositoryNamed),
/* harmony export */   Vd: () => (/* binding */ serverUrl),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47500);
// Which repository is meant, and with what token. It loads no client.


const tokenOf = () => ['INPUT_GITHUB-TOKEN', 'GITHUB_TOKEN', 'GH_TOKEN'].map((name) => process.env[name]?.trim()).find(Boolean);
const serverUrl = () => process.env.GITHUB_SERVER_URL?.replace(/\/$/, '') || 'https://github.com';
function repositoryNamed(name = '') {
    const [, owner, repo] = /^([\w-]+)\/((?!\.+$)[\w.-]+)$/.exec(name) ?? [];
    return owner && repo ? { owner, repo } : undefined;
}
async function originOf(dir) {
    const remote = await (0,_git__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(dir, ['config', '--get', 'remote.origin.url']);
    return 'output' in remote ? remote.output.trim() : undefined;
}
/** That of the checkout's remote, if it is on GitHub, or else the one that the workflow runs in. */
async function repositoryOf(dir) {
    const [, host, name] = /^(?:[\w+]+:\/\/)?(?:[^@/]*@)?([\w.-]+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec((await originOf(dir)) ?? '') ?? [];
    const isOnGitHub = URL.canParse(serverUrl()) && host === new URL(serverUrl()).hostname;
    return (isOnGitHub ? repositoryNamed(name) : undefined) ?? repositoryNamed(process.env.GITHUB_REPOSITORY);
}
/** The variables with which git talks to `remote`: our token only if that is GitHub, no prompt, and no endless stall. */
function gitEnvironment(remote) {
    const token = remote.startsWith(`${serverUrl()}/`) ? tokenOf() : undefined;
    // These are not arguments, since other users can read a command line.
    const settings = Object.entries({
        'http.lowSpeedLimit': '1',
        'http.lowSpeedTime': String(_model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.gitMs / 1000),
        ...(token && { [`http.${serverUrl()}/.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}` }),
    });
    const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    const env = {};
    for (const [name, value = ''] of Object.entries(process.env))
        if (!/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY)$/.test(name))
            env[name] = value;
    for (const [at, [key, value]] of settings.entries())
        Object.assign(env, { [`GIT_CONFIG_KEY_${first + at}`]: key, [`GIT_CONFIG_VALUE_${first + at}`]: value });
    return { ...env, GIT_CONFIG_COUNT: String(first + settings.length), GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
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

/***/ 68594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33839);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _parse_text_decode__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21505);





/** Keys whose values are text, even where they look like numbers: `1.10` must not become `1.1`. */
const VERBATIM = ['env', 'header', 'stdio', 'fingerprint', 'subject', 'tag', 'contains', 'not-contains', 'matches'];
/** Under these, keys are the user's own. */
const FREE_FORM = ['arguments', 'schema'];
/** Reads YAML or JSON. Any fault is a UsageError with the file and line. */
function readYaml(file, moreVerbatim = []) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__.LineCounter();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(textIn(file), { lineCounter, prettyErrors: false, merge: true });
    const placeAt = (offset) => `${file}:${lineCounter.linePos(offset).line || 1}`;
    const [fault] = document.errors;
    if (fault)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${placeAt(fault.pos[0])}: ${fault.message.split('\n')[0]}.`);
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__.visit)(document, {
        Scalar(_, node, above) {
            const keys = above.flatMap((step) => ('key' in step && (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(step.key) ? String(step.key.value) : []));
            const isVerbatim = !keys.some((key) => FREE_FORM.includes(key)) &&
                keys.some((key) => VERBATIM.includes(key) || moreVerbatim.includes(key));
            if (isVerbatim && typeof node.value === 'number')
                node.value = node.source;
        },
    });
    const placeOf = (keys) => {
        if (keys.length === 0)
            return placeAt(document.contents?.range[0] ?? 0);
        const parent = document.getIn(keys.slice(0, -1), true);
        const key = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(parent)
            ? parent.items.find((pair) => String(pair.key) === keys.at(-1))?.key
            : document.getIn(keys, true);
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isNode)(key) && key.range ? placeAt(key.range[0]) : placeOf(keys.slice(0, -1));
    };
    try {
        // The round trip refuses an alias that refers to itself.
        return { value: JSON.parse(JSON.stringify(document.toJS() ?? {})), placeOf };
    }
    catch (error) {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${file}: ${(0,_model_errors__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).split('\n')[0]}.`);
    }
}
function textIn(file) {
    try {
        return (0,_parse_text_decode__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)((0,_io_files__WEBPACK_IMPORTED_MODULE_1__/* .readBytes */ .io)(file, _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.settingsBytes)).replace(/\r\n?/g, '\n');
    }
    catch (error) {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${file} cannot be read: ${(0,_io_files__WEBPACK_IMPORTED_MODULE_1__/* .causeOf */ .rl)(error)}.`);
    }
}


/***/ }),

/***/ 50623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ maskValues)
/* harmony export */ });
/** Hides values that the user gave us, as they are and as JSON and URLs spell them. */
function maskValues(text, secrets) {
    let masked = text;
    for (const { name, value } of secrets.toSorted((a, b) => b.value.length - a.value.length)) {
        const lines = value.split(/\r?\n/).filter((line) => line.length >= 16);
        const spellings = new Set([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), ...lines]);
        for (const spelling of spellings)
            masked = masked.replaceAll(spelling, () => `[masked ${name}]`);
    }
    return masked;
}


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


/***/ }),

/***/ 79477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ demandOf),
/* harmony export */   z: () => (/* binding */ PACKAGE_PROBES)
/* harmony export */ });
/* harmony import */ var _engine_select__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92132);
/* harmony import */ var _model_portfolio__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44433);
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85570);
/* harmony import */ var _rules__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60548);




const PACKAGE_PROBES = ['shipped', 'published', 'yank'];
/** These run a project's code, or have its installer do so. */
const RUN_CODE = ['own-checks', 'packaged', 'published', 'lockfile/stale'];
/** What a portfolio hands on to none of its audits. */
const OUR_OWN = ['format', 'output', 'badge', 'config', 'dir', 'only', 'skip'];
/** Throws a UsageError for a name that is no rule, probe, group or predicate, before any target is touched. */
function demandOf(all) {
    const given = new Map([...all].filter(([name]) => !OUR_OWN.includes(name)));
    const [only, skip] = ['only', 'skip'].map((option) => {
        const { value = [], origin = option } = all.get(option) ?? {};
        const names = value.filter((name) => !_model_portfolio__WEBPACK_IMPORTED_MODULE_1__/* .PREDICATES */ .Jt.some((each) => each === name));
        if (names.length > 0)
            given.set(option, { value: names, origin });
        return {
            mentions: names.map((name) => ({ name, origin })),
            predicates: _model_portfolio__WEBPACK_IMPORTED_MODULE_1__/* .PREDICATES */ .Jt.filter((each) => value.includes(each)),
        };
    });
    const { rules } = (0,_engine_select__WEBPACK_IMPORTED_MODULE_0__/* .select */ .L)({
        only: only.mentions,
        skip: skip.mentions,
        severities: [],
        online: all.get('online')?.value === true,
        redTeam: all.get('red-team')?.value === true,
    }, _rules__WEBPACK_IMPORTED_MODULE_3__/* .RULES */ .y);
    const isNamed = (name) => only.mentions.some((mention) => [name, name.includes('/') ? name : `${name}/`].some((start) => mention.name.toLowerCase().startsWith(start)) ||
        (mention.name === 'release' && (0,_model_probes__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(`${name}/`) === 'release'));
    const withheld = RUN_CODE.filter((name) => !isNamed(name));
    const chosen = only.predicates.length > 0 && only.mentions.length === 0 ? [] : rules.map(({ id }) => id);
    const probes = [...new Set(chosen.map(_model_probes__WEBPACK_IMPORTED_MODULE_2__/* .probeOf */ .u0))].filter((probe) => !withheld.includes(probe));
    return {
        given,
        probes,
        isNarrowed: all.has('only'),
        predicates: only.predicates,
        skippedPredicates: skip.predicates,
        launches: all.has('only') && chosen.some((id) => (0,_model_probes__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(id) === 'server'),
        withheld: withheld.map((name) => ({ name, origin: 'The portfolio' })),
        usesPackage: probes.some((probe) => PACKAGE_PROBES.includes(probe)),
        usesRepository: only.predicates.length > 0 || probes.some((probe) => probe !== 'published' && probe !== 'yank'),
    };
}


/***/ }),

/***/ 53122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ optionsFor),
/* harmony export */   W: () => (/* binding */ hiddenBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23904);
/* harmony import */ var _io_program__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19784);
/* harmony import */ var _options_package__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45966);
/* harmony import */ var _options_resolve__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50210);





const NOT_ASKED = "A portfolio starts a repository's server only if --only names a server probe.";
/** Values so common that masking them would garble a report, and hide nothing. */
const TRIVIAL = /^(?:.{0,3}|true|false|null|none|stdio|http|debug|info|warn|warning|error)$/i;
const hiddenBy = (targets) => [...new Set(targets.flatMap(({ hidden = [] }) => hidden))]
    .filter((value) => !TRIVIAL.test(value))
    .map((value) => ({ name: 'value', value, credential: false }));
/** The options of one target's audit. `launches` lets a repository's own server be started. */
async function optionsFor(target, project, demand, launches) {
    const given = new Map(demand.given);
    const dir = project && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(project.root, project.prefix);
    const set = (name, value, base) => void (value !== undefined && given.set(name, { value, origin: `Its ${name}`, base }));
    const joined = (name, more = []) => [
        ...(given.get(name)?.value ?? []),
        ...more,
    ];
    const command = target.command ?? (project && importing(target.serverImport));
    const isInert = project !== undefined && !launches;
    set('dir', dir);
    set('spec-version', target.specVersion);
    set('start-event', target.startEvent);
    set('package-args', target.args);
    if (!project)
        set('package', target.package);
    if (!isInert) {
        set('stdio', command, target.cwd ?? dir ?? '.');
        set('http', target.url);
        set('header', target.url ? joined('header', target.headers) : undefined);
        const path = project && command ? [`PATH=${(0,_io_program__WEBPACK_IMPORTED_MODULE_2__/* .pathWith */ .q)(_ecosystems__WEBPACK_IMPORTED_MODULE_1__/* .ECOSYSTEMS */ .SQ.flatMap((each) => each.binFolders(project)))}`] : [];
        set('env', joined('env', [...path, ...(target.env ?? [])]));
    }
    if (!target.url || isInert)
        given.delete('header');
    if (target.hidden)
        set('server-key', target.name);
    const use = project && target.isTrusted ? (isInert ? 'inert' : 'all') : 'harmless';
    const options = await (0,_options_resolve__WEBPACK_IMPORTED_MODULE_4__/* .resolveOptions */ .$)(given, undefined, { use, calls: 'none' });
    const spec = project && target.package ? (0,_options_package__WEBPACK_IMPORTED_MODULE_3__/* .packageSpec */ .c)({ value: target.package, origin: 'Its package' }) : undefined;
    return {
        ...options,
        ...(isInert && { target: undefined, boot: [], search: { none: NOT_ASKED } }),
        ...(project && { skip: [...options.skip, ...demand.withheld], isDistrusted: !target.isTrusted }),
        release: options.release && { ...options.release, spec: spec ?? options.release.spec },
        outputs: [],
    };
}
/** The name is an argument, and never a part of the code. */
const importing = (serverImport) => serverImport
    ? [
        'python3',
        '-c',
        'import importlib, sys; sys.path += [".", "src"]; module, name = sys.argv.pop().split(":"); getattr(importlib.import_module(module), name).run()',
        serverImport,
    ]
    : undefined;


/***/ }),

/***/ 71166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fQ: () => (/* binding */ narrowed),
  NG: () => (/* binding */ rosterIn),
  os: () => (/* binding */ shardFor),
  IS: () => (/* binding */ shardOf)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/product.ts
var product = __webpack_require__(44678);
// EXTERNAL MODULE: ./src/options/config-kind.ts
var config_kind = __webpack_require__(41445);
// EXTERNAL MODULE: ./src/options/yaml-file.ts
var yaml_file = __webpack_require__(68594);
// EXTERNAL MODULE: ./src/parse/canonical.ts
var canonical = __webpack_require__(71689);
// EXTERNAL MODULE: ./src/parse/text/nearest.ts
var nearest = __webpack_require__(76449);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/io/github-place.ts
var github_place = __webpack_require__(89811);
// EXTERNAL MODULE: ./src/portfolio/demand.ts
var demand = __webpack_require__(79477);
;// CONCATENATED MODULE: ./src/portfolio/servers-file.ts
// portfolio.json and the coverage manifest: `servers` for the package probes, and `repositories`, if any, for the rest.




function serversIn({ value, placeOf }, { usesPackage, usesRepository, probes }) {
    const manifest = (0,json/* objectOf */.Xy)(value);
    const read = (key, needed) => {
        const entries = manifest[key];
        if (!Array.isArray(entries) || entries.length === 0)
            throw new errors/* UsageError */.eb(`${placeOf([key])}: ${key} must be a list, and not an empty one.`);
        return entries.map(json/* objectOf */.Xy).map((entry, index) => {
            const origin = `${placeOf([key, index])}: ${(0,json/* textOf */.b6)(entry.id) || `entry ${index + 1} of ${key}`}`;
            // A key that is left out may have been forgotten. Only null says that there is nothing.
            const lacking = ['id', 'repository', ...needed].find((name) => !(name in entry) || (name === 'id' && !(0,json/* textOf */.b6)(entry.id)));
            if (lacking)
                throw new errors/* UsageError */.eb(`${origin} needs "${lacking}".`);
            return targetOf(entry, origin);
        });
    };
    const neededOfServers = usesPackage ? ['pypi_dist', ...(probes.includes('published') ? ['start_event'] : [])] : [];
    const servers = 'repositories' in manifest && !usesPackage && !manifest.servers ? [] : read('servers', neededOfServers);
    const isOfPackages = probes.length > 0 && probes.every((probe) => demand/* PACKAGE_PROBES */.z.includes(probe));
    if (isOfPackages)
        return servers.map((server) => ({
            ...server,
            repository: usesRepository ? server.repository : undefined,
            skip: server.skip ?? (server.package ? undefined : 'It is not published: its pypi_dist is null.'),
        }));
    if (!('repositories' in manifest))
        return servers;
    const repositories = read('repositories', []);
    const isSame = (a, b) => a.repository?.toLowerCase() === b.repository?.toLowerCase();
    return [
        ...repositories.map((entry) => ({
            ...servers.find((server) => isSame(server, entry)),
            name: entry.name,
            repository: entry.repository,
            skip: entry.skip,
        })),
        ...(usesPackage ? servers.filter((server) => !repositories.some((entry) => isSame(server, entry))) : []),
    ];
}
function targetOf(entry, origin) {
    const { id, repository: address, pypi_dist: dist, status, archived } = entry;
    const repository = (0,json/* textOf */.b6)(address).replace(/^(?:https?:\/\/[^/]+\/|git@[^:]+:)|(?:\.git)?\/?$/g, '');
    if (address !== null && !(0,github_place/* repositoryNamed */.Sz)(repository))
        throw new errors/* UsageError */.eb(`${origin}: repository must be the URL of a repository on GitHub.`);
    const reasons = [
        archived === true && 'It is archived.',
        address === null && 'Its repository is null.',
        typeof status === 'string' && !status.startsWith('production_ready') && `Its status is ${status}.`,
    ];
    return {
        name: (0,json/* textOf */.b6)(id),
        skip: reasons.find((reason) => typeof reason === 'string'),
        repository: repository || undefined,
        package: (0,json/* textOf */.b6)(dist) ? `pypi:${(0,json/* textOf */.b6)(dist)}` : undefined,
        startEvent: (0,json/* textOf */.b6)(entry.start_event) || undefined,
        specVersion: (0,json/* textOf */.b6)(entry.mcp_spec_version) || undefined,
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/portfolio.ts
var portfolio = __webpack_require__(44433);
// EXTERNAL MODULE: ./src/options/given.ts
var given = __webpack_require__(74539);
// EXTERNAL MODULE: ./src/options/package.ts
var options_package = __webpack_require__(45966);
;// CONCATENATED MODULE: ./src/portfolio/targets-file.ts
// targets.yaml. Unknown keys are ignored, since mcp-continuous-auditor's files must read unchanged.









/** Nothing that git could take for an option. */
const REF = /^(?!.*\.\.)\w[\w./+@-]*$/;
function targetsIn(file, { value, placeOf }) {
    const { schema = 1, expect_targets: expected, defaults, targets } = (0,json/* objectOf */.Xy)(value);
    if (Number(schema) !== 1)
        throw new errors/* UsageError */.eb(`${placeOf(['schema'])}: this mcp-steward reads only schema: 1.`);
    if (!Array.isArray(targets) || targets.length === 0)
        throw new errors/* UsageError */.eb(`${placeOf(['targets'])}: targets must be a list, and not an empty one.`);
    if (expected !== undefined && expected !== null && Number(expected) !== targets.length)
        throw new errors/* UsageError */.eb(`${placeOf(['expect_targets'])}: expect_targets is ${JSON.stringify(expected)}, and the list has ${targets.length}.`);
    return targets.map((entry, index) => {
        const origin = `${placeOf(['targets', index])}: target ${index + 1}`;
        if (!(0,json/* isObject */.Gv)(entry))
            throw new errors/* UsageError */.eb(`${origin} must be a mapping, such as "repo: OWNER/NAME".`);
        return targets_file_targetOf({ ...(0,json/* objectOf */.Xy)(defaults), ...entry }, origin, (0,external_node_path_.dirname)(file));
    });
}
function targets_file_targetOf(entry, origin, folder) {
    const refuse = (key, expected) => new errors/* UsageError */.eb(`${origin}: ${key} must be ${expected}.`);
    const textIn = (key, value) => {
        if (typeof value === 'object' || value === undefined)
            throw refuse(key, 'text');
        return String(value).trim();
    };
    const text = (key) => textIn(key, entry[key] ?? '') || undefined;
    const texts = (key, joint = '=') => {
        const value = entry[key] ?? undefined;
        if ((0,json/* isObject */.Gv)(value))
            return Object.entries(value).map(([name, each]) => (each === null ? name : name + joint + textIn(key, each)));
        return value === undefined ? undefined : [value].flat().map((each) => textIn(key, each));
    };
    const words = (key, line) => (0,given/* valueOf */.RP)({ name: key, type: 'command', summary: '' }, line, `${origin}: ${key}`);
    const command = (key) => typeof entry[key] === 'string' ? words(key, entry[key]) : texts(key);
    const [repository, path, spec, url, ref] = ['repo', 'path', 'package', 'url', 'ref'].map(text);
    const name = text('name') ?? repository ?? path ?? spec ?? url?.replace(/(?<=\/\/)[^/]*@|[?#].*/g, '');
    if (!name || !(repository ?? path ?? spec ?? url))
        throw new errors/* UsageError */.eb(`${origin} needs a repo, a path, a package or a url.`);
    if (repository && !(0,github_place/* repositoryNamed */.Sz)(repository))
        throw refuse('repo', 'OWNER/NAME');
    if (ref && !REF.test(ref))
        throw refuse('ref', 'the name of a branch, a tag or a commit');
    if (spec)
        (0,options_package/* packageSpec */.c)({ value: spec, origin: `${origin}: package` });
    if (!/^[\w.]+:\w+$|^$/.test(text('server_import') ?? ''))
        throw refuse('server_import', 'module:attribute');
    if (typeof (entry.trusted ?? false) !== 'boolean')
        throw refuse('trusted', 'true or false');
    return {
        name,
        repository,
        ref,
        path: path && (0,external_node_path_.resolve)(folder, path),
        package: spec,
        url,
        command: command('stdio'),
        args: command('args'),
        env: texts('env'),
        headers: texts('header', ': '),
        skip: text('skip'),
        isTrusted: entry.trusted ?? (path !== undefined && repository === undefined),
        setup: texts('setup')?.map((line) => words('setup', line)),
        predicates: texts('predicates')?.map((each) => knownPredicate(each, origin)),
        knownManifests: texts('known_manifests'),
        sdkMajor: text('sdk_major_expect'),
        serverImport: text('server_import'),
        specVersion: text('mcp_spec_version'),
        startEvent: text('start_event'),
    };
}
function knownPredicate(name, origin) {
    const known = portfolio/* PREDICATES */.Jt.find((each) => each === name);
    if (known)
        return known;
    throw new errors/* UsageError */.eb(`${origin}: "${name}" is no predicate.${(0,nearest/* suggestion */.h)(name, portfolio/* PREDICATES */.Jt) || ` Known are ${(0,wording/* listed */.KE)(portfolio/* PREDICATES */.Jt, 9)}.`}`);
}

;// CONCATENATED MODULE: ./src/portfolio/roster.ts
// Which targets a run is about.










/** Options that change what a target's result means. */
const DECISIVE = ['only', 'skip', 'online', 'calls', 'fail-on', 'min-score', 'metadata-only', 'allow-skip', 'server'];
/** Any of the manifests, or a client's config, told apart by content. */
async function rosterIn(file, demand) {
    if ((0,config_kind/* isClientConfig */.Q)(file))
        return (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(9370), __webpack_require__.e(4508)]).then(__webpack_require__.bind(__webpack_require__, 54508))).clientConfigIn(file);
    const yaml = (0,yaml_file/* readYaml */.g)(file, ['ref', 'name', 'path', 'args', 'sdk_major_expect']);
    const keys = (0,json/* objectOf */.Xy)(yaml.value);
    const targets = 'servers' in keys || 'repositories' in keys ? serversIn(yaml, demand) : targetsIn(file, yaml);
    const seen = new Set();
    for (const { name, path } of targets) {
        const keyOf = [name.toLowerCase(), ...(path ? [`\0${path}`] : [])];
        if (keyOf.some((key) => seen.has(key)))
            throw new errors/* UsageError */.eb(`${file} declares ${name} twice.`);
        for (const key of keyOf)
            seen.add(key);
    }
    return { file, targets };
}
const namesOf = ({ name, repository }) => [
    name,
    ...(repository ? [repository, repository.replace(/.*\//, '')] : []),
];
function named(name, targets, origin) {
    const alike = targets.filter((target) => namesOf(target).includes(name));
    const found = targets.find((target) => target.name === name) ?? (alike.length === 1 ? alike[0] : undefined);
    if (found)
        return found;
    const names = targets.map((target) => target.name);
    throw new errors/* UsageError */.eb(`${origin}: there is no target "${name}".${(0,nearest/* suggestion */.h)(name, names) || ` There are ${(0,wording/* listed */.KE)(names)}.`}`);
}
/** The targets with `--allow-skip` applied, and those of them that `--server` leaves out. */
function narrowed({ targets, isClientConfig: isConfig }, given) {
    const entries = (option) => given.get(option)?.value ?? [];
    const reasons = new Map();
    for (const entry of entries('allow-skip')) {
        const origin = given.get('allow-skip')?.origin ?? '';
        // A name may hold a colon itself, as a package's or a URL's does.
        const whole = targets.flatMap(namesOf).filter((name) => `${entry}:`.startsWith(`${name}:`));
        const name = whole.sort((a, b) => b.length - a.length)[0] ?? entry.replace(/:.*/s, '');
        const [target, reason] = [named(name, targets, origin), entry.slice(name.length + 1).trim()];
        if (!reason)
            throw new errors/* UsageError */.eb(`${origin} needs a reason: ${name}:REASON.`);
        reasons.set(target, reason);
    }
    const chosen = entries('server').map((name) => named(name, targets, given.get('server')?.origin ?? ''));
    const unchosen = new Set(targets.filter((target) => chosen.length > 0 && !chosen.includes(target)).map(({ name }) => name));
    // A manifest promises coverage. A client's config is only a list to choose from.
    const kept = isConfig ? targets.filter(({ name }) => !unchosen.has(name)) : targets;
    return { targets: kept.map((target) => ({ ...target, skip: reasons.get(target) ?? target.skip })), unchosen };
}
function shardOf(given, targets) {
    const entry = given.get('shard');
    if (!entry)
        return undefined;
    const [index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(String(entry.value).trim()) ?? []).slice(1).map(Number);
    if (index < 1 || index > count)
        throw new errors/* UsageError */.eb(`${entry.origin} must be I/N, with I from 1 to N, not "${String(entry.value)}".`);
    // Paths differ between machines, and variables may be secrets, so neither is in it.
    const essence = targets.map(({ name, repository, ref, package: spec, predicates, sdkMajor, skip }) => [
        name,
        repository,
        ref,
        spec,
        predicates,
        sdkMajor,
        skip,
    ]);
    const digest = (0,canonical.digestOf)(JSON.stringify([product/* PRODUCT */.A.version, essence, DECISIVE.map((option) => given.get(option)?.value)]));
    return { index, count, digest, roster: targets.map(({ name }) => name) };
}
/** Shards take the targets in turn. */
const shardFor = (position, count) => (position % count) + 1;


/***/ }),

/***/ 15294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   Po: () => (/* binding */ causeIn),
/* harmony export */   uv: () => (/* binding */ portfolioOf)
/* harmony export */ });
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85570);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44678);
/* harmony import */ var _model_report__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55235);
/* harmony import */ var _parse_text_patterns_json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76320);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60295);
// From reports to a target's result, and from those to the portfolio's verdict.





/** Why a report has no score. */
function causeIn({ reason, probes }) {
    const gap = probes.flatMap(({ gaps }) => gaps)[0]?.reason;
    return `${reason} ${gap ?? probes.find((probe) => probe.reason && !probe.reason.startsWith(_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .NOT_SELECTED */ .QW))?.reason ?? ''}`.trim();
}
/** A predicate that was `asked` for must be measured, as a probe that is named must. */
function resultOf(name, report, cells, asked, failOn) {
    const base = { name, report, predicates: cells.length > 0 ? cells : undefined };
    if (report?.score === null)
        return { ...base, status: 'unmeasured', verdict: report.verdict, reason: causeIn(report) };
    const blind = cells.find(({ id, status }) => status === 'unmeasured' && asked.includes(id));
    if (blind || (!report && cells.length === 0)) {
        const reason = blind
            ? `${blind.id} could not be measured. ${blind.detail}`
            : 'Predicates apply only to a repository.';
        return { ...base, status: 'unmeasured', verdict: 'INCOMPLETE', reason };
    }
    const has = (...statuses) => cells.some(({ status }) => statuses.includes(status));
    const fails = report?.verdict === 'FAIL' || (failOn !== 'never' && has('error', failOn));
    const verdict = fails
        ? 'FAIL'
        : report?.verdict === 'WARN' || has('error', 'warning', 'unmeasured')
            ? 'WARN'
            : 'PASS';
    return { ...base, status: 'measured', verdict, reason: report ? undefined : 'Only predicates were asked for.' };
}
/** Coverage is counted here and nowhere else, and outranks findings. */
function portfolioOf(targets, frame) {
    const having = (...statuses) => targets.filter(({ status }) => statuses.includes(status));
    const listing = (list) => list.map(({ name, reason = '' }) => ({ name, reason }));
    const [measured, skipped, missing] = [having('measured'), having('skipped'), having('absent', 'unmeasured')];
    const count = (verdict) => measured.filter((target) => target.verdict === verdict).length;
    // A shard may get only skipped targets, or none. Whether anything at all was measured shows once they are merged.
    const isEmpty = measured.length === 0 && !frame.shard;
    const isIncomplete = isEmpty || (frame.partial ? having('unmeasured') : missing).length > 0;
    const verdict = isIncomplete
        ? 'INCOMPLETE'
        : count('FAIL') > 0
            ? 'FAIL'
            : count('WARN') + missing.length > 0
                ? 'WARN'
                : 'PASS';
    const tally = ['FAIL', 'WARN', 'PASS'].filter(count).map((each) => `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(count(each))} ${each}`);
    const rest = [
        ...(missing[0] ? [`${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(missing.length)} missing`] : []),
        ...(skipped[0] ? [`${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(skipped.length)} skipped`] : []),
    ];
    const sentences = [
        frame.shard &&
            `Shard ${frame.shard.index} of ${frame.shard.count}, out of ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(frame.shard.roster.length, 'target')} in all.`,
        `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(measured.length)} of ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(targets.length, 'target')} measured${tally[0] ? `: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(tally)}` : ''}.`,
        rest[0] && `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(rest)}.`,
        frame.partial && missing[0] && 'This is a partial run, and says nothing of the missing ones.',
    ];
    return {
        schemaVersion: _model_report__WEBPACK_IMPORTED_MODULE_2__/* .SCHEMA_VERSION */ .f$,
        tool: { ..._model_product__WEBPACK_IMPORTED_MODULE_1__/* .PRODUCT */ .A, patterns: { version: _parse_text_patterns_json__WEBPACK_IMPORTED_MODULE_3__/* .version */ .rE, updated: _parse_text_patterns_json__WEBPACK_IMPORTED_MODULE_3__/* .updated */ .C2 } },
        verdict,
        reason: sentences.filter(Boolean).join(' '),
        ...frame,
        coverage: {
            declared: targets.length,
            measured: measured.length,
            skipped: listing(skipped),
            missing: listing(missing),
        },
        targets,
    };
}


/***/ }),

/***/ 25123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditPortfolio: () => (/* binding */ auditPortfolio),
  t: () => (/* binding */ planShards)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/options/sandbox.ts + 1 modules
var sandbox = __webpack_require__(41257);
// EXTERNAL MODULE: ./src/parse/text/visible.ts
var visible = __webpack_require__(65273);
// EXTERNAL MODULE: ./src/portfolio/demand.ts
var portfolio_demand = __webpack_require__(79477);
// EXTERNAL MODULE: ./src/engine/audit.ts
var audit = __webpack_require__(93065);
// EXTERNAL MODULE: ./src/engine/select.ts
var engine_select = __webpack_require__(92132);
// EXTERNAL MODULE: ./src/engine/verdict.ts + 1 modules
var verdict = __webpack_require__(759);
// EXTERNAL MODULE: ./src/rules/index.ts + 218 modules
var src_rules = __webpack_require__(60548);
// EXTERNAL MODULE: ./src/portfolio/standing.ts
var standing = __webpack_require__(15294);
;// CONCATENATED MODULE: ./src/portfolio/neighbours.ts





/** The checks across one client's servers. They need every list, so they run on the saved lists once all are read. */
class Neighbourhood {
    seen = new Map();
    observe = (name, { lists, tools = [], handshake }, options) => {
        const saved = lists && { transport: 'file', path: name, lists, initialize: handshake?.result };
        if (saved)
            this.seen.set(name, { saved, tools: tools.map(({ subject }) => subject), options });
    };
    async judge(results) {
        const servers = results.flatMap(({ name }) => ({ server: name, tools: this.seen.get(name)?.tools ?? [] }));
        const judged = [];
        for (const result of results) {
            const { name, report } = result;
            const { saved, options } = this.seen.get(name) ?? {};
            const neighbours = servers.filter(({ server, tools }) => server !== name && tools.length > 0);
            const rules = options ? (0,engine_select/* select */.L)(options, src_rules/* RULES */.y).rules.filter(({ needs }) => needs.includes('neighbours')) : [];
            if (!report || !options || neighbours.length === 0 || rules.length === 0)
                judged.push(result);
            else {
                const only = rules.map(({ id }) => ({ name: id, origin: 'The checks across servers' }));
                const across = await (0,audit/* audit */.s)({ ...options, target: saved, only, neighbours });
                judged.push({ ...result, ...(0,standing/* resultOf */.Bg)(name, (0,verdict/* joined */.o)(report, across, options), [], [], options.failOn) });
            }
        }
        return judged;
    }
}

// EXTERNAL MODULE: ./src/portfolio/options.ts
var options = __webpack_require__(53122);
// EXTERNAL MODULE: ./src/portfolio/roster.ts + 2 modules
var portfolio_roster = __webpack_require__(71166);
// EXTERNAL MODULE: ./src/portfolio/target.ts + 1 modules
var portfolio_target = __webpack_require__(8846);
;// CONCATENATED MODULE: ./src/portfolio/sweep.ts












/** Audits the targets of a manifest or of a client's config, a few at a time. */
async function auditPortfolio(file, given, progress, signal) {
    const other = ['stdio', 'http', 'package', 'dir'].map((name) => given.get(name)).find(Boolean);
    if (other)
        throw new errors/* UsageError */.eb(`${file} names the targets, so ${other.origin} does not go with it.`);
    const reposRoot = given.get('repos-root');
    if (reposRoot && !(0,files/* isFolder */.lQ)(String(reposRoot.value)))
        throw new errors/* UsageError */.eb(`${reposRoot.origin}: ${String(reposRoot.value)} is not a folder.`);
    // A sandbox that does not work is one error, and not one for each target.
    (0,sandbox.sandboxOf)(given);
    const demand = (0,portfolio_demand/* demandOf */.t)(given);
    const roster = await (0,portfolio_roster/* rosterIn */.NG)(file, demand);
    const { targets: all, unchosen } = (0,portfolio_roster/* narrowed */.fQ)(roster, given);
    const shard = (0,portfolio_roster/* shardOf */.IS)(given, all);
    if (shard && roster.isClientConfig)
        throw new errors/* UsageError */.eb("A client's servers are checked against each other, so they cannot be sharded.");
    const targets = all.filter((_, at) => !shard || (0,portfolio_roster/* shardFor */.os)(at, shard.count) === shard.index);
    const neighbourhood = roster.isClientConfig ? new Neighbourhood() : undefined;
    const sweep = {
        demand,
        reposRoot: reposRoot && (0,external_node_path_.resolve)(String(reposRoot.value)),
        limitMs: Number(given.get('target-timeout')?.value ?? limits/* LIMITS */.b.targetMs),
        secrets: (0,options/* hiddenBy */.W)(roster.targets),
        signal,
        observe: neighbourhood?.observe,
    };
    const results = [];
    let done = 0;
    const waiting = targets.entries();
    const work = async () => {
        for (const [at, target] of waiting) {
            signal?.throwIfAborted();
            const isLeftOut = unchosen.has(target.name) && !target.skip;
            const result = isLeftOut
                ? (0,portfolio_target/* without */.F)(target.name, 'absent', 'It was not chosen with --server.')
                : await (0,portfolio_target/* auditTarget */.p)(target, sweep);
            results[at] = result;
            progress(`${++done} of ${targets.length} done; ${(0,visible/* visible */.RK)(target.name).slice(0, 50)}: ${result.verdict ?? result.status}`);
        }
    };
    progress(`0 of ${targets.length} done`);
    await Promise.all(Array.from({ length: Number(given.get('jobs')?.value ?? limits/* LIMITS */.b.jobs) }, work));
    const judged = neighbourhood ? await neighbourhood.judge(results) : results;
    return (0,standing/* portfolioOf */.uv)(judged, { manifest: file, partial: given.get('partial')?.value === true, shard });
}
/** The shards that give none more than `size` targets, as far as GitHub's matrix allows. */
async function planShards(file, given, size) {
    const { targets } = (0,portfolio_roster/* narrowed */.fQ)(await (0,portfolio_roster/* rosterIn */.NG)(file, (0,portfolio_demand/* demandOf */.t)(given)), given);
    const count = Math.min(Math.ceil(targets.length / size), limits/* LIMITS */.b.shards);
    return Array.from({ length: count }, (_, at) => `${at + 1}/${count}`);
}


/***/ }),

/***/ 8846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ auditTarget),
  F: () => (/* binding */ without)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/ecosystems/open.ts
var ecosystems_open = __webpack_require__(11609);
// EXTERNAL MODULE: ./src/engine/audit.ts
var audit = __webpack_require__(93065);
// EXTERNAL MODULE: ./src/io/program.ts
var program = __webpack_require__(19784);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/io/scratch.ts
var io_scratch = __webpack_require__(46386);
// EXTERNAL MODULE: ./src/io/timers.ts
var timers = __webpack_require__(82956);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/portfolio.ts
var portfolio = __webpack_require__(44433);
// EXTERNAL MODULE: ./src/options/target.ts
var target = __webpack_require__(9725);
// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
// EXTERNAL MODULE: ./src/parse/text/mask.ts
var mask = __webpack_require__(50623);
// EXTERNAL MODULE: ./src/parse/text/secrets.ts
var secrets = __webpack_require__(31550);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/portfolio/checkout.ts
var portfolio_checkout = __webpack_require__(55314);
// EXTERNAL MODULE: ./src/portfolio/options.ts
var portfolio_options = __webpack_require__(53122);
// EXTERNAL MODULE: ./src/ecosystems/index.ts + 1 modules
var ecosystems = __webpack_require__(23904);
// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var sources = __webpack_require__(60409);
;// CONCATENATED MODULE: ./src/portfolio/predicates.ts
// Cheap questions about a repository, each a column of the matrix. None runs its code.





const NESTED = /\/(?:package\.json|pyproject\.toml)$/;
const FIXTURE = /(?:^|\/)(?:tests?|__tests__|fixtures?|testdata)\//;
async function cellsOf(project, target, wanted) {
    const gaps = [];
    const subject = { project, target, gaps, manifests: await (0,ecosystems/* manifestsIn */.IK)(project, project.prefix, gaps) };
    const cells = [];
    for (const id of wanted) {
        try {
            cells.push({ id, ...(await ANSWERS[id](subject)) });
        }
        catch (error) {
            if (!(error instanceof io_project/* Unreadable */.IO))
                throw error;
            cells.push({ id, status: 'unmeasured', value: 'unknown', detail: error.message });
        }
    }
    return cells;
}
async function sdkOf({ manifests, gaps }) {
    for (const manifest of manifests) {
        const ecosystem = (0,ecosystems/* ecosystemOf */.Mg)(manifest);
        const { name, range = '' } = manifest.requirements.find((each) => ecosystem?.isSdk(each.name)) ?? {};
        if (!ecosystem || !name)
            continue;
        const isOpen = range === 'latest' || (await ecosystem.ranges()).satisfies('9999.0.0', range);
        const major = /(?:^|[,\s])(?:[\^~]=?|>=?|={1,3})?\s*v?(\d+)/.exec(range.replace(/(?:<=?|!=)\s*[\w.*]+/g, ''))?.[1] ?? '';
        return { name, written: `${name} ${range}`.trim(), major, isBounded: !isOpen };
    }
    if (gaps[0])
        throw new io_project/* Unreadable */.IO(gaps[0]);
    return undefined;
}
const ofSdk = (answer) => async (subject) => {
    const sdk = await sdkOf(subject);
    return sdk ? answer(sdk, subject) : { status: 'skipped', value: 'no SDK' };
};
const ANSWERS = {
    manifest({ manifests: [manifest], gaps: [gap] }) {
        if (gap)
            return { status: 'warning', value: 'unreadable', detail: gap };
        if (!manifest)
            return { status: 'warning', value: 'none', detail: 'It has no manifest at its root.' };
        return {
            status: 'clean',
            value: external_node_path_.posix.basename(manifest.file),
            detail: [manifest.name, manifest.version].join(' ').trim(),
        };
    },
    sdk_major: ofSdk(({ major, written }, { target: { sdkMajor } }) => {
        if (!major)
            return { status: sdkMajor ? 'warning' : 'note', value: 'any', detail: `${written} names no lowest version.` };
        if (sdkMajor && sdkMajor !== major)
            return { status: 'error', value: major, detail: `It requires ${written}, and major ${sdkMajor} is expected.` };
        return { status: 'clean', value: major, detail: written };
    }),
    sdk_upper_bound: ofSdk(({ isBounded, written }) => isBounded
        ? { status: 'clean', value: 'bounded', detail: written }
        : {
            status: 'warning',
            value: 'unbounded',
            detail: `${written} admits the next major version. Give it an upper bound.`,
        }),
    sdk_flavour: ofSdk(({ name, written }) => ({
        status: 'clean',
        value: name === 'fastmcp' ? name : 'official',
        detail: written,
    })),
    async settings_write(subject) {
        const sdk = await sdkOf(subject);
        if (sdk?.name !== 'mcp')
            return { status: 'skipped', value: 'not mcp' };
        const places = await search(subject.project, /\.py$/, /settings/, 'settingsWrites');
        if (places.length === 0)
            return { status: 'clean', value: 'none' };
        const isSafe = sdk.isBounded && sdk.major === '1';
        const effect = isSafe ? 'will raise on version 2 of mcp' : 'raises on version 2 of mcp, which it admits';
        return {
            status: isSafe ? 'note' : 'error',
            value: 'assigns',
            detail: `The assignment at ${(0,wording/* listed */.KE)(places)} ${effect}. Pass the value to run().`,
        };
    },
    async host_allowlist_knob({ project }) {
        const places = await search(project, /./, /allowed_?hosts|hostHeaderValidation/i, 'hostAllowLists');
        return places.length > 0
            ? { status: 'clean', value: 'offered', detail: (0,wording/* listed */.KE)(places, 2) }
            : {
                status: 'note',
                value: 'absent',
                detail: 'Its code gives no HTTP transport a list of allowed hosts. Over stdio it needs none.',
            };
    },
    nested_manifests({ project: { files, prefix }, target: { knownManifests = [] } }) {
        const known = knownManifests.map((path) => external_node_path_.posix.normalize(path.replaceAll('\\', '/')).replace(/^\/|\/$/g, ''));
        const unclaimed = files
            .flatMap((file) => (file.startsWith(prefix) ? file.slice(prefix.length) : []))
            .filter((path) => NESTED.test(path) && !FIXTURE.test(path) && !known.includes(path) && !known.includes(external_node_path_.posix.dirname(path)));
        return unclaimed.length === 0
            ? { status: 'clean', value: 'none' }
            : {
                status: 'warning',
                value: 'unclaimed',
                detail: `No audit covers ${(0,wording/* listed */.KE)(unclaimed)}. Make each a target, or list it under known_manifests.`,
            };
    },
};
/** "file:line" of each hit. `hint` only spares the parser. */
async function search(project, kind, hint, question) {
    const places = [];
    for (const file of (0,sources/* productFiles */.Lk)(project).filter((each) => kind.test(each) && hint.test(project.read(each)))) {
        const { settingsWrites, hostAllowLists } = await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(672)]).then(__webpack_require__.bind(__webpack_require__, 40672));
        const ask = { settingsWrites, hostAllowLists }[question];
        const lines = ask(file, project.read(file), file.endsWith('.py') ? await (0,sources/* sharedPythonParser */.tq)() : undefined);
        if (!lines)
            throw new io_project/* Unreadable */.IO(`${file} does not parse.`);
        places.push(...lines.map((line) => `${file}:${line}`));
    }
    return places;
}

// EXTERNAL MODULE: ./src/portfolio/standing.ts
var standing = __webpack_require__(15294);
;// CONCATENATED MODULE: ./src/portfolio/target.ts
// The audit of one target. Whatever goes wrong with it is its result, and never the portfolio's end.



















const without = (name, status, reason) => ({
    name,
    status,
    verdict: null,
    report: null,
    reason,
});
async function auditTarget(target, sweep) {
    const { name, skip, problem } = target;
    if (skip)
        return without(name, 'skipped', skip);
    if (problem)
        return without(name, 'unmeasured', problem);
    const [scratch, stop] = [new io_scratch/* Scratch */.f(), new AbortController()];
    const work = measure(target, sweep, scratch, AbortSignal.any([stop.signal, ...(sweep.signal ? [sweep.signal] : [])])).catch((error) => {
        const isTheirs = error instanceof errors/* UsageError */.eb || error instanceof io_project/* Unreadable */.IO;
        return without(name, 'unmeasured', isTheirs ? (0,errors/* messageOf */.bD)(error) : `${errors/* OWN_FAULT */.GY}: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const result = (await (0,timers/* within */.u)(sweep.limitMs, work)) ??
        without(name, 'unmeasured', `It had not ended after ${(0,wording/* seconds */.YA)(sweep.limitMs)}, which --target-timeout sets.`);
    stop.abort();
    await (0,timers/* within */.u)(limits/* LIMITS */.b.exitGraceMs, work);
    await scratch.remove();
    const clean = (text) => text &&
        (0,wording/* clip */.$Q)((0,secrets/* maskCredentials */.Bs)((0,mask/* maskValues */.Z)(scratch.root ? text.replaceAll(scratch.root, '') : text, sweep.secrets), []), limits/* LIMITS */.b.evidenceChars);
    return {
        ...result,
        reason: clean(result.reason),
        predicates: result.predicates?.map((cell) => ({ ...cell, detail: clean(cell.detail) })),
    };
}
async function measure(target, sweep, scratch, signal) {
    const { demand } = sweep;
    const checkout = await (0,portfolio_checkout/* checkoutOf */.o)(target, sweep.reposRoot, scratch, signal);
    if ('reason' in checkout)
        return without(target.name, checkout.status, checkout.reason);
    const asked = checkout.dir ? [...new Set([...(target.predicates ?? []), ...demand.predicates])] : [];
    const usual = checkout.dir && !target.predicates && !demand.isNarrowed ? portfolio/* DEFAULT_PREDICATES */.H$ : [];
    const wanted = [...asked, ...usual].filter((id) => !demand.skippedPredicates.includes(id));
    if (checkout.dir && (demand.launches || wanted.includes('boot')))
        await setUp(target, checkout.dir, sweep.limitMs, signal);
    const project = checkout.dir ? await (0,ecosystems_open.openProject)(checkout.dir) : undefined;
    const run = async (launches, changes = {}) => {
        const options = await (0,portfolio_options/* optionsFor */.A)(target, project, demand, launches);
        options.secrets.push(...sweep.secrets);
        const onGathered = (facts) => sweep.observe?.(target.name, facts, options);
        const report = await (0,audit/* audit */.s)({ ...options, onGathered, ...changes }, undefined, signal);
        // A clone's folder is gone by the time that anyone reads the report, and differs in each run.
        const settingsFile = project && report.settingsFile ? report.settingsFile.replace((0,external_node_path_.join)(project.root, '/'), '') : report.settingsFile;
        return { report: { ...report, settingsFile }, options };
    };
    const { report = null, options } = demand.probes.length > 0 ? await run(demand.launches) : {};
    const cells = project ? await predicatesOf(project, target, wanted, async () => (await run(true, BOOT)).report) : [];
    const failOn = options?.failOn ?? demand.given.get('fail-on')?.value ?? 'error';
    return { ...(0,standing/* resultOf */.Bg)(target.name, report, cells, asked, failOn), ignoredSettings: options?.ignoredSettings };
}
const BOOT = { only: [{ name: 'protocol/handshake', origin: 'boot' }], skip: [], severities: [] };
async function predicatesOf(project, target, wanted, boot) {
    const cells = wanted.length > 0
        ? await cellsOf(project, target, wanted.filter((id) => id !== 'boot'))
        : [];
    if (!wanted.includes('boot'))
        return cells;
    const report = await boot();
    const answer = report.score !== null
        ? { status: 'clean', value: 'starts' }
        : report.verdict === 'UNREACHABLE'
            ? { status: 'error', value: 'fails', detail: (0,standing/* causeIn */.Po)(report) }
            : { status: 'unmeasured', value: 'unknown', detail: (0,standing/* causeIn */.Po)(report) };
    return [...cells, { id: 'boot', ...answer }];
}
async function setUp({ setup = [], env = [] }, cwd, limitMs, signal) {
    const variables = (0,target/* environmentOf */.p)([{ value: env, origin: 'Its env' }]);
    for (const [command = '', ...args] of setup) {
        const exit = await (0,program/* runProgram */.m)({ transport: 'stdio', command, args, cwd, env: variables }, limitMs, signal);
        const failure = 'problem' in exit
            ? `could not be run: ${exit.problem}.`
            : exit.code !== 0 && `${(0,replies/* describeExit */.KE)(exit)}:\n${(0,replies/* lastLines */.w$)(exit.stderr)}`;
        const secrets = Object.entries(variables).map(([name, value]) => ({ name, value, credential: false }));
        if (failure)
            throw new io_project/* Unreadable */.IO((0,mask/* maskValues */.Z)(`Its setup "${[command, ...args].join(' ')}" ${failure}`, secrets.filter(({ value }) => value.length > 3)));
    }
}


/***/ })

};
