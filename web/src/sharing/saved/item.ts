/** A saved thing, and the checks that stand between it and stored or imported text. */

import { GAME_NAMES, type GameName } from "../../ui/cards";

export const VERSION = 1;
export const LONGEST_NAME = 80;
export const KINDS = ["spot", "range", "deck"] as const;

export interface Item {
  kind: (typeof KINDS)[number];
  name: string;
  /** A range's text, or the link of a spot or deck. */
  value: string;
  /** The game of a range. */
  game?: GameName;
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const data: unknown = JSON.parse(text);
    return typeof data === "object" && data !== null ? { ...data } : undefined;
  } catch {
    return undefined;
  }
}

export function isNewer(data: Record<string, unknown> | undefined): boolean {
  return typeof data?.version === "number" && data.version > VERSION;
}

export function readItem(data: unknown): Item | undefined {
  const fields = Object(data) as Record<string, unknown>;
  const { name, value } = fields;
  const kind = KINDS.find((kind) => kind === fields.kind);
  if (!kind || typeof name !== "string" || typeof value !== "string") return undefined;
  if (name.trim() === "" || name.length > LONGEST_NAME) return undefined;
  if (kind !== "range") return value.startsWith("/") ? { kind, name, value } : undefined;
  const game = GAME_NAMES.find((game) => game === (fields.game ?? "holdem"));
  return game && { kind, name, value, game };
}

/** The name, numbered if need be, so that nothing is ever saved over something else. */
export function freeName(item: Item, others: readonly Item[]): string {
  const taken = new Set(others.filter(({ kind }) => kind === item.kind).map(({ name }) => name));
  let name = item.name;
  for (let number = 2; taken.has(name); number++) name = numbered(item.name, number);
  return name;
}

/** Whether `kept` is `item`, perhaps under the number that `freeName` gave it. */
export function isCopy(kept: Item, item: Item): boolean {
  const number = Number(/\((\d+)\)$/.exec(kept.name)?.[1]);
  const sameName = kept.name === item.name || kept.name === numbered(item.name, number);
  return (
    sameName && kept.kind === item.kind && kept.value === item.value && kept.game === item.game
  );
}

function numbered(name: string, number: number): string {
  const suffix = ` (${number})`;
  return name.slice(0, LONGEST_NAME - suffix.length) + suffix;
}
