// What a document cites. Whether it exists is for the collector to find out.

import type { BrokenClaim } from '../../model/project';
import type { Block } from './markdown';
import { treePaths } from './trees';

export interface Citation extends Pick<BrokenClaim, 'kind' | 'text'> {
  line: number;
  /** How a path is cited. A link must lead somewhere exactly; a mention may leave out folders. */
  form?: 'link' | 'mention' | 'command' | 'tree';
  block: Block;
  /** Why it need not exist. */
  excuse?: string;
}

const PATH = /^(?:\.\/)?(?:[\p{L}\p{N}_.@-]+\/)*(?:[\p{L}\p{N}_.@-]+\.[A-Za-z][a-z\d]{0,7}|[\p{L}\p{N}_.@-]+\/)$/u;
const CONSTANT = /^\$?\{?([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)\}?(?:=.*)?$/;
const TOOL = /^([a-z][a-zA-Z\d]*(?:[_-][a-zA-Z\d]+)+)(?:\(.*\))?:?$/;
const TOOLS_HEADING = /\btools?\b|werkzeug|outils?|herramientas?|ferramentas?|strumenti|инструмент|工具|ツール|도구/i;
const OTHER_TOOLS = /\b(?:dev(?:elop\w+)?|build|cli|other|related|external|debugging|testing) tools\b/i;
const SHELL = /^(?:|sh|bash|zsh|shell|console|powershell|pwsh|cmd|bat|env|dotenv|ini|properties)$/;
const RUNS_A_FILE =
  /(?:^|\s)(?:python[\d.]*|node|tsx|ts-node|bun|deno run|bash|sh|pytest|uv run|-r|--requirement|cp|source)\s+$/;

const EXCUSES: [RegExp, string][] = [
  [
    /\b(?:removed|deleted|dropped|deprecated|renamed|no longer|formerly|previously|legacy|migrat\w+|replace[ds]|breaking|old name|used to|superseded|changelog|what's new|release notes|entfernt|umbenannt|früher|nicht mehr|ersetzt|veraltet|entfallen)\b|已移除|已弃用|削除され/i,
    'described as removed or renamed',
  ],
  [
    /\b(?:planned|roadmap|todo|future|upcoming|not yet|coming soon|proposed|would|phase [2-9]|geplant|künftig\w*|noch nicht)\b|计划/i,
    'described as planned',
  ],
  [
    /\b(?:remote|hosted)\b.{0,20}\b(?:server|only|version|mcp)\b|\b(?:upstream|(?:another|other|separate|sibling|sister|their|companion) (?:repo\w*|project|server)|portfolio|(?:anderen?|Schwester)[- ]?(?:Repo\w*|Server))\b/i,
    "described as remote, or another repository's",
  ],
  [
    /\b(?:no|without|never|not have|kein\w*|ohne) (?:an? )?[`\w./-]*[_/.][\w/]|\bdoes not exist\b/i,
    'said not to exist',
  ],
];
const READERS_OWN =
  /\b(?:creat(?:e|es|ed|ing)|add (?:this|the following|it|to)|your|generat\w+|writes?|written|sav(?:e|es|ed)|stored?|outputs?|e\.g\.|for example|example:|such as|erstell\w+|anlegen|z\. ?B\.|dein\w*|Ihre?[mnr]?)(?![\w-])|创建/i;
const PLACEHOLDER =
  /(?:^|[/_.-])(?:your|my|path|pfad|to|foo|bar|xxx+|yyyy|name|here|dein|some)(?:[/_-]|\.\w+$|$)|\.\.\.|^example[_-]/i;
const CLIENT_CONFIG =
  /(?:^|\/)\.(?:vscode|cursor|claude|gemini|codex|kiro|roo|continue|windsurf|zed|amazonq|codeium|idea|config|junie|trae)\/|(?:^|\/)\.?(?:mcp|claude_desktop_config|mcp_config|\w*settings|opencode)\.jsonc?$|^(?:CLAUDE|AGENTS|GEMINI|SKILL)\.md$|copilot-instructions/;

function excuseFor({ kind, text, form, block }: Citation): string | undefined {
  if (form === 'link') return undefined;
  if (PLACEHOLDER.test(text) && kind !== 'tool') return 'a placeholder';
  if (kind === 'path' && CLIENT_CONFIG.test(text)) return "a client's config";
  const said =
    block.kind === 'code'
      ? form === 'tree'
        ? block.lead
        : `${block.lead} ${block.text.match(/#.*/g)?.join(' ') ?? ''}`
      : `${block.lead} ${block.text}`;
  // The description of a tool is about the tool: "removes", "your" and "remote" there excuse nothing.
  const own =
    kind === 'tool'
      ? `${block.lead} ${block.text.match(/\((?:[^)]*)\)|\b(?:was|were|been|is|are|now) \w+ ?\w*|deprecated|→|->/gi)?.join(' ') ?? ''}`
      : said;
  const excuse = EXCUSES.find(([words]) => words.test(`${block.headings.slice(1).join(' ')} ${own}`))?.[1];
  if (excuse || kind !== 'path' || form === 'tree') return excuse;
  if (block.links.some(({ target }) => /^https?:\/\/git(?:hub|lab)\.com\//.test(target)))
    return 'beside a link to another repository';
  return form === 'mention' && READERS_OWN.test(said) ? "on the reader's machine, or an example" : undefined;
}

export function citationsIn(blocks: Block[]): Citation[] {
  return blocks
    .flatMap((block) => (block.kind === 'code' ? inCode(block) : inProse(block)))
    .map((citation) => ({ ...citation, excuse: excuseFor(citation) }));
}

function inProse(block: Block): Citation[] {
  const { line, spans, links, kind, level, text } = block;
  const found: Citation[] = [];
  const cite = (what: Citation['kind'], cited: string | undefined, form?: Citation['form']): void =>
    void (cited && found.push({ kind: what, text: cited, form, line, block }));
  for (const { target } of links)
    if (!/^(?:[a-z][\w+.-]*:|\/\/|#|\?|www\.)|[<{$]|%7B/i.test(target))
      cite('path', decoded(target.replace(/[#?].*/, '')), 'link');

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

  for (const span of spans) {
    cite('identifier', CONSTANT.exec(span.text)?.[1]);
    if (!span.isCode) continue;
    if (
      span.text.includes('_') &&
      new RegExp(`${span.text.replace(/\W/g, '.')}[ -]tool\\b|\\btool ${span.text.replace(/\W/g, '.')}`, 'i').test(text)
    )
      cite('tool', TOOL.exec(span.text)?.[1]);
    if (span.text.includes(' ')) found.push(...inCommand(span.text, line, block));
    else if (links.every(({ target }) => !target.includes(span.text)))
      cite('path', PATH.exec(span.text.replace(/(?:::?\w+|#L\d+)(?:-L?\d+)?(?:\(\))?$/, ''))?.[0], 'mention');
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
      .filter(({ path }) => !/[^\p{L}\p{N}_.@/-]|\.\.\./u.test(path))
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
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}
