import { PRODUCT } from '../model/product';
import { offeredAs, type OptionSpec, SHORTHANDS } from '../options/table';
import { COMMANDS } from './commands';

export const usageOf = ({ name, placeholder, choices }: OptionSpec): string =>
  `--${name} ${placeholder ?? (choices ?? []).join('|')}`.trim();

export const meaningOf = ({ summary, type, commands }: OptionSpec): string =>
  `${commands ? `(${commands.join(', ')}) ` : ''}${summary}${type === 'lines' ? ' Repeatable.' : ''}`;

export function helpText(): string {
  const row = (left: string, right: string): string =>
    left.length > 28 ? `  ${left}\n${' '.repeat(32)}${right}` : `  ${left.padEnd(30)}${right}`;
  return [
    `${PRODUCT.name} audits an MCP server, and gives a verdict with evidence.`,
    '',
    'Commands',
    ...Object.values(COMMANDS).map(({ usage, summary }) => row(usage, summary)),
    '',
    'Options',
    ...offeredAs('flag').map((spec) => row(usageOf(spec), meaningOf(spec))),
    ...Object.entries(SHORTHANDS).map(([flag, [name, value]]) => row(`--${flag}`, `The same as --${name} ${value}.`)),
    row('--help, --version', '').trimEnd(),
    '',
    'Exit codes',
    '  0 PASS or WARN   1 FAIL or UNREACHABLE   2 wrong options   3 INCOMPLETE   4 MOVED_DURING_RUN',
    '',
    'Example',
    `  ${PRODUCT.name} --min-score 80 -- node build/server.js`,
    '',
  ].join('\n');
}
