/** Asks the one question that the chips of a spot pose: a call, a shove or an all-in. */

import type { AllInReply, CallReply, RequestFor, ShoveReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import type { GameName } from "../../ui";
import { amount, amounts, isTyped, list, trimmed } from "./amounts";
import { type Gains, gainsOf } from "./gains";
import { type Money, padded, seatName } from "./money";

type Table = RequestFor<"equity">;

interface Given {
  money: Money;
  onChange(change: Partial<Money>, gesture?: object): void;
  /** The plain equity request, and its answer, which this waits for. */
  request: Table;
  answer: Answer<{ seed?: number; notes: string[] }>;
}

export interface Chips extends Pick<Given, "money" | "onChange"> {
  table: Table & { game: GameName };
  names: string[];
  hero: number;
  /** What must still be typed before there can be an answer. */
  wanted: string | undefined;
  call: Answer<CallReply>;
  shove: Answer<ShoveReply>;
  allIn: Answer<AllInReply>;
  gains: Gains | undefined;
  /** Those that the equity does not have already. */
  notes: string[];
  /** The error for a field of `money`, and for a list, at an index. With neither, any error. */
  errorAt(field?: keyof Money, index?: number): string | undefined;
}

export function useChips({ money, onChange, request, answer }: Given): Chips {
  const { players, game, board, dead, method, trials } = request;
  const names = players.map((_, seat) => seatName(money, seat));
  const hero = money.hero < players.length ? money.hero : 0;
  const { question, wanted } = posed(money, players.length);
  // The same seed deals the same cards, so the equity here is the one in the answer.
  const seed = (answer.final ? answer.reply?.seed : undefined) ?? request.seed;
  const shared = { game, board, dead, method, trials, seed, prizes: list(trimmed(money.prizes)) };
  // A shove's request has the shover first.
  const order = question === "shove" ? [hero, 1 - hero] : [...players.keys()];
  const own = order.map((seat) => money.stacks[seat] ?? "");
  const others = shared.prizes.length > 0 ? trimmed(money.others) : [];
  const stacks = amounts([...own, ...others]);
  const [bet = 0, raise] = [amount(money.bet), amount(money.raise)];
  const bets = order.map((seat) =>
    seat !== hero ? (raise ?? bet) : raise === undefined ? 0 : bet,
  );
  const pot = amount(money.pot) ?? 0;
  const after = { after: answer };

  const call = useAsk(
    question === "call"
      ? { ask: "call", ...shared, players, caller: hero, bets, stacks, pot }
      : null,
    after,
  );
  const [hand = "", against = ""] = order.map((seat) => players[seat]);
  const { calls } = money;
  const shove = useAsk(
    question === "shove"
      ? { ask: "shove", ...shared, hand, against, calls, bets, stacks, pot }
      : null,
    after,
  );
  const [stakes, behind] = [list(own), list([...own.map(() => "0"), ...others])];
  const allIn = useAsk(
    question === "allin" ? { ask: "allin", ...shared, players, stakes, stacks: behind, pot } : null,
    after,
  );

  const error = call.error ?? shove.error ?? allIn.error;
  function errorAt(field?: keyof Money, index?: number): string | undefined {
    if (!error) return undefined;
    const [at, place] = fieldOf(error.field, error.index, order, hero, raise !== undefined);
    if ((field && at !== field) || (index !== undefined && index !== (place ?? 0)))
      return undefined;
    return error.message
      .replace("'s stake", "'s stack")
      .replace(/Player (\d+)/, (words, number) => names[order[number - 1] ?? -1] ?? words);
  }

  const found = (call.last ?? shove.last)?.reply;
  const gains = found?.by_hand && gainsOf(hero, found.by_hand, Boolean(found.in_prizes));
  const noted = (found ?? allIn.last?.reply)?.notes ?? [];
  const notes = noted.filter((note) => !answer.last?.reply.notes.includes(note));
  const table = { ...request, game: game ?? "holdem" };
  return { money, onChange, table, names, hero, wanted, call, shove, allIn, gains, notes, errorAt };
}

/** No verdict comes from an amount that the user did not give. */
function posed(money: Money, seats: number): { question?: string; wanted?: string } {
  const stacks = padded(money.stacks, seats);
  const hasBet = isTyped(money.bet) || isTyped(money.raise);
  if (money.move === "shove") {
    if (seats > 2) return { wanted: "A shove is priced against one opponent. Remove the others." };
    if (!stacks.some(isTyped)) return { wanted: "Give a stack, which is the size of the shove." };
    if (!isTyped(money.pot)) return { wanted: "Give the pot before any bet, even if it is 0." };
    return isTyped(money.calls) ? { question: "shove" } : { wanted: "Give the hands that call." };
  }
  if (hasBet && isTyped(money.pot)) return { question: "call" };
  if (hasBet) return { wanted: "Give the pot before the bet, even if it is 0." };
  if (stacks.every(isTyped)) return { question: "allin" };
  return stacks.some(isTyped)
    ? { wanted: "Give every stack for an all-in, or a bet to call." }
    : {};
}

/** The field that holds a key of the request. */
function fieldOf(
  key: string,
  index: number | undefined,
  order: readonly number[],
  hero: number,
  raised: boolean,
): [string, number | undefined] {
  const seat = order[index ?? 0];
  if (key === "bets") return [raised && seat !== hero ? "raise" : "bet", undefined];
  if (key !== "stacks" && key !== "stakes") return [key, index];
  return seat === undefined ? ["others", (index ?? 0) - order.length] : ["stacks", seat];
}
