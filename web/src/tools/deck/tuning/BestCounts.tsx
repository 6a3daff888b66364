import type { TunedDeck } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { undoable } from "../../../state/undo";
import {
  Button,
  count,
  Fault,
  Inputs,
  Notice,
  Notices,
  NumberField,
  readNumber,
  type ShownColumn,
  Table,
} from "../../../ui";
import { useFurther, useGoal } from "../context";
import { Gain } from "../pieces";
import { landCountWith } from "../question/edits";
import type { Lab } from "../question/lab";
import { ADVICE_TRIALS, question } from "../question/request";
import { copiesOf, isDrawn, sameTag } from "../question/tags";
import { pinned } from "../question/versions";
import { someNames } from "../question/words";
import { points, withMargin } from "../values";
import { VaryFields } from "./VaryFields";

/** Searches the counts of a few cards for those that serve the goal best. */
export function BestCounts() {
  const { lab, change, field, goal } = useGoal();
  const vary = lab.vary.map(({ tag, least, most }) => ({
    tag,
    min: readNumber(least) ?? null,
    max: readNumber(most) ?? null,
  }));
  const keys = { game: lab.game, vary, spare: readNumber(lab.spare) ?? 0, trials: ADVICE_TRIALS };
  // A commander has its tags, but can take no place in the deck.
  const shuffled = { ...lab, cards: lab.cards.filter(isDrawn) };
  const request = { ask: "deck_tune", ...question(shuffled, goal), ...keys } as const;
  const answer = useFurther(vary.length > 0 ? request : null);

  function use(best: TunedDeck) {
    change(withCounts(lab.pinned ? lab : pinned(lab), best));
    const kept = lab.pinned ? "" : ", and pinned the old ones";
    const cuts = Object.keys(best.cuts);
    const cut = cuts.length > 0 ? ` Cut from ${someNames(cuts)}.` : "";
    undoable(`Changed the counts${kept}.${cut}`);
  }

  const resized = answer.last?.reply.best.some(({ deck }) => deck !== readNumber(lab.deck));
  const columns = (asked: readonly { tag: string }[]): ShownColumn<TunedDeck>[] => [
    ...asked.map(({ tag }, at) => ({
      title: tag,
      show: (row: TunedDeck) => (
        <>
          {row.copies[at]}{" "}
          {Object.hasOwn(row.new_cards, tag) && (
            <div class="deck-aside">{row.new_cards[tag]} of them new</div>
          )}
        </>
      ),
    })),
    ...(Number(lab.spare) ? [{ title: "Others cut", show: (row: TunedDeck) => row.cut }] : []),
    ...(resized ? [{ title: "Deck", show: (row: TunedDeck) => row.deck }] : []),
    {
      title: "Chance",
      show: (row) => (
        <>
          {withMargin(row.probability)} <br />
          <Gain of={row.gain.float}>{points(row.gain)}</Gain>
        </>
      ),
      numeric: true,
    },
    {
      title: "Use",
      show: (row) => (
        <Button class="small unless-locked" disabled={!answer.reply} onClick={() => use(row)}>
          Use<span class="visually-hidden"> {row.copies.join(", ")}</span>
        </Button>
      ),
      numeric: true,
    },
  ];

  return (
    <>
      <Inputs>
        <VaryFields />
        <Fault>{answer.errorFor("vary")}</Fault>
        {vary.length > 0 && (
          <div class="deck-spare">
            <NumberField
              label="Other cards that may give way"
              stepper
              placeholder="0"
              {...field("spare")}
              error={answer.errorFor("spare")}
              hint="With none, the chosen cards only trade places with each other."
            />
          </div>
        )}
      </Inputs>
      {vary.length > 0 && (
        <Result answer={answer} fields={["vary", "spare"]} announce={() => "The search is done."}>
          {({ best, probability, tried, complete, notes, assumptions }, asked) => (
            <>
              {tried === 1 && (
                <Notice>
                  Only one deck fits these limits. Vary a second card, or let other cards give way.
                </Notice>
              )}
              <Table
                caption={`The best of ${complete ? "all " : ""}${count(tried)} tried, against ${withMargin(probability)} now`}
                columns={columns(asked.vary)}
                rows={best}
              />
              <Notices notes={notes} />
              <p class="fine-print">{assumptions}</p>
            </>
          )}
        </Result>
      )}
    </>
  );
}

/** A new card gets a stand-in, with the facts and the effect of the card whose job it does. */
function withCounts(lab: Lab, best: TunedDeck): Lab {
  const counts = Object.entries({ ...best.cards, ...best.cuts });
  const cards = lab.cards.map((card) => {
    const count = counts.find(([name]) => sameTag(name, card.name));
    if (!count) return card;
    // Further copies come from the sideboard first, so that no card passes its limit.
    const side = Math.max(0, (card.side ?? 0) - Math.max(0, count[1] - copiesOf(card)));
    return { ...card, copies: `${count[1]}`, side };
  });
  const standIns = best.stand_ins.map(({ name, copies, tags, like }) => {
    const { facts, effect, about } = cards.find((card) => like && sameTag(card.name, like)) ?? {};
    const own = tags.filter((tag) => !about?.tags.some((kind) => sameTag(kind, tag)));
    return { name, copies: `${copies}`, tags: own, facts, effect, about };
  });
  const all = [...cards, ...standIns];
  return { ...lab, cards: all, deck: `${best.deck}`, landcount: landCountWith(lab, all) };
}
