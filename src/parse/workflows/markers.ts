/** Evaluates a pytest `-m` or `-k` expression. Undefined if it is not one. An empty one selects everything. */
export function selects(expression: string, holds: (name: string) => boolean): boolean | undefined {
  const tokens = expression.match(/[()]|[^\s()]+/g) ?? [];
  let [at, isBroken] = [0, false];
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;
  const chain = (word: string, next: () => boolean) => (): boolean => {
    const values = [next()];
    while (take(word)) values.push(next());
    return word === 'or' ? values.includes(true) : !values.includes(false);
  };
  const either = chain('or', chain('and', term));
  function term(): boolean {
    if (take('not')) return !term();
    if (take('(')) {
      const value = either();
      isBroken ||= !take(')');
      return value;
    }
    const name = tokens[at++] ?? '';
    isBroken ||= !/^[\w:.[\]/+-]+$/.test(name) || name === 'and' || name === 'or';
    return holds(name);
  }
  if (tokens.length === 0 || tokens.length > 200) return tokens.length === 0 || undefined;
  const value = either();
  return isBroken || at < tokens.length ? undefined : value;
}
