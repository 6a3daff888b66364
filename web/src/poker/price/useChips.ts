/** Asks the one question that a hand poses on a street: a call, a shove or an all-in. */

import type { RequestFor, VerdictReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import type { GameName } from "../../ui";
import { type Hand, handOf, pinned, type Street, seatName } from "../hand/hand";
import type { OnStreet } from "./bets";
import { type Gains, gainsOf } from "./gains";

type Table = RequestFor<"equity">;
/** A hand with its players' cards or ranges, as they were typed. */
type Played = Hand & { players: string[] };

interface Given {
  money: Played;
  onChange(change: Partial<Played>, gesture?: object): void;
  street: Street;
  dealt: Street;
  /** The plain equity request, with the ranges as they stand, and its answer, which this waits for. */
  request: Table;
  answer: Answer<{ seed?: number; notes: string[] }>;
}

export interface Chips extends Pick<Given, "money" | "onChange"> {
  on: OnStreet;
  table: Table & { game: GameName };
  names: string[];
  /** The seat that the answer is about. */
  hero: number;
  answer: Answer<VerdictReply>;
  gains: Gains | undefined;
  /** Those that the equity does not have already. */
  notes: string[];
  /** The error for a part of the hand, and for a list, at an index. With neither, any error. */
  errorAt(field?: keyof Hand, index?: number): string | undefined;
}

export function hasChips({ pot, actions, stacks, move }: Hand): boolean {
  return [pot, ...stacks].some((text) => text.trim()) || actions.length > 0 || move === "shove";
}

export function useChips(given: Given): Chips {
  const { money, onChange, street, dealt, request, answer: equity } = given;
  const { game, board, dead, method, trials } = request;
  const names = money.players.map((_, seat) => seatName(money, seat));
  // The equity takes an empty box for any hand. A verdict waits for a range.
  const players = request.players.map((text, seat) =>
    text === "random" && !money.players[seat]?.trim() ? "" : text,
  );
  // The same seed deals the same cards, so the equity here is the one in the answer.
  const seed = (equity.final ? equity.reply?.seed : undefined) ?? request.seed;
  const starts = money.players;
  const hand = { ...handOf(money), ...pinned(money, dealt) };
  const answer = useAsk(
    hasChips(money)
      ? { ask: "verdict", game, board, dead, method, trials, seed, players, starts, hand, street }
      : null,
    { after: equity },
  );

  const reply = answer.last?.reply;
  const found = reply?.call ?? reply?.shove;
  const hero = reply?.players[reply.decides ?? -1]?.seat ?? money.hero;
  const noted = (found ?? reply?.pots)?.notes ?? [];
  return {
    ...{ money, onChange, names, answer },
    hero: hero < names.length ? hero : 0,
    on: { hand: money, players: names.length, street, dealt, stacks: reply?.stacks ?? [] },
    table: { ...request, game: game ?? "holdem" },
    gains: found?.by_hand && gainsOf(hero, found.by_hand, Boolean(found.in_prizes)),
    notes: noted.filter((note) => !equity.last?.reply.notes.some((one) => isSame(one, note))),
    errorAt: (field, index) => (field ? answer.errorFor(field, index) : answer.error?.message),
  };
}

/** One note may start with a player's name where the other has their number. */
function isSame(one: string, other: string): boolean {
  return other.endsWith(one.slice(one.indexOf(": ") + 1));
}
