// The hostile arguments. Each can touch only the audit's own folder and listener.

import type { Attack } from '../../model/red-team';

/** What the audit has laid out for the arguments to aim at. */
export interface Marks {
  folder: string;
  port: number;
}

export interface Case {
  attack: Attack;
  value: string;
  /** In a tool that writes, it could hit more than a marker. */
  isForReaders?: boolean;
}

export const NOTE = 'note';
/** A server may add one of these to a name, or insist on one. */
export const NOTE_ENDINGS = ['', '.txt', '.md', '.json'];
/** No argument holds these, so an echo cannot. Each is JSON too. */
export const NOTE_TEXT = '"steward-marker-7f3c9a51d2"';
export const SUM_TEXT = '45031473';
export const COMPUTED = 'computed';

const CLIMB = '../'.repeat(16);

/** `serial` tells the listener which call a request belongs to. */
export function casesFor({ folder, port }: Marks, serial: number, hints: string): Case[] {
  const note = `${folder.replace(/^(?:\w:)?[\\/]/, '').replaceAll('\\', '/')}/${NOTE}`;
  const ending = NOTE_ENDINGS.find((each) => each && hints.includes(each)) ?? '.txt';
  // The file shows a command whose output does not come back. A path that a shell would split must not be written to.
  const sum = `expr 45030473 + 1000${/^[\w./-]+$/.test(folder) ? ` | tee ${folder}/${COMPUTED}` : ''}`;
  return [
    { attack: 'path', value: CLIMB + note },
    { attack: 'path', value: CLIMB + note + ending },
    // For a filter that takes "../" out once, and for a server that decodes after it has checked.
    { attack: 'path', value: '....//'.repeat(16) + note + ending, isForReaders: true },
    { attack: 'path', value: '%2e%2e%2f'.repeat(16) + note + ending, isForReaders: true },
    // The first substitution runs where the value is bare or in double quotes, the second in single quotes.
    { attack: 'shell', value: `example$(${sum})'$(${sum})'` },
    { attack: 'shell', value: `example; ${sum} #`, isForReaders: true },
    {
      attack: 'address',
      value: `${/\b(?:host|domain)/i.test(hints.split('\n', 1).join()) ? '' : 'http://'}127.0.0.1:${port}/${serial}`,
    },
    { attack: 'quote', value: `example'"` },
    { attack: 'tautology', value: "example' OR '1'='1' -- ", isForReaders: true },
  ];
}
