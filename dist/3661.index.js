export const id = 3661;
export const ids = [3661];
export const modules = {

/***/ 33027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ checkoutsOf),
/* harmony export */   U: () => (/* binding */ readSite)
/* harmony export */ });
/* harmony import */ var _ecosystems_open__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11609);
/* harmony import */ var _io_checkouts__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39273);
/* harmony import */ var _io_github_place__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89811);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25821);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60295);





/** Gives the checkout that each of `sites` lies in. A repository that is not at hand is a gap. */
async function checkoutsOf(sites, project, reposRoot, gaps) {
    const origin = project.noGit ? '' : ((await (0,_io_github_place__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(project.root)) ?? '');
    const ownName = /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(origin)?.[1]?.toLowerCase();
    // The audited checkout stands for its own repository, so that a pull request is judged by what it changes.
    const checkouts = new Map([[ownName, project]]);
    const others = [...new Map(sites.map(({ repo }) => [repo.toLowerCase(), repo])).values()].filter((repo) => repo.toLowerCase() !== ownName);
    if (reposRoot === undefined) {
        if (others.length > 0)
            gaps.push(`Without --repos-root, the copies in ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(others.length, 'repository', 'repositories')} are not read: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(others)}.`);
    }
    else {
        const folders = others.map((repo) => {
            const repository = (0,_io_github_place__WEBPACK_IMPORTED_MODULE_2__/* .repositoryNamed */ .Sz)(repo);
            return { repo, dir: repository && (0,_io_checkouts__WEBPACK_IMPORTED_MODULE_1__/* .checkoutUnder */ .r)(reposRoot, repository) };
        });
        for (const { repo, dir } of folders) {
            const isShared = dir === project.root ? ownName?.split('/')[1] === repo.toLowerCase().split('/')[1] : false;
            const checkout = await (0,_io_project__WEBPACK_IMPORTED_MODULE_3__/* .orGap */ .aS)(gaps, () => {
                if (!dir)
                    throw new _io_project__WEBPACK_IMPORTED_MODULE_3__/* .Unreadable */ .IO(`${repo} is not checked out under --repos-root.`);
                if (isShared || folders.some((other) => other.dir === dir && other.repo !== repo))
                    throw new _io_project__WEBPACK_IMPORTED_MODULE_3__/* .Unreadable */ .IO(`${repo} shares its folder with another repository. Check it out as ${repo} under --repos-root.`);
                return (0,_ecosystems_open__WEBPACK_IMPORTED_MODULE_0__.openCheckout)(dir);
            });
            checkouts.set(repo.toLowerCase(), checkout);
        }
    }
    return ({ repo }) => checkouts.get(repo.toLowerCase());
}
/** What `read` gives for a site. If a file stops it, the cause goes to `gaps`, under the repository's name. */
async function readSite({ repo }, files, checkout, gaps, read) {
    const causes = files.filter((file) => !checkout.has(file)).map((file) => `It has no file ${file}.`);
    const value = causes.length > 0 ? undefined : await (0,_io_project__WEBPACK_IMPORTED_MODULE_3__/* .orGap */ .aS)(causes, read);
    gaps.push(...causes.map((cause) => `${repo}: ${cause}`));
    return value;
}


/***/ }),

/***/ 33858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   bl: () => (/* binding */ siteIn),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   gp: () => (/* binding */ openManifest),
/* harmony export */   lW: () => (/* binding */ pathIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_data_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68831);
/* harmony import */ var _io_github_place__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89811);
/* harmony import */ var _parse_upstream_manifest_entry__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29473);
/* harmony import */ var _manifests__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3064);
// What adoption.toml and vendored.toml share.





/** Throws UsageError. */
const openManifest = (project, name) => (0,_manifests__WEBPACK_IMPORTED_MODULE_3__/* .asSettings */ .E)(async () => {
    const file = project.prefix + name;
    const text = project.read(file);
    const top = new _parse_upstream_manifest_entry__WEBPACK_IMPORTED_MODULE_4__/* .Entry */ .HK(await (0,_ecosystems_data_files__WEBPACK_IMPORTED_MODULE_1__/* .dataOf */ .q)(file, text, 'TOML'), { file }, 'the manifest');
    return { top, text, tables: (parent, table) => (0,_parse_upstream_manifest_entry__WEBPACK_IMPORTED_MODULE_4__/* .tablesOf */ .tI)(parent, table, text) };
});
/** A path that a manifest gives under `key`, from the root of its repository. */
function pathIn(entry, key, given = entry.required(key), prefix = '') {
    const written = given.trim().replaceAll('\\', '/');
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, written);
    return /^(?:\/|[a-z]:)/i.test(written) || /^\.\.(?:\/|$)/.test(path)
        ? entry.fail(`has a path for "${key}" that leaves its repository`)
        : path;
}
function siteIn(entry) {
    const repo = entry.required('repo');
    if (!(0,_io_github_place__WEBPACK_IMPORTED_MODULE_2__/* .repositoryNamed */ .Sz)(repo))
        entry.fail('needs "owner/name" for "repo"');
    return { repo, file: pathIn(entry, 'file'), declaredAt: entry.place };
}
/** A copy that is listed twice would agree with itself. */
function distinct(entries, read) {
    const seen = new Set();
    return entries.map((entry) => {
        const value = read(entry);
        const key = JSON.stringify([value.repo?.toLowerCase(), value.file, value.symbol]);
        if (seen.has(key))
            entry.fail('names the same code as an earlier one');
        seen.add(key);
        return value;
    });
}
const oneLine = (text = '') => text.replace(/\s+/g, ' ').trim();


/***/ }),

/***/ 6042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  referencesOf: () => (/* binding */ referencesOf)
});

// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var sources = __webpack_require__(60409);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/copies.ts
var copies = __webpack_require__(48136);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/parse/copies/findings.ts
var findings = __webpack_require__(80607);
// EXTERNAL MODULE: ./src/parse/copies/habits.ts
var habits = __webpack_require__(69042);
// EXTERNAL MODULE: ./src/collect/modules.ts
var collect_modules = __webpack_require__(74679);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
// EXTERNAL MODULE: ./src/parse/upstream/manifest-entry.ts
var manifest_entry = __webpack_require__(29473);
// EXTERNAL MODULE: ./src/collect/copies/manifest-parts.ts
var manifest_parts = __webpack_require__(33858);
;// CONCATENATED MODULE: ./src/collect/copies/adoption-manifest.ts






/** Throws UsageError. */
async function adoptionManifestOf(project) {
    const { top, tables, text } = await (0,manifest_parts/* openManifest */.gp)(project, copies/* ADOPTION_MANIFEST */.H4);
    const placeOf = (key) => ({
        ...top.place,
        line: (0,lines/* lineOf */.cA)(text, new RegExp(`^[ \\t[]*${key}\\b`, 'm')),
    });
    const entryFor = (key) => new manifest_entry/* Entry */.HK({ [key]: top.value(key) ?? null }, placeOf(key), 'the manifest');
    const [schema, exempt] = [entryFor('schema'), entryFor('unmapped_ok')];
    if ((schema.count('schema', 1) ?? 1) !== 1)
        schema.fail('has a "schema" other than 1');
    const unmappedOk = exempt.texts('unmapped_ok').map((path) => (0,manifest_parts/* pathIn */.lW)(exempt, 'unmapped_ok', path, project.prefix));
    const templates = (0,manifest_parts/* distinct */.dM)(tables(top, 'template'), (entry) => {
        const properties = tables(entry, 'template.property');
        (0,manifest_entry/* refuseRepeats */.Zf)(properties, 'id');
        return {
            file: (0,manifest_parts/* pathIn */.lW)(entry, 'file', undefined, project.prefix),
            symbol: entry.text('symbol')?.trim(),
            properties: properties.map(propertyIn),
            adoptions: (0,manifest_parts/* distinct */.dM)(tables(entry, 'template.adoption'), adoptionIn),
        };
    });
    if (templates.length + unmappedOk.length === 0)
        top.fail('declares no [[template]]');
    const unanimity = top.value('unanimity') ?? {};
    if (!(0,json/* isObject */.Gv)(unanimity))
        return entryFor('unanimity').fail('needs a table for "unanimity"');
    return { templates, unmappedOk, ignoredHabits: habitsIn(new manifest_entry/* Entry */.HK(unanimity, placeOf('unanimity'), '[unanimity]')) };
}
function propertyIn(entry) {
    const kind = entry.choice('kind', copies/* PROPERTY_KINDS */.YT) ?? entry.fail('has no "kind"');
    const key = kind === 'wraps' ? 'inner' : 'any_of';
    const anyOf = entry.texts(key).map((each) => (kind === 'literal' ? each : each.trim()));
    if (anyOf.length === 0 || anyOf.includes(''))
        entry.fail(`needs one or more texts, none of them empty, for "${key}"`);
    const outer = kind === 'wraps' ? entry.required('outer') : undefined;
    // Such a name would match nothing, and so pass wherever it must be absent.
    if (kind !== 'literal' && [...anyOf, outer ?? ''].some((name) => /[\s()*,]/.test(name)))
        entry.fail('needs plain dotted names, such as "time.sleep"');
    return {
        id: entry.required('id'),
        says: (0,manifest_parts/* oneLine */.TN)(entry.text('says')),
        kind,
        isWanted: entry.choice('expect', ['present', 'absent']) !== 'absent',
        anyOf,
        outer,
    };
}
function adoptionIn(entry) {
    // TOML has dates of its own, which a person may well write here.
    const since = entry.value('since');
    return {
        ...(0,manifest_parts/* siteIn */.bl)(entry),
        symbol: entry.text('symbol')?.trim(),
        since: since instanceof Date ? since.toISOString().slice(0, 10) : entry.text('since'),
        also: entry.texts('also').map((path) => (0,manifest_parts/* pathIn */.lW)(entry, 'also', path)),
    };
}
const habitsIn = (entry) => entry.texts('ignore').map((habit) => {
    const [, kind, name] = /^(call|raise|except|catch):(\S+)$/.exec(habit.trim()) ?? [];
    return kind && name
        ? (0,habits/* habitNamed */.wo)(kind, name)
        : entry.fail('needs "call:NAME", "raise:NAME" or "except:NAME" for each of "ignore"');
});

// EXTERNAL MODULE: ./src/collect/copies/checkouts.ts
var checkouts = __webpack_require__(33027);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/copies/outline.ts
var outline = __webpack_require__(69835);
;// CONCATENATED MODULE: ./src/parse/copies/names.ts
// What a dotted name stands for, through scopes, aliases, imports and base classes.


function meaningOf(name, module, owner, load) {
    const lookup = new Lookup(load);
    lookup.resolve(name.split('.'), module, owner);
    const names = [...new Set(lookup.names)];
    return {
        names: names.length > 0 ? names : [name],
        targets: lookup.targets,
        isVariable: names.length === 0,
    };
}
const GLOBAL = /^(?:globalThis|window|builtins)\./;
/** `node:timers/promises` and `..http.retry` as parts of a dotted name. */
const partsOfModule = (specifier) => specifier
    .replace(/^node:|(?<=\/.*)\.[cm]?[jt]sx?$/g, '')
    .split(/[./]/)
    .filter(Boolean);
class Lookup {
    load;
    names = [];
    targets = [];
    entered = new Set();
    constructor(load) {
        this.load = load;
    }
    resolve(parts, module, owner) {
        const [head = '', ...rest] = parts;
        if (head === outline/* UNNAMED */.rY)
            return;
        const self = (0,outline/* isSelf */.fy)(head) ? (0,outline/* selfOf */.KV)(owner) : undefined;
        if (self)
            return head === 'super' ? this.inBases(rest, module, self) : this.inMembers(rest, module, self);
        for (let scope = owner; scope; scope = scope.owner) {
            // A method does not see the other members by their bare names.
            const isVisible = scope.kind === 'function' || (scope === owner && scope.kind === 'class');
            if (isVisible && this.inScope(parts, module, scope))
                return;
        }
        if (!this.inModule(parts, module) && !(0,outline/* isSelf */.fy)(head))
            this.names.push(parts.join('.').replace(GLOBAL, ''));
    }
    /** Says whether the scope defines the name. */
    inScope(parts, module, scope) {
        const [head = '', ...rest] = parts;
        const assigned = rest.length > 0 ? module.body.definedIn(scope, parts.join('.')) : [];
        const definitions = module.body.definedIn(scope, head);
        for (const definition of assigned)
            this.enter({ module, definition }, [], parts);
        for (const definition of definitions)
            this.enter({ module, definition }, rest, parts);
        return definitions.length > 0;
    }
    inModule(parts, module) {
        if (this.inScope(parts, module, undefined))
            return true;
        return module.body.definedIn(undefined, '*').some((star) => {
            const other = star.source && this.isNew(star) ? this.load(module.file, star.source.module) : undefined;
            return other && this.inModule(parts, other);
        });
    }
    inMembers(parts, module, owner) {
        if (!this.inScope(parts, module, owner))
            this.inBases(parts, module, owner);
    }
    inBases(parts, module, { bases = [], owner }) {
        if (parts.length > 0)
            for (const base of bases)
                this.inInstance(base, parts, module, owner);
    }
    /** Finds the members of an own class. Those of any other stay unknown, and take no name from it. */
    inInstance(type, parts, module, owner) {
        const [named, found] = [this.names.length, this.targets.length];
        this.resolve([...type.split('.'), ...parts], module, owner);
        if (this.targets.length === found)
            this.names.length = named;
    }
    isNew(definition) {
        if (this.entered.has(definition) || this.entered.size >= limits/* LIMITS */.b.nameLookups)
            return false;
        this.entered.add(definition);
        return true;
    }
    enter(target, rest, written) {
        const { module, definition } = target;
        const { kind, alias, madeBy, source, owner } = definition;
        if (!this.isNew(definition))
            return;
        if (source)
            return this.inImport(source, rest, module, written);
        if ((kind === 'class' || kind === 'object') && rest.length > 0)
            return this.inMembers(rest, module, definition);
        this.targets.push(target);
        if (kind === 'function' || kind === 'class')
            this.names.push(written.join('.'));
        // A parameter's default is looked up outside its function, so `min=min` is the builtin.
        else if (alias)
            this.resolve([...alias.split('.'), ...rest], module, kind === 'parameter' ? owner?.owner : owner);
        else if (madeBy && rest.length > 0)
            this.inInstance(madeBy, rest, module, owner);
    }
    inImport(source, rest, from, written) {
        const isDefault = source.name === 'default';
        const path = [...(source.name && !isDefault ? source.name.split('.') : []), ...rest];
        const [named, found] = [this.names.length, this.targets.length];
        if (from.file.endsWith('.py'))
            this.inPackage(source.module, path, from);
        else {
            const module = this.load(from.file, source.module);
            // CommonJS has no default export apart from the others.
            const ways = isDefault ? [['default', ...path], path] : [path, ['default', ...path]];
            if (module)
                ways.some((parts) => this.inModule(parts, module));
        }
        if (this.names.length === named && this.targets.length > found && rest.length > 0)
            return;
        this.names.push([...partsOfModule(source.module), ...path].join('.'));
        // A module has no name but the one that its importer gives it, and a manifest may use that.
        if (!source.name || isDefault)
            this.names.push(written.join('.'));
    }
    /** Any leading parts of `path` may be submodules. */
    inPackage(specifier, path, from) {
        for (let depth = path.length - 1; depth >= 0; depth--) {
            const submodules = path.slice(0, depth).join('.');
            const joint = submodules && !specifier.endsWith('.') ? '.' : '';
            const module = this.load(from.file, specifier + joint + submodules);
            if (module && this.inModule(path.slice(depth), module))
                return;
        }
    }
}

;// CONCATENATED MODULE: ./src/parse/copies/reach.ts
// The code that a symbol runs: its own, and that of the helpers and constants that it names.


const isLocal = ({ kind, owner }) => kind !== 'function' && kind !== 'class' && (owner?.kind === 'function' || owner?.name === '');
const isCode = ({ definition }) => /^(?:function|class)$/.test(definition.kind);
/** What a manifest can name as a symbol. */
const symbolsOf = ({ body }) => body.definitions.filter((each) => each.name !== '' && each.kind !== 'import' && !isLocal(each));
/** The definitions with that full name, or failing those the ones whose name ends so. */
function definitionsNamed(symbol, module) {
    const ending = symbolsOf(module).filter((each) => `.${(0,outline/* pathOf */.XM)(each)}`.endsWith(`.${symbol}`));
    const exact = ending.filter((each) => (0,outline/* pathOf */.XM)(each) === symbol);
    return exact.length > 0 ? exact : ending;
}
class Reach {
    start;
    seen = new Map();
    entered = new Set();
    guesses = [];
    namesakes = new Map();
    constructor(start) {
        this.start = start;
        const { module, definitions, also } = start;
        const methods = symbolsOf(module).filter(({ kind, owner }) => kind === 'function' && owner?.kind !== 'function');
        for (const each of [module, ...also]) {
            for (const definition of each === module ? methods : symbolsOf(each)) {
                const name = (0,outline/* tailOf */.Cj)(definition.name);
                this.namesakes.set(name, [...(this.namesakes.get(name) ?? []), { module: each, definition }]);
            }
        }
        const stretches = definitions.length > 0 ? definitions : [{ from: 0, to: module.body.marks.length }];
        // All that is sure comes first, so that a guess never gets to the same code before it.
        this.follow(stretches.flatMap((stretch) => this.read(module, stretch, () => true)), true);
        this.follow(this.guesses, false);
    }
    get sightings() {
        return [...this.seen.values()];
    }
    within(module, stretch) {
        return module.body.marksIn(stretch).flatMap((mark) => this.seen.get(mark) ?? []);
    }
    /** What a name may lead to that could not be traced: a method of some value, or an import by a path alias. */
    guessesFor({ mark, targets, names, isVariable }) {
        const [name = ''] = names;
        if (mark.kind === 'text' || mark.kind === 'key' || !name.includes('.') || targets.some(isCode))
            return [];
        const namesakes = this.namesakes.get((0,outline/* tailOf */.Cj)(name)) ?? [];
        return isVariable
            ? namesakes.filter(() => mark.kind === 'call')
            : namesakes.filter(({ module }) => targets.length === 0 && module !== this.start.module);
    }
    follow(queue, isSure) {
        for (const target of queue) {
            const { module, definition } = target;
            if (this.entered.has(definition))
                continue;
            // Which methods of a class or an object run is not known.
            if (isSure && (definition.kind === 'class' || definition.kind === 'object')) {
                this.guesses.push(target);
                continue;
            }
            this.entered.add(definition);
            // Those who use a constant run neither the call that made it, nor for sure what that was given.
            const isRun = ({ kind, owner }) => isSure && (kind !== 'call' || owner?.kind === 'function');
            const onward = definition.madeBy ? this.guesses : queue;
            for (const next of this.read(module, definition, isRun))
                onward.push(next);
        }
    }
    /** Notes the marks of a stretch, and gives what they lead to. */
    read(module, stretch, isSure) {
        return module.body.marksIn(stretch).flatMap((mark) => {
            if (this.seen.has(mark))
                return [];
            const meaning = mark.kind === 'text' || mark.kind === 'key'
                ? { names: [mark.name], targets: [], isVariable: false }
                : meaningOf(mark.name, module, mark.owner, this.start.load);
            const sighting = { ...meaning, mark, module, isSure: isSure(mark) };
            this.seen.set(mark, sighting);
            for (const guess of this.guessesFor(sighting))
                this.guesses.push(guess);
            return meaning.targets.filter((target) => mark.kind !== 'type' || !isCode(target));
        });
    }
}

;// CONCATENATED MODULE: ./src/parse/copies/deeds.ts
// What reached code calls, raises, catches and spells out.



function deedsOf(reach, load) {
    return reach.sightings.flatMap((sighting) => {
        const deed = (kind, of = sighting) => ({ ...of, kind, isHint: false });
        const hint = (kind) => ({ ...sighting, kind, isHint: true, isSure: false });
        switch (sighting.mark.kind) {
            case 'call':
                // An error may be made here and raised elsewhere, or given to a promise.
                return [deed('call'), hint('raise')];
            case 'raise':
                return [sighting, ...errorsIn(sighting, load)].flatMap((each) => [
                    deed('raise', each),
                    ...(each.mark.args ? [deed('call', each)] : []),
                ]);
            case 'catch':
                return [sighting, ...classesIn(sighting, reach)].map((each) => deed('catch', each));
            case 'use':
                return sighting.isVariable ? [] : [hint('call'), hint('catch')];
            case 'text':
                // JavaScript tells some errors apart by their `name`.
                return sighting.module.file.endsWith('.py') ? [deed('text')] : [deed('text'), hint('catch')];
            case 'key':
                return [hint('text')];
            case 'type':
                return [];
        }
    });
}
/** The class in `error = Refused(); raise error`. */
function errorsIn(raise, load) {
    if (raise.mark.args)
        return [];
    return raise.targets.flatMap(({ module, definition: { madeBy, owner } }) => madeBy ? { ...raise, ...meaningOf(madeBy, module, owner, load) } : []);
}
/** The classes in `RETRIED = (A, B)`, for `except RETRIED`. */
const classesIn = (handler, reach) => handler.targets
    .filter((target) => !isCode(target))
    .flatMap(({ module, definition }) => reach.within(module, definition))
    .filter(({ mark }) => mark.kind === 'use')
    .map(({ names, targets, isVariable }) => ({ ...handler, names, targets, isVariable }));
const endsIn = (name, tail) => `.${name}`.endsWith(`.${tail}`);
/** Whether a name in code is one of those declared. `maybe`: its start is unknown, as in `rng.uniform` for `random.uniform`. */
function likeness({ names, isVariable }, declared) {
    const some = (test) => names.some((name) => declared.some((wanted) => test(name, wanted)));
    if (some(endsIn))
        return 'same';
    return some((name, wanted) => endsIn(wanted, isVariable ? (0,outline/* tailOf */.Cj)(name) : name)) ? 'maybe' : undefined;
}

;// CONCATENATED MODULE: ./src/parse/copies/wraps.ts
// Whether the result of one call gets into the arguments of another.


/** The calls of `inner` that feed `call`. Through variables that is sure; through a helper or a parameter it is not. */
function feedersOf(call, inner, reach) {
    const argumentsOf = ({ module, mark }) => (mark.args ? reach.within(module, mark.args) : []);
    const callsOf = (callee) => reach.sightings.filter((each) => each.mark.args && [...each.targets, ...reach.guessesFor(each)].some(({ definition }) => definition === callee));
    const queue = argumentsOf(call).map((sighting) => ({ sighting, isSure: true }));
    const entered = new Set();
    const feeders = [];
    for (const { sighting, isSure } of queue) {
        const match = sighting.mark.kind === 'call' ? likeness(sighting, inner) : undefined;
        if (match)
            feeders.push({ ...sighting, isSure: isSure && match === 'same' });
        for (const target of [...sighting.targets, ...reach.guessesFor(sighting)]) {
            const { module, definition } = target;
            if (entered.has(definition) || isSetAfter(target, sighting))
                continue;
            entered.add(definition);
            for (const each of reach.within(module, definition))
                queue.push({ sighting: each, isSure: isSure && !isCode(target) });
            const passed = definition.kind === 'parameter' ? callsOf(definition.owner).flatMap(argumentsOf) : [];
            for (const each of passed)
                queue.push({ sighting: each, isSure: false });
        }
    }
    return feeders;
}
/** The order is the point: in `wait = min(wait, cap); wait *= jitter()` nothing caps the jitter. */
const isSetAfter = ({ module, definition }, use) => definition.kind === 'value' &&
    module === use.module &&
    module.body.marks[definition.from]?.owner === use.mark.owner &&
    definition.to > use.mark.index;

;// CONCATENATED MODULE: ./src/parse/copies/conduct.ts
// Holds the code of a template or a copy against the declared properties.





const placeOf = ({ module, mark }) => ({ file: module.file, line: mark.line });
function conductOf(start, properties, { isListed, unread }) {
    const reach = new Reach(start);
    const deeds = deedsOf(reach, start.load);
    const counts = ({ isSure, module }) => isSure && isListed(module.file);
    const place = { file: start.module.file, line: start.definitions[0]?.line };
    const conduct = { place, breaches: [], held: [], doubts: [], habits: new Map() };
    const [cause] = unread;
    for (const property of properties) {
        const ofKind = deeds.filter(({ kind }) => kind === habits/* KIND_OF */.V[property.kind]);
        const signs = signsOf(property, ofKind, reach);
        const [first] = signs;
        const offence = property.isWanted ? undefined : signs.find(counts);
        if (offence)
            conduct.breaches.push({ property, place: placeOf(offence), instead: [] });
        else if (!property.isWanted || signs.some(({ module }) => isListed(module.file)))
            conduct.held.push(property.id);
        else if (first)
            conduct.doubts.push(`"${property.id}" shows only in ${first.module.file}, which "also" does not list.`);
        else if (cause)
            conduct.doubts.push(`"${property.id}" may be held by a helper, but ${cause}`);
        else
            conduct.breaches.push({ property, place, instead: namesFor(property, ofKind) });
    }
    for (const deed of deeds.filter((each) => counts(each) && isHabit(each))) {
        const isOnArgument = deed.isVariable && deed.targets.some(({ definition }) => definition.kind === 'parameter');
        const [habit] = habitsOf(deed);
        if (habit && !conduct.habits.has(habit))
            conduct.habits.set(habit, { ...placeOf(deed), isOnArgument });
    }
    return { ...conduct, possibleHabits: cause ? undefined : new Set(deeds.flatMap(habitsOf)) };
}
function signsOf({ kind, anyOf, outer = '' }, deeds, reach) {
    if (kind === 'literal') {
        const wanted = anyOf.map((text) => text.toLowerCase());
        return deeds.filter(({ mark }) => wanted.includes(mark.name.toLowerCase()));
    }
    const named = deeds.flatMap((deed) => {
        const match = likeness(deed, kind === 'wraps' ? [outer] : anyOf);
        return match ? { ...deed, isSure: deed.isSure && match === 'same' } : [];
    });
    if (kind !== 'wraps')
        return named;
    return named.flatMap((call) => {
        const feeders = feedersOf(call, anyOf, reach);
        return feeders.length > 0 ? { ...call, isSure: call.isSure && feeders.some(({ isSure }) => isSure) } : [];
    });
}
/** What a reader needs to see that the code does not merely use another name for the same thing. */
function namesFor({ kind, outer = '' }, deeds) {
    const isTelling = (deed) => {
        const [name = ''] = deed.names;
        if (kind === 'wraps')
            return !deed.isHint && likeness(deed, [outer]) !== undefined;
        if (kind === 'literal' || deed.isVariable)
            return false;
        if (kind === 'calls')
            return deed.isSure && name.includes('.') && !deed.targets.some(isCode);
        return !deed.isHint || (deed.mark.kind !== 'text' && /(?:Error|Exception)$/.test(name));
    };
    const told = deeds
        .filter(isTelling)
        .map(({ names: [name], mark }) => (kind === 'wraps' ? `${name} on line ${mark.line}` : `${name}`));
    return [...new Set(told)];
}
/** A copy is free to rename its helpers, its classes and its variables, so those say nothing. */
const isHabit = ({ kind, mark, targets, isVariable, names }) => !targets.some(isCode) &&
    (kind === 'call' ? mark.kind === 'call' && (!isVariable || names.some((name) => name.includes('.'))) : !isVariable);
const habitsOf = ({ kind, names }) => kind === 'text' ? [] : names.filter((name) => name !== outline/* UNNAMED */.rY).map((name) => (0,habits/* habitNamed */.wo)(kind, name));

// EXTERNAL MODULE: ./src/parse/text/nearest.ts
var nearest = __webpack_require__(76449);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/collect/copies/code.ts
// Reads the code of one template or copy.









async function readerFor(language) {
    if (language === 'javascript')
        return (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(1870)]).then(__webpack_require__.bind(__webpack_require__, 71870))).javaScriptOutline;
    const [{ pythonOutline }, parser] = await Promise.all([__webpack_require__.e(/* import() */ 7471).then(__webpack_require__.bind(__webpack_require__, 97471)), (0,sources/* sharedPythonParser */.tq)()]);
    return (_, text) => pythonOutline(text, parser);
}
/** A property that cannot be told goes to `gaps`. Throws Unreadable. */
async function conductIn(project, code, properties, gaps) {
    const { file, symbol, also } = code;
    const [modules, unread] = [new collect_modules/* Modules */.K(project, readerFor), new Set()];
    const load = (from, specifier) => modules.importedBy(from, specifier, (cause) => unread.add(cause));
    const isListed = (other) => other === file || (also?.includes(other) ?? true);
    try {
        const module = await modules.open(file);
        const helpers = await Promise.all((also ?? []).map((other) => modules.open(other)));
        const start = { module, definitions: symbol ? definitionsOf(symbol, module) : [], also: helpers, load };
        const conduct = conductOf(start, properties, { isListed, unread });
        gaps.push(...conduct.doubts.map((doubt) => `${(0,findings/* titleOf */.Gg)(code)}: ${doubt}`));
        return conduct;
    }
    catch (error) {
        throw error instanceof RangeError ? new io_project/* Unreadable */.IO(`${file} is too deeply nested to be followed.`) : error;
    }
}
function definitionsOf(symbol, module) {
    const definitions = definitionsNamed(symbol, module);
    const paths = [...new Set(definitions.map(outline/* pathOf */.XM))];
    if (paths.length > 1)
        throw new io_project/* Unreadable */.IO(`"${symbol}" in ${module.file} could be ${(0,wording/* listed */.KE)(paths, 5, 'or')}. Name one in full.`);
    if (paths.length === 1)
        return definitions;
    const known = symbolsOf(module).flatMap((each) => [each.name, (0,outline/* pathOf */.XM)(each)]);
    throw new io_project/* Unreadable */.IO(`${module.file} does not define "${symbol}".${(0,nearest/* suggestion */.h)(symbol, known)}`);
}

;// CONCATENATED MODULE: ./src/collect/copies/references.ts










const NO_TEMPLATE = /\/(?:__init__\.py|conftest\.py)$|\.(?:d|config)\.\w+$/;
const shippedCode = ({ files, prefix }) => files.filter((file) => file.startsWith(`${prefix}reference/`) &&
    (0,collect_modules/* languageOf */.e)(file) &&
    !NO_TEMPLATE.test(file) &&
    !sources/* TEST */.ds.test(file.slice(prefix.length)));
async function referencesOf(project, reposRoot) {
    const shipped = shippedCode(project);
    if (!project.has(project.prefix + copies/* ADOPTION_MANIFEST */.H4)) {
        return shipped.length > 0
            ? (0,facts/* measured */.jh)({
                hasManifest: false,
                unmapped: shipped,
                templates: [],
                ignoredHabits: [],
                examined: shipped.length,
                leftOut: [],
            })
            : (0,facts/* skipped */.hT)(`There is no ${copies/* ADOPTION_MANIFEST */.H4}, and no code under reference/.`);
    }
    const { templates: declared, unmappedOk, ignoredHabits } = await adoptionManifestOf(project);
    const gaps = [];
    const adoptions = declared.flatMap((template) => template.adoptions);
    const checkoutOf = await (0,checkouts/* checkoutsOf */.F)(adoptions, project, reposRoot, gaps);
    const templates = [];
    for (const template of declared) {
        const conduct = await (0,io_project/* orGap */.aS)(gaps, () => conductIn(project, template, template.properties, gaps));
        const copies = [];
        for (const adoption of template.adoptions) {
            const checkout = checkoutOf(adoption);
            if (!checkout)
                continue;
            const copy = await (0,checkouts/* readSite */.U)(adoption, [adoption.file, ...adoption.also], checkout, gaps, () => conductIn(checkout, adoption, template.properties, gaps));
            if (copy)
                copies.push({ ...adoption, conduct: copy });
        }
        templates.push({ ...template, conduct, copies });
    }
    const unvoted = templates.filter((template) => template.conduct && (0,habits/* votersOf */.tX)(template).length === 0);
    const idle = unvoted.filter(({ properties }) => properties.length === 0);
    for (const template of idle)
        gaps.push(`${(0,findings/* titleOf */.Gg)(template)} has no property and under ${copies/* QUORUM */.MN} copies were read, so nothing was compared.`);
    const compared = templates.filter((template) => template.properties.length > 0 || (0,habits/* votersOf */.tX)(template).length > 0);
    const read = templates.flatMap(({ copies }) => copies).length;
    const judged = compared.flatMap(({ copies }) => copies).filter(({ conduct }) => conduct.doubts.length === 0);
    return (0,facts/* measured */.jh)({
        hasManifest: true,
        unmapped: shipped.filter((file) => !unmappedOk.includes(file) && !declared.some((each) => each.file === file)),
        templates,
        ignoredHabits,
        // A sound template says nothing of its copies: with none of them read, the probe is not clean.
        examined: adoptions.length > 0 ? judged.length : compared.filter(({ conduct }) => conduct).length,
        copies: adoptions.length > 0 ? { read, declared: adoptions.length } : undefined,
        leftOut: [
            ...unmappedOk.map((subject) => ({ subject, reason: 'listed under unmapped_ok' })),
            ...ignoredHabits.map((subject) => ({ subject, reason: 'ignored by [unanimity]' })),
            ...unvoted
                .filter((template) => !idle.includes(template))
                .map((template) => ({ subject: `unanimity on ${(0,findings/* titleOf */.Gg)(template)}`, reason: `under ${copies/* QUORUM */.MN} copies read` })),
        ],
    }, gaps);
}


/***/ }),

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

/***/ 11609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCheckout: () => (/* binding */ openCheckout),
/* harmony export */   openProject: () => (/* binding */ openProject)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
/* harmony import */ var _parse_text_decode__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21505);


const openProject = (dir) => _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Project */ .MM.open(dir, _parse_text_decode__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g);
const openCheckout = (dir) => _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Project */ .MM.openAlone(dir, _parse_text_decode__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g);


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

/***/ 39273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ checkoutUnder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33839);


/** Where a repository is checked out under `root`, if it is. The fuller path is tried first, since two owners may share a name. */
function checkoutUnder(root, { owner, repo }) {
    const found = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, owner, repo), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, repo)].find(_files__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ);
    return found && (0,_files__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(found);
}


/***/ }),

/***/ 80607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ describeBreach),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   ec: () => (/* binding */ sitesText),
/* harmony export */   mG: () => (/* binding */ tallied),
/* harmony export */   pl: () => (/* binding */ versionsText),
/* harmony export */   yB: () => (/* binding */ judgeDrifted)
/* harmony export */ });
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60295);
// What the rules about copied code share.

const tallied = ({ examined, copies, leftOut }, findings) => ({
    examined,
    copies,
    leftOut,
    findings,
});
const titleOf = ({ repo, file, symbol }) => `${symbol ? `${symbol} in ` : ''}${repo ? `${repo}/` : ''}${file}`;
const placeText = ({ file, line }) => (line ? `${file}:${line}` : file);
const DEEDS = {
    calls: ['call', 'calls'],
    raises: ['raise', 'raises'],
    handles: ['handle', 'handles'],
    literal: ['have the string', 'has the string'],
    wraps: ['pass the result of', 'passes the result of'],
};
/** The sentence and the receipt for a property that is not held. */
function describeBreach({ property, place, instead }) {
    const { id, says, kind, isWanted, anyOf, outer } = property;
    const [verb, verbs] = DEEDS[kind];
    const names = (0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(kind === 'literal' ? anyOf.map((text) => JSON.stringify(text)) : anyOf, 5, 'or');
    const deed = `${isWanted ? `does not ${verb}` : verbs} ${names}${outer ? ` to ${outer}` : ''}`;
    const seen = instead.length > 0 ? ` ${kind === 'wraps' ? 'calls' : verbs} ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(instead, 8)}` : '';
    return {
        message: `It ${deed}, against the property "${id}".`,
        evidence: `${placeText(place)}${seen}${says && `\nDeclared: ${says}`}`,
    };
}
/** Judges the groups whose files differ. */
const judgeDrifted = (vendored, judge) => tallied(vendored, vendored.groups
    .filter(({ variants }) => variants.length > 1)
    .flatMap((group) => judge(group, group.variants.flat()).map((found) => ({ subject: group.name, ...group.declaredAt, ...found }))));
const sitesText = (sites) => (0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(sites.map(titleOf));
const versionsText = (files) => files.map((file) => `${titleOf(file)}: ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .opening */ .zs)(file.version ?? 'no marker', 60)}`).join('\n');


/***/ }),

/***/ 69042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ KIND_OF),
/* harmony export */   ee: () => (/* binding */ dissentOf),
/* harmony export */   tX: () => (/* binding */ votersOf),
/* harmony export */   wo: () => (/* binding */ habitNamed)
/* harmony export */ });
/* harmony import */ var _model_copies__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48136);
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69835);
// Calls, raises and catches that no property describes, and on which all copies agree against their template.


const KIND_OF = {
    calls: 'call',
    wraps: 'call',
    raises: 'raise',
    handles: 'catch',
    literal: 'text',
};
/** As `[unanimity] ignore` writes it. */
const habitNamed = (kind, name) => `${kind === 'catch' ? 'except' : kind}:${(0,_outline__WEBPACK_IMPORTED_MODULE_0__/* .tailOf */ .Cj)(name)}`;
/** The copies that have a say, or none if they are too few. One in another language shares no names with its template. */
function votersOf({ file, conduct, copies }) {
    const voters = copies.filter((copy) => copy.file.endsWith('.py') === file.endsWith('.py'));
    return conduct && voters.length >= _model_copies__WEBPACK_IMPORTED_MODULE_1__/* .QUORUM */ .MN ? voters : [];
}
const lacks = ({ possibleHabits }, habit) => possibleHabits?.has(habit) === false;
/** The habits that every copy has and the template lacks, and those that only the template has. */
function dissentOf(template, ignored) {
    const { conduct, properties } = template;
    const voters = votersOf(template).map((copy) => copy.conduct);
    const [first] = voters;
    if (!conduct || !first)
        return { added: [], dropped: [] };
    const declared = properties.flatMap(({ kind, anyOf, outer }) => [...anyOf, ...(outer ? [outer] : [])].map((name) => habitNamed(KIND_OF[kind], name)));
    const openIn = ({ habits }) => [...habits.keys()].filter((habit) => !ignored.includes(habit) && !declared.includes(habit)).sort();
    // What only the template has is then its repair, which the copies have yet to take.
    const areAllBehind = voters.every(({ breaches }) => breaches.some(({ property }) => conduct.held.includes(property.id)));
    return {
        added: openIn(first).filter((habit) => lacks(conduct, habit) && voters.every(({ habits }) => habits.has(habit))),
        // Narrowing `client.request(method)` to `client.get()` is how a template is adopted, and repairs nothing.
        dropped: (areAllBehind ? [] : openIn(conduct)).filter((habit) => !conduct.habits.get(habit)?.isOnArgument && voters.every((voter) => lacks(voter, habit))),
    };
}


/***/ }),

/***/ 69835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ tailOf),
/* harmony export */   KV: () => (/* binding */ selfOf),
/* harmony export */   Rc: () => (/* binding */ Outline),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   fy: () => (/* binding */ isSelf),
/* harmony export */   rY: () => (/* binding */ UNNAMED)
/* harmony export */ });
// A file of code, reduced to the names that it defines and what it does with names and strings.
/** Heads a dotted name whose start is no name, as in `clients[0].get`. */
const UNNAMED = '?';
const tailOf = (name) => name.slice(name.lastIndexOf('.') + 1);
/** The class or object that `self` or `this` stands for. */
const selfOf = (owner) => owner?.kind === 'function' ? selfOf(owner.owner) : owner;
const isSelf = (name) => /^(?:self|cls|this|super)$/.test(name);
const pathOf = ({ name, owner }) => [owner && pathOf(owner), name].filter(Boolean).join('.');
class Outline {
    marks = [];
    definitions = [];
    scopes = new Map();
    owner;
    /** What `owner` itself defines under that name. Without one, what the module does. */
    definedIn(owner, name) {
        return this.scopes.get(owner)?.get(name) ?? [];
    }
    marksIn({ from, to }) {
        return this.marks.slice(from, to);
    }
    mark(kind, name, line) {
        const mark = { kind, name, line, index: this.marks.length, owner: this.owner };
        this.marks.push(mark);
        return mark;
    }
    /** The marks that `read` makes. */
    stretchOf(read) {
        const from = this.marks.length;
        read();
        return { from, to: this.marks.length };
    }
    define(declaration, stretch = { from: 0, to: 0 }) {
        const [head = '', ...rest] = declaration.name.split('.');
        const self = isSelf(head) && rest.length > 0 ? selfOf(this.owner) : undefined;
        const name = self ? rest.join('.') : declaration.name;
        const definition = { ...declaration, ...stretch, name, owner: self ?? this.owner };
        const scope = this.scopes.get(definition.owner) ?? new Map();
        const namesakes = scope.get(name) ?? [];
        namesakes.push(definition);
        this.scopes.set(definition.owner, scope.set(name, namesakes));
        this.definitions.push(definition);
        return definition;
    }
    /** Defines a function, class or object, which owns what `read` finds. */
    enclose(declaration, read) {
        const [outer, definition] = [this.owner, this.define(declaration)];
        this.owner = definition;
        Object.assign(definition, this.stretchOf(read));
        this.owner = outer;
    }
}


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


/***/ })

};
