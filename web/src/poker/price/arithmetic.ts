/** The figures behind a call or a shove, each with its working. */

import type { CallReply, PriceReply, ShoveInPrizes, ShoveReply } from "../../runtime/core";
import { count, percent, Z_95 } from "../../ui";
import { money, signed } from "./amounts";
import { takings } from "./PotsReport";
import type { Row, Sum } from "./Sums";
import { needed } from "./words";

interface PriceOptions {
  currency?: string;
  /** What the chance of winning is called here, and where it comes from. */
  equity?: Pick<Sum, "label" | "working">;
  /** Whether more can be won after the call. */
  implied?: boolean;
  rake?: number;
  gainLabel?: string;
}

/** Pot odds, wherever a bet is faced: what a call costs, needs and gains. */
export function priceRow(price: PriceReply, options: PriceOptions): Row {
  const { currency, equity, implied, rake, gainLabel = "Gain of a call" } = options;
  const chips = (amount: number) => money(amount, currency);
  const [cost, toWin, pot] = [price.cost, price.to_win, price.final_pot].map(chips);
  const { pot_odds: odds, equity: has = 0, call_ev: gain, implied: later } = price;
  return [
    {
      label: "Pot odds",
      value: odds === null ? "Free" : `${count(odds)} to 1`,
      note: `${cost} to win ${toWin}`,
      working: [odds === null ? "The call costs nothing." : `${toWin} ÷ ${cost} = ${count(odds)}`],
    },
    {
      label: "Equity needed",
      value: percent(price.break_even),
      working: [
        `After the call, ${toWin} + ${cost} = ${pot} can be won.`,
        `${cost} ÷ ${pot} = ${percent(price.break_even)}`,
      ],
    },
    gain !== undefined && equity && { ...equity, value: withMargin(has, price.equity_margin) },
    gain !== undefined &&
      overFolding(gainLabel, signed(gain, price.call_ev_margin, currency), [
        `${percent(has)} × ${pot} − ${cost} = ${signed(gain, 0, currency)}`,
        rake ? `The pot is what a rake of ${chips(rake)} leaves.` : "No rake is taken off.",
      ]),
    implied &&
      later !== undefined && {
        label: "Implied odds",
        value: chips(later),
        note: "more to win later",
        working: [
          "To break even, each win must bring this much from later bets.",
          `${cost} ÷ ${percent(has)} − ${pot} = ${chips(later)}`,
        ],
      },
  ];
}

export function callInChips(call: CallReply, currency: string, isCash: boolean): Row {
  const { price, caller, pots, rake } = call;
  const back = money(call.players[caller]?.chips ?? 0, currency);
  const contested = pots.filter(({ players }) => players.includes(caller));
  const equity = {
    label: contested.length > 1 ? "Share of the pots" : "Equity",
    working: [
      ...takings(call, caller, currency),
      `${back} ÷ ${money(price.final_pot, currency)} = ${percent(price.equity ?? 0)}`,
    ],
  };
  const implied = !call.final && !isRange(call) && isCash;
  const gainLabel = labelInChips(call, "call", isCash);
  return priceRow(price, { currency, equity, implied, rake, gainLabel });
}

export function callInPrizes(call: CallReply): Row {
  if (!call.in_prizes) return [];
  const { gain, margin, called, folded, won, lost, break_even: needs } = call.in_prizes;
  const { equity = 0, break_even: inChips } = call.price;
  return [
    overFolding(labelInPrizes(call, "call"), signed(gain, margin), [
      `By ICM, with any bounties, the stack is worth ${money(won)} after a win and ${money(lost)} after a loss.`,
      `${money(called)} on average after a call − ${money(folded)} after a fold = ${signed(gain)}`,
    ]),
    needs !== null &&
      neededForPrizes(needs, call.in_prizes.extra_equity, [
        `All the equity is worth ${money(won)} − ${money(lost)} = ${money(won - lost)} in prizes.`,
        `${percent(equity)} − (${signed(gain)} ÷ ${money(won - lost)}) = ${needed(needs)}`,
        `For chips alone, ${percent(inChips)} is enough.`,
      ]),
  ];
}

export function shoveInChips(
  shove: ShoveReply,
  currency: string,
  isCash: boolean,
  rival = "",
): Row {
  const { fold, equity, pot, bet, call, rake = 0 } = shove;
  const chips = (amount: number) => money(amount, currency);
  const whole = chips(pot + bet + call - rake);
  const less = rake ? ` − ${chips(rake)} rake` : "";
  return [
    {
      label: "Folds",
      value: percent(fold),
      working: [
        `Of the hands that ${rival} can hold beside the shover's cards, ${percent(1 - fold)} call.`,
      ],
    },
    equity !== null && {
      label: "Equity when called",
      value: withMargin(equity, shove.stderr * Z_95),
      working: [
        `A call makes the pot ${chips(pot)} + ${chips(bet)} + ${chips(call)}${less} = ${whole}.`,
        `${percent(equity)} × ${whole} − ${chips(bet)} = ${signed(shove.if_called ?? 0, 0, currency)} when called`,
      ],
    },
    foldsNeeded("Folds needed", shove, currency),
    shoveGain(labelInChips(shove, "shove", isCash), shove, fold, currency),
  ];
}

export function shoveInPrizes(shove: ShoveReply): Row {
  const { fold, in_prizes: prizes } = shove;
  if (!prizes) return [];
  return [
    shoveGain(labelInPrizes(shove, "shove"), prizes, fold),
    foldsNeeded("Folds needed for prizes", prizes),
    prizes.break_even !== null &&
      neededForPrizes(prizes.break_even, prizes.extra_equity, [
        `By ICM, a fold leaves a stack worth ${money(prizes.folded)}.`,
        `With ${percent(fold)} folds, a shove matches that at ${needed(prizes.break_even)} equity when called.`,
        `For chips alone, it needs ${needed(shove.break_even ?? 0)}.`,
      ]),
  ];
}

type ShoveWorth = ShoveReply | ShoveInPrizes;

function shoveGain(label: string, worth: ShoveWorth, fold: number, currency = ""): Sum {
  const { ev, ev_margin, if_folds, if_called } = worth;
  const called =
    if_called === null ? "" : ` + ${percent(1 - fold)} × ${money(if_called, currency)} when called`;
  return overFolding(label, signed(ev, ev_margin, currency), [
    `${percent(fold)} × ${money(if_folds, currency)} without a call${called} = ${signed(ev, 0, currency)}`,
  ]);
}

function foldsNeeded(label: string, worth: ShoveWorth, currency = ""): Sum | false {
  const { folds_needed: folds, if_folds, if_called } = worth;
  if (folds === null) return false;
  const [loss, steal] = [-(if_called ?? 0), if_folds].map((chips) => money(chips, currency));
  const working = folds
    ? [
        `A call costs ${loss} on average, and a fold brings ${steal}.`,
        `${loss} ÷ (${steal} + ${loss}) = ${percent(folds)}`,
      ]
    : ["The shove loses nothing even when it is called."];
  return { label, value: folds ? percent(folds) : "None", note: "to break even", working };
}

function overFolding(label: string, value: string, working: string[]): Sum {
  return { label, value, note: "over folding", working };
}

/** It says how much more that is than chips need, where both needs can be met. */
function neededForPrizes(equity: number, extra: number | null, working: string[]): Sum {
  const note = equity > 1 || !extra ? undefined : `${signed(100 * extra)} points over chips`;
  return { label: "Equity needed for prizes", value: needed(equity), note, working };
}

function isRange({ by_hand, verdict }: CallReply | ShoveReply): boolean {
  return Boolean(by_hand) || verdict === "unjudged";
}

function labelInChips(choice: CallReply | ShoveReply, move: string, isCash: boolean): string {
  if (isRange(choice)) return `If every hand ${move}s`;
  return isCash ? `Gain of a ${move}` : "Gain in chips";
}

function labelInPrizes(choice: CallReply | ShoveReply, move: string): string {
  return isRange(choice) ? `In prizes, if every hand ${move}s` : "Gain in prizes";
}

function withMargin(chance: number, margin = 0): string {
  return margin
    ? `${percent(chance, true)} ± ${Math.max(0.01, 100 * margin).toFixed(2)}`
    : percent(chance);
}
