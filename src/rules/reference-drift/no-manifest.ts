import { ADOPTION_MANIFEST } from '../../model/copies';
import { JITTERED, templateExample } from '../../model/copy-examples';
import { defineRule } from '../../model/rule';
import { tallied } from '../../parse/copies/findings';
import { counted, listed } from '../../parse/text/wording';

export default defineRule({
  id: 'reference-drift/no-manifest',
  aliases: ['MANIFEST_MISSING'],
  severity: 'warning',
  summary: 'Code under reference/ comes with a manifest. This is checked only if the probe is named.',
  why: 'Nothing else records where the code was copied to, and so who needs its next repair.',
  fix: `Write ${ADOPTION_MANIFEST}. There is a starter in mcp-steward's templates folder.`,
  examples: { bad: { files: { 'reference/retry.py': JITTERED } }, good: templateExample(JITTERED) },
  needs: ['references'],
  judge({ references }) {
    const { hasManifest, unmapped } = references;
    const found = {
      subject: 'reference/',
      file: unmapped[0],
      message: `It holds ${counted(unmapped.length, 'file')} of code, and there is no ${ADOPTION_MANIFEST}.`,
      evidence: listed(unmapped),
    };
    return tallied(references, hasManifest ? [] : [found]);
  },
});
