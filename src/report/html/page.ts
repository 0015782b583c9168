import type { ClientRow } from '../../model/clients';
import {
  type Finding,
  type ProbeReport,
  type Report,
  SEVERITIES,
  type Severity,
  type Verdict,
} from '../../model/report';
import { counted, figure } from '../../parse/text/wording';
import { causesOf, foldedClients, LABELS } from '../clients';
import { type Markup, markup } from '../markup';
import * as outline from '../outline';
import { STYLE } from './style';

type Hue = 'red' | 'amber' | 'green' | 'blue' | 'grey';

const HUES: Record<Verdict | Severity | ClientRow['status'] | ProbeReport['status'], Hue> = {
  MOVED_DURING_RUN: 'red',
  UNREACHABLE: 'red',
  FAIL: 'red',
  INCOMPLETE: 'amber',
  WARN: 'amber',
  PASS: 'green',
  error: 'red',
  warning: 'amber',
  info: 'blue',
  note: 'grey',
  fails: 'red',
  'may-fail': 'amber',
  altered: 'blue',
  unknown: 'grey',
  fits: 'green',
  clean: 'green',
  findings: 'blue',
  unmeasured: 'amber',
  skipped: 'grey',
};

const tag = (kind: keyof typeof HUES, label: string = kind): Markup =>
  markup`<span class="tag ${HUES[kind]}">${label}</span> `;
const section = (title: string, parts: unknown[], body: Markup): Markup | false =>
  parts.length > 0 && markup`<section><h2>${title}</h2>\n${body}</section>\n`;
const table = (heads: string[], rows: Markup[]): Markup =>
  markup`<div class="card"><table><thead><tr>${heads.map((head) => markup`<th>${head}</th>`)}</tr></thead>\n<tbody>${rows}</tbody></table></div>`;

/** One file that loads nothing and runs nothing, which its own policy enforces. */
export function renderHtml(report: Report): string {
  const [folds, gaps, clients] = [outline.foldsOf(report), outline.gapsOf(report), foldedClients(report.clients)];
  const suppressions = outline.suppressionLines(report);
  const gapCards = gaps.map(
    ({ probes, reason }) => markup`<div class="card"><b>${probes}</b><pre>${reason}</pre></div>\n`,
  );
  const sections = [
    section('Findings', folds, markup`${folds.map(foldCard)}`),
    section('Not measured', gaps, markup`${gapCards}`),
    section('Clients', clients, table(['Client', 'Outcome', 'Why'], clients.map(clientRow))),
    section(
      'Suppressed',
      suppressions,
      markup`<div class="card"><ul>${suppressions.map((line) => markup`<li>${line}</li>`)}</ul></div>`,
    ),
    section('Probes', report.probes, table(['Probe', 'Status', 'Detail'], outline.probeRows(report).map(probeRow))),
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${report.verdict} ${outline.titleOf(report)} - mcp-steward</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${header(report)}
${sections}</main>
</body>
</html>
`.source;
}

function header(report: Report): Markup {
  const { verdict, score, grade, reason, totals } = report;
  const circle = (more?: Markup): Markup => markup`<circle cx="50" cy="50" r="45"${more}/>`;
  const arc = score !== null && circle(markup` pathLength="100" stroke-dasharray="${score} 100"`);
  const tally = SEVERITIES.filter((severity) => totals[severity] > 0).map((severity) =>
    tag(severity, counted(totals[severity], severity, severity === 'info' ? severity : undefined)),
  );
  return markup`<header class="card ${HUES[verdict]}"><div class="head">
<div class="dial"><svg viewBox="0 0 100 100" aria-hidden="true">${circle()}${arc}</svg><b>${score ?? '–'}</b><span class="soft">${grade ? `grade ${grade}` : 'no score'}</span></div>
<div><h1><span class="verdict">${verdict}</span> ${outline.titleOf(report)}</h1><p>${reason}</p><p>${tally}</p></div>
</div><dl>${outline.factsOf(report).map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`)}</dl></header>`;
}

function foldCard(fold: outline.Fold): Markup {
  const { rule, severity, why, fix, findings, count } = fold;
  const ofFinding = (finding: Finding): Markup => markup`<div class="case">
<p><b>${finding.subject}</b> <code class="soft">${outline.placeOf(finding)}</code></p>
<p>${finding.message}</p><pre>${finding.evidence}</pre>${!fix && markup`<p><b>Fix:</b> ${finding.fix}</p>`}</div>\n`;
  const rest = outline.restOf(fold, findings.length);
  return markup`<details class="card ${HUES[severity]}"${(severity === 'error' || severity === 'warning') && markup` open`}>
<summary>${tag(severity)}<code>${rule}</code>${count > 1 && markup`<span class="soft">${figure(count)}</span>`}</summary>
<p class="soft">${why}</p>${fix && markup`<p><b>Fix:</b> ${fix}</p>`}
${findings.map(ofFinding)}${rest && markup`<p class="case soft">${rest}</p>`}</details>\n`;
}

const clientRow = (row: ClientRow): Markup =>
  markup`<tr><td>${row.name}</td><td>${tag(row.status, LABELS[row.status])}</td><td>${causesOf(row) || 'no known limit is hit'}</td></tr>\n`;

const probeRow = ({ ids, status, line, leftOut }: outline.ProbeRow): Markup =>
  markup`<tr><td>${ids}</td><td>${tag(status)}</td><td>${line.replace(/^skipped: |^clean, /, '')}${leftOut.map((each) => markup`<div class="soft">${each}</div>`)}</td></tr>\n`;
