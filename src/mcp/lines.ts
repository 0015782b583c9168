const LF = 0x0a;

/** Cuts a byte stream at LF and nowhere else: `readline` would also cut at U+2028 inside a JSON string. */
export class LineSplitter {
  private parts: Buffer[] = [];
  private length = 0;
  private overflowed = false;

  constructor(
    private readonly maxBytes: number,
    private readonly onLine: (line: Buffer) => void,
    private readonly onOverflow: () => void,
  ) {}

  /** Takes nothing more after a line that is too long. */
  push(chunk: Buffer): void {
    for (let start = 0; start < chunk.length && !this.overflowed;) {
      const found = chunk.indexOf(LF, start);
      const end = found < 0 ? chunk.length : found;
      this.parts.push(chunk.subarray(start, end));
      this.length += end - start;
      start = end + 1;
      if (this.length > this.maxBytes) {
        this.overflowed = true;
        this.parts = [];
        this.length = 0;
        this.onOverflow();
      } else if (found >= 0) this.onLine(this.takeRest());
    }
  }

  /** What has come since the last LF. */
  takeRest(): Buffer {
    const [first] = this.parts;
    const line = first && this.parts.length === 1 ? first : Buffer.concat(this.parts, this.length);
    this.parts = [];
    this.length = 0;
    return line;
  }
}
