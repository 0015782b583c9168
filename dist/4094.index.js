export const id = 4094;
export const ids = [4094];
export const modules = {

/***/ 3064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ asSettings),
/* harmony export */   n: () => (/* binding */ inProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);



/** A manifest that cannot be read is a mistake in the settings, and no gap. */
async function asSettings(work) {
    try {
        return await work();
    }
    catch (error) {
        throw error instanceof _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO ? new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(error.message) : error;
    }
}
/** A path that a manifest gives, from the repository's root. */
const inProject = ({ prefix }, path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path.replaceAll('\\', '/'));


/***/ }),

/***/ 64094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkFields: () => (/* binding */ checkFields),
  checkShapes: () => (/* binding */ checkShapes)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/upstream/document-sink.ts
var document_sink = __webpack_require__(91162);
// EXTERNAL MODULE: ./src/parse/flow/values.ts
var values = __webpack_require__(77372);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/parse/upstream/findings.ts
var findings = __webpack_require__(64055);
// EXTERNAL MODULE: ./src/parse/upstream/names.ts
var names = __webpack_require__(16861);
// EXTERNAL MODULE: ./src/parse/upstream/placed-sites.ts
var placed_sites = __webpack_require__(61405);
;// CONCATENATED MODULE: ./src/parse/upstream/field-checks.ts
// The names that each site reads, against those that the source sends.







function fieldChecks(datasets, replies, fixtures) {
    const checks = { examined: 0, found: [], leftOut: [], remarks: [] };
    const gaps = [];
    for (const dataset of datasets) {
        gaps.push(...dataset.gaps);
        checks.leftOut.push(...dataset.ignored);
        const records = (0,placed_sites/* recordsOf */.M$)(dataset, replies, gaps);
        if (!records)
            continue;
        const [origin, examined] = [(0,placed_sites/* originOf */.yv)(dataset, records), checks.examined];
        for (const site of dataset.sites.map((each) => (0,placed_sites/* placed */.GS)(each, dataset, records, replies))) {
            if (site.anchors.length > 0)
                checkSite(site, origin, checks, gaps);
            else
                gaps.push((0,placed_sites/* unmatched */.Gv)(site, dataset, records));
        }
        if (records.stop && dataset.format === 'json')
            withdrawMissing(origin, checks, gaps);
        if (records.stop?.isFault) {
            gaps.push(`${(0,placed_sites/* aboutSource */.pV)(dataset)} was not read to its end. ${records.stop.reason}`);
            checks.examined = examined;
        }
        else if (checks.examined > examined) {
            checks.remarks.push(...mixedCase(records, origin), ...oldFixture(dataset, fixtures.get(dataset), records, gaps));
            if (!dataset.delimiter && dataset.format === 'csv')
                checks.leftOut.push({
                    subject: `the delimiter of ${dataset.id}`,
                    reason: `not declared; read as ${records.layout}`,
                });
        }
    }
    return (0,facts/* measured */.jh)(checks, gaps);
}
/** A header is whole long before its table is, but any JSON record may be the first to have a field. */
function withdrawMissing(origin, checks, gaps) {
    const unsure = checks.found.filter((found) => found.origin === origin && found.kind === 'missing');
    const names = unsure.map(({ read }) => read.name);
    if (unsure.length > 0)
        gaps.push(`${origin.id}: no record that was read has ${(0,findings/* quoted */.TL)(names)}, but not all were read.`);
    checks.found = checks.found.filter((found) => !unsure.includes(found));
}
/** Nothing where the source shows no object at that place: below a text, a null or an empty list. */
function resolve(read, site) {
    const readings = read.holders
        .flatMap((holder) => (0,placed_sites/* partHeld */.XW)(site, holder) ?? [])
        .filter(({ shape }) => shape.fields.size > 0)
        .map(({ shape, parents }) => {
        const match = (0,names/* matchIn */.X)(shape, read.name, site.source.normalised, parents.length > 0);
        return { read, parents, match, sent: [...shape.fields.keys()] };
    });
    return readings.find(({ match }) => match?.isExact) ?? readings[0];
}
/** Whether the code takes another field where this one is absent, at once or further down a chain, and gets it. */
function hasStandIn(read, alternatives, present) {
    const linked = new Set([read]);
    for (const each of linked)
        for (const other of alternatives.filter((group) => group.includes(each)).flat())
            linked.add(other);
    return [...linked].some((each) => present.has(each));
}
function checkSite(placedSite, origin, checks, gaps) {
    const { site, source } = placedSite;
    const resolved = site.reads.flatMap((read) => resolve(read, placedSite) ?? []);
    const present = new Set(resolved.filter(({ match }) => match?.isExact).map(({ read }) => read));
    checks.examined += new Set(resolved.map(({ read, parents }) => [...parents, read.name].join('.'))).size;
    for (const { read, match, parents, sent } of resolved.filter((each) => !present.has(each.read))) {
        const found = { origin, symbol: site.symbol, read, parents, sent, match, normalised: source.normalised };
        if (read.mayBeOther || read.mayBeGiven)
            (0,placed_sites/* leaveOut */.ov)(checks, read.name, site, 'the code may supply it itself');
        else if (hasStandIn(read, site.alternatives, present))
            (0,placed_sites/* leaveOut */.ov)(checks, read.name, site, 'the code takes another name instead');
        else
            checks.found.push({ ...found, kind: match ? 'spelling' : 'missing' });
    }
    const judged = new Set(resolved.map(({ read }) => read));
    const unsure = accountFor(site.reads.filter((read) => !judged.has(read) && !read.mayBeBuiltIn), placedSite, checks);
    if (unsure.length > 0)
        gaps.push(`${origin.id}: ${(0,placed_sites/* siteName */.pu)(site)} reads ${(0,findings/* quoted */.TL)(unsure)}, which the source does not send, from something that may be one of its records. If it is not, add that to "ignore".`);
}
/** Lists what was not judged. Gives the names that the source lacks, and that may be read from its records. */
function accountFor(reads, placedSite, checks) {
    const { site, source, doubtful } = placedSite;
    for (const { holders, written } of site.computed)
        if (holders.some((holder) => (0,placed_sites/* partHeld */.XW)(placedSite, holder)?.shape.fields.size))
            (0,placed_sites/* leaveOut */.ov)(checks, (0,wording/* opening */.zs)(written, 60), site, 'its name is computed');
    const inDoubt = new Set(doubtful.map(values/* keyOf */.TN));
    return reads.flatMap(({ name, holders }) => {
        if (holders.some((holder) => (0,placed_sites/* isInRecord */.$k)(placedSite, holder)))
            (0,placed_sites/* leaveOut */.ov)(checks, name, site, 'the source shows no object there');
        else if (!holders.some((holder) => inDoubt.has((0,values/* keyOf */.TN)(holder))))
            (0,placed_sites/* leaveOut */.ov)(checks, name, site, 'not read from a record');
        else if (!(0,names/* matchIn */.X)(source.shape, name, source.normalised, false)?.isExact)
            return name;
        return [];
    });
}
/** In camelCase throughout, `id` beside `firstName` is one convention. */
function mixedCase({ shape }, origin) {
    const all = [...shape.fields.keys()].filter((name) => /^\p{L}/u.test(name) && name.toLowerCase() !== name.toUpperCase());
    const lower = all.filter((name) => name === name.toLowerCase());
    const names = all.filter((name) => name !== name.toLowerCase());
    const isCamel = all.every((name) => /^\p{Ll}[\p{L}\d]*$/u.test(name));
    return lower.length > 0 && names.length > 0 && !isCamel ? [{ kind: 'mixed-case', origin, names, lower }] : [];
}
function oldFixture(dataset, recorded, live, gaps) {
    if (!recorded || !dataset.fixture)
        return [];
    if ('problem' in recorded) {
        gaps.push(`${dataset.id}: its fixture ${dataset.fixture} ${recorded.problem}`);
        return [];
    }
    const names = [...recorded.shape.fields.keys()].filter((name) => !live.shape.fields.has(name));
    return names.length > 0
        ? [{ kind: 'old-fixture', origin: (0,placed_sites/* originOf */.yv)(dataset, live), fixture: dataset.fixture, names }]
        : [];
}

// EXTERNAL MODULE: ./src/parse/upstream/record-sinks.ts + 2 modules
var record_sinks = __webpack_require__(50459);
// EXTERNAL MODULE: ./src/parse/upstream/record-paths.ts
var record_paths = __webpack_require__(64393);
// EXTERNAL MODULE: ./src/model/upstream.ts
var upstream = __webpack_require__(15156);
// EXTERNAL MODULE: ./src/parse/upstream/shape.ts + 1 modules
var shape = __webpack_require__(75299);
;// CONCATENATED MODULE: ./src/parse/upstream/shape-changes.ts
// An endpoint's paths and types against those of its fixture.



/** A field that a fixture has in some objects is taken to be gone if its absence is less likely than this. */
const BY_CHANCE = 0.01;
const NONE = new Map();
const typesOf = ({ types }) => [...types.keys()].filter((type) => type !== 'null');
const objectsIn = ({ types }) => types.get('object') ?? 0;
function compareShapes(recorded, live) {
    const comparison = { compared: -1, changes: [], blind: [] };
    compare(recorded, live, '', comparison);
    return comparison;
}
function compare(recorded, live, path, into) {
    into.compared++;
    const [before, now] = [typesOf(recorded), typesOf(live)];
    if (before.length === 0 || now.length === 0) {
        if (before.length + now.length > 0)
            into.blind.push(path);
        return;
    }
    if (now.some((type) => !before.includes(type)))
        into.changes.push({
            kind: 'retyped',
            path,
            before: recorded.types,
            now: live.types,
            newNames: [],
            mayBeOptional: false,
        });
    if (recorded.items && live.items)
        compare(recorded.items, live.items, path + upstream/* ITEM */.U, into);
    else if ((recorded.items ?? live.items) && before.includes('array') && now.includes('array'))
        into.blind.push(path);
    if (objectsIn(recorded) > 0 && objectsIn(live) > 0)
        compareFields(recorded, live, path, into);
}
function compareFields(recorded, live, path, into) {
    const pathTo = (name) => (path ? `${path}.${name}` : name);
    // At the top of a fixture, a name that starts with "_" may be a remark.
    const isField = (name) => name !== document_sink/* ANY_KEY */.V && (path !== '' || !name.startsWith('_'));
    const newNames = [...live.fields.keys()].filter((name) => isField(name) && !recorded.fields.has(name));
    for (const [name, field] of recorded.fields) {
        const now = live.fields.get(name);
        // How deep the coordinates of GeoJSON nest goes by the kind of geometry, which is a value.
        const isGeometry = name === 'coordinates' && recorded.fields.has('type') && now?.types.has('array') && field.types.has('array');
        if (now && !isGeometry)
            compare(field, now, pathTo(name), into);
        if (!now && name === document_sink/* ANY_KEY */.V)
            into.blind.push(path);
        if (now || !isField(name))
            continue;
        const chance = (1 - (0,shape/* totalOf */.e6)(field) / objectsIn(recorded)) ** objectsIn(live);
        const mayBeOptional = chance > BY_CHANCE || isKeyedByName(recorded);
        into.changes.push({ kind: 'removed', path: pathTo(name), before: field.types, now: NONE, newNames, mayBeOptional });
    }
    for (const name of newNames) {
        const now = live.fields.get(name)?.types ?? NONE;
        into.changes.push({ kind: 'added', path: pathTo(name), before: NONE, now, newNames: [], mayBeOptional: false });
    }
}
/** Three or more objects with the same fields, and nothing else, are likely members under their own names. */
function isKeyedByName({ fields }) {
    const outlines = new Set([...fields.values()].map((member) => [...member.fields.keys()].sort().join()));
    return fields.size >= 3 && outlines.size === 1 && !outlines.has('');
}

;// CONCATENATED MODULE: ./src/parse/upstream/shape-checks.ts
// Each endpoint's reply against its fixture and its floor.



function shapeChecks(replies, fixtures) {
    const checks = { examined: 0, found: [], leftOut: [], floors: [] };
    const gaps = [];
    for (const [endpoint, { file, document }] of fixtures) {
        const { name, place, request, minCount } = endpoint;
        const [live, about] = [replies.get(endpoint), `${name} (${request.shown})`];
        if ('problem' in document)
            gaps.push(`${name}: its fixture ${file} ${document.problem}`);
        if (live && 'problem' in live)
            gaps.push(`${about} ${live.problem}`);
        if (!live || 'problem' in live)
            continue;
        const recorded = 'problem' in document ? undefined : document;
        if (recorded)
            shape_checks_compare(endpoint, file, recorded, live, checks, gaps);
        if (minCount === undefined)
            continue;
        // Some services send null, or nothing, in place of an empty list.
        const counted = live.counted ?? (recorded?.counted && { path: recorded.counted.path, count: 0 });
        if (counted)
            checks.floors.push({ name, place, url: request.shown, least: minCount, ...counted });
        else
            gaps.push(`${about} has nothing to count ${endpoint.countPath === undefined ? 'in a usual place. Declare a "count_path"' : `at ${(0,record_paths/* pathName */.Dt)(endpoint.countPath)}`}.`);
    }
    return (0,facts/* measured */.jh)(checks, gaps);
}
function shape_checks_compare({ name, place, request }, fixture, recorded, live, checks, gaps) {
    const { compared, changes, blind } = compareShapes(recorded.shape, live.shape);
    const endpoint = { name, place, url: request.shown, fixture };
    checks.found.push(...changes.map((change) => ({ ...change, endpoint })));
    checks.leftOut.push(...blind.map((path) => ({ subject: `${name} ${path}`.trim(), reason: 'null or empty on one side' })));
    if (compared + changes.length > 0)
        checks.examined++;
    const lostRecords = recorded.counted?.count && !live.counted?.count && blind.includes(recorded.counted.path);
    if (lostRecords)
        gaps.push(`${name} (${request.shown}) sent no records, so their fields were not compared.`);
    else if (compared + changes.length === 0)
        gaps.push(`${name}: the reply and its fixture ${fixture} have no path to compare.`);
}

// EXTERNAL MODULE: ./src/collect/manifests.ts
var manifests = __webpack_require__(3064);
// EXTERNAL MODULE: ./src/collect/upstream/pour.ts + 1 modules
var pour = __webpack_require__(59872);
// EXTERNAL MODULE: ./src/collect/upstream/replies.ts
var upstream_replies = __webpack_require__(9850);
;// CONCATENATED MODULE: ./src/collect/upstream/fixtures.ts
// The recordings that a project's tests use, read as the replies are, and the checks that need them.












const NO_PROJECT = 'There is no project.';
async function checkFields(project, datasets, replies) {
    if (!project)
        return (0,facts/* skipped */.hT)(NO_PROJECT);
    const fixtures = new Map();
    for (const dataset of datasets) {
        if (!dataset.fixture)
            continue;
        // A recording may have been saved with another separator and encoding than the source's, so both are detected.
        const sink = (0,record_sinks/* recordSink */.N)({
            ...dataset,
            delimiter: usual(dataset.delimiter),
            maxRows: limits/* LIMITS */.b.namedRows,
            coercions: [],
            names: (0,upstream_replies.namesReadIn)(dataset),
        });
        const intake = new pour/* Intake */.V(sink, dataset.format, /^(?:utf|lat|iso|cp1252)/i.test(dataset.encoding ?? '') ? undefined : dataset.encoding);
        fixtures.set(dataset, await readInto(intake, project.root, (0,manifests/* inProject */.n)(project, dataset.fixture)));
    }
    return fieldChecks(datasets, replies, fixtures);
}
const usual = (delimiter = ',') => (',;\t|'.includes(delimiter) ? undefined : delimiter);
async function checkShapes(project, endpoints, replies) {
    if (!project)
        return (0,facts/* skipped */.hT)(NO_PROJECT);
    const fixtures = new Map();
    for (const endpoint of endpoints) {
        const places = placesOf(endpoint, project);
        const found = places.find(({ folder, path }) => (0,files/* exists */.t2)((0,external_node_path_.join)(folder, path)) && !(0,files/* isFolder */.lQ)((0,external_node_path_.join)(folder, path)));
        const tried = [...new Set(places.map(({ shown }) => shown))].join(', ');
        const document = found
            ? await readInto(new pour/* Intake */.V((0,document_sink/* documentSink */.B)(endpoint.countPath), 'json'), found.folder, found.path)
            : { problem: `does not exist. Looked for: ${tried}.` };
        fixtures.set(endpoint, { file: found?.shown ?? endpoint.fixture, document });
    }
    return shapeChecks(replies, fixtures);
}
/** A fixture is a path, or a name in the folder of fixtures. */
function placesOf({ fixture, place }, project) {
    const names = fixture.endsWith('.json') ? [fixture] : [`${fixture}.json`, fixture];
    const own = (path) => ({ folder: project.root, path, shown: path });
    const named = process.env.MCP_FIXTURES_DIR;
    return names.flatMap((name) => {
        const asPath = [(0,manifests/* inProject */.n)(project, name), external_node_path_.posix.join(place.file, '..', name)].map(own);
        const inNamed = named
            ? [{ folder: (0,external_node_path_.resolve)(project.root, project.prefix, named), path: name, shown: `$MCP_FIXTURES_DIR/${name}` }]
            : [];
        const asName = [...inNamed, own((0,manifests/* inProject */.n)(project, `promptfoo/fixtures/${name}`))];
        return name.includes('/') ? [...asPath, ...asName] : [...asName, ...asPath];
    });
}
async function readInto(intake, folder, path) {
    const file = (0,files/* realPath */.Ye)((0,external_node_path_.join)(folder, path));
    if ((0,external_node_path_.relative)((0,files/* realPath */.Ye)(folder), file).split(external_node_path_.sep)[0] === '..')
        return { problem: 'lies outside the project.' };
    try {
        if (!(0,external_node_fs_.statSync)(file).isFile())
            return { problem: 'is no regular file.' };
        return intake.result(await (0,pour/* pour */.f)((0,external_node_fs_.createReadStream)(file), [intake]));
    }
    catch (error) {
        return { problem: `cannot be read: ${(0,files/* causeOf */.rl)(error)}.` };
    }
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


/***/ })

};
