export const id = 8107;
export const ids = [8107];
export const modules = {

/***/ 48107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/engine/audit.ts
var audit = __webpack_require__(93065);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/io/interrupt.ts
var interrupt = __webpack_require__(1523);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/options/config-kind.ts
var config_kind = __webpack_require__(41445);
// EXTERNAL MODULE: ./src/parse/text/visible.ts
var visible = __webpack_require__(65273);
// EXTERNAL MODULE: ./src/publish/files.ts
var publish_files = __webpack_require__(40172);
// EXTERNAL MODULE: ./src/report/index.ts + 3 modules
var src_report = __webpack_require__(18758);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/report/outline.ts
var outline = __webpack_require__(52596);
;// CONCATENATED MODULE: ./src/action/annotations.ts




/** Errors, warnings and gaps. GitHub shows ten of each level, so every rule gets one before any gets a second. */
function annotate(report) {
    const isUnmeasured = report.score === null;
    const gaps = (0,outline/* gapsOf */.dc)(report).map(({ probes, reason }) => ({ title: `Not measured: ${probes}`, text: reason }));
    for (const [level, emit] of [
        ['error', core/* error */.z3],
        ['warning', core/* warning */.$e],
    ]) {
        const folds = (0,outline/* foldsOf */.k4)(report).filter(({ severity }) => severity === level);
        const turns = Array.from({ length: limits/* LIMITS */.b.annotationsPerLevel }, (_, turn) => folds.flatMap(({ findings }) => findings[turn] ?? []));
        const all = [
            ...(isUnmeasured === (level === 'error') ? gaps.slice(0, 3) : []),
            ...turns.flat().map(annotationOf),
        ];
        // One place is kept for the verdict.
        for (const { text, ...properties } of all.slice(0, limits/* LIMITS */.b.annotationsPerLevel - 1)) {
            emit((0,visible/* visibleLines */.gB)(text).join('\n'), properties);
        }
    }
}
const annotationOf = ({ rule, subject, message, evidence, fix, location }) => ({
    title: rule,
    text: `${(0,visible/* visible */.RK)(subject)}: ${message}\n${evidence}\nFix: ${fix}`,
    file: location?.file,
    startLine: location?.line,
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/timers.ts
var timers = __webpack_require__(82956);
;// CONCATENATED MODULE: ./src/action/cache.ts








/** On stderr, since stdout may be a JSON report. */
const logStep = (step) => void process.stderr.write(`mcp-steward: ${(0,visible/* visible */.RK)(step)}\n`);
/** Of all the steps of an audit, those that take long enough to be worth a line in a job's log. */
const logInstalls = (step) => void (/^(?:Installing|Packing|Building)/.test(step) && logStep(step));
/**
 * Keeps the installers' downloads from one run to the next. The installers still ask the index for every version, and
 * a cache that fails costs only time. An audit that installs nothing never touches it.
 */
async function withDownloadCache(options, work) {
    const { release } = options;
    if (!release)
        return work(options);
    let restored;
    const downloads = async () => (await (restored ??= harmless('restored', restore(options))))?.folder;
    const result = await work({ ...options, release: { ...release, downloads } });
    const cache = await restored;
    if (cache)
        await harmless('saved', cache.save());
    return result;
}
async function harmless(done, work) {
    try {
        const ending = await (0,timers/* within */.u)(limits/* LIMITS */.b.cacheMs, work.then((value) => ({ value })));
        if (!ending)
            throw new Error('it took too long');
        return ending.value;
    }
    catch (error) {
        logStep(`The cache of downloads could not be ${done}: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}
async function restore({ dir = '.', release }) {
    const { isFeatureAvailable, restoreCache, saveCache } = await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(7171), __webpack_require__.e(7131)]).then(__webpack_require__.bind(__webpack_require__, 57131));
    if (!isFeatureAvailable())
        return undefined;
    const what = JSON.stringify([(0,external_node_path_.relative)('.', dir), release?.spec?.registry, release?.spec?.name]);
    const id = (0,external_node_crypto_.createHash)('sha256').update(what).digest('hex').slice(0, 12);
    const folder = (0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), `mcp-steward-downloads-${id}`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    // An entry cannot be changed, so each day adds one. Each month starts empty, or old versions would pile up for ever.
    const today = new Date().toISOString().slice(0, 10);
    const key = `mcp-steward-downloads-${process.platform}-${process.arch}-${id}-${today}`;
    const hit = await restoreCache([folder], key, [key.slice(0, -2)]);
    return {
        folder,
        async save() {
            if (hit !== key && (0,external_node_fs_.readdirSync)(folder).length > 0)
                await saveCache([folder], key);
        },
    };
}

// EXTERNAL MODULE: ./src/options/given.ts
var options_given = __webpack_require__(74539);
// EXTERNAL MODULE: ./src/options/resolve.ts + 1 modules
var resolve = __webpack_require__(50210);
// EXTERNAL MODULE: ./src/options/server.ts
var server = __webpack_require__(45607);
// EXTERNAL MODULE: ./src/options/table.ts + 2 modules
var table = __webpack_require__(92818);
;// CONCATENATED MODULE: ./src/action/interface.ts

/** Inputs that only the action has. */
const OWN_INPUTS = [
    {
        name: 'command',
        type: 'choice',
        choices: [
            'audit',
            'snapshot',
            'baseline',
            'fix',
            'propose',
            'graded',
            'portfolio',
            'merge',
            'report',
            'publish',
            'intake',
        ],
        summary: 'What to do. Default: audit.',
    },
    { name: 'manifest', type: 'text', summary: "The portfolio's manifest." },
    {
        name: 'reports',
        type: 'lines',
        summary: 'For merge: the reports of the shards, or folders with them. For propose: the reports before and after.',
    },
    { name: 'badge-file', type: 'text', summary: 'The same as badge.' },
    {
        name: 'report-file',
        type: 'text',
        summary: "The JSON report, which report and publish read, and the others write. For audit, by default one in the runner's temporary folder.",
    },
    { name: 'sarif-file', type: 'text', summary: 'Also write the report as SARIF, for code scanning.' },
    {
        name: 'github-token',
        type: 'text',
        summary: "For publish, propose, intake, pin-drift and pr-health. Default: the job's own. The server is not given it.",
    },
    {
        name: 'probe',
        type: 'choice',
        choices: ['default', 'none', 'unsafe'],
        summary: 'The same as calls: read-only, none or all.',
    },
];
const INPUTS = [...(0,table/* offeredAs */.I3)('input'), ...OWN_INPUTS];
const OUTPUTS = {
    verdict: 'PASS, WARN, FAIL, INCOMPLETE, UNREACHABLE or MOVED_DURING_RUN; from publish, UNKNOWN too.',
    score: 'From 0 to 100; empty where no score was given.',
    grade: 'From A to F; empty where no score was given.',
    errors: 'The number of findings that are errors.',
    warnings: 'The number of findings that are warnings.',
    'report-file': 'The path of the JSON report.',
    shards: 'From portfolio with plan: a JSON array, for a matrix.',
    repairs: 'From fix: how many findings have a mechanical repair.',
    'pull-request-url': 'From propose: the pull request, if there is one.',
};

;// CONCATENATED MODULE: ./src/action/inputs.ts







const CALLS_BY_PROBE = { default: 'read-only', none: 'none', unsafe: 'all' };
/** People paste a .env file into a secret, with its comments, its `export` and its quotes. */
const asVariable = (line) => line.replace(/^\s*(?:#.*|export\s+)/, '').replace(/^\s*([\w.-]+)\s*=\s*(["'])(.*)\2\s*$/, '$1=$3');
function readInputs() {
    const given = new Map();
    for (const spec of INPUTS) {
        const text = (0,core/* getInput */.V4)(spec.name);
        const values = spec.type === 'lines' ? text.split(/\r?\n/).map(spec.name === 'env' ? asVariable : String) : [text];
        for (const value of values.filter((line) => line.trim()))
            (0,options_given/* give */.qU)(given, spec, value, `The input ${spec.name}`);
    }
    const fallBack = (name, entry) => void (entry && !given.has(name) && given.set(name, entry));
    const probe = given.get('probe');
    fallBack('calls', probe && { ...probe, value: CALLS_BY_PROBE[String(probe.value)] ?? 'none' });
    if ((0,server/* namesServer */.G)(given))
        fallBack('dir', { value: '.', origin: 'The workspace' });
    if (process.env.GITHUB_EVENT_NAME === 'schedule')
        fallBack('online', { value: true, origin: 'The schedule' });
    fallBack('badge', given.get('badge-file'));
    return given;
}
/** The options, and the path of the JSON report, which is among their outputs. */
async function auditInputs(given) {
    // Named by process, so that two steps of one job keep their reports apart.
    const temporary = (0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), `mcp-steward-${process.pid}.json`);
    const named = (name) => given.get(name);
    const report = (0,resolve/* outputOf */.j)(named('report-file') ?? { value: temporary, origin: 'The report file' }, 'json');
    const sarif = (0,resolve/* outputOf */.j)(named('sarif-file'), 'sarif');
    const options = await (0,resolve/* resolveOptions */.$)(given);
    return {
        options: { ...options, outputs: [...options.outputs, ...report, ...sarif] },
        reportFile: report[0]?.path ?? temporary,
    };
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/action/results.ts
// What the action leaves for later steps and for people: its outputs and the job summary.





const TITLE = { title: 'mcp-steward' };
function setOutputs(standing, reportFile) {
    const outputs = {
        verdict: standing?.verdict ?? 'UNKNOWN',
        score: standing?.score,
        grade: standing?.grade,
        errors: standing?.totals.error,
        warnings: standing?.totals.warning,
        'report-file': reportFile,
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core/* setOutput */.uH)(name, value ?? '');
}
const summaryOf = (report) => (0,markdown/* fittedMarkdown */.Md)(report, (text) => Buffer.byteLength(text) <= limits/* LIMITS */.b.summaryBytes);
async function writeSummary(markdown) {
    if (!process.env.GITHUB_STEP_SUMMARY)
        return;
    try {
        await core/* summary */.z.addRaw(markdown).write();
    }
    catch (fault) {
        (0,core/* warning */.$e)(`The job summary could not be written: ${(0,visible/* visible */.RK)((0,errors/* messageOf */.bD)(fault))}`);
    }
}
async function tellOfGraded(graded, reportFile) {
    const { verdict, reason, totals } = graded;
    setOutputs({ verdict, score: null, grade: null, totals: { error: totals.failed, warning: 0 } }, reportFile);
    await writeSummary((await __webpack_require__.e(/* import() */ 8609).then(__webpack_require__.bind(__webpack_require__, 68609))).renderGraded(graded, 'markdown'));
    if (verdict !== 'PASS')
        (0,core/* error */.z3)((0,visible/* visible */.RK)(`${verdict}: ${reason}`), TITLE);
}
/** A shard writes no summary, since the merge does. */
async function tellOfPortfolio(portfolio, reportFile, exitCode) {
    const { verdict, reason, targets, shard } = portfolio;
    const count = (level) => targets.reduce((sum, { report, predicates = [] }) => sum + (report?.totals[level] ?? 0) + predicates.filter(({ status }) => status === level).length, 0);
    setOutputs({ verdict, score: null, grade: null, totals: { error: count('error'), warning: count('warning') } }, reportFile);
    if (!shard)
        await writeSummary((await __webpack_require__.e(/* import() */ 2708).then(__webpack_require__.bind(__webpack_require__, 52708))).portfolioMarkdown(portfolio));
    if (exitCode !== 0)
        (0,core/* error */.z3)((0,visible/* visible */.RK)(`${verdict}: ${reason}`), TITLE);
}

;// CONCATENATED MODULE: ./src/action/run.ts














async function runAction() {
    let exitCode;
    try {
        if (process.env.GITHUB_WORKSPACE)
            process.chdir(process.env.GITHUB_WORKSPACE);
        const given = readInputs();
        const named = String(given.get('command')?.value ?? 'audit');
        const config = named === 'audit' ? (0,config_kind/* clientConfigOf */.V)(given) : undefined;
        const command = config ? 'portfolio' : named;
        const ending = await (0,interrupt/* unlessInterrupted */.V)(() => command === 'audit' ? auditAndTell(given) : runOther(command, given, config));
        exitCode = 'value' in ending ? ending.value : ending.exitCode;
    }
    catch (fault) {
        (0,core/* error */.z3)((0,visible/* visible */.RK)((0,errors/* messageOf */.bD)(fault)), TITLE);
        exitCode = fault instanceof errors/* UsageError */.eb ? model_report/* USAGE_EXIT_CODE */.J5 : model_report/* EXIT_CODES */.ai.INCOMPLETE;
    }
    await new Promise((resolve) => process.stdout.write('', resolve));
    process.exit(exitCode);
}
async function auditAndTell(given) {
    const named = given.get('report-file')?.value.toString();
    try {
        const { options, reportFile } = await auditInputs(given);
        const report = await withDownloadCache(options, (cached) => (0,audit/* audit */.s)(cached, logInstalls));
        process.stdout.write((0,src_report.render)(report, options.format, !process.env.NO_COLOR));
        const problems = (0,publish_files.writeOutputs)(report, options.outputs);
        for (const problem of problems)
            (0,core/* error */.z3)((0,visible/* visible */.RK)(problem));
        annotate(report);
        await writeSummary(summaryOf(report));
        setOutputs(report, reportFile);
        if (model_report/* EXIT_CODES */.ai[report.verdict] !== 0)
            (0,core/* error */.z3)(`${report.verdict}: ${report.reason}`, TITLE);
        return problems.length > 0 ? model_report/* USAGE_EXIT_CODE */.J5 : model_report/* EXIT_CODES */.ai[report.verdict];
    }
    catch (fault) {
        if (named && fault instanceof errors/* UsageError */.eb)
            leaveCause(named, fault);
        throw fault;
    }
}
/** So that the job that publishes can say why there is no report. */
function leaveCause(file, { message }) {
    try {
        (0,files/* writeAtomically */.vK)(file, (0,visible/* visibleJson */.$m)({ error: message }));
    }
    catch {
        // The log has the cause too.
    }
}
/** By command, the input that stands for what follows it on a command line. */
const OPERANDS = {
    report: 'report-file',
    publish: 'report-file',
    portfolio: 'manifest',
    merge: 'reports',
    propose: 'reports',
};
async function runOther(command, given, config) {
    const input = OPERANDS[command];
    const operands = [config ?? (input ? given.get(input)?.value : undefined) ?? []].flat().map(String);
    if (input && operands.length === 0)
        throw new errors/* UsageError */.eb(`The command ${command} needs the input ${input}.`);
    const { run } = await __webpack_require__.e(/* import() */ 2698).then(__webpack_require__.bind(__webpack_require__, 52698));
    const progress = command === 'portfolio' ? logStep : logInstalls;
    const { stdout, exitCode, problems = [], report, portfolio, shards, summary, outputs, graded, } = await run(command, { given, operands, progress, inColour: !process.env.NO_COLOR });
    process.stdout.write(stdout);
    for (const problem of problems)
        (0,core/* error */.z3)((0,visible/* visible */.RK)(problem), TITLE);
    const file = given.get('report-file')?.value.toString();
    if (shards)
        (0,core/* setOutput */.uH)('shards', JSON.stringify(shards));
    else if (portfolio)
        await tellOfPortfolio(portfolio, file, exitCode);
    else if (outputs)
        for (const [name, value] of Object.entries(outputs))
            (0,core/* setOutput */.uH)(name, value);
    else if (graded)
        await tellOfGraded(graded, file);
    else if (input)
        setOutputs(report, file);
    if (summary)
        await writeSummary(summary);
    if (report && command === 'report')
        await writeSummary(summaryOf(report));
    return exitCode;
}


/***/ }),

/***/ 40172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeFiles: () => (/* binding */ writeFiles),
/* harmony export */   writeOutputs: () => (/* binding */ writeOutputs)
/* harmony export */ });
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);
/* harmony import */ var _report__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18758);


/** Writes each file that can be written, and says which could not. */
function writeFiles(files) {
    return files.flatMap(([path, text]) => {
        try {
            (0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .writeAtomically */ .vK)(path, text());
            return [];
        }
        catch (error) {
            return `${path} could not be written: ${(0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}.`;
        }
    });
}
const writeOutputs = (report, outputs) => writeFiles(outputs.map(({ path, format }) => [path, () => (0,_report__WEBPACK_IMPORTED_MODULE_1__.render)(report, format)]));


/***/ })

};
