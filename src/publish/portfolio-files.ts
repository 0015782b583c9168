import { join } from 'node:path';
import { UsageError } from '../model/errors';
import type { Output } from '../model/options';
import type { PortfolioReport } from '../model/portfolio';
import { digestOf } from '../parse/canonical';
import { visibleJson } from '../parse/text/visible';
import { render } from '../report';
import { portfolioBadge, UNKNOWN_BADGE } from '../report/badge';
import { portfolioHtml } from '../report/portfolio/html';
import { portfolioMarkdown } from '../report/portfolio/markdown';
import { portfolioText } from '../report/portfolio/text';

const RENDERERS = {
  text: portfolioText,
  json: visibleJson,
  markdown: portfolioMarkdown,
  html: (each: PortfolioReport) => portfolioHtml(each),
  badge: portfolioBadge,
};

/** Throws a UsageError for a format that only a single report has. */
export function rendererFor(format: Output['format']): (portfolio: PortfolioReport, inColour: boolean) => string {
  if (format === 'sarif' || format === 'junit')
    throw new UsageError(
      `A portfolio has no ${format} form. --output-dir saves each target's report, for "report" to render.`,
    );
  return RENDERERS[format];
}

/** A file name that cannot leave its folder, and that no other target has, on any file system. */
function stemsOf({ targets }: PortfolioReport): Map<string, string> {
  const plain = (name: string): string =>
    name
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 80) || 'target';
  const counts = new Map([['index', 1]]);
  for (const { name } of targets) counts.set(plain(name), (counts.get(plain(name)) ?? 0) + 1);
  return new Map(
    targets.map(({ name }) => [name, counts.get(plain(name)) === 1 ? plain(name) : `${plain(name)}-${digestOf(name)}`]),
  );
}

/** By path, a static site: the matrix, and for each target its page, its report and its badge. */
export function siteOf(portfolio: PortfolioReport, folder: string): [path: string, text: () => string][] {
  const stems = stemsOf(portfolio);
  const linked = new Map(
    portfolio.targets.flatMap(({ name, report }) => (report ? [[name, stems.get(name) ?? '']] : [])),
  );
  const files: [string, () => string][] = [
    ['index.html', () => portfolioHtml(portfolio, linked)],
    ['index.json', () => visibleJson(portfolio)],
    ...portfolio.targets.flatMap(({ name, report }): [string, () => string][] => [
      // It is written with no report too, so that an older, greener one does not stay.
      [`${stems.get(name)}.badge.json`, () => (report ? render(report, 'badge') : UNKNOWN_BADGE)],
      ...(report ? (['html', 'json'] as const) : []).map((format): [string, () => string] => [
        `${stems.get(name)}.${format}`,
        () => (report ? render(report, format) : ''),
      ]),
    ]),
  ];
  return files.map(([name, text]) => [join(folder, name), text]);
}
