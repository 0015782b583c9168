// Reads the code of one template or copy.

import { sharedPythonParser } from '../../ecosystems/sources';
import { type Project, Unreadable } from '../../io/project';
import type { Conduct, Property } from '../../model/copies';
import { conductOf } from '../../parse/copies/conduct';
import { titleOf } from '../../parse/copies/findings';
import type { Load, Module } from '../../parse/copies/names';
import { type Definition, type Outline, pathOf } from '../../parse/copies/outline';
import { definitionsNamed, symbolsOf } from '../../parse/copies/reach';
import { suggestion } from '../../parse/text/nearest';
import { listed } from '../../parse/text/wording';
import { type Language, Modules, type Reader } from '../modules';

interface Code {
  repo?: string;
  file: string;
  symbol?: string;
  /** A template has no such list, and all of its project counts. */
  also?: string[];
}

async function readerFor(language: Language): Promise<Reader<Outline>> {
  if (language === 'javascript') return (await import('../../parse/copies/javascript')).javaScriptOutline;
  const [{ pythonOutline }, parser] = await Promise.all([import('../../parse/copies/python'), sharedPythonParser()]);
  return (_, text) => pythonOutline(text, parser);
}

/** A property that cannot be told goes to `gaps`. Throws Unreadable. */
export async function conductIn(
  project: Project,
  code: Code,
  properties: Property[],
  gaps: string[],
): Promise<Conduct> {
  const { file, symbol, also } = code;
  const [modules, unread] = [new Modules(project, readerFor), new Set<string>()];
  const load: Load = (from, specifier) => modules.importedBy(from, specifier, (cause) => unread.add(cause));
  const isListed = (other: string): boolean => other === file || (also?.includes(other) ?? true);
  try {
    const module = await modules.open(file);
    const helpers = await Promise.all((also ?? []).map((other) => modules.open(other)));
    const start = { module, definitions: symbol ? definitionsOf(symbol, module) : [], also: helpers, load };
    const conduct = conductOf(start, properties, { isListed, unread });
    gaps.push(...conduct.doubts.map((doubt) => `${titleOf(code)}: ${doubt}`));
    return conduct;
  } catch (error) {
    throw error instanceof RangeError ? new Unreadable(`${file} is too deeply nested to be followed.`) : error;
  }
}

function definitionsOf(symbol: string, module: Module): Definition[] {
  const definitions = definitionsNamed(symbol, module);
  const paths = [...new Set(definitions.map(pathOf))];
  if (paths.length > 1)
    throw new Unreadable(`"${symbol}" in ${module.file} could be ${listed(paths, 5, 'or')}. Name one in full.`);
  if (paths.length === 1) return definitions;
  const known = symbolsOf(module).flatMap((each) => [each.name, pathOf(each)]);
  throw new Unreadable(`${module.file} does not define "${symbol}".${suggestion(symbol, known)}`);
}
