import { causeOf, readInput, readKept } from '../io/files';
import { UsageError } from '../model/errors';
import type { Json } from '../model/json';
import { LIMITS } from '../model/limits';
import type { Format } from '../model/options';
import type { Outcome } from '../model/outcome';
import { USAGE_EXIT_CODE } from '../model/report';
import type { Entry } from '../options/given';
import { outputOf } from '../options/resolve';
import { isPortfolio, portfolioIn, reportIn } from '../parse/saved-report';
import { jsonIn } from '../parse/stored';
import { writeOutputs } from '../publish/files';
import { render } from '../report';
import { type Call, onlyFile } from './command';

/** Throws a UsageError that says why the file is no JSON. */
export async function readSaved(file: string): Promise<Json> {
  if (file !== '-') return jsonIn(readKept(file), file);
  const bytes = await readInput(LIMITS.keptFileBytes).catch((error: unknown) => {
    throw new UsageError(`stdin cannot be read: ${causeOf(error)}.`);
  });
  return jsonIn(bytes, 'stdin');
}

/** It exits 0 whatever the verdict, since the audit was the gate. */
export async function runReport(call: Call): Promise<Outcome> {
  const { given, operands, inColour } = call;
  const file = onlyFile('report', operands);
  const saved = await readSaved(file);
  if (isPortfolio(saved)) {
    const outcome = (await import('./portfolio')).presenter(call)(portfolioIn(saved, file));
    return { ...outcome, exitCode: outcome.problems?.length ? USAGE_EXIT_CODE : 0 };
  }
  if (given.has('output-dir'))
    throw new UsageError(`${given.get('output-dir')?.origin} goes with the report of a portfolio.`);
  const report = reportIn(saved, file);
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
