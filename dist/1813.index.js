export const id = 1813;
export const ids = [1813,8569];
export const modules = {

/***/ 29792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   artifact: () => (/* binding */ artifact)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_npm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87120);
/* harmony import */ var _io_git__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47500);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1374);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87979);
/* harmony import */ var _parse_json__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41017);
/* harmony import */ var _parse_release_schemes__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67749);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60295);
/* harmony import */ var _history__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94516);









/** Packers write or rewrite these, and documents are often generated as a release is made. */
const NO_CODE = /\.(?:dist|egg)-info\/|^(?:PKG-INFO|setup\.cfg|pyproject\.toml|package\.json|npm-shrinkwrap\.json)$|\.(?:md|rst|map)$|(?:^|\/)(?:licen[cs]e|notice|changelog)[^/]*$|(?:^|\/)_*(?:version|about|build[-_]?info)_*\.\w+$/i;
/** Whether the files that users get are those of the release's tag. The archive is read, and nothing in it runs. */
async function artifact(bench, { registry, latest }) {
    if (bench.settings.metadataOnly)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .skipped */ .hT)('With --metadata-only, no release is fetched.');
    const history = await (0,_history__WEBPACK_IMPORTED_MODULE_6__.historyOf)(bench);
    if ('skip' in history)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .skipped */ .hT)(history.skip);
    const { name, project, catalogue } = history;
    const release = bench.settings.spec?.version ? latest : catalogue.resolve();
    if (!release)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .skipped */ .hT)('There is no release to compare with.');
    const tag = (0,_history__WEBPACK_IMPORTED_MODULE_6__.tagOf)(history, release.version);
    const [files, blobs] = [await catalogue.filesOf(release), await blobsOf(project, tag)];
    const paths = [...files.keys()].filter((path) => !NO_CODE.test(path)).sort();
    const folder = registry === 'npm' ? '' : sourceFolder(paths, blobs);
    const [differing, built] = [[], []];
    for (const path of paths) {
        const [blob, bytes = Buffer.of()] = [blobs.get(folder + path), files.get(path)];
        if (blob === undefined)
            built.push(path);
        else if (!(await isSame(project, blob, bytes, release.version)))
            differing.push(path);
    }
    const compared = paths.length - built.length;
    const added = registry === 'pypi' && compared > 0 ? await addedModules(project, folder, built) : [];
    const [packed, tagged] = [files.get('package.json'), registry === 'npm' && blobs.get('package.json')];
    const ranges = packed && tagged ? changedRanges(packed.toString(), await blobText(project, tagged), release.version) : undefined;
    const rest = built.length - added.length;
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .measured */ .jh)({
        name,
        tag,
        version: release.version,
        compared: compared + Number(ranges !== undefined),
        differing: [...differing, ...added.map((path) => `${path} (not in the tag)`), ...(ranges ?? [])],
        leftOut: rest > 0 ? [{ subject: (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(rest, 'file'), reason: 'built, and so not in the tag' }] : [],
    });
}
/** By path in the package's folder, the id of each regular file of the tag. */
async function blobsOf(project, tag) {
    const tree = await (0,_history__WEBPACK_IMPORTED_MODULE_6__.gitOutput)(project, ['ls-tree', '-r', '-z', `refs/tags/${tag}`]);
    const entries = tree.split('\0').map((entry) => /^100\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? []);
    return new Map(entries.flatMap(([, id, path]) => id && path?.startsWith(project.prefix) ? [[path.slice(project.prefix.length), id]] : []));
}
/** The folder, such as src/, from which most of a wheel's files come. */
function sourceFolder(paths, blobs) {
    const folders = ['', ...new Set([...blobs.keys()].flatMap((path) => /^[^/]+\//.exec(path)?.[0] ?? []))];
    const hits = new Map(folders.map((folder) => [folder, paths.filter((path) => blobs.has(folder + path)).length]));
    return folders.reduce((best, folder) => ((hits.get(folder) ?? 0) > (hits.get(best) ?? 0) ? folder : best));
}
const blobText = (project, id) => (0,_history__WEBPACK_IMPORTED_MODULE_6__.gitOutput)(project, ['cat-file', 'blob', id]);
/** Line ends differ by the machine that packed it, and a release may stamp its version into a line. */
async function isSame(project, id, bytes, version) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(id.length > 40 ? 'sha256' : 'sha1').update(`blob ${bytes.length}\0`);
    if (hash.update(bytes).digest('hex') === id)
        return true;
    const tagged = await blobText(project, id);
    if (tagged.startsWith('version https://git-lfs'))
        return true;
    const [theirs, ours] = [bytes.toString().split(/\r?\n/), tagged.split(/\r?\n/)];
    const isStamp = (line) => line.includes(version) && /version/i.test(line);
    return theirs.length === ours.length && theirs.every((line, at) => line === ours[at] || isStamp(line));
}
/** Modules of a wheel that the tag lacks, and that git would not have ignored as generated. */
async function addedModules(project, folder, built) {
    const added = [];
    for (const path of built.filter((each) => /(?<!_pb2|_pb2_grpc|__init__)\.py$/.test(each))) {
        const file = project.prefix + folder + path;
        const isIgnored = 'output' in (await (0,_io_git__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$)(project.root, ['check-ignore', '--no-index', '--', file]));
        // One that the project has never had was put there by the build.
        if (!isIgnored && project.has(file))
            added.push(path);
    }
    return added;
}
/** Where the published package.json requires other versions than the tagged one. Undefined if one does not parse. */
function changedRanges(packed, tagged, version) {
    const rangesIn = (text) => new Map((0,_ecosystems_npm__WEBPACK_IMPORTED_MODULE_1__/* .requirementsIn */ .m)({ dependencies: (0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)((0,_parse_json__WEBPACK_IMPORTED_MODULE_4__/* .parseBounded */ .nh)(text.trim())).dependencies }).map(({ name, range }) => [
        name,
        range,
    ]));
    let theirs, ours;
    try {
        [theirs, ours] = [rangesIn(packed), rangesIn(tagged)];
    }
    catch {
        return undefined;
    }
    return [...new Set([...theirs.keys(), ...ours.keys()])].flatMap((name) => {
        const [there, here] = [theirs.get(name), ours.get(name)];
        // Publishing fills in "workspace:*", and the versions of packages that are released together.
        const isFilledIn = (here !== undefined && !_parse_release_schemes__WEBPACK_IMPORTED_MODULE_5__/* .SCHEMES */ .d.npm.bounds(here)) || there?.includes(version);
        return there === here || isFilledIn
            ? []
            : `package.json (${name} is ${there ?? 'absent'}, and in the tag ${here ?? 'absent'})`;
    });
}


/***/ }),

/***/ 94516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitOutput: () => (/* binding */ gitOutput),
  historyOf: () => (/* binding */ historyOf),
  standings: () => (/* binding */ standings),
  tagOf: () => (/* binding */ tagOf),
  unreleased: () => (/* binding */ unreleased)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/ecosystems/release/store.ts
var store = __webpack_require__(32318);
// EXTERNAL MODULE: ./src/io/git.ts
var git = __webpack_require__(47500);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/parse/release/schemes.ts
var schemes = __webpack_require__(67749);
// EXTERNAL MODULE: ./src/parse/python-requirements.ts
var python_requirements = __webpack_require__(450);
;// CONCATENATED MODULE: ./src/parse/release/tags.ts

/** The tags that may mark releases of a package that goes by one of `names`, oldest first. */
function releaseTags(all, names, scheme) {
    const own = names.filter(Boolean).map(python_requirements/* normalName */.t);
    const tags = all.flatMap((name) => {
        const [, prefix = '', version = ''] = /^(?:(.*?)[@/_-])??(?:v\.?)?(\d+\.\d+.*)$/i.exec(name) ?? [];
        const isNamed = own.includes((0,python_requirements/* normalName */.t)(prefix));
        const isBare = /^(?:releases?|version|rel)?$/i.test(prefix);
        return (isNamed || isBare) && scheme.isValid(version) ? [{ name, version, isNamed }] : [];
    });
    return tags.sort((a, b) => scheme.compare(a.version, b.version) || Number(a.isNamed) - Number(b.isNamed));
}

// EXTERNAL MODULE: ./src/collect/release/subject.ts + 1 modules
var release_subject = __webpack_require__(73085);
;// CONCATENATED MODULE: ./src/collect/release/history.ts
// The repository's side of a release: its tags, and the commits since.







async function gitOutput({ root }, args) {
    const outcome = await (0,git/* git */.$)(root, args);
    if ('problem' in outcome)
        throw new store/* Obstacle */.I(`git: ${outcome.problem}`);
    return outcome.output;
}
const linesOf = (text) => text.split('\n').filter(Boolean);
const historyOf = (bench) => bench.once(historyOf, async () => {
    const subject = await (0,release_subject/* subjectOf */.et)(bench);
    if ('skip' in subject)
        return subject;
    const { spec, catalogue } = subject;
    const checkout = await (0,release_subject/* checkoutOf */.o5)(bench, spec);
    if ('skip' in checkout)
        return checkout;
    if (!catalogue)
        return { skip: 'There is no release to compare with.' };
    const { project, manifest } = checkout;
    const known = { ...checkout, catalogue, name: spec.name, scheme: schemes/* SCHEMES */.d[spec.registry] };
    if (project.noGit)
        return {
            ...known,
            tags: [],
            isWhole: false,
            lack: `There are no tags or commits to compare with: ${project.noGit}.`,
        };
    const folder = project.prefix.slice(0, -1);
    const names = [spec.name, external_node_path_.posix.basename(spec.name), folder, external_node_path_.posix.basename(folder)];
    const all = releaseTags(linesOf(await gitOutput(project, ['tag', '--list'])), names, known.scheme);
    // In a repository of several packages, a bare version is this one's only if this one had that version.
    const versions = [manifest?.version ?? '', ...catalogue.releases.map(({ version }) => version)];
    const isOwn = (tag) => versions.some((version) => isTagOf(tag, version, known.scheme));
    const named = all.filter(({ isNamed }) => isNamed);
    const trustsBare = folder === '' && named.length === 0 && all.some(isOwn);
    const tags = folder !== '' && named.length > 0 ? named : all.filter((tag) => tag.isNamed || trustsBare || isOwn(tag));
    const isShallow = (await gitOutput(project, ['rev-parse', '--is-shallow-repository'])).trim() === 'true';
    const lack = isShallow
        ? 'The clone is shallow, so its tags and commits are not known; set fetch-depth: 0.'
        : `The repository has no tag for any release of ${spec.name} (NO_TAGS), so what is unreleased cannot be told. Tag each release.`;
    return { ...known, tags, isWhole: !isShallow, lack: isShallow || tags.length === 0 ? lack : undefined };
});
const isTagOf = (tag, version, scheme) => scheme.isValid(version) && scheme.compare(tag.version, version) === 0;
/** Throws if the version has none. */
function tagOf({ tags, scheme, lack, name }, version) {
    const tag = tags.findLast((each) => isTagOf(each, version, scheme));
    if (tag)
        return tag.name;
    throw new store/* Obstacle */.I(lack ?? `${name} ${version} has no tag in this clone, so it cannot be compared with the repository.`);
}
const NONE_SERVED = 'Every release is withdrawn.';
async function standings(bench) {
    const history = await historyOf(bench);
    if ('skip' in history)
        return (0,facts/* skipped */.hT)(history.skip);
    const { name, project, manifest, catalogue, scheme, tags, lack } = history;
    const served = catalogue.resolve()?.version;
    if (served === undefined)
        return (0,facts/* skipped */.hT)(NONE_SERVED);
    const standingOf = (source, version) => {
        const order = scheme.compare(version, served);
        return {
            source,
            version,
            order: order > 0 ? 'ahead' : order < 0 ? 'behind' : 'same',
            isPrerelease: scheme.isPrerelease(version),
            release: catalogue.releases.find((release) => scheme.compare(release.version, version) === 0),
        };
    };
    // A tag on another branch, such as the next major's, is not this line's business, unless users get it.
    const merged = tags.length > 0 ? linesOf(await gitOutput(project, ['tag', '--list', '--merged', 'HEAD'])) : [];
    const tag = tags.findLast((each) => isTagOf(each, served, scheme) || (merged.includes(each.name) && !scheme.isPrerelease(each.version)));
    const version = manifest?.version;
    return (0,facts/* measured */.jh)({
        name,
        served,
        tag: tag && standingOf(tag.name, tag.version),
        manifest: manifest && version && scheme.isValid(version) ? standingOf(manifest.file, version) : undefined,
        hasHistory: history.isWhole,
    }, lack ? [lack] : []);
}
async function unreleased(bench) {
    const history = await historyOf(bench);
    if ('skip' in history)
        return (0,facts/* skipped */.hT)(history.skip);
    const { name, project, catalogue, lack } = history;
    const served = catalogue.resolve()?.version;
    if (served === undefined)
        return (0,facts/* skipped */.hT)(NONE_SERVED);
    if (lack)
        throw new store/* Obstacle */.I(lack);
    const tag = tagOf(history, served);
    // A commit that was picked onto a release branch is released, under another hash.
    const range = ['--no-merges', '--right-only', '--cherry-pick', `refs/tags/${tag}...HEAD`];
    const paths = project.prefix ? [`:(literal)${project.prefix}`] : [];
    const log = await gitOutput(project, [
        'log',
        '-z',
        '--no-show-signature',
        '--format=%h%n%cs%n%s%n%b',
        ...range,
        '--',
        ...paths,
    ]);
    const commits = log
        .split('\0')
        .filter(Boolean)
        .map((entry) => {
        const [hash = '', date = '', subject = '', ...body] = entry.split('\n');
        return { hash, date, subject, body: body.join('\n') };
    });
    return (0,facts/* measured */.jh)({ name, tag, commits });
}


/***/ }),

/***/ 28330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isPlaceholderVersion),
/* harmony export */   p: () => (/* binding */ isSameVersion)
/* harmony export */ });
/** What stands in for a version until a build sets it. */
const isPlaceholderVersion = (version) => !/^v?\d+(?:\.\d+)+(?:[-.]?[a-z\d][\w.-]*)?(?:\+[\w.-]+)?$/i.test(version) ||
    /^v?0\.0(?:\.0)?(?![.]?\d)|\+(?:source|local|unknown|dev)/.test(version);
const normal = (version) => version
    .toLowerCase()
    .replace(/^v|\+.*/g, '')
    .replace(/^[\d.]*\d/, (release) => release.replace(/(?:\.0+)+$/, ''))
    .replace(/[-.]?(alpha|beta|rc|a|b|dev|post)[-.]?(?=\d|$)/, (_, stage) => /^[ab]/.test(stage) ? stage.charAt(0) : stage);
/** "1.0" is "v1.0.0", and "1.0.0-beta.1" is "1.0.0b1". */
const isSameVersion = (a, b) => normal(a) === normal(b);


/***/ })

};
