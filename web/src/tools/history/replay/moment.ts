/** A moment in a hand: who is in, what they hold, and what the core is asked about it. */

import type { HistoryAction, HistoryStakes, HistoryStreet } from "../../../runtime/core";
import { cardsIn } from "../../../ui";
import { knownCards } from "../known";
import type { Question } from "../question";
import { actionsBefore, type Hand, isChoice, type Step, stepAt, tableAt } from "./steps";

export interface Player {
  name: string;
  /** At the table, from 1. */
  number: string;
  /** As the box shows it: empty for an unknown hand. */
  holding: string;
}

export interface Moment extends ReturnType<typeof tableAt> {
  step: Step;
  street: HistoryStreet;
  /** What is done next on this street. */
  next: HistoryAction | undefined;
  /** The players in the answer, the hero first. Those who are taken to fold are not among them. */
  players: Player[];
  /** Those who have yet to match the bet that is faced. */
  behind: Player[];
  board: string;
  /** Seen cards of players who have folded, or are taken to. */
  folded: string;
  dead: string;
}

export function momentOf(hand: Hand, question: Question): Moment | undefined {
  const step = stepAt(hand, question);
  const street = hand.streets.find(({ street }) => street === step.street);
  if (!street) return undefined;
  const table = tableAt(hand, street, step.at);
  const next = street.actions.slice(actionsBefore(street, step.at)).find(isChoice);
  const waiting = (step.at !== "start" && next?.price?.behind) || [];
  const live = hand.players
    .map(({ name, range }, index) => {
      const number = `${index + 1}`;
      return {
        name,
        number,
        holding: question.ranges[number] ?? (range === "random" ? "" : range),
      };
    })
    .filter(({ name }) => !table.seats.get(name)?.folded)
    .sort((a, b) => Number(b.name === hand.hero) - Number(a.name === hand.hero));
  const behind = live.filter(({ name }) => waiting.includes(name));
  const players = live.filter(
    (one) => !behind.includes(one) || question.callers.includes(one.number),
  );
  const out = hand.players.filter(({ name }) => !players.some((player) => player.name === name));
  const folded = out.map(({ name }) => knownCards(hand.known, name)).join("");
  const board = street.boards[Number(question.board) - 1] ?? street.board;
  const elsewhere = new Set(street.boards.flatMap((other) => cardsIn(other)));
  for (const card of cardsIn(board)) elsewhere.delete(card);
  const dead = (question.dead ? folded : "") + [...elsewhere].join("");
  return { ...table, step, street, next, players, behind, board, folded, dead };
}

/** The bet that is faced at this moment, if any. */
export function priceAt({ step, next }: Moment) {
  return step.at === "start" ? undefined : next?.price;
}

/** At most one of the three requests. A pot that two boards share has no price on one of them. */
export function requestsAt({ game }: Hand, moment: Moment) {
  const { step, street, next, players, board, dead } = moment;
  const [price, names] = [priceAt(moment), players.map(({ name }) => name)];
  const isPartOfAFlop = [1, 2].includes(cardsIn(board).length);
  if (step.at === "result" || players.length < 2 || isPartOfAFlop) return {};
  const holdings = players.map(({ holding }) => (holding.trim() ? holding : "random"));
  const spot = { game, players: holdings, board, dead };
  if (street.boards.length === 1 && price) {
    const { own: bets, ...rest } = stakesOf(price, names);
    const stacks = names.map((name) => price.stacks[name] ?? null);
    const caller = names.indexOf(next?.player ?? "");
    return { call: { ask: "call" as const, ...spot, caller, bets, stacks, ...rest } };
  }
  if (street.boards.length === 1 && step.at === "end" && street.end) {
    const { own: stakes, ...rest } = stakesOf(street.end, names);
    return { allIn: { ask: "allin" as const, ...spot, stakes, ...rest } };
  }
  return { equity: { ask: "equity" as const, ...spot } };
}

export function stakesOf({ paid, dead_money }: HistoryStakes, names: readonly string[]) {
  const folded = Object.entries(paid).filter(([name, chips]) => chips && !names.includes(name));
  return {
    own: names.map((name) => paid[name] ?? 0),
    folded: folded.map(([, chips]) => chips),
    pot: dead_money,
  };
}
