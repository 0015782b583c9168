import { type Assignment, type Command, parse, type SyntaxNode } from 'unbash';
import { LIMITS } from '../../model/limits';
import { expand, type Variables } from './expansion';
import { UNKNOWN } from './expressions';

export interface SimpleCommand {
  words: string[];
  env: Record<string, string>;
}

const isNode = (value: unknown): value is SyntaxNode => typeof value === 'object' && value !== null;

function assigned(before: Variables, assignments: Assignment[]): Variables {
  const variables = new Map(before);
  for (const { name, value, append, index } of assignments) {
    const earlier = append ? (variables.get(name) ?? [UNKNOWN]) : [];
    if (index) variables.set(name, [UNKNOWN]);
    else if (value.type === 'Word') variables.set(name, [earlier.join(' ') + expand(value, variables).join(' ')]);
    else variables.set(name, [...earlier, ...value.elements.flatMap((word) => expand(word, variables))]);
  }
  return variables;
}

/** Each state once. Too many become one, in which what they disagree on is unknown. */
function merged(states: Variables[]): Variables[] {
  const distinct = [...new Map(states.map((state) => [JSON.stringify([...state]), state])).values()];
  if (distinct.length <= LIMITS.workflowVariants) return distinct;
  const isAgreed = (name: string, value: string[]): boolean =>
    distinct.every((state) => state.get(name)?.join('\n') === value.join('\n'));
  const entries = new Map(distinct.flatMap((state) => [...state]));
  return [new Map([...entries].map(([name, value]) => [name, isAgreed(name, value) ? value : [UNKNOWN]]))];
}

/** The commands that a script may run, in order, with its variables and functions filled in. Every branch is taken. */
export function commandsOf(script: string, environment: Record<string, string>, args: string[] = []): SimpleCommand[] {
  const functions = new Map<string, SyntaxNode>();
  const commands: SimpleCommand[] = [];

  const run = (command: Command, before: Variables, depth: number): Variables[] => {
    const all = [...command.prefix, ...(command.name ? [command.name] : []), ...command.args];
    const assignments = all.filter((each) => each.type === 'Assignment');
    const written = all.filter((each) => each.type === 'Word');
    // Command substitutions run too.
    for (const word of [...written, ...assignments.map(({ value }) => value)])
      if (word.type === 'Word') visit(word.parts, [before], depth);
    const variables = assigned(before, assignments);
    const words = written.flatMap((word) => expand(word, before));
    const [name = 'export', ...rest] = words;
    const given = before.get('@') ?? [];
    const withArguments = (state: Variables, values: string[]): Variables => new Map(state).set('@', values);
    if (/^(?:export|local|declare|readonly)$/.test(name)) return [variables];
    if (name === 'shift') return [withArguments(before, given.slice(Number(rest[0] ?? 1)))];
    if (name === 'set' && rest[0] === '--') return [withArguments(before, rest.slice(1))];
    if (/^(?:read|mapfile|readarray)$/.test(name)) return [new Map([...before].filter(([key]) => !rest.includes(key)))];
    if (functions.has(name) && depth < LIMITS.workflowDepth && commands.length < LIMITS.scriptCommands)
      return visit(functions.get(name), [withArguments(variables, rest)], depth + 1).map((state) =>
        withArguments(state, given),
      );
    commands.push({
      words: functions.has(name) ? [UNKNOWN] : words,
      env: Object.fromEntries([...variables].flatMap(([key, value]) => (key === '@' ? [] : [[key, value.join(' ')]]))),
    });
    return [before];
  };

  const visit = (node: unknown, states: Variables[], depth: number): Variables[] => {
    if (!isNode(node)) return states;
    const inTurn = (nodes: unknown[], from: Variables[]): Variables[] =>
      nodes.reduce<Variables[]>((now, child) => visit(child, now, depth), from);
    const eitherOf = (branches: unknown[], from: Variables[]): Variables[] =>
      merged(branches.flatMap((branch) => visit(branch, from, depth)));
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
        return node.commands.reduce(
          (now, next, at) => (at === 0 ? visit(next, now, depth) : eitherOf([next, undefined], now)),
          states,
        );
      case 'For': {
        const rounds = states.flatMap((state) =>
          (node.wordlist?.flatMap((word) => expand(word, state)) ?? [UNKNOWN]).map((value) =>
            new Map(state).set(node.name.value, [value]),
          ),
        );
        return merged([...states, ...visit(node.body, merged(rounds), depth)]);
      }
      default:
        return inTurn(Object.values(node), states);
    }
  };

  const variables = new Map(Object.entries(environment).map(([name, value]) => [name, [value]])).set('@', args);
  visit(parse(script), [variables], 0);
  return commands;
}
