import type { Output } from '../model/options';
import type { Report } from '../model/report';
import { visibleJson } from '../parse/text/visible';
import { renderBadge } from './badge';
import { renderMarkdown } from './markdown';
import { renderText } from './text';

export function render(report: Report, format: Output['format'], inColour = false): string {
  switch (format) {
    case 'text':
      return renderText(report, inColour);
    case 'json':
      return visibleJson(report);
    case 'markdown':
      return renderMarkdown(report);
    case 'badge':
      return renderBadge(report);
  }
}
