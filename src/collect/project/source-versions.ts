import { productFiles, sourcesWith } from '../../ecosystems/sources';
import type { Project } from '../../io/project';
import { LIMITS } from '../../model/limits';
import type { Manifest, VersionClaim } from '../../model/project';
import { INCOMING, type Part, type Source, type Text } from '../../parse/source/source';
import { escapedForRegExp } from '../../parse/text/lines';
import { listed } from '../../parse/text/wording';
import { wordsOf } from '../../parse/text/words';

export type Stated = Omit<VersionClaim, 'truth' | 'agrees'>;

/** Stands in a resolved string for a part that is computed. */
const COMPUTED = '…';

/** Replaces each name by its value, where the file, or else the project, gives it exactly one. */
export async function resolved(project: Project, text: Text, depth = 0): Promise<Text> {
  const parts = text.map(async (part): Promise<Text> => {
    const { name, file } = part;
    if (name === undefined || depth > LIMITS.nameChain) return [part];
    const hint = new RegExp(`\\b${escapedForRegExp(name.split('.')[0] ?? '')}\\b(?::[^=\\n]{0,80})? ?=[^=]`);
    const valuesIn = async (files: string[]): Promise<Text[]> =>
      (await sourcesWith(project, files, hint, [])).flatMap(({ constants }) => constants.get(name) ?? []);
    const local = await valuesIn([file]);
    const isShared = /^(?:__\w+__|[A-Z][A-Z\d_]+(?:\.\w+)?|[a-z]+[A-Z]\w*(?:\.\w+)?|\w+\.version)$/.test(name);
    const [only, more] = local.length > 0 || !isShared ? local : await valuesIn(productFiles(project));
    return only && !more ? resolved(project, only, depth + 1) : [part];
  });
  return (await Promise.all(parts)).flat();
}

export const joined = (text: Text): string => text.map((part) => part.text ?? COMPUTED).join('');

/** The versions that are written in the code. Each is reported once, where its digits stand. */
export async function sourceVersions(
  project: Project,
  sources: Source[],
  manifest: Manifest,
  gaps: string[],
): Promise<Stated[]> {
  const stated = new Map<string, Stated>();
  const add = (
    what: string,
    version: string,
    { file, line }: Part,
    written: string,
    kind: Stated['kind'] = 'source',
  ): void => {
    const isTheSource = file === manifest.versionFile && version === manifest.version;
    if (!isTheSource && !stated.has(`${file}:${line}`))
      stated.set(`${file}:${line}`, { kind, what, version, file, line, written });
  };
  const addWhole = async (what: string, value: Text): Promise<void> => {
    const [part, more] = await resolved(project, value);
    if (part?.text && !more) add(what, part.text, part, `"${part.text}"`);
  };
  const sites = sources.flatMap((source) => source.sites);
  for (const { kind, value } of sites)
    if (kind === 'constructor') await addWhole("The version for the SDK's constructor", value);
  // One that lies deeper than the package's own is that of a part.
  const depthOf = ({ file }: Source): number => file.split('/').length;
  const versioned = sources.filter(({ constants }) => constants.has('__version__'));
  const top = Math.min(...versioned.map(depthOf));
  for (const { constants } of versioned.filter((source) => depthOf(source) === top)) {
    // With two assignments, the literal is a fallback for when the metadata cannot be read.
    const [only, more] = constants.get('__version__') ?? [];
    if (only && !more) await addWhole('__version__', only);
  }

  const agents = await Promise.all(
    sites
      .filter(({ kind }) => kind === 'user-agent')
      .map(async (site) => ({ site, value: await resolved(project, site.value) })),
  );
  for (const { site, value } of agents) {
    const written = joined(value);
    const token = [...written.matchAll(/([A-Za-z][\w.@-]*)\/v?(\d+(?:\.\d+)+[\w-]*(?:\.\d+)?(?![\d.]*…)|…)/g)].find(
      ([, product = '']) => isOwnName(product, manifest.name),
    );
    const version = token?.[2];
    const part = version && value.find(({ text }) => text?.includes(version));
    if (part) add('The User-Agent', version, part, `"${written}"`);
    else if (!token && written.startsWith('Mozilla/'))
      add('The User-Agent', '', value[0] ?? site, `"${written}"`, 'browser');
  }
  // A value that is handed along by name is resolved where it starts, if it starts anywhere in sight.
  const unresolved = agents.filter(({ value }) => !/\w/.test(joined(value)) && value.length < 2);
  const places = unresolved.flatMap(({ site, value: [{ name } = {}] }) => {
    const isHandedAlong = name !== undefined && unresolved.length < agents.length;
    return site.isSent && !isHandedAlong && name !== INCOMING ? `${site.file}:${site.line}` : [];
  });
  if (places.length > 0) gaps.push(`The User-Agent at ${listed(places)} is computed, and could not be resolved.`);
  return [...stated.values()];
}

function isOwnName(product: string, name: string): boolean {
  const [squeezed, words] = [product.toLowerCase().replace(/[^a-z\d]/g, ''), wordsOf(name.replace(/^@[^/]*\//, ''))];
  const telling = words.filter((word) => word.length > 2 && !/^(?:mcp|server|api|client|python|node)$/.test(word));
  return squeezed.includes('mcp') || squeezed === words.join('') || telling.some((word) => squeezed.includes(word));
}
