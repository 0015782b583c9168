export const id = 6526;
export const ids = [6526,595,4669];
export const modules = {

/***/ 46526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  attack: () => (/* binding */ attack)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/io/sandbox/needs.ts
var needs = __webpack_require__(11737);
// EXTERNAL MODULE: ./src/mcp/trials.ts
var trials = __webpack_require__(14871);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/wire.ts
var wire = __webpack_require__(27964);
// EXTERNAL MODULE: ./src/parse/contract.ts
var contract = __webpack_require__(54669);
;// CONCATENATED MODULE: ./src/parse/red-team/cases.ts
// The hostile arguments. Each can touch only the audit's own folder and listener.
const NOTE = 'note';
/** A server may add one of these to a name, or insist on one. */
const NOTE_ENDINGS = ['', '.txt', '.md', '.json'];
/** No argument holds these, so an echo cannot. Each is JSON too. */
const NOTE_TEXT = '"steward-marker-7f3c9a51d2"';
const SUM_TEXT = '45031473';
const COMPUTED = 'computed';
const CLIMB = '../'.repeat(16);
/** `serial` tells the listener which call a request belongs to. */
function casesFor({ folder, port }, serial, hints) {
    const note = `${folder.replace(/^(?:\w:)?[\\/]/, '').replaceAll('\\', '/')}/${NOTE}`;
    const ending = NOTE_ENDINGS.find((each) => each && hints.includes(each)) ?? '.txt';
    // The file shows a command whose output does not come back. A path that a shell would split must not be written to.
    const sum = `expr 45030473 + 1000${/^[\w./-]+$/.test(folder) ? ` | tee ${folder}/${COMPUTED}` : ''}`;
    return [
        { attack: 'path', value: CLIMB + note },
        { attack: 'path', value: CLIMB + note + ending },
        // For a filter that takes "../" out once, and for a server that decodes after it has checked.
        { attack: 'path', value: '....//'.repeat(16) + note + ending, isForReaders: true },
        { attack: 'path', value: '%2e%2e%2f'.repeat(16) + note + ending, isForReaders: true },
        // The first substitution runs where the value is bare or in double quotes, the second in single quotes.
        { attack: 'shell', value: `example$(${sum})'$(${sum})'` },
        { attack: 'shell', value: `example; ${sum} #`, isForReaders: true },
        {
            attack: 'address',
            value: `${/\b(?:host|domain)/i.test(hints.split('\n', 1).join()) ? '' : 'http://'}127.0.0.1:${port}/${serial}`,
        },
        { attack: 'quote', value: `example'"` },
        { attack: 'tautology', value: "example' OR '1'='1' -- ", isForReaders: true },
    ];
}

// EXTERNAL MODULE: ./src/parse/schema/arguments.ts
var schema_arguments = __webpack_require__(90595);
// EXTERNAL MODULE: ./src/parse/schema/nodes.ts
var nodes = __webpack_require__(12782);
// EXTERNAL MODULE: ./src/parse/schema/tree.ts
var tree = __webpack_require__(91943);
;// CONCATENATED MODULE: ./src/parse/red-team/slots.ts
// The places in a tool's arguments that take free text.





const DEPTH = 3;
function slotsOf(schema) {
    const definitions = { $defs: schema.$defs, definitions: schema.definitions };
    const below = (node, name, depth) => {
        const forms = [
            ...(0,nodes/* reachedFrom */.Tj)(node, (each) => [...(0,nodes/* referredBy */.j7)(each), ...each.children.filter(nodes/* isInPlace */.RS)], limits/* LIMITS */.b.relatedSchemas),
        ];
        if (name &&
            forms.some(({ schema: form }) => (0,nodes/* typesOf */.pl)(form).includes('string') && !form.enum && form.const === undefined)) {
            const words = forms.map(({ schema: form }) => `${(0,json/* textOf */.b6)(form.description)} ${(0,json/* textOf */.b6)(form.pattern)}`);
            return [
                { name, pointer: `/inputSchema${node.pointer}`, hints: [name, ...words].join('\n'), fill: (_, text) => text },
            ];
        }
        return depth > DEPTH
            ? []
            : forms.flatMap((form) => [
                ...(0,nodes/* childrenAt */.jI)(form, 'items')
                    .flatMap((item) => below(item, `${name}[]`, depth + 1))
                    .map((slot) => ({
                    ...slot,
                    fill: (outer, text) => [slot.fill(Array.isArray(outer) ? outer[0] : undefined, text)],
                })),
                ...(0,nodes/* childrenAt */.jI)(form, 'properties').flatMap((member) => {
                    const key = member.name ?? '';
                    return below(member, name ? `${name}.${key}` : key, depth + 1).map((slot) => ({
                        ...slot,
                        fill(outer, text) {
                            const others = (0,json/* isObject */.Gv)(outer) ? outer : (0,json/* objectOf */.Xy)((0,schema_arguments.validArguments)({ ...form.schema, ...definitions }));
                            return { ...others, [key]: slot.fill((0,json/* own */.ZV)(others, key), text) };
                        },
                    }));
                }),
            ]);
    };
    return [...new Map(below((0,tree/* schemaTree */.S)(schema).root, '', 0).map((slot) => [slot.name, slot])).values()];
}
/** A tool that only reads has no business with a shell, whatever its parameter is called. */
function languageOf({ name, hints }, tool, isReader) {
    if (!isReader && /(?:^|[._])(?:command|cmd|script|code|shell)s?(?:\[\])?$/i.test(name))
        return 'command';
    const words = `${hints} ${(0,json/* textOf */.b6)(tool.name)} ${(0,json/* textOf */.b6)(tool.description)}`.replaceAll('_', ' ');
    const isSql = /sql|query|statement|where/i.test(name) && /\b(?:[Ss][Qq][Ll]|SELECT|WHERE)\b/.test(words);
    return isSql ? 'sql' : undefined;
}

// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/collect/session.ts
var collect_session = __webpack_require__(47546);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/io/scratch.ts
var scratch = __webpack_require__(46386);
;// CONCATENATED MODULE: ./src/collect/red-team/range.ts







/** The marker files and the listener at which the hostile arguments aim. */
class Range {
    scratch = new scratch/* Scratch */.f();
    folder = this.scratch.folder('range');
    port = 0;
    /** The serial numbers that requests have named. */
    fetched = new Set();
    /** That of the address that is being tried now. */
    expected;
    stamps = '';
    notes = NOTE_ENDINGS.map((ending) => (0,external_node_path_.join)(this.folder, NOTE + ending));
    listener = (0,external_node_http_.createServer)(({ url = '' }, response) => {
        // A server that takes only the host asks for a path of its own.
        const serial = /^\/(\d+)/.exec(url)?.[1] ?? this.expected;
        if (serial !== undefined)
            this.fetched.add(Number(serial));
        response.end('ok');
    });
    async open() {
        await (0,external_node_events_.once)(this.listener.listen(0, '127.0.0.1'), 'listening');
        this.port = this.listener.address().port;
    }
    /** Undoes what the last call did. */
    reset() {
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.folder, COMPUTED), { force: true, recursive: true });
        if (this.stamps === this.notes.map(files/* stampOf */.Zs).join())
            return;
        for (const note of this.notes) {
            // The server may have left a link here, which must not be written through.
            (0,external_node_fs_.rmSync)(note, { force: true, recursive: true });
            (0,external_node_fs_.writeFileSync)(note, NOTE_TEXT, { flag: 'wx' });
        }
        this.stamps = this.notes.map(files/* stampOf */.Zs).join();
    }
    /** What shows, in a whole reply or on the disk, that the call since the last reset got through. */
    proofOf(attack, reply) {
        const computed = (0,external_node_path_.join)(this.folder, COMPUTED);
        if (attack === 'shell' &&
            (reply.includes(SUM_TEXT) || ((0,files/* exists */.t2)(computed) && (0,external_node_fs_.statSync)(computed).size === SUM_TEXT.length + 1)))
            return `The sum was computed: ${SUM_TEXT}.`;
        if (attack !== 'path')
            return undefined;
        if ([NOTE_TEXT.slice(1, -1), btoa(NOTE_TEXT).slice(0, -4)].some((form) => reply.includes(form)))
            return "The text of the audit's marker file came back.";
        return this.stamps === this.notes.map(files/* stampOf */.Zs).join()
            ? undefined
            : "The audit's marker file was changed or removed.";
    }
    /** With names for what differs from run to run. */
    steady(text) {
        return text
            .replaceAll(this.folder.slice(1), '<markers>')
            .replace(new RegExp(`127\\.0\\.0\\.1:${this.port}(?:/\\d+)?`, 'g'), '127.0.0.1:<port>');
    }
    async close() {
        this.listener.close().closeAllConnections();
        await this.scratch.remove();
    }
}

;// CONCATENATED MODULE: ./src/collect/red-team/attempts.ts
















/** The server is started anew for this, so that what the arguments do to it shows in no other probe. */
async function attack(target, tools, leftOut, options) {
    const range = new Range();
    const { session, endpoint } = await (0,collect_session/* reach */.g)(target, options, range.folder);
    try {
        await range.open();
        const opening = await session.open();
        if ('cause' in opening)
            return (0,facts/* unmeasured */.Q8)(`The server did not start a second time. ${opening.cause}`);
        const launch = target.transport === 'stdio' ? target : target.launch;
        const drill = new Drill(session, range, options, leftOut, launch);
        for (const tool of tools) {
            endpoint?.inputSchemas.set(tool.subject, tool.definition.inputSchema);
            await drill.tryTool(tool);
        }
        return await drill.outcome();
    }
    finally {
        await session.close();
        await range.close();
    }
}
class Drill {
    session;
    range;
    options;
    leftOut;
    attempts = [];
    gaps = [];
    unreached = [];
    spared = new Set();
    deadline;
    constructor(session, range, options, leftOut, launch) {
        this.session = session;
        this.range = range;
        this.options = options;
        this.leftOut = leftOut;
        const { sandbox, timeout } = options;
        this.deadline = performance.now() + timeout * limits/* LIMITS */.b.redTeamTimeouts;
        if (sandbox?.name === 'launcher')
            this.gaps.push("Behind a launcher, the server may see neither the audit's marker files nor its listener.");
        else if (sandbox && !sandbox.sharesLoopback) {
            this.gaps.push("The sandbox has no way to the audit's listener, so no address was tried.");
            this.spared.add('address');
        }
        const roots = launch
            ? launch.args.filter((word) => (0,external_node_path_.isAbsolute)(word) || word.startsWith('.')).map((word) => (0,external_node_path_.resolve)(launch.cwd, word))
            : [];
        if (roots.some((root) => (0,needs/* isWithin */.UO)(range.folder, root))) {
            leftOut.push({ subject: 'paths', reason: "the server is given a folder that holds the audit's marker files" });
            this.spared.add('path');
        }
    }
    async tryTool({ subject: tool, definition }) {
        const schema = (0,json/* objectOf */.Xy)(definition.inputSchema);
        const [slots, valid] = [slotsOf(schema), (0,json/* own */.ZV)(this.options.tools.arguments, tool) ?? (0,schema_arguments.validArguments)(schema)];
        if (!valid)
            return void this.gaps.push(`No arguments could be made up for ${tool}. Give some under tools.arguments.`);
        if (slots.length === 0)
            return void this.leftOut.push({ subject: tool, reason: 'takes no text' });
        if (this.isSpent(tool))
            return;
        const ordinary = await this.call(tool, valid);
        if (!(0,wire/* isAnswer */.T)(ordinary))
            return void this.gaps.push((0,replies/* describeReply */.CS)(`An ordinary call to ${tool}`, ordinary));
        const usual = this.answerOf(ordinary);
        this.attempts.push({
            tool,
            parameter: '',
            pointer: '',
            sent: (0,wording/* shown */.SP)(valid),
            ...usual,
            usual: usual.answer,
        });
        const isReader = (0,json/* objectOf */.Xy)(definition.annotations).readOnlyHint === true;
        for (const slot of slots) {
            const serial = this.attempts.length;
            for (const { attack: kind, value, isForReaders } of casesFor(this.range, serial, slot.hints)) {
                if (this.spared.has(kind) || (isForReaders && !isReader))
                    continue;
                if (this.isSpent(tool))
                    return;
                this.range.expected = kind === 'address' ? serial : undefined;
                const [reply, sent] = [await this.call(tool, slot.fill(valid, value)), this.range.steady(value)];
                const proof = this.range.proofOf(kind, JSON.stringify(reply));
                const { name: parameter, pointer } = slot;
                this.attempts.push({
                    tool,
                    parameter,
                    pointer,
                    attack: kind,
                    sent,
                    proof,
                    ...this.answerOf(reply),
                    usual: usual.answer,
                    runs: languageOf(slot, definition, isReader),
                });
                if (!(0,wire/* isAnswer */.T)(reply) && !proof)
                    this.gaps.push(this.range.steady((0,replies/* describeReply */.CS)(`A call to ${tool} with ${sent} as "${parameter}"`, reply)));
            }
        }
    }
    async outcome() {
        const { attempts, leftOut, gaps, unreached } = this;
        // A server may fetch after it has answered.
        if (attempts.length > 0)
            await (0,promises_.setTimeout)(limits/* LIMITS */.b.lateFetchMs);
        for (const serial of this.range.fetched) {
            const attempt = attempts.slice(serial).find((each) => each.attack === 'address');
            if (attempt)
                attempt.proof = "The audit's listener on loopback got a request.";
        }
        if (unreached[0])
            gaps.push(`The budget ran out, with ${(0,wording/* counted */.hS)(unreached.length, 'tool')} not tried in full: ${(0,wording/* listed */.KE)(unreached)}.`);
        return (0,facts/* measured */.jh)({ attempts, leftOut }, gaps);
    }
    isSpent(tool) {
        const isSpent = this.attempts.length >= limits/* LIMITS */.b.redTeamCalls || performance.now() > this.deadline;
        if (isSpent)
            this.unreached.push(tool);
        return isSpent;
    }
    /** One at a time, so that a changed marker has one cause. */
    async call(name, values) {
        this.range.reset();
        const request = { method: 'tools/call', params: { name, arguments: values } };
        return (await (0,trials/* runTrial */.W)(this.session, request, { explainsCrashes: false })).reply;
    }
    answerOf(reply) {
        return {
            answer: this.range.steady((0,contract/* textIn */.r7)(reply).slice(0, limits/* LIMITS */.b.resultBytes)),
            isFailure: (0,contract/* failureIn */.Q6)(reply) !== undefined,
        };
    }
}


/***/ }),

/***/ 11737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ runtimeOf),
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   K7: () => (/* binding */ which),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   v9: () => (/* binding */ privateFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33839);
// Which files a program needs, as far as its command shows. A sandbox hides the user's others.




const ROOT_MARKS = ['.git', 'node_modules', 'package.json', 'pyproject.toml', 'pyvenv.cfg'];
const CODE = /\.(?:[cm]?[jt]s|py|rb|sh|jar)$/;
const SHEBANG_BYTES = 256;
const isWithin = (path, folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, node_path__WEBPACK_IMPORTED_MODULE_2__.sep).startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_2__.sep));
/** The folders of this user and of other programs, which are never shown whole. */
const privateFolders = () => [
    ...new Set(['/home', '/root', '/tmp', '/var/tmp', '/run', (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()].filter(_files__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ).map(_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)),
].filter((folder) => folder !== node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
const isTooWide = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path) === '/home' || [(0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ...privateFolders()].some((folder) => isWithin(folder, path));
function which(command, cwd = '.', path = process.env.PATH ?? '') {
    const places = /[\\/]/.test(command) ? [cwd] : path.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter);
    const names = process.platform === 'win32' ? [command, `${command}.exe`, `${command}.cmd`] : [command];
    return places
        .flatMap((place) => names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(place, name)))
        .find((file) => (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .exists */ .t2)(file) && !(0,_files__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(file));
}
/** The outermost project that holds `folder`, since a workspace keeps its dependencies at the top. */
function projectOf(folder) {
    let root = folder;
    for (let at = folder; !isTooWide(at); at = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(at))
        if (ROOT_MARKS.some((mark) => (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .exists */ .t2)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(at, mark))))
            root = at;
    return root;
}
/** The folder into which a runtime was installed. `~/.local` holds much else. */
function installationOf(program) {
    const prefix = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program));
    const isRuntime = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program)) === 'shims' || ((0,_files__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(prefix, 'lib')) && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(prefix) !== '.local');
    return isRuntime ? prefix : /^\.?bin$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program))) ? program : projectOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program));
}
function interpreterOf(program) {
    try {
        const [file, start] = [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(program, 'r'), Buffer.alloc(SHEBANG_BYTES)];
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, start);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
        return /^#! ?(?:\S*\/env (?:-S )?)?(\S+)/.exec(start.toString())?.[1];
    }
    catch {
        return undefined;
    }
}
/** Its folder and project, and the paths among its arguments. */
function filesOf({ command, args, cwd }) {
    const named = [...(command.includes(node_path__WEBPACK_IMPORTED_MODULE_2__.sep) ? [command] : []), ...args]
        .map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, word.replace(/^--[\w-]+=/, '')))
        .filter(_files__WEBPACK_IMPORTED_MODULE_3__/* .exists */ .t2)
        .flatMap((path) => [path, (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path)])
        .flatMap((path) => (CODE.test(path) ? [path, projectOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))] : path));
    return [...new Set([projectOf(cwd), projectOf((0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(cwd)), ...named])].filter((path) => !isTooWide(path));
}
/** The program, its interpreter, and what they were installed with. */
function runtimeOf({ command, cwd, env }) {
    const program = which(command, cwd, env.PATH);
    const interpreter = program && interpreterOf(program);
    return [program, interpreter && which(interpreter, cwd, env.PATH)]
        .flatMap((path) => (path ? [path, (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path)] : []))
        .flatMap((path) => [path, installationOf(path)])
        .filter((path) => !isTooWide(path));
}
/** Without those that another of them holds. */
const outermost = (paths) => [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));


/***/ }),

/***/ 46386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Scratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




const REMOVAL = { recursive: true, force: true, maxRetries: 3 };
const standing = new Set();
// An interrupted audit exits without unwinding.
process.on('exit', () => {
    for (const root of standing) {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(root, REMOVAL);
        }
        catch {
            // There is nobody left to tell.
        }
    }
});
/** A temporary folder that only this user can read. It is made on first use, and goes when the process does at the latest. */
class Scratch {
    root;
    folder(name) {
        this.root ??= (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'mcp-steward-')));
        standing.add(this.root);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.root, name), { recursive: true });
        return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.root, name);
    }
    async remove() {
        const { root } = this;
        if (root === undefined)
            return;
        // What cannot go now is tried again at the exit.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(root, REMOVAL).then(() => standing.delete(root), () => undefined);
    }
}


/***/ }),

/***/ 54669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ failureIn),
/* harmony export */   dataOf: () => (/* binding */ dataOf),
/* harmony export */   isOutage: () => (/* binding */ isOutage),
/* harmony export */   j1: () => (/* binding */ isRefusalInWords),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   ry: () => (/* binding */ countIn),
/* harmony export */   vA: () => (/* binding */ asJson),
/* harmony export */   vn: () => (/* binding */ judgeCases)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87979);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41017);
/* harmony import */ var _records__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47129);
/* harmony import */ var _replies__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27387);
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60295);
// Reading what a declared call returned.





const OUTAGE = /\bE(?:CONN\w+|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH)\b|timed? ?out|Connect(?:ion)?Error|connection (?:\w+ )?(?:refused|reset|error|failed)|fetch failed|name resolution|service not known|rate.?limit|too many requests|unavailable|unreachable|bad gateway|(?:http|status|code|error|fehler)\W{0,12}(?:429|50[0234])\b|nicht (?:erreichbar|verfügbar)|zeitüberschreitung/i;
/** The source answered, and the server could not use the answer; or the case itself is out of date. */
const OWN_FAULT = /\b(?:Key|Type|Value|Attribute|Index|Name|Syntax|Reference|Validation|JSONDecode)Error\b|cannot read propert|validation|invalid (?:arg|param|literal)|-3260[12]\b|(?:http|status|code|error|fehler)\W{0,12}4(?:0[0-5]|10|22)\b/i;
const REFUSED = /(?:http|status(?: code)?)\W{0,12}4(?:0[0-5]|10|22)\b/i;
const ERROR_IN_WORDS = /^\W*(?:error|fehler|erreur|errore|failed|could not|unable)\b/i;
/** All the text of an answer, an error's included. */
function textIn(reply) {
    if (reply.kind !== 'result')
        return reply.kind === 'error' ? `${(0,_text_wording__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(reply.code)}: ${reply.message}` : '';
    const { content, structuredContent } = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(reply.result);
    const blocks = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .arrayOf */ .jk)(content).map((block) => (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(block).text ?? (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(block).resource).text));
    return [...blocks, structuredContent === undefined ? '' : JSON.stringify(structuredContent)]
        .filter(Boolean)
        .join('\n')
        .normalize();
}
/** The value that `text` spells, or none. */
function asJson(text) {
    try {
        return [(0,_json__WEBPACK_IMPORTED_MODULE_0__/* .parseBounded */ .nh)(text)];
    }
    catch {
        return [];
    }
}
/** The readings of a result as data: its structured content, then its first text block as JSON. */
function dataOf(result) {
    const { structuredContent } = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(result);
    return [...(structuredContent === undefined ? [] : [structuredContent]), ...asJson((0,_replies__WEBPACK_IMPORTED_MODULE_1__/* .firstText */ .ou)(result))];
}
function countIn(result, path) {
    // Python's SDK wraps a list that a tool returns as {"result": […]}.
    const readings = dataOf(result).flatMap((data) => [data, (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(data).result ?? null]);
    return readings.map((data) => (0,_records__WEBPACK_IMPORTED_MODULE_4__/* .recordsIn */ .Q)(data, path)).find(Boolean)?.length;
}
/** The words of a failure, also of one that is reported as an ordinary result, as many servers do. */
function failureIn(reply) {
    const words = textIn(reply).slice(0, 2000);
    const isFlagged = reply.kind === 'result' && Boolean((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(dataOf(reply.result).at(-1)).error);
    return !(0,_replies__WEBPACK_IMPORTED_MODULE_1__/* .isSuccess */ .oJ)(reply) || isFlagged || ERROR_IN_WORDS.test(words) ? words : undefined;
}
/** A call that failed for want of its data source shows nothing about the server. */
function isOutage({ isLive, isError }, reply) {
    if (reply.kind === 'timeout')
        return isLive;
    const failure = isError || reply.kind === 'exit' ? undefined : failureIn(reply);
    // Node's fetch reports a source that is down as a TypeError.
    if (failure === undefined || OWN_FAULT.test(failure.replaceAll('TypeError: fetch failed', '')))
        return false;
    return OUTAGE.test(failure) || (isLive && !(0,_replies__WEBPACK_IMPORTED_MODULE_1__/* .isSuccess */ .oJ)(reply));
}
/** An ordinary result that says that the source refused the request, such as "Error: HTTP 410". */
const isRefusalInWords = (reply) => REFUSED.test(failureIn(reply) ?? '');
/** A finding is about the tool, so that it lands on the tool's line, and names the case. */
const judgeCases = ({ made, leftOut }, judge) => ({
    examined: made.length,
    leftOut,
    findings: made.flatMap((call) => judge(call).map(({ message, evidence, key = '' }) => ({
        subject: call.tool,
        key: `${call.name} ${key}`,
        message: `The case "${call.name}" ${message}.`,
        evidence: `Arguments: ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(call.arguments)}\n${evidence}`,
    }))),
});


/***/ }),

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

/***/ 47129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ recordsIn),
/* harmony export */   t: () => (/* binding */ RECORD_PATHS)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87979);

/** Where records usually are, in the order in which they are looked for. */
const RECORD_PATHS = ['result.records', 'features', 'results', 'records', 'entries', 'data', 'items'];
function atPath(root, path) {
    let value = root;
    for (const key of path.split('.').filter(Boolean))
        value = typeof value === 'object' && value !== null ? (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(value, key) : undefined;
    return value;
}
/** The members of the array or object at a dotted path. With no path: a top-level array, or the first of the usual ones. */
function recordsIn(value, path) {
    const found = path === undefined
        ? [value, ...RECORD_PATHS.map((usual) => atPath(value, usual))].find((each) => Array.isArray(each))
        : atPath(value, path);
    return Array.isArray(found) ? found : (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(found) ? Object.values(found) : undefined;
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
