/** The deck lab's question. Numbers stay as they were typed until they are asked. */

import type presets from "./presets.json";

export const HOWS = ["min", "max", "exactly", "between"] as const;
export const EFFECTS = ["fetch", "draw", "look", "banish"] as const;
export const MULLIGANS = ["none", "london", "redraw", "replace", "swap"] as const;
export const COUNTINGS = ["shared", "distinct"] as const;
export const SEATS = ["first", "second"] as const;

/** The numbers that a game sets. `first`, `second` and `each` are draws a turn. */
export const RULE_NUMBERS = [
  "deck",
  "hand",
  "hand2",
  "first",
  "second",
  "each",
  "prizes",
  "turns",
  "floor",
  "free",
] as const;

/** What the views below the answer are asked. Blank means the view's own default. */
export const VIEW_TEXTS = ["of", "target", "next", "others", "cost", "lands"] as const;

export type Game = keyof typeof presets;

/** A tag or a card's name. While that card is being renamed, `follows` is its index. */
export interface Named {
  tag: string;
  follows?: number | undefined;
}

export interface Condition extends Named {
  how: (typeof HOWS)[number];
  count: string;
  /** The upper end, for "between". */
  upTo: string;
}

/** Any of these, each being all of its conditions. */
export type Goal = Condition[][];

export interface Effect extends Named {
  kind: (typeof EFFECTS)[number];
  count: string;
  banish: string;
  once: boolean;
}

export interface Card {
  name: string;
  copies: string;
  tags: string[];
  effect?: Effect | undefined;
  held?: string | undefined;
  gone?: string | undefined;
}

export interface Rules extends Record<(typeof RULE_NUMBERS)[number], string> {
  game: Game;
  mulligan: (typeof MULLIGANS)[number];
  keep: Goal;
}

export interface Lab extends Rules, Record<(typeof VIEW_TEXTS)[number], string> {
  cards: Card[];
  goal: Goal;
  counting: (typeof COUNTINGS)[number];
  /** "0" is the opening hand. */
  turn: string;
  seat: (typeof SEATS)[number];
}

export interface LabProps {
  lab: Lab;
  change(part: Partial<Lab>): void;
}

export function atLeastOne(tag: string): Condition {
  return { tag, how: "min", count: "1", upTo: "" };
}

/** The list with one item changed, or with it removed if `item` is undefined. */
export function put<T>(items: readonly T[], index: number, item: T | undefined): T[] {
  return item === undefined ? items.toSpliced(index, 1) : items.with(index, item);
}
