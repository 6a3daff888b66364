import type { CastTableReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { undoable } from "../../../state/undo";
import { Figures, margin, plural, Term } from "../../../ui";
import { useLab } from "../context";
import { Choose } from "../pieces";
import { withCard } from "../question/edits";
import { copiesIn, sameTag } from "../question/tags";
import { chance } from "../values";
import { castRequest } from "./request";
import { SpellRows } from "./SpellRows";
import { Swaps } from "./Swaps";
import { castingMethod, unknownCaveat } from "./words";
import "./casting.css";

// Of the deck. With more, the unknown spells could as well call for the opposite swap.
const MOST_UNKNOWN = 0.1;

/** The chance of paying for every spell on curve, and the land swaps that help most. */
export function Casting() {
  const { lab, change, answers } = useLab();
  if (answers.check?.lacks_mana)
    return <p class="muted">Casting needs to know what mana each land makes.</p>;
  if (!castRequest(lab))
    return <p class="muted">Casting needs the cost of a spell. None is known yet.</p>;
  function price(name: string, pays: string) {
    const index = lab.cards.findIndex((card) => sameTag(card.name, name));
    change(withCard(lab, index, { facts: { ...lab.cards[index]?.facts, pays } }));
    undoable(`${name} now counts as costing ${pays}. Its card can change that.`);
  }
  function knowsEnough({ unknown, stand_ins }: CastTableReply) {
    const missing = unknown.reduce((sum, name) => sum + copiesIn(lab.cards, name), 0);
    return !stand_ins && missing <= MOST_UNKNOWN * Number(lab.deck);
  }
  return (
    <Result answer={answers.casting}>
      {(reply) => (
        <>
          {reply.unknown.length > 0 && <p class="deck-caveat">{unknownCaveat(reply)}:</p>}
          {reply.stand_ins ? (
            <p>No spell’s cost is known, so these are usual costs in the colours of the lands.</p>
          ) : (
            <Headline reply={reply} />
          )}
          {reply.unpriced.map(({ name, prices }) => (
            <div key={name} class="no-picture">
              <Choose
                label={`${name} lowers its own cost. What do you usually pay?`}
                options={prices}
                onChoose={(pays) => price(name, pays)}
              />
            </div>
          ))}
          {knowsEnough(reply) && <Swaps swaps={reply.swaps} helps="the average" />}
          <p class="small muted no-picture">
            Tap a spell to see why it is late. The columns are{" "}
            <Term means="The mana is there on the turn that equals the cost.">on curve</Term>,{" "}
            <Term means="Only the games that draw as many lands as the spell costs.">
              if lands come
            </Term>{" "}
            and{" "}
            <Term means="The largest cause of being late, and how often it happens.">late for</Term>
            .
          </p>
          <SpellRows reply={reply} />
          <p class="small muted">
            {!knowsEnough(reply) && "Land swaps are offered once most cards are known. "}
            {reply.too_costly.length > 0 && `Too costly to list: ${reply.too_costly.join("; ")}. `}
            {castingMethod(reply)}
          </p>
        </>
      )}
    </Result>
  );
}

function Headline({ reply: { rows, average, unknown } }: { reply: CastTableReply }) {
  const commanders = rows.filter((row) => row.commander);
  const copies = rows.reduce((sum, row) => sum + row.copies, 0);
  const note = (stderr: number | undefined, ...more: (string | null)[]) =>
    [stderr && margin(stderr), ...more].filter(Boolean).join(", ");
  const items = [
    ...commanders.map(({ name, turn, probability, cause }) => ({
      label: `${name} on turn ${turn}`,
      value: chance(probability),
      note: note(probability.stderr, cause && `late mostly for ${cause.words}`),
    })),
    {
      label: `The average ${unknown.length > 0 ? "known " : ""}spell on curve`,
      value: chance(average),
      note: note(average.stderr, `over ${plural(copies, "card")}`),
    },
  ];
  return <Figures items={items} />;
}
