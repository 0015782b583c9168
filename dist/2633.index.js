export const id = 2633;
export const ids = [2633];
export const modules = {

/***/ 2633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   javaScriptSteps: () => (/* binding */ javaScriptSteps)
/* harmony export */ });
/* harmony import */ var _source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61323);
/* harmony import */ var _steps__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99859);


const temporary = (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(`#${node.start}`);
function javaScriptSteps(file, text) {
    const program = (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .programOf */ .oQ)(file, text);
    return 'brokenAt' in program ? program : new Reader(text).step(program);
}
class Reader {
    text;
    constructor(text) {
        this.text = text;
    }
    step(node) {
        if (!node)
            return _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
        return this.value(node) ?? this.statement(node) ?? this.declaration(node) ?? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)(...this.all((0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node)));
    }
    all(nodes) {
        return nodes.map((node) => this.step(node));
    }
    writtenAs(node) {
        return { line: node.loc?.start.line ?? 1, written: this.text.slice(node.start ?? 0, node.end ?? 0) };
    }
    value(node) {
        switch (node.type) {
            case 'Identifier':
                return node.name === 'undefined' ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(null) : (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(node.name);
            case 'ThisExpression':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)('this');
            case 'NullLiteral':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(null);
            case 'StringLiteral':
            case 'NumericLiteral':
            case 'BooleanLiteral':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(node.value);
            case 'RegExpLiteral':
                return { is: 'pattern', source: node.pattern, flags: node.flags };
            case 'TemplateLiteral':
                return node.expressions.length > 0 ? undefined : (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(node.quasis[0]?.value.cooked ?? '');
            case 'TSAsExpression':
            case 'TSSatisfiesExpression':
            case 'TSNonNullExpression':
            case 'TSTypeAssertion':
            case 'ExpressionStatement':
                return this.step(node.expression);
            case 'AwaitExpression':
                return this.step(node.argument);
            case 'SequenceExpression':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...this.all(node.expressions));
            case 'SpreadElement':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .itemOf */ .Tu)(this.step(node.argument));
            case 'ArrayExpression':
                return { is: 'list', items: this.all(node.elements) };
            case 'ObjectExpression':
                return { is: 'object', entries: node.properties.map((property) => this.entry(property)) };
            case 'MemberExpression':
            case 'OptionalMemberExpression':
                return this.member(this.step(node.object), this.key(node.property, node.computed), node);
            case 'CallExpression':
            case 'OptionalCallExpression':
            case 'NewExpression':
                return this.call(this.step(node.callee), this.all(node.arguments), node);
            case 'ArrowFunctionExpression':
            case 'FunctionExpression':
                return this.function(node);
            case 'ClassExpression':
                return this.class(node);
            case 'AssignmentExpression':
                return this.assignment(node);
            case 'LogicalExpression': {
                const is = { '&&': 'and', '||': 'or', '??': 'nullish' }[node.operator];
                return { is, left: this.step(node.left), right: this.step(node.right) };
            }
            case 'UnaryExpression':
                return this.unary(node);
            case 'BinaryExpression':
                return this.comparison(node);
            case 'YieldExpression':
                return { is: 'yield', value: node.delegate ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .itemOf */ .Tu)(this.step(node.argument)) : this.step(node.argument) };
            default:
                return undefined;
        }
    }
    statement(node) {
        switch (node.type) {
            case 'Program':
            case 'BlockStatement': {
                const isHoisted = ({ type }) => Number(type === 'FunctionDeclaration');
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...this.all(node.body.toSorted((a, b) => isHoisted(b) - isHoisted(a))));
            }
            case 'IfStatement':
            case 'ConditionalExpression':
                return { is: 'if', test: this.step(node.test), yes: this.step(node.consequent), no: this.step(node.alternate) };
            case 'SwitchStatement':
                return this.cases(node);
            case 'ForOfStatement':
            case 'ForInStatement': {
                const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
                const each = (node.type === 'ForOfStatement' ? _steps__WEBPACK_IMPORTED_MODULE_1__/* .itemOf */ .Tu : _steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)(this.step(node.right));
                return { is: 'loop', body: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(this.unpack(target, each), this.step(node.body)) };
            }
            case 'ForStatement':
            case 'WhileStatement':
            case 'DoWhileStatement':
                return { is: 'loop', body: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...this.all((0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node))) };
            case 'TryStatement': {
                const handlers = node.handler ? [{ catches: [], body: this.step(node.handler.body) }] : [];
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)({ is: 'try', body: this.step(node.block), handlers }, this.step(node.finalizer));
            }
            case 'ReturnStatement':
                return { is: 'return', value: this.step(node.argument) };
            case 'ThrowStatement':
                return { is: 'raise', value: this.step(node.argument) };
            case 'BreakStatement':
            case 'ContinueStatement':
                return { is: 'skip', value: _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$ };
            default:
                return undefined;
        }
    }
    declaration(node) {
        switch (node.type) {
            case 'VariableDeclaration':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...node.declarations.map(({ id, init }) => this.unpack(id, this.step(init))));
            case 'FunctionDeclaration':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(node.id?.name ?? 'default'), this.function(node));
            case 'ClassDeclaration':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(node.id?.name ?? 'default'), this.class(node));
            case 'TSEnumDeclaration': {
                const entries = node.members.map(({ id, initializer }) => ({
                    key: this.key(id),
                    value: this.step(initializer),
                }));
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(node.id.name), { is: 'object', entries });
            }
            case 'ImportDeclaration':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...node.specifiers.map((specifier) => this.import(specifier, node.source.value)));
            case 'ExportNamedDeclaration':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(this.step(node.declaration), ...node.specifiers.map((each) => this.export(each, node.source?.value)));
            case 'ExportDefaultDeclaration':
                return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)('default'), this.step(node.declaration));
            default:
                return undefined;
        }
    }
    import(specifier, from) {
        const whole = specifier.type === 'ImportDefaultSpecifier' ? 'default' : undefined;
        const name = specifier.type === 'ImportSpecifier' ? (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(specifier.imported) : whole;
        return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(specifier.local.name), { is: 'import', from, name });
    }
    export(specifier, from) {
        const name = specifier.type === 'ExportSpecifier' ? specifier.local.name : undefined;
        const exported = (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(specifier.exported);
        if (from !== undefined)
            return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(exported), { is: 'import', from, name });
        return name === undefined || name === exported ? _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$ : (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(exported), (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(name));
    }
    key(node, isComputed = false) {
        return isComputed || (0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node) === '' ? this.step(node) : (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)((0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node));
    }
    member(of, key, node) {
        const form = node.type === 'OptionalMemberExpression' && node.optional ? 'optional' : 'property';
        return { is: 'member', form, of, key, ...this.writtenAs(node) };
    }
    call(callee, args, node) {
        const [from] = args;
        if (callee.is === 'name' && callee.name === 'require' && from?.is === 'literal')
            return { is: 'import', from: String(from.value) };
        return { is: 'call', callee, args, named: [], ...this.writtenAs(node) };
    }
    entry(property) {
        if (property.type === 'SpreadElement')
            return { value: this.step(property.argument) };
        const value = property.type === 'ObjectMethod' ? this.function(property) : this.step(property.value);
        return { key: this.key(property.key, property.computed), value };
    }
    function(node) {
        const params = node.params.map((param, index) => {
            const target = param.type === 'AssignmentPattern' ? param.left : param;
            const fallback = param.type === 'AssignmentPattern' ? this.step(param.right) : undefined;
            const name = target.type === 'Identifier' ? target.name : `#${index}`;
            return { name, fallback, unpacked: target.type === 'Identifier' ? _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$ : this.unpack(target, (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(name)) };
        });
        const body = this.step(node.body);
        return {
            is: 'function',
            params: params.map(({ name, fallback }) => ({ name, fallback })),
            body: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...params.map(({ unpacked }) => unpacked), node.body.type === 'BlockStatement' ? body : { is: 'return', value: body }),
        };
    }
    class(node) {
        const members = node.body.body.map((member) => {
            if (!('key' in member))
                return _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
            const isMethod = member.type === 'ClassMethod' || member.type === 'ClassPrivateMethod';
            const value = isMethod ? this.function(member) : 'value' in member && member.value && this.step(member.value);
            return value ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)((0,_source_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(member.key)), value) : _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
        });
        return { is: 'class', body: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...members) };
    }
    /** An assignment, with a destructuring pattern taken apart. */
    unpack(target, value) {
        if (target?.type === 'AssignmentPattern')
            return this.unpack(target.left, { is: 'nullish', left: value, right: this.step(target.right) });
        if (target?.type === 'RestElement')
            return this.unpack(target.argument, value);
        if (target?.type !== 'ObjectPattern' && target?.type !== 'ArrayPattern')
            return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(this.step(target), value);
        const whole = temporary(target);
        const parts = (target.type === 'ObjectPattern' ? target.properties : target.elements).map((part, index) => {
            if (!part || part.type === 'RestElement')
                return this.unpack(part, whole);
            return part.type === 'ObjectProperty'
                ? this.unpack(part.value, this.member(whole, this.key(part.key, part.computed), part))
                : this.unpack(part, this.member(whole, (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(index), part));
        });
        return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(whole, value), ...parts);
    }
    assignment({ operator, left, right }) {
        if (operator === '=')
            return this.unpack(left, this.step(right));
        if (operator !== '??=' && operator !== '||=')
            return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)(this.step(left), this.step(right));
        return this.unpack(left, { is: 'nullish', left: this.step(left), right: this.step(right) });
    }
    unary(node) {
        const of = this.step(node.argument);
        if (node.operator === '!')
            return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .not */ .AU)(of);
        if (node.operator === 'delete')
            return _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
        if (node.operator === 'typeof')
            return this.call((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)('typeof'), [of], node);
        return node.operator === '+' ? this.call((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)('Number'), [of], node) : undefined;
    }
    comparison(node) {
        const { operator: sign, left, right } = node;
        const operator = sign === 'in' ? 'in' : /^[=!]=/.test(sign) ? 'equals' : /^[<>]=?$/.test(sign) && 'orders';
        if (!operator)
            return undefined;
        const step = {
            is: 'compare',
            operator,
            left: this.step(left),
            right: this.step(right),
            ...this.writtenAs(node),
        };
        return sign.startsWith('!') ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .not */ .AU)(step) : step;
    }
    cases({ discriminant, cases }) {
        const left = this.step(discriminant);
        return cases.reduceRight((no, { test, consequent }) => {
            const taken = test
                ? { is: 'compare', operator: 'equals', left, right: this.step(test), ...this.writtenAs(test) }
                : (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)(left);
            return {
                is: 'if',
                test: taken,
                yes: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...this.all(consequent.filter(({ type }) => type !== 'BreakStatement'))),
                no,
            };
        }, _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$);
    }
}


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
