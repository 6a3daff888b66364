/** The way back from ranges that were narrowed to ticked classes. It lasts as long as the tab. */

import { signal } from "@preact/signals";
import type { Ticks } from "../classes/ticks";

const KEY = "cardodds.narrowings.1";
const MOST_KEPT = 50;

export interface Narrowing {
  seat: number;
  game: string;
  board: string;
  ticks: Ticks;
  /** The player's text before, exactly as it was typed. */
  whole: string;
  /** The player's text since. Once that is edited, this narrowing no longer applies. */
  text: string;
}

const narrowings = signal<readonly Narrowing[]>(load());

/** The narrowing that gave a player this text. Undoing it may uncover an earlier street's. */
export function narrowingOf(seat: number, text: string): Narrowing | undefined {
  return narrowings.value.findLast((one) => one.seat === seat && one.text === text);
}

export function replaceNarrowing(old: Narrowing | undefined, next?: Narrowing): void {
  const others = narrowings.value.filter((one) => one !== old);
  keep(next ? [...others, next].slice(-MOST_KEPT) : others);
}

/** When players change seats, each one's way back goes with them. */
export function reseatNarrowings(move: (seat: number) => number): void {
  keep(narrowings.value.map((one) => ({ ...one, seat: move(one.seat) })));
}

function keep(all: readonly Narrowing[]): void {
  narrowings.value = all;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(narrowings.value));
  } catch {
    // With storage full or blocked, the way back still lasts until the page is reloaded.
  }
}

function load(): Narrowing[] {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY) ?? "[]") as Narrowing[]).filter(isSound);
  } catch {
    return [];
  }
}

function isSound({ board, whole, ticks }: Narrowing): boolean {
  const texts = [board, whole, ...ticks.any_of, ...ticks.all_of, ...ticks.none_of];
  const lists = [ticks.any_of, ticks.all_of, ticks.none_of];
  return lists.every(Array.isArray) && texts.every((text) => typeof text === "string");
}
