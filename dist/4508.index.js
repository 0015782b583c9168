export const id = 4508;
export const ids = [4508];
export const modules = {

/***/ 54508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clientConfigIn: () => (/* binding */ clientConfigIn)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var jsonc_parser_lib_esm_main_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49370);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3292);
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33839);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87979);
/* harmony import */ var _parse_text_decode__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21505);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77252);
// The files in which MCP clients list their servers. No message quotes one: they hold credentials.










class Unfilled extends Error {
}
function clientConfigIn(file) {
    const config = parsed((0,_parse_text_decode__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g)((0,_io_files__WEBPACK_IMPORTED_MODULE_5__/* .readKept */ .DL)(file)), file);
    const { mcpServers, servers, mcp, context_servers: zed, mcp_servers: codex, projects } = config;
    const ofThisProject = (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(projects), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)('.'))).mcpServers;
    const lists = [mcpServers, servers, (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(mcp).servers, config['mcp.servers'], zed, codex, ofThisProject];
    const entries = new Map(lists.flatMap((list) => Object.entries((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(list))));
    if (entries.size === 0)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${file} lists no MCP server.`);
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file));
    const workspace = /^\.(?:vscode|cursor|gemini|zed|codex)$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) : folder;
    return {
        file,
        isClientConfig: true,
        targets: [...entries].map(([name, entry]) => serverOf(name, (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(entry), workspace)),
    };
}
function parsed(text, file) {
    if (/^\s*[{/]/.test(text)) {
        const errors = [];
        const value = (0,jsonc_parser_lib_esm_main_js__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qg)(text, errors, { allowTrailingComma: true });
        if (errors[0])
            throw new _model_errors__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${file}:${(0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_9__/* .lineAt */ .mh)(text, errors[0].offset)} is not valid JSON.`);
        return (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(value);
    }
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_4__.parse)(text);
    }
    catch (error) {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${file}:${Number((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(error).line) || 1} is neither JSON nor TOML.`);
    }
}
function serverOf(name, written, workspace) {
    if (written.disabled === true || written.enabled === false)
        return { name, skip: 'It is disabled in the config.' };
    // Zed's older form has all of it under "command".
    const entry = (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(written.command) ? { ...written.command, command: written.command.path } : written;
    const hidden = [];
    const fill = (value) => filled(typeof value === 'object' ? '' : String(value ?? ''), workspace, hidden);
    const pairs = (values, joint) => Object.entries((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(values))
        .filter(([, value]) => value !== null)
        .map(([key, value]) => {
        const text = fill((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(value).replace(/^(Bearer )?\$([A-Z_][A-Z\d_]*)$/, '$1${$2}') || value);
        hidden.push(text);
        return key + joint + text;
    });
    try {
        const url = fill(entry.url ?? entry.serverUrl ?? entry.httpUrl);
        if (url && !entry.command)
            return { name, url, hidden, headers: pairs(headersOf(entry), ': ') };
        if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(entry.command))
            return { name, problem: 'The config gives it neither a command nor a URL.' };
        const envFile = entry.envFile ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, fill(entry.envFile)) : undefined;
        if (envFile && !(0,_io_files__WEBPACK_IMPORTED_MODULE_5__/* .exists */ .t2)(envFile))
            throw new Unfilled('Its envFile is not there.');
        const inFile = envFile ? (0,node_util__WEBPACK_IMPORTED_MODULE_2__.parseEnv)((0,_parse_text_decode__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g)((0,_io_files__WEBPACK_IMPORTED_MODULE_5__/* .readKept */ .DL)(envFile))) : {};
        const passedOn = (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .stringsOf */ .iw)(entry.env_vars).filter((variable) => variable in process.env);
        return {
            name,
            hidden,
            command: [entry.command, ...(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(entry.args)].map(fill),
            cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, fill(entry.cwd).replace(/^~(?=$|\/)/, (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)())),
            env: [...passedOn, ...pairs({ ...inFile, ...(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(entry.env) }, '=')],
        };
    }
    catch (error) {
        if (error instanceof Unfilled)
            return { name, problem: error.message };
        throw error;
    }
}
/** Codex names the variables that hold its headers. */
function headersOf({ headers, http_headers: plain, env_http_headers: named, bearer_token_env_var: bearer, }) {
    return {
        ...((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(bearer) && { Authorization: `Bearer \${${(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(bearer)}}` }),
        ...Object.fromEntries(Object.entries((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(named)).map(([header, variable]) => [header, `\${${(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(variable)}}`])),
        ...(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(plain),
        ...(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(headers),
    };
}
/** What a variable stands for goes to `hidden`. Throws Unfilled. */
function filled(text, workspace, hidden) {
    const known = {
        workspaceFolder: workspace,
        workspaceRoot: workspace,
        workspaceFolderBasename: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(workspace),
        userHome: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(),
        pathSeparator: node_path__WEBPACK_IMPORTED_MODULE_1__.sep,
        '/': node_path__WEBPACK_IMPORTED_MODULE_1__.sep,
    };
    return text.replace(/\$\{([^{}]+)\}/g, (_, inside) => {
        const [, variable = '', fallback] = /^(?:env:)?(\w+)(?::-(.*))?$/.exec(inside) ?? [];
        const value = (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(known, inside) ?? (process.env[variable] || fallback);
        if (value === undefined)
            throw new Unfilled(variable
                ? `It needs the variable ${variable}, which is not set.`
                : `It needs \${${inside}}, which only its client can fill in.`);
        if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .own */ .ZV)(known, inside) && !/^(?:HOME|PWD|USER)$/.test(variable))
            hidden.push(value);
        return value;
    });
}


/***/ })

};
