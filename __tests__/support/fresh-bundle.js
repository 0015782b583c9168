import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Tests run the source as it is now, bundled as users get it. STEWARD_DIST names a bundle to use instead. */
export default function bundleOnce() {
  const scratch = mkdtempSync(join(tmpdir(), 'steward-tests-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.STEWARD_SCRATCH = scratch;
  if (process.env.STEWARD_DIST) return;
  process.env.STEWARD_DIST = join(scratch, 'dist');
  execFileSync(process.execPath, ['--import', 'tsx', 'src/tooling/bundle.ts', process.env.STEWARD_DIST]);
}
