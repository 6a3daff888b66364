import type { PriceReply } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import { Inputs, percent } from "../../ui";
import { money } from "./amounts";
import { priceRow } from "./arithmetic";
import { PotAndBet } from "./BetFields";
import type { Bets } from "./bets";
import { Sums } from "./Sums";
import { Verdict } from "./Verdict";

const KEYS = { pot: "pot", bet: "bet", raise: "raise_to" };
const VERDICTS = { call: "gains", fold: "loses", even: "even", unclear: "unclear" } as const;

interface Props {
  bets: Bets;
  onChange(change: Partial<Bets>): void;
  /** The chance of the flops that are hoped for, once some are ticked. */
  chance: number | undefined;
  stderr?: number | undefined;
  stale: boolean;
}

/** Whether the pot pays enough to call and see the flop, hoping for the ticked classes. */
export function FlopPrice({ bets, onChange, chance, stderr, stale }: Props) {
  const [pot, bet, raise_to] = [bets.pot, bets.bet, bets.raise].map(
    (text) => text.trim() || undefined,
  );
  const ready = pot !== undefined && bet !== undefined && chance !== undefined;
  const answer = useAsk(
    ready ? { ask: "price", pot, bet, raise_to, equity: chance, stderr } : null,
  );
  const errorAt = (field: keyof Bets) => answer.errorFor(KEYS[field]);
  return (
    <>
      <Inputs>
        <PotAndBet {...{ bets, onChange, errorAt }} />
      </Inputs>
      {!ready && (
        <p class="muted small">
          Give the pot and the bet, and tick the classes that you hope to flop.
        </p>
      )}
      <div class={stale ? "stale" : undefined}>
        <Result answer={answer} fields={Object.values(KEYS)} announce={says}>
          {(price) => (
            <>
              <Verdict verdict={VERDICTS[price.verdict ?? "unclear"]} says={says(price)} />
              <Sums items={priceRow(price, { implied: true, equity: hits(price) })} />
            </>
          )}
        </Result>
      </div>
    </>
  );
}

function hits({ equity = 0 }: PriceReply) {
  const working = [`${percent(equity)} of flops give the ticked classes.`];
  return { label: "Chance to hit", working };
}

function says({ verdict, call_ev = 0, implied }: PriceReply) {
  const given = "If you win just when you flop a ticked class";
  if (verdict === "call") return `${given}, a call gains ${money(call_ev)}.`;
  if (verdict === "even") return `${given}, a call breaks even.`;
  if (verdict === "unclear") return `${given}, a call is too close to decide.`;
  if (implied === undefined) return "No flop gives the ticked classes, so no pot pays enough.";
  return `${given}, you must win ${money(implied)} more each time to break even.`;
}
