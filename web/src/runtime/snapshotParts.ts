/** A snapshot file is a row of parts. Each is headed by its size and its digest. */
import { digest } from "./digest";
import type { OpenFile } from "./snapshotFile";

const HEAD_WORDS = 9;

async function headOf(part: Uint8Array): Promise<Uint32Array> {
  return Uint32Array.of(part.length, ...(await digest(part)));
}

export async function withHeads(parts: readonly Uint8Array[]): Promise<ArrayBufferView[]> {
  return (await Promise.all(parts.map(async (part) => [await headOf(part), part]))).flat();
}

export class PartReader {
  private at = 0;

  constructor(private readonly file: OpenFile) {}

  /** The size of the next part. */
  get size(): number {
    const [size = 0] = this.head();
    if (size > this.file.getSize()) throw new Error("It is damaged.");
    return size;
  }

  /** Reads the next part into these bytes. It throws if the part is damaged. */
  async next(into: Uint8Array = new Uint8Array(this.size)): Promise<Uint8Array> {
    const head = this.head();
    this.at += head.byteLength;
    this.at += this.file.read(into, { at: this.at });
    if (`${await headOf(into)}` !== `${head}`) throw new Error("It is damaged.");
    return into;
  }

  private head(): Uint32Array {
    const head = new Uint32Array(HEAD_WORDS);
    this.file.read(head, { at: this.at });
    return head;
  }
}
