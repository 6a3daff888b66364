import { useRef, useState } from "preact/hooks";
import { Actions } from "../../sharing/Actions";
import { useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { Result } from "../../state/Result";
import { lastLinks } from "../../state/router";
import { Notice, RunningAnswer, ToolLayout } from "../../ui";
import { DeckAnswer } from "./goals/DeckAnswer";
import { LabInputs } from "./LabInputs";
import { LabViews } from "./LabViews";
import { Tagger } from "./list/Tagger";
import { LAB_CODEC } from "./question/codec";
import type { Lab } from "./question/lab";
import { PRESETS } from "./question/presets";
import { awaitedTag, DECK_FIELDS, deckRequest } from "./question/request";
import { answerInWords, forumText, whenInWords } from "./question/words";
import { chance } from "./values";
import "./deck.css";

export function DeckTool() {
  const [lab, setLab] = useQuestion(LAB_CODEC);
  const [tagging, setTagging] = useState<string | undefined>(undefined);
  const answer = useAsk(deckRequest(lab));
  const change = (part: Partial<Lab>) => setLab((old) => ({ ...old, ...part }));
  // A reply that is out of date keeps the words of the question that it answered.
  const answered = useRef(lab);
  if (answer.reply) answered.current = lab;
  const awaited = awaitedTag(lab);

  return (
    <ToolLayout
      title="Deck lab"
      intro={
        <>
          Whole hands, with mulligans.{" "}
          <a class="unless-locked" href={`#${lastLinks.value.get("draw") ?? "/draw"}`}>
            Just one card?
          </a>
        </>
      }
      inputs={<LabInputs lab={lab} change={change} answer={answer} onTag={setTagging} />}
      result={
        <>
          {awaited && (
            <Notice kind="warning">
              <p>
                Mulligans are off for now: the keep rule asks for {awaited}, and no card has that
                tag.
              </p>
              <button
                type="button"
                class="button small unless-locked"
                onClick={() => setTagging(awaited)}
              >
                Tag cards as {awaited}
              </button>
            </Notice>
          )}
          <Result
            answer={answer}
            main
            announce={(reply) => answerInWords(lab, reply)}
            fields={DECK_FIELDS}
          >
            {(reply) => <DeckAnswer lab={answered.current} reply={reply} />}
          </Result>
          <Actions
            name={`${PRESETS[lab.game].label} deck`}
            text={() => answer.reply && forumText(lab, answer.reply)}
          />
        </>
      }
    >
      <LabViews lab={lab} change={change} answer={answer} />
      <RunningAnswer stale={!answer.reply}>
        {answer.last && (
          <>
            <strong>{chance(answer.last.reply.probability)}</strong> {whenInWords(answered.current)}
          </>
        )}
      </RunningAnswer>
      {tagging !== undefined && (
        <Tagger
          cards={lab.cards}
          startWith={tagging}
          onChange={(cards) => change({ cards })}
          onClose={() => setTagging(undefined)}
        />
      )}
    </ToolLayout>
  );
}
