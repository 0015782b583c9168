export const id = 1257;
export const ids = [1257];
export const modules = {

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

/***/ 41257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sandboxOf: () => (/* binding */ sandboxOf)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/io/sandbox/needs.ts
var needs = __webpack_require__(11737);
// EXTERNAL MODULE: ./src/io/environment.ts
var environment = __webpack_require__(35273);
;// CONCATENATED MODULE: ./src/io/sandbox/wrappers.ts
// The command lines of the sandboxes.




const EMPTY_HOME = '/tmp/home';
const OF_THIS_USER = /^(?:HOME|TMPDIR|TMP|TEMP|XDG_\w+)$/;
/** The certificates that the network variables name. */
const certificates = () => Object.entries((0,environment/* inheritedEnvironment */.a)()).flatMap(([name, path]) => /CERT|CA_BUNDLE|CAFILE/i.test(name) && (0,external_node_path_.isAbsolute)(path) && (0,files/* exists */.t2)(path) ? path : []);
/** The system as it is, read-only, with empty folders over what is private. */
const bubblewrap = (target, { hasNetwork, readable }, writable) => {
    const hidden = (0,needs/* outermost */.J9)((0,needs/* privateFolders */.v9)());
    const isHidden = (path) => hidden.some((folder) => (0,needs/* isWithin */.UO)(path, folder));
    const ofNetwork = hasNetwork ? [(0,files/* realPath */.Ye)('/etc/resolv.conf'), ...certificates()].filter(files/* exists */.t2) : [];
    const shown = (0,needs/* outermost */.J9)([...(0,needs/* filesOf */.R8)(target), ...(0,needs/* runtimeOf */.GV)(target), ...ofNetwork, ...readable].filter(isHidden));
    return {
        command: 'bwrap',
        args: [
            ...['--unshare-all', ...(hasNetwork ? ['--share-net'] : []), '--die-with-parent', '--cap-drop', 'ALL'],
            ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
            ...hidden.flatMap((folder) => ['--tmpfs', folder]),
            ...[EMPTY_HOME, target.cwd].flatMap((folder) => (isHidden(folder) ? ['--dir', folder] : [])),
            ...shown.flatMap((path) => ['--ro-bind', path, path]),
            ...writable.flatMap((path) => ['--bind', path, path]),
            ...hidden.flatMap((folder) => (folder === '/tmp' ? [] : ['--remount-ro', folder])),
            ...Object.keys((0,environment/* inheritedEnvironment */.a)()).flatMap((name) => (OF_THIS_USER.test(name) ? ['--unsetenv', name] : [])),
            ...['--setenv', 'HOME', EMPTY_HOME, '--chdir', target.cwd, '--', target.command, ...target.args],
        ],
    };
};
/** An image's system, with the program's own files mounted where they are here. */
const docker = (target, { hasNetwork, readable, image }, writable, mark) => {
    const name = `mcp-steward-${mark}`;
    const mount = (path, more = '') => {
        const quoted = path.replaceAll('"', '""');
        return ['--mount', `type=bind,"source=${quoted}","target=${quoted}"${more}`];
    };
    // The image brings its own interpreter.
    const isInterpreter = /^(?:node|python[\d.]*)$/.test((0,external_node_path_.basename)(target.command)) && !/\/\.?venv\//.test(target.command);
    const command = isInterpreter ? (0,external_node_path_.basename)(target.command) : target.command;
    const ofNetwork = hasNetwork
        ? Object.keys((0,environment/* inheritedEnvironment */.a)()).filter((each) => /PROXY|REGISTRY|INDEX/i.test(each))
        : [];
    const variables = new Set([...ofNetwork, ...Object.keys(target.env).filter((each) => each !== 'PATH')]);
    return {
        command: 'docker',
        args: [
            ...['run', '--rm', '--interactive', '--init', '--name', name, '--network', hasNetwork ? 'host' : 'none'],
            ...['--read-only', '--cap-drop', 'ALL', '--security-opt', 'no-new-privileges', '--pids-limit', '512'],
            ...['--user', `${process.getuid?.() ?? 1000}:${process.getgid?.() ?? 1000}`, '--tmpfs', '/tmp:exec'],
            ...(0,needs/* outermost */.J9)([...(0,needs/* filesOf */.R8)({ ...target, command }), ...readable]).flatMap((path) => mount(path, ',readonly')),
            ...writable.flatMap((path) => mount(path)),
            // Only the names: any user of the machine can read a command line.
            ...['HOME=/tmp', ...variables].flatMap((each) => ['--env', each]),
            ...['--workdir', target.cwd, '--entrypoint', command, '--', image ?? defaultImage(command), ...target.args],
        ],
        env: Object.fromEntries(Object.entries(process.env).flatMap(([each, value = '']) => (each.startsWith('DOCKER_') ? [[each, value]] : []))),
        cleanup: ['docker', 'rm', '--force', name],
    };
};
const defaultImage = (command) => (/^python/.test(command) ? 'python:3.13-slim' : 'node:24-slim');

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/sandbox.ts
var sandbox = __webpack_require__(93318);
// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
;// CONCATENATED MODULE: ./src/options/sandbox.ts









/** Variables by which a value that is meant for the server would steer the wrapper, which runs outside. */
const STEERS_WRAPPER = /^(?:LD_|DYLD_|DOCKER_|GCONV_PATH$)/;
/** Throws a UsageError if the sandbox does not work here: nothing is ever launched without it. */
function sandboxOf(given, settings = new Map(), servesHttp = false) {
    // The audited project's settings cannot loosen a sandbox that the user asked for.
    const all = given.has('sandbox') || given.has('launcher') ? given : new Map([...settings, ...given]);
    const [kind, launcher] = [all.get('sandbox'), all.get('launcher')];
    const stray = sandbox/* SANDBOX_OPTIONS */.n.flatMap((name) => name.startsWith('sandbox-') && all.get(name)?.value ? all.get(name) : [])[0];
    if (kind && launcher)
        throw new errors/* UsageError */.eb(`Name one wrapper: there is ${kind.origin}, and ${launcher.origin} as well.`);
    if (!kind && stray)
        throw new errors/* UsageError */.eb(`${stray.origin} goes with sandbox.`);
    if (!kind)
        return launcher && launcherOf(launcher);
    const read = all.get('sandbox-read');
    const readable = read?.value.map((path) => (0,external_node_path_.resolve)(read.base ?? '.', path)) ?? [];
    const absent = readable.find((path) => !(0,files/* exists */.t2)(path));
    if (absent)
        throw new errors/* UsageError */.eb(`${read?.origin}: there is no ${absent}.`);
    const chosen = {
        hasNetwork: all.get('sandbox-network')?.value === true,
        readable,
        image: all.get('sandbox-image')?.value.toString(),
    };
    if (servesHttp && !chosen.hasNetwork)
        throw new errors/* UsageError */.eb(`${kind.origin}: a server that is booted over HTTP cannot be reached without sandbox-network.`);
    const name = kind.value === 'docker' ? 'docker' : 'bubblewrap';
    const trial = name === 'docker' ? { command: name, args: ['version'] } : bubblewrap(NOTHING, chosen, [], '');
    const program = workingProgram(trial, kind.origin);
    return {
        name,
        sharesLoopback: chosen.hasNetwork && process.platform === 'linux',
        confine: (target, writable) => wrappedBy(target, (mark) => ({
            ...{ bubblewrap: bubblewrap, docker: docker }[name](target, chosen, writable ? [writable] : [], mark),
            command: program,
        })),
    };
}
const NOTHING = { transport: 'stdio', command: 'true', args: [], cwd: '/', env: {} };
const proven = new Set();
/** Its full path, since a server's own PATH must not choose the sandbox. */
function workingProgram({ command, args }, origin) {
    const program = (0,needs/* which */.K7)(command);
    if (!program)
        throw new errors/* UsageError */.eb(`${origin}: ${command} is not installed, so nothing was started.`);
    if (proven.has(program))
        return program;
    const { status, stderr } = (0,external_node_child_process_.spawnSync)(program, args, { encoding: 'utf8', timeout: limits/* LIMITS */.b.requestMs });
    if (status !== 0)
        throw new errors/* UsageError */.eb(`${origin}: ${command} does not work here, so nothing was started: ${(0,replies/* lastLines */.w$)(stderr ?? '')
            .split('\n')
            .at(-1)}`);
    proven.add(program);
    return program;
}
function launcherOf({ value: [first = '', ...words], origin, base }) {
    const command = (0,needs/* which */.K7)(first, base);
    if (!command)
        throw new errors/* UsageError */.eb(`${origin}: "${first}" was not found, so nothing was started.`);
    return {
        name: 'launcher',
        sharesLoopback: false,
        confine: (target) => wrappedBy(target, () => ({ command, args: [...words, target.command, ...target.args] })),
    };
}
const wrappedBy = (target, wrapped) => ({
    ...target,
    env: Object.fromEntries(Object.entries(target.env).filter(([name]) => !STEERS_WRAPPER.test(name))),
    wrapped,
});


/***/ })

};
