import { validateReport } from '../../generated/report-validator.cjs';
import { UsageError } from '../model/errors';
import { objectOf, textOf } from '../model/json';
import { type Report, SCHEMA_VERSION } from '../model/report';
import { jsonIn, ofKnownVersion } from './stored';
import { opening } from './text/wording';

/** A saved report, which audited code may have written. One that is not whole and sound is a UsageError. */
export function reportIn(bytes: Uint8Array, file: string): Report {
  const value = jsonIn(bytes, file);
  const refusal = textOf(objectOf(value).error);
  if (refusal) throw new UsageError(`The audit gave no report: ${opening(refusal, 500)}`);
  const saved = ofKnownVersion(value, file, 'report', SCHEMA_VERSION);
  const [error] = validateReport(saved) ? [] : (validateReport.errors ?? []);
  const report = saved as unknown as Report;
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
