import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import semver from 'semver';
import { PYTHON_RANGES } from '../../src/ecosystems/python-locks';
import { readEvents } from '../../src/mcp/http/events';
import { LineSplitter } from '../../src/mcp/lines';
import { valueOf } from '../../src/options/given';
import { pythonRequirements } from '../../src/parse/python-requirements';
import { selects } from '../../src/parse/workflows/markers';
import { commandsOf } from '../../src/parse/workflows/shell';
import { cutAt, fc, hostileText } from '../support/properties';

const messages = fc.array(hostileText.map((text) => JSON.stringify({ text })));
const cuts = fc.array(fc.nat());

test('lines are the same however the stream is cut', () =>
  fc.assert(
    fc.property(messages, cuts, (sent, places) => {
      const got: string[] = [];
      const splitter = new LineSplitter(
        Infinity,
        (line) => got.push(line.toString()),
        () => got.push('overflow'),
      );
      for (const piece of cutAt(Buffer.from(sent.map((line) => `${line}\n`).join('')), places)) splitter.push(piece);
      expect(got).toEqual(sent);
    }),
  ));

test('events are the same however the stream is cut, and its lines end', () =>
  fc.assert(
    fc.asyncProperty(messages, cuts, fc.constantFrom('\n', '\r\n'), async (sent, places, end) => {
      const bytes = Buffer.from(sent.map((data) => `: alive${end}data: ${data}${end}${end}`).join(''));
      const got: string[] = [];
      await readEvents(
        Readable.from(cutAt(bytes, places), { objectMode: false }) as IncomingMessage,
        (_, data) => void got.push(data),
      );
      expect(got).toEqual(sent);
    }),
  ));

const word = fc.string({ unit: fc.constantFrom(...'ab "\'\\$;|&*#=ü\t') });
const QUOTINGS = [
  (text: string) => `'${text.replaceAll("'", `'\\''`)}'`,
  (text: string) => `"${text.replace(/["\\$]/g, '\\$&')}"`,
];

test('quoted words come back, from an option and from a workflow', () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(word, fc.constantFrom(...QUOTINGS))), (pairs) => {
      const [line, words] = [
        `t ${pairs.map(([text, quote]) => quote(text)).join(' ')}`,
        ['t', ...pairs.map(([text]) => text)],
      ];
      expect(valueOf({ name: 'stdio', type: 'command', summary: '' }, line, '--stdio')).toEqual(words);
      expect(commandsOf(line, {}).map((command) => command.words)).toEqual([words]);
    }),
  ));

const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('live', 'slow'),
    tie('expression').map((inner) => `not ${inner}`),
    tie('expression').map((inner) => `(${inner})`),
    fc.tuple(tie('expression'), fc.constantFrom('and', 'or'), tie('expression')).map((parts) => parts.join(' ')),
  ),
}));

test('a marker expression means what the same one means in JavaScript', () =>
  fc.assert(
    fc.property(expression, (text) => {
      const code = text.replace(/\w+/g, (name) => ({ not: '!', and: '&&', or: '||', live: 'true' })[name] ?? 'false');
      expect(selects(text, (name) => name === 'live')).toBe(new Function(`return ${code}`)());
      expect(selects(`${text} and`, () => true)).toBeUndefined();
    }),
  ));

const version = (least: number) =>
  fc.array(fc.nat(2), { minLength: least, maxLength: 3 }).map((parts) => parts.join('.'));

test("Poetry's ^ and ~ admit what npm's do", () =>
  fc.assert(
    fc.property(fc.constantFrom('^', '~'), version(1), version(3), (sign, floor, candidate) => {
      const [{ range }] = pythonRequirements({ tool: { poetry: { dependencies: { mcp: sign + floor } } } });
      expect(PYTHON_RANGES.satisfies(candidate, range)).toBe(semver.satisfies(candidate, sign + floor));
    }),
  ));

test('a range is the same in any order, and no text makes its reader throw', () =>
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom('>=', '<', '!='), version(1)).map((parts) => parts.join(''))),
      hostileText,
      (clauses, text) => {
        expect(PYTHON_RANGES.areSame(clauses.join(), clauses.toReversed().join(', '))).toBe(true);
        expect([true, false, undefined]).toContain(PYTHON_RANGES.satisfies('1.0', text));
      },
    ),
  ));
