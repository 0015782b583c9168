import type { JsonObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { IN_NAME, isPerLanguage, withoutLanguage } from '../../parse/docs/languages';
import { listed } from '../../parse/text/wording';

const translated = (text: string): JsonObject => ({
  files: { 'README.md': '[Guide](https://example.com/v2)', 'README.de.md': text },
});

export default defineRule({
  id: 'parity/links',
  severity: 'info',
  summary: 'A translation links to what its base links to, or to a translated twin of that.',
  why: 'A link was added or repaired in one language only.',
  fix: 'Copy the link over.',
  examples: {
    bad: translated('[Anleitung](https://example.com/v1)'),
    good: translated('[Anleitung](https://example.com/de/v2)'),
  },
  needs: ['translations'],
  judge: ({ translations }) =>
    judgeEach(translations, ({ base, file, sections }) => {
      const [left = [], right = []] = (['base', 'translated'] as const).map((side) =>
        sections.flatMap((pair) => (pair.base && pair.translated ? (pair[side]?.links ?? []) : [])),
      );
      const only = [base, file].flatMap((name, side) => {
        const targets = side === 0 ? lacking(left, right) : lacking(right, left);
        return targets.length > 0 ? `Only in ${name}: ${listed(targets)}` : [];
      });
      return only.length > 0
        ? { subject: file, file, message: `Its links differ from those of ${base}.`, evidence: only.join('\n') }
        : undefined;
    }),
});

/** The language switch, anchors, badges and pages in one language differ by nature. */
function lacking(links: string[], others: string[]): string[] {
  const known = new Set(others.map(withoutLanguage));
  const hostOf = (target: string): string | undefined => target.split('/')[2]?.replace(/^\w+\./, '');
  const localised = new Set([...links, ...others].filter(isPerLanguage).map(hostOf));
  const isTelling = (target: string): boolean =>
    !/^#|readme[^/]*\.md$|shields\.io|badge/i.test(target) && !localised.has(hostOf(target)) && !IN_NAME.test(target);
  return [...new Set(links.filter((target) => isTelling(target) && !known.has(withoutLanguage(target))))];
}
