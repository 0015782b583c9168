import { defineRule } from '../../model/rule';
import { endpointExample } from '../../model/upstream-examples';
import { counted, figure } from '../../parse/text/wording';
import { pathName } from '../../parse/upstream/record-paths';

const books = [{ id: 2, title: 'Ulysses' }];

export default defineRule({
  id: 'live-drift/too-few-records',
  severity: 'error',
  summary: 'An endpoint sends at least its min_count of records.',
  why: 'A result that has collapsed keeps its shape, so only a floor sees it.',
  fix: 'Find out what shrank: a default filter, a page size, or the data. Lower min_count only if the new size is right.',
  examples: { bad: endpointExample(books, { min_count: 20 }), good: endpointExample(books, { min_count: 1 }) },
  needs: ['shapeChecks'],
  judge: ({ shapeChecks: { examined, floors } }) => ({
    // A floor that holds does not make up for a shape that could not be compared.
    examined: Math.min(examined, floors.length),
    findings: floors
      .filter(({ count, least }) => count < least)
      .map(({ name, place, url, path, count, least }) => ({
        subject: name,
        ...place,
        message: `It sent ${counted(count, 'record')}, and min_count is ${figure(least)}.`,
        evidence: `${url}: counted at ${pathName(path)}`,
      })),
  }),
});
