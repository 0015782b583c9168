import { type Listing, LISTS } from '../../model/facts';
import { objectOf } from '../../model/json';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { isAbsent, subjectOf } from '../../parse/lists';
import { describeListProblem } from '../../parse/replies';
import { shown } from '../../parse/text/wording';

/** Tools have rules of their own. */
const REQUIRED = {
  tools: [],
  prompts: ['name'],
  resources: ['uri', 'name'],
  resourceTemplates: ['uriTemplate', 'name'],
};

export default defineRule({
  id: 'protocol/list-shape',
  severity: 'error',
  summary: 'A list result holds an array, and each prompt, resource and template in it has its required fields.',
  why: 'The official clients reject a whole list that has one malformed part.',
  fix: 'Return an array, an empty one if there is nothing to list.',
  examples: {
    bad: { on: { 'tools/list': { result: { tools: null } } } },
    good: { on: { 'tools/list': { result: { tools: [] } } } },
  },
  needs: ['handshake', 'lists'],
  judge: ({ lists }) =>
    judgeEach(
      lists.filter((listing) => listing.pages.length > 0 || (listing.problem?.kind === 'shape' && !isAbsent(listing))),
      flawsOf,
    ),
});

function flawsOf(listing: Listing): Found[] {
  const { kind, items, problem } = listing;
  const subject = LISTS[kind].method;
  if (problem?.kind === 'shape') {
    return [{ subject, message: `The result has no "${kind}" array.`, evidence: describeListProblem(listing) ?? '' }];
  }
  return items.flatMap((item, index) =>
    REQUIRED[kind]
      .filter((field) => typeof objectOf(item)[field] !== 'string')
      .map((field) => ({
        subject: subjectOf(kind, item, index),
        pointer: `/${field}`,
        message: `An entry of ${subject} has no "${field}".`,
        evidence: shown(item),
        fix: `Give it a "${field}" that is a string.`,
      })),
  );
}
