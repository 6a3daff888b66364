/** The moments that a hand is stepped through, and the table at each. */

import { money } from "../../../poker/price/amounts";
import type { HistoryAction, HistoryHand, HistoryStreet } from "../../../runtime/core";

export type Hand = Required<HistoryHand>;

/** Just before action number `at` of a street, or at its "start" or "end", or the "result". */
export interface Step {
  street: string;
  at: string;
}

export interface SeatNow {
  stack: number | null;
  bet: number;
  /** The player's last move on this street. */
  move: HistoryAction | undefined;
  folded: boolean;
}

const UNCHOSEN = ["ante", "dead", "blind", "return"];
/** A call or a fold has a verdict to show, so a bet must be this many times as large to outweigh it. */
const FAR_LARGER = 3;

export const isChoice = ({ action }: HistoryAction) => !UNCHOSEN.includes(action);

/** A street's first choice is its start, unless that one has a price. */
export function stepBefore({ street, actions }: HistoryStreet, action: HistoryAction): Step {
  const isStart = action === actions.find(isChoice) && !action.price;
  return { street, at: isStart ? "start" : `${actions.indexOf(action) + 1}` };
}

function choicesOn(street: HistoryStreet) {
  return street.actions.filter(isChoice).map((one) => ({ ...one, step: stepBefore(street, one) }));
}

export function stepsOf({ streets, players }: Hand): Step[] {
  const steps = streets.flatMap((one) => {
    const [{ street, end }, choices] = [one, choicesOn(one).map(({ step }) => step)];
    if (choices.length === 0) return { street, at: "start" };
    return (end?.live.length ?? 0) > 1 ? [...choices, { street, at: "end" }] : choices;
  });
  const street = streets.at(-1)?.street ?? "";
  return players[0]?.net === null ? steps : [...steps, { street, at: "result" }];
}

/** The step that a link or a tap means, whatever it says. */
function stepAt(hand: Hand, wanted: Step): Step {
  if (wanted.street === "main") return mainDecision(hand) ?? lastStep(hand);
  const found = hand.streets.find(({ street }) => street === wanted.street) ?? hand.streets[0];
  const step = { street: found?.street ?? "", at: wanted.at };
  if (step.at === "start" || stepsOf(hand).some((one) => isSame(one, step))) return step;
  return (found && lastDecision(hand, [found])) ?? { ...step, at: "start" };
}

export function isSame(a: Step, b: Step): boolean {
  return a.street === b.street && a.at === b.at;
}

function lastStep(hand: Hand): Step {
  return stepsOf(hand).at(-1) ?? { street: "preflop", at: "start" };
}

/** The decision still to be made, or the hero's with the most at stake: of equals, the last. */
function mainDecision(hand: Hand): Step | undefined {
  const choices = hand.streets.flatMap(choicesOn);
  const stakes = choices.map(({ player, action, amount, price }) => {
    if (action === "to_act") return Infinity;
    if (player !== hand.hero) return 0;
    return action === "bet" || action === "raise" ? amount / FAR_LARGER : (price?.bet ?? 0);
  });
  const most = Math.max(0, ...stakes);
  const main = most ? choices[stakes.lastIndexOf(most)] : undefined;
  if (!main) return lastDecision(hand, hand.streets);
  // Before a raise stands the price of a call, which says nothing of a raise that ended the betting.
  const last = hand.streets.findLast(({ actions }) => actions.some(isChoice));
  const live = last?.street === main.step.street ? (last.end?.live ?? []) : [];
  const wasCalled = main.action === "raise" && live.length > 1 && live.includes(main.player);
  return wasCalled ? { ...main.step, at: "end" } : main.step;
}

/** The decision still to be made, or the hero's last call or fold, or else the last of all. */
function lastDecision({ hero }: Hand, streets: readonly HistoryStreet[]): Step | undefined {
  const priced = streets.flatMap(choicesOn).filter(({ price }) => price);
  const own = priced.findLast(
    ({ player, action }) => action === "to_act" || (player === hero && action !== "raise"),
  );
  return (own ?? priced.at(-1))?.step;
}

/** How many of a street's actions come before a step. */
export function actionsBefore({ actions }: HistoryStreet, at: string): number {
  if (at === "end" || at === "result") return actions.length;
  const first = actions.findIndex(isChoice);
  return at === "start" ? (first < 0 ? actions.length : first) : Number(at) - 1;
}

function tableAt({ players, streets }: Hand, now: HistoryStreet, at: string) {
  const seats = new Map<string, SeatNow>(
    players.map(({ name, stack }) => [name, { stack, bet: 0, move: undefined, folded: false }]),
  );
  let pot = 0;
  for (const street of streets.slice(0, streets.indexOf(now) + 1)) {
    for (const seat of seats.values()) Object.assign(seat, { bet: 0, move: undefined });
    const shown = street === now ? actionsBefore(street, at) : undefined;
    for (const move of street.actions.slice(0, shown)) {
      const seat = seats.get(move.player);
      pot = move.pot;
      if (!seat) continue;
      Object.assign(seat, { stack: move.stack, bet: move.street_total });
      if (isChoice(move)) Object.assign(seat, { move, folded: move.action === "fold" });
    }
  }
  return { seats, pot };
}

const VERBS: Record<string, string> = {
  ante: "antes",
  dead: "posts a dead",
  blind: "posts",
  raise: "raises to",
  bet: "bets",
  call: "calls",
  check: "checks",
  fold: "folds",
  return: "takes back",
  to_act: "is to act",
};

export function deedOf({ action, amount, all_in }: HistoryAction, currency: string): string {
  const words = [VERBS[action], amount && money(amount, currency), all_in && "all in"];
  return words.filter(Boolean).join(" ");
}

export function actionText(action: HistoryAction, currency: string): string {
  if (!action.player) return `The room adds ${money(action.amount, currency)}`;
  return `${action.player} ${deedOf(action, currency)}`;
}

/** The table at the step that a question means, and what is done next on its street. */
export function momentOf(hand: Hand, wanted: Step) {
  const step = stepAt(hand, wanted);
  const street = hand.streets.find(({ street }) => street === step.street);
  if (!street) return undefined;
  const next = street.actions.slice(actionsBefore(street, step.at)).find(isChoice);
  const price = step.at === "start" ? undefined : next?.price;
  return { ...tableAt(hand, street, step.at), step, street, next, price };
}

export type Moment = NonNullable<ReturnType<typeof momentOf>>;
