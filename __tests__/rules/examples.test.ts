import { describe, expect, test } from '@jest/globals';
import { RULES } from '../../src/rules';
import { auditScript } from '../../src/tooling/scripted';

describe.each(RULES.map((rule) => [rule.id, rule] as const))('%s', (id, { examples }) => {
  test('fires on its bad example', async () => {
    const { findings } = await auditScript(examples.bad, [id]);
    expect(findings.map(({ rule }) => rule)).toContain(id);
    for (const { message, evidence } of findings) {
      expect(message).toMatch(/\S.*[.?]$/);
      expect(evidence).toMatch(/\S/);
      expect(message + evidence).not.toMatch(/undefined|NaN|\[object/);
    }
  });

  test('measures its good example, and is quiet', async () => {
    const { findings, probes } = await auditScript(examples.good, [id]);
    expect(findings).toEqual([]);
    expect(probes.find((probe) => id.startsWith(`${probe.id}/`))).toMatchObject({ status: 'clean', gaps: [] });
  });
});
