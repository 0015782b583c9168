import fc from 'fast-check';

// The same cases in every run. STEWARD_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.STEWARD_SEED ?? 1), numRuns: 200 });

const AWKWARD = [
  '\n',
  '\r',
  '\r\n',
  '\t',
  ' ',
  '\u2028',
  '\u202e',
  '\u001b[2J',
  '\ud800',
  '😀',
  'ü',
  '`',
  '```',
  '|',
  '\\',
  '"',
  "'",
];
const MARKUP = [
  '<b>',
  '</td>',
  '-->',
  ']]>',
  '&amp;',
  '[a](b)',
  '![',
  '*',
  '_',
  '#1',
  '@all',
  'www.a.example',
  'https://a.example',
  '::error::',
  '##[',
  '1.',
  '- ',
];

/** Text that is dense with what some reader takes for more than text. */
export const hostileText = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD, ...MARKUP, 'word'), fc.string({ unit: 'binary', maxLength: 2 })),
});

/** The pieces in which a stream may deliver `bytes`. */
export const cutAt = (bytes: Buffer, cuts: number[]) =>
  [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b)].map((start, at, all) =>
    bytes.subarray(start, all[at + 1]),
  );

export { fc };
