import type { ValidateFunction } from 'ajv';
import { validatePortfolio } from '../../generated/portfolio-validator.cjs';
import { validateReport } from '../../generated/report-validator.cjs';
import { UsageError } from '../model/errors';
import { type Json, objectOf, textOf } from '../model/json';
import type { PortfolioReport } from '../model/portfolio';
import { type Report, SCHEMA_VERSION } from '../model/report';
import { ofKnownVersion } from './stored';
import { opening } from './text/wording';

/** A saved report, which audited code may have written. One that is not whole and sound is a UsageError. */
export function reportIn(value: Json, file: string): Report {
  if (isPortfolio(value)) throw new UsageError(`${file} is the report of a portfolio, and not of one audit.`);
  return checked(value, file, validateReport, contradictionIn);
}

export const isPortfolio = (value: Json): boolean => 'coverage' in objectOf(value);

export const portfolioIn = (value: Json, file: string): PortfolioReport =>
  checked<PortfolioReport>(value, file, validatePortfolio, ({ targets }) => {
    for (const { status, verdict, report } of targets) {
      if (status === 'measured' && (verdict === null || report?.score === null))
        return 'a measured target has no result';
      if (report) reportIn(report as unknown as Json, file);
    }
    return undefined;
  });

function checked<T>(
  value: Json,
  file: string,
  validate: ValidateFunction,
  contradictionIn: (report: T) => string | undefined,
): T {
  const refusal = textOf(objectOf(value).error);
  if (refusal) throw new UsageError(`The audit gave no report: ${opening(refusal, 500)}`);
  const saved = ofKnownVersion(value, file, 'report', SCHEMA_VERSION);
  const [error] = validate(saved) ? [] : (validate.errors ?? []);
  const report = saved as T;
  const fault = error ? `${opening(error.instancePath) || 'it'} ${error.message}` : contradictionIn(report);
  if (fault) throw new UsageError(`${file} is no valid report: ${fault}.`);
  return report;
}

function contradictionIn({ verdict, score, grade, probes, findings }: Report): string | undefined {
  const isScored = verdict === 'FAIL' ? score !== null : verdict === 'PASS' || verdict === 'WARN';
  if ((score !== null) !== isScored || (grade !== null) !== isScored)
    return `its score does not fit the verdict ${verdict}`;
  if (verdict === 'PASS' && findings.some(({ severity }) => severity === 'error' || severity === 'warning'))
    return 'its findings do not fit the verdict PASS';
  if (isScored && !probes.some(({ status }) => status === 'clean' || status === 'findings'))
    return 'it has a score, and no probe that measured';
  return new Set(probes.map(({ id }) => id)).size < probes.length ? 'it lists a probe twice' : undefined;
}
