import type { JsonObject } from '../../model/json';
import { releaseExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { describeRange } from '../../parse/release/findings';

const SHELVES = { shelves: { '1.0.0': {}, '2.0.0': {} } };
const requiring = (shelves: string): JsonObject =>
  releaseExample({ dependencies: { shelves } }, "const load = () => require('shelves');\n{server}", SHELVES);

export default defineRule({
  id: 'published/uncapped-dependency',
  severity: 'warning',
  summary:
    'No dependency that the release imports is uncapped while the index serves a higher major version than its floor.',
  why: 'Installs get a major version that the range was not written for, and will get the next one too, on the day that it comes out.',
  fix: 'Test the newest major version, cap the range below the next one, and release that.',
  examples: { bad: requiring('>=1.0.0'), good: requiring('^1.0.0') },
  needs: ['published', 'overruns'],
  judge: ({ published: { name, version, examined }, overruns: { overruns, leftOut } }) => ({
    examined,
    leftOut,
    findings: overruns.map((overrun) => ({
      subject: overrun.dependency,
      message: `${overrun.dependency} has no upper bound, and the index serves ${overrun.newest}.`,
      evidence: `${name} ${version} imports it, and requires ${describeRange(overrun)}, which started at ${overrun.floor}.`,
    })),
  }),
});
