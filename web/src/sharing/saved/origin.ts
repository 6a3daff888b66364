/** The saved item that each tool's question came from, so that saving can update it. */

import { effect } from "@preact/signals";
import { splitLink } from "../../state/link";
import { visit } from "../../state/router";
import type { Item } from "./item";
import { entries } from "./shelf";

const origins = new Map<string, string>();

effect(() => {
  const { tool, query } = visit.value;
  const opened = entries.peek().find(({ item }) => item?.value === `/${tool}?${query}`);
  if (opened) origins.set(tool, opened.id);
  else if (!query) origins.delete(tool);
});

export function noteOrigin(id: string, { kind, value }: Item): void {
  if (kind !== "range") origins.set(splitLink(value).tool, id);
}

/** The saved item that this one is a changed form of. */
export function originOf({ kind, value }: Item): { id: string; item: Item } | undefined {
  const wanted = kind !== "range" && origins.get(splitLink(value).tool);
  const { id, item } = entries.peek().find((entry) => entry.id === wanted) ?? {};
  return id && item && item.value !== value ? { id, item } : undefined;
}
