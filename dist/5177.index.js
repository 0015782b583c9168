export const id = 5177;
export const ids = [5177,2708];
export const modules = {

/***/ 24951:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
// https://github.com/ajv-validator/ajv/issues/889
const equal = __webpack_require__(23430);
equal.code = 'require("ajv/dist/runtime/equal").default';
exports["default"] = equal;
//# sourceMappingURL=equal.js.map

/***/ }),

/***/ 23430:
/***/ ((module) => {



// do not edit .js files directly - edit src/index.jst



module.exports = function equal(a, b) {
  if (a === b) return true;

  if (a && b && typeof a == 'object' && typeof b == 'object') {
    if (a.constructor !== b.constructor) return false;

    var length, i, keys;
    if (Array.isArray(a)) {
      length = a.length;
      if (length != b.length) return false;
      for (i = length; i-- !== 0;)
        if (!equal(a[i], b[i])) return false;
      return true;
    }



    if (a.constructor === RegExp) return a.source === b.source && a.flags === b.flags;
    if (a.valueOf !== Object.prototype.valueOf) return a.valueOf() === b.valueOf();
    if (a.toString !== Object.prototype.toString) return a.toString() === b.toString();

    keys = Object.keys(a);
    length = keys.length;
    if (length !== Object.keys(b).length) return false;

    for (i = length; i-- !== 0;)
      if (!Object.prototype.hasOwnProperty.call(b, keys[i])) return false;

    for (i = length; i-- !== 0;) {
      var key = keys[i];

      if (!equal(a[key], b[key])) return false;
    }

    return true;
  }

  // true if both NaN, false otherwise
  return a!==a && b!==b;
};


/***/ }),

/***/ 32163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  presenter: () => (/* binding */ presenter),
  runMerge: () => (/* binding */ runMerge),
  runPortfolio: () => (/* binding */ runPortfolio)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var io_files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/options/resolve.ts + 1 modules
var resolve = __webpack_require__(50210);
// EXTERNAL MODULE: ./src/parse/saved-report.ts
var saved_report = __webpack_require__(21395);
// EXTERNAL MODULE: ./src/parse/stored.ts
var stored = __webpack_require__(38392);
// EXTERNAL MODULE: ./src/portfolio/roster.ts + 2 modules
var portfolio_roster = __webpack_require__(71166);
// EXTERNAL MODULE: ./src/portfolio/standing.ts
var standing = __webpack_require__(15294);
// EXTERNAL MODULE: ./src/portfolio/target.ts + 3 modules
var target = __webpack_require__(50272);
;// CONCATENATED MODULE: ./src/portfolio/merge.ts




/** Joins the shards of one run. The targets of a lost one are missing; a repeated or foreign one is refused. */
function merged(pieces, isPartial) {
    const [{ file: first, report: model }] = pieces;
    const shardIn = ({ file, report }) => {
        if (!report.shard)
            throw new errors/* UsageError */.eb(`${file} is no shard: it was not made with --shard.`);
        return report.shard;
    };
    const { count, digest, roster } = shardIn(pieces[0]);
    const found = new Map();
    for (const piece of pieces) {
        const { file, report } = piece;
        const shard = shardIn(piece);
        const expected = roster.filter((_, at) => (0,portfolio_roster/* shardFor */.os)(at, count) === shard.index);
        if (shard.digest !== digest || shard.count !== count)
            throw new errors/* UsageError */.eb(`${file} is a shard of another run than ${first}: their targets, options or numbers of shards differ.`);
        if (shard.index > count || JSON.stringify(report.targets.map(({ name }) => name)) !== JSON.stringify(expected))
            throw new errors/* UsageError */.eb(`${file} does not hold the targets of shard ${shard.index} of ${count}.`);
        if (found.has(shard.index))
            throw new errors/* UsageError */.eb(`${file} repeats shard ${shard.index} of ${count}, which ${found.get(shard.index)?.file} is.`);
        found.set(shard.index, piece);
    }
    const targets = roster.map((name, at) => {
        const index = (0,portfolio_roster/* shardFor */.os)(at, count);
        return (found.get(index)?.report.targets[Math.floor(at / count)] ??
            (0,target/* without */.F)(name, 'absent', `Its shard, ${index} of ${count}, is lost.`));
    });
    const wereAllPartial = found.size === count && pieces.every(({ report }) => report.partial);
    return (0,standing/* portfolioOf */.uv)(targets, { manifest: model.manifest, partial: isPartial || wereAllPartial });
}

// EXTERNAL MODULE: ./src/portfolio/sweep.ts + 1 modules
var sweep = __webpack_require__(25123);
// EXTERNAL MODULE: ./src/publish/files.ts
var files = __webpack_require__(40172);
// EXTERNAL MODULE: ./src/parse/canonical.ts
var canonical = __webpack_require__(71689);
// EXTERNAL MODULE: ./src/parse/text/visible.ts
var visible = __webpack_require__(65273);
// EXTERNAL MODULE: ./src/report/index.ts + 3 modules
var src_report = __webpack_require__(18758);
// EXTERNAL MODULE: ./src/report/badge.ts
var badge = __webpack_require__(40793);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/report/html/parts.ts + 1 modules
var parts = __webpack_require__(95198);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/report/portfolio/matrix.ts
var portfolio_matrix = __webpack_require__(78388);
;// CONCATENATED MODULE: ./src/report/portfolio/html.ts




/** `stems` has, by target, the name of its own files beside this page, if there are any. */
function portfolioHtml(portfolio, stems = new Map()) {
    const { verdict, reason, manifest, coverage, targets } = portfolio;
    const { columns, rows } = (0,portfolio_matrix/* matrixOf */.lQ)(portfolio);
    const nameOf = (name) => stems.has(name) ? (0,markup/* markup */.P) `<a href="${stems.get(name)}.html">${name}</a>` : (0,markup/* markup */.P) `${name}`;
    const badgeOf = (name) => stems.has(name) && (0,markup/* markup */.P) ` <a class="soft" href="${stems.get(name)}.badge.json">badge</a>`;
    const reasons = (entries) => (0,markup/* markup */.P) `${(0,portfolio_matrix/* byReason */.UN)(entries).map(({ names, reason: why }) => (0,markup/* markup */.P) `<div class="card"><b>${names}</b><pre>${why}</pre></div>\n`)}`;
    const body = rows.map(({ target, marks }) => (0,markup/* markup */.P) `<tr><td>${nameOf(target.name)}</td><td>${target.verdict && (0,parts/* tag */.Tc)(target.verdict)}</td><td>${(0,portfolio_matrix/* scoreOf */.uw)(target)}${badgeOf(target.name)}</td>${marks.map(({ text, status }) => (0,markup/* markup */.P) `<td class="verdict ${parts/* HUES */.Es[status]}">${text}</td>`)}</tr>\n`);
    const matrix = (0,markup/* markup */.P) `<div class="card matrix" tabindex="0"><table><thead><tr>${['Target', 'Verdict', 'Score', ...columns].map((head) => (0,markup/* markup */.P) `<th>${head}</th>`)}</tr></thead>\n<tbody>${body}</tbody></table></div><p class="soft">${portfolio_matrix/* LEGEND */.Ix}</p>`;
    const outliers = (0,portfolio_matrix/* outliersOf */.H5)(portfolio);
    const cards = targets.flatMap((target) => {
        const lines = (0,portfolio_matrix/* remarksOn */.rc)(target).map(({ label, about, text }) => (0,markup/* markup */.P) `<p class="case">${(0,parts/* tag */.Tc)(label === 'error' || label === 'warning' ? label : 'note', label)}<code>${about}</code> ${text}</p>`);
        return lines.length > 0 ? (0,markup/* markup */.P) `<div class="card"><b>${nameOf(target.name)}</b>${lines}</div>\n` : [];
    });
    const { declared, measured, missing, skipped } = coverage;
    return (0,parts/* page */.MY)(`${verdict} ${manifest}`, (0,markup/* markup */.P) `<header class="card ${parts/* HUES */.Es[verdict]}"><div class="head">${(0,parts/* dial */.zy)(declared && (100 * measured) / declared, (0,wording/* figure */.vP)(measured), `of ${(0,wording/* figure */.vP)(declared)}`)}
<div><h1><span class="verdict">${verdict}</span> ${manifest}</h1><p>${reason}</p></div></div></header>
${[
        (0,parts/* section */.uW)('Targets', rows, matrix),
        (0,parts/* section */.uW)('Missing', missing, reasons(missing)),
        (0,parts/* section */.uW)('Out of line', outliers, (0,markup/* markup */.P) `<div class="card"><ul>${outliers.map((line) => (0,markup/* markup */.P) `<li>${line}</li>`)}</ul></div>`),
        (0,parts/* section */.uW)('Findings', cards, (0,markup/* markup */.P) `${cards}`),
        (0,parts/* section */.uW)('Skipped', skipped, reasons(skipped)),
    ]}`);
}

// EXTERNAL MODULE: ./src/report/portfolio/markdown.ts
var markdown = __webpack_require__(52708);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/portfolio/text.ts




const HUES = {
    error: 'red',
    warning: 'yellow',
    unmeasured: 'yellow',
    note: 'cyan',
    clean: 'green',
    skipped: 'gray',
};
function portfolioText(portfolio, inColour) {
    const { verdict, reason, manifest, coverage, targets } = portfolio;
    const colours = picocolors_default().createColors(inColour);
    const section = (title, lines) => lines.length > 0 ? [colours.bold(title), ...lines] : [];
    const hanging = (text, width) => (0,visible/* visibleLines */.gB)(text).join(`\n${' '.repeat(width)}| `);
    const reasons = (entries) => (0,portfolio_matrix/* byReason */.UN)(entries).flatMap(({ names, reason: why }) => [`  ${(0,visible/* visible */.RK)(names)}`, `    ${hanging(why, 4)}`]);
    const blocks = [
        [`${colours.bold(colours[report_text/* VERDICT_HUES */.Y[verdict]](verdict))}  ${(0,visible/* visible */.RK)(manifest)}`, (0,visible/* visible */.RK)(reason)],
        tableLines(portfolio, (text, status) => colours[HUES[status]](text)),
        section('Out of line', (0,portfolio_matrix/* outliersOf */.H5)(portfolio).map((line) => `  ${(0,visible/* visible */.RK)(line)}`)),
        ...targets.map((target) => section((0,visible/* visible */.RK)(target.name), (0,portfolio_matrix/* remarksOn */.rc)(target).map(({ label, about, text }) => `  ${label}  ${about}  ${hanging(text, 4)}`))),
        section('Missing', reasons(coverage.missing)),
        section('Skipped', reasons(coverage.skipped)),
    ];
    return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
function tableLines(portfolio, paint) {
    const { columns, rows } = (0,portfolio_matrix/* matrixOf */.lQ)(portfolio);
    const table = [
        ['target', 'verdict', 'score', ...columns].map((text) => ({ text })),
        ...rows.map(({ target, marks }) => [
            ...[target.name, target.verdict ?? '-', (0,portfolio_matrix/* scoreOf */.uw)(target)].map((text) => ({ text })),
            ...marks,
        ]),
    ].map((row) => row.map((cell) => ({ ...cell, text: (0,visible/* visible */.RK)(cell.text) })));
    const widths = (table[0] ?? []).map((_, at) => table.reduce((most, row) => Math.max(most, row[at]?.text.length ?? 0), 0));
    const lines = table.map((row) => row
        .map(({ text, status }, at) => (status ? paint(text, status) : text) + ' '.repeat((widths[at] ?? 0) - text.length))
        .join('  ')
        .trimEnd());
    return rows.length > 0 ? [...lines, portfolio_matrix/* LEGEND */.Ix] : [];
}

;// CONCATENATED MODULE: ./src/publish/portfolio-files.ts









const RENDERERS = {
    text: portfolioText,
    json: visible/* visibleJson */.$m,
    markdown: markdown.portfolioMarkdown,
    html: (each) => portfolioHtml(each),
    badge: badge/* portfolioBadge */.o0,
};
/** Throws a UsageError for a format that only a single report has. */
function rendererFor(format) {
    if (format === 'sarif' || format === 'junit')
        throw new errors/* UsageError */.eb(`A portfolio has no ${format} form. --output-dir saves each target's report, for "report" to render.`);
    return RENDERERS[format];
}
/** A file name that cannot leave its folder, and that no other target has, on any file system. */
function stemsOf({ targets }) {
    const plain = (name) => name
        .toLowerCase()
        .replace(/[^a-z\d]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 80) || 'target';
    const counts = new Map([['index', 1]]);
    for (const { name } of targets)
        counts.set(plain(name), (counts.get(plain(name)) ?? 0) + 1);
    return new Map(targets.map(({ name }) => [name, counts.get(plain(name)) === 1 ? plain(name) : `${plain(name)}-${(0,canonical.digestOf)(name)}`]));
}
/** By path, a static site: the matrix, and for each target its page, its report and its badge. */
function siteOf(portfolio, folder) {
    const stems = stemsOf(portfolio);
    const linked = new Map(portfolio.targets.flatMap(({ name, report }) => (report ? [[name, stems.get(name) ?? '']] : [])));
    const files = [
        ['index.html', () => portfolioHtml(portfolio, linked)],
        ['index.json', () => (0,visible/* visibleJson */.$m)(portfolio)],
        ...portfolio.targets.flatMap(({ name, report }) => [
            // It is written with no report too, so that an older, greener one does not stay.
            [`${stems.get(name)}.badge.json`, () => (report ? (0,src_report/* render */.X)(report, 'badge') : badge/* UNKNOWN_BADGE */.HV)],
            ...(report ? ['html', 'json'] : []).map((format) => [
                `${stems.get(name)}.${format}`,
                () => (report ? (0,src_report/* render */.X)(report, format) : ''),
            ]),
        ]),
    ];
    return files.map(([name, text]) => [(0,external_node_path_.join)(folder, name), text]);
}

// EXTERNAL MODULE: ./src/commands/command.ts
var command = __webpack_require__(53155);
;// CONCATENATED MODULE: ./src/commands/portfolio.ts













async function runPortfolio(call) {
    const { given, operands, progress } = call;
    const [file, extra] = operands;
    if (file === undefined || extra !== undefined)
        throw new errors/* UsageError */.eb('portfolio takes the file of one manifest.');
    if (given.has('plan')) {
        const shards = await (0,sweep/* planShards */.t)(file, given, Number(given.get('plan')?.value));
        return { stdout: (0,command/* told */.Ev)(given, { shards }, shards), exitCode: 0, shards };
    }
    const present = presenter(call);
    return present(await (0,sweep.auditPortfolio)(file, given, progress));
}
/** A file that is no report is a lost shard: the job that was to write it may have crashed. */
function runMerge(call) {
    const present = presenter(call);
    const files = call.operands.flatMap((path) => (0,io_files/* isFolder */.lQ)(path)
        ? (0,external_node_fs_.readdirSync)(path, { recursive: true })
            .filter((name) => name.endsWith('.json'))
            .sort()
            .map((name) => (0,external_node_path_.join)(path, name))
        : path);
    const [pieces, problems] = [[], []];
    for (const file of files) {
        try {
            pieces.push({ file, report: (0,saved_report/* portfolioIn */.O0)((0,stored.jsonIn)((0,io_files/* readKept */.DL)(file), file), file) });
        }
        catch (error) {
            problems.push((0,errors/* messageOf */.bD)(error));
        }
    }
    const [first, ...rest] = pieces;
    if (!first)
        throw new errors/* UsageError */.eb(problems[0] ?? 'merge needs the reports of shards, or a folder with them.');
    const outcome = present(merged([first, ...rest], call.given.get('partial')?.value === true));
    return { ...outcome, problems: [...problems, ...(outcome.problems ?? [])] };
}
/** Checks now where the report is to go, and gives the function that puts it there. */
function presenter({ given, inColour }) {
    const format = (given.get('format')?.value ?? 'text');
    const named = (option) => given.get(option);
    const saved = given.get('command')?.value === 'report' ? [] : (0,resolve/* outputOf */.j)(named('report-file'), 'json');
    const outputs = [...(0,resolve/* outputOf */.j)(named('output'), format), ...(0,resolve/* outputOf */.j)(named('badge'), 'badge'), ...saved].map((output) => ({ ...output, render: rendererFor(output.format) }));
    const toStdout = rendererFor(given.has('output') && format !== 'json' ? 'text' : format);
    const folder = (0,command/* textGiven */.F$)(given, 'output-dir');
    const obstacle = folder && (0,io_files/* obstacleTo */.zv)((0,external_node_path_.join)(folder, 'index.html'));
    if (obstacle)
        throw new errors/* UsageError */.eb(`${named('output-dir')?.origin}: ${folder} cannot be written: ${obstacle}.`);
    return (portfolio) => {
        const problems = (0,files/* writeFiles */.h)([
            ...outputs.map(({ path, render }) => [path, () => render(portfolio, false)]),
            ...(folder ? siteOf(portfolio, folder) : []),
        ]);
        const exitCode = problems.length > 0 ? report/* USAGE_EXIT_CODE */.J5 : report/* EXIT_CODES */.ai[portfolio.verdict];
        return { stdout: toStdout(portfolio, inColour), problems, portfolio, exitCode };
    };
}


/***/ }),

/***/ 44433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ DEFAULT_PREDICATES),
/* harmony export */   Jt: () => (/* binding */ PREDICATES),
/* harmony export */   Tm: () => (/* binding */ TARGET_STATUSES)
/* harmony export */ });
/* unused harmony export CELL_STATUSES */
// Many targets at once. The manifest is the denominator: every target that it declares has an entry.
const DEFAULT_PREDICATES = [
    'manifest',
    'sdk_major',
    'settings_write',
    'host_allowlist_knob',
    'nested_manifests',
];
const PREDICATES = [...DEFAULT_PREDICATES, 'sdk_upper_bound', 'sdk_flavour', 'boot'];
const CELL_STATUSES = (/* unused pure expression or super */ null && (['error', 'warning', 'note', 'clean', 'skipped', 'unmeasured']));
/** `absent` was never tried: it is not checked out, not chosen, or in a lost shard. `unmeasured` was. */
const TARGET_STATUSES = ['measured', 'skipped', 'absent', 'unmeasured'];


/***/ }),

/***/ 52708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   portfolioMarkdown: () => (/* binding */ portfolioMarkdown)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _markdown_escape__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19717);
/* harmony import */ var _matrix__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78388);



/** A bar ends a cell even inside a code span. */
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '¦')).join(' | ')} |`;
/** Coverage comes first, and what does not fit a job summary is left out from the end. */
function portfolioMarkdown(portfolio) {
    const { verdict, reason, manifest, coverage, targets } = portfolio;
    const { columns, rows } = (0,_matrix__WEBPACK_IMPORTED_MODULE_2__/* .matrixOf */ .lQ)(portfolio);
    const section = (title, lines) => lines.length > 0 ? [`### ${title}`, '', ...lines] : [];
    const reasons = (entries) => (0,_matrix__WEBPACK_IMPORTED_MODULE_2__/* .byReason */ .UN)(entries).flatMap(({ names, reason: why }) => [`- ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(names)}`, ...(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(why, '  ')]);
    const heads = ['Target', 'Verdict', 'Score', ...columns];
    const table = rows.map(({ target, marks }) => [
        (0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(target.name),
        target.verdict ?? '-',
        (0,_matrix__WEBPACK_IMPORTED_MODULE_2__/* .scoreOf */ .uw)(target),
        ...marks.map(({ text, status }) => status === 'error' ? `**${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(text)}**` : status === 'skipped' ? text : (0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(text)),
    ]);
    const blocks = [
        [`## mcp-steward: ${verdict}`, '', `${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(manifest)}: ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(reason)}`],
        section('Missing', reasons(coverage.missing)),
        section('Skipped', reasons(coverage.skipped)),
        section('Targets', rows.length > 0 ? [...[heads, heads.map(() => '---'), ...table].map(row), '', _matrix__WEBPACK_IMPORTED_MODULE_2__/* .LEGEND */ .Ix] : []),
        section('Out of line', (0,_matrix__WEBPACK_IMPORTED_MODULE_2__/* .outliersOf */ .H5)(portfolio).map((line) => `- ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(line)}`)),
        ...targets.map((target) => section((0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(target.name), (0,_matrix__WEBPACK_IMPORTED_MODULE_2__/* .remarksOn */ .rc)(target).map(({ label, about, text }) => `- **${label}** ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(about)}: ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(text)}`))),
    ].flatMap((lines) => (lines.length > 0 ? lines.join('\n') : []));
    let room = _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.summaryBytes;
    const kept = blocks.filter((block) => (room -= Buffer.byteLength(block) + 2) > 0);
    return `${[...kept, ...(kept.length < blocks.length ? ['The rest is too long to show here; see the JSON report.'] : [])].join('\n\n')}\n`;
}


/***/ }),

/***/ 78388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H5: () => (/* binding */ outliersOf),
/* harmony export */   Ix: () => (/* binding */ LEGEND),
/* harmony export */   UN: () => (/* binding */ byReason),
/* harmony export */   lQ: () => (/* binding */ matrixOf),
/* harmony export */   rc: () => (/* binding */ remarksOn),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _model_portfolio__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44433);
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85570);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60295);
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52596);
// The target-by-probe matrix, and what stands out in it, before any report gives it a form.




const LEGEND = 'E error, W warning, I info, ? not measured in full, - does not apply';
const NOTHING = { text: '-', status: 'skipped' };
function matrixOf({ targets }) {
    const known = targets.filter(({ report, predicates }) => report ?? predicates);
    const ran = new Set(known.flatMap(({ report }) => report?.probes.flatMap(({ id, status }) => (status === 'skipped' ? [] : id)) ?? []));
    const probes = _model_probes__WEBPACK_IMPORTED_MODULE_1__/* .PROBES */ ._v.map(({ id }) => id).filter((id) => ran.has(id));
    const predicates = _model_portfolio__WEBPACK_IMPORTED_MODULE_0__/* .PREDICATES */ .Jt.filter((id) => known.some((target) => cellOf(target, id)));
    return {
        columns: [...probes, ...predicates],
        rows: known.map((target) => ({
            target,
            marks: [
                ...probes.map((id) => probeMark(target.report, id)),
                ...predicates.map((id) => cellMark(cellOf(target, id))),
            ],
        })),
    };
}
const cellOf = ({ predicates }, id) => predicates?.find((cell) => cell.id === id);
function cellMark(cell) {
    if (!cell || cell.status === 'skipped')
        return NOTHING;
    const sign = { error: ' E', warning: ' W', unmeasured: ' ?', note: '', clean: '' }[cell.status];
    return { text: cell.value + sign, status: cell.status };
}
function probeMark(report, id) {
    const probe = report?.probes.find((each) => each.id === id);
    if (!report || !probe || probe.status === 'skipped')
        return NOTHING;
    if (probe.status === 'unmeasured')
        return { text: '?', status: 'unmeasured' };
    const folds = (0,_outline__WEBPACK_IMPORTED_MODULE_2__/* .foldsOf */ .k4)(report).filter(({ rule }) => rule.startsWith(`${id}/`));
    const counts = ['error', 'warning', 'info']
        .map((level) => ({
        level,
        count: folds.reduce((sum, { severity, count }) => sum + (severity === level ? count : 0), 0),
    }))
        .filter(({ count }) => count > 0);
    const text = counts.map(({ level, count }) => (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(count) + level.charAt(0).toUpperCase()).join(' ') || 'ok';
    const worst = counts[0]?.level;
    const quiet = probe.gaps[0] ? 'unmeasured' : worst ? 'note' : 'clean';
    return { text: text + (probe.gaps[0] ? '?' : ''), status: worst && worst !== 'info' ? worst : quiet };
}
/** Where most targets agree on a predicate, those that do not. It takes three to make a majority. */
function outliersOf({ targets }) {
    return _model_portfolio__WEBPACK_IMPORTED_MODULE_0__/* .PREDICATES */ .Jt.flatMap((id) => {
        const values = targets.flatMap((target) => {
            const cell = cellOf(target, id);
            return cell && cell.status !== 'unmeasured' && cell.status !== 'skipped'
                ? { name: target.name, value: cell.value }
                : [];
        });
        const counts = new Map();
        for (const { value } of values)
            counts.set(value, (counts.get(value) ?? 0) + 1);
        const [usual, count = 0] = [...counts].find(([, each]) => each * 2 > values.length) ?? [];
        const odd = values.filter(({ value }) => value !== usual).map(({ name, value }) => `${name} (${value})`);
        return values.length < 3 || usual === undefined || odd.length === 0
            ? []
            : `${id}: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(count)} of ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(values.length)} have "${usual}", but not ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(odd, 8)}`;
    });
}
/** What a reader should know of one target: a line for each rule that warns or fails, and for what was not measured. */
function remarksOn({ report, predicates = [], ignoredSettings, status }) {
    const isSerious = (level) => level === 'error' || level === 'warning';
    const folds = report ? (0,_outline__WEBPACK_IMPORTED_MODULE_2__/* .foldsOf */ .k4)(report).filter(({ severity }) => isSerious(severity)) : [];
    // The cause of an unmeasured target stands in the list of missing ones.
    const gaps = status === 'measured'
        ? (report?.probes ?? []).flatMap(({ id, gaps: [gap] }) => gap ? { label: 'not measured', about: id, text: gap.reason } : [])
        : [];
    return [
        ...folds.map(({ severity, rule, count, findings: [first] }) => ({
            label: severity,
            about: rule,
            text: `${first?.subject}: ${first?.message}${count > 1 ? ` (and ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(count - 1)} more)` : ''}`,
        })),
        ...predicates
            .filter((cell) => isSerious(cell.status) || (cell.status === 'unmeasured' && status === 'measured'))
            .map((cell) => ({
            label: cell.status === 'unmeasured' ? 'not measured' : cell.status,
            about: cell.id,
            text: cell.detail ?? cell.value,
        })),
        ...gaps,
        ...(ignoredSettings
            ? [
                {
                    label: 'ignored',
                    about: 'settings',
                    text: `It is not marked as trusted, so these were not obeyed: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(ignoredSettings, 12)}.`,
                },
            ]
            : []),
    ];
}
/** Targets that share a reason, with that reason once. */
function byReason(entries) {
    const groups = new Map();
    for (const { name, reason } of entries)
        groups.set(reason, [...(groups.get(reason) ?? []), name]);
    return [...groups].map(([reason, names]) => ({ names: names.join(', '), reason }));
}
const scoreOf = ({ report }) => typeof report?.score === 'number' ? `${report.score} ${report.grade}` : '-';


/***/ })

};
