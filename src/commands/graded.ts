import { grade } from '../graded/run';
import { messageOf, UsageError } from '../model/errors';
import type { Outcome } from '../model/outcome';
import { EXIT_CODES, USAGE_EXIT_CODE } from '../model/report';
import type { Entry } from '../options/given';
import { resolveGrading } from '../options/graded';
import { outputOf, resolveOptions } from '../options/resolve';
import { listed } from '../parse/text/wording';
import { GRADED_FORMATS, renderGraded } from '../report/graded';
import { type Call, keep, textGiven } from './command';

/** These would look as if they had an effect. */
const OF_AN_AUDIT = ['min-score', 'fail-on', 'badge', 'sarif-file', 'only', 'skip'];

export async function runGraded({ given, progress }: Call): Promise<Outcome> {
  const misplaced = OF_AN_AUDIT.map((name) => given.get(name)).find(Boolean);
  if (misplaced) throw new UsageError(`${misplaced.origin} does not go with graded, which has no rules and no score.`);
  const format = textGiven(given, 'format') ?? 'text';
  if (!GRADED_FORMATS.includes(format))
    throw new UsageError(`graded writes ${listed(GRADED_FORMATS, 3, 'or')}, not ${format}.`);
  // The settings' own output is the audit's, and is left alone.
  const files = Object.entries({ output: format, 'report-file': 'json' }).flatMap(([name, as]) =>
    outputOf(given.get(name) as Entry<string> | undefined, 'text').map(({ path }) => ({ path, as })),
  );
  const options = await resolveOptions(given);

  const graded = await grade(options, resolveGrading(given, options), progress);
  const stdout = renderGraded(graded, given.has('output') && format !== 'json' ? 'text' : format);
  try {
    for (const { path, as } of files) keep(path, renderGraded(graded, as));
  } catch (error) {
    // The grades were paid for, so they are still shown.
    return { stdout, graded, problems: [messageOf(error)], exitCode: USAGE_EXIT_CODE };
  }
  return { stdout, graded, exitCode: EXIT_CODES[graded.verdict] };
}
