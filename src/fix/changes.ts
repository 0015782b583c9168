// Edits as bytes. A file is never decoded and encoded again, so all that an edit does not name stays as it is.

import { join, relative, sep } from 'node:path';
import { formatPatch, structuredPatch } from 'diff';
import { readKept, realPath } from '../io/files';
import type { Project } from '../io/project';
import type { Replacement } from '../io/replace';
import { UsageError } from '../model/errors';
import type { Edit } from '../model/fix';
import { decodeText, encodingOf } from '../parse/text/decode';
import { offsetsOf } from './locate';

export interface Change extends Replacement {
  /** From the repository's root, with links followed. */
  file: string;
}

function edited(bytes: Buffer, edits: Edit[]): Buffer {
  const encoding = encodingOf(bytes);
  const spelt = (text: string): Buffer => {
    const units = Buffer.from(text, encoding.startsWith('utf-16') ? 'utf16le' : 'latin1');
    return encoding === 'utf-16be' ? units.swap16() : units;
  };
  const [width, all] = [spelt(' ').length, bytes.toString('latin1')];
  const startOf = ({ from, occurrence }: Edit): number =>
    offsetsOf(all, spelt(from).toString('latin1')).filter((at) => at % width === 0)[occurrence] ?? NaN;
  // Two names of one file give the same edit twice.
  return [...new Map(edits.map((edit) => [startOf(edit), edit]))]
    .sort(([a], [b]) => b - a)
    .reduce(
      (rest, [at, { from, to }]) =>
        Buffer.concat([rest.subarray(0, at), spelt(to), rest.subarray(at + from.length * width)]),
      bytes,
    );
}

export function changesOf(project: Project, edits: Edit[]): Change[] {
  const pathOf = ({ file }: Edit): string => realPath(join(project.root, file));
  return [...new Set(edits.map(pathOf))].sort().map((path) => {
    const [file, before] = [relative(project.root, path).replaceAll(sep, '/'), readKept(path)];
    const own = edits.filter((edit) => pathOf(edit) === path);
    const text = decodeText(before).replace(/\r\n?/g, '\n');
    if (own.some((edit) => project.read(edit.file) !== text))
      throw new UsageError(`${file} changed while it was being read. Nothing was written.`);
    return { file, path, before, after: edited(before, own) };
  });
}

/** A unified diff, which `git apply` takes for files in UTF-8. */
export function diffOf(changes: Change[]): string {
  const textOf = (bytes: Buffer): string => (encodingOf(bytes) === 'utf-8' ? bytes.toString() : decodeText(bytes));
  const patches = changes.map(({ file, before, after }) =>
    structuredPatch(`a/${file}`, `b/${file}`, textOf(before), textOf(after), undefined, undefined, { context: 3 }),
  );
  const headers = { includeIndex: false, includeUnderline: false, includeFileHeaders: true };
  return patches.map((patch) => formatPatch(patch, headers)).join('');
}
