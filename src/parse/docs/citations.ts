// What a document cites. Whether it exists is for the collector to find out.

import type { BrokenClaim } from '../../model/project';
import type { Block } from './markdown';
import { treePaths } from './trees';

export interface Citation extends Pick<BrokenClaim, 'kind' | 'text'> {
  line: number;
  /** How a path is cited. A link must lead somewhere exactly; a mention may leave out folders. */
  form?: 'link' | 'mention' | 'command' | 'tree';
  block: Block;
}

/** Letters by their ranges, since \p{L} is slow to compile. */
const IN_A_NAME = '\\w.@\\u00c0-\\u1fff\\u3040-\\ud7ff-';
const PATH = new RegExp(`^(?:[${IN_A_NAME}]+/)*[${IN_A_NAME}]+(?:\\.[A-Za-z][a-z\\d]{0,7}|/)$`);
const NO_PATH = new RegExp(`[^/${IN_A_NAME}]|\\.\\.\\.`);
const CONSTANT = /^\$?\{?([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)\}?(?:=.*)?$/;
const TOOL = /^([a-z][a-zA-Z\d]*(?:[_-][a-zA-Z\d]+)+)(?:\(.*\))?:?$/;
const TOOLS_HEADING = /\btools?\b|werkzeug|outils?|herramientas?|ferramentas?|strumenti|инструмент|工具|ツール|도구/i;
const OTHER_TOOLS = /\b(?:dev(?:elop\w+)?|build|cli|other|related|external|debugging|testing) tools\b/i;
const SHELL = /^(?:|sh|bash|zsh|shell|console|powershell|pwsh|cmd|bat|env|dotenv|ini|properties)$/;
const RUNS_A_FILE =
  /(?:^|\s)(?:python[\d.]*|node|tsx|ts-node|bun|deno run|bash|sh|pytest|uv run|-r|--requirement|cp|source)\s+$/;

export function citationsIn(blocks: Block[]): Citation[] {
  return blocks.flatMap((block) => (block.kind === 'code' ? inCode(block) : inProse(block)));
}

function inProse(block: Block): Citation[] {
  const { line, spans, links, kind, level, text } = block;
  const found: Citation[] = [];
  const cite = (what: Citation['kind'], cited: string | undefined, form?: Citation['form']): void =>
    void (cited && found.push({ kind: what, text: cited, form, line, block }));
  for (const { target } of links)
    if (!/^(?:[a-z][\w+.-]*:(?!\d+$)|\/\/|#|\?|www\.)|[<{$]|%7B/i.test(target))
      cite('path', decoded(target.replace(/[#?].*|(?::\d+(?:-\d+)?)+$/, '')).replaceAll('\\', '/'), 'link');

  const isAboutTools =
    block.headings.some(
      (heading, at) =>
        (at > 0 || block.headings.length === 1) && TOOLS_HEADING.test(heading) && !OTHER_TOOLS.test(heading),
    ) ||
    /^\W*(?:[^|]*[.:] )?(?:tool|tool name)s? \|/i.test(block.lead) ||
    /\btools:$/i.test(block.lead);
  const isEntry = kind !== 'prose' || level > 0 || spans[0]?.text === text;
  const leads =
    kind === 'heading' || (kind === 'row' && spans.length === 0)
      ? [text.replace(/^[^\p{L}]+/u, '').split(/ [|(-]/)[0] ?? '']
      : spans.filter(({ isLead }) => isLead).map((span) => span.text);
  // Without an underscore, a heading or a bold word is more often a hyphenated word than a name.
  const isName = (lead: string): boolean =>
    lead.includes('_') || spans.some((span) => span.isCode && span.text === lead);
  for (const lead of isAboutTools && isEntry ? leads.filter(isName) : []) cite('tool', TOOL.exec(lead.trim())?.[1]);

  const beside = ` ${text} `.toLowerCase().replace(/[ -]tool\b ?/g, ' tool ');
  for (const span of spans) {
    cite('identifier', CONSTANT.exec(span.text)?.[1]);
    if (!span.isCode) continue;
    const tool = span.text.includes('_') ? TOOL.exec(span.text)?.[1] : undefined;
    const lower = span.text.toLowerCase();
    if (tool && (beside.includes(`${lower} tool `) || beside.includes(` tool ${lower}`))) cite('tool', tool);
    if (span.text.includes(' ')) found.push(...inCommand(span.text, line, block));
    else if (links.every(({ target }) => !target.includes(span.text)))
      cite('path', PATH.exec(span.text.replace(/(?:(?:::?\w+)+|#L\d+)(?:-L?\d+)?(?:\(\))?$/, ''))?.[0], 'mention');
  }
  const plain = spans.reduce((rest, span) => (span.isCode ? rest.replace(span.text, ' ') : rest), text);
  for (const word of links.length === 0 ? plain.split(/[\s,;()"]+/) : [])
    cite(
      'path',
      /^\S+\/\S+\.[a-z]{1,5}$/.test(word.replace(/[.:]$/, '')) ? PATH.exec(word.replace(/[.:]$/, ''))?.[0] : undefined,
      'mention',
    );
  if (kind === 'row' && spans.length === 0) cite('identifier', CONSTANT.exec(text.split(' | ')[0] ?? '')?.[1]);
  return found;
}

function inCode(block: Block): Citation[] {
  const tree = treePaths(block.text);
  if (tree.length > 0)
    return tree
      .filter(({ path }) => !NO_PATH.test(path))
      .map(({ path, offset }) => ({ kind: 'path', form: 'tree', text: path, line: block.line + 1 + offset, block }));
  if (
    !SHELL.test(block.language) ||
    /^\s*[{[]/.test(block.text) ||
    /\b(?:output|response|result|returns|prints|logs?|ausgabe)\W*$/i.test(block.lead)
  )
    return [];
  const lines = block.text.split('\n');
  // Where commands have a prompt, the other lines are their output.
  const hasPrompt = lines.some((line) => line.startsWith('$ '));
  return lines.flatMap((line, offset) =>
    hasPrompt && !line.startsWith('$ ')
      ? []
      : inCommand(line.replace(/(?:^|\s)#.*/, ''), block.line + 1 + offset, block),
  );
}

function inCommand(command: string, line: number, block: Block): Citation[] {
  return [...command.matchAll(/[^\s"'`;|&()]+/g)].flatMap(({ 0: word, index }): Citation[] => {
    const before = command.slice(0, index);
    const variable = /^([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)=/.exec(word)?.[1];
    // A variable that the block itself goes on to use is the reader's own.
    if (variable)
      return new RegExp(`\\$\\{?${variable}\\b`).test(block.text)
        ? []
        : [{ kind: 'identifier', text: variable, line, block }];
    const path = PATH.exec(word.replace(/::\S+$/, ''))?.[0];
    const isRun = RUNS_A_FILE.test(before) || (word.startsWith('./') && /^\W*$/.test(before));
    const isMade = /(?:>|-o|--out\w*|mkdir(?: -p)?|touch|tee|clone .*|cp \S+|mv \S+)\s*$/.test(before);
    return path && !isMade && (isRun || (block.language !== '' && path.includes('/')))
      ? [{ kind: 'path', form: isRun ? 'command' : 'mention', text: path, line, block }]
      : [];
  });
}

function decoded(target: string): string {
  try {
    return decodeURIComponent(target).normalize();
  } catch {
    return target;
  }
}
