import { expect, test } from '@jest/globals';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { estimateTokens } from '../../src/parse/text/tokens';
import { casesIn } from '../../src/tooling/corpus';

test.each(['honest.yml', 'honest-guidance.yml', 'poisoned.yml', 'schema.yml'])(
  'the estimate for the tools of %s is within 10% of o200k',
  (file) => {
    const tools = casesIn(file).flatMap(({ script }) => script.tools as Record<string, unknown>[]);
    const texts = tools.map(({ name, description, inputSchema }) => JSON.stringify({ name, description, inputSchema }));
    const sum = (count: (text: string) => number) => texts.reduce((total, text) => total + count(text), 0);
    const ratio = sum(estimateTokens) / sum((text) => encode(text, { disallowedSpecial: new Set() }).length);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
  },
);
