export const id = 3582;
export const ids = [3582,1257,2708];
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
// EXTERNAL MODULE: ./src/portfolio/target.ts + 1 modules
var target = __webpack_require__(8846);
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
            [`${stems.get(name)}.badge.json`, () => (report ? (0,src_report.render)(report, 'badge') : badge/* UNKNOWN_BADGE */.HV)],
            ...(report ? ['html', 'json'] : []).map((format) => [
                `${stems.get(name)}.${format}`,
                () => (report ? (0,src_report.render)(report, format) : ''),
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
        const problems = (0,files.writeFiles)([
            ...outputs.map(({ path, render }) => [path, () => render(portfolio, false)]),
            ...(folder ? siteOf(portfolio, folder) : []),
        ]);
        const exitCode = problems.length > 0 ? report/* USAGE_EXIT_CODE */.J5 : report/* EXIT_CODES */.ai[portfolio.verdict];
        return { stdout: toStdout(portfolio, inColour), problems, portfolio, exitCode };
    };
}


/***/ }),

/***/ 11737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ runtimeOf),
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   K7: () => (/* binding */ which),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   v9: () => (/* binding */ privateFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33839);
// Which files a program needs, as far as its command shows. A sandbox hides the user's others.




const ROOT_MARKS = ['.git', 'node_modules', 'package.json', 'pyproject.toml', 'pyvenv.cfg'];
const CODE = /\.(?:[cm]?[jt]s|py|rb|sh|jar)$/;
const SHEBANG_BYTES = 256;
const isWithin = (path, folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, node_path__WEBPACK_IMPORTED_MODULE_2__.sep).startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_2__.sep));
/** The folders of this user and of other programs, which are never shown whole. */
const privateFolders = () => [
    ...new Set(['/home', '/root', '/tmp', '/var/tmp', '/run', (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()].filter(_files__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ).map(_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)),
].filter((folder) => folder !== node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
const isTooWide = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path) === '/home' || [(0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ...privateFolders()].some((folder) => isWithin(folder, path));
function which(command, cwd = '.', path = process.env.PATH ?? '') {
    const places = /[\\/]/.test(command) ? [cwd] : path.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter);
    const names = process.platform === 'win32' ? [command, `${command}.exe`, `${command}.cmd`] : [command];
    return places
        .flatMap((place) => names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(place, name)))
        .find((file) => (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .exists */ .t2)(file) && !(0,_files__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(file));
}
/** The outermost project that holds `folder`, since a workspace keeps its dependencies at the top. */
function projectOf(folder) {
    let root = folder;
    for (let at = folder; !isTooWide(at); at = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(at))
        if (ROOT_MARKS.some((mark) => (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .exists */ .t2)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(at, mark))))
            root = at;
    return root;
}
/** The folder into which a runtime was installed. `~/.local` holds much else. */
function installationOf(program) {
    const prefix = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program));
    const isRuntime = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program)) === 'shims' || ((0,_files__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(prefix, 'lib')) && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(prefix) !== '.local');
    return isRuntime ? prefix : /^\.?bin$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program))) ? program : projectOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program));
}
function interpreterOf(program) {
    try {
        const [file, start] = [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(program, 'r'), Buffer.alloc(SHEBANG_BYTES)];
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, start);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
        return /^#! ?(?:\S*\/env (?:-S )?)?(\S+)/.exec(start.toString())?.[1];
    }
    catch {
        return undefined;
    }
}
/** Its folder and project, and the paths among its arguments. */
function filesOf({ command, args, cwd }) {
    const named = [...(command.includes(node_path__WEBPACK_IMPORTED_MODULE_2__.sep) ? [command] : []), ...args]
        .map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, word.replace(/^--[\w-]+=/, '')))
        .filter(_files__WEBPACK_IMPORTED_MODULE_3__/* .exists */ .t2)
        .flatMap((path) => [path, (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path)])
        .flatMap((path) => (CODE.test(path) ? [path, projectOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))] : path));
    return [...new Set([projectOf(cwd), projectOf((0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(cwd)), ...named])].filter((path) => !isTooWide(path));
}
/** The program, its interpreter, and what they were installed with. */
function runtimeOf({ command, cwd, env }) {
    const program = which(command, cwd, env.PATH);
    const interpreter = program && interpreterOf(program);
    return [program, interpreter && which(interpreter, cwd, env.PATH)]
        .flatMap((path) => (path ? [path, (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path)] : []))
        .flatMap((path) => [path, installationOf(path)])
        .filter((path) => !isTooWide(path));
}
/** Without those that another of them holds. */
const outermost = (paths) => [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));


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

/***/ 41257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sandboxOf: () => (/* binding */ sandboxOf)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/io/sandbox/needs.ts
var needs = __webpack_require__(11737);
// EXTERNAL MODULE: ./src/io/environment.ts
var environment = __webpack_require__(35273);
;// CONCATENATED MODULE: ./src/io/sandbox/wrappers.ts
// The command lines of the sandboxes.




const EMPTY_HOME = '/tmp/home';
const OF_THIS_USER = /^(?:HOME|TMPDIR|TMP|TEMP|XDG_\w+)$/;
/** The certificates that the network variables name. */
const certificates = () => Object.entries((0,environment/* inheritedEnvironment */.a)()).flatMap(([name, path]) => /CERT|CA_BUNDLE|CAFILE/i.test(name) && (0,external_node_path_.isAbsolute)(path) && (0,files/* exists */.t2)(path) ? path : []);
/** The system as it is, read-only, with empty folders over what is private. */
const bubblewrap = (target, { hasNetwork, readable }, writable) => {
    const hidden = (0,needs/* outermost */.J9)((0,needs/* privateFolders */.v9)());
    const isHidden = (path) => hidden.some((folder) => (0,needs/* isWithin */.UO)(path, folder));
    const ofNetwork = hasNetwork ? [(0,files/* realPath */.Ye)('/etc/resolv.conf'), ...certificates()].filter(files/* exists */.t2) : [];
    const shown = (0,needs/* outermost */.J9)([...(0,needs/* filesOf */.R8)(target), ...(0,needs/* runtimeOf */.GV)(target), ...ofNetwork, ...readable].filter(isHidden));
    return {
        command: 'bwrap',
        args: [
            ...['--unshare-all', ...(hasNetwork ? ['--share-net'] : []), '--die-with-parent', '--cap-drop', 'ALL'],
            ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
            ...hidden.flatMap((folder) => ['--tmpfs', folder]),
            ...[EMPTY_HOME, target.cwd].flatMap((folder) => (isHidden(folder) ? ['--dir', folder] : [])),
            ...shown.flatMap((path) => ['--ro-bind', path, path]),
            ...writable.flatMap((path) => ['--bind', path, path]),
            ...hidden.flatMap((folder) => (folder === '/tmp' ? [] : ['--remount-ro', folder])),
            ...Object.keys((0,environment/* inheritedEnvironment */.a)()).flatMap((name) => (OF_THIS_USER.test(name) ? ['--unsetenv', name] : [])),
            ...['--setenv', 'HOME', EMPTY_HOME, '--chdir', target.cwd, '--', target.command, ...target.args],
        ],
    };
};
/** An image's system, with the program's own files mounted where they are here. */
const docker = (target, { hasNetwork, readable, image }, writable, mark) => {
    const name = `mcp-steward-${mark}`;
    const mount = (path, more = '') => {
        const quoted = path.replaceAll('"', '""');
        return ['--mount', `type=bind,"source=${quoted}","target=${quoted}"${more}`];
    };
    // The image brings its own interpreter.
    const isInterpreter = /^(?:node|python[\d.]*)$/.test((0,external_node_path_.basename)(target.command)) && !/\/\.?venv\//.test(target.command);
    const command = isInterpreter ? (0,external_node_path_.basename)(target.command) : target.command;
    const ofNetwork = hasNetwork
        ? Object.keys((0,environment/* inheritedEnvironment */.a)()).filter((each) => /PROXY|REGISTRY|INDEX/i.test(each))
        : [];
    const variables = new Set([...ofNetwork, ...Object.keys(target.env).filter((each) => each !== 'PATH')]);
    return {
        command: 'docker',
        args: [
            ...['run', '--rm', '--interactive', '--init', '--name', name, '--network', hasNetwork ? 'host' : 'none'],
            ...['--read-only', '--cap-drop', 'ALL', '--security-opt', 'no-new-privileges', '--pids-limit', '512'],
            ...['--user', `${process.getuid?.() ?? 1000}:${process.getgid?.() ?? 1000}`, '--tmpfs', '/tmp:exec'],
            ...(0,needs/* outermost */.J9)([...(0,needs/* filesOf */.R8)({ ...target, command }), ...readable]).flatMap((path) => mount(path, ',readonly')),
            ...writable.flatMap((path) => mount(path)),
            // Only the names: any user of the machine can read a command line.
            ...['HOME=/tmp', ...variables].flatMap((each) => ['--env', each]),
            ...['--workdir', target.cwd, '--entrypoint', command, '--', image ?? defaultImage(command), ...target.args],
        ],
        env: Object.fromEntries(Object.entries(process.env).flatMap(([each, value = '']) => (each.startsWith('DOCKER_') ? [[each, value]] : []))),
        cleanup: ['docker', 'rm', '--force', name],
    };
};
const defaultImage = (command) => (/^python/.test(command) ? 'python:3.13-slim' : 'node:24-slim');

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/sandbox.ts
var sandbox = __webpack_require__(93318);
// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
;// CONCATENATED MODULE: ./src/options/sandbox.ts









/** Variables by which a value that is meant for the server would steer the wrapper, which runs outside. */
const STEERS_WRAPPER = /^(?:LD_|DYLD_|DOCKER_|GCONV_PATH$)/;
/** Throws a UsageError if the sandbox does not work here: nothing is ever launched without it. */
function sandboxOf(given, settings = new Map(), servesHttp = false) {
    // The audited project's settings cannot loosen a sandbox that the user asked for.
    const all = given.has('sandbox') || given.has('launcher') ? given : new Map([...settings, ...given]);
    const [kind, launcher] = [all.get('sandbox'), all.get('launcher')];
    const stray = sandbox/* SANDBOX_OPTIONS */.n.flatMap((name) => name.startsWith('sandbox-') && all.get(name)?.value ? all.get(name) : [])[0];
    if (kind && launcher)
        throw new errors/* UsageError */.eb(`Name one wrapper: there is ${kind.origin}, and ${launcher.origin} as well.`);
    if (!kind && stray)
        throw new errors/* UsageError */.eb(`${stray.origin} goes with sandbox.`);
    if (!kind)
        return launcher && launcherOf(launcher);
    const read = all.get('sandbox-read');
    const readable = read?.value.map((path) => (0,external_node_path_.resolve)(read.base ?? '.', path)) ?? [];
    const absent = readable.find((path) => !(0,files/* exists */.t2)(path));
    if (absent)
        throw new errors/* UsageError */.eb(`${read?.origin}: there is no ${absent}.`);
    const chosen = {
        hasNetwork: all.get('sandbox-network')?.value === true,
        readable,
        image: all.get('sandbox-image')?.value.toString(),
    };
    if (servesHttp && !chosen.hasNetwork)
        throw new errors/* UsageError */.eb(`${kind.origin}: a server that is booted over HTTP cannot be reached without sandbox-network.`);
    const name = kind.value === 'docker' ? 'docker' : 'bubblewrap';
    const trial = name === 'docker' ? { command: name, args: ['version'] } : bubblewrap(NOTHING, chosen, [], '');
    const program = workingProgram(trial, kind.origin);
    return {
        name,
        sharesLoopback: chosen.hasNetwork && process.platform === 'linux',
        confine: (target, writable) => wrappedBy(target, (mark) => ({
            ...{ bubblewrap: bubblewrap, docker: docker }[name](target, chosen, writable ? [writable] : [], mark),
            command: program,
        })),
    };
}
const NOTHING = { transport: 'stdio', command: 'true', args: [], cwd: '/', env: {} };
const proven = new Set();
/** Its full path, since a server's own PATH must not choose the sandbox. */
function workingProgram({ command, args }, origin) {
    const program = (0,needs/* which */.K7)(command);
    if (!program)
        throw new errors/* UsageError */.eb(`${origin}: ${command} is not installed, so nothing was started.`);
    if (proven.has(program))
        return program;
    const { status, stderr } = (0,external_node_child_process_.spawnSync)(program, args, { encoding: 'utf8', timeout: limits/* LIMITS */.b.requestMs });
    if (status !== 0)
        throw new errors/* UsageError */.eb(`${origin}: ${command} does not work here, so nothing was started: ${(0,replies/* lastLines */.w$)(stderr ?? '')
            .split('\n')
            .at(-1)}`);
    proven.add(program);
    return program;
}
function launcherOf({ value: [first = '', ...words], origin, base }) {
    const command = (0,needs/* which */.K7)(first, base);
    if (!command)
        throw new errors/* UsageError */.eb(`${origin}: "${first}" was not found, so nothing was started.`);
    return {
        name: 'launcher',
        sharesLoopback: false,
        confine: (target) => wrappedBy(target, () => ({ command, args: [...words, target.command, ...target.args] })),
    };
}
const wrappedBy = (target, wrapped) => ({
    ...target,
    env: Object.fromEntries(Object.entries(target.env).filter(([name]) => !STEERS_WRAPPER.test(name))),
    wrapped,
});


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
