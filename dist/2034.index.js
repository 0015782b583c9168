export const id = 2034;
export const ids = [2034];
export const modules = {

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
