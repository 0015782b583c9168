export const id = 3014;
export const ids = [3014,1609,1689];
export const modules = {

/***/ 53155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ told),
/* harmony export */   F$: () => (/* binding */ textGiven),
/* harmony export */   aC: () => (/* binding */ keep),
/* harmony export */   nv: () => (/* binding */ onlyFile)
/* harmony export */ });
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65273);



const textGiven = (given, name) => given.get(name)?.value.toString().trim();
/** Lines for a person, or one JSON document if that was asked for. */
const told = (given, data, lines) => textGiven(given, 'format') === 'json' ? (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visibleJson */ .$m)(data) : `${lines.flatMap(_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visibleLines */ .gB).join('\n')}\n`;
function onlyFile(command, [file, extra]) {
    if (file === undefined)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${command} needs the file of a JSON report.`);
    if (extra !== undefined)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${command} takes one file, and "${extra}" is a second.`);
    return file;
}
function keep(file, text) {
    try {
        (0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .writeAtomically */ .vK)(file, text);
    }
    catch (error) {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${file} could not be written: ${(0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}.`);
    }
}


/***/ }),

/***/ 33014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UNKNOWN_ACTION: () => (/* binding */ UNKNOWN_ACTION),
  runInit: () => (/* binding */ runInit)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/collect/project/live-schedule.ts + 10 modules
var live_schedule = __webpack_require__(64227);
// EXTERNAL MODULE: ./src/ecosystems/index.ts + 1 modules
var ecosystems = __webpack_require__(23904);
// EXTERNAL MODULE: ./src/ecosystems/find-server.ts
var find_server = __webpack_require__(37900);
// EXTERNAL MODULE: ./src/ecosystems/open.ts
var ecosystems_open = __webpack_require__(11609);
// EXTERNAL MODULE: ./src/io/files.ts
var io_files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/io/git.ts
var git = __webpack_require__(47500);
// EXTERNAL MODULE: ./src/io/github-place.ts
var github_place = __webpack_require__(89811);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/product.ts
var product = __webpack_require__(44678);
// EXTERNAL MODULE: ./src/model/watch.ts
var watch = __webpack_require__(92178);
// EXTERNAL MODULE: ./src/parse/canonical.ts
var canonical = __webpack_require__(71689);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/commands/command.ts
var commands_command = __webpack_require__(53155);
// EXTERNAL MODULE: ./src/commands/repository.ts
var repository = __webpack_require__(6756);
// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
;// CONCATENATED MODULE: ./src/commands/init/build.ts
// How a runner installs and builds this project. It is a first guess, which the user may edit.


const NODE = 24;
const PYTHON_MINOR = 13;
async function buildOf(project, manifest) {
    if (!manifest || manifest.ecosystem === 'other')
        return { build: {}, live: { command: 'make live-tests' } };
    const data = await (0,data_files/* dataOf */.q)(manifest.file, project.read(manifest.file), manifest.ecosystem === 'npm' ? 'JSON' : 'TOML');
    return manifest.ecosystem === 'npm' ? npmBuild(project, data) : pythonBuild(project, data);
}
/** The version in a file such as .nvmrc. */
function pinnedIn(project, ...names) {
    const file = names.map((name) => project.nearest(name)).find(Boolean);
    return file && /^v?(\d+(?:\.\d+)*)\s*$/m.exec(project.read(file))?.[1];
}
/** `setup` starts at the repository's root. A subshell takes a command to the folder of `file`. */
function beside(file, command) {
    const folder = file.replace(/\/?[^/]*$/, '');
    return folder
        ? `(cd ${/^\w[\w./@-]*$/.test(folder) ? folder : `'./${folder.replaceAll("'", "'\\''")}'`} && ${command})`
        : command;
}
function npmBuild(project, { scripts }) {
    const manifest = `${project.prefix}package.json`;
    const installers = [
        ['pnpm-lock.yaml', 'pnpm', 'corepack enable && pnpm install --frozen-lockfile'],
        [
            'yarn.lock',
            'yarn',
            `corepack enable && yarn install --${project.nearest('.yarnrc.yml') ? 'immutable' : 'frozen-lockfile'}`,
        ],
        ['package-lock.json', 'npm', 'npm ci'],
        ['bun.lock', 'bun', 'npm install --global bun && bun install --frozen-lockfile'],
    ];
    const [lock = '', runner = 'npm', install = 'npm install --no-package-lock'] = installers.find(([name = '']) => project.nearest(name)) ?? [];
    const names = Object.keys((0,json/* objectOf */.Xy)(scripts));
    const steps = [
        beside((lock && project.nearest(lock)) || manifest, install),
        ...(names.includes('build') ? [beside(manifest, `${runner} run build`)] : []),
    ];
    const live = names.find((name) => /(?:^|[:_-])live(?:$|[:_-])/.test(name));
    return {
        build: { 'node-version': pinnedIn(project, '.nvmrc', '.node-version') ?? String(NODE), setup: steps.join('\n') },
        live: { command: live ? `${runner} run ${live}` : `${runner} run test${runner === 'npm' ? ' --' : ''} live` },
    };
}
function pythonBuild(project, { project: table, 'dependency-groups': groups }) {
    const manifest = `${project.prefix}pyproject.toml`;
    const { 'requires-python': range, 'optional-dependencies': extras } = (0,json/* objectOf */.Xy)(table);
    const [floor, cap] = [/>=? ?3\.(\d+)/, /< ?3\.(\d+)/].map((bound) => Number(bound.exec((0,json/* textOf */.b6)(range))?.[1] ?? 0));
    const minor = Math.max(floor ?? 0, cap ? Math.min(cap - 1, PYTHON_MINOR) : PYTHON_MINOR);
    const withPytest = (sets) => Object.keys(sets).find((name) => JSON.stringify(sets[name]).includes('"pytest'));
    const [extra, group] = [withPytest((0,json/* objectOf */.Xy)(extras)), withPytest((0,json/* objectOf */.Xy)(groups))].map((name) => name && /^[\w.-]+$/.test(name) ? name : undefined);
    const pip = 'python -m venv .venv && .venv/bin/pip install';
    const [install, forTests] = project.nearest('uv.lock')
        ? ['pip install uv && uv sync --frozen', group ? ` --group ${group}` : extra && ` --extra ${extra}`]
        : project.nearest('poetry.lock')
            ? ['pip install poetry && POETRY_VIRTUALENVS_IN_PROJECT=true poetry install', extra && ` --extras ${extra}`]
            : [`${pip} -e .`, extra ? `[${extra}]` : group ? ` --group ${group}` : ' pytest'];
    return {
        build: { 'python-version': pinnedIn(project, '.python-version') ?? `3.${minor}`, setup: beside(manifest, install) },
        live: { command: 'pytest -m live', setup: beside(manifest, install + (forTests ?? '')) },
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/commands/init/callers.ts
// The short workflows that a user keeps. `init` fills them in, and workflows/ has them as samples.


const CALLERS = ['pull-request', 'canary', 'badge', 'live-tests', 'pin-drift', 'telegram', 'fix'];
const READS_PULLS = { 'pull-requests': 'read', checks: 'read', statuses: 'read', actions: 'read' };
const passed = (...names) => Object.fromEntries(names.map((name) => [name, `\${{ secrets.${name} }}`]));
const SERVER_ENV = { 'server-env': '${{ secrets.MCP_SERVER_ENV }}' };
const TELEGRAM = passed('TELEGRAM_BOT_TOKEN', 'TELEGRAM_ANNOUNCE_TO', 'TELEGRAM_ALLOW_FROM');
const fileOf = (caller, { name }) => watch/* CANARY_CALLER */.XB.replace('canary', [name, caller].filter(Boolean).join('-'));
const asked = (description) => ({ description, type: 'string', required: false });
function partsOf(caller, plan) {
    const { name, dir, build, live, minute, defaultBranch } = plan;
    const where = name ? { name, dir } : {};
    const weekly = (day, inputs) => ({
        schedule: [{ cron: `${minute} 5 * * ${day}` }],
        workflow_dispatch: inputs ? { inputs } : {},
    });
    const tracks = { contents: 'read', issues: 'write' };
    switch (caller) {
        case 'pull-request':
            return {
                remark: 'Audits each pull request, and keeps one comment on it up to date.',
                on: { pull_request: {} },
                permissions: { contents: 'read', 'pull-requests': 'write' },
                inputs: { ...where, ...build },
                secrets: SERVER_ENV,
            };
        case 'canary':
            return {
                remark: `Audits each Monday, online too, and keeps an issue for each probe. For every day: "${minute} 5 * * *".`,
                on: weekly(1, {
                    ref: {
                        description: 'A branch, tag or commit. Its result is only announced.',
                        type: 'string',
                        required: false,
                    },
                }),
                // By this, /status tells a run of the default branch from that of another ref.
                runName: '${{ github.workflow }}: ${{ inputs.ref || github.ref_name }}',
                permissions: { ...tracks, ...READS_PULLS },
                inputs: { ...where, ...build, ref: '${{ inputs.ref }}' },
                secrets: { ...SERVER_ENV, ...TELEGRAM },
            };
        case 'badge':
            return {
                remark: 'Audits the default branch, and commits the badge. No other workflow writes it.',
                on: { push: { branches: [defaultBranch] }, workflow_dispatch: {} },
                permissions: { contents: 'write' },
                inputs: {
                    ...where,
                    ...build,
                    'badge-path': name ? `${name}.json` : undefined,
                    'badge-branch': name ? watch/* BADGE_BRANCH */.ZA : undefined,
                },
                secrets: SERVER_ENV,
            };
        case 'live-tests':
            return {
                remark: 'Runs the tests that reach the real data source each Tuesday, and keeps an issue while they fail.',
                on: weekly(2),
                permissions: tracks,
                inputs: { ...where, ...build, setup: live.setup ?? build.setup, 'live-command': live.command },
                secrets: { ...SERVER_ENV, ...TELEGRAM },
            };
        case 'pin-drift':
            return {
                remark: 'Checks the pinned tags each Wednesday, and builds nothing. The canary does this too.',
                on: weekly(3),
                permissions: tracks,
                inputs: where,
                secrets: TELEGRAM,
            };
        case 'telegram':
            return {
                remark: 'Answers Telegram. Each poll costs a private repository a minute; with the relay, remove the schedule.',
                on: {
                    schedule: [{ cron: `${minute % 15}-59/15 * * * *` }],
                    workflow_dispatch: { inputs: { 'update-id': asked('Set by the relay.'), message: asked('Likewise.') } },
                },
                runName: `\${{ inputs.update-id && format('${watch/* RELAYED_RUN */.Ru} {0}', inputs.update-id) || github.workflow }}`,
                permissions: { contents: 'read', issues: 'read', actions: 'write' },
                inputs: { canary: fileOf('canary', plan), fix: fileOf('fix', plan) },
                secrets: passed('TELEGRAM_BOT_TOKEN', 'TELEGRAM_ALLOW_FROM'),
            };
        case 'fix':
            return {
                remark: 'Repairs stale versions and pins when a person asks, and opens one pull request.',
                on: { workflow_dispatch: { inputs: { fingerprint: asked('One finding. Default: all that have a repair.') } } },
                permissions: { contents: 'write', ...READS_PULLS, 'pull-requests': 'write' },
                inputs: {
                    ...where,
                    ...build,
                    fingerprint: '${{ inputs.fingerprint }}',
                    'app-client-id': '${{ vars.MCP_FIX_APP_CLIENT_ID }}',
                },
                secrets: {
                    ...SERVER_ENV,
                    'app-private-key': '${{ secrets.MCP_FIX_APP_KEY }}',
                    token: '${{ secrets.MCP_FIX_TOKEN }}',
                    ...TELEGRAM,
                },
            };
    }
}
/** GitHub keeps one waiting run for each group, and drops the others. */
const GROUPED_BY = {
    'pull-request': '-${{ github.ref }}',
    canary: '-${{ inputs.ref }}',
    telegram: '-${{ inputs.update-id }}',
    fix: '-${{ inputs.fingerprint }}',
};
function callerText(caller, plan) {
    const { remark, on, permissions, inputs, secrets, runName } = partsOf(caller, plan);
    const uses = `${plan.action.repository}/.github/workflows/${caller}.yml@${plan.action.ref}`;
    const sections = {
        name: ['MCP', plan.name, caller.replace('-', ' ')].filter(Boolean).join(' '),
        ...(runName && { 'run-name': runName }),
        on,
        permissions: {},
        concurrency: {
            group: `\${{ github.workflow }}${GROUPED_BY[caller] ?? ''}`,
            'cancel-in-progress': caller === 'pull-request',
        },
        jobs: { 'mcp-steward': { uses, permissions, with: Object.keys(inputs).length > 0 ? inputs : undefined, secrets } },
    };
    return `# ${remark}\n${spacedYaml(sections)}`;
}
/** A workflow as people write one, with a blank line between its sections. */
const spacedYaml = (sections) => Object.entries(sections)
    .map(([key, value]) => (0,dist.stringify)({ [key]: value }, { lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false }))
    .join('\n');

;// CONCATENATED MODULE: ./src/commands/init/settings.ts

/** A mcp-steward.yml that changes nothing yet, but for the server's command if that was given. */
function settingsText({ repository, ref }, command, isFound) {
    const server = command
        ? (0,dist.stringify)({ stdio: command.some((word) => /[\s"'\\]/.test(word)) ? command : command.join(' ') }, { lineWidth: 0 }).trimEnd()
        : `# ${isFound ? 'The server is found from the manifest. To start it otherwise' : 'No server was found, so only the project is audited. Say how it starts'}:\n# stdio: node build/server.js`;
    return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/schemas/settings.schema.json

${server}

# Variables for the server. Secret ones go into the repository's secret MCP_SERVER_ENV, as NAME=VALUE lines.
# env: { LOG_LEVEL: error }

fail-on: error
# min-score: 80

# Calls that must keep working. The canary makes the live ones.
# contract:
#   - tool: find_books
#     arguments: { author: Austen }
#     live: true
#     min-count: 3
`;
}

;// CONCATENATED MODULE: ./src/commands/init/index.ts



















const UNKNOWN_ACTION = { repository: 'OWNER/mcp-steward', ref: 'v1' };
/** Writes the settings and the callers. A file that is there already is left as it is. */
async function runInit({ given }) {
    const dir = (0,commands_command/* textGiven */.F$)(given, 'dir') ?? '.';
    if (!(0,io_files/* isFolder */.lQ)(dir))
        throw new errors/* UsageError */.eb(`--dir: ${dir} is not a folder.`);
    const project = await (0,ecosystems_open.openProject)((0,external_node_path_.resolve)(dir)).catch((error) => {
        throw error instanceof io_project/* Unreadable */.IO ? new errors/* UsageError */.eb(error.message) : error;
    });
    const place = given.has('repository') ? await (0,repository/* repositoryKnown */.L)(given) : await (0,github_place/* repositoryOf */._M)(dir);
    const doubts = [];
    const [manifest] = await (0,ecosystems/* manifestsIn */.IK)(project, project.prefix, doubts);
    const plan = {
        action: actionOf(given),
        defaultBranch: await defaultBranchOf(dir),
        minute: 1 + (parseInt((0,canonical.digestOf)(place?.repo ?? manifest?.name ?? ''), 16) % 59),
        name: external_node_path_.posix.basename(project.prefix).replace(/[^\w.-]+/g, '-'),
        dir: project.prefix.slice(0, -1),
        ...((await (0,io_project/* orGap */.aS)(doubts, () => buildOf(project, manifest))) ?? (await buildOf(project, undefined))),
    };
    const command = given.get('stdio')?.value;
    const isFound = !('none' in (await (0,find_server.findServer)(project)).search);
    const settings = product/* SETTINGS_FILES */.E.map((name) => project.prefix + name).find((file) => project.has(file));
    const files = [
        [settings ?? project.prefix + product/* SETTINGS_FILES */.E[0], settingsText(plan.action, command, isFound)],
        ...(await callersFor(given, project)).map((caller) => [
            `.github/workflows/${fileOf(caller, plan)}`,
            callerText(caller, plan),
        ]),
    ];
    const [written, kept] = [[], []];
    for (const [file, text] of files) {
        const path = (0,external_node_path_.relative)('.', (0,external_node_path_.join)(project.root, file));
        try {
            ((0,io_files/* writeNew */.qf)(path, text) ? written : kept).push(path);
        }
        catch (error) {
            throw new errors/* UsageError */.eb(`${path} could not be written: ${(0,io_files/* causeOf */.rl)(error)}.`);
        }
    }
    const badge = badgeLine(place, plan);
    const advice = [
        ...doubts,
        !given.has('action') &&
            written.length > 0 &&
            `In the new files, replace ${UNKNOWN_ACTION.repository} with where the action lives.`,
        !place && 'The checkout has no remote on GitHub, so put your own OWNER and NAME into the badge line.',
        !plan.build.setup &&
            'It is no npm or Python project that can be read. Give the workflows a "setup" that builds the server.',
        !isFound && !command && !settings && 'No server was found. Say how it starts in the settings.',
    ].filter((line) => typeof line === 'string');
    const lines = [
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept  ${path}, which is there already`),
        ...['', 'Put this in the README, then commit and push:', '', badge],
        ...(advice.length > 0 ? ['', ...advice] : []),
    ];
    return { stdout: (0,commands_command/* told */.Ev)(given, { written, kept, badge, advice }, lines), exitCode: 0 };
}
function actionOf(given) {
    const text = (0,commands_command/* textGiven */.F$)(given, 'action');
    if (text === undefined)
        return UNKNOWN_ACTION;
    const [, repository, ref] = /^([\w-]+\/[\w.-]+)@(\w[\w./+-]*)$/.exec(text) ?? [];
    if (!repository || !ref)
        throw new errors/* UsageError */.eb(`--action must be OWNER/NAME@REF, not "${text}".`);
    return { repository, ref };
}
async function callersFor(given, project) {
    const names = given.get('workflows')?.value;
    const stranger = names?.find((name) => !CALLERS.some((known) => known === name));
    if (stranger)
        throw new errors/* UsageError */.eb(`--workflows takes ${(0,wording/* listed */.KE)(CALLERS, 9)}, not "${stranger}".`);
    if (names)
        return CALLERS.filter((caller) => names.includes(caller));
    const live = await (0,live_schedule.liveSchedule)(project, new Date().toISOString().slice(0, 10));
    const isUnscheduled = live.status === 'measured' && live.value.runs.length + live.value.doubts.length === 0;
    return ['pull-request', 'canary', 'badge', ...(isUnscheduled ? ['live-tests'] : [])];
}
/** The remote's, or else the usual one that exists: `init` is often run on a branch of its own. */
async function defaultBranchOf(dir) {
    const questions = [
        ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'],
        ['for-each-ref', '--count=1', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master'],
        ['symbolic-ref', '--short', 'HEAD'],
    ];
    const answers = await Promise.all(questions.map((args) => (0,git/* git */.$)(dir, args)));
    return (answers.map((answer) => ('output' in answer ? answer.output.trim().replace(/^origin\//, '') : '')).find(Boolean) ??
        'main');
}
function badgeLine(place, plan) {
    const name = place ? `${place.owner}/${place.repo}` : 'OWNER/NAME';
    const file = `https://raw.githubusercontent.com/${name}/${watch/* BADGE_BRANCH */.ZA}/${plan.name ? `${plan.name}.json` : watch/* BADGE_PATH */.E_}`;
    return `[![mcp-steward](https://img.shields.io/endpoint?url=${file})](https://github.com/${name}/actions/workflows/${fileOf('badge', plan)})`;
}


/***/ }),

/***/ 6756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ repositoryKnown),
/* harmony export */   c: () => (/* binding */ repositoryGiven)
/* harmony export */ });
/* harmony import */ var _io_github_place__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89811);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _command__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53155);



/** The one that is named, else the workflow's own, else the checkout's. */
async function repositoryKnown(given, dir = '.') {
    const name = (0,_command__WEBPACK_IMPORTED_MODULE_1__/* .textGiven */ .F$)(given, 'repository');
    const named = (0,_io_github_place__WEBPACK_IMPORTED_MODULE_0__/* .repositoryNamed */ .Sz)(name);
    if (name && !named)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${given.get('repository')?.origin} must be OWNER/NAME, not "${name}".`);
    return named ?? (0,_io_github_place__WEBPACK_IMPORTED_MODULE_0__/* .repositoryNamed */ .Sz)(process.env.GITHUB_REPOSITORY) ?? (0,_io_github_place__WEBPACK_IMPORTED_MODULE_0__/* .repositoryOf */ ._M)(dir);
}
async function repositoryGiven(given) {
    const place = await repositoryKnown(given);
    if (!place)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('No repository is known here. Name it with --repository OWNER/NAME.');
    return place;
}


/***/ }),

/***/ 37900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   findServer: () => (/* binding */ findServer),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   qd: () => (/* binding */ registryEntry)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(450);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60295);
/* harmony import */ var _data_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68831);
/* harmony import */ var _index__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23904);







const NAME_ONE = 'Put its command after "--", or set stdio or http in mcp-steward.yml.';
const WAY_OUT = 'To audit only the project, add --skip server.';
/** The only program of a manifest, or the one that is named like it. */
function programOf({ name, programs }) {
    const names = Object.keys(programs);
    if (new Set(Object.values(programs)).size === 1)
        return names.find((each) => each === name) ?? names[0];
    return names.find((each) => (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .t)(each) === (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .t)(name.replace(/^@.*\//, '')));
}
/** What server.json says about this package, or about the only one that it lists. */
async function registryEntry(project, { name }) {
    const file = project.nearest('server.json');
    const packages = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .arrayOf */ .jk)(file ? (await (0,_io_project__WEBPACK_IMPORTED_MODULE_1__/* .orGap */ .aS)([], () => (0,_data_files__WEBPACK_IMPORTED_MODULE_2__/* .dataOf */ .q)(file, project.read(file), 'JSON')))?.packages : []).map(_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy);
    const own = packages.filter((each) => (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .t)((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(each.identifier ?? each.name)) === (0,_parse_python_requirements__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .t)(name));
    return own.find(({ transport }) => ((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(transport).type ?? 'stdio') === 'stdio') ?? own[0] ?? {};
}
function argumentsOf(entry) {
    const [words, open] = [[], []];
    for (const argument of (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .arrayOf */ .jk)(entry.packageArguments ?? entry.package_arguments).map(_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)) {
        const [name, isRequired] = [
            argument.type === 'named' ? (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(argument.name).replace(/^(?!-)/, '--') : '',
            argument.isRequired ?? argument.is_required,
        ];
        const value = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(argument.value ?? (isRequired || !name ? argument.default : undefined));
        if (value && !/\{\w+\}/.test(value))
            words.push(...(name ? [name] : []), value);
        else if (isRequired)
            open.push(name || (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(argument.valueHint ?? argument.value_hint) || 'a value');
    }
    return { words, open };
}
/** Nothing is installed or built. */
async function findServer(project) {
    const gaps = [];
    const manifests = (await (0,_index__WEBPACK_IMPORTED_MODULE_3__/* .manifestsIn */ .IK)(project, project.prefix, gaps)).filter(({ programs }) => Object.keys(programs).length > 0);
    const [manifest] = manifests;
    const program = manifest && programOf(manifest);
    const launch = manifest && program !== undefined ? (0,_index__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOf */ .Mg)(manifest)?.launchOf(project, manifest, program) : undefined;
    if (!manifest || !launch) {
        const several = manifest && `${manifest.file} has several programs: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(Object.keys(manifest.programs))}.`;
        return {
            search: {
                none: `No server was named. ${several ?? gaps[0] ?? 'The project has no bin or console script.'} ${NAME_ONE}`,
            },
        };
    }
    const found = `${program} is the ${manifest.ecosystem === 'npm' ? 'bin' : 'console script'} of ${manifest.file}`;
    if ('missing' in launch)
        return { search: { unready: `${found}, and ${launch.missing}. ${WAY_OUT}` } };
    const entry = await registryEntry(project, manifest);
    if (((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(entry.transport).type ?? 'stdio') !== 'stdio') {
        return {
            search: {
                none: `${found}, and server.json says that it serves HTTP. Say how to start it under "boot" in mcp-steward.yml.`,
            },
        };
    }
    const { words, open } = argumentsOf(entry);
    const variables = (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .arrayOf */ .jk)(entry.environmentVariables ?? entry.environment_variables)
        .map(_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)
        .filter((each) => each.isRequired ?? each.is_required)
        .map(({ name }) => (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(name));
    const advice = [
        variables.length > 0
            ? `server.json requires ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(variables)}: pass ${variables.length > 1 ? 'each' : 'it'} with --env.`
            : 'If it needs a variable, pass it with --env NAME.',
        open.length > 0
            ? `server.json requires the argument ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(open)}: name the whole command with --stdio.`
            : 'If it needs arguments, name the whole command with --stdio.',
        WAY_OUT,
    ].join(' ');
    return {
        search: { found: words.length > 0 ? `${found}, with the arguments of server.json` : found, advice },
        command: [...launch, ...words],
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(project.root, project.prefix),
    };
}


/***/ }),

/***/ 23904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SQ: () => (/* binding */ ECOSYSTEMS),
  Mg: () => (/* binding */ ecosystemOf),
  IK: () => (/* binding */ manifestsIn),
  WI: () => (/* binding */ readManifest)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/ecosystems/npm.ts
var npm = __webpack_require__(87120);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
// EXTERNAL MODULE: ./src/model/revisions.ts
var revisions = __webpack_require__(88747);
// EXTERNAL MODULE: ./src/parse/python-requirements.ts
var python_requirements = __webpack_require__(450);
// EXTERNAL MODULE: ./src/parse/versions.ts
var versions = __webpack_require__(28330);
// EXTERNAL MODULE: ./src/ecosystems/installed.ts
var installed = __webpack_require__(30315);
// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var sources = __webpack_require__(60409);
;// CONCATENATED MODULE: ./src/ecosystems/python.ts









const SDKS = ['mcp', 'fastmcp'];
const environmentsOf = (project) => (0,installed/* foldersUp */.TS)(project)
    .flatMap((folder) => ['.venv', 'venv'].map((name) => (0,external_node_path_.join)(folder, name)))
    .filter(files/* exists */.t2);
/** The file from which the build reads a dynamic version, and the name that it has there. */
function versionSource(project, folder, name, { tool, 'build-system': build }) {
    const { hatch, setuptools, pdm } = (0,json/* objectOf */.Xy)(tool);
    const path = (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(hatch).version).path ?? (0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(pdm).version).path);
    if (path)
        return [external_node_path_.posix.join(folder, path), '__version__'];
    const flit = (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(build)['build-backend']).startsWith('flit')
        ? `${name.replaceAll('-', '_')}.__version__`
        : '';
    const parts = ((0,json/* textOf */.b6)((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(setuptools).dynamic).version).attr) || flit).split('.');
    const [attribute = '', module] = [parts.pop(), parts.join('/')];
    const file = ['', 'src']
        .flatMap((top) => [`${module}.py`, `${module}/__init__.py`].map((end) => external_node_path_.posix.join(folder, top, end)))
        .find((each) => project.has(each));
    return module && file ? [file, attribute] : undefined;
}
const python = {
    id: 'python',
    manifestName: 'pyproject.toml',
    isSdk: (name) => SDKS.includes(name),
    async readManifest(project, file, text) {
        const data = await (0,data_files/* dataOf */.q)(file, text, 'TOML');
        const [table, poetry] = [(0,json/* objectOf */.Xy)(data.project), (0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(data.tool).poetry)];
        if (![data.project, (0,json/* objectOf */.Xy)(data.tool).poetry, data['dependency-groups']].some(json/* isObject */.Gv))
            return undefined;
        const name = (0,python_requirements/* normalName */.t)((0,json/* textOf */.b6)(table.name ?? poetry.name));
        const isDynamic = (0,json/* stringsOf */.iw)(table.dynamic).includes('version');
        const [versionFile, attribute = ''] = (isDynamic && versionSource(project, external_node_path_.posix.dirname(file), name, data)) || [];
        const constants = versionFile ? (await (0,sources/* sourceOf */.vz)(project, versionFile)).constants : undefined;
        const [[written] = []] = constants?.get(attribute) ?? constants?.get('VERSION') ?? [];
        const version = written?.text ?? (0,json/* textOf */.b6)(table.version ?? poetry.version);
        const scripts = Object.entries({ ...(0,json/* objectOf */.Xy)(poetry.scripts), ...(0,json/* objectOf */.Xy)(table.scripts) });
        return {
            file,
            name,
            versionFile,
            ecosystem: 'python',
            version: (0,versions/* isPlaceholderVersion */.U)(version) ? undefined : version,
            requirements: (0,python_requirements/* pythonRequirements */.D)(data).filter((requirement) => requirement.name !== name),
            programs: Object.fromEntries(scripts.map(([program, target]) => [
                program,
                (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)(target).callable ?? (0,json/* objectOf */.Xy)(target).reference ?? target),
            ])),
        };
    },
    lockFormats: async () => (await __webpack_require__.e(/* import() */ 6554).then(__webpack_require__.bind(__webpack_require__, 46554))).PYTHON_LOCKS,
    ranges: async () => (await __webpack_require__.e(/* import() */ 6554).then(__webpack_require__.bind(__webpack_require__, 46554))).PYTHON_RANGES,
    binFolders: (project) => environmentsOf(project).flatMap((home) => [(0,external_node_path_.join)(home, 'bin'), (0,external_node_path_.join)(home, 'Scripts')]),
    installedSdks(project) {
        const sites = environmentsOf(project).flatMap((home) => [
            ...(0,installed/* entriesOf */.Mc)((0,external_node_path_.join)(home, 'lib')).map((version) => (0,external_node_path_.join)(home, 'lib', version, 'site-packages')),
            (0,external_node_path_.join)(home, 'Lib', 'site-packages'),
        ]);
        return sites.flatMap((site) => (0,installed/* entriesOf */.Mc)(site).flatMap((entry) => {
            const [, name = '', version = ''] = /^(\w+)-(.+)\.dist-info$/.exec(entry) ?? [];
            if (!SDKS.includes(name))
                return [];
            const revision = parseInt(version) >= 2 ? revisions/* MODERN_REVISION */.qN : (0,installed/* newestRevisionIn */.NC)((0,installed/* installedText */.kQ)((0,external_node_path_.join)(site, 'mcp', 'types.py')));
            return { name, version, revision: name === 'mcp' ? revision : undefined };
        }));
    },
    launchOf(project, _, program) {
        const folders = [...this.binFolders(project), ...(process.env.PATH ?? '').split(external_node_path_.delimiter).filter(Boolean)];
        const path = folders.flatMap((folder) => [(0,external_node_path_.join)(folder, program), (0,external_node_path_.join)(folder, `${program}.exe`)]).find(files/* exists */.t2);
        const install = project.nearest('uv.lock') ? 'uv sync' : 'pip install -e .';
        return path ? [path] : { missing: `it is in neither .venv nor PATH. Run ${install} first` };
    },
};

;// CONCATENATED MODULE: ./src/ecosystems/index.ts






const ECOSYSTEMS = [npm/* npm */.w, python];
const ecosystemOf = (manifest) => ECOSYSTEMS.find(({ id }) => id === manifest.ecosystem);
/** The manifests of one folder. The one that the server most likely belongs to comes first. */
async function manifestsIn(project, folder, gaps) {
    const manifests = [];
    for (const name of [...ECOSYSTEMS.map(({ manifestName }) => manifestName), 'Cargo.toml', 'go.mod']) {
        const manifest = project.has(folder + name)
            ? await (0,io_project/* orGap */.aS)(gaps, () => readManifest(project, folder + name))
            : undefined;
        if (manifest)
            manifests.push(manifest);
    }
    const weight = (manifest) => 4 * Number(manifest.requirements.some(({ name }) => ecosystemOf(manifest)?.isSdk(name))) +
        2 * Number(Object.keys(manifest.programs).length > 0) +
        Number(manifest.ecosystem !== 'npm');
    return manifests.sort((a, b) => weight(b) - weight(a));
}
async function readManifest(project, file) {
    const text = project.read(file);
    const ecosystem = ECOSYSTEMS.find(({ manifestName }) => manifestName === external_node_path_.posix.basename(file));
    if (ecosystem)
        return ecosystem.readManifest(project, file, text);
    const { name, version } = file.endsWith('.toml')
        ? (0,json/* objectOf */.Xy)((await (0,data_files/* dataOf */.q)(file, text, 'TOML')).package)
        : (0,json/* objectOf */.Xy)({});
    return {
        file,
        ecosystem: 'other',
        name: (0,json/* textOf */.b6)(name),
        version: (0,json/* textOf */.b6)(version) || undefined,
        requirements: [],
        programs: {},
    };
}


/***/ }),

/***/ 30315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   NC: () => (/* binding */ newestRevisionIn),
/* harmony export */   TS: () => (/* binding */ foldersUp),
/* harmony export */   kQ: () => (/* binding */ installedText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33839);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10817);




/** The audited folder and each above it, up to the repository's root: a workspace installs at the top. */
const foldersUp = ({ root, prefix }) => prefix
    .split('/')
    .map((_, at, parts) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ...parts.slice(0, at)))
    .reverse();
// What is installed is no part of the project, so what cannot be read there is simply absent.
function installedText(path) {
    try {
        return (0,_io_files__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(path, _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.projectFileBytes).toString();
    }
    catch {
        return '';
    }
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort();
    }
    catch {
        return [];
    }
}
const newestRevisionIn = (text) => /LATEST_PROTOCOL_VERSION(?:: ?\w+)? = ["'](\d{4}-\d\d-\d\d)["']/.exec(text)?.[1];


/***/ }),

/***/ 87120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ requirementsIn),
/* harmony export */   w: () => (/* binding */ npm)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33839);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _model_revisions__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88747);
/* harmony import */ var _parse_versions__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28330);
/* harmony import */ var _data_files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68831);
/* harmony import */ var _installed__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30315);







const GROUPS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const SDKS = ['@modelcontextprotocol/sdk', '@modelcontextprotocol/server'];
/** The requirements of a package.json, or of its copy in a lockfile. */
const requirementsIn = (holder) => GROUPS.flatMap((group) => Object.entries((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(holder[group])).map(([name, range]) => ({
    name,
    group,
    range: (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(range) ? range.specifier : range),
})));
const npm = {
    id: 'npm',
    manifestName: 'package.json',
    isSdk: (name) => SDKS.includes(name),
    async readManifest(_, file, text) {
        const data = await (0,_data_files__WEBPACK_IMPORTED_MODULE_3__/* .dataOf */ .q)(file, text, 'JSON');
        const [name, version] = [(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(data.name), (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(data.version)];
        const programs = typeof data.bin === 'string' ? { [name.replace(/^@.*\//, '')]: data.bin } : (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .objectOf */ .Xy)(data.bin);
        return {
            file,
            name,
            ecosystem: 'npm',
            version: (0,_parse_versions__WEBPACK_IMPORTED_MODULE_6__/* .isPlaceholderVersion */ .U)(version) ? undefined : version,
            requirements: requirementsIn(data),
            programs: Object.fromEntries(Object.entries(programs).map(([program, path]) => [program, (0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(path)])),
        };
    },
    lockFormats: async () => (await __webpack_require__.e(/* import() */ 2561).then(__webpack_require__.bind(__webpack_require__, 62561))).NPM_LOCKS,
    async ranges() {
        const [{ default: satisfies }, { default: subset }, { default: validRange }, { default: valid }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(8011)]).then(__webpack_require__.t.bind(__webpack_require__, 68011, 23)),
            Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(1489)]).then(__webpack_require__.t.bind(__webpack_require__, 61489, 23)),
            Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(1084), __webpack_require__.e(4737)]).then(__webpack_require__.t.bind(__webpack_require__, 64737, 23)),
            Promise.all(/* import() */[__webpack_require__.e(7163), __webpack_require__.e(8780)]).then(__webpack_require__.t.bind(__webpack_require__, 58780, 23)),
        ]);
        return {
            satisfies: (version, range) => valid(version) && validRange(range)
                ? satisfies(version, range, { includePrerelease: true }) || satisfies(version, range)
                : undefined,
            areSame: (a, b) => a === b ||
                // npm may record the tag as any version.
                [a, b].every((range) => /^(?:latest|\*)$/.test(range)) ||
                Boolean(validRange(a) &&
                    validRange(b) &&
                    (validRange(a)?.replace(/-0\b/g, '') === validRange(b)?.replace(/-0\b/g, '') ||
                        (subset(a, b) && subset(b, a)))),
        };
    },
    binFolders: (project) => (0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .foldersUp */ .TS)(project).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'node_modules', '.bin')),
    installedSdks: (project) => SDKS.flatMap((name) => {
        const home = (0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .foldersUp */ .TS)(project)
            .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'node_modules', name))
            .find(_io_files__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2);
        const version = home && /"version": ?"([^"]+)"/.exec((0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .installedText */ .kQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, 'package.json')))?.[1];
        if (!home || !version)
            return [];
        const written = ['dist/esm/types.js', 'dist/types.js']
            .map((path) => (0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .newestRevisionIn */ .NC)((0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .installedText */ .kQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, path))))
            .find(Boolean);
        return { name, version, revision: name.endsWith('/server') ? _model_revisions__WEBPACK_IMPORTED_MODULE_2__/* .MODERN_REVISION */ .qN : written };
    }),
    launchOf(project, { programs, requirements }, program) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(project.root, project.prefix);
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, programs[program] ?? '');
        const isInstalled = ({ name, group }) => group !== 'dependencies' || (0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .foldersUp */ .TS)(project).some((up) => (0,_io_files__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(up, 'node_modules', name)));
        const install = project.nearest('pnpm-lock.yaml')
            ? 'pnpm install'
            : project.nearest('yarn.lock')
                ? 'yarn install'
                : project.nearest('package-lock.json')
                    ? 'npm ci'
                    : 'npm install';
        if (!requirements.every(isInstalled))
            return {
                missing: `its dependencies are not installed. Run ${install}${(0,_io_files__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(path) ? '' : ', and build it,'} first`,
            };
        if (!(0,_io_files__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(path))
            return { missing: `${programs[program]} is not built yet. Run its build, such as npm run build, first` };
        const interpreter = /^#!.*?([\w-]+)\s*$/m.exec((0,_installed__WEBPACK_IMPORTED_MODULE_4__/* .installedText */ .kQ)(path).slice(0, 200))?.[1];
        return interpreter && interpreter !== 'node' && !/\.[cm]?js$/.test(path)
            ? [path]
            : ['node', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path)];
    },
};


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

/***/ 89811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   Sz: () => (/* binding */ repositoryNamed),
/* harmony export */   Vd: () => (/* binding */ serverUrl),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _git__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47500);
// Which repository is meant, and with what token. It loads no client.


const tokenOf = () => ['INPUT_GITHUB-TOKEN', 'GITHUB_TOKEN', 'GH_TOKEN'].map((name) => process.env[name]?.trim()).find(Boolean);
const serverUrl = () => process.env.GITHUB_SERVER_URL?.replace(/\/$/, '') || 'https://github.com';
function repositoryNamed(name = '') {
    const [, owner, repo] = /^([\w-]+)\/((?!\.+$)[\w.-]+)$/.exec(name) ?? [];
    return owner && repo ? { owner, repo } : undefined;
}
async function originOf(dir) {
    const remote = await (0,_git__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(dir, ['config', '--get', 'remote.origin.url']);
    return 'output' in remote ? remote.output.trim() : undefined;
}
/** That of the checkout's remote, if it is on GitHub, or else the one that the workflow runs in. */
async function repositoryOf(dir) {
    const [, host, name] = /^(?:[\w+]+:\/\/)?(?:[^@/]*@)?([\w.-]+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec((await originOf(dir)) ?? '') ?? [];
    const isOnGitHub = URL.canParse(serverUrl()) && host === new URL(serverUrl()).hostname;
    return (isOnGitHub ? repositoryNamed(name) : undefined) ?? repositoryNamed(process.env.GITHUB_REPOSITORY);
}
/** The variables with which git talks to `remote`: our token only if that is GitHub, no prompt, and no endless stall. */
function gitEnvironment(remote) {
    const token = remote.startsWith(`${serverUrl()}/`) ? tokenOf() : undefined;
    // These are not arguments, since other users can read a command line.
    const settings = Object.entries({
        'http.lowSpeedLimit': '1',
        'http.lowSpeedTime': String(_model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.gitMs / 1000),
        ...(token && { [`http.${serverUrl()}/.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}` }),
    });
    const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    const env = {};
    for (const [name, value = ''] of Object.entries(process.env))
        if (!/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY)$/.test(name))
            env[name] = value;
    for (const [at, [key, value]] of settings.entries())
        Object.assign(env, { [`GIT_CONFIG_KEY_${first + at}`]: key, [`GIT_CONFIG_VALUE_${first + at}`]: value });
    return { ...env, GIT_CONFIG_COUNT: String(first + settings.length), GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
}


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


/***/ }),

/***/ 71689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   canonical: () => (/* binding */ canonical),
/* harmony export */   digestOf: () => (/* binding */ digestOf),
/* harmony export */   inOrder: () => (/* binding */ inOrder),
/* harmony export */   keyOf: () => (/* binding */ keyOf),
/* harmony export */   wordingOf: () => (/* binding */ wordingOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);


/** By code unit, so that the order is the same in every locale. */
const inOrder = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** The same value with its keys sorted, and each string passed through `text`. */
function canonical(value, text = (written) => written) {
    if (typeof value === 'string')
        return text(value);
    if (Array.isArray(value))
        return value.map((item) => canonical(item, text));
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return value;
    const entries = Object.entries(value).flatMap(([key, item]) => item === undefined ? [] : [[text(key), canonical(item, text)]]);
    return Object.fromEntries(entries.sort(([a], [b]) => inOrder(a, b)));
}
/** Equal for values that differ only in the order of their keys. */
const keyOf = (value) => (value === undefined ? '' : JSON.stringify(canonical(value)));
/** Equal too for texts that are only wrapped, indented or composed differently. */
const wordingOf = (value) => value === undefined || value === null || value === ''
    ? ''
    : JSON.stringify(canonical(value, (text) => text
        .replace(/[ \t\r\n]+/g, ' ')
        .trim()
        .normalize()));
const digestOf = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 10);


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
