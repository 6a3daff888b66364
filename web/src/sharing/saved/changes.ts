/** What people do to their saved things. Each change says what happened, and can be undone. */

import { signal } from "@preact/signals";
import { download, plural, quote, toast } from "../../ui";
import { readBackup, writeBackup } from "./backup";
import { freeName, type Item, isCopy } from "./item";
import { noteOrigin, originOf } from "./origin";
import { type Entry, entries, newId, refresh, storedForm, warnOnLeaving, write } from "./shelf";

type Texts = Map<string, string | undefined>;

const TROUBLES = {
  full: "This browser's storage is full, so that lasts only until this tab closes. Export it, or delete something.",
  blocked:
    "This browser blocks storage, so that lasts only until this tab closes. Export it to keep it.",
};

/** The changes that can be undone, oldest first. */
export const changes = signal<readonly { name: string; before: Texts; after: Texts }[]>([]);

export function save(item: Item, why = ""): void {
  const [id, name] = [newId(), freeName(item, savedItems())];
  change("save", new Map([[id, storedForm({ ...item, name })]]), `${why}Saved as ${quote(name)}.`);
  noteOrigin(id, item);
}

/** Saves over the item that this one came from, unless that would lose another tab's work. */
export function update(item: Item): void {
  const origin = originOf(item);
  if (!origin || origin.overtaken) {
    save(item, `Another tab has changed ${quote(item.name)}. `);
    return;
  }
  const { name } = origin.item;
  const text = storedForm({ ...item, name });
  change("update", new Map([[origin.id, text]]), `Updated ${quote(name)}.`);
  noteOrigin(origin.id, item);
}

export function rename(id: string, item: Item, wanted: string): void {
  const name = freeName({ ...item, name: wanted }, savedItems(id));
  change("rename", new Map([[id, storedForm({ ...item, name })]]), `Renamed to ${quote(name)}.`);
}

export function remove({ id, item }: Entry): void {
  change("delete", new Map([[id, undefined]]), `Deleted ${item ? quote(item.name) : "the entry"}.`);
}

export function undo(): void {
  const last = changes.value.at(-1);
  if (!last) return;
  changes.value = changes.value.slice(0, -1);
  const now = currentTexts(last.after);
  if ([...last.after].some(([id, text]) => now.get(id) !== text)) {
    toast(`Another tab has changed that since, so the ${last.name} was not undone.`);
    return;
  }
  const trouble = write(last.before);
  const restored = entries.value.find(({ id }) => last.before.has(id));
  if (last.name === "update" && restored?.item) noteOrigin(restored.id, restored.item);
  toast(`Undid the ${last.name}. ${trouble ? TROUBLES[trouble] : ""}`.trim());
}

export function exportAll(): void {
  const items = savedItems();
  const unreadable = entries.value.flatMap(({ item, text }) => (item ? [] : text));
  download("card-odds-saved.json", writeBackup(items, unreadable), "application/json");
  warnOnLeaving(false);
  toast(`Exported ${plural(entries.value.length, "item")}.`);
}

/** Adds a file's items to those here. It never replaces one. */
export function importAll(text: string, file: string): void {
  const backup = readBackup(text);
  if ("fault" in backup) {
    toast(`${quote(file)} ${backup.fault} Nothing was changed.`);
    return;
  }
  const kept = savedItems();
  const texts: Texts = new Map();
  for (const item of backup.items) {
    if (kept.some((other) => other.value === item.value && isCopy(other, item))) continue;
    const added = { ...item, name: freeName(item, kept) };
    kept.push(added);
    texts.set(newId(), storedForm(added));
  }
  const here = new Set(entries.value.map((entry) => entry.text));
  for (const unread of backup.unreadable) if (!here.has(unread)) texts.set(newId(), unread);
  const same = backup.items.length + backup.unreadable.length - texts.size;
  const report = importReport(texts.size, same, backup.damaged);
  if (texts.size) change("import", texts, report);
  else toast(report);
}

function importReport(added: number, same: number, damaged: readonly number[]): string {
  const places = damaged.slice(0, 10).join(", ") + (damaged.length > 10 ? ", …" : "");
  const sentences = [
    `Imported ${plural(added, "item")}.`,
    same > 0 && `${plural(same, "was", "were")} here already.`,
    damaged.length > 0 &&
      `Left out ${plural(damaged.length, "damaged item")} (number ${places} in the file).`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function change(name: string, after: Texts, report: string): void {
  changes.value = [...changes.value, { name, before: currentTexts(after), after }];
  const trouble = write(after);
  // Or the browser may clear the site's storage when the device runs short of room.
  if (name !== "delete") void navigator.storage?.persist?.();
  if (trouble) toast(`${report} ${TROUBLES[trouble]}`, { label: "Export", run: exportAll });
  else toast(report, { label: "Undo", run: undo });
}

// These two read storage afresh, because another tab's news may not have arrived yet.

function savedItems(except?: string): Item[] {
  refresh();
  return entries.value.flatMap(({ id, item }) => (item && id !== except ? item : []));
}

function currentTexts(wanted: Texts): Texts {
  refresh();
  const texts = new Map(entries.value.map(({ id, text }) => [id, text]));
  return new Map([...wanted.keys()].map((id) => [id, texts.get(id)]));
}
