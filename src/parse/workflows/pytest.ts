import { posix } from 'node:path';
import type { MarkedTest } from '../source/source';
import { UNKNOWN } from './expressions';
import { selects } from './markers';

const TAKES_A_VALUE =
  /^(?:-[mkconpWr]|--(?:ignore|ignore-glob|deselect|override-ini|rootdir|junit-?xml|tb|timeout|maxfail|durations|reruns|reruns-delay|cov-report|cov-fail-under|html|log-level|log-cli-level|basetemp|color))$/;

/** Whether a run of pytest selects a live test: true, the reason why not, or undefined if that cannot be told. */
export function pytestSelects(
  args: string[],
  addopts: string[],
  cwd: string,
  tests: MarkedTest[],
  exists: (path: string) => boolean,
): true | string | undefined {
  const overridden = args
    .map((word) => /^(?:-o|--override-ini=)?addopts=(.*)/.exec(word)?.[1])
    .findLast((value) => value !== undefined);
  const words = [
    ...(overridden === undefined
      ? addopts
      : (overridden.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ''))),
    ...args,
  ];
  const placeOf = (path: string): string => posix.join(cwd, path.replace(/::.*/, '')).replace(/\/$/, '');
  const [options, paths]: [[string, string][], string[]] = [[], []];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, name = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? /^(-[mk])=?(.+)$/s.exec(word) ?? [];
    // After a plugin's option, a word that is no path is its value.
    const mayBeValue = /^--[\w-]+$/.test(words[at - 1] ?? '') && !word.includes(UNKNOWN);
    if (!word.startsWith('-')) paths.push(...(mayBeValue && !exists(placeOf(word)) ? [] : [word]));
    else
      options.push([
        name,
        attached ??
          (TAKES_A_VALUE.test(name) || (name === '--cov' && !words[at + 1]?.startsWith('-'))
            ? (words[++at] ?? '')
            : ''),
      ]);
  }
  const valuesOf = (name: string): string[] => options.filter(([option]) => option === name).map(([, value]) => value);
  if (options.some(([name]) => /^--(?:co|collect-only|version|help|markers|fixtures)$/.test(name)))
    return 'it runs no tests';

  const covers = (path: string, { file }: MarkedTest): boolean => {
    const pattern = placeOf(path);
    return (
      pattern === '.' ||
      new RegExp(
        `^${pattern
          .replace(/[.+^$()|[\]{}\\]/g, '\\$&')
          .replace(/\*\*\/|\*+/g, '.*')
          .replaceAll('?', '.')}(?:/|$)`,
      ).test(file)
    );
  };
  const [marks = '', keywords = ''] = [valuesOf('-m').at(-1), valuesOf('-k').at(-1)];
  if ([marks, keywords, ...paths].some((word) => word.includes(UNKNOWN)) || !exists(placeOf('.'))) return undefined;
  const ignored = ['--ignore', '--ignore-glob'].flatMap(valuesOf);
  // A path that is named is collected, even if it is ignored.
  const isIgnored = (test: MarkedTest, named: string): boolean =>
    ignored.some((path) => covers(path, test) && !covers(path, { ...test, file: placeOf(named) }));
  const reached = tests.filter((test) =>
    (paths.length > 0 ? paths : ['.']).some((path) => covers(path, test) && !isIgnored(test, path)),
  );
  if (reached.length === 0) return 'its paths hold no live test';
  const outcomes = reached.map((test) => {
    const words = `${test.file} ${test.name} ${test.marks.join(' ')}`.toLowerCase();
    return (
      selects(marks, (name) => test.marks.includes(name)) &&
      selects(keywords, (word) => words.includes(word.toLowerCase()))
    );
  });
  if (outcomes.includes(true) || outcomes.includes(undefined)) return outcomes.includes(true) || undefined;
  const isFromConfig = marks !== '' && !args.some((word) => word.startsWith('-m'));
  // Another config has other addopts.
  if (isFromConfig && valuesOf('-c').length > 0) return undefined;
  return marks
    ? `${isFromConfig ? 'addopts has ' : ''}-m "${marks}"${isFromConfig ? ', which' : ''} leaves them out`
    : `-k "${keywords}" leaves them out`;
}
