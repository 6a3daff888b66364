/** Long questions travel as zlib data in URL-safe base 64. */

import { unzlibSync, zlibSync } from "fflate";

export function pack(text: string): string {
  const bytes = zlibSync(new TextEncoder().encode(text), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The packed text, or undefined if it was altered, cut short or holds over `most` bytes. */
export function unpack(packed: string, most: number): string | undefined {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const text = unzlibSync(bytes, { out: new Uint8Array(most) });
    // fflate skips the checksum, and without it a changed letter could give another question.
    if (adler32(text) !== new DataView(bytes.buffer).getUint32(bytes.length - 4)) return undefined;
    return new TextDecoder("utf-8", { fatal: true }).decode(text);
  } catch {
    return undefined;
  }
}

function adler32(bytes: Uint8Array): number {
  let sum = 1;
  let sumOfSums = 0;
  for (const byte of bytes) {
    sum = (sum + byte) % 65521;
    sumOfSums = (sumOfSums + sum) % 65521;
  }
  return sumOfSums * 65536 + sum;
}
