/** Lists of amounts, held as they were typed. */

export interface Seats {
  /** By seat. Both lists may stop short of the last seat. */
  names: string[];
  stacks: string[];
}

export function padded(texts: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, index) => texts[index] ?? "");
}

export function withText(texts: readonly string[], index: number, text: string): string[] {
  return padded(texts, Math.max(texts.length, index + 1)).with(index, text);
}
