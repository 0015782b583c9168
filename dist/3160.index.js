export const id = 3160;
export const ids = [3160];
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

/***/ 79029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   ax: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1374);
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85570);
/* harmony import */ var _gather__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3742);





/** The one place where a missing fact becomes "not measured", so that no rule can forget to. */
function judge(rule, gathered) {
    const facts = (0,_gather__WEBPACK_IMPORTED_MODULE_3__/* .demand */ .wo)(gathered, rule.needs);
    const declaredBy = _model_probes__WEBPACK_IMPORTED_MODULE_2__/* .PROBES */ ._v.find(({ id }) => id === (0,_model_probes__WEBPACK_IMPORTED_MODULE_2__/* .probeOf */ .u0)(rule.id))?.declaredBy;
    if (declaredBy && gathered[declaredBy]?.status === 'measured' && gathered.lists?.status === 'skipped')
        return { rule, state: (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .unmeasured */ .Q8)(gathered.lists.reason) };
    if (facts.status !== 'measured')
        return { rule, state: facts };
    try {
        const judgement = rule.judge(facts.value);
        return { rule, state: (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .measured */ .jh)(judgement, [...facts.gaps, ...(judgement.gaps ?? [])]) };
    }
    catch (error) {
        return { rule, state: (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .unmeasured */ .Q8)(`${_model_errors__WEBPACK_IMPORTED_MODULE_4__/* .OWN_FAULT */ .GY} in this rule: ${(0,_model_errors__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`) };
    }
}
const fingerprintOf = ({ id }, { subject, pointer, key, file }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
    .update(JSON.stringify([id, subject, pointer, key, file]))
    .digest('hex')
    .slice(0, 20);
/** A rule's findings in full, each once. Their text is still unmasked. */
function findingsOf({ rule, state }, severity) {
    if (state.status !== 'measured')
        return [];
    const findings = new Map();
    for (const found of state.value.findings) {
        const { subject, message, evidence, pointer, file, line } = found;
        const fingerprint = fingerprintOf(rule, found);
        if (findings.has(fingerprint))
            continue;
        findings.set(fingerprint, {
            rule: rule.id,
            probe: (0,_model_probes__WEBPACK_IMPORTED_MODULE_2__/* .probeOf */ .u0)(rule.id),
            severity: severity ?? found.severity ?? rule.severity,
            subject,
            message,
            evidence,
            why: rule.why,
            fix: found.fix ?? rule.fix,
            location: file || pointer ? { file, line, pointer: pointer || undefined } : undefined,
            clients: found.clients,
            fingerprint,
        });
    }
    return [...findings.values()];
}


/***/ }),

/***/ 9502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runRules: () => (/* binding */ runRules)
});

// EXTERNAL MODULE: ./src/collect/provenance.ts
var collect_provenance = __webpack_require__(53255);
// EXTERNAL MODULE: ./src/collect/upstream/index.ts
var upstream = __webpack_require__(53398);
// EXTERNAL MODULE: ./src/model/probes.ts
var model_probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/model/product.ts
var product = __webpack_require__(44678);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/parse/text/patterns.json
var patterns = __webpack_require__(76320);
// EXTERNAL MODULE: ./src/rules/index.ts + 218 modules
var src_rules = __webpack_require__(60548);
;// CONCATENATED MODULE: ./src/engine/baseline.ts

const REASON = 'Accepted in the baseline.';
/** Parts the findings into the new and the accepted. One that has grown worse since is new. */
function againstBaseline(found, entries, outcomes) {
    if (!entries)
        return { findings: found, accepted: [], baseline: undefined };
    const ranks = new Map(entries.map(({ fingerprint, severity }) => [fingerprint, report/* SEVERITIES */.oC.indexOf(severity)]));
    const isAccepted = ({ fingerprint, severity }) => report/* SEVERITIES */.oC.indexOf(severity) >= (ranks.get(fingerprint) ?? Infinity);
    const accepted = found.filter(isAccepted).map((finding) => ({ ...finding, reason: REASON }));
    const present = new Set(found.map(({ fingerprint }) => fingerprint));
    // Only a rule that saw everything shows that a finding is gone.
    const passedOver = new Map(outcomes.flatMap(({ rule, state }) => state.status === 'measured' && state.gaps.length === 0
        ? [[rule.id, new Set(state.value.leftOut?.map(({ subject }) => subject))]]
        : []));
    const gone = entries
        .filter(({ rule, subject, fingerprint }) => !present.has(fingerprint) && passedOver.get(rule)?.has(subject) === false)
        .map(({ fingerprint }) => fingerprint);
    return {
        findings: found.filter((finding) => !isAccepted(finding)),
        accepted,
        baseline: { accepted: accepted.length, gone },
    };
}

// EXTERNAL MODULE: ./src/model/clients.ts
var clients = __webpack_require__(66021);
// EXTERNAL MODULE: ./src/parse/client-limits.ts + 1 modules
var client_limits = __webpack_require__(65379);
;// CONCATENATED MODULE: ./src/engine/client-table.ts


/** Will it work in each client? Nothing where the compat probe did not measure. */
function clientTable(evidence) {
    const compat = evidence.probes.find(({ id }) => id === 'compat');
    if (compat?.status !== 'clean' && compat?.status !== 'findings')
        return undefined;
    const named = evidence.findings.filter(({ clients }) => clients);
    return clients/* CLIENTS */.ro.filter((client) => !client.optIn || (0,clients/* isChosen */.lf)(client, evidence.tuning.clients)).map((client) => {
        const hits = hitsOn(client, named);
        const known = hits[0] ? statusOf(hits[0]) : 'fits';
        const reason = known === 'fails' ? undefined : doubtAbout(client, compat, evidence);
        return {
            id: client.id,
            name: client.name,
            status: reason && known !== 'may-fail' ? 'unknown' : known,
            reason,
            hits,
        };
    });
}
const statusOf = ({ effect, when }) => clients/* EFFECTS */.tQ[effect] === 'fails' && when ? 'may-fail' : clients/* EFFECTS */.tQ[effect];
function hitsOn({ id }, findings) {
    const hits = new Map();
    for (const { rule, subject, clients = [] } of findings) {
        for (const { effect, when } of clients.filter(({ client }) => client === id)) {
            const entry = hits.get(rule + effect + when) ?? { hit: { rule, effect, when }, subjects: new Set() };
            hits.set(rule + effect + when, entry);
            entry.subjects.add(subject);
        }
    }
    const rank = (hit) => clients/* CLIENT_STATUSES */.Bq.indexOf(statusOf(hit));
    return [...hits.values()]
        .map(({ hit, subjects }) => ({ ...hit, subjects: subjects.size }))
        .sort((a, b) => rank(a) - rank(b));
}
/** Why hitting no limit would not show that it fits. */
function doubtAbout({ id }, compat, { findings, judgedRules }) {
    if (compat.gaps.length > 0)
        return 'not every definition could be read';
    if (findings.some(({ probe, severity }) => probe === 'schema' && severity === 'error')) {
        return 'a definition is invalid, and any client may refuse it';
    }
    const isUnchecked = Object.entries(client_limits/* CLIENT_LIMITS */.HE).some(([rule, limits]) => !judgedRules.includes(rule) && limits.some(({ client }) => client === id));
    return isUnchecked ? 'some of its limits were not checked' : undefined;
}

// EXTERNAL MODULE: ./src/engine/gather.ts + 24 modules
var gather = __webpack_require__(3742);
// EXTERNAL MODULE: ./src/engine/judge.ts
var judge = __webpack_require__(79029);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/engine/locate.ts


const MANIFESTS = ['package.json', 'pyproject.toml', 'go.mod', 'Cargo.toml', 'server.json'];
/** With a project at hand, points each finding about the server at the line that defines its subject, else at the manifest. */
async function located(findings, context) {
    const isUnplaced = ({ rule, location }) => ['server', 'release'].includes((0,model_probes/* groupOf */.F8)(rule) ?? '') && location?.file === undefined;
    const unplaced = context.options.target?.transport === 'file' ? [] : findings.filter(isUnplaced);
    const project = unplaced.length > 0 ? await context.project().catch(() => undefined) : undefined;
    if (!project)
        return findings;
    const manifest = MANIFESTS.map((name) => project.prefix + name).find((file) => project.has(file));
    const subjects = unplaced
        .filter(({ rule }) => (0,model_probes/* groupOf */.F8)(rule) === 'server')
        .filter(({ probe }) => !['protocol', 'transport', 'spec'].includes(probe))
        .map(({ subject }) => subject)
        .filter((subject) => subject.length <= limits/* LIMITS */.b.subjectChars);
    const names = new Set([...new Set(subjects)].slice(0, limits/* LIMITS */.b.locatedTools));
    const places = names.size > 0
        ? await (await __webpack_require__.e(/* import() */ 5501).then(__webpack_require__.bind(__webpack_require__, 75501))).placesOf(project, names)
        : new Map();
    return findings.map((finding) => {
        const place = isUnplaced(finding) ? (places.get(finding.subject) ?? (manifest && { file: manifest })) : undefined;
        return place ? { ...finding, location: { ...finding.location, ...place } } : finding;
    });
}

// EXTERNAL MODULE: ./src/collect/lists.ts
var lists = __webpack_require__(5347);
;// CONCATENATED MODULE: ./src/engine/probe-reports.ts


/** `unreachable` is why no handshake completed, if none did. */
function probeReports(outcomes, findings, unreachable) {
    const withFindings = new Set(findings.map(({ probe }) => probe));
    return model_probes/* PROBES */._v.map((probe) => {
        if (unreachable !== undefined && probe.id === 'protocol') {
            return {
                id: probe.id,
                status: 'unmeasured',
                examined: 0,
                gaps: [{ rule: 'protocol/handshake', reason: unreachable }],
            };
        }
        const own = outcomes.filter(({ rule }) => (0,model_probes/* probeOf */.u0)(rule.id) === probe.id);
        const report = reportOn(probe, own, withFindings.has(probe.id));
        const [gap] = report.gaps;
        if (unreachable === undefined || !gap || probe.group !== 'server')
            return report;
        if (report.status === 'findings')
            return { ...report, gaps: [{ ...gap, reason: lists/* NO_HANDSHAKE */.a }] };
        // The cause stands once, with the protocol probe.
        return { ...report, status: 'unmeasured', examined: 0, gaps: [{ ...gap, reason: lists/* NO_HANDSHAKE */.a }] };
    });
}
/** A probe that ran in part says so, lest its silence be read as the end of an earlier finding. */
function withUnselected(probe, ruleIds) {
    const unselected = ruleIds.filter((id) => (0,model_probes/* probeOf */.u0)(id) === probe.id);
    return unselected.length > 0 && probe.status !== 'skipped' ? { ...probe, unselected } : probe;
}
function reportOn({ id, whenIdle, online }, outcomes, hasFindings) {
    const judgements = outcomes.flatMap(({ state }) => (state.status === 'measured' ? state.value : []));
    const examined = Math.max(0, ...judgements.map((judgement) => judgement.examined));
    const gaps = gapsOf(outcomes);
    const passedOver = [...new Set(judgements.map((judgement) => judgement.leftOut ?? []))].flat();
    const leftOut = passedOver.length > 0 ? passedOver : undefined;
    const copies = judgements.find((judgement) => judgement.copies)?.copies;
    const seen = { examined, gaps, leftOut, ...(copies && { copies }) };
    if (hasFindings || examined > 0)
        return { id, status: hasFindings ? 'findings' : 'clean', ...seen };
    if (gaps.length > 0)
        return { id, status: 'unmeasured', ...seen };
    const [first] = outcomes;
    const cause = judgements.length === 0 && first?.state.status === 'skipped' ? first.state.reason : whenIdle;
    return {
        id,
        status: 'skipped',
        examined,
        reason: first ? cause : online ? `${model_probes/* NOT_SELECTED */.QW} It runs with --online.` : model_probes/* NOT_SELECTED */.QW,
        gaps,
        leftOut,
    };
}
/** Rules that lack the same fact make one gap. */
function gapsOf(outcomes) {
    const gaps = new Map();
    for (const { rule, state } of outcomes) {
        const reasons = state.status === 'measured' ? state.gaps : state.status === 'unmeasured' ? [state.gap] : [];
        for (const reason of reasons)
            if (!gaps.has(reason))
                gaps.set(reason, { rule: rule.id, reason });
    }
    return [...gaps.values()];
}

// EXTERNAL MODULE: ./src/parse/text/mask.ts
var mask = __webpack_require__(50623);
// EXTERNAL MODULE: ./src/parse/text/secrets.ts
var text_secrets = __webpack_require__(31550);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/engine/redact.ts




/** Makes a report fit to leave the process: secrets masked, then every text and list cut to its limit. */
function redact(report, { secrets, tuning, listsAll }) {
    const clean = (text, length = limits/* LIMITS */.b.evidenceChars) => (0,wording/* clip */.$Q)((0,text_secrets/* maskCredentials */.Bs)((0,mask/* maskValues */.Z)(text, secrets), tuning.patterns.secret), length);
    const name = (text) => text && clean(text, limits/* LIMITS */.b.subjectChars);
    const { server } = report;
    const most = listsAll ? Infinity : limits/* LIMITS */.b.findingsPerRule;
    const { listed, omitted } = capped(report.findings, most);
    return {
        ...report,
        server: server && {
            ...server,
            name: name(server.name),
            version: name(server.version),
            target: clean(server.target),
            foundAs: server.foundAs && clean(server.foundAs),
            protocolVersions: server.protocolVersions.map((version) => clean(version, limits/* LIMITS */.b.subjectChars)),
            tokens: server.tokens && {
                ...server.tokens,
                dearest: server.tokens.dearest.map((entry) => ({ ...entry, tool: clean(entry.tool, limits/* LIMITS */.b.subjectChars) })),
            },
        },
        probes: report.probes.map((probe) => cleanProbe(probe, clean)),
        findings: listed.map((finding) => cleanFinding(finding, clean)),
        omitted,
        suppressed: capped(report.suppressed, most).listed.map((finding) => cleanFinding(finding, clean)),
    };
}
function capped(findings, most) {
    const seen = new Map();
    const listed = findings.filter(({ rule }) => {
        const count = (seen.get(rule) ?? 0) + 1;
        seen.set(rule, count);
        return count <= most;
    });
    const over = [...seen].map(([rule, count]) => [rule, count - most]);
    return { listed, omitted: Object.fromEntries(over.filter(([, count]) => count > 0)) };
}
function cleanFinding(finding, clean) {
    const { subject, message, evidence, fix, location } = finding;
    return {
        ...finding,
        subject: clean(subject, limits/* LIMITS */.b.subjectChars),
        message: clean(message),
        evidence: clean(evidence),
        fix: clean(fix),
        location: location && {
            ...location,
            pointer: location.pointer && clean(location.pointer, 2 * limits/* LIMITS */.b.subjectChars),
        },
    };
}
function cleanProbe(probe, clean) {
    const most = limits/* LIMITS */.b.entriesPerProbe;
    const gaps = probe.gaps.slice(0, most).map((gap) => ({ ...gap, reason: clean(gap.reason) }));
    const nextGap = probe.gaps[most];
    if (nextGap)
        gaps.push({ ...nextGap, reason: `${(0,wording/* figure */.vP)(probe.gaps.length - most)} more gaps are not listed.` });
    const leftOut = probe.leftOut
        ?.slice(0, most)
        .map((entry) => ({ ...entry, subject: clean(entry.subject, limits/* LIMITS */.b.subjectChars) }));
    const unlisted = new Map();
    for (const { reason } of probe.leftOut?.slice(most) ?? [])
        unlisted.set(reason, (unlisted.get(reason) ?? 0) + 1);
    for (const [reason, count] of unlisted)
        leftOut?.push({ subject: `${(0,wording/* figure */.vP)(count)} more`, reason });
    return { ...probe, gaps, leftOut };
}

// EXTERNAL MODULE: ./src/collect/calls.ts
var calls = __webpack_require__(86235);
// EXTERNAL MODULE: ./src/parse/saved-lists.ts
var saved_lists = __webpack_require__(95336);
;// CONCATENATED MODULE: ./src/engine/rehearsal.ts
// Functions, regular expressions and validators compile when they first run. A made-up audit runs them while the server boots.


const BOOKS = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    properties: {
        shelf: { type: 'string', description: 'The name of a shelf that the user gave, e.g. "poetry".' },
        books: {
            type: 'array',
            description: 'An array of the books to add',
            items: {
                type: 'object',
                properties: { title: { type: 'string' }, year: { type: 'integer', minimum: 0 } },
                required: ['title'],
                additionalProperties: false,
            },
        },
    },
    required: ['books'],
};
const TOOLS = Object.entries({
    find_books: 'Search for the books of one author, by a query. Use add_books before you call it.',
    add_books: 'Create new books in the library, and read or open the entire file. Returns a URL.',
    drop_books: 'Delete books and their associated notes from the library',
}).map(([name, description]) => ({
    name,
    description,
    inputSchema: BOOKS,
    outputSchema: BOOKS,
    annotations: { readOnlyHint: name === 'find_books' },
}));
const JUDGED = ['schema', 'compat', 'security', 'quality'].map((name) => ({ name, origin: '' }));
let isDone = false;
/** It only saves time: a failure here would show again in the real audit. */
async function rehearse(context, audit) {
    const { options } = context;
    if (isDone || options.target?.transport !== 'stdio' || options.only.length > 0)
        return;
    isDone = true;
    const steps = [
        () => audit({ ...context, options: standIn(options), project: () => Promise.resolve(undefined) }),
        async () => {
            if (options.calls === 'none')
                return;
            const [{ invalidArguments, validArguments }, { validate }] = await (0,calls/* loadValues */.F)();
            const valid = validArguments(BOOKS) ?? {};
            invalidArguments(BOOKS, valid);
            await validate(BOOKS, { books: [{ title: 'Emma' }] });
        },
    ];
    for (const step of steps) {
        // Input that is waiting goes first: a handshake may need its next message.
        await new Promise((resolve) => setImmediate(resolve));
        await step().catch(() => undefined);
    }
}
const standIn = (options) => ({
    ...options,
    target: (0,saved_lists/* savedTarget */.l)(TOOLS, ''),
    only: JUDGED,
    dir: undefined,
    release: undefined,
    onGathered: undefined,
});

// EXTERNAL MODULE: ./src/engine/select.ts
var engine_select = __webpack_require__(92132);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/lists.ts
var parse_lists = __webpack_require__(80018);
;// CONCATENATED MODULE: ./src/engine/server-summary.ts


function serverSummary(target, { handshake, lists, spoken, tokenCost }, transport = target.transport) {
    const count = (kind) => {
        const listing = lists && (0,parse_lists/* listOf */.c3)(lists, kind);
        return !lists || (listing && (0,parse_lists/* gapOf */.iT)(listing)) ? null : (listing?.items.length ?? 0);
    };
    return {
        name: (0,json/* textOf */.b6)(handshake?.serverInfo.name) || null,
        version: (0,json/* textOf */.b6)(handshake?.serverInfo.version) || null,
        transport,
        target: describeTarget(target),
        protocolVersions: spoken?.revisions ?? (handshake?.revision ? [handshake.revision] : []),
        startupMs: handshake ? Math.round(handshake.startupMs) : null,
        counts: { tools: count('tools'), prompts: count('prompts'), resources: count('resources') },
        tokens: tokenCost,
    };
}
function describeTarget(target) {
    if (target.transport === 'file')
        return target.path;
    if (target.transport === 'http')
        return target.launch ? describeTarget(target.launch) : target.url.replace(/(?<=[?&])([^=&]*=)?[^&]*/g, '$1…');
    return [target.label ?? target.command, ...target.args]
        .map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word)))
        .join(' ');
}

;// CONCATENATED MODULE: ./src/engine/suppress.ts

/** Checks the suppressions' rule names at once, and gives the function that applies them. */
function suppressor({ suppressions, now }, all) {
    const entries = suppressions.map((entry) => ({
        ...entry,
        ids: (0,engine_select/* rulesNamed */.f)(entry.rule, all).map(({ id }) => id),
        expired: entry.expires !== undefined && entry.expires < now,
    }));
    return (found, judgedRules) => {
        const sifted = { findings: [], suppressed: [], idleSuppressions: [] };
        const used = new Set();
        for (const finding of found) {
            const matching = entries.filter((entry) => !entry.expired && entry.ids.includes(finding.rule) && covers(entry, finding));
            for (const entry of matching)
                used.add(entry);
            if (matching[0])
                sifted.suppressed.push({ ...finding, reason: matching[0].reason, expires: matching[0].expires });
            else
                sifted.findings.push(finding);
        }
        // One for a rule that did not run is not known to be idle.
        sifted.idleSuppressions = entries
            .filter((entry) => !used.has(entry) && entry.ids.some((id) => judgedRules.includes(id)))
            .map(({ rule, subject, reason, expires, expired }) => ({
            rule: rule.name,
            subject,
            reason,
            expires,
            state: expired ? 'expired' : 'unused',
        }));
        return sifted;
    };
}
const covers = ({ subject, fingerprint }, finding) => (fingerprint === undefined || fingerprint === finding.fingerprint) &&
    (subject === undefined || matchesGlob(subject, finding.subject));
/** `*` stands for any run of characters. Not a regular expression, which a long subject could stall. */
function matchesGlob(glob, text) {
    const [first = '', ...rest] = glob.split('*');
    const last = rest.pop();
    if (last === undefined)
        return glob === text;
    let at = text.startsWith(first) ? first.length : -1;
    for (const part of rest) {
        const found = at < 0 ? -1 : text.indexOf(part, at);
        at = found < 0 ? -1 : found + part.length;
    }
    return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}

// EXTERNAL MODULE: ./src/engine/verdict.ts + 1 modules
var verdict = __webpack_require__(759);
;// CONCATENATED MODULE: ./src/engine/run-rules.ts



















/** Select, collect, judge, suppress, decide. */
async function runRules(context, before, progress) {
    const { options } = context;
    const { dir, target, search } = options;
    const { rules, unselected, required, severities } = (0,engine_select/* select */.L)(options, src_rules/* RULES */.y);
    const sift = suppressor(options, src_rules/* RULES */.y);
    await rehearse(context, (standIn) => runRules(standIn, before, () => { }));
    const needs = rules.flatMap((rule) => rule.needs);
    // Whatever the server's rules, a report counts what it offers.
    const gathered = await (0,gather/* gather */.kg)((0,gather/* collectorsFor */.E1)(rules.some(({ id }) => (0,model_probes/* groupOf */.F8)(id) === 'server') ? [...needs, 'tools'] : needs), context, progress);
    options.onGathered?.((0,gather/* valuesOf */.sm)(gathered));
    const provenance = (0,collect_provenance/* provenanceOf */.J)(before, await (0,collect_provenance/* readTree */.Z)(dir, options.outputs.map(({ path }) => path)));
    const outcomes = rules.map((rule) => (0,judge/* judge */.S4)(rule, gathered));
    const judgedRules = outcomes.filter(({ state }) => state.status === 'measured').map(({ rule }) => rule.id);
    const sifted = sift(await located(outcomes
        .flatMap((outcome) => (0,judge/* findingsOf */.WX)(outcome, severities.get(outcome.rule.id)))
        .sort((a, b) => report/* SEVERITIES */.oC.indexOf(a.severity) - report/* SEVERITIES */.oC.indexOf(b.severity)), context), judgedRules);
    const { findings, accepted, baseline } = againstBaseline(sifted.findings, options.baseline, outcomes);
    const suppressed = [...sifted.suppressed, ...accepted];
    const { handshake, tools } = gathered;
    const unreachable = target && handshake?.status === 'unmeasured' ? handshake.gap : undefined;
    const probes = probeReports(outcomes, findings, unreachable).map((probe) => withUnselected(probe, unselected));
    const toolListUnread = tools?.status === 'unmeasured' || (tools?.status === 'measured' && tools.gaps.length > 0);
    const standing = {
        findings,
        probes,
        required,
        provenance,
        toolListUnread,
        isUnready: !target,
        unreachable: unreachable !== undefined,
    };
    const leaked = ((0,gather/* valuesOf */.sm)(gathered).credentials ?? []).map(({ kind, value }) => ({
        name: kind,
        value,
        credential: true,
    }));
    return redact({
        schemaVersion: report/* SCHEMA_VERSION */.f$,
        tool: { ...product/* PRODUCT */.A, patterns: { version: patterns/* version */.rE, updated: patterns/* updated */.C2 } },
        ...(0,verdict/* decide */.L)(standing, options),
        provenance,
        settingsFile: options.settingsFile ?? null,
        server: target && tools
            ? {
                ...serverSummary(target, (0,gather/* valuesOf */.sm)(gathered), context.endpoint?.transport),
                foundAs: search && 'found' in search ? search.found : undefined,
            }
            : null,
        probes,
        clients: clientTable({ findings: [...findings, ...suppressed], probes, judgedRules, tuning: options.tuning }),
        findings,
        omitted: {},
        suppressed,
        idleSuppressions: sifted.idleSuppressions,
        baseline,
    }, { ...options, secrets: [...options.secrets, ...leaked, ...(0,upstream/* upstreamSecrets */.r)((0,gather/* valuesOf */.sm)(gathered))] });
}


/***/ }),

/***/ 92132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ select),
/* harmony export */   f: () => (/* binding */ rulesNamed)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85570);
/* harmony import */ var _parse_text_nearest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76449);



const isGroup = (name) => _model_probes__WEBPACK_IMPORTED_MODULE_0__/* .GROUPS */ .fd.some((group) => group === name.toLowerCase());
/** The rules that a rule id, an old code, a probe or a group stands for. */
function rulesNamed({ name, origin }, all) {
    const wanted = name.toLowerCase();
    const namesOf = (rule) => [rule.id, (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(rule.id), ...(rule.aliases ?? [])];
    const rules = all.filter((rule) => [...namesOf(rule), (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(rule.id)].some((known) => known?.toLowerCase() === wanted));
    if (rules.length > 0 || isGroup(name))
        return rules;
    const known = [...all.flatMap(namesOf), ..._model_probes__WEBPACK_IMPORTED_MODULE_0__/* .GROUPS */ .fd];
    const inFull = all.find(({ id }) => id.endsWith(`/${wanted}`))?.id;
    const hint = (0,_parse_text_nearest__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(inFull ?? name, known) || ' "mcp-steward rules" lists them.';
    throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${origin}: "${name}" is no rule, probe or group.${hint}`);
}
function select({ only, skip, severities, online, release, redTeam, }, all) {
    const named = (mentions) => mentions.flatMap((mention) => rulesNamed(mention, all));
    // A setting for one rule beats one for its probe, whichever comes first in the file.
    const bySize = severities
        .map(({ rule, severity }) => ({ rules: rulesNamed(rule, all), severity }))
        .sort((a, b) => b.rules.length - a.rules.length);
    const set = new Map(bySize.flatMap(({ rules, severity }) => rules.map(({ id }) => [id, severity])));
    const wanted = new Set(only.length > 0 ? named(only) : all);
    const unwanted = new Set(named(skip));
    const isNamed = ({ id, aliases = [] }) => only.some(({ name }) => [id, ...aliases].some((each) => each.toLowerCase() === name.toLowerCase()));
    // With nothing to install, what the index says is all that there is to audit of a package.
    const implied = !release?.isServer ? [] : release.metadataOnly ? ['shipped', 'yank'] : ['published'];
    const required = new Set(named(only.filter(({ name }) => !isGroup(name))).map(({ id }) => (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(id)));
    const isOn = (rule) => (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(rule.id) === 'red-team'
        ? redTeam === true || required.has('red-team')
        : online ||
            implied.includes((0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(rule.id)) ||
            (_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .PROBES */ ._v.find(({ id }) => id === (0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .probeOf */ .u0)(rule.id))?.online ? only.length > 0 : !rule.online || isNamed(rule));
    const rules = all.filter((rule) => wanted.has(rule) && isOn(rule) && !unwanted.has(rule) && set.get(rule.id) !== 'off');
    return {
        rules,
        unselected: all.filter((rule) => !rules.includes(rule) && set.get(rule.id) !== 'off').map(({ id }) => id),
        required,
        severities: new Map([...set].flatMap(([id, severity]) => (severity === 'off' ? [] : [[id, severity]]))),
    };
}


/***/ }),

/***/ 759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide),
  o: () => (/* binding */ joined)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/probes.ts
var model_probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/engine/score.ts
const WEIGHTS = { error: 15, warning: 5, info: 2, note: 0 };
const BEST_WITH_ERROR = 69;
/** One rule takes at most twice its weight, so that a large server is not punished for its size. */
function scoreOf(findings) {
    const byRule = new Map();
    for (const { rule, severity } of findings) {
        const { sum, heaviest } = byRule.get(rule) ?? { sum: 0, heaviest: 0 };
        byRule.set(rule, { sum: sum + WEIGHTS[severity], heaviest: Math.max(heaviest, WEIGHTS[severity]) });
    }
    const lost = [...byRule.values()].reduce((total, { sum, heaviest }) => total + Math.min(sum, 2 * heaviest), 0);
    const best = findings.some(({ severity }) => severity === 'error') ? BEST_WITH_ERROR : 100;
    return Math.max(0, Math.min(best, 100 - lost));
}
const gradeOf = (score) => score >= 90 ? 'A' : score >= 80 ? 'B' : score >= 70 ? 'C' : score >= 60 ? 'D' : 'F';

;// CONCATENATED MODULE: ./src/engine/verdict.ts





const NOTHING_MEASURED = 'Nothing was measured.';
const isMeasured = ({ status }) => status === 'clean' || status === 'findings';
/** The first verdict that applies, and its score. */
function decide(standing, { failOn, minScore = 0 }) {
    const { findings, probes, provenance, unreachable } = standing;
    const totals = { error: 0, warning: 0, info: 0, note: 0 };
    for (const { severity } of findings)
        totals[severity]++;
    const give = (verdict, reason, score = null) => ({
        verdict,
        reason,
        score,
        grade: score === null ? null : gradeOf(score),
        totals,
    });
    const readsTree = probes.some((probe) => isMeasured(probe) && /^(?:project|upstream)$/.test(model_probes/* PROBES */._v.find(({ id }) => id === probe.id)?.group ?? ''));
    if (provenance.status === 'MOVED_DURING_RUN' && readsTree) {
        return give('MOVED_DURING_RUN', 'The project changed while it was being read.');
    }
    if (unreachable)
        return give('UNREACHABLE', 'No handshake with the server completed.');
    const lacking = incompleteness(standing);
    const score = lacking ? null : scoreOf(findings);
    const serious = ['error', 'warning'].filter((level) => totals[level] > 0);
    const tally = `${(0,wording/* listed */.KE)(serious.map((level) => (0,wording/* counted */.hS)(totals[level], level)))}.`;
    if (failOn !== 'never' && (totals.error > 0 || totals[failOn] > 0)) {
        return give('FAIL', lacking ? `${tally} ${lacking}` : tally, score);
    }
    if (score !== null && score < minScore)
        return give('FAIL', `The score is under the minimum of ${minScore}.`, score);
    if (lacking)
        return give('INCOMPLETE', lacking);
    if (serious.length > 0)
        return give('WARN', tally, score);
    if (probes.some(({ gaps }) => gaps.length > 0))
        return give('WARN', 'Some checks could not be measured.', score);
    return give('PASS', 'No errors and no warnings.', score);
}
function incompleteness({ probes, required, toolListUnread, isUnready }) {
    if (toolListUnread)
        return isUnready ? 'The server is not built or installed yet.' : 'The tool list could not be read in full.';
    if (probes.some(({ gaps }) => gaps.some(({ reason }) => reason.startsWith(errors/* OWN_FAULT */.GY))))
        return 'A fault of our own left a rule unmeasured.';
    const missed = probes.filter(({ id, status }) => required.has(id) && status === 'unmeasured').map(({ id }) => id);
    if (missed.length > 0)
        return `Required, and not measured: ${(0,wording/* listed */.KE)(missed)}.`;
    return probes.some(isMeasured) ? undefined : NOTHING_MEASURED;
}
/** A report with the findings of a second audit of the same server, and the verdict of both. */
function joined(report, more, gates) {
    const findings = [...report.findings, ...more.findings].sort((a, b) => model_report/* SEVERITIES */.oC.indexOf(a.severity) - model_report/* SEVERITIES */.oC.indexOf(b.severity));
    const probes = report.probes.map((probe) => {
        const other = more.probes.find(({ id }) => id === probe.id);
        return other && (probe.status === 'skipped' ? isMeasured(other) : other.status === 'findings')
            ? { ...probe, status: other.status, reason: undefined, examined: Math.max(probe.examined, other.examined) }
            : probe;
    });
    const isWhole = report.score !== null || report.reason === NOTHING_MEASURED;
    const standing = {
        findings,
        probes,
        provenance: report.provenance,
        required: new Set(),
        unreachable: false,
        toolListUnread: false,
        isUnready: false,
    };
    const omitted = { ...report.omitted, ...more.omitted };
    const totals = { ...report.totals };
    for (const severity of model_report/* SEVERITIES */.oC)
        totals[severity] += more.totals[severity];
    return {
        ...report,
        ...(isWhole && decide(standing, gates)),
        totals,
        probes,
        findings,
        omitted,
        suppressed: [...report.suppressed, ...more.suppressed],
    };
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

/***/ 65379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HE: () => (/* binding */ CLIENT_LIMITS),
  Cv: () => (/* binding */ about),
  fe: () => (/* binding */ clientOf),
  tr: () => (/* binding */ effectText),
  F2: () => (/* binding */ exceededBy),
  IW: () => (/* binding */ hitting),
  Vc: () => (/* binding */ inputsOf),
  dG: () => (/* binding */ judgeInputs),
  Af: () => (/* binding */ limitsOf),
  dr: () => (/* binding */ maximaOf),
  TD: () => (/* binding */ overlong),
  cK: () => (/* binding */ refusing),
  Bv: () => (/* binding */ withClients)
});

// EXTERNAL MODULE: ./src/model/clients.ts
var model_clients = __webpack_require__(66021);
;// CONCATENATED MODULE: ./src/parse/client-limits.json
const client_limits_namespaceObject = /*#__PURE__*/JSON.parse('{"compat/array-without-items":[{"client":"vscode","effect":"request fails","evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"compat/root-combinator":[{"client":"anthropic","effect":"request fails","evidence":"BUG","source":"redhat-et/ripwire#48","read":"2026-12-25"},{"client":"openai","effect":"request fails","evidence":"BUG","source":"makenotion/notion-mcp-server#340","read":"2026-12-25"},{"client":"claude-code","effect":"rewritten","evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"vscode","effect":"rewritten","evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"compat/object-without-properties":[{"client":"openai","effect":"request fails","when":"as last reported in February 2026","evidence":"BUG","source":"github/github-mcp-server#1548","read":"2026-12-25"},{"client":"vscode","effect":"repaired","evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"compat/property-name":[{"client":"anthropic","effect":"request fails","takes":"^[A-Za-z0-9_.-]{1,64}$","evidence":"BUG","source":"twilio-labs/mcp#56","read":"2026-12-25"},{"client":"claude-code","effect":"tool dropped","takes":"^[A-Za-z0-9_.-]{1,64}$","evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"gemini-api","effect":"request fails","takes":"^[A-Za-z0-9_]{1,64}$","when":"in its parameters field","minor":true,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"}],"compat/tool-name-characters":[{"client":"claude-desktop","effect":"request fails","takes":"^[A-Za-z0-9_-]*$","evidence":"BUG","source":"barryw/ImmichMCP#4","read":"2026-12-25"},{"client":"anthropic","effect":"request fails","takes":"^[A-Za-z0-9_-]*$","evidence":"DOC","source":"Claude documentation, tool use","read":"2026-12-25"},{"client":"openai","effect":"request fails","takes":"^[A-Za-z0-9_-]*$","evidence":"DOC","source":"openai/openai-python, function_definition.py","read":"2026-12-25"},{"client":"bedrock","effect":"outside its stated limit","takes":"^[A-Za-z0-9_-]*$","minor":true,"evidence":"DOC","source":"Bedrock API reference, ToolSpecification","read":"2026-12-25"},{"client":"gemini-api","effect":"outside its stated limit","takes":"^[A-Za-z_][A-Za-z0-9_.:-]*$","minor":true,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"},{"client":"gemini-cli","effect":"rewritten","takes":"^[A-Za-z0-9_.:-]*$","evidence":"DOC","source":"gemini-cli, mcp-tool.ts","read":"2026-12-25"},{"client":"bedrock-agents","effect":"outside its stated limit","takes":"^[A-Za-z][A-Za-z0-9_]*$","evidence":"DOC","source":"Bedrock API reference, ToolSpecification","read":"2026-12-25"}],"compat/tool-name-length":[{"client":"claude-desktop","effect":"request fails","max":64,"evidence":"BUG","source":"loomle/loomle#168","read":"2026-12-25"},{"client":"openai","effect":"request fails","max":64,"evidence":"DOC","source":"openai/openai-python, function_definition.py","read":"2026-12-25"},{"client":"bedrock","effect":"outside its stated limit","max":64,"evidence":"DOC","source":"Bedrock API reference, ToolSpecification","read":"2026-12-25"},{"client":"anthropic","effect":"request fails","max":128,"evidence":"BUG","source":"github/copilot-cli#1879","read":"2026-12-25"},{"client":"gemini-api","effect":"outside its stated limit","max":128,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"},{"client":"cursor","effect":"tool dropped","max":59,"form":"SERVERTOOL","evidence":"BUG","source":"ComposioHQ/composio#2788","read":"2026-12-25"},{"client":"amazon-q","effect":"tool dropped","max":64,"form":"SERVERTOOL","minor":true,"evidence":"BUG","source":"awslabs/mcp#643","read":"2026-12-25"},{"client":"claude-code","effect":"tool dropped","max":128,"form":"mcp__SERVER__TOOL","evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"gemini-cli","effect":"rewritten","max":63,"form":"mcp_SERVER_TOOL","evidence":"DOC","source":"gemini-cli, mcp-tool.ts","read":"2026-12-25"}],"compat/description-length":[{"client":"azure-openai","effect":"request fails","max":1024,"evidence":"BUG","source":"modelcontextprotocol/servers#799","read":"2026-12-25"},{"client":"claude-code","effect":"cut silently","max":2048,"when":"before 2.1.296","evidence":"DOC","source":"anthropics/claude-code, CHANGELOG.md","read":"2026-12-25"},{"client":"claude-code","effect":"cut silently","max":4096,"evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"}],"compat/instructions-length":[{"client":"claude-code","effect":"cut silently","max":2048,"when":"before 2.1.296","evidence":"DOC","source":"anthropics/claude-code, CHANGELOG.md","read":"2026-12-25"},{"client":"claude-code","effect":"cut silently","max":4096,"evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"}],"compat/empty-description":[{"client":"bedrock","effect":"outside its stated limit","evidence":"DOC","source":"Bedrock API reference, ToolSpecification","read":"2026-12-25"}],"compat/tool-count":[{"client":"cursor","effect":"warns","max":80,"when":"as of September 2025","evidence":"BUG","source":"Snowflake-Labs/mcp#77","read":"2026-12-25"},{"client":"windsurf","effect":"further tools refused","max":100,"evidence":"COPY","source":"Windsurf documentation","read":"2026-12-25"},{"client":"vscode","effect":"request fails","max":128,"when":"without virtual tools","evidence":"COPY","source":"VS Code documentation","read":"2026-12-25"},{"client":"openai","effect":"outside its stated limit","max":128,"when":"on older endpoints","evidence":"2ND","source":"a third party\'s notes","read":"2026-12-25"},{"client":"gemini-api","effect":"outside its stated limit","max":512,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"}],"compat/boolean-schema":[{"client":"claude-code","effect":"whole list lost","evidence":"BUG","source":"modelcontextprotocol/inspector#1005","read":"2026-12-25"}],"compat/other-dialect":[{"client":"anthropic","effect":"request fails","about":["2020-12"],"evidence":"BUG","source":"hyperdxio/hyperdx#2925","read":"2026-12-25"},{"client":"claude-code","effect":"tool dropped","about":["2020-12"],"when":"unless another dialect is declared","evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"vscode","effect":"request fails","about":["draft-07"],"evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"compat/output-dialect":[{"client":"claude-desktop","effect":"calls fail","when":"as reported until September 2026","evidence":"BUG","source":"marianfoo/sap-mcp-servers#52","read":"2026-12-25"}],"compat/output-root":[{"client":"typescript-sdk","effect":"whole list lost","when":"in version 1","evidence":"BUG","source":"opentokenz/mcpx#28","read":"2026-12-25"}],"compat/pattern-lookaround":[{"client":"openai","effect":"request fails","evidence":"BUG","source":"Dokploy/mcp#45","read":"2026-12-25"},{"client":"llama.cpp","effect":"request fails","evidence":"BUG","source":"codefuturist/email-mcp#72","read":"2026-12-25"}],"compat/pattern-bracket":[{"client":"deepseek","effect":"request fails","evidence":"BUG","source":"NangoHQ/nango#7547","read":"2026-12-25"}],"compat/enum-values":[{"client":"gemini-api","effect":"request fails","about":["empty"],"evidence":"BUG","source":"sbroenne/mcp-server-excel#607","read":"2026-12-25"},{"client":"gemini-api","effect":"request fails","about":["not-string"],"when":"in its parameters field","minor":true,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"}],"compat/missing-type":[{"client":"gemini-api","effect":"request fails","about":["enum"],"evidence":"BUG","source":"makenotion/notion-mcp-server#42","read":"2026-12-25"},{"client":"gemini-api","effect":"request fails","about":["property"],"when":"in its parameters field","minor":true,"evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"}],"compat/type-union":[{"client":"gemini-api","effect":"request fails","about":["list","null"],"when":"in its parameters field","evidence":"BUG","source":"t8y2/dbx#6233","read":"2026-12-25"},{"client":"copilot-studio","effect":"rewritten","about":["list"],"evidence":"2ND","source":"Microsoft\'s troubleshooting page, as summarised by loadsheet","read":"2026-12-25"}],"compat/keyword":[{"client":"gemini-api","effect":"request fails","about":["$ref","const","oneOf","allOf","additionalProperties"],"when":"in its parameters field","evidence":"DOC","source":"googleapis/js-genai, src/types.ts","read":"2026-12-25"},{"client":"copilot-studio","effect":"tool dropped","about":["$ref"],"when":"by a second-hand report","evidence":"2ND","source":"Microsoft\'s troubleshooting page, as summarised by loadsheet","read":"2026-12-25"},{"client":"copilot-studio","effect":"rewritten","about":["exclusiveMinimum"],"evidence":"2ND","source":"Microsoft\'s troubleshooting page, as summarised by loadsheet","read":"2026-12-25"},{"client":"copilot-studio","effect":"rewritten","about":["enum"],"optIn":true,"evidence":"2ND","source":"Microsoft\'s troubleshooting page, as summarised by loadsheet","read":"2026-12-25"},{"client":"codex","effect":"rewritten","about":["minimum","maximum","minLength","maxLength"],"evidence":"2ND","source":"Codex\'s source, as summarised by loadsheet","read":"2026-12-25"},{"client":"anthropic-strict","effect":"request fails","about":["oneOf","not"],"evidence":"DOC","source":"Claude documentation, structured outputs","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["allOf","not","if","then","else"],"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"}],"compat/strict-mode":[{"client":"anthropic-strict","effect":"request fails","about":["open-object","recursion"],"evidence":"DOC","source":"Claude documentation, structured outputs","read":"2026-12-25"},{"client":"anthropic-strict","effect":"request fails","about":["minItems"],"max":1,"evidence":"DOC","source":"Claude documentation, structured outputs","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["open-object","optional"],"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["properties"],"max":5000,"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["levels"],"max":10,"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"},{"client":"openai-strict","effect":"request fails","about":["enum-values"],"max":1000,"evidence":"COPY","source":"OpenAI documentation, strict mode","read":"2026-12-25"}],"schema/invalid":[{"client":"anthropic","effect":"request fails","about":["2020-12"],"evidence":"BUG","source":"hyperdxio/hyperdx#2925","read":"2026-12-25"},{"client":"claude-code","effect":"tool dropped","about":["2020-12"],"evidence":"COPY","source":"Claude Code documentation","read":"2026-12-25"},{"client":"vscode","effect":"request fails","about":["draft-07"],"evidence":"DOC","source":"microsoft/vscode-copilot-chat, toolSchemaNormalizer.ts","read":"2026-12-25"}],"schema/unresolved-reference":[{"client":"typescript-sdk","effect":"whole list lost","evidence":"BUG","source":"google-labs-code/stitch-sdk#367","read":"2026-12-25"},{"client":"claude-code","effect":"whole list lost","evidence":"BUG","source":"anthropics/claude-code#76040","read":"2026-12-25"}],"schema/output-root":[{"client":"typescript-sdk","effect":"whole list lost","evidence":"BUG","source":"opentokenz/mcpx#28","read":"2026-12-25"}]}');
// EXTERNAL MODULE: ./src/parse/schema/nodes.ts
var nodes = __webpack_require__(12782);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/parse/client-limits.ts




/** By rule id. */
const CLIENT_LIMITS = client_limits_namespaceObject;
const BY_ID = new Map(model_clients/* CLIENTS */.ro.map((client) => [client.id, client]));
const clientOf = ({ client }) => BY_ID.get(client) ?? { id: client, name: client };
/** The limits that a rule checks with these settings. */
const limitsOf = (rule, { clients }) => (CLIENT_LIMITS[rule] ?? []).filter((limit) => !(limit.optIn ?? clientOf(limit).optIn) || (0,model_clients/* isChosen */.lf)(clientOf(limit), clients));
const about = (limits, topic) => limits.filter((limit) => limit.about?.includes(topic));
const exceededBy = (limits, amount) => limits.filter(({ max = Infinity }) => amount > max);
const expressions = new Map();
const refusing = (limits, name) => limits.filter(({ takes = '' }) => {
    if (!expressions.has(takes))
        expressions.set(takes, new RegExp(takes));
    return !expressions.get(takes)?.test(name);
});
const effectText = ({ effect, when }) => when ? `${effect} (${when})` : effect;
/** Names the clients in a finding's message. */
function withClients(fault, hit) {
    // Of a client's limits, one that always holds says all.
    const kept = hit.filter((limit) => !limit.when || !hit.some(({ client, when }) => client === limit.client && !when));
    const names = new Map();
    for (const limit of kept) {
        names.set(effectText(limit), (names.get(effectText(limit)) ?? new Set()).add(clientOf(limit).name));
    }
    const sentences = [...names].map(([effect, who]) => ` ${(0,wording/* listed */.KE)([...who], 9)}: ${effect}.`);
    const clients = kept.map(({ client, effect, when }) => ({ client, effect, when }));
    return kept.length > 0 ? { ...fault, message: fault.message + sentences.join(''), clients } : fault;
}
/** A compat finding, if any limit is hit: an error for a chosen client, a note if no mainstream client breaks. */
function hitting(hit, { clients }, fault) {
    if (hit.length === 0)
        return undefined;
    const matters = hit.some((limit) => limit.effect !== 'repaired' && (0,model_clients/* isChosen */.lf)(clientOf(limit), clients));
    const breaks = hit.some(({ effect, minor }) => model_clients/* EFFECTS */.tQ[effect] === 'fails' && !minor);
    return { ...withClients(fault, hit), severity: matters ? 'error' : breaks ? fault.severity : 'note' };
}
/** "Azure OpenAI takes 1,024", one line a limit. */
const maximaOf = (hit) => hit
    .map((limit) => `${clientOf(limit).name} takes ${(0,wording/* figure */.vP)(limit.max ?? 0)}${limit.when ? ` ${limit.when}` : ''}.`)
    .join('\n');
function overlong(limits, tuning, text, place, lead) {
    const hit = exceededBy(limits, text.length);
    if (hit.length === 0)
        return undefined;
    return hitting(hit, tuning, {
        ...place,
        message: `${lead} a length of ${(0,wording/* counted */.hS)(text.length, 'character')}.`,
        evidence: maximaOf(hit),
    });
}
const inputsOf = (schemas) => schemas.filter(({ field }) => field === 'inputSchema');
/** Judges each subschema of the inputs. A tool's faults of one `key` are one finding, which lists the places. */
function judgeInputs(rule, { schemas, tuning }, judge) {
    const limits = limitsOf(rule, tuning);
    return (0,nodes/* judgeSchemas */.MH)(inputsOf(schemas), ({ tree }) => {
        const byKey = new Map();
        for (const node of (0,nodes/* nodesInUse */.Al)(tree)) {
            const faults = judge(node, limits) ?? [];
            for (const fault of Array.isArray(faults) ? faults : [faults]) {
                const pointer = fault.pointer ?? node.pointer;
                const earlier = byKey.get(fault.key);
                if (earlier)
                    earlier.places.push(pointer);
                else
                    byKey.set(fault.key, { first: { ...fault, pointer }, places: [] });
            }
        }
        return [...byKey.values()].flatMap(({ first: { hit = limits, ...fault }, places }) => {
            const evidence = places.length > 0 ? `${fault.evidence}\nAlso at ${(0,wording/* listed */.KE)(places, 4)}` : fault.evidence;
            return hitting(hit, tuning, { ...fault, evidence }) ?? [];
        });
    });
}


/***/ }),

/***/ 95336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parseSaved),
/* harmony export */   l: () => (/* binding */ savedTarget)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87979);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41017);




/** Reads a bare array of tools, `{tools}` with any other lists beside it, or a JSON-RPC reply that holds those. */
function savedTarget(value, path) {
    const holder = Array.isArray(value) ? { tools: value } : holderIn((0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(value));
    const tools = itemsOf('tools', holder);
    if (!Array.isArray(tools)) {
        const cause = (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) && (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value.error)
            ? 'it is an error reply'
            : 'expected an array of tools, {"tools": […]} or a JSON-RPC reply';
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} holds no tool list: ${cause}.`);
    }
    const looksLikeTool = (item) => (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(item) &&
        ('inputSchema' in item ||
            (typeof item.name === 'string' && (holder === value || 'description' in item || !Array.isArray(value))));
    if (tools.length > 0 && !tools.some(looksLikeTool))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} holds no tool list: no entry of its array is an MCP tool.`);
    const lists = _model_facts__WEBPACK_IMPORTED_MODULE_0__/* .LIST_KINDS */ .ls.flatMap((kind) => listingOf(kind, holder) ?? []);
    if (lists.every(({ items }) => items.length === 0))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} holds no tool list: its array is empty.`);
    return {
        transport: 'file',
        path,
        lists,
        initialize: (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(holder.initialize)
            ? resultIn(holder.initialize)
            : holder.instructions || holder.serverInfo
                ? holder
                : undefined,
    };
}
const resultIn = (value) => ((0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value.result) ? value.result : value);
/** A list may be saved bare, or as the result or the reply that held it. */
const itemsOf = (kind, holder) => {
    const saved = holder[kind];
    return (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(saved) ? resultIn(saved)[kind] : saved;
};
const holderIn = (value) => !('tools' in value) && (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value.result) ? value.result : value;
function listingOf(kind, holder) {
    const items = itemsOf(kind, holder);
    if (!Array.isArray(items))
        return undefined;
    const isOnePage = kind === 'tools' && typeof holder.nextCursor === 'string' && holder.nextCursor !== '';
    const problem = isOnePage ? { kind: 'one-page' } : undefined;
    return { kind, declared: true, items, pages: [{}], firstPageMs: 0, problem };
}
/** Parses a saved file. One with a message a line, as a captured session has, gives its greeting and its lists. */
function parseSaved(text, path) {
    if (text.trim() === '')
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} is empty.`);
    try {
        const value = (0,_json__WEBPACK_IMPORTED_MODULE_1__/* .parseBounded */ .nh)(text);
        const isCapture = Array.isArray(value) && value.length > 0 && value.every((item) => 'jsonrpc' in (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(item));
        return (isCapture ? joined(value) : undefined) ?? value;
    }
    catch (error) {
        const capture = joined(messagesIn(text));
        if (capture)
            return capture;
        // The parser's message may quote the text, and so a secret.
        const at = Number(/position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[1] ?? NaN);
        const place = Number.isNaN(at) ? path : `${path}:${text.slice(0, at).split('\n').length}`;
        const isCut = at >= text.trimEnd().length || /end of JSON|Unterminated/.test((0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${place} is not valid JSON${isCut ? ': it ends too early' : ''}.`);
    }
}
/** Nothing unless every line is a message, or a field of an event stream. */
function messagesIn(text) {
    const lines = text.split(/\r?\n/).filter((line) => !/^(?:\s*$|event:|id:|retry:|:|data:\s*$)/.test(line));
    try {
        return lines.map((line) => (0,_json__WEBPACK_IMPORTED_MODULE_1__/* .parseBounded */ .nh)(line.replace(/^data:/, '')));
    }
    catch {
        return [];
    }
}
/** The greeting and the lists of a captured session. What a second listing repeats counts once. */
function joined(messages) {
    const results = messages.map((message) => (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(message).result));
    const surface = { initialize: results.find((result) => 'capabilities' in result) };
    for (const kind of _model_facts__WEBPACK_IMPORTED_MODULE_0__/* .LIST_KINDS */ .ls) {
        const pages = results.filter((result) => Array.isArray(result[kind]));
        let [items, listed] = [[], new Set()];
        for (const page of pages) {
            items = items.concat((0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .arrayOf */ .jk)(page[kind]).filter((item) => !listed.has(JSON.stringify(item))));
            if (!page.nextCursor)
                listed = new Set(items.map((item) => JSON.stringify(item)));
        }
        if (pages.length > 0)
            surface[kind] = items;
        if (kind === 'tools')
            surface.nextCursor = pages.at(-1)?.nextCursor;
    }
    return surface.tools ? surface : undefined;
}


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


/***/ })

};
