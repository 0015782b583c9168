/** Programs that only start another, each with its subcommand and those of its options that take a value. */
const WRAPPER =
  /^(?:(?:uv|poetry|pdm|pipenv|hatch|rye|pixi|coverage) run|(?:pnpm|npm|yarn) (?:exec|dlx)|uvx|npx|bunx|env|sudo|time|nice|exec|command|xvfb-run|cross-env|c8|nyc|timeout|retry)$/;
const TAKES_A_VALUE =
  /^(?:--(?:with|extra|group|python|project|package|directory|from|env-file|only-group|with-requirements|with-editable|source|rcfile|signal|kill-after)|-[pnks])$/;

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
