export const id = 9387;
export const ids = [9387];
export const modules = {

/***/ 3064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ asSettings),
/* harmony export */   n: () => (/* binding */ inProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);



/** A manifest that cannot be read is a mistake in the settings, and no gap. */
async function asSettings(work) {
    try {
        return await work();
    }
    catch (error) {
        throw error instanceof _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO ? new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(error.message) : error;
    }
}
/** A path that a manifest gives, from the repository's root. */
const inProject = ({ prefix }, path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path.replaceAll('\\', '/'));


/***/ }),

/***/ 74679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Modules),
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);


const languageOf = (file) => file.endsWith('.py') ? 'python' : /\.[cm]?[jt]sx?$/.test(file) ? 'javascript' : undefined;
/** A project's code, each file read once and only when it is asked for. */
class Modules {
    project;
    readerFor;
    readers = new Map();
    read = new Map();
    imports = new Map();
    constructor(project, readerFor) {
        this.project = project;
        this.readerFor = readerFor;
    }
    /** Throws Unreadable. */
    async open(file) {
        const language = languageOf(file);
        if (!this.project.has(file))
            throw new _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(`The project has no file ${file}.`);
        if (language && !this.readers.has(language))
            this.readers.set(language, await this.readerFor(language));
        const module = this.module(file);
        if (module instanceof _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO)
            throw module;
        return module;
    }
    /** Nothing for a dependency, or for a file that cannot be read: what comes from there is just not known. */
    importedBy(file, specifier, onUnreadable) {
        const key = JSON.stringify([file, specifier]);
        if (!this.imports.has(key)) {
            const candidates = (file.endsWith('.py') ? pythonFiles : scriptFiles)(file, specifier);
            this.imports.set(key, candidates.find((each) => this.project.has(each) && languageOf(each) === languageOf(file)));
        }
        const found = this.imports.get(key);
        const module = found === undefined ? undefined : this.module(found);
        if (!(module instanceof _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO))
            return module;
        onUnreadable?.(module.message);
        return undefined;
    }
    module(file) {
        const module = this.read.get(file) ?? this.parse(file);
        this.read.set(file, module);
        return module;
    }
    parse(file) {
        const reader = this.readers.get(languageOf(file));
        if (!reader)
            return new _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(`${file} is neither Python nor JavaScript nor TypeScript.`);
        try {
            const body = reader(file, this.project.read(file));
            return 'brokenAt' in body ? new _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(`${file}:${body.brokenAt} does not parse.`) : { file, body };
        }
        catch (error) {
            if (error instanceof _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO)
                return error;
            throw error;
        }
    }
}
/** An absolute import is looked for in each folder above the file, since any of them may be on the path. */
function pythonFiles(file, specifier) {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const path = specifier.slice(dots).replaceAll('.', '/');
    const above = file.split('/').map((_, depth) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(file, '../'.repeat(depth + 1)));
    return (dots > 0 ? above.slice(dots - 1, dots) : above).flatMap((folder) => [
        `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path)}.py`,
        node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path, '__init__.py'),
    ]);
}
/** TypeScript imports `./a.js` where the file is `a.ts`. */
function scriptFiles(file, specifier) {
    if (!specifier.startsWith('.'))
        return [];
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(file, '..', specifier);
    const stems = [path.replace(/\.[cm]?jsx?$/, ''), `${path}/index`];
    return [
        path,
        ...stems.flatMap((stem) => ['ts', 'tsx', 'mts', 'cts', 'js', 'mjs', 'cjs', 'jsx'].map((end) => `${stem}.${end}`)),
    ];
}


/***/ }),

/***/ 59387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  datasetsOf: () => (/* binding */ datasetsOf)
});

// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var sources = __webpack_require__(60409);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/parse/flow/run.ts

/** The code takes more steps than the limit allows. */
class TooIntricate extends Error {
}
/** The state of one pass through a declared function. */
class Run {
    setting;
    evaluator;
    trace = { roots: new Map(), reads: [], computed: [], coercions: [], alternatives: [] };
    /** Fields that the code sets itself. */
    stored = [];
    givenNames = new Set();
    /** The roots that hold the columns of two tables. */
    joins = new Set();
    /** Functions written inside the declared one that nothing has called yet. */
    uncalled = new Map();
    called = new Set();
    modules = new Map();
    steps = 0;
    constructor(setting, evaluator) {
        this.setting = setting;
        this.evaluator = evaluator;
    }
    evaluate(step, frame) {
        if (++this.steps > limits/* LIMITS */.b.tracedSteps)
            throw new TooIntricate();
        return this.evaluator(step, frame, this);
    }
    /** Helpers are no longer followed once they have used half of the steps. */
    get mayFollowHelpers() {
        return this.steps < limits/* LIMITS */.b.tracedSteps / 2;
    }
    /** Data from outside. The same `id` is the same data. */
    outside(id, root) {
        if (!this.trace.roots.has(id))
            this.trace.roots.set(id, root);
        return { kind: 'data', root: id, path: [], checks: [], edits: [] };
    }
    fresh(kind, name) {
        return this.outside(`${this.trace.roots.size} ${name}`, { kind, name, from: [] });
    }
}
const frameIn = (scope) => ({
    scope,
    isOwn: false,
    checks: [],
    caught: [],
    returned: [],
    yielded: [],
    active: [],
});
const isPython = ({ scope }) => scope.file.endsWith('.py');
const catches = ({ caught }, failure) => caught.includes(failure);

// EXTERNAL MODULE: ./src/parse/flow/checks.ts
var checks = __webpack_require__(31679);
// EXTERNAL MODULE: ./src/model/upstream.ts
var upstream = __webpack_require__(15156);
// EXTERNAL MODULE: ./src/parse/flow/steps.ts
var flow_steps = __webpack_require__(99859);
;// CONCATENATED MODULE: ./src/parse/flow/scope.ts

/** The names of a function, a class or a module. */
class Scope {
    file;
    parent;
    values = new Map();
    /** In code that is not stepped through, what each name is assigned. It is worked out when first asked for. */
    definitions = new Map();
    constructor(file, parent, body) {
        this.file = file;
        this.parent = parent;
        if (body)
            this.define(body);
    }
    has(name) {
        return this.values.has(name) || this.definitions.has(name);
    }
    ownerOf(name) {
        return this.has(name) ? this : this.parent?.ownerOf(name);
    }
    define(step) {
        if (step.is === 'assign' && step.target.is === 'name') {
            const { name } = step.target;
            this.definitions.set(name, [...(this.definitions.get(name) ?? []), step.value]);
        }
        if (/^(?:block|if|try|loop|assign)$/.test(step.is))
            for (const part of (0,flow_steps/* stepsIn */.FZ)(step))
                this.define(part);
    }
}
/** Its methods reach its members through `this`, and not by their bare names. */
function classScope(body, outer) {
    const ofMethods = new Scope(outer.file, outer);
    const members = new Scope(outer.file, ofMethods, body);
    ofMethods.values.set('this', [{ kind: 'scope', scope: members }]);
    return { members, ofMethods };
}

// EXTERNAL MODULE: ./src/parse/flow/values.ts
var flow_values = __webpack_require__(77372);
;// CONCATENATED MODULE: ./src/parse/flow/names.ts
// What a name stands for: a local, a constant, or something that another module of the project defines.




const undefinedName = (name, run) => [
    run.outside(`name ${name}`, { kind: 'name', name, from: [] }),
];
function valueOfName(name, scope, run) {
    const owner = scope.ownerOf(name);
    return owner ? valueIn(owner, name, run) : undefinedName(name, run);
}
function valueIn(scope, name, run) {
    const known = scope.values.get(name);
    if (known)
        return known;
    // A definition may lead back to itself.
    scope.values.set(name, []);
    const isMember = (step) => step.is === 'function' && scope.parent?.values.has('this') === true;
    const values = (scope.definitions.get(name) ?? []).map((step) => run.evaluate(step, frameIn(isMember(step) && scope.parent ? scope.parent : scope)));
    scope.values.set(name, (0,flow_values/* either */.gP)(...values));
    return (0,flow_values/* either */.gP)(...values);
}
function scopeOfModule({ file, body }, run) {
    const scope = run.modules.get(file) ?? new Scope(file, undefined, body);
    run.modules.set(file, scope);
    return scope;
}
function imported({ from, name }, { file }, run) {
    const scopeAt = (specifier) => {
        const module = run.setting.load(file, specifier);
        return module && scopeOfModule(module, run);
    };
    const scope = scopeAt(from);
    if (name === undefined)
        return scope ? [{ kind: 'scope', scope }] : undefinedName(from, run);
    const value = scope?.has(name) ? valueIn(scope, name, run) : [];
    if (value.length > 0)
        return value;
    const submodule = file.endsWith('.py') ? scopeAt(from.replace(/[^.]$/, '$&.') + name) : undefined;
    return submodule ? [{ kind: 'scope', scope: submodule }] : undefinedName(name === 'default' ? from : name, run);
}
/** The same text in the same file is taken to mean the same data. */
function unknownAt(step, kind, frame, run) {
    const id = `${frame.scope.file} ${kind} ${'written' in step ? step.written : (0,flow_steps/* tailOf */.Cj)(step)}`;
    return (0,flow_values/* passing */.qO)([run.outside(id, { kind, name: (0,flow_steps/* tailOf */.Cj)(step), from: [] })], frame.checks);
}
/** What is used as a record or a collection, and of which nothing is known, came from outside. */
const containerFrom = (step, value, frame, run) => value.some((each) => each.kind !== 'literal' || typeof each.value === 'string')
    ? value
    : unknownAt(step, 'name', frame, run);
function itemsFrom(step, value, frame, run) {
    const items = (0,flow_values/* itemsOf */.S3)(containerFrom(step, value, frame, run));
    // A list that is empty here is filled somewhere else.
    return items.length === 0 && (0,flow_values/* only */.j6)('list', value).length > 0 ? unknownAt(step, 'item', frame, run) : items;
}

;// CONCATENATED MODULE: ./src/parse/flow/members.ts
// Reading and writing a part of something. This is where the read of a field is recorded.






/** `client.get(…)` looks like `row.get(…)`. */
const URL_LIKE = /^\/|:\/\//;
function readMember(holder, key, access, frame, run) {
    const names = (0,flow_values/* textsIn */.Ej)(key);
    if (names.some((name) => URL_LIKE.test(name)))
        return [];
    if (names.length > 0)
        return (0,flow_values/* either */.gP)(...names.map((name) => readNamed(holder, name, access, frame, run)));
    // A data frame under a mask is the same frame.
    if (key.length > 0 && key.every(({ kind }) => kind === 'test'))
        return (0,flow_values/* only */.j6)('data', holder);
    const index = (0,flow_values/* only */.j6)('literal', key).find(({ value }) => typeof value === 'number')?.value;
    const holders = (0,flow_values/* only */.j6)('data', holder);
    if (frame.isOwn && index === undefined && holders.length > 0)
        run.trace.computed.push({ holders, written: access.written });
    const partsOf = (each) => (each.kind === 'list' && typeof index === 'number' && each.tuple?.at(index)) || (0,flow_values/* contentsOf */.KD)([each]);
    return (0,flow_values/* either */.gP)(...holder.map(partsOf));
}
function readNamed(holder, name, access, frame, run) {
    const objects = (0,flow_values/* only */.j6)('object', holder);
    const scopes = (0,flow_values/* only */.j6)('scope', holder).filter(({ scope }) => scope.has(name));
    const known = (0,flow_values/* either */.gP)(...objects.map(({ fields, rest }) => fields.get(name) ?? rest), ...scopes.map(({ scope }) => valueIn(scope, name, run)), 
    // A member of a Python enum.
    name === 'value' ? (0,flow_values/* only */.j6)('literal', holder) : []);
    if (access.how === 'attribute')
        return known;
    const spread = objects.flatMap(({ fields, spread }) => (fields.has(name) ? [] : spread));
    const holders = (0,flow_values/* only */.j6)('data', (0,flow_values/* either */.gP)(holder, spread));
    const stored = run.stored.findLast((each) => each.name === name && holders.some((data) => stems(data, each.root, run)));
    if (stored || holders.length === 0)
        return (0,flow_values/* either */.gP)(known, stored?.value ?? []);
    const read = readOf(holders, name, access, frame);
    read.mayBeOther ||= objects.some((object) => new Set(object.spread.map(flow_values/* keyOf */.TN)).size > 1);
    read.mayBeGiven = [...run.joins].some((root) => holders.some((data) => stems(data, root, run)));
    if (frame.isOwn)
        run.trace.reads.push(read);
    return (0,flow_values/* either */.gP)(holders.map((data) => (0,flow_values/* partOf */.BU)(data, name, read)), known);
}
const stems = ({ root }, from, run) => root === from || run.trace.roots.get(root)?.from.includes(from) === true;
function readOf(holders, name, { how, line, written }, frame) {
    const isChecked = holders.some((data) => data.checks.some(({ field }) => field === name));
    const raises = how === 'raising' && !isChecked && !catches(frame, 'KeyError');
    return {
        name,
        holders: holders.map(({ root, path }) => ({ root, path })),
        file: frame.scope.file,
        line,
        written,
        raises: raises ? 'KeyError' : undefined,
        mayBeOther: false,
        mayBeGiven: false,
        mayBeBuiltIn: !isPython(frame) && (name === 'length' || name === 'size'),
    };
}
/** The code goes on to use a value in a way that `None` or `undefined` does not survive. */
function relyOn(value, error, frame) {
    for (const cell of catches(frame, error) ? [] : (0,flow_values/* cellsIn */.HH)(value)) {
        const isSafe = cell.hasFallback || cell.isText || cell.checks.some((check) => (0,checks/* isAbout */.KH)(check, cell));
        if (cell.read && !isSafe && cell.path.at(-1) !== upstream/* ITEM */.U)
            cell.read.raises ??= error;
    }
}
function writeMember(holder, key, value, run) {
    const names = (0,flow_values/* textsIn */.Ej)(key);
    (0,flow_values/* addTo */.DN)(holder, value);
    for (const object of (0,flow_values/* only */.j6)('object', holder))
        writeInto(object, key, value, run);
    for (const name of names) {
        for (const { scope } of (0,flow_values/* only */.j6)('scope', holder))
            scope.values.set(name, value);
        for (const { root } of (0,flow_values/* only */.j6)('data', holder))
            run.stored.push({ root, name, value });
    }
}
function writeInto(object, key, value, run) {
    const names = (0,flow_values/* textsIn */.Ej)(key);
    for (const name of names)
        object.fields.set(name, value);
    if (names.length > 0)
        return;
    // Keyed by a field's value, it is an index or a tally. Keyed by anything else, it may be a record made from a header.
    const isIndex = key.some((each) => each.kind !== 'data' || (each.path.at(-1) !== upstream/* ITEM */.U && (each.read || each.given?.length)));
    const holdsBuilt = value.some(({ kind }) => kind === 'object' || kind === 'list');
    object.rest = (0,flow_values/* either */.gP)(object.rest, value);
    if (!isIndex && !holdsBuilt && object.spread.length === 0)
        object.spread = [run.fresh('item', 'a dictionary')];
}
/** `{**other}`, `{...other}` and their kin. */
function spreadInto(object, value) {
    for (const other of (0,flow_values/* only */.j6)('object', value)) {
        for (const [name, field] of other.fields)
            object.fields.set(name, field);
        object.rest = (0,flow_values/* either */.gP)(object.rest, other.rest);
    }
    object.spread = (0,flow_values/* only */.j6)('data', (0,flow_values/* either */.gP)(object.spread, value, ...(0,flow_values/* only */.j6)('object', value).map(({ spread }) => spread)));
}

;// CONCATENATED MODULE: ./src/parse/flow/coercions.ts
// Turning a field into a number, and what guards that.




const PYTHON = ['int', 'float'];
const JAVASCRIPT = ['Number', 'parseInt', 'parseFloat', 'BigInt'];
function converterNamed(called, frame, run) {
    const helper = run.setting.coercers.find(({ name }) => name.split('.').at(-1) === called);
    const coercer = (isPython(frame) ? PYTHON : JAVASCRIPT).find((name) => name === called);
    return coercer ? { coercer, called } : helper && { coercer: 'helper', called, tolerant: helper.tolerant };
}
function coerce(converter, value, { line, written }, frame, run) {
    if (converter.coercer === 'int' || converter.coercer === 'float')
        relyOn(value, 'TypeError', frame);
    const direct = (0,flow_values/* cellsIn */.HH)(value);
    const reworked = (0,flow_values/* cellsIn */.HH)((0,flow_values/* only */.j6)('data', value).flatMap(({ given = [] }) => given));
    return [...direct, ...reworked].flatMap((cell) => {
        if (!cell.read)
            return [];
        const coercion = {
            ...converter,
            file: frame.scope.file,
            line,
            written,
            read: cell.read,
            holder: { root: cell.root, path: cell.path },
            edits: cell.edits,
            conditions: conditionsOn(cell),
            isText: cell.isText === true,
            isVetted: isVetted(cell),
            isReworked: !direct.includes(cell),
            guards: guardsOf(converter, cell, frame),
        };
        run.trace.coercions.push(coercion);
        return [{ kind: 'number', coercion, cell }];
    });
}
function conditionsOn(cell) {
    const own = (0,checks/* placeOf */.$t)(cell);
    return cell.checks.flatMap(({ record, field, condition }) => condition && record === own.record ? { ...condition, field: field === own.field ? undefined : field } : []);
}
const isVetted = (cell) => cell.checks.some((check) => !check.condition && (0,checks/* isAbout */.KH)(check, cell));
const always = (guard) => ({ text: guard, null: guard });
function guardsOf({ coercer, called, tolerant }, cell, frame) {
    if (tolerant)
        return always(`${called} is declared tolerant`);
    if (isVetted(cell))
        return always('the value is checked first');
    // These give NaN, and throw nothing that could be caught.
    if (/^(?:Number|parse)/.test(coercer))
        return {};
    const ifCaught = (error) => catches(frame, error) ? 'the failure is caught' : undefined;
    const isValueError = cell.isText || coercer === 'helper';
    return { text: ifCaught('ValueError'), null: ifCaught(isValueError ? 'ValueError' : 'TypeError') };
}
/** The code looks at the number that it got, and so would see a NaN. */
function inspect(value, { isRefusal }) {
    for (const { coercion } of isRefusal ? [] : (0,flow_values/* only */.j6)('number', value))
        if (/^(?:Number|parse)/.test(coercion.coercer))
            coercion.guards = always('the result is checked');
}

;// CONCATENATED MODULE: ./src/parse/flow/stand-ins.ts
// Reads of which the code needs only one, because it takes another field where the first is absent.

function watching(run, work) {
    const [reads, stored] = [run.trace.reads.length, run.stored.length];
    const result = work();
    return [result, { reads: run.trace.reads.slice(reads), stored: run.stored.slice(stored).map(({ name }) => name) }];
}
/** `a or b`, `a ?? b` and `r.get("a", b)`. A first read that raises never gets to the second. */
function noteFallback(first, second, run) {
    const [tried = [], instead = []] = [first, second].map((value) => (0,flow_values/* cellsIn */.HH)(value).flatMap(({ read }) => read ?? []));
    const silent = tried.filter(({ raises }) => !raises);
    if (silent.length > 0 && instead.length > 0)
        run.trace.alternatives.push([...silent, ...instead]);
}
/** `r["a"] if "a" in r else r["b"]`, a search through several names, or a field that is set if it is absent. */
function noteChoice(test, tested, yes, no, run) {
    if (test.is === 'not')
        return noteChoice(test.of, tested, no, yes, run);
    const isNullTest = test.is === 'compare' && test.right.is === 'literal' && test.right.value === null;
    const asksPresence = test.is === 'compare' ? test.operator === 'in' || isNullTest : test.is !== 'and';
    if (!asksPresence || tested.length === 0 || tested.some(({ raises }) => raises))
        return;
    const [present, absent] = isNullTest ? [no, yes] : [yes, no];
    for (const read of tested)
        read.mayBeOther ||= absent.stored.includes(read.name);
    const used = present.reads.filter(({ name }) => tested.some((read) => read.name === name));
    const instead = absent.reads.filter(({ name }) => name === absent.reads[0]?.name);
    if (used.length > 0)
        run.trace.alternatives.push([...tested, ...used, ...instead]);
}

;// CONCATENATED MODULE: ./src/parse/flow/library.ts
// What the functions and methods of both standard libraries do to records and their values.







const table = (entries) => new Map(Object.entries(entries).flatMap(([names, behaviour]) => names.split(' ').map((name) => [name, behaviour])));
/** `key in holder`. */
function membership(key, holder, at, frame, run) {
    if ((0,flow_values/* textsIn */.Ej)(key).length === 0)
        return [(0,checks/* comparisonTest */.im)(key, holder, true)];
    const cells = (0,flow_values/* cellsIn */.HH)(readMember((0,flow_values/* only */.j6)('data', holder), key, { ...at, how: 'silent' }, frame, run));
    // That a field is there says nothing of its value.
    const present = (0,checks/* vetting */._G)(cells).yes.map((check) => ({ ...check, condition: { values: [], isAmong: false } }));
    const searched = (0,checks/* vetting */._G)((0,flow_values/* cellsIn */.HH)(holder)).yes;
    return [{ kind: 'test', yes: [...present, ...searched], no: searched }];
}
function get({ name, self, items, args: [key, fallback], at, frame, run }) {
    if (!key)
        return items;
    const access = { ...at, how: name === 'pop' && !fallback ? 'raising' : 'silent' };
    const value = readMember(self, key, access, frame, run);
    if (!fallback)
        return value;
    noteFallback(value, fallback, run);
    return (0,flow_values/* either */.gP)(changed(value, { hasFallback: true }), fallback);
}
const changed = (value, change) => value.map((each) => (each.kind === 'data' ? { ...each, ...change } : each));
function kept({ items, frame, callBack }) {
    const answer = callBack(items);
    inspect(answer, frame);
    return (0,flow_values/* passing */.qO)(items, (0,checks/* testOf */.kT)(answer).yes, 2);
}
function ordered({ items, callBack }) {
    callBack(items, items);
    return (0,flow_values/* listOf */.c3)(items);
}
const extreme = (use) => (use.args.length > 0 ? [] : (0,flow_values/* itemsOf */.S3)(ordered(use)));
function asked({ items, callBack }) {
    const answer = callBack(items);
    return [{ kind: 'test', yes: (0,checks/* testOf */.kT)(answer).yes, no: [] }];
}
function grouped({ items, callBack }) {
    callBack(items);
    return (0,flow_values/* listOf */.c3)(items);
}
function entries({ self }) {
    const written = (0,flow_values/* only */.j6)('object', self).flatMap(({ fields }) => [...fields].map(([name, value]) => (0,flow_values/* tupleOf */.cF)([{ kind: 'literal', value: name }], value)));
    const rest = self.flatMap((each) => (each.kind === 'object' ? each.rest : (0,flow_values/* itemsOf */.S3)([each])));
    return (0,flow_values/* listOf */.c3)((0,flow_values/* either */.gP)(...written, rest.length > 0 ? (0,flow_values/* tupleOf */.cF)([], rest) : []));
}
function added({ self, args }) {
    (0,flow_values/* addTo */.DN)(self, (0,flow_values/* either */.gP)(...args));
    return [];
}
function merged({ self, args, named, run }) {
    for (const object of (0,flow_values/* only */.j6)('object', self))
        spreadInto(object, (0,flow_values/* either */.gP)(...args));
    const written = (0,flow_values/* only */.j6)('object', (0,flow_values/* either */.gP)(...args)).flatMap(({ fields }) => [...fields]);
    for (const [name, value] of [...written, ...named])
        writeMember(self, [{ kind: 'literal', value: name }], value, run);
    return self;
}
function dictionary(use) {
    const pairs = (0,flow_values/* only */.j6)('list', (0,flow_values/* itemsOf */.S3)(use.self));
    const object = (0,flow_values/* emptyObject */.vB)();
    for (const { tuple: [key = [], value = []] = [] } of pairs)
        writeMember([object], key, value, use.run);
    return merged({ ...use, self: [object], args: [use.self] });
}
function defaultDictionary({ callBack }) {
    return [{ ...(0,flow_values/* emptyObject */.vB)(), rest: callBack() }];
}
const recased = (change) => {
    return ({ self, args }) => args.length > 0
        ? undefined
        : self.map((each) => each.kind === 'literal' && typeof each.value === 'string' ? { ...each, value: change(each.value) } : each);
};
/** One character, or one class of them. No other pattern of the audited code is ever run. */
const SIMPLE_PATTERN = /^(?:\\u[\da-f]{4}|\\[^\dbk]|[^\\^$()[\]{}|*+?]|\[(?:\\.|[^\]\\])+\])\+?$/i;
function editOf({ name, args: [target = [], replacement], frame }) {
    const [[text], [pattern], [by]] = [(0,flow_values/* textsIn */.Ej)(target), (0,flow_values/* only */.j6)('pattern', target), (0,flow_values/* textsIn */.Ej)(replacement)];
    if (by === undefined || target.length > 1)
        return undefined;
    if (pattern && SIMPLE_PATTERN.test(pattern.source))
        return { pattern: pattern.source, flags: pattern.flags.replace(/[^gi]/g, ''), by };
    const flags = name === 'replaceAll' || isPython(frame) ? 'g' : '';
    return text ? { pattern: text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), flags, by } : undefined;
}
function replaced(use) {
    const edit = editOf(use);
    return edit && (0,flow_values/* only */.j6)('data', use.self).map((data) => ({ ...data, edits: [...data.edits, edit] }));
}
function inspected({ self, frame }) {
    inspect(self, frame);
    return [(0,checks/* vetting */._G)([...(0,flow_values/* cellsIn */.HH)(self), ...(0,flow_values/* only */.j6)('number', self).map(({ cell }) => cell)])];
}
const asText = ({ self }) => changed(self, { isText: true });
const same = ({ self }) => self;
const copied = ({ items }) => (0,flow_values/* listOf */.c3)(items);
const IN_BOTH = {
    filter: (use) => (0,flow_values/* listOf */.c3)(kept(use)),
    map: ({ items, callBack }) => (0,flow_values/* listOf */.c3)(callBack(items)),
    'entries items': entries,
    values: ({ self }) => (0,flow_values/* listOf */.c3)((0,flow_values/* contentsOf */.KD)(self)),
    keys: ({ self }) => (0,flow_values/* listOf */.c3)((0,flow_values/* keysOf */.YD)(self)),
    'hasOwn hasOwnProperty has includes': ({ self, args: [key = []], at, frame, run }) => membership(key, self, at, frame, run),
    reduce({ items, args, callBack }) {
        const start = args.find((each) => (0,flow_values/* only */.j6)('function', each).length === 0) ?? [];
        return (0,flow_values/* either */.gP)(start, callBack(start, items));
    },
};
const METHODS = table({
    ...IN_BOTH,
    'get pop': get,
    'find findLast': kept,
    'at shift': ({ items }) => items,
    'sort toSorted': ordered,
    'forEach findIndex some every': asked,
    flatMap({ items, callBack }) {
        const results = callBack(items);
        return (0,flow_values/* listOf */.c3)((0,flow_values/* either */.gP)(...results.map((each) => (each.kind === 'object' ? [each] : (0,flow_values/* itemsOf */.S3)([each])))));
    },
    flat: ({ self }) => (0,flow_values/* listOf */.c3)((0,flow_values/* itemsOf */.S3)((0,flow_values/* itemsOf */.S3)(self))),
    then: ({ self, callBack }) => callBack(self),
    'reverse toReversed copy catch finally': same,
    slice: ({ self }) => ((0,flow_values/* cellsIn */.HH)(self).length > 0 ? undefined : self),
    concat: ({ self, args }) => (0,flow_values/* listOf */.c3)((0,flow_values/* itemsOf */.S3)((0,flow_values/* either */.gP)(self, ...args))),
    'append push add unshift appendleft': added,
    extend: (use) => added({ ...use, args: use.args.map(flow_values/* itemsOf */.S3) }),
    update: merged,
    'set setdefault'({ self, args: [key = [], value = []], run }) {
        writeMember(self, key, value, run);
        return value;
    },
    'strip lstrip rstrip trim trimStart trimEnd': recased((text) => text.trim()),
    'lower casefold toLowerCase': recased((text) => text.toLowerCase()),
    'upper toUpperCase': recased((text) => text.toUpperCase()),
    'replace replaceAll': replaced,
    toString: asText,
});
const FUNCTIONS = table({
    ...IN_BOTH,
    'list tuple set frozenset Set iter reversed islice tqdm': copied,
    all: (use) => (isPython(use.frame) ? undefined : use.self),
    'copy deepcopy structuredClone freeze resolve bool Boolean': same,
    from: ({ items, args, callBack }) => (0,flow_values/* listOf */.c3)(args.length > 0 ? callBack(items) : items),
    cast: ({ args: [value] }) => value,
    'str String': asText,
    sorted: ordered,
    'min max': extreme,
    next: ({ items }) => items,
    chain: ({ self, args }) => (0,flow_values/* listOf */.c3)((0,flow_values/* itemsOf */.S3)((0,flow_values/* either */.gP)(self, ...args))),
    enumerate: ({ items }) => (0,flow_values/* listOf */.c3)((0,flow_values/* tupleOf */.cF)([{ kind: 'literal', value: 0 }], items)),
    zip: ({ self, args }) => (0,flow_values/* listOf */.c3)((0,flow_values/* tupleOf */.cF)(...[self, ...args].map(flow_values/* itemsOf */.S3))),
    groupby: (use) => (0,flow_values/* listOf */.c3)((0,flow_values/* tupleOf */.cF)([], grouped(use))),
    groupBy: (use) => [{ ...(0,flow_values/* emptyObject */.vB)(), rest: grouped(use) }],
    'dict OrderedDict Map fromEntries': dictionary,
    Counter: () => [(0,flow_values/* emptyObject */.vB)()],
    defaultdict: defaultDictionary,
    assign: merged,
    'isNaN isFinite isInteger isSafeInteger': inspected,
});

;// CONCATENATED MODULE: ./src/parse/flow/narrowing.ts
// In a loop over names, a branch is for only some of them: `int(r[c]) if c in NUMERIC else r[c]`.



const namesIn = (step) => (step.is === 'name' ? [step.name] : (0,flow_steps/* stepsIn */.FZ)(step).flatMap(namesIn));
/** What the variables that stand for several texts are on one side of a test. Where that is not known, nothing. */
function narrowedBy(test, holds, frame, run) {
    if (test.is === 'not')
        return narrowedBy(test.of, !holds, frame, run);
    const several = [...frame.scope.values].filter(([, value]) => new Set((0,flow_values/* textsIn */.Ej)(value)).size > 1);
    if (!namesIn(test).some((name) => several.some(([each]) => each === name)))
        return new Map();
    const narrowed = new Map(several.map(([name]) => [name, []]));
    if (test.is !== 'compare' || test.operator === 'orders' || test.left.is !== 'name')
        return narrowed;
    const right = run.evaluate(test.right, { ...frame, isOwn: false });
    const listed = (0,flow_values/* textsIn */.Ej)(test.operator === 'in' ? (0,flow_values/* itemsOf */.S3)(right) : right);
    const texts = (0,flow_values/* only */.j6)('literal', valueOfName(test.left.name, frame.scope, run));
    const kept = texts.filter(({ value }) => listed.includes(String(value)) === holds);
    return listed.length > 0 && narrowed.has(test.left.name) ? narrowed.set(test.left.name, kept) : narrowed;
}

;// CONCATENATED MODULE: ./src/parse/flow/branches.ts
// Conditions, and the code that runs under them.








const under = (frame, checks) => ({ ...frame, checks: [...frame.checks, ...checks] });
/** What follows an `if` that leaves is its other branch. */
function evaluateBlock(steps, frame, run) {
    let value = [];
    for (const [index, step] of steps.entries()) {
        if (step.is === 'if' && index < steps.length - 1 && !(0,flow_steps/* exitOf */.sX)(step.yes) !== !(0,flow_steps/* exitOf */.sX)(step.no)) {
            const open = (0,flow_steps/* exitOf */.sX)(step.yes) ? 'no' : 'yes';
            return evaluateIf({ ...step, [open]: (0,flow_steps/* block */.om)(step[open], ...steps.slice(index + 1)) }, frame, run, step);
        }
        value = run.evaluate(step, frame);
    }
    return value;
}
/** `written` is the statement as the code has it, before the rest of its block was added to a branch. */
function evaluateIf(step, frame, run, written = step) {
    // A check that ends in an exception makes the failure clearer, and still fails the call.
    const isRefusal = [written.yes, written.no].some((branch) => (0,flow_steps/* exitOf */.sX)(branch) === 'raise');
    const isGuard = !isRefusal || catches(frame, 'ValueError');
    const [condition, { reads }] = watching(run, () => run.evaluate(step.test, { ...frame, isRefusal: !isGuard }));
    if (isGuard)
        inspect(condition, frame);
    const test = isGuard ? (0,checks/* testOf */.kT)(condition) : checks/* NO_TEST */.j0;
    const before = frame.scope.values;
    const outcomeOf = (side) => {
        frame.scope.values = before;
        const narrowed = reads.length > 0 ? new Map() : narrowedBy(step.test, side === 'yes', frame, run);
        frame.scope.values = new Map([...before, ...narrowed]);
        const [value, touched] = watching(run, () => run.evaluate(step[side], under(frame, test[side])));
        const { values } = frame.scope;
        for (const [name, narrow] of narrowed)
            if (values.get(name) === narrow)
                values.set(name, before.get(name) ?? []);
        return { value, values, touched, checks: test[side], leaves: (0,flow_steps/* exitOf */.sX)(written[side]) !== undefined };
    };
    const [yes, no] = [outcomeOf('yes'), outcomeOf('no')];
    frame.scope.values = joined(before, [yes, no].filter(({ leaves }) => !leaves));
    if (!isRefusal)
        noteChoice(step.test, reads, yes.touched, no.touched, run);
    return (0,flow_values/* either */.gP)(yes.value, no.value);
}
function joined(before, outcomes) {
    const after = new Map(before);
    const changed = outcomes.flatMap(({ values }) => [...values.keys()].filter((name) => values.get(name) !== before.get(name)));
    for (const name of changed)
        after.set(name, (0,flow_values/* either */.gP)(...outcomes.map(({ values, checks }) => (0,flow_values/* passing */.qO)(values.get(name) ?? [], checks))));
    return after;
}
const withoutTests = (value) => value.filter(({ kind }) => kind !== 'test');
function evaluateAnd(left, right, frame, run) {
    const first = (0,checks/* testOf */.kT)(run.evaluate(left, frame));
    const second = run.evaluate(right, under(frame, first.yes));
    return (0,flow_values/* either */.gP)([(0,checks/* bothTest */.Wj)(first, (0,checks/* testOf */.kT)(second))], withoutTests(second));
}
function evaluateOr(step, frame, run) {
    const left = run.evaluate(step.left, frame);
    const nulls = (0,checks/* amongTest */.dN)((0,flow_values/* cellsIn */.HH)(left), [null]);
    const first = step.is === 'or' ? (0,checks/* testOf */.kT)(left) : { ...nulls, yes: nulls.no, no: nulls.yes };
    const right = run.evaluate(step.right, under(frame, first.no));
    if (step.is === 'or')
        inspect(left, frame);
    noteFallback(left, right, run);
    // A fallback that is no number only swaps one value that cannot be coerced for another.
    const isUsable = (0,flow_values/* textsIn */.Ej)(right).every((text) => /^-?\d/.test(text));
    const kept = (0,flow_values/* passing */.qO)(withoutTests(left), isUsable ? first.yes.filter(({ condition }) => condition) : []);
    const safe = kept.map((each) => (each.kind === 'data' ? { ...each, hasFallback: true } : each));
    return (0,flow_values/* either */.gP)([(0,checks/* eitherTest */.Ed)(first, (0,checks/* testOf */.kT)(right))], safe, withoutTests(right));
}
function evaluateComparison(step, frame, run) {
    const [left, right] = [run.evaluate(step.left, frame), run.evaluate(step.right, frame)];
    if (step.operator === 'in')
        return membership(left, right, step, frame, run);
    const isReversed = (0,flow_values/* only */.j6)('data', left).length === 0;
    if (step.operator === 'equals')
        return [(0,checks/* comparisonTest */.im)(isReversed ? right : left, isReversed ? left : right, false)];
    // No NaN is greater than anything, so `if (n > 0)` keeps it out of what follows.
    if (step.left.is === 'name')
        inspect(left, frame);
    return [(0,checks/* testOf */.kT)((0,flow_values/* only */.j6)('data', (0,flow_values/* either */.gP)(left, right)).filter(({ given }) => given))];
}
const PARENTS = {
    KeyError: ['LookupError'],
    ValueError: [],
    TypeError: [],
    AttributeError: [],
};
/** The first handler that fits takes an exception. One that raises again guards nothing. */
function isSwallowed(failure, handlers) {
    const names = [failure, ...PARENTS[failure], 'Exception', 'BaseException'];
    const handler = handlers.find((each) => each.catches.length === 0 || each.catches.some((name) => names.includes(name)));
    return handler !== undefined && (0,flow_steps/* exitOf */.sX)(handler.body) !== 'raise';
}
function evaluateTry({ body, handlers }, frame, run) {
    const caught = Object.keys(PARENTS).filter((failure) => isSwallowed(failure, handlers));
    const [, tried] = watching(run, () => run.evaluate(body, { ...frame, caught: [...frame.caught, ...caught] }));
    for (const handler of handlers) {
        const before = new Map(frame.scope.values);
        const [, instead] = watching(run, () => run.evaluate(handler.body, frame));
        for (const [name, value] of before)
            frame.scope.values.set(name, (0,flow_steps/* exitOf */.sX)(handler.body) ? value : (0,flow_values/* either */.gP)(value, frame.scope.values.get(name) ?? []));
        if (handler.catches.includes('KeyError') && tried.reads.length === 1)
            run.trace.alternatives.push([...tried.reads, ...instead.reads]);
    }
    return [];
}

;// CONCATENATED MODULE: ./src/parse/flow/functions.ts
// Stepping into a function.



/** What it gives back. Nothing is known of a helper that lies too deep, or that calls itself. */
function invoke(closure, { args, named }, caller, run) {
    const { step, isOwn } = closure;
    const isTooFar = !isOwn && (caller.active.length >= limits/* LIMITS */.b.tracedCalls || !run.mayFollowHelpers);
    if (isTooFar || caller.active.includes(step))
        return [];
    run.uncalled.delete(step);
    run.called.add(step);
    const scope = new Scope(closure.scope.file, closure.scope);
    const frame = { ...caller, scope, isOwn, returned: [], yielded: [], active: [...caller.active, step] };
    step.params.forEach(({ name, fallback }, index) => {
        const given = args[index] ?? named?.get(name);
        scope.values.set(name, given ?? (fallback ? run.evaluate(fallback, { ...frame, isOwn: false }) : []));
    });
    run.evaluate(step.body, frame);
    return frame.yielded.length > 0 ? (0,flow_values/* listOf */.c3)((0,flow_values/* either */.gP)(...frame.yielded)) : (0,flow_values/* either */.gP)(...frame.returned);
}
/** Runs a function whose caller is unknown. A parameter that defaults to a text may well name a field. */
function enter(closure, frame, run) {
    const args = closure.step.params.map(({ name, fallback }) => {
        const usual = fallback ? run.evaluate(fallback, { ...frame, scope: closure.scope, isOwn: false }) : [];
        const texts = usual.filter((each) => each.kind === 'literal' && typeof each.value === 'string' && each.value !== '');
        return [run.fresh('parameter', name), ...texts];
    });
    invoke(closure, { args }, frame, run);
}

;// CONCATENATED MODULE: ./src/parse/flow/given-names.ts
// Names that the code gives to columns itself. The source need not send them.


const NAMING_CALL = /^(?:rename|rename_axis|set_axis|alias|reset_index|to_frame|insert|melt|withColumnRenamed)$/;
/** An option of a table's reader, or an attribute of a table. */
const NAMING_KEY = /^(?:fieldnames|names|columns|new_columns|headers?|transformHeader|mapHeaders)$/;
const SQL_ALIAS = /\bas\s+["`[]?(\w+)/gi;
const literalsIn = (step) => step.is === 'literal' ? [String(step.value)] : (0,flow_steps/* stepsIn */.FZ)(step).flatMap(literalsIn);
/** Written out, in a list, as the values of a mapping, or in a function that translates a header. */
function textsWithin(value) {
    return [...value, ...(0,flow_values/* contentsOf */.KD)(value)].flatMap((each) => {
        if (each.kind === 'function')
            return literalsIn(each.step.body);
        return each.kind === 'literal' ? String(each.value) : [];
    });
}
function noteNamesUnder(key, value, run) {
    if (NAMING_KEY.test(key))
        for (const name of textsWithin(value))
            run.givenNames.add(name);
}
function noteNamesPassed(callee, { args, named }, run) {
    const options = (0,flow_values/* only */.j6)('object', args.flat()).flatMap(({ fields }) => [...fields]);
    for (const [key, value] of [...options, ...(named ?? [])])
        noteNamesUnder(key, value, run);
    const texts = textsWithin([...args, ...(named?.values() ?? [])].flat());
    const aliases = texts
        .filter((text) => /\bselect\b/i.test(text))
        .flatMap((query) => [...query.matchAll(SQL_ALIAS)].map(([, alias = '']) => alias));
    for (const name of NAMING_CALL.test(callee) ? texts : aliases)
        run.givenNames.add(name);
}

;// CONCATENATED MODULE: ./src/parse/flow/calls.ts
// A call: to a coercer, to a function of the project, to the standard library, or to something unknown.









/** Their members are functions, and no methods. */
const NAMESPACE = /^(?:Object|Array|Number|Promise|Map|Math|Reflect|itertools|functools|collections|copy|typing)$/;
/** Python's, which take the function before the collection. */
const FUNCTION_FIRST = /^(?:map|filter|reduce)$/;
/** By its name, a helper that gives back some of the records that it was given. */
const SELECTS = /filter|sort|select|dedup|unique|pagina|search|match/i;
const JOINS = /^(?:merge|merge_asof|join)$/;
/** By its name, a helper that tells whether a record's values can be used. */
const VALIDATES = /valid|numeric|number|withheld|suppress|complete|usable/i;
function evaluateCall(call, frame, run) {
    if ((0,flow_steps/* tailOf */.Cj)(call.callee) === 'itemgetter')
        return run.evaluate(getterOf(call), frame);
    const args = call.args.map((step) => run.evaluate(step, frame));
    const named = new Map(call.named.map(([name, step]) => [name, run.evaluate(step, frame)]));
    return apply(call, { args, named }, frame, run);
}
/** `itemgetter("a")` as the function that it stands for. */
function getterOf({ args, line, written }) {
    const items = args.map((key) => ({ is: 'member', form: 'subscript', of: (0,flow_steps/* named */.KT)('#of'), key, line, written }));
    const value = items.length > 1 ? { is: 'list', items } : (0,flow_steps/* block */.om)(...items);
    return { is: 'function', params: [{ name: '#of' }], body: { is: 'return', value } };
}
function apply(call, given, frame, run) {
    const { callee } = call;
    const name = (0,flow_steps/* tailOf */.Cj)(callee);
    const converter = converterNamed(name, frame, run);
    const [first = [...(given.named?.values() ?? [])][0] ?? []] = given.args;
    // A second argument is a base, in which other digits count.
    const isOtherBase = converter?.coercer !== 'helper' && (0,flow_values/* only */.j6)('literal', given.args[1]).some(({ value }) => value !== 10);
    if (converter && frame.isOwn && !isOtherBase)
        return coerce(converter, first, call, frame, run);
    const isMethod = callee.is === 'member' && !(callee.of.is === 'name' && NAMESPACE.test(callee.of.name));
    const receiver = isMethod ? containerFrom(callee.of, run.evaluate(callee.of, frame), frame, run) : [];
    if (isMethod && callee.form !== 'optional')
        relyOn(receiver, isPython(frame) ? 'AttributeError' : 'TypeError', frame);
    const target = callee.is === 'member'
        ? readMember(receiver, [{ kind: 'literal', value: name }], { ...call, how: 'attribute' }, frame, run)
        : run.evaluate(callee, frame);
    const classes = (0,flow_values/* only */.j6)('scope', target);
    if (callee.is !== 'member' && classes.length > 0)
        return classes;
    const closures = (0,flow_values/* only */.j6)('function', target);
    if (closures.length > 0) {
        const result = (0,flow_values/* either */.gP)(...closures.map((closure) => invoke(closure, given, frame, run)));
        const isTelling = result.some(({ kind }) => kind !== 'literal');
        return isTelling ? result : unknownResult(call, given.args, frame, run);
    }
    const known = (isMethod ? METHODS : FUNCTIONS).get(name)?.(useOf(call, isMethod && receiver, given, frame, run));
    if (known)
        return known;
    noteNamesPassed(name, given, run);
    runCallbacks(name, given, frame, run);
    return unknownResult(call, [receiver, ...given.args, ...(given.named?.values() ?? [])], frame, run);
}
function useOf(call, receiver, given, frame, run) {
    const name = (0,flow_steps/* tailOf */.Cj)(call.callee);
    const isFunctionFirst = !receiver && ((isPython(frame) && FUNCTION_FIRST.test(name)) || name === 'defaultdict');
    const values = receiver ? [receiver, ...given.args] : given.args;
    const [first = [], ...args] = isFunctionFirst ? values.slice(1) : values;
    const source = receiver && call.callee.is === 'member' ? call.callee.of : call.args[isFunctionFirst ? 1 : 0];
    const self = source ? containerFrom(source, first, frame, run) : first;
    const items = source ? itemsFrom(source, self, frame, run) : (0,flow_values/* itemsOf */.S3)(self);
    const callback = call.named.find(([key]) => key === 'key')?.[1] ?? call.args[receiver || isFunctionFirst ? 0 : 1];
    const callBack = (...passed) => {
        // `filter(None, …)` keeps what is true.
        if (callback?.is === 'literal')
            return passed[0] ?? [];
        return callback ? apply({ ...call, callee: callback, args: [], named: [] }, { args: passed }, frame, run) : [];
    };
    return { name, self, items, args, named: given.named ?? new Map(), at: call, frame, run, callBack };
}
/** An unknown function is taken to call the functions that it is given with the items of its collection. */
function runCallbacks(name, { args, named }, frame, run) {
    const values = (0,flow_values/* either */.gP)(...args, ...(named?.values() ?? []));
    const items = (0,flow_values/* itemsOf */.S3)(args.find((each) => each.some(({ kind }) => kind === 'data' || kind === 'list')));
    for (const closure of (0,flow_values/* only */.j6)('function', values).filter(({ isOwn }) => isOwn)) {
        if (items.length > 0)
            invoke(closure, { args: [items] }, frame, run);
        else if (name === 'on')
            invoke(closure, { args: [[run.fresh('item', 'an event')]] }, frame, run);
        else
            enter(closure, frame, run);
    }
}
function unknownResult({ callee, written }, values, frame, run) {
    const name = (0,flow_steps/* tailOf */.Cj)(callee);
    const all = (0,flow_values/* either */.gP)(...values);
    const data = (0,flow_values/* only */.j6)('data', (0,flow_values/* either */.gP)(all, (0,flow_values/* itemsOf */.S3)((0,flow_values/* only */.j6)('list', all))));
    const from = data.flatMap(({ root }) => [root, ...(run.trace.roots.get(root)?.from ?? [])]);
    const given = [...(VALIDATES.test(name) ? data : (0,flow_values/* cellsIn */.HH)(data)), ...data.flatMap((each) => each.given ?? [])];
    const result = run.outside(`${frame.scope.file} ${written}`, { kind: 'result', name, from: [...new Set(from)] });
    if (JOINS.test(name))
        run.joins.add(result.root);
    const collection = values.find((each, index) => each.length > 0 && (index > 0 || callee.is !== 'member'));
    const isSelection = SELECTS.test(name) && callee.is === 'name' && collection && (0,flow_values/* cellsIn */.HH)(collection).length === 0;
    return isSelection && (0,flow_values/* itemsOf */.S3)(collection).length > 0 ? collection : [{ ...result, given: [...new Set(given)] }];
}

;// CONCATENATED MODULE: ./src/parse/flow/evaluate.ts
// Goes through code once, taking every branch, with values that stand for all that may be there.










const evaluate = (step, frame, run) => (0,flow_values/* passing */.qO)(evaluate_valueOf(step, frame, run), frame.checks);
function evaluate_valueOf(step, frame, run) {
    const at = (part) => run.evaluate(part, frame);
    switch (step.is) {
        case 'literal':
            return [{ kind: 'literal', value: step.value }];
        case 'pattern':
            return [{ kind: 'pattern', source: step.source, flags: step.flags }];
        case 'name':
            return valueOfName(step.name, frame.scope, run);
        case 'import':
            return imported(step, frame.scope, run);
        case 'member':
            return member(step, frame, run);
        case 'call':
            return evaluateCall(step, frame, run);
        case 'item':
            return itemsFrom(step.of, at(step.of), frame, run);
        case 'list':
            return step.items.some(({ is }) => is === 'item')
                ? (0,flow_values/* listOf */.c3)((0,flow_values/* either */.gP)(...step.items.map(at)))
                : (0,flow_values/* tupleOf */.cF)(...step.items.map(at));
        case 'object':
            return object(step.entries, frame, run);
        case 'function':
            return [closure(step, frame, run)];
        case 'class':
            return [{ kind: 'scope', scope: classScope(step.body, frame.scope).members }];
        case 'assign':
            return assignment(step.target, at(step.value), frame, run);
        case 'and':
            return evaluateAnd(step.left, step.right, frame, run);
        case 'or':
        case 'nullish':
            return evaluateOr(step, frame, run);
        case 'not': {
            const value = at(step.of);
            inspect(value, frame);
            return [(0,checks/* negated */.vR)((0,checks/* testOf */.kT)(value))];
        }
        case 'compare':
            return evaluateComparison(step, frame, run);
        case 'if':
            return evaluateIf(step, frame, run);
        case 'try':
            return evaluateTry(step, frame, run);
        case 'block':
            return evaluateBlock(step.steps, frame, run);
        case 'loop':
            return at(step.body);
        case 'return':
        case 'yield':
            frame[step.is === 'return' ? 'returned' : 'yielded'].push(at(step.value));
            return [];
        case 'raise':
        case 'skip':
            return at(step.value);
        case 'other':
            step.parts.forEach(at);
            return [];
    }
}
function member(step, frame, run) {
    const holder = containerFrom(step.of, run.evaluate(step.of, frame), frame, run);
    if (step.form === 'property' || step.form === 'subscript')
        relyOn(holder, 'TypeError', frame);
    const how = step.form === 'subscript' ? 'raising' : step.form === 'attribute' ? 'attribute' : 'silent';
    return readMember(holder, run.evaluate(step.key, frame), { ...step, how }, frame, run);
}
function object(entries, frame, run) {
    const built = (0,flow_values/* emptyObject */.vB)();
    for (const entry of entries) {
        const value = run.evaluate(entry.value, frame);
        if (entry.key)
            writeInto(built, run.evaluate(entry.key, frame), value, run);
        else
            spreadInto(built, value);
    }
    return [built];
}
function closure(step, { scope, isOwn }, run) {
    const made = { kind: 'function', step, scope, isOwn };
    if (isOwn && !run.called.has(step))
        run.uncalled.set(step, made);
    return made;
}
function assignment(target, value, frame, run) {
    if (target.is === 'name')
        frame.scope.values.set(target.name, value);
    else if (target.is === 'member') {
        const holder = run.evaluate(target.of, frame);
        noteNamesUnder((0,flow_steps/* tailOf */.Cj)(target), value, run);
        const settable = target.form === 'attribute' ? (0,flow_values/* only */.j6)('scope', holder) : holder;
        writeMember(settable, run.evaluate(target.key, frame), value, run);
    }
    return value;
}

;// CONCATENATED MODULE: ./src/parse/flow/trace.ts






/** The name that a step gives to the functions in one of its parts. A tool's handler goes by the tool's name. */
function nameFor(part, step) {
    if (step.is === 'assign')
        return (0,flow_steps/* tailOf */.Cj)(step.target);
    const key = step.is === 'object' ? step.entries.find(({ value }) => value === part)?.key : undefined;
    const label = step.is === 'call' && /tool|resource|prompt/i.test((0,flow_steps/* tailOf */.Cj)(step.callee)) ? step.args[0] : key;
    return label?.is === 'literal' && typeof label.value === 'string' ? label.value : '';
}
/** `isNamed`: no function lies between the last of `names` and here. */
function definitionsIn(step, names, around, isNamed) {
    const isFunction = step.is === 'function';
    const inner = isFunction || step.is === 'class' ? [...around, step] : around;
    const below = (0,flow_steps/* stepsIn */.FZ)(step).flatMap((part) => {
        const name = nameFor(part, step);
        // The lambda in `total = sum(map(lambda …))` is no function called `total`, but in `total = cached(lambda …)` it is.
        const keepsName = isNamed && !isFunction && (step.is !== 'call' || around.length === 0 || step.args.length === 1);
        return definitionsIn(part, name ? [...names, name] : names, inner, name !== '' || keepsName);
    });
    return isFunction && isNamed ? [{ step, names, around }, ...below] : below;
}
const functionNames = ({ body }) => [
    ...new Set(definitionsIn(body, [], [], false).map(({ names }) => names.at(-1) ?? '')),
];
/** The functions of that name, at any depth. Failing that, those of the class or object of that name. */
function definitionsOf({ body }, symbol) {
    const all = definitionsIn(body, [], [], false);
    const endsInSymbol = (names) => `.${names.join('.')}`.endsWith(`.${symbol}`);
    const exact = all.filter(({ names }) => endsInSymbol(names));
    return exact.length > 0 ? exact : all.filter(({ names }) => endsInSymbol(names.slice(0, -1)));
}
function scopeInside(outer, step) {
    if (step.is === 'class')
        return classScope(step.body, outer).ofMethods;
    if (step.is !== 'function')
        return outer;
    const scope = new Scope(outer.file, outer, step.body);
    for (const { name } of step.params)
        scope.values.set(name, []);
    return scope;
}
/** What the function called `symbol` does with data; nothing if there is no such function. Throws TooIntricate. */
function traceOf(module, symbol, setting) {
    const definitions = definitionsOf(module, symbol);
    if (definitions.length === 0)
        return undefined;
    const run = new Run(setting, evaluate);
    for (const { step, around } of definitions) {
        const scope = around.reduce(scopeInside, scopeOfModule(module, run));
        run.uncalled.set(step, { kind: 'function', step, scope, isOwn: true });
    }
    for (const closure of run.uncalled.values())
        enter(closure, frameIn(closure.scope), run);
    for (const read of run.trace.reads)
        read.mayBeGiven ||= run.givenNames.has(read.name);
    return run.trace;
}

// EXTERNAL MODULE: ./src/parse/text/nearest.ts
var nearest = __webpack_require__(76449);
// EXTERNAL MODULE: ./src/parse/tables/decoder.ts
var decoder = __webpack_require__(63653);
// EXTERNAL MODULE: ./src/parse/upstream/manifest-entry.ts
var manifest_entry = __webpack_require__(29473);
// EXTERNAL MODULE: ./src/parse/upstream/request.ts + 1 modules
var request = __webpack_require__(39558);
;// CONCATENATED MODULE: ./src/parse/upstream/dataset-manifest.ts



/** Reads a parsed schema_fields.toml. Throws UsageError. */
function datasetsIn(file, text, manifest, environment) {
    const entriesOf = (parent, name) => (0,manifest_entry/* tablesOf */.tI)(parent, name, text);
    const top = new manifest_entry/* Entry */.HK(manifest, { file }, 'the manifest');
    const entries = entriesOf(top, 'dataset');
    if (entries.length === 0)
        top.fail('declares no [[dataset]]');
    (0,manifest_entry/* refuseRepeats */.Zf)(entries, 'id');
    return entries.map((entry) => ({
        id: entry.required('id'),
        place: entry.place,
        request: (0,request/* requestOf */.f)(entry, environment),
        format: entry.choice('format', ['csv', 'json']) ?? entry.fail('has no "format"'),
        delimiter: delimiterOf(entry),
        encoding: encodingOf(entry),
        normalised: entry.choice('normalised', ['lower', 'upper', 'casefold']),
        recordPath: entry.text('record_path')?.split('.').filter(Boolean).join('.'),
        fixture: entry.text('fixture'),
        maxRows: entry.count('max_rows', 1),
        sites: entriesOf(entry, 'dataset.site').map((site) => ({
            file: site.required('file'),
            symbol: site.required('symbol'),
            ignore: site.texts('ignore'),
        })),
        coercers: entriesOf(entry, 'dataset.coercer').map((coercer) => ({
            name: coercer.required('name'),
            tolerant: coercer.flag('tolerant'),
        })),
    }));
}
function delimiterOf(entry) {
    const delimiter = entry.text('delimiter')?.replace(/^(?:\\t|tab)$/i, '\t');
    return delimiter === undefined || /^[^"\r\n]$/.test(delimiter)
        ? delimiter
        : entry.fail('needs one character for "delimiter", other than a quote or a line break');
}
function encodingOf(entry) {
    const codec = entry.text('encoding')?.trim();
    return (codec &&
        ((0,decoder/* encodingNamed */.J)(codec) ??
            entry.fail('has an "encoding" that is not known. Known ones include "utf-8", "latin-1" and "cp1252"')));
}

// EXTERNAL MODULE: ./src/collect/manifests.ts
var manifests = __webpack_require__(3064);
// EXTERNAL MODULE: ./src/collect/modules.ts
var collect_modules = __webpack_require__(74679);
;// CONCATENATED MODULE: ./src/collect/upstream/datasets.ts










const MANIFEST = 'schema_fields.toml';
async function datasetsOf(project, variables) {
    const file = (0,manifests/* inProject */.n)(project, MANIFEST);
    if (!project.has(file))
        return (0,facts/* skipped */.hT)(`There is no ${MANIFEST}.`);
    const declared = await (0,manifests/* asSettings */.E)(async () => {
        const text = project.read(file);
        return datasetsIn(file, text, await (0,data_files/* dataOf */.q)(file, text, 'TOML'), variables);
    });
    const modules = new collect_modules/* Modules */.K(project, readerFor);
    const datasets = [];
    for (const dataset of declared)
        datasets.push(await traced(dataset, project, modules));
    return (0,facts/* measured */.jh)(datasets);
}
async function readerFor(language) {
    if (language === 'javascript')
        return (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(2633)]).then(__webpack_require__.bind(__webpack_require__, 2633))).javaScriptSteps;
    const { pythonSteps } = await __webpack_require__.e(/* import() */ 976).then(__webpack_require__.bind(__webpack_require__, 30976));
    const parser = await (0,sources/* sharedPythonParser */.tq)();
    return (_, text) => pythonSteps(text, parser);
}
async function traced(dataset, project, modules) {
    const problems = dataset.sites.length > 0 ? [] : ['It declares no [[dataset.site]], so no code is held against it.'];
    const sites = [];
    for (const { file, symbol, ignore } of dataset.sites) {
        const site = await (0,io_project/* orGap */.aS)(problems, () => siteAt((0,manifests/* inProject */.n)(project, file), symbol, dataset, modules));
        if (site)
            sites.push(without(ignore, site));
    }
    const ignored = dataset.sites.flatMap(({ symbol, ignore }) => ignore.map((name) => ({ subject: `${name} in ${symbol}`, reason: `ignored by ${MANIFEST}` })));
    return { ...dataset, sites, ignored, gaps: problems.map((problem) => `${dataset.id}: ${problem}`) };
}
/** Throws Unreadable. */
async function siteAt(file, symbol, { coercers }, modules) {
    try {
        const module = await modules.open(file);
        const trace = traceOf(module, symbol, { coercers, load: (from, specifier) => modules.importedBy(from, specifier) });
        if (trace)
            return { file, symbol, ...trace };
        throw new io_project/* Unreadable */.IO(`${file} has no function "${symbol}".${(0,nearest/* suggestion */.h)(symbol, functionNames(module))}`);
    }
    catch (error) {
        if (error instanceof TooIntricate || error instanceof RangeError)
            throw new io_project/* Unreadable */.IO(`${symbol} in ${file} is too long, or too deeply nested, to be followed.`);
        throw error;
    }
}
const without = (names, site) => ({
    ...site,
    reads: site.reads.filter(({ name }) => !names.includes(name)),
    coercions: site.coercions.filter(({ read }) => !names.includes(read.name)),
});


/***/ }),

/***/ 68831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41017);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77252);






const parsed = new Map();
/** A JSON, TOML or YAML file as an object, parsed once. Throws Unreadable. */
function dataOf(file, text, format) {
    const data = parsed.get(text) ?? parse(file, text, format);
    parsed.set(text, data);
    // A portfolio reads hundreds of projects in one process.
    for (const oldest of parsed.keys())
        if (parsed.size > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.keptParses)
            parsed.delete(oldest);
    data.catch(() => parsed.delete(text));
    return data;
}
async function parse(file, text, format) {
    let value;
    try {
        if (format === 'JSON')
            value = (0,_parse_json__WEBPACK_IMPORTED_MODULE_2__/* .parseBounded */ .nh)(text);
        else if (format === 'TOML')
            value = (await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292))).parse(text);
        else
            value = (await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19))).parse(text, { logLevel: 'error', uniqueKeys: false });
    }
    catch (error) {
        // A parser's message may quote the text, and so a secret.
        const { line, linePos } = error;
        const position = /position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[1];
        const at = line ?? linePos?.[0]?.line ?? (position && (0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, Number(position)));
        throw new _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(`${file}${at ? `:${at}` : ''} does not parse as ${format}${/^<{7} /m.test(text) ? ': it holds a merge conflict' : ''}.`);
    }
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value))
        throw new _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(`${file} does not parse as ${format}: it holds no object.`);
    return value;
}


/***/ }),

/***/ 60409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ds: () => (/* binding */ TEST),
  Lk: () => (/* binding */ productFiles),
  tq: () => (/* binding */ sharedPythonParser),
  vz: () => (/* binding */ sourceOf),
  lg: () => (/* binding */ sourcesWith)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
;// CONCATENATED MODULE: ./src/io/vendor.ts



/** Files that do not survive bundling, and so are copied to dist/vendor/. By name, the package folder of each. */
const VENDORED = {
    'web-tree-sitter.js': 'web-tree-sitter',
    'web-tree-sitter.wasm': 'web-tree-sitter',
    'tree-sitter-python.wasm': '@vscode/tree-sitter-wasm/wasm',
};
/** In the bundle, or where npm put it when the source is run. */
function vendored(name) {
    const here = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    const places = [['vendor'], ['..', '..', 'node_modules', VENDORED[name]]].map((parts) => (0,external_node_path_.join)(here, ...parts, name));
    return places.find(files/* exists */.t2) ?? name;
}

;// CONCATENATED MODULE: ./src/ecosystems/sources.ts





const CODE = /\.(?:py|[cm]?[jt]sx?)$/;
const NOT_THE_PRODUCT = /(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|spec|fixtures?|examples?|samples?|demos?|docs?|scripts|benchmarks?|evals?|templates?|dist|build|_?vendor(?:ed)?|third[_-]party|reference|\.[^/]+)\/|(?:^|\/)(?:test_[^/]*|conftest\.py|setup\.py)$|[._-](?:test|spec|min|config|d)\.\w+$/;
/** A test, in any language. */
const TEST = /(?:^|\/)(?:tests?|__tests__|e2e)\/|(?:^|\/)test_[^/]*$|[._-](?:test|spec)\.\w+$/;
/** The code that the project ships: no tests, examples, scripts or build output. */
const productFiles = ({ own, prefix }) => own.filter((file) => CODE.test(file) && !NOT_THE_PRODUCT.test(file.slice(prefix.length)));
let pythonParser;
async function loadPythonParser() {
    // Optimising the grammar takes V8 longer than parsing a project does.
    (0,external_node_v8_.setFlagsFromString)('--liftoff-only');
    const { Parser, Language } = (await import(
    /* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)(vendored('web-tree-sitter.js')).href));
    await Parser.init({ wasmBinary: (0,external_node_fs_.readFileSync)(vendored('web-tree-sitter.wasm')) });
    return new Parser().setLanguage(await Language.load((0,external_node_fs_.readFileSync)(vendored('tree-sitter-python.wasm'))));
}
const sharedPythonParser = () => (pythonParser ??= loadPythonParser());
async function parse(project, file) {
    const text = project.read(file);
    const source = file.endsWith('.py')
        ? (await __webpack_require__.e(/* import() */ 9359).then(__webpack_require__.bind(__webpack_require__, 79359))).readPython(file, text, await sharedPythonParser())
        : (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(5198)]).then(__webpack_require__.bind(__webpack_require__, 35198))).readJavaScript(file, text);
    if ('brokenAt' in source)
        throw new io_project/* Unreadable */.IO(`${file}:${source.brokenAt} does not parse.`);
    return source;
}
const parsed = new WeakMap();
/** Parses a file once. Throws Unreadable. */
function sourceOf(project, file) {
    const cache = parsed.get(project) ?? new Map();
    const source = cache.get(file) ?? parse(project, file);
    parsed.set(project, cache.set(file, source));
    return source;
}
/** The files in which `hint` occurs, parsed. The hint only spares the parser; it decides nothing. */
async function sourcesWith(project, files, hint, gaps) {
    const sources = [];
    for (const file of files) {
        const source = await (0,io_project/* orGap */.aS)(gaps, () => (hint.test(project.read(file)) ? sourceOf(project, file) : undefined));
        if (source)
            sources.push(source);
    }
    return sources;
}


/***/ }),

/***/ 15156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ ITEM),
/* harmony export */   w: () => (/* binding */ VALUE_KINDS)
/* harmony export */ });
// What is known of the data sources that a project reads, and of the code that reads them.
/** Stands in a path for any item of a list. */
const ITEM = '[]';
const VALUE_KINDS = ['integer', 'fractional', 'empty', 'null literal', 'other text'];


/***/ }),

/***/ 31679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Ed: () => (/* binding */ eitherTest),
/* harmony export */   KH: () => (/* binding */ isAbout),
/* harmony export */   Wj: () => (/* binding */ bothTest),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   _G: () => (/* binding */ vetting),
/* harmony export */   dN: () => (/* binding */ amongTest),
/* harmony export */   im: () => (/* binding */ comparisonTest),
/* harmony export */   j0: () => (/* binding */ NO_TEST),
/* harmony export */   kT: () => (/* binding */ testOf),
/* harmony export */   vR: () => (/* binding */ negated)
/* harmony export */ });
/* harmony import */ var _model_upstream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15156);
/* harmony import */ var _values__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77372);
// What a condition establishes about the fields that it looks at.


/** As conditions and cells are compared: code often trims and folds a value first. */
const comparable = (value) => value === null ? null : String(value).trim().toLowerCase();
const FALSY = ['', null];
const NO_TEST = { kind: 'test', yes: [], no: [] };
/** The record and the field that a value was read from. */
function placeOf({ root, path, read }) {
    const end = read ? path.findLastIndex((key) => key !== _model_upstream__WEBPACK_IMPORTED_MODULE_1__/* .ITEM */ .U) : path.length;
    return { record: (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)({ root, path: path.slice(0, end) }), field: path[end] };
}
function isAbout(check, cell) {
    const { record, field } = placeOf(cell);
    return check.record === record && (check.field === undefined || check.field === field);
}
function amongTest(cells, values) {
    const checks = (isAmong) => cells.map((cell) => ({ ...placeOf(cell), condition: { values, isAmong } }));
    return { kind: 'test', yes: checks(true), no: checks(false) };
}
/** The code asked something about these, and gets the benefit of the doubt on both branches. */
function vetting(data) {
    const checks = data.map(placeOf);
    return { kind: 'test', yes: checks, no: checks };
}
const negated = ({ yes, no }) => ({ kind: 'test', yes: no, no: yes });
const givenTo = (value) => (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('data', value).flatMap(({ given = [] }) => given);
/** A value, used as a condition. */
function testOf(value) {
    const tests = (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('test', value);
    if (tests.length === 0) {
        const looked = [...givenTo(value), ...(0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('number', value).map(({ cell }) => cell)];
        tests.push(vetting(looked), negated(amongTest((0,_values__WEBPACK_IMPORTED_MODULE_0__/* .cellsIn */ .HH)(value), FALSY)));
    }
    return { kind: 'test', yes: tests.flatMap(({ yes }) => yes), no: tests.flatMap(({ no }) => no) };
}
function bothTest(left, right) {
    // Where one of two failed, it is not known which. Only a field that both are about has been looked at.
    const no = left.no.flatMap((first) => {
        const second = right.no.find(({ record, field }) => record === first.record && field === first.field);
        if (!second)
            return [];
        const [a, b] = [first.condition, second.condition];
        const condition = a?.isAmong && b?.isAmong ? { isAmong: true, values: [...a.values, ...b.values] } : undefined;
        return [{ ...first, condition }];
    });
    return { kind: 'test', yes: [...left.yes, ...right.yes], no };
}
const eitherTest = (left, right) => negated(bothTest(negated(left), negated(right)));
/** `cell == other`, or with `isList`, `cell in other`. */
function comparisonTest(subject, other, isList) {
    const values = isList ? (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(other) : other;
    const literals = (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('literal', values);
    if (givenTo(subject).length > 0)
        return vetting(givenTo(subject));
    if (literals.length > 0 && literals.length === values.length)
        return amongTest((0,_values__WEBPACK_IMPORTED_MODULE_0__/* .cellsIn */ .HH)(subject), literals.map(({ value }) => comparable(value)));
    const isUnseenConstant = (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('data', other).some(({ root }) => root.startsWith('name '));
    return isUnseenConstant ? vetting((0,_values__WEBPACK_IMPORTED_MODULE_0__/* .cellsIn */ .HH)(subject)) : NO_TEST;
}


/***/ }),

/***/ 99859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ not),
/* harmony export */   Cj: () => (/* binding */ tailOf),
/* harmony export */   F: () => (/* binding */ other),
/* harmony export */   FZ: () => (/* binding */ stepsIn),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   Tu: () => (/* binding */ itemOf),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   sX: () => (/* binding */ exitOf)
/* harmony export */ });
// Code, reduced to what moves a record or one of its values about. Python and JavaScript are both read into this.
const block = (...steps) => ({ is: 'block', steps });
const other = (...parts) => ({ is: 'other', parts });
const literal = (value) => ({ is: 'literal', value });
const named = (name) => ({ is: 'name', name });
const itemOf = (of) => ({ is: 'item', of });
const not = (of) => ({ is: 'not', of });
const assign = (target, value) => ({ is: 'assign', target, value });
const NOTHING = block();
/** The steps directly inside one. */
function stepsIn(step) {
    const within = (part) => typeof part !== 'object' || part === null
        ? []
        : 'is' in part
            ? [part]
            : Object.values(part).flatMap(within);
    return Object.values(step).flatMap(within);
}
/** How a step ends on every path through it, if it never runs on. `raise` only if every path raises. */
function exitOf(step) {
    if (step.is === 'raise')
        return 'raise';
    if (step.is === 'return' || step.is === 'skip')
        return 'leave';
    if (step.is === 'if') {
        const [yes, no] = [exitOf(step.yes), exitOf(step.no)];
        return yes && no ? (yes === no ? yes : 'leave') : undefined;
    }
    if (step.is !== 'block')
        return undefined;
    const exit = step.steps.map(exitOf).find(Boolean);
    return exit && step.steps.some(mayLeave) ? 'leave' : exit;
}
const mayLeave = (step) => step.is === 'return' ||
    step.is === 'skip' ||
    ((step.is === 'if' || step.is === 'block') && stepsIn(step).some(mayLeave));
/** The last part of a name such as `a.b.c`. */
function tailOf(step) {
    if (step.is === 'name')
        return step.name;
    return step.is === 'member' && step.key.is === 'literal' ? String(step.key.value) : '';
}


/***/ }),

/***/ 77372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   HH: () => (/* binding */ cellsIn),
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cF: () => (/* binding */ tupleOf),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   qO: () => (/* binding */ passing),
/* harmony export */   vB: () => (/* binding */ emptyObject)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _model_upstream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15156);
// What an expression may be, as far as that can be told without running it.


const only = (kind, value = []) => value.filter((each) => each.kind === kind);
const either = (...values) => [...new Set(values.flat())].slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.tracedAlternatives);
const listOf = (items) => [{ kind: 'list', items }];
const tupleOf = (...tuple) => [{ kind: 'list', items: either(...tuple), tuple }];
const emptyObject = () => ({ kind: 'object', fields: new Map(), rest: [], spread: [] });
const textsIn = (value = []) => only('literal', value).flatMap((each) => (typeof each.value === 'string' ? each.value : []));
/** The values of fields. */
const cellsIn = (value = []) => only('data', value).filter(({ read }) => read);
const keyOf = ({ root, path }) => JSON.stringify([root, ...path]);
const partOf = ({ root, path, checks }, key, read) => ({
    kind: 'data',
    root,
    path: [...path, key],
    read,
    checks,
    edits: [],
});
const itemsOf = (value = []) => either(...value.map((each) => {
    if (each.kind === 'data')
        return [{ ...partOf(each, _model_upstream__WEBPACK_IMPORTED_MODULE_1__/* .ITEM */ .U, each.read), given: each.given }];
    return each.kind === 'list' ? each.items : each.kind === 'object' ? keysOf([each]) : [];
}));
const keysOf = (value = []) => only('object', value).flatMap(({ fields }) => [...fields.keys()].map((key) => ({ kind: 'literal', value: key })));
/** What a dictionary or a list holds. */
const contentsOf = (value = []) => either(...value.map((each) => (each.kind === 'object' ? either(each.rest, ...each.fields.values()) : itemsOf([each]))));
function addTo(list, items) {
    for (const each of only('list', list))
        Object.assign(each, { items: either(each.items, items), tuple: undefined });
}
/** The same value, known to have passed `checks`. With `depth`, also what it holds. */
function passing(value, checks, depth = 0) {
    if (checks.length === 0)
        return value;
    return value.map((each) => {
        const within = (part) => passing(part, checks, depth - 1);
        if (each.kind === 'data') {
            const added = checks.filter((check) => !each.checks.includes(check));
            return added.length > 0 ? { ...each, checks: [...each.checks, ...added] } : each;
        }
        if (depth > 0 && each.kind === 'list' && each.tuple)
            return { ...each, tuple: each.tuple.map(within) };
        if (depth > 0 && each.kind === 'object') {
            const fields = new Map([...each.fields].map(([name, field]) => [name, within(field)]));
            return { ...each, fields, spread: only('data', within(each.spread)) };
        }
        return each;
    });
}


/***/ }),

/***/ 63653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ blockDecoder),
/* harmony export */   J: () => (/* binding */ encodingNamed)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31748);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(iconv_lite__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sink__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65238);



const MARKS = [
    ['fffe0000', 'utf-32le'],
    ['0000feff', 'utf-32be'],
    ['efbbbf', 'utf-8'],
    ['fffe', 'utf-16le'],
    ['feff', 'utf-16be'],
];
/** A Python codec's name as iconv-lite knows it, if it does. */
function encodingNamed(codec) {
    const name = /^(?:utf[-_]?8(?:[-_]sig)?|u8|utf)$/i.test(codec) ? 'utf-8' : codec.replace(/^latin$/i, 'latin1');
    return iconv_lite__WEBPACK_IMPORTED_MODULE_1___default().encodingExists(name) && !/^(?:base64|hex)$/i.test(name) ? name : undefined;
}
function markedAs(head) {
    const marked = MARKS.find(([mark]) => head.toString('hex', 0, 4).startsWith(mark))?.[1];
    if (marked || (head[0] === 0) === (head[1] === 0))
        return marked;
    return head[0] === 0 ? 'utf-16be' : 'utf-16le';
}
/** The block may end inside a character. */
function startsAsUtf8(block) {
    try {
        new TextDecoder('utf-8', { fatal: true }).decode(block, { stream: true });
        return true;
    }
    catch {
        return false;
    }
}
/**
 * Decodes block by block. A byte order mark outranks the declared encoding. With neither, the first block that is not
 * ASCII tells UTF-8 from Windows-1252, which covers Latin-1. Throws Unusable.
 */
function blockDecoder(declared) {
    let decoder;
    let isFirst = true;
    const choose = (block) => {
        const marked = isFirst ? markedAs(block) : undefined;
        if (marked || (declared && declared !== 'utf-8'))
            return marked ?? declared;
        if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(block))
            return undefined;
        if (startsAsUtf8(block))
            return 'utf-8';
        if (declared)
            throw new _sink__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .k('is not UTF-8, which the manifest declares. Correct "encoding", or leave it out.');
        return 'windows-1252';
    };
    return (block) => {
        const encoding = decoder ? undefined : choose(block);
        if (encoding)
            decoder = iconv_lite__WEBPACK_IMPORTED_MODULE_1___default().getDecoder(encoding, { stripBOM: false });
        const text = decoder ? decoder.write(block) : block.toString('latin1');
        const start = isFirst ? text.replace(/^\ufeff+/, '') : text;
        isFirst = false;
        return start;
    };
}


/***/ }),

/***/ 65238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Unusable),
/* harmony export */   l: () => (/* binding */ thenOf)
/* harmony export */ });
/** Nothing can be concluded from a reply or a file. The message goes on from its name: "… is empty." */
class Unusable extends Error {
}
/** The same sink, with `finish` applied to its result. */
const thenOf = (sink, finish) => ({
    write: (text) => sink.write(text),
    get isFull() {
        return sink.isFull;
    },
    end: (isWhole) => finish(sink.end(isWhole)),
});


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


/***/ }),

/***/ 29473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ Entry),
/* harmony export */   Zf: () => (/* binding */ refuseRepeats),
/* harmony export */   tI: () => (/* binding */ tablesOf)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);


/** One table or object of a manifest. A value of the wrong kind is a UsageError, which never quotes it. */
class Entry {
    values;
    place;
    what;
    constructor(values, place, what) {
        this.values = values;
        this.place = place;
        this.what = what;
    }
    fail(problem) {
        const { file, line } = this.place;
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${file}${line ? `:${line}` : ''}: ${this.what} ${problem}.`);
    }
    value(key) {
        return (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(this.values, key) ?? undefined;
    }
    checked(key, kind, fits) {
        const value = this.value(key);
        return value === undefined || fits(value) ? value : this.fail(`needs ${kind} for "${key}"`);
    }
    /** An empty text is as good as none. */
    text(key) {
        return this.checked(key, 'a text', (value) => typeof value === 'string') || undefined;
    }
    required(key) {
        return this.text(key)?.trim() || this.fail(`has no "${key}"`);
    }
    choice(key, choices) {
        const given = this.text(key)?.trim().toLowerCase();
        const wanted = choices.map((choice) => `"${choice}"`).join(' or ');
        return given === undefined
            ? undefined
            : (choices.find((choice) => choice === given) ?? this.fail(`needs ${wanted} for "${key}"`));
    }
    count(key, least) {
        const fits = (value) => /^\d+$/.test(typeof value === 'string' ? value : JSON.stringify(value)) && Number(value) >= least;
        const value = this.checked(key, `a whole number from ${least}`, fits);
        return value === undefined ? undefined : Number(value);
    }
    flag(key) {
        return this.checked(key, 'true or false', (value) => typeof value === 'boolean') ?? false;
    }
    texts(key) {
        const fits = (value) => Array.isArray(value) && value.every((each) => typeof each === 'string');
        return this.checked(key, 'a list of texts', fits) ?? [];
    }
    textsByName(key) {
        const fits = (value) => (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && Object.values(value).every((each) => typeof each === 'string');
        return this.checked(key, 'names with a text each', fits) ?? {};
    }
    objects(key, kind) {
        return this.checked(key, kind, (value) => Array.isArray(value) && value.every(_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)) ?? [];
    }
}
/** The `[[name]]` tables of a TOML table, each with its line in `text`. */
function tablesOf(parent, name, text) {
    const { file, line: after = 0 } = parent.place;
    const lines = text
        .split('\n')
        .flatMap((line, index) => (index >= after && line.replace(/\s/g, '').startsWith(`[[${name}]]`) ? index + 1 : []));
    return parent
        .objects(name.replace(/.*\./, ''), `[[${name}]] tables`)
        .map((table, index) => new Entry(table, { file, line: lines[index] ?? parent.place.line }, `this [[${name}]]`));
}
/** Findings are told apart by these names. */
function refuseRepeats(entries, key) {
    const seen = new Set();
    for (const entry of entries) {
        if (seen.has(entry.required(key)))
            entry.fail(`has the same "${key}" as an earlier one`);
        seen.add(entry.required(key));
    }
}


/***/ }),

/***/ 39558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ requestOf)
});

// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./src/parse/upstream/secrets.ts
// What of a request no report may show. A source may echo it in a name or a value, in a spelling of its own.

/** A shorter value turns up in honest text by chance. */
const SHORTEST = 4;
const NAMES_CREDENTIAL = /token|secret|passw|key$|auth$|^sig|appid/i;
const loginOf = ({ username, password }) => username || password ? `${(0,external_node_querystring_.unescape)(username)}:${(0,external_node_querystring_.unescape)(password)}` : '';
/** Its login and its credentials. Of a URL that a variable holds, also the parts that an error may name alone. */
function secretsOfUrl(url, template) {
    const variable = /^\$\{(\w+)\}/.exec(template)?.[1];
    const isUnwritten = (value) => variable !== undefined && value.length >= 8 && !template.includes(value);
    const query = [...url.searchParams].filter(([name, value]) => NAMES_CREDENTIAL.test(name) || isUnwritten(value));
    const parts = [url.host, ...url.pathname.split('/')].filter(isUnwritten).map((part) => [variable, part]);
    return [['password', (0,external_node_querystring_.unescape)(url.password || url.username)], ...query, ...parts].map(([name = '', value = '']) => ({
        name,
        value,
        credential: false,
    }));
}
/** The part of its base64 that is the same whatever stands around it, for each of the three alignments. */
function inBase64(bytes) {
    return [0, 1, 2].flatMap((shift) => {
        const whole = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
        const core = whole.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
        return [core, core.replaceAll('+', '-').replaceAll('/', '_')];
    });
}
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
function spelledOut(secret) {
    const { value } = secret;
    if (value.length < SHORTEST)
        return [];
    const bytes = Buffer.from(value);
    const escaped = [encodeURIComponent(value), encodeURI(value), new URLSearchParams({ v: value }).toString().slice(2)];
    const texts = [
        value,
        ...escaped.flatMap((text) => [text, text.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase())]),
        value.replaceAll('+', ' '),
        value.replaceAll('/', '\\/'),
        value.replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign),
        bytes.toString('latin1'),
        bytes.toString('hex'),
    ];
    const spellings = [...texts.flatMap((text) => [text, text.toLowerCase(), text.toUpperCase()]), ...inBase64(bytes)];
    return [...new Set(spellings)].map((spelling) => ({ ...secret, value: spelling }));
}

;// CONCATENATED MODULE: ./src/parse/upstream/request.ts
// The request of a manifest's entry. `${NAME}` in its URL, headers or body stands for an environment variable.


const VARIABLE = /\$\{(\w+)\}/g;
/** A manifest comes with the audited repository, which must not be able to send the job's own credentials away. */
const OF_THE_JOB = /^(?:GITHUB_TOKEN|GH_TOKEN|ACTIONS_\w+|INPUT_\w+)$/i;
const PLAIN_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent|host|origin|referer|prefer|[\w-]*version)$/;
function requestOf(entry, environment, method = 'GET', body) {
    const [template, declared] = [entry.required('url'), entry.textsByName('headers')];
    if (!/^(?:https?:\/\/|\$\{)/i.test(template))
        entry.fail('needs a "url" that starts with http:// or https://');
    if (Object.keys(declared).some((name) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name)))
        entry.fail('has a header whose name no header may have');
    const names = [...JSON.stringify([template, declared, body]).matchAll(VARIABLE)].map(([, name = '']) => name);
    const valueOf = (name) => (!OF_THE_JOB.test(name) && Object.hasOwn(environment, name) && environment[name]?.trim()) || '';
    const filled = (text) => text.replace(VARIABLE, (_, name) => valueOf(name));
    // In a query or a login, a value is data, whatever characters it holds.
    const address = template.replace(VARIABLE, (_, name, at) => template.slice(0, at).includes('?') ||
        /^[^/]*\/\/[^/]*\0[^/]*@/.test(`${template.slice(0, at)}\0${template.slice(at)}`)
        ? encodeURIComponent(valueOf(name))
        : valueOf(name));
    const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
    if (!url && names.length === 0)
        entry.fail('has a "url" that is not valid');
    const headers = Object.fromEntries(Object.entries(declared).map(([name, text]) => [name.toLowerCase(), filled(text).trim()]));
    const login = url && loginOf(url);
    if (login)
        headers.authorization ??= `Basic ${Buffer.from(login).toString('base64')}`;
    const secrets = [
        ...names.map((name) => ({ name, value: valueOf(name), credential: false })),
        ...Object.entries(headers)
            .filter(([name]) => !PLAIN_HEADER.test(name))
            .map(([name, value]) => ({ name, value: value.replace(/^(?:Bearer|Basic|Token) /i, ''), credential: false })),
        ...(url ? secretsOfUrl(url, template) : []),
    ];
    if (url)
        url.username = url.password = url.hash = '';
    return {
        shown: template.replace(/[?#].*/s, '').replace(/\/\/[^/]*@/, '//'),
        url: url?.href ?? '',
        method,
        headers,
        body: body === undefined ? undefined : JSON.stringify(filledJson(body, filled)),
        obstacle: variableObstacle(names.filter((name) => !valueOf(name))) ?? otherObstacle(url, method, headers),
        secrets: secrets.flatMap(spelledOut),
    };
}
function filledJson(value, filled) {
    if (typeof value === 'string')
        return filled(value);
    if (Array.isArray(value))
        return value.map((item) => filledJson(item, filled));
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filledJson(item ?? null, filled)]));
}
function variableObstacle([name]) {
    if (name === undefined)
        return undefined;
    return OF_THE_JOB.test(name)
        ? `It uses \${${name}}, which belongs to the job and is never sent. Pass a credential under a name of its own.`
        : `It uses \${${name}}, which is not set.`;
}
function otherObstacle(url, method, headers) {
    if (!url)
        return 'With its variables filled in, it is no http:// or https:// URL.';
    if (method !== 'GET' && method !== 'POST')
        return `An audit sends only GET and POST, and no ${method}.`;
    const broken = Object.entries(headers).find(([, value]) => /[^\t\x20-\x7e\x80-\xff]/.test(value));
    return broken && `The value of ${broken[0]} holds a character that no header may have.`;
}


/***/ })

};
