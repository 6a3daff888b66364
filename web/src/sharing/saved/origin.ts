/** The saved item that each tool's question came from, so that saving can update it. */

import { effect } from "@preact/signals";
import { type Link, readQuery, splitLink } from "../../state/link";
import { lastLinks, visit } from "../../state/router";
import { ifStored } from "../../ui/stored";
import { type Item, parseObject } from "./item";
import { entries, refresh } from "./shelf";

// In sessionStorage, which is the tab's own and outlasts a reload. Where that is blocked, Save only
// offers a new item.
const PREFIX = "card-odds:open:";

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
  const { tool, query, number } = visit.value;
  const link = `/${tool}?${query}`;
  const opened = entries.peek().find(({ item }) => item?.value === link);
  const resumed = query && (number <= 1 || lastLinks.peek().get(tool) === link);
  if (opened?.item) noteOrigin(opened.id, opened.item);
  else if (!resumed && number > 0) ifStored(() => sessionStorage.removeItem(PREFIX + tool));
});

export function noteOrigin(id: string, { kind, value }: Item): void {
  if (kind === "range") return;
  const key = PREFIX + splitLink(value).tool;
  ifStored(() => sessionStorage.setItem(key, JSON.stringify({ id, value })));
}

/** The saved item that this one is a changed form of. */
export function originOf({ kind, value }: Item): Origin | undefined {
  if (kind === "range") return undefined;
  refresh();
  const key = PREFIX + splitLink(value).tool;
  const opened = parseObject(ifStored(() => sessionStorage.getItem(key)) ?? "");
  const { id, item } = entries.peek().find((entry) => entry.id === opened?.id) ?? {};
  if (!id || !item || item.value === value || !related(`${opened?.value}`, value)) return undefined;
  return { id, item, overtaken: item.value !== opened?.value };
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
