export const id = 2708;
export const ids = [2708];
export const modules = {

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
