import { ADOPTION_MANIFEST } from '../../model/copies';
import { JITTERED, templateExample } from '../../model/copy-examples';
import { defineRule } from '../../model/rule';
import { tallied } from '../../parse/copies/findings';

export default defineRule({
  id: 'reference-drift/unmapped-template',
  aliases: ['TEMPLATE_UNMAPPED'],
  severity: 'warning',
  summary: 'The manifest accounts for each file of code under reference/.',
  why: 'A template that it leaves out is compared with nothing, while the probe seems to cover the folder.',
  fix: 'Add a [[template]] for the file, or list it under unmapped_ok.',
  examples: {
    bad: templateExample(JITTERED, [], { files: { 'reference/paging.py': 'PAGE_SIZE = 50\n' } }),
    good: templateExample(JITTERED),
  },
  needs: ['references'],
  judge: ({ references }) =>
    tallied(
      references,
      (references.hasManifest ? references.unmapped : []).map((file) => ({
        subject: file,
        file,
        message: 'It is shipped for copying, and is not mapped.',
        evidence: `${ADOPTION_MANIFEST} has it neither as a [[template]] nor under unmapped_ok.`,
      })),
    ),
});
