import { type Answer, type Request, useAsk } from "../../state/ask";
import { count, decimal, Figures, percent } from "../../ui";
import type { EquityReply } from "../spot/reply";
import { estimate } from "../spot/view";
import "../outs/ahead.css";

/** The reply to a `price` request that gives an equity. */
export interface PriceReply {
  pot_odds: number | null;
  break_even: number;
  call_ev: number;
  call_ev_margin: number;
  verdict: keyof typeof VERDICTS;
}

const VERDICTS = {
  call: "Calling gains in the long run.",
  fold: "Calling loses in the long run.",
  even: "Calling breaks even.",
  unclear:
    "Too close to decide: the simulation's margin reaches the break-even equity. " +
    "Run more trials, or count exactly.",
};

/** The price of a call for one player of an equity answer, once that answer is final. */
export function usePrice(
  stakes: { pot: unknown; bet: unknown } | undefined,
  answer: Answer<EquityReply>,
  player: number,
): Answer<PriceReply> {
  const reply = answer.final ? answer.reply : undefined;
  const mine = reply?.players[player];
  const stderr = reply?.method === "simulation" ? mine?.stderr : undefined;
  const request = stakes && { ask: "price", ...stakes, equity: mine?.equity, stderr };
  return useAsk<PriceReply>(request, { after: answer });
}

export function priceSummary({ verdict, break_even }: PriceReply): string {
  return `A call needs ${percent(break_even)} equity. ${VERDICTS[verdict]}`;
}

interface Props {
  price: PriceReply;
  request: Request;
  caller: string;
  currency?: string;
}

export function PriceReport({ price, request, caller, currency = "" }: Props) {
  const { pot_odds: odds, call_ev: value, call_ev_margin: spread, verdict } = price;
  const { pot, bet, equity, stderr } = request as Request &
    Record<"pot" | "bet" | "equity", number> & { stderr?: number };
  const sign = verdict === "even" ? "" : value < 0 ? "−" : "+";
  const digits = bet > 0 && bet < 1 ? 3 : 2;
  const items = [
    {
      label: "Pot odds",
      value: odds === null ? "Free" : `${count(odds)} to 1`,
      note: `${money(bet, currency)} to win ${money(pot + bet, currency)}`,
    },
    { label: "Break-even equity", value: percent(price.break_even) },
    { label: "True equity", value: estimate(equity, stderr), note: caller },
    {
      label: "Value of a call",
      value: `${sign}${currency}${decimal(Math.abs(value), digits)}`,
      note: `${spread > 0 ? `± ${decimal(spread, digits)} ` : ""}against folding`,
    },
  ];
  return (
    <>
      <p class="ahead-headline">{VERDICTS[verdict]}</p>
      <div class="ahead-price">
        <Figures items={items} />
      </div>
      <p class="muted small">
        Later betting is not modelled, nor is rake. This assumes a showdown against every player
        still in, with no more chips going in.
      </p>
    </>
  );
}

export function money(amount: number, currency: string): string {
  return currency + (Number.isInteger(amount) ? count(amount) : decimal(amount));
}
