import { type Answer, askOnce, isError, useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { Button, Inputs, NumberField, plural, toast } from "../../../ui";
import type { AnswerProps } from "../answers";
import type { Goal } from "../question/lab";
import { handSize } from "../question/request";
import { Hand } from "./Hand";
import { adviceRequest, dealRequest } from "./request";
import { Verdict, verdictInWords } from "./Verdict";

interface Props extends AnswerProps {
  goal: Goal | undefined;
  after: Answer<unknown>;
}

/** A hand, picked or dealt, and whether to keep it. */
export function KeepOrMulligan(props: Props) {
  const { lab, change, goal, after } = props;
  const held = lab.holding.length;
  // For a goal, the cards that are not picked are ones that it does not use.
  const missing = goal ? 0 : Number(handSize(lab)) - lab.holding.filter(({ tag }) => tag).length;
  const ready = held > 0 && !(missing > 0);
  const answer = useAsk(ready ? adviceRequest(lab, goal) : null, { after });
  const london = lab.mulligan === "london";

  // Where replacing cannot help, the cards that could go need not.
  const settled = lab.mulligan === "replace" && answer.reply?.verdict === "keep";

  async function deal(taken: string) {
    const reply = await askOnce(dealRequest(lab));
    if (isError(reply)) return toast(reply.error.message);
    // An unnamed card is an empty tag, so that a hand of nothing else is still a hand.
    change({ taken, holding: reply.hands[0]?.hand.map((name) => ({ tag: name ?? "" })) ?? [] });
  }

  return (
    <div class="columns">
      <Inputs>
        <div class="row spread">
          <h3>Keep or mulligan?</h3>
          <Button class="unless-locked" icon="dice" onClick={() => deal("")}>
            Deal a hand
          </Button>
        </div>
        <Hand {...props} under={settled ? [] : (answer.reply?.under ?? [])} />
        {answer.errorFor("holding") && <p class="field-error">{answer.errorFor("holding")}</p>}
        {held > 0 && (
          <div class="pair deck-pair deck-taken">
            {london && (
              <NumberField
                label="Mulligans taken"
                stepper
                placeholder="0"
                value={lab.taken}
                onChange={(taken) => change({ taken })}
                error={answer.errorFor("mulligans")}
              />
            )}
            <Button class="quiet small unless-locked" onClick={() => change({ holding: [] })}>
              Clear the hand
            </Button>
          </div>
        )}
      </Inputs>
      {ready ? (
        <Result answer={answer} fields={["holding", "mulligans"]} announce={verdictInWords}>
          {(reply) => (
            <Verdict {...props} reply={reply}>
              {london && (reply.goal ?? reply.spells)?.mulligan && (
                <Button
                  class={reply.verdict === "mulligan" ? "primary unless-locked" : "unless-locked"}
                  disabled={!answer.reply}
                  onClick={() => deal(`${Number(lab.taken) + 1}`)}
                >
                  Mulligan: deal the next hand
                </Button>
              )}
            </Verdict>
          )}
        </Result>
      ) : (
        <p class="result-empty">
          {held > 0 ? `Pick ${plural(missing, "more card")}.` : "Deal a hand, or pick its cards."}
        </p>
      )}
    </div>
  );
}
