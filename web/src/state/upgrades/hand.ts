/** Before links held a whole hand, they had one `bet` and one `raise` for every street. */

import { readNumber } from "../../ui/format";
import type { Pairs } from "../upgrade";

const AMOUNTS = ["pot", "bet", "raise", "stack", "other"];

export function upgradedHand(pairs: Pairs): Pairs {
  const all = (wanted: string) => pairs.filter(([key]) => key === wanted).map(([, text]) => text);
  const has = (key: string) => all(key).length > 0;
  if (has("hand") || has("act") || !AMOUNTS.some(has)) return pairs;
  const [[bet = ""], [raise = ""], players] = [all("bet"), all("raise"), all("p")];
  const seats = Math.max(2, players.length);
  const asked = Number(all("hero")[0] ?? 1) - 1;
  const hero = asked >= 0 && asked < seats ? asked : 0;
  // Everyone matched the bet as far as they could, so it was the deepest rival's.
  const stacks = all("stack");
  const rivals = Array.from({ length: seats - 1 }, (_, step) => (hero + 1 + step) % seats);
  const [rival = 0] = rivals.toSorted((one, other) => depth(stacks[other]) - depth(stacks[one]));
  const actions = raise.trim()
    ? [`${hero + 1}:bet:${bet}`, `${rival + 1}:raise:${raise}`]
    : [bet.trim() && `${rival + 1}:bet:${bet}`].filter(Boolean);
  // An empty hand was any hand, and `20bb` was 20 chips.
  const isPriced = actions.length > 0 || stacks.length > 0;
  const hands = Array.from({ length: seats }, (_, seat) => players[seat] ?? "");
  const inBlinds = AMOUNTS.flatMap(all).some((text) => /bb\s*$/i.test(text));
  return [
    ...hands.map((text) => ["p", isPriced && !text.trim() ? "random" : text] as const),
    ...pairs.filter(([key]) => !["p", "bet", "raise", "name", "stack"].includes(key)),
    ...["name", "stack"].flatMap((key) => pairs.filter((pair) => pair[0] === key).slice(0, seats)),
    ...(inBlinds ? [["bb", "1"] as const] : []),
    ...actions.map((action) => ["act", action] as const),
  ];
}

/** Enough of a stack, as those links wrote it, to rank it. One that is not given covers any bet. */
function depth(stack = ""): number {
  const number = readNumber(stack.replace(/[^\d.,]/g, ""));
  const scale = /k\W*(bb)?$/i.test(stack) ? 1e3 : /m\W*(bb)?$/i.test(stack) ? 1e6 : 1;
  return typeof number === "number" ? number * scale : Number.MAX_VALUE;
}
