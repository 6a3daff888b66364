import { useState } from "preact/hooks";
import { UndoButtons } from "../../../state/UndoButtons";
import { Button, Dialog, plural, TextField } from "../../../ui";
import { useLab } from "../context";
import type { Card } from "../question/lab";
import {
  allTags,
  copiesIn,
  hasTag,
  isByNature,
  isDrawn,
  tagKey,
  typedTags,
  withTag,
} from "../question/tags";
import { TagChips } from "./TagChips";

const MOST_WITHOUT_FILTER = 8;

/** Gives tags to many cards: a tap a card, or all that match a search. It opens on `start`. */
export function Tagger({ start = "" }: { start?: string }) {
  const { lab, change, close } = useLab();
  const { cards } = lab;
  const [typed, setTyped] = useState(start);
  const [filter, setFilter] = useState("");
  const tags = typedTags(typed, cards);
  const words = filter.split(",").map(tagKey).filter(Boolean);
  const shown = cards.filter((card) => {
    const text = tagKey([card.name, ...allTags(card)].join(" "));
    return isDrawn(card) && (words.length === 0 || words.some((word) => text.includes(word)));
  });
  const ready = tags.length > 0;
  const tagged = (card: Card) => ready && tags.every((tag) => hasTag(card, tag));
  const allTagged = shown.length > 0 && shown.every(tagged);

  function set(chosen: Card[], wanted: boolean) {
    const retag = (card: Card) => tags.reduce((card, tag) => withTag(card, tag, wanted), card);
    change({ cards: cards.map((card) => (chosen.includes(card) ? retag(card) : card)) });
  }

  return (
    <Dialog title="Tag cards" onClose={close}>
      <TextField
        label="Tag"
        value={typed}
        onChange={setTyped}
        placeholder="Ramp, Draw, Starter…"
        hint="Type or choose a tag, then tap its cards. Commas part several tags."
      />
      <TagChips chosen={tags} onTag={setTyped} />
      {cards.length > MOST_WITHOUT_FILTER && (
        <div class="deck-inline">
          <TextField
            label="Find cards"
            value={filter}
            onChange={setFilter}
            placeholder="Parts of names, with commas"
          />
          <Button disabled={!ready || shown.length === 0} onClick={() => set(shown, !allTagged)}>
            {allTagged ? "Untag" : "Tag"} all shown
          </Button>
        </div>
      )}
      <fieldset class="deck-picks" aria-label="Cards with this tag" disabled={!ready}>
        {shown.map((card, index) => (
          <Button
            key={index}
            class="small"
            aria-pressed={tagged(card)}
            disabled={ready && tags.every((tag) => isByNature(card, tag))}
            onClick={() => set([card], !tagged(card))}
          >
            <span class="deck-aside">{card.copies}</span> {card.name}
          </Button>
        ))}
        {shown.length === 0 && <p class="muted small">No card matches.</p>}
      </fieldset>
      <div class="row spread deck-foot">
        <Button class="primary" onClick={close}>
          Done
        </Button>
        <p class="small" role="status">
          {ready &&
            `${plural(copiesIn(cards.filter(tagged)), "card")} tagged ${tags.join(" and ")}`}
        </p>
        <UndoButtons />
      </div>
    </Dialog>
  );
}
