const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines, holding no more than `limit` bytes of any one. */
export class LineSplitter {
  readonly #limit: number;
  #parts: Buffer[] = [];
  #length = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** The lines that this chunk ends. One that was over the limit comes as undefined. */
  push(chunk: Buffer): (string | undefined)[] {
    const lines: (string | undefined)[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      const isWhole = this.#length === 0 && end - start <= this.#limit;
      lines.push(isWhole ? chunk.toString("utf8", start, end) : this.#finish(chunk.subarray(start, end)));
      start = end + 1;
    }
    if (start < chunk.length) this.#hold(chunk.subarray(start));
    return lines;
  }

  #hold(part: Buffer): void {
    this.#length += part.length;
    if (this.#length <= this.#limit) this.#parts.push(part);
    else this.#parts = [];
  }

  #finish(lastPart: Buffer): string | undefined {
    this.#hold(lastPart);
    const line = this.#length <= this.#limit ? Buffer.concat(this.#parts).toString() : undefined;
    this.#parts = [];
    this.#length = 0;
    return line;
  }
}
