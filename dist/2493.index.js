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

// EXTERNAL MODULE: ./src/rules/index.ts + 206 modules
var src_rules = __webpack_require__(23228);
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


/***/ })

};
