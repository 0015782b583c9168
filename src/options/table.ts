import { LIMITS } from '../model/limits';
import { CALL_POLICIES, FAIL_LEVELS, FORMATS } from '../model/options';
import { BASELINE_FILE, SNAPSHOT_FILE } from '../model/watch';
import { COMMAND_OPTIONS } from './command-table';
import { SANDBOX_TABLE } from './sandbox-table';
import { GRADED_OPTIONS } from './graded-table';

export interface OptionSpec {
  /** The flag without its dashes, the action's input and the key in the settings. */
  name: string;
  /** `names` is a comma-separated list; `lines` is a repeatable flag, and one a line in the action. */
  type: 'text' | 'command' | 'names' | 'lines' | 'integer' | 'choice' | 'date' | 'switch';
  placeholder?: string;
  choices?: readonly string[];
  range?: readonly [number, number];
  summary: string;
  /** Other spellings of the flag. */
  aliases?: readonly string[];
  /** Where it is not offered. */
  except?: readonly ('flag' | 'input' | 'setting')[];
  /** The commands that take it, where it is no option of an audit. It is then no setting either. */
  commands?: readonly string[];
}

const DAY_MS = 86_400_000;

/** The source of the flags, the action's inputs, `--help`, the settings' JSON Schema and docs/cli.md. */
export const OPTIONS: readonly OptionSpec[] = [
  {
    name: 'stdio',
    type: 'command',
    placeholder: '"CMD"',
    aliases: ['cmdline'],
    summary: 'Launch a server. The string is split as a shell would, and no shell runs it.',
  },
  { name: 'http', type: 'text', placeholder: 'URL', summary: 'A running server: Streamable HTTP, else HTTP+SSE.' },
  {
    name: 'package',
    type: 'text',
    placeholder: 'SPEC',
    summary:
      "Install npm:NAME[@VERSION] or pypi:NAME[==VERSION] afresh, run its code and audit that. In the settings it only names the project's package.",
  },
  {
    name: 'package-bin',
    type: 'text',
    placeholder: 'NAME',
    summary: "Which of the package's programs is the server, if that cannot be told.",
  },
  {
    name: 'package-args',
    type: 'command',
    placeholder: '"ARGS"',
    summary: "Arguments for the package's program. With --package, the words after -- are these.",
  },
  { name: 'start-event', type: 'text', placeholder: 'TEXT', summary: 'What the release must log once it has started.' },
  { name: 'metadata-only', type: 'switch', summary: 'The release probes install nothing.' },
  {
    name: 'allow-install-scripts',
    type: 'switch',
    summary: "Let the release probes run npm's lifecycle scripts, and build Python packages that have no wheel.",
  },
  {
    name: 'header',
    type: 'lines',
    placeholder: "'Name: value'",
    summary: 'Send a header to a server at a URL. ${NAME} in it stands for that variable.',
  },
  { name: 'risky', type: 'switch', summary: 'Also send a server at a URL the requests that can take an old one down.' },
  {
    name: 'env',
    type: 'lines',
    placeholder: 'NAME[=VALUE]',
    summary: 'Pass a variable to the server, which otherwise gets only a short allow-list.',
  },
  {
    name: 'dir',
    type: 'text',
    placeholder: 'DIR',
    summary: 'The project. With no server named it is the current folder, and the server is found from it.',
  },
  {
    name: 'config',
    type: 'text',
    placeholder: 'FILE',
    except: ['setting'],
    summary:
      "The settings file, by default mcp-steward.yml in the project. Or an MCP client's config, to audit its servers.",
  },
  {
    name: 'only',
    type: 'names',
    placeholder: 'LIST',
    summary: 'Run only these probes, rules or groups. A probe named here must be measurable.',
  },
  { name: 'skip', type: 'names', placeholder: 'LIST', summary: 'Leave out these probes, rules or groups.' },
  {
    name: 'online',
    type: 'switch',
    summary: 'Add the rules that ask the outside world. The action does so by itself on a schedule.',
  },
  {
    name: 'calls',
    type: 'choice',
    choices: CALL_POLICIES,
    summary:
      'Which tools may be called. Default: read-only, those marked readOnlyHint: true; with --package or a portfolio, none.',
  },
  {
    name: 'red-team',
    type: 'switch',
    summary: 'Add the red-team probe, which sends hostile arguments to the tools that may be called.',
  },
  {
    name: 'timeout',
    type: 'integer',
    placeholder: 'MS',
    range: [1, DAY_MS],
    summary: `How long one request may take. Default: ${LIMITS.requestMs}.`,
  },
  {
    name: 'startup-timeout',
    type: 'integer',
    placeholder: 'MS',
    range: [1, DAY_MS],
    summary: `How long a server may take from launch to its first answer. Default: ${LIMITS.startupMs}, or the timeout for a server that is running.`,
  },
  {
    name: 'fail-on',
    type: 'choice',
    choices: FAIL_LEVELS,
    summary: 'The lowest severity that fails the audit. Default: error.',
  },
  { name: 'min-score', type: 'integer', placeholder: 'N', range: [0, 100], summary: 'Fail on a score under this.' },
  { name: 'format', type: 'choice', choices: FORMATS, summary: 'The format of the report. Default: text.' },
  { name: 'output', type: 'text', placeholder: 'FILE', summary: 'Write the report to a file, in that format.' },
  { name: 'badge', type: 'text', placeholder: 'FILE', summary: 'Write a shields.io endpoint document.' },
  {
    name: 'snapshot-file',
    type: 'text',
    placeholder: 'FILE',
    summary: `The snapshot. Default: ${SNAPSHOT_FILE} in the project.`,
  },
  {
    name: 'baseline-file',
    type: 'text',
    placeholder: 'FILE',
    summary: `The baseline. Default: ${BASELINE_FILE} in the project.`,
  },
  {
    name: 'repos-root',
    type: 'text',
    placeholder: 'DIR',
    summary: 'Where other repositories are checked out, as DIR/name or DIR/owner/name. None is then cloned.',
  },
  {
    name: 'own-check',
    type: 'command',
    placeholder: '"CMD"',
    except: ['setting'],
    summary: "Run this command, with env, in place of the settings' own-checks.",
  },
  {
    name: 'now',
    type: 'date',
    placeholder: 'YYYY-MM-DD',
    summary: 'The date that expiries and countdowns use. Default: today, in UTC.',
  },
  {
    name: 'spec-version',
    type: 'date',
    placeholder: 'YYYY-MM-DD',
    summary: 'The revision of MCP that the server is meant to speak.',
  },
  {
    name: 'allowed-hosts',
    type: 'names',
    placeholder: 'LIST',
    summary: "The server's allow-list of Host values, to prove that it is in force.",
  },
  {
    name: 'allowed-origins',
    type: 'names',
    placeholder: 'LIST',
    summary: "The server's allow-list of Origin values, likewise.",
  },
  {
    name: 'public-host',
    type: 'text',
    placeholder: 'HOST',
    summary: 'The name under which clients reach the server once it is deployed.',
  },
  {
    name: 'clients',
    type: 'names',
    placeholder: 'LIST',
    summary: 'Clients that the server must work in. Their limits become errors.',
  },
  {
    name: 'server-key',
    type: 'text',
    placeholder: 'NAME',
    summary: "The name that users give the server in a client's config. Default: its own name.",
  },
  {
    name: 'max-description-length',
    type: 'integer',
    placeholder: 'N',
    range: [1, 1e9],
    summary: 'A tool description with more characters is bloated. Default: 600.',
  },
  {
    name: 'max-tools',
    type: 'integer',
    placeholder: 'N',
    range: [1, 1e9],
    summary: 'A server with more tools has too many. Default: 50.',
  },
  {
    name: 'token-budget',
    type: 'integer',
    placeholder: 'N',
    range: [1, 1e9],
    summary: 'Warn when the tool list costs more context tokens than this.',
  },
  ...SANDBOX_TABLE,
  ...GRADED_OPTIONS,
  ...COMMAND_OPTIONS,
];

/** Flags that stand for an option with a value. */
export const SHORTHANDS: Record<string, readonly [option: string, value: string]> = {
  json: ['format', 'json'],
  md: ['format', 'markdown'],
  'no-probe': ['calls', 'none'],
  'probe-unsafe': ['calls', 'all'],
};

export const offeredAs = (surface: 'flag' | 'input' | 'setting'): OptionSpec[] =>
  OPTIONS.filter(({ except, commands }) => !except?.includes(surface) && !(commands && surface === 'setting'));
