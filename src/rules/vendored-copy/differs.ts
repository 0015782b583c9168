import type { VendoredFile } from '../../model/copies';
import { vendoredExample } from '../../model/copy-examples';
import { defineRule } from '../../model/rule';
import { judgeDrifted, sitesText } from '../../parse/copies/findings';
import { counted, opening } from '../../parse/text/wording';

const linesOf = (text: string): string[] => text.replace(/\n$/, '').split('\n');

/** Says where, and quotes nothing: the other repository may be private while this report is not. */
function differenceOf(text: string, usual: string): string {
  if (text.replace(/\s+/g, '') === usual.replace(/\s+/g, '')) return 'differs only in white space';
  const [own, other] = [linesOf(text), linesOf(usual)];
  const at = own.findIndex((line, index) => line !== other[index]);
  return `differs from line ${(at < 0 ? own.length : at) + 1} on`;
}

function describe(twins: VendoredFile[], usual: VendoredFile | undefined): string {
  const [{ text, digest = '' } = {}] = twins;
  const length = text === undefined ? 'binary' : counted(linesOf(text).length, 'line');
  const isComparable = text !== undefined && usual?.text !== undefined && digest !== usual.digest;
  return `${sitesText(twins)}: ${length}, sha256 ${digest.slice(0, 12)}${isComparable ? `, ${differenceOf(text, usual.text ?? '')}` : ''}`;
}

export default defineRule({
  id: 'vendored-copy/differs',
  aliases: ['COPY_DRIFT'],
  severity: 'error',
  summary: 'The files of a group in vendored.toml are identical.',
  why: 'A repair that was made in one of them is missing from the others, and each repository sees only its own.',
  fix: 'Decide which is right, and copy it over the others.',
  examples: { bad: vendoredExample(['v1', 3], ['v2', 5]), good: vendoredExample(['v2', 5], ['v2', 5]) },
  needs: ['vendored'],
  judge: ({ vendored }) =>
    judgeDrifted(vendored, ({ variants, says }, files) => [
      {
        message: `The ${files.length} copies that were read have ${variants.length} different contents.`,
        evidence: [
          ...variants.map((twins) => describe(twins, files[0])),
          ...(says ? [`Declared: ${opening(says)}`] : []),
        ].join('\n'),
      },
    ]),
});
