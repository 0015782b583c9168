export const id = 5916;
export const ids = [5916,8392];
export const modules = {

/***/ 53155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ told),
/* harmony export */   F$: () => (/* binding */ textGiven),
/* harmony export */   aC: () => (/* binding */ keep),
/* harmony export */   nv: () => (/* binding */ onlyFile)
/* harmony export */ });
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65273);



const textGiven = (given, name) => given.get(name)?.value.toString().trim();
/** Lines for a person, or one JSON document if that was asked for. */
const told = (given, data, lines) => textGiven(given, 'format') === 'json' ? (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visibleJson */ .$m)(data) : `${lines.flatMap(_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visibleLines */ .gB).join('\n')}\n`;
function onlyFile(command, [file, extra]) {
    if (file === undefined)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${command} needs the file of a JSON report.`);
    if (extra !== undefined)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${command} takes one file, and "${extra}" is a second.`);
    return file;
}
function keep(file, text) {
    try {
        (0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .writeAtomically */ .vK)(file, text);
    }
    catch (error) {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${file} could not be written: ${(0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}.`);
    }
}


/***/ }),

/***/ 35833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runIntake: () => (/* binding */ runIntake)
});

// EXTERNAL MODULE: ./src/io/telegram.ts
var telegram = __webpack_require__(78129);
// EXTERNAL MODULE: ./src/model/watch.ts
var watch = __webpack_require__(92178);
// EXTERNAL MODULE: ./src/io/github.ts
var github = __webpack_require__(76557);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/stored.ts
var stored = __webpack_require__(38392);
// EXTERNAL MODULE: ./src/report/announcement.ts
var announcement = __webpack_require__(88291);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/io/github-place.ts
var github_place = __webpack_require__(89811);
// EXTERNAL MODULE: ./src/model/fix.ts
var model_fix = __webpack_require__(91810);
// EXTERNAL MODULE: ./src/publish/issues.ts
var publish_issues = __webpack_require__(35551);
;// CONCATENATED MODULE: ./src/publish/chat-commands.ts
// What each Telegram command does. It comes from an allow-listed user, and is still only text: none reaches a shell.






/** A branch, a tag or a commit. The ref of a pull request would run a stranger's code with the server's secrets. */
const REF = /^(?!(?:refs\/)?pull\/)(?!.*\.\.)\w[\w./+@-]{0,199}$/;
const HELP = {
    name: 'help',
    summary: 'this list',
    needs: '',
    answer: () => Promise.resolve(COMMANDS.map(({ name, summary }) => (0,markup/* markup */.P) `/${name} - ${summary}`)),
};
const COMMANDS = [
    {
        name: 'audit',
        summary: 'run the canary; add a branch, a tag or a commit to audit that',
        needs: 'actions: write',
        answer: startAudit,
    },
    {
        name: 'fix',
        summary: 'open a pull request for stale versions and pins; add a fingerprint for one finding',
        needs: 'actions: write',
        answer: startFix,
    },
    {
        name: 'status',
        summary: 'the last audit of the default branch, and the open tracking issues',
        needs: 'actions: read',
        answer: chat_commands_status,
    },
    HELP,
];
const commandNamed = (word) => COMMANDS.find(({ name }) => name === word.toLowerCase()) ?? HELP;
const defaultBranchOf = async (place) => (await (0,github/* github */.M)().rest.repos.get({ ...place })).data.default_branch;
async function startAudit(ref, { place, canary }) {
    if (ref && !REF.test(ref))
        return [(0,markup/* markup */.P) `${(0,announcement/* asCode */.qM)(ref, 80)} is not the name of a branch, a tag or a commit.`];
    const { rest } = (0,github/* github */.M)();
    const main = await defaultBranchOf(place);
    const commit = await rest.repos.getCommit({ ...place, ref: ref || main, per_page: 1 }).then(({ data }) => data.sha, (error) => ([404, 422].includes((0,github/* statusOf */.c2)(error)) ? undefined : Promise.reject(error)));
    if (!commit)
        return [(0,markup/* markup */.P) `The repository has no ${(0,announcement/* asCode */.qM)(ref)}.`];
    // The workflow is always the default branch's. Only the code under audit is the ref's.
    const inputs = ref && ref !== main ? { ref: commit } : {};
    await rest.actions.createWorkflowDispatch({ ...place, workflow_id: canary, ref: main, inputs });
    return [(0,markup/* markup */.P) `The audit of ${(0,announcement/* asCode */.qM)(ref || main)} has started. Its result will be announced.`];
}
async function startFix(argument, { place, fix }) {
    const fingerprint = argument.toLowerCase();
    if (fingerprint && !model_fix/* FINGERPRINT */.l.test(fingerprint))
        return [(0,markup/* markup */.P) `${(0,announcement/* asCode */.qM)(argument, 80)} is no fingerprint: that has 6 to 20 hexadecimal digits.`];
    const [ref, inputs] = [await defaultBranchOf(place), fingerprint ? { fingerprint } : {}];
    try {
        await (0,github/* github */.M)().rest.actions.createWorkflowDispatch({ ...place, workflow_id: fix, ref, inputs });
    }
    catch (error) {
        if ((0,github/* statusOf */.c2)(error) !== 404)
            throw error;
        return [(0,markup/* markup */.P) `The repository has no ${(0,announcement/* asCode */.qM)(fix)}. To add it: ${(0,announcement/* asCode */.qM)('mcp-steward init --workflows fix')}`];
    }
    return [
        (0,markup/* markup */.P) `The repair${fingerprint && (0,markup/* markup */.P) ` of ${(0,announcement/* asCode */.qM)(fingerprint)}`} has started. Its result will be announced.`,
    ];
}
async function chat_commands_status(_, { place, canary }) {
    const api = (0,github/* github */.M)();
    const name = `${place.owner}/${place.repo}`;
    const main = await defaultBranchOf(place);
    const { data } = await api.rest.actions.listWorkflowRuns({
        ...place,
        workflow_id: canary,
        branch: main,
        status: 'completed',
        per_page: 100,
    });
    // GitHub does not list the inputs of a run, so only its title shows that one on the default branch audited that.
    const last = data.workflow_runs.find(({ event, head_branch: branch, display_title: title }) => branch === main && (event === 'schedule' || (event === 'workflow_dispatch' && title.endsWith(`: ${main}`))));
    const issues = await (0,publish_issues/* trackingIssues */.S)(api, place);
    return [
        (0,markup/* markup */.P) `<b>mcp-steward</b> ${(0,announcement/* asCode */.qM)(name)}`,
        last
            ? (0,markup/* markup */.P) `${(0,announcement/* link */.nf)(`${(0,github_place/* serverUrl */.Vd)()}/${name}/actions/runs/${last.id}`, 'The last run')} for ${(0,announcement/* asCode */.qM)(main)}, on ${last.created_at.slice(0, 10)}: ${(0,announcement/* asCode */.qM)(last.conclusion ?? 'unknown')}`
            : (0,markup/* markup */.P) `No recent run of the canary audited ${(0,announcement/* asCode */.qM)(main)}, so its state is not known.`,
        ...issues.map(({ number, title }) => (0,markup/* markup */.P) `${(0,announcement/* link */.nf)(`${(0,github_place/* serverUrl */.Vd)()}/${name}/issues/${number}`, `Issue ${number}`)} ${(0,announcement/* asCode */.qM)(title)}`),
        ...(issues.length === 0 ? [(0,markup/* markup */.P) `No tracking issue is open.`] : []),
    ];
}

;// CONCATENATED MODULE: ./src/publish/intake.ts
// Takes messages from Telegram, by polling or from the relay, and answers each at most once.









const MOST_BATCHES = 10;
/** Each update is confirmed before it is handled, so that a crash may lose a command and never repeats one. */
async function takeCommands(intake) {
    const ask = async (offset, limit = 100) => (0,json/* arrayOf */.jk)(await (0,telegram/* telegram */.WJ)('getUpdates', { offset, limit, timeout: 0, allowed_updates: ['message'] })).map(json/* objectOf */.Xy);
    let updates = await ask();
    for (let batch = 0; batch < MOST_BATCHES && updates.length > 0; batch++) {
        const offset = Math.max(...updates.map(({ update_id: id }) => Number(id))) + 1;
        const later = await ask(offset);
        for (const { message } of updates)
            await handle((0,json/* objectOf */.Xy)(message), intake).catch((error) => intake.complain((0,errors/* messageOf */.bD)(error)));
        updates = later.filter(({ update_id: id }) => Number(id) >= offset);
    }
}
/** The relay may start a second run for one update, and a person may repeat a run. Only the first of them answers. */
async function takeRelayed({ 'update-id': id, message }, intake) {
    if (!/^\d{1,16}$/.test((0,json/* textOf */.b6)(id)))
        throw new errors/* UsageError */.eb('The input update-id must be a number. The relay sets it.');
    const sent = (0,json/* objectOf */.Xy)((0,stored.jsonIn)(Buffer.from((0,json/* textOf */.b6)(message)), 'The input message'));
    const { GITHUB_RUN_ID: run, GITHUB_RUN_ATTEMPT: attempt = '1' } = process.env;
    try {
        const { data } = await (0,github/* github */.M)().rest.actions.listWorkflowRunsForRepo({
            ...intake.place,
            event: 'workflow_dispatch',
            per_page: 100,
        });
        const title = `${watch/* RELAYED_RUN */.Ru} ${(0,json/* textOf */.b6)(id)}`;
        if (attempt !== '1' || data.workflow_runs.some((each) => each.display_title === title && each.id < Number(run)))
            return intake.tell(`An earlier run has taken update ${(0,json/* textOf */.b6)(id)}.`);
    }
    catch (error) {
        return intake.complain(`The earlier runs could not be listed. ${(0,github/* describeRefusal */.a2)(error, 'actions: read')}`);
    }
    await handle(sent, intake);
}
async function handle({ from, chat, text, forward_origin: forwarded }, intake) {
    const [, command, addressee, argument = ''] = /^\/(\w+)(?:@(\w+))?(?:\s+([^]*))?$/.exec((0,json/* textOf */.b6)(text).trim()) ?? [];
    if (!command || forwarded)
        return;
    if (!(0,telegram/* allowedUsers */.T1)().includes(String(Number((0,json/* objectOf */.Xy)(from).id))))
        return intake.tell('Ignored a command from a user who is not on the allow-list.');
    if (addressee && addressee.toLowerCase() !== (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(await (0,telegram/* telegram */.WJ)('getMe', {})).username).toLowerCase())
        return;
    const { name, needs, answer } = commandNamed(command);
    const lines = await answer(argument, intake).catch((error) => {
        const refusal = (0,github/* describeRefusal */.a2)(error, needs);
        intake.complain(`/${name} failed. ${refusal}`);
        return [(0,markup/* markup */.P) `That failed. ${(0,announcement/* asCode */.qM)(refusal, 400)}`];
    });
    await (0,telegram/* sendMessage */._z)(Number((0,json/* objectOf */.Xy)(chat).id), (0,announcement/* messageOf */.bD)(lines));
    intake.tell(`Answered /${name}.`);
}

// EXTERNAL MODULE: ./src/publish/run-context.ts
var run_context = __webpack_require__(34060);
// EXTERNAL MODULE: ./src/commands/command.ts
var command = __webpack_require__(53155);
// EXTERNAL MODULE: ./src/commands/repository.ts
var repository = __webpack_require__(6756);
;// CONCATENATED MODULE: ./src/commands/intake.ts






const conflictAdvice = (said) => /webhook/i.test(said)
    ? "A webhook takes this bot's messages. If it is the relay, remove this workflow's schedule; if not, delete the webhook."
    : 'Another program polls with this token, and takes the commands. Give each its own bot.';
/** Handles the message that the relay brought, or else those that are waiting, and ends. */
async function runIntake({ given }) {
    const [done, problems] = [[], []];
    // They are read from the event, since a log would show them if they were the action's inputs.
    const { event, inputs } = (0,run_context/* runContext */.p)();
    const isRelayed = event === 'workflow_dispatch' && Boolean(inputs['update-id']);
    try {
        if ((0,telegram/* botToken */.Rb)()) {
            const intake = {
                place: await (0,repository/* repositoryGiven */.c)(given),
                canary: (0,command/* textGiven */.F$)(given, 'canary') ?? watch/* CANARY_CALLER */.XB,
                fix: (0,command/* textGiven */.F$)(given, 'fix-workflow') ?? watch/* FIX_CALLER */.g4,
                tell: (line) => void done.push(line),
                complain: (line) => void problems.push(line),
            };
            await (isRelayed ? takeRelayed(inputs, intake) : takeCommands(intake));
        }
        else if (isRelayed)
            problems.push('TELEGRAM_BOT_TOKEN is not set, so the command cannot be answered.');
        else
            done.push('TELEGRAM_BOT_TOKEN is not set, so there is nothing to do.');
    }
    catch (error) {
        if (!(error instanceof telegram/* TelegramError */.uA))
            throw error;
        problems.push(error.status === 409 ? `${error.message} ${conflictAdvice(error.message)}` : error.message);
    }
    const lines = done.length + problems.length > 0 ? done : ['No command is waiting.'];
    return { stdout: (0,command/* told */.Ev)(given, { done, problems }, lines), problems, exitCode: problems.length > 0 ? 1 : 0 };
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

/***/ 91810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ REPAIRED_RULES),
/* harmony export */   l: () => (/* binding */ FINGERPRINT)
/* harmony export */ });
/** The rules that name what is stale. Where two would replace the same text, the first wins. */
const REPAIRED_RULES = [
    'identity/version-mismatch',
    'pin-drift/tag-gone',
    'pin-drift/newer-release',
    'pin-drift/two-tags',
];
/** A fingerprint, or enough of its start. */
const FINGERPRINT = /^[\da-f]{6,20}$/;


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

/***/ 38392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NewerFormat: () => (/* binding */ NewerFormat),
/* harmony export */   baselineIn: () => (/* binding */ baselineIn),
/* harmony export */   budgetIn: () => (/* binding */ budgetIn),
/* harmony export */   jsonIn: () => (/* binding */ jsonIn),
/* harmony export */   ofKnownVersion: () => (/* binding */ ofKnownVersion),
/* harmony export */   snapshotIn: () => (/* binding */ snapshotIn)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87206);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _model_graded__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33168);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87979);
/* harmony import */ var _model_report__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55235);
/* harmony import */ var _model_watch__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92178);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41017);
/* harmony import */ var _text_decode__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21505);
/* harmony import */ var _text_lines__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77252);
// The files that users keep between runs. A fault in one is a UsageError that names the file.









function jsonIn(bytes, file) {
    const text = (0,_text_decode__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)(bytes);
    if (text.trim() === '')
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is empty.`);
    try {
        return (0,_json__WEBPACK_IMPORTED_MODULE_3__/* .parseBounded */ .nh)(text);
    }
    catch (error) {
        // The parser's message may quote the text, and so a secret.
        const at = Number(/position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error))?.[1] ?? NaN);
        const isCut = at >= text.trimEnd().length || /end of JSON|Unterminated/.test((0,_model_errors__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
        const cause = /^<{7} /m.test(text) ? ': it holds a merge conflict' : isCut ? ': it ends too early' : '';
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file}${Number.isNaN(at) ? '' : `:${(0,_text_lines__WEBPACK_IMPORTED_MODULE_6__/* .lineAt */ .mh)(text, at)}`} is not valid JSON${cause}.`);
    }
}
class NewerFormat extends _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb {
}
/** Refuses a format that is newer than `known`, which a guess could misread as clean. */
function ofKnownVersion(value, file, noun, known) {
    const version = (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(value).schemaVersion;
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value) || typeof version !== 'number')
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no ${noun}: it has no schemaVersion.`);
    if (version <= known)
        return value;
    throw new NewerFormat(`${file} has schemaVersion ${version}, and this mcp-steward reads up to ${known}. Upgrade it.`);
}
function snapshotIn(bytes, file) {
    const saved = ofKnownVersion(jsonIn(bytes, file), file, 'snapshot', _model_watch__WEBPACK_IMPORTED_MODULE_8__/* .SNAPSHOT_VERSION */ .CJ);
    const broken = _model_facts__WEBPACK_IMPORTED_MODULE_0__/* .LIST_KINDS */ .ls.find((kind) => !Array.isArray(saved[kind] ?? (kind === 'tools' ? null : [])));
    if (broken)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no snapshot: its "${broken}" is no array.`);
    return {
        serverInfo: { name: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(saved.serverInfo).name) },
        protocolVersion: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(saved.protocolVersion),
        instructions: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(saved.instructions),
        tools: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.tools),
        prompts: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.prompts),
        resources: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.resources),
        resourceTemplates: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.resourceTemplates),
    };
}
function baselineIn(bytes, file) {
    const { findings } = ofKnownVersion(jsonIn(bytes, file), file, 'baseline', _model_watch__WEBPACK_IMPORTED_MODULE_8__/* .BASELINE_VERSION */ .d0);
    if (!Array.isArray(findings))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no baseline: its "findings" is no array.`);
    return findings.map(_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy).map(({ rule, subject, fingerprint, severity: given }, index) => {
        const severity = _model_report__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC.find((each) => each === given);
        if (severity && (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(rule) && (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(fingerprint))
            return { rule: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(rule), severity, subject: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(subject), fingerprint: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(fingerprint) };
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file}: findings.${index} needs a rule, a severity and a fingerprint.`);
    });
}
function budgetIn(bytes, file) {
    const { day, tokens, failures, openedAt } = ofKnownVersion(jsonIn(bytes, file), file, 'budget file', _model_graded__WEBPACK_IMPORTED_MODULE_1__/* .BUDGET_VERSION */ .x9);
    const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
    const isTime = (value, form) => form.test((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(value)) && !Number.isNaN(Date.parse((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(value)));
    const [broken] = Object.entries({
        day: isTime(day, /^\d{4}-\d\d-\d\d$/),
        tokens: isCount(tokens),
        failures: isCount(failures),
        openedAt: openedAt === undefined || isTime(openedAt, /^\d{4}-\d\d-\d\d[T ].+(?:Z|[+-]\d\d:?\d\d)$/),
    }).find(([, isSound]) => !isSound) ?? [];
    if (broken)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no budget file: its "${broken}" is wrong. Delete it to start afresh.`);
    return {
        day: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(day),
        tokens: Number(tokens),
        failures: Number(failures),
        openedAt: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(openedAt) || undefined,
    };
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

/***/ 35551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ trackingIssues),
/* harmony export */   y: () => (/* binding */ publishIssues)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76557);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _posts__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95276);




const LABEL = 'mcp-steward';
/** Oldest first. Only someone with rights can set our label, so it vouches for an issue. */
async function trackingIssues(api, place) {
    const all = await api.paginate(api.rest.issues.listForRepo, { ...place, state: 'open', per_page: 100 });
    const own = await (0,_posts__WEBPACK_IMPORTED_MODULE_3__/* .ownPosts */ .Iq)(api, all.filter((issue) => !issue.pull_request), ({ labels = [] }) => labels.some((label) => (typeof label === 'string' ? label : label.name) === LABEL));
    return own.sort((a, b) => a.number - b.number);
}
/** Opens, updates and closes. `tell` hears of each step as it is done, so that a later failure hides none. */
async function publishIssues(tracked, place, tell) {
    const api = (0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .github */ .M)();
    const waiting = [...tracked];
    let opened = 0;
    const reconcile = async () => {
        const open = await trackingIssues(api, place);
        for (let next; (next = waiting[0]); waiting.shift()) {
            const { marker, about } = next;
            const earlier = open.find(({ body }) => body?.startsWith(marker));
            const plan = next.plan(earlier?.body ?? undefined);
            if (!plan)
                continue;
            const { title, body, closes, isNews } = plan;
            if (earlier) {
                const state = closes ? { state: 'closed', state_reason: 'completed' } : {};
                await api.rest.issues.update({ ...place, issue_number: earlier.number, title, body, ...state });
                tell(`${closes ? 'Closed' : 'Updated'} issue ${earlier.number}, on ${about}.`, isNews);
            }
            else {
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(opened++ > 0 ? _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.issuePauseMs : 0);
                const { data } = await api.rest.issues.create({ ...place, title: title ?? about, body, labels: [LABEL] });
                tell(`Opened issue ${data.number}, on ${about}.`, true);
            }
        }
    };
    await (0,_posts__WEBPACK_IMPORTED_MODULE_3__/* .fromTheTop */ .LC)(reconcile).catch((error) => {
        throw new _posts__WEBPACK_IMPORTED_MODULE_3__/* .PublishError */ .S1((0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) === 410 ? 'Issues are switched off in this repository.' : (0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .describeRefusal */ .a2)(error, 'issues: write'));
    });
}


/***/ }),

/***/ 68132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ markup),
/* harmony export */   V: () => (/* binding */ Markup)
/* harmony export */ });
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65273);

/** HTML or XML that we wrote. Any other value that goes into a template is escaped. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
function sourceOf(piece) {
    if (piece instanceof Markup)
        return piece.source;
    if (Array.isArray(piece))
        return piece.map(sourceOf).join('');
    if (piece === false || piece === null || piece === undefined)
        return '';
    return (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visibleLines */ .gB)(String(piece))
        .join('\n')
        .replace(/[\ufffe\uffff]/g, '\ufffd')
        .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
const markup = (parts, ...pieces) => new Markup(parts.map((part, at) => part + sourceOf(pieces[at])).join(''));


/***/ }),

/***/ 52596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   Tk: () => (/* binding */ suppressionLines),
/* harmony export */   W6: () => (/* binding */ probeRows),
/* harmony export */   Y6: () => (/* binding */ restOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   k4: () => (/* binding */ foldsOf),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85570);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60295);
// What the reports for people all say, before each gives it a form.


function foldsOf({ findings, omitted }) {
    const folds = new Map();
    for (const finding of findings) {
        const { rule, severity, why, fix } = finding;
        const fold = folds.get(`${severity} ${rule}`) ?? { rule, severity, why, fix, findings: [], count: 0 };
        fold.findings.push(finding);
        fold.count++;
        if (fold.fix !== fix)
            fold.fix = undefined;
        folds.set(`${severity} ${rule}`, fold);
    }
    for (const [rule, count] of Object.entries(omitted)) {
        const last = [...folds.values()].findLast((fold) => fold.rule === rule);
        if (last)
            last.count += count;
    }
    return [...folds.values()];
}
/** "and 7 more: a, b, …" for the findings of a fold past the first `shown`, or nothing. */
function restOf({ findings, count }, shown) {
    if (count <= shown)
        return '';
    const subjects = [...new Set(findings.slice(shown).map(({ subject }) => subject))];
    return `and ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(count - shown)} more${subjects.length > 0 ? `, in ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(subjects, 8)}` : ''}`;
}
/** "src/tools.ts:41 /inputSchema", as far as it is known. The manifest, which only stands in for a place, is left out. */
function placeOf({ rule, subject, location: { file, line, pointer } = {} }) {
    const isTelling = file !== undefined && (line !== undefined || ((0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(rule) !== 'server' && file !== subject));
    return [isTelling && `${file}${line ? `:${line}` : ''}`, pointer].filter(Boolean).join(' ');
}
const scoreText = ({ score, grade }) => score === null ? 'no score' : `${score}/100 (${grade})`;
const standingOf = (news) => 'report' in news ? `${news.report.verdict}, ${scoreText(news.report)}` : 'unknown';
function titleOf({ server }) {
    if (!server)
        return 'project only';
    return [server.name, server.version].filter(Boolean).join(' ');
}
/** Label and value of each line under the verdict. */
function factsOf({ server, provenance, settingsFile, tool }) {
    const rows = [
        [server?.transport === 'file' ? 'File' : 'Server', server?.target],
        ['Found', server?.foundAs],
        ['Protocol', server && server.protocolVersions.length > 0 && protocolLine(server)],
        ['Offers', server && (server.startupMs !== null || server.transport === 'file') && offersLine(server)],
        [
            'Commit',
            provenance.commit &&
                `${provenance.commit.slice(0, 12)}${COMMIT_NOTES[provenance.status]} ${provenance.detail ?? ''}`.trim(),
        ],
        ['Settings', settingsFile],
        ['Auditor', `${tool.name} ${tool.version}, patterns ${tool.patterns.version} of ${tool.patterns.updated}`],
    ];
    return rows.filter((row) => typeof row[1] === 'string');
}
const COMMIT_NOTES = {
    PINNED: '',
    UNPINNED: '',
    PINNED_DIRTY: ', with uncommitted changes',
    MOVED_DURING_RUN: ', but the project changed during the audit:',
};
const protocolLine = ({ protocolVersions, transport, startupMs }) => `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(protocolVersions)} over ${transport}${startupMs === null ? '' : `, first answer after ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA)(startupMs)}`}`;
function offersLine({ counts, tokens }) {
    const cost = tokens?.total ? ` (about ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(tokens.total, 'token')})` : '';
    return Object.entries(counts)
        .map(([kind, count]) => count === null ? `${kind} unknown` : (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, kind.slice(0, -1)) + (kind === 'tools' ? cost : ''))
        .join(', ');
}
/** Each gap once, with the probes that it holds up. */
function gapsOf({ probes }) {
    const byReason = new Map();
    for (const { id, gaps } of probes) {
        for (const { reason } of gaps)
            byReason.set(reason, [...(byReason.get(reason) ?? []), id]);
    }
    return [...byReason].map(([reason, ids]) => ({ probes: ids.join(', '), reason }));
}
/** A row for each probe that ran, then one for all that were skipped for one reason. */
function probeRows(report) {
    const rows = new Map();
    const isSkipped = ({ status }) => Number(status === 'skipped');
    for (const probe of report.probes.toSorted((a, b) => isSkipped(a) - isSkipped(b))) {
        const row = {
            ids: probe.id,
            status: probe.status,
            line: probeLine(probe, report),
            leftOut: leftOutLines(probe.leftOut),
        };
        const key = isSkipped(probe) && row.leftOut.length === 0 ? row.line : probe.id;
        const alike = rows.get(key);
        rows.set(key, alike ? { ...row, ids: `${alike.ids}, ${row.ids}` } : row);
    }
    return [...rows.values()];
}
function probeLine({ id, status, examined, reason, gaps, copies }, { findings, omitted }) {
    if (status === 'skipped')
        return `skipped: ${reason}`;
    const read = copies && `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(copies.read)} of ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(copies.declared, 'copy', 'copies')} read`;
    if (status === 'unmeasured')
        return read ? `not measured, ${read}` : 'not measured';
    const unlisted = Object.entries(omitted).reduce((sum, [rule, count]) => (rule.startsWith(`${id}/`) ? sum + count : sum), 0);
    const count = findings.filter(({ probe }) => probe === id).length + unlisted;
    const outcome = status === 'clean' ? 'clean' : (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, 'finding');
    return `${outcome}, ${read ?? `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(examined)} examined`}${gaps.length > 0 ? `, ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(gaps.length, 'gap')}` : ''}`;
}
/** What a probe passed over, one line a reason. */
function leftOutLines(leftOut = []) {
    const byReason = new Map();
    for (const { subject, reason } of leftOut)
        byReason.set(reason, [...(byReason.get(reason) ?? []), subject]);
    return [...byReason].map(([reason, subjects]) => {
        const total = subjects.reduce((sum, subject) => sum + Number(/^([\d,]+) more$/.exec(subject)?.[1]?.replaceAll(',', '') ?? 1), 0);
        const names = subjects.filter((subject) => !/^[\d,]+ more$/.test(subject)).slice(0, 6);
        return `left out (${reason}): ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(total > names.length ? [...names, `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(total - names.length)} more`] : names, 7)}`;
    });
}
/** Suppressed findings, one line a rule and reason, then the suppressions that silence nothing. */
function suppressionLines({ suppressed, idleSuppressions, baseline }) {
    const groups = new Map();
    for (const { rule, subject, reason, expires } of suppressed) {
        const tail = `${reason}${expires ? ` (until ${expires})` : ''}`;
        const group = groups.get(rule + tail) ?? { rule, tail, subjects: new Set() };
        groups.set(rule + tail, group);
        group.subjects.add(subject);
    }
    const lines = [...groups.values()].map(({ rule, tail, subjects }) => `${rule} on ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([...subjects])}: ${tail}`);
    const gone = baseline?.gone.length
        ? [
            `The baseline has ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(baseline.gone.length, 'entry', 'entries')} for what is fixed. "baseline" drops those, so that they cannot return unseen.`,
        ]
        : [];
    return [...lines, ...idleSuppressions.map(idleLine), ...gone];
}
const idleLine = ({ rule, subject, state, expires }) => `${rule}${subject ? ` on ${subject}` : ''}: ${state === 'expired' ? `expired after ${expires}, and silences nothing now` : 'matches no finding, and can be removed'}`;


/***/ })

};
