import type { Project } from '../../io/project';
import { type Adoption, ADOPTION_MANIFEST, type Property, PROPERTY_KINDS, type Template } from '../../model/copies';
import { isObject } from '../../model/json';
import { habitNamed } from '../../parse/copies/habits';
import { lineOf } from '../../parse/text/lines';
import { Entry, refuseRepeats } from '../../parse/upstream/manifest-entry';
import { distinct, oneLine, openManifest, pathIn, siteIn } from './manifest-parts';

export interface AdoptionManifest {
  templates: Template[];
  unmappedOk: string[];
  ignoredHabits: string[];
}

/** Throws UsageError. */
export async function adoptionManifestOf(project: Project): Promise<AdoptionManifest> {
  const { top, tables, text } = await openManifest(project, ADOPTION_MANIFEST);
  const placeOf = (key: string): Entry['place'] => ({
    ...top.place,
    line: lineOf(text, new RegExp(`^[ \\t[]*${key}\\b`, 'm')),
  });
  const entryFor = (key: string): Entry => new Entry({ [key]: top.value(key) ?? null }, placeOf(key), 'the manifest');

  const [schema, exempt] = [entryFor('schema'), entryFor('unmapped_ok')];
  if ((schema.count('schema', 1) ?? 1) !== 1) schema.fail('has a "schema" other than 1');
  const unmappedOk = exempt.texts('unmapped_ok').map((path) => pathIn(exempt, 'unmapped_ok', path, project.prefix));
  const templates = distinct(tables(top, 'template'), (entry) => {
    const properties = tables(entry, 'template.property');
    refuseRepeats(properties, 'id');
    return {
      file: pathIn(entry, 'file', undefined, project.prefix),
      symbol: entry.text('symbol')?.trim(),
      properties: properties.map(propertyIn),
      adoptions: distinct(tables(entry, 'template.adoption'), adoptionIn),
    };
  });
  if (templates.length + unmappedOk.length === 0) top.fail('declares no [[template]]');
  const unanimity = top.value('unanimity') ?? {};
  if (!isObject(unanimity)) return entryFor('unanimity').fail('needs a table for "unanimity"');
  return { templates, unmappedOk, ignoredHabits: habitsIn(new Entry(unanimity, placeOf('unanimity'), '[unanimity]')) };
}

function propertyIn(entry: Entry): Property {
  const kind = entry.choice('kind', PROPERTY_KINDS) ?? entry.fail('has no "kind"');
  const key = kind === 'wraps' ? 'inner' : 'any_of';
  const anyOf = entry.texts(key).map((each) => (kind === 'literal' ? each : each.trim()));
  if (anyOf.length === 0 || anyOf.includes('')) entry.fail(`needs one or more texts, none of them empty, for "${key}"`);
  const outer = kind === 'wraps' ? entry.required('outer') : undefined;
  // Such a name would match nothing, and so pass wherever it must be absent.
  if (kind !== 'literal' && [...anyOf, outer ?? ''].some((name) => /[\s()*,]/.test(name)))
    entry.fail('needs plain dotted names, such as "time.sleep"');
  return {
    id: entry.required('id'),
    says: oneLine(entry.text('says')),
    kind,
    isWanted: entry.choice('expect', ['present', 'absent']) !== 'absent',
    anyOf,
    outer,
  };
}

function adoptionIn(entry: Entry): Adoption {
  // TOML has dates of its own, which a person may well write here.
  const since: unknown = entry.value('since');
  return {
    ...siteIn(entry),
    symbol: entry.text('symbol')?.trim(),
    since: since instanceof Date ? since.toISOString().slice(0, 10) : entry.text('since'),
    also: entry.texts('also').map((path) => pathIn(entry, 'also', path)),
  };
}

const habitsIn = (entry: Entry): string[] =>
  entry.texts('ignore').map((habit) => {
    const [, kind, name] = /^(call|raise|except|catch):(\S+)$/.exec(habit.trim()) ?? [];
    return kind && name
      ? habitNamed(kind, name)
      : entry.fail('needs "call:NAME", "raise:NAME" or "except:NAME" for each of "ignore"');
  });
