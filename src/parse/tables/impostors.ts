// What sources send in place of data, often with status 200.

/* eslint-disable no-control-regex */
const SIGNATURES: [RegExp, string][] = [
  [/^PK[\x03\x05]/, 'a ZIP archive or a workbook'],
  [/^%PDF-/, 'a PDF document'],
  [/^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|!--|html|head|body|meta|title|script|h1|div|p>)/i, 'an HTML page'],
  [/^\s*<(?:\?xml|[\w:]+[^<>,;]*>\s*<)/, 'XML or HTML'],
  [/^[^]{0,200}[\x00-\x08]/, 'binary'],
];

/** What a text that should be CSV or JSON is instead, going by its start. */
export function impostorIn(head: string, format: 'csv' | 'json'): string | undefined {
  if (format === 'csv' && /^\s*(?:\[\s*)?(?:\{\s*["}]|\]\s*$)/.test(head)) return 'JSON';
  return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}
