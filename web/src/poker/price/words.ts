/** Verdicts as sentences. Each carries the conditions on which it is true. */

import type { AllInReply, CallReply, HandGains, ShoveReply } from "../../runtime/core";
import { count, percent } from "../../ui";
import { money, plusMinus, signed } from "./amounts";

export interface Headline {
  verdict: CallReply["verdict"];
  says: string;
  price: string;
}

interface Choice {
  name: string;
  doing: string;
  verdict: Headline["verdict"];
  gain: number;
  margin: number;
  /** What the gain is counted in: a currency's sign before it, and words after it. */
  unit: [before: string, after: string];
  hands: HandGains | undefined;
}

export const LIST = new Intl.ListFormat("en-GB");

function judgement({ name, doing, verdict, gain, margin, unit, hands }: Choice): string {
  const size = money(Math.abs(gain), unit[0]) + plusMinus(margin) + unit[1];
  if (verdict === "unjudged") {
    const whole = `${gain < 0 ? "loses" : "gains"} ${size}`;
    return `${name} has too many hands to judge one by one. On average, ${doing} with all of them ${whole}`;
  }
  if (verdict === "unclear") {
    const mean = signed(gain, margin, unit[0]) + unit[1];
    return `Too close to decide without more trials: ${name} makes ${mean} by ${doing}`;
  }
  if (verdict === "even") return `${name} breaks even by ${doing}`;
  if (!hands) return `${name} ${verdict} ${size} by ${doing}`;
  if (verdict !== "mixed") return `With every hand, ${name} ${verdict}${unit[1]} by ${doing}`;
  const { gains = 0, unclear } = hands.counts;
  const close = unclear ? ` (${count(unclear)} too close to tell)` : "";
  const all = count(Object.keys(hands.combos).length);
  return `With ${count(gains)} of ${all} combos${close}, ${name} gains${unit[1]} by ${doing}`;
}

function sentence(main: string, conditions: readonly (string | false | undefined)[]): string {
  const given = conditions.filter((condition): condition is string => Boolean(condition));
  const ifs = LIST.format(given.map((condition) => condition.replace(/^if /, "")));
  return given.length > 0 ? `${main}, if ${ifs}.` : `${main}.`;
}

export function callHeadline(
  reply: CallReply,
  names: readonly string[],
  currency = "",
  proviso?: string,
): Headline {
  const { price, in_prizes: prizes, verdict } = reply;
  const main = judgement({
    name: names[reply.caller] ?? "",
    doing: "calling",
    verdict,
    gain: prizes?.gain ?? price.call_ev ?? 0,
    margin: prizes?.margin ?? price.call_ev_margin ?? 0,
    unit: prizes ? ["", " in prizes"] : [currency, ""],
    hands: reply.by_hand,
  });
  const odds = `${money(price.cost, currency)} to win ${money(price.to_win, currency)}`;
  const inPrizes = prizes?.break_even == null ? "" : `, or ${needed(prizes.break_even)} for prizes`;
  return {
    verdict,
    says: sentence(main, [proviso, !reply.final && "no more is bet"]),
    price: `${odds}: needs ${percent(price.break_even)}${inPrizes}.`,
  };
}

export function shoveHeadline(reply: ShoveReply, name: string, opponent: string): Headline {
  const { ev, ev_margin, folds_needed } = reply.in_prizes ?? reply;
  const main = judgement({
    name,
    doing: "shoving rather than folding",
    verdict: reply.verdict,
    gain: ev,
    margin: ev_margin,
    unit: ["", reply.in_prizes ? " in prizes" : ""],
    hands: reply.by_hand,
  });
  const needs = folds_needed && !reply.by_hand ? `, and must fold ${percent(folds_needed)}` : "";
  return {
    verdict: reply.verdict,
    says: `${main}.`,
    price: `${money(reply.bet)} to win ${money(reply.pot)}: ${opponent} folds ${percent(reply.fold)}${needs}.`,
  };
}

export function allInSummary({ players }: AllInReply, names: readonly string[]): string {
  const gains = players.map(
    ({ net, chips_margin }, seat) => `${names[seat]} ${signed(net, chips_margin)}`,
  );
  return `All in, on average: ${gains.join(", ")}.`;
}

/** An equity to break even, which no hand may have, or every hand. */
export function needed(equity: number): string {
  return equity > 1 ? "over 100%" : percent(Math.max(0, equity));
}

export function points(difference: number): string {
  return `${signed(100 * difference)} points`;
}

export function potName(place: number, pots: number): string {
  return pots === 1 ? "Pot" : place === 0 ? "Main pot" : `Side pot${pots > 2 ? ` ${place}` : ""}`;
}
