import type { CastTableReply } from "../../../runtime/core";
import type { Answer } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { Figures, margin, plural, Select, Term } from "../../../ui";
import { chance } from "../values";
import { type CastCard, castRequest, hasCasting, type ManaRules } from "./request";
import { SpellRows } from "./SpellRows";
import { type OnSwap, Swaps } from "./Swaps";
import { castingMethod, unknownCaveat } from "./words";
import "./casting.css";

// Of the deck. With more, the unknown spells could as well call for the opposite swap.
const MOST_UNKNOWN = 0.1;

interface Props {
  deck: ManaRules;
  cards: readonly CastCard[];
  leaders: readonly CastCard[];
  answer: Answer<CastTableReply>;
  onSwap?: OnSwap | undefined;
  onPrice(name: string, pays: string): void;
}

/** The chance of paying for every spell on curve, and the land swaps that help most. */
export function Casting({ deck, cards, leaders, answer, onSwap, onPrice }: Props) {
  const request = castRequest(deck, cards, leaders);
  if (!hasCasting(cards, leaders))
    return <p class="muted">Casting needs the cost of a spell. None is known yet.</p>;
  const swap = answer.final ? onSwap : undefined;
  function knowsEnough({ unknown, stand_ins }: CastTableReply) {
    const missing = cards.filter(({ name }) => unknown.includes(name));
    const copies = missing.reduce((sum, card) => sum + Number(card.copies), 0);
    return !stand_ins && copies <= MOST_UNKNOWN * Number(deck.deck);
  }
  return (
    <Result answer={answer}>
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
              <Select
                label={`${name} lowers its own cost. What do you usually pay?`}
                value=""
                prompt="Choose…"
                options={prices}
                onChange={(pays) => onPrice(name, pays)}
              />
            </div>
          ))}
          {knowsEnough(reply) && <Swaps swaps={reply.swaps} helps="the average" onSwap={swap} />}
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
          <SpellRows reply={reply} request={request} onSwap={swap} />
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
      note: note(
        average.stderr,
        `over ${plural(
          rows.reduce((n, row) => n + row.copies, 0),
          "card",
        )}`,
      ),
    },
  ];
  return <Figures items={items} />;
}
