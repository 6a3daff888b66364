/** The one file that carries everything saved from one device to another. */

import { count } from "../../ui/format";
import { type Item, isNewer, parseObject, readItem, VERSION } from "./item";

const FORMAT = "card-odds-saved";
const MOST_ITEMS = 5000;
export const LARGEST_BACKUP = 20_000_000;

/** `unreadable` holds damaged and newer entries word for word, so that an export loses nothing. */
export function writeBackup(items: readonly Item[], unreadable: readonly string[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, items, unreadable }, null, 2)}\n`;
}

export type Backup =
  | { items: Item[]; damaged: number[]; unreadable: string[] }
  /** The end of a sentence that starts with the file's name. */
  | { fault: string };

/** A file's items, and the places (from 1) of those that are damaged. */
export function readBackup(text: string): Backup {
  const data = parseObject(text.trim());
  if (!data && text.includes(FORMAT)) return { fault: "is cut short or damaged. Export it again." };
  if (data?.format !== FORMAT) return { fault: "is not a file that Card Odds exported." };
  if (isNewer(data)) {
    return { fault: "is from a newer version of Card Odds. Update this page and try again." };
  }
  const { items, unreadable = [] } = data;
  if (data.version !== VERSION || !Array.isArray(items) || !isTexts(unreadable)) {
    return { fault: "is damaged. Export it again." };
  }
  if (items.length + unreadable.length > MOST_ITEMS) {
    return { fault: `holds over ${count(MOST_ITEMS)} items. Split it into smaller files.` };
  }
  const read = items.map(readItem);
  return {
    items: read.filter((item) => item !== undefined),
    damaged: read.flatMap((item, place) => (item ? [] : place + 1)),
    unreadable,
  };
}

function isTexts(data: unknown): data is string[] {
  return Array.isArray(data) && data.every((text) => typeof text === "string");
}
