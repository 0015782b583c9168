// Writes every generated file. With --check it writes nothing, and fails if one is stale.

import { readFileSync } from 'node:fs';
import { format, getFileInfo, resolveConfig } from 'prettier';
import { exists, writeAtomically } from '../io/files';
import { SETTINGS_SCHEMA } from '../options/settings-schema';
import { actionManifest } from './action-manifest';
import { CUE_KEYS } from './cue-keys';
import { META_VALIDATORS } from './meta-validators';
import { PORTFOLIO_SCHEMA, REPORT_SCHEMA } from './report-schema';
import { ruleIndex } from './rule-index';
import { VALIDATORS } from './validators';

const onlyChecks = process.argv.includes('--check');

async function emit(path: string, text: string): Promise<void> {
  const { ignored } = await getFileInfo(path, { ignorePath: '.prettierignore' });
  const formatted = ignored ? text : await format(text, { ...(await resolveConfig(path)), filepath: path });
  if (exists(path) && readFileSync(path, 'utf8') === formatted) return;
  if (!onlyChecks) return writeAtomically(path, formatted);
  console.error(`${path} is stale. Run: npm run generate`);
  process.exitCode = 1;
}

await emit('src/rules/index.ts', ruleIndex());
await emit('action.yml', actionManifest());
await emit('schemas/settings.schema.json', JSON.stringify(SETTINGS_SCHEMA, null, 2));
await emit('schemas/report.schema.json', JSON.stringify(REPORT_SCHEMA, null, 2));
await emit('schemas/portfolio.schema.json', JSON.stringify(PORTFOLIO_SCHEMA, null, 2));
for (const [path, code] of Object.entries({ ...VALIDATORS, ...META_VALIDATORS, ...CUE_KEYS })) await emit(path, code());
// These read the rules, so they load only now that the index is written.
const [{ PAGES }, { RULE_PAGES }] = [await import('./pages'), await import('./rule-pages')];
const [{ WORKFLOWS }, { PORTFOLIO_WORKFLOWS }] = [await import('./workflows'), await import('./portfolio-workflow')];
for (const [path, page] of Object.entries({ ...PAGES, ...RULE_PAGES, ...WORKFLOWS, ...PORTFOLIO_WORKFLOWS }))
  await emit(path, await page());
