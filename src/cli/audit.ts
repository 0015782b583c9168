import { audit } from '../engine/audit';
import type { Target } from '../model/options';
import { EXIT_CODES, USAGE_EXIT_CODE } from '../model/report';
import type { Outcome } from '../model/outcome';
import type { Given } from '../options/given';
import { resolveOptions } from '../options/resolve';
import { showProgress, wantsColour } from './terminal';

export async function runAudit(given: Given, saved?: Target): Promise<Outcome> {
  const options = await resolveOptions(given, saved);
  // The renderers load once the server is on its way.
  const [report, { render }, { writeOutputs }] = await Promise.all([
    audit(options, showProgress),
    import('../report'),
    import('../publish/files'),
  ]);
  // The report still goes to stdout if a file cannot be written, so that the audit is not lost.
  const problems = writeOutputs(report, options.outputs);
  return {
    problems,
    stdout: render(report, options.format, wantsColour()),
    exitCode: problems.length > 0 ? USAGE_EXIT_CODE : EXIT_CODES[report.verdict],
  };
}
