import { manifestsIn, readManifest } from '../../ecosystems';
import { orGap, type Project } from '../../io/project';
import { type Measured, measured, skipped, type Tool, unmeasured } from '../../model/facts';
import { textOf } from '../../model/json';
import type { DocClaims, Manifest } from '../../model/project';
import { type Citation, citationsIn } from '../../parse/docs/citations';
import { excuseInText, familiesIn } from '../../parse/docs/excuses';
import type { Block } from '../../parse/docs/markdown';
import { wordsOf } from '../../parse/text/words';
import { wrongMembers } from './doc-members';
import { PathIndex } from './doc-paths';
import { WordIndex } from './doc-words';
import { citedAt, markdownOf } from './markdown';

const DOCUMENT = /^(?:\.github\/|docs\/(?=security))?(?:readme|security)[^/]*\.md$/i;
/** Variables of runtimes, installers, clouds and clients, and the names of standards. */
const OF_OTHERS =
  /^(?:NODE|NPM|PYTHON\w*|PIP|UV|POETRY|VIRTUAL|CONDA|XDG|LC|LD|SSL|REQUESTS|CURL|DOCKER|COMPOSE|GITHUB|GH|RUNNER|AWS|AZURE|GOOGLE|GCLOUD|OTEL|FASTMCP|UVICORN|CLAUDE|ANTHROPIC|OPENAI|JAVA|GO\w*|RUST|CARGO|NVM|ISO|RFC|UTF|SHA|TLS|AES|CVE|EPSG|CC|ERR|PYPI|RENDER|RAILWAY)_|_PROXY$|^MCP_(?:TOOL_)?TIMEOUT$|^MAX_MCP_|^DANGEROUSLY_/;

interface Cited extends Citation {
  file: string;
  /** Why its document says that it need not exist. */
  excuse?: string;
}

const isTool = ({ kind }: Cited): boolean => kind === 'tool';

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
  const manifests = await manifestsIn(project, project.prefix, []);
  const words = new WordIndex(project, await librariesOf(project, manifests));
  const live = JSON.stringify(tools?.map(({ definition }) => definition) ?? []);
  const found = new Map<string, boolean>();
  const isNamed = (text: string): boolean =>
    found.get(text) ?? found.set(text, live.includes(`"${text}"`) || words.has(text)).get(text) ?? false;
  const families = familiesIn([...read.values()].flat());
  const absent = cited
    .filter((each) => (each.kind === 'path' ? !paths.has(each, each.file) : !isNamed(each.text)))
    .map((each) => ({ ...each, excuse: excuseInText(each, families) }));

  const ignored = await paths.ignored(
    absent.filter(({ kind }) => kind === 'path').map((each) => paths.placeOf(each, each.file)),
  );
  const dependencies = new Set(
    manifests.flatMap(({ requirements }) =>
      requirements.flatMap(({ name, group }) => wordsOf(`${name} ${/^extra (.*)/.exec(group)?.[1] ?? ''}`)),
    ),
  );
  const isMostlyAbsent = (isAlike: (each: Cited) => boolean, least: number): boolean =>
    absent.filter(isAlike).length >= Math.max(least, cited.filter(isAlike).length * 0.75);
  // Tests name some tools wherever those come from, so only the product shows whether they are written here.
  const toolNames =
    tools?.map(({ definition }) => textOf(definition.name)) ?? cited.filter(isTool).map(({ text }) => text);
  const toolsAreMade =
    absent.filter(isTool).length >= 4 &&
    toolNames.filter((name) => words.hasOutsideTests(name)).length <= toolNames.length / 4;
  const excuseFor = (claim: Cited): string | undefined => {
    const { kind, text, form, block, file } = claim;
    // Whose variable it is need be said only once.
    const said = claim.excuse ?? absent.find((each) => each.text === text && each.excuse?.startsWith('owned'))?.excuse;
    if (said) return said;
    if (kind === 'path') {
      if (paths.isOutOfSight(paths.placeOf(claim, file))) return 'in a submodule or a linked folder';
      if (ignored.has(paths.placeOf(claim, file))) return 'build output, or ignored by git';
      if (form === 'tree' && isMostlyAbsent((each) => each.block === block, 2)) return 'a tree of something else';
      return form === 'mention' && words.has(text.replace(/^\.\/|\/$/g, '')) && !/\.(?:py|[jt]s|md)$/.test(text)
        ? 'a path that the code makes or reads'
        : undefined;
    }
    if (
      kind === 'identifier' &&
      (OF_OTHERS.test(text) ||
        (dependencies.has(text.replace(/_.*/, '').toLowerCase()) && !/^(?:MCP|API|SERVER|HTTP)_/.test(text)))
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
        tools
          ? 'The tools are not written in this project, so a documented one that the server did not list may only be switched off.'
          : 'Most of the documented tools are not in the code, so they come from a dependency or are made at run time. Audit the server too, to check them against its list.',
      );
    else if (kind !== 'path' && words.unread.length > 0)
      gaps.push(`${text} was not found, but not all code was searched. ${words.unread[0]}`);
    else
      claims.broken.push({
        kind,
        text,
        ...citedAt(project, file, claim.line, text),
        near: kind === 'path' ? paths.movedTo(text) : words.nearest(text),
      });
  }
  claims.exempt = [...exempt].map(([subject, reason]) => ({ subject, reason }));
  return measured(claims, [...new Set(gaps)]);
}

/** The folders of the workspace's other packages that these manifests require. */
async function librariesOf(project: Project, manifests: Manifest[]): Promise<string[]> {
  const required = new Set(manifests.flatMap(({ requirements }) => requirements.map(({ name }) => name)));
  const folders: string[] = [];
  for (const file of project.files) {
    if (file.startsWith(project.prefix) || !/\/(?:package\.json|pyproject\.toml)$/.test(file)) continue;
    const manifest = await orGap([], () => readManifest(project, file));
    if (manifest && required.has(manifest.name)) folders.push(file.replace(/[^/]+$/, ''));
  }
  return folders;
}
