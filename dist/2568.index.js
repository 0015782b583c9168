export const id = 2568;
export const ids = [2568];
export const modules = {

/***/ 72568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/engine/audit.ts
var audit = __webpack_require__(93065);
// EXTERNAL MODULE: ./src/io/interrupt.ts
var interrupt = __webpack_require__(1523);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/parse/text/visible.ts
var visible = __webpack_require__(65273);
// EXTERNAL MODULE: ./src/publish/files.ts
var files = __webpack_require__(40172);
// EXTERNAL MODULE: ./src/report/index.ts + 2 modules
var src_report = __webpack_require__(18847);
// EXTERNAL MODULE: ./src/report/markdown.ts + 1 modules
var report_markdown = __webpack_require__(26158);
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

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/options/given.ts
var options_given = __webpack_require__(74539);
// EXTERNAL MODULE: ./src/options/resolve.ts
var resolve = __webpack_require__(37678);
// EXTERNAL MODULE: ./src/options/server.ts
var server = __webpack_require__(45607);
// EXTERNAL MODULE: ./src/options/table.ts + 1 modules
var table = __webpack_require__(43245);
;// CONCATENATED MODULE: ./src/action/interface.ts

/** Inputs that only the action has. */
const OWN_INPUTS = [
    { name: 'command', type: 'choice', choices: ['audit'], summary: 'What to do. Default: audit.' },
    { name: 'badge-file', type: 'text', summary: 'The same as badge.' },
    {
        name: 'report-file',
        type: 'text',
        summary: "Where to write the JSON report. Default: the runner's temporary folder.",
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
    verdict: 'PASS, WARN, FAIL, INCOMPLETE, UNREACHABLE or MOVED_DURING_RUN.',
    score: 'From 0 to 100; empty where no score was given.',
    grade: 'From A to F; empty where no score was given.',
    errors: 'The number of findings that are errors.',
    warnings: 'The number of findings that are warnings.',
    'report-file': 'The path of the JSON report.',
};

;// CONCATENATED MODULE: ./src/action/inputs.ts







const CALLS_BY_PROBE = { default: 'read-only', none: 'none', unsafe: 'all' };
/** The options, and the path of the JSON report, which is among their outputs. */
async function readInputs() {
    const given = new Map();
    for (const spec of INPUTS) {
        const text = (0,core/* getInput */.V4)(spec.name);
        const values = spec.type === 'lines' ? text.split(/\r?\n/) : [text];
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
    // Named by process, so that two steps of one job keep their reports apart.
    const temporary = (0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), `mcp-steward-${process.pid}.json`);
    fallBack('report-file', { value: temporary, origin: 'The report file' });
    const report = (0,resolve/* outputOf */.j)(given.get('report-file'), 'json');
    const options = await (0,resolve/* resolveOptions */.$)(given);
    return {
        options: { ...options, outputs: [...options.outputs, ...report] },
        reportFile: report[0]?.path ?? temporary,
    };
}

;// CONCATENATED MODULE: ./src/action/run.ts












async function runAction() {
    let exitCode;
    try {
        if (process.env.GITHUB_WORKSPACE)
            process.chdir(process.env.GITHUB_WORKSPACE);
        const ending = await (0,interrupt/* unlessInterrupted */.V)(auditAndTell);
        exitCode = 'value' in ending ? ending.value : ending.exitCode;
    }
    catch (fault) {
        (0,core/* error */.z3)((0,visible/* visible */.RK)((0,errors/* messageOf */.bD)(fault)), { title: 'mcp-steward' });
        exitCode = fault instanceof errors/* UsageError */.eb ? model_report/* USAGE_EXIT_CODE */.J5 : model_report/* EXIT_CODES */.ai.INCOMPLETE;
    }
    await new Promise((resolve) => process.stdout.write('', resolve));
    process.exit(exitCode);
}
async function auditAndTell() {
    const { options, reportFile } = await readInputs();
    const report = await (0,audit/* audit */.s)(options);
    process.stdout.write((0,src_report/* render */.X)(report, options.format, !process.env.NO_COLOR));
    const problems = (0,files/* writeOutputs */.K)(report, options.outputs);
    for (const problem of problems)
        (0,core/* error */.z3)((0,visible/* visible */.RK)(problem));
    annotate(report);
    await writeSummary(report);
    const { verdict, score, grade, totals, reason } = report;
    const outputs = {
        verdict,
        score,
        grade,
        errors: totals.error,
        warnings: totals.warning,
        'report-file': reportFile,
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core/* setOutput */.uH)(name, value ?? '');
    if (model_report/* EXIT_CODES */.ai[verdict] !== 0)
        (0,core/* error */.z3)(`${verdict}: ${reason}`, { title: 'mcp-steward' });
    return problems.length > 0 ? model_report/* USAGE_EXIT_CODE */.J5 : model_report/* EXIT_CODES */.ai[verdict];
}
async function writeSummary(report) {
    if (!process.env.GITHUB_STEP_SUMMARY)
        return;
    const fits = (text) => Buffer.byteLength(text) <= limits/* LIMITS */.b.summaryBytes;
    const markdown = [(0,report_markdown/* renderMarkdown */.G)(report), (0,report_markdown/* renderMarkdown */.G)(report, 1)].find(fits);
    try {
        await core/* summary */.z
            .addRaw(markdown ?? `## mcp-steward: ${report.verdict}\n\nThe report is too long for a summary; see the log.\n`)
            .write();
    }
    catch (fault) {
        (0,core/* warning */.$e)(`The job summary could not be written: ${(0,visible/* visible */.RK)((0,errors/* messageOf */.bD)(fault))}`);
    }
}


/***/ })

};
