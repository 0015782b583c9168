import { EXIT_CODES, type Finding, type ProbeReport, type Report } from '../model/report';
import { type Markup, markup } from './markup';
import { placeOf, scoreText } from './outline';

interface Case {
  name: string;
  /** Absent for one that passes. */
  outcome?: 'failure' | 'error' | 'skipped';
  message?: string;
  detail?: string;
  file?: string;
}

/** A suite for each probe, and one for the verdict. What was not measured never shows as passed. */
export function renderJunit(report: Report): string {
  const { verdict, reason } = report;
  const outcome = EXIT_CODES[verdict] === 0 ? undefined : verdict === 'FAIL' ? 'failure' : 'error';
  const suites: [string, Case[]][] = [
    ['verdict', [{ name: 'verdict', outcome, message: `${verdict}, ${scoreText(report)}: ${reason}` }]],
    ...report.probes.map((probe): [string, Case[]] => [probe.id, casesOf(probe, report)]),
  ];
  const body = suites.map(
    ([name, cases]) =>
      markup`  <testsuite name="${name}" ${tally(cases)}>\n${cases.map((each) => caseMarkup(name, each))}  </testsuite>\n`,
  );
  const all = suites.flatMap(([, cases]) => cases);
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="mcp-steward" ${tally(all)}>\n${body}</testsuites>\n`
    .source;
}

function casesOf({ id, status, reason, gaps }: ProbeReport, report: Report): Case[] {
  const fails = ({ severity }: Finding): boolean =>
    severity === 'error' || (severity === 'warning' && report.verdict === 'FAIL');
  const ofFinding = (finding: Finding, outcome: Case['outcome'], message: string): Case => ({
    name: [finding.rule, finding.subject, placeOf(finding).replace(/:\d+/, '')].filter(Boolean).join(' '),
    outcome,
    message,
    detail: `${finding.evidence}\nWhy: ${finding.why}\nFix: ${finding.fix}`,
    file: finding.location?.file,
  });
  const own = <F extends Finding>(findings: F[]): F[] => findings.filter(({ probe }) => probe === id);
  const cases: Case[] = [
    ...(status === 'clean' ? [{ name: id }] : []),
    ...(status === 'skipped' ? [{ name: id, outcome: 'skipped' as const, message: reason }] : []),
    ...own(report.findings).map((each) =>
      ofFinding(each, fails(each) ? 'failure' : undefined, `${each.severity}: ${each.message}`),
    ),
    ...own(report.suppressed).map((each) => ofFinding(each, 'skipped', `Suppressed: ${each.reason}`)),
    ...gaps.map(({ rule, reason: detail }): Case => {
      return {
        name: `${rule} not measured`,
        outcome: report.score === null ? 'error' : 'skipped',
        message: 'Not measured.',
        detail,
      };
    }),
  ];
  // Test viewers merge cases of one name.
  const counts = new Map<string, number>();
  return cases.map((each) => {
    const count = (counts.get(each.name) ?? 0) + 1;
    counts.set(each.name, count);
    return count > 1 ? { ...each, name: `${each.name} (${count})` } : each;
  });
}

function tally(cases: Case[]): Markup {
  const count = (kind: Case['outcome']): number => cases.filter(({ outcome }) => outcome === kind).length;
  return markup`tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}

function caseMarkup(suite: string, { name, outcome, message, detail, file }: Case): Markup {
  const inside = outcome
    ? markup`<${outcome} message="${message}">${detail}</${outcome}>`
    : message && markup`<system-out>${message}${detail && `\n${detail}`}</system-out>`;
  return markup`    <testcase classname="mcp-steward.${suite}" name="${name}"${file && markup` file="${file}"`}>${inside}</testcase>\n`;
}
