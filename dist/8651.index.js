export const id = 8651;
export const ids = [8651];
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
/* harmony import */ var _gather__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17666);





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

/***/ 51641:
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
// EXTERNAL MODULE: ./src/rules/index.ts + 206 modules
var src_rules = __webpack_require__(23228);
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

// EXTERNAL MODULE: ./src/engine/gather.ts + 27 modules
var gather = __webpack_require__(17666);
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


/***/ })

};
