import type { Location, Log, ReportingDescriptor, Result } from 'sarif';
import { LIMITS } from '../model/limits';
import type { Finding, Report, Severity } from '../model/report';
import { visibleJson, visibleLines } from '../parse/text/visible';
import { gapsOf, scoreText } from './outline';

const LEVELS: Record<Severity, Result.level> = { error: 'error', warning: 'warning', info: 'note', note: 'note' };
/** GitHub ranks security alerts by a number on the scale of CVSS. */
const SECURITY_SEVERITIES: Record<Severity, string> = { error: '8.0', warning: '5.0', info: '2.0', note: '1.0' };

/** In a SARIF message, brackets make a link and braces a placeholder. */
const literal = (text: string): string =>
  visibleLines(text)
    .join('\n')
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');

export function renderSarif(report: Report): string {
  const { tool, verdict, score, grade, probes } = report;
  const findings = [...(score === null ? [notMeasured(report)] : []), ...report.findings].slice(0, LIMITS.sarifResults);
  const rules = new Map(findings.toReversed().map((finding) => [finding.rule, descriptorOf(finding)]));
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: tool.name, version: tool.version, rules: [...rules.values()].reverse() } },
        invocations: [
          {
            executionSuccessful: score !== null,
            toolExecutionNotifications: probes.flatMap(({ gaps }) =>
              gaps.map(({ rule, reason }) => ({
                level: 'warning' as const,
                message: { text: literal(`Not measured (${rule}): ${reason}`) },
              })),
            ),
          },
        ],
        results: findings.map((finding) => ({
          ruleId: finding.rule,
          level: LEVELS[finding.severity],
          message: {
            text: literal(`${finding.subject}: ${finding.message}\n${finding.evidence}\nFix: ${finding.fix}`),
          },
          locations: [locationOf(finding, report)],
          partialFingerprints: { primaryLocationLineHash: `${finding.fingerprint}:1` },
        })),
        properties: { verdict, score, grade },
      },
    ],
  };
  return visibleJson(log);
}

/** Code scanning shows only results, and would take an audit that measured nothing for a clean one. */
const notMeasured = (report: Report): Finding => ({
  rule: 'audit/not-measured',
  probe: 'audit',
  severity: 'error',
  subject: `${report.verdict}, ${scoreText(report)}`,
  message: report.reason,
  evidence: gapsOf(report)[0]?.reason ?? '',
  why: 'An audit that could not measure says nothing about the findings of earlier ones.',
  fix: 'Remove the cause, and audit again.',
  fingerprint: 'not-measured',
});

const descriptorOf = ({ rule, probe, severity, why, fix }: Finding): ReportingDescriptor => ({
  id: rule,
  shortDescription: { text: rule },
  fullDescription: { text: literal(why) },
  help: { text: literal(`${why}\nFix: ${fix}`) },
  defaultConfiguration: { level: LEVELS[severity] },
  properties: { tags: [probe], 'security-severity': probe === 'security' ? SECURITY_SEVERITIES[severity] : undefined },
});

/** Code scanning drops a result with no file, so one that has none is put at a file that a repository is likely to have. */
function locationOf({ subject, location = {} }: Finding, { server, settingsFile }: Report): Location {
  const path = [location.file, server?.transport === 'file' && server.target, settingsFile]
    .map((each) => (each ? each.replaceAll('\\', '/').replace(/^\.\//, '') : ''))
    .find((each) => !/^(?:$|stdin$|\/|\w:|\.\.\/)/.test(each));
  const uri = (path ?? 'README.md')
    .replace(/\p{Cs}/gu, '\ufffd')
    .split('/')
    .map(encodeURIComponent)
    .join('/');
  return {
    physicalLocation: { artifactLocation: { uri }, region: { startLine: location.line || 1 } },
    logicalLocations: [{ name: subject, fullyQualifiedName: subject + (location.pointer ?? '') }],
  };
}
