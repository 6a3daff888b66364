/** The pot, the bet and the raise of one street: the plainest way to edit a hand. */

import { type Action, type Hand, pinned, STREETS, type Street } from "../hand/hand";

export interface Bets {
  pot: string;
  bet: string;
  raise: string;
}

/** A hand, with the street on screen and the last that has been dealt. */
export interface OnStreet {
  hand: Hand;
  players: number;
  street: Street;
  dealt: Street;
  /** As Python last read them. */
  stacks: readonly (number | null)[];
}

const isBefore = (one: Street, other: Street) => STREETS.indexOf(one) < STREETS.indexOf(other);

export function actionsOn({ hand, street, dealt }: OnStreet): Action[] {
  return hand.actions.filter((action) => (action.street || dealt) === street);
}

/** Whether the street has no more than a bet and a raise, so that two fields can hold it. */
export function isPlain(on: OnStreet): boolean {
  return ["", "bet", "bet,raise"].includes(`${actionsOn(on).map(({ move }) => move)}`);
}

function startOf({ hand, dealt }: OnStreet): Street | undefined {
  const { start, actions } = pinned(hand, dealt);
  return start || (hasBlinds(hand) ? "preflop" : actions[0]?.street || undefined);
}

function hasBlinds({ positions, big_blind, posts }: Hand): boolean {
  return posts.length > 0 || (positions.some(Boolean) && big_blind !== "");
}

/** Whether the street's pot comes from earlier bets or from the blinds, and so is not typed. */
export function isCarried(on: OnStreet): boolean {
  const start = startOf(on);
  if (start === "preflop" && hasBlinds(on.hand)) return true;
  return start !== undefined && isBefore(start, on.street);
}

export function betsOn(on: OnStreet): Bets {
  const [bet, raise] = actionsOn(on);
  const pot = (startOf(on) ?? on.street) === on.street ? on.hand.pot : "";
  return { pot, bet: bet?.size ?? "", raise: raise?.size ?? "" };
}

/** The player who bets at the hero, or raises them. Until one does, the deepest, who can. */
export function rivalOn(on: OnStreet): number {
  const { hero, actions } = on.hand;
  const out = actions.filter(({ move }) => move === "fold").map(({ seat }) => seat);
  const inTurn = Array.from(
    { length: on.players - 1 },
    (_, step) => (hero + 1 + step) % on.players,
  );
  const acting = actionsOn(on).find(({ seat }) => seat !== hero);
  const depth = (seat: number) => on.stacks[seat] ?? Number.MAX_VALUE;
  const rivals = inTurn.filter((seat) => !out.includes(seat));
  return acting?.seat ?? rivals.toSorted((one, other) => depth(other) - depth(one))[0] ?? 0;
}

/** With a raise, the bet is the hero's own. */
export function withBets(on: OnStreet, change: Partial<Bets>, rival?: number): Partial<Hand> {
  const { hand, street, dealt } = on;
  const floats = street === dealt && !hand.start && hand.actions.every((one) => !one.street);
  const { pot, bet, raise } = { ...betsOn(on), ...change };
  const before = actionsOn(on);
  const made = (seat: number, move: Action["move"], size: string): Action => {
    const hands = before.find((one) => one.seat === seat)?.hands;
    return { street: floats ? "" : street, seat, move, size, ...(hands && { hands }) };
  };
  // A bet that is only resized stays with whoever made it.
  const keeps = rival === undefined && before.length === (raise ? 2 : 1);
  const other = rival ?? rivalOn(on);
  const [first = other, second = other] = keeps
    ? before.map(({ seat }) => seat)
    : [raise ? hand.hero : other];
  const own = raise ? [made(first, "bet", bet), made(second, "raise", raise)] : [];
  if (bet && !raise) own.push(made(first, "bet", bet));
  const now = "pot" in change && !isPlain(on) ? before : own;
  if (floats) return { pot, actions: now, at: null };
  const { actions } = pinned(hand, dealt);
  const earlier = actions.filter((one) => isBefore(one.street || dealt, street));
  return {
    ...(!isCarried(on) && { start: street, pot }),
    actions: [...earlier, ...now, ...actions.slice(earlier.length + before.length)],
    at: null,
  };
}

/** In a plain street, the bet is put to whoever decides. */
export function withHero(on: OnStreet, hero: number): Partial<Hand> {
  const isOwn = actionsOn(on).some(({ hands }) => hands);
  if (!isPlain(on) || isOwn || on.hand.actions.some(({ street }) => street)) {
    return { hero, at: null };
  }
  const rival = rivalOn(on) === hero ? on.hand.hero : rivalOn(on);
  return { hero, ...withBets({ ...on, hand: { ...on.hand, hero } }, {}, rival) };
}
