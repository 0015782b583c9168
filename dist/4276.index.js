export const id = 4276;
export const ids = [4276];
export const modules = {

/***/ 84276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runRules: () => (/* binding */ runRules)
});

// EXTERNAL MODULE: ./src/collect/provenance.ts
var collect_provenance = __webpack_require__(53255);
// EXTERNAL MODULE: ./src/model/probes.ts
var model_probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/model/product.ts
var product = __webpack_require__(44678);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/parse/text/patterns.json
var patterns = __webpack_require__(76320);
// EXTERNAL MODULE: ./src/rules/index.ts + 131 modules
var src_rules = __webpack_require__(53225);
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

// EXTERNAL MODULE: ./src/io/ports.ts
var ports = __webpack_require__(32984);
// EXTERNAL MODULE: ./src/model/facts.ts
var model_facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/mcp/listing.ts




/** Reads every page of a list. `firstPage` is for a caller that has asked already. */
async function readList(session, kind, declared, firstPage) {
    const { method, capability } = model_facts/* LISTS */.m5[kind];
    const changes = session.changesOf(capability);
    const listing = { kind, declared, items: [], pages: [], firstPageMs: 0 };
    const failing = (problem) => ({ ...listing, problem });
    const allowedMs = session.timeouts.timeout * limits/* LIMITS */.b.listTimeouts;
    const deadline = performance.now() + allowedMs;
    const cursors = new Set();
    let bytes = 0;
    for (let reply = firstPage ?? (await askPage(session, method));;) {
        if (reply.kind !== 'result')
            return failing({ kind: 'failed', reply });
        const { [kind]: items, ...page } = (0,json/* objectOf */.Xy)(reply.result);
        if (!Array.isArray(items))
            return failing({ kind: 'shape', found: items === undefined ? 'missing' : (0,wording/* shown */.SP)(items, 60) });
        if (listing.pages.push(page) === 1)
            listing.firstPageMs = reply.ms;
        listing.seen ??= { launch: session.launches, changes };
        const cursor = page.nextCursor;
        const repeated = cursors.has(JSON.stringify(cursor));
        const fresh = repeated ? withoutRepeats(items, listing.items) : items;
        const room = limits/* LIMITS */.b.listItems - listing.items.length;
        listing.items = listing.items.concat(fresh.slice(0, room));
        bytes += reply.bytes;
        if (fresh.length > room)
            return failing({ kind: 'capped', limit: (0,wording/* counted */.hS)(limits/* LIMITS */.b.listItems, 'entry', 'entries') });
        // Only the modern era makes "" a cursor. Before it, servers wrote that for "no more".
        if (cursor === undefined || cursor === null || (cursor === '' && !session.isModern))
            return listing;
        if (repeated)
            return failing({ kind: 'repeated-cursor', cursor: (0,wording/* shown */.SP)(cursor, 60) });
        if (listing.pages.length >= limits/* LIMITS */.b.listPages)
            return failing({ kind: 'endless' });
        if (bytes > limits/* LIMITS */.b.listBytes)
            return failing({ kind: 'capped', limit: (0,wording/* size */.Ej)(limits/* LIMITS */.b.listBytes) });
        if (performance.now() > deadline)
            return failing({ kind: 'capped', limit: (0,wording/* seconds */.YA)(allowedMs) });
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

// EXTERNAL MODULE: ./src/parse/lists.ts
var parse_lists = __webpack_require__(80018);
;// CONCATENATED MODULE: ./src/collect/collector.ts
const defineCollector = (collector) => collector;

// EXTERNAL MODULE: ./src/parse/authorization.ts
var authorization = __webpack_require__(68550);
;// CONCATENATED MODULE: ./src/collect/handshake.ts




const NO_SERVER = 'No server was named. Put its command after "--", or set stdio or http in mcp-steward.yml.';
/** A server that is found, and cannot be started yet, is not one that the project lacks. */
const withoutServer = (search) => search && 'unready' in search
    ? (0,model_facts/* unmeasured */.Q8)(search.unready)
    : (0,model_facts/* skipped */.hT)(search && 'none' in search ? search.none : NO_SERVER);
const handshake = defineCollector({
    fact: 'handshake',
    needs: [],
    step: 'Waiting for the server',
    async collect(_, { options: { target, timeout, search }, session, endpoint }) {
        if (!target)
            return withoutServer(search);
        if (target.transport === 'file')
            return (0,model_facts/* skipped */.hT)('A saved list has no server to ask.');
        const opening = await session().open();
        if ('handshake' in opening)
            return (0,model_facts/* measured */.jh)(opening.handshake);
        if (search && 'advice' in search)
            return (0,model_facts/* unmeasured */.Q8)(`${opening.cause}\n${search.advice}`);
        const asked = endpoint?.host && /HTTP 4(?:00|03|21)/.test(opening.cause)
            ? `\nIt was asked as Host: ${endpoint.host}, from allowed-hosts. That list may not have reached the server.`
            : '';
        if (endpoint?.challenge === undefined)
            return (0,model_facts/* unmeasured */.Q8)(opening.cause + asked);
        const discovery = await (await __webpack_require__.e(/* import() */ 3932).then(__webpack_require__.bind(__webpack_require__, 83932))).discoverAuthorization(endpoint, timeout);
        const advice = endpoint.hasCredentials
            ? 'It needs authorization, and does not take the credentials given.'
            : "It needs authorization. Give a token with --header 'Authorization: Bearer …'.";
        return (0,model_facts/* unmeasured */.Q8)([opening.cause, advice, (0,authorization/* describeDiscovery */.a)(discovery)].join('\n'));
    },
});
const savedGreeting = ({ target }) => target?.transport === 'file' ? target.initialize : undefined;
const revision = defineCollector({
    fact: 'revision',
    needs: [],
    wants: ['handshake'],
    collect: (facts, { options }) => (0,model_facts/* measured */.jh)(facts.handshake?.revision ?? (0,json/* textOf */.b6)(savedGreeting(options)?.protocolVersion)),
});
const serverName = defineCollector({
    fact: 'serverName',
    needs: [],
    wants: ['handshake'],
    collect: (facts, { options }) => (0,model_facts/* measured */.jh)((0,json/* textOf */.b6)((facts.handshake?.serverInfo ?? (0,json/* objectOf */.Xy)(savedGreeting(options)?.serverInfo)).name)),
});
const instructions = defineCollector({
    fact: 'instructions',
    needs: [],
    wants: ['handshake'],
    collect: (facts, { options }) => (0,model_facts/* measured */.jh)((0,json/* textOf */.b6)((facts.handshake?.result ?? savedGreeting(options))?.instructions)),
});

;// CONCATENATED MODULE: ./src/collect/lists.ts




const NO_HANDSHAKE = 'No handshake completed.';
const declares = (capabilities, kind) => Boolean(capabilities[model_facts/* LISTS */.m5[kind].capability]);
const lists = defineCollector({
    fact: 'lists',
    needs: [],
    wants: ['handshake'],
    step: 'Reading its lists',
    async collect({ handshake }, { options: { target, search }, session }) {
        if (!target)
            return withoutServer(search);
        if (target.transport === 'file')
            return (0,model_facts/* measured */.jh)(target.lists);
        return handshake ? (0,model_facts/* measured */.jh)(await readLists(session(), handshake.capabilities)) : (0,model_facts/* unmeasured */.Q8)(NO_HANDSHAKE);
    },
});
/** The declared lists, and the tool list in any case: a client that asks for it anyway hands it to a model. */
async function readLists(session, capabilities) {
    const listings = [];
    for (const kind of model_facts/* LIST_KINDS */.ls) {
        const declared = declares(capabilities, kind);
        if (!declared && kind !== 'tools')
            continue;
        const listing = await readList(session, kind, declared);
        // Servers that register tools after the handshake announce them while we read.
        const isStale = !listing.problem && session.changesOf(model_facts/* LISTS */.m5[kind].capability) > (listing.seen?.changes ?? 0);
        listings.push(isStale ? await readList(session, kind, declared) : listing);
    }
    return listings;
}

// EXTERNAL MODULE: ./src/collect/session.ts
var collect_session = __webpack_require__(47546);
;// CONCATENATED MODULE: ./src/collect/boots.ts







/** The processes run in turn, and after the audited one has stopped: they may share a port or a lock. */
const boots = defineCollector({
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
        const failure = faultOf(entry, endpoint?.transport, await readList(session, 'tools', declares(handshake.capabilities, 'tools')));
        const hosts = endpoint && (await (await __webpack_require__.e(/* import() */ 3014).then(__webpack_require__.bind(__webpack_require__, 53014))).checkHosts(endpoint, handshake, subject, options));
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
const hostChecks = defineCollector({
    fact: 'hostChecks',
    needs: [],
    wants: ['ownHosts', 'boots'],
    collect({ ownHosts, boots = [] }) {
        const checks = [ownHosts, ...boots.map(({ hosts }) => hosts)].filter((check) => check !== undefined);
        return checks.length > 0 ? (0,model_facts/* measured */.jh)(checks) : (0,model_facts/* skipped */.hT)('The server is not reached over HTTP.');
    },
});

// EXTERNAL MODULE: ./src/model/wire.ts
var wire = __webpack_require__(27964);
;// CONCATENATED MODULE: ./src/mcp/trials.ts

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
            trials.push({ request, reply: (0,wire/* isAnswer */.T)(reply) ? reply : NOT_CONFIRMED, queued: true });
        }
        else {
            const alone = await tryAlone(session, request);
            crashRepeated ||= alone.kind === 'exit';
            trials.push({ request, reply: alone.kind === 'broken' && (0,wire/* isAnswer */.T)(reply) ? reply : alone, queued: false });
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
    return harm.kind !== 'overflow' || (inCompany && !(0,wire/* isAnswer */.T)(reply));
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
    return (0,wire/* isAnswer */.T)(reply) && afterwards ? { ...afterwards, afterAnswer: true } : reply;
}
async function attempt(session, requests) {
    const replies = await Promise.all(requests.map(({ method, params }) => session.askAsIs(method, params)));
    return { replies, afterwards: await session.checkAlive() };
}

// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
// EXTERNAL MODULE: ./src/parse/json.ts
var parse_json = __webpack_require__(41017);
// EXTERNAL MODULE: ./src/parse/text/write-claims.ts
var write_claims = __webpack_require__(36600);
;// CONCATENATED MODULE: ./src/collect/callable.ts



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
    if (!twins.every(({ definition }) => (0,json/* objectOf */.Xy)(definition.annotations).readOnlyHint === true)) {
        return 'not marked readOnlyHint: true';
    }
    if (twins.some(({ definition }) => (0,write_claims/* claimedWrite */.Vs)(definition)))
        return 'marked read-only, but says that it writes';
    return listIsWhole ? undefined : 'the unread part of the list may define it again';
}
function obstacleOf({ definition }) {
    if (typeof definition.name !== 'string')
        return 'has no name';
    if (!(0,json/* isObject */.Gv)(definition.inputSchema) || (0,parse_json/* wasPruned */.mn)(definition.inputSchema))
        return 'has no usable input schema';
    return (0,json/* objectOf */.Xy)(definition.execution).taskSupport === 'required' ? 'runs only as a task' : undefined;
}

// EXTERNAL MODULE: ./src/parse/injection/weigh.ts + 9 modules
var weigh = __webpack_require__(93176);
// EXTERNAL MODULE: ./src/parse/schema/dialects.ts
var dialects = __webpack_require__(61716);
// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(31577);
;// CONCATENATED MODULE: ./src/parse/text/secrets.ts


/** Every known credential has a long unbroken run, or sits in a URL. Most text has neither. */
const MAY_HOLD_ONE = /[\w+/=.-]{20}|:\/\/[^\s/]{1,500}@|xox|(?:pass|key|secret|token)\w{0,20}["']? ?[:=]/i;
const OWN_PATTERNS = patterns/* secrets */.O3.map(({ kind, pattern, loose }) => ({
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
    scanners ??= secretlint_rule_preset_recommend_module/* rules */.a.filter(({ meta }) => !meta.id.endsWith('filter-comments')).map((rule) => rule.create(context, {}));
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
const PLACEHOLDER = new RegExp(patterns/* placeholders */.Ft.join('|'), 'i');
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

;// CONCATENATED MODULE: ./src/collect/warm-up.ts
// Regular expressions and validators compile when they are first run. These run them while the server boots.




const SAMPLES = [
    'Returns the books of one author. Use list_shelves before you call it.',
    'The name of a shelf that the user gave, e.g. "poetry".',
];
function warmUpTexts({ tuning }) {
    const texts = SAMPLES.map((text) => ({
        subject: 'find_books',
        kind: 'tools',
        owner: {},
        pointer: '',
        text,
    }));
    (0,weigh/* injectionsIn */.i)(texts, { tools: [], tuning });
    for (const description of SAMPLES) {
        credentialsIn(`${description} https://json-schema.org/draft-07/schema`, []);
        (0,write_claims/* claimedWrite */.Vs)({ description });
    }
}
const SAMPLE_SCHEMA = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    properties: {
        books: {
            type: 'array',
            items: {
                type: 'object',
                properties: { title: { type: 'string' } },
                required: ['title'],
                additionalProperties: false,
            },
        },
    },
    required: ['books'],
};
function warmUpSchemas() {
    for (const dialect of ['draft-07', '2020-12'])
        (0,dialects/* problemsIn */._n)(SAMPLE_SCHEMA, dialect);
}

;// CONCATENATED MODULE: ./src/collect/calls.ts










const loadValues = () => Promise.all([Promise.all(/* import() */[__webpack_require__.e(3960), __webpack_require__.e(595)]).then(__webpack_require__.bind(__webpack_require__, 90595)), Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(2525)]).then(__webpack_require__.bind(__webpack_require__, 52525))]);
const calls = defineCollector({
    fact: 'calls',
    needs: ['handshake', 'lists', 'tools'],
    wants: ['ping'],
    step: 'Calling its tools',
    async prepare({ calls: policy }) {
        if (policy === 'none')
            return;
        const [{ validArguments }, { validate }] = await loadValues();
        validate(SAMPLE_SCHEMA, validArguments(SAMPLE_SCHEMA) ?? {});
    },
    async collect({ lists, tools }, { options, session, endpoint }) {
        if (options.calls === 'none')
            return (0,model_facts/* skipped */.hT)(NO_CALLS);
        for (const { subject, definition } of endpoint ? tools : [])
            endpoint?.inputSchemas.set(subject, definition.inputSchema);
        const listing = (0,parse_lists/* listOf */.c3)(lists, 'tools');
        const { callable, leftOut } = callableTools(tools, options, !listing || !(0,parse_lists/* gapOf */.iT)(listing));
        const deadline = performance.now() + options.timeout * limits/* LIMITS */.b.callTimeouts;
        const made = [];
        const waiting = [];
        const flush = async () => {
            const trials = await runTrials(session(), waiting.splice(0), { slowMs: limits/* LIMITS */.b.slowCallMs, deadline });
            for (const { request, reply, queued } of trials) {
                const { tool, purpose, broken } = request;
                made.push({ tool, purpose, broken, arguments: request.arguments, reply, queued });
            }
        };
        for (const [index, tool] of callable.entries()) {
            const overBudget = index >= limits/* LIMITS */.b.calledTools ? `over the budget of ${(0,wording/* counted */.hS)(limits/* LIMITS */.b.calledTools, 'tool')}` : '';
            const plan = overBudget || (performance.now() > deadline ? 'over the time budget' : await planFor(tool, options));
            if (typeof plan === 'string')
                leftOut.push({ subject: tool.subject, reason: plan });
            else {
                if (waiting.length + plan.length > limits/* LIMITS */.b.sideBySide)
                    await flush();
                waiting.push(...plan);
            }
        }
        if (waiting.length > 0)
            await flush();
        for (const call of made)
            call.outputProblem = await checkOutput(call);
        const gaps = made.flatMap(({ tool, reply }) => reply.kind === 'broken' ? (0,replies/* describeReply */.CS)(`A call to ${tool.subject}`, reply) : []);
        return (0,model_facts/* measured */.jh)({ made: made.filter(({ reply }) => reply.kind !== 'broken'), leftOut }, gaps);
    },
});
/** The calls to make, or why there are none. */
async function planFor(tool, options) {
    const [{ invalidArguments, validArguments }] = await loadValues();
    const schema = (0,json/* objectOf */.Xy)(tool.definition.inputSchema);
    const valid = (0,json/* own */.ZV)(options.tools.arguments, tool.subject) ?? validArguments(schema);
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
    const content = reply.kind === 'result' ? (0,json/* objectOf */.Xy)(reply.result).structuredContent : undefined;
    if (content === undefined || !(0,json/* isObject */.Gv)(definition.outputSchema))
        return undefined;
    const [, { validate }] = await loadValues();
    return validate(definition.outputSchema, content);
}

;// CONCATENATED MODULE: ./src/collect/contents.ts










/** Fetches the first prompts and resources, since their text reaches a model too. */
const contents = defineCollector({
    fact: 'contents',
    needs: ['handshake', 'lists'],
    wants: ['ping'],
    step: 'Reading prompts and resources',
    async collect({ lists }, { options, session }) {
        if (options.calls === 'none')
            return (0,model_facts/* skipped */.hT)(NO_CALLS);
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
            for (const { request, reply } of await runTrials(session(), requests, { explainsCrashes: false })) {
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

;// CONCATENATED MODULE: ./src/collect/credentials.ts



/** The default of a parameter, or a field of a result, that is named as a credential. */
const NAMED_AS_ONE = /(?:api[_-]?key|secret|passw(?:or)?d|(?:access|auth|api|refresh|bearer)[_-]?token|\/token|private[_-]?key)\/(?:default|const)$/i;
const credentials = defineCollector({
    fact: 'credentials',
    needs: ['definitionTexts', 'secrets', 'tuning'],
    wants: ['resultTexts'],
    collect({ definitionTexts, resultTexts, secrets, tuning }) {
        const passedOn = secrets.filter(({ credential, value }) => credential && value.length >= 8 && !isPlaceholder(value));
        const search = (place, inResult) => {
            const { text, pointer } = place;
            const known = credentialsIn(text, tuning.patterns.secret).filter(({ value, isLoose, isCustom }) => isCustom ?? (!isPlaceholder(value) && (!isLoose || (!inResult && looksRandom(value)))));
            const echoed = passedOn.filter(({ value }) => text.includes(value) && !known.some((each) => each.value === value));
            const isDefault = known.length + echoed.length === 0 &&
                NAMED_AS_ONE.test(pointer) &&
                /^\S{12,}$/.test(text) &&
                looksRandom(text) &&
                !isPlaceholder(text);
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
const http_http = defineCollector({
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
const headerTrials = defineCollector({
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
const http_authorization = defineCollector({
    fact: 'authorization',
    needs: [],
    wants: ['handshake'],
    async collect({ handshake }, context) {
        const { endpoint, options } = context;
        if (!endpoint)
            return (0,model_facts/* skipped */.hT)(NOT_HTTP);
        const [{ knock }, { discoverAuthorization }] = [
            await __webpack_require__.e(/* import() */ 3014).then(__webpack_require__.bind(__webpack_require__, 53014)),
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
const ownHosts = defineCollector({
    fact: 'ownHosts',
    needs: ['handshake'],
    step: 'Trying foreign hosts and origins',
    async collect({ handshake }, { endpoint, options, session }) {
        if (!endpoint)
            return (0,model_facts/* skipped */.hT)(NOT_HTTP);
        await session().ready();
        return (0,model_facts/* measured */.jh)(await (await __webpack_require__.e(/* import() */ 3014).then(__webpack_require__.bind(__webpack_require__, 53014))).checkHosts(endpoint, handshake, 'server', options));
    },
});

;// CONCATENATED MODULE: ./src/collect/modern.ts







const modern = defineCollector({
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
        const modernLists = await readLists(session, greeting.handshake.capabilities);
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
    return first && !first.problem ? [await readList(session, 'tools', first.declared)] : [];
}

;// CONCATENATED MODULE: ./src/collect/ping.ts





/** Later trials rely on a ping to see whether a request left the server alive. */
const ping = defineCollector({
    fact: 'ping',
    needs: ['handshake'],
    wants: ['lists'],
    async collect(_, context) {
        const session = context.session();
        let { reply } = await runTrial(session, { method: session.pingMethod }, { explainsCrashes: false });
        // A server that was already dying from its lists must not be blamed for the ping.
        if (reply.kind === 'exit')
            ({ reply } = await runTrial(session, { method: session.pingMethod }));
        session.answersPing = (0,wire/* isAnswer */.T)(reply);
        if (reply.kind === 'broken')
            return (0,model_facts/* unmeasured */.Q8)((0,replies/* describeReply */.CS)(session.pingMethod, reply));
        return session.isModern ? (0,model_facts/* skipped */.hT)('The modern era has no ping.') : (0,model_facts/* measured */.jh)(reply);
    },
});

// EXTERNAL MODULE: ./src/io/project.ts
var project = __webpack_require__(25821);
;// CONCATENATED MODULE: ./src/collect/project/index.ts
// The collectors of the project's facts. Each loads its parsers only when it runs.



const NO_PROJECT = 'Only a server was audited. Add --dir to audit its project too.';
/** `facts` has the server's only if it runs anyway. */
const ofProject = (fact, step, collect) => defineCollector({
    fact,
    step,
    needs: [],
    async collect(facts, context) {
        try {
            const project = await context.project();
            return project ? await collect(project, facts, context) : (0,model_facts/* skipped */.hT)(NO_PROJECT);
        }
        catch (error) {
            if (error instanceof project/* Unreadable */.IO)
                return (0,model_facts/* unmeasured */.Q8)(error.message);
            throw error;
        }
    },
});
const revisionClaims = defineCollector({
    fact: 'revisionClaims',
    needs: [],
    wants: ['spoken'],
    async collect({ spoken }, context) {
        const gaps = [];
        const project = await context.project().catch(() => undefined);
        if (!spoken && !project)
            return (0,model_facts/* skipped */.hT)('There is neither a running server nor a project.');
        return (0,model_facts/* measured */.jh)({ wire: spoken?.revisions, project: project && (await (await Promise.all(/* import() */[__webpack_require__.e(3904), __webpack_require__.e(1630)]).then(__webpack_require__.bind(__webpack_require__, 91630))).revisionsIn(project, gaps)) }, gaps);
    },
});
const PROJECT_COLLECTORS = [
    revisionClaims,
    ofProject('versions', 'Comparing versions', async (project, { handshake }) => (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(3904), __webpack_require__.e(8063)]).then(__webpack_require__.bind(__webpack_require__, 28063))).versionClaims(project, handshake)),
    ofProject('locks', 'Reading lockfiles', async (project) => (await Promise.all(/* import() */[__webpack_require__.e(3904), __webpack_require__.e(7204)]).then(__webpack_require__.bind(__webpack_require__, 17204))).lockProblems(project)),
    ofProject('lockChecks', 'Asking whether the lock is stale', async (project) => (await Promise.all(/* import() */[__webpack_require__.e(3904), __webpack_require__.e(7204)]).then(__webpack_require__.bind(__webpack_require__, 17204))).lockChecks(project)),
    ofProject('docClaims', 'Reading the documents', async (project, { tools }) => (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(3904), __webpack_require__.e(7730)]).then(__webpack_require__.bind(__webpack_require__, 87730))).docClaims(project, tools)),
    ofProject('translations', 'Comparing translations', async (project) => (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(4407)]).then(__webpack_require__.bind(__webpack_require__, 24407))).translations(project)),
    ofProject('translationLag', 'Comparing translations', async (project) => (await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(4407)]).then(__webpack_require__.bind(__webpack_require__, 24407))).translationLag(project)),
    ofProject('liveSchedule', 'Reading the workflows', async (project, _, { options }) => (await Promise.all(/* import() */[__webpack_require__.e(2649), __webpack_require__.e(192)]).then(__webpack_require__.bind(__webpack_require__, 60192))).liveSchedule(project, options.now)),
    ofProject('ownChecks', "Running the project's own checks", async (project, _, { options }) => options.ownChecks.length > 0
        ? (await Promise.all(/* import() */[__webpack_require__.e(3904), __webpack_require__.e(7028)]).then(__webpack_require__.bind(__webpack_require__, 67028))).runOwnChecks(project, options.ownChecks)
        : (0,model_facts/* skipped */.hT)('The settings declare no own-checks.')),
];

;// CONCATENATED MODULE: ./src/collect/relistings.ts




/** Lists tools and prompts again, after the calls: a server that turns on its user waits until it has been used. */
const relistings = defineCollector({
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
    const before = first.seen?.launch === session.launches ? first : await readList(session, kind, declared);
    const after = await readList(session, kind, declared);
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
var schema_patterns = __webpack_require__(58376);
;// CONCATENATED MODULE: ./src/parse/schema/tree.ts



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
        if (!(0,json/* isObject */.Gv)(schema))
            return;
        const pointer = name === undefined ? `${node.pointer}/${keyword}` : (0,parse_json/* pointerTo */.xH)(`${node.pointer}/${keyword}`, name);
        if (node.depth >= limits/* LIMITS */.b.schemaDepth || schema === parse_json/* TOO_DEEP */.gZ)
            tree.tooDeepAt ??= pointer;
        else {
            const child = { schema, pointer, depth: node.depth + 1, parent: node, keyword, name, children: [] };
            node.children.push(child);
            grow(tree, child);
        }
    };
    for (const keyword of Object.keys(node.schema)) {
        const value = node.schema[keyword];
        if (MAPS.has(keyword) && (0,json/* isObject */.Gv)(value))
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
            for (const anchor of [oldAnchor, (0,json/* textOf */.b6)($anchor), (0,json/* textOf */.b6)($dynamicAnchor)]) {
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
        const [known, schema] = [byPointer.get(pointer), (0,parse_json/* valueAt */.fK)(resource.schema, fragment)];
        if (known || !(0,json/* isObject */.Gv)(schema))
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

;// CONCATENATED MODULE: ./src/collect/schemas.ts







const FIELDS = ['inputSchema', 'outputSchema'];
const schemas = defineCollector({
    fact: 'schemas',
    needs: ['tools'],
    prepare: warmUpSchemas,
    collect: ({ tools }) => (0,model_facts/* measured */.jh)(tools.flatMap((tool) => FIELDS.flatMap((field) => {
        const schema = tool.definition[field];
        return (0,json/* isObject */.Gv)(schema) ? [{ tool, field, tree: schemaTree(schema) }] : [];
    }))),
});
/** Only a repeated group can backtrack exponentially. */
const REPEATS_A_GROUP = /\)[*+{]/;
const runawayPatterns = defineCollector({
    fact: 'runawayPatterns',
    needs: ['schemas'],
    async collect({ schemas }) {
        const sources = schemas.flatMap(({ tree }) => tree.nodes.flatMap(schema_patterns/* patternsAt */.BP).map(({ source }) => source));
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


const tuning = defineCollector({
    fact: 'tuning',
    needs: [],
    collect: (_, { options }) => (0,model_facts/* measured */.jh)(options.tuning),
});
const secrets = defineCollector({
    fact: 'secrets',
    needs: [],
    collect: (_, { options }) => (0,model_facts/* measured */.jh)(options.secrets),
});
const today = defineCollector({ fact: 'today', needs: [], collect: (_, { options }) => (0,model_facts/* measured */.jh)(options.now) });

;// CONCATENATED MODULE: ./src/collect/shutdown.ts



const shutdown = defineCollector({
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
const legacyFace = defineCollector({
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
        return (0,model_facts/* measured */.jh)({ revision: legacy.revision, lists: await readLists(session, legacy.capabilities) });
    },
});
const spoken = defineCollector({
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

// EXTERNAL MODULE: ./src/parse/strings.ts
var strings = __webpack_require__(12405);
;// CONCATENATED MODULE: ./src/collect/texts.ts










/** One short word of ASCII letters, as schema keywords are, can carry nothing. Most strings are such. */
const HARMLESS = /^\$?[A-Za-z][a-z]{0,14}(?:[A-Z][a-z]{1,10}){0,2}$/;
/** Images, audio and files: a model does not read their base64. */
const BINARY = /^\/(?:content|contents|messages)\/\d+\/(?:content\/)?(?:resource\/)?(?:data|blob)$|\/icons\/\d+\/src$/;
const definitionTexts = defineCollector({
    fact: 'definitionTexts',
    needs: ['lists', 'serverName'],
    wants: ['handshake', 'relistings', 'modern', 'legacyFace'],
    prepare: warmUpTexts,
    collect({ lists, serverName, handshake, relistings = [], modern, legacyFace, unknownMethods }, { options }) {
        const saved = savedGreeting(options);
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
const resultTexts = defineCollector({
    fact: 'resultTexts',
    needs: [],
    wants: ['calls', 'contents'],
    collect({ calls, contents }) {
        if (!calls && !contents)
            return (0,model_facts/* skipped */.hT)('Nothing was called.');
        const sources = [
            ...(calls?.made ?? []).flatMap(({ tool: { subject }, reply }) => {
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
const tokenCost = defineCollector({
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



const tools = defineCollector({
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
const unknownMethods = defineCollector({
    fact: 'unknownMethods',
    needs: ['handshake'],
    wants: ['ping'],
    step: 'Asking for what does not exist',
    async collect({ handshake }, context) {
        const session = context.session();
        const undeclared = ['prompts', 'resources'].filter((kind) => !declares(handshake.capabilities, kind));
        // One unknown method takes some old servers down for all of their clients.
        const isSpared = context.endpoint !== undefined && !context.endpoint.target.launch && !context.options.risky;
        const requests = [
            ...(isSpared ? [] : [{ method: MADE_UP, kind: undefined }]),
            ...undeclared.map((kind) => ({ ...model_facts/* LISTS */.m5[kind], kind })),
        ];
        const asked = [];
        for (const { request, reply } of await runTrials(session, requests)) {
            const { method, kind } = request;
            const listing = kind && reply.kind === 'result' ? await readList(session, kind, false, reply) : undefined;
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
    const next = await (await __webpack_require__.e(/* import() */ 3014).then(__webpack_require__.bind(__webpack_require__, 53014))).knock(endpoint, handshake, {}, options.timeout);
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






const unknownTool = defineCollector({
    fact: 'unknownTool',
    needs: ['handshake', 'lists', 'tools'],
    wants: ['ping'],
    step: 'Asking for what does not exist',
    async collect({ lists, tools }, { options, session }) {
        // Some servers run their one handler whatever the name, so even this call can have effects.
        if (options.calls === 'none')
            return (0,model_facts/* skipped */.hT)(NO_CALLS);
        const listing = (0,parse_lists/* listOf */.c3)(lists, 'tools');
        if (!listing || (0,parse_lists/* isAbsent */.W0)(listing))
            return (0,model_facts/* skipped */.hT)('The server offers no tools.');
        let name = 'mcp_steward_no_such_tool';
        while (tools.some(({ subject }) => subject === name))
            name += '_';
        const { reply } = await runTrial(session(), { method: 'tools/call', params: { name, arguments: {} } });
        return reply.kind === 'broken'
            ? (0,model_facts/* unmeasured */.Q8)((0,replies/* describeReply */.CS)('A call to an unknown tool', reply))
            : (0,model_facts/* measured */.jh)({ name, reply });
    },
});

;// CONCATENATED MODULE: ./src/collect/wire.ts


/** What was seen while all the other facts were collected. */
const wire_wire = defineCollector({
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
    handshake,
    revision,
    serverName,
    instructions,
    lists,
    tools,
    ping,
    calls,
    contents,
    relistings,
    unknownTool,
    headerTrials,
    http_authorization,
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
    definitionTexts,
    resultTexts,
    credentials,
    schemas,
    runawayPatterns,
    tokenCost,
    ...PROJECT_COLLECTORS,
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
const valuesOf = (gathered) => Object.fromEntries(Object.entries(gathered).flatMap(([fact, state]) => (state.status === 'measured' ? [[fact, state.value]] : [])));
/** All of `needs` with their gaps, or the state of one that is missing. "Does not apply" outranks "could not tell". */
function demand(gathered, needs) {
    const states = needs.map((fact) => gathered[fact] ?? (0,model_facts/* unmeasured */.Q8)(`The fact "${fact}" was not collected.`));
    const missing = states.find((state) => state.status === 'skipped') ?? states.find((state) => state.status === 'unmeasured');
    const gaps = states.flatMap((state) => (state.status === 'measured' ? state.gaps : []));
    return missing ?? (0,model_facts/* measured */.jh)(valuesOf(gathered), [...new Set(gaps)]);
}
async function gather(collectors, context, progress) {
    const gathered = {};
    // Only to save time: a collector loads what it needs itself, and a failure shows there.
    for (const collector of collectors)
        await prepare(collector, context).catch(() => undefined);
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
async function prepare(collector, { options }) {
    // Input that is waiting goes first: a handshake may need its next message.
    await new Promise((resolve) => setImmediate(resolve));
    if (options.target?.transport !== 'file')
        await collector.prepare?.(options);
}
async function run(collector, facts, context) {
    try {
        return await collector.collect(facts, context);
    }
    catch (error) {
        return (0,model_facts/* unmeasured */.Q8)(`${errors/* OWN_FAULT */.GY} while collecting "${collector.fact}": ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/engine/judge.ts





/** The one place where a missing fact becomes "not measured", so that no rule can forget to. */
function judge(rule, gathered) {
    const facts = demand(gathered, rule.needs);
    if (facts.status !== 'measured')
        return { rule, state: facts };
    try {
        const judgement = rule.judge(facts.value);
        return { rule, state: (0,model_facts/* measured */.jh)(judgement, [...facts.gaps, ...(judgement.gaps ?? [])]) };
    }
    catch (error) {
        return { rule, state: (0,model_facts/* unmeasured */.Q8)(`${errors/* OWN_FAULT */.GY} in this rule: ${(0,errors/* messageOf */.bD)(error)}`) };
    }
}
/** A rule's findings in full, each once. Their text is still unmasked. */
function findingsOf({ rule, state }, severity) {
    if (state.status !== 'measured')
        return [];
    const findings = new Map();
    for (const found of state.value.findings) {
        const { subject, message, evidence, pointer, key, file, line } = found;
        const fingerprint = (0,external_node_crypto_.createHash)('sha256')
            .update(JSON.stringify([rule.id, subject, pointer, key, file]))
            .digest('hex')
            .slice(0, 20);
        if (findings.has(fingerprint))
            continue;
        findings.set(fingerprint, {
            rule: rule.id,
            probe: (0,model_probes/* probeOf */.u0)(rule.id),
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

;// CONCATENATED MODULE: ./src/engine/locate.ts


const MANIFESTS = ['package.json', 'pyproject.toml', 'go.mod', 'Cargo.toml', 'server.json'];
/** With a project at hand, points each finding about the server at the line that defines its subject, else at the manifest. */
async function located(findings, context) {
    const isUnplaced = ({ rule, location }) => (0,model_probes/* groupOf */.F8)(rule) === 'server' && location?.file === undefined;
    const unplaced = context.options.target?.transport === 'file' ? [] : findings.filter(isUnplaced);
    const project = unplaced.length > 0 ? await context.project().catch(() => undefined) : undefined;
    if (!project)
        return findings;
    const manifest = MANIFESTS.map((name) => project.prefix + name).find((file) => project.has(file));
    const subjects = unplaced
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
            return { ...report, gaps: [{ ...gap, reason: NO_HANDSHAKE }] };
        // The cause stands once, with the protocol probe.
        return { ...report, status: 'unmeasured', examined: 0, gaps: [{ ...gap, reason: NO_HANDSHAKE }] };
    });
}
function reportOn({ id, whenIdle }, outcomes, hasFindings) {
    const judgements = outcomes.flatMap(({ state }) => (state.status === 'measured' ? state.value : []));
    const examined = Math.max(0, ...judgements.map((judgement) => judgement.examined));
    const gaps = gapsOf(outcomes);
    const passedOver = [...new Set(judgements.map((judgement) => judgement.leftOut ?? []))].flat();
    const leftOut = passedOver.length > 0 ? passedOver : undefined;
    if (hasFindings || examined > 0)
        return { id, status: hasFindings ? 'findings' : 'clean', examined, gaps, leftOut };
    if (gaps.length > 0)
        return { id, status: 'unmeasured', examined, gaps, leftOut };
    const [first] = outcomes;
    const cause = judgements.length === 0 && first?.state.status === 'skipped' ? first.state.reason : whenIdle;
    return { id, status: 'skipped', examined, reason: first ? cause : 'Not selected.', gaps, leftOut };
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

;// CONCATENATED MODULE: ./src/parse/text/mask.ts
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

;// CONCATENATED MODULE: ./src/engine/redact.ts




/** Makes a report fit to leave the process: secrets masked, then every text and list cut to its limit. */
function redact(report, { secrets, tuning }) {
    const clean = (text, length = limits/* LIMITS */.b.evidenceChars) => (0,wording/* clip */.$Q)(maskCredentials(maskValues(text, secrets), tuning.patterns.secret), length);
    const name = (text) => text && clean(text, limits/* LIMITS */.b.subjectChars);
    const { server } = report;
    const { listed, omitted } = capped(report.findings);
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
        suppressed: capped(report.suppressed).listed.map((finding) => cleanFinding(finding, clean)),
    };
}
function capped(findings) {
    const seen = new Map();
    const listed = findings.filter(({ rule }) => {
        const count = (seen.get(rule) ?? 0) + 1;
        seen.set(rule, count);
        return count <= limits/* LIMITS */.b.findingsPerRule;
    });
    const over = [...seen].map(([rule, count]) => [rule, count - limits/* LIMITS */.b.findingsPerRule]);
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
    return [target.command, ...target.args]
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
    const readsTree = probes.some((probe) => isMeasured(probe) && model_probes/* PROBES */._v.find(({ id }) => id === probe.id)?.group === 'project');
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
    return probes.some(isMeasured) ? undefined : 'Nothing was measured.';
}

;// CONCATENATED MODULE: ./src/engine/run-rules.ts
















/** Select, collect, judge, suppress, decide. */
async function runRules(context, before, progress) {
    const { options } = context;
    const { dir, target, search } = options;
    const { rules, required, severities } = (0,engine_select/* select */.L)(options, src_rules/* RULES */.y);
    const sift = suppressor(options, src_rules/* RULES */.y);
    const needs = rules.flatMap((rule) => rule.needs);
    // Whatever the server's rules, a report counts what it offers.
    const gathered = await gather(collectorsFor(rules.some(({ id }) => (0,model_probes/* groupOf */.F8)(id) === 'server') ? [...needs, 'tools'] : needs), context, progress);
    const provenance = (0,collect_provenance/* provenanceOf */.J)(before, await (0,collect_provenance/* readTree */.Z)(dir, options.outputs.map(({ path }) => path)));
    const outcomes = rules.map((rule) => judge(rule, gathered));
    const judgedRules = outcomes.filter(({ state }) => state.status === 'measured').map(({ rule }) => rule.id);
    const { findings, suppressed, idleSuppressions } = sift(await located(outcomes
        .flatMap((outcome) => findingsOf(outcome, severities.get(outcome.rule.id)))
        .sort((a, b) => report/* SEVERITIES */.oC.indexOf(a.severity) - report/* SEVERITIES */.oC.indexOf(b.severity)), context), judgedRules);
    const { handshake, tools } = gathered;
    const unreachable = target && handshake?.status === 'unmeasured' ? handshake.gap : undefined;
    const probes = probeReports(outcomes, findings, unreachable);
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
    const leaked = (valuesOf(gathered).credentials ?? []).map(({ kind, value }) => ({
        name: kind,
        value,
        credential: true,
    }));
    return redact({
        schemaVersion: report/* SCHEMA_VERSION */.f$,
        tool: { ...product/* PRODUCT */.A, patterns: { version: patterns/* version */.rE, updated: patterns/* updated */.C2 } },
        ...decide(standing, options),
        provenance,
        settingsFile: options.settingsFile ?? null,
        server: target && tools
            ? {
                ...serverSummary(target, valuesOf(gathered), context.endpoint?.transport),
                foundAs: search && 'found' in search ? search.found : undefined,
            }
            : null,
        probes,
        clients: clientTable({ findings: [...findings, ...suppressed], probes, judgedRules, tuning: options.tuning }),
        findings,
        omitted: {},
        suppressed,
        idleSuppressions,
    }, { ...options, secrets: [...options.secrets, ...leaked] });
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
const NEVER_OURS = /(?:^|\/)(?:node_modules|\.git|\.?venv|__pycache__|site-packages|\.tox|\.[a-z]+_cache)(?:\/|$)/;
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|go\.mod|Cargo\.toml)$/;
/** The files of a repository, each read once. Paths are relative to its root. */
class Project {
    root;
    prefix;
    files;
    noGit;
    decode;
    texts = new Map();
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
        const list = ['ls-files', '-z', '--full-name'];
        const [top, listed, deleted] = await Promise.all([
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ['rev-parse', '--show-toplevel']),
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, [...list, '--cached', '--others', '--exclude-standard', ':/']),
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, [...list, '--deleted', ':/']),
        ]);
        const here = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(dir);
        let noGit = [top, listed].map((outcome) => ('problem' in outcome ? `git: ${outcome.problem}` : '')).find(Boolean);
        if ('output' in top && 'output' in listed) {
            const root = top.output.replace(/\n$/, '');
            const prefix = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, here).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/').replace(/.$/, '$&/');
            const gone = new Set('output' in deleted ? deleted.output.split('\0') : []);
            const files = [...new Set(listed.output.split('\0'))]
                .filter((file) => file && !gone.has(file) && !NEVER_OURS.test(file))
                .sort();
            if (files.some((file) => file.startsWith(prefix)))
                return new Project(root, prefix, files, undefined, decode);
            noGit = 'git tracks nothing in this folder';
        }
        return new Project(here, '', walk(here), noGit, decode);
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
    /** The file as the last commit has it, or as it is now if no commit has it. */
    async readCommitted(file) {
        if (this.noGit || !(await this.isChanged(file)))
            return this.read(file);
        const shown = await (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['show', `HEAD:${file}`]);
        return 'output' in shown ? this.textOf(Buffer.from(shown.output)) : this.read(file);
    }
    async isChanged(file) {
        const status = this.noGit
            ? { output: '' }
            : await (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['--literal-pathspecs', 'status', '--porcelain', '--', file]);
        return 'output' in status && status.output !== '';
    }
    textOf(bytes) {
        return this.decode(bytes).replace(/\r\n?/g, '\n');
    }
    load(file) {
        try {
            const path = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, file));
            if (!path.startsWith(this.root + node_path__WEBPACK_IMPORTED_MODULE_1__.sep))
                throw new Error('it is a symlink that leaves the project');
            if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
                throw new Error('it is no regular file');
            const text = this.textOf((0,_files__WEBPACK_IMPORTED_MODULE_3__/* .readBytes */ .io)(path, /lock/.test(file) ? _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.lockfileBytes : _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFileBytes));
            // eslint-disable-next-line no-control-regex
            if (/\0|(?:[\x01-\x08\x0e-\x1a][^]{0,40}){4}/.test(text.slice(0, 8000)))
                throw new Error('it is binary');
            return text;
        }
        catch (error) {
            return new Unreadable(`${file} cannot be read: ${(0,_files__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}.`);
        }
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


/***/ })

};
