import type { ShoveInPrizes, ShoveReply } from "../../runtime/core";
import { percent, Z_95 } from "../../ui";
import { money, signed } from "./amounts";
import { withMargin } from "./PriceFigures";
import { type Sum, Sums } from "./Sums";
import { needed, overChips } from "./words";

type ShoveWorth = ShoveReply | ShoveInPrizes;

interface Props {
  reply: ShoveReply;
  opponent: string;
  currency: string;
  /** Whether chips are not all that is played for. */
  inChips: boolean;
}

/** The figures behind the verdict on a shove. */
export function ShoveFigures({ reply, opponent, currency, inChips }: Props) {
  const { fold, equity, pot, bet, call, rake = 0, in_prizes: prizes } = reply;
  const isRange = Boolean(reply.by_hand) || reply.verdict === "unjudged";
  const chips = (amount: number) => money(amount, currency);
  const whole = chips(pot + bet + call - rake);
  const less = rake ? ` − ${chips(rake)} rake` : "";
  return (
    <>
      <Sums
        items={[
          {
            label: "Folds",
            value: percent(fold),
            working: [
              `Of the hands that ${opponent} can hold beside the shover's cards, ${percent(1 - fold)} call.`,
            ],
          },
          equity !== null && {
            label: "Equity when called",
            value: withMargin(equity, reply.stderr * Z_95),
            working: [
              `A call makes the pot ${chips(pot)} + ${chips(bet)} + ${chips(call)}${less} = ${whole}.`,
              `${percent(equity)} × ${whole} − ${chips(bet)} = ${signed(reply.if_called ?? 0, 0, currency)} when called`,
            ],
          },
          foldsNeeded("Folds needed", reply, currency),
          gain(
            isRange ? "If every hand shoves" : inChips ? "Gain in chips" : "Gain of a shove",
            reply,
            fold,
            currency,
          ),
        ]}
      />
      {prizes && (
        <Sums
          items={[
            gain(isRange ? "In prizes, if every hand shoves" : "Gain in prizes", prizes, fold),
            foldsNeeded("Folds needed for prizes", prizes),
            prizes.break_even !== null && {
              label: "Equity needed for prizes",
              value: needed(prizes.break_even),
              note: overChips(prizes.break_even, prizes.extra_equity),
              working: [
                `By ICM, a fold leaves a stack worth ${money(prizes.folded)}.`,
                `With ${percent(fold)} folds, a shove matches that at ${needed(prizes.break_even)} equity when called.`,
                `For chips alone, it needs ${needed(reply.break_even ?? 0)}.`,
              ],
            },
          ]}
        />
      )}
    </>
  );
}

function gain(
  label: string,
  { ev, ev_margin, if_folds, if_called }: ShoveWorth,
  fold: number,
  currency = "",
): Sum {
  const called =
    if_called === null ? "" : ` + ${percent(1 - fold)} × ${money(if_called, currency)} when called`;
  return {
    label,
    value: signed(ev, ev_margin, currency),
    note: "over folding",
    working: [
      `${percent(fold)} × ${money(if_folds, currency)} without a call${called} = ${signed(ev, 0, currency)}`,
    ],
  };
}

function foldsNeeded(
  label: string,
  { folds_needed, if_folds, if_called }: ShoveWorth,
  currency = "",
): Sum | false {
  if (folds_needed === null) return false;
  const loss = money(-(if_called ?? 0), currency);
  const working = folds_needed
    ? [
        `A call costs ${loss} on average, and a fold brings ${money(if_folds, currency)}.`,
        `${loss} ÷ (${money(if_folds, currency)} + ${loss}) = ${percent(folds_needed)}`,
      ]
    : ["The shove loses nothing even when it is called."];
  return {
    label,
    value: folds_needed ? percent(folds_needed) : "None",
    note: "to break even",
    working,
  };
}
