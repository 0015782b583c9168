export const id = 2561;
export const ids = [2561];
export const modules = {

/***/ 62561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NPM_LOCKS: () => (/* binding */ NPM_LOCKS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87979);
/* harmony import */ var _data_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68831);
/* harmony import */ var _npm__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87120);





const packageLock = (name) => ({
    name,
    update: 'npm install',
    async read(file, text, folder) {
        const data = await (0,_data_files__WEBPACK_IMPORTED_MODULE_2__/* .dataOf */ .q)(file, text, 'JSON');
        if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(data.packages)) {
            // Version 1 records no ranges, and knows no workspaces.
            const versionsOf = ({ name }) => [(0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .objectOf */ .Xy)(data.dependencies), name)).version)].filter(Boolean);
            return folder ? undefined : { versionsOf, ownVersion: (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(data.version) };
        }
        const { packages } = data;
        const entry = (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(packages, folder);
        if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(entry))
            return undefined;
        const homes = folder
            .split('/')
            .map((_, at, parts) => parts.slice(0, parts.length - at).join('/'))
            .concat('');
        return {
            recorded: (0,_npm__WEBPACK_IMPORTED_MODULE_3__/* .requirementsIn */ .m)(entry),
            isExact: true,
            ownVersion: (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(entry.version),
            versionsOf({ name }) {
                const installed = homes.map((home) => (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(packages, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(home, 'node_modules', name))).find(_model_json__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv);
                return installed ? [(0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(installed.version) || 'a link'] : [];
            },
        };
    },
});
const pnpm = {
    name: 'pnpm-lock.yaml',
    update: 'pnpm install',
    async read(file, text, folder) {
        // All that is needed stands before the packages, in the last document. The rest is slow to parse.
        const head = (text.split(/^---$/m).at(-1) ?? '').replace(/^(?:packages|snapshots):[^]*/m, '');
        const data = await (0,_data_files__WEBPACK_IMPORTED_MODULE_2__/* .dataOf */ .q)(file, head, 'YAML');
        const importer = (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(data.importers) ? (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)(data.importers, folder || '.') : folder ? undefined : data;
        if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(importer))
            return undefined;
        const lockedOf = ({ group, name }) => (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .objectOf */ .Xy)(importer[group]), name);
        // Before version 6, ranges stand apart.
        const recorded = (0,_npm__WEBPACK_IMPORTED_MODULE_3__/* .requirementsIn */ .m)(importer).map((each) => ({
            ...each,
            range: (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(lockedOf(each)) ? each.range : (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .own */ .ZV)((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .objectOf */ .Xy)(importer.specifiers), each.name)),
        }));
        return {
            recorded,
            isExact: true,
            versionsOf: ({ name }) => recorded
                .filter((each) => each.name === name)
                .map((each) => (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .objectOf */ .Xy)(lockedOf(each)).version ?? lockedOf(each)).replace(/[(_].*/, '')),
        };
    },
};
/** What one entry of a yarn.lock depends on. */
const yarnDependencies = (entry) => [...entry.matchAll(/^ {2}(?:optionalD|d)ependencies:((?:\n {4}.*)+)/gm)].flatMap(([, lines = '']) => [...lines.matchAll(/^ +"?([^\s":]+)"?:? "?(?:npm:(?!@?[a-z][\w./-]*@))?([^"\n]*)/gm)].map(([, name = '', range = '']) => ({ name, range, group: '' })));
const yarn = {
    name: 'yarn.lock',
    update: 'yarn install',
    read(file, written, folder) {
        const text = written
            .split('\n')
            .map((line) => line.trimEnd())
            .join('\n');
        if (/^<{7} /m.test(text))
            throw new _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(`${file} does not parse: it holds a merge conflict.`);
        // Both of its formats head an entry with every range that it serves.
        const entries = [...text.matchAll(/^([^\s#].*):\n(?: .*\n)*? {2}version:? "?([^"\n]+)"?$/gm)].flatMap(([, head = '', version = '']) => head.split(/"?, ?"?/).flatMap((key) => {
            const [, name, range = ''] = /^"?(@?[^@"]+)@(?:npm:(?!@?[a-z][\w./-]*@))?([^"]*)"?$/.exec(key) ?? [];
            return name ? { name, range, version, group: '' } : [];
        }));
        if (entries.length === 0 && !/yarn lockfile v1|__metadata/.test(text))
            throw new _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(`${file} does not parse as a Yarn lockfile.`);
        if (folder && text.includes('__metadata') && !text.includes(`@workspace:${folder}"`))
            return Promise.resolve(undefined);
        const versionsOf = ({ name, range }) => {
            const named = entries.filter((entry) => entry.name === name);
            const own = named.filter((entry) => entry.range === range);
            return (own.length > 0 ? own : named).map(({ version }) => version);
        };
        const blocks = text.split('\n\n');
        const workspace = blocks.find((block) => block.includes(`@workspace:${folder || '.'}"\n`));
        // Berry lists what a workspace requires. In Yarn 1, the project's ranges are those that no package asks for.
        const asked = workspace ? [] : blocks.flatMap(yarnDependencies);
        const recorded = workspace ? yarnDependencies(workspace) : entries;
        const ownRangesOf = (name) => recorded
            .filter((each) => each.name === name && !asked.some((other) => other.name === name && other.range === each.range))
            .map(({ range }) => range);
        return Promise.resolve({ recorded, versionsOf, ownRangesOf });
    },
};
const NPM_LOCKS = [
    packageLock('package-lock.json'),
    packageLock('npm-shrinkwrap.json'),
    pnpm,
    yarn,
];


/***/ })

};
