export const id = 2493;
export const ids = [2493];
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

/***/ 76975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainRule: () => (/* binding */ explainRule),
  listRules: () => (/* binding */ listRules)
});

// EXTERNAL MODULE: ./src/engine/select.ts
var engine_select = __webpack_require__(92132);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/probes.ts
var probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/parse/text/visible.ts
var visible = __webpack_require__(65273);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/client-limits.ts + 1 modules
var client_limits = __webpack_require__(65379);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/report/rule-text.ts
// A rule as `explain` and the rule reference show it.





const SHOWN = { characters: 160, items: 4, levels: 9 };
/** Examples of what is too long, too many or too deep are cut for the reader. Tests run them whole. */
function abridged(value, depth = 0) {
    if (typeof value === 'string' && value.length > SHOWN.characters)
        return `${value.slice(0, 39)}… (${(0,wording/* counted */.hS)(value.length, 'character')})`;
    if (typeof value !== 'object' || value === null)
        return value;
    if (depth > SHOWN.levels)
        return '…';
    const entries = Object.entries(value);
    const kept = entries.length > SHOWN.items + 2 ? entries.slice(0, 2) : entries;
    const shown = kept.map(([key, item]) => [key, abridged(item, depth + 1) ?? null]);
    if (kept !== entries)
        shown.push(['…', `${(0,wording/* figure */.vP)(entries.length - kept.length)} more`]);
    return (0,json/* isObject */.Gv)(value) ? Object.fromEntries(shown) : shown.map(([, item]) => item);
}
const exampleLines = (example) => (0,visible/* visibleLines */.gB)((0,dist.stringify)(abridged(example), { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd());
/** The client limits behind a rule, each with its source. */
const limitLines = ({ id }) => (client_limits/* CLIENT_LIMITS */.HE[id] ?? []).map((limit) => {
    const { max, takes, about, evidence, source, read } = limit;
    const bounds = [about?.join(', '), max !== undefined && `over ${(0,wording/* figure */.vP)(max)}`, takes && `unless ${takes}`].filter(Boolean);
    return `${(0,client_limits/* clientOf */.fe)(limit).name}${bounds.length > 0 ? ` (${bounds.join(', ')})` : ''}: ${(0,client_limits/* effectText */.tr)(limit)}. ${evidence}: ${source}; read ${read}.`;
});
function explanation(rule) {
    const { id, aliases = [], severity, summary, why, fix, examples } = rule;
    const section = (title, lines) => lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
    return [
        `${id}  ${severity}${aliases.length > 0 ? `  (also ${aliases.join(', ')})` : ''}`,
        summary,
        '',
        `Why: ${why}`,
        `Fix: ${fix}`,
        ...section('Client limits', limitLines(rule)),
        ...section('Bad', exampleLines(examples.bad)),
        ...section('Good', exampleLines(examples.good)),
        '',
    ].join('\n');
}

// EXTERNAL MODULE: ./src/rules/index.ts + 218 modules
var src_rules = __webpack_require__(60548);
;// CONCATENATED MODULE: ./src/cli/rules.ts






const named = (names, origin) => [
    ...new Set(names.flatMap((name) => (0,engine_select/* rulesNamed */.f)({ name, origin }, src_rules/* RULES */.y))),
];
const wantsJson = (given) => given.get('format')?.value === 'json';
const entryOf = ({ id, aliases = [], severity, summary, why, fix }) => ({
    id,
    probe: (0,probes/* probeOf */.u0)(id),
    aliases,
    severity,
    summary,
    why,
    fix,
});
function listRules(given, operands) {
    const rules = operands.length > 0 ? named(operands, 'rules') : src_rules/* RULES */.y;
    if (wantsJson(given))
        return { stdout: (0,visible/* visibleJson */.$m)({ rules: rules.map(entryOf) }), exitCode: 0 };
    const width = Math.max(...rules.map(({ id }) => id.length)) + 2;
    const blocks = probes/* PROBES */._v.flatMap((probe) => {
        const lines = rules
            .filter(({ id }) => (0,probes/* probeOf */.u0)(id) === probe.id)
            .map(({ id, severity, summary, aliases }) => `  ${id.padEnd(width)}${severity.padEnd(9)}${summary}${aliases ? ` [${aliases.join(', ')}]` : ''}`);
        return lines.length > 0 ? [`${probe.id}: ${probe.summary}`, ...lines, ''].join('\n') : [];
    });
    return { stdout: blocks.join('\n') || 'No rule belongs to that group.\n', exitCode: 0 };
}
function explainRule(given, operands) {
    if (operands.length === 0)
        throw new errors/* UsageError */.eb('explain needs a rule. "mcp-steward rules" lists them.');
    const rules = named(operands, 'explain');
    if (rules.length === 0)
        throw new errors/* UsageError */.eb(`explain: no rule belongs to "${operands.join(' ')}".`);
    const stdout = wantsJson(given)
        ? (0,visible/* visibleJson */.$m)({ rules: rules.map((rule) => ({ ...entryOf(rule), examples: rule.examples })) })
        : rules.map(explanation).join('\n');
    return { stdout, exitCode: 0 };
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


/***/ })

};
