import { readFileSync } from 'node:fs';
import { OUTPUTS, OWN_INPUTS } from '../action/interface';
import { meaningOf, usageOf } from '../cli/help';
import { CLIENTS } from '../model/clients';
import { LIMITS } from '../model/limits';
import { offeredAs, SHORTHANDS } from '../options/table';
import { figure, seconds, size } from '../parse/text/wording';
import { overallTable, wrongTable } from './accuracy';
import { runCorpus } from './corpus';
import { describeInput } from './action-manifest';
import { filled, table } from './markdown';

function optionTable(): string {
  const flags = offeredAs('flag').map((spec) => {
    const aliases = (spec.aliases ?? []).map((alias) => ` Also \`--${alias}\`.`).join('');
    return [`\`${usageOf(spec)}\``, meaningOf(spec) + aliases];
  });
  const short = Object.entries(SHORTHANDS).map(([flag, [name, value]]) => [
    `\`--${flag}\``,
    `The same as \`--${name} ${value}\`.`,
  ]);
  return table(['Option', 'Meaning'], [...flags, ...short]);
}

function limitTable(): string {
  const comments = readFileSync('src/model/limits.ts', 'utf8').matchAll(/^ {2}\/\*\* (.+) \*\/\n {2}(\w+):/gm);
  const rows = [...comments].map(([, comment = '', name = '']) => {
    const value = LIMITS[name as keyof typeof LIMITS];
    const bytes = value % 1024 === 0 && value < 2 ** 20 ? `${value / 1024} KiB` : size(value);
    return [name.endsWith('Ms') ? seconds(value) : name.endsWith('Bytes') ? bytes : figure(value), comment];
  });
  return table(['Limit', 'What it bounds'], rows);
}

/** The pages of the manual that are generated, in whole or between markers. */
export const PAGES: Record<string, () => string | Promise<string>> = {
  'docs/cli.md': () => filled('docs/cli.md', { options: optionTable() }),
  'docs/limits.md': () => filled('docs/limits.md', { limits: limitTable() }),
  'docs/clients.md': () =>
    filled('docs/clients.md', {
      clients: table(
        ['Client', 'Name under `clients`', 'Checked'],
        CLIENTS.map(({ id, name, family, optIn }) => [
          name,
          `\`${id}\`${family ? `, or \`${family}\`` : ''}`,
          optIn ? 'Only if listed' : 'Always',
        ]),
      ),
    }),
  'docs/accuracy.md': async () => {
    const trials = await runCorpus();
    return filled('docs/accuracy.md', { overall: overallTable(trials), wrong: wrongTable(trials) });
  },
  'docs/action.md': () =>
    filled('docs/action.md', {
      inputs: table(
        ['Input', 'Meaning'],
        OWN_INPUTS.map((spec) => [`\`${spec.name}\``, describeInput(spec)]),
      ),
      outputs: table(
        ['Output', 'Meaning'],
        Object.entries(OUTPUTS).map(([name, meaning]) => [`\`${name}\``, meaning]),
      ),
    }),
};
