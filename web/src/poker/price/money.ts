/** The chips at stake in a spot, held as they were typed. */

import { DamagedLink, type Link, type LinkValues } from "../../state/link";
import { isTyped, trimmed } from "./amounts";

export const MOST_AMOUNTS = 100;
const MOVES = ["call", "shove"] as const;
const SEATS = Array.from({ length: 10 }, (_, seat) => `${seat + 1}`);

export interface Seats {
  /** By seat. Both lists may stop short of the last seat. */
  names: string[];
  stacks: string[];
}

export interface Money extends Seats {
  /** What was in the middle before the bets. */
  pot: string;
  bet: string;
  /** With a raise, the bet is the deciding player's own. */
  raise: string;
  /** The seat that decides. */
  hero: number;
  move: (typeof MOVES)[number];
  /** The hands that call a shove. */
  calls: string;
  prizes: string[];
  /** In a tournament, the stacks of the players who are not in the hand. */
  others: string[];
}

export const NO_MONEY: Money = {
  names: [],
  stacks: [],
  pot: "",
  bet: "",
  raise: "",
  hero: 0,
  move: "call",
  calls: "",
  prizes: [],
  others: [],
};

export function readAmounts(link: Link, key: string): string[] {
  const texts = link.all(key);
  if (texts.length <= MOST_AMOUNTS) return texts;
  throw new DamagedLink(`It gives "${key}" over ${MOST_AMOUNTS} times.`);
}

export function readMoney(link: Link): Money {
  return {
    names: readAmounts(link, "name"),
    stacks: readAmounts(link, "stack"),
    pot: link.text("pot"),
    bet: link.text("bet"),
    raise: link.text("raise"),
    hero: SEATS.indexOf(link.choice("hero", SEATS, "1")),
    move: link.choice("move", MOVES, "call"),
    calls: link.text("calls"),
    prizes: readAmounts(link, "prize"),
    others: readAmounts(link, "other"),
  };
}

export function writeMoney(money: Money): LinkValues {
  return {
    name: trimmed(money.names),
    stack: trimmed(money.stacks),
    pot: money.pot || undefined,
    bet: money.bet || undefined,
    raise: money.raise || undefined,
    hero: money.hero ? money.hero + 1 : undefined,
    move: money.move === "call" ? undefined : money.move,
    calls: money.calls || undefined,
    prize: trimmed(money.prizes),
    other: trimmed(money.others),
  };
}

export function hasChips({ pot, bet, raise, stacks, move }: Money): boolean {
  return [pot, bet, raise, ...stacks].some(isTyped) || move === "shove";
}

export function seatName({ names }: Pick<Seats, "names">, seat: number): string {
  return names[seat]?.trim() || `Player ${seat + 1}`;
}

export function padded(texts: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, index) => texts[index] ?? "");
}

export function withText(texts: readonly string[], index: number, text: string): string[] {
  return padded(texts, Math.max(texts.length, index + 1)).with(index, text);
}

export function withoutSeat(money: Money, seat: number): Partial<Money> {
  const { names, stacks, hero } = money;
  return {
    names: names.toSpliced(seat, 1),
    stacks: stacks.toSpliced(seat, 1),
    hero: hero === seat ? 0 : hero > seat ? hero - 1 : hero,
  };
}
