/**
 * Saved things in localStorage, one key each, so that two tabs never write over each other's work
 * and one damaged entry harms no other.
 */

import { signal } from "@preact/signals";
import { ifStored } from "../../ui/stored";
import { type Item, isNewer, parseObject, readItem, VERSION } from "./item";

const PREFIX = "card-odds:saved:";

export interface Entry {
  id: string;
  text: string;
  /** Absent if the text is damaged or from a newer version. Such an entry is left as it is. */
  item: Item | undefined;
  newer: boolean;
  /** Storage refused it, so it lasts only as long as this tab. */
  stranded: boolean;
}

export type Trouble = "full" | "blocked";

const stranded = new Map<string, string>();

export const entries = signal(readEntries());
/** Counts the changes that other tabs have made. */
export const outsideChanges = signal(0);

addEventListener("storage", ({ key }) => {
  if (key !== null && !key.startsWith(PREFIX)) return;
  refresh();
  outsideChanges.value++;
});

export function refresh(): void {
  entries.value = readEntries();
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join(
    "-",
  );
}

export function storedForm(item: Item): string {
  return JSON.stringify({ version: VERSION, ...item });
}

/** Writes entries, and removes those without text. What storage refuses stays in memory. */
export function write(texts: ReadonlyMap<string, string | undefined>): Trouble | undefined {
  let trouble: Trouble | undefined;
  for (const [id, text] of texts) {
    stranded.delete(id);
    const refusal = store(id, text);
    if (refusal && text !== undefined) {
      stranded.set(id, text);
      trouble = refusal;
    }
  }
  // A deletion may have made room.
  for (const [id, text] of stranded) if (!texts.has(id) && !store(id, text)) stranded.delete(id);
  warnOnLeaving(stranded.size > 0);
  refresh();
  return trouble;
}

export function warnOnLeaving(warn: boolean): void {
  if (warn) addEventListener("beforeunload", confirmLeaving);
  else removeEventListener("beforeunload", confirmLeaving);
}

function confirmLeaving(event: Event): void {
  event.preventDefault();
}

function store(id: string, text: string | undefined): Trouble | undefined {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + id);
    else localStorage.setItem(PREFIX + id, text);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  }
}

function readEntries(): Entry[] {
  return [...new Map([...storedTexts(), ...stranded])].map(([id, text]) => {
    const data = parseObject(text);
    const item = data?.version === VERSION ? readItem(data) : undefined;
    return { id, text, item, newer: isNewer(data), stranded: stranded.has(id) };
  });
}

function storedTexts(): [string, string][] {
  // If storage is blocked, the first save will report it.
  const all = ifStored(() => Object.entries<string>(localStorage)) ?? [];
  return all.flatMap(([key, text]) =>
    key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text]] : [],
  );
}
