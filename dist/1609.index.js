export const id = 1609;
export const ids = [1609];
export const modules = {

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

/***/ 25821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: () => (/* binding */ Unreadable),
/* harmony export */   MM: () => (/* binding */ Project),
/* harmony export */   aS: () => (/* binding */ orGap)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33839);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47500);





/** A file that cannot be used. The message names it, and the cause. */
class Unreadable extends Error {
}
const unreadable = (file, error) => new Unreadable(`${file} cannot be read: ${(0,_files__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error)}.`);
const NEVER_OURS = /(?:^|\/)(?:node_modules|\.git|\.?venv|__pycache__|site-packages|\.tox|\.[a-z]+_cache)(?:\/|$)/;
const LOCKFILE = /(?:\.lock|-lock\.(?:json|yaml)|shrinkwrap\.json)$/;
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|go\.mod|Cargo\.toml)$/;
/** The files of a repository, each read once. Paths are relative to its root. */
class Project {
    root;
    prefix;
    files;
    noGit;
    decode;
    texts = new Map();
    status;
    known;
    /** The files in the audited folder, less those of projects nested in it. */
    own;
    constructor(root, 
    /** The audited folder: empty, or with a slash at its end. */
    prefix, files, 
    /** Why git cannot be asked, if it cannot. */
    noGit, decode) {
        this.root = root;
        this.prefix = prefix;
        this.files = files;
        this.noGit = noGit;
        this.decode = decode;
        this.known = new Set(files);
        const inside = files.filter((file) => file.startsWith(prefix));
        const nested = new Set(inside.filter((file) => MANIFEST.test(file)).map((file) => `${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(file)}/`));
        const isNested = (file) => {
            for (let end = file.indexOf('/', prefix.length); end >= 0; end = file.indexOf('/', end + 1))
                if (nested.has(file.slice(0, end + 1)))
                    return true;
            return false;
        };
        this.own = inside.filter((file) => !isNested(file));
    }
    static async open(dir, decode) {
        const [top, listed] = await Promise.all([
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ['rev-parse', '--show-toplevel']),
            (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ['ls-files', '-zt', '--full-name', '--cached', '--deleted', '--others', '--exclude-standard', ':/']),
        ]);
        const here = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(dir);
        let noGit = [top, listed].map((outcome) => ('problem' in outcome ? `git: ${outcome.problem}` : '')).find(Boolean);
        if ('output' in top && 'output' in listed) {
            const root = top.output.replace(/\n$/, '');
            const prefix = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, here).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/').replace(/.$/, '$&/');
            // Each entry starts with a tag, which is R for a file that has been deleted.
            const entries = listed.output.split('\0');
            const gone = new Set(entries.filter((entry) => entry.startsWith('R')).map((entry) => entry.slice(2)));
            const files = [...new Set(entries.map((entry) => entry.slice(2)))]
                .filter((file) => file && !gone.has(file) && !NEVER_OURS.test(file))
                .sort();
            if (files.some((file) => file.startsWith(prefix)))
                return new Project(root, prefix, files, undefined, decode);
            noGit = 'git tracks nothing in this folder';
        }
        return new Project(here, '', walk(here), noGit, decode);
    }
    /** The project as it would be if these files had these texts. Nothing is written. */
    imagined(texts) {
        const project = new Project(this.root, this.prefix, this.files, this.noGit, this.decode);
        for (const [file, text] of [...this.texts, ...texts])
            project.texts.set(file, text);
        return project;
    }
    /** A folder as a project of its own, even if it lies in a repository. */
    static async openAlone(dir, decode) {
        const project = await Project.open(dir, decode);
        const here = (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(dir);
        return project.prefix ? new Project(here, '', walk(here), 'it is a folder of another repository', decode) : project;
    }
    has(file) {
        return this.known.has(file);
    }
    /** Where `name` is: in the audited folder, or failing that in the nearest folder above it. */
    nearest(name) {
        const folders = this.prefix.split('/').map((_, at, parts) => parts
            .slice(0, at)
            .map((part) => `${part}/`)
            .join(''));
        return folders
            .reverse()
            .map((folder) => folder + name)
            .find((file) => this.has(file));
    }
    /** With LF line ends. Throws Unreadable. */
    read(file) {
        const text = this.texts.get(file) ?? this.load(file);
        this.texts.set(file, text);
        if (text instanceof Unreadable)
            throw text;
        return text;
    }
    /** Throws Unreadable. */
    readBytes(file) {
        try {
            return this.bytesOf(file);
        }
        catch (error) {
            throw unreadable(file, error);
        }
    }
    /** The file as the last commit has it, or as it is now if no commit has it. */
    async readCommitted(file) {
        if (this.noGit || !(await this.isChanged(file)))
            return this.read(file);
        const shown = await (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['show', `HEAD:${file}`]);
        return 'output' in shown ? this.textOf(Buffer.from(shown.output)) : this.read(file);
    }
    async isChanged(file) {
        if (this.noGit)
            return false;
        const status = await (this.status ??= (0,_git__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.root, ['status', '--porcelain', '-z', '--no-renames', '-uall']));
        return 'output' in status && status.output.split('\0').some((entry) => entry.slice(3) === file);
    }
    textOf(bytes) {
        return this.decode(bytes).replace(/\r\n?/g, '\n');
    }
    load(file) {
        try {
            const text = this.textOf(this.bytesOf(file));
            // eslint-disable-next-line no-control-regex
            if (/\0|(?:[\x01-\x08\x0e-\x1a][^]{0,40}){4}/.test(text.slice(0, 8000)))
                throw new Error('it is binary');
            return text;
        }
        catch (error) {
            return unreadable(file, error);
        }
    }
    bytesOf(file) {
        const path = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, file));
        if (!path.startsWith(this.root + node_path__WEBPACK_IMPORTED_MODULE_1__.sep))
            throw new Error('it is a symlink that leaves the project');
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
            throw new Error('it is no regular file');
        return (0,_files__WEBPACK_IMPORTED_MODULE_3__/* .readBytes */ .io)(path, LOCKFILE.test(file) ? _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.lockfileBytes : _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFileBytes);
    }
}
function walk(root) {
    const [files, folders] = [[], ['']];
    for (const folder of folders) {
        if (files.length + folders.length > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFiles)
            throw new Unreadable(`The folder has over ${_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.projectFiles} files, and is no git repository.`);
        try {
            for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true })) {
                if (NEVER_OURS.test(entry.name))
                    continue;
                if (entry.isDirectory())
                    folders.push(`${folder}${entry.name}/`);
                else
                    files.push(folder + entry.name);
            }
        }
        catch {
            // A folder that may not be listed holds nothing that a user of the project could see.
        }
    }
    return files.sort();
}
/** What `work` gives. If a file stops it, the cause goes to `gaps`. */
async function orGap(gaps, work) {
    try {
        return await work();
    }
    catch (error) {
        if (!(error instanceof Unreadable))
            throw error;
        if (!gaps.includes(error.message))
            gaps.push(error.message);
        return undefined;
    }
}


/***/ })

};
