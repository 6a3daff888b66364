/** The lab's question as requests for Python. */

import { readNumber } from "../../../ui";
import type { Card, Condition, Effect, Goal, Lab, Seat, Ways } from "./lab";
import { countsLands, LAND } from "./presets";
import { allTags, areDescribed, someHave, tagsIn } from "./tags";
import { pinnedVersion } from "./versions";

/** The keys whose errors have a field to stand beside. */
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

/** Games for each of the many decks that a search may have to simulate. */
export const ADVICE_TRIALS = 10_000;

/** A blank goes as a blank, so that Python asks for a number and no default stands in for it. */
export function number(typed: string): number | string {
  return readNumber(typed) ?? "";
}

/** Cards drawn after the hand. If a rule is no number, the `turns` key reports it. */
function drawsBy(lab: Lab, turn: string, seat: Seat): number {
  const [first, later] = [Number(number(lab[seat])), Number(number(lab.each))];
  const known = [first, later].every((count) => Number.isInteger(count) && count >= 0);
  return turn === "0" || !known ? 0 : first + later * (Number(turn) - 1);
}

function bounds({ tag, how, count, upTo }: Condition) {
  return {
    tag,
    ...(how !== "max" && { min: number(count) }),
    ...(how !== "min" && { max: number(how === "between" ? upTo : count) }),
  };
}

/** The conditions without their deadlines. */
export function undated(ways: Ways) {
  return ways.map((conditions) => conditions.map(bounds));
}

/** Whether a condition is due before the rest of its goal. */
export function isEarly({ by }: Condition, { turn }: Goal): boolean {
  return by !== "" && Number(by) < Number(turn);
}

function dated(lab: Lab, goal: Goal, seat: Seat) {
  return goal.ways.map((conditions) =>
    conditions.map((condition) => ({
      ...bounds(condition),
      ...(isEarly(condition, goal) && { by: drawsBy(lab, condition.by, seat) }),
    })),
  );
}

function effect({ kind, tag, count, banish, once, group }: Effect) {
  const limits = { once, ...(group !== undefined && { group }) };
  if (kind === "fetch") return { fetch: tag, ...limits };
  if (kind === "banish") return { banish: number(banish), draw: number(count), ...limits };
  return { [kind]: number(count), ...limits };
}

function plainCard(card: Card) {
  return { name: card.name, copies: number(card.copies), tags: allTags(card) };
}

export function playedCard(card: Card) {
  return { ...plainCard(card), ...(card.effect && { effect: effect(card.effect) }) };
}

/** Whether single cards are chosen to go, so that no keep rule applies. */
export function replaces(rule: Lab["mulligan"]) {
  return rule === "replace" || rule === "recycle";
}

export function keepsHands(lab: Lab): boolean {
  return lab.mulligan !== "none" && !replaces(lab.mulligan);
}

/** The rule for the first hand, if a free mulligan gives it one of its own. */
export function freeRule(lab: Lab): Ways {
  return lab.mulligan === "london" && readNumber(lab.free) !== 0 ? lab.keepFree : [];
}

function missingKeepTag(lab: Lab): string | undefined {
  const tags = tagsIn([...lab.keep, ...freeRule(lab)]);
  return tags.find((tag) => !someHave(lab.cards, tag));
}

/** The tag that the mulligan is waiting for, as a list may not say which cards are lands. */
export function awaitedTag(lab: Lab): string | undefined {
  const ruled = keepsHands(lab) && lab.keeping === "rule";
  return ruled && areDescribed(lab.cards) ? missingKeepTag(lab) : undefined;
}

/** A redraw or a swap is part of the deal. While it waits, no game is left to give figures for. */
export function awaitsDeal(lab: Lab): boolean {
  return lab.mulligan !== "london" && Boolean(awaitedTag(lab));
}

function keeping<Keep>(lab: Lab, keep: Keep) {
  const limits = lab.mulligan === "london" && { floor: number(lab.floor), free: number(lab.free) };
  return { rule: lab.mulligan as Exclude<Lab["mulligan"], "none">, keep, ...limits };
}

function byRule(lab: Lab) {
  const whileFree = freeRule(lab).length > 0 && { keep_free: undated(lab.keepFree) };
  return { ...keeping(lab, undated(lab.keep)), ...whileFree };
}

/** The mulligan where there is no goal to play for: by the keep rule, if it can be followed. */
export function ruleMulligan(lab: Lab) {
  const usable = keepsHands(lab) && lab.keep.length > 0 && !missingKeepTag(lab);
  return usable ? byRule(lab) : null;
}

function goalMulligan(lab: Lab, goal: Goal) {
  if (lab.mulligan === "none" || awaitedTag(lab)) return null;
  if (replaces(lab.mulligan)) return { rule: lab.mulligan };
  const rule = lab.keeping === "rule" ? byRule(lab) : keeping(lab, undated(goal.ways));
  if (lab.mulligan !== "london") return rule;
  return lab.keeping === "best" ? keeping(lab, "best" as const) : { ...rule, bottom: lab.bottom };
}

export function handSize(lab: Lab): number | string {
  return number(lab.seat === "first" ? lab.hand : lab.hand2);
}

/** The keys that the `deck` request shares with those for advice. */
export function question(lab: Lab, goal: Goal) {
  return {
    deck: number(lab.deck),
    hand: handSize(lab),
    draws: drawsBy(lab, goal.turn, lab.seat),
    cards: lab.cards.map(playedCard),
    goal: dated(lab, goal, lab.seat),
    counting: lab.counting,
    mulligan: goalMulligan(lab, goal),
    prizes: number(lab.prizes),
  };
}

function turns(lab: Lab, goal?: Goal) {
  const count = number(lab.turns);
  const early = goal?.ways.flat().some((condition) => isEarly(condition, goal));
  const player = (seat: Seat, hand: string) => ({
    hand: number(hand),
    draws: number(lab[seat]),
    ...(goal && early && { goal: dated(lab, goal, seat) }),
  });
  return {
    count:
      typeof count === "number" && count > 0 ? Math.max(count, Number(goal?.turn ?? 0)) : count,
    draws: number(lab.each),
    first: player("first", lab.hand),
    second: player("second", lab.hand2),
  };
}

export function goalRequest(lab: Lab, goal: Goal) {
  return { ask: "deck" as const, ...question(lab, goal), turns: turns(lab, goal) };
}

export function compareRequest(lab: Lab, goal: Goal) {
  const { deck, cards } = question(pinnedVersion(lab), goal);
  return { ask: "deck_compare" as const, ...question(lab, goal), before: { deck, cards } };
}

export function reportRequest(lab: Lab) {
  const wholeHands = lab.mulligan !== "swap" && !replaces(lab.mulligan);
  return {
    ask: "deck_report" as const,
    game: lab.game,
    deck: number(lab.deck),
    hand: handSize(lab),
    cards: lab.cards.map(plainCard),
    mulligan: replaces(lab.mulligan) ? { rule: lab.mulligan } : ruleMulligan(lab),
    prizes: awaitsDeal(lab) ? 0 : number(lab.prizes),
    turns: turns(lab),
    seat: lab.seat,
    lands: wholeHands && countsLands(lab) ? LAND : null,
  };
}
