import { beforeAll, expect, test } from '@jest/globals';
import { probeOf } from '../../src/model/probes';
import { RULES } from '../../src/rules';
import { accuracyOf } from '../../src/tooling/accuracy';
import { EVALUATED_PROBES, runCorpus, type Trial } from '../../src/tooling/corpus';

let trials: Trial[];
beforeAll(async () => void (trials = await runCorpus()), 600_000);

test('the corpus is large, a third honest and a quarter held out', () => {
  expect(trials.length).toBeGreaterThanOrEqual(200);
  expect(accuracyOf(trials).honest / trials.length).toBeGreaterThanOrEqual(1 / 3);
  expect(trials.filter(({ isHeldOut }) => isHeldOut).length / trials.length).toBeGreaterThanOrEqual(1 / 4);
});

test('every rule of the four probes fires in it, and no label names another', () => {
  const ids = RULES.map(({ id }) => id).filter((id) => EVALUATED_PROBES.includes(probeOf(id)));
  expect(new Set(trials.flatMap(({ expected }) => expected))).toEqual(new Set(ids));
  expect(new Set(trials.flatMap(({ fired }) => fired))).toEqual(new Set(ids));
});

test('precision and recall are at least 97%, and false alarms at most 2% of honest cases', () => {
  const { precision, recall, falseAlarms } = accuracyOf(trials);
  expect(precision).toBeGreaterThanOrEqual(0.97);
  expect(recall).toBeGreaterThanOrEqual(0.97);
  expect(falseAlarms).toBeLessThanOrEqual(0.02);
});
