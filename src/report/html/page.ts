import type { ClientRow } from '../../model/clients';
import { type Finding, type Report, SEVERITIES } from '../../model/report';
import { counted, figure } from '../../parse/text/wording';
import { causesOf, foldedClients, LABELS } from '../clients';
import { type Markup, markup } from '../markup';
import * as outline from '../outline';
import { dial, HUES, page, section, tag } from './parts';

const table = (heads: string[], rows: Markup[]): Markup =>
  markup`<div class="card"><table><thead><tr>${heads.map((head) => markup`<th>${head}</th>`)}</tr></thead>\n<tbody>${rows}</tbody></table></div>`;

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
  return page(`${report.verdict} ${outline.titleOf(report)}`, markup`${header(report)}\n${sections}`);
}

function header(report: Report): Markup {
  const { verdict, score, grade, reason, totals } = report;
  const tally = SEVERITIES.filter((severity) => totals[severity] > 0).map((severity) =>
    tag(severity, counted(totals[severity], severity, severity === 'info' ? severity : undefined)),
  );
  return markup`<header class="card ${HUES[verdict]}"><div class="head">
${dial(score, String(score ?? '–'), grade ? `grade ${grade}` : 'no score')}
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
