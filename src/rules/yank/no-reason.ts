import type { JsonObject } from '../../model/json';
import { historyExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { WITHDRAWN } from '../../parse/release/findings';
import { counted, listed } from '../../parse/text/wording';

const withdrawn = (deprecated: string): JsonObject =>
  historyExample('1.1.0', [], { '1.0.0': { deprecated }, '1.1.0': {} });

export default defineRule({
  id: 'yank/no-reason',
  aliases: ['YANK_REASON_MISSING'],
  severity: 'info',
  summary: 'A release that is yanked or deprecated says why.',
  why: 'Whoever has pinned it gets a warning that tells them neither what is wrong nor where to go.',
  fix: 'Give a reason that names the fault and the version to use. If you did, a mirror has dropped it.',
  examples: { bad: withdrawn(' '), good: withdrawn('It loses loans. Use 1.1.0.') },
  needs: ['catalogue'],
  judge({ catalogue: { registry, name, releases } }) {
    const taken = releases.filter(({ withdrawal }) => withdrawal !== undefined);
    const bare = taken.filter(({ withdrawal }) => withdrawal?.trim() === '').map(({ version }) => version);
    const found = {
      subject: name,
      message: `The index gives no reason for ${counted(bare.length, `${WITHDRAWN[registry]} release`)}.`,
      evidence: listed(bare, 30),
    };
    return { examined: taken.length, findings: bare.length > 0 ? [found] : [] };
  },
});
