import { causeOf, readInput, readKept } from '../io/files';
import { UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { Format } from '../model/options';
import type { Outcome } from '../model/outcome';
import { type Report, USAGE_EXIT_CODE } from '../model/report';
import type { Entry } from '../options/given';
import { outputOf } from '../options/resolve';
import { reportIn } from '../parse/saved-report';
import { writeOutputs } from '../publish/files';
import { render } from '../report';
import { type Call, onlyFile } from './command';

/** Throws a UsageError that says why the file is no report. */
export async function readReport(file: string): Promise<Report> {
  if (file !== '-') return reportIn(readKept(file), file);
  const bytes = await readInput(LIMITS.keptFileBytes).catch((error: unknown) => {
    throw new UsageError(`stdin cannot be read: ${causeOf(error)}.`);
  });
  return reportIn(bytes, 'stdin');
}

/** It exits 0 whatever the verdict, since the audit was the gate. */
export async function runReport({ given, operands, inColour }: Call): Promise<Outcome> {
  const report = await readReport(onlyFile('report', operands));
  const format = (given.get('format')?.value ?? 'text') as Format;
  const named = (option: string): Entry<string> | undefined => given.get(option) as Entry<string> | undefined;
  const problems = writeOutputs(report, [
    ...outputOf(named('output'), format),
    ...outputOf(named('badge'), 'badge'),
    ...outputOf(named('sarif-file'), 'sarif'),
  ]);
  const stdout = render(report, given.has('output') && format !== 'json' ? 'text' : format, inColour);
  return { stdout, problems, report, exitCode: problems.length > 0 ? USAGE_EXIT_CODE : 0 };
}
