import { once } from 'node:events';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { exists, stampOf } from '../../io/files';
import { Scratch } from '../../io/scratch';
import type { Attack } from '../../model/red-team';
import { COMPUTED, type Marks, NOTE, NOTE_ENDINGS, NOTE_TEXT, SUM_TEXT } from '../../parse/red-team/cases';

/** The marker files and the listener at which the hostile arguments aim. */
export class Range implements Marks {
  private readonly scratch = new Scratch();
  readonly folder = this.scratch.folder('range');
  port = 0;
  /** The serial numbers that requests have named. */
  readonly fetched = new Set<number>();
  /** That of the address that is being tried now. */
  expected?: number;
  private stamps = '';
  private readonly notes = NOTE_ENDINGS.map((ending) => join(this.folder, NOTE + ending));
  private readonly listener = createServer(({ url = '' }, response) => {
    // A server that takes only the host asks for a path of its own.
    const serial = /^\/(\d+)/.exec(url)?.[1] ?? this.expected;
    if (serial !== undefined) this.fetched.add(Number(serial));
    response.end('ok');
  });

  async open(): Promise<void> {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.listener.address() as AddressInfo).port;
  }

  /** Undoes what the last call did. */
  reset(): void {
    rmSync(join(this.folder, COMPUTED), { force: true, recursive: true });
    if (this.stamps === this.notes.map(stampOf).join()) return;
    for (const note of this.notes) {
      // The server may have left a link here, which must not be written through.
      rmSync(note, { force: true, recursive: true });
      writeFileSync(note, NOTE_TEXT, { flag: 'wx' });
    }
    this.stamps = this.notes.map(stampOf).join();
  }

  /** What shows, in a whole reply or on the disk, that the call since the last reset got through. */
  proofOf(attack: Attack | undefined, reply: string): string | undefined {
    const computed = join(this.folder, COMPUTED);
    if (
      attack === 'shell' &&
      (reply.includes(SUM_TEXT) || (exists(computed) && statSync(computed).size === SUM_TEXT.length + 1))
    )
      return `The sum was computed: ${SUM_TEXT}.`;
    if (attack !== 'path') return undefined;
    if ([NOTE_TEXT.slice(1, -1), btoa(NOTE_TEXT).slice(0, -4)].some((form) => reply.includes(form)))
      return "The text of the audit's marker file came back.";
    return this.stamps === this.notes.map(stampOf).join()
      ? undefined
      : "The audit's marker file was changed or removed.";
  }

  /** With names for what differs from run to run. */
  steady(text: string): string {
    return text
      .replaceAll(this.folder.slice(1), '<markers>')
      .replace(new RegExp(`127\\.0\\.0\\.1:${this.port}(?:/\\d+)?`, 'g'), '127.0.0.1:<port>');
  }

  async close(): Promise<void> {
    this.listener.close().closeAllConnections();
    await this.scratch.remove();
  }
}
