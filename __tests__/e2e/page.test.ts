// The HTML report in a real browser.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Browser, chromium } from 'playwright-core';
import { cli, folder } from '../support/run';
import { tool } from '../support/saved';
import { HOSTILE, poisoned } from '../support/watching';

const SCRIPT = '<script>document.title="taken"</script>';
let browser: Browser;
let url: string;

beforeAll(async () => {
  const cwd = folder({
    'tools.json': [
      poisoned(`get_tip${'_long'.repeat(35)}`, `${SCRIPT} ${HOSTILE}`),
      tool({ name: SCRIPT, description: 'Word. '.repeat(150) }),
    ],
  });
  await cli(['tools', 'tools.json', '--format', 'html', '--output', 'report.html'], { cwd });
  url = pathToFileURL(join(cwd, 'report.html')).href;
  const executablePath = process.env
    .PATH!.split(delimiter)
    .flatMap((bin) => ['chromium', 'google-chrome', 'chromium-browser'].map((name) => join(bin, name)))
    .find(existsSync);
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser?.close());

/** Runs in the page: the lowest WCAG contrast of any text against what is behind it, and the page's own lightness. */
function measure() {
  const luminance = (colour: string) => {
    const [r, g, b] = colour.match(/[\d.]+/g)!.map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (element: Element): number => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour.endsWith(', 0)') ? behind(element.parentElement!) : luminance(colour);
  };
  const ratios = [...document.querySelectorAll('main *')].map(
    (element) => luminance(getComputedStyle(element).color) / behind(element),
  );
  return {
    contrast: Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio))),
    isDark: behind(document.body) < 0.5,
    width: document.documentElement.scrollWidth,
  };
}

test.each([
  ['light', 1200],
  ['dark', 375],
] as const)(
  'in %s, %i pixels wide, it is legible, loads nothing, and shows audited text as text',
  async (colorScheme, width) => {
    const page = await browser.newPage({ colorScheme, viewport: { width, height: 800 } });
    const events: string[] = [];
    page.on('request', (request) => events.push(request.url())).on('console', (message) => events.push(message.text()));
    await page.goto(url);
    expect([events, await page.locator('script, img, a, iframe').count()]).toEqual([[url], 0]);
    expect(await page.locator('h1').innerText()).toMatch(/^FAIL/);
    expect(await page.locator('main').innerText()).toContain(SCRIPT);
    const { contrast, ...rest } = await page.evaluate(measure);
    expect([contrast >= 4.5, rest]).toEqual([true, { isDark: colorScheme === 'dark', width }]);

    const folded = page.locator('details', { hasText: 'quality/long-description' });
    expect(await folded.locator('pre').isVisible()).toBe(false);
    await folded.locator('summary').click();
    expect(await folded.locator('pre').isVisible()).toBe(true);
  },
);
