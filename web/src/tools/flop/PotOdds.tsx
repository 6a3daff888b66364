import { amount } from "../../poker/price/PotOdds";
import type { PriceReply } from "../../poker/price/PriceReport";
import { type Answer, useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import { decimal, Figures, Inputs, Notice, NumberField, percent } from "../../ui";
import { toOne } from "./FlopAnswer";
import type { FlopQuestion, FlopReply } from "./question";

interface Props {
  question: FlopQuestion;
  answer: Answer<FlopReply>;
  onChange(change: Partial<FlopQuestion>): void;
}

/** Whether the pot pays enough to call and see the flop, hoping for the ticked classes. */
export function PotOdds({ question, answer, onChange }: Props) {
  const { probability, odds_against } = answer.last?.reply ?? {};
  const [pot, bet] = [question.pot, question.bet].map(amount);
  const ready = pot !== undefined && bet !== undefined && probability !== undefined;
  const price = useAsk<PriceReply>(ready ? { ask: "price", pot, bet, equity: probability } : null);
  return (
    <>
      <Inputs>
        <div class="flop-price">
          <NumberField
            label="Pot before the bet"
            value={question.pot}
            onChange={(pot) => onChange({ pot })}
            error={price.errorFor("pot")}
          />
          <NumberField
            label="Bet to call"
            value={question.bet}
            onChange={(bet) => onChange({ bet })}
            error={price.errorFor("bet")}
          />
        </div>
      </Inputs>
      {!ready && (
        <p class="muted small">
          Give the pot and the bet, and tick the classes that you hope to flop.
        </p>
      )}
      <div class={answer.reply ? undefined : "stale"}>
        <Result
          answer={price}
          fields={["pot", "bet"]}
          announce={(reply) => verdict(reply, probability)}
        >
          {(reply, request) => (
            <>
              <Figures
                items={[
                  {
                    label: "Odds against",
                    value: toOne(odds_against),
                    note: `Hit ${percent(Number(request.equity))}`,
                  },
                  {
                    label: "Pot odds",
                    value: toOne(reply.pot_odds),
                    note: `Need ${percent(reply.break_even)}`,
                  },
                  { label: "Value of a call", value: decimal(reply.call_ev) },
                ]}
              />
              <Notice>{verdict(reply, Number(request.equity))}</Notice>
              <p class="muted small">
                This supposes that you win whenever you flop a ticked class and never otherwise.
                Later betting is not modelled.
              </p>
            </>
          )}
        </Result>
      </div>
    </>
  );
}

function verdict({ verdict, call_ev }: PriceReply, chance = 0): string {
  if (verdict === "call") return "The pot pays more than the odds against, so a call gains.";
  if (verdict === "even") return "The pot pays just the odds against, so a call breaks even.";
  if (chance === 0) return "No flop gives the ticked classes, so no pot pays enough.";
  return `The pot pays less than the odds against. To break even you must win ${decimal(-call_ev / chance)} more each time you hit.`;
}
