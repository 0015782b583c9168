import type { PortfolioReport } from '../../model/portfolio';
import { figure } from '../../parse/text/wording';
import { dial, HUES, page, section, tag } from '../html/parts';
import { type Markup, markup } from '../markup';
import { byReason, LEGEND, matrixOf, outliersOf, remarksOn, scoreOf } from './matrix';

/** `stems` has, by target, the name of its own files beside this page, if there are any. */
export function portfolioHtml(portfolio: PortfolioReport, stems = new Map<string, string>()): string {
  const { verdict, reason, manifest, coverage, targets } = portfolio;
  const { columns, rows } = matrixOf(portfolio);
  const nameOf = (name: string): Markup =>
    stems.has(name) ? markup`<a href="${stems.get(name)}.html">${name}</a>` : markup`${name}`;
  const badgeOf = (name: string): Markup | false =>
    stems.has(name) && markup` <a class="soft" href="${stems.get(name)}.badge.json">badge</a>`;
  const reasons = (entries: typeof coverage.missing): Markup =>
    markup`${byReason(entries).map(({ names, reason: why }) => markup`<div class="card"><b>${names}</b><pre>${why}</pre></div>\n`)}`;
  const body = rows.map(
    ({ target, marks }) =>
      markup`<tr><td>${nameOf(target.name)}</td><td>${target.verdict && tag(target.verdict)}</td><td>${scoreOf(target)}${badgeOf(target.name)}</td>${marks.map(({ text, status }) => markup`<td class="verdict ${HUES[status]}">${text}</td>`)}</tr>\n`,
  );
  const matrix = markup`<div class="card matrix" tabindex="0"><table><thead><tr>${['Target', 'Verdict', 'Score', ...columns].map((head) => markup`<th>${head}</th>`)}</tr></thead>\n<tbody>${body}</tbody></table></div><p class="soft">${LEGEND}</p>`;
  const outliers = outliersOf(portfolio);
  const cards = targets.flatMap((target) => {
    const lines = remarksOn(target).map(
      ({ label, about, text }) =>
        markup`<p class="case">${tag(label === 'error' || label === 'warning' ? label : 'note', label)}<code>${about}</code> ${text}</p>`,
    );
    return lines.length > 0 ? markup`<div class="card"><b>${nameOf(target.name)}</b>${lines}</div>\n` : [];
  });
  const { declared, measured, missing, skipped } = coverage;
  return page(
    `${verdict} ${manifest}`,
    markup`<header class="card ${HUES[verdict]}"><div class="head">${dial(declared && (100 * measured) / declared, figure(measured), `of ${figure(declared)}`)}
<div><h1><span class="verdict">${verdict}</span> ${manifest}</h1><p>${reason}</p></div></div></header>
${[
  section('Targets', rows, matrix),
  section('Missing', missing, reasons(missing)),
  section(
    'Out of line',
    outliers,
    markup`<div class="card"><ul>${outliers.map((line) => markup`<li>${line}</li>`)}</ul></div>`,
  ),
  section('Findings', cards, markup`${cards}`),
  section('Skipped', skipped, reasons(skipped)),
]}`,
  );
}
