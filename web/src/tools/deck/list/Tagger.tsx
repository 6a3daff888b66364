import { useState } from "preact/hooks";
import { Dialog, plural, TextField } from "../../../ui";
import type { Card } from "../question/lab";
import { copiesIn, hasTag, sameTag, tagKey, withTag } from "../question/tags";
import { TagChips } from "./TagChips";

const MOST_WITHOUT_FILTER = 8;

interface Props {
  cards: Card[];
  startWith: string;
  onChange(cards: Card[]): void;
  onClose(): void;
}

/** Gives one tag to many cards: a tap a card, or all that match a search. */
export function Tagger({ cards, startWith, onChange, onClose }: Props) {
  const [tag, setTag] = useState(startWith);
  const [filter, setFilter] = useState("");
  const words = filter.split(",").map(tagKey).filter(Boolean);
  const shown = cards.filter((card) => {
    const text = tagKey([card.name, ...card.tags].join(" "));
    return words.length === 0 || words.some((word) => text.includes(word));
  });
  const ready = tag.trim() !== "";
  const allTagged = shown.length > 0 && shown.every((card) => hasTag(card, tag));
  const set = (chosen: Card[], wanted: boolean) =>
    onChange(cards.map((card) => (chosen.includes(card) ? withTag(card, tag, wanted) : card)));

  return (
    <Dialog title="Tag cards" onClose={onClose}>
      <TextField
        label="Tag"
        value={tag}
        onChange={setTag}
        placeholder="Land, Ramp, Starter…"
        hint="Type or choose a tag, then tap its cards. A card can have several tags."
      />
      <TagChips cards={cards} chosen={tag} onTag={setTag} />
      {cards.length > MOST_WITHOUT_FILTER && (
        <div class="deck-inline">
          <TextField
            label="Find cards"
            value={filter}
            onChange={setFilter}
            placeholder="plains, swamp"
          />
          <button
            type="button"
            class="button"
            disabled={!ready || shown.length === 0}
            onClick={() => set(shown, !allTagged)}
          >
            {allTagged ? "Untag" : "Tag"} all shown
          </button>
        </div>
      )}
      <fieldset class="deck-picks" aria-label="Cards with this tag" disabled={!ready}>
        {shown.map((card, index) => (
          <button
            key={index}
            type="button"
            class="button small"
            aria-pressed={ready && hasTag(card, tag)}
            disabled={sameTag(card.name, tag)}
            onClick={() => set([card], !hasTag(card, tag))}
          >
            <span class="deck-aside">{card.copies}</span> {card.name}
          </button>
        ))}
        {shown.length === 0 && <p class="muted small">No card matches.</p>}
      </fieldset>
      <div class="row deck-ends deck-foot">
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
        <p class="small" role="status">
          {ready &&
            `${plural(copiesIn(cards.filter((c) => hasTag(c, tag))), "card")} tagged ${tag}`}
        </p>
      </div>
    </Dialog>
  );
}
