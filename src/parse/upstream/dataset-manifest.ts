import type { JsonObject } from '../../model/json';
import type { Dataset } from '../../model/upstream';
import { encodingNamed } from '../tables/decoder';
import { Entry, refuseRepeats, tablesOf } from './manifest-entry';
import { type Environment, requestOf } from './request';

/** Reads a parsed schema_fields.toml. Throws UsageError. */
export function datasetsIn(file: string, text: string, manifest: JsonObject, environment: Environment): Dataset[] {
  const entriesOf = (parent: Entry, name: string): Entry[] => tablesOf(parent, name, text);
  const top = new Entry(manifest, { file }, 'the manifest');
  const entries = entriesOf(top, 'dataset');
  if (entries.length === 0) top.fail('declares no [[dataset]]');
  refuseRepeats(entries, 'id');
  return entries.map((entry) => ({
    id: entry.required('id'),
    place: entry.place,
    request: requestOf(entry, environment),
    format: entry.choice('format', ['csv', 'json']) ?? entry.fail('has no "format"'),
    delimiter: delimiterOf(entry),
    encoding: encodingOf(entry),
    normalised: entry.choice('normalised', ['lower', 'upper', 'casefold']),
    recordPath: entry.text('record_path')?.split('.').filter(Boolean).join('.'),
    fixture: entry.text('fixture'),
    maxRows: entry.count('max_rows', 1),
    sites: entriesOf(entry, 'dataset.site').map((site) => ({
      file: site.required('file'),
      symbol: site.required('symbol'),
      ignore: site.texts('ignore'),
    })),
    coercers: entriesOf(entry, 'dataset.coercer').map((coercer) => ({
      name: coercer.required('name'),
      tolerant: coercer.flag('tolerant'),
    })),
  }));
}

function delimiterOf(entry: Entry): string | undefined {
  const delimiter = entry.text('delimiter')?.replace(/^(?:\\t|tab)$/i, '\t');
  return delimiter === undefined || /^[^"\r\n]$/.test(delimiter)
    ? delimiter
    : entry.fail('needs one character for "delimiter", other than a quote or a line break');
}

function encodingOf(entry: Entry): string | undefined {
  const codec = entry.text('encoding')?.trim();
  return (
    codec &&
    (encodingNamed(codec) ??
      entry.fail('has an "encoding" that is not known. Known ones include "utf-8", "latin-1" and "cp1252"'))
  );
}
