export const id = 8758;
export const ids = [8758];
export const modules = {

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

/***/ 40793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: () => (/* binding */ UNKNOWN_BADGE),
/* harmony export */   _s: () => (/* binding */ renderBadge),
/* harmony export */   o0: () => (/* binding */ portfolioBadge)
/* harmony export */ });
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52596);

const COLOURS = { A: 'brightgreen', B: 'green', C: 'yellowgreen', D: 'orange', F: 'red' };
const VERDICT_COLOURS = { PASS: 'brightgreen', WARN: 'yellowgreen', FAIL: 'red' };
/** A shields.io endpoint document. With no score it shows the verdict, so that it never looks clean by mistake. */
function renderBadge(report) {
    const { server, grade, verdict } = report;
    const label = server ? 'mcp-steward' : 'mcp-steward (project only)';
    return grade ? badgeOf(label, (0,_outline__WEBPACK_IMPORTED_MODULE_0__/* .scoreText */ .QO)(report), COLOURS[grade]) : badgeOf(label, verdict);
}
const portfolioBadge = ({ verdict, coverage: { measured, declared } }) => badgeOf('mcp-steward', `${verdict}, ${measured} of ${declared} measured`, VERDICT_COLOURS[verdict]);
const UNKNOWN_BADGE = badgeOf('mcp-steward', 'unknown');
function badgeOf(label, message, color = 'lightgrey') {
    return `${JSON.stringify({ schemaVersion: 1, label, message, color }, null, 2)}\n`;
}


/***/ }),

/***/ 91358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ni: () => (/* binding */ foldedClients),
/* harmony export */   Tw: () => (/* binding */ clientMarkdown),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   f$: () => (/* binding */ clientLines),
/* harmony export */   kg: () => (/* binding */ LABELS)
/* harmony export */ });
/* harmony import */ var _parse_client_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65379);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60295);
/* harmony import */ var _markdown_escape__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19717);



const LABELS = {
    fails: 'fails',
    'may-fail': 'may fail',
    altered: 'altered',
    unknown: 'unknown',
    fits: 'fits',
};
function causesOf({ hits, reason }) {
    const byEffect = new Map();
    for (const hit of hits.filter(({ effect }) => effect !== 'repaired')) {
        byEffect.set((0,_parse_client_limits__WEBPACK_IMPORTED_MODULE_0__/* .effectText */ .tr)(hit), [...(byEffect.get((0,_parse_client_limits__WEBPACK_IMPORTED_MODULE_0__/* .effectText */ .tr)(hit)) ?? []), hit.rule]);
    }
    const causes = [...byEffect].map(([effect, rules]) => `${effect}: ${rules.join(', ')}`);
    return [...causes, ...(reason ? [reason] : [])].join('; ');
}
/** A line for each client that hits a limit. The others share one. */
function clientLines(rows = []) {
    const alike = new Map();
    const lines = rows.flatMap((row) => {
        const [label, causes] = [LABELS[row.status].padEnd(11), causesOf(row)];
        if (row.status !== 'fits' && row.status !== 'unknown')
            return `  ${label}${row.name} - ${causes}`;
        const lead = `  ${label}${row.reason ?? 'no known limit is hit'}`;
        alike.set(lead, [...(alike.get(lead) ?? []), row.name]);
        return [];
    });
    return [...lines, ...[...alike].map(([lead, names]) => `${lead}: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(names, Infinity)}`)];
}
/** The rows of a table: the clients that hit a limit, then one row for all that are alike. */
function foldedClients(rows = []) {
    const folded = new Map();
    const isPlain = ({ status }) => Number(status === 'fits' || status === 'unknown');
    for (const row of rows.toSorted((a, b) => isPlain(a) - isPlain(b))) {
        const key = isPlain(row) ? `${row.status} ${causesOf(row)}` : row.id;
        const alike = folded.get(key);
        folded.set(key, alike ? { ...alike, name: `${alike.name}, ${row.name}` } : row);
    }
    return [...folded.values()];
}
/** A bar ends a cell even inside a code span. */
const cell = (text) => (0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(text.replaceAll('|', '¦'));
function clientMarkdown(rows = []) {
    const lines = foldedClients(rows).map((row) => {
        const causes = cell(causesOf(row)) || 'no known limit is hit';
        return `| ${cell(row.name)} | ${row.status === 'fails' ? '**fails**' : LABELS[row.status]} | ${causes} |`;
    });
    return lines.length > 0 ? ['| Client | Outcome | Why |', '| --- | --- | --- |', ...lines] : [];
}


/***/ }),

/***/ 95198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Es: () => (/* binding */ HUES),
  zy: () => (/* binding */ dial),
  MY: () => (/* binding */ page),
  uW: () => (/* binding */ section),
  Tc: () => (/* binding */ tag)
});

// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
;// CONCATENATED MODULE: ./src/report/html/style.ts

const STYLE = new markup/* Markup */.V(`
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --soft: #57606a; --line: #d8dde3;
  --red: #b3261e; --amber: #8a5a00; --green: #17693a; --blue: #0b5cad; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1216; --card: #181d23; --ink: #e6eaef; --soft: #9da8b4; --line: #2f3742;
    --red: #ff8c82; --amber: #e8b54d; --green: #63d08c; --blue: #7ab8ff; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 60rem; margin: 0 auto; padding: 2rem 1rem 4rem; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2.2rem 0 .7rem; font-size: 1.1rem; }
p { margin: .35rem 0; }
code, pre { font: .88em/1.5 ui-monospace, monospace; }
pre { margin: .45rem 0; padding: .55rem .75rem; border: 1px solid var(--line); border-radius: 6px; background: var(--page); white-space: pre-wrap; }
.card { margin: .6rem 0; padding: 1rem 1.2rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.soft, dt, th { color: var(--soft); }
.red { --hue: var(--red); } .amber { --hue: var(--amber); } .green { --hue: var(--green); }
.blue { --hue: var(--blue); } .grey { --hue: var(--soft); }
.tag { display: inline-block; padding: 0 .6em; border: 1px solid; border-radius: 1em; color: var(--hue); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.head { display: flex; flex-wrap: wrap; gap: 1rem 1.5rem; align-items: center; }
.head > div:last-child { flex: 1 1 14rem; }
.verdict { color: var(--hue); }
.dial { position: relative; flex: none; width: 7rem; height: 7rem; display: grid; place-content: center; text-align: center; line-height: 1.15; }
.dial b { font-size: 2rem; }
.dial svg { position: absolute; inset: 0; fill: none; stroke: var(--line); stroke-width: 8; transform: rotate(-90deg); }
.dial circle + circle { stroke: var(--hue); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .15rem 1rem; margin: 1rem 0 0; padding-top: 1rem; border-top: 1px solid var(--line); font-size: .9rem; }
dd { margin: 0; }
details.card { border-left: 4px solid var(--hue); }
summary { cursor: pointer; font-weight: 600; }
summary code { margin: 0 .4em; font-size: .95em; }
.case { margin-top: .7rem; padding-top: .5rem; border-top: 1px solid var(--line); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem .8rem .4rem 0; text-align: left; vertical-align: top; }
th { font-size: .8rem; font-weight: 600; white-space: nowrap; }
td { border-top: 1px solid var(--line); }
td:first-child { width: 28%; min-width: 6.5rem; font-weight: 600; }
td:nth-child(2) { width: 1%; }
.matrix { overflow-x: auto; font-size: .9rem; }
.matrix td { width: auto; white-space: nowrap; }
main:has(.matrix) { max-width: 90rem; }
a { color: var(--blue); }
@media (max-width: 36rem) {
  .card:not(.matrix) {
    thead { display: none; }
    tr { display: flex; flex-wrap: wrap; gap: 0 .6rem; padding: .4rem 0; }
    tr + tr { border-top: 1px solid var(--line); }
    td { width: auto; min-width: 0; padding: 0; border: 0; }
    td:last-child { flex-basis: 100%; }
  }
}
ul { margin: 0; padding-left: 1.2rem; }
`);

;// CONCATENATED MODULE: ./src/report/html/parts.ts
// What the page of a report and that of a portfolio share.


const HUES = {
    MOVED_DURING_RUN: 'red',
    UNREACHABLE: 'red',
    FAIL: 'red',
    INCOMPLETE: 'amber',
    WARN: 'amber',
    PASS: 'green',
    error: 'red',
    warning: 'amber',
    info: 'blue',
    note: 'grey',
    fails: 'red',
    'may-fail': 'amber',
    altered: 'blue',
    unknown: 'grey',
    fits: 'green',
    clean: 'green',
    findings: 'blue',
    unmeasured: 'amber',
    skipped: 'grey',
};
const tag = (kind, label = kind) => (0,markup/* markup */.P) `<span class="tag ${HUES[kind]}">${label}</span> `;
const section = (title, parts, body) => parts.length > 0 && (0,markup/* markup */.P) `<section><h2>${title}</h2>\n${body}</section>\n`;
/** A ring that is filled to `percent`, around a figure and its caption. */
function dial(percent, figure, caption) {
    const circle = (more) => (0,markup/* markup */.P) `<circle cx="50" cy="50" r="45"${more}/>`;
    const arc = percent !== null && circle((0,markup/* markup */.P) ` pathLength="100" stroke-dasharray="${Math.round(percent)} 100"`);
    return (0,markup/* markup */.P) `<div class="dial"><svg viewBox="0 0 100 100" aria-hidden="true">${circle()}${arc}</svg><b>${figure}</b><span class="soft">${caption}</span></div>`;
}
/** One file that loads nothing and runs nothing, which its own policy enforces. */
const page = (title, body) => (0,markup/* markup */.P) `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title} - mcp-steward</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body}</main>
</body>
</html>
`.source;


/***/ }),

/***/ 18758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  render: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./src/parse/text/visible.ts
var visible = __webpack_require__(65273);
// EXTERNAL MODULE: ./src/report/badge.ts
var badge = __webpack_require__(40793);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/report/clients.ts
var report_clients = __webpack_require__(91358);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/report/outline.ts
var outline = __webpack_require__(52596);
// EXTERNAL MODULE: ./src/report/html/parts.ts + 1 modules
var parts = __webpack_require__(95198);
;// CONCATENATED MODULE: ./src/report/html/page.ts






const table = (heads, rows) => (0,markup/* markup */.P) `<div class="card"><table><thead><tr>${heads.map((head) => (0,markup/* markup */.P) `<th>${head}</th>`)}</tr></thead>\n<tbody>${rows}</tbody></table></div>`;
function renderHtml(report) {
    const [folds, gaps, clients] = [outline/* foldsOf */.k4(report), outline/* gapsOf */.dc(report), (0,report_clients/* foldedClients */.Ni)(report.clients)];
    const suppressions = outline/* suppressionLines */.Tk(report);
    const gapCards = gaps.map(({ probes, reason }) => (0,markup/* markup */.P) `<div class="card"><b>${probes}</b><pre>${reason}</pre></div>\n`);
    const sections = [
        (0,parts/* section */.uW)('Findings', folds, (0,markup/* markup */.P) `${folds.map(foldCard)}`),
        (0,parts/* section */.uW)('Not measured', gaps, (0,markup/* markup */.P) `${gapCards}`),
        (0,parts/* section */.uW)('Clients', clients, table(['Client', 'Outcome', 'Why'], clients.map(clientRow))),
        (0,parts/* section */.uW)('Suppressed', suppressions, (0,markup/* markup */.P) `<div class="card"><ul>${suppressions.map((line) => (0,markup/* markup */.P) `<li>${line}</li>`)}</ul></div>`),
        (0,parts/* section */.uW)('Probes', report.probes, table(['Probe', 'Status', 'Detail'], outline/* probeRows */.W6(report).map(probeRow))),
    ];
    return (0,parts/* page */.MY)(`${report.verdict} ${outline/* titleOf */.Gg(report)}`, (0,markup/* markup */.P) `${header(report)}\n${sections}`);
}
function header(report) {
    const { verdict, score, grade, reason, totals } = report;
    const tally = model_report/* SEVERITIES */.oC.filter((severity) => totals[severity] > 0).map((severity) => (0,parts/* tag */.Tc)(severity, (0,wording/* counted */.hS)(totals[severity], severity, severity === 'info' ? severity : undefined)));
    return (0,markup/* markup */.P) `<header class="card ${parts/* HUES */.Es[verdict]}"><div class="head">
${(0,parts/* dial */.zy)(score, String(score ?? '–'), grade ? `grade ${grade}` : 'no score')}
<div><h1><span class="verdict">${verdict}</span> ${outline/* titleOf */.Gg(report)}</h1><p>${reason}</p><p>${tally}</p></div>
</div><dl>${outline/* factsOf */.xS(report).map(([label, value]) => (0,markup/* markup */.P) `<dt>${label}</dt><dd>${value}</dd>`)}</dl></header>`;
}
function foldCard(fold) {
    const { rule, severity, why, fix, findings, count } = fold;
    const ofFinding = (finding) => (0,markup/* markup */.P) `<div class="case">
<p><b>${finding.subject}</b> <code class="soft">${outline/* placeOf */.$t(finding)}</code></p>
<p>${finding.message}</p><pre>${finding.evidence}</pre>${!fix && (0,markup/* markup */.P) `<p><b>Fix:</b> ${finding.fix}</p>`}</div>\n`;
    const rest = outline/* restOf */.Y6(fold, findings.length);
    return (0,markup/* markup */.P) `<details class="card ${parts/* HUES */.Es[severity]}"${(severity === 'error' || severity === 'warning') && (0,markup/* markup */.P) ` open`}>
<summary>${(0,parts/* tag */.Tc)(severity)}<code>${rule}</code>${count > 1 && (0,markup/* markup */.P) `<span class="soft">${(0,wording/* figure */.vP)(count)}</span>`}</summary>
<p class="soft">${why}</p>${fix && (0,markup/* markup */.P) `<p><b>Fix:</b> ${fix}</p>`}
${findings.map(ofFinding)}${rest && (0,markup/* markup */.P) `<p class="case soft">${rest}</p>`}</details>\n`;
}
const clientRow = (row) => (0,markup/* markup */.P) `<tr><td>${row.name}</td><td>${(0,parts/* tag */.Tc)(row.status, report_clients/* LABELS */.kg[row.status])}</td><td>${(0,report_clients/* causesOf */.cZ)(row) || 'no known limit is hit'}</td></tr>\n`;
const probeRow = ({ ids, status, line, leftOut }) => (0,markup/* markup */.P) `<tr><td>${ids}</td><td>${(0,parts/* tag */.Tc)(status)}</td><td>${line.replace(/^skipped: |^clean, /, '')}${leftOut.map((each) => (0,markup/* markup */.P) `<div class="soft">${each}</div>`)}</td></tr>\n`;

;// CONCATENATED MODULE: ./src/report/junit.ts



/** A suite for each probe, and one for the verdict. What was not measured never shows as passed. */
function renderJunit(report) {
    const { verdict, reason } = report;
    const outcome = model_report/* EXIT_CODES */.ai[verdict] === 0 ? undefined : verdict === 'FAIL' ? 'failure' : 'error';
    const suites = [
        ['verdict', [{ name: 'verdict', outcome, message: `${verdict}, ${(0,outline/* scoreText */.QO)(report)}: ${reason}` }]],
        ...report.probes.map((probe) => [probe.id, casesOf(probe, report)]),
    ];
    const body = suites.map(([name, cases]) => (0,markup/* markup */.P) `  <testsuite name="${name}" ${tally(cases)}>\n${cases.map((each) => caseMarkup(name, each))}  </testsuite>\n`);
    const all = suites.flatMap(([, cases]) => cases);
    return (0,markup/* markup */.P) `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="mcp-steward" ${tally(all)}>\n${body}</testsuites>\n`
        .source;
}
function casesOf({ id, status, reason, gaps }, report) {
    const fails = ({ severity }) => severity === 'error' || (severity === 'warning' && report.verdict === 'FAIL');
    const ofFinding = (finding, outcome, message) => ({
        name: [finding.rule, finding.subject, (0,outline/* placeOf */.$t)(finding).replace(/:\d+/, '')].filter(Boolean).join(' '),
        outcome,
        message,
        detail: `${finding.evidence}\nWhy: ${finding.why}\nFix: ${finding.fix}`,
        file: finding.location?.file,
    });
    const own = (findings) => findings.filter(({ probe }) => probe === id);
    const cases = [
        ...(status === 'clean' ? [{ name: id }] : []),
        ...(status === 'skipped' ? [{ name: id, outcome: 'skipped', message: reason }] : []),
        ...own(report.findings).map((each) => ofFinding(each, fails(each) ? 'failure' : undefined, `${each.severity}: ${each.message}`)),
        ...own(report.suppressed).map((each) => ofFinding(each, 'skipped', `Suppressed: ${each.reason}`)),
        ...gaps.map(({ rule, reason: detail }) => {
            return {
                name: `${rule} not measured`,
                outcome: report.score === null ? 'error' : 'skipped',
                message: 'Not measured.',
                detail,
            };
        }),
    ];
    // Test viewers merge cases of one name.
    const counts = new Map();
    return cases.map((each) => {
        const count = (counts.get(each.name) ?? 0) + 1;
        counts.set(each.name, count);
        return count > 1 ? { ...each, name: `${each.name} (${count})` } : each;
    });
}
function tally(cases) {
    const count = (kind) => cases.filter(({ outcome }) => outcome === kind).length;
    return (0,markup/* markup */.P) `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}
function caseMarkup(suite, { name, outcome, message, detail, file }) {
    const inside = outcome
        ? (0,markup/* markup */.P) `<${outcome} message="${message}">${detail}</${outcome}>`
        : message && (0,markup/* markup */.P) `<system-out>${message}${detail && `\n${detail}`}</system-out>`;
    return (0,markup/* markup */.P) `    <testcase classname="mcp-steward.${suite}" name="${name}"${file && (0,markup/* markup */.P) ` file="${file}"`}>${inside}</testcase>\n`;
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/report/sarif.ts



const LEVELS = { error: 'error', warning: 'warning', info: 'note', note: 'note' };
/** GitHub ranks security alerts by a number on the scale of CVSS. */
const SECURITY_SEVERITIES = { error: '8.0', warning: '5.0', info: '2.0', note: '1.0' };
/** In a SARIF message, brackets make a link and braces a placeholder. */
const literal = (text) => (0,visible/* visibleLines */.gB)(text)
    .join('\n')
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
function renderSarif(report) {
    const { tool, verdict, score, grade, probes } = report;
    const findings = [...(score === null ? [notMeasured(report)] : []), ...report.findings].slice(0, limits/* LIMITS */.b.sarifResults);
    const rules = new Map(findings.toReversed().map((finding) => [finding.rule, descriptorOf(finding)]));
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: tool.name, version: tool.version, rules: [...rules.values()].reverse() } },
                invocations: [
                    {
                        executionSuccessful: score !== null,
                        toolExecutionNotifications: probes.flatMap(({ gaps }) => gaps.map(({ rule, reason }) => ({
                            level: 'warning',
                            message: { text: literal(`Not measured (${rule}): ${reason}`) },
                        }))),
                    },
                ],
                results: findings.map((finding) => ({
                    ruleId: finding.rule,
                    level: LEVELS[finding.severity],
                    message: {
                        text: literal(`${finding.subject}: ${finding.message}\n${finding.evidence}\nFix: ${finding.fix}`),
                    },
                    locations: [locationOf(finding, report)],
                    partialFingerprints: { primaryLocationLineHash: `${finding.fingerprint}:1` },
                })),
                properties: { verdict, score, grade },
            },
        ],
    };
    return (0,visible/* visibleJson */.$m)(log);
}
/** Code scanning shows only results, and would take an audit that measured nothing for a clean one. */
const notMeasured = (report) => ({
    rule: 'audit/not-measured',
    probe: 'audit',
    severity: 'error',
    subject: `${report.verdict}, ${(0,outline/* scoreText */.QO)(report)}`,
    message: report.reason,
    evidence: (0,outline/* gapsOf */.dc)(report)[0]?.reason ?? '',
    why: 'An audit that could not measure says nothing about the findings of earlier ones.',
    fix: 'Remove the cause, and audit again.',
    fingerprint: 'not-measured',
});
const descriptorOf = ({ rule, probe, severity, why, fix }) => ({
    id: rule,
    shortDescription: { text: rule },
    fullDescription: { text: literal(why) },
    help: { text: literal(`${why}\nFix: ${fix}`) },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: [probe], 'security-severity': probe === 'security' ? SECURITY_SEVERITIES[severity] : undefined },
});
/** Code scanning drops a result with no file, so one that has none is put at a file that a repository is likely to have. */
function locationOf({ subject, location = {} }, { server, settingsFile }) {
    const path = [location.file, server?.transport === 'file' && server.target, settingsFile]
        .map((each) => (each ? each.replaceAll('\\', '/').replace(/^\.\//, '') : ''))
        .find((each) => !/^(?:$|stdin$|\/|\w:|\.\.\/)/.test(each));
    const uri = (path ?? 'README.md')
        .replace(/\p{Cs}/gu, '\ufffd')
        .split('/')
        .map(encodeURIComponent)
        .join('/');
    return {
        physicalLocation: { artifactLocation: { uri }, region: { startLine: location.line || 1 } },
        logicalLocations: [{ name: subject, fullyQualifiedName: subject + (location.pointer ?? '') }],
    };
}

// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/index.ts







const RENDERERS = {
    json: visible/* visibleJson */.$m,
    markdown: markdown/* renderMarkdown */.Gc,
    sarif: renderSarif,
    junit: renderJunit,
    html: renderHtml,
    badge: badge/* renderBadge */._s,
};
const render = (report, format, inColour = false) => format === 'text' ? (0,report_text/* renderText */.S)(report, inColour) : RENDERERS[format](report);


/***/ }),

/***/ 19717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65273);

/** A word that no Markdown renderer, GitHub's included, turns into markup, a link, a mention or an emoji. */
const PLAIN = /^[("'“]*(?!www\b|gh-\d)[\p{L}\p{M}\p{N}]+(?:(?:[-'’,]|(?<=\d)[./](?=\d))[\p{L}\p{M}\p{N}]+)*[)"'”.,;:?!%…]*$/iu;
const fenceFor = (text, least) => '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
function code(text) {
    const shown = (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text) || ' ';
    const fence = fenceFor(shown, 1);
    const pad = shown.includes('`') ? ' ' : '';
    return `${fence}${pad}${shown}${pad}${fence}`;
}
function codeBlock(text, indent = '') {
    const lines = (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visibleLines */ .gB)(text);
    const fence = fenceFor(lines.join(), 3);
    return [`${fence}text`, ...lines, fence].map((line) => indent + line);
}
/** A sentence that may hold audited text. Whatever is not a plain word goes into a code span. */
function prose(text) {
    const runs = [];
    for (const word of (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text).split(' ').filter(Boolean)) {
        // "1." at the start would open a list.
        const isPlain = PLAIN.test(word) && !(runs.length === 0 && /^\d+[.)]$/.test(word));
        const last = runs.at(-1);
        if (last?.isPlain === isPlain)
            last.words.push(word);
        else
            runs.push({ isPlain, words: [word] });
    }
    return runs
        .map(({ isPlain, words }) => {
        const [, body = '', punctuation = ''] = /^(.+?)([.,;:]?)$/s.exec(words.join(' ')) ?? [];
        return (isPlain ? body : code(body)) + punctuation;
    })
        .join(' ');
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   Md: () => (/* binding */ fittedMarkdown),
/* harmony export */   Y1: () => (/* binding */ findingBlocks)
/* harmony export */ });
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60295);
/* harmony import */ var _clients__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91358);
/* harmony import */ var _markdown_escape__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19717);
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52596);




const SHOWN_A_RULE = 10;
/** The report for a job summary or a comment. Audited text appears only as code or as plain words. */
function renderMarkdown(report, shownARule = SHOWN_A_RULE, hasHeading = true) {
    const section = (title, lines) => lines.length > 0 ? [`### ${title}`, '', ...lines] : [];
    const title = _outline__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg(report);
    const blocks = [
        hasHeading ? [headingOf(report)] : [],
        [`${title && `${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(title)}: `}${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(report.reason)}`],
        _outline__WEBPACK_IMPORTED_MODULE_2__/* .factsOf */ .xS(report)
            .map(([label, value]) => `- **${label}:** ${/^(?:Server|File)$/.test(label) ? (0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(value) : (0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(value)}`),
        ...findingBlocks(report, shownARule).map((block) => [block]),
        section('Clients', (0,_clients__WEBPACK_IMPORTED_MODULE_0__/* .clientMarkdown */ .Tw)(report.clients)),
        section('Not measured', _outline__WEBPACK_IMPORTED_MODULE_2__/* .gapsOf */ .dc(report).flatMap(({ probes, reason }) => [`- ${probes}`, ...(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(reason, '  ')])),
        section('Suppressed', _outline__WEBPACK_IMPORTED_MODULE_2__/* .suppressionLines */ .Tk(report).map((line) => `- ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(line)}`)),
        section('Probes', _outline__WEBPACK_IMPORTED_MODULE_2__/* .probeRows */ .W6(report)
            .flatMap(({ ids, line, leftOut }) => [
            `- **${ids}:** ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(line)}`,
            ...leftOut.map((each) => `  - ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(each)}`),
        ])),
    ];
    return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
const headingOf = (report) => `## mcp-steward: ${_outline__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP({ report })}`;
/** The fullest form that fits. Markdown is never cut, since a code block left open would let audited text out. */
function fittedMarkdown(report, fits, hasHeading = true) {
    const forms = [SHOWN_A_RULE, 3, 1].map((shown) => renderMarkdown(report, shown, hasHeading));
    return (forms.find(fits) ??
        `${hasHeading ? `${headingOf(report)}\n\n` : ''}The report is too long to show here; see the log.\n`);
}
const findingBlocks = (report, shownARule) => _outline__WEBPACK_IMPORTED_MODULE_2__/* .foldsOf */ .k4(report).map((fold) => foldLines(fold, shownARule).join('\n'));
function foldLines(fold, shown) {
    const { rule, severity, why, fix, findings, count } = fold;
    const findingLines = (finding) => [
        `- ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(finding.subject)}${_outline__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t(finding) && ` at ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(_outline__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t(finding))}`}: ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(finding.message)}`,
        ...(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(finding.evidence, '  '),
        ...(fix ? [] : [`  **Fix:** ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(finding.fix)}`]),
    ];
    const rest = _outline__WEBPACK_IMPORTED_MODULE_2__/* .restOf */ .Y6(fold, shown);
    return [
        `### ${severity}: ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(rule)}${count > 1 ? ` (${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(count)})` : ''}`,
        '',
        ...findings.slice(0, shown).flatMap(findingLines),
        ...(rest ? [`- ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(rest)}`] : []),
        '',
        `**Why:** ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(why)}`,
        ...(fix ? ['', `**Fix:** ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(fix)}`] : []),
    ];
}


/***/ }),

/***/ 68132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ markup),
/* harmony export */   V: () => (/* binding */ Markup)
/* harmony export */ });
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65273);

/** HTML or XML that we wrote. Any other value that goes into a template is escaped. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
function sourceOf(piece) {
    if (piece instanceof Markup)
        return piece.source;
    if (Array.isArray(piece))
        return piece.map(sourceOf).join('');
    if (piece === false || piece === null || piece === undefined)
        return '';
    return (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visibleLines */ .gB)(String(piece))
        .join('\n')
        .replace(/[\ufffe\uffff]/g, '\ufffd')
        .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
const markup = (parts, ...pieces) => new Markup(parts.map((part, at) => part + sourceOf(pieces[at])).join(''));


/***/ }),

/***/ 52596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   Tk: () => (/* binding */ suppressionLines),
/* harmony export */   W6: () => (/* binding */ probeRows),
/* harmony export */   Y6: () => (/* binding */ restOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   k4: () => (/* binding */ foldsOf),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _model_probes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85570);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60295);
// What the reports for people all say, before each gives it a form.


function foldsOf({ findings, omitted }) {
    const folds = new Map();
    for (const finding of findings) {
        const { rule, severity, why, fix } = finding;
        const fold = folds.get(`${severity} ${rule}`) ?? { rule, severity, why, fix, findings: [], count: 0 };
        fold.findings.push(finding);
        fold.count++;
        if (fold.fix !== fix)
            fold.fix = undefined;
        folds.set(`${severity} ${rule}`, fold);
    }
    for (const [rule, count] of Object.entries(omitted)) {
        const last = [...folds.values()].findLast((fold) => fold.rule === rule);
        if (last)
            last.count += count;
    }
    return [...folds.values()];
}
/** "and 7 more: a, b, …" for the findings of a fold past the first `shown`, or nothing. */
function restOf({ findings, count }, shown) {
    if (count <= shown)
        return '';
    const subjects = [...new Set(findings.slice(shown).map(({ subject }) => subject))];
    return `and ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(count - shown)} more${subjects.length > 0 ? `, in ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(subjects, 8)}` : ''}`;
}
/** "src/tools.ts:41 /inputSchema", as far as it is known. The manifest, which only stands in for a place, is left out. */
function placeOf({ rule, subject, location: { file, line, pointer } = {} }) {
    const isTelling = file !== undefined && (line !== undefined || ((0,_model_probes__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(rule) !== 'server' && file !== subject));
    return [isTelling && `${file}${line ? `:${line}` : ''}`, pointer].filter(Boolean).join(' ');
}
const scoreText = ({ score, grade }) => score === null ? 'no score' : `${score}/100 (${grade})`;
const standingOf = (news) => 'report' in news ? `${news.report.verdict}, ${scoreText(news.report)}` : 'unknown';
function titleOf({ server }) {
    if (!server)
        return 'project only';
    return [server.name, server.version].filter(Boolean).join(' ');
}
/** Label and value of each line under the verdict. */
function factsOf({ server, provenance, settingsFile, tool }) {
    const rows = [
        [server?.transport === 'file' ? 'File' : 'Server', server?.target],
        ['Found', server?.foundAs],
        ['Protocol', server && server.protocolVersions.length > 0 && protocolLine(server)],
        ['Offers', server && (server.startupMs !== null || server.transport === 'file') && offersLine(server)],
        [
            'Commit',
            provenance.commit &&
                `${provenance.commit.slice(0, 12)}${COMMIT_NOTES[provenance.status]} ${provenance.detail ?? ''}`.trim(),
        ],
        ['Settings', settingsFile],
        ['Auditor', `${tool.name} ${tool.version}, patterns ${tool.patterns.version} of ${tool.patterns.updated}`],
    ];
    return rows.filter((row) => typeof row[1] === 'string');
}
const COMMIT_NOTES = {
    PINNED: '',
    UNPINNED: '',
    PINNED_DIRTY: ', with uncommitted changes',
    MOVED_DURING_RUN: ', but the project changed during the audit:',
};
const protocolLine = ({ protocolVersions, transport, startupMs }) => `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(protocolVersions)} over ${transport}${startupMs === null ? '' : `, first answer after ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA)(startupMs)}`}`;
function offersLine({ counts, tokens }) {
    const cost = tokens?.total ? ` (about ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(tokens.total, 'token')})` : '';
    return Object.entries(counts)
        .map(([kind, count]) => count === null ? `${kind} unknown` : (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, kind.slice(0, -1)) + (kind === 'tools' ? cost : ''))
        .join(', ');
}
/** Each gap once, with the probes that it holds up. */
function gapsOf({ probes }) {
    const byReason = new Map();
    for (const { id, gaps } of probes) {
        for (const { reason } of gaps)
            byReason.set(reason, [...(byReason.get(reason) ?? []), id]);
    }
    return [...byReason].map(([reason, ids]) => ({ probes: ids.join(', '), reason }));
}
/** A row for each probe that ran, then one for all that were skipped for one reason. */
function probeRows(report) {
    const rows = new Map();
    const isSkipped = ({ status }) => Number(status === 'skipped');
    for (const probe of report.probes.toSorted((a, b) => isSkipped(a) - isSkipped(b))) {
        const row = {
            ids: probe.id,
            status: probe.status,
            line: probeLine(probe, report),
            leftOut: leftOutLines(probe.leftOut),
        };
        const key = isSkipped(probe) && row.leftOut.length === 0 ? row.line : probe.id;
        const alike = rows.get(key);
        rows.set(key, alike ? { ...row, ids: `${alike.ids}, ${row.ids}` } : row);
    }
    return [...rows.values()];
}
function probeLine({ id, status, examined, reason, gaps, copies }, { findings, omitted }) {
    if (status === 'skipped')
        return `skipped: ${reason}`;
    const read = copies && `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(copies.read)} of ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(copies.declared, 'copy', 'copies')} read`;
    if (status === 'unmeasured')
        return read ? `not measured, ${read}` : 'not measured';
    const unlisted = Object.entries(omitted).reduce((sum, [rule, count]) => (rule.startsWith(`${id}/`) ? sum + count : sum), 0);
    const count = findings.filter(({ probe }) => probe === id).length + unlisted;
    const outcome = status === 'clean' ? 'clean' : (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, 'finding');
    return `${outcome}, ${read ?? `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(examined)} examined`}${gaps.length > 0 ? `, ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(gaps.length, 'gap')}` : ''}`;
}
/** What a probe passed over, one line a reason. */
function leftOutLines(leftOut = []) {
    const byReason = new Map();
    for (const { subject, reason } of leftOut)
        byReason.set(reason, [...(byReason.get(reason) ?? []), subject]);
    return [...byReason].map(([reason, subjects]) => {
        const total = subjects.reduce((sum, subject) => sum + Number(/^([\d,]+) more$/.exec(subject)?.[1]?.replaceAll(',', '') ?? 1), 0);
        const names = subjects.filter((subject) => !/^[\d,]+ more$/.test(subject)).slice(0, 6);
        return `left out (${reason}): ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(total > names.length ? [...names, `${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(total - names.length)} more`] : names, 7)}`;
    });
}
/** Suppressed findings, one line a rule and reason, then the suppressions that silence nothing. */
function suppressionLines({ suppressed, idleSuppressions, baseline }) {
    const groups = new Map();
    for (const { rule, subject, reason, expires } of suppressed) {
        const tail = `${reason}${expires ? ` (until ${expires})` : ''}`;
        const group = groups.get(rule + tail) ?? { rule, tail, subjects: new Set() };
        groups.set(rule + tail, group);
        group.subjects.add(subject);
    }
    const lines = [...groups.values()].map(({ rule, tail, subjects }) => `${rule} on ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([...subjects])}: ${tail}`);
    const gone = baseline?.gone.length
        ? [
            `The baseline has ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(baseline.gone.length, 'entry', 'entries')} for what is fixed. "baseline" drops those, so that they cannot return unseen.`,
        ]
        : [];
    return [...lines, ...idleSuppressions.map(idleLine), ...gone];
}
const idleLine = ({ rule, subject, state, expires }) => `${rule}${subject ? ` on ${subject}` : ''}: ${state === 'expired' ? `expired after ${expires}, and silences nothing now` : 'matches no finding, and can be removed'}`;


/***/ }),

/***/ 65655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ renderText),
/* harmony export */   Y: () => (/* binding */ VERDICT_HUES)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65273);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60295);
/* harmony import */ var _clients__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91358);
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52596);





const SHOWN_A_RULE = 3;
const SEVERITY_HUES = { error: 'red', warning: 'yellow', info: 'cyan', note: 'gray' };
const VERDICT_HUES = {
    MOVED_DURING_RUN: 'red',
    UNREACHABLE: 'red',
    FAIL: 'red',
    INCOMPLETE: 'yellow',
    WARN: 'yellow',
    PASS: 'green',
};
/** The report for a person: the verdict, the worst findings first, then what was not measured. */
function renderText(report, inColour = false) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_3___default().createColors(inColour);
    const section = (title, lines) => lines.length > 0 ? [colours.bold(title), ...lines] : [];
    const verdict = colours.bold(colours[VERDICT_HUES[report.verdict]](report.verdict));
    const blocks = [
        [`${verdict}  ${_outline__WEBPACK_IMPORTED_MODULE_2__/* .scoreText */ .QO(report)}  ${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(_outline__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg(report))}`.trimEnd(), (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(report.reason)],
        _outline__WEBPACK_IMPORTED_MODULE_2__/* .factsOf */ .xS(report).map(([label, value]) => `${colours.dim(label.padEnd(10))}${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(value)}`),
        ..._outline__WEBPACK_IMPORTED_MODULE_2__/* .foldsOf */ .k4(report).map((fold) => foldLines(fold, colours)),
        section('Clients', (0,_clients__WEBPACK_IMPORTED_MODULE_1__/* .clientLines */ .f$)(report.clients).map(_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)),
        section('Not measured', _outline__WEBPACK_IMPORTED_MODULE_2__/* .gapsOf */ .dc(report).flatMap(({ probes, reason }) => [`  ${probes}`, ...indented(reason, 4)])),
        section('Suppressed', _outline__WEBPACK_IMPORTED_MODULE_2__/* .suppressionLines */ .Tk(report).map((line) => `  ${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(line)}`)),
        section('Probes', _outline__WEBPACK_IMPORTED_MODULE_2__/* .probeRows */ .W6(report)
            .flatMap(({ ids, line, leftOut }) => [
            ...(ids.length < 15
                ? [`  ${ids.padEnd(15)}${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(line)}`]
                : [`  ${ids}`, `${' '.repeat(17)}${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(line)}`]),
            ...leftOut.map((each) => colours.dim(`${' '.repeat(17)}${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(each)}`)),
        ])),
    ];
    return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
const indented = (text, width) => (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visibleLines */ .gB)(text).map((line) => ' '.repeat(width) + line);
function foldLines(fold, colours) {
    const { rule, severity, why, fix, findings, count } = fold;
    const shown = severity === 'note' ? 1 : SHOWN_A_RULE;
    const findingLines = (finding) => {
        const place = _outline__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t(finding) ? colours.dim(` at ${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(_outline__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t(finding))}`) : '';
        return [
            `  ${colours.bold((0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(finding.subject))}${place}: ${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(finding.message)}`,
            ...(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visibleLines */ .gB)(finding.evidence).map((line) => colours.dim(`    | ${line}`)),
            ...(fix ? [] : [`    Fix: ${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(finding.fix)}`]),
        ];
    };
    const rest = _outline__WEBPACK_IMPORTED_MODULE_2__/* .restOf */ .Y6(fold, shown);
    return [
        `${colours[SEVERITY_HUES[severity]](colours.bold(severity))}  ${rule}${count > 1 ? `  (${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(count)})` : ''}`,
        ...findings.slice(0, shown).flatMap(findingLines),
        ...(rest ? [`  ${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(rest)}`] : []),
        `  Why: ${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(why)}`,
        ...(fix ? [`  Fix: ${(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(fix)}`] : []),
    ];
}


/***/ })

};
