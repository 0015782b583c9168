import { historyExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';

export default defineRule({
  id: 'shipped/absent',
  aliases: ['NOT_ON_INDEX'],
  severity: 'error',
  summary: 'The package that is named is on the index.',
  why: 'Nobody can install it, and a name that is free can be taken by anyone.',
  fix: 'Publish it, or correct the name. For a private package, give the installer its index and its credentials.',
  examples: {
    bad: historyExample('1.0.0', ['v1.0.0'], {}),
    good: historyExample('1.0.0', ['v1.0.0'], { '1.0.0': {} }),
  },
  needs: ['shipment'],
  judge: ({ shipment: { name, index, absence, leftOut } }) => ({
    examined: 1,
    leftOut,
    findings: absence ? [{ subject: name, message: absence, evidence: `The installer is set to ask ${index}.` }] : [],
  }),
});
