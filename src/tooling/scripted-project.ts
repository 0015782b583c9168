import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Json, type JsonObject, objectOf, stringsOf } from '../model/json';

/** Writes files into a repository, which it starts if need be, and commits them. What is no text is written as JSON. */
export function commit(dir: string, files: Record<string, Json | undefined>, message = 'Change files'): void {
  mkdirSync(dir, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  const author = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
    '-c',
    'core.autocrlf=false',
  ];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-q', '--allow-empty', '-m', message],
  ])
    execFileSync('git', [...author, ...args], { cwd: dir });
}

/** The repository of a script: its `files`, then `later` as a second commit. Its `programs` stand in for tools that need the network. */
export function projectOf({ files, later, programs, tags, commits }: JsonObject, folder: string): string {
  const dir = join(folder, 'project');
  for (const step of later ? [files, later] : [files]) commit(dir, objectOf(step));
  for (const tag of stringsOf(tags)) execFileSync('git', ['update-ref', `refs/tags/${tag}`, 'HEAD'], { cwd: dir });
  for (const message of stringsOf(commits)) commit(dir, {}, message);
  mkdirSync(join(folder, 'bin'));
  for (const [name, line] of Object.entries(objectOf(programs)))
    writeFileSync(join(folder, 'bin', name), `#!/bin/sh\n${line as string}\n`, { mode: 0o755 });
  return dir;
}

/** The folder in which a script's other repositories are checked out. */
export function checkoutsOf({ checkouts }: JsonObject, folder: string): string {
  const root = join(folder, 'checkouts');
  for (const [name, files] of Object.entries(objectOf(checkouts))) commit(join(root, name), objectOf(files));
  return root;
}
