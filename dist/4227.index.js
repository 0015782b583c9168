export const id = 4227;
export const ids = [4227];
export const modules = {

/***/ 64227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  liveSchedule: () => (/* binding */ liveSchedule)
});

// EXTERNAL MODULE: ./src/ecosystems/data-files.ts
var data_files = __webpack_require__(68831);
// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var ecosystems_sources = __webpack_require__(60409);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 28 modules
var dist = __webpack_require__(34082);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
;// CONCATENATED MODULE: ./src/parse/workflows/expressions.ts
// GitHub's expressions, as they come out in a scheduled run. What depends on secrets, steps or the repository is unknown.



/** Stands in a command for a value that is not known before the run. */
const UNKNOWN = '__unknown__';
const CONTEXTS = [
    'github',
    'inputs',
    'env',
    'matrix',
    'secrets',
    'vars',
    'steps',
    'needs',
    'job',
    'runner',
    'strategy',
];
const FUNCTIONS = ['success', 'failure', 'always', 'cancelled', 'hashFiles'].map((name) => ({
    name,
    minArgs: 0,
    maxArgs: 255,
}));
class NotKnown extends Error {
}
/** A context of which only some keys are known. */
class Partly extends dist/* data.Dictionary */.p.bT {
    get(key) {
        const value = super.get(key);
        if (value === undefined || (value instanceof dist/* data.StringData */.p.uQ && value.value.includes(UNKNOWN)))
            throw new NotKnown();
        return value;
    }
}
function dataOf(value, key = '') {
    if (!(0,json/* isObject */.Gv)(value))
        return JSON.parse(JSON.stringify(value ?? null), dist/* data.reviver */.p.eD);
    // A scheduled run has no inputs but those that a calling workflow gives.
    const dictionary = key === 'inputs' ? new dist/* data.Dictionary */.p.bT() : new Partly();
    for (const [name, item] of Object.entries(value))
        dictionary.add(name, dataOf(item, name));
    return dictionary;
}
function evaluate(expression, contexts) {
    if (expression instanceof ast/* Grouping */.aU)
        return evaluate(expression.group, contexts);
    try {
        return new dist/* Evaluator */.oi(expression, contexts).evaluate();
    }
    catch {
        if (!(expression instanceof ast/* Logical */.oD))
            return undefined;
        // One side may settle it although the other is unknown.
        const settles = expression.operator.lexeme === '||';
        return expression.args.map((side) => evaluate(side, contexts)).find((value) => value && isTrue(value) === settles);
    }
}
const isTrue = (value) => value instanceof dist/* data.StringData */.p.uQ ? value.value !== '' : !value.primitive || Boolean(value.number());
function expressions_valueOf(text, known) {
    try {
        const expression = new dist/* Parser */.iX(new dist/* Lexer */.JG(text).lex().tokens, CONTEXTS, FUNCTIONS).parse();
        const github = { event_name: 'schedule', head_ref: '', base_ref: '', event: { inputs: {}, pull_request: null } };
        return evaluate(expression, dataOf({ github, ...known }));
    }
    catch {
        return undefined;
    }
}
/** False only for a condition that no scheduled run can meet. */
function mayHold(condition, known) {
    if (typeof condition !== 'string')
        return condition !== false;
    const value = expressions_valueOf(condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1'), known);
    return value === undefined || isTrue(value);
}
/** What is unknown keeps its name, which may say where a message goes. */
const interpolated = (text, known) => text.replace(/\$\{\{([^]*?)\}\}/g, (_, expression) => expressions_valueOf(expression, known)?.coerceString() ?? UNKNOWN + expression.replace(/\W/g, ''));

;// CONCATENATED MODULE: ./src/parse/workflows/markers.ts
/** Evaluates a pytest `-m` or `-k` expression. Undefined if it is not one. An empty one selects everything. */
function selects(expression, holds) {
    const tokens = expression.match(/[()]|[^\s()]+/g) ?? [];
    let [at, isBroken] = [0, false];
    const take = (token) => tokens[at] === token && ++at > 0;
    const chain = (word, next) => () => {
        const values = [next()];
        while (take(word))
            values.push(next());
        return word === 'or' ? values.includes(true) : !values.includes(false);
    };
    const either = chain('or', chain('and', term));
    function term() {
        if (take('not'))
            return !term();
        if (take('(')) {
            const value = either();
            isBroken ||= !take(')');
            return value;
        }
        const name = tokens[at++] ?? '';
        isBroken ||= !/^[\w:.[\]/+-]+$/.test(name) || name === 'and' || name === 'or';
        return holds(name);
    }
    if (tokens.length === 0 || tokens.length > 200)
        return tokens.length === 0 || undefined;
    const value = either();
    return isBroken || at < tokens.length ? undefined : value;
}

;// CONCATENATED MODULE: ./src/parse/workflows/pytest.ts



const TAKES_A_VALUE = /^(?:-[mkconpWr]|--(?:ignore|ignore-glob|deselect|override-ini|rootdir|junit-?xml|tb|timeout|maxfail|durations|reruns|reruns-delay|cov-report|cov-fail-under|html|log-level|log-cli-level|basetemp|color))$/;
/** Whether a run of pytest selects a live test: true, the reason why not, or undefined if that cannot be told. */
function pytestSelects(args, addopts, cwd, tests, exists) {
    const overridden = args
        .map((word) => /^(?:-o|--override-ini=)?addopts=(.*)/.exec(word)?.[1])
        .findLast((value) => value !== undefined);
    const words = [
        ...(overridden === undefined
            ? addopts
            : (overridden.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ''))),
        ...args,
    ];
    const placeOf = (path) => external_node_path_.posix.join(cwd, path.replace(/::.*/, '')).replace(/\/$/, '');
    const [options, paths] = [[], []];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const [, name = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? /^(-[mk])=?(.+)$/s.exec(word) ?? [];
        // After a plugin's option, a word that is no path is its value.
        const mayBeValue = /^--[\w-]+$/.test(words[at - 1] ?? '') && !word.includes(UNKNOWN);
        if (!word.startsWith('-'))
            paths.push(...(mayBeValue && !exists(placeOf(word)) ? [] : [word]));
        else
            options.push([
                name,
                attached ??
                    (TAKES_A_VALUE.test(name) || (name === '--cov' && !words[at + 1]?.startsWith('-'))
                        ? (words[++at] ?? '')
                        : ''),
            ]);
    }
    const valuesOf = (name) => options.filter(([option]) => option === name).map(([, value]) => value);
    if (options.some(([name]) => /^--(?:co|collect-only|version|help|markers|fixtures)$/.test(name)))
        return 'it runs no tests';
    const covers = (path, { file }) => {
        const pattern = placeOf(path);
        return (pattern === '.' ||
            new RegExp(`^${pattern
                .replace(/[.+^$()|[\]{}\\]/g, '\\$&')
                .replace(/\*\*\/|\*+/g, '.*')
                .replaceAll('?', '.')}(?:/|$)`).test(file));
    };
    const [marks = '', keywords = ''] = [valuesOf('-m').at(-1), valuesOf('-k').at(-1)];
    if ([marks, keywords, ...paths].some((word) => word.includes(UNKNOWN)) || !exists(placeOf('.')))
        return undefined;
    const ignored = ['--ignore', '--ignore-glob'].flatMap(valuesOf);
    // A path that is named is collected, even if it is ignored.
    const isIgnored = (test, named) => ignored.some((path) => covers(path, test) && !covers(path, { ...test, file: placeOf(named) }));
    const reached = tests.filter((test) => (paths.length > 0 ? paths : ['.']).some((path) => covers(path, test) && !isIgnored(test, path)));
    if (reached.length === 0)
        return 'its paths hold no live test';
    const outcomes = reached.map((test) => {
        const words = `${test.file} ${test.name} ${test.marks.join(' ')}`.toLowerCase();
        return (selects(marks, (name) => test.marks.includes(name)) &&
            selects(keywords, (word) => words.includes(word.toLowerCase())));
    });
    if (outcomes.includes(true) || outcomes.includes(undefined))
        return outcomes.includes(true) || undefined;
    const isFromConfig = marks !== '' && !args.some((word) => word.startsWith('-m'));
    // Another config has other addopts.
    if (isFromConfig && valuesOf('-c').length > 0)
        return undefined;
    return marks
        ? `${isFromConfig ? 'addopts has ' : ''}-m "${marks}"${isFromConfig ? ', which' : ''} leaves them out`
        : `-k "${keywords}" leaves them out`;
}

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 15 modules
var parser = __webpack_require__(28919);
;// CONCATENATED MODULE: ./src/parse/workflows/expansion.ts

function lookUp(name, variables) {
    if (/^[1-9]$/.test(name))
        return [variables.get('@')?.[Number(name) - 1] ?? ''];
    // The name is kept, as it may say where a message goes.
    return variables.get(name === '*' ? '@' : name)?.map((value) => value.replace(UNKNOWN, `${UNKNOWN}${name}_`));
}
const split = (text) => text.split(/\s+/).filter(Boolean);
const unknown = (name) => [UNKNOWN + name.replace(/\W/g, '')];
/** What `${NAME:+-k "$NAME"}` adds: its spaces part words, unless they are in quotes of its own. */
const alternative = (operand, variables) => operand.parts
    ? operand.parts.flatMap((part) => part.type === 'Literal' ? split(part.value) : expand({ ...operand, parts: [part] }, variables))
    : split(operand.value);
function parameterOf({ parameter, prefix, index, operation }, variables) {
    if (prefix || (index && !/^[@*]$/.test(index.text)))
        return unknown(parameter);
    const values = lookUp(parameter, variables);
    if (!operation)
        return values ?? unknown(parameter);
    if (operation.type !== 'Default' || values?.join('').includes(UNKNOWN))
        return unknown(parameter);
    const { operator, operand } = operation;
    const isSet = values && (!operator.startsWith(':') || values.join('') !== '');
    if (operator.endsWith('+'))
        return values ? (isSet ? alternative(operand, variables) : []) : unknown(parameter);
    if (isSet)
        return values;
    return operator.endsWith('?') ? unknown(parameter) : [expand(operand, variables).join(' ')];
}
/** The words that one word of a script comes to. Whatever is not understood is UNKNOWN. */
function expand(word, variables) {
    const words = [];
    const append = ([first, ...rest]) => void (first !== undefined && words.push((words.pop() ?? '') + first, ...rest));
    const add = (part, isQuoted) => {
        if (part.type === 'DoubleQuoted') {
            if (part.parts.length === 0)
                append(['']);
            for (const child of part.parts)
                add(child, true);
        }
        else if (part.type === 'SimpleExpansion' || part.type === 'ParameterExpansion') {
            const values = part.type === 'SimpleExpansion'
                ? (lookUp(part.text.slice(1), variables) ?? unknown(part.text))
                : parameterOf(part, variables);
            // An alternative value has been split by its own quotes already.
            const isSplit = isQuoted || /^\$\{[\w[\]@]+:?\+/.test(part.text);
            append(isSplit ? values : values.flatMap(split));
        }
        else
            append(['value' in part ? part.value : UNKNOWN]);
    };
    if (!word.parts)
        return [word.value];
    for (const part of word.parts)
        add(part, false);
    return words;
}

;// CONCATENATED MODULE: ./src/parse/workflows/shell.ts




const isNode = (value) => typeof value === 'object' && value !== null;
function assigned(before, assignments) {
    const variables = new Map(before);
    for (const { name, value, append, index } of assignments) {
        const earlier = append ? (variables.get(name) ?? [UNKNOWN]) : [];
        if (index)
            variables.set(name, [UNKNOWN]);
        else if (value.type === 'Word')
            variables.set(name, [earlier.join(' ') + expand(value, variables).join(' ')]);
        else
            variables.set(name, [...earlier, ...value.elements.flatMap((word) => expand(word, variables))]);
    }
    return variables;
}
/** Each state once. Too many become one, in which what they disagree on is unknown. */
function merged(states) {
    const distinct = [...new Map(states.map((state) => [JSON.stringify([...state]), state])).values()];
    if (distinct.length <= limits/* LIMITS */.b.workflowVariants)
        return distinct;
    const isAgreed = (name, value) => distinct.every((state) => state.get(name)?.join('\n') === value.join('\n'));
    const entries = new Map(distinct.flatMap((state) => [...state]));
    return [new Map([...entries].map(([name, value]) => [name, isAgreed(name, value) ? value : [UNKNOWN]]))];
}
/** The commands that a script may run, in order, with its variables and functions filled in. Every branch is taken. */
function commandsOf(script, environment, args = []) {
    const functions = new Map();
    const commands = [];
    const run = (command, before, depth) => {
        const all = [...command.prefix, ...(command.name ? [command.name] : []), ...command.args];
        const assignments = all.filter((each) => each.type === 'Assignment');
        const written = all.filter((each) => each.type === 'Word');
        // Command substitutions run too.
        for (const word of [...written, ...assignments.map(({ value }) => value)])
            if (word.type === 'Word')
                visit(word.parts, [before], depth);
        const variables = assigned(before, assignments);
        const words = written.flatMap((word) => expand(word, before));
        const [name = 'export', ...rest] = words;
        const given = before.get('@') ?? [];
        const withArguments = (state, values) => new Map(state).set('@', values);
        if (/^(?:export|local|declare|readonly)$/.test(name))
            return [variables];
        if (name === 'shift')
            return [withArguments(before, given.slice(Number(rest[0] ?? 1)))];
        if (name === 'set' && rest[0] === '--')
            return [withArguments(before, rest.slice(1))];
        if (/^(?:read|mapfile|readarray)$/.test(name))
            return [new Map([...before].filter(([key]) => !rest.includes(key)))];
        if (functions.has(name) && depth < limits/* LIMITS */.b.workflowDepth && commands.length < limits/* LIMITS */.b.scriptCommands)
            return visit(functions.get(name), [withArguments(variables, rest)], depth + 1).map((state) => withArguments(state, given));
        commands.push({
            words: functions.has(name) ? [UNKNOWN] : words,
            env: Object.fromEntries([...variables].flatMap(([key, value]) => (key === '@' ? [] : [[key, value.join(' ')]]))),
        });
        return [before];
    };
    const visit = (node, states, depth) => {
        if (!isNode(node))
            return states;
        const inTurn = (nodes, from) => nodes.reduce((now, child) => visit(child, now, depth), from);
        const eitherOf = (branches, from) => merged(branches.flatMap((branch) => visit(branch, from, depth)));
        switch (node.type) {
            case 'Command':
                return merged(states.flatMap((state) => run(node, state, depth)));
            case 'CommandExpansion':
            case 'ProcessSubstitution':
                visit(node.script, states, depth);
                return states;
            case 'Function':
                functions.set(node.name.value, node.body);
                return states;
            case 'If':
                return eitherOf([node.then, ...node.elif, node.else], visit(node.clause, states, depth));
            case 'Case':
                return eitherOf([...node.items, undefined], states);
            case 'AndOr':
                return node.commands.reduce((now, next, at) => (at === 0 ? visit(next, now, depth) : eitherOf([next, undefined], now)), states);
            case 'For': {
                const rounds = states.flatMap((state) => (node.wordlist?.flatMap((word) => expand(word, state)) ?? [UNKNOWN]).map((value) => new Map(state).set(node.name.value, [value])));
                return merged([...states, ...visit(node.body, merged(rounds), depth)]);
            }
            default:
                return inTurn(Object.values(node), states);
        }
    };
    const variables = new Map(Object.entries(environment).map(([name, value]) => [name, [value]])).set('@', args);
    visit((0,parser/* parse */.qg)(script), [variables], 0);
    return commands;
}

;// CONCATENATED MODULE: ./src/parse/workflows/wrappers.ts
/** Programs that only start another, each with its subcommand and those of its options that take a value. */
const WRAPPER = /^(?:(?:uv|poetry|pdm|pipenv|hatch|rye|pixi|coverage) run|(?:pnpm|npm|yarn) (?:exec|dlx)|uvx|npx|bunx|env|sudo|time|nice|exec|command|xvfb-run|cross-env|c8|nyc|timeout|retry)$/;
const wrappers_TAKES_A_VALUE = /^(?:--(?:with|extra|group|python|project|package|directory|from|env-file|only-group|with-requirements|with-editable|source|rcfile|signal|kill-after)|-[pnks])$/;
/** `uv run --extra dev python -m pytest -m live` as `pytest -m live`. */
function unwrapped(words) {
    const [first = '', ...rest] = words;
    const program = first.replace(/^.*[\\/]|\.exe$/g, '');
    if (/^(?:python[\d.]*|py)$/.test(program)) {
        const at = rest.findIndex((word, index) => word === '-m' || (!word.startsWith('-') && !/^-[WX]$/.test(rest[index - 1] ?? '')));
        return rest[at] === '-m' ? unwrapped(rest.slice(at + 1)) : ['python', ...rest.slice(Math.max(0, at))];
    }
    let at = WRAPPER.test(program) ? 0 : WRAPPER.test(`${program} ${rest[0]}`) ? 1 : -1;
    if (at < 0)
        return /\.(?:sh|py)$/.test(first) ? words : [program, ...rest];
    while (/^(?:-|\w+=|\d+[smh]?$)/.test(rest[at] ?? ''))
        at += wrappers_TAKES_A_VALUE.test(rest[at] ?? '') ? 2 : 1;
    return unwrapped(rest.slice(at));
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
;// CONCATENATED MODULE: ./src/collect/project/pytest-options.ts



const IN_INI = /^\[(?:tool:)?pytest\]\n(?:[^[\n].*\n|\n)*?addopts *[=:](.*(?:\n[ \t]+.*)*)/m;
function wordsIn(line = '') {
    try {
        return (0,shlex/* split */.lD)(line);
    }
    catch {
        return line.split(/\s+/);
    }
}
/** The options that the project's config adds to every run of pytest. */
async function addoptsOf(project) {
    for (const name of ['pytest.toml', 'pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg']) {
        const file = project.nearest(name);
        if (!file)
            continue;
        const text = project.read(file);
        const data = name.endsWith('.toml') ? await (0,data_files/* dataOf */.q)(file, text, 'TOML') : {};
        const table = (0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(data.tool).pytest ?? data.pytest);
        const value = (0,json/* objectOf */.Xy)(table.ini_options).addopts ?? table.addopts ?? IN_INI.exec(text)?.[1];
        if (typeof value === 'string')
            return wordsIn(value);
        if (value !== undefined)
            return (0,json/* stringsOf */.iw)(value).flatMap((word) => /^-m\s/.test(word) ? ['-m', word.replace(/^-m\s+["']?|["']$/g, '')] : word);
        // A file of pytest's own is the config, even if it adds nothing.
        if (name.startsWith('pytest.'))
            break;
    }
    return [];
}

;// CONCATENATED MODULE: ./src/collect/project/live-commands.ts
// Follows one step's commands through wrappers, package scripts and shell scripts, to see what they come to.










const REPORTS = /issues\.(?:create|update)|createComment|create_issue|\bgh issue (?:create|comment|edit|reopen)|["']issue["'],\s*["'](?:create|comment)|(?:\bgh api|api\.github\.com|\/repos\/).{0,120}\/issues|hooks\.slack|chat\.postMessage|api\.telegram|discord(?:app)?\.com\/api|ntfy\.sh|hc-ping|pagerduty|smtplib|\b(?:curl|wget)\b[^]{0,400}(?:webhook|slack|telegram|discord|teams)|^(?:sendmail|mail|mutt|apprise) /i;
const OPAQUE = /^(?:make|just|task|tox|nox|invoke|inv|poe|hatch|pdm|pixi|mise|turbo|nx|lerna|run-[sp]|npm-run-all|concurrently|eval|__unknown__.*)$/;
/** These may name a test runner, and start none. */
const ONLY_MENTIONS = /^(?:echo|printf|pip[\dx]*|uv|poetry|conda|apt(?:-get)?|grep|which|cat|tee|tail|git|gh|test|\[)$/;
const RUNNER = /^(?:py\.?test|vitest|jest|mocha)(?: |$)/;
class CommandReader {
    project;
    tests;
    constructor(project, tests) {
        this.project = project;
        this.tests = tests;
    }
    async outcomesOf({ run, inputs, uses, env, cwd }) {
        // Actions that retry a command, or give it a display, take it as an input.
        const script = run || (/retry|xvfb/i.test(uses) ? (inputs.command ?? inputs.run ?? '') : '');
        if (script)
            return this.follow(script, env, [], cwd, 0);
        return /(?:pytest|tox|nox)[-_]action|run[-_](?:pytest|tox|nox)/i.test(uses)
            ? [{ command: uses, kind: 'opaque' }]
            : [];
    }
    async follow(script, environment, args, from, depth) {
        const outcomes = [];
        let cwd = from;
        for (const { words, env } of commandsOf(script, environment, args)) {
            const command = words.join(' ');
            const [program = '', ...rest] = unwrapped(words);
            if (program === 'cd')
                cwd = external_node_path_.posix.join(cwd, rest[0] ?? '.');
            else if (!/^(?:echo|printf)$/.test(program) && REPORTS.test(command))
                outcomes.push({ command, kind: 'reports' });
            else {
                const directory = /--(?:directory|prefix|dir|cwd)[ =](\S+)/.exec(command)?.[1] ?? '.';
                outcomes.push(...(await this.judge(program, rest, env, external_node_path_.posix.join(cwd, directory), depth)).map((outcome) => ({
                    command,
                    ...outcome,
                })));
            }
        }
        return outcomes;
    }
    async judge(program, args, env, cwd, depth) {
        const { project, tests } = this;
        const line = [program, ...args].join(' ');
        if ([...tests.scripts.values()].some((script) => script.split('&&').at(-1)?.trim() === line))
            return [{ kind: 'runs' }];
        if (/^py\.?test$/.test(program)) {
            const selected = pytestSelects([...wordsIn(env.PYTEST_ADDOPTS), ...args], await addoptsOf(project), cwd, tests.python, (path) => path === '.' || project.has(path) || project.files.some((file) => file.startsWith(`${path}/`)));
            return tests.python.length === 0
                ? []
                : [selected === true ? { kind: 'runs' } : selected ? { kind: 'misses', reason: selected } : { kind: 'opaque' }];
        }
        if (/^(?:vitest|jest|mocha|ava)$/.test(program) ||
            (/^(?:node|tsx|bun|deno)$/.test(program) && /^(?:--)?test$/m.test(args.join('\n'))))
            return this.judgeRunner(args);
        if (depth > limits/* LIMITS */.b.workflowDepth)
            return [{ kind: 'opaque' }];
        if (/^(?:npm|pnpm|yarn|bun)$/.test(program))
            return this.judgeScript(args, env, cwd, depth);
        if (/^(?:ba|z)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? ''))
            return this.follow(args[1] ?? '', env, [], cwd, depth + 1);
        if (OPAQUE.test(program) || /^docker\b.*\b(?:run|exec|up)\b.*(?:test|live)|^gh workflow run /.test(line))
            return [{ kind: 'opaque' }];
        const words = /^(?:python|node|tsx|(?:ba|z)?sh|source|\.)$/.test(program)
            ? args.slice(Math.max(0, args.findIndex((word) => !word.startsWith('-'))))
            : [program, ...args];
        const file = external_node_path_.posix.join(cwd, words[0] ?? '');
        if (!project.has(file)) {
            const wrapsTests = !ONLY_MENTIONS.test(program) && args.some((word) => RUNNER.test(word) || tests.scripts.has(word));
            return wrapsTests || file.endsWith('.sh') || words[0]?.includes(UNKNOWN) ? [{ kind: 'opaque' }] : [];
        }
        if (tests.javascript.includes(file) || tests.withMain.includes(file))
            return [{ kind: 'runs' }];
        if (tests.python.some((test) => test.file === file))
            return [{ kind: 'misses', reason: 'the file has no __main__ block, so as a script it runs nothing' }];
        const text = await (0,io_project/* orGap */.aS)([], () => project.read(file));
        if (text !== undefined && (file.endsWith('.sh') || /^#!.*\b(?:ba|z)?sh\b/.test(text)))
            return this.follow(text, env, words.slice(1), cwd, depth + 1);
        const mayRunTests = text === undefined || /pytest\.main\(|["'`](?:npx |python3? -m )?(?:pytest|vitest|jest)[ "'`]/.test(text);
        return [
            ...(mayRunTests ? [{ kind: 'opaque' }] : []),
            ...(REPORTS.test(text ?? '') ? [{ kind: 'reports' }] : []),
        ];
    }
    judgeRunner(args) {
        const { javascript } = this.tests;
        if (javascript.length === 0)
            return [];
        if (/(?:exclude|ignore)\S*[ =]\S*live/i.test(args.join(' ')))
            return [{ kind: 'misses', reason: 'it excludes them' }];
        if (args.some((word) => /live/i.test(word)))
            return [{ kind: 'runs' }];
        if (args.some((word) => word.includes(UNKNOWN)))
            return [{ kind: 'opaque' }];
        const filters = args
            .filter((word, at) => !/^-|^(?:run|test)$/.test(word) && !/^-(?!-(?:run|test)$)[\w-]+$/.test(args[at - 1] ?? ''))
            .map((word) => word.replace(/^\.\/|\*.*/g, ''));
        if (filters.length > 0 && !javascript.some((file) => filters.some((filter) => file.includes(filter))))
            return [{ kind: 'misses', reason: 'its paths hold no live test' }];
        // A runner's config is a program, and may leave them out.
        const configs = this.project.own.filter((file) => /(?:vite(?:st)?|jest)\.config\.\w+$|\.mocharc/.test(file));
        return [{ kind: configs.some((file) => /live/i.test(this.project.read(file))) ? 'opaque' : 'runs' }];
    }
    async judgeScript(args, env, cwd, depth) {
        const isElsewhere = args.some((word) => /^(?:-w|-r|--recursive|--workspaces?|--filter|-F|workspaces?)\b/.test(word));
        const file = external_node_path_.posix.join(isElsewhere ? this.project.prefix : cwd, 'package.json');
        const scripts = this.project.has(file)
            ? (0,json/* objectOf */.Xy)((await (0,data_files/* dataOf */.q)(file, this.project.read(file), 'JSON')).scripts)
            : {};
        const isInstall = /^(?:ci|i|install|add|audit|publish|config|version|view)$/.test(args[0] ?? '');
        const at = isInstall ? -1 : args.findIndex((word) => Object.hasOwn(scripts, word));
        const name = args[at];
        if (name === undefined) {
            if (RUNNER.test(args[0] ?? ''))
                return this.judgeRunner(args.slice(1));
            // The script is computed, or is one of another package.
            const mayTest = args.some((word) => word.includes(UNKNOWN) || /^(?:t$|test)/.test(word));
            return mayTest && !isInstall ? [{ kind: 'opaque' }] : [];
        }
        if (this.tests.scripts.has(name) && file === `${this.project.prefix}package.json`)
            return [{ kind: 'runs' }];
        return this.follow(`${(0,json/* textOf */.b6)(scripts[name])} "$@"`, env, args.slice(at + 1).filter((word) => word !== '--'), external_node_path_.posix.dirname(file), depth + 1);
    }
}

;// CONCATENATED MODULE: ./src/collect/project/live-reporting.ts


const NOTIFYING_ACTION = /issue|slack|telegram|discord|teams|mail|notif|ntfy|pagerduty|opsgenie|webhook|healthcheck|matrix-|mattermost|alert/i;
/** A step that only a failure starts is there for a reason, unless it evidently keeps or prints the logs. */
function mayReport({ uses, conditions, run }, outcomes) {
    if (uses.includes('/.github/workflows/'))
        return true;
    if (!/failure|failed/.test(conditions))
        return false;
    return uses
        ? !/^actions\/|codecov|artifact|junit|test-report/.test(uses)
        : outcomes.some(({ kind }) => kind === 'opaque') ||
            /^\s*(?:curl|wget|python3?|node|npx|uvx?|aws|\.\/\S+)\s/m.test(run);
}
/** Whether a failure of the step `test` reaches someone. */
function reportingOf(test, workflow, all, outcomes, project) {
    const isAfter = (step, at) => step.job === test.job
        ? at >= workflow.steps.indexOf(test)
        : step.after.some((job) => test.job === job || test.job.startsWith(`${job}/`));
    const followers = all
        .filter(({ triggers }) => (0,json/* stringsOf */.iw)((0,json/* objectOf */.Xy)(triggers.workflow_run).workflows).includes(workflow.name))
        .flatMap(({ steps }) => steps);
    const later = [...workflow.steps.filter((step, at) => !step.isSkipped && isAfter(step, at)), ...followers].filter(({ conditions }) => !/^\s*(?:\$\{\{)?\s*success\(\)\s*(?:\}\})?\s*$/.test(conditions));
    const reports = (step) => {
        // A program that is written into the step, as an input or as a here-document.
        const script = step.inputs.script ?? /<<[^]*/.exec(step.run)?.[0] ?? '';
        const helpers = [...script.matchAll(/["'`/](?:\.\/)?([\w./-]+\.[cm]?js)["'`]/g)]
            .map(([, file = '']) => file.replace(/^\.?\//, ''))
            .filter((file) => project.has(file));
        return (NOTIFYING_ACTION.test(step.uses) ||
            (step.uses.includes('mcp-steward') && step.inputs.command === 'publish') ||
            [script, ...helpers.map((file) => project.read(file))].some((text) => REPORTS.test(text)) ||
            (outcomes.get(step) ?? []).some(({ kind }) => kind === 'reports'));
    };
    const reporters = later.filter(reports);
    if (reporters.length === 0)
        return later.some((step) => step !== test && mayReport(step, outcomes.get(step) ?? [])) ? 'unknown' : 'silent';
    const goesOn = test.continuesOnError || /\|\||set \+e|\bif\b|\| *tee/.test(test.run);
    return goesOn ||
        reporters.some((step) => followers.includes(step) || /failure\(|always\(|cancelled\(/.test(step.conditions))
        ? 'reported'
        : 'skipped-on-failure';
}

// EXTERNAL MODULE: ./src/model/product.ts
var product = __webpack_require__(44678);
// EXTERNAL MODULE: ./src/collect/project/workflow-files.ts
var workflow_files = __webpack_require__(46061);
;// CONCATENATED MODULE: ./src/collect/project/workflows.ts








async function workflowsIn(project, gaps) {
    const workflows = [];
    for (const file of (0,workflow_files/* workflowFiles */.B)(project)) {
        await (0,io_project/* orGap */.aS)(gaps, async () => {
            const data = await (0,data_files/* dataOf */.q)(file, project.read(file), 'YAML');
            const triggers = (0,json/* objectOf */.Xy)(data.on);
            const steps = triggers.schedule || triggers.workflow_run ? await stepsOf(project, file, {}, 0) : [];
            workflows.push({ file, name: (0,json/* textOf */.b6)(data.name), triggers, steps });
        });
    }
    return workflows;
}
const filled = (values, known) => Object.fromEntries(Object.entries((0,json/* objectOf */.Xy)(values)).map(([name, value]) => [
    name,
    interpolated(typeof value === 'string' ? value : JSON.stringify(value), known),
]));
const defaultsOf = (inputs) => Object.fromEntries(Object.entries((0,json/* objectOf */.Xy)(inputs)).map(([name, input]) => [name, (0,json/* objectOf */.Xy)(input).default ?? null]));
/** What a caller passes on. A boolean stays one, since the text "false" would be true. */
const passed = (given, known) => Object.fromEntries(Object.entries(filled(given, known)).map(([name, value]) => [name, value === 'false' ? false : value]));
function variantsOf(matrix) {
    const axes = Object.entries(matrix).filter(([name]) => name !== 'include' && name !== 'exclude');
    const product = axes.reduce((rows, [name, values]) => Array.isArray(values)
        ? rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))).slice(0, limits/* LIMITS */.b.workflowVariants)
        : rows, [{}]);
    const included = (0,json/* arrayOf */.jk)(matrix.include).map(json/* objectOf */.Xy);
    return axes.length === 0 && included.length > 0 ? included : [...product, ...included];
}
async function stepsOf(project, file, given, depth) {
    const data = await (0,data_files/* dataOf */.q)(file, project.read(file), 'YAML');
    const inputs = depth > 0 ? { ...defaultsOf((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(data.on).workflow_call).inputs), ...given } : {};
    const jobs = (0,json/* objectOf */.Xy)(data.jobs);
    const needsOf = (name) => (0,json/* stringsOf */.iw)([(0,json/* objectOf */.Xy)(jobs[name]).needs ?? []].flat());
    const steps = [];
    for (const [name, value] of Object.entries(jobs)) {
        const job = (0,json/* objectOf */.Xy)(value);
        const after = new Set(needsOf(name));
        for (const earlier of after)
            for (const further of needsOf(earlier))
                after.add(further);
        const waits = !/always\(|cancelled\(|failure\(/.test((0,json/* textOf */.b6)(job.if));
        const isSkipped = [name, ...(waits ? after : [])].some((each) => !mayHold((0,json/* objectOf */.Xy)(jobs[each]).if, { inputs }));
        for (const matrix of variantsOf((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(job.strategy).matrix))) {
            const env = filled({ ...(0,json/* objectOf */.Xy)(data.env), ...(0,json/* objectOf */.Xy)(job.env) }, { inputs, matrix });
            const cwd = [job, data]
                .map(({ defaults }) => (0,json/* textOf */.b6)((0,json/* objectOf */.Xy)((0,json/* objectOf */.Xy)(defaults).run)['working-directory']))
                .find(Boolean) ?? '.';
            const base = {
                file,
                job: name,
                after: [...after],
                conditions: (0,json/* textOf */.b6)(job.if),
                isSkipped,
                continuesOnError: Boolean(job['continue-on-error']),
                uses: (0,json/* textOf */.b6)(job.uses),
                inputs: {},
                run: '',
                written: '',
                cwd,
                env,
            };
            const called = base.uses.replace(/^\.\//, '');
            if (base.uses && project.has(called) && depth < limits/* LIMITS */.b.workflowDepth) {
                const inner = await stepsOf(project, called, passed(job.with, { inputs, matrix }), depth + 1);
                const within = (step) => ({
                    ...step,
                    job: `${name}/${step.job}`,
                    after: [...after, ...step.after.map((each) => `${name}/${each}`)],
                    conditions: `${base.conditions} ${step.conditions}`,
                    isSkipped: isSkipped || step.isSkipped,
                });
                steps.push(...inner.map(within));
            }
            else
                steps.push(...(base.uses
                    ? calledSteps({ ...base, inputs: filled(job.with, { inputs, matrix }) })
                    : await expanded(project, job.steps, base, { inputs, matrix }, depth)));
        }
    }
    return steps;
}
/** What another repository's workflow does cannot be seen, but for our own: only one of those runs tests. */
function calledSteps(call) {
    const { uses, job, inputs } = call;
    const command = uses.includes('/live-tests.yml@') ? inputs['live-command'] : undefined;
    if (!command)
        return `${job} ${uses}`.includes(product/* PRODUCT */.A.name) ? [] : [call];
    return [
        { ...call, uses: '', run: command, written: command, cwd: external_node_path_.posix.normalize(inputs.dir || '.') },
        { ...call, uses: product/* PRODUCT */.A.name, inputs: { command: 'publish' }, conditions: 'always()' },
    ];
}
async function expanded(project, list, base, known, depth) {
    const steps = [];
    for (const written of (0,json/* arrayOf */.jk)(list).filter(json/* isObject */.Gv)) {
        const env = { ...base.env, ...filled(written.env, { ...known, env: base.env }) };
        const context = { ...known, env };
        const step = {
            ...base,
            env,
            conditions: `${base.conditions} ${(0,json/* textOf */.b6)(written.if)}`,
            isSkipped: base.isSkipped || !mayHold(written.if, context),
            continuesOnError: base.continuesOnError || Boolean(written['continue-on-error']),
            uses: (0,json/* textOf */.b6)(written.uses),
            inputs: filled(written.with, context),
            run: interpolated((0,json/* textOf */.b6)(written.run), context),
            written: (0,json/* textOf */.b6)(written.run),
            cwd: external_node_path_.posix.normalize(interpolated((0,json/* textOf */.b6)(written['working-directory']) || base.cwd, context)),
        };
        const action = ['action.yml', 'action.yaml']
            .map((name) => external_node_path_.posix.join(step.uses, name))
            .find((file) => step.uses.startsWith('./') && project.has(file));
        const { runs, inputs } = action && depth < limits/* LIMITS */.b.workflowDepth ? await (0,data_files/* dataOf */.q)(action, project.read(action), 'YAML') : (0,json/* objectOf */.Xy)({});
        const inner = (0,json/* objectOf */.Xy)(runs).steps;
        steps.push(...(inner && action
            ? await expanded(project, inner, { ...step, file: action }, { inputs: { ...defaultsOf(inputs), ...step.inputs } }, depth + 1)
            : [step]));
    }
    return steps;
}

;// CONCATENATED MODULE: ./src/collect/project/live-schedule.ts










const RUN_ELSEWHERE = /\blive\b[^.\n]{0,100}\b(?:run|executed|ausgeführt|laufen|scheduled)\b[^.\n]{0,60}\b(?:by|from|elsewhere|extern\w*|another|separate|durch|vom)\b[^.\n]*/i;
async function liveTestsIn(project, gaps) {
    const files = project.own.filter((file) => /(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/.test(file));
    const sources = await (0,ecosystems_sources/* sourcesWith */.lg)(project, files, /mark\s*\.\s*live\b/, gaps);
    const python = sources.flatMap(({ tests }) => tests.filter(({ marks }) => marks.includes('live')));
    const manifest = `${project.prefix}package.json`;
    const { scripts } = (project.has(manifest) && (await (0,io_project/* orGap */.aS)(gaps, () => (0,data_files/* dataOf */.q)(manifest, project.read(manifest), 'JSON')))) ||
        (0,json/* objectOf */.Xy)({});
    return {
        python,
        withMain: sources
            .filter(({ file, hasMain }) => hasMain && python.some((test) => test.file === file))
            .map(({ file }) => file),
        javascript: project.own.filter((file) => /[./]live\.(?:test|spec)\.[cm]?[jt]sx?$/.test(file)),
        scripts: new Map(Object.entries((0,json/* objectOf */.Xy)(scripts))
            .filter(([name, line]) => /(?:^|[:_-])live(?:$|[:_-])/.test(name) && /test|jest|mocha|smoke|e2e/.test(`${name} ${(0,json/* textOf */.b6)(line)}`))
            .map(([name, line]) => [name, (0,json/* textOf */.b6)(line)])),
    };
}
async function liveSchedule(project, today) {
    const gaps = [];
    const live = await liveTestsIn(project, gaps);
    const manifest = `${project.prefix}package.json`;
    const tests = [
        ...live.python,
        ...live.javascript.map((file) => ({ file })),
        ...[...live.scripts.keys()].map((name) => ({ file: manifest, line: (0,lines/* lineOf */.cA)(project.read(manifest), `"${name}"`) })),
    ];
    if (tests.length === 0)
        return gaps.length > 0 ? (0,facts/* unmeasured */.Q8)(gaps.join('\n')) : (0,facts/* skipped */.hT)('There are no live tests.');
    const schedule = { tests, runs: [], misses: [], doubts: [] };
    const reader = new CommandReader(project, live);
    const workflows = await workflowsIn(project, schedule.doubts);
    const outcomes = new Map();
    for (const step of workflows.flatMap(({ steps }) => steps))
        outcomes.set(step, (await (0,io_project/* orGap */.aS)(schedule.doubts, () => reader.outcomesOf(step))) ?? []);
    for (const workflow of workflows.filter(({ triggers }) => triggers.schedule)) {
        for (const step of workflow.steps) {
            const { file, job, uses, written, isSkipped } = step;
            const place = `The job "${job}" of ${file}`;
            if (!isSkipped && /\/\.github\/workflows\//.test(uses))
                schedule.doubts.push(`${place} calls ${uses}, which is not in this repository.`);
            for (const { kind, command, reason } of outcomes.get(step) ?? []) {
                const said = (0,wording/* opening */.zs)(command.replace(/__unknown__\w*/g, '…'), 120);
                if (isSkipped && (kind === 'runs' || kind === 'misses'))
                    schedule.misses.push(`${place} has "${said}", but its condition rules out a scheduled run.`);
                else if (kind === 'misses')
                    schedule.misses.push(`${place} runs "${said}", but ${reason}.`);
                else if (kind === 'opaque' && !isSkipped)
                    schedule.doubts.push(`${place} runs "${said}", which may or may not run the live tests.`);
                else if (kind === 'runs') {
                    const line = (0,lines/* lineOf */.cA)(project.read(file), written
                        .split('\n')
                        .find((each) => /test|live/.test(each))
                        ?.trim() ?? written.trim());
                    const reporting = reportingOf(step, workflow, workflows, outcomes, project);
                    schedule.runs.push({
                        file,
                        line,
                        job,
                        command: said,
                        reporting,
                        isManual: 'workflow_dispatch' in workflow.triggers,
                        days: (await __webpack_require__.e(/* import() */ 8461).then(__webpack_require__.bind(__webpack_require__, 18461))).longestWait(workflow, today),
                    });
                }
            }
        }
    }
    const scheduled = workflows.filter(({ triggers }) => triggers.schedule).map(({ name }) => name);
    for (const { file, triggers, steps } of workflows) {
        const follows = (0,json/* stringsOf */.iw)((0,json/* objectOf */.Xy)(triggers.workflow_run).workflows).some((name) => scheduled.includes(name));
        if (follows && steps.some((step) => outcomes.get(step)?.some(({ kind }) => kind === 'runs')))
            schedule.doubts.push(`${file} runs the live tests after a scheduled workflow, and may or may not do so each time.`);
    }
    const readme = project.nearest('README.md');
    const claim = readme && RUN_ELSEWHERE.exec((await (0,io_project/* orGap */.aS)([], () => project.read(readme))) ?? '')?.[0];
    if (claim && !/\bby (?:default|hand)|\bfrom (?:the )?CI/i.test(claim))
        schedule.doubts.push(`${readme} says that the live tests run elsewhere, which cannot be checked: "${(0,wording/* opening */.zs)(claim)}"`);
    return (0,facts/* measured */.jh)({ ...schedule, misses: [...new Set(schedule.misses)], doubts: [...new Set(schedule.doubts)] }, gaps);
}


/***/ }),

/***/ 46061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ workflowFiles)
/* harmony export */ });
const workflowFiles = ({ files }) => files.filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file));


/***/ }),

/***/ 68831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41017);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77252);






const parsed = new Map();
/** A JSON, TOML or YAML file as an object, parsed once. Throws Unreadable. */
function dataOf(file, text, format) {
    const data = parsed.get(text) ?? parse(file, text, format);
    parsed.set(text, data);
    // A portfolio reads hundreds of projects in one process.
    for (const oldest of parsed.keys())
        if (parsed.size > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.keptParses)
            parsed.delete(oldest);
    data.catch(() => parsed.delete(text));
    return data;
}
async function parse(file, text, format) {
    let value;
    try {
        if (format === 'JSON')
            value = (0,_parse_json__WEBPACK_IMPORTED_MODULE_2__/* .parseBounded */ .nh)(text);
        else if (format === 'TOML')
            value = (await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292))).parse(text);
        else
            value = (await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19))).parse(text, { logLevel: 'error', uniqueKeys: false });
    }
    catch (error) {
        // A parser's message may quote the text, and so a secret.
        const { line, linePos } = error;
        const position = /position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[1];
        const at = line ?? linePos?.[0]?.line ?? (position && (0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, Number(position)));
        throw new _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(`${file}${at ? `:${at}` : ''} does not parse as ${format}${/^<{7} /m.test(text) ? ': it holds a merge conflict' : ''}.`);
    }
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value))
        throw new _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(`${file} does not parse as ${format}: it holds no object.`);
    return value;
}


/***/ }),

/***/ 60409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ds: () => (/* binding */ TEST),
  Lk: () => (/* binding */ productFiles),
  tq: () => (/* binding */ sharedPythonParser),
  vz: () => (/* binding */ sourceOf),
  lg: () => (/* binding */ sourcesWith)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
;// CONCATENATED MODULE: ./src/io/vendor.ts



/** Files that do not survive bundling, and so are copied to dist/vendor/. By name, the package folder of each. */
const VENDORED = {
    'web-tree-sitter.js': 'web-tree-sitter',
    'web-tree-sitter.wasm': 'web-tree-sitter',
    'tree-sitter-python.wasm': '@vscode/tree-sitter-wasm/wasm',
};
/** In the bundle, or where npm put it when the source is run. */
function vendored(name) {
    const here = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    const places = [['vendor'], ['..', '..', 'node_modules', VENDORED[name]]].map((parts) => (0,external_node_path_.join)(here, ...parts, name));
    return places.find(files/* exists */.t2) ?? name;
}

;// CONCATENATED MODULE: ./src/ecosystems/sources.ts





const CODE = /\.(?:py|[cm]?[jt]sx?)$/;
const NOT_THE_PRODUCT = /(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|spec|fixtures?|examples?|samples?|demos?|docs?|scripts|benchmarks?|evals?|templates?|dist|build|_?vendor(?:ed)?|third[_-]party|reference|\.[^/]+)\/|(?:^|\/)(?:test_[^/]*|conftest\.py|setup\.py)$|[._-](?:test|spec|min|config|d)\.\w+$/;
/** A test, in any language. */
const TEST = /(?:^|\/)(?:tests?|__tests__|e2e)\/|(?:^|\/)test_[^/]*$|[._-](?:test|spec)\.\w+$/;
/** The code that the project ships: no tests, examples, scripts or build output. */
const productFiles = ({ own, prefix }) => own.filter((file) => CODE.test(file) && !NOT_THE_PRODUCT.test(file.slice(prefix.length)));
let pythonParser;
async function loadPythonParser() {
    // Optimising the grammar takes V8 longer than parsing a project does.
    (0,external_node_v8_.setFlagsFromString)('--liftoff-only');
    const { Parser, Language } = (await import(
    /* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)(vendored('web-tree-sitter.js')).href));
    await Parser.init({ wasmBinary: (0,external_node_fs_.readFileSync)(vendored('web-tree-sitter.wasm')) });
    return new Parser().setLanguage(await Language.load((0,external_node_fs_.readFileSync)(vendored('tree-sitter-python.wasm'))));
}
const sharedPythonParser = () => (pythonParser ??= loadPythonParser());
async function parse(project, file) {
    const text = project.read(file);
    const source = file.endsWith('.py')
        ? (await __webpack_require__.e(/* import() */ 9359).then(__webpack_require__.bind(__webpack_require__, 79359))).readPython(file, text, await sharedPythonParser())
        : (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(5198)]).then(__webpack_require__.bind(__webpack_require__, 35198))).readJavaScript(file, text);
    if ('brokenAt' in source)
        throw new io_project/* Unreadable */.IO(`${file}:${source.brokenAt} does not parse.`);
    return source;
}
const parsed = new WeakMap();
/** Parses a file once. Throws Unreadable. */
function sourceOf(project, file) {
    const cache = parsed.get(project) ?? new Map();
    const source = cache.get(file) ?? parse(project, file);
    parsed.set(project, cache.set(file, source));
    return source;
}
/** The files in which `hint` occurs, parsed. The hint only spares the parser; it decides nothing. */
async function sourcesWith(project, files, hint, gaps) {
    const sources = [];
    for (const file of files) {
        const source = await (0,io_project/* orGap */.aS)(gaps, () => (hint.test(project.read(file)) ? sourceOf(project, file) : undefined));
        if (source)
            sources.push(source);
    }
    return sources;
}


/***/ }),

/***/ 77252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ escapedForRegExp),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
/** The line of the first `needle` from `from` on, counted from 1. */
function lineOf(text, needle, from = 0) {
    const at = typeof needle === 'string' ? text.indexOf(needle, from) : text.slice(from).search(needle) + from;
    return at < from ? undefined : lineAt(text, at);
}
function lineAt(text, index) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
const escapedForRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');


/***/ })

};
