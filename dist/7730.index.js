export const id = 7730;
export const ids = [7730];
export const modules = {

/***/ 87730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  docClaims: () => (/* binding */ docClaims)
});

// EXTERNAL MODULE: ./src/ecosystems/index.ts + 1 modules
var ecosystems = __webpack_require__(23904);
// EXTERNAL MODULE: ./src/ecosystems/sources.ts + 1 modules
var ecosystems_sources = __webpack_require__(60409);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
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

const PATH = /^(?:\.\/)?(?:[\p{L}\p{N}_.@-]+\/)*(?:[\p{L}\p{N}_.@-]+\.[A-Za-z][a-z\d]{0,7}|[\p{L}\p{N}_.@-]+\/)$/u;
const CONSTANT = /^\$?\{?([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)\}?(?:=.*)?$/;
const TOOL = /^([a-z][a-zA-Z\d]*(?:[_-][a-zA-Z\d]+)+)(?:\(.*\))?:?$/;
const TOOLS_HEADING = /\btools?\b|werkzeug|outils?|herramientas?|ferramentas?|strumenti|инструмент|工具|ツール|도구/i;
const OTHER_TOOLS = /\b(?:dev(?:elop\w+)?|build|cli|other|related|external|debugging|testing) tools\b/i;
const SHELL = /^(?:|sh|bash|zsh|shell|console|powershell|pwsh|cmd|bat|env|dotenv|ini|properties)$/;
const RUNS_A_FILE = /(?:^|\s)(?:python[\d.]*|node|tsx|ts-node|bun|deno run|bash|sh|pytest|uv run|-r|--requirement|cp|source)\s+$/;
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
function excuseFor({ kind, text, form, block }) {
    if (form === 'link')
        return undefined;
    if (PLACEHOLDER.test(text) && kind !== 'tool')
        return 'a placeholder';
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
function citationsIn(blocks) {
    return blocks
        .flatMap((block) => (block.kind === 'code' ? inCode(block) : inProse(block)))
        .map((citation) => ({ ...citation, excuse: excuseFor(citation) }));
}
function inProse(block) {
    const { line, spans, links, kind, level, text } = block;
    const found = [];
    const cite = (what, cited, form) => void (cited && found.push({ kind: what, text: cited, form, line, block }));
    for (const { target } of links)
        if (!/^(?:[a-z][\w+.-]*:|\/\/|#|\?|www\.)|[<{$]|%7B/i.test(target))
            cite('path', decoded(target.replace(/[#?].*/, '')), 'link');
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
    for (const span of spans) {
        cite('identifier', CONSTANT.exec(span.text)?.[1]);
        if (!span.isCode)
            continue;
        if (span.text.includes('_') &&
            new RegExp(`${span.text.replace(/\W/g, '.')}[ -]tool\\b|\\btool ${span.text.replace(/\W/g, '.')}`, 'i').test(text))
            cite('tool', TOOL.exec(span.text)?.[1]);
        if (span.text.includes(' '))
            found.push(...inCommand(span.text, line, block));
        else if (links.every(({ target }) => !target.includes(span.text)))
            cite('path', PATH.exec(span.text.replace(/(?:::?\w+|#L\d+)(?:-L?\d+)?(?:\(\))?$/, ''))?.[0], 'mention');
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
            .filter(({ path }) => !/[^\p{L}\p{N}_.@/-]|\.\.\./u.test(path))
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
        return decodeURIComponent(target);
    }
    catch {
        return target;
    }
}

// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/parse/text/words.ts
var text_words = __webpack_require__(77802);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/git.ts
var git = __webpack_require__(47500);
;// CONCATENATED MODULE: ./src/collect/project/doc-paths.ts


/** Folders whose names say that a path is the project's own, even if there is no such folder. */
const USUAL_FOLDERS = /^(?:src|tests?|__tests__|docs?|scripts|examples|lib|bin|assets|\.github)$/;
const BUILD_OUTPUT = /(?:^|\/)(?:dist|build|out|target|node_modules|\.?venv|coverage|htmlcov|__pycache__)(?:\/|$)|(?:^|\/)\.env(?:\.local)?$/;
/** Every file and folder of the repository, for finding a cited path among them. */
class PathIndex {
    project;
    all = new Set(['.']);
    byName = new Map();
    constructor(project) {
        this.project = project;
        for (const file of project.files) {
            for (let path = file; !this.all.has(path); path = external_node_path_.posix.dirname(path)) {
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
        const asked = paths.filter((path) => !path.startsWith('../')).flatMap((path) => [path, `${path}/`]);
        const outcome = this.project.noGit || asked.length === 0
            ? undefined
            : await (0,git/* git */.$)(this.project.root, [
                '-c',
                'core.quotePath=false',
                'check-ignore',
                '--no-index',
                '--',
                ...asked.slice(0, 2000),
            ]);
        const listed = outcome && 'output' in outcome ? outcome.output.split('\n').map((path) => path.replace(/\/$/, '')) : [];
        return new Set([...listed, ...paths.filter((path) => BUILD_OUTPUT.test(path))]);
    }
}

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/collect/project/doc-words.ts



const NO_TEXT = /\.(?:mdx?|markdown|png|jpe?g|gif|webp|ico|svg|pdf|zip|gz|tgz|whl|woff2?|ttf|mp[34]|mov|wasm|xlsx?|docx?|sqlite3?|db|parquet|pyc|mcpb|dxt)$|(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|[\w.]*\.lockb?|go\.sum)$/i;
const CODE = /\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|cs|rb|php|swift|sh)$/;
/** The text of every file that is not Markdown, for finding a cited name in it. */
class WordIndex {
    texts = [];
    /** The code that could not be read, in which a missing name might stand. */
    unread = [];
    constructor(project) {
        const own = new Set(project.own);
        // The workspace's other projects are apart; what stands above the project, or is nested in it, may be its own.
        const isNear = (file) => file.startsWith(project.prefix) || !file.includes('/') || file.startsWith('.github/');
        const rank = (file) => Number(!own.has(file)) * 2 + Number(!CODE.test(file));
        let room = limits/* LIMITS */.b.projectTextBytes;
        for (const file of project.files
            .filter((each) => isNear(each) && !NO_TEXT.test(each))
            .sort((a, b) => rank(a) - rank(b))) {
            try {
                if (room < 0)
                    throw new io_project/* Unreadable */.IO(`${file} was not read: the project's text is over the limit.`);
                room -= this.texts[this.texts.push(project.read(file)) - 1]?.length ?? 0;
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
    has(word) {
        const pattern = new RegExp(`(?<![A-Za-z\\d_])${(0,lines/* escapedForRegExp */.IL)(word)}(?![A-Za-z\\d_])`);
        return this.texts.some((text) => text.includes(word) && pattern.test(text));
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

// EXTERNAL MODULE: ./src/collect/project/markdown.ts + 1 modules
var markdown = __webpack_require__(84861);
;// CONCATENATED MODULE: ./src/collect/project/doc-claims.ts











const DOCUMENT = /^(?:\.github\/|docs\/(?=security))?(?:readme|security)[^/]*\.md$/i;
/** Variables of runtimes, installers, clouds and clients, and the names of standards. */
const OF_OTHERS = /^(?:NODE|NPM|PYTHON\w*|PIP|UV|POETRY|VIRTUAL|CONDA|XDG|LC|LD|SSL|REQUESTS|CURL|DOCKER|COMPOSE|GITHUB|GH|RUNNER|AWS|AZURE|GOOGLE|GCLOUD|OTEL|FASTMCP|UVICORN|CLAUDE|ANTHROPIC|OPENAI|JAVA|GO\w*|RUST|CARGO|NVM|ISO|RFC|UTF|SHA|TLS|AES|CVE|EPSG|CC|ERR|PYPI|RENDER|RAILWAY)_|_PROXY$|^MCP_(?:TOOL_)?TIMEOUT$|^MAX_MCP_|^DANGEROUSLY_/;
async function docClaims(project, tools) {
    const gaps = [];
    const documents = project.own.filter((file) => DOCUMENT.test(file.slice(project.prefix.length)));
    if (documents.length === 0)
        return (0,facts/* skipped */.hT)('There is no README or SECURITY file.');
    const read = new Map();
    for (const file of documents)
        await (0,io_project/* orGap */.aS)(gaps, () => read.set(file, (0,markdown/* markdownOf */.R)(project, file)));
    if (read.size === 0)
        return (0,facts/* unmeasured */.Q8)(gaps.join('\n'));
    const paths = new PathIndex(project);
    const all = [...read].flatMap(([file, blocks]) => citationsIn(blocks).map((citation) => ({ ...citation, file })));
    const cited = all.filter((each) => each.kind !== 'path' || paths.isOurs(each, each.file));
    const words = new WordIndex(project);
    const live = JSON.stringify(tools?.map(({ definition }) => definition) ?? []);
    const found = new Map();
    const isNamed = (text) => found.get(text) ?? found.set(text, live.includes(`"${text}"`) || words.has(text)).get(text) ?? false;
    const absent = cited.filter((each) => (each.kind === 'path' ? !paths.has(each, each.file) : !isNamed(each.text)));
    const ignored = await paths.ignored(absent.filter(({ kind }) => kind === 'path').map((each) => paths.placeOf(each, each.file)));
    const dependencies = new Set((await (0,ecosystems/* manifestsIn */.IK)(project, project.prefix, [])).flatMap(({ requirements }) => requirements.flatMap(({ name }) => (0,text_words/* wordsOf */.Z)(name))));
    const isMostlyAbsent = (isAlike, least) => absent.filter(isAlike).length >= Math.max(least, cited.filter(isAlike).length * 0.75);
    const toolsAreMade = !tools && isMostlyAbsent(({ kind }) => kind === 'tool', 4);
    const excuseFor = (claim) => {
        const { kind, text, form, block, file } = claim;
        if (claim.excuse)
            return claim.excuse;
        if (kind === 'path') {
            if (ignored.has(paths.placeOf(claim, file)))
                return 'build output, or ignored by git';
            if (form === 'tree' && isMostlyAbsent((each) => each.block === block, 2))
                return 'a tree of something else';
            return form === 'mention' && words.has(text.replace(/^\.\/|\/$/g, '')) && !/\.(?:py|[jt]s|md)$/.test(text)
                ? 'a path that the code makes or reads'
                : undefined;
        }
        if (kind === 'identifier' &&
            (OF_OTHERS.test(text) || (dependencies.has((0,text_words/* wordsOf */.Z)(text)[0] ?? '') && !/^(?:MCP|API|SERVER|HTTP)_/.test(text))))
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
            gaps.push('Most of the documented tools are not in the code, so they are probably made at run time. Audit the server too, to check them against its list.');
        else if (kind !== 'path' && words.unread.length > 0)
            gaps.push(`${text} was not found, but not all code was searched. ${words.unread[0]}`);
        else
            claims.broken.push({
                kind,
                text,
                ...citedAt(project, file, claim.line, text),
                near: kind === 'path' ? paths.namedLike(text)[0] : words.nearest(text),
            });
    }
    claims.exempt = [...exempt].map(([subject, reason]) => ({ subject, reason }));
    return (0,facts/* measured */.jh)(claims, [...new Set(gaps)]);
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
                    ...citedAt(project, file, line, code),
                })));
            }
        }
    }
    return broken;
}


/***/ }),

/***/ 84861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ markdownOf)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
;// CONCATENATED MODULE: ./src/parse/docs/markdown.ts

const parser = new markdown_it/* default */.A({ html: true });
function readMarkdown(document) {
    const blocks = [];
    const trail = [];
    let [depth, lead, summary] = [0, '', ''];
    let [open, row] = [];
    let isItem = false;
    // Front matter would read as a rule and a heading.
    for (const token of parser.parse(document.replace(/^---\n\w+:[^]*?\n---\n/, (matter) => matter.replace(/./g, '')), {})) {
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
    const span = (from, isCode) => void block.spans.push({ text: block.text.slice(from), isCode, isLead: !/\p{L}/u.test(block.text.slice(0, from)) });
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

;// CONCATENATED MODULE: ./src/collect/project/markdown.ts

const parsed = new WeakMap();
/** Parses a document once. Throws Unreadable. */
function markdownOf(project, file) {
    const cache = parsed.get(project) ?? new Map();
    const blocks = cache.get(file) ?? readMarkdown(project.read(file));
    parsed.set(project, cache.set(file, blocks));
    return blocks;
}


/***/ })

};
