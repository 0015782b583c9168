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
  const [options, paths]: [[string, string][], string[]] = [[], []];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, name = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? /^(-[mk])=?(.+)$/s.exec(word) ?? [];
    if (!word.startsWith('-')) paths.push(word);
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
    const pattern = posix.join(cwd, path.replace(/::.*/, '')).replace(/\/$/, '');
    return (
      pattern === '.' ||
      new RegExp(`^${pattern.replace(/[.+^$()|[\]{}\\]/g, '\\$&').replaceAll('*', '.*')}(?:/|$)`).test(file)
    );
  };
  const [marks = '', keywords = ''] = [valuesOf('-m').at(-1), valuesOf('-k').at(-1)];
  if ([marks, keywords, ...paths].some((word) => word.includes(UNKNOWN))) return undefined;
  const reached = tests.filter(
    (test) =>
      (paths.length > 0 ? paths : ['.']).some((path) => covers(path, test)) &&
      !valuesOf('--ignore').some((path) => covers(path, test)),
  );
  if (reached.length === 0) return 'its paths hold no live test';
  const outcomes = reached.map((test) => {
    const words = `${posix.basename(test.file)} ${test.name} ${test.marks.join(' ')}`.toLowerCase();
    return (
      selects(marks, (name) => test.marks.includes(name)) &&
      selects(keywords, (word) => words.includes(word.toLowerCase()))
    );
  });
  if (outcomes.includes(true) || outcomes.includes(undefined)) return outcomes.includes(true) || undefined;
  const isFromConfig = marks !== '' && !args.some((word) => word.startsWith('-m'));
  return marks
    ? `${isFromConfig ? 'addopts has ' : ''}-m "${marks}"${isFromConfig ? ', which' : ''} leaves them out`
    : `-k "${keywords}" leaves them out`;
}
