export const id = 7471;
export const ids = [7471];
export const modules = {

/***/ 97471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pythonOutline: () => (/* binding */ pythonOutline)
/* harmony export */ });
/* harmony import */ var _source_python_tree__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8288);
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69835);


const lineOf = (node) => node.startPosition.row + 1;
const at = (node, field) => node?.childForFieldName(field);
const isName = (node) => node?.type === 'identifier' || node?.type === 'attribute';
const isString = (node) => node?.type === 'string' || node?.type === 'concatenated_string';
const bare = (node) => node?.type === 'await' || node?.type === 'parenthesized_expression' ? bare((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node)[0]) : node;
function dotted(wrapped) {
    const node = bare(wrapped);
    if (node?.type === 'attribute')
        return `${dotted(at(node, 'object'))}.${at(node, 'attribute')?.text}`;
    if (node?.type === 'call' && at(node, 'function')?.text === 'super')
        return 'super';
    return node?.type === 'identifier' ? node.text : _outline__WEBPACK_IMPORTED_MODULE_1__/* .UNNAMED */ .rY;
}
/** The names that an assignment's left side binds. */
function targetsOf(node) {
    if (isName(node))
        return [dotted(node)];
    return node?.type === 'subscript' ? [] : (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).flatMap(targetsOf);
}
function originOf(wrapped) {
    const value = bare(wrapped);
    if (value?.type === 'call')
        return { madeBy: dotted(at(value, 'function')) };
    return isName(value) ? { alias: dotted(value) } : {};
}
const pythonOutline = (text, parser) => (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .readTree */ .Zc)(text, parser, (root) => {
    const reader = new Reader();
    reader.read(root);
    return reader.outline;
});
class Reader {
    outline = new _outline__WEBPACK_IMPORTED_MODULE_1__/* .Outline */ .Rc();
    isInType = false;
    read(node) {
        switch (node?.type) {
            case undefined:
                return;
            case 'identifier':
            case 'attribute':
                this.outline.mark(this.isInType ? 'type' : 'use', dotted(node), lineOf(node));
                return this.receiver(node);
            case 'type':
                return this.annotation(node);
            case 'string':
            case 'concatenated_string':
                return this.string(node);
            case 'expression_statement':
                // A string on its own is a docstring.
                return this.all((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).filter((part) => !isString(part)));
            case 'keyword_argument':
                return this.read(at(node, 'value'));
            case 'dotted_name':
                return void this.outline.mark('use', node.text, lineOf(node));
            case 'call':
                return this.call(node, 'call');
            case 'raise_statement':
                return this.raise(node);
            case 'except_clause':
            case 'except_group_clause':
                return this.handler(node);
            case 'decorated_definition':
                return this.definition(at(node, 'definition') ?? node, (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).slice(0, -1));
            case 'function_definition':
            case 'class_definition':
            case 'lambda':
                return this.definition(node);
            case 'assignment':
            case 'augmented_assignment':
                this.read(at(node, 'type'));
                return this.bind(at(node, 'left'), at(node, 'right'), node.type === 'assignment');
            case 'named_expression':
                return this.bind(at(node, 'name'), at(node, 'value'), true);
            case 'as_pattern':
                return this.bind((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).at(-1), (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node)[0], false);
            case 'for_statement':
            case 'for_in_clause':
                this.bind(at(node, 'left'), at(node, 'right'), false);
                return this.all([at(node, 'body'), at(node, 'alternative')]);
            case 'import_statement':
            case 'import_from_statement':
                return this.imports(node);
            default:
                return this.all((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node));
        }
    }
    all(nodes) {
        for (const node of nodes)
            this.read(node);
    }
    /** Reads what a dotted name starts with, if that is no name. */
    receiver(wrapped) {
        const node = bare(wrapped);
        if (node?.type === 'attribute')
            this.receiver(at(node, 'object'));
        else if (node?.type !== 'identifier')
            this.read(node);
    }
    annotation(node) {
        const wasInType = this.isInType;
        this.isInType = true;
        this.all((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node));
        this.isInType = wasInType;
    }
    string(node) {
        const pieces = node.type === 'string' ? [node] : (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node);
        const parts = pieces.flatMap(_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI);
        if (parts.every(({ type }) => type !== 'interpolation'))
            return void this.outline.mark('text', pieces.map(_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E).join(''), lineOf(node));
        for (const part of parts) {
            if (part.type === 'string_content')
                this.outline.mark('key', part.text, lineOf(part));
            else
                this.read(at(part, 'expression'));
        }
    }
    call(node, kind) {
        const [callee, args] = [at(node, 'function'), at(node, 'arguments')];
        const mark = this.outline.mark(kind, dotted(callee), lineOf(node));
        this.receiver(callee);
        if ((0,_outline__WEBPACK_IMPORTED_MODULE_1__/* .tailOf */ .Cj)(mark.name) === 'suppress')
            (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(args).forEach((each) => this.caught(each));
        else
            mark.args = this.outline.stretchOf(() => this.read(args));
    }
    raise(node) {
        const [first, ...rest] = (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node);
        const raised = bare(first);
        if (raised?.type === 'call')
            this.call(raised, 'raise');
        else if (raised && isName(raised))
            this.outline.mark('raise', dotted(raised), lineOf(raised));
        else
            this.read(raised);
        this.all(rest);
    }
    handler(node) {
        const parts = (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node);
        for (const part of parts.slice(0, -1))
            this.caught(part);
        this.read(parts.at(-1));
    }
    caught(node) {
        if (node && isName(node))
            this.outline.mark('catch', dotted(node), lineOf(node));
        else if (node?.type === 'as_pattern') {
            this.caught((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node)[0]);
            this.bind((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).at(-1), undefined, false);
        }
        else if (node?.type === 'call')
            this.read(node);
        else
            (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).forEach((part) => this.caught(part));
    }
    definition(node, decorators = [], name = at(node, 'name')?.text ?? '') {
        const kind = node.type === 'class_definition' ? 'class' : 'function';
        const bases = (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(at(node, 'superclasses')).map((base) => dotted(base.type === 'subscript' ? at(base, 'value') : base));
        this.outline.enclose({ kind, name, line: lineOf(node), bases }, () => {
            this.all(decorators);
            for (const parameter of (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(at(node, 'parameters')))
                this.parameter(parameter);
            this.all([at(node, 'return_type'), at(node, 'body')]);
        });
    }
    parameter(node) {
        const [name, fallback] = [/\p{ID_Continue}+/u.exec(node.text)?.[0], at(node, 'value')];
        this.read(at(node, 'type'));
        const stretch = this.outline.stretchOf(() => this.read(fallback));
        if (name)
            this.outline.define({ kind: 'parameter', name, line: lineOf(node), ...originOf(fallback) }, stretch);
    }
    /** `isPlain`: the target becomes the value itself, and not a part or a sum of it. */
    bind(target, value, isPlain) {
        if (!target)
            return this.read(value);
        const isWhole = isPlain && isName(target);
        if (isWhole && value?.type === 'lambda')
            return this.definition(value, [], dotted(target));
        if (target.type === 'subscript')
            this.read(target);
        const stretch = this.outline.stretchOf(() => this.read(value));
        for (const name of targetsOf(target))
            this.outline.define({ kind: 'value', name, line: lineOf(target), ...(isWhole && originOf(value)) }, stretch);
    }
    imports(node) {
        const from = at(node, 'module_name')?.text;
        const define = (name, source) => this.outline.define({ kind: 'import', name, line: lineOf(node), source });
        if (from && (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).at(-1)?.type === 'wildcard_import')
            define('*', { module: from });
        for (const each of node.childrenForFieldName('name')) {
            const [name, alias] = [(at(each, 'name') ?? each).text, at(each, 'alias')?.text];
            // `import a.b` binds only `a`.
            const [top = name] = name.split('.');
            if (from)
                define(alias ?? name, { module: from, name });
            else
                define(alias ?? top, { module: alias ? name : top });
        }
    }
}


/***/ }),

/***/ 8288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Zc: () => (/* binding */ readTree)
/* harmony export */ });
// What the readers of Python share.
const partsOf = (node) => (node?.namedChildren ?? []).filter(({ type }) => type !== 'comment' && type !== 'line_continuation');
/** Where the parser made up a missing token. */
function faultIn(node) {
    const part = node.children.find(({ hasError }) => hasError);
    return part ? faultIn(part) : node;
}
/** The tree lives only while `read` runs. */
function readTree(text, parser, read) {
    const tree = parser.parse(text);
    if (!tree)
        return { brokenAt: 1 };
    try {
        const root = tree.rootNode;
        return root.hasError
            ? { brokenAt: (root.descendantsOfType('ERROR')[0] ?? faultIn(root)).startPosition.row + 1 }
            : read(root);
    }
    finally {
        tree.delete();
    }
}
/** The value of a string in which nothing is interpolated. */
function contentOf(string) {
    const text = partsOf(string).find(({ type }) => type === 'string_content')?.text ?? '';
    return /^\w*r/i.test(string.firstChild?.text ?? '') ? text : unescaped(text);
}
const ESCAPES = { n: '\n', t: '\t', r: '\r' };
const unescaped = (text) => text.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[ntr\\'"])/g, (_, code) => code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code));


/***/ })

};
