// Prints how the rules do on the labelled corpus.

import { format } from 'prettier';
import { overallTable, ruleTable, wrongTable } from './accuracy';
import { runCorpus } from './corpus';

const trials = await runCorpus();
const parts = [
  '## By rule',
  ruleTable(trials),
  '## Cases that it gets wrong',
  wrongTable(trials),
  '## Overall',
  overallTable(trials),
];
process.stdout.write(await format(parts.join('\n\n'), { parser: 'markdown' }));
