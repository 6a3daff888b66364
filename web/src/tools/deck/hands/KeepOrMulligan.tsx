import type { Replies } from "../../../runtime/core";
import { askOnce, isError, useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import {
  BigFigure,
  Figures,
  Icon,
  Inputs,
  NumberField,
  plural,
  readNumber,
  toast,
} from "../../../ui";
import type { GoalProps } from "../answers";
import { Assumptions, Notes } from "../pieces";
import { question } from "../question/request";
import { distinctTags, sameTag } from "../question/tags";
import { goalInWords } from "../question/words";
import { withMargin } from "../values";
import { Hand } from "./Hand";
import { newSeed } from "./SampleHands";

type Reply = Replies["deck_keep"];

const VERDICTS = { keep: "Keep", mulligan: "Mulligan", close: "Too close to call" };

/** A hand, picked or dealt, and whether to keep it for the goal. */
export function KeepOrMulligan(props: GoalProps) {
  const { lab, change, goal, after } = props;
  const held = lab.holding.map(({ tag }) => tag);
  const holding = Object.fromEntries(
    distinctTags(held).map((tag) => [tag, held.filter((other) => sameTag(other, tag)).length]),
  );
  const mulligans = lab.mulligan === "london" ? (readNumber(lab.taken) ?? 0) : 0;
  // Later hands are judged as this one is, so that the verdict agrees with the table of keeps.
  const best = question({ ...lab, keeping: "best" }, goal);
  const request = { ask: "deck_keep", ...best, holding, mulligans } as const;
  const answer = useAsk(held.length > 0 ? request : null, { after });

  // Where replacing cannot help, the cards that could go need not.
  const settled = lab.mulligan === "replace" && answer.reply?.verdict === "keep";

  async function deal() {
    const hand = { ...question(lab, goal), mulligan: null, count: 1, seed: newSeed() };
    const reply = await askOnce({ ask: "deck_hands", ...hand });
    if (isError(reply)) return toast(reply.error.message);
    // An unnamed card is an empty tag, so that a hand of nothing else is still a hand.
    change({ holding: reply.hands[0]?.hand.map((name) => ({ tag: name ?? "" })) ?? [] });
  }

  return (
    <div class="deck-columns">
      <Inputs>
        <div class="row deck-ends">
          <h3>Keep or mulligan?</h3>
          <button type="button" class="button unless-locked" onClick={deal}>
            <Icon name="dice" />
            Deal a hand
          </button>
        </div>
        <Hand {...props} under={settled ? [] : (answer.reply?.under ?? [])} />
        {answer.errorFor("holding") && <p class="field-error">{answer.errorFor("holding")}</p>}
        <div class="deck-pair deck-taken">
          {lab.mulligan === "london" && (
            <NumberField
              label="Mulligans taken"
              stepper
              placeholder="0"
              value={lab.taken}
              onChange={(taken) => change({ taken })}
              error={answer.errorFor("mulligans")}
            />
          )}
          {held.length > 0 && (
            <button
              type="button"
              class="button quiet small unless-locked"
              onClick={() => change({ holding: [] })}
            >
              Clear the hand
            </button>
          )}
        </div>
      </Inputs>
      {held.length === 0 ? (
        <p class="result-empty">Deal a hand, or pick its cards.</p>
      ) : (
        <Result
          answer={answer}
          fields={["holding", "mulligans"]}
          announce={(reply) => `${VERDICTS[reply.verdict]}: ${withMargin(reply.keep)} if kept.`}
        >
          {(reply) => <Verdict {...props} reply={reply} />}
        </Result>
      )}
    </div>
  );
}

function Verdict({ lab, goal, reply }: GoalProps & { reply: Reply }) {
  const { keep, mulligan, verdict, size, under, notes, assumptions } = reply;
  const names = under.map((name) => name ?? "a card that the goal does not use").join("; ");
  const london = lab.mulligan === "london";
  const toReplace = verdict === "keep" ? "The goal can do without:" : "Throw back:";
  const figures = [
    { label: "If kept", value: withMargin(keep), note: `with ${plural(size, "card")}` },
    {
      label: "After a mulligan",
      value: mulligan ? withMargin(mulligan) : "–",
      note: !mulligan ? "none is left to take" : london && "with the best keeps after it",
    },
  ];
  return (
    <>
      <BigFigure
        value={VERDICTS[verdict]}
        label={`to have ${goalInWords(goal)}`}
        note={london && "This values the goal alone, not a bigger hand."}
      />
      <Figures items={figures} />
      {names && (
        <p>
          <strong>{london ? "If kept, put under:" : toReplace}</strong> {names}.
        </p>
      )}
      <Notes notes={notes} />
      <Assumptions>{assumptions}</Assumptions>
    </>
  );
}
