import { UsageError } from '../model/errors';
import { own } from '../model/json';
import { give, type Given } from '../options/given';
import { offeredAs, type OptionSpec, SHORTHANDS } from '../options/table';
import { suggestion } from '../parse/text/nearest';
import { listed } from '../parse/text/wording';
import { COMMANDS, type CommandName } from './commands';

export interface Invocation {
  command: CommandName | 'help' | 'version';
  /** What follows a command other than `audit`, such as a file. */
  operands: string[];
  given: Given;
}

const FLAGS = offeredAs('flag');
/** After a server's command these are the server's own: a second target would make no sense. */
const TARGET_FLAGS = ['stdio', 'http', 'package'];

const specOf = (name: string): OptionSpec | undefined =>
  FLAGS.find((spec) => spec.name === name || spec.aliases?.includes(name));

/** Whether stdout must be JSON, for when the arguments cannot be read. */
export function asksForJson(args: readonly string[]): boolean {
  const ours = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return ours.some(
    (word, at) => /^--(?:json|format=json)$/.test(word) || (word === '--format' && ours[at + 1] === 'json'),
  );
}

export function readArguments(args: readonly string[]): Invocation {
  const given: Given = new Map();
  const queue = [...args];
  const operands: string[] = [];
  let command: CommandName | undefined;

  for (let word; (word = queue.shift()) !== undefined;) {
    const inServerCommand = launches(command) && operands.length > 0 && !isUrl(operands[0] ?? '');
    if (word === '--') {
      if (queue.length === 0 && !inServerCommand)
        throw new UsageError('"--" must be followed by the command of a server.');
      operands.push(...(inServerCommand ? [word] : []), ...queue.splice(0));
    } else if (!word.startsWith('-') || word === '-') {
      if (command) operands.push(word);
      else if (word === 'help') return { command: 'help', operands, given };
      else if (isUrl(word)) [command, operands[0]] = ['audit', word];
      else command = commandNamed(word);
    } else if (!inServerCommand && /^(?:-h|--help)$/.test(word)) return { command: 'help', operands, given };
    else if (!inServerCommand && /^(?:-[vV]|--version)$/.test(word)) return { command: 'version', operands, given };
    else if (!takeOption(word, queue, given, inServerCommand)) {
      if (!inServerCommand) throw unknownOption(word);
      operands.push(word);
    }
  }
  command ??= 'audit';
  if (launches(command) && operands.length > 0) nameServer(given, operands.splice(0));
  refuseMisplaced(given, command);
  return { command, operands, given };
}

const launches = (command: string | undefined): boolean =>
  ['audit', 'snapshot', 'baseline', 'fix', 'graded'].includes(command ?? '');

/** The options of an audit that other commands take too. */
const BORROWED: Record<string, string[]> = {
  init: ['dir', 'stdio', 'format'],
  report: ['format', 'output', 'badge'],
  merge: ['format', 'output', 'badge'],
  publish: ['format'],
  intake: ['format'],
  propose: ['dir', 'format'],
};

/** An option that would be ignored is refused: `report --min-score 90` must not look like a gate. */
function refuseMisplaced(given: Given, command: string): void {
  for (const [name, { origin }] of given) {
    const commands = specOf(name)?.commands;
    if (!(commands ? commands.includes(command) : (BORROWED[command]?.includes(name) ?? true)))
      throw new UsageError(
        `${origin} does not go with ${command}${commands ? `, only with ${listed(commands)}` : ''}.`,
      );
  }
}

const isUrl = (word: string): boolean => /^https?:\/\//i.test(word);

function nameServer(given: Given, words: string[]): void {
  if (given.has('package')) return void given.set('package-args', { value: words, origin: 'The arguments' });
  const other = TARGET_FLAGS.find((name) => given.has(name));
  if (other) throw new UsageError(`Name one server: there is --${other} and a command as well.`);
  const [first = '', extra] = words;
  if (!isUrl(first)) given.set('stdio', { value: words, origin: 'The command' });
  else if (extra === undefined) given.set('http', { value: first, origin: 'The URL' });
  else throw new UsageError('A URL takes no arguments after it. Put options before "--".');
}

function takeOption(word: string, queue: string[], given: Given, inServerCommand: boolean): boolean {
  const [, flag = '', attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
  const [name, implied] = own(SHORTHANDS, flag) ?? [flag];
  const spec = specOf(name);
  if (!spec || (inServerCommand && (spec.commands || TARGET_FLAGS.includes(spec.name)))) return false;
  if (implied && attached !== undefined) throw new UsageError(`--${flag} takes no value.`);
  const following = (): string => (queue[0]?.startsWith('--') ? '' : (queue.shift() ?? ''));
  give(given, spec, implied ?? attached ?? (spec.type === 'switch' ? 'true' : following()), `--${flag}`);
  return true;
}

function commandNamed(word: string): CommandName {
  if (Object.hasOwn(COMMANDS, word)) return word as CommandName;
  const hint = suggestion(word, Object.keys(COMMANDS)) || ` To audit a server, put "--" before its command.`;
  throw new UsageError(`There is no command "${word}".${hint}`);
}

function unknownOption(word: string): UsageError {
  const [flag = word] = word.split('=');
  const known = [...FLAGS.map(({ name }) => name), ...Object.keys(SHORTHANDS)].map((name) => `--${name}`);
  return new UsageError(`There is no option ${flag}.${suggestion(flag, known) || ' --help lists them.'}`);
}
