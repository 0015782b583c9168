export const id = 6675;
export const ids = [6675,1689];
export const modules = {

/***/ 36675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPublish: () => (/* binding */ runPublish)
});

// EXTERNAL MODULE: ./src/io/telegram.ts
var telegram = __webpack_require__(78129);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/parse/saved-report.ts
var saved_report = __webpack_require__(21395);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/publish/git.ts
var publish_git = __webpack_require__(80299);
// EXTERNAL MODULE: ./src/publish/posts.ts
var posts = __webpack_require__(95276);
;// CONCATENATED MODULE: ./src/publish/badge.ts
// Commits the badge with git's plumbing in a throwaway repository, so that no checkout is needed or touched.







/** What git or GitHub says when someone else pushed first, or when a second try may go through. */
const MAY_PASS = /fetch first|non-fast-forward|cannot lock ref|failed to (?:update|lock)|incorrect old value|already exists|error: 5\d\d|HTTP 5\d\d|Internal Server/i;
/** Only if it has changed, and never by force: after another's push it starts again from theirs. */
async function publishBadge(badge, { remote, branch: named, path }) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'mcp-steward-badge-'));
    const clean = () => (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    const git = (0,publish_git/* gitIn */.u)(folder, remote);
    process.once('exit', clean);
    try {
        await git(['init', '--quiet', '--bare', '.']);
        const branch = named ?? (await defaultBranch(git, remote));
        for (let tried = 1;; tried++) {
            try {
                const commit = await commitOn(git, { remote, branch, path }, badge);
                if (!commit)
                    return `The badge in ${branch} is up to date.`;
                await git(['push', '--quiet', '--no-verify', '--', remote, `${commit}:refs/heads/${branch}`]);
                return `Committed the badge to ${branch}, as ${path}.`;
            }
            catch (error) {
                if (tried >= limits/* LIMITS */.b.pushes || !(error instanceof posts/* PublishError */.S1) || !MAY_PASS.test(error.message))
                    throw error;
                await (0,promises_.setTimeout)(Math.random() * limits/* LIMITS */.b.retryMs * tried);
            }
        }
    }
    finally {
        process.off('exit', clean);
        clean();
    }
}
async function defaultBranch(git, remote) {
    const [, branch] = /^ref: refs\/heads\/(\S+)\s+HEAD/m.exec(await git(['ls-remote', '--symref', '--', remote, 'HEAD'])) ?? [];
    if (!branch)
        throw new posts/* PublishError */.S1('The remote has no default branch. Name one with badge-branch.');
    return branch;
}
/** A commit on top of the branch as it is now, or nothing if that has this badge already. */
async function commitOn(git, { remote, branch, path }, badge) {
    const ref = `refs/heads/${branch}`;
    const isThere = (await git(['ls-remote', '--', remote, ref])).split('\n').some((line) => line.endsWith(`\t${ref}`));
    if (isThere)
        await git(['fetch', '--quiet', '--no-tags', '--depth=1', '--', remote, ref]);
    await git(['read-tree', isThere ? 'FETCH_HEAD' : '--empty']);
    const blob = await git(['hash-object', '-w', '--stdin'], badge);
    const [, type, old] = isThere ? (await git(['ls-tree', 'FETCH_HEAD', '--', path])).split(/\s/) : [];
    if (old === blob)
        return undefined;
    if (old &&
        (type !== 'blob' || !/^\s*$|^(?=[^]*"schemaVersion")(?=[^]*"message")/.test(await git(['cat-file', 'blob', old]))))
        throw new posts/* PublishError */.S1(`${path} in ${branch} is no badge, and was left as it is.`);
    await git(['update-index', '--add', '--cacheinfo', '100644', blob, path]);
    const parents = isThere ? ['-p', 'FETCH_HEAD'] : [];
    return git([
        'commit-tree',
        '--no-gpg-sign',
        ...parents,
        '-m',
        'Update the mcp-steward badge',
        await git(['write-tree']),
    ]);
}

// EXTERNAL MODULE: ./src/io/github.ts
var github = __webpack_require__(76557);
// EXTERNAL MODULE: ./src/io/github-place.ts
var github_place = __webpack_require__(89811);
// EXTERNAL MODULE: ./src/report/comment.ts
var comment = __webpack_require__(54231);
;// CONCATENATED MODULE: ./src/publish/comment.ts





/** One comment on the pull request, updated in place. Where none can be written, it goes to the job summary. */
async function publishComment(news, place, number, byline, run) {
    const api = (0,github/* github */.M)();
    const thread = { ...place, issue_number: number };
    try {
        return await (0,posts/* fromTheTop */.LC)(async () => {
            const comments = await api.paginate(api.rest.issues.listComments, { ...thread, per_page: 100 });
            const earlier = (await (0,posts/* ownPosts */.Iq)(api, comments)).find(({ body }) => body?.startsWith((0,comment/* markerOf */.we)('comment', byline.name)));
            const body = (0,comment/* renderComment */.wQ)(news, earlier?.body, byline);
            if (earlier)
                await api.rest.issues.updateComment({ ...place, comment_id: earlier.id, body });
            else
                await api.rest.issues.createComment({ ...thread, body });
            return `${earlier ? 'Updated' : 'Wrote'} the comment on pull request ${number}.`;
        });
    }
    catch (error) {
        const summary = process.env.GITHUB_STEP_SUMMARY;
        if (summary)
            (0,external_node_fs_.appendFileSync)(summary, (0,comment/* renderComment */.wQ)(news, undefined, byline));
        const instead = summary ? ' The report is in the job summary.' : '';
        const isDenied = [401, 403, 404].includes((0,github/* statusOf */.c2)(error)) && !(0,github/* isRateLimit */.a5)(error);
        if (run.isOutsiders && (isDenied || !(0,github_place/* tokenOf */.B9)()))
            return `A run for a fork or for Dependabot may not comment.${instead}`;
        throw new posts/* PublishError */.S1((0,github/* describeRefusal */.a2)(error, 'pull-requests: write') + instead);
    }
}

// EXTERNAL MODULE: ./src/publish/issues.ts
var issues = __webpack_require__(35551);
// EXTERNAL MODULE: ./src/publish/run-context.ts
var run_context = __webpack_require__(34060);
// EXTERNAL MODULE: ./src/report/announcement.ts
var announcement = __webpack_require__(88291);
// EXTERNAL MODULE: ./src/report/badge.ts
var badge = __webpack_require__(40793);
// EXTERNAL MODULE: ./src/report/outline.ts
var outline = __webpack_require__(52596);
// EXTERNAL MODULE: ./src/model/probes.ts
var model_probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/markdown-escape.ts
var markdown_escape = __webpack_require__(19717);
// EXTERNAL MODULE: ./src/report/memory.ts
var report_memory = __webpack_require__(15911);
;// CONCATENATED MODULE: ./src/report/tracking.ts
// What the tracking issues of a repository should say, given a report and those that are open.








/** Below this line stands what the last run has to add to the findings above it. */
const STATUS = '\n<!-- mcp-steward:status -->\n';
/** These measure what the user listed, so any gap of theirs is something listed that has stopped answering. */
const CONFIGURED = ['contract', 'live-drift', 'schema-field', 'value-domain'];
const RETIRED = 'The probe no longer applies. If that is meant, close this issue.';
const SHOWN_GAPS = 5;
const isSerious = ({ severity }) => severity === 'error' || severity === 'warning';
const isMeasured = ({ status }) => status === 'clean' || status === 'findings';
const titled = ({ name }, text) => `mcp-steward${name && ` (${name})`}: ${text}`;
const blocksOf = (reasons) => reasons.slice(0, SHOWN_GAPS).map((reason) => (0,markdown_escape/* codeBlock */.DV)(reason.slice(0, limits/* LIMITS */.b.evidenceChars)).join('\n'));
const withStatus = (above, status, byline) => `${above.replaceAll('\r\n', '\n').split(STATUS)[0]?.trimEnd()}\n${STATUS}\n${[...status, ...(0,comment/* runLink */.ut)(byline)].join('\n\n')}\n`;
/** An online probe that could not measure is news in itself. Where the server did not start, that is the news. */
function isBlind(probe, { verdict }) {
    const known = model_probes/* PROBES */._v.find(({ id }) => id === probe.id);
    if (verdict === 'UNREACHABLE' && known?.group === 'server')
        return false;
    if (CONFIGURED.includes(probe.id))
        return probe.gaps.length > 0;
    return probe.status === 'unmeasured' && known?.group !== 'server' && known?.group !== 'project';
}
/** One for each probe of ours, and one for a workflow that could not audit. */
function trackedIn(news, workflow, byline) {
    const report = 'report' in news && news.report.verdict !== 'MOVED_DURING_RUN' ? news.report : undefined;
    const probes = (report?.probes ?? []).filter((probe) => model_probes/* PROBES */._v.some(({ id }) => id === probe.id));
    const ofRun = (0,comment/* markerOf */.we)('run', workflow, byline.name);
    return [
        { marker: ofRun, about: workflow, plan: (earlier) => runPlan(news, ofRun, earlier, workflow, byline) },
        ...probes.map((probe) => {
            const marker = (0,comment/* markerOf */.we)('issue', probe.id, byline.name);
            return {
                marker,
                about: probe.id,
                plan: (earlier) => report && probePlan(probe, report, marker, earlier, byline),
            };
        }),
    ];
}
function runPlan(news, marker, earlier, workflow, byline) {
    const report = 'report' in news ? news.report : undefined;
    if (report && report.score !== null) {
        const status = [`The audit ran to its end again: ${(0,outline/* standingOf */.YP)(news)}.`];
        return earlier === undefined
            ? undefined
            : { body: withStatus(earlier, status, byline), closes: true, isNews: true };
    }
    const unmeasured = report?.probes.filter(({ status }) => status === 'unmeasured') ?? [];
    // The issues of those probes say it already.
    if (report &&
        report.verdict !== 'MOVED_DURING_RUN' &&
        unmeasured[0] &&
        unmeasured.every((probe) => isBlind(probe, report)))
        return undefined;
    const causes = 'report' in news ? [news.report.reason, ...(0,outline/* gapsOf */.dc)(news.report).map(({ reason }) => reason)] : [news.unknown];
    const body = [
        marker,
        `The result is **${(0,outline/* standingOf */.YP)(news)}**, so the server is not being watched. This issue closes when an audit runs to its end.`,
        ...blocksOf(causes),
    ].join('\n\n');
    return {
        title: titled(byline, `${workflow} could not audit`),
        body: withStatus(body, [], byline),
        isNews: earlier === undefined,
    };
}
function probePlan(probe, report, marker, earlier, byline) {
    const findings = report.findings.filter((finding) => finding.probe === probe.id && isSerious(finding));
    const before = (0,report_memory/* memoryIn */.b7)(earlier) ?? (0,report_memory/* memoryOf */.zE)('', [], { probes: [] });
    const { fresh, unknown } = (0,report_memory/* differenceOf */.Pq)(before, findings, report);
    const gaps = probe.gaps[0]
        ? ['### Not measured in the last run', ...blocksOf(probe.gaps.map(({ reason }) => reason))]
        : [];
    const intro = `This issue follows the \`${probe.id}\` probe. It is updated in place, and closes when that has measured, with no warning or error.`;
    if (findings.length > 0) {
        const memory = (0,report_memory/* memoryOf */.zE)('', [...findings, ...unknown], { probes: [probe] });
        if (unknown[0])
            memory.gaps = before.gaps;
        const status = [
            ...(unknown[0] ? [`${(0,wording/* counted */.hS)(unknown.length, 'earlier finding')} could not be looked for.`] : []),
            ...gaps,
        ];
        const bodyWith = (blocks) => withStatus([marker, intro, ...blocks, (0,report_memory/* memoryLine */.Uf)(memory)].join('\n\n'), status, byline);
        const forms = [10, 3, 1].map((shown) => bodyWith((0,markdown/* findingBlocks */.Y1)({ ...report, findings }, shown)));
        const tally = ['error', 'warning'].flatMap((level) => {
            const count = findings.filter(({ severity }) => severity === level).length;
            return count > 0 ? (0,wording/* counted */.hS)(count, level) : [];
        });
        return {
            title: titled(byline, `${probe.id} has ${(0,wording/* listed */.KE)(tally)}`),
            body: forms.find((body) => body.length <= limits/* LIMITS */.b.postChars) ?? bodyWith(['The findings are too long for an issue.']),
            isNews: fresh.length > 0,
        };
    }
    if (isBlind(probe, report) && (earlier === undefined || before.findings.length === 0)) {
        const body = withStatus([marker, intro].join('\n\n'), gaps, byline);
        return { title: titled(byline, `${probe.id} could not measure`), body, isNews: earlier === undefined };
    }
    if (earlier === undefined || probe.reason?.startsWith(model_probes/* NOT_SELECTED */.QW))
        return undefined;
    if (probe.status === 'skipped') {
        const body = [earlier.trimEnd(), RETIRED, ...blocksOf([probe.reason ?? ''])].join('\n\n');
        return earlier.includes(RETIRED) ? undefined : { body, isNews: false };
    }
    // With no findings to look for, the issue is about a gap, and only a whole run shows that gone.
    const isWhole = before.findings.length > 0 ? unknown.length === 0 : probe.gaps.length === 0 && !isNarrowed(probe);
    if (isMeasured(probe) && isWhole && !isBlind(probe, report))
        return {
            body: withStatus(earlier, ['The probe has measured, with no warning or error.'], byline),
            closes: true,
            isNews: true,
        };
    const status = ['The last run could not tell whether this still holds.', ...gaps];
    return { body: withStatus(earlier, status, byline), isNews: false };
}
const isNarrowed = ({ unselected = [], leftOut = [] }) => unselected.length > 0 || leftOut.some(({ reason }) => reason.includes('--online'));

// EXTERNAL MODULE: ./src/commands/command.ts
var command = __webpack_require__(53155);
// EXTERNAL MODULE: ./src/model/watch.ts
var watch = __webpack_require__(92178);
// EXTERNAL MODULE: ./src/parse/text/nearest.ts
var nearest = __webpack_require__(76449);
// EXTERNAL MODULE: ./src/commands/repository.ts
var repository = __webpack_require__(6756);
;// CONCATENATED MODULE: ./src/commands/publish-plan.ts
// Where a report is to go. All of it is checked before anything is sent.









/** In the order in which they are served: the announcement tells of the others. */
const CHANNELS = ['comment', 'issues', 'badge', 'telegram'];
function channelsOf(given, { event, pullRequest }) {
    const names = given.get('to')?.value?.map((name) => name.toLowerCase());
    const stranger = names?.find((name) => !CHANNELS.some((known) => known === name));
    if (stranger)
        throw new errors/* UsageError */.eb(`${given.get('to')?.origin} takes ${(0,wording/* listed */.KE)(CHANNELS)}, not "${stranger}".${(0,nearest/* suggestion */.h)(stranger, CHANNELS)}`);
    const isPull = pullRequest !== undefined || given.has('pull-request');
    const fitting = {
        comment: isPull,
        issues: !isPull && (event === 'schedule' || event === 'workflow_dispatch'),
        badge: given.has('badge-branch') || given.has('badge-path'),
        telegram: !isPull && (0,telegram/* botToken */.Rb)() !== undefined,
    };
    const channels = CHANNELS.filter((name) => (names ? names.includes(name) : fitting[name]));
    if (channels.length === 0)
        throw new errors/* UsageError */.eb(`publish has nowhere to go. Name ${(0,wording/* listed */.KE)(CHANNELS, 9, 'or')} with --to.`);
    if (channels.includes('comment') && !isPull)
        throw new errors/* UsageError */.eb('A comment needs a pull request. Name it with --pull-request N.');
    return channels;
}
async function badgePlaceOf(given) {
    const [branch, named] = [(0,command/* textGiven */.F$)(given, 'badge-branch'), (0,command/* textGiven */.F$)(given, 'badge-path')];
    const path = external_node_path_.posix.normalize(named ?? watch/* BADGE_PATH */.E_);
    if (/^\/|^\.\.\/|(?:^|\/)\.git\/|^\.github\/workflows\/|[\\:*?[\p{Cc}]/iu.test(path) || !path.endsWith('.json'))
        throw new errors/* UsageError */.eb(`${given.get('badge-path')?.origin} must be the path of a .json file inside the repository.`);
    if (branch !== undefined && !/^(?!.*(?:\.\.|\/\/|\/\.|[./]$|\.lock$))\w[\w./-]*$/.test(branch))
        throw new errors/* UsageError */.eb(`${given.get('badge-branch')?.origin} must be the name of a branch, not "${branch}".`);
    return { remote: await remoteOf(given), branch: branch ?? (named ? undefined : watch/* BADGE_BRANCH */.ZA), path };
}
async function remoteOf(given) {
    const origin = given.has('repository') ? undefined : await (0,github_place/* originOf */.yv)('.');
    if (origin)
        return origin.includes(':') || (0,external_node_path_.isAbsolute)(origin) ? origin : (0,external_node_path_.resolve)(origin);
    const { owner, repo } = await (0,repository/* repositoryGiven */.c)(given);
    return `${(0,github_place/* serverUrl */.Vd)()}/${owner}/${repo}.git`;
}

// EXTERNAL MODULE: ./src/commands/report.ts
var commands_report = __webpack_require__(8938);
;// CONCATENATED MODULE: ./src/commands/publish.ts
















/** One channel that fails stops no other. The exit code tells of the publishing, and never says 0 for "unknown". */
async function runPublish({ given, operands }) {
    const file = (0,command/* onlyFile */.nv)('publish', operands);
    const run = (0,run_context/* runContext */.p)();
    const channels = channelsOf(given, run);
    const news = await (0,commands_report.readSaved)(file)
        .then((saved) => ({ report: (0,saved_report/* reportIn */.kf)(saved, file) }))
        .catch((error) => ({
        unknown: (0,errors/* messageOf */.bD)(error).replace(/^.* cannot be read: there is no such file\./, 'The audit left no report. A step before it may have failed.'),
    }));
    const log = {
        done: [],
        news: [],
        problems: 'unknown' in news ? [`The result is unknown. ${news.unknown}`] : [],
    };
    const senders = await Promise.all(channels.map((channel) => senderFor(channel, { news, given, run, log, channels })));
    let hasFailed = false;
    for (const [at, send] of senders.entries()) {
        await send().catch((error) => {
            hasFailed = true;
            const problem = `Publishing to ${channels[at]} failed. ${(0,errors/* messageOf */.bD)(error)}`;
            log.problems.push(problem);
            log.news.push(problem);
        });
    }
    const report = 'report' in news ? news.report : undefined;
    const { done, problems } = log;
    return {
        stdout: (0,command/* told */.Ev)(given, { verdict: report?.verdict ?? 'UNKNOWN', done, problems }, [(0,outline/* standingOf */.YP)(news), ...done]),
        exitCode: hasFailed ? 1 : report ? 0 : model_report/* EXIT_CODES */.ai.INCOMPLETE,
        problems,
        report,
    };
}
async function senderFor(channel, { news, given, run, log, channels }) {
    const byline = { name: (0,command/* textGiven */.F$)(given, 'name') ?? '', runUrl: run.runUrl };
    if (byline.name.length > 80)
        throw new errors/* UsageError */.eb(`${given.get('name')?.origin} must be at most 80 characters.`);
    if (channel === 'badge') {
        const place = await badgePlaceOf(given);
        return async () => log.done.push(await publishBadge('report' in news ? (0,badge/* renderBadge */._s)(news.report) : badge/* UNKNOWN_BADGE */.HV, place));
    }
    if (channel === 'telegram') {
        const place = await (0,repository/* repositoryKnown */.L)(given);
        return async () => {
            if (!(0,telegram/* botToken */.Rb)())
                return log.done.push('Nothing was announced: TELEGRAM_BOT_TOKEN is not set.');
            const chat = (0,telegram/* announcedChat */.mG)();
            // The issues remember what was said before, so a schedule need not repeat it while the audit passes.
            const isCalm = 'report' in news && model_report/* EXIT_CODES */.ai[news.report.verdict] === 0 && log.news.length === 0;
            if (isCalm && run.event === 'schedule' && channels.includes('issues'))
                return log.done.push('Nothing was announced: nothing is new.');
            await (0,telegram/* sendMessage */._z)(chat, (0,announcement/* renderAnnouncement */.M4)(news, place ? `${place.owner}/${place.repo}` : '', log.news, byline));
            return log.done.push('Announced on Telegram.');
        };
    }
    const place = await (0,repository/* repositoryGiven */.c)(given);
    const number = Number(given.get('pull-request')?.value ?? run.pullRequest);
    if (channel === 'comment')
        return async () => log.done.push(await publishComment(news, place, number, byline, run));
    return () => (0,issues/* publishIssues */.y)(trackedIn(news, run.workflow, byline), place, (line, isNews) => {
        log.done.push(line);
        if (isNews)
            log.news.push(line);
    });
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

/***/ 71689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   canonical: () => (/* binding */ canonical),
/* harmony export */   digestOf: () => (/* binding */ digestOf),
/* harmony export */   inOrder: () => (/* binding */ inOrder),
/* harmony export */   keyOf: () => (/* binding */ keyOf),
/* harmony export */   wordingOf: () => (/* binding */ wordingOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);


/** By code unit, so that the order is the same in every locale. */
const inOrder = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** The same value with its keys sorted, and each string passed through `text`. */
function canonical(value, text = (written) => written) {
    if (typeof value === 'string')
        return text(value);
    if (Array.isArray(value))
        return value.map((item) => canonical(item, text));
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return value;
    const entries = Object.entries(value).flatMap(([key, item]) => item === undefined ? [] : [[text(key), canonical(item, text)]]);
    return Object.fromEntries(entries.sort(([a], [b]) => inOrder(a, b)));
}
/** Equal for values that differ only in the order of their keys. */
const keyOf = (value) => (value === undefined ? '' : JSON.stringify(canonical(value)));
/** Equal too for texts that are only wrapped, indented or composed differently. */
const wordingOf = (value) => value === undefined || value === null || value === ''
    ? ''
    : JSON.stringify(canonical(value, (text) => text
        .replace(/[ \t\r\n]+/g, ' ')
        .trim()
        .normalize()));
const digestOf = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 10);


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
