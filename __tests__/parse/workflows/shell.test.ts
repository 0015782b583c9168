import { expect, test } from '@jest/globals';
import { commandsOf } from '../../../src/parse/workflows/shell';

/** The arguments of each run of `t`, parted by "|", with "?" for what is unknown. */
const runs = (script: string) =>
  commandsOf(script, { SET: 'a b', EMPTY: '' })
    .filter(({ words }) => words[0] === 't')
    .map(({ words }) =>
      words
        .slice(1)
        .join('|')
        .replace(/__unknown__\w*/g, '?'),
    );

test.each([
  ['t $SET "$SET" \'$SET\' $EMPTY "$EMPTY" ""', ['a|b|a b|$SET||']],
  ['a=(x "y z"); a+=(w); t "${a[@]}"', ['x|y z|w']],
  ['a=(); t "${a[@]}" x', ['x']],
  ['t "${EMPTY:-d}" "${OTHER:-e}" ${SET:+-k "$SET"} ${EMPTY:+-k}', ['d|e|-k|a b']],
  ['t $OTHER ${SET%b} ${#SET} ${SET[0]} ${!SET} $(ls) `ls` $((1)) {a,b}', ['?|?|?|?|?|?|?|?|?']],
  ['if c; then m=x; else m=y; fi; t $m', ['x', 'y']],
  ['m=x; c && m=y; t $m', ['y', 'x']],
  ['m=x; case $1 in a) m=y;; esac; t $m', ['y', 'x']],
  ['for m in x y; do t $m; done', ['x', 'y']],
  ['f() { shift; t "$@"; }; f a b c', ['b|c']],
  ['read SET; t $SET', ['?']],
  ['out=$(t x)', ['x']],
  ['f() { f; f; }; f; # t x', []],
])('%s', (script, expected) => {
  expect(runs(script)).toEqual(expected);
});

test('what too many branches disagree on is unknown', () => {
  const branches = Array.from({ length: 40 }, (_, n) => `c && a+=(${n})`).join('\n');
  expect(new Set(runs(`a=(); ${branches}\nt "\${a[0]}" $SET`))).toEqual(new Set(['?|a|b']));
});
