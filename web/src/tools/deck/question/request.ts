/** The lab's question as requests for Python. */

import { readNumber } from "../../../ui";
import type { Card, Condition, Effect, Goal, Lab } from "./lab";
import { matters, missingTag } from "./tags";

export const DECK_FIELDS = [
  "deck",
  "hand",
  "draws",
  "cards",
  "goal",
  "mulligan",
  "prizes",
  "turns",
] as const;

/** Games for each of the many decks that a search for copies may have to simulate. */
export const ADVICE_TRIALS = 10_000;

const MID_GAME_DRAWS = 12;

/** A blank goes as a blank, so that Python asks for a number and no default stands in for it. */
function number(typed: string): number | string {
  return readNumber(typed) ?? "";
}

function condition({ tag, how, count, upTo }: Condition) {
  const min = how === "max" ? undefined : number(count);
  const max = how === "min" ? undefined : number(how === "between" ? upTo : count);
  return { tag, min, max };
}

function goal(alternatives: Goal) {
  return alternatives.map((conditions) => conditions.map(condition));
}

function effect({ kind, tag, count, banish, once }: Effect) {
  if (kind === "fetch") return { fetch: tag, once };
  if (kind === "banish") return { banish: number(banish), draw: number(count), once };
  return { [kind]: number(count), once };
}

function card(card: Card) {
  const { name, copies, tags } = card;
  return { name, copies: number(copies), tags, effect: card.effect && effect(card.effect) };
}

export function hasKeepRule(lab: Lab): boolean {
  return lab.mulligan !== "none" && lab.mulligan !== "replace";
}

/** The tag that the mulligan is waiting for, as a fresh list does not say which cards are lands. */
export function awaitedTag(lab: Lab): string | undefined {
  return hasKeepRule(lab) ? missingTag(lab.keep, lab.cards) : undefined;
}

function mulligan(lab: Lab) {
  const rule = lab.mulligan;
  if (rule === "none" || awaitedTag(lab)) return undefined;
  if (rule === "replace") return { rule };
  const limits = rule === "london" && { floor: number(lab.floor), free: number(lab.free) };
  return { rule, keep: goal(lab.keep), ...limits };
}

/** Cards drawn after the hand. If a rule is no number, the `turns` key reports it. */
function draws({ turn, seat, each, ...lab }: Lab): number {
  const [first, later] = [Number(number(lab[seat])), Number(number(each))];
  const known = [first, later].every((count) => Number.isInteger(count) && count >= 0);
  return turn === "0" || !known ? 0 : first + later * (Number(turn) - 1);
}

/** The keys that the `deck` request shares with those for advice. */
export function question(lab: Lab) {
  return {
    deck: number(lab.deck),
    hand: number(lab.seat === "first" ? lab.hand : lab.hand2),
    draws: draws(lab),
    cards: lab.cards.map(card),
    goal: goal(lab.goal),
    counting: lab.counting,
    mulligan: mulligan(lab),
    prizes: number(lab.prizes),
  };
}

export function deckRequest(lab: Lab) {
  const count = number(lab.turns);
  const turns = {
    count: typeof count === "number" && count > 0 ? Math.max(count, Number(lab.turn)) : count,
    draws: number(lab.each),
    first: { hand: number(lab.hand), draws: number(lab.first) },
    second: { hand: number(lab.hand2), draws: number(lab.second) },
  };
  return { ask: "deck" as const, ...question(lab), turns };
}

export function midGameRequest(lab: Lab) {
  const cards = lab.cards.filter(matters(lab));
  const seen = (key: "held" | "gone") =>
    Object.fromEntries(cards.map((card) => [card.name, readNumber(card[key] ?? "")]));
  return {
    ask: "deck" as const,
    ...question(lab),
    cards: cards.map(card),
    mulligan: undefined,
    hand: 0,
    draws: readNumber(lab.next) ?? 1,
    seen: { held: seen("held"), gone: seen("gone"), others: readNumber(lab.others) },
    turns: { count: MID_GAME_DRAWS, first: { draws: 1 } },
  };
}
