// fixtures/stored/ holds what released versions wrote. Those files are never edited: a new format gets a new folder.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Budget } from '../../src/graded/budget';
import { BUDGET_DEFAULTS } from '../../src/model/graded';
import { cli, folder, probeIn, steward } from '../support/run';

describe.each(readdirSync('fixtures/stored'))('the files of %s', (version) => {
  function copy() {
    const cwd = folder();
    cpSync('fixtures/servers', cwd, { recursive: true });
    cpSync(join('fixtures/stored', version), cwd, { recursive: true });
    return cwd;
  }

  test('the settings are obeyed, the snapshot shows no change, and the baseline knows its findings', async () => {
    const { report, code } = await steward([], { cwd: copy() });
    expect(code).toBe(0);
    expect(['surface', 'contract', 'own-checks'].map((id) => probeIn(report, id).status)).toEqual(
      Array(3).fill('clean'),
    );
    expect(report.suppressed.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(
      expect.arrayContaining(['warning security/unannotated-write', 'error compat/array-without-items']),
    );
  });

  test.each(['report.json', 'portfolio.json'])('%s is read whole, and rendered', async (file) => {
    const cwd = copy();
    const { stdout } = await cli(['report', file, '--json'], { cwd });
    expect(JSON.parse(stdout)).toMatchObject(JSON.parse(readFileSync(join(cwd, file), 'utf8')));
    for (const format of ['text', 'markdown', 'html'])
      expect((await cli(['report', file, '--format', format], { cwd })).stdout).toContain('books');
  });

  test('the budget remembers its tokens and its breaker', () => {
    const budget = new Budget(
      { ...BUDGET_DEFAULTS, file: join(copy(), 'budget.json') },
      () => new Date('2026-12-25T11:00:00Z'),
    );
    expect(budget.state().tokens).toBe(1200);
    expect(budget.reserve(1)).toContain('The breaker is open');
  });
});
