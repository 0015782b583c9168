export const id = 1432;
export const ids = [1432,8392,1689,3319];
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

/***/ 44827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runSnapshot: () => (/* binding */ runSnapshot)
});

// EXTERNAL MODULE: ./src/collect/session.ts
var session = __webpack_require__(47546);
// EXTERNAL MODULE: ./src/parse/text/mask.ts
var mask = __webpack_require__(50623);
// EXTERNAL MODULE: ./src/parse/text/secrets.ts
var text_secrets = __webpack_require__(31550);
// EXTERNAL MODULE: ./src/engine/audit.ts
var audit = __webpack_require__(93065);
// EXTERNAL MODULE: ./src/engine/gather.ts + 24 modules
var gather = __webpack_require__(3742);
;// CONCATENATED MODULE: ./src/engine/surface.ts





/** What the server offers, with no tool called; or why that could not be read in full. */
const readSurface = (asked, progress) => (0,audit/* withInstalled */.R)(asked, progress, undefined, async (options, bench) => {
    const context = await (0,session/* openContext */.e)(options, bench);
    return readingOf(await (0,gather/* gather */.kg)((0,gather/* collectorsFor */.E1)(['surface']), context, progress).finally(context.close), options);
});
function readingOf({ handshake, surface }, { target, secrets, tuning }) {
    if (surface?.status === 'measured')
        return { surface: surface.value };
    const isUnreachable = target !== undefined && handshake?.status === 'unmeasured';
    const state = isUnreachable ? handshake : surface;
    const cause = state?.status === 'unmeasured' ? state.gap : (state?.reason ?? '');
    return {
        verdict: isUnreachable ? 'UNREACHABLE' : 'INCOMPLETE',
        cause: (0,text_secrets/* maskCredentials */.Bs)((0,mask/* maskValues */.Z)(cause, secrets), tuning.patterns.secret),
    };
}

// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/model/watch.ts
var watch = __webpack_require__(92178);
// EXTERNAL MODULE: ./src/options/resolve.ts + 1 modules
var resolve = __webpack_require__(50210);
// EXTERNAL MODULE: ./src/parse/stored.ts
var stored = __webpack_require__(38392);
// EXTERNAL MODULE: ./src/parse/surface/changes.ts + 4 modules
var surface_changes = __webpack_require__(83319);
// EXTERNAL MODULE: ./src/parse/text/visible.ts
var visible = __webpack_require__(65273);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/commands/command.ts
var command = __webpack_require__(53155);
;// CONCATENATED MODULE: ./src/commands/snapshot.ts










const SHOWN_CHANGES = 30;
async function runSnapshot({ given, progress }) {
    const options = await (0,resolve/* resolveOptions */.$)(given);
    const file = (0,command/* textGiven */.F$)(given, 'output') ?? options.snapshotFile ?? watch/* SNAPSHOT_FILE */.QX;
    const read = await readSurface(options, progress);
    if (!('surface' in read)) {
        const { verdict, cause } = read;
        return {
            stdout: (0,command/* told */.Ev)(given, { verdict, error: cause }, [`${verdict}: no snapshot was written.`, cause]),
            exitCode: report/* EXIT_CODES */.ai[verdict],
        };
    }
    const { surface } = read;
    const earlier = earlierAt(file);
    const changes = earlier ? (0,surface_changes.surfaceChanges)(earlier, surface, []).changes : [];
    (0,command/* keep */.aC)(file, (0,visible/* visibleJson */.$m)({ schemaVersion: watch/* SNAPSHOT_VERSION */.CJ, ...surface }));
    const counts = { tools: surface.tools.length, prompts: surface.prompts.length, resources: surface.resources.length };
    const lines = [
        `Wrote ${file}: ${Object.entries(counts)
            .map(([kind, count]) => (0,wording/* counted */.hS)(count, kind.slice(0, -1)))
            .join(', ')}.`,
        ...(earlier
            ? [`${(0,wording/* counted */.hS)(changes.length, 'change')} since the last one.`]
            : ['Commit it. Audits then compare the server with it.']),
        ...changes
            .slice(0, SHOWN_CHANGES)
            .map(({ kind, subject, message }) => `  ${kind.padEnd(10)}${(0,visible/* visible */.RK)(`${subject}: ${message}`)}`),
        ...(changes.length > SHOWN_CHANGES ? [`  and ${(0,wording/* figure */.vP)(changes.length - SHOWN_CHANGES)} more`] : []),
    ];
    return { stdout: (0,command/* told */.Ev)(given, { file, counts, changes: changes.length }, lines), exitCode: 0 };
}
/** One that cannot be read, as after a merge conflict, is simply replaced. One of a newer format is not. */
function earlierAt(file) {
    try {
        return (0,files/* exists */.t2)(file) ? (0,stored.snapshotIn)((0,files/* readKept */.DL)(file), file) : undefined;
    }
    catch (error) {
        if (error instanceof stored.NewerFormat)
            throw error;
        return undefined;
    }
}


/***/ }),

/***/ 85570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   QW: () => (/* binding */ NOT_SELECTED),
/* harmony export */   _v: () => (/* binding */ PROBES),
/* harmony export */   fd: () => (/* binding */ GROUPS),
/* harmony export */   u0: () => (/* binding */ probeOf)
/* harmony export */ });
const GROUPS = ['server', 'project', 'release', 'upstream'];
const NOT_SELECTED = 'Not selected.';
/** In the order of a report. A rule belongs to the probe that its id starts with. */
const PROBES = [
    {
        id: 'protocol',
        group: 'server',
        summary: 'The handshake, the framing, the lists, and how the server takes what it does not know.',
        whenIdle: 'None of the chosen rules applies to this server.',
    },
    {
        id: 'schema',
        group: 'server',
        summary: 'Tool names, and input and output schemas.',
        whenIdle: 'The server lists no tools.',
    },
    {
        id: 'compat',
        group: 'server',
        summary: 'Valid definitions that a client or a model API refuses or mangles.',
        whenIdle: 'The server lists no tools.',
    },
    {
        id: 'security',
        group: 'server',
        summary: 'Injections, hidden characters and secrets in what reaches a model, and honest annotations.',
        whenIdle: 'The server offers nothing that the chosen rules read.',
    },
    {
        id: 'quality',
        group: 'server',
        summary: 'Descriptions that help a model choose, and what they cost in tokens.',
        whenIdle: 'The server lists no tools.',
    },
    {
        id: 'calls',
        group: 'server',
        summary: 'What tools do with valid and with invalid arguments.',
        whenIdle: 'No tool could be called.',
    },
    {
        id: 'transport',
        group: 'server',
        summary: 'The rules of HTTP, authorization discovery, DNS rebinding, and a start over each declared transport.',
        whenIdle: 'None of the chosen rules applies to this transport.',
    },
    {
        id: 'spec',
        group: 'server',
        summary: 'The revision that the server really speaks, and what of it is on its way out.',
        whenIdle: 'There is no second statement of the revision to compare.',
    },
    {
        id: 'surface',
        group: 'server',
        summary: 'What has changed since the snapshot.',
        declaredBy: 'snapshot',
        whenIdle: 'There is no snapshot.',
    },
    {
        id: 'contract',
        group: 'server',
        summary: 'The calls that the maintainer declares, and what must hold of their results.',
        declaredBy: 'contractCases',
        whenIdle: 'No declared call could be made.',
    },
    {
        id: 'red-team',
        group: 'server',
        summary: 'What hostile arguments can make its tools do. It runs with --red-team, or if it is named.',
        whenIdle: 'No tool that may be called takes text.',
    },
    {
        id: 'identity',
        group: 'project',
        summary: 'One version everywhere: the manifest, the code, server.json, the badges and the wire.',
        whenIdle: 'There is no manifest.',
    },
    { id: 'lockfile', group: 'project', summary: 'Each lockfile against its manifest.', whenIdle: 'No lockfile.' },
    {
        id: 'doc-claim',
        group: 'project',
        summary: 'What README and SECURITY files cite exists.',
        whenIdle: 'There is no README or SECURITY file.',
    },
    {
        id: 'parity',
        group: 'project',
        summary: 'A translated document keeps the structure of its base.',
        whenIdle: 'No document has a translation.',
    },
    {
        id: 'live-schedule',
        group: 'project',
        summary: 'Tests against the live source run on a schedule, and someone hears when they fail.',
        whenIdle: 'None of the chosen rules applies to these workflows.',
    },
    {
        id: 'own-checks',
        group: 'project',
        summary: "The project's own linter, type checker and tests.",
        whenIdle: 'The settings declare no own-checks.',
    },
    {
        id: 'reference-drift',
        group: 'project',
        summary: 'Code that is shipped for copying, and its copies, hold what reference/adoption.toml declares.',
        whenIdle: 'The manifest maps no template.',
    },
    {
        id: 'vendored-copy',
        group: 'project',
        summary: 'Files that vendored.toml declares identical are so.',
        whenIdle: 'There is no vendored.toml.',
    },
    {
        id: 'packaged',
        group: 'release',
        online: true,
        summary: 'The checkout, packed and installed afresh, starts and lists its tools.',
        whenIdle: 'None of the chosen rules applies to this package.',
    },
    {
        id: 'shipped',
        group: 'release',
        online: true,
        summary: 'The release that users get is there, is current, and is the code of its tag.',
        whenIdle: 'None of the chosen rules applies to this package.',
    },
    {
        id: 'published',
        group: 'release',
        online: true,
        summary: 'The release that users get installs, imports, starts and says what it is.',
        whenIdle: 'None of the chosen rules applies to this release.',
    },
    {
        id: 'yank',
        group: 'release',
        online: true,
        summary: "No release that a dependency's new major version has broken is still on offer.",
        whenIdle: 'None of the chosen rules applies to these releases.',
    },
    {
        id: 'live-drift',
        group: 'upstream',
        summary: 'The paths and types that an endpoint sends now, against its recorded fixture.',
        online: true,
        whenIdle: 'No endpoint declares what the chosen rules need.',
    },
    {
        id: 'schema-field',
        group: 'upstream',
        summary: 'The field names that the code reads, against those that the source sends now.',
        online: true,
        whenIdle: 'No dataset declares a site.',
    },
    {
        id: 'value-domain',
        group: 'upstream',
        summary: 'Columns that the code turns into numbers hold numbers.',
        online: true,
        whenIdle: 'No declared function turns a field into a number.',
    },
    {
        id: 'pin-drift',
        group: 'upstream',
        summary: 'The tags of other repositories that documents, workflows and code are pinned to.',
        whenIdle: 'Nothing is pinned to a tag.',
    },
    {
        id: 'pr-health',
        group: 'upstream',
        online: true,
        summary: 'Open pull requests on which no check can run, or none has.',
        whenIdle: 'The project has no remote on GitHub.',
    },
];
const GROUP_OF = new Map(PROBES.map(({ id, group }) => [id, group]));
const groupOf = (ruleId) => GROUP_OF.get(probeOf(ruleId));
const probeOf = (ruleId) => ruleId.slice(0, ruleId.indexOf('/'));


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

/***/ 12782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ nodesInUse),
/* harmony export */   LV: () => (/* binding */ fitsType),
/* harmony export */   MH: () => (/* binding */ judgeSchemas),
/* harmony export */   RS: () => (/* binding */ isInPlace),
/* harmony export */   Tj: () => (/* binding */ reachedFrom),
/* harmony export */   dK: () => (/* binding */ judgeNodes),
/* harmony export */   gN: () => (/* binding */ isDefinition),
/* harmony export */   j7: () => (/* binding */ referredBy),
/* harmony export */   jI: () => (/* binding */ childrenAt),
/* harmony export */   pl: () => (/* binding */ typesOf),
/* harmony export */   r8: () => (/* binding */ appliedBy)
/* harmony export */ });
/* unused harmony export foundIn */
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41017);


const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'dependencies']);
/** It judges the same value as its parent, not a part of it. */
const isInPlace = ({ keyword = '' }) => IN_PLACE.has(keyword);
const isDefinition = ({ keyword }) => keyword === '$defs' || keyword === 'definitions';
const referredBy = ({ target }) => (typeof target === 'object' ? [target] : []);
const childrenAt = ({ children }, keyword) => children.filter((child) => child.keyword === keyword);
/** The schemas that a validator goes on to from this one. */
const appliedBy = (node) => [
    ...node.children.filter((child) => !isDefinition(child)),
    ...referredBy(node),
];
/** `start` and all that `next` leads to, each once. It stops growing past `most`. */
function reachedFrom(start, next, most = Infinity) {
    const reached = new Set([start]);
    for (const node of reached) {
        if (reached.size > most)
            break;
        for (const further of next(node))
            reached.add(further);
    }
    return reached;
}
/** All but the definitions that nothing refers to. */
const nodesInUse = ({ root, nodes }) => nodes.some(isDefinition) ? [...reachedFrom(root, appliedBy)] : nodes;
const typesOf = ({ type }) => (typeof type === 'string' ? [type] : (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .stringsOf */ .iw)(type));
/** True too where the schema names no type. */
function fitsType(schema, value) {
    const types = typesOf(schema);
    return (types.length === 0 ||
        types.includes((0,_json__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP)(value)) ||
        (types.includes('integer') && Number.isInteger(value)) ||
        (value === null && schema.nullable === true));
}
const foundIn = ({ tool, field }, fault) => ({
    ...fault,
    subject: tool.subject,
    pointer: `/${field}${fault.pointer ?? ''}`,
});
/** Judges schemas one by one. What is examined is their tools. */
function judgeSchemas(schemas, judge) {
    const findings = [];
    let examined = 0;
    schemas.forEach((schema, index) => {
        if (schema.tool !== schemas[index - 1]?.tool)
            examined++;
        const faults = judge(schema) ?? [];
        for (const fault of Array.isArray(faults) ? faults : [faults])
            findings.push(foundIn(schema, fault));
    });
    return { examined, findings };
}
/** Judges every subschema. A fault lies at that subschema unless it names a pointer. */
const judgeNodes = (schemas, judge) => judgeSchemas(schemas, (schema) => schema.tree.nodes.flatMap((node) => {
    const fault = judge(node, schema);
    return fault ? { pointer: node.pointer, ...fault } : [];
}));


/***/ }),

/***/ 38392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NewerFormat: () => (/* binding */ NewerFormat),
/* harmony export */   baselineIn: () => (/* binding */ baselineIn),
/* harmony export */   budgetIn: () => (/* binding */ budgetIn),
/* harmony export */   jsonIn: () => (/* binding */ jsonIn),
/* harmony export */   ofKnownVersion: () => (/* binding */ ofKnownVersion),
/* harmony export */   snapshotIn: () => (/* binding */ snapshotIn)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87206);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _model_graded__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33168);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87979);
/* harmony import */ var _model_report__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55235);
/* harmony import */ var _model_watch__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92178);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41017);
/* harmony import */ var _text_decode__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21505);
/* harmony import */ var _text_lines__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77252);
// The files that users keep between runs. A fault in one is a UsageError that names the file.









function jsonIn(bytes, file) {
    const text = (0,_text_decode__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)(bytes);
    if (text.trim() === '')
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is empty.`);
    try {
        return (0,_json__WEBPACK_IMPORTED_MODULE_3__/* .parseBounded */ .nh)(text);
    }
    catch (error) {
        // The parser's message may quote the text, and so a secret.
        const at = Number(/position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error))?.[1] ?? NaN);
        const isCut = at >= text.trimEnd().length || /end of JSON|Unterminated/.test((0,_model_errors__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
        const cause = /^<{7} /m.test(text) ? ': it holds a merge conflict' : isCut ? ': it ends too early' : '';
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file}${Number.isNaN(at) ? '' : `:${(0,_text_lines__WEBPACK_IMPORTED_MODULE_6__/* .lineAt */ .mh)(text, at)}`} is not valid JSON${cause}.`);
    }
}
class NewerFormat extends _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb {
}
/** Refuses a format that is newer than `known`, which a guess could misread as clean. */
function ofKnownVersion(value, file, noun, known) {
    const version = (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(value).schemaVersion;
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value) || typeof version !== 'number')
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no ${noun}: it has no schemaVersion.`);
    if (version <= known)
        return value;
    throw new NewerFormat(`${file} has schemaVersion ${version}, and this mcp-steward reads up to ${known}. Upgrade it.`);
}
function snapshotIn(bytes, file) {
    const saved = ofKnownVersion(jsonIn(bytes, file), file, 'snapshot', _model_watch__WEBPACK_IMPORTED_MODULE_8__/* .SNAPSHOT_VERSION */ .CJ);
    const broken = _model_facts__WEBPACK_IMPORTED_MODULE_0__/* .LIST_KINDS */ .ls.find((kind) => !Array.isArray(saved[kind] ?? (kind === 'tools' ? null : [])));
    if (broken)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no snapshot: its "${broken}" is no array.`);
    return {
        serverInfo: { name: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(saved.serverInfo).name) },
        protocolVersion: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(saved.protocolVersion),
        instructions: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(saved.instructions),
        tools: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.tools),
        prompts: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.prompts),
        resources: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.resources),
        resourceTemplates: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.resourceTemplates),
    };
}
function baselineIn(bytes, file) {
    const { findings } = ofKnownVersion(jsonIn(bytes, file), file, 'baseline', _model_watch__WEBPACK_IMPORTED_MODULE_8__/* .BASELINE_VERSION */ .d0);
    if (!Array.isArray(findings))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no baseline: its "findings" is no array.`);
    return findings.map(_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy).map(({ rule, subject, fingerprint, severity: given }, index) => {
        const severity = _model_report__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC.find((each) => each === given);
        if (severity && (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(rule) && (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(fingerprint))
            return { rule: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(rule), severity, subject: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(subject), fingerprint: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(fingerprint) };
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file}: findings.${index} needs a rule, a severity and a fingerprint.`);
    });
}
function budgetIn(bytes, file) {
    const { day, tokens, failures, openedAt } = ofKnownVersion(jsonIn(bytes, file), file, 'budget file', _model_graded__WEBPACK_IMPORTED_MODULE_1__/* .BUDGET_VERSION */ .x9);
    const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
    const isTime = (value, form) => form.test((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(value)) && !Number.isNaN(Date.parse((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(value)));
    const [broken] = Object.entries({
        day: isTime(day, /^\d{4}-\d\d-\d\d$/),
        tokens: isCount(tokens),
        failures: isCount(failures),
        openedAt: openedAt === undefined || isTime(openedAt, /^\d{4}-\d\d-\d\d[T ].+(?:Z|[+-]\d\d:?\d\d)$/),
    }).find(([, isSound]) => !isSound) ?? [];
    if (broken)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no budget file: its "${broken}" is wrong. Delete it to start afresh.`);
    return {
        day: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(day),
        tokens: Number(tokens),
        failures: Number(failures),
        openedAt: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(openedAt) || undefined,
    };
}


/***/ }),

/***/ 83319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  identityOf: () => (/* binding */ identityOf),
  surfaceChanges: () => (/* binding */ surfaceChanges)
});

// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/canonical.ts
var canonical = __webpack_require__(71689);
// EXTERNAL MODULE: ./src/parse/json.ts
var parse_json = __webpack_require__(41017);
// EXTERNAL MODULE: ./src/parse/lists.ts
var lists = __webpack_require__(80018);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/parse/surface/keywords.ts
// What differs between two shapes of one type, apart from their parts.



/** Each with the sign that makes a larger value the stricter one, and the value that bounds nothing. */
const BOUNDS = {
    minimum: [1, -Number.MAX_SAFE_INTEGER],
    maximum: [-1, Number.MAX_SAFE_INTEGER],
    minLength: [1, 0],
    maxLength: [-1, Number.MAX_SAFE_INTEGER],
    minItems: [1, 0],
    maxItems: [-1, Number.MAX_SAFE_INTEGER],
    minProperties: [1, 0],
    maxProperties: [-1, Number.MAX_SAFE_INTEGER],
};
const EXCLUSIVE = { minimum: 'exclusiveMinimum', maximum: 'exclusiveMaximum' };
const CONSTRAINTS = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'not', 'contains'];
const TEXTS = ['description', 'title', 'default', 'examples', 'deprecated'];
const COMPARED_ELSEWHERE = /^(?:type|enum|properties|required|items|prefixItems|additionalProperties|exclusiveM\w+|\$schema|\$id|\$anchor|\$defs|definitions|discriminator)$/;
function keywordDifferences(before, after) {
    // Zod 4 spells out as a pattern what Zod 3 left to the format.
    const isSpelledOut = !(before.pattern && after.pattern) &&
        ['format', 'contentEncoding'].some((keyword) => before[keyword] && before[keyword] === after[keyword]);
    const others = [...new Set([...Object.keys(before), ...Object.keys(after)])]
        .filter((keyword) => !COMPARED_ELSEWHERE.test(keyword) && !Object.hasOwn(BOUNDS, keyword) && !TEXTS.includes(keyword))
        .filter((keyword) => keyword !== 'pattern' || !isSpelledOut);
    return [
        ...enumDifferences(before.enum, after.enum),
        ...Object.keys(BOUNDS).flatMap((keyword) => boundDifference(keyword, before, after) ?? []),
        ...others.flatMap((keyword) => otherDifference(keyword, before, after) ?? []),
    ];
}
function enumDifferences(before, after) {
    const base = { keyword: 'enum', before, after };
    const quoted = (values) => (0,wording/* listed */.KE)(values.map((value) => (0,wording/* shown */.SP)(value, 40)));
    if (!before)
        return after ? [{ ...base, way: 'narrower', says: `now admits only ${quoted((0,json/* arrayOf */.jk)(after))}` }] : [];
    if (!after)
        return [{ ...base, way: 'wider', says: 'is no longer held to a list of values' }];
    const lacking = (values, others) => {
        const known = new Set((0,json/* arrayOf */.jk)(others).map(canonical.keyOf));
        return (0,json/* arrayOf */.jk)(values).filter((value) => !known.has((0,canonical.keyOf)(value)));
    };
    const [lost, gained] = [lacking(before, after), lacking(after, before)];
    return [
        ...(lost.length > 0 ? [{ ...base, way: 'narrower', says: `no longer admits ${quoted(lost)}` }] : []),
        ...(gained.length > 0 ? [{ ...base, way: 'wider', says: `now also admits ${quoted(gained)}` }] : []),
    ];
}
function boundDifference(keyword, before, after) {
    const [sign = 1, none = 0] = BOUNDS[keyword] ?? [];
    const exclusive = EXCLUSIVE[keyword] ?? keyword;
    /** The bound, and whether it shuts its own value out. */
    const strictnessOf = (shape) => {
        const [plain, strict] = [shape[keyword], exclusive === keyword ? undefined : shape[exclusive]];
        const closed = Math.max(sign * (typeof plain === 'number' ? plain : none), sign * none);
        const open = typeof strict === 'number' ? sign * strict : strict === true ? closed : -Infinity;
        return open < closed ? [closed, 0] : shape.type === 'integer' ? [Math.floor(open) + 1, 0] : [open, 1];
    };
    const [[was, wasOpen], [is, isOpen]] = [strictnessOf(before), strictnessOf(after)];
    const stricter = is - was || isOpen - wasOpen;
    if (stricter === 0)
        return undefined;
    const written = (shape) => ({ [keyword]: shape[keyword], [exclusive]: shape[exclusive] });
    return {
        way: stricter > 0 ? 'narrower' : 'wider',
        keyword,
        says: `has a ${stricter > 0 ? 'stricter' : 'looser'} ${keyword}`,
        before: written(before),
        after: written(after),
    };
}
function otherDifference(keyword, old, now) {
    const isConstraint = CONSTRAINTS.includes(keyword);
    const [before, after] = [old, now].map((shape) => !Object.hasOwn(shape, keyword) || (keyword === 'uniqueItems' && !shape[keyword]) ? undefined : shape[keyword]);
    const [was, is] = [before, after].map(isConstraint ? canonical.keyOf : canonical.wordingOf);
    if (was === is)
        return undefined;
    const base = { keyword, before, after };
    if (!was)
        return { ...base, way: isConstraint ? 'narrower' : 'other', says: `has gained a "${keyword}"` };
    if (!is)
        return { ...base, way: isConstraint ? 'wider' : 'other', says: `has lost its "${keyword}"` };
    return { ...base, way: 'other', says: `has another "${keyword}"` };
}

// EXTERNAL MODULE: ./src/parse/schema/tree.ts
var tree = __webpack_require__(91943);
;// CONCATENATED MODULE: ./src/parse/surface/texts.ts
// The wording in a schema, apart from what the schema admits.



const lettersOf = (text) => text.toLowerCase().replace(/[_ -]/g, '');
/** Whether a title says no more than the name. Pydantic derives such ones, and some SDKs take them out again. */
function isTitleOf(path, title) {
    if (title === undefined)
        return true;
    return path
        ? lettersOf((0,json/* textOf */.b6)(title)) === lettersOf(path.split('.').at(-1) ?? '')
        : /^\w+(?:Arguments|Output)$/.test((0,json/* textOf */.b6)(title));
}
const descriptionsIn = (root) => new Map((0,tree/* schemaTree */.S)(root).nodes.map(({ pointer, schema }) => [pointer, schema.description]));
/**
 * Descriptions that changed where they stand, and that `known` does not tell of. A model also reads those that a
 * comparison by meaning passes over: under a reference with its own, on one constant of several, in an unused definition.
 */
function rewordings(side, before, after, known) {
    const [old, now] = [descriptionsIn(before), descriptionsIn(after)];
    const [oldTexts, newTexts] = [old, now].map((texts) => new Set([...texts.values()].map(canonical.wordingOf)));
    const told = known.map((change) => (0,canonical.wordingOf)(change.after)).join();
    return [...now].flatMap(([pointer, text]) => {
        const [was, is] = [(0,canonical.wordingOf)(old.get(pointer)), (0,canonical.wordingOf)(text)];
        const hasMoved = oldTexts?.has(is) || (was && newTexts?.has(was));
        if (!is || !old.has(pointer) || hasMoved || told.includes(is))
            return [];
        const message = `A description in its ${side} schema has changed.`;
        return [
            {
                kind: 'changed',
                pointer: `/${side}Schema${pointer}/description`,
                message,
                before: old.get(pointer),
                after: text,
            },
        ];
    });
}

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/schema/nodes.ts
var nodes = __webpack_require__(12782);
;// CONCATENATED MODULE: ./src/parse/surface/shapes.ts
// A schema by its meaning, so that two spellings of one thing compare as equal.






class TooInvolved extends Error {
}
const ANY = 'any';
const BOUND = /^(?:min|max|exclusiveM)/;
/** Zod 4 names its own checks as formats. No validator knows them, and their pattern stands beside them. */
const ZOD_FORMATS = /^(?:starts_with|ends_with|includes|lowercase|uppercase|base64(?:url)?|cuid2?|ulid|xid|ksuid|nanoid|emoji|jwt|e164|cidrv[46])$/;
class ShapeReader {
    targets = new Map();
    steps = 0;
    constructor(root) {
        for (const { schema, target } of (0,tree/* schemaTree */.S)(root).nodes)
            if (typeof target === 'object')
                this.targets.set(schema, target.schema);
    }
    /** Throws TooInvolved. */
    shapesOf(schema) {
        const shapes = this.flattened(schema, []).map(plainlySpelled).flatMap(byType);
        // A union of constants is an enum.
        const enums = new Map();
        return shapes.filter((shape) => {
            const first = shape.enum ? enums.get(shape.type) : undefined;
            if (first)
                first.enum = [...(0,json/* arrayOf */.jk)(first.enum), ...(0,json/* arrayOf */.jk)(shape.enum)];
            else if (shape.enum)
                enums.set(shape.type, shape);
            return !first;
        });
    }
    spend(steps = 1) {
        if ((this.steps += steps) > limits/* LIMITS */.b.comparedSchemas)
            throw new TooInvolved();
    }
    flattened(schema, above) {
        if (schema === false || ((0,json/* isObject */.Gv)(schema) && (0,canonical.keyOf)(schema.not) === '{}'))
            return [];
        if (!(0,json/* isObject */.Gv)(schema) || above.includes(schema))
            return [{}];
        if (above.length > limits/* LIMITS */.b.schemaDepth)
            throw new TooInvolved();
        const { allOf, anyOf, oneOf, ...rest } = schema;
        const target = this.targets.get(schema);
        if (target)
            delete rest.$ref;
        const inner = (each) => this.flattened(each, [...above, schema]);
        const factors = [
            ...[...(target ? [target] : []), ...(0,json/* arrayOf */.jk)(allOf)].map(inner),
            ...[anyOf, oneOf].flatMap((union) => (Array.isArray(union) ? [union.flatMap(inner)] : [])),
        ];
        return factors.reduce((products, factor) => {
            this.spend(products.length * factor.length);
            return products.flatMap((product) => factor.map((each) => joined(each, product)));
        }, [rest]);
    }
}
function joined(inner, outer) {
    const both = { ...inner, ...outer };
    if (inner.type && outer.type)
        both.type = (0,nodes/* typesOf */.pl)(outer).length < (0,nodes/* typesOf */.pl)(inner).length ? outer.type : inner.type;
    if (inner.properties && outer.properties)
        both.properties = { ...(0,json/* objectOf */.Xy)(outer.properties), ...(0,json/* objectOf */.Xy)(inner.properties) };
    if (inner.required && outer.required)
        both.required = [...(0,json/* stringsOf */.iw)(inner.required), ...(0,json/* stringsOf */.iw)(outer.required)];
    for (const [keyword, bound] of Object.entries(inner)) {
        const [stricter, other] = [/^(?:min|exclusiveMin)/.test(keyword) ? Math.max : Math.min, outer[keyword]];
        if (BOUND.test(keyword) && typeof bound === 'number' && typeof other === 'number')
            both[keyword] = stricter(bound, other);
    }
    return both;
}
/** One spelling for what versions of Zod and the dialects write in several, and without what constrains nothing. */
function plainlySpelled({ additionalItems, ...schema }) {
    if ((0,canonical.keyOf)(schema.propertyNames) === (0,canonical.keyOf)({ type: 'string' }))
        delete schema.propertyNames;
    if (ZOD_FORMATS.test((0,json/* textOf */.b6)(schema.format)))
        delete schema.format;
    return Array.isArray(schema.items) ? { ...schema, prefixItems: schema.items, items: additionalItems } : schema;
}
function byType({ const: only, nullable, ...schema }) {
    const values = only === undefined ? schema.enum : [only];
    const named = (0,nodes/* typesOf */.pl)(schema);
    const implied = Array.isArray(values) ? values.map(narrowestType) : [schema.properties ? 'object' : ANY];
    return [...new Set([...(named.length > 0 ? named : implied), ...(nullable === true ? ['null'] : [])])].flatMap((type) => {
        if (!Array.isArray(values))
            return [{ ...schema, type }];
        const fitting = values.filter((value) => (0,nodes/* fitsType */.LV)({ type }, value));
        return fitting.length > 0 ? [{ ...schema, type, enum: type === 'null' ? undefined : fitting }] : [];
    });
}
const narrowestType = (value) => (Number.isInteger(value) ? 'integer' : (0,parse_json/* typeOf */.QP)(value));
/** Every value of the type of `inner` is of the type of `outer`. */
const covers = (outer, inner) => outer.type === inner.type ||
    outer.type === ANY ||
    (outer.type === 'number' && inner.type === 'integer') ||
    (Array.isArray(inner.enum) && inner.enum.every((value) => (0,nodes/* fitsType */.LV)(outer, value)));

;// CONCATENATED MODULE: ./src/parse/surface/schemas.ts
// How one schema of a tool changed, for someone who calls it.






/** A caller is hurt by an input that takes less, and by an output that promises less. */
const KINDS = {
    input: { narrower: 'narrowed', wider: 'added', other: 'changed' },
    output: { narrower: 'added', wider: 'weakened', other: 'changed' },
};
/** Throws TooInvolved. */
function schemaChanges(side, before, after) {
    const comparison = new Comparison(side, new ShapeReader(before), new ShapeReader(after));
    comparison.run(before, after);
    return [...comparison.changes, ...rewordings(side, before, after, comparison.changes)];
}
class Comparison {
    side;
    old;
    now;
    changes = [];
    seen = new Map();
    waiting = [];
    constructor(side, old, now) {
        this.side = side;
        this.old = old;
        this.now = now;
    }
    run(before, after) {
        this.waiting.push([before, after, { pointer: `/${this.side}Schema`, path: '' }]);
        for (const [was, is, at] of this.waiting)
            if (this.isFirstTime(was, is))
                this.compare(this.old.shapesOf(was), this.now.shapesOf(is), at);
    }
    /** A definition that is used twice, or by itself, is compared once. */
    isFirstTime(was, is) {
        if (!(0,json/* isObject */.Gv)(was) && !(0,json/* isObject */.Gv)(is))
            return was !== is;
        const partners = this.seen.get(was) ?? new Set();
        this.seen.set(was, partners);
        return partners.size < partners.add(is).size;
    }
    add(kind, at, says, before, after) {
        const name = at.path ? `${this.side === 'input' ? 'parameter' : 'output field'} "${at.path}"` : this.side;
        const change = { kind, pointer: at.pointer, message: `Its ${name} ${says}.`, before, after };
        this.changes.push(change);
        return change;
    }
    note({ way, keyword, says, before, after }, at) {
        this.add(KINDS[this.side][way], { ...at, pointer: (0,parse_json/* pointerTo */.xH)(at.pointer, keyword) }, says, before, after);
    }
    compare(before, after, at) {
        this.old.spend(1 + before.length * after.length);
        const types = { keyword: 'type', before: before.map(({ type }) => type), after: after.map(({ type }) => type) };
        const pairs = paired(before, after);
        const lost = before.filter((shape) => !keeps(pairs.get(shape), shape, after));
        const origins = new Map([...pairs].map(([was, is]) => [is, was]));
        const gained = after.filter((shape) => !keeps(origins.get(shape), shape, before));
        // A changed type is one change, and the harmful half tells it.
        if (gained[0] && (lost.length === 0 || this.side === 'output'))
            this.note({ ...types, way: 'wider', says: `now admits ${kindOf(gained[0], before)}` }, at);
        else if (lost[0])
            this.note({ ...types, way: 'narrower', says: `no longer admits ${kindOf(lost[0], after)}` }, at);
        for (const keyword of TEXTS) {
            const [was = {}, is = {}] = [before, after].map((shapes) => textsOf(shapes, keyword));
            const difference = otherDifference(keyword, was, is);
            const isDerived = keyword === 'title' && [was, is].every(({ title }) => isTitleOf(at.path, title));
            if (difference && !isDerived)
                this.note(difference, at);
        }
        for (const [was, is] of pairs) {
            if (was.type === 'null')
                continue;
            for (const difference of keywordDifferences(was, is))
                this.note(difference, at);
            const isKnown = was.properties &&
                is.properties &&
                (0,canonical.keyOf)(was.required) === (0,canonical.keyOf)(is.required) &&
                !this.isFirstTime(was.properties, is.properties);
            if (was.type === 'object' && is.type === 'object' && !isKnown)
                this.compareMembers(was, is, at);
            if (was.type === 'array' && is.type === 'array')
                this.compareItems(was, is, at);
        }
    }
    compareItems(was, is, at) {
        const [old, now] = [(0,json/* arrayOf */.jk)(was.prefixItems), (0,json/* arrayOf */.jk)(is.prefixItems)];
        for (let place = 0; place < Math.max(old.length, now.length); place++) {
            const below = { pointer: `${at.pointer}/prefixItems/${place}`, path: `${at.path}[${place}]` };
            this.waiting.push([old[place] ?? was.items, now[place] ?? is.items, below]);
        }
        const restOf = ({ items, prefixItems, maxItems }) => prefixItems && maxItems === (0,json/* arrayOf */.jk)(prefixItems).length ? false : items;
        this.waiting.push([restOf(was), restOf(is), { pointer: `${at.pointer}/items`, path: `${at.path}[]` }]);
    }
    compareMembers(was, is, at) {
        const isInput = this.side === 'input';
        const [old, now] = [(0,json/* objectOf */.Xy)(was.properties), (0,json/* objectOf */.Xy)(is.properties)];
        const [oldRequired, nowRequired] = [new Set((0,json/* stringsOf */.iw)(was.required)), new Set((0,json/* stringsOf */.iw)(is.required))];
        for (const name of new Set([...Object.keys(old), ...Object.keys(now), ...oldRequired, ...nowRequired])) {
            const below = {
                pointer: (0,parse_json/* pointerTo */.xH)(`${at.pointer}/properties`, name),
                path: at.path ? `${at.path}.${name}` : name,
            };
            const [before, after] = [(0,json/* own */.ZV)(old, name), (0,json/* own */.ZV)(now, name)];
            const required = [[...oldRequired], [...nowRequired]].map((names) => ({ required: names }));
            if (before !== undefined && after === undefined)
                this.add(isInput ? 'removed' : 'weakened', below, 'is gone', before);
            else if (before === undefined && after !== undefined) {
                const isDemanded = isInput && nowRequired.has(name) && !oldRequired.has(name);
                this.add(isDemanded ? 'required' : 'added', below, isDemanded ? 'is new, and required' : 'is new', before, after);
            }
            else {
                if (nowRequired.has(name) && !oldRequired.has(name))
                    this.add(isInput ? 'required' : 'added', below, 'is now required', ...required);
                if (oldRequired.has(name) && !nowRequired.has(name))
                    this.add(isInput ? 'added' : 'weakened', below, 'is now optional', ...required);
                this.waiting.push([before, after, below]);
            }
        }
        const [before, after] = [was.additionalProperties, is.additionalProperties];
        const pointer = `${at.pointer}/additionalProperties`;
        if ((before === false) === (after === false)) {
            if ((0,json/* isObject */.Gv)(before) || (0,json/* isObject */.Gv)(after))
                this.waiting.push([before, after, { pointer, path: `${at.path}.*` }]);
        }
        else if (after !== false)
            this.add('added', { ...at, pointer }, 'now admits other keys', before, after).severity = 'note';
        else
            this.add(KINDS[this.side].narrower, { ...at, pointer }, 'no longer admits other keys', before, after);
    }
}
/** Whether the values of `shape` still have a place. Without a partner, only a plain, wider type gives them one. */
const keeps = (partner, shape, others) => partner
    ? covers(partner, shape)
    : others.some((other) => covers(other, shape) && !other.enum && (other.type === 'any' || !other.properties));
const kindOf = ({ type }, others) => type === 'any' ? 'any type' : `${others.some((other) => other.type === type) ? 'one form of' : 'the type'} ${type}`;
/** What the alternatives say under one keyword, wherever in the union it is written. */
function textsOf(shapes, keyword) {
    const values = new Map(shapes.flatMap(({ [keyword]: value }) => (value === undefined ? [] : [[(0,canonical.keyOf)(value), value]])));
    const [first, second] = values.values();
    return { [keyword]: second === undefined ? first : [...values.keys()].sort().map((key) => values.get(key) ?? null) };
}
/** Each old alternative with the new one that is most like it. */
function paired(before, after) {
    const candidates = before.flatMap((was) => after.flatMap((is) => (covers(is, was) || covers(was, is) ? { was, is, likeness: likenessOf(was, is) } : [])));
    const [pairs, taken] = [new Map(), new Set()];
    for (const { was, is } of candidates.sort((a, b) => b.likeness - a.likeness)) {
        if (pairs.has(was) || taken.has(is))
            continue;
        pairs.set(was, is);
        taken.add(is);
    }
    return pairs;
}
function likenessOf(was, is) {
    const now = (0,json/* objectOf */.Xy)(is.properties);
    const tagOf = (schema) => (0,canonical.keyOf)((0,json/* objectOf */.Xy)(schema).const ?? (0,json/* arrayOf */.jk)((0,json/* objectOf */.Xy)(schema).enum)[0]);
    const members = Object.entries((0,json/* objectOf */.Xy)(was.properties)).map(([name, schema]) => (0,json/* own */.ZV)(now, name) === undefined ? -1 : tagOf(schema) && tagOf(schema) === tagOf(now[name]) ? 100 : 1);
    const alike = ['enum', 'pattern', 'format', 'items'].filter((key) => (0,canonical.keyOf)(was[key]) === (0,canonical.keyOf)(is[key])).length;
    return 10_000 * Number(was.type === is.type) + alike + members.reduce((sum, each) => sum + each, 0);
}

;// CONCATENATED MODULE: ./src/parse/surface/changes.ts







const NOUNS = { tools: 'tool', prompts: 'prompt', resources: 'resource', resourceTemplates: 'resource template' };
/** Resources are often data, which comes and goes. */
const WHEN_GONE = { tools: undefined, prompts: undefined, resources: 'info', resourceTemplates: 'warning' };
const NO_TASKS = (0,canonical.keyOf)({ taskSupport: 'forbidden' });
/** What an entry is known by. */
const identityOf = (kind, item, index) => (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(item).uri ?? (0,json/* objectOf */.Xy)(item).uriTemplate) || (0,lists/* subjectOf */.et)(kind, item, index);
/** How a server differs from its snapshot. What cannot be compared goes to `gaps`. */
function surfaceChanges(before, after, gaps) {
    const instructions = fieldChanges({ instructions: before.instructions }, { instructions: after.instructions }, '');
    const changes = instructions.map((change) => ({ ...change, subject: after.serverInfo.name || 'server' }));
    let examined = 1;
    for (const kind of facts/* LIST_KINDS */.ls) {
        const [old, now] = [byIdentity(kind, before[kind]), byIdentity(kind, after[kind])];
        for (const subject of new Set([...old.keys(), ...now.keys()])) {
            examined++;
            try {
                for (const change of entryChanges(kind, old.get(subject), now.get(subject)))
                    changes.push({ ...change, subject });
            }
            catch (error) {
                if (!(error instanceof TooInvolved))
                    throw error;
                gaps.push(`A schema of ${subject} has changed, and is too involved to be compared with the snapshot.`);
            }
        }
    }
    return { examined, changes };
}
/** A second entry of one name keeps a place of its own, so that it cannot slip in unseen. */
function byIdentity(kind, items) {
    const [entries, counts] = [new Map(), new Map()];
    for (const [index, item] of items.entries()) {
        const name = identityOf(kind, item, index);
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        entries.set(count > 1 ? `${name} (${count})` : name, (0,json/* objectOf */.Xy)(item));
    }
    return entries;
}
function entryChanges(kind, before, after) {
    const noun = NOUNS[kind];
    const gist = ({ description, name } = {}) => description ?? name;
    if (!after) {
        const message = `This ${noun} is gone.`;
        return [{ kind: 'removed', pointer: '', message, before: gist(before), severity: WHEN_GONE[kind] }];
    }
    if (!before)
        return [{ kind: 'added', pointer: '', message: `This ${noun} is new.`, after: gist(after) }];
    if ((0,canonical.keyOf)(before) === (0,canonical.keyOf)(after))
        return [];
    const [was, is] = [partsOf(kind, before), partsOf(kind, after)];
    return [
        ...fieldChanges(was.rest, is.rest, ''),
        ...fieldChanges(was.annotations, is.annotations, '/annotations'),
        ...schemaChanges('input', was.input, is.input).map((change) => kind === 'prompts'
            ? { ...change, pointer: change.pointer.replace('/inputSchema/properties', '/arguments') }
            : change),
        ...outputChanges(was.output, is.output),
    ];
}
/** A prompt's arguments are read as the schema that a tool would have. */
function partsOf(kind, { inputSchema, outputSchema, annotations, arguments: given, ...rest }) {
    const parameters = (0,json/* arrayOf */.jk)(given).map(json/* objectOf */.Xy);
    const asSchema = {
        type: 'object',
        properties: Object.fromEntries(parameters.map(({ name, title, description }) => [(0,json/* textOf */.b6)(name), { title, description }])),
        required: parameters.filter(({ required }) => required === true).map(({ name }) => (0,json/* textOf */.b6)(name)),
    };
    return {
        // Newer SDKs write this default out.
        rest: { ...rest, size: undefined, ...((0,canonical.keyOf)(rest.execution) === NO_TASKS && { execution: undefined }) },
        annotations: { ...(0,json/* objectOf */.Xy)(annotations), lastModified: undefined },
        input: kind === 'prompts' ? asSchema : (0,json/* objectOf */.Xy)(inputSchema),
        output: (0,json/* isObject */.Gv)(outputSchema) ? outputSchema : undefined,
    };
}
function outputChanges(before, after) {
    if (before && after)
        return schemaChanges('output', before, after);
    if (!before && !after)
        return [];
    const [kind, message] = before
        ? ['weakened', 'Its output schema is gone.']
        : ['added', 'It now has an output schema.'];
    return [{ kind, message, pointer: '/outputSchema', before, after }];
}
function fieldChanges(old, now, pointer) {
    return [...new Set([...Object.keys(old), ...Object.keys(now)])].flatMap((field) => {
        const [before, after] = [(0,json/* own */.ZV)(old, field), (0,json/* own */.ZV)(now, field)];
        if ((0,canonical.wordingOf)(before) === (0,canonical.wordingOf)(after))
            return [];
        const message = `Its ${pointer ? `annotation ${field}` : field} ${field === 'instructions' ? 'have' : 'has'} changed.`;
        return [{ kind: 'changed', pointer: (0,parse_json/* pointerTo */.xH)(pointer, field), message, before, after }];
    });
}


/***/ }),

/***/ 77252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ escapedForRegExp),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
/** The line of the first `needle` from `from` on, counted from 1. */
function lineOf(text, needle, from = 0) {
    const at = typeof needle === 'string' ? text.indexOf(needle, from) : text.slice(from).search(needle) + from;
    return at < from ? undefined : lineAt(text, at);
}
function lineAt(text, index) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
const escapedForRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');


/***/ })

};
