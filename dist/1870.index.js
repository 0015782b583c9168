export const id = 1870;
export const ids = [1870];
export const modules = {

/***/ 71870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   javaScriptOutline: () => (/* binding */ javaScriptOutline)
/* harmony export */ });
/* harmony import */ var _source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61323);
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69835);


const lineOf = (node) => node.loc?.start.line ?? 1;
const isCall = (node) => /^(?:(?:Optional)?Call|New)Expression$/.test(node.type);
const isMember = (node) => node.type.endsWith('MemberExpression') && 'computed' in node;
const isFunction = (node) => /^(?:Function(?:Declaration|Expression)|ArrowFunctionExpression|(?:Object|Class(?:Private)?)Method)$/.test(node.type);
const awaited = (node) => (node.type === 'AwaitExpression' ? awaited(node.argument) : (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(node));
function dotted(wrapped) {
    const node = (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(wrapped);
    if (node.type === 'ThisExpression' || node.type === 'Super')
        return node.type === 'Super' ? 'super' : 'this';
    if (isMember(node) && !node.computed)
        return `${dotted(node.object)}.${(0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.property)}`;
    return node.type === 'Identifier' ? node.name : _outline__WEBPACK_IMPORTED_MODULE_1__/* .UNNAMED */ .rY;
}
/** The name that an assignment defines, with CommonJS exports read as those of a module. */
const targetOf = (node) => dotted(node)
    .replace(/^module\.exports$/, 'default')
    .replace(/^(?:module\.)?exports\.|prototype\./, '');
function originOf(wrapped) {
    const node = wrapped && awaited(wrapped);
    if (!node)
        return {};
    if (isCall(node)) {
        const [first] = node.arguments;
        const isImport = node.callee.type === 'Import' || dotted(node.callee) === 'require';
        return isImport && first?.type === 'StringLiteral'
            ? { source: { module: first.value } }
            : { madeBy: dotted(node.callee) };
    }
    if (isMember(node) && !node.computed)
        return partOf(originOf(node.object), (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.property));
    // A fallback is what runs unless a caller, mostly a test, passes something else.
    if (node.type === 'LogicalExpression')
        return originOf(node.right);
    return dotted(node) === _outline__WEBPACK_IMPORTED_MODULE_1__/* .UNNAMED */ .rY ? {} : { alias: dotted(node) };
}
function partOf({ alias, source }, key) {
    if (source)
        return { source: { ...source, name: source.name ? `${source.name}.${key}` : key } };
    return alias ? { alias: `${alias}.${key}` } : {};
}
function javaScriptOutline(file, text) {
    const program = (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .programOf */ .oQ)(file, text);
    if ('brokenAt' in program)
        return program;
    const reader = new Reader();
    reader.read(program);
    return reader.outline;
}
class Reader {
    outline = new _outline__WEBPACK_IMPORTED_MODULE_1__/* .Outline */ .Rc();
    isInHandler = false;
    read(node) {
        if (!node)
            return;
        if (isCall(node))
            return this.call(node, 'call');
        if (isFunction(node))
            return this.function(node, 'key' in node ? (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.key) : ownName(node));
        if (isMember(node) && node.computed)
            return this.all([node.object, node.property]);
        if (isMember(node) || node.type === 'Identifier') {
            this.outline.mark('use', dotted(node), lineOf(node));
            if (isMember(node))
                this.outline.mark('key', (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.property), lineOf(node));
            return this.receiver(node);
        }
        switch (node.type) {
            case 'StringLiteral':
                return void this.outline.mark('text', node.value, lineOf(node));
            case 'RegExpLiteral':
                return void this.outline.mark('key', node.pattern.replace(/^\^|\$$/g, ''), lineOf(node));
            case 'TemplateLiteral':
                for (const { value } of node.quasis)
                    this.outline.mark(node.quasis.length > 1 ? 'key' : 'text', value.cooked ?? value.raw, lineOf(node));
                return this.all(node.expressions);
            case 'TSTypeReference':
                this.outline.mark('type', (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.typeName), lineOf(node));
                return this.read(node.typeParameters);
            case 'ThrowStatement':
                return this.throw((0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(node.argument));
            case 'CatchClause':
                this.declare(node.param, {});
                return this.handler(() => this.read(node.body));
            case 'BinaryExpression':
                if (node.operator !== 'instanceof' || !this.isInHandler)
                    return this.all([node.left, node.right]);
                this.outline.mark('catch', dotted(node.right), lineOf(node));
                return this.read(node.left);
            default:
                return this.declaration(node);
        }
    }
    declaration(node) {
        switch (node.type) {
            case 'ClassDeclaration':
            case 'ClassExpression':
                return this.class(node, ownName(node));
            case 'ObjectExpression':
                return this.assign('', node, node);
            case 'VariableDeclarator':
                return this.bind(node.id, node.init);
            case 'AssignmentExpression':
                if (node.operator === '=')
                    return this.bind(node.left, node.right);
                return this.declare(node.left, {}, this.stretchOf(node.right));
            case 'ObjectProperty':
            case 'ClassProperty':
            case 'ClassPrivateProperty':
                if (node.key.type === 'Identifier' && !('computed' in node && node.computed))
                    this.outline.mark('key', node.key.name, lineOf(node));
                else if (node.key.type !== 'PrivateName')
                    this.read(node.key);
                if ('typeAnnotation' in node)
                    this.read(node.typeAnnotation);
                return this.assign((0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.key), node.value, node);
            case 'TSEnumDeclaration':
            case 'TSTypeAliasDeclaration':
            case 'TSInterfaceDeclaration': {
                const stretch = this.outline.stretchOf(() => this.all((0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node).filter((part) => part !== node.id)));
                return void this.outline.define({ kind: 'value', name: node.id.name, line: lineOf(node) }, stretch);
            }
            case 'ExportDefaultDeclaration': {
                const name = ownName(node.declaration);
                if (!name)
                    return this.assign('default', node.declaration, node);
                this.define('default', node, { alias: name });
                return this.read(node.declaration);
            }
            case 'ExportAllDeclaration':
                return this.define('*', node, { source: { module: node.source.value } });
            case 'ExportNamedDeclaration':
                for (const specifier of node.specifiers)
                    this.export(specifier, node.source?.value);
                return this.read(node.declaration);
            case 'ImportDeclaration':
                for (const specifier of node.specifiers) {
                    const whole = specifier.type === 'ImportDefaultSpecifier' ? 'default' : undefined;
                    const name = specifier.type === 'ImportSpecifier' ? (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(specifier.imported) : whole;
                    this.define(specifier.local.name, node, { source: { module: node.source.value, name } });
                }
                return;
            default:
                return this.all((0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node));
        }
    }
    all(nodes) {
        for (const node of nodes)
            this.read(node);
    }
    stretchOf(node) {
        return this.outline.stretchOf(() => this.read(node));
    }
    /** Reads what a dotted name starts with, if that is no name. */
    receiver(wrapped) {
        const node = (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(wrapped);
        if (isMember(node) && !node.computed)
            this.receiver(node.object);
        else if (node.type !== 'Identifier')
            this.read(node);
    }
    call(node, kind) {
        const mark = this.outline.mark(kind, dotted(node.callee), lineOf(node));
        this.receiver(node.callee);
        const readArguments = () => void (mark.args = this.outline.stretchOf(() => this.all(node.arguments)));
        if ((0,_outline__WEBPACK_IMPORTED_MODULE_1__/* .tailOf */ .Cj)(mark.name) === 'catch')
            this.handler(readArguments);
        else
            readArguments();
    }
    throw(thrown) {
        if (isCall(thrown))
            this.call(thrown, 'raise');
        else if (thrown.type === 'Identifier')
            this.outline.mark('raise', thrown.name, lineOf(thrown));
        else
            this.read(thrown);
    }
    handler(read) {
        const wasInHandler = this.isInHandler;
        this.isInHandler = true;
        read();
        this.isInHandler = wasInHandler;
    }
    function(node, name) {
        this.outline.enclose({ kind: 'function', name, line: lineOf(node) }, () => {
            if ('decorators' in node)
                this.all(node.decorators ?? []);
            for (const parameter of node.params)
                this.declare(parameter, {}, undefined, 'parameter');
            this.all([node.returnType, node.body]);
        });
    }
    class(node, name) {
        const bases = node.superClass ? [dotted(node.superClass)] : [];
        this.outline.enclose({ kind: 'class', name, line: lineOf(node), bases }, () => this.all([...(node.decorators ?? []), node.body]));
    }
    bind(target, value) {
        if (isMember(target) && target.computed)
            this.read(target);
        if (target.type === 'Identifier')
            this.read(target.typeAnnotation);
        if (target.type.endsWith('Pattern'))
            this.declare(target, originOf(value), this.stretchOf(value));
        else
            this.assign(targetOf(target), value, target);
    }
    assign(name, wrapped, place) {
        const value = wrapped && (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(wrapped);
        if (value && isFunction(value))
            this.function(value, name);
        else if (value?.type === 'ClassExpression' || value?.type === 'ClassDeclaration')
            this.class(value, name);
        else if (value?.type === 'ObjectExpression')
            this.outline.enclose({ kind: 'object', name, line: lineOf(place) }, () => this.all(value.properties));
        else
            this.define(name, place, originOf(value), this.stretchOf(wrapped));
    }
    /** Defines each name in a pattern. */
    declare(target, origin, stretch, kind = 'value') {
        if (!target)
            return;
        if ('typeAnnotation' in target)
            this.read(target.typeAnnotation);
        if (target.type === 'AssignmentPattern') {
            const fallback = this.stretchOf(target.right);
            this.declare(target.left, { ...origin, ...originOf(target.right) }, stretch ?? fallback, kind);
        }
        else if (target.type === 'ObjectPattern') {
            for (const part of target.properties) {
                if (part.type === 'RestElement')
                    this.declare(part, {}, stretch, kind);
                else {
                    this.outline.mark('key', (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(part.key), lineOf(part));
                    this.declare(part.value, partOf(origin, (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(part.key)), stretch, kind);
                }
            }
        }
        else if (target.type === 'ArrayPattern')
            for (const part of target.elements)
                this.declare(part, {}, stretch, kind);
        else if (target.type === 'RestElement')
            this.declare(target.argument, {}, stretch, kind);
        else if (target.type === 'TSParameterProperty')
            this.declare(target.parameter, {}, stretch, kind);
        else
            this.define(targetOf(target), target, origin, stretch, kind);
    }
    define(name, place, origin, stretch, kind = 'value') {
        if (name !== _outline__WEBPACK_IMPORTED_MODULE_1__/* .UNNAMED */ .rY)
            this.outline.define({ kind: origin.source ? 'import' : kind, name, line: lineOf(place), ...origin }, stretch);
    }
    export(specifier, module) {
        const [name, exported] = [
            specifier.type === 'ExportSpecifier' ? specifier.local.name : undefined,
            (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(specifier.exported),
        ];
        if (module !== undefined)
            this.define(exported, specifier, { source: { module, name } });
        else if (name !== exported)
            this.define(exported, specifier, { alias: name });
    }
}
const ownName = (node) => ('id' in node && node.id ? (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.id) : '');


/***/ }),

/***/ 61323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   oQ: () => (/* binding */ programOf)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
// What the readers of JavaScript and TypeScript share.

const isNode = (value) => typeof value === 'object' && value !== null && 'type' in value;
const childrenOf = (node) => Object.values(node).flat().filter(isNode);
function programOf(file, text) {
    const plugins = ['decorators-legacy'];
    if (/tsx?$/.test(file))
        plugins.push('typescript');
    if (!file.endsWith('ts'))
        plugins.push('jsx');
    try {
        return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { sourceType: 'unambiguous', errorRecovery: true, attachComment: false, plugins }).program;
    }
    catch (error) {
        return { brokenAt: error.loc?.line ?? 1 };
    }
}
/** Without the wrappers that only tell TypeScript something. */
const bare = (node) => /^TS(?:As|Satisfies|NonNull)/.test(node.type) && 'expression' in node && isNode(node.expression)
    ? bare(node.expression)
    : node;
/** What a key or an imported name spells; empty if it is computed. */
function nameOf(node) {
    if (node.type === 'PrivateName')
        return `#${node.id.name}`;
    return node.type === 'Identifier' ? node.name : node.type === 'StringLiteral' ? node.value : '';
}


/***/ })

};
