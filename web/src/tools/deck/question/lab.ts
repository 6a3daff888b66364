/** The deck lab's question. Numbers stay as they were typed until they are asked. */

import type { CardFacts, DECK_PRESETS, DescribedCard } from "../../../runtime/core";
import type { SetQuestion } from "../../../state/question";

export const HOWS = ["min", "max", "exactly", "between"] as const;
export const EFFECTS = ["fetch", "draw", "look", "banish"] as const;
export const MULLIGANS = ["none", "london", "redraw", "replace", "recycle", "swap"] as const;
/** A hand is kept if it meets the keep rule, if it meets the goal, or if that is best for it. */
export const KEEPINGS = ["rule", "goal", "best"] as const;
export const BOTTOMS = ["auto", "fixed"] as const;
export const COUNTINGS = ["auto", "shared", "distinct"] as const;
export const SEATS = ["first", "second"] as const;

export const LAST_TURN = 20;
export const MOST_GOALS = 6;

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

/** What the views beside the answer are asked. Blank means the view's own default. */
export const VIEW_TEXTS = [
  "target",
  "next",
  "others",
  "cost",
  "lands",
  "taken",
  "spare",
  "landcount",
  "from",
] as const;

export type Game = keyof typeof DECK_PRESETS;
export type Seat = (typeof SEATS)[number];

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
  /** Its own deadline, as a turn. Blank is the goal's. */
  by: string;
}

/** Any of these, each being all of its conditions. */
export type Ways = Condition[][];

export interface Goal {
  name: string;
  ways: Ways;
  /** "0" is the opening hand. */
  turn: string;
}

export interface Effect extends Named {
  kind: (typeof EFFECTS)[number];
  count: string;
  banish: string;
  once: boolean;
  /** Only one card of a group is played. Undefined is no group. */
  group?: string | undefined;
}

/** One name, wherever its copies are. `copies` are those in the shuffled deck. */
export interface Card {
  name: string;
  copies: string;
  tags: string[];
  side?: number | undefined;
  /** It starts outside the deck, as a commander does. */
  leader?: boolean | undefined;
  /** The list did not say that it leads, so its facts may yet overrule that. */
  guessed?: boolean | undefined;
  effect?: Effect | undefined;
  facts?: CardFacts | undefined;
  /** What Python makes of the facts, which no link holds. Its `tags` are the card's kinds. */
  about?: DescribedCard | undefined;
  /** Its name or passcode in the imported list, by which the next import knows it. */
  source?: string | undefined;
  /** Its copies in the pinned version. Undefined is none. */
  was?: { copies: number; side: number } | undefined;
}

export interface Seen extends Named {
  held: string;
  gone: string;
}

export interface Varied extends Named {
  least: string;
  most: string;
}

export interface Rules extends Record<(typeof RULE_NUMBERS)[number], string> {
  game: Game;
  mulligan: (typeof MULLIGANS)[number];
  keeping: (typeof KEEPINGS)[number];
  keep: Ways;
  /** Stands in for `keep` while a mulligan is free, unless it is empty. */
  keepFree: Ways;
}

export interface Lab extends Rules, Record<(typeof VIEW_TEXTS)[number], string> {
  /** A whole list, with a report. Otherwise a sketch: a few kinds of card, and a goal. */
  listed: boolean;
  cards: Card[];
  goals: Goal[];
  /** The index of the goal that the views are about. */
  chosen: number;
  counting: (typeof COUNTINGS)[number];
  bottom: (typeof BOTTOMS)[number];
  seat: Seat;
  /** The pinned version's deck size. Blank if none is pinned. */
  pinned: string;
  /** The subject of "How many copies?". */
  of: Named;
  seen: Seen[];
  /** The hand to keep or mulligan, a card an item. */
  holding: Named[];
  vary: Varied[];
}

export interface LabProps {
  lab: Lab;
  change: SetQuestion<Lab>;
}

export function atLeast(count: number, tag: string): Condition {
  return { tag, how: "min", count: `${count}`, upTo: "", by: "" };
}

/** The list with one item changed, or with it removed if `item` is undefined. */
export function put<T>(items: readonly T[], index: number, item: T | undefined): T[] {
  return item === undefined ? items.toSpliced(index, 1) : items.with(index, item);
}
