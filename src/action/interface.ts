import { offeredAs, type OptionSpec } from '../options/table';

/** Inputs that only the action has. */
export const OWN_INPUTS: readonly OptionSpec[] = [
  {
    name: 'command',
    type: 'choice',
    choices: [
      'audit',
      'snapshot',
      'baseline',
      'fix',
      'propose',
      'graded',
      'portfolio',
      'merge',
      'report',
      'publish',
      'intake',
    ],
    summary: 'What to do. Default: audit.',
  },
  { name: 'manifest', type: 'text', summary: "The portfolio's manifest." },
  {
    name: 'reports',
    type: 'lines',
    summary: 'For merge: the reports of the shards, or folders with them. For propose: the reports before and after.',
  },
  { name: 'badge-file', type: 'text', summary: 'The same as badge.' },
  {
    name: 'report-file',
    type: 'text',
    summary:
      "The JSON report, which report and publish read, and the others write. For audit, by default one in the runner's temporary folder.",
  },
  { name: 'sarif-file', type: 'text', summary: 'Also write the report as SARIF, for code scanning.' },
  {
    name: 'github-token',
    type: 'text',
    summary:
      "For publish, propose, intake, pin-drift and pr-health. Default: the job's own. The server is not given it.",
  },
  {
    name: 'probe',
    type: 'choice',
    choices: ['default', 'none', 'unsafe'],
    summary: 'The same as calls: read-only, none or all.',
  },
];

export const INPUTS: readonly OptionSpec[] = [...offeredAs('input'), ...OWN_INPUTS];

export const OUTPUTS = {
  verdict: 'PASS, WARN, FAIL, INCOMPLETE, UNREACHABLE or MOVED_DURING_RUN; from publish, UNKNOWN too.',
  score: 'From 0 to 100; empty where no score was given.',
  grade: 'From A to F; empty where no score was given.',
  errors: 'The number of findings that are errors.',
  warnings: 'The number of findings that are warnings.',
  'report-file': 'The path of the JSON report.',
  shards: 'From portfolio with plan: a JSON array, for a matrix.',
  repairs: 'From fix: how many findings have a mechanical repair.',
  'pull-request-url': 'From propose: the pull request, if there is one.',
};
