// Builders for the examples of the upstream rules.

import type { Json, JsonObject } from './json';

/** A table at a stand-in, and the code that reads it: a whole file, or what a Python function returns. */
export function datasetExample(
  table: string,
  code: string,
  more: { file?: string; fixture?: string } = {},
): JsonObject {
  const { file = 'a.py', fixture } = more;
  const dataset = `[[dataset]]\nid = "pupils"\nurl = "{web}/t.csv"\nformat = "csv"\n${fixture ? 'fixture = "t.csv"\n' : ''}`;
  return {
    web: { '/t.csv': table },
    files: {
      'schema_fields.toml': `${dataset}[[dataset.site]]\nfile = "${file}"\nsymbol = "read"\n`,
      [file]: more.file ? `${code}\n` : `def read(rows):\n    return ${code}\n`,
      ...(fixture && { 't.csv': fixture }),
    },
  };
}

/** An endpoint whose fixture has one book, with an id and a title. */
export const endpointExample = (records: Json[], more: JsonObject = {}): JsonObject => ({
  web: { '/books': { records } },
  files: {
    'live_probe.manifest.json': [{ name: 'books', url: '{web}/books', fixture: 'books.json', ...more }],
    'books.json': { records: [{ id: 1, title: 'Emma' }] },
  },
});
