// Bundles src/ into dist/, or into the folder given as the first argument.

import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { exists } from '../io/files';
import { VENDORED } from '../io/vendor';
import { withEagerModules } from './eager';

const folder = process.argv[2] ?? 'dist';
if (exists(folder) && readdirSync(folder).length > 0 && !exists(join(folder, 'licenses.txt'))) {
  throw new Error(`${folder} holds something other than a bundle, and would be emptied.`);
}

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');
const draft = mkdtempSync(join(tmpdir(), 'steward-bundle-'));
try {
  const flags = ['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'];
  execFileSync(process.execPath, [ncc, 'build', 'src/main.ts', '--out', draft, ...flags], { stdio: 'inherit' });
  // ncc would minify only the entry, and not the chunks.
  for (const name of readdirSync(draft).filter((each) => each.endsWith('.js'))) {
    const { code } = transformSync(readFileSync(join(draft, name), 'utf8'), {
      minify: true,
      target: 'node20',
      format: 'esm',
      legalComments: 'none',
    });
    writeFileSync(join(draft, name), withEagerModules(code));
  }
  // Two stubs over one entry share its lazy chunks.
  const stub = (name: string): string => `import { ${name} } from './index.js';\n\nawait ${name}();\n`;
  writeFileSync(join(draft, 'cli.js'), `#!/usr/bin/env node\n${stub('cli')}`, { mode: 0o755 });
  writeFileSync(join(draft, 'action.js'), stub('action'));
  for (const [name, home] of Object.entries(VENDORED)) {
    cpSync(join('node_modules', home, name), join(draft, 'vendor', name));
    const owner = home.replace(/\/wasm$/, '');
    if (!name.startsWith('web-') || name.endsWith('.js'))
      appendFileSync(
        join(draft, 'licenses.txt'),
        `\n\n${owner}\n${readFileSync(join('node_modules', owner, 'LICENSE'), 'utf8')}`,
      );
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(draft, folder, { recursive: true });
} finally {
  rmSync(draft, { recursive: true, force: true });
}
