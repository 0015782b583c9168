export const id = 4695;
export const ids = [4695];
export const modules = {

/***/ 84695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  packaged: () => (/* binding */ packaged),
  packagedServer: () => (/* binding */ packagedServer)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/ecosystems/release/store.ts
var release_store = __webpack_require__(32318);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/python-requirements.ts
var python_requirements = __webpack_require__(450);
// EXTERNAL MODULE: ./src/parse/release/failures.ts
var failures = __webpack_require__(38690);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/ecosystems/installed.ts
var installed = __webpack_require__(30315);
// EXTERNAL MODULE: ./src/io/git.ts
var git = __webpack_require__(47500);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/collect/release/copy.ts









const NEVER_PACKED = /^(?:node_modules|\.git|\.?venv|__pycache__|\.tox|\.[a-z]+_cache|\.turbo|\.pnpm-store)$/;
/**
 * Packers write into the folder that they pack, so they get a copy: the repository's files, and the package's build
 * output, less what `stale` matches by its path in the package. Gives the package's folder in the copy.
 */
async function copyCheckout(project, into, stale) {
    const { root, prefix } = project;
    // A build may take its version, or its list of files, from git.
    if (!project.noGit && 'output' in (await (0,git/* git */.$)(into, ['clone', '--quiet', '--shared', '--no-checkout', root, '.'])))
        await (0,git/* git */.$)(into, ['read-tree', 'HEAD']);
    try {
        let bytes = 0;
        for (const file of new Set([...project.files, ...(await filesUnder(root, prefix, stale))])) {
            const source = await (0,promises_.realpath)((0,external_node_path_.join)(root, file)).catch(() => '');
            const stats = source.startsWith(root + external_node_path_.sep) ? await (0,promises_.stat)(source) : undefined;
            if (!stats)
                continue;
            if ((bytes += stats.size) > limits/* LIMITS */.b.checkoutBytes)
                throw new Error(`it is over ${(0,wording/* size */.Ej)(limits/* LIMITS */.b.checkoutBytes)}`);
            await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(into, file)), { recursive: true });
            if ((await (0,promises_.lstat)((0,external_node_path_.join)(root, file))).isSymbolicLink())
                await (0,promises_.symlink)(into + source.slice(root.length), (0,external_node_path_.join)(into, file));
            else if (stats.isFile())
                await (0,promises_.copyFile)(source, (0,external_node_path_.join)(into, file), external_node_fs_.constants.COPYFILE_FICLONE);
        }
    }
    catch (error) {
        throw new release_store/* Obstacle */.I(`The checkout could not be copied to be packed: ${(0,files/* causeOf */.rl)(error)}.`);
    }
    return (0,external_node_path_.join)(into, prefix);
}
/** For a build, and for bundled dependencies. Each package is linked apart, so that an install cannot empty the real folder. */
async function lendModules(project, into) {
    for (const modules of (0,installed/* foldersUp */.TS)(project)
        .map((folder) => (0,external_node_path_.join)(folder, 'node_modules'))
        .filter(files/* exists */.t2)) {
        const copy = into + modules.slice(project.root.length);
        await (0,promises_.mkdir)(copy, { recursive: true });
        for (const entry of await (0,promises_.readdir)(modules))
            await (0,promises_.symlink)((0,external_node_path_.join)(modules, entry), (0,external_node_path_.join)(copy, entry), 'junction');
    }
}
async function filesUnder(root, prefix, stale) {
    const [files, folders] = [[], [prefix]];
    for (const folder of folders) {
        if (files.length + folders.length > limits/* LIMITS */.b.projectFiles)
            throw new Error(`it has over ${(0,wording/* figure */.vP)(limits/* LIMITS */.b.projectFiles)} files`);
        for (const entry of await (0,promises_.readdir)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
            if (NEVER_PACKED.test(entry.name) || stale?.test(folder.slice(prefix.length) + entry.name))
                continue;
            if (entry.isDirectory())
                folders.push(`${folder}${entry.name}/`);
            else
                files.push(folder + entry.name);
        }
    }
    return files;
}

// EXTERNAL MODULE: ./src/collect/release/install.ts
var install = __webpack_require__(55047);
// EXTERNAL MODULE: ./src/collect/release/subject.ts + 1 modules
var subject = __webpack_require__(73085);
// EXTERNAL MODULE: ./src/collect/release/trial.ts + 1 modules
var trial = __webpack_require__(64231);
;// CONCATENATED MODULE: ./src/collect/release/packaged.ts















/** setuptools would take what an earlier build has left, and so hide a module that is no longer packed. */
const EARLIER_BUILD = /^(?:build|dist)$|\.egg-info$/;
/** Packs the checkout, installs the result and starts it. */
async function packaged(bench, context) {
    if (bench.settings.metadataOnly)
        return (0,facts/* skipped */.hT)(install/* NOTHING_INSTALLED */.P6);
    const [candidate, project] = [await (0,subject/* candidateOf */.RH)(bench), await bench.project()];
    if ('skip' in candidate || !project)
        return (0,facts/* skipped */.hT)('skip' in candidate ? candidate.skip : subject/* NO_PROJECT */.m0);
    const { registry, manifest } = candidate;
    const { name, version } = manifest;
    if (Object.keys(manifest.programs).length === 0 && !project.own.some((file) => file.endsWith('/__main__.py')))
        return (0,facts/* skipped */.hT)(`${manifest.file} has no bin or console script.`);
    const archive = await pack(bench, project, candidate);
    if (typeof archive !== 'string')
        return (0,trial/* failedTrial */.Ge)(name, version, archive);
    const { spec } = bench.settings;
    const outcome = await (0,install/* install */.ai)(bench, { registry, name, extras: spec?.name === name ? spec.extras : undefined }, archive);
    if ('kind' in outcome) {
        await refuseIfSibling(project, candidate, outcome);
        return (0,trial/* failedTrial */.Ge)(name, version, outcome);
    }
    const tried = (bench.attempts.packaged = await (0,trial/* attempt */.CD)(bench, outcome, context));
    return (0,trial/* trialOf */.Qm)(explained(withOtherPrograms(tried), project, candidate, bench.settings.allowsScripts));
}
const packagedServer = (bench) => (0,trial/* serverFaults */.Li)(bench, bench.attempts.packaged?.target, ['schema'], ['error']);
async function pack(bench, project, { registry, manifest, data }) {
    const isRewritten = manifest.requirements.some(({ range, group }) => group !== 'devDependencies' && /^(?:workspace|catalog):/.test(range)) || ['bin', 'directory'].some((key) => key in (0,json/* objectOf */.Xy)(data.publishConfig));
    if (isRewritten)
        throw new release_store/* Obstacle */.I(`${manifest.file} is rewritten by pnpm or Yarn as it is published, so npm cannot pack what users would get.`);
    const store = await bench.store(registry);
    bench.progress('Copying the checkout');
    const into = bench.scratch.folder('checkout');
    const copy = await copyCheckout(project, into, registry === 'pypi' ? EARLIER_BUILD : undefined);
    const builds = bench.settings.allowsScripts && registry === 'npm';
    if (builds || (data.bundleDependencies ?? data.bundledDependencies))
        await lendModules(project, into);
    const archive = await store.pack(copy, bench.scratch.folder('packed'));
    if (typeof archive === 'string')
        return archive;
    const evidence = (0,failures/* installerError */.zA)(archive.output);
    const excuse = (0,failures/* excuseForInstall */.Ec)(archive.output) ??
        (/: (?:command )?not found|No module named '?(?:pip|wheel)\b/.test(archive.output)
            ? 'a tool of its build is not installed'
            : undefined) ??
        (builds && /command failed/.test(archive.output) ? 'its build failed in a copy of the checkout' : undefined);
    if (excuse)
        throw new release_store/* Obstacle */.I(`${manifest.name} could not be packed: ${excuse}.\n${evidence}`);
    // pip does not tell a build requirement that is not there from an index that is down.
    const unmet = store.unmetIn(archive.output);
    if (unmet)
        await bench.catalogueOf(registry, unmet.name, true);
    return { kind: 'pack', subject: manifest.name, message: 'The checkout cannot be packed.', evidence };
}
/** Packages of one repository are released together, so one of them may need a version that is not out yet. */
async function refuseIfSibling(project, { manifest }, { evidence }) {
    for (const file of project.files.filter((each) => external_node_path_.posix.basename(each) === external_node_path_.posix.basename(manifest.file))) {
        const data = await (0,io_project/* orGap */.aS)([], () => (0,data_files/* dataOf */.q)(file, project.read(file), file.endsWith('.json') ? 'JSON' : 'TOML'));
        const name = data?.name ?? (0,json/* objectOf */.Xy)(data?.project).name;
        const isNeeded = typeof name === 'string' && manifest.requirements.some((each) => (0,python_requirements/* normalName */.t)(each.name) === (0,python_requirements/* normalName */.t)(name));
        if (isNeeded && data?.private !== true && evidence.includes(name))
            throw new release_store/* Obstacle */.I(`${manifest.name} needs a version of ${name}, from ${file}, that is not published yet.`);
    }
}
/** Users get every program, not only the server. */
function withOtherPrograms(tried) {
    const { installation } = tried;
    const others = Object.keys(installation.manifest.programs)
        .flatMap((program) => installation.programOf(program).fault ?? [])
        .filter(({ kind }) => kind === 'shebang' || !installation.excuseFor(''));
    return {
        ...tried,
        faults: [
            ...tried.faults,
            ...others.filter(({ subject }) => tried.faults.every((each) => each.subject !== subject)),
        ],
    };
}
/** With the checkout at hand, a failure can be traced to its cause. */
function explained(tried, project, candidate, allowsScripts) {
    const forDevelopment = developmentImports(tried, candidate);
    const [faults, gaps] = [[...forDevelopment], [...tried.gaps]];
    const inCheckout = (file) => (0,files/* exists */.t2)((0,external_node_path_.join)(project.root, project.prefix, file));
    const scripts = Object.keys((0,json/* objectOf */.Xy)(candidate.data.scripts));
    const isBuiltByScript = scripts.some((script) => /^(?:build|compile|bundle|prepublish)/.test(script) || (!allowsScripts && /^prepa(?:re|ck)$/.test(script)));
    for (const fault of tried.faults) {
        const missing = fault.kind === 'missing-bin' ? fault.subject : ownFileIn(fault.evidence, tried.installation.home);
        const module = (0,failures/* missingModuleIn */._I)(fault.evidence);
        if (module && forDevelopment.some(({ subject }) => provides(subject, module, candidate)))
            continue;
        if (missing !== undefined && inCheckout(missing))
            faults.push({ ...fault, message: `${fault.message} The checkout has ${missing}, and packing leaves it out.` });
        else if (missing !== undefined &&
            isBuiltByScript &&
            (!missing.includes('/') || !inCheckout(missing.split('/', 1).join())))
            gaps.push(`${missing} is not built yet. Run the project's build first, or let npm pack run it with --allow-install-scripts.`);
        else
            faults.push(fault);
    }
    return { ...tried, faults, gaps };
}
/** The file of the package's own that an error says is not there. */
function ownFileIn(error, home) {
    const missing = (0,failures/* missingModuleIn */._I)(error) ?? '';
    const [, requirer] = /Require stack:\n- (.+)/.exec(error) ?? [];
    const path = missing.startsWith('.') && requirer
        ? (0,external_node_path_.join)(requirer, '..', missing)
        : missing.startsWith('file:')
            ? (0,external_node_url_.fileURLToPath)(missing)
            : missing;
    return path.startsWith(home) ? (0,external_node_path_.relative)(home, path).replaceAll('\\', '/') : undefined;
}
/** A Python module need not be named like its package: python-dotenv gives dotenv, and PyYAML yaml. */
function provides(dependency, module, { registry }) {
    if (registry === 'npm')
        return (0,failures/* npmPackageOf */.ZP)(module) === dependency;
    const top = (0,python_requirements/* normalName */.t)(module.split('.', 1).join());
    return [top, `py${top}`, `python-${top}`, `${top}-python`].includes(dependency);
}
const DEVELOPMENT = /^devDependencies$|group |^extra (?:dev|test|doc|lint|typ)/;
function developmentImports({ installation, reach, faults }, candidate) {
    const { requirements, file } = candidate.manifest;
    const shipped = [
        ...requirements.filter(({ group }) => !DEVELOPMENT.test(group)),
        ...installation.manifest.requirements,
    ];
    const names = new Set(requirements.map(({ name }) => name).filter((name) => shipped.every((each) => each.name !== name)));
    return [...names].flatMap((name) => {
        const uses = reach?.uses.filter((use) => !use.isGuarded && provides(name, use.name, candidate)) ?? [];
        const failure = faults.find(({ evidence }) => provides(name, (0,failures/* missingModuleIn */._I)(evidence) ?? '', candidate));
        if (!failure && uses.length === 0)
            return [];
        const isLucky = !failure && uses.every(({ isInstalled }) => isInstalled);
        const where = `${(0,wording/* listed */.KE)([...new Set(uses.map((use) => use.file))]) || 'The program'} imports it.`;
        return [
            {
                kind: 'dev-dependency',
                subject: name,
                severity: isLucky ? 'warning' : undefined,
                message: `The program imports ${name}, which ${file} lists only for development.${isLucky ? ' It works only as long as another dependency brings it along.' : ''}`,
                evidence: failure?.evidence ?? where,
            },
        ];
    });
}


/***/ })

};
