import { type Command, parse, type Word } from 'unbash';
import { UNKNOWN } from './expressions';

export interface SimpleCommand {
  words: string[];
  env: Record<string, string>;
}

const DEEPEST_CALL = 5;
const isNode = (value: unknown): value is { type?: string } => typeof value === 'object' && value !== null;

/** The commands that a script may run, in order, with its variables and functions filled in. */
export function commandsOf(script: string, environment: Record<string, string>, args: string[] = []): SimpleCommand[] {
  const variables = { ...environment };
  const functions = new Map<string, unknown>();
  const commands: SimpleCommand[] = [];

  const expand = (word: Word, given: string[]): string[] => {
    if (/^"?\$(?:[@*]|\{[@*]\})"?$/.test(word.text)) return given;
    if (word.text.startsWith("'")) return [word.value];
    const value = word.value.replace(
      /\$(?:(\w+)|\{(\w+)(?::?-([^}]*))?\}|\([^]*\))/g,
      (_, plain?: string, braced?: string, fallback?: string) => {
        const name = plain ?? braced ?? '';
        return (
          (/^[1-9]$/.test(name)
            ? (given[Number(name) - 1] ?? fallback ?? '')
            : Object.hasOwn(variables, name)
              ? variables[name]
              : fallback) ?? `${UNKNOWN}${name}`
        );
      },
    );
    return /^\$[\w{}]+$/.test(word.text) ? value.split(/\s+/).filter(Boolean) : [value];
  };

  const run = (command: Command, given: string[], depth: number): void => {
    const all = [...command.prefix, ...(command.name ? [command.name] : []), ...command.args];
    const assigned = all.flatMap((each) =>
      each.type === 'Assignment' && each.value.type === 'Word'
        ? [[each.name, expand(each.value, given).join(' ')] as const]
        : [],
    );
    const words = all.flatMap((each) => (each.type === 'Word' ? expand(each, given) : []));
    const [name = 'export', ...rest] = words;
    if (/^(?:export|local|declare|readonly)$/.test(name)) Object.assign(variables, Object.fromEntries(assigned));
    else if (functions.has(name)) visit(depth < DEEPEST_CALL && functions.get(name), rest, depth + 1);
    else commands.push({ words, env: { ...variables, ...Object.fromEntries(assigned) } });
    // Command substitutions run too.
    for (const each of all)
      visit(
        each.type === 'Assignment' && each.value.type === 'Word'
          ? each.value.parts
          : each.type === 'Word'
            ? each.parts
            : [],
        given,
        depth,
      );
  };

  const visit = (node: unknown, given: string[], depth: number): void => {
    if (!isNode(node)) return;
    if (node.type === 'Command') run(node as Command, given, depth);
    else if (node.type === 'Function')
      functions.set((node as { name: Word }).name.value, (node as { body: unknown }).body);
    else for (const child of Object.values(node)) visit(child, given, depth);
  };

  visit(parse(script), args, 0);
  return commands;
}

/** Programs that only start another, each with its subcommand and those of its options that take a value. */
const WRAPPER =
  /^(?:(?:uv|poetry|pdm|pipenv|hatch|rye|pixi|coverage) run|(?:pnpm|npm|yarn) exec|uvx|npx|bunx|env|sudo|time|nice|exec|command|xvfb-run|cross-env|timeout|retry)$/;
const TAKES_A_VALUE =
  /^(?:--(?:with|extra|group|python|project|package|directory|from|env-file|only-group|source|rcfile|signal|kill-after)|-[pnks])$/;

/** `uv run --extra dev python -m pytest -m live` as `pytest -m live`. */
export function unwrapped(words: string[]): string[] {
  const [first = '', ...rest] = words;
  const program = first.replace(/^.*[\\/]|\.exe$/g, '');
  if (/^(?:python[\d.]*|py)$/.test(program)) {
    const at = rest.findIndex(
      (word, index) => word === '-m' || (!word.startsWith('-') && !/^-[WX]$/.test(rest[index - 1] ?? '')),
    );
    return rest[at] === '-m' ? unwrapped(rest.slice(at + 1)) : ['python', ...rest.slice(Math.max(0, at))];
  }
  let at = WRAPPER.test(program) ? 0 : WRAPPER.test(`${program} ${rest[0]}`) ? 1 : -1;
  if (at < 0) return /\.(?:sh|py)$/.test(first) ? words : [program, ...rest];
  while (/^(?:-|\w+=|\d+[smh]?$)/.test(rest[at] ?? '')) at += TAKES_A_VALUE.test(rest[at] ?? '') ? 2 : 1;
  return unwrapped(rest.slice(at));
}
