// The package as users get it: installed elsewhere, with nothing of the checkout in reach.

import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { commit } from '../../src/tooling/scripted-project';
import { brief, fixture, folder } from '../support/run';

const run = (command: string, args: string[], cwd: string) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'npm pack'() {
    const place = folder();
    run('npm', ['pack', '--pack-destination', place], '.');
    return join(place, readdirSync(place)[0]);
  },
  'a git URL'() {
    const place = folder();
    for (const file of run('git', ['ls-files', '--', '.', ':!dist'], '.').trim().split('\n'))
      cpSync(file, join(place, file));
    cpSync('dist', join(place, 'dist'), { recursive: true });
    commit(place, {});
    return `git+file://${place}`;
  },
};

test.each(Object.entries(SOURCES))(
  'from %s, it audits a server and a Python project',
  (_, source) => {
    const home = folder({
      'package.json': {},
      'books/pyproject.toml': '[project]\nname = "books"\nversion = "1.2.0"\n',
      'books/books/__init__.py': '__version__ = "1.1.0"\n',
    });
    cpSync(fixture('demo.mjs'), join(home, 'demo.mjs'));
    run('npm', ['install', '--no-audit', '--no-fund', source()], home);
    const audit = (...args: string[]) =>
      JSON.parse(run(join(home, 'node_modules/.bin/mcp-steward'), ['--json', ...args], home));
    expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['mcp-steward']);
    expect(audit('--', 'node', 'demo.mjs')).toMatchObject({ verdict: 'WARN', server: { name: 'demo-library' } });
    expect(brief(audit('--dir', 'books').findings)).toContainEqual(
      expect.stringMatching(/^warning identity\/version-mismatch/),
    );
  },
  300_000,
);
