// V8 skims a function when it loads a file, and parses it again at the first call, unless it stands in parentheses.
// Nearly every module of a chunk runs at once, so the skimming is wasted.

import { parse } from '@babel/parser';
import type { Function as FunctionNode, Statement } from '@babel/types';

/** The functions of webpack's table of modules, which is a top-level object with numbers for keys. */
function modulesIn(statement: Statement): FunctionNode[] {
  const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  if (declaration?.type !== 'VariableDeclaration') return [];
  return declaration.declarations
    .flatMap(({ init }) => (init?.type === 'ObjectExpression' ? init.properties : []))
    .flatMap((entry) => (entry.type === 'ObjectProperty' && entry.key.type === 'NumericLiteral' ? entry.value : []))
    .filter((value) => value.type === 'ArrowFunctionExpression' || value.type === 'FunctionExpression');
}

export function withEagerModules(code: string): string {
  const textOf = ({ start, end }: { start?: number | null; end?: number | null }): string =>
    code.slice(start ?? 0, end ?? 0);
  let [rewritten, done] = ['', 0];
  for (const { start, end, params, body, async } of parse(code, { sourceType: 'module' }).program.body.flatMap(
    modulesIn,
  )) {
    if (async || body.type !== 'BlockStatement') continue;
    rewritten += `${code.slice(done, start ?? 0)}(function(${params.map(textOf).join()})${textOf(body)})`;
    done = end ?? 0;
  }
  return rewritten + code.slice(done);
}
