export const id = 5969;
export const ids = [5969];
export const modules = {

/***/ 95969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPropose: () => (/* binding */ runPropose)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/fix/choose.ts
var choose = __webpack_require__(46206);
// EXTERNAL MODULE: ./src/fix/repairs.ts + 1 modules
var repairs = __webpack_require__(71820);
// EXTERNAL MODULE: ./src/io/files.ts
var io_files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/io/replace.ts
var replace = __webpack_require__(26336);
// EXTERNAL MODULE: ./src/io/scratch.ts
var io_scratch = __webpack_require__(46386);
// EXTERNAL MODULE: ./src/io/telegram.ts
var telegram = __webpack_require__(78129);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/fix.ts
var fix = __webpack_require__(91810);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/options/resolve.ts + 1 modules
var resolve = __webpack_require__(50210);
// EXTERNAL MODULE: ./src/parse/canonical.ts
var canonical = __webpack_require__(71689);
// EXTERNAL MODULE: ./src/parse/saved-report.ts
var saved_report = __webpack_require__(21395);
// EXTERNAL MODULE: ./src/portfolio/checkout.ts
var portfolio_checkout = __webpack_require__(55314);
// EXTERNAL MODULE: ./src/publish/posts.ts
var posts = __webpack_require__(95276);
// EXTERNAL MODULE: ./src/io/github.ts
var github = __webpack_require__(76557);
// EXTERNAL MODULE: ./src/io/github-place.ts
var github_place = __webpack_require__(89811);
// EXTERNAL MODULE: ./src/publish/git.ts
var publish_git = __webpack_require__(80299);
;// CONCATENATED MODULE: ./src/publish/pull-request.ts
// One branch and one pull request for a repair, however often it is asked for.






/** By this and its committer, a commit is known as ours and as untouched. */
const TRAILER = 'Made-by: mcp-steward fix';
async function proposeChange(proposal) {
    const { place, branch, title, body } = proposal;
    const { base, state } = await pushBranch(proposal);
    const { rest } = (0,github/* github */.M)();
    const name = `${place.owner}/${place.repo}`;
    const told = (number, said) => ({ url: `${(0,github_place/* serverUrl */.Vd)()}/${name}/pull/${number}`, said });
    const reconcile = async () => {
        const { data } = await rest.pulls.list({ ...place, state: 'open', head: `${place.owner}:${branch}` });
        const { number } = data.find(({ head }) => head.ref === branch && head.repo?.full_name.toLowerCase() === name.toLowerCase()) ?? {};
        if (state === 'theirs') {
            const left = `Someone has committed to ${branch}, so it was left as it is.`;
            if (number)
                return told(number, `Pull request ${number} is open already. ${left}`);
            throw new posts/* PublishError */.S1(`${left} Delete that branch, or open its pull request yourself.`);
        }
        if (!number) {
            const { data: made } = await rest.pulls.create({ ...place, base, head: branch, title, body });
            return told(made.number, `Opened pull request ${made.number}.`);
        }
        if (state === 'current')
            return told(number, `Pull request ${number} is open already.`);
        await rest.pulls.update({ ...place, pull_number: number, title, body });
        return told(number, `Updated pull request ${number}.`);
    };
    return (0,posts/* fromTheTop */.LC)(reconcile)
        .catch((error) => ((0,github/* statusOf */.c2)(error) === 422 ? reconcile() : Promise.reject(error)))
        .catch((error) => {
        if (error instanceof posts/* PublishError */.S1)
            throw error;
        const advice = /not permitted to create/i.test((0,errors/* messageOf */.bD)(error))
            ? "GitHub Actions may not open pull requests here. Allow that in the repository's settings, or pass a token of an App or a person."
            : (0,github/* describeRefusal */.a2)(error, 'pull-requests: write');
        throw new posts/* PublishError */.S1(`The repair is in ${branch}. ${advice}`);
    });
}
/** A branch that is there already is replaced only if its last commit is ours, and only from that commit. */
async function pushBranch({ place, clone, files, branch, title }) {
    const git = (0,publish_git/* gitIn */.u)(clone, `${(0,github_place/* serverUrl */.Vd)()}/${place.owner}/${place.repo}.git`, (0,external_node_path_.join)(clone, '.git'));
    const base = (await git(['symbolic-ref', 'HEAD'])).replace('refs/heads/', '');
    if (base === branch)
        throw new posts/* PublishError */.S1(`${branch} is the default branch, and nothing is pushed there.`);
    await git(['--literal-pathspecs', 'add', '--', ...files]);
    const tree = await git(['write-tree']);
    const format = '--format=%(objectname) %(tree) %(committeremail) %(contents:body)';
    const [tip = '', oldTree, committer, ...said] = (await git(['for-each-ref', format, `refs/remotes/origin/${branch}`])).split(' ');
    if (oldTree === tree)
        return { base, state: 'current' };
    if (tip && (committer !== `<${publish_git/* AUTHOR */.I.EMAIL}>` || said.join(' ') !== TRAILER))
        return { base, state: 'theirs' };
    const commit = await git(['commit-tree', '--no-gpg-sign', '-p', 'HEAD', '-m', title, '-m', TRAILER, tree]);
    const ref = `refs/heads/${branch}`;
    await git(['push', '--quiet', '--no-verify', `--force-with-lease=${ref}:${tip}`, 'origin', `${commit}:${ref}`]).catch((error) => {
        if (!/refusing to allow.*workflow/.test(error.message))
            throw error;
        throw new posts/* PublishError */.S1('The repair changes a workflow, which this token may not push. Pass that of an App or a person, with "workflows: write".');
    });
    return { base, state: 'pushed' };
}

// EXTERNAL MODULE: ./src/publish/run-context.ts
var run_context = __webpack_require__(34060);
// EXTERNAL MODULE: ./src/report/announcement.ts
var announcement = __webpack_require__(88291);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/report/outline.ts
var outline = __webpack_require__(52596);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/report/comment.ts
var comment = __webpack_require__(54231);
// EXTERNAL MODULE: ./src/report/fixes.ts
var fixes = __webpack_require__(43773);
// EXTERNAL MODULE: ./src/report/markdown-escape.ts
var markdown_escape = __webpack_require__(19717);
// EXTERNAL MODULE: ./src/report/memory.ts
var memory = __webpack_require__(15911);
;// CONCATENATED MODULE: ./src/report/proposal.ts
// The pull request of a repair, and what two reports must show for it.







const SHOWN = 20;
/** Why the second audit does not show that the repairs worked, if it does not. */
function doubtAbout(repairs, { before, after }) {
    if (after.verdict === 'MOVED_DURING_RUN')
        return after.reason;
    if (after.verdict === 'UNREACHABLE' && before.verdict !== 'UNREACHABLE')
        return 'After the repair, the server no longer starts.';
    const doubtful = repairs.filter(({ finding }) => (0,memory/* differenceOf */.Pq)((0,memory/* memoryOf */.zE)('', [finding], before), after.findings, after).fixed.length === 0);
    const names = doubtful.map(({ finding }) => `${finding.rule} (${finding.fingerprint})`);
    return names.length > 0 ? `The audit after the repair does not show ${(0,wording/* listed */.KE)(names)} to be gone.` : undefined;
}
/** It holds no audited text, since it is a commit's subject too. */
function proposalTitle(repairs, name) {
    const kinds = new Set(repairs.map(({ finding }) => (finding.probe === 'identity' ? 'version' : 'pin')));
    const what = repairs.length > 1 ? (0,wording/* listed */.KE)([...kinds].map((kind) => `${kind}s`)) : [...kinds].join();
    return `Update ${repairs.length > 1 ? '' : 'a '}stale ${what}${name && ` in ${name}`}`;
}
function proposalBody(repairs, { before, after }, byline) {
    const known = new Set(before.findings.map(({ fingerprint }) => fingerprint));
    const fresh = after.findings.filter(({ fingerprint, severity }) => !known.has(fingerprint) && severity !== 'note');
    const freshItem = ({ severity, rule, subject, message }) => `- **${severity}** ${(0,markdown_escape/* code */.aY)(rule.slice(0, 80))} ${(0,markdown_escape/* code */.aY)(subject.slice(0, 80))}: ${(0,markdown_escape/* prose */.CS)(message.slice(0, 200))}`;
    const more = (count) => (count > 0 ? [`And ${(0,wording/* counted */.hS)(count, 'other')}.`] : []);
    const bodyWith = (shown) => [
        `### Before: ${(0,outline/* standingOf */.YP)({ report: before })}`,
        repairs.slice(0, shown).flatMap(fixes/* repairItem */.d9).join('\n'),
        ...more(repairs.length - shown),
        `### After: ${(0,outline/* standingOf */.YP)({ report: after })}`,
        `An audit of the repaired project looked for ${repairs.length > 1 ? 'these findings, and they are' : 'this finding, and it is'} gone.`,
        ...(fresh.length > 0 ? ['These are new:', fresh.slice(0, shown).map(freshItem).join('\n')] : []),
        ...more(fresh.length - shown),
        ...(0,comment/* runLink */.ut)(byline),
    ].join('\n\n');
    return [SHOWN, 5].map(bodyWith).find((body) => body.length <= limits/* LIMITS */.b.postChars) ?? bodyWith(1);
}

// EXTERNAL MODULE: ./src/commands/command.ts
var command = __webpack_require__(53155);
// EXTERNAL MODULE: ./src/commands/report.ts
var report = __webpack_require__(8938);
// EXTERNAL MODULE: ./src/commands/repository.ts
var repository = __webpack_require__(6756);
;// CONCATENATED MODULE: ./src/commands/propose.ts
// The half of the fix workflow that may write. Audited code could have forged the two reports, so no byte of the
// change comes from them: the repairs are worked out again, in a fresh clone of which nothing is run.
























async function runPropose({ given, operands }) {
    const request = await requestOf(given, operands);
    const scratch = new io_scratch/* Scratch */.f();
    const { said, url, hasFailed } = await propose(request, scratch)
        .catch((error) => ({ said: `No pull request was opened. ${(0,errors/* messageOf */.bD)(error)}`, hasFailed: true }))
        .finally(() => scratch.remove());
    const problems = hasFailed ? [said] : [];
    await announce({ said, url }, request).catch((error) => problems.push((0,errors/* messageOf */.bD)(error)));
    return {
        stdout: (0,command/* told */.Ev)(given, { pullRequest: url ?? null, said, problems }, hasFailed ? [] : [said, ...(url ? [url] : [])]),
        exitCode: problems.length > 0 ? 1 : 0,
        problems,
        outputs: { 'pull-request-url': url ?? '' },
    };
}
async function requestOf(given, [before, after, extra]) {
    if (before === undefined || after === undefined || extra !== undefined)
        throw new errors/* UsageError */.eb('propose takes two JSON reports: that before the repair, and that after it.');
    const dir = external_node_path_.posix.normalize(`${(0,command/* textGiven */.F$)(given, 'dir') ?? '.'}/`);
    if (/^\/|^\.\.\//.test(dir))
        throw new errors/* UsageError */.eb(`${given.get('dir')?.origin} must be a path from the root of the repository.`);
    const name = (0,command/* textGiven */.F$)(given, 'name') ?? '';
    if (!/^[\w .@/-]{0,80}$/.test(name))
        throw new errors/* UsageError */.eb(`${given.get('name')?.origin} must be at most 80 letters, digits, spaces or ".@/_-".`);
    const [fingerprint, place] = [(0,choose/* fingerprintIn */.I)(given.get('fingerprint')), await (0,repository/* repositoryGiven */.c)(given)];
    return { files: [before, after], place, dir, name, fingerprint, runUrl: (0,run_context/* runContext */.p)().runUrl };
}
async function propose(request, scratch) {
    const { files, place, dir, name, fingerprint, runUrl } = request;
    const before = await savedReport(files[0], 'before');
    const chosen = fingerprint === undefined ? undefined : (0,choose/* findingWith */.m)(before.findings, fingerprint);
    if (fingerprint && !chosen)
        throw new posts/* PublishError */.S1(`The audit (${before.verdict}) has no finding with the fingerprint ${fingerprint}.`);
    const repository = `${place.owner}/${place.repo}`;
    const checkout = await (0,portfolio_checkout/* checkoutOf */.o)({ name, repository }, undefined, scratch, AbortSignal.timeout(limits/* LIMITS */.b.targetMs));
    if ('reason' in checkout)
        throw new posts/* PublishError */.S1(checkout.reason);
    const clone = checkout.dir ?? '';
    if (!(0,io_files/* isFolder */.lQ)((0,external_node_path_.join)(clone, dir)))
        throw new posts/* PublishError */.S1(`The default branch has no folder ${dir}.`);
    const { repairs, changes, gaps } = await ownPlan((0,external_node_path_.join)(clone, dir), chosen ? [chosen] : before.findings);
    if (repairs.length === 0) {
        if (gaps[0])
            throw new posts/* PublishError */.S1(`No repair was found, but not all could be measured. ${gaps[0]}`);
        if (chosen)
            throw new posts/* PublishError */.S1("The default branch has no mechanical repair for it. The run's summary has a brief.");
        if (before.score === null)
            throw new posts/* PublishError */.S1(`No repair was found, but the audit is ${before.verdict}.`);
        return { said: 'No finding has a mechanical repair.' };
    }
    const evidence = { before, after: await savedReport(files[1], 'after') };
    const doubt = doubtAbout(repairs, evidence);
    if (doubt)
        throw new posts/* PublishError */.S1(doubt);
    (0,replace/* replaceFiles */.s)(changes);
    // A pin's fingerprint is the same in every package of a workspace.
    const scope = [dir !== './' && (0,canonical.digestOf)(dir), chosen && repairs[0]?.finding.fingerprint];
    return proposeChange({
        place,
        clone,
        files: changes.map(({ file }) => file),
        branch: ['fix/mcp-steward', ...scope.filter(Boolean)].join('-'),
        title: proposalTitle(repairs, name),
        body: proposalBody(repairs, evidence, { name, runUrl }),
    });
}
const savedReport = (file, when) => (0,report.readSaved)(file)
    .then((saved) => (0,saved_report/* reportIn */.kf)(saved, file))
    .catch((error) => {
    throw new posts/* PublishError */.S1(`The audit ${when} the repair left no valid report. ${(0,errors/* messageOf */.bD)(error)}`);
});
/** The repairs of those findings that we find ourselves too. The settings may only tune the rules. */
async function ownPlan(dir, reported) {
    const rules = fix/* REPAIRED_RULES */.D.filter((id) => reported.some(({ rule }) => rule === id));
    if (rules.length === 0)
        return { repairs: [], changes: [], gaps: [] };
    const given = new Map([
        ['dir', { value: dir, origin: 'The project' }],
        ['only', { value: rules, origin: 'The repairs' }],
    ]);
    const options = await (0,resolve/* resolveOptions */.$)(given, undefined, { use: 'harmless' });
    const { report, plan } = await (0,repairs/* auditForRepair */.A)({ ...options, target: undefined }, () => { });
    const fingerprints = new Set(reported.map(({ fingerprint }) => fingerprint));
    const found = report.findings.filter(({ fingerprint }) => fingerprints.has(fingerprint));
    const isMissed = found.length < reported.filter(({ rule }) => rules.includes(rule)).length;
    return { ...(await plan(found)), gaps: isMissed ? (0,outline/* gapsOf */.dc)(report).map(({ reason }) => reason) : [] };
}
async function announce({ said, url }, { place, runUrl }) {
    if (!(0,telegram/* botToken */.Rb)())
        return;
    const lines = [(0,markup/* markup */.P) `<b>mcp-steward fix</b> ${(0,announcement/* asCode */.qM)(`${place.owner}/${place.repo}`)}`, (0,announcement/* asCode */.qM)(said, 600)];
    const links = [url && (0,announcement/* link */.nf)(url, 'The pull request'), runUrl && (0,announcement/* link */.nf)(runUrl, 'The run')];
    await (0,telegram/* sendMessage */._z)((0,telegram/* announcedChat */.mG)(), (0,announcement/* messageOf */.bD)([...lines, ...links.flatMap((each) => each || [])]));
}


/***/ }),

/***/ 8938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSaved: () => (/* binding */ readSaved),
/* harmony export */   runReport: () => (/* binding */ runReport)
/* harmony export */ });
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87206);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _model_report__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55235);
/* harmony import */ var _options_resolve__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50210);
/* harmony import */ var _parse_saved_report__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21395);
/* harmony import */ var _parse_stored__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38392);
/* harmony import */ var _publish_files__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40172);
/* harmony import */ var _report__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18758);
/* harmony import */ var _command__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53155);










/** Throws a UsageError that says why the file is no JSON. */
async function readSaved(file) {
    if (file !== '-')
        return (0,_parse_stored__WEBPACK_IMPORTED_MODULE_5__.jsonIn)((0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .readKept */ .DL)(file), file);
    const bytes = await (0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .readInput */ .R5)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.keptFileBytes).catch((error) => {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`stdin cannot be read: ${(0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}.`);
    });
    return (0,_parse_stored__WEBPACK_IMPORTED_MODULE_5__.jsonIn)(bytes, 'stdin');
}
/** It exits 0 whatever the verdict, since the audit was the gate. */
async function runReport(call) {
    const { given, operands, inColour } = call;
    const file = (0,_command__WEBPACK_IMPORTED_MODULE_8__/* .onlyFile */ .nv)('report', operands);
    const saved = await readSaved(file);
    if ((0,_parse_saved_report__WEBPACK_IMPORTED_MODULE_4__/* .isPortfolio */ .dX)(saved)) {
        const outcome = (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(8815), __webpack_require__.e(1354), __webpack_require__.e(548), __webpack_require__.e(2554), __webpack_require__.e(5123), __webpack_require__.e(3582)]).then(__webpack_require__.bind(__webpack_require__, 32163))).presenter(call)((0,_parse_saved_report__WEBPACK_IMPORTED_MODULE_4__/* .portfolioIn */ .O0)(saved, file));
        return { ...outcome, exitCode: outcome.problems?.length ? _model_report__WEBPACK_IMPORTED_MODULE_2__/* .USAGE_EXIT_CODE */ .J5 : 0 };
    }
    if (given.has('output-dir'))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${given.get('output-dir')?.origin} goes with the report of a portfolio.`);
    const report = (0,_parse_saved_report__WEBPACK_IMPORTED_MODULE_4__/* .reportIn */ .kf)(saved, file);
    const format = (given.get('format')?.value ?? 'text');
    const named = (option) => given.get(option);
    const problems = (0,_publish_files__WEBPACK_IMPORTED_MODULE_6__.writeOutputs)(report, [
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('output'), format),
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('badge'), 'badge'),
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('sarif-file'), 'sarif'),
    ]);
    const stdout = (0,_report__WEBPACK_IMPORTED_MODULE_7__.render)(report, given.has('output') && format !== 'json' ? 'text' : format, inColour);
    return { stdout, problems, report, exitCode: problems.length > 0 ? _model_report__WEBPACK_IMPORTED_MODULE_2__/* .USAGE_EXIT_CODE */ .J5 : 0 };
}


/***/ }),

/***/ 80299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ AUTHOR),
/* harmony export */   u: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);
/* harmony import */ var _io_github_place__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89811);
/* harmony import */ var _posts__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95276);



const AUTHOR = { NAME: 'github-actions[bot]', EMAIL: '41898282+github-actions[bot]@users.noreply.github.com' };
/** git in a throwaway repository, as the workflow's bot. A failure is a PublishError. */
function gitIn(cwd, remote, gitDir = cwd) {
    const identity = Object.entries(AUTHOR).flatMap(([part, value]) => ['AUTHOR', 'COMMITTER'].map((role) => [`GIT_${role}_${part}`, value]));
    const env = { ...(0,_io_github_place__WEBPACK_IMPORTED_MODULE_1__/* .gitEnvironment */ ._K)(remote), ...Object.fromEntries(identity), GIT_DIR: gitDir };
    return async (args, input = '') => {
        const options = { cwd, env, silent: true, ignoreReturnCode: true, input: input ? Buffer.from(input) : undefined };
        const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)('git', args, options);
        if (exitCode === 0)
            return stdout.trim();
        const said = stderr
            .replace(/^hint:.*|(?<=:\/\/)[^\s/]*@/gm, '')
            .replace(/\s+/g, ' ')
            .trim();
        const advice = /403|denied|could not read Username/.test(said) ? ' It takes a token with "contents: write".' : '';
        throw new _posts__WEBPACK_IMPORTED_MODULE_2__/* .PublishError */ .S1(`git ${args[0]} failed: ${said}${advice}`);
    };
}


/***/ }),

/***/ 54231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ut: () => (/* binding */ runLink),
/* harmony export */   wQ: () => (/* binding */ renderComment),
/* harmony export */   we: () => (/* binding */ markerOf)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60295);
/* harmony import */ var _markdown__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54285);
/* harmony import */ var _markdown_escape__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19717);
/* harmony import */ var _memory__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15911);
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52596);






const SHOWN_A_KIND = 10;
const KINDS = [
    ['fresh', 'New'],
    ['fixed', 'Fixed'],
    ['suppressed', 'Now suppressed'],
    ['unknown', 'Not measured this time'],
];
/** The first line of a post, by which it is found again. */
const markerOf = (...keys) => `<!-- mcp-steward:${keys
    .filter(Boolean)
    .map((key) => encodeURIComponent(key).replaceAll('--', '-%2D'))
    .join(':')} -->`;
const runLink = ({ runUrl }) => (runUrl ? [`[The run](${runUrl})`] : []);
/** The pull request's comment. It leads with what has changed since `earlier`, its last version. */
function renderComment(news, earlier, byline) {
    const before = (0,_memory__WEBPACK_IMPORTED_MODULE_3__/* .memoryIn */ .b7)(earlier);
    const standing = (0,_outline__WEBPACK_IMPORTED_MODULE_4__/* .standingOf */ .YP)(news);
    const title = `## mcp-steward${byline.name && ` (${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(byline.name)})`}: ${standing}`;
    const post = (memory, blocks) => `${[markerOf('comment', byline.name), title, ...blocks, ...runLink(byline), (0,_memory__WEBPACK_IMPORTED_MODULE_3__/* .memoryLine */ .Uf)(memory)].join('\n\n')}\n`;
    if ('unknown' in news) {
        const memory = { ...(before ?? (0,_memory__WEBPACK_IMPORTED_MODULE_3__/* .memoryOf */ .zE)('', [], { probes: [] })), standing };
        return post(memory, [
            'There is no valid report, so nothing is known about this commit.',
            (0,_markdown_escape__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(news.unknown).join('\n'),
        ]);
    }
    const { report } = news;
    const difference = before && (0,_memory__WEBPACK_IMPORTED_MODULE_3__/* .differenceOf */ .Pq)(before, report.findings, report);
    const memory = (0,_memory__WEBPACK_IMPORTED_MODULE_3__/* .memoryOf */ .zE)(standing, [...report.findings, ...(difference?.unknown ?? [])], report);
    // A finding that is carried over must not be taken for fixed by the same gap next time.
    if (before && difference?.unknown[0])
        memory.gaps = before.gaps;
    const lead = before && difference ? changeBlocks(difference, before.standing === standing ? '' : before.standing) : [];
    const folded = (body) => lead.length > 0 || report.verdict === 'PASS'
        ? ['<details><summary>The whole report</summary>', body, '</details>']
        : [body];
    const room = _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.postChars - post(memory, [...lead, ...folded('')]).length;
    return post(memory, [...lead, ...folded((0,_markdown__WEBPACK_IMPORTED_MODULE_1__/* .fittedMarkdown */ .Md)(report, (text) => text.length <= room, false))]);
}
function changeBlocks(difference, formerStanding) {
    const was = formerStanding && ` It was ${formerStanding}.`;
    const tally = KINDS.flatMap(([kind, label]) => difference[kind][0] ? `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_5__/* .figure */ .vP)(difference[kind].length)} ${label.toLowerCase()}` : []);
    const lines = KINDS.flatMap(([kind, label]) => {
        const entries = difference[kind];
        const shown = entries.slice(0, SHOWN_A_KIND).map(({ rule, subject, severity, message }) => {
            const said = message ? `: ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(message.slice(0, 300))}` : '';
            return `- **${label}${severity ? ` ${severity}` : ''}:** ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(rule)} on ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(subject.slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.subjectChars))}${said}`;
        });
        const rest = entries.length - shown.length;
        return rest > 0 ? [...shown, `- **${label}:** ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(rest, 'more finding')}`] : shown;
    });
    return [
        `**Since the last audit:** ${tally.join(', ') || 'the same findings'}.${was}`,
        ...(lines[0] ? [lines.join('\n')] : []),
    ];
}


/***/ }),

/***/ 15911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: () => (/* binding */ differenceOf),
/* harmony export */   Uf: () => (/* binding */ memoryLine),
/* harmony export */   b7: () => (/* binding */ memoryIn),
/* harmony export */   zE: () => (/* binding */ memoryOf)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85570);
/* harmony import */ var _parse_canonical__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71689);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60295);
// What a comment or an issue remembers of the report that it shows, in a line that readers do not see.





const SUBJECT_CHARS = 40;
const MOST_GAPS = 50;
const LINE = /^<!-- mcp-steward:memory (\{.*\}) -->\r?$/m;
const memoryOf = (standing, findings, { probes }) => ({
    standing,
    findings: findings.slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.rememberedFindings),
    isCut: findings.length > _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.rememberedFindings,
    gaps: probes.flatMap(({ gaps }) => gaps.map(({ reason }) => (0,_parse_canonical__WEBPACK_IMPORTED_MODULE_2__.digestOf)(reason))).slice(0, MOST_GAPS),
});
/** A subject is audited text, so it is encoded: nothing in it can end the comment. */
function memoryLine({ findings, ...rest }) {
    const encoded = (subject) => Buffer.from((0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(subject, SUBJECT_CHARS)).subarray(0, 60).toString('base64');
    const entries = findings.map(({ fingerprint, rule, subject }) => `${fingerprint} ${rule} ${encoded(subject)}`);
    return `<!-- mcp-steward:memory ${JSON.stringify({ ...rest, findings: entries })} -->`;
}
/** Nothing if a person has edited it away. */
function memoryIn(body) {
    try {
        const { standing, findings, isCut, gaps } = (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .objectOf */ .Xy)(JSON.parse(LINE.exec(body ?? '')?.[1] ?? ''));
        return {
            standing: /^[\w ,/()]*$/.test((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(standing)) ? (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(standing) : '',
            findings: (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .arrayOf */ .jk)(findings).flatMap((entry) => {
                const [, fingerprint, rule, subject = ''] = /^(\w+) ([\w-]+\/[\w-]+) (.*)$/.exec((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(entry)) ?? [];
                return fingerprint && rule ? { fingerprint, rule, subject: Buffer.from(subject, 'base64').toString() } : [];
            }),
            isCut: isCut === true,
            gaps: (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .stringsOf */ .iw)(gaps).filter((digest) => /^\w+$/.test(digest)),
        };
    }
    catch {
        return undefined;
    }
}
/** Whether this report would show the finding, were it still there. A gap that was there beside it hid nothing. */
function wasLookedFor({ rule, subject }, memory, report) {
    const probe = report.probes.find(({ id }) => id === (0,_model_probes__WEBPACK_IMPORTED_MODULE_1__/* .probeOf */ .u0)(rule));
    return ((probe?.status === 'clean' || probe?.status === 'findings') &&
        !probe.unselected?.includes(rule) &&
        !Object.hasOwn(report.omitted, rule) &&
        !probe.leftOut?.some((entry) => (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(entry.subject, SUBJECT_CHARS) === subject) &&
        probe.gaps.every(({ reason }) => memory.gaps.includes((0,_parse_canonical__WEBPACK_IMPORTED_MODULE_2__.digestOf)(reason))));
}
function differenceOf(memory, findings, report) {
    const among = (list) => {
        const fingerprints = new Set(list.map(({ fingerprint }) => fingerprint));
        return ({ fingerprint }) => fingerprints.has(fingerprint);
    };
    const [wasThere, isThere, isSuppressed] = [among(memory.findings), among(findings), among(report.suppressed)];
    const absent = memory.findings.filter((entry) => !isThere(entry));
    const open = absent.filter((entry) => !isSuppressed(entry));
    return {
        fresh: findings.slice(0, memory.isCut ? memory.findings.length : Infinity).filter((finding) => !wasThere(finding)),
        fixed: open.filter((entry) => wasLookedFor(entry, memory, report)),
        suppressed: absent.filter(isSuppressed),
        unknown: open.filter((entry) => !wasLookedFor(entry, memory, report)),
    };
}


/***/ })

};
