import { money } from "../../poker/price/amounts";
import { priceRow } from "../../poker/price/arithmetic";
import type { Bets } from "../../poker/price/bets";
import { PotAndBet } from "../../poker/price/PotAndBet";
import { Sums } from "../../poker/price/Sums";
import { Verdict } from "../../poker/price/Verdict";
import type { PriceReply } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import { Inputs, percent } from "../../ui";
import { type Asking, flopRequest } from "./question";

const KEYS = { pot: "pot", bet: "bet", raise: "raise_to" };
const VERDICTS = { call: "gains", fold: "loses", even: "even", unclear: "unclear" } as const;

/** Whether the pot pays enough to call and see the flop, hoping for the ticked classes. */
export function FlopPrice({ question, onChange, answer: counted }: Asking) {
  // A call is paid before the flop is known, so a chance given a texture must not judge it.
  const narrowed = question.given.length > 0;
  const anyFlop = useAsk(narrowed ? flopRequest({ ...question, given: [] }) : null);
  const { last, reply } = narrowed ? anyFlop : counted;
  const { probability: equity, stderr } = last?.reply ?? {};
  const [pot, bet, raise_to] = [question.pot, question.bet, question.raise].map(
    (text) => text.trim() || undefined,
  );
  const ready = pot !== undefined && bet !== undefined && equity !== undefined;
  const answer = useAsk(ready ? { ask: "price", pot, bet, raise_to, equity, stderr } : null);
  const errorAt = (field: keyof Bets) => answer.errorFor(KEYS[field]);
  return (
    <>
      <Inputs>
        <PotAndBet bets={question} {...{ onChange, errorAt }} />
      </Inputs>
      {!ready && (
        <p class="muted small">
          Give the pot and the bet, and tick the classes that you hope to flop.
        </p>
      )}
      <div class={reply ? undefined : "stale"}>
        <Result answer={answer} fields={Object.values(KEYS)} announce={says}>
          {(price) => (
            <>
              <Verdict verdict={VERDICTS[price.verdict ?? "unclear"]} says={says(price)} />
              <Sums items={priceRow(price, { implied: true, equity: hits(price) })} />
            </>
          )}
        </Result>
      </div>
      {narrowed && (
        <p class="muted small">You call before the flop, so this counts flops of every texture.</p>
      )}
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
