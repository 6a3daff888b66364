/** A hand as the page holds it: its setting and its actions, with every amount as it was typed. */

import type { HandAction, HandKeys } from "../../runtime/core";

export type Hand = HandKeys;
export type Action = HandAction;
export type Street = Exclude<Action["street"], "">;

export const STREETS: readonly Street[] = ["preflop", "flop", "turn", "river"];

export const NO_HAND: Hand = {
  names: [],
  positions: [],
  stacks: [],
  bounties: [],
  shown: [],
  small_blind: "",
  big_blind: "",
  ante: "",
  posts: [],
  start: "",
  pot: "",
  rake: "",
  cap: "",
  currency: "",
  tournament: false,
  prizes: [],
  paid_now: "",
  others: [],
  other_bounty: "",
  actions: [],
  hero: 0,
  at: null,
  move: "call",
  pushfold: false,
  calls: "",
  folds: [],
};

const BY_SEAT = ["names", "positions", "stacks", "bounties", "shown"] as const;

/** The hand alone, out of a question that holds more. Requests take it as `hand`. */
export function handOf(question: Hand): Hand {
  const keys = Object.keys(NO_HAND) as (keyof Hand)[];
  return Object.fromEntries(keys.map((key) => [key, question[key]])) as Hand;
}

export function hasChips({ pot, actions, stacks, move }: Hand): boolean {
  return [pot, ...stacks].some((text) => text.trim()) || actions.length > 0 || move === "shove";
}

/** A pot and a bet follow the board as it is dealt, until this ties them to their street. */
export function pinned(hand: Hand, dealt: Street): Pick<Hand, "start" | "actions"> {
  const actions = hand.actions.map((action) => ({ ...action, street: action.street || dealt }));
  return { start: hand.start || (hand.pot.trim() && (actions[0]?.street ?? dealt)), actions };
}

/** As Python calls it. */
export function seatName({ names, positions }: Hand, seat: number): string {
  return names[seat]?.trim() || positions[seat] || `Player ${seat + 1}`;
}

/** The hand as if a seat had never been at the table. */
export function withoutSeat(hand: Hand, seat: number): Partial<Hand> {
  return {
    ...Object.fromEntries(BY_SEAT.map((key) => [key, hand[key].toSpliced(seat, 1)])),
    ...renumbered(hand, (one) => (one === seat ? [] : [one > seat ? one - 1 : one])),
  };
}

/** The hand with a new player at a seat, ahead of any seats that are out of the hand. */
export function withSeat(hand: Hand, seat: number): Partial<Hand> {
  const lists = BY_SEAT.filter((key) => hand[key].length > seat);
  return {
    ...Object.fromEntries(lists.map((key) => [key, hand[key].toSpliced(seat, 0, "")])),
    ...renumbered(hand, (one) => [one >= seat ? one + 1 : one]),
  };
}

/** The hand with a seat that was out of it listed at `place`, where a new player goes. */
export function withSeatAt(hand: Hand, seat: number, place: number): Partial<Hand> {
  const moved = (texts: string[]) =>
    texts.length > place ? texts.toSpliced(seat, 1).toSpliced(place, 0, texts[seat] ?? "") : texts;
  return {
    ...Object.fromEntries(BY_SEAT.map((key) => [key, moved(hand[key])])),
    ...renumbered(hand, (one) => [one === seat ? place : one + Number(one >= place && one < seat)]),
    at: hand.at,
  };
}

function renumbered(hand: Hand, now: (seat: number) => number[]): Partial<Hand> {
  const moved = <T extends { seat: number }>(items: T[]) =>
    items.flatMap((item) => now(item.seat).map((seat) => ({ ...item, seat })));
  return {
    actions: moved(hand.actions),
    posts: moved(hand.posts),
    folds: hand.folds.flatMap(now),
    hero: now(hand.hero)[0] ?? 0,
    at: null,
  };
}
