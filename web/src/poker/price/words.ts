/** Verdicts as sentences. Each carries the range that it is against, and its other conditions. */

import type { CallReply, HandGains, PriceReply, Seated, VerdictReply } from "../../runtime/core";
import { count, LIST, percent, plural } from "../../ui";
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
  hands?: HandGains;
  /** Of a range that push/fold has judged, the share that plays. */
  share?: number;
}

const CHIPS_ONLY = "Prizes and bounties can reverse this. Give the prizes for a verdict.";

export function headlineOf(reply: VerdictReply, currency = ""): Headline | undefined {
  const { players, call, shove, pots, price, wanted = "", counted } = reply;
  const name = players[reply.decides ?? 0]?.name ?? "";
  const unit: Choice["unit"] = counted === "prizes" ? ["", " in prizes"] : [currency, ""];
  if (pots) return potsHeadline(reply, pots, currency);
  if (price) {
    const says = `A call of ${odds(price, currency)} needs ${percent(price.break_even)} equity`;
    const inChips = counted === "chips" ? "" : " in chips";
    return { verdict: "unjudged", says: `${says}${inChips}${provisos(reply)}.`, price: wanted };
  }
  if (call) {
    const { price, in_prizes: prizes, verdict, by_hand: hands } = call;
    const [gain = 0, margin = 0] = prizes
      ? [prizes.gain, prizes.margin]
      : [price.call_ev, price.call_ev_margin];
    const more = prizes?.break_even == null ? "" : `, or ${needed(prizes.break_even)} for prizes`;
    const needs = `${odds(price, currency)}: needs ${percent(price.break_even)}${more}.`;
    const choice = { name, doing: "calling", verdict, gain, margin, unit, hands };
    return stated(reply, choice, needs, currency);
  }
  if (reply.solved) {
    const { verdict, gain, margin, cell, playing, range } = reply.solved;
    const doing = range.move === "call" ? "calling" : "going all in rather than folding";
    const share = cell ? undefined : playing;
    return stated(reply, { name, doing, verdict, gain, margin, unit, share }, "", currency);
  }
  if (!shove) return undefined;
  const { ev: gain, ev_margin: margin, folds_needed: folds } = shove.in_prizes ?? shove;
  const { verdict, by_hand: hands } = shove;
  const must = folds && !hands ? `, and must fold ${percent(folds)}` : "";
  const risk = `${money(shove.bet, currency)} to win ${money(shove.pot, currency)}`;
  const needs = `${risk}: ${players[1]?.name} folds ${percent(shove.fold)}${must}.`;
  const doing = "shoving rather than folding";
  return stated(reply, { name, doing, verdict, gain, margin, unit, hands }, needs, currency);
}

function odds({ cost, to_win }: PriceReply, currency: string): string {
  return `${money(cost, currency)} to win ${money(to_win, currency)}`;
}

function stated(reply: VerdictReply, choice: Choice, price: string, currency: string): Headline {
  const isOpen = ({ kind }: Seated) => reply.solved && (kind === "any" || kind === "unknown");
  const rivals = reply.players.filter((one, at) => at !== reply.decides && !isOpen(one));
  const against = rivals.length > 0 ? ` against ${LIST.format(rivals.map(holding))}` : "";
  const rest = `${against}${costs(reply, currency)}${provisos(reply)}.`;
  const isHindsight = rivals.some(({ kind }) => kind === "shown");
  if (reply.counted !== "chips only") {
    const says = `${isHindsight ? "In hindsight: " : ""}${judgement(choice, reply)}${rest}`;
    return { verdict: choice.verdict, says, price };
  }
  const { name, doing, gain, margin, hands, share } = choice;
  const every = hands || share !== undefined ? " with every hand" : "";
  const mean = `${name} makes ${signed(gain, margin)} by ${doing}${every}`;
  const says = `Chips only${isHindsight ? ", in hindsight" : ""}: ${mean}${rest}`;
  return { verdict: "unjudged", says, price: CHIPS_ONLY };
}

function holding({ name, kind, holding }: Seated): string {
  if (kind === "named") return `the range “${holding}”`;
  if (kind === "narrowed") return `the range “${holding}” as their play narrows it`;
  if (kind === "any") return `any hand of ${name}'s`;
  return kind === "long" ? `${name}'s range as it stands` : `${name}'s ${holding}`;
}

function judgement(choice: Choice, { solved }: VerdictReply): string {
  const { name, doing, verdict, gain, margin, unit, hands, share } = choice;
  if (share !== undefined) {
    return `With ${percent(share)} of the hands, ${name} does best${unit[1]} by ${doing}`;
  }
  const size = money(Math.abs(gain), unit[0]) + plusMinus(margin) + unit[1];
  if (verdict === "unjudged") {
    const whole = `${gain < 0 ? "loses" : "gains"} ${size}`;
    return `${name} has too many hands to judge one by one. On average, ${doing} with all of them ${whole}`;
  }
  if (verdict === "unclear") {
    const mean = signed(gain, margin, unit[0]) + unit[1];
    const close = solved ? "A toss-up" : "Too close to decide without more trials";
    return `${close}: ${name} makes ${mean} by ${doing}`;
  }
  if (verdict === "even") return `${name} breaks even by ${doing}`;
  if (!hands) return `${name} ${verdict} ${size} by ${doing}`;
  if (verdict !== "mixed") return `With every hand, ${name} ${verdict}${unit[1]} by ${doing}`;
  const { gains = 0, unclear } = hands.counts;
  const close = unclear ? ` (${count(unclear)} too close to tell)` : "";
  const all = count(Object.keys(hands.combos).length);
  return `With ${count(gains)} of ${all} combos${close}, ${name} gains${unit[1]} by ${doing}`;
}

/** A game for money pays rake, so a figure without it says so. */
function costs(
  { call, shove, pots, solved, counted, left }: VerdictReply,
  currency: string,
): string {
  const rake = (call ?? shove ?? pots)?.rake;
  if (counted === "prizes") return `, with ${plural(left, "player")} left`;
  if (solved?.raked) return ", after rake";
  return rake ? `, after ${money(rake, currency)} rake` : currency ? ", before rake" : "";
}

function provisos({ behind, players, call, solved }: VerdictReply): string {
  if (solved) return ", if the others play push/fold at its best";
  const group = (calls: boolean, verb: string) => {
    const some = behind.filter(({ seat }) => players.some((one) => one.seat === seat) === calls);
    if (some.length === 1) return `${some[0]?.name} ${verb}s`;
    if (calls) return some.length > 0 && `${LIST.format(some.map(({ name }) => name))} ${verb}`;
    const which = some.length === behind.length ? "" : "other ";
    return some.length > 0 && `the ${which}${some.length} players behind ${verb}`;
  };
  const all = [group(true, "call"), group(false, "fold"), call && !call.final && "no more is bet"];
  const given = all.filter((one): one is string => Boolean(one));
  return given.length > 0 ? `, if ${LIST.format(given)}` : "";
}

function potsHeadline(
  reply: VerdictReply,
  { players }: NonNullable<VerdictReply["pots"]>,
  currency: string,
): Headline {
  const { prize_gains: prizes, counted } = reply;
  const gains = players.map(({ net, chips_margin, prize_margin }, at) => {
    const gain = prizes
      ? signed(prizes[at] ?? 0, prize_margin)
      : signed(net, chips_margin, currency);
    return `${reply.players[at]?.name} ${gain}`;
  });
  const unit = { chips: "", prizes: " in prizes", "chips only": " in chips only" }[counted];
  const when = reply.all_in ? "All in" : "If no more is bet";
  const says = `${when}, on average${unit}${costs(reply, currency)}: ${gains.join(", ")}.`;
  return { verdict: "even", says, price: "" };
}

/** An equity to break even, which no hand may have, or every hand. */
export function needed(equity: number): string {
  return equity > 1 ? "over 100%" : percent(Math.max(0, equity));
}
