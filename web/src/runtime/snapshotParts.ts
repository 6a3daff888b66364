/** A snapshot file is a row of parts. Each has a head of three words: its size and two sums. */
import type { OpenFile } from "./snapshotFile";

/** A run is summed while it is still in the processor's cache. */
const RUN_BYTES = 1 << 18;

export function withHeads(parts: readonly Uint8Array[]): Uint8Array[] {
  return parts.flatMap((part) => {
    const words = new Uint8Array(inWholeWords(part.length));
    words.set(part);
    const head = Int32Array.of(part.length, 0, 0);
    addUp(words, head);
    return [new Uint8Array(head.buffer), words];
  });
}

export class PartReader {
  private at = 0;

  constructor(private readonly file: OpenFile) {}

  /** The size of the next part. */
  get size(): number {
    const [size = -1] = this.head();
    if (size < 0 || size > this.file.getSize()) throw new Error("It is damaged.");
    return size;
  }

  /** Reads the next part into these bytes. It throws if the part is damaged. */
  next(into: Uint8Array = new Uint8Array(inWholeWords(this.size))): Uint8Array {
    const [head, size] = [this.head(), this.size];
    const found = Int32Array.of(size, 0, 0);
    this.at += head.byteLength;
    for (let start = 0; start < into.length; start += RUN_BYTES) {
      const run = into.subarray(start, start + RUN_BYTES);
      this.at += this.file.read(run, { at: this.at });
      addUp(run, found);
    }
    if (`${found}` !== `${head}`) throw new Error("It is damaged.");
    return into.subarray(0, size);
  }

  private head(): Int32Array {
    const head = Int32Array.of(-1, 0, 0);
    this.file.read(new Uint8Array(head.buffer), { at: this.at });
    return head;
  }
}

function inWholeWords(bytes: number): number {
  return Math.ceil(bytes / 4) * 4;
}

/** Fletcher's sums, a word at a time, which is several times quicker than SHA-256. */
function addUp(bytes: Uint8Array, head: Int32Array): void {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  let sum = head[1] as number;
  let sumOfSums = head[2] as number;
  for (let at = 0; at < words.length; at++) {
    sum = (sum + (words[at] as number)) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  head.set([sum, sumOfSums], 1);
}
