/** Asks the one question that a hand poses on a street: a call, a shove or an all-in. */

import { handOf, hasChips, pinned } from "../../../poker/hand/hand";
import { gainsOf } from "../../../poker/price/gains";
import { headlineOf } from "../../../poker/price/words";
import { useAsk } from "../../../state/ask";
import type { Question } from "../question";
import type { Study } from "../study";

export type Chips = ReturnType<typeof useChips>;

/** Prices the decision on screen, for every hand that reaches it, once the equity is known. */
export function useChips(study: Study, isInView: boolean) {
  const { question, street, dealt, names, request, answer: equity } = study;
  const { game, board, dead, method, trials } = request;
  const { at, seat, isAsked, facedBy } = decisionOf(study);
  const money = { ...question, at };
  const reaching = study.line.reply?.seats[seat]?.reaching;
  const ranges = request.players.map((text, one) => (one === seat && reaching) || text);
  // The equity takes an empty box for any hand. A verdict waits for a range.
  const starts = question.players;
  const players = ranges.map((text, one) =>
    text === "random" && !starts[one]?.trim() ? "" : text,
  );
  // The same seed deals the same cards, so the equity here is the one in the answer.
  const seed = (equity.final ? equity.reply?.seed : undefined) ?? request.seed;
  const hand = { ...handOf(money), ...pinned(money, dealt) };
  const answer = useAsk(
    // A price rests on guesses that a solve replaces.
    !study.isSolved && (isInView || isAsked) && hasChips(money)
      ? { ask: "verdict", game, board, dead, method, trials, seed, players, starts, hand, street }
      : null,
    { after: equity },
  );

  const reply = answer.last?.reply;
  const found = reply?.call ?? reply?.shove;
  const hero = reply?.players[reply.decides ?? -1]?.seat ?? money.hero;
  const noted = (found ?? reply?.pots)?.notes ?? [];
  return {
    answer,
    headline: reply && headlineOf(reply, money.currency),
    /** The seat that the answer is about. */
    hero: hero < names.length ? hero : 0,
    on: { hand: money, players: names.length, street, dealt, stacks: reply?.stacks ?? [] },
    gains: found?.by_hand && gainsOf(hero, found.by_hand, Boolean(found.in_prizes)),
    /** Those that the equity does not have already. */
    notes: noted.filter((note) => !equity.last?.reply.notes.some((one) => isSame(one, note))),
    onChange(change: Partial<Question>, gesture?: object) {
      const faced = facedBy(change.hero);
      study.stayOn(street);
      study.change({ ...change, ...(faced && { at: faced.action ?? null }) }, gesture);
    },
  };
}

function decisionOf({ question, cursor, street, steps, betting, playedAt }: Study) {
  const actions = steps.filter((step) => step.street === street && step.action !== undefined);
  const isWalked = question.actions.some((action) => action.street) && question.move === "call";
  const { to_act, choices } = betting.last?.reply ?? {};
  const owes = choices?.some(({ move }) => move === "call");
  const ended = owes ? question.actions.length : actions.at(cursor.start ? 0 : -1)?.action;
  const at = cursor.at ?? (isWalked ? (ended ?? null) : question.at);
  const seat = question.actions[at ?? -1]?.seat ?? (isWalked ? to_act : undefined) ?? question.hero;
  // A pot and a stack alone ask nothing, and neither does a street whose betting is over.
  const isAsked = isWalked
    ? cursor.at !== undefined || owes
    : actions.length > 0 || question.move !== "call";
  const facedBy = (hero?: number) =>
    isWalked && actions.findLast((one) => one.seat === hero && playedAt(one)?.faces_bet);
  return { at, seat, isAsked, facedBy };
}

/** One note may start with a player's name where the other has their number. */
function isSame(one: string, other: string): boolean {
  return other.endsWith(one.slice(one.indexOf(": ") + 1));
}
