export const id = 595;
export const ids = [595];
export const modules = {

/***/ 47323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ OUT_OF_TIME),
/* harmony export */   i: () => (/* binding */ withCpuLimit)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


const OUT_OF_TIME = Symbol('out of time');
const ATTEMPTS = 4;
let runner;
/** Runs synchronous work on audited input, such as a regular expression, and cuts it off after `ms` of processor time. */
function withCpuLimit(ms, work) {
    runner ??= { script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({}) };
    runner.context.work = work;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        const before = process.cpuUsage();
        try {
            return runner.script.runInContext(runner.context, { timeout: ms * attempt });
        }
        catch (error) {
            if ((0,_model_errors__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                throw error;
            // The timeout runs by the clock, and a busy machine may not have let the work run at all.
            if (process.cpuUsage(before).user / 1000 >= ms / 2)
                break;
        }
    }
    return OUT_OF_TIME;
}


/***/ }),

/***/ 90595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   invalidArguments: () => (/* binding */ invalidArguments),
/* harmony export */   validArguments: () => (/* binding */ validArguments)
/* harmony export */ });
/* harmony import */ var json_schema_faker__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3960);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _cpu_limit__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47323);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41017);
/* harmony import */ var _nodes__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12782);






const HOST = 'example.invalid';
const ADDRESS = `https://${HOST}/`;
/** Values that reach no one: reserved names and documentation addresses. */
const BY_FORMAT = {
    uri: ADDRESS,
    url: ADDRESS,
    iri: ADDRESS,
    'uri-reference': ADDRESS,
    'iri-reference': ADDRESS,
    'uri-template': ADDRESS,
    email: `user@${HOST}`,
    'idn-email': `user@${HOST}`,
    hostname: HOST,
    'idn-hostname': HOST,
    ipv4: '192.0.2.1',
    ipv6: '2001:db8::1',
    date: '2024-01-15',
    'date-time': '2024-01-15T12:00:00Z',
};
const BY_NAME = [
    [/(?:url|uri|link|endpoint)s?$/i, ADDRESS],
    [/e-?mails?$/i, `user@${HOST}`],
    [/(?:host(?:_?name)?|domain)s?$/i, HOST],
];
const REAL_HOST = /:\/\/(?![\w.-]*\.invalid(?![\w.-]))/;
const MAPS = ['properties', '$defs', 'definitions'];
const NESTED = ['items', 'prefixItems', 'anyOf', 'oneOf', 'allOf'];
/** The least that `schema` requires, the same on every run. Undefined where nothing harmless can be made up. */
function validArguments(schema) {
    const options = { seed: 1, optionalsProbability: 0, maxDefaultItems: 1, useDefaultValue: true, maxDepth: 8 };
    try {
        const made = (0,_cpu_limit__WEBPACK_IMPORTED_MODULE_2__/* .withCpuLimit */ .i)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.validationMs, () => (0,json_schema_faker__WEBPACK_IMPORTED_MODULE_0__/* .generateSync */ .Vs)(modest(schema, ''), options));
        if (made === _cpu_limit__WEBPACK_IMPORTED_MODULE_2__/* .OUT_OF_TIME */ .J || !(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(made))
            return undefined;
        const text = JSON.stringify(made);
        return text.length > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.argumentBytes || REAL_HOST.test(text) ? undefined : made;
    }
    catch {
        return undefined;
    }
}
/** A copy of the schema that leads the generator to small, plain values: a random number may be seconds to sleep. */
function modest(schema, name) {
    if (Array.isArray(schema))
        return schema.map((item) => modest(item, name) ?? null);
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(schema))
        return schema;
    const copy = { ...schema, $schema: undefined, default: undefined };
    for (const key of NESTED)
        copy[key] = modest(schema[key], name);
    for (const key of MAPS.filter((map) => (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(schema[map]))) {
        const entries = Object.entries((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(schema[key]));
        copy[key] = Object.fromEntries(entries.map(([child, below]) => [child, modest(below, child)]));
    }
    if ((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(schema.properties))
        copy.additionalProperties = false;
    if (schema.type === 'array' && schema.maxItems !== 0)
        copy.maxItems = copy.minItems = Number(schema.minItems) || 1;
    if (schema.const === undefined && schema.$ref === undefined)
        copy.default = plainValue(schema, name);
    return Object.fromEntries(Object.entries(copy).filter(([, value]) => value !== undefined));
}
function plainValue(schema, name) {
    if (Array.isArray(schema.enum))
        return schema.enum[0];
    const [type] = (0,_nodes__WEBPACK_IMPORTED_MODULE_4__/* .typesOf */ .pl)(schema).filter((candidate) => candidate !== 'null');
    if (type === 'boolean')
        return false;
    if (type === 'string')
        return plainText(schema, name);
    if ((type !== 'number' && type !== 'integer') || schema.multipleOf !== undefined)
        return undefined;
    const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
    return [1, Math.ceil(Number(minimum)), Math.floor(Number(exclusiveMinimum)) + 1].find((value) => Number.isFinite(value) &&
        value >= Number(minimum) &&
        value <= Number(maximum) &&
        value > Number(exclusiveMinimum) &&
        value < Number(exclusiveMaximum));
}
function plainText(schema, name) {
    const { format, pattern, minLength = 0, maxLength = Infinity } = schema;
    const reserved = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(BY_FORMAT, (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(format)) ?? BY_NAME.find(([hint]) => hint.test(name))?.[1];
    const candidates = reserved ? [reserved] : [(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(schema.default), ...(format ? [] : ['example', ADDRESS])];
    return candidates.find((text) => text !== '' &&
        text.length >= Number(minLength) &&
        text.length <= Number(maxLength) &&
        !REAL_HOST.test(text) &&
        new RegExp((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(pattern)).test(text));
}
/** Valid arguments with one fault each: a required one left out, and one of a type that no SDK converts. */
function invalidArguments(schema, valid) {
    const properties = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(schema.properties);
    const schemaOf = (name) => {
        const property = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .own */ .ZV)(properties, name));
        const reference = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(property.$ref);
        return reference.startsWith('#/') ? { ...(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)((0,_json__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(schema, reference.slice(1))), ...property } : property;
    };
    const required = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .stringsOf */ .iw)(schema.required).filter((name) => Object.hasOwn(properties, name));
    const calls = [];
    // Some generators list a parameter as required although it has a default, or takes any value and so none.
    const missing = required.find((name) => schemaOf(name).default === undefined && (0,_nodes__WEBPACK_IMPORTED_MODULE_4__/* .typesOf */ .pl)(schemaOf(name)).length > 0);
    if (missing !== undefined) {
        const rest = Object.entries(valid).filter(([name]) => name !== missing);
        calls.push({ purpose: 'missing', arguments: Object.fromEntries(rest), broken: { name: missing, required: true } });
    }
    const mistyped = [...required, ...Object.keys(properties)].find((name) => wrongValue(schemaOf(name)) !== undefined);
    if (mistyped !== undefined) {
        const broken = { name: mistyped, required: required.includes(mistyped) };
        calls.push({ purpose: 'mistyped', arguments: { ...valid, [mistyped]: wrongValue(schemaOf(mistyped)) }, broken });
    }
    return calls;
}
function wrongValue(schema) {
    const types = (0,_nodes__WEBPACK_IMPORTED_MODULE_4__/* .typesOf */ .pl)(schema);
    if (types.length === 0)
        return undefined;
    if (!types.includes('object'))
        return { unexpected: true };
    return types.length === 1 ? 7 : undefined;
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
