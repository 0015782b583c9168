// What the tracking issues of a repository should say, given a report and those that are open.

import { LIMITS } from '../model/limits';
import type { News } from '../model/outcome';
import { NOT_SELECTED, PROBES } from '../model/probes';
import type { Finding, ProbeReport, Report } from '../model/report';
import { counted, listed } from '../parse/text/wording';
import { type Byline, markerOf, runLink } from './comment';
import { findingBlocks } from './markdown';
import { codeBlock } from './markdown-escape';
import { differenceOf, memoryIn, memoryLine, memoryOf } from './memory';
import { gapsOf, standingOf } from './outline';

export interface Tracked {
  /** The first line of its body. */
  marker: string;
  /** The probe, or the workflow. */
  about: string;
  /** What should become of the issue, given the body that it has if it is open. Nothing leaves it as it is. */
  plan(earlier: string | undefined): Plan | undefined;
}

export interface Plan {
  title?: string;
  body: string;
  closes?: boolean;
  /** It says something that the issue did not. */
  isNews: boolean;
}

/** Below this line stands what the last run has to add to the findings above it. */
const STATUS = '\n<!-- mcp-steward:status -->\n';
/** These measure what the user listed, so any gap of theirs is something listed that has stopped answering. */
const CONFIGURED = ['contract', 'live-drift', 'schema-field', 'value-domain'];
const RETIRED = 'The probe no longer applies. If that is meant, close this issue.';
const SHOWN_GAPS = 5;

const isSerious = ({ severity }: Finding): boolean => severity === 'error' || severity === 'warning';
const isMeasured = ({ status }: ProbeReport): boolean => status === 'clean' || status === 'findings';
const titled = ({ name }: Byline, text: string): string => `mcp-steward${name && ` (${name})`}: ${text}`;
const blocksOf = (reasons: string[]): string[] =>
  reasons.slice(0, SHOWN_GAPS).map((reason) => codeBlock(reason.slice(0, LIMITS.evidenceChars)).join('\n'));
const withStatus = (above: string, status: string[], byline: Byline): string =>
  `${above.replaceAll('\r\n', '\n').split(STATUS)[0]?.trimEnd()}\n${STATUS}\n${[...status, ...runLink(byline)].join('\n\n')}\n`;

/** An online probe that could not measure is news in itself. Where the server did not start, that is the news. */
function isBlind(probe: ProbeReport, { verdict }: Report): boolean {
  const known = PROBES.find(({ id }) => id === probe.id);
  if (verdict === 'UNREACHABLE' && known?.group === 'server') return false;
  if (CONFIGURED.includes(probe.id)) return probe.gaps.length > 0;
  return probe.status === 'unmeasured' && known?.group !== 'server' && known?.group !== 'project';
}

/** One for each probe of ours, and one for a workflow that could not audit. */
export function trackedIn(news: News, workflow: string, byline: Byline): Tracked[] {
  const report = 'report' in news && news.report.verdict !== 'MOVED_DURING_RUN' ? news.report : undefined;
  const probes = (report?.probes ?? []).filter((probe) => PROBES.some(({ id }) => id === probe.id));
  const ofRun = markerOf('run', workflow, byline.name);
  return [
    { marker: ofRun, about: workflow, plan: (earlier) => runPlan(news, ofRun, earlier, workflow, byline) },
    ...probes.map((probe): Tracked => {
      const marker = markerOf('issue', probe.id, byline.name);
      return {
        marker,
        about: probe.id,
        plan: (earlier) => report && probePlan(probe, report, marker, earlier, byline),
      };
    }),
  ];
}

function runPlan(
  news: News,
  marker: string,
  earlier: string | undefined,
  workflow: string,
  byline: Byline,
): Plan | undefined {
  const report = 'report' in news ? news.report : undefined;
  if (report && report.score !== null) {
    const status = [`The audit ran to its end again: ${standingOf(news)}.`];
    return earlier === undefined
      ? undefined
      : { body: withStatus(earlier, status, byline), closes: true, isNews: true };
  }
  const unmeasured = report?.probes.filter(({ status }) => status === 'unmeasured') ?? [];
  // The issues of those probes say it already.
  if (
    report &&
    report.verdict !== 'MOVED_DURING_RUN' &&
    unmeasured[0] &&
    unmeasured.every((probe) => isBlind(probe, report))
  )
    return undefined;
  const causes =
    'report' in news ? [news.report.reason, ...gapsOf(news.report).map(({ reason }) => reason)] : [news.unknown];
  const body = [
    marker,
    `The result is **${standingOf(news)}**, so the server is not being watched. This issue closes when an audit runs to its end.`,
    ...blocksOf(causes),
  ].join('\n\n');
  return {
    title: titled(byline, `${workflow} could not audit`),
    body: withStatus(body, [], byline),
    isNews: earlier === undefined,
  };
}

function probePlan(
  probe: ProbeReport,
  report: Report,
  marker: string,
  earlier: string | undefined,
  byline: Byline,
): Plan | undefined {
  const findings = report.findings.filter((finding) => finding.probe === probe.id && isSerious(finding));
  const before = memoryIn(earlier) ?? memoryOf('', [], { probes: [] });
  const { fresh, unknown } = differenceOf(before, findings, report);
  const gaps = probe.gaps[0]
    ? ['### Not measured in the last run', ...blocksOf(probe.gaps.map(({ reason }) => reason))]
    : [];
  const intro = `This issue follows the \`${probe.id}\` probe. It is updated in place, and closes when that has measured, with no warning or error.`;

  if (findings.length > 0) {
    const memory = memoryOf('', [...findings, ...unknown], { probes: [probe] });
    if (unknown[0]) memory.gaps = before.gaps;
    const status = [
      ...(unknown[0] ? [`${counted(unknown.length, 'earlier finding')} could not be looked for.`] : []),
      ...gaps,
    ];
    const bodyWith = (blocks: string[]): string =>
      withStatus([marker, intro, ...blocks, memoryLine(memory)].join('\n\n'), status, byline);
    const forms = [10, 3, 1].map((shown) => bodyWith(findingBlocks({ ...report, findings }, shown)));
    const tally = (['error', 'warning'] as const).flatMap((level) => {
      const count = findings.filter(({ severity }) => severity === level).length;
      return count > 0 ? counted(count, level) : [];
    });
    return {
      title: titled(byline, `${probe.id} has ${listed(tally)}`),
      body:
        forms.find((body) => body.length <= LIMITS.postChars) ?? bodyWith(['The findings are too long for an issue.']),
      isNews: fresh.length > 0,
    };
  }
  if (isBlind(probe, report) && (earlier === undefined || before.findings.length === 0)) {
    const body = withStatus([marker, intro].join('\n\n'), gaps, byline);
    return { title: titled(byline, `${probe.id} could not measure`), body, isNews: earlier === undefined };
  }
  if (earlier === undefined || probe.reason?.startsWith(NOT_SELECTED)) return undefined;
  if (probe.status === 'skipped') {
    const body = [earlier.trimEnd(), RETIRED, ...blocksOf([probe.reason ?? ''])].join('\n\n');
    return earlier.includes(RETIRED) ? undefined : { body, isNews: false };
  }
  // With no findings to look for, the issue is about a gap, and only a whole run shows that gone.
  const isWhole = before.findings.length > 0 ? unknown.length === 0 : probe.gaps.length === 0 && !isNarrowed(probe);
  if (isMeasured(probe) && isWhole && !isBlind(probe, report))
    return {
      body: withStatus(earlier, ['The probe has measured, with no warning or error.'], byline),
      closes: true,
      isNews: true,
    };
  const status = ['The last run could not tell whether this still holds.', ...gaps];
  return { body: withStatus(earlier, status, byline), isNews: false };
}

const isNarrowed = ({ unselected = [], leftOut = [] }: ProbeReport): boolean =>
  unselected.length > 0 || leftOut.some(({ reason }) => reason.includes('--online'));
