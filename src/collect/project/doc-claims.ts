import { manifestsIn } from '../../ecosystems';
import { productFiles, sourcesWith } from '../../ecosystems/sources';
import { orGap, type Project } from '../../io/project';
import { type Measured, measured, skipped, type Tool, unmeasured } from '../../model/facts';
import type { BrokenClaim, DocClaims } from '../../model/project';
import { type Citation, citationsIn } from '../../parse/docs/citations';
import type { Block } from '../../parse/docs/markdown';
import { escapedForRegExp } from '../../parse/text/lines';
import { opening } from '../../parse/text/wording';
import { wordsOf } from '../../parse/text/words';
import { PathIndex } from './doc-paths';
import { WordIndex } from './doc-words';
import { markdownOf } from './markdown';

const DOCUMENT = /^(?:\.github\/|docs\/(?=security))?(?:readme|security)[^/]*\.md$/i;
/** Variables of runtimes, installers, clouds and clients, and the names of standards. */
const OF_OTHERS =
  /^(?:NODE|NPM|PYTHON\w*|PIP|UV|POETRY|VIRTUAL|CONDA|XDG|LC|LD|SSL|REQUESTS|CURL|DOCKER|COMPOSE|GITHUB|GH|RUNNER|AWS|AZURE|GOOGLE|GCLOUD|OTEL|FASTMCP|UVICORN|CLAUDE|ANTHROPIC|OPENAI|JAVA|GO\w*|RUST|CARGO|NVM|ISO|RFC|UTF|SHA|TLS|AES|CVE|EPSG|CC|ERR|PYPI|RENDER|RAILWAY)_|_PROXY$|^MCP_(?:TOOL_)?TIMEOUT$|^MAX_MCP_|^DANGEROUSLY_/;

interface Cited extends Citation {
  file: string;
}

export async function docClaims(project: Project, tools: Tool[] | undefined): Promise<Measured<DocClaims>> {
  const gaps: string[] = [];
  const documents = project.own.filter((file) => DOCUMENT.test(file.slice(project.prefix.length)));
  if (documents.length === 0) return skipped('There is no README or SECURITY file.');
  const read = new Map<string, Block[]>();
  for (const file of documents) await orGap(gaps, () => read.set(file, markdownOf(project, file)));
  if (read.size === 0) return unmeasured(gaps.join('\n'));

  const paths = new PathIndex(project);
  const all = [...read].flatMap(([file, blocks]) =>
    citationsIn(blocks).map((citation): Cited => ({ ...citation, file })),
  );
  const cited = all.filter((each) => each.kind !== 'path' || paths.isOurs(each, each.file));
  const words = new WordIndex(project);
  const live = JSON.stringify(tools?.map(({ definition }) => definition) ?? []);
  const found = new Map<string, boolean>();
  const isNamed = (text: string): boolean =>
    found.get(text) ?? found.set(text, live.includes(`"${text}"`) || words.has(text)).get(text) ?? false;
  const absent = cited.filter((each) => (each.kind === 'path' ? !paths.has(each, each.file) : !isNamed(each.text)));

  const ignored = await paths.ignored(
    absent.filter(({ kind }) => kind === 'path').map((each) => paths.placeOf(each, each.file)),
  );
  const dependencies = new Set(
    (await manifestsIn(project, project.prefix, [])).flatMap(({ requirements }) =>
      requirements.flatMap(({ name }) => wordsOf(name)),
    ),
  );
  const isMostlyAbsent = (isAlike: (each: Cited) => boolean, least: number): boolean =>
    absent.filter(isAlike).length >= Math.max(least, cited.filter(isAlike).length * 0.75);
  const toolsAreMade = !tools && isMostlyAbsent(({ kind }) => kind === 'tool', 4);
  const excuseFor = (claim: Cited): string | undefined => {
    const { kind, text, form, block, file } = claim;
    if (claim.excuse) return claim.excuse;
    if (kind === 'path') {
      if (ignored.has(paths.placeOf(claim, file))) return 'build output, or ignored by git';
      if (form === 'tree' && isMostlyAbsent((each) => each.block === block, 2)) return 'a tree of something else';
      return form === 'mention' && words.has(text.replace(/^\.\/|\/$/g, '')) && !/\.(?:py|[jt]s|md)$/.test(text)
        ? 'a path that the code makes or reads'
        : undefined;
    }
    if (
      kind === 'identifier' &&
      (OF_OTHERS.test(text) || (dependencies.has(wordsOf(text)[0] ?? '') && !/^(?:MCP|API|SERVER|HTTP)_/.test(text)))
    )
      return 'owned by a dependency, or a standard';
    if (words.isBuiltFromPrefix(text) || (kind === 'identifier' && words.isSettingsField(text)))
      return 'built from a prefix or a settings field';
    return undefined;
  };

  const claims: DocClaims = {
    examined: read.size + cited.length,
    broken: await wrongMembers(project, read, gaps),
    exempt: [],
  };
  const exempt = new Map<string, string>();
  for (const claim of absent) {
    const { kind, text, file } = claim;
    const excuse = excuseFor(claim);
    if (excuse) exempt.set(text, excuse);
    else if (kind === 'tool' && toolsAreMade)
      gaps.push(
        'Most of the documented tools are not in the code, so they are probably made at run time. Audit the server too, to check them against its list.',
      );
    else if (kind !== 'path' && words.unread.length > 0)
      gaps.push(`${text} was not found, but not all code was searched. ${words.unread[0]}`);
    else
      claims.broken.push({
        kind,
        text,
        ...citedAt(project, file, claim.line, text),
        near: kind === 'path' ? paths.namedLike(text)[0] : words.nearest(text),
      });
  }
  claims.exempt = [...exempt].map(([subject, reason]) => ({ subject, reason }));
  return measured(claims, [...new Set(gaps)]);
}

/** The line of a block on which the text itself stands. */
function citedAt(
  project: Project,
  file: string,
  from: number,
  text: string,
): Pick<BrokenClaim, 'file' | 'line' | 'context'> {
  const lines = project
    .read(file)
    .split('\n')
    .slice(from - 1, from + 30);
  const offset = Math.max(
    0,
    lines.findIndex((line) => line.includes(text.replace(/\/$/, '').split('/').at(-1) ?? text)),
  );
  return { file, line: from + offset, context: opening(lines[offset]?.trim() ?? '', 200) };
}

/** Where a paragraph names a constant collection and lists its members, each must be one. */
async function wrongMembers(project: Project, documents: Map<string, Block[]>, gaps: string[]): Promise<BrokenClaim[]> {
  const broken: BrokenClaim[] = [];
  for (const [file, blocks] of documents) {
    for (const { spans, line, text } of blocks) {
      const codes = spans.filter(({ isCode }) => isCode).map((span) => span.text);
      const [name, another] = codes.filter((code) => /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/.test(code));
      if (!name || codes.length < 3) continue;
      const sources = await sourcesWith(
        project,
        productFiles(project),
        new RegExp(`\\b${name}\\b(?::[^=\\n]{0,80})? ?= ?[\\w. ]{0,20}[([{]`),
        gaps,
      );
      const members = sources.flatMap(({ collections }) => collections.get(name) ?? []);
      const bare = (code: string): string => code.replace(/^["']|["']$/g, '');
      // A list is a run of code spans with nothing but commas and "and" between them.
      const anyCode = `(?:${codes
        .toSorted((a, b) => b.length - a.length)
        .map(escapedForRegExp)
        .join('|')})`;
      const runs = text.match(new RegExp(`${anyCode}(?:(?:,? (?:and|or|und|oder) |, ?| ?/ ?)${anyCode})+`, 'g')) ?? [];
      for (const run of runs) {
        const listed = (run.match(new RegExp(anyCode, 'g')) ?? []).map(bare).filter((code) => code !== name);
        const strangers = listed.filter((code) => !members.includes(code));
        if (strangers.length > listed.length / 2 || (another && !listed.includes(another))) continue;
        broken.push(
          ...strangers.map((code): BrokenClaim => ({
            kind: 'member',
            text: code,
            near: `${name} has ${members.join(', ')}`,
            ...citedAt(project, file, line, code),
          })),
        );
      }
    }
  }
  return broken;
}
