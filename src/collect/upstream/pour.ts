// One stream of bytes, poured into every reader that wants it.

import { gunzipped } from '../../io/download';
import { HttpError } from '../../io/http';
import { LIMITS } from '../../model/limits';
import type { Read, Records } from '../../model/upstream';
import { blockDecoder } from '../../parse/tables/decoder';
import { impostorIn } from '../../parse/tables/impostors';
import { type Sink, Unusable } from '../../parse/tables/sink';
import { size } from '../../parse/text/wording';

type Stop = Records['stop'];

/** Decodes for one sink, and keeps its fault from the others. */
export class Intake<T> {
  private readonly decode: (block: Buffer) => string;
  private hasText = false;
  private problem?: string;

  constructor(
    private readonly sink: Sink<T>,
    private readonly format: 'csv' | 'json',
    encoding?: string,
  ) {
    this.decode = blockDecoder(encoding);
  }

  get isFull(): boolean {
    return this.sink.isFull;
  }

  get isDone(): boolean {
    return this.problem !== undefined || this.sink.isFull;
  }

  write(block: Buffer): void {
    if (this.isDone) return;
    this.attempt(() => {
      const text = this.decode(block);
      const impostor = this.hasText ? undefined : impostorIn(text, this.format);
      if (impostor) throw new Unusable(`is ${impostor}, not ${this.format.toUpperCase()}.`);
      this.hasText ||= text.trim() !== '';
      this.sink.write(text);
    });
  }

  /** `stop` is why the bytes ended early, if they did. */
  result(stop: Stop): Read<T> {
    if (!this.hasText) this.problem ??= stop ? `could not be read. ${stop.reason}` : 'is empty.';
    if (this.problem !== undefined) return { problem: this.problem };
    const result = this.attempt(() => this.sink.end(!stop && !this.isFull));
    return result ?? { problem: stop ? `could not be read to its end. ${stop.reason}` : (this.problem ?? '') };
  }

  private attempt<R>(work: () => R): R | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      this.problem = error.message;
      return undefined;
    }
  }
}

/** Says why it stopped before the end, if it did. Blocks have one size, so that no result depends on the network's packets. */
export async function pour(source: AsyncIterable<Buffer>, intakes: Intake<unknown>[]): Promise<Stop> {
  const block = LIMITS.tableHeadBytes;
  let [pending, total] = [Buffer.alloc(0), 0];
  let stop: Stop;
  try {
    // A .gz file may be packed once more on its way.
    for await (const chunk of gunzipped(gunzipped(source))) {
      pending = Buffer.concat([pending, chunk]);
      for (; pending.length >= block; pending = pending.subarray(block), total += block) {
        if (total >= LIMITS.downloadBytes)
          return { isFault: false, reason: `No more than ${size(LIMITS.downloadBytes)} are read.` };
        for (const intake of intakes) intake.write(pending.subarray(0, block));
      }
      if (intakes.every(({ isDone }) => isDone)) return undefined;
    }
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    stop = { isFault: true, reason: error.message };
  }
  for (const intake of intakes) intake.write(pending);
  return stop;
}
