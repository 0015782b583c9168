import type { ParameterExpansionPart, Word, WordPart } from 'unbash';
import { UNKNOWN } from './expressions';

/** A shell's variables. A plain one is a list of one, and "@" holds the arguments. */
export type Variables = ReadonlyMap<string, string[]>;

function lookUp(name: string, variables: Variables): string[] | undefined {
  if (/^[1-9]$/.test(name)) return [variables.get('@')?.[Number(name) - 1] ?? ''];
  // The name is kept, as it may say where a message goes.
  return variables.get(name === '*' ? '@' : name)?.map((value) => value.replace(UNKNOWN, `${UNKNOWN}${name}_`));
}

const split = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const unknown = (name: string): string[] => [UNKNOWN + name.replace(/\W/g, '')];

/** What `${NAME:+-k "$NAME"}` adds: its spaces part words, unless they are in quotes of its own. */
const alternative = (operand: Word, variables: Variables): string[] =>
  operand.parts
    ? operand.parts.flatMap((part) =>
        part.type === 'Literal' ? split(part.value) : expand({ ...operand, parts: [part] }, variables),
      )
    : split(operand.value);

function parameterOf({ parameter, prefix, index, operation }: ParameterExpansionPart, variables: Variables): string[] {
  if (prefix || (index && !/^[@*]$/.test(index.text))) return unknown(parameter);
  const values = lookUp(parameter, variables);
  if (!operation) return values ?? unknown(parameter);
  if (operation.type !== 'Default' || values?.join('').includes(UNKNOWN)) return unknown(parameter);
  const { operator, operand } = operation;
  const isSet = values && (!operator.startsWith(':') || values.join('') !== '');
  if (operator.endsWith('+')) return values ? (isSet ? alternative(operand, variables) : []) : unknown(parameter);
  if (isSet) return values;
  return operator.endsWith('?') ? unknown(parameter) : [expand(operand, variables).join(' ')];
}

/** The words that one word of a script comes to. Whatever is not understood is UNKNOWN. */
export function expand(word: Word, variables: Variables): string[] {
  const words: string[] = [];
  const append = ([first, ...rest]: string[]): void =>
    void (first !== undefined && words.push((words.pop() ?? '') + first, ...rest));
  const add = (part: WordPart, isQuoted: boolean): void => {
    if (part.type === 'DoubleQuoted') {
      if (part.parts.length === 0) append(['']);
      for (const child of part.parts) add(child, true);
    } else if (part.type === 'SimpleExpansion' || part.type === 'ParameterExpansion') {
      const values =
        part.type === 'SimpleExpansion'
          ? (lookUp(part.text.slice(1), variables) ?? unknown(part.text))
          : parameterOf(part, variables);
      // An alternative value has been split by its own quotes already.
      const isSplit = isQuoted || /^\$\{[\w[\]@]+:?\+/.test(part.text);
      append(isSplit ? values : values.flatMap(split));
    } else append(['value' in part ? part.value : UNKNOWN]);
  };
  if (!word.parts) return [word.value];
  for (const part of word.parts) add(part, false);
  return words;
}
