import { useRef } from "preact/hooks";
import type { DeckReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { decimal, Figures, Term, Z_95 } from "../../../ui";
import { useGoal } from "../context";
import { AwaitedTag } from "../list/AwaitedTag";
import { Headline } from "../pieces";
import { DECK_FIELDS } from "../question/request";
import { toHave } from "../question/words";
import { chance, points, withMargin } from "../values";

const GAIN = "The percentage points that mulligans add to the chance, against keeping every hand.";

/** The chosen goal's chance, and what mulligans do for it. */
export function GoalAnswer() {
  const { lab, answers, goal, answer } = useGoal();
  // A reply that is out of date keeps the words of the question that it answered.
  const words = useRef("");
  if (answer.reply || !words.current) words.current = toHave(lab, goal);
  return (
    <>
      <AwaitedTag lab={lab} />
      <Result
        answer={{ ...answer, error: answers.main.error }}
        announce={(reply) => `${withMargin(reply.probability)} ${toHave(lab, goal)}.`}
        fields={DECK_FIELDS}
      >
        {(reply) => (
          <>
            <Headline reply={reply} label={words.current} />
            <MulliganFigures reply={reply} />
            <p class="fine-print">{reply.assumptions}</p>
          </>
        )}
      </Result>
    </>
  );
}

function MulliganFigures({ reply }: { reply: DeckReply }) {
  const { without_mulligan: plain, gain, expected_hand_size: size, hand_sizes: sizes } = reply;
  if (!plain || !gain) return null;
  const spread = size.stderr ? ` ± ${decimal(Math.max(0.01, size.stderr * Z_95))}` : "";
  const bySize = sizes.map(({ size, probability }) => `${size}: ${chance(probability)}`);
  const items = [
    {
      label: <Term means={GAIN}>Mulligan gain</Term>,
      value: points(gain),
      note: `points, from ${withMargin(plain)} without`,
    },
    {
      label: "Average hand",
      value: `${decimal(size.float)}${spread} cards`,
      note: bySize.join(" · ").replaceAll(": ", ":\u00a0"),
    },
  ];
  return <Figures items={sizes.length > 1 ? items : items.slice(0, 1)} />;
}
