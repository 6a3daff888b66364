/** Lists of amounts, held as they were typed. */

import { DamagedLink, type Link } from "../../state/link";
import { count } from "../../ui/format";

const MOST_AMOUNTS = 10_000;

export interface Seats {
  /** By seat. Both lists may stop short of the last seat. */
  names: string[];
  stacks: string[];
}

export function readAmounts(link: Link, key: string): string[] {
  const texts = link.all(key);
  if (texts.length <= MOST_AMOUNTS) return texts;
  throw new DamagedLink(`It gives "${key}" over ${count(MOST_AMOUNTS)} times.`);
}

export function padded(texts: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, index) => texts[index] ?? "");
}

export function withText(texts: readonly string[], index: number, text: string): string[] {
  return padded(texts, Math.max(texts.length, index + 1)).with(index, text);
}
