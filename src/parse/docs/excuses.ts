// Why something that a document cites need not exist.

import type { Citation } from './citations';
import type { Block } from './markdown';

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

/** The families of names that a document describes, such as `BOOKS_<SOURCE>_KEY`. */
export const familiesIn = (blocks: Block[]): RegExp[] =>
  blocks
    .flatMap(({ spans }) => spans)
    .flatMap(({ text }) => {
      const [, start, end] = /^([A-Z][A-Z\d_]*_)(?:<[^>]*>|\$?\{[^}]*\}|\*)(_[A-Z\d_]+)/.exec(text) ?? [];
      return start ? new RegExp(`^${start}\\w+${end}$`) : [];
    });

function ownerOf({ text, block }: Citation): string | undefined {
  const command =
    block.text
      .replaceAll('\\\n', ' ')
      .split('\n')
      .find((line) => line.includes(text)) ?? '';
  if (block.kind === 'code' && /\b(?:docker|podman) run\b/.test(command) && !/mcp/i.test(command))
    return "a setting of another program's container";
  const isOfAnExtra = block.kind === 'row' && block.spans.some((span) => /^[\w-]+\[[\w,-]+\]$/.test(span.text));
  return isOfAnExtra ? 'owned by an optional dependency' : undefined;
}

export function excuseInText(citation: Citation, families: RegExp[]): string | undefined {
  const { kind, text, form, block } = citation;
  if (form === 'link') return undefined;
  if ((PLACEHOLDER.test(text) || /_(?:X+|N)_/.test(text)) && kind !== 'tool') return 'a placeholder';
  if (families.some((family) => family.test(text))) return 'built from a documented pattern';
  const owner = kind === 'identifier' ? ownerOf(citation) : undefined;
  if (owner) return owner;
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
