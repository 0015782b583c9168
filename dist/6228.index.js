export const id = 6228;
export const ids = [6228];
export const modules = {

/***/ 50445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ Dependencies)
});

// EXTERNAL MODULE: ./src/io/project.ts
var project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/parse/release/overrun.ts
/** The major version of certifi, tzdata or attrs is the year, and a new one announces no break. */
function isDated({ version, time }, scheme) {
    const major = scheme.major(version);
    return major >= 1970 || (time !== undefined && major === new Date(time).getUTCFullYear() % 100);
}
/**
 * Whether an uncapped range now admits a higher major version than it was written for. `releases` are the
 * dependency's, oldest first. A range with no floor was written for what was newest at `madeAt`.
 */
function overrunOf({ name, range }, madeAt, releases, scheme) {
    const bounds = scheme.bounds(range);
    const stable = releases.filter(({ isPrerelease }) => !isPrerelease);
    const newest = stable.findLast(({ version, withdrawal }) => withdrawal === undefined && scheme.admits(range, version) !== false);
    if (!bounds || bounds.isCapped || !newest)
        return undefined;
    const current = stable.findLast(({ time }) => time !== undefined && madeAt !== undefined && time <= madeAt);
    const floor = bounds.floor ?? current?.version;
    if (floor === undefined)
        return { exempt: 'it has no floor, and the index does not say what was current then' };
    if (scheme.major(newest.version) <= scheme.major(floor))
        return undefined;
    if (isDated(newest, scheme))
        return { exempt: 'its major version is a year' };
    return { dependency: name, range, floor, newest: newest.version };
}

// EXTERNAL MODULE: ./src/parse/release/schemes.ts
var schemes = __webpack_require__(67749);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/collect/release/dependencies.ts





/** Holds uncapped requirements against what the index serves, and keeps what it could not tell. */
class Dependencies {
    bench;
    registry;
    gaps = [];
    exemptions = new Map();
    lookedUp = new Set();
    constructor(bench, registry) {
        this.bench = bench;
        this.registry = registry;
    }
    get leftOut() {
        return [...this.exemptions].map(([subject, reason]) => ({ subject, reason }));
    }
    /** `madeAt` is when the release that has the requirement was uploaded. */
    async overrunOf(requirement, madeAt) {
        const { name, range } = requirement;
        const scheme = schemes/* SCHEMES */.d[this.registry];
        const bounds = scheme.bounds(range);
        if (!bounds || bounds.isCapped)
            return undefined;
        if (!this.lookedUp.has(name) && this.lookedUp.size >= limits/* LIMITS */.b.lookedUpDependencies)
            return this.miss(`Only ${(0,wording/* figure */.vP)(this.lookedUp.size)} dependencies were looked up, which is the limit.`);
        this.lookedUp.add(name);
        // With no floor, the dates decide, and npm's brief answer has none.
        const isBrief = this.registry === 'npm' && bounds.floor !== undefined;
        const found = await (0,project/* orGap */.aS)(this.gaps, async () => ({
            catalogue: await this.bench.catalogueOf(this.registry, name, isBrief),
        }));
        if (!found?.catalogue)
            return (found && this.miss(`The dependency ${name} does not exist on the index, so its newest version is not known.`));
        const overrun = overrunOf(requirement, madeAt, found.catalogue.releases, scheme);
        if (!overrun || !('exempt' in overrun))
            return overrun;
        this.exemptions.set(name, overrun.exempt);
        return undefined;
    }
    miss(gap) {
        if (!this.gaps.includes(gap))
            this.gaps.push(gap);
    }
}


/***/ }),

/***/ 17227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   brokenReleases: () => (/* binding */ brokenReleases),
/* harmony export */   catalogue: () => (/* binding */ catalogue)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1374);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _parse_release_schemes__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67749);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60295);
/* harmony import */ var _dependencies__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50445);
/* harmony import */ var _subject__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73085);







async function withCatalogue(bench, work) {
    const subject = await (0,_subject__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(bench);
    if ('skip' in subject)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(subject.skip);
    return subject.catalogue ? work(subject.spec, subject.catalogue) : (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .unmeasured */ .Q8)(await (0,_subject__WEBPACK_IMPORTED_MODULE_5__/* .absenceOf */ .Lr)(bench, subject.spec));
}
const catalogue = (bench) => withCatalogue(bench, ({ registry, name }, { releases }) => (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .measured */ .jh)({ registry, name, releases }));
/** The releases of which all four conditions hold. The index is asked about a dependency only once three do. */
const brokenReleases = (bench) => withCatalogue(bench, async ({ registry }, listing) => {
    const scheme = _parse_release_schemes__WEBPACK_IMPORTED_MODULE_3__/* .SCHEMES */ .d[registry];
    const offered = listing.releases.filter(({ withdrawal, isPrerelease }) => withdrawal === undefined && !isPrerelease);
    const successor = offered.find((release) => release === listing.resolve()) ?? offered.at(-1);
    if (!successor)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('Every release is withdrawn or a pre-release.');
    const older = offered.slice(0, offered.indexOf(successor));
    const theirs = older.length > 0 ? await listing.requirementsOf(successor) : [];
    const dependencies = new _dependencies__WEBPACK_IMPORTED_MODULE_4__/* .Dependencies */ .i(bench, registry);
    const { gaps } = dependencies;
    const walked = await requirementsOfEach(listing, older.slice(-_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.walkedReleases), gaps);
    if (older.length > _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.walkedReleases)
        gaps.push(`Only the newest ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .figure */ .vP)(_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.walkedReleases)} of ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(older.length, 'older release')} were read, which is the limit.`);
    const broken = [];
    for (const [{ version, time }, requirements] of walked) {
        for (const requirement of requirements) {
            const successorRange = theirs.find(({ name }) => name === requirement.name)?.range;
            const excludes = (floor = '0.0.0') => scheme.admits(successorRange ?? '', floor) === false;
            if (successorRange === undefined || !excludes(scheme.bounds(requirement.range)?.floor))
                continue;
            const overrun = await dependencies.overrunOf(requirement, time);
            if (overrun && excludes(overrun.floor))
                broken.push({ ...overrun, version, successorRange });
        }
    }
    // A walk that was cut short, and found nothing, is not clean.
    const examined = gaps.length > 0 && broken.length === 0 ? 0 : walked.size + 1;
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_1__/* .measured */ .jh)({ examined, successor: successor.version, broken, leftOut: dependencies.leftOut }, gaps);
});
/** Oldest first. A release that cannot be read is a gap. */
async function requirementsOfEach(listing, releases, gaps) {
    const read = new Map();
    for (let at = 0; at < releases.length; at += _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sideBySide) {
        const batch = releases.slice(at, at + _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sideBySide).map(async (release) => {
            const own = [];
            return { release, own, requirements: await (0,_io_project__WEBPACK_IMPORTED_MODULE_0__/* .orGap */ .aS)(own, () => listing.requirementsOf(release)) };
        });
        for (const { release, own, requirements } of await Promise.all(batch)) {
            if (requirements)
                read.set(release, requirements);
            gaps.push(...own.filter((gap) => !gaps.includes(gap)));
        }
    }
    return read;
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
