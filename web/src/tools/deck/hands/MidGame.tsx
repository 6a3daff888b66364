import type { DeckReply } from "../../../runtime/core";
import { type Answer, useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { Inputs, LineChart, NumberField, plural } from "../../../ui";
import { Assumptions, Headline } from "../goals/DeckAnswer";
import { type LabProps, put } from "../question/lab";
import { midGameRequest } from "../question/request";
import { matters } from "../question/tags";
import { goalInWords } from "../question/words";
import { Prized } from "../report/Prized";
import { withMargin } from "../values";

const PLACES = { held: "in hand or play", gone: "gone" };
const PROMPT = "Enter the cards you have seen, your hand included, for the odds from here on.";

/** The odds from here on, given the cards already seen. */
export function MidGame({ lab, change, after }: LabProps & { after: Answer<unknown> }) {
  const counts = matters(lab);
  const seen = lab.cards.filter(counts).flatMap((card) => [card.held, card.gone]);
  const begun = [...seen, lab.others, lab.next].some(Boolean);
  const answer = useAsk(begun ? midGameRequest(lab) : null, { after });
  return (
    <div class="deck-columns">
      <Inputs>
        <div class="deck-seen">
          <span class="deck-aside">Seen so far</span>
          <span class="deck-aside">In hand or play</span>
          <span class="deck-aside">Gone</span>
          {lab.cards.flatMap((card, index) =>
            counts(card)
              ? [
                  <span key={index}>{card.name}</span>,
                  ...(["held", "gone"] as const).map((place) => (
                    <NumberField
                      key={`${index}${place}`}
                      label={`${card.name} ${PLACES[place]}`}
                      hideLabel
                      placeholder="0"
                      value={card[place] ?? ""}
                      onChange={(value) =>
                        change({ cards: put(lab.cards, index, { ...card, [place]: value }) })
                      }
                    />
                  )),
                ]
              : [],
          )}
        </div>
        <div class="deck-pair">
          <NumberField
            label="Other cards seen"
            stepper
            placeholder="0"
            value={lab.others}
            onChange={(others) => change({ others })}
          />
          <NumberField
            label="Cards to draw"
            stepper
            min={1}
            placeholder="1"
            value={lab.next}
            onChange={(next) => change({ next })}
            error={answer.errorFor("draws")}
          />
        </div>
        {answer.errorFor("seen") && <p class="field-error">{answer.errorFor("seen")}</p>}
      </Inputs>
      {!begun && <p class="result-empty">{PROMPT}</p>}
      {begun && (
        <Result
          answer={answer}
          fields={["seen", "draws"]}
          announce={(reply) => `Mid-game: ${withMargin(reply.probability)}.`}
        >
          {(reply, { draws }) => (
            <>
              <Headline
                reply={reply}
                label={`to have ${goalInWords(lab)} after ${plural(Number(draws), "more card")}`}
              />
              <FurtherCards reply={reply} asked={Number(draws)} />
              {reply.prized && <Prized prized={reply.prized} />}
              <Assumptions>{reply.assumptions}</Assumptions>
            </>
          )}
        </Result>
      )}
    </div>
  );
}

function FurtherCards({ reply, asked }: { reply: DeckReply; asked: number }) {
  const { draws = [], chances = [] } = reply.by_turn?.first ?? {};
  const points = chances.map(
    (value, n) => [draws[n] ?? 0, value.float, withMargin(value)] as const,
  );
  return (
    <LineChart
      title="The chance after each further card"
      xLabel="Cards drawn"
      yLabel="Chance"
      yMax={1}
      markX={asked}
      series={[{ name: "Chance of the goal", points }]}
    />
  );
}
