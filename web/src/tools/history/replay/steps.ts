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

export const isChoice = ({ action }: HistoryAction) => !UNCHOSEN.includes(action);

export function stepsOf({ streets, players }: Hand): Step[] {
  const steps = streets.flatMap(({ street, actions, end }) => {
    const choices = actions.flatMap((action, index) => (isChoice(action) ? `${index + 1}` : []));
    // The start is the first choice, unless that one has a price.
    const ats = actions.find(isChoice)?.price ? choices : ["start", ...choices.slice(1)];
    if (choices.length > 0 && (end?.live.length ?? 0) > 1) ats.push("end");
    return ats.map((at) => ({ street, at }));
  });
  const street = streets.at(-1)?.street ?? "";
  return players[0]?.net === null ? steps : [...steps, { street, at: "result" }];
}

/** The step that a link or a tap means, whatever it says. */
function stepAt(hand: Hand, wanted: Step): Step {
  if (wanted.street === "main") return mainDecision(hand, hand.streets) ?? lastStep(hand);
  const found = hand.streets.find(({ street }) => street === wanted.street) ?? hand.streets[0];
  const step = { street: found?.street ?? "", at: wanted.at };
  if (step.at === "start" || stepsOf(hand).some((one) => isSame(one, step))) return step;
  return (found && mainDecision(hand, [found])) ?? { ...step, at: "start" };
}

export function isSame(a: Step, b: Step): boolean {
  return a.street === b.street && a.at === b.at;
}

function lastStep(hand: Hand): Step {
  return stepsOf(hand).at(-1) ?? { street: "preflop", at: "start" };
}

/** The decision still to be made, or the hero's last call or fold, or else the last of all. */
function mainDecision({ hero }: Hand, streets: readonly HistoryStreet[]): Step | undefined {
  const decisions = streets.flatMap(({ street, actions }) =>
    actions.flatMap(({ price, player, action }, index) => {
      const isOwn = action === "to_act" || (player === hero && action !== "raise");
      return price ? [{ step: { street, at: `${index + 1}` }, isOwn }] : [];
    }),
  );
  return (decisions.findLast(({ isOwn }) => isOwn) ?? decisions.at(-1))?.step;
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
