export const id = 7248;
export const ids = [7248];
export const modules = {

/***/ 15156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ ITEM),
/* harmony export */   w: () => (/* binding */ VALUE_KINDS)
/* harmony export */ });
// What is known of the data sources that a project reads, and of the code that reads them.
/** Stands in a path for any item of a list. */
const ITEM = '[]';
const VALUE_KINDS = ['integer', 'fractional', 'empty', 'null literal', 'other text'];


/***/ }),

/***/ 77372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   HH: () => (/* binding */ cellsIn),
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cF: () => (/* binding */ tupleOf),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   qO: () => (/* binding */ passing),
/* harmony export */   vB: () => (/* binding */ emptyObject)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _model_upstream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15156);
// What an expression may be, as far as that can be told without running it.


const only = (kind, value = []) => value.filter((each) => each.kind === kind);
const either = (...values) => [...new Set(values.flat())].slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.tracedAlternatives);
const listOf = (items) => [{ kind: 'list', items }];
const tupleOf = (...tuple) => [{ kind: 'list', items: either(...tuple), tuple }];
const emptyObject = () => ({ kind: 'object', fields: new Map(), rest: [], spread: [] });
const textsIn = (value = []) => only('literal', value).flatMap((each) => (typeof each.value === 'string' ? each.value : []));
/** The values of fields. */
const cellsIn = (value = []) => only('data', value).filter(({ read }) => read);
const keyOf = ({ root, path }) => JSON.stringify([root, ...path]);
const partOf = ({ root, path, checks }, key, read) => ({
    kind: 'data',
    root,
    path: [...path, key],
    read,
    checks,
    edits: [],
});
const itemsOf = (value = []) => either(...value.map((each) => {
    if (each.kind === 'data')
        return [{ ...partOf(each, _model_upstream__WEBPACK_IMPORTED_MODULE_1__/* .ITEM */ .U, each.read), given: each.given }];
    return each.kind === 'list' ? each.items : each.kind === 'object' ? keysOf([each]) : [];
}));
const keysOf = (value = []) => only('object', value).flatMap(({ fields }) => [...fields.keys()].map((key) => ({ kind: 'literal', value: key })));
/** What a dictionary or a list holds. */
const contentsOf = (value = []) => either(...value.map((each) => (each.kind === 'object' ? either(each.rest, ...each.fields.values()) : itemsOf([each]))));
function addTo(list, items) {
    for (const each of only('list', list))
        Object.assign(each, { items: either(each.items, items), tuple: undefined });
}
/** The same value, known to have passed `checks`. With `depth`, also what it holds. */
function passing(value, checks, depth = 0) {
    if (checks.length === 0)
        return value;
    return value.map((each) => {
        const within = (part) => passing(part, checks, depth - 1);
        if (each.kind === 'data') {
            const added = checks.filter((check) => !each.checks.includes(check));
            return added.length > 0 ? { ...each, checks: [...each.checks, ...added] } : each;
        }
        if (depth > 0 && each.kind === 'list' && each.tuple)
            return { ...each, tuple: each.tuple.map(within) };
        if (depth > 0 && each.kind === 'object') {
            const fields = new Map([...each.fields].map(([name, field]) => [name, within(field)]));
            return { ...each, fields, spread: only('data', within(each.spread)) };
        }
        return each;
    });
}


/***/ }),

/***/ 9075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Xn: () => (/* binding */ descend),
/* harmony export */   ch: () => (/* binding */ anchoring)
/* harmony export */ });
/* harmony import */ var _model_upstream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15156);
/* harmony import */ var _flow_values__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77372);
/* harmony import */ var _names__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16861);
// A function indexes many things. This tells which of them are the dataset's records.



/** A tool's arguments often share a name with a column. */
const ARGUMENTS = /^_*(?:args|arguments|params|parameters|options|opts|kwargs|config|cfg|settings|env|environ|query|filters?|headers|input|request|req|ctx|context)$/i;
const RECORD = /^_*(?:r|row|rec|record|entry|item|feature|raw)$/i;
const isWithin = (inner, outer) => inner.root === outer.root && outer.path.every((key, depth) => inner.path[depth] === key);
/** The shape that `keys` lead to, with the names that the source has for them. */
function descend({ normalised }, from, keys) {
    let { shape, parents } = from;
    for (const key of keys) {
        const match = key === _model_upstream__WEBPACK_IMPORTED_MODULE_2__/* .ITEM */ .U ? undefined : (0,_names__WEBPACK_IMPORTED_MODULE_1__/* .matchIn */ .X)(shape, key, normalised, parents.length > 0);
        const next = key === _model_upstream__WEBPACK_IMPORTED_MODULE_2__/* .ITEM */ .U ? shape.items : match?.shape;
        if (!next)
            return undefined;
        [shape, parents] = [next, [...parents, match?.sent ?? _model_upstream__WEBPACK_IMPORTED_MODULE_2__/* .ITEM */ .U]];
    }
    return { shape, parents };
}
function candidatesIn({ reads, roots }, { shape, normalised }, isNested = false) {
    const holders = new Map();
    for (const { holders: from, name, mayBeBuiltIn } of reads.filter(({ mayBeOther }) => !mayBeOther)) {
        for (const holder of from.filter(({ path }) => !mayBeBuiltIn || path.at(-1) === _model_upstream__WEBPACK_IMPORTED_MODULE_2__/* .ITEM */ .U)) {
            const known = holders.get((0,_flow_values__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(holder)) ?? { ...holder, names: new Set() };
            holders.set((0,_flow_values__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(holder), known);
            known.names.add(name);
        }
    }
    return [...holders.values()].flatMap(({ root, path, names }) => {
        const origin = roots.get(root);
        if (!origin)
            return [];
        const label = path.findLast((key) => key !== _model_upstream__WEBPACK_IMPORTED_MODULE_2__/* .ITEM */ .U) ?? (origin.kind === 'result' ? '' : origin.name);
        const matches = [...names].flatMap((name) => (0,_names__WEBPACK_IMPORTED_MODULE_1__/* .matchIn */ .X)(shape, name, normalised, isNested) ?? []);
        const isItem = path.length > 0 ? path.at(-1) === _model_upstream__WEBPACK_IMPORTED_MODULE_2__/* .ITEM */ .U : origin.kind === 'item';
        const exact = matches.filter(({ isExact }) => isExact).length;
        return ARGUMENTS.test(label)
            ? []
            : { root, path, names: [...names], origin, label, isItem, exact, hits: matches.length };
    });
}
/** Of two that lie one within the other, the outer is the record if it leads to the inner, and else its envelope. */
function isOutranked(one, other, source) {
    const [outer, inner] = one.path.length < other.path.length ? [one, other] : [other, one];
    const between = inner.path.slice(outer.path.length);
    if (!isWithin(inner, outer) || between.every((key) => key === _model_upstream__WEBPACK_IMPORTED_MODULE_2__/* .ITEM */ .U))
        return false;
    const isRecord = descend(source, { ...source, parents: [] }, between) !== undefined || outer.hits > inner.hits;
    return one === (isRecord ? inner : outer);
}
const isMostlyExact = ({ exact, names }) => exact * 2 > names.length;
const stemsFrom = (one, other) => one.origin.from.includes(other.root);
/** The likeliest, and any other of which most names fit. */
function chosenOf(fitting, all) {
    const items = fitting.filter(({ isItem }) => isItem);
    const loopsElsewhere = (one) => all.some((other) => other.isItem && other.root !== one.root);
    const pool = items.length > 0
        ? items
        : fitting.filter((one) => !loopsElsewhere(one) || RECORD.test(one.label) || isMostlyExact(one));
    const originals = pool.filter((one) => !pool.some((other) => stemsFrom(one, other) && !stemsFrom(other, one)));
    const rank = ({ hits, origin, label }) => hits - (origin.kind === 'item' ? 0.5 : 0) + (items.length === 0 && RECORD.test(label) ? 0.5 : 0);
    const best = Math.max(...originals.map(rank));
    return fitting.filter((one) => {
        if (originals.includes(one) && rank(one) === best)
            return true;
        if (one.isItem)
            return isMostlyExact(one);
        return RECORD.test(one.label) || (isMostlyExact(one) && one.exact > 1 && one.origin.kind === 'result');
    });
}
/** `rivals` are the other datasets that the same function is declared to read. */
function anchoring(trace, source, rivals) {
    const all = candidatesIn(trace, source);
    const theirs = rivals.flatMap((rival) => candidatesIn(trace, rival));
    const isTheirs = (one) => theirs.some((other) => (0,_flow_values__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(other) === (0,_flow_values__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(one) && other.hits > one.hits);
    const hit = all.filter(({ hits }) => hits > 0);
    const fitting = hit.filter((one) => !hit.some((other) => isOutranked(one, other, source)));
    const ours = fitting.filter((one) => !isTheirs(one));
    const chosen = chosenOf(ours.length > 0 ? ours : fitting, all);
    const anchors = chosen.map(({ root, path }) => ({ root, path, shape: source.shape, parents: [] }));
    const doubtful = all.filter((one) => !isTheirs(one) &&
        !anchors.some((anchor) => isWithin(one, anchor) || isWithin(anchor, one)) &&
        (one.isItem
            ? one.hits > 0 || anchors.some((anchor) => stemsFrom(one, anchor))
            : one.hits > one.exact && one.origin.kind === 'result'));
    return anchors.length > 0 ? { anchors, doubtful } : { anchors: nestedAnchors(trace, source), doubtful: [] };
}
/** A function may be given only a part of each record, such as the properties of a feature. */
function nestedAnchors(trace, source) {
    const levels = [...source.shape.fields].map(([name, shape]) => candidatesIn(trace, { ...source, shape }, true)
        .filter((one) => !one.isItem && (one.label === name || isMostlyExact(one)) && one.hits > 0)
        .map(({ root, path, hits }) => ({ root, path, shape, parents: [name], hits })));
    const best = levels.flat().sort((a, b) => b.hits - a.hits)[0];
    return best ? [best] : [];
}


/***/ }),

/***/ 64055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ judgeColumns),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   _J: () => (/* binding */ sourceLine),
/* harmony export */   dy: () => (/* binding */ judgeFields),
/* harmony export */   vN: () => (/* binding */ judgeChanges)
/* harmony export */ });
/* unused harmony export typesLine */
/* harmony import */ var _model_upstream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15156);
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60295);
// What the rules of the upstream probes share.


const sourceLine = ({ id, url, layout }) => `${id}: ${url} (${layout})`;
const quoted = (names, most = 20) => (0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)([...new Set(names)].map((name) => JSON.stringify(name)), most);
const oneLine = (code) => (0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .opening */ .zs)(code.replace(/\s+/g, ' '), 100);
/** One finding for each name at each site. */
function judgeFields({ examined, found, leftOut }, kind, describe) {
    const problems = found.filter((problem) => problem.kind === kind);
    const keyOf = ({ origin, symbol, read, parents }) => JSON.stringify([origin.id, symbol, ...parents, read.name]);
    const findings = problems.map((problem) => {
        const { origin, symbol, read } = problem;
        const { message, sent, fix } = describe(problem);
        const reads = problems
            .filter((other) => keyOf(other) === keyOf(problem) && other.read.file === read.file)
            .map((other) => other.read);
        const lines = reads.map(({ line, written, raises }) => `${symbol}, line ${line}: ${oneLine(written)} ${raises ? `raises ${raises}` : 'misses silently'}`);
        return {
            subject: read.name,
            key: keyOf(problem),
            file: read.file,
            line: read.line,
            message: `${message} ${read.raises ? `The miss raises ${read.raises}.` : 'The miss is silent.'}`,
            evidence: [...[...new Set(lines)].slice(0, 5), sent, sourceLine(origin)].join('\n'),
            fix,
        };
    });
    return { examined, findings, leftOut };
}
/** One finding for each column, at the coercion that most of its values fall into `bucket` in. */
function judgeColumns({ examined, found, leftOut }, bucket, describe) {
    const findings = found.flatMap((column) => {
        const uses = column.uses
            .filter(({ tally }) => tally[bucket].count > 0)
            .sort((a, b) => b.tally[bucket].count - a.tally[bucket].count);
        const [worst] = uses;
        if (!worst)
            return [];
        const { kinds, [bucket]: sampled } = worst.tally;
        const total = _model_upstream__WEBPACK_IMPORTED_MODULE_1__/* .VALUE_KINDS */ .w.reduce((sum, kind) => sum + kinds[kind], 0);
        const said = describe(shareOf(sampled.count, total), worst, column);
        const evidence = [
            `${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(sampled.count)} of ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(total, 'row')}, first in record ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(sampled.first)}: ${sampled.samples.join(', ')}`,
            _model_upstream__WEBPACK_IMPORTED_MODULE_1__/* .VALUE_KINDS */ .w.filter((kind) => kinds[kind] > 0)
                .map((kind) => `${kind} ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(kinds[kind])}`)
                .join(', '),
            ...[...new Set(uses.map((use) => useLine(use, bucket === 'guarded')))].slice(0, 5),
            sourceLine(column.origin),
            ...(column.stop ? [`Only these rows were read. ${column.stop}`] : []),
        ].join('\n');
        const { file, line } = worst.coercion;
        return said ? { subject: column.column, key: column.origin.id, file, line, evidence, ...said } : [];
    });
    return { examined, findings, leftOut };
}
function useLine({ symbol, coercion: { line, written, guards } }, isGuarded) {
    const guard = guards.text ?? guards.null ?? 'a condition or a fallback keeps them from it';
    return `${symbol}, line ${line}: ${oneLine(written)}${isGuarded ? ` (${guard})` : ''}`;
}
/** To one decimal, and never rounded to none or to all. */
function shareOf(count, total) {
    const share = ((100 * count) / total).toFixed(1);
    return share === '0.0' ? 'Under 0.1%' : share === '100.0' && count < total ? 'Over 99.9%' : `${share}%`;
}
const typesLine = (types) => [...types].map(([type, count]) => `${type} (${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(count)})`).join(', ') || 'absent';
function judgeChanges({ examined, found, leftOut }, kind, describe) {
    const findings = found
        .filter((change) => change.kind === kind)
        .map((change) => {
        const { endpoint, path, before, now, newNames } = change;
        const evidence = [`${endpoint.fixture}: ${typesLine(before)}`, `${endpoint.url}: ${typesLine(now)}`];
        if (newNames.length > 0)
            evidence.push(`New beside it: ${quoted(newNames, 5)}`);
        const subject = `${endpoint.name} ${path}`.trim();
        return {
            subject,
            ...endpoint.place,
            evidence: evidence.join('\n'),
            ...describe(change, path ? `"${path}"` : 'The reply'),
        };
    });
    return { examined, findings, leftOut };
}


/***/ }),

/***/ 16861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ folded),
/* harmony export */   X: () => (/* binding */ matchIn)
/* harmony export */ });
// Which of the names that a source sends is the one that the code reads.
/** A name without its case, accents and separators. */
const folded = (name) => name
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}\p{Z}\s_.\-/()[\]:]/gu, '') || name;
const NORMALISE = {
    lower: (name) => name.toLowerCase(),
    upper: (name) => name.toUpperCase(),
    casefold: (name) => name.toUpperCase().toLowerCase().replaceAll('ς', 'σ'),
};
/** A normalisation is sure to reach the names of a record, and may or may not reach those nested in it. */
function matchIn(level, name, normalised, isNested) {
    const [wanted, loosely] = [name.trim().normalize(), folded(name)];
    const matches = [...level.fields]
        .filter(([sent]) => folded(sent) === loosely)
        .map(([sent, shape]) => {
        const seen = normalised ? NORMALISE[normalised](sent) : sent;
        const isExact = seen.trim().normalize() === wanted || (isNested && sent === name);
        return { sent, seen, shape, isExact };
    });
    return matches.find(({ isExact }) => isExact) ?? matches[0];
}


/***/ }),

/***/ 61405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ isInRecord),
/* harmony export */   GS: () => (/* binding */ placed),
/* harmony export */   Gv: () => (/* binding */ unmatched),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   XW: () => (/* binding */ partHeld),
/* harmony export */   ov: () => (/* binding */ leaveOut),
/* harmony export */   pV: () => (/* binding */ aboutSource),
/* harmony export */   pu: () => (/* binding */ siteName),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _anchors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9075);
/* harmony import */ var _findings__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64055);
// Brings a dataset's sites together with the records that its source sent.


const siteName = ({ symbol, file }) => `${symbol} in ${file}`;
function leaveOut({ leftOut }, name, { symbol }, reason) {
    const subject = `${name} in ${symbol}`;
    if (!leftOut.some((each) => each.subject === subject))
        leftOut.push({ subject, reason });
}
/** Opens a gap. */
const aboutSource = ({ id, request }) => `${id} (${request.shown})`;
const originOf = ({ id, request, place }, { layout }) => ({
    id,
    url: request.shown,
    layout,
    place,
});
/** Its records, or nothing, with the cause in `gaps`. */
function recordsOf(dataset, replies, gaps) {
    const records = replies.get(dataset);
    if (!records || !('problem' in records))
        return records;
    gaps.push(`${aboutSource(dataset)} ${records.problem}`);
    return undefined;
}
function placed(site, dataset, { shape }, replies) {
    const source = { shape, normalised: dataset.normalised };
    const rivals = [...replies].flatMap(([other, records]) => other !== dataset && 'shape' in records && other.sites.some((each) => siteName(each) === siteName(site))
        ? { shape: records.shape, normalised: other.normalised }
        : []);
    return { site, source, ...(0,_anchors__WEBPACK_IMPORTED_MODULE_0__/* .anchoring */ .ch)(site, source, rivals) };
}
const isInRecord = ({ anchors }, holder) => anchors.some((anchor) => (0,_anchors__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(holder, anchor));
/** The part of the source's records that something in the code holds. */
function partHeld({ anchors, source }, holder) {
    return anchors
        .filter((anchor) => (0,_anchors__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(holder, anchor))
        .map((anchor) => (0,_anchors__WEBPACK_IMPORTED_MODULE_0__/* .descend */ .Xn)(source, anchor, holder.path.slice(anchor.path.length)))
        .find(Boolean);
}
function unmatched({ site, source }, dataset, { layout }) {
    const names = site.reads.filter(({ mayBeBuiltIn }) => !mayBeBuiltIn).map(({ name }) => name);
    if (names.length === 0)
        return `${dataset.id}: ${siteName(site)} reads no field by a name that is written in the code.`;
    return `${dataset.id}: nothing that ${siteName(site)} reads fits the records of ${dataset.request.shown} (${layout}). It reads ${(0,_findings__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(names)}; the source sends ${(0,_findings__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)([...source.shape.fields.keys()])}.`;
}


/***/ }),

/***/ 67248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   valueChecks: () => (/* binding */ valueChecks)
/* harmony export */ });
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60295);
/* harmony import */ var _anchors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9075);
/* harmony import */ var _findings__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64055);
/* harmony import */ var _placed_sites__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61405);
// The coercions of each site, with how the source's values fare in them.






function valueChecks(datasets, replies) {
    const checks = { examined: 0, found: [], leftOut: [] };
    const gaps = datasets.flatMap((dataset) => dataset.gaps);
    for (const dataset of datasets) {
        const sites = dataset.sites.filter(({ coercions }) => coercions.length > 0);
        if (sites.length === 0 && dataset.sites.length > 0)
            checks.leftOut.push({
                subject: dataset.id,
                reason: 'no field is turned into a number; declare a helper as a coercer',
            });
        const records = sites.length > 0 ? (0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(dataset, replies, gaps) : undefined;
        if (!records)
            continue;
        const columns = new Map();
        for (const site of sites.map((each) => (0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .placed */ .GS)(each, dataset, records, replies))) {
            if (site.anchors.length > 0)
                gather(site, dataset, records, { columns, checks, gaps });
            else
                gaps.push((0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .unmatched */ .Gv)(site, dataset, records));
        }
        if (columns.size > 0)
            conclude([...columns.values()], dataset, records, checks, gaps);
    }
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .measured */ .jh)(checks, [...new Set(gaps)]);
}
function gather(placedSite, dataset, records, { columns, checks, gaps }) {
    const { site, doubtful } = placedSite;
    // One coercion in the code is here once for each thing that its value may be read from.
    const placedReads = new Set(site.coercions.filter(({ holder }) => (0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .isInRecord */ .$k)(placedSite, holder)).map(({ read }) => read));
    for (const coercion of site.coercions) {
        const { holder, read, isReworked } = coercion;
        const part = (0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .partHeld */ .XW)(placedSite, holder);
        const [tally, column = ''] = [part?.shape.tallies?.get(coercion), part?.parents.join('.').replaceAll('.[]', '[]')];
        const lead = `${dataset.id}: ${(0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .siteName */ .pu)(site)} turns ${(0,_findings__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)([read.name])} into a number`;
        if (!(0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .isInRecord */ .$k)(placedSite, holder)) {
            if (!placedReads.has(read) && doubtful.some((other) => (0,_anchors__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(holder, other)))
                gaps.push(`${lead}, and it is not known whether that comes from a record.`);
        }
        else if (isReworked) {
            (0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .leaveOut */ .ov)(checks, read.name, site, 'it is changed before it is turned into a number');
        }
        else if (!tally)
            gaps.push(`${lead}, and the source sends no value under that name.`);
        else if (records.repeated.includes(column))
            gaps.push(`${lead}, and more than one column has that name.`);
        else {
            const found = columns.get(column) ?? {
                origin: (0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(dataset, records),
                column,
                stop: records.stop?.reason,
                uses: [],
            };
            columns.set(column, found);
            found.uses.push({ symbol: site.symbol, coercion, tally });
        }
    }
}
function conclude(columns, dataset, records, checks, gaps) {
    const { stop, doubts, count } = records;
    const isWhole = !stop && doubts.length === 0;
    const hasFindings = ({ uses }) => uses.some(({ tally }) => tally.unguarded.count + tally.guarded.count + tally.altered.count > 0);
    const quiet = columns.filter((column) => !hasFindings(column)).map(({ column }) => column);
    if (stop && (stop.isFault || quiet.length > 0)) {
        const rest = quiet.length > 0 ? ` Nothing was found in ${(0,_findings__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(quiet)} so far, which says nothing of the rest.` : '';
        gaps.push(`${(0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .aboutSource */ .pV)(dataset)} was read for ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(count, 'record')} only. ${stop.reason}${rest}`);
    }
    gaps.push(...doubts.map((doubt) => `${(0,_placed_sites__WEBPACK_IMPORTED_MODULE_2__/* .aboutSource */ .pV)(dataset)} ${doubt}`));
    checks.found.push(...columns);
    // What was found in a part is a finding. What was not found in it is no proof.
    if (isWhole)
        checks.examined += columns.length;
    checks.leftOut.push(...records.leftOut);
    for (const { column, uses } of columns) {
        const grouped = uses.map(({ tally }) => tally.grouped).find((each) => each.count > 0);
        const subject = grouped && `${(0,_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(grouped.count, 'value')} of ${column}, such as ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(grouped.samples.slice(0, 1))}`;
        if (subject)
            checks.leftOut.push({ subject, reason: 'taken as numbers, in spite of a mark between their thousands' });
    }
}


/***/ })

};
