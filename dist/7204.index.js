export const id = 7204;
export const ids = [7204];
export const modules = {

/***/ 17204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lockChecks: () => (/* binding */ lockChecks),
  lockProblems: () => (/* binding */ lockProblems)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/ecosystems/index.ts + 1 modules
var ecosystems = __webpack_require__(23904);
// EXTERNAL MODULE: ./src/parse/versions.ts
var versions = __webpack_require__(28330);
;// CONCATENATED MODULE: ./src/ecosystems/compare-lock.ts

const shownRange = ({ range }) => range || 'any version';
/** Each way in which a lock is not that of its manifest. `overridden` are the packages whose version is forced. */
function compareLock(manifest, lock, ranges, overridden) {
    const { requirements, version } = manifest;
    // npm keeps a package that two groups name in only one of them.
    const isCounterpart = (a, b) => a.name === b.name && (manifest.ecosystem === 'npm' || a.group === b.group);
    const differences = requirements.flatMap((requirement) => {
        const { name, group, range } = requirement;
        const differ = (kind, locked) => ({
            kind,
            name,
            group,
            declared: shownRange(requirement),
            locked,
        });
        const versions = lock.versionsOf(requirement);
        const records = group.startsWith('Poetry')
            ? undefined
            : lock.recorded?.filter((record) => isCounterpart(record, requirement));
        const isLocal = /^(?:workspace|link|file|portal|catalog):/.test(range) && !lock.isExact;
        if (isLocal || overridden.has(name))
            return [];
        if (records?.length === 0 || (versions.length === 0 && !(records && group === 'optionalDependencies'))) {
            return [differ('missing', versions.join(', '))];
        }
        if (requirement.isPinnedElsewhere)
            return [];
        const twins = requirements.filter((other) => isCounterpart(other, requirement) && (manifest.ecosystem === 'npm' || other === requirement));
        const isComparable = lock.isExact === true || ranges.satisfies('1.0.0', range) !== undefined;
        const drifted = records &&
            isComparable &&
            !records.some((record) => twins.some((twin) => ranges.areSame(record.range, twin.range)));
        const outside = versions.length > 0 &&
            versions.every((locked) => twins.every((twin) => ranges.satisfies(locked, twin.range) === false));
        return [
            // Where the lock does not say which of its ranges is the project's, the project's has no entry.
            ...(drifted
                ? [
                    lock.isExact
                        ? differ('drift', records.map(shownRange).join(' and '))
                        : differ('missing', versions.join(', ')),
                ]
                : []),
            ...(outside && (lock.isExact || !drifted) ? [differ('unsatisfied', versions.join(', '))] : []),
        ];
    });
    const dropped = (lock.isExact ? (lock.recorded ?? []) : []).filter((record) => !requirements.some(({ name }) => name === record.name) && !overridden.has(record.name));
    differences.push(...dropped.map((record) => ({
        kind: 'drift',
        name: record.name,
        group: record.group,
        declared: '',
        locked: shownRange(record),
    })));
    if (version && lock.ownVersion && !(0,versions/* isSameVersion */.p)(version, lock.ownVersion)) {
        differences.push({
            kind: 'own-version',
            name: manifest.name,
            group: '',
            declared: version,
            locked: lock.ownVersion,
        });
    }
    return differences;
}

// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/io/program.ts
var program = __webpack_require__(19784);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
;// CONCATENATED MODULE: ./src/collect/project/locks.ts











const NO_LOCKFILE = 'No lockfile.';
async function pairsIn(project, gaps) {
    const pairs = [];
    for (const manifest of await (0,ecosystems/* manifestsIn */.IK)(project, project.prefix, gaps)) {
        const ecosystem = (0,ecosystems/* ecosystemOf */.Mg)(manifest);
        for (const format of (await ecosystem?.lockFormats()) ?? []) {
            const file = project.nearest(format.name);
            if (ecosystem && file)
                pairs.push({ manifest, ecosystem, format, file });
        }
    }
    return pairs;
}
async function lockProblems(project) {
    const gaps = [];
    const locks = { examined: 0, problems: [], updates: {} };
    for (const pair of await pairsIn(project, gaps)) {
        const problems = await (0,io_project/* orGap */.aS)(gaps, () => compare(project, pair));
        if (!problems)
            continue;
        locks.examined += Math.max(1, pair.manifest.requirements.length);
        locks.problems.push(...problems);
        locks.updates[pair.file] = pair.format.update;
    }
    if (locks.examined > 0)
        return (0,facts/* measured */.jh)(locks, gaps);
    return gaps.length > 0 ? (0,facts/* unmeasured */.Q8)(gaps.join('\n')) : (0,facts/* skipped */.hT)(NO_LOCKFILE);
}
async function compare(project, { manifest, ecosystem, format, file }) {
    // An installer may have repaired the lock since the checkout. A changed manifest shows a person at work instead.
    const [committed, isAtWork] = await Promise.all([project.readCommitted(file), project.isChanged(manifest.file)]);
    const text = isAtWork ? project.read(file) : committed;
    const folder = external_node_path_.posix.relative(external_node_path_.posix.dirname(file), external_node_path_.posix.dirname(manifest.file));
    if (folder && format.name === 'yarn.lock' && !(await isWorkspace(project, file)))
        return undefined;
    const lock = await format.read(file, text, folder, manifest);
    if (!lock)
        return undefined;
    const written = project.read(manifest.file);
    if (ecosystem.id === 'python' &&
        (0,json/* stringsOf */.iw)((0,json/* objectOf */.Xy)((await (0,data_files/* dataOf */.q)(manifest.file, written, 'TOML')).project).dynamic).some((key) => key.endsWith('dependencies')) &&
        !written.includes('[tool.poetry')) {
        throw new io_project/* Unreadable */.IO(`${manifest.file} has dynamic dependencies, which only its build can list.`);
    }
    const ranges = await ecosystem.ranges();
    const lineIn = (where, name) => (0,lines/* lineOf */.cA)(where, new RegExp(`\\{ name = "${(0,lines/* escapedForRegExp */.IL)(name)}", \\w`)) ??
        (0,lines/* lineOf */.cA)(where, new RegExp(`(?<![\\w@/-])${(0,lines/* escapedForRegExp */.IL)(name)}(?![\\w-])["'@:<>=~[]`));
    const problems = compareLock(manifest, lock, ranges, await forcedNames(project, file, ecosystem)).map((each) => ({
        ...each,
        file,
        line: lineIn(text, each.name),
        manifest: manifest.file,
    }));
    const unbounded = manifest.requirements.filter(({ name, range, group, isPinnedElsewhere }) => group === 'dependencies' &&
        ecosystem.isSdk(name) &&
        !isPinnedElsewhere &&
        (range === 'latest' || ranges.satisfies('9999.0.0', range)));
    return [
        ...problems,
        ...unbounded.map(({ name, group, range }) => ({
            kind: 'unbounded',
            name,
            group,
            declared: range || 'any version',
            locked: '',
            file: manifest.file,
            line: lineIn(written, name),
            manifest: manifest.file,
        })),
    ];
}
const manifestBeside = (lockfile) => external_node_path_.posix.join(external_node_path_.posix.dirname(lockfile), 'package.json');
async function isWorkspace(project, lockfile) {
    const file = manifestBeside(lockfile);
    return project.has(file) && 'workspaces' in (await (0,data_files/* dataOf */.q)(file, project.read(file), 'JSON'));
}
/** Packages whose version an override forces, and those of the workspace itself, which Yarn 1 does not lock. */
async function forcedNames(project, lockfile, { id }) {
    const file = manifestBeside(lockfile);
    if (id !== 'npm' || !project.has(file))
        return new Set();
    const { overrides, resolutions, pnpm, workspaces } = await (0,data_files/* dataOf */.q)(file, project.read(file), 'JSON');
    const workspace = external_node_path_.posix.join(external_node_path_.posix.dirname(lockfile), 'pnpm-workspace.yaml');
    const shared = project.has(workspace)
        ? (await (0,io_project/* orGap */.aS)([], () => (0,data_files/* dataOf */.q)(workspace, project.read(workspace), 'YAML')))?.overrides
        : undefined;
    // npm's overrides cannot differ from a direct dependency of the root, so there they force nothing.
    const tables = [project.prefix ? overrides : undefined, resolutions, (0,json/* objectOf */.Xy)(pnpm).overrides, shared];
    const names = tables
        .flatMap((table) => Object.keys((0,json/* objectOf */.Xy)(table)))
        .map((key) => /((?:@[\w.-]+\/)?[\w.-]+)(?:@[^/]*)?$/.exec(key)?.[1] ?? key);
    for (const member of workspaces && lockfile.endsWith('yarn.lock')
        ? project.files.filter((each) => each.endsWith('/package.json'))
        : []) {
        names.push((0,json/* textOf */.b6)((await (0,io_project/* orGap */.aS)([], () => (0,data_files/* dataOf */.q)(member, project.read(member), 'JSON')))?.name));
    }
    return new Set(names);
}
/** Asks each lock's own tool. It builds nothing, since a build would run the project's code. */
async function lockChecks(project) {
    const [runs, gaps] = [[], []];
    for (const { format, file } of await pairsIn(project, gaps)) {
        const [command, ...args] = format.check ?? [];
        if (!command)
            continue;
        const line = [command, ...args].join(' ');
        const exit = await (0,program/* runProgram */.m)({ transport: 'stdio', command, args, cwd: (0,external_node_path_.join)(project.root, external_node_path_.posix.dirname(file)), env: { UV_NO_BUILD: '1' } }, limits/* LIMITS */.b.lockCheckMs);
        if ('problem' in exit)
            gaps.push(`${line} could not be run: ${exit.problem}.`);
        else if (exit.code === 0)
            runs.push({ name: file, command: line });
        else if (/needs to be updated|changed significantly|not consistent|out of date/.test(exit.stderr))
            runs.push({ name: file, command: line, failure: (0,replies/* lastLines */.w$)(exit.stderr) });
        else
            gaps.push(`${line} ${(0,replies/* describeExit */.KE)(exit)}, and did not say that the lock is stale:\n${(0,replies/* lastLines */.w$)(exit.stderr)}`);
    }
    return runs.length + gaps.length > 0 ? (0,facts/* measured */.jh)(runs, gaps) : (0,facts/* skipped */.hT)(NO_LOCKFILE);
}


/***/ }),

/***/ 19784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ runProgram),
/* harmony export */   q: () => (/* binding */ pathWith)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _server_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60577);
/* harmony import */ var _timers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82956);




/** Runs a program to its end. `stderr` of its exit holds the last of both its streams. */
async function runProgram(target, timeout) {
    const program = (0,_server_process__WEBPACK_IMPORTED_MODULE_1__/* .launch */ .q)(target);
    program.closeInput();
    const ending = await (0,_timers__WEBPACK_IMPORTED_MODULE_2__/* .within */ .u)(timeout, program.ended);
    await program.stop();
    if (!ending)
        return { problem: `it had not ended after ${Math.round(timeout / 1000)} s` };
    if ('exit' in ending)
        return ending.exit;
    return {
        problem: (0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(ending.error) === 'ENOENT' ? `${target.command} is not installed` : (0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(ending.error),
    };
}
const pathWith = (folders) => [...folders, process.env.PATH ?? ''].join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);


/***/ })

};
