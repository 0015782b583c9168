export const id = 6700;
export const ids = [6700];
export const modules = {

/***/ 26700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shipment: () => (/* binding */ shipment)
/* harmony export */ });
/* harmony import */ var _ecosystems_release_store__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32318);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1374);
/* harmony import */ var _parse_versions__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28330);
/* harmony import */ var _subject__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73085);





/** What the index has, in two requests: one to the API that installers use, and one to check it against. */
async function shipment(bench) {
    const subject = await (0,_subject__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(bench);
    if ('skip' in subject)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)(subject.skip);
    const { spec, catalogue } = subject;
    const { registry, name, version } = spec;
    const index = catalogue?.index ?? (await bench.store(registry)).indexesOf(name).join(', ');
    if (!catalogue)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .measured */ .jh)({ registry, name, index, absence: await (0,_subject__WEBPACK_IMPORTED_MODULE_3__/* .absenceOf */ .Lr)(bench, spec), leftOut: [] });
    const gaps = [];
    const differences = await (0,_io_project__WEBPACK_IMPORTED_MODULE_1__/* .orGap */ .aS)(gaps, () => catalogue.contradictions());
    if (differences?.length)
        throw (0,_ecosystems_release_store__WEBPACK_IMPORTED_MODULE_0__/* .unconfirmed */ .B)(index, name, differences);
    const leftOut = differences || gaps.length > 0 ? [] : [{ subject: 'a second opinion', reason: `${index} has only one API` }];
    const latest = version === undefined ? await lastMade(bench, spec, catalogue) : catalogue.resolve(version);
    if (!latest && version === undefined)
        throw new _ecosystems_release_store__WEBPACK_IMPORTED_MODULE_0__/* .Obstacle */ .I(`${index} does not say which release of ${name} is the latest.`);
    const absence = latest ? undefined : await (0,_subject__WEBPACK_IMPORTED_MODULE_3__/* .absenceOf */ .Lr)(bench, spec, catalogue);
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .measured */ .jh)({ registry, name, index, absence, latest, served: catalogue.resolve()?.version, leftOut }, gaps);
}
/** A yank sends users back to an older release. One that the project has moved on from, such as a mistyped 10.0, is history. */
async function lastMade(bench, spec, { releases, resolve }) {
    const served = resolve();
    if (spec.registry === 'npm')
        return served ?? releases.at(-1);
    const highest = releases.findLast(({ isPrerelease }) => !isPrerelease) ?? releases.at(-1);
    if (!served || served === highest)
        return highest;
    if (highest?.time !== undefined && served.time !== undefined)
        return served.time > highest.time ? served : highest;
    const checkout = await (0,_subject__WEBPACK_IMPORTED_MODULE_3__/* .checkoutOf */ .o5)(bench, spec);
    const own = 'manifest' in checkout ? checkout.manifest?.version : undefined;
    return own !== undefined && (0,_parse_versions__WEBPACK_IMPORTED_MODULE_4__/* .isSameVersion */ .p)(own, served.version) ? served : highest;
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
