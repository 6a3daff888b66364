import type { PriceReply } from "../../runtime/core";
import { count, percent } from "../../ui";
import { money, signed } from "./amounts";
import { type Sum, Sums } from "./Sums";

interface Props {
  price: PriceReply;
  currency?: string | undefined;
  /** What the chance of winning is called here, and where it comes from. */
  equity?: Pick<Sum, "label" | "working">;
  /** Whether more can be won after the call. */
  implied?: boolean;
  rake?: number | undefined;
  gainLabel?: string | undefined;
}

export function withMargin(chance: number, margin = 0): string {
  return margin
    ? `${percent(chance, true)} ± ${Math.max(0.01, 100 * margin).toFixed(2)}`
    : percent(chance);
}

/** Pot odds, wherever a bet is faced: what a call costs, needs and gains. */
export function PriceFigures({ price, currency, equity, implied, rake, gainLabel }: Props) {
  const [cost, toWin, pot] = [price.cost, price.to_win, price.final_pot].map((chips) =>
    money(chips, currency),
  );
  const { pot_odds: odds, equity: has = 0, call_ev: gain, implied: later } = price;
  return (
    <Sums
      items={[
        {
          label: "Pot odds",
          value: odds === null ? "Free" : `${count(odds)} to 1`,
          note: `${cost} to win ${toWin}`,
          working: [
            odds === null ? "The call costs nothing." : `${toWin} ÷ ${cost} = ${count(odds)}`,
          ],
        },
        {
          label: "Equity needed",
          value: percent(price.break_even),
          working: [
            `After the call, ${toWin} + ${cost} = ${pot} can be won.`,
            `${cost} ÷ ${pot} = ${percent(price.break_even)}`,
          ],
        },
        gain !== undefined &&
          equity !== undefined && { ...equity, value: withMargin(has, price.equity_margin) },
        gain !== undefined && {
          label: gainLabel ?? "Gain of a call",
          value: signed(gain, price.call_ev_margin, currency),
          note: "over folding",
          working: [
            `${percent(has)} × ${pot} − ${cost} = ${signed(gain, 0, currency)}`,
            rake
              ? `The pot is what a rake of ${money(rake, currency)} leaves.`
              : "No rake is taken off.",
          ],
        },
        implied === true &&
          later !== undefined && {
            label: "Implied odds",
            value: money(later, currency),
            note: "more to win later",
            working: [
              "To break even, each win must bring this much from later bets.",
              `${cost} ÷ ${percent(has)} − ${pot} = ${money(later, currency)}`,
            ],
          },
      ]}
    />
  );
}
