import type { DeckReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { Fault, Inputs, inOrder, LineChart, NumberField, plural, readNumber } from "../../../ui";
import { useFurther, useGoal } from "../context";
import { Choose, Headline } from "../pieces";
import type { Goal, Lab, Seen } from "../question/lab";
import { playedCard, question, undated } from "../question/request";
import { distinctTags, sameTag, someHave, tagsIn, usefulCards } from "../question/tags";
import { waysInWords } from "../question/words";
import { Prized } from "../report/Prized";
import { point, withMargin } from "../values";

const PLACES = { held: "in hand or play", gone: "gone" };
const PROMPT = "Enter the cards you have seen, your hand included, for the odds from here on.";
const CHARTED_DRAWS = 12;
// With more cards than this that matter, the rows are the goal's tags, and the cards are in a menu.
const MOST_CARD_ROWS = 6;

/** Only what the goal can use is counted by name. The rest are "other cards". */
function seenFor(lab: Lab, goal: Goal): Seen[] {
  const useful = usefulCards(lab.cards, goal.ways);
  return lab.seen.filter(({ tag }) => someHave(useful, tag));
}

function midGameRequest(lab: Lab, goal: Goal) {
  const counts = (place: "held" | "gone") =>
    Object.fromEntries(seenFor(lab, goal).map((seen) => [seen.tag, readNumber(seen[place]) ?? 0]));
  return {
    ask: "deck" as const,
    ...question(lab, goal),
    cards: usefulCards(lab.cards, goal.ways).map(playedCard),
    goal: undated(goal.ways),
    mulligan: null,
    hand: 0,
    draws: readNumber(lab.next) ?? 1,
    seen: { held: counts("held"), gone: counts("gone"), others: readNumber(lab.others) ?? 0 },
    turns: { count: CHARTED_DRAWS, first: { draws: 1 } },
  };
}

/** The odds from here on, given the cards already seen. */
export function MidGame() {
  const { lab, field, goal } = useGoal();
  const counts = seenFor(lab, goal).flatMap(({ held, gone }) => [held, gone]);
  const begun = [...counts, lab.others, lab.next].some(Boolean);
  const answer = useFurther(begun ? midGameRequest(lab, goal) : null);
  return (
    <div class="columns">
      <Inputs>
        <SeenFields />
        <div class="pair deck-pair">
          <NumberField label="Other cards seen" stepper placeholder="0" {...field("others")} />
          <NumberField
            label="Cards to draw"
            stepper
            min={1}
            placeholder="1"
            {...field("next")}
            error={answer.errorFor("draws")}
          />
        </div>
        <Fault>{answer.errorFor("seen")}</Fault>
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
                label={`to have ${waysInWords(goal)} after ${plural(Number(draws), "more card")}`}
              />
              <FurtherCards reply={reply} asked={Number(draws)} />
              <Prized prized={reply.prized} />
              <p class="fine-print">{reply.assumptions}</p>
            </>
          )}
        </Result>
      )}
    </div>
  );
}

function SeenFields() {
  const { lab, change, goal } = useGoal();
  const names = usefulCards(lab.cards, goal.ways).map((card) => card.name);
  const entered = seenFor(lab, goal).map(({ tag }) => tag);
  const few = names.length <= MOST_CARD_ROWS ? names : [];
  const rows = distinctTags([...tagsIn(goal.ways), ...few, ...entered]);
  const more = names.filter((name) => !rows.some((tag) => sameTag(tag, name))).sort(inOrder);
  const seenOf = (tag: string) => lab.seen.find((seen) => sameTag(seen.tag, tag));

  function set(tag: string, part: Partial<Seen>) {
    const old = seenOf(tag);
    const seen = { tag, held: "", gone: "", ...old, ...part };
    change({ seen: old ? lab.seen.map((it) => (it === old ? seen : it)) : [...lab.seen, seen] });
  }

  return (
    <>
      <div class="deck-seen">
        <span class="deck-aside">Seen so far, each card once</span>
        <span class="deck-aside">In hand or play</span>
        <span class="deck-aside">Gone</span>
        {rows.flatMap((tag) => [
          <span key={tag}>{tag}</span>,
          ...(["held", "gone"] as const).map((place) => (
            <NumberField
              key={`${place}:${tag}`}
              label={`${tag} ${PLACES[place]}`}
              hideLabel
              placeholder="0"
              value={seenOf(tag)?.[place] ?? ""}
              onChange={(value) => set(tag, { [place]: value })}
            />
          )),
        ])}
      </div>
      <Choose
        label="A card seen, by name"
        prompt="Add a card by name…"
        options={more}
        onChoose={(name) => set(name, { held: "1" })}
      />
    </>
  );
}

function FurtherCards({ reply, asked }: { reply: DeckReply; asked: number }) {
  const { draws = [], chances = [] } = reply.by_turn?.first ?? {};
  const points = chances.map((value, n) => point(draws[n] ?? 0, value));
  return (
    <LineChart
      title="The chance after each further card"
      xLabel="Cards drawn"
      markX={asked}
      series={[{ name: "Chance of the goal", points }]}
    />
  );
}
