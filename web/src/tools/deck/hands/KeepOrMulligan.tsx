import { askOnce, isError } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { Button, Fault, Inputs, NumberField, plural, toast } from "../../../ui";
import { useFurther, useLab } from "../context";
import { handSize, replaces } from "../question/request";
import { Hand } from "./Hand";
import { adviceRequest, dealRequest } from "./request";
import { dispute, Verdict, verdictInWords } from "./Verdict";

/** A hand, picked or dealt, and whether to keep it. */
export function KeepOrMulligan() {
  const { lab, change, field, goal } = useLab();
  const held = lab.holding.length;
  // For a goal, the cards that are not picked are ones that it does not use.
  const missing = goal ? 0 : Number(handSize(lab)) - lab.holding.filter(({ tag }) => tag).length;
  const ready = held > 0 && !(missing > 0);
  const answer = useFurther(ready ? adviceRequest(lab, goal) : null);
  const london = lab.mulligan === "london";

  // Where replacing cannot help, the cards that could go need not.
  const settled = replaces(lab.mulligan) && answer.reply?.verdict === "keep";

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
        <Hand under={settled ? [] : (answer.reply?.under ?? [])} />
        <Fault>{answer.errorFor("holding")}</Fault>
        {held > 0 && (
          <div class="pair deck-pair deck-taken">
            {london && (
              <NumberField
                label="Mulligans taken"
                stepper
                placeholder="0"
                {...field("taken")}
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
            <Verdict reply={reply}>
              {london && (reply.goal ?? reply.spells)?.mulligan && (
                <Button
                  class={
                    reply.verdict === "mulligan" && !dispute(reply)
                      ? "primary unless-locked"
                      : "unless-locked"
                  }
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
