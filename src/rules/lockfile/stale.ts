import { defineRule, judgeEach } from '../../model/rule';

const files = { 'pyproject.toml': '[project]\nname = "books"\n', 'uv.lock': 'version = 1\n' };

export default defineRule({
  id: 'lockfile/stale',
  aliases: ['LOCK_STALE'],
  severity: 'error',
  online: true,
  summary: 'With --online, "uv lock --check" or "poetry check --lock" finds the lock up to date.',
  why: 'The tool also sees what a comparison of ranges cannot: markers, sources and the Python version.',
  fix: 'Run uv lock or poetry lock, and commit the lockfile.',
  examples: {
    bad: { files, programs: { uv: 'echo The lockfile needs to be updated; exit 1' } },
    good: { files, programs: { uv: 'exit 0' } },
  },
  needs: ['lockChecks'],
  judge: ({ lockChecks }) =>
    judgeEach(lockChecks, ({ name, command, failure }) =>
      failure
        ? { subject: name, file: name, message: `${command} says that it is stale.`, evidence: failure }
        : undefined,
    ),
});
