import { offeredAs, type OptionSpec } from '../options/table';

/** Inputs that only the action has. */
export const OWN_INPUTS: readonly OptionSpec[] = [
  { name: 'command', type: 'choice', choices: ['audit'], summary: 'What to do. Default: audit.' },
  { name: 'badge-file', type: 'text', summary: 'The same as badge.' },
  {
    name: 'report-file',
    type: 'text',
    summary: "Where to write the JSON report. Default: the runner's temporary folder.",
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
  verdict: 'PASS, WARN, FAIL, INCOMPLETE, UNREACHABLE or MOVED_DURING_RUN.',
  score: 'From 0 to 100; empty where no score was given.',
  grade: 'From A to F; empty where no score was given.',
  errors: 'The number of findings that are errors.',
  warnings: 'The number of findings that are warnings.',
  'report-file': 'The path of the JSON report.',
};
