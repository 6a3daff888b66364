/** The saved item that each tool's question came from, so that saving can update it. */

import { effect } from "@preact/signals";
import { type Link, readQuery, splitLink } from "../../state/link";
import { lastLinks, visit } from "../../state/router";
import type { Item } from "./item";
import { entries, refresh } from "./shelf";

interface Opened {
  id: string;
  /** The item's link as this tab last saw it. */
  value: string;
}

/** By tool. That of the open tool is also the `history.state`, which outlasts a reload. */
const opened = new Map<string, Opened | undefined>();

/** What a tool's question is about. One that keeps too little of that is another question. */
const SUBJECTS: Record<string, { of(link: Link): string[]; kept: number }> = {
  deck: { of: (link) => link.all("card").map((card) => card.split(":")[1] ?? ""), kept: 1 / 2 },
  equity: { of: (link) => [...link.all("p"), ...link.all("board")], kept: 1 / 10 },
  history: { of: (link) => link.all("text"), kept: 1 },
};

export interface Origin {
  id: string;
  item: Item;
  /** Another tab has updated it since this one opened it. */
  overtaken: boolean;
}

effect(() => {
  const { tool, query } = visit.value;
  const value = `/${tool}?${query}`;
  const id = entries.peek().find(({ item }) => item?.value === value)?.id;
  const resumed = lastLinks.peek().get(tool) === value;
  note(tool, id ? { id, value } : resumed ? opened.get(tool) : history.state?.opened);
});

function note(tool: string, item: Opened | undefined): void {
  opened.set(tool, item);
  if (item && tool === visit.peek().tool) history.replaceState({ opened: item }, "");
}

export function noteOrigin(id: string, { kind, value }: Item): void {
  if (kind !== "range") note(splitLink(value).tool, { id, value });
}

/** The saved item that this one is a changed form of. */
export function originOf({ kind, value }: Item): Origin | undefined {
  const from = kind !== "range" && opened.get(splitLink(value).tool);
  if (!from || !related(from.value, value)) return undefined;
  refresh();
  const item = entries.peek().find(({ id }) => id === from.id)?.item;
  if (!item || item.value === value) return undefined;
  return { id: from.id, item, overtaken: item.value !== from.value };
}

function related(saved: string, now: string): boolean {
  const { tool } = splitLink(now);
  const subject = SUBJECTS[tool];
  if (!subject) return true;
  const about = (link: string) => subject.of(readQuery(tool, splitLink(link).query));
  try {
    const [before, after] = [about(saved).filter(Boolean), new Set(about(now))];
    return before.filter((name) => after.has(name)).length >= subject.kept * before.length;
  } catch {
    return false; // an imported item may hold a damaged link
  }
}
