import type { Output } from '../model/options';
import type { Report } from '../model/report';
import { visibleJson } from '../parse/text/visible';
import { renderBadge } from './badge';
import { renderHtml } from './html/page';
import { renderJunit } from './junit';
import { renderMarkdown } from './markdown';
import { renderSarif } from './sarif';
import { renderText } from './text';

const RENDERERS = {
  json: visibleJson,
  markdown: renderMarkdown,
  sarif: renderSarif,
  junit: renderJunit,
  html: renderHtml,
  badge: renderBadge,
};

export const render = (report: Report, format: Output['format'], inColour = false): string =>
  format === 'text' ? renderText(report, inColour) : RENDERERS[format](report);
