/** Long questions travel as zlib data in URL-safe base 64. */

import { unzlibSync, zlibSync } from "fflate";

const BEST_RATIO = 1032; // deflate can pack no tighter

export function pack(text: string): string {
  const bytes = zlibSync(new TextEncoder().encode(text), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export const TOO_LONG = Symbol();

/** The packed text, TOO_LONG if it is over `most` bytes, or undefined if it was altered or cut. */
export function unpack(packed: string, most: number): string | typeof TOO_LONG | undefined {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const room = Math.min(most + 1, bytes.length * BEST_RATIO);
    const text = unzlibSync(bytes, { out: new Uint8Array(room) });
    if (text.length > most) return TOO_LONG;
    // A changed letter could give another question, and fflate sums only what it packs.
    if (`${zlibSync(text, { level: 0 }).slice(-4)}` !== `${bytes.slice(-4)}`) return undefined;
    return new TextDecoder("utf-8", { fatal: true }).decode(text);
  } catch {
    return undefined;
  }
}
