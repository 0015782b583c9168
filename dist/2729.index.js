export const id = 2729;
export const ids = [2729];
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

/***/ 42729:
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
// EXTERNAL MODULE: ./src/io/github-place.ts
var github_place = __webpack_require__(89811);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/report/announcement.ts
var announcement = __webpack_require__(88291);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/publish/issues.ts
var publish_issues = __webpack_require__(35551);
;// CONCATENATED MODULE: ./src/publish/intake.ts
// Commands from Telegram. They come from allow-listed users, and are still only text: none reaches a shell.








const HELP = [
    (0,markup/* markup */.P) `/audit - run the canary; add a branch, a tag or a commit to audit that`,
    (0,markup/* markup */.P) `/status - the canary's last run, and the open tracking issues`,
    (0,markup/* markup */.P) `/help - this list`,
];
/** A branch, a tag or a commit. The ref of a pull request would run a stranger's code with the server's secrets. */
const REF = /^(?!(?:refs\/)?pull\/)(?!.*\.\.)\w[\w./+@-]{0,199}$/;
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
async function handle({ from, chat, text, forward_origin: forwarded }, intake) {
    const [, command, addressee, argument = ''] = /^\/(\w+)(?:@(\w+))?(?:\s+([^]*))?$/.exec((0,json/* textOf */.b6)(text).trim()) ?? [];
    if (!command || forwarded)
        return;
    if (!(0,telegram/* allowedUsers */.T1)().includes(String(Number((0,json/* objectOf */.Xy)(from).id))))
        return intake.tell('Ignored a command from a user who is not on the allow-list.');
    if (addressee && addressee.toLowerCase() !== (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(await (0,telegram/* telegram */.WJ)('getMe', {})).username).toLowerCase())
        return;
    const name = ['audit', 'status'].find((known) => known === command.toLowerCase()) ?? 'help';
    const answer = name === 'audit' ? startAudit(argument, intake) : name === 'status' ? intake_status(intake) : Promise.resolve(HELP);
    const lines = await answer.catch((error) => {
        const refusal = (0,github/* describeRefusal */.a2)(error, name === 'audit' ? 'actions: write' : 'actions: read');
        intake.complain(`/${name} failed. ${refusal}`);
        return [(0,markup/* markup */.P) `That failed. ${(0,announcement/* asCode */.qM)(refusal, 400)}`];
    });
    await (0,telegram/* sendMessage */._z)(Number((0,json/* objectOf */.Xy)(chat).id), (0,announcement/* messageOf */.bD)(lines));
    intake.tell(`Answered /${name}.`);
}
async function startAudit(ref, { place, canary }) {
    if (ref && !REF.test(ref))
        return [(0,markup/* markup */.P) `${(0,announcement/* asCode */.qM)(ref, 80)} is not the name of a branch, a tag or a commit.`];
    const { rest } = (0,github/* github */.M)();
    const main = (await rest.repos.get({ ...place })).data.default_branch;
    const commit = await rest.repos.getCommit({ ...place, ref: ref || main, per_page: 1 }).then(({ data }) => data.sha, (error) => ([404, 422].includes((0,github/* statusOf */.c2)(error)) ? undefined : Promise.reject(error)));
    if (!commit)
        return [(0,markup/* markup */.P) `The repository has no ${(0,announcement/* asCode */.qM)(ref)}.`];
    // The workflow is always the default branch's. Only the code under audit is the ref's.
    const inputs = ref && ref !== main ? { ref: commit } : {};
    await rest.actions.createWorkflowDispatch({ ...place, workflow_id: canary, ref: main, inputs });
    return [(0,markup/* markup */.P) `The audit of ${(0,announcement/* asCode */.qM)(ref || main)} has started. Its result will be announced.`];
}
async function intake_status({ place, canary }) {
    const api = (0,github/* github */.M)();
    const name = `${place.owner}/${place.repo}`;
    const { data } = await api.rest.actions.listWorkflowRuns({
        ...place,
        workflow_id: canary,
        status: 'completed',
        per_page: 1,
    });
    const [last] = data.workflow_runs;
    const issues = await (0,publish_issues/* trackingIssues */.S)(api, place);
    return [
        (0,markup/* markup */.P) `<b>mcp-steward</b> ${(0,announcement/* asCode */.qM)(name)}`,
        last
            ? (0,markup/* markup */.P) `${(0,announcement/* link */.nf)(`${(0,github_place/* serverUrl */.Vd)()}/${name}/actions/runs/${last.id}`, 'The last run')}, on ${last.created_at.slice(0, 10)}: ${(0,announcement/* asCode */.qM)(last.conclusion ?? 'unknown')}`
            : (0,markup/* markup */.P) `The canary has not run yet, so nothing is known.`,
        ...issues.map(({ number, title }) => (0,markup/* markup */.P) `${(0,announcement/* link */.nf)(`${(0,github_place/* serverUrl */.Vd)()}/${name}/issues/${number}`, `Issue ${number}`)} ${(0,announcement/* asCode */.qM)(title)}`),
        ...(issues.length === 0 ? [(0,markup/* markup */.P) `No tracking issue is open.`] : []),
    ];
}

// EXTERNAL MODULE: ./src/commands/command.ts
var command = __webpack_require__(53155);
// EXTERNAL MODULE: ./src/commands/repository.ts
var repository = __webpack_require__(6756);
;// CONCATENATED MODULE: ./src/commands/intake.ts





/** Handles the Telegram commands that are waiting, and ends. */
async function runIntake({ given }) {
    const [done, problems] = [[], []];
    try {
        if (!(0,telegram/* botToken */.Rb)())
            done.push('TELEGRAM_BOT_TOKEN is not set, so there is nothing to do.');
        else
            await takeCommands({
                place: await (0,repository/* repositoryGiven */.c)(given),
                canary: (0,command/* textGiven */.F$)(given, 'canary') ?? watch/* CANARY_CALLER */.XB,
                tell: (line) => void done.push(line),
                complain: (line) => void problems.push(line),
            });
    }
    catch (error) {
        if (!(error instanceof telegram/* TelegramError */.uA))
            throw error;
        if (error.status === 409)
            done.push(`${error.message} A webhook or another poller takes this bot's messages.`);
        else
            problems.push(error.message);
    }
    const lines = done.length + problems.length > 0 ? done : ['No command is waiting.'];
    return { stdout: (0,command/* told */.Ev)(given, { done, problems }, lines), problems, exitCode: problems.length > 0 ? 1 : 0 };
}


/***/ })

};
