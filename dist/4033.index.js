export const id = 4033;
export const ids = [4033,3904,4861];
export const modules = {

/***/ 4033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  docClaims: () => (/* binding */ docClaims)
});

// EXTERNAL MODULE: ./src/ecosystems/index.ts + 1 modules
var ecosystems = __webpack_require__(23904);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
;// CONCATENATED MODULE: ./src/parse/docs/trees.ts
const BRANCH = /^([\s│|]*)(?:[├└][─-]+|[|`+\\]--+) ?(\S+)/;
/** The paths of a drawn file tree, each with its line in the block. The tree's own root is not part of them. */
function treePaths(text) {
    const above = [];
    return text.split('\n').flatMap((line, offset) => {
        const [, margin, name] = BRANCH.exec(line) ?? [];
        if (margin === undefined || name === undefined)
            return [];
        while ((above.at(-1)?.indent ?? -1) >= margin.length)
            above.pop();
        above.push({ indent: margin.length, name: name.replace(/^\.?\/|[/,]$/g, '') });
        return { path: above.map((each) => each.name).join('/'), offset };
    });
}

;// CONCATENATED MODULE: ./src/parse/docs/citations.ts
// What a document cites. Whether it exists is for the collector to find out.

/** Letters by their ranges, since \p{L} is slow to compile. */
const IN_A_NAME = '\\w.@\\u00c0-\\u1fff\\u3040-\\ud7ff-';
const PATH = new RegExp(`^(?:[${IN_A_NAME}]+/)*[${IN_A_NAME}]+(?:\\.[A-Za-z][a-z\\d]{0,7}|/)$`);
const NO_PATH = new RegExp(`[^/${IN_A_NAME}]|\\.\\.\\.`);
const CONSTANT = /^\$?\{?([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)\}?(?:=.*)?$/;
const TOOL = /^([a-z][a-zA-Z\d]*(?:[_-][a-zA-Z\d]+)+)(?:\(.*\))?:?$/;
const TOOLS_HEADING = /\btools?\b|werkzeug|outils?|herramientas?|ferramentas?|strumenti|инструмент|工具|ツール|도구/i;
const OTHER_TOOLS = /\b(?:dev(?:elop\w+)?|build|cli|other|related|external|debugging|testing) tools\b/i;
const SHELL = /^(?:|sh|bash|zsh|shell|console|powershell|pwsh|cmd|bat|env|dotenv|ini|properties)$/;
const RUNS_A_FILE = /(?:^|\s)(?:python[\d.]*|node|tsx|ts-node|bun|deno run|bash|sh|pytest|uv run|-r|--requirement|cp|source)\s+$/;
function citationsIn(blocks) {
    return blocks.flatMap((block) => (block.kind === 'code' ? inCode(block) : inProse(block)));
}
function inProse(block) {
    const { line, spans, links, kind, level, text } = block;
    const found = [];
    const cite = (what, cited, form) => void (cited && found.push({ kind: what, text: cited, form, line, block }));
    for (const { target } of links)
        if (!/^(?:[a-z][\w+.-]*:(?!\d+$)|\/\/|#|\?|www\.)|[<{$]|%7B/i.test(target))
            cite('path', decoded(target.replace(/[#?].*|(?::\d+(?:-\d+)?)+$/, '')).replaceAll('\\', '/'), 'link');
    const isAboutTools = block.headings.some((heading, at) => (at > 0 || block.headings.length === 1) && TOOLS_HEADING.test(heading) && !OTHER_TOOLS.test(heading)) ||
        /^\W*(?:[^|]*[.:] )?(?:tool|tool name)s? \|/i.test(block.lead) ||
        /\btools:$/i.test(block.lead);
    const isEntry = kind !== 'prose' || level > 0 || spans[0]?.text === text;
    const leads = kind === 'heading' || (kind === 'row' && spans.length === 0)
        ? [text.replace(/^[^\p{L}]+/u, '').split(/ [|(-]/)[0] ?? '']
        : spans.filter(({ isLead }) => isLead).map((span) => span.text);
    // Without an underscore, a heading or a bold word is more often a hyphenated word than a name.
    const isName = (lead) => lead.includes('_') || spans.some((span) => span.isCode && span.text === lead);
    for (const lead of isAboutTools && isEntry ? leads.filter(isName) : [])
        cite('tool', TOOL.exec(lead.trim())?.[1]);
    const beside = ` ${text} `.toLowerCase().replace(/[ -]tool\b ?/g, ' tool ');
    for (const span of spans) {
        cite('identifier', CONSTANT.exec(span.text)?.[1]);
        if (!span.isCode)
            continue;
        const tool = span.text.includes('_') ? TOOL.exec(span.text)?.[1] : undefined;
        const lower = span.text.toLowerCase();
        if (tool && (beside.includes(`${lower} tool `) || beside.includes(` tool ${lower}`)))
            cite('tool', tool);
        if (span.text.includes(' '))
            found.push(...inCommand(span.text, line, block));
        else if (links.every(({ target }) => !target.includes(span.text)))
            cite('path', PATH.exec(span.text.replace(/(?:(?:::?\w+)+|#L\d+)(?:-L?\d+)?(?:\(\))?$/, ''))?.[0], 'mention');
    }
    const plain = spans.reduce((rest, span) => (span.isCode ? rest.replace(span.text, ' ') : rest), text);
    for (const word of links.length === 0 ? plain.split(/[\s,;()"]+/) : [])
        cite('path', /^\S+\/\S+\.[a-z]{1,5}$/.test(word.replace(/[.:]$/, '')) ? PATH.exec(word.replace(/[.:]$/, ''))?.[0] : undefined, 'mention');
    if (kind === 'row' && spans.length === 0)
        cite('identifier', CONSTANT.exec(text.split(' | ')[0] ?? '')?.[1]);
    return found;
}
function inCode(block) {
    const tree = treePaths(block.text);
    if (tree.length > 0)
        return tree
            .filter(({ path }) => !NO_PATH.test(path))
            .map(({ path, offset }) => ({ kind: 'path', form: 'tree', text: path, line: block.line + 1 + offset, block }));
    if (!SHELL.test(block.language) ||
        /^\s*[{[]/.test(block.text) ||
        /\b(?:output|response|result|returns|prints|logs?|ausgabe)\W*$/i.test(block.lead))
        return [];
    const lines = block.text.split('\n');
    // Where commands have a prompt, the other lines are their output.
    const hasPrompt = lines.some((line) => line.startsWith('$ '));
    return lines.flatMap((line, offset) => hasPrompt && !line.startsWith('$ ')
        ? []
        : inCommand(line.replace(/(?:^|\s)#.*/, ''), block.line + 1 + offset, block));
}
function inCommand(command, line, block) {
    return [...command.matchAll(/[^\s"'`;|&()]+/g)].flatMap(({ 0: word, index }) => {
        const before = command.slice(0, index);
        const variable = /^([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)=/.exec(word)?.[1];
        // A variable that the block itself goes on to use is the reader's own.
        if (variable)
            return new RegExp(`\\$\\{?${variable}\\b`).test(block.text)
                ? []
                : [{ kind: 'identifier', text: variable, line, block }];
        const path = PATH.exec(word.replace(/::\S+$/, ''))?.[0];
        const isRun = RUNS_A_FILE.test(before) || (word.startsWith('./') && /^\W*$/.test(before));
        const isMade = /(?:>|-o|--out\w*|mkdir(?: -p)?|touch|tee|clone .*|cp \S+|mv \S+)\s*$/.test(before);
        return path && !isMade && (isRun || (block.language !== '' && path.includes('/')))
            ? [{ kind: 'path', form: isRun ? 'command' : 'mention', text: path, line, block }]
            : [];
    });
}
function decoded(target) {
    try {
        return decodeURIComponent(target).normalize();
    }
    catch {
        return target;
    }
}

;// CONCATENATED MODULE: ./src/parse/docs/excuses.ts
// Why something that a document cites need not exist.
const EXCUSES = [
    [
        /\b(?:removed|deleted|dropped|deprecated|renamed|no longer|formerly|previously|legacy|migrat\w+|replace[ds]|breaking|old name|used to|superseded|changelog|what's new|release notes|entfernt|umbenannt|früher|nicht mehr|ersetzt|veraltet|entfallen)\b|已移除|已弃用|削除され/i,
        'described as removed or renamed',
    ],
    [
        /\b(?:planned|roadmap|todo|future|upcoming|not yet|coming soon|proposed|would|phase [2-9]|geplant|künftig\w*|noch nicht)\b|计划/i,
        'described as planned',
    ],
    [
        /\b(?:remote|hosted)\b.{0,20}\b(?:server|only|version|mcp)\b|\b(?:upstream|(?:another|other|separate|sibling|sister|their|companion) (?:repo\w*|project|server)|portfolio|(?:anderen?|Schwester)[- ]?(?:Repo\w*|Server))\b/i,
        "described as remote, or another repository's",
    ],
    [
        /\b(?:no|without|never|not have|kein\w*|ohne) (?:an? )?[`\w./-]*[_/.][\w/]|\bdoes not exist\b/i,
        'said not to exist',
    ],
];
const READERS_OWN = /\b(?:creat(?:e|es|ed|ing)|add (?:this|the following|it|to)|your|generat\w+|writes?|written|sav(?:e|es|ed)|stored?|outputs?|e\.g\.|for example|example:|such as|erstell\w+|anlegen|z\. ?B\.|dein\w*|Ihre?[mnr]?)(?![\w-])|创建/i;
const PLACEHOLDER = /(?:^|[/_.-])(?:your|my|path|pfad|to|foo|bar|xxx+|yyyy|name|here|dein|some)(?:[/_-]|\.\w+$|$)|\.\.\.|^example[_-]/i;
const CLIENT_CONFIG = /(?:^|\/)\.(?:vscode|cursor|claude|gemini|codex|kiro|roo|continue|windsurf|zed|amazonq|codeium|idea|config|junie|trae)\/|(?:^|\/)\.?(?:mcp|claude_desktop_config|mcp_config|\w*settings|opencode)\.jsonc?$|^(?:CLAUDE|AGENTS|GEMINI|SKILL)\.md$|copilot-instructions/;
/** The families of names that a document describes, such as `BOOKS_<SOURCE>_KEY`. */
const familiesIn = (blocks) => blocks
    .flatMap(({ spans }) => spans)
    .flatMap(({ text }) => {
    const [, start, end] = /^([A-Z][A-Z\d_]*_)(?:<[^>]*>|\$?\{[^}]*\}|\*)(_[A-Z\d_]+)/.exec(text) ?? [];
    return start ? new RegExp(`^${start}\\w+${end}$`) : [];
});
function ownerOf({ text, block }) {
    const command = block.text
        .replaceAll('\\\n', ' ')
        .split('\n')
        .find((line) => line.includes(text)) ?? '';
    if (block.kind === 'code' && /\b(?:docker|podman) run\b/.test(command) && !/mcp/i.test(command))
        return "a setting of another program's container";
    const isOfAnExtra = block.kind === 'row' && block.spans.some((span) => /^[\w-]+\[[\w,-]+\]$/.test(span.text));
    return isOfAnExtra ? 'owned by an optional dependency' : undefined;
}
function excuseInText(citation, families) {
    const { kind, text, form, block } = citation;
    if (form === 'link')
        return undefined;
    if ((PLACEHOLDER.test(text) || /_(?:X+|N)_/.test(text)) && kind !== 'tool')
        return 'a placeholder';
    if (families.some((family) => family.test(text)))
        return 'built from a documented pattern';
    const owner = kind === 'identifier' ? ownerOf(citation) : undefined;
    if (owner)
        return owner;
    if (kind === 'path' && CLIENT_CONFIG.test(text))
        return "a client's config";
    const said = block.kind === 'code'
        ? form === 'tree'
            ? block.lead
            : `${block.lead} ${block.text.match(/#.*/g)?.join(' ') ?? ''}`
        : `${block.lead} ${block.text}`;
    // The description of a tool is about the tool: "removes", "your" and "remote" there excuse nothing.
    const own = kind === 'tool'
        ? `${block.lead} ${block.text.match(/\((?:[^)]*)\)|\b(?:was|were|been|is|are|now) \w+ ?\w*|deprecated|→|->/gi)?.join(' ') ?? ''}`
        : said;
    const excuse = EXCUSES.find(([words]) => words.test(`${block.headings.slice(1).join(' ')} ${own}`))?.[1];
    if (excuse || kind !== 'path' || form === 'tree')
        return excuse;
    if (block.links.some(({ target }) => /^https?:\/\/git(?:hub|lab)\.com\//.test(target)))
        return 'beside a link to another repository';
    return form === 'mention' && READERS_OWN.test(said) ? "on the reader's machine, or an example" : undefined;
}

// EXTERNAL MODULE: ./src/parse/text/words.ts
var text_words = __webpack_require__(77802);
// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var ecosystems_sources = __webpack_require__(60409);
// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
// EXTERNAL MODULE: ./src/collect/project/markdown.ts + 1 modules
var markdown = __webpack_require__(84861);
;// CONCATENATED MODULE: ./src/collect/project/doc-members.ts



/** Where a paragraph names a constant collection and lists its members, each must be one. */
async function wrongMembers(project, documents, gaps) {
    const broken = [];
    for (const [file, blocks] of documents) {
        for (const { spans, line, text } of blocks) {
            const codes = spans.filter(({ isCode }) => isCode).map((span) => span.text);
            const [name, another] = codes.filter((code) => /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/.test(code));
            if (!name || codes.length < 3)
                continue;
            const sources = await (0,ecosystems_sources/* sourcesWith */.lg)(project, (0,ecosystems_sources/* productFiles */.Lk)(project), new RegExp(`\\b${name}\\b(?::[^=\\n]{0,80})? ?= ?[\\w. ]{0,20}[([{]`), gaps);
            const members = sources.flatMap(({ collections }) => collections.get(name) ?? []);
            const bare = (code) => code.replace(/^["']|["']$/g, '');
            // A list is a run of code spans with nothing but commas and "and" between them.
            const anyCode = `(?:${codes
                .toSorted((a, b) => b.length - a.length)
                .map(lines/* escapedForRegExp */.IL)
                .join('|')})`;
            const runs = text.match(new RegExp(`${anyCode}(?:(?:,? (?:and|or|und|oder) |, ?| ?/ ?)${anyCode})+`, 'g')) ?? [];
            for (const run of runs) {
                const listed = (run.match(new RegExp(anyCode, 'g')) ?? []).map(bare).filter((code) => code !== name);
                const strangers = listed.filter((code) => !members.includes(code));
                if (strangers.length > listed.length / 2 || (another && !listed.includes(another)))
                    continue;
                broken.push(...strangers.map((code) => ({
                    kind: 'member',
                    text: code,
                    near: `${name} has ${members.join(', ')}`,
                    ...(0,markdown/* citedAt */.X)(project, file, line, code),
                })));
            }
        }
    }
    return broken;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/git.ts
var git = __webpack_require__(47500);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/collect/project/doc-paths.ts



/** Folders whose names say that a path is the project's own, even if there is no such folder. */
const USUAL_FOLDERS = /^(?:src|tests?|__tests__|docs?|scripts|examples|lib|bin|assets|\.github)$/;
const BUILD_OUTPUT = /(?:^|\/)(?:dist|build|out|target|node_modules|\.?venv|coverage|htmlcov|__pycache__)(?:\/|$)|(?:^|\/)\.env(?:\.local)?$|\.log$/;
/** Every file and folder of the repository, for finding a cited path among them. */
class PathIndex {
    project;
    all = new Set(['.']);
    byName = new Map();
    constructor(project) {
        this.project = project;
        // An accent may be one character or two, in a document and on the disk.
        for (const file of project.files) {
            for (let path = file.normalize(); !this.all.has(path); path = external_node_path_.posix.dirname(path)) {
                this.all.add(path);
                const twins = this.byName.get(external_node_path_.posix.basename(path)) ?? [];
                this.byName.set(external_node_path_.posix.basename(path), twins);
                twins.push(path);
            }
        }
    }
    /** Where a citation points, from the repository's root. */
    placeOf({ text, form }, document) {
        const from = text.startsWith('/') ? '.' : form === 'link' ? external_node_path_.posix.dirname(document) : this.project.prefix;
        return external_node_path_.posix.join(from, text).replace(/(?<=.)\/$/, '');
    }
    has(citation, document) {
        if (this.all.has(this.placeOf(citation, document)))
            return true;
        const path = external_node_path_.posix.normalize(citation.text).replace(/\/$/, '');
        return citation.form !== 'link' && this.namedLike(path).some((each) => `/${each}`.endsWith(`/${path}`));
    }
    /** Below a submodule or a linked folder, which git lists as one file. */
    isOutOfSight(path) {
        const parts = path.split('/');
        return parts.some((_, at) => at > 0 && this.project.has(parts.slice(0, at).join('/')));
    }
    /** Where a file of this name is, unless every folder may have one. */
    movedTo(path) {
        return /(?:^|\/)(?:readme|index|__init__)\.\w+$/i.test(path) ? undefined : this.namedLike(path)[0];
    }
    namedLike(path) {
        return this.byName.get(external_node_path_.posix.basename(path)) ?? [];
    }
    /** "and/or", "owner/repo.js" and the reader's "report.pdf" are no claims about this repository. */
    isOurs(citation, document) {
        const { form, text } = citation;
        if (this.placeOf(citation, document).startsWith('../'))
            return false;
        if (form === 'link' || form === 'tree')
            return true;
        const [top = '', ...below] = text.replace(/^\.\//, '').split('/');
        if (below.length === 0)
            return form === 'command'
                ? /\.(?:py|[cm]?[jt]s|sh|txt|example|sample|template)$/.test(top)
                : /^(?:CONTRIBUTING|SECURITY|CHANGELOG|README|LICENSE|CODE_OF_CONDUCT)\b.*\.md$/.test(top);
        return (USUAL_FOLDERS.test(top) ||
            this.namedLike(top).some((path) => !this.project.has(path)) ||
            (form === 'command' && /\.\w+$/.test(text)));
    }
    /** Those of `paths` that are build output, or that git ignores. */
    async ignored(paths) {
        const asked = paths
            .filter((path) => !path.startsWith('../') && !this.isOutOfSight(path))
            .slice(0, limits/* LIMITS */.b.ignoredPaths)
            .flatMap((path) => [path, `${path}/`]);
        const outcome = this.project.noGit || asked.length === 0
            ? undefined
            : await (0,git/* git */.$)(this.project.root, ['-c', 'core.quotePath=false', 'check-ignore', '--no-index', '--', ...asked]);
        const listed = outcome && 'output' in outcome ? outcome.output.split('\n').map((path) => path.replace(/\/$/, '')) : [];
        return new Set([...listed, ...paths.filter((path) => BUILD_OUTPUT.test(path))]);
    }
}

;// CONCATENATED MODULE: ./src/collect/project/doc-words.ts




const NO_TEXT = /\.(?:mdx?|markdown|png|jpe?g|gif|webp|ico|svg|pdf|zip|gz|tgz|whl|woff2?|ttf|mp[34]|mov|wasm|xlsx?|docx?|sqlite3?|db|parquet|pyc|mcpb|dxt)$|(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|[\w.]*\.lockb?|go\.sum)$/i;
const CODE = /\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|cs|rb|php|swift|sh)$/;
/** The text of every file that is not Markdown, for finding a cited name in it. */
class WordIndex {
    texts = [];
    product = [];
    /** The code that could not be read, in which a missing name might stand. */
    unread = [];
    /** `libraries` are the folders of the workspace's packages that the project depends on. */
    constructor(project, libraries) {
        const own = new Set(project.own);
        // The workspace's other projects are apart; what stands above the project, or is nested in it, may be its own.
        const isNear = (file) => [project.prefix, ...libraries].some((folder) => file.startsWith(folder)) ||
            !file.includes('/') ||
            file.startsWith('.github/');
        const rank = (file) => Number(!own.has(file)) * 2 + Number(!CODE.test(file));
        let room = limits/* LIMITS */.b.projectTextBytes;
        for (const file of project.files
            .filter((each) => isNear(each) && !NO_TEXT.test(each))
            .sort((a, b) => rank(a) - rank(b))) {
            try {
                if (room < 0)
                    throw new io_project/* Unreadable */.IO(`${file} was not read: the project's text is over the limit.`);
                const text = project.read(file);
                room -= text.length;
                this.texts.push(text);
                if (!ecosystems_sources/* TEST */.ds.test(file.slice(file.startsWith(project.prefix) ? project.prefix.length : 0)))
                    this.product.push(text);
            }
            catch (error) {
                if (CODE.test(file) && error instanceof io_project/* Unreadable */.IO)
                    this.unread.push(error.message);
            }
        }
    }
    matches(pattern) {
        return this.texts.some((text) => pattern.test(text));
    }
    /** As a whole word. */
    has(word, texts = this.texts) {
        const pattern = new RegExp(`(?<![A-Za-z\\d_])${(0,lines/* escapedForRegExp */.IL)(word)}(?![A-Za-z\\d_])`);
        return texts.some((text) => text.includes(word) && pattern.test(text));
    }
    hasOutsideTests(word) {
        return this.has(word, this.product);
    }
    /** A prefix that the code has as a string, and a rest that it has as a name, as settings libraries join them. */
    isBuiltFromPrefix(name) {
        const words = name.split(/[_-]+/);
        const isVariable = name === name.toUpperCase();
        return words.slice(1).some((_, at) => {
            const [prefix, rest] = [words.slice(0, at + 1).join('[_-]+'), words.slice(at + 1)];
            const isPrefix = new RegExp(`["'\`]${prefix}(?:[_-]+(?:["'\`]|\\$?\\{)${isVariable || rest.length > 1 ? '|["\'`]' : ''})`, 'i');
            return (this.matches(isPrefix) &&
                this.matches(new RegExp(`(?<![A-Za-z\\d])${rest.join('[_.-]*')}(?![A-Za-z\\d_])`, 'i')));
        });
    }
    /** A settings class reads the variable that is named like its field. */
    isSettingsField(name) {
        const field = new RegExp(`^\\s+${name.toLowerCase()}\\s*:`, 'm');
        return this.texts.some((text) => text.includes('BaseSettings') && field.test(text));
    }
    /** A name in the code that starts with this one, or is this one but for its separators. */
    nearest(word) {
        const pattern = new RegExp(`["'\`](${word.split(/[_-]/).map(lines/* escapedForRegExp */.IL).join('_?')}(?:_\\w{1,20})?)["'\`]`);
        return this.texts.map((text) => pattern.exec(text)?.[1]).find(Boolean);
    }
}

;// CONCATENATED MODULE: ./src/collect/project/doc-claims.ts











const DOCUMENT = /^(?:\.github\/|docs\/(?=security))?(?:readme|security)[^/]*\.md$/i;
/** Variables of runtimes, installers, clouds and clients, and the names of standards. */
const OF_OTHERS = /^(?:NODE|NPM|PYTHON\w*|PIP|UV|POETRY|VIRTUAL|CONDA|XDG|LC|LD|SSL|REQUESTS|CURL|DOCKER|COMPOSE|GITHUB|GH|RUNNER|AWS|AZURE|GOOGLE|GCLOUD|OTEL|FASTMCP|UVICORN|CLAUDE|ANTHROPIC|OPENAI|JAVA|GO\w*|RUST|CARGO|NVM|ISO|RFC|UTF|SHA|TLS|AES|CVE|EPSG|CC|ERR|PYPI|RENDER|RAILWAY)_|_PROXY$|^MCP_(?:TOOL_)?TIMEOUT$|^MAX_MCP_|^DANGEROUSLY_/;
const isTool = ({ kind }) => kind === 'tool';
async function docClaims(project, tools) {
    const gaps = [];
    const documents = project.own.filter((file) => DOCUMENT.test(file.slice(project.prefix.length)));
    if (documents.length === 0)
        return (0,facts/* skipped */.hT)('There is no README or SECURITY file.');
    const read = new Map();
    for (const file of documents)
        await (0,io_project/* orGap */.aS)(gaps, () => read.set(file, (0,markdown.markdownOf)(project, file)));
    if (read.size === 0)
        return (0,facts/* unmeasured */.Q8)(gaps.join('\n'));
    const paths = new PathIndex(project);
    const all = [...read].flatMap(([file, blocks]) => citationsIn(blocks).map((citation) => ({ ...citation, file })));
    const cited = all.filter((each) => each.kind !== 'path' || paths.isOurs(each, each.file));
    const manifests = await (0,ecosystems/* manifestsIn */.IK)(project, project.prefix, []);
    const words = new WordIndex(project, await librariesOf(project, manifests));
    const live = JSON.stringify(tools?.map(({ definition }) => definition) ?? []);
    const found = new Map();
    const isNamed = (text) => found.get(text) ?? found.set(text, live.includes(`"${text}"`) || words.has(text)).get(text) ?? false;
    const families = familiesIn([...read.values()].flat());
    const absent = cited
        .filter((each) => (each.kind === 'path' ? !paths.has(each, each.file) : !isNamed(each.text)))
        .map((each) => ({ ...each, excuse: excuseInText(each, families) }));
    const ignored = await paths.ignored(absent.filter(({ kind }) => kind === 'path').map((each) => paths.placeOf(each, each.file)));
    const dependencies = new Set(manifests.flatMap(({ requirements }) => requirements.flatMap(({ name, group }) => (0,text_words/* wordsOf */.Z)(`${name} ${/^extra (.*)/.exec(group)?.[1] ?? ''}`))));
    const isMostlyAbsent = (isAlike, least) => absent.filter(isAlike).length >= Math.max(least, cited.filter(isAlike).length * 0.75);
    // Tests name some tools wherever those come from, so only the product shows whether they are written here.
    const toolNames = tools?.map(({ definition }) => (0,json/* textOf */.b6)(definition.name)) ?? cited.filter(isTool).map(({ text }) => text);
    const toolsAreMade = absent.filter(isTool).length >= 4 &&
        toolNames.filter((name) => words.hasOutsideTests(name)).length <= toolNames.length / 4;
    const excuseFor = (claim) => {
        const { kind, text, form, block, file } = claim;
        // Whose variable it is need be said only once.
        const said = claim.excuse ?? absent.find((each) => each.text === text && each.excuse?.startsWith('owned'))?.excuse;
        if (said)
            return said;
        if (kind === 'path') {
            if (paths.isOutOfSight(paths.placeOf(claim, file)))
                return 'in a submodule or a linked folder';
            if (ignored.has(paths.placeOf(claim, file)))
                return 'build output, or ignored by git';
            if (form === 'tree' && isMostlyAbsent((each) => each.block === block, 2))
                return 'a tree of something else';
            return form === 'mention' && words.has(text.replace(/^\.\/|\/$/g, '')) && !/\.(?:py|[jt]s|md)$/.test(text)
                ? 'a path that the code makes or reads'
                : undefined;
        }
        if (kind === 'identifier' &&
            (OF_OTHERS.test(text) ||
                (dependencies.has(text.replace(/_.*/, '').toLowerCase()) && !/^(?:MCP|API|SERVER|HTTP)_/.test(text))))
            return 'owned by a dependency, or a standard';
        if (words.isBuiltFromPrefix(text) || (kind === 'identifier' && words.isSettingsField(text)))
            return 'built from a prefix or a settings field';
        return undefined;
    };
    const claims = {
        examined: read.size + cited.length,
        broken: await wrongMembers(project, read, gaps),
        exempt: [],
    };
    const exempt = new Map();
    for (const claim of absent) {
        const { kind, text, file } = claim;
        const excuse = excuseFor(claim);
        if (excuse)
            exempt.set(text, excuse);
        else if (kind === 'tool' && toolsAreMade)
            gaps.push(tools
                ? 'The tools are not written in this project, so a documented one that the server did not list may only be switched off.'
                : 'Most of the documented tools are not in the code, so they come from a dependency or are made at run time. Audit the server too, to check them against its list.');
        else if (kind !== 'path' && words.unread.length > 0)
            gaps.push(`${text} was not found, but not all code was searched. ${words.unread[0]}`);
        else
            claims.broken.push({
                kind,
                text,
                ...(0,markdown/* citedAt */.X)(project, file, claim.line, text),
                near: kind === 'path' ? paths.movedTo(text) : words.nearest(text),
            });
    }
    claims.exempt = [...exempt].map(([subject, reason]) => ({ subject, reason }));
    return (0,facts/* measured */.jh)(claims, [...new Set(gaps)]);
}
/** The folders of the workspace's other packages that these manifests require. */
async function librariesOf(project, manifests) {
    const required = new Set(manifests.flatMap(({ requirements }) => requirements.map(({ name }) => name)));
    const folders = [];
    for (const file of project.files) {
        if (file.startsWith(project.prefix) || !/\/(?:package\.json|pyproject\.toml)$/.test(file))
            continue;
        const manifest = await (0,io_project/* orGap */.aS)([], () => (0,ecosystems/* readManifest */.WI)(project, file));
        if (manifest && required.has(manifest.name))
            folders.push(file.replace(/[^/]+$/, ''));
    }
    return folders;
}


/***/ }),

/***/ 84861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ citedAt),
  markdownOf: () => (/* binding */ markdownOf)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 7 modules
var markdown_it = __webpack_require__(9702);
;// CONCATENATED MODULE: ./src/parse/docs/markdown.ts

const parser = new markdown_it/* default */.A({ html: true });
// Nothing is rendered, so links stay as they are written.
parser.normalizeLink = parser.normalizeLinkText = (link) => link;
const LETTER = /[a-z\u00c0-\u1fff\u3040-\ud7ff]/i;
function readMarkdown(document) {
    const blocks = [];
    const trail = [];
    let [depth, lead, summary] = [0, '', ''];
    let [open, row] = [];
    let isItem = false;
    // Front matter would read as a rule and a heading.
    for (const token of parser.parse(document.normalize().replace(/^---\n\w+:[^]*?\n---\n/, (matter) => matter.replace(/./g, '')), {})) {
        const { type, content, map } = token;
        const add = (kind, changes = {}) => {
            const block = {
                kind,
                line: (map?.[0] ?? 0) + 1,
                level: 0,
                text: '',
                language: '',
                spans: [],
                links: [],
                headings: [...trail, summary].filter(Boolean),
                lead,
                ...changes,
            };
            blocks.push(block);
            return block;
        };
        if (type.endsWith('_list_open'))
            depth++;
        else if (type.endsWith('_list_close'))
            depth--;
        else if (type === 'list_item_open')
            isItem = true;
        else if (type === 'tr_open')
            row = add('row');
        else if (type === 'thead_close')
            lead = `${lead} ${row?.text}`;
        else if (type === 'table_close')
            row = undefined;
        else if (type === 'fence' || type === 'code_block')
            add('code', {
                text: content,
                language: token.info
                    .trim()
                    .split(/[\s{,]/)[0]
                    ?.toLowerCase() ?? '',
            });
        else if (type === 'html_block') {
            const html = content.replace(/<!--[^]*?(?:-->|$)/g, '');
            const [, level, title] = /<h([1-6])[^>]*>([^]*?)<\/h\1>/.exec(html) ?? [];
            summary = html.includes('</details>')
                ? ''
                : (/<summary>([^]*?)<\/summary>/
                    .exec(html)?.[1]
                    ?.replace(/<[^>]*>/g, '')
                    .trim() ?? summary);
            add(level ? 'heading' : 'prose', {
                level: Number(level ?? 0),
                text: (title ?? '').replace(/<[^>]*>/g, '').trim(),
                links: linksInHtml(html),
            });
        }
        else if (type === 'inline') {
            const level = open?.type === 'heading_open' ? Number(open.tag.slice(1)) : 0;
            if (level > 0)
                [trail.length, lead] = [Math.min(trail.length, level - 1), ''];
            const block = row ??
                add(level > 0 ? 'heading' : 'prose', { level: level || (isItem ? depth : 0), lead: depth > 0 ? lead : '' });
            fill(block, token.children ?? []);
            if (level > 0)
                trail[level - 1] = block.text;
            else if (!row && depth === 0)
                lead = block.text;
            isItem = false;
        }
        else if (type.endsWith('_open'))
            open = token;
    }
    return blocks;
}
function fill(block, tokens) {
    if (block.text)
        block.text += ' | ';
    let boldFrom = 0;
    const span = (from, isCode) => void block.spans.push({ text: block.text.slice(from), isCode, isLead: !LETTER.test(block.text.slice(0, from)) });
    for (const token of tokens) {
        const from = block.text.length;
        if (token.type === 'strong_open')
            boldFrom = from;
        else if (token.type === 'strong_close')
            span(boldFrom, false);
        else if (token.type === 'link_open')
            block.links.push({ target: String(token.attrGet('href')), isImage: false });
        else if (token.type === 'image')
            block.links.push({ target: String(token.attrGet('src')), isImage: true });
        else if (token.type === 'html_inline')
            block.links.push(...(token.content.startsWith('<!--') ? [] : linksInHtml(token.content)));
        else
            block.text += token.type.endsWith('break') ? ' ' : token.content;
        if (token.type === 'code_inline')
            span(from, true);
    }
}
const linksInHtml = (html) => [...html.matchAll(/\b(href|src)=["']([^"']+)["']/g)].map(([, attribute, target = '']) => ({
    target,
    isImage: attribute === 'src',
}));

// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/collect/project/markdown.ts


const parsed = new WeakMap();
/** Parses a document once. Throws Unreadable. */
function markdownOf(project, file) {
    const cache = parsed.get(project) ?? new Map();
    const blocks = cache.get(file) ?? readMarkdown(project.read(file));
    parsed.set(project, cache.set(file, blocks));
    return blocks;
}
/** The line of a block on which the text itself stands. */
function citedAt(project, file, from, text) {
    const lines = project
        .read(file)
        .split('\n')
        .slice(from - 1, from + 30);
    const offset = Math.max(0, lines.findIndex((line) => line.includes(text.replace(/\/$/, '').split('/').at(-1) ?? text)));
    return { file, line: from + offset, context: (0,wording/* opening */.zs)(lines[offset]?.trim() ?? '', 200) };
}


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
