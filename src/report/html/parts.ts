// What the page of a report and that of a portfolio share.

import type { ClientRow } from '../../model/clients';
import type { ProbeReport, Severity, Verdict } from '../../model/report';
import { type Markup, markup } from '../markup';
import { STYLE } from './style';

type Hue = 'red' | 'amber' | 'green' | 'blue' | 'grey';

export const HUES: Record<Verdict | Severity | ClientRow['status'] | ProbeReport['status'], Hue> = {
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

export const tag = (kind: keyof typeof HUES, label: string = kind): Markup =>
  markup`<span class="tag ${HUES[kind]}">${label}</span> `;
export const section = (title: string, parts: unknown[], body: Markup): Markup | false =>
  parts.length > 0 && markup`<section><h2>${title}</h2>\n${body}</section>\n`;

/** A ring that is filled to `percent`, around a figure and its caption. */
export function dial(percent: number | null, figure: string, caption: string): Markup {
  const circle = (more?: Markup): Markup => markup`<circle cx="50" cy="50" r="45"${more}/>`;
  const arc = percent !== null && circle(markup` pathLength="100" stroke-dasharray="${Math.round(percent)} 100"`);
  return markup`<div class="dial"><svg viewBox="0 0 100 100" aria-hidden="true">${circle()}${arc}</svg><b>${figure}</b><span class="soft">${caption}</span></div>`;
}

/** One file that loads nothing and runs nothing, which its own policy enforces. */
export const page = (title: string, body: Markup): string =>
  markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title} - mcp-steward</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body}</main>
</body>
</html>
`.source;
