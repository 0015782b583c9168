export const id = 3742;
export const ids = [3742];
export const modules = {

/***/ 85276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ callableTools),
/* harmony export */   g: () => (/* binding */ NO_CALLS)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87979);
/* harmony import */ var _parse_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41017);
/* harmony import */ var _parse_text_write_claims__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36600);



const NO_CALLS = 'Calls are switched off (--calls none).';
/** Parts the listed tools into those that may be called and those left out. A name counts once. */
function callableTools(tools, options, listIsWhole) {
    const byName = new Map();
    for (const tool of tools) {
        const twins = byName.get(tool.subject);
        if (twins)
            twins.push(tool);
        else
            byName.set(tool.subject, [tool]);
    }
    const callable = [];
    const leftOut = [];
    for (const [subject, twins] of byName) {
        const risk = options.calls === 'all' ? undefined : riskOf(twins, listIsWhole);
        const reason = options.tools.skip.includes(subject) ? 'on the skip list' : (risk ?? obstacleOf(twins[0]));
        if (reason)
            leftOut.push({ subject, reason });
        else
            callable.push(twins[0]);
    }
    return { callable, leftOut };
}
function riskOf(twins, listIsWhole) {
    if (!twins.every(({ definition }) => (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(definition.annotations).readOnlyHint === true)) {
        return 'not marked readOnlyHint: true';
    }
    if (twins.some(({ definition }) => (0,_parse_text_write_claims__WEBPACK_IMPORTED_MODULE_1__/* .claimedWrite */ .Vs)(definition)))
        return 'marked read-only, but says that it writes';
    return listIsWhole ? undefined : 'the unread part of the list may define it again';
}
function obstacleOf({ definition }) {
    if (typeof definition.name !== 'string')
        return 'has no name';
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(definition.inputSchema) || (0,_parse_json__WEBPACK_IMPORTED_MODULE_0__/* .wasPruned */ .mn)(definition.inputSchema))
        return 'has no usable input schema';
    return (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(definition.execution).taskSupport === 'required' ? 'runs only as a task' : undefined;
}


/***/ }),

/***/ 86235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ loadValues),
/* harmony export */   K: () => (/* binding */ calls)
/* harmony export */ });
/* harmony import */ var _mcp_trials__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14871);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1374);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _parse_lists__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80018);
/* harmony import */ var _parse_replies__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27387);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60295);
/* harmony import */ var _callable__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85276);
/* harmony import */ var _collector__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15709);









const loadValues = () => Promise.all([Promise.all(/* import() */[__webpack_require__.e(3960), __webpack_require__.e(595)]).then(__webpack_require__.bind(__webpack_require__, 90595)), Promise.all(/* import() */[__webpack_require__.e(207), __webpack_require__.e(2525)]).then(__webpack_require__.bind(__webpack_require__, 52525))]);
const calls = (0,_collector__WEBPACK_IMPORTED_MODULE_6__/* .defineCollector */ .T)({
    fact: 'calls',
    needs: ['handshake', 'lists', 'tools'],
    wants: ['ping'],
    step: 'Calling its tools',
    async collect({ lists, tools }, { options, session, endpoint }) {
        if (options.calls === 'none')
            return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(_callable__WEBPACK_IMPORTED_MODULE_5__/* .NO_CALLS */ .g);
        for (const { subject, definition } of endpoint ? tools : [])
            endpoint?.inputSchemas.set(subject, definition.inputSchema);
        const listing = (0,_parse_lists__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(lists, 'tools');
        const { callable, leftOut } = (0,_callable__WEBPACK_IMPORTED_MODULE_5__/* .callableTools */ .Y)(tools, options, !listing || !(0,_parse_lists__WEBPACK_IMPORTED_MODULE_3__/* .gapOf */ .iT)(listing));
        const deadline = performance.now() + options.timeout * _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.callTimeouts;
        const made = [];
        const waiting = [];
        const flush = async () => {
            const trials = await (0,_mcp_trials__WEBPACK_IMPORTED_MODULE_0__/* .runTrials */ .F)(session(), waiting.splice(0), { slowMs: _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.slowCallMs, deadline });
            for (const { request, reply, queued } of trials) {
                const { tool, purpose, broken } = request;
                made.push({ tool, purpose, broken, arguments: request.arguments, reply, queued });
            }
        };
        for (const [index, tool] of callable.entries()) {
            const overBudget = index >= _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.calledTools ? `over the budget of ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.calledTools, 'tool')}` : '';
            const plan = overBudget || (performance.now() > deadline ? 'over the time budget' : await planFor(tool, options));
            if (typeof plan === 'string')
                leftOut.push({ subject: tool.subject, reason: plan });
            else {
                if (waiting.length + plan.length > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sideBySide)
                    await flush();
                waiting.push(...plan);
            }
        }
        if (waiting.length > 0)
            await flush();
        for (const call of made)
            call.outputProblem = await checkOutput(call);
        const gaps = made.flatMap(({ tool, reply }) => reply.kind === 'broken' ? (0,_parse_replies__WEBPACK_IMPORTED_MODULE_4__/* .describeReply */ .CS)(`A call to ${tool.subject}`, reply) : []);
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .measured */ .jh)({ made: made.filter(({ reply }) => reply.kind !== 'broken'), leftOut }, gaps);
    },
});
/** The calls to make, or why there are none. */
async function planFor(tool, options) {
    const [{ invalidArguments, validArguments }] = await loadValues();
    const schema = (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)(tool.definition.inputSchema);
    const valid = (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .own */ .ZV)(options.tools.arguments, tool.subject) ?? validArguments(schema);
    if (!valid)
        return 'no arguments could be made up; give some under tools.arguments';
    return [{ purpose: 'valid', arguments: valid }, ...invalidArguments(schema, valid)].map((call) => ({
        ...call,
        tool,
        method: 'tools/call',
        params: { name: tool.subject, arguments: call.arguments },
    }));
}
async function checkOutput({ tool: { definition }, reply }) {
    const content = reply.kind === 'result' ? (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)(reply.result).structuredContent : undefined;
    if (content === undefined || !(0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .isObject */ .Gv)(definition.outputSchema))
        return undefined;
    const [, { validate }] = await loadValues();
    return validate(definition.outputSchema, content);
}


/***/ }),

/***/ 15709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ defineCollector)
/* harmony export */ });
const defineCollector = (collector) => collector;


/***/ }),

/***/ 39899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ withoutServer),
/* harmony export */   GA: () => (/* binding */ instructions),
/* harmony export */   L5: () => (/* binding */ serverName),
/* harmony export */   QL: () => (/* binding */ revision),
/* harmony export */   gk: () => (/* binding */ handshake),
/* harmony export */   nA: () => (/* binding */ savedGreeting)
/* harmony export */ });
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87979);
/* harmony import */ var _parse_authorization__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68550);
/* harmony import */ var _collector__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15709);




const NO_SERVER = 'No server was named. Put its command after "--", or set stdio or http in mcp-steward.yml.';
/** A server that is found, and cannot be started yet, is not one that the project lacks. */
const withoutServer = (search) => search && 'unready' in search
    ? (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .unmeasured */ .Q8)(search.unready)
    : (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .skipped */ .hT)(search && 'none' in search ? search.none : NO_SERVER);
const handshake = (0,_collector__WEBPACK_IMPORTED_MODULE_1__/* .defineCollector */ .T)({
    fact: 'handshake',
    needs: [],
    step: 'Waiting for the server',
    async collect(_, { options: { target, timeout, search }, session, endpoint }) {
        if (!target)
            return withoutServer(search);
        if (target.transport === 'file')
            return (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .skipped */ .hT)('A saved list has no server to ask.');
        const opening = await session().open();
        if ('handshake' in opening)
            return (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .measured */ .jh)(opening.handshake);
        if (search && 'advice' in search)
            return (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .unmeasured */ .Q8)(`${opening.cause}\n${search.advice}`);
        const asked = endpoint?.host && /HTTP 4(?:00|03|21)/.test(opening.cause)
            ? `\nIt was asked as Host: ${endpoint.host}, from allowed-hosts. That list may not have reached the server.`
            : '';
        if (endpoint?.challenge === undefined)
            return (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .unmeasured */ .Q8)(opening.cause + asked);
        const discovery = await (await __webpack_require__.e(/* import() */ 3932).then(__webpack_require__.bind(__webpack_require__, 83932))).discoverAuthorization(endpoint, timeout);
        const advice = endpoint.hasCredentials
            ? 'It needs authorization, and does not take the credentials given.'
            : "It needs authorization. Give a token with --header 'Authorization: Bearer …'.";
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .unmeasured */ .Q8)([opening.cause, advice, (0,_parse_authorization__WEBPACK_IMPORTED_MODULE_2__/* .describeDiscovery */ .a)(discovery)].join('\n'));
    },
});
const savedGreeting = ({ target }) => target?.transport === 'file' ? target.initialize : undefined;
const revision = (0,_collector__WEBPACK_IMPORTED_MODULE_1__/* .defineCollector */ .T)({
    fact: 'revision',
    needs: [],
    wants: ['handshake'],
    collect: (facts, { options }) => (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .measured */ .jh)(facts.handshake?.revision ?? (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(savedGreeting(options)?.protocolVersion)),
});
const serverName = (0,_collector__WEBPACK_IMPORTED_MODULE_1__/* .defineCollector */ .T)({
    fact: 'serverName',
    needs: [],
    wants: ['handshake'],
    collect: (facts, { options }) => (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .measured */ .jh)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((facts.handshake?.serverInfo ?? (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(savedGreeting(options)?.serverInfo)).name)),
});
const instructions = (0,_collector__WEBPACK_IMPORTED_MODULE_1__/* .defineCollector */ .T)({
    fact: 'instructions',
    needs: [],
    wants: ['handshake'],
    collect: (facts, { options }) => (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .measured */ .jh)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((facts.handshake?.result ?? savedGreeting(options))?.instructions)),
});


/***/ }),

/***/ 5347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ NO_HANDSHAKE),
/* harmony export */   iv: () => (/* binding */ declares),
/* harmony export */   k8: () => (/* binding */ lists),
/* harmony export */   qZ: () => (/* binding */ readLists)
/* harmony export */ });
/* harmony import */ var _mcp_listing__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86708);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1374);
/* harmony import */ var _collector__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15709);
/* harmony import */ var _handshake__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39899);




const NO_HANDSHAKE = 'No handshake completed.';
const declares = (capabilities, kind) => Boolean(capabilities[_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .LISTS */ .m5[kind].capability]);
const lists = (0,_collector__WEBPACK_IMPORTED_MODULE_3__/* .defineCollector */ .T)({
    fact: 'lists',
    needs: [],
    wants: ['handshake'],
    step: 'Reading its lists',
    async collect({ handshake }, { options: { target, search }, session }) {
        if (!target)
            return (0,_handshake__WEBPACK_IMPORTED_MODULE_2__/* .withoutServer */ .AX)(search);
        if (target.transport === 'file')
            return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .measured */ .jh)(target.lists);
        return handshake ? (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .measured */ .jh)(await readLists(session(), handshake.capabilities)) : (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .unmeasured */ .Q8)(NO_HANDSHAKE);
    },
});
/** The declared lists, and the tool list in any case: a client that asks for it anyway hands it to a model. */
async function readLists(session, capabilities) {
    const listings = [];
    for (const kind of _model_facts__WEBPACK_IMPORTED_MODULE_1__/* .LIST_KINDS */ .ls) {
        const declared = declares(capabilities, kind);
        if (!declared && kind !== 'tools')
            continue;
        const listing = await (0,_mcp_listing__WEBPACK_IMPORTED_MODULE_0__/* .readList */ .L)(session, kind, declared);
        // Servers that register tools after the handshake announce them while we read.
        const isStale = !listing.problem && session.changesOf(_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .LISTS */ .m5[kind].capability) > (listing.seen?.changes ?? 0);
        listings.push(isStale ? await (0,_mcp_listing__WEBPACK_IMPORTED_MODULE_0__/* .readList */ .L)(session, kind, declared) : listing);
    }
    return listings;
}


/***/ }),

/***/ 6124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ ofProject),
/* harmony export */   n: () => (/* binding */ PROJECT_COLLECTORS)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1374);
/* harmony import */ var _collector__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15709);
// The collectors of the project's facts. Each loads its parsers only when it runs.



const NO_PROJECT = 'Only a server was audited. Add --dir to audit its project too.';
/** `facts` has the server's only if it runs anyway. */
const ofProject = (fact, step, collect) => (0,_collector__WEBPACK_IMPORTED_MODULE_2__/* .defineCollector */ .T)({
    fact,
    step,
    needs: [],
    async collect(facts, context) {
        try {
            const project = await context.project();
            // A published package is not the checkout, and says nothing about it.
            const known = context.options.release?.isServer ? {} : facts;
            return project ? await collect(project, known, context) : (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(NO_PROJECT);
        }
        catch (error) {
            if (error instanceof _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
                return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .unmeasured */ .Q8)(error.message);
            throw error;
        }
    },
});
const revisionClaims = (0,_collector__WEBPACK_IMPORTED_MODULE_2__/* .defineCollector */ .T)({
    fact: 'revisionClaims',
    needs: [],
    wants: ['spoken'],
    async collect({ spoken }, context) {
        const gaps = [];
        const project = await context.project().catch(() => undefined);
        if (!spoken && !project)
            return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('There is neither a running server nor a project.');
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .measured */ .jh)({ wire: spoken?.revisions, project: project && (await (await __webpack_require__.e(/* import() */ 1630).then(__webpack_require__.bind(__webpack_require__, 91630))).revisionsIn(project, gaps)) }, gaps);
    },
});
const PROJECT_COLLECTORS = [
    revisionClaims,
    ofProject('versions', 'Comparing versions', async (project, { handshake }) => (await Promise.all(/* import() */[__webpack_require__.e(7031), __webpack_require__.e(9702), __webpack_require__.e(1072), __webpack_require__.e(3904)]).then(__webpack_require__.bind(__webpack_require__, 91072))).versionClaims(project, handshake)),
    ofProject('locks', 'Reading lockfiles', async (project) => (await __webpack_require__.e(/* import() */ 1500).then(__webpack_require__.bind(__webpack_require__, 81500))).lockProblems(project)),
    ofProject('lockChecks', 'Asking whether the lock is stale', async (project) => (await __webpack_require__.e(/* import() */ 1500).then(__webpack_require__.bind(__webpack_require__, 81500))).lockChecks(project)),
    ofProject('docClaims', 'Reading the documents', async (project, { tools }) => (await Promise.all(/* import() */[__webpack_require__.e(7031), __webpack_require__.e(9702), __webpack_require__.e(4033)]).then(__webpack_require__.bind(__webpack_require__, 4033))).docClaims(project, tools)),
    ofProject('translations', 'Comparing translations', async (project) => (await Promise.all(/* import() */[__webpack_require__.e(7031), __webpack_require__.e(9702), __webpack_require__.e(6726)]).then(__webpack_require__.bind(__webpack_require__, 96726))).translations(project)),
    ofProject('translationLag', 'Comparing translations', async (project) => (await Promise.all(/* import() */[__webpack_require__.e(7031), __webpack_require__.e(9702), __webpack_require__.e(6726)]).then(__webpack_require__.bind(__webpack_require__, 96726))).translationLag(project)),
    ofProject('liveSchedule', 'Reading the workflows', async (project, _, { options }) => (await Promise.all(/* import() */[__webpack_require__.e(244), __webpack_require__.e(4227)]).then(__webpack_require__.bind(__webpack_require__, 64227))).liveSchedule(project, options.now)),
    ofProject('ownChecks', "Running the project's own checks", async (project, _, { options }) => options.ownChecks.length > 0
        ? (await __webpack_require__.e(/* import() */ 7028).then(__webpack_require__.bind(__webpack_require__, 67028))).runOwnChecks(project, options)
        : (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('The settings declare no own-checks.')),
];


/***/ }),

/***/ 53398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ UPSTREAM_COLLECTORS),
/* harmony export */   r: () => (/* binding */ upstreamSecrets)
/* harmony export */ });
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _collector__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15709);
/* harmony import */ var _project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6124);
// The collectors of the upstream probes. Each loads its readers only when it runs.



/** A stranger's manifest could name any of the job's secrets, and any host to send it to. */
const variablesFor = ({ isDistrusted }) => (isDistrusted ? {} : process.env);
const UPSTREAM_COLLECTORS = [
    (0,_project__WEBPACK_IMPORTED_MODULE_1__/* .ofProject */ .d)('datasets', 'Reading the declared functions', async (project, _, { options }) => (await Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(9387)]).then(__webpack_require__.bind(__webpack_require__, 59387))).datasetsOf(project, variablesFor(options))),
    (0,_project__WEBPACK_IMPORTED_MODULE_1__/* .ofProject */ .d)('endpoints', 'Reading the declared endpoints', async (project, _, { options }) => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(5465)]).then(__webpack_require__.bind(__webpack_require__, 75465))).endpointsOf(project, variablesFor(options))),
    (0,_collector__WEBPACK_IMPORTED_MODULE_2__/* .defineCollector */ .T)({
        fact: 'coercedDatasets',
        needs: ['datasets'],
        collect: ({ datasets }) => (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .measured */ .jh)(datasets.filter(({ sites }) => sites.some(({ coercions }) => coercions.length > 0))),
    }),
    (0,_collector__WEBPACK_IMPORTED_MODULE_2__/* .defineCollector */ .T)({
        fact: 'replies',
        // It serves whichever of the facts above the chosen rules have asked for.
        needs: [],
        step: 'Asking the data sources',
        async collect({ datasets = [], coercedDatasets = [], endpoints = [] }, { options }) {
            if (datasets.length + endpoints.length === 0)
                return (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .measured */ .jh)({ records: new Map(), documents: new Map() });
            return (0,_model_facts__WEBPACK_IMPORTED_MODULE_0__/* .measured */ .jh)(await (await Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(7559), __webpack_require__.e(9850)]).then(__webpack_require__.bind(__webpack_require__, 9850))).repliesTo({ datasets, coercedDatasets, endpoints }, options.timeout));
        },
    }),
    (0,_collector__WEBPACK_IMPORTED_MODULE_2__/* .defineCollector */ .T)({
        fact: 'fieldChecks',
        needs: ['datasets', 'replies'],
        collect: async ({ datasets, replies }, { project }) => (await Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(7559), __webpack_require__.e(9850), __webpack_require__.e(4094)]).then(__webpack_require__.bind(__webpack_require__, 64094))).checkFields(await project(), datasets, replies.records),
    }),
    (0,_collector__WEBPACK_IMPORTED_MODULE_2__/* .defineCollector */ .T)({
        fact: 'valueChecks',
        needs: ['datasets', 'coercedDatasets', 'replies'],
        collect: async ({ datasets, replies }) => (await __webpack_require__.e(/* import() */ 7248).then(__webpack_require__.bind(__webpack_require__, 67248))).valueChecks(datasets, replies.records),
    }),
    (0,_collector__WEBPACK_IMPORTED_MODULE_2__/* .defineCollector */ .T)({
        fact: 'shapeChecks',
        needs: ['endpoints', 'replies'],
        collect: async ({ endpoints, replies }, { project }) => (await Promise.all(/* import() */[__webpack_require__.e(1748), __webpack_require__.e(7559), __webpack_require__.e(9850), __webpack_require__.e(4094)]).then(__webpack_require__.bind(__webpack_require__, 64094))).checkShapes(await project(), endpoints, replies.documents),
    }),
];
/** The values that the manifests take from the environment, and their other credentials. */
const upstreamSecrets = ({ datasets = [], endpoints = [] }) => [...datasets, ...endpoints].flatMap(({ request }) => request.secrets);


/***/ }),

/***/ 3742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E1: () => (/* binding */ collectorsFor),
  wo: () => (/* binding */ demand),
  kg: () => (/* binding */ gather),
  sm: () => (/* binding */ valuesOf)
});

// EXTERNAL MODULE: ./src/io/ports.ts
var ports = __webpack_require__(32984);
// EXTERNAL MODULE: ./src/mcp/listing.ts
var mcp_listing = __webpack_require__(86708);
// EXTERNAL MODULE: ./src/model/facts.ts
var model_facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/parse/lists.ts
var parse_lists = __webpack_require__(80018);
// EXTERNAL MODULE: ./src/collect/collector.ts
var collector = __webpack_require__(15709);
// EXTERNAL MODULE: ./src/collect/lists.ts
var collect_lists = __webpack_require__(5347);
// EXTERNAL MODULE: ./src/collect/session.ts
var collect_session = __webpack_require__(47546);
;// CONCATENATED MODULE: ./src/collect/boots.ts







/** The processes run in turn, and after the audited one has stopped: they may share a port or a lock. */
const boots = (0,collector/* defineCollector */.T)({
    fact: 'boots',
    needs: [],
    wants: ['handshake', 'lists'],
    step: 'Starting it over each transport',
    async collect({ handshake, lists = [] }, { options, endpoint, session }) {
        if (options.boot.length === 0)
            return (0,model_facts/* skipped */.hT)('The server is not reached over HTTP, and the settings declare nothing to boot.');
        if (options.target && options.target.transport !== 'file')
            await session().close();
        const [done, gaps] = [[], []];
        for (const entry of options.boot) {
            const { subject, transport, target } = entry;
            if (target === options.target) {
                if (handshake)
                    done.push({ subject, transport, failure: faultOf(entry, endpoint?.transport, (0,parse_lists/* listOf */.c3)(lists, 'tools')) });
            }
            else if (target.transport === 'http' && (await (0,ports/* isListening */.C)(new URL(target.url)))) {
                gaps.push((await __webpack_require__.e(/* import() */ 9808).then(__webpack_require__.bind(__webpack_require__, 59808))).portTaken(new URL(target.url)));
            }
            else
                done.push(await boot(entry, options));
        }
        return (0,model_facts/* measured */.jh)(done, gaps);
    },
});
async function boot(entry, options) {
    const { subject, transport, target } = entry;
    const { session, endpoint } = await (0,collect_session/* reach */.g)(target, options);
    try {
        const opening = await session.open();
        if ('cause' in opening)
            return { subject, transport, failure: opening.cause };
        const handshake = opening.handshake;
        const failure = faultOf(entry, endpoint?.transport, await (0,mcp_listing/* readList */.L)(session, 'tools', (0,collect_lists/* declares */.iv)(handshake.capabilities, 'tools')));
        const hosts = endpoint && (await (await __webpack_require__.e(/* import() */ 633).then(__webpack_require__.bind(__webpack_require__, 53014))).checkHosts(endpoint, handshake, subject, options));
        return { subject, transport, failure, hosts };
    }
    finally {
        await session.close();
    }
}
const NAMES = { stdio: 'stdio', http: 'Streamable HTTP', sse: 'HTTP+SSE' };
function faultOf({ transport }, spoken = 'stdio', tools) {
    if (spoken !== transport)
        return `It speaks ${NAMES[spoken]} there, and the settings declare ${NAMES[transport]}.`;
    return tools && (0,parse_lists/* gapOf */.iT)(tools);
}
const hostChecks = (0,collector/* defineCollector */.T)({
    fact: 'hostChecks',
    needs: [],
    wants: ['ownHosts', 'boots'],
    collect({ ownHosts, boots = [] }) {
        const checks = [ownHosts, ...boots.map(({ hosts }) => hosts)].filter((check) => check !== undefined);
        return checks.length > 0 ? (0,model_facts/* measured */.jh)(checks) : (0,model_facts/* skipped */.hT)('The server is not reached over HTTP.');
    },
});

// EXTERNAL MODULE: ./src/collect/calls.ts
var calls = __webpack_require__(86235);
// EXTERNAL MODULE: ./src/mcp/trials.ts
var trials = __webpack_require__(14871);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/wire.ts
var wire = __webpack_require__(27964);
// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/collect/callable.ts
var collect_callable = __webpack_require__(85276);
;// CONCATENATED MODULE: ./src/collect/contents.ts










/** Fetches the first prompts and resources, since their text reaches a model too. */
const contents = (0,collector/* defineCollector */.T)({
    fact: 'contents',
    needs: ['handshake', 'lists'],
    wants: ['ping'],
    step: 'Reading prompts and resources',
    async collect({ lists }, { options, session }) {
        if (options.calls === 'none')
            return (0,model_facts/* skipped */.hT)(collect_callable/* NO_CALLS */.g);
        const found = { read: [], leftOut: [] };
        const gaps = [];
        for (const listing of lists.filter(({ kind }) => kind === 'prompts' || kind === 'resources')) {
            const { kind, items } = listing;
            if (items.length === 0)
                continue;
            const over = items.length - limits/* LIMITS */.b.readContents;
            if (over > 0) {
                const subject = (0,wording/* counted */.hS)(over, `further ${kind.slice(0, -1)}`);
                found.leftOut.push({ subject, reason: `only the first ${limits/* LIMITS */.b.readContents} are read` });
            }
            const requests = items
                .slice(0, limits/* LIMITS */.b.readContents)
                .map((item, index) => ({ subject: (0,parse_lists/* subjectOf */.et)(kind, item, index), ...requestFor(listing, (0,json/* objectOf */.Xy)(item)) }));
            for (const { request, reply } of await (0,trials/* runTrials */.F)(session(), requests, { explainsCrashes: false })) {
                const { subject, method } = request;
                if (reply.kind === 'result')
                    found.read.push({ kind, subject, result: (0,json/* objectOf */.Xy)(reply.result) });
                else if ((0,wire/* isAnswer */.T)(reply))
                    found.leftOut.push({ subject, reason: `${method} was refused` });
                else
                    gaps.push((0,replies/* describeReply */.CS)(`${method} of ${subject}`, reply));
            }
        }
        return (0,model_facts/* measured */.jh)(found, gaps);
    },
});
function requestFor({ kind }, item) {
    if (kind === 'resources')
        return { method: 'resources/read', params: { uri: (0,json/* textOf */.b6)(item.uri) } };
    const required = (0,json/* arrayOf */.jk)(item.arguments)
        .map(json/* objectOf */.Xy)
        .filter((argument) => argument.required === true);
    const values = Object.fromEntries(required.map(({ name }) => [(0,json/* textOf */.b6)(name), 'example']));
    return { method: 'prompts/get', params: { name: (0,json/* textOf */.b6)(item.name), arguments: values } };
}

// EXTERNAL MODULE: ./src/model/copies.ts
var copies = __webpack_require__(48136);
// EXTERNAL MODULE: ./src/collect/project/index.ts
var project = __webpack_require__(6124);
;// CONCATENATED MODULE: ./src/collect/copies/index.ts
// The collectors of the probes about copied code. Each loads its readers only if there is something to read.



/** Many a folder called reference/ holds nothing that is meant for copying, so it takes the user's word. */
const isAskedFor = ({ only }) => only.some(({ name }) => /^(?:reference-drift(?:\/no-manifest)?|MANIFEST_MISSING)$/i.test(name));
const COPY_COLLECTORS = [
    (0,project/* ofProject */.d)('references', 'Comparing templates with their copies', async (project, _, { options }) => project.has(project.prefix + copies/* ADOPTION_MANIFEST */.H4) || isAskedFor(options)
        ? (await __webpack_require__.e(/* import() */ 3661).then(__webpack_require__.bind(__webpack_require__, 6042))).referencesOf(project, options.reposRoot)
        : (0,model_facts/* skipped */.hT)(`There is no ${copies/* ADOPTION_MANIFEST */.H4}.`)),
    (0,project/* ofProject */.d)('vendored', 'Comparing vendored files', async (project, _, { options }) => project.has(project.prefix + copies/* VENDORED_MANIFEST */.aj)
        ? (await __webpack_require__.e(/* import() */ 621).then(__webpack_require__.bind(__webpack_require__, 70621))).vendoredOf(project, options.reposRoot)
        : (0,model_facts/* skipped */.hT)(`There is no ${copies/* VENDORED_MANIFEST */.aj}.`)),
];

// EXTERNAL MODULE: ./src/parse/text/secrets.ts
var text_secrets = __webpack_require__(31550);
;// CONCATENATED MODULE: ./src/collect/credentials.ts



/** The default of a parameter, or a field of a result, that is named as a credential. */
const NAMED_AS_ONE = /(?:api[_-]?key|secret|passw(?:or)?d|(?:access|auth|api|refresh|bearer)[_-]?token|\/token|private[_-]?key)\/(?:default|const)$/i;
const credentials = (0,collector/* defineCollector */.T)({
    fact: 'credentials',
    needs: ['definitionTexts', 'secrets', 'tuning'],
    wants: ['resultTexts'],
    collect({ definitionTexts, resultTexts, secrets, tuning }) {
        const passedOn = secrets.filter(({ credential, value }) => credential && value.length >= 8 && !(0,text_secrets/* isPlaceholder */.wK)(value));
        const search = (place, inResult) => {
            const { text, pointer } = place;
            const known = (0,text_secrets/* credentialsIn */.Wr)(text, tuning.patterns.secret).filter(({ value, isLoose, isCustom }) => isCustom ?? (!(0,text_secrets/* isPlaceholder */.wK)(value) && (!isLoose || (!inResult && (0,text_secrets/* looksRandom */.EZ)(value)))));
            const echoed = passedOn.filter(({ value }) => text.includes(value) && !known.some((each) => each.value === value));
            const isDefault = known.length + echoed.length === 0 &&
                NAMED_AS_ONE.test(pointer) &&
                /^\S{12,}$/.test(text) &&
                (0,text_secrets/* looksRandom */.EZ)(text) &&
                !(0,text_secrets/* isPlaceholder */.wK)(text);
            return [
                ...known,
                ...echoed.map(({ name, value }) => ({ kind: `value of ${name}`, value })),
                ...(isDefault ? [{ kind: 'default credential', value: text }] : []),
            ].map(({ kind, value }) => ({ kind, value, place, inResult }));
        };
        return (0,model_facts/* measured */.jh)([
            ...definitionTexts.texts.flatMap((text) => search(text, false)),
            ...(resultTexts?.texts ?? []).flatMap((text) => search(text, true)),
        ]);
    },
});

// EXTERNAL MODULE: ./src/collect/handshake.ts
var collect_handshake = __webpack_require__(39899);
// EXTERNAL MODULE: ./src/mcp/greeting.ts
var mcp_greeting = __webpack_require__(90229);
// EXTERNAL MODULE: ./src/mcp/http/mirrored.ts
var mirrored = __webpack_require__(36223);
// EXTERNAL MODULE: ./src/model/http.ts
var http = __webpack_require__(90385);
;// CONCATENATED MODULE: ./src/collect/http.ts






const NOT_HTTP = 'The server is not reached over HTTP.';
/** Requests that are wrong on purpose go to a server of someone else's only on request. */
const mayProvoke = ({ options, endpoint }) => options.risky || (0,http/* isLoopback */.U9)(endpoint?.url.hostname ?? '');
/** It ends the session, so it comes after all that needs one. */
const http_http = (0,collector/* defineCollector */.T)({
    fact: 'http',
    needs: ['handshake'],
    wants: ['lists'],
    async collect(_, { endpoint, session }) {
        if (endpoint?.transport !== 'http')
            return (0,model_facts/* skipped */.hT)(endpoint ? 'The server speaks HTTP+SSE.' : NOT_HTTP);
        await session().leave();
        const seen = { ...endpoint.seen };
        const gaps = [
            ['notification', 'A notification'],
            ['stream', 'The GET'],
        ].flatMap(([key, what]) => {
            const answer = seen[key];
            if (!answer || !(0,http/* isPassing */.WG)(answer.status))
                return [];
            seen[key] = undefined;
            return `${what} got ${(0,replies/* describeGlance */.EH)(answer)}`;
        });
        return (0,model_facts/* measured */.jh)(seen, gaps);
    },
});
const headerTrials = (0,collector/* defineCollector */.T)({
    fact: 'headerTrials',
    needs: ['handshake'],
    step: 'Trying its HTTP headers',
    async collect({ handshake }, context) {
        const { endpoint, options } = context;
        if (endpoint?.transport !== 'http')
            return (0,model_facts/* skipped */.hT)(endpoint ? 'The server speaks HTTP+SSE.' : NOT_HTTP);
        if (!mayProvoke(context))
            return (0,model_facts/* measured */.jh)({
                made: [],
                leftOut: [{ subject: 'wrong headers', reason: 'a remote server gets them only with --risky' }],
            });
        const session = context.session();
        const cases = [];
        // The header came with 2025-06-18.
        if (handshake.era === 'legacy' && handshake.revision >= '2025-06-18') {
            await session.ready();
            const message = { jsonrpc: '2.0', id: 0, method: 'ping' };
            cases.push([
                'legacy',
                'MCP-Protocol-Version: 1999-01-01',
                { message, sessionId: endpoint.sessionInUse, headers: { 'mcp-protocol-version': '1999-01-01' } },
            ]);
        }
        const revision = handshake.era === 'modern' ? handshake.revision : (0,mcp_greeting/* modernRevisionIn */.Ul)(session.discoverReply);
        for (const [fault, sending] of revision ? modernCases(revision) : [])
            cases.push(['modern', fault, sending]);
        const made = [];
        for (const [era, fault, sending] of cases)
            made.push({ era, fault, answer: await endpoint.glance(sending, options.timeout) });
        const gaps = made
            .filter(({ answer }) => answer.status === 0)
            .map(({ fault, answer }) => `A request with ${fault} got ${(0,replies/* describeGlance */.EH)(answer)}`);
        return (0,model_facts/* measured */.jh)({ made: made.filter(({ answer }) => answer.status > 0), leftOut: [] }, gaps);
    },
});
function modernCases(revision) {
    const sending = (method, params, changes) => {
        const message = { jsonrpc: '2.0', id: 0, method, params: { ...params, _meta: (0,mcp_greeting/* modernMeta */.HE)(revision) } };
        const headers = Object.entries({ ...(0,mirrored/* mirroredHeaders */.D)(message, new Map()), ...changes });
        return {
            message,
            headers: Object.fromEntries(headers.filter((entry) => entry[1] !== undefined)),
        };
    };
    return [
        ['no Mcp-Method', sending('server/discover', {}, { 'mcp-method': undefined })],
        ['an Mcp-Method unlike its body', sending('server/discover', {}, { 'mcp-method': 'tools/list' })],
        [
            'an MCP-Protocol-Version unlike its body',
            sending('server/discover', {}, { 'mcp-protocol-version': '2099-01-01' }),
        ],
        // A prompt that does not exist, so that nothing runs whatever the server does.
        [
            'an Mcp-Name unlike its body',
            sending('prompts/get', { name: 'mcp_steward_no_such_prompt' }, { 'mcp-name': 'another' }),
        ],
    ];
}
const authorization = (0,collector/* defineCollector */.T)({
    fact: 'authorization',
    needs: [],
    wants: ['handshake'],
    async collect({ handshake }, context) {
        const { endpoint, options } = context;
        if (!endpoint)
            return (0,model_facts/* skipped */.hT)(NOT_HTTP);
        const [{ knock }, { discoverAuthorization }] = [
            await __webpack_require__.e(/* import() */ 633).then(__webpack_require__.bind(__webpack_require__, 53014)),
            await __webpack_require__.e(/* import() */ 3932).then(__webpack_require__.bind(__webpack_require__, 83932)),
        ];
        if (handshake && endpoint.hasCredentials)
            await knock(endpoint, handshake, { anonymous: true }, options.timeout);
        if (endpoint.challenge === undefined)
            return handshake ? (0,model_facts/* skipped */.hT)('The server asks for no authorization.') : (0,model_facts/* unmeasured */.Q8)('No handshake completed.');
        const discovery = await discoverAuthorization(endpoint, options.timeout);
        const headers = { authorization: 'Bearer mcp-steward-invalid' };
        const bogus = handshake && discovery.metadata && mayProvoke(context)
            ? await knock(endpoint, handshake, { anonymous: true, headers }, options.timeout)
            : undefined;
        return (0,model_facts/* measured */.jh)({ ...discovery, takesAnyToken: bogus !== undefined && (0,http/* isServed */.SM)(bogus) });
    },
});
const ownHosts = (0,collector/* defineCollector */.T)({
    fact: 'ownHosts',
    needs: ['handshake'],
    step: 'Trying foreign hosts and origins',
    async collect({ handshake }, { endpoint, options, session }) {
        if (!endpoint)
            return (0,model_facts/* skipped */.hT)(NOT_HTTP);
        await session().ready();
        return (0,model_facts/* measured */.jh)(await (await __webpack_require__.e(/* import() */ 633).then(__webpack_require__.bind(__webpack_require__, 53014))).checkHosts(endpoint, handshake, 'server', options));
    },
});

;// CONCATENATED MODULE: ./src/collect/modern.ts







const modern = (0,collector/* defineCollector */.T)({
    fact: 'modern',
    needs: ['handshake', 'lists'],
    wants: ['relistings'],
    step: 'Trying the modern era',
    async collect({ handshake, lists, relistings = [] }, context) {
        if (handshake.era === 'modern') {
            return (0,model_facts/* measured */.jh)({
                discover: handshake.result,
                lists,
                again: relistings.map(({ after }) => after),
                secondFace: false,
            });
        }
        const session = context.session();
        const revision = (0,mcp_greeting/* modernRevisionIn */.Ul)(session.discoverReply);
        if (!revision)
            return (0,model_facts/* skipped */.hT)('The server speaks only the legacy era.');
        const greeting = await session.turnModern(revision);
        if (!('handshake' in greeting))
            return (0,model_facts/* unmeasured */.Q8)((0,replies/* describeReply */.CS)(`In ${revision}, ${greeting.method}`, greeting.reply));
        const modernLists = await (0,collect_lists/* readLists */.qZ)(session, greeting.handshake.capabilities);
        return (0,model_facts/* measured */.jh)({
            discover: greeting.handshake.result,
            lists: modernLists,
            again: await toolsAgain(session, modernLists),
            secondFace: true,
        }, modernLists.flatMap((listing) => (0,parse_lists/* gapOf */.iT)(listing) ?? []).map((gap) => `In ${revision}: ${gap}`));
    },
});
async function toolsAgain(session, lists) {
    const first = (0,parse_lists/* listOf */.c3)(lists, 'tools');
    return first && !first.problem ? [await (0,mcp_listing/* readList */.L)(session, 'tools', first.declared)] : [];
}

;// CONCATENATED MODULE: ./src/collect/ping.ts





/** Later trials rely on a ping to see whether a request left the server alive. */
const ping = (0,collector/* defineCollector */.T)({
    fact: 'ping',
    needs: ['handshake'],
    wants: ['lists'],
    async collect(_, context) {
        const session = context.session();
        let { reply } = await (0,trials/* runTrial */.W)(session, { method: session.pingMethod }, { explainsCrashes: false });
        // A server that was already dying from its lists must not be blamed for the ping.
        if (reply.kind === 'exit')
            ({ reply } = await (0,trials/* runTrial */.W)(session, { method: session.pingMethod }));
        session.answersPing = (0,wire/* isAnswer */.T)(reply);
        if (reply.kind === 'broken')
            return (0,model_facts/* unmeasured */.Q8)((0,replies/* describeReply */.CS)(session.pingMethod, reply));
        return session.isModern ? (0,model_facts/* skipped */.hT)('The modern era has no ping.') : (0,model_facts/* measured */.jh)(reply);
    },
});

;// CONCATENATED MODULE: ./src/collect/red-team/index.ts




const redTeam = (0,collector/* defineCollector */.T)({
    fact: 'redTeam',
    needs: ['handshake', 'lists', 'tools'],
    step: 'Sending hostile arguments',
    async collect({ lists, tools }, { options, session }) {
        const { target } = options;
        if (!target || target.transport === 'file' || (target.transport === 'http' && !target.launch))
            return (0,model_facts/* skipped */.hT)('Hostile arguments go only to a server that the audit launches.');
        if (options.calls === 'none')
            return (0,model_facts/* skipped */.hT)(collect_callable/* NO_CALLS */.g);
        const listing = (0,parse_lists/* listOf */.c3)(lists, 'tools');
        const { callable, leftOut } = (0,collect_callable/* callableTools */.Y)(tools, options, !listing || !(0,parse_lists/* gapOf */.iT)(listing));
        await session().close();
        return (await Promise.all(/* import() */[__webpack_require__.e(3960), __webpack_require__.e(6526)]).then(__webpack_require__.bind(__webpack_require__, 46526))).attack(target, callable, leftOut, options);
    },
});

// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
;// CONCATENATED MODULE: ./src/collect/release/index.ts
// The collectors of the release probes. Each loads its code only when it runs.



const ofRelease = (fact, needs, step, collect) => (0,collector/* defineCollector */.T)({
    fact,
    needs,
    step,
    async collect(facts, context) {
        try {
            return await collect(await context.bench(), facts, context);
        }
        catch (error) {
            if (error instanceof io_project/* Unreadable */.IO)
                return (0,model_facts/* unmeasured */.Q8)(error.message);
            throw error;
        }
    },
});
/** What only reads comes first. Those that start a package end the audited server, which may hold a port or a lock. */
const RELEASE_COLLECTORS = [
    ofRelease('shipment', [], 'Asking the index', async (bench) => (await Promise.all(/* import() */[__webpack_require__.e(3085), __webpack_require__.e(6700)]).then(__webpack_require__.bind(__webpack_require__, 26700))).shipment(bench)),
    ofRelease('standings', ['shipment'], 'Reading the tags', async (bench) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(8569)]).then(__webpack_require__.bind(__webpack_require__, 94516))).standings(bench)),
    ofRelease('unreleased', ['shipment'], undefined, async (bench) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(8569)]).then(__webpack_require__.bind(__webpack_require__, 94516))).unreleased(bench)),
    ofRelease('artifact', ['shipment'], 'Comparing the release with its tag', async (bench, { shipment }) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(1813)]).then(__webpack_require__.bind(__webpack_require__, 29792))).artifact(bench, shipment)),
    ofRelease('catalogue', [], 'Asking the index', async (bench) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(6228)]).then(__webpack_require__.bind(__webpack_require__, 17227))).catalogue(bench)),
    ofRelease('brokenReleases', [], 'Reading every release', async (bench) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(6228)]).then(__webpack_require__.bind(__webpack_require__, 17227))).brokenReleases(bench)),
    ofRelease('published', [], undefined, async (bench, _, context) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(2406), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 30326))).published(bench, context)),
    ofRelease('publishedServer', ['published'], undefined, async (bench, { handshake }) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(2406), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 30326))).publishedServer(bench, handshake !== undefined)),
    ofRelease('userAgents', ['published'], undefined, async (bench) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(2406), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 30326))).userAgents(bench)),
    ofRelease('overruns', ['published'], 'Looking up its dependencies', async (bench) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(2406), __webpack_require__.e(326)]).then(__webpack_require__.bind(__webpack_require__, 30326))).overruns(bench)),
    ofRelease('packaged', [], undefined, async (bench, _, context) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(2406), __webpack_require__.e(4695)]).then(__webpack_require__.bind(__webpack_require__, 84695))).packaged(bench, context)),
    ofRelease('packagedServer', ['packaged'], undefined, async (bench) => (await Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(2088), __webpack_require__.e(3085), __webpack_require__.e(7749), __webpack_require__.e(2406), __webpack_require__.e(4695)]).then(__webpack_require__.bind(__webpack_require__, 84695))).packagedServer(bench)),
];

;// CONCATENATED MODULE: ./src/collect/relistings.ts




/** Lists tools and prompts again, after the calls: a server that turns on its user waits until it has been used. */
const relistings = (0,collector/* defineCollector */.T)({
    fact: 'relistings',
    needs: ['handshake', 'lists'],
    wants: ['ping'],
    step: 'Listing again',
    async collect({ lists }, { session }) {
        const found = [];
        const gaps = [];
        for (const first of lists.filter(({ kind, problem }) => (kind === 'tools' || kind === 'prompts') && !problem)) {
            const outcome = await relist(session(), first);
            if (typeof outcome === 'string')
                gaps.push(`The ${first.kind} could not be listed twice. ${outcome}`);
            else
                found.push(outcome);
        }
        return (0,model_facts/* measured */.jh)(found, gaps);
    },
});
async function relist(session, first) {
    const { kind, declared } = first;
    await session.ready();
    // Two processes may differ for honest reasons, so both listings come from one.
    const before = first.seen?.launch === session.launches ? first : await (0,mcp_listing/* readList */.L)(session, kind, declared);
    const after = await (0,mcp_listing/* readList */.L)(session, kind, declared);
    const gap = (0,parse_lists/* gapOf */.iT)(before) ?? (0,parse_lists/* gapOf */.iT)(after);
    if (gap)
        return gap;
    if (before.seen?.launch !== after.seen?.launch)
        return 'The server ended in between.';
    // A notice may be written right behind the list that it is about.
    await session.checkAlive();
    return { before, after, notified: session.changesOf(model_facts/* LISTS */.m5[kind].capability) > (before.seen?.changes ?? 0) };
}

// EXTERNAL MODULE: ./src/parse/schema/patterns.ts
var patterns = __webpack_require__(58376);
// EXTERNAL MODULE: ./src/parse/schema/tree.ts
var tree = __webpack_require__(91943);
;// CONCATENATED MODULE: ./src/collect/schemas.ts






const FIELDS = ['inputSchema', 'outputSchema'];
const schemas = (0,collector/* defineCollector */.T)({
    fact: 'schemas',
    needs: ['tools'],
    collect: ({ tools }) => (0,model_facts/* measured */.jh)(tools.flatMap((tool) => FIELDS.flatMap((field) => {
        const schema = tool.definition[field];
        return (0,json/* isObject */.Gv)(schema) ? [{ tool, field, tree: (0,tree/* schemaTree */.S)(schema) }] : [];
    }))),
});
/** Only a repeated group can backtrack exponentially. */
const REPEATS_A_GROUP = /\)[*+{]/;
const runawayPatterns = (0,collector/* defineCollector */.T)({
    fact: 'runawayPatterns',
    needs: ['schemas'],
    async collect({ schemas }) {
        const sources = schemas.flatMap(({ tree }) => tree.nodes.flatMap(patterns/* patternsAt */.BP).map(({ source }) => source));
        const suspects = new Set(sources.filter((source) => REPEATS_A_GROUP.test(source)));
        const found = new Map();
        if (suspects.size === 0)
            return (0,model_facts/* measured */.jh)(found);
        const { runawayInput } = await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3444)]).then(__webpack_require__.bind(__webpack_require__, 63444));
        const deadline = performance.now() + limits/* LIMITS */.b.allPatternsMs;
        for (const source of suspects) {
            if (found.size >= limits/* LIMITS */.b.runawayPatterns || performance.now() > deadline) {
                return (0,model_facts/* measured */.jh)(found, ['Too many patterns are slow; the rest were not tried.']);
            }
            const input = runawayInput(source);
            if (input !== undefined)
                found.set(source, input);
        }
        return (0,model_facts/* measured */.jh)(found);
    },
});

;// CONCATENATED MODULE: ./src/collect/settings.ts


const tuning = (0,collector/* defineCollector */.T)({
    fact: 'tuning',
    needs: [],
    collect: (_, { options }) => (0,model_facts/* measured */.jh)(options.tuning),
});
const secrets = (0,collector/* defineCollector */.T)({
    fact: 'secrets',
    needs: [],
    collect: (_, { options }) => (0,model_facts/* measured */.jh)(options.secrets),
});
const today = (0,collector/* defineCollector */.T)({ fact: 'today', needs: [], collect: (_, { options }) => (0,model_facts/* measured */.jh)(options.now) });
const neighbours = (0,collector/* defineCollector */.T)({
    fact: 'neighbours',
    needs: [],
    collect: (_, { options }) => options.neighbours ? (0,model_facts/* measured */.jh)(options.neighbours) : (0,model_facts/* skipped */.hT)("It is not one of a client's servers."),
});

;// CONCATENATED MODULE: ./src/collect/shutdown.ts



const shutdown = (0,collector/* defineCollector */.T)({
    fact: 'shutdown',
    needs: ['handshake'],
    step: 'Saying goodbye',
    async collect(_, { session, endpoint }) {
        if (endpoint)
            return (0,model_facts/* skipped */.hT)('A server at a URL has no stdin to close.');
        const outcome = await session().leave();
        return outcome && 'kind' in outcome ? (0,model_facts/* unmeasured */.Q8)((0,replies/* describeReply */.CS)('Closing stdin', outcome)) : (0,model_facts/* measured */.jh)(outcome);
    },
});

;// CONCATENATED MODULE: ./src/collect/spoken.ts






/** Some dual-era servers, Python's among them, keep a process to the era of its first message. So a new one is asked. */
const legacyFace = (0,collector/* defineCollector */.T)({
    fact: 'legacyFace',
    needs: ['handshake'],
    step: 'Trying the legacy era',
    async collect({ handshake }, context) {
        const session = context.session();
        if (handshake.era !== 'modern' || context.endpoint)
            return (0,model_facts/* skipped */.hT)('The handshake has shown whether it speaks the legacy era.');
        const legacy = await session.turnLegacy(handshake.startupMs);
        if (!legacy)
            return (0,model_facts/* skipped */.hT)('The server speaks only the modern era.');
        return (0,model_facts/* measured */.jh)({ revision: legacy.revision, lists: await (0,collect_lists/* readLists */.qZ)(session, legacy.capabilities) });
    },
});
const spoken = (0,collector/* defineCollector */.T)({
    fact: 'spoken',
    needs: ['handshake'],
    wants: ['ping', 'legacyFace'],
    collect({ handshake, legacyFace }, { session, endpoint }) {
        const modern = handshake.era === 'legacy' ? (0,mcp_greeting/* modernRevisionIn */.Ul)(session().discoverReply) : undefined;
        const { discoverReply } = session();
        if (endpoint && handshake.era === 'legacy' && discoverReply && !modern) {
            const what = (0,wire/* isAnswer */.T)(discoverReply)
                ? 'It serves a modern tools/list, but server/discover'
                : 'A request of the modern era';
            return (0,model_facts/* unmeasured */.Q8)(`Its eras could not be told. ${(0,replies/* describeReply */.CS)(what, discoverReply)}`);
        }
        const revisions = [...new Set([legacyFace?.revision ?? '', handshake.revision, modern ?? ''])].filter(Boolean);
        return (0,model_facts/* measured */.jh)({ revisions, transport: endpoint?.transport ?? 'stdio' });
    },
});

// EXTERNAL MODULE: ./src/parse/json.ts
var parse_json = __webpack_require__(41017);
// EXTERNAL MODULE: ./src/parse/strings.ts
var strings = __webpack_require__(12405);
;// CONCATENATED MODULE: ./src/collect/texts.ts









/** One short word of ASCII letters, as schema keywords are, can carry nothing. Most strings are such. */
const HARMLESS = /^\$?[A-Za-z][a-z]{0,14}(?:[A-Z][a-z]{1,10}){0,2}$/;
/** Images, audio and files: a model does not read their base64. */
const BINARY = /^\/(?:content|contents|messages)\/\d+\/(?:content\/)?(?:resource\/)?(?:data|blob)$|\/icons\/\d+\/src$/;
const definitionTexts = (0,collector/* defineCollector */.T)({
    fact: 'definitionTexts',
    needs: ['lists', 'serverName'],
    wants: ['handshake', 'relistings', 'modern', 'legacyFace'],
    collect({ lists, serverName, handshake, relistings = [], modern, legacyFace, unknownMethods }, { options }) {
        const saved = (0,collect_handshake/* savedGreeting */.nA)(options);
        const greetings = [saved ?? handshake?.result, modern?.secondFace ? modern.discover : undefined].filter((result) => result !== undefined);
        const sources = greetings.map(({ instructions, serverInfo, _meta }) => ({
            subject: serverName || 'server',
            kind: 'server',
            owner: { instructions, serverInfo, _meta },
        }));
        // A definition that shows only on a later listing, in the other era or in an undeclared list reaches a model too.
        const later = [
            ...relistings.flatMap(({ before, after }) => [before, after]),
            ...(modern?.lists ?? []),
            ...(legacyFace?.lists ?? []),
            ...(unknownMethods?.asked ?? []).flatMap(({ listing }) => listing ?? []),
        ];
        const all = sources.concat(lists.flatMap(sourcesOf), unseen(later, lists));
        const gaps = lists.flatMap((listing) => (0,parse_lists/* gapOf */.iT)(listing) ?? []);
        return (0,model_facts/* measured */.jh)(textsOf(all, gaps, Infinity), gaps);
    },
});
const resultTexts = (0,collector/* defineCollector */.T)({
    fact: 'resultTexts',
    needs: [],
    wants: ['calls', 'contents'],
    // The declared calls are read if they were made anyway.
    collect({ calls, contents, contractCalls }) {
        if (!calls && !contents)
            return (0,model_facts/* skipped */.hT)('Nothing was called.');
        const replies = [
            ...(calls?.made ?? []).map(({ tool: { subject }, reply }) => ({ subject, reply })),
            ...(contractCalls?.made ?? []).flatMap(({ tool: subject, reply }) => (reply ? { subject, reply } : [])),
        ];
        const sources = [
            ...replies.flatMap(({ subject, reply }) => {
                if (reply.kind === 'result')
                    return [{ subject, kind: 'tools', owner: (0,json/* objectOf */.Xy)(reply.result) }];
                if (reply.kind !== 'error')
                    return [];
                return [{ subject, kind: 'tools', owner: { error: { message: reply.message, data: reply.data } } }];
            }),
            ...(contents?.read ?? []).map(({ subject, kind, result }) => ({ subject, kind, owner: result })),
        ];
        const gaps = [];
        return (0,model_facts/* measured */.jh)({ ...textsOf(sources, gaps, limits/* LIMITS */.b.resultTextChars), leftOut: contents?.leftOut ?? [] }, gaps);
    },
});
const sourcesOf = ({ kind, items }) => items.map((item, index) => ({ subject: (0,parse_lists/* subjectOf */.et)(kind, item, index), kind, owner: (0,json/* objectOf */.Xy)(item) }));
function unseen(later, known) {
    const fresh = later.filter((listing) => !known.includes(listing)).flatMap(sourcesOf);
    if (fresh.length === 0)
        return [];
    const keyOf = (owner) => JSON.stringify(owner);
    const seen = new Set(known.flatMap(({ items }) => items.map((item) => keyOf((0,json/* objectOf */.Xy)(item)))));
    return fresh.filter(({ owner }) => seen.size < seen.add(keyOf(owner)).size);
}
/** Adds to `gaps` what could not be read. */
function textsOf(sources, gaps, charsEach) {
    const texts = [];
    for (const source of sources) {
        let room = charsEach;
        (0,strings/* forEachString */.g)(source.owner, (text, pointer) => {
            if (HARMLESS.test(text) || BINARY.test(pointer))
                return;
            if (room > 0)
                texts.push({ ...source, pointer, text: text.length > room ? text.slice(0, room) : text });
            room -= text.length;
        });
        if (room < 0)
            gaps.push(`Only the first ${(0,wording/* counted */.hS)(charsEach, 'character')} of what ${source.subject} returned were read.`);
        if ((0,parse_json/* wasPruned */.mn)(source.owner))
            gaps.push(`${source.subject} is nested over ${limits/* LIMITS */.b.jsonDepth} levels deep; what lies deeper was not read.`);
    }
    return { sources: sources.length, texts };
}

// EXTERNAL MODULE: ./src/parse/text/tokens.ts
var tokens = __webpack_require__(43089);
;// CONCATENATED MODULE: ./src/collect/token-cost.ts



const DEAREST = 5;
/** Counts what clients hand to a model: each tool's name, description and input schema, as compact JSON. */
const tokenCost = (0,collector/* defineCollector */.T)({
    fact: 'tokenCost',
    needs: ['tools'],
    collect({ tools }) {
        const costs = tools.map(({ subject, definition: { name, description, inputSchema } }) => ({
            tool: subject,
            tokens: (0,tokens/* estimateTokens */.b)(JSON.stringify({ name, description, inputSchema })),
        }));
        return (0,model_facts/* measured */.jh)({
            total: costs.reduce((sum, { tokens }) => sum + tokens, 0),
            dearest: costs.sort((a, b) => b.tokens - a.tokens).slice(0, DEAREST),
        });
    },
});

;// CONCATENATED MODULE: ./src/collect/tools.ts



const tools = (0,collector/* defineCollector */.T)({
    fact: 'tools',
    needs: ['lists'],
    collect({ lists }) {
        const listing = (0,parse_lists/* listOf */.c3)(lists, 'tools');
        if (!listing)
            return (0,model_facts/* measured */.jh)([]);
        const gap = (0,parse_lists/* gapOf */.iT)(listing);
        if (gap && listing.items.length === 0)
            return (0,model_facts/* unmeasured */.Q8)(gap);
        return (0,model_facts/* measured */.jh)((0,parse_lists/* toolsOf */.Fu)(listing), gap ? [gap] : []);
    },
});

;// CONCATENATED MODULE: ./src/collect/unknown-methods.ts







const MADE_UP = 'mcp-steward/no-such-method';
const unknownMethods = (0,collector/* defineCollector */.T)({
    fact: 'unknownMethods',
    needs: ['handshake'],
    wants: ['ping'],
    step: 'Asking for what does not exist',
    async collect({ handshake }, context) {
        const session = context.session();
        const undeclared = ['prompts', 'resources'].filter((kind) => !(0,collect_lists/* declares */.iv)(handshake.capabilities, kind));
        // One unknown method takes some old servers down for all of their clients.
        const isSpared = context.endpoint !== undefined && !context.endpoint.target.launch && !context.options.risky;
        const requests = [
            ...(isSpared ? [] : [{ method: MADE_UP, kind: undefined }]),
            ...undeclared.map((kind) => ({ ...model_facts/* LISTS */.m5[kind], kind })),
        ];
        const asked = [];
        for (const { request, reply } of await (0,trials/* runTrials */.F)(session, requests)) {
            const { method, kind } = request;
            const listing = kind && reply.kind === 'result' ? await (0,mcp_listing/* readList */.L)(session, kind, false, reply) : undefined;
            asked.push({ method, reply: method === MADE_UP ? await lastingHarm(reply, handshake, context) : reply, listing });
        }
        if (handshake.era === 'legacy' && !isSpared) {
            const reply = context.endpoint
                ? await discoverOverHttp(session)
                : await discoverFirst(session, handshake, asked[0]?.reply);
            asked.unshift({ method: 'server/discover', reply });
        }
        const gaps = asked.flatMap(({ method, reply }) => (reply.kind === 'broken' ? (0,replies/* describeReply */.CS)(method, reply) : []));
        const leftOut = isSpared
            ? [{ subject: 'unknown methods', reason: 'a server at a URL gets them only with --risky' }]
            : [];
        return (0,model_facts/* measured */.jh)({ asked: asked.filter(({ reply }) => reply.kind !== 'broken'), leftOut }, gaps);
    },
});
/** A server at a URL does not exit where we can see it. It drops the request, or fails every new client from then on. */
async function lastingHarm(reply, handshake, { endpoint, options, session }) {
    if (!endpoint || session().isLost || reply.kind === 'exit' || (reply.kind === 'broken' && reply.status))
        return reply;
    const next = await (await __webpack_require__.e(/* import() */ 633).then(__webpack_require__.bind(__webpack_require__, 53014))).knock(endpoint, handshake, {}, options.timeout);
    const gone = next.status >= 500 ? `A new client then got ${(0,replies/* describeGlance */.EH)(next)}` : reply.kind === 'broken' && reply.cause;
    return gone
        ? { kind: 'exit', exit: { code: null, signal: null, stderr: '', gone }, afterAnswer: (0,wire/* isAnswer */.T)(reply) }
        : reply;
}
async function discoverOverHttp(session) {
    if (session.isLost)
        return session.askAsIs('server/discover');
    const reply = session.discoverReply ?? (await session.discoverAside());
    const harm = (0,wire/* isAnswer */.T)(reply) ? await session.checkAlive() : undefined;
    return harm ? { ...harm, afterAnswer: true } : reply;
}
/** What `server/discover` gets as the first message. Anything but an answer is confirmed on a new process. */
async function discoverFirst(session, { startupMs }, madeUp) {
    const first = session.discoverReply;
    if (first && (0,wire/* isAnswer */.T)(first))
        return first;
    // The server has just kept silent on another unknown method, and discover has waited longer than that one.
    if (madeUp?.kind === 'timeout' && first?.kind !== 'exit')
        return { ...madeUp, afterAnswer: false };
    return session.retryDiscover(startupMs);
}

;// CONCATENATED MODULE: ./src/collect/unknown-tool.ts






const unknownTool = (0,collector/* defineCollector */.T)({
    fact: 'unknownTool',
    needs: ['handshake', 'lists', 'tools'],
    wants: ['ping'],
    step: 'Asking for what does not exist',
    async collect({ lists, tools }, { options, session }) {
        // Some servers run their one handler whatever the name, so even this call can have effects.
        if (options.calls === 'none')
            return (0,model_facts/* skipped */.hT)(collect_callable/* NO_CALLS */.g);
        const listing = (0,parse_lists/* listOf */.c3)(lists, 'tools');
        if (!listing || (0,parse_lists/* isAbsent */.W0)(listing))
            return (0,model_facts/* skipped */.hT)('The server offers no tools.');
        let name = 'mcp_steward_no_such_tool';
        while (tools.some(({ subject }) => subject === name))
            name += '_';
        const { reply } = await (0,trials/* runTrial */.W)(session(), { method: 'tools/call', params: { name, arguments: {} } });
        return reply.kind === 'broken'
            ? (0,model_facts/* unmeasured */.Q8)((0,replies/* describeReply */.CS)('A call to an unknown tool', reply))
            : (0,model_facts/* measured */.jh)({ name, reply });
    },
});

// EXTERNAL MODULE: ./src/collect/upstream/index.ts
var upstream = __webpack_require__(53398);
// EXTERNAL MODULE: ./src/io/github-place.ts
var github_place = __webpack_require__(89811);
;// CONCATENATED MODULE: ./src/collect/watch/index.ts




/** The collectors of pin-drift and pr-health. GitHub's client loads only when it is asked something. */
const GITHUB_COLLECTORS = [
    (0,project/* ofProject */.d)('pins', 'Reading the pins', async (project, _, { options }) => (await __webpack_require__.e(/* import() */ 24).then(__webpack_require__.bind(__webpack_require__, 20024))).pinsIn(project, options.pins)),
    (0,collector/* defineCollector */.T)({
        fact: 'pinStates',
        needs: ['pins'],
        step: 'Asking GitHub about the pins',
        collect: async ({ pins }) => (await Promise.all(/* import() */[__webpack_require__.e(4119), __webpack_require__.e(1399), __webpack_require__.e(7552)]).then(__webpack_require__.bind(__webpack_require__, 87552))).pinStates(pins.found),
    }),
    (0,project/* ofProject */.d)('pullRequests', 'Asking GitHub about the pull requests', async ({ root }, _, { options }) => {
        const place = await (0,github_place/* repositoryOf */._M)(root);
        if (!place)
            return (0,model_facts/* skipped */.hT)('The project has no remote on GitHub.');
        return (await Promise.all(/* import() */[__webpack_require__.e(4119), __webpack_require__.e(1399), __webpack_require__.e(5706)]).then(__webpack_require__.bind(__webpack_require__, 55706))).pullRequests(place, options.now);
    }),
];

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/model/probes.ts
var probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/model/watch.ts
var watch = __webpack_require__(92178);
// EXTERNAL MODULE: ./src/parse/text/mask.ts
var mask = __webpack_require__(50623);
;// CONCATENATED MODULE: ./src/collect/watch/surface.ts










const isNamed = ({ only }, probe) => only.some(({ name }) => ((0,probes/* probeOf */.u0)(`${name.toLowerCase()}/`) || name) === probe);
const snapshot = (0,collector/* defineCollector */.T)({
    fact: 'snapshot',
    needs: [],
    async collect(_, { options: { snapshotFile } }) {
        if (!snapshotFile || !(0,files/* exists */.t2)(snapshotFile))
            return (0,model_facts/* skipped */.hT)(`There is no ${watch/* SNAPSHOT_FILE */.QX}. "snapshot" writes one.`);
        const { snapshotIn } = await __webpack_require__.e(/* import() */ 8392).then(__webpack_require__.bind(__webpack_require__, 38392));
        return (0,model_facts/* measured */.jh)(snapshotIn((0,files/* readKept */.DL)(snapshotFile), snapshotFile));
    },
});
/** Sorted, so that a snapshot changes only with the server; and masked, since it is committed. */
const surface = (0,collector/* defineCollector */.T)({
    fact: 'surface',
    needs: ['lists', 'serverName', 'revision', 'instructions'],
    async collect({ lists, serverName, revision, instructions }, { options: { secrets, tuning } }) {
        const gap = lists.map(parse_lists/* gapOf */.iT).find(Boolean);
        if (gap)
            return (0,model_facts/* unmeasured */.Q8)(gap);
        if (lists.some(({ items }) => (0,parse_json/* wasPruned */.mn)(items)))
            return (0,model_facts/* unmeasured */.Q8)(`A definition is nested over ${limits/* LIMITS */.b.jsonDepth} levels deep.`);
        const [{ canonical, inOrder }, { identityOf }] = await Promise.all([
            __webpack_require__.e(/* import() */ 1689).then(__webpack_require__.bind(__webpack_require__, 71689)),
            __webpack_require__.e(/* import() */ 3319).then(__webpack_require__.bind(__webpack_require__, 83319)),
        ]);
        // A plain value, such as "production", is also a word of descriptions, and the next run may not pass it.
        const hidden = secrets.filter(({ isPlain }) => !isPlain);
        const masked = (text) => text.length < 4 ? text : (0,text_secrets/* maskCredentials */.Bs)((0,mask/* maskValues */.Z)(text, hidden), tuning.patterns.secret);
        const listed = (kind) => ((0,parse_lists/* listOf */.c3)(lists, kind)?.items ?? [])
            .map((item) => canonical(item, masked))
            .sort((a, b) => inOrder(identityOf(kind, a, 0), identityOf(kind, b, 0)));
        return (0,model_facts/* measured */.jh)({
            serverInfo: { name: masked(serverName) },
            protocolVersion: revision,
            instructions: masked(instructions),
            tools: listed('tools'),
            prompts: listed('prompts'),
            resources: listed('resources'),
            resourceTemplates: listed('resourceTemplates'),
        });
    },
});
const surfaceChanges = (0,collector/* defineCollector */.T)({
    fact: 'surfaceChanges',
    needs: ['snapshot', 'lists'],
    wants: ['serverName', 'revision', 'instructions'],
    async collect({ snapshot: before, lists, serverName = '', revision = '', instructions = '' }, context) {
        const { options } = context;
        // The folder's snapshot says nothing about another server that happens to be audited from there.
        if (serverName !== before.serverInfo.name && options.dir === undefined && !isNamed(options, 'surface'))
            return (0,model_facts/* skipped */.hT)('The snapshot is of a server with another name. To compare them, add --only surface.');
        const now = await surface.collect({ lists, serverName, revision, instructions }, context);
        if (now.status !== 'measured')
            return now;
        // A saved list that lacks a part has not lost it.
        const unsaved = options.target?.transport === 'file' && {
            ...before,
            ...(options.target.initialize && { instructions: now.value.instructions }),
            ...Object.fromEntries(lists.map(({ kind }) => [kind, now.value[kind]])),
        };
        const gaps = [];
        const compare = (await __webpack_require__.e(/* import() */ 3319).then(__webpack_require__.bind(__webpack_require__, 83319))).surfaceChanges;
        return (0,model_facts/* measured */.jh)(compare(before, unsaved || now.value, gaps), gaps);
    },
});

;// CONCATENATED MODULE: ./src/collect/watch/contract.ts









const CANARIES = 'recall_canary.manifest.json';
const contractCases = (0,collector/* defineCollector */.T)({
    fact: 'contractCases',
    needs: [],
    async collect(_, { options }) {
        const { dir, contract, calls, tools, online } = options;
        const manifest = dir && [(0,external_node_path_.join)(dir, CANARIES), (0,external_node_path_.join)(dir, 'scripts', CANARIES)].find(files/* exists */.t2);
        const canaries = manifest ? (await __webpack_require__.e(/* import() */ 995).then(__webpack_require__.bind(__webpack_require__, 80995))).canariesIn((0,files/* readKept */.DL)(manifest), manifest) : [];
        const declared = [...contract, ...canaries];
        if (declared.length === 0)
            return (0,model_facts/* skipped */.hT)(`The settings declare no contract, and there is no ${CANARIES}.`);
        if (calls === 'none')
            return (0,model_facts/* skipped */.hT)(collect_callable/* NO_CALLS */.g);
        const isOnline = online || isNamed(options, 'contract');
        if (!isOnline && declared.every(({ isLive }) => isLive))
            return (0,model_facts/* skipped */.hT)('Every case is live, and runs with --online.');
        const reasons = declared.map(({ tool, isLive }) => tools.skip.includes(tool)
            ? 'on the skip list'
            : isLive && !isOnline
                ? 'a live case, which runs with --online'
                : '');
        return (0,model_facts/* measured */.jh)({
            cases: declared.filter((_, at) => !reasons[at]),
            leftOut: declared.flatMap(({ tool }, at) => (reasons[at] ? { subject: tool, reason: reasons[at] } : [])),
        });
    },
});
/** One after the other, since a case may build on the one before it. */
const contractCalls = (0,collector/* defineCollector */.T)({
    fact: 'contractCalls',
    needs: ['contractCases', 'handshake', 'tools', 'lists'],
    step: 'Making the declared calls',
    async collect({ contractCases: { cases, leftOut }, tools }, { session, endpoint }) {
        const [made, gaps] = [[], []];
        const { dataOf, isOutage } = await __webpack_require__.e(/* import() */ 4669).then(__webpack_require__.bind(__webpack_require__, 54669));
        for (const declared of cases) {
            const { name, tool, schema } = declared;
            const definition = tools.find(({ subject }) => subject === tool)?.definition;
            if (definition)
                endpoint?.inputSchemas.set(tool, definition.inputSchema);
            const request = { method: 'tools/call', params: { name: tool, arguments: declared.arguments } };
            const { reply } = await (0,trials/* runTrial */.W)(session(), request, { explainsCrashes: false });
            const what = `The case "${name}"`;
            if (!definition && reply.kind !== 'broken' && !(0,replies/* isSuccess */.oJ)(reply))
                made.push(declared);
            else if (reply.kind === 'broken' || reply.kind === 'overflow')
                gaps.push((0,replies/* describeReply */.CS)(what, reply));
            else if (isOutage(declared, reply))
                gaps.push(`${(0,replies/* describeReply */.CS)(what, reply)}\nIts data source seems to be down.`);
            else if (reply.kind === 'result' && !(0,replies/* isFinal */.dR)(reply.result))
                gaps.push(`${what} was asked for more input.`);
            else {
                const data = reply.kind === 'result' ? dataOf(reply.result) : [];
                const problems = schema
                    ? await Promise.all(/* import() */[__webpack_require__.e(207), __webpack_require__.e(2525)]).then(__webpack_require__.bind(__webpack_require__, 52525)).then(({ validate }) => Promise.all(data.map((each) => validate(schema, each))))
                    : [undefined];
                const [problem] = problems.includes(undefined) ? [] : problems;
                if (problem && 'unchecked' in problem)
                    gaps.push(`${what} was not held against its schema: ${problem.unchecked}.`);
                const misfit = problem && 'message' in problem
                    ? `${problem.pointer || 'The result'} ${problem.message}, and is ${(0,wording/* shown */.SP)(problem.value)}`
                    : problems.length === 0
                        ? 'The result has no structured content, and its text is no JSON.'
                        : undefined;
                made.push({ ...declared, reply, misfit });
            }
        }
        return (0,model_facts/* measured */.jh)({ made, leftOut }, gaps);
    },
});

;// CONCATENATED MODULE: ./src/collect/wire.ts


/** What was seen while all the other facts were collected. */
const wire_wire = (0,collector/* defineCollector */.T)({
    fact: 'wire',
    needs: ['handshake'],
    wants: ['lists', 'ping'],
    collect(_, { session }) {
        const { messages, incidents, crashes } = session().log;
        return (0,model_facts/* measured */.jh)({ messages, incidents, crashes });
    },
});

;// CONCATENATED MODULE: ./src/collect/index.ts




























/** In the order that they run: what may harm a server comes late, and each comes after what it needs or wants. */
const COLLECTORS = [
    tuning,
    secrets,
    today,
    neighbours,
    snapshot,
    contractCases,
    collect_handshake/* handshake */.gk,
    collect_handshake/* revision */.QL,
    collect_handshake/* serverName */.L5,
    collect_handshake/* instructions */.GA,
    collect_lists/* lists */.k8,
    tools,
    surface,
    ping,
    contractCalls,
    calls/* calls */.K,
    contents,
    relistings,
    unknownTool,
    headerTrials,
    authorization,
    ownHosts,
    unknownMethods,
    http_http,
    shutdown,
    modern,
    legacyFace,
    spoken,
    wire_wire,
    boots,
    hostChecks,
    redTeam,
    definitionTexts,
    resultTexts,
    credentials,
    schemas,
    runawayPatterns,
    tokenCost,
    surfaceChanges,
    ...project/* PROJECT_COLLECTORS */.n,
    ...COPY_COLLECTORS,
    ...RELEASE_COLLECTORS,
    ...upstream/* UPSTREAM_COLLECTORS */.l,
    ...GITHUB_COLLECTORS,
];

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/engine/gather.ts



/** The collectors of `facts` and of all that those build on, in running order. */
function collectorsFor(facts) {
    const needed = new Set(facts);
    for (const { fact, needs, wants = [] } of COLLECTORS.toReversed()) {
        if (needed.has(fact))
            for (const earlier of [...needs, ...wants])
                needed.add(earlier);
    }
    return COLLECTORS.filter(({ fact }) => needed.has(fact));
}
/** What was measured. */
function valuesOf(gathered) {
    const values = {};
    for (const fact in gathered) {
        const state = gathered[fact];
        if (state?.status === 'measured')
            values[fact] = state.value;
    }
    return values;
}
/** All of `needs` with their gaps, or the state of one that is missing. "Does not apply" outranks "could not tell". */
function demand(gathered, needs) {
    const states = needs.map((fact) => gathered[fact] ?? (0,model_facts/* unmeasured */.Q8)(`The fact "${fact}" was not collected.`));
    const missing = states.find((state) => state.status === 'skipped') ?? states.find((state) => state.status === 'unmeasured');
    const gaps = states.flatMap((state) => (state.status === 'measured' ? state.gaps : []));
    return missing ?? (0,model_facts/* measured */.jh)(valuesOf(gathered), [...new Set(gaps)]);
}
async function gather(collectors, context, progress) {
    const gathered = {};
    for (const collector of collectors) {
        const inputs = demand(gathered, collector.needs);
        if (inputs.status === 'measured' && collector.step)
            progress(collector.step);
        const state = inputs.status === 'measured' ? await run(collector, inputs.value, context) : inputs;
        if (state.status === 'measured' && inputs.status === 'measured')
            state.gaps = [...inputs.gaps, ...state.gaps];
        Object.assign(gathered, { [collector.fact]: state });
    }
    return gathered;
}
async function run(collector, facts, context) {
    try {
        return await collector.collect(facts, context);
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            throw error;
        return (0,model_facts/* unmeasured */.Q8)(`${errors/* OWN_FAULT */.GY} while collecting "${collector.fact}": ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 89811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   Sz: () => (/* binding */ repositoryNamed),
/* harmony export */   Vd: () => (/* binding */ serverUrl),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47500);
// Which repository is meant, and with what token. It loads no client.


const tokenOf = () => ['INPUT_GITHUB-TOKEN', 'GITHUB_TOKEN', 'GH_TOKEN'].map((name) => process.env[name]?.trim()).find(Boolean);
const serverUrl = () => process.env.GITHUB_SERVER_URL?.replace(/\/$/, '') || 'https://github.com';
function repositoryNamed(name = '') {
    const [, owner, repo] = /^([\w-]+)\/((?!\.+$)[\w.-]+)$/.exec(name) ?? [];
    return owner && repo ? { owner, repo } : undefined;
}
async function originOf(dir) {
    const remote = await (0,_git__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(dir, ['config', '--get', 'remote.origin.url']);
    return 'output' in remote ? remote.output.trim() : undefined;
}
/** That of the checkout's remote, if it is on GitHub, or else the one that the workflow runs in. */
async function repositoryOf(dir) {
    const [, host, name] = /^(?:[\w+]+:\/\/)?(?:[^@/]*@)?([\w.-]+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec((await originOf(dir)) ?? '') ?? [];
    const isOnGitHub = URL.canParse(serverUrl()) && host === new URL(serverUrl()).hostname;
    return (isOnGitHub ? repositoryNamed(name) : undefined) ?? repositoryNamed(process.env.GITHUB_REPOSITORY);
}
/** The variables with which git talks to `remote`: our token only if that is GitHub, no prompt, and no endless stall. */
function gitEnvironment(remote) {
    const token = remote.startsWith(`${serverUrl()}/`) ? tokenOf() : undefined;
    // These are not arguments, since other users can read a command line.
    const settings = Object.entries({
        'http.lowSpeedLimit': '1',
        'http.lowSpeedTime': String(_model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.gitMs / 1000),
        ...(token && { [`http.${serverUrl()}/.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}` }),
    });
    const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    const env = {};
    for (const [name, value = ''] of Object.entries(process.env))
        if (!/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY)$/.test(name))
            env[name] = value;
    for (const [at, [key, value]] of settings.entries())
        Object.assign(env, { [`GIT_CONFIG_KEY_${first + at}`]: key, [`GIT_CONFIG_VALUE_${first + at}`]: value });
    return { ...env, GIT_CONFIG_COUNT: String(first + settings.length), GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
}


/***/ }),

/***/ 32984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isListening),
/* harmony export */   o: () => (/* binding */ freePort)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

function freePort() {
    return new Promise((resolve, reject) => {
        const server = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.createServer)().on('error', reject);
        server.listen(0, '127.0.0.1', () => {
            const { port } = server.address();
            server.close(() => resolve(port));
        });
    });
}
function isListening({ hostname, port, protocol }) {
    return new Promise((resolve) => {
        const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.connect)({
            host: hostname.replace(/^\[|\]$/g, ''),
            port: Number(port) || (protocol === 'https:' ? 443 : 80),
        });
        const settle = (isOpen) => () => {
            socket.destroy();
            resolve(isOpen);
        };
        socket.once('connect', settle(true)).on('error', settle(false)).setTimeout(1000, settle(false));
    });
}


/***/ }),

/***/ 25821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ Unreadable),
/* harmony export */   MM: () => (/* binding */ Project),
/* harmony export */   aS: () => (/* binding */ orGap)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33839);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47500);





/** A file that cannot be used. The message names it, and the cause. */
class Unreadable extends Error {
}
const unreadable = (file, error) => new Unreadable(`${file} cannot be read: ${(0,_files__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}.`);
const NEVER_OURS = /(?:^|\/)(?:node_modules|\.git|\.?venv|__pycache__|site-packages|\.tox|\.[a-z]+_cache)(?:\/|$)/;
const LOCKFILE = /(?:\.lock|-lock\.(?:json|yaml)|shrinkwrap\.json)$/;
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|go\.mod|Cargo\.toml)$/;
/** The files of a repository, each read once. Paths are relative to its root. */
class Project {
    root;
    prefix;
    files;
    noGit;
    decode;
    texts = new Map();
    status;
    known;
    /** The files in the audited folder, less those of projects nested in it. */
    own;
    constructor(root, 
    /** The audited folder: empty, or with a slash at its end. */
    prefix, files, 
    /** Why git cannot be asked, if it cannot. */
    noGit, decode) {
        this.root = root;
        this.prefix = prefix;
        this.files = files;
        this.noGit = noGit;
        this.decode = decode;
        this.known = new Set(files);
        const inside = files.filter((file) => file.startsWith(prefix));
        const nested = new Set(inside.filter((file) => MANIFEST.test(file)).map((file) => `${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(file)}/`));
        const isNested = (file) => {
            for (let end = file.indexOf('/', prefix.length); end >= 0; end = file.indexOf('/', end + 1))
                if (nested.has(file.slice(0, end + 1)))
                    return true;
            return false;
        };
        this.own = inside.filter((file) => !isNested(file));
    }
    static async open(dir, decode) {
        const [top, listed] = await Promise.all([
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ['rev-parse', '--show-toplevel']),
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ['ls-files', '-zt', '--full-name', '--cached', '--deleted', '--others', '--exclude-standard', ':/']),
        ]);
        const here = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(dir);
        let noGit = [top, listed].map((outcome) => ('problem' in outcome ? `git: ${outcome.problem}` : '')).find(Boolean);
        if ('output' in top && 'output' in listed) {
            const root = top.output.replace(/\n$/, '');
            const prefix = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, here).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/').replace(/.$/, '$&/');
            // Each entry starts with a tag, which is R for a file that has been deleted.
            const entries = listed.output.split('\0');
            const gone = new Set(entries.filter((entry) => entry.startsWith('R')).map((entry) => entry.slice(2)));
            const files = [...new Set(entries.map((entry) => entry.slice(2)))]
                .filter((file) => file && !gone.has(file) && !NEVER_OURS.test(file))
                .sort();
            if (files.some((file) => file.startsWith(prefix)))
                return new Project(root, prefix, files, undefined, decode);
            noGit = 'git tracks nothing in this folder';
        }
        return new Project(here, '', walk(here), noGit, decode);
    }
    /** The project as it would be if these files had these texts. Nothing is written. */
    imagined(texts) {
        const project = new Project(this.root, this.prefix, this.files, this.noGit, this.decode);
        for (const [file, text] of [...this.texts, ...texts])
            project.texts.set(file, text);
        return project;
    }
    /** A folder as a project of its own, even if it lies in a repository. */
    static async openAlone(dir, decode) {
        const project = await Project.open(dir, decode);
        const here = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(dir);
        return project.prefix ? new Project(here, '', walk(here), 'it is a folder of another repository', decode) : project;
    }
    has(file) {
        return this.known.has(file);
    }
    /** Where `name` is: in the audited folder, or failing that in the nearest folder above it. */
    nearest(name) {
        const folders = this.prefix.split('/').map((_, at, parts) => parts
            .slice(0, at)
            .map((part) => `${part}/`)
            .join(''));
        return folders
            .reverse()
            .map((folder) => folder + name)
            .find((file) => this.has(file));
    }
    /** With LF line ends. Throws Unreadable. */
    read(file) {
        const text = this.texts.get(file) ?? this.load(file);
        this.texts.set(file, text);
        if (text instanceof Unreadable)
            throw text;
        return text;
    }
    /** Throws Unreadable. */
    readBytes(file) {
        try {
            return this.bytesOf(file);
        }
        catch (error) {
            throw unreadable(file, error);
        }
    }
    /** The file as the last commit has it, or as it is now if no commit has it. */
    async readCommitted(file) {
        if (this.noGit || !(await this.isChanged(file)))
            return this.read(file);
        const shown = await (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['show', `HEAD:${file}`]);
        return 'output' in shown ? this.textOf(Buffer.from(shown.output)) : this.read(file);
    }
    async isChanged(file) {
        if (this.noGit)
            return false;
        const status = await (this.status ??= (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['status', '--porcelain', '-z', '--no-renames', '-uall']));
        return 'output' in status && status.output.split('\0').some((entry) => entry.slice(3) === file);
    }
    textOf(bytes) {
        return this.decode(bytes).replace(/\r\n?/g, '\n');
    }
    load(file) {
        try {
            const text = this.textOf(this.bytesOf(file));
            // eslint-disable-next-line no-control-regex
            if (/\0|(?:[\x01-\x08\x0e-\x1a][^]{0,40}){4}/.test(text.slice(0, 8000)))
                throw new Error('it is binary');
            return text;
        }
        catch (error) {
            return unreadable(file, error);
        }
    }
    bytesOf(file) {
        const path = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, file));
        if (!path.startsWith(this.root + node_path__WEBPACK_IMPORTED_MODULE_1__.sep))
            throw new Error('it is a symlink that leaves the project');
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
            throw new Error('it is no regular file');
        return (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .readBytes */ .io)(path, LOCKFILE.test(file) ? _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.lockfileBytes : _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFileBytes);
    }
}
function walk(root) {
    const [files, folders] = [[], ['']];
    for (const folder of folders) {
        if (files.length + folders.length > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFiles)
            throw new Unreadable(`The folder has over ${_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFiles} files, and is no git repository.`);
        try {
            for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true })) {
                if (NEVER_OURS.test(entry.name))
                    continue;
                if (entry.isDirectory())
                    folders.push(`${folder}${entry.name}/`);
                else
                    files.push(folder + entry.name);
            }
        }
        catch {
            // A folder that may not be listed holds nothing that a user of the project could see.
        }
    }
    return files.sort();
}
/** What `work` gives. If a file stops it, the cause goes to `gaps`. */
async function orGap(gaps, work) {
    try {
        return await work();
    }
    catch (error) {
        if (!(error instanceof Unreadable))
            throw error;
        if (!gaps.includes(error.message))
            gaps.push(error.message);
        return undefined;
    }
}


/***/ }),

/***/ 36223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ mirroredHeaders)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);
/* harmony import */ var _model_revisions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88747);


const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const headerValue = (text) => /^(?:[!-~](?:[ -~]*[!-~])?)?$/.test(text) && !text.startsWith('=?base64?')
    ? text
    : `=?base64?${Buffer.from(text).toString('base64')}?=`;
/** The headers in which a modern request repeats its body. None for a legacy one. */
function mirroredHeaders({ method, params }, schemas) {
    const { _meta, name, uri, arguments: given } = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(params);
    const revision = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(_meta)[`${_model_revisions__WEBPACK_IMPORTED_MODULE_0__/* .META */ .Ge}protocolVersion`]);
    if (!revision)
        return {};
    const named = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(name ?? uri);
    return {
        'mcp-protocol-version': revision,
        'mcp-method': (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(method),
        ...(/^(?:tools\/call|prompts\/get|resources\/read)$/.test((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(method)) && { 'mcp-name': headerValue(named) }),
        ...(method === 'tools/call' && Object.fromEntries(parameterHeaders(schemas.get(named), given))),
    };
}
function parameterHeaders(schema, given) {
    return Object.entries((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(given)).flatMap(([name, value]) => {
        const property = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(schema).properties), name));
        if ((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
            return parameterHeaders(property, value);
        const header = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(property['x-mcp-header']);
        const isMirrored = HTTP_TOKEN.test(header) && value !== undefined && typeof value !== 'object';
        return isMirrored ? [[`mcp-param-${header.toLowerCase()}`, headerValue(String(value))]] : [];
    });
}


/***/ }),

/***/ 86708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readList)
/* harmony export */ });
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60295);




/** Reads every page of a list. `firstPage` is for a caller that has asked already. */
async function readList(session, kind, declared, firstPage) {
    const { method, capability } = _model_facts__WEBPACK_IMPORTED_MODULE_0__/* .LISTS */ .m5[kind];
    const changes = session.changesOf(capability);
    const listing = { kind, declared, items: [], pages: [], firstPageMs: 0 };
    const failing = (problem) => ({ ...listing, problem });
    const allowedMs = session.timeouts.timeout * _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listTimeouts;
    const deadline = performance.now() + allowedMs;
    const cursors = new Set();
    let bytes = 0;
    for (let reply = firstPage ?? (await askPage(session, method));;) {
        if (reply.kind !== 'result')
            return failing({ kind: 'failed', reply });
        const { [kind]: items, ...page } = (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(reply.result);
        if (!Array.isArray(items))
            return failing({ kind: 'shape', found: items === undefined ? 'missing' : (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .shown */ .SP)(items, 60) });
        if (listing.pages.push(page) === 1)
            listing.firstPageMs = reply.ms;
        listing.seen ??= { launch: session.launches, changes };
        const cursor = page.nextCursor;
        const repeated = cursors.has(JSON.stringify(cursor));
        const fresh = repeated ? withoutRepeats(items, listing.items) : items;
        const room = _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listItems - listing.items.length;
        listing.items = listing.items.concat(fresh.slice(0, room));
        bytes += reply.bytes;
        if (fresh.length > room)
            return failing({ kind: 'capped', limit: (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listItems, 'entry', 'entries') });
        // Only the modern era makes "" a cursor. Before it, servers wrote that for "no more".
        if (cursor === undefined || cursor === null || (cursor === '' && !session.isModern))
            return listing;
        if (repeated)
            return failing({ kind: 'repeated-cursor', cursor: (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .shown */ .SP)(cursor, 60) });
        if (listing.pages.length >= _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listPages)
            return failing({ kind: 'endless' });
        if (bytes > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listBytes)
            return failing({ kind: 'capped', limit: (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .size */ .Ej)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listBytes) });
        if (performance.now() > deadline)
            return failing({ kind: 'capped', limit: (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .seconds */ .YA)(allowedMs) });
        cursors.add(JSON.stringify(cursor));
        reply = await askPage(session, method, cursor);
    }
}
async function askPage(session, method, cursor) {
    const params = cursor === undefined ? undefined : { cursor };
    const reply = await session.ask(method, params);
    // The crash is logged. It may have come from an earlier request, so a new process gets one more chance.
    return reply.kind === 'exit' || (reply.kind === 'broken' && reply.status === 404)
        ? session.ask(method, params)
        : reply;
}
/** A page that is served again holds no second definitions. */
function withoutRepeats(items, earlier) {
    const seen = new Set(earlier.map((item) => JSON.stringify(item)));
    return items.filter((item) => !seen.has(JSON.stringify(item)));
}


/***/ }),

/***/ 14871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ runTrials),
/* harmony export */   W: () => (/* binding */ runTrial)
/* harmony export */ });
/* harmony import */ var _model_wire__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27964);

const NOT_CONFIRMED = {
    kind: 'broken',
    cause: 'It got no answer among other requests, and the time to try it alone had run out.',
};
/**
 * Sends requests side by side, then checks that the server lives. A failure is laid at a request's door only if that
 * request brings it about alone. A crash that none repeats stays in the log, unexplained.
 */
async function runTrials(session, requests, { slowMs, deadline = Infinity, explainsCrashes = true } = {}) {
    await session.ready();
    const crashesBefore = session.log.crashes.length;
    const { replies, afterwards } = await attempt(session, requests);
    const inCompany = requests.length > 1;
    const trials = [];
    let crashRepeated = false;
    for (const [index, request] of requests.entries()) {
        const reply = replies[index];
        const maybeQueued = inCompany && slowMs !== undefined && tookLong(reply, slowMs);
        const isSuspect = explainsCrashes && mayHaveCaused(afterwards, reply, inCompany);
        if (!isSuspect && !maybeQueued)
            trials.push({ request, reply, queued: false });
        else if (performance.now() > deadline) {
            trials.push({ request, reply: (0,_model_wire__WEBPACK_IMPORTED_MODULE_0__/* .isAnswer */ .T)(reply) ? reply : NOT_CONFIRMED, queued: true });
        }
        else {
            const alone = await tryAlone(session, request);
            crashRepeated ||= alone.kind === 'exit';
            trials.push({ request, reply: alone.kind === 'broken' && (0,_model_wire__WEBPACK_IMPORTED_MODULE_0__/* .isAnswer */ .T)(reply) ? reply : alone, queued: false });
        }
    }
    if (crashRepeated && explainsCrashes)
        session.log.explainCrashes(crashesBefore);
    return trials;
}
const runTrial = async (session, request, options) => (await runTrials(session, [request], options))[0];
function mayHaveCaused(harm, reply, inCompany) {
    if (!harm || harm.kind === 'broken')
        return false;
    // An overflow is some request's own reply, so one that was answered, or was alone, needs no second look.
    return harm.kind !== 'overflow' || (inCompany && !(0,_model_wire__WEBPACK_IMPORTED_MODULE_0__/* .isAnswer */ .T)(reply));
}
function tookLong(reply, slowMs) {
    if (reply.kind === 'timeout')
        return !reply.progressed;
    return reply.kind === 'result' && !reply.progressed && reply.ms > slowMs;
}
async function tryAlone(session, request) {
    await session.ready();
    const { replies, afterwards } = await attempt(session, [request]);
    const reply = replies[0];
    return (0,_model_wire__WEBPACK_IMPORTED_MODULE_0__/* .isAnswer */ .T)(reply) && afterwards ? { ...afterwards, afterAnswer: true } : reply;
}
async function attempt(session, requests) {
    const replies = await Promise.all(requests.map(({ method, params }) => session.askAsIs(method, params)));
    return { replies, afterwards: await session.checkAlive() };
}


/***/ }),

/***/ 91943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ schemaTree)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41017);



/** Keywords that hold a schema or a list of them. */
const HOLDERS = new Set(`items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties
  propertyNames contentSchema allOf anyOf oneOf not if then else`.split(/\s+/));
/** Keywords that hold schemas by name. */
const MAPS = new Set(['properties', 'patternProperties', 'dependentSchemas', 'dependencies', '$defs', 'definitions']);
/** The base of a schema that has no `$id`. Nothing is ever fetched. */
const HOME = 'https://schema.invalid/root';
/** Walks a schema once, and resolves its references within itself. */
function schemaTree(schema) {
    const root = { schema, pointer: '', depth: 0, children: [] };
    const tree = { root, nodes: [] };
    grow(tree, root);
    if (tree.nodes.some((node) => typeof node.schema.$ref === 'string'))
        resolveReferences(tree);
    return tree;
}
function grow(tree, node) {
    tree.nodes.push(node);
    const add = (schema, keyword, name) => {
        if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema))
            return;
        const pointer = name === undefined ? `${node.pointer}/${keyword}` : (0,_json__WEBPACK_IMPORTED_MODULE_1__/* .pointerTo */ .xH)(`${node.pointer}/${keyword}`, name);
        if (node.depth >= _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.schemaDepth || schema === _json__WEBPACK_IMPORTED_MODULE_1__/* .TOO_DEEP */ .gZ)
            tree.tooDeepAt ??= pointer;
        else {
            const child = { schema, pointer, depth: node.depth + 1, parent: node, keyword, name, children: [] };
            node.children.push(child);
            grow(tree, child);
        }
    };
    for (const keyword of Object.keys(node.schema)) {
        const value = node.schema[keyword];
        if (MAPS.has(keyword) && (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
            for (const name of Object.keys(value))
                add(value[name], keyword, name);
        else if (!HOLDERS.has(keyword))
            continue;
        else if (Array.isArray(value))
            value.forEach((item, index) => add(item, keyword, String(index)));
        else
            add(value, keyword);
    }
}
const addressOf = (reference, base) => URL.canParse(reference, base) ? new URL(reference, base).href : reference;
function resolveReferences(tree) {
    const byPointer = new Map();
    const byAddress = new Map([[HOME, tree.root]]);
    const bases = new Map();
    let indexed = 0;
    const index = () => {
        for (const node of tree.nodes.slice(indexed)) {
            const { $id, $anchor, $dynamicAnchor } = node.schema;
            const inherited = bases.get(node.parent) ?? HOME;
            const [base = inherited, oldAnchor] = typeof $id === 'string' ? addressOf($id, inherited).split('#') : [];
            bases.set(node, base);
            byPointer.set(node.pointer, node);
            if (!byAddress.has(base))
                byAddress.set(base, node);
            for (const anchor of [oldAnchor, (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)($anchor), (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)($dynamicAnchor)]) {
                if (anchor)
                    byAddress.set(`${base}#${anchor}`, node);
            }
        }
        indexed = tree.nodes.length;
    };
    const targetOf = (reference, base) => {
        const hash = reference.includes('#') ? reference.indexOf('#') : reference.length;
        const address = hash === 0 ? base : addressOf(reference.slice(0, hash), base);
        const fragment = decoded(reference.slice(hash + 1));
        const isPointer = fragment === '' || fragment.startsWith('/');
        const resource = byAddress.get(isPointer ? address : `${address}#${fragment}`);
        if (!resource)
            return /^https?:\/\/json-schema\.org\/draft/.test(address) ? 'opaque' : 'missing';
        if (!isPointer)
            return resource;
        const pointer = resource.pointer + fragment;
        const [known, schema] = [byPointer.get(pointer), (0,_json__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(resource.schema, fragment)];
        if (known || !(0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema))
            return known ?? (typeof schema === 'boolean' ? 'opaque' : 'missing');
        // A schema outside the standard keywords, such as OpenAPI's #/components/schemas/…, counts once it is referred to.
        const outsider = { schema, pointer, depth: resource.depth + 1, parent: resource, children: [] };
        grow(tree, outsider);
        index();
        return outsider;
    };
    index();
    for (const node of tree.nodes) {
        if (typeof node.schema.$ref === 'string')
            node.target = targetOf(node.schema.$ref, bases.get(node) ?? HOME);
    }
}
function decoded(fragment) {
    try {
        return decodeURIComponent(fragment);
    }
    catch {
        return fragment;
    }
}


/***/ }),

/***/ 50623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ maskValues)
/* harmony export */ });
/** Hides values that the user gave us, as they are and as JSON and URLs spell them. */
function maskValues(text, secrets) {
    let masked = text;
    for (const { name, value } of secrets.toSorted((a, b) => b.value.length - a.value.length)) {
        const lines = value.split(/\r?\n/).filter((line) => line.length >= 16);
        const spellings = new Set([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), ...lines]);
        for (const spelling of spellings)
            masked = masked.replaceAll(spelling, () => `[masked ${name}]`);
    }
    return masked;
}


/***/ }),

/***/ 31550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ maskCredentials),
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31577);
/* harmony import */ var _patterns_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76320);


/** Every known credential has a long unbroken run, or sits in a URL. Most text has neither. */
const MAY_HOLD_ONE = /[\w+/=.-]{20}|:\/\/[^\s/]{1,500}@|xox|(?:pass|key|secret|token)\w{0,20}["']? ?[:=]/i;
const OWN_PATTERNS = _patterns_json__WEBPACK_IMPORTED_MODULE_1__/* .secrets */ .O3.map(({ kind, pattern, loose }) => ({
    kind,
    isLoose: loose,
    expression: new RegExp(pattern, 'g'),
}));
let reports = [];
let scanners;
/**
 * Runs secretlint's scanners directly. Its engine is asynchronous, and obeys a "secretlint-disable" comment in the
 * audited text.
 */
function scanned(content) {
    const context = {
        createTranslator: (messages) => (id, data) => ({
            message: messages[id]?.en(data) ?? id,
            data,
        }),
        report: (report) => reports.push(report),
    };
    scanners ??= _secretlint_secretlint_rule_preset_recommend__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.filter(({ meta }) => !meta.id.endsWith('filter-comments')).map((rule) => rule.create(context, {}));
    reports = [];
    const source = { content, contentType: 'text', ext: '' };
    for (const scanner of scanners)
        void scanner.file?.(source);
    return reports.map(({ message: { message }, range }) => {
        // The range of some rules starts at the key's name, and their message has the value.
        const [, kind = 'credential', said = ''] = /^found ([^:(]+)[^:]*: ([^]*)$/.exec(message) ?? [];
        const whole = said && content.includes(said) ? said : content.slice(...range);
        return { kind, value: /:\/\/[^\s/:]*:([^\s/@]+)@/.exec(whole)?.[1] ?? whole };
    });
}
/** Whatever has the form of a credential, placeholders included. */
function credentialsIn(text, custom) {
    const own = custom.flatMap(({ name, pattern }) => [...text.matchAll(new RegExp(pattern, 'g'))].map(([value]) => ({ kind: name, value, isCustom: true })));
    if (!MAY_HOLD_ONE.test(text))
        return own;
    const more = OWN_PATTERNS.flatMap(({ kind, isLoose, expression }) => [...text.matchAll(expression)].map(([whole, value = whole]) => ({ kind, value, isLoose })));
    const byValue = new Map([...more.toReversed(), ...scanned(text), ...own].map((credential) => [credential.value, credential]));
    return [...byValue.values()].filter(({ value }) => value !== '');
}
const PLACEHOLDER = new RegExp(_patterns_json__WEBPACK_IMPORTED_MODULE_1__/* .placeholders */ .Ft.join('|'), 'i');
/** A value that shows the form of a credential and opens nothing: it says so, counts up, or repeats itself. */
function isPlaceholder(value) {
    const isKeyBlock = value.startsWith('-----');
    if (!isKeyBlock && PLACEHOLDER.test(value))
        return true;
    const body = value.replace(/^(?:[a-z]{2,8}[_-]){1,3}(?=.{12})/, '').toLowerCase();
    let steps = 0;
    for (let at = 1; at < body.length; at++)
        if ([0, 1].includes(body.charCodeAt(at) - body.charCodeAt(at - 1)))
            steps++;
    return steps >= body.length / 2 || new Set(body).size < Math.min(6, body.length / 2);
}
/** Random text changes between digits, capitals and small letters far more often than words and names do. */
function looksRandom(value) {
    const changes = value.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0;
    return /\d/.test(value) && changes >= Math.max(3, value.length / 5);
}
/** Hides whatever looks like a credential. */
function maskCredentials(text, custom) {
    return credentialsIn(text, custom)
        .filter(({ value, isLoose, isCustom }) => isCustom ?? (isLoose ? looksRandom(value) : !/^\$?[a-z]{1,10}$/i.test(value)))
        .sort((a, b) => b.value.length - a.value.length)
        .reduce((masked, { kind, value }) => masked.replaceAll(value, () => `[masked ${kind}]`), text);
}


/***/ })

};
