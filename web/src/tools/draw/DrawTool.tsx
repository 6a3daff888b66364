import { Actions } from "../../sharing/Actions";
import { useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { Result } from "../../state/Result";
import { lastLinks } from "../../state/router";
import { mode, NumberField, Section, ToolLayout } from "../../ui";
import { DrawAnswer, drawInWords, formulaOf } from "./DrawAnswer";
import { DrawTrend } from "./DrawTrend";
import { DRAW_CODEC, DRAW_FIELDS, drawRequest } from "./question";
import "./draw.css";

const LABELS = {
  deck: "Deck size",
  copies: "Copies in the deck",
  draws: "Cards drawn",
  want: "Copies wanted",
};

export function DrawTool() {
  const [question, setQuestion] = useQuestion(DRAW_CODEC);
  const request = drawRequest(question);
  const answer = useAsk(request);
  const { reply } = answer;
  return (
    <ToolLayout
      title="Card draws"
      intro="The chance of drawing a card, in any game."
      inputs={
        <>
          <div class="pair">
            {DRAW_FIELDS.map((key) => (
              <NumberField
                key={key}
                label={LABELS[key]}
                value={question[key]}
                onChange={(value) => setQuestion({ [key]: value })}
                error={answer.errorFor(key)}
                min={key === "deck" ? 1 : 0}
                stepper
              />
            ))}
          </div>
          <p class="muted draw-lab small unless-locked">
            Combos, mulligans or a whole deck list? <LabLink />
          </p>
        </>
      }
      result={
        <>
          <Result
            answer={answer}
            main
            announce={(reply) => drawInWords(reply, request)}
            fields={DRAW_FIELDS}
          >
            {(reply, request) => <DrawAnswer reply={reply} request={request} />}
          </Result>
          <Actions text={() => reply && `${drawInWords(reply, request)}\n${formulaOf(reply)}`} />
        </>
      }
    >
      <div class="columns draw-trends">
        <Section title="After each further card" open>
          <DrawTrend answer={answer} by="draws" />
        </Section>
        <Section title="With more or fewer copies" open>
          <DrawTrend answer={answer} by="copies" />
        </Section>
      </div>
    </ToolLayout>
  );
}

/** An embed has no navigation to come back by, so there the lab opens in a tab of its own. */
function LabLink() {
  const link = `#${lastLinks.value.get("deck") ?? "/deck"}`;
  const newTab = { href: location.pathname + link, target: "_blank", rel: "noreferrer" };
  return <a {...(mode.value.embedded ? newTab : { href: link })}>Open the deck lab</a>;
}
