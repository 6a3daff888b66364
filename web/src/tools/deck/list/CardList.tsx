import { useRef, useState } from "preact/hooks";
import type { Answer } from "../../../state/ask";
import { count, Icon, IconButton, NumberField, plural, readNumber, TextField } from "../../../ui";
import { renamed, withCards, withNewCard } from "../question/edits";
import { type Card, type Lab, type LabProps, put } from "../question/lab";
import { copiesIn } from "../question/tags";
import { CardDialog, effectInWords } from "./CardDialog";
import { TagChips } from "./TagChips";

const MOST_UNFOLDED = 8;

interface Props extends LabProps {
  answer: Answer<unknown>;
  /** Opens the tagger, on this tag if one is given. */
  onTag(tag: string): void;
  changeWithUndo(part: Partial<Lab>, message: string): void;
}

/** The deck's cards. A whole list folds away behind its tags, so that the goal stays in reach. */
export function CardList({ lab, change, changeWithUndo, answer, onTag }: Props) {
  const { cards } = lab;
  const [unfolded, setUnfolded] = useState(false);
  const [edited, setEdited] = useState(-1);
  const add = useRef<HTMLButtonElement>(null);
  const fault = answer.error?.field === "cards" ? answer.error : undefined;
  const long = cards.length > MOST_UNFOLDED;
  const setCard = (index: number, card: Card) => change(withCards(lab, put(cards, index, card)));

  function remove(index: number) {
    const rest = put(cards, index, undefined);
    changeWithUndo(withCards(lab, rest), `Removed ${cards[index]?.name}.`);
    setEdited(-1);
    requestAnimationFrame(() => add.current?.focus());
  }

  return (
    <fieldset class="deck-cards">
      <legend class="field-head">
        Cards <span class="deck-aside">{summary(lab)}</span>
      </legend>
      {long && !unfolded && <p class="deck-names">{cards.map((card) => card.name).join(" · ")}</p>}
      {long && <TagChips cards={cards} onTag={onTag} />}
      {cards.map(
        (card, index) =>
          (!long || unfolded || fault?.index === index) && (
            <div key={index} class="deck-card">
              <NumberField
                label={`Card ${index + 1}: copies`}
                hideLabel
                value={card.copies}
                onChange={(copies) => {
                  setUnfolded(true);
                  setCard(index, { ...card, copies });
                }}
              />
              <TextField
                label={`Card ${index + 1}: name`}
                hideLabel
                value={card.name}
                onChange={(name) => {
                  setUnfolded(true);
                  change(renamed(lab, index, name));
                }}
                hint={[...card.tags, effectInWords(card.effect)].filter(Boolean).join(" · ")}
                error={fault?.index === index ? fault.message : undefined}
              />
              <IconButton
                icon="pencil"
                label={`${card.name}: tags, effect or remove`}
                onClick={() => setEdited(index)}
              />
            </div>
          ),
      )}
      {fault && fault.index === undefined && <p class="field-error">{fault.message}</p>}
      <div class="deck-buttons unless-locked">
        <button
          ref={add}
          type="button"
          class="button quiet small"
          onClick={() => {
            setUnfolded(true);
            change(withNewCard(lab));
          }}
        >
          <Icon name="plus" />
          Add a card
        </button>
        <button type="button" class="button quiet small" onClick={() => onTag("")}>
          Tag cards
        </button>
        {long && (
          <button type="button" class="button quiet small" onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? "Hide the list" : "Show the list"}
          </button>
        )}
      </div>
      {cards[edited] && (
        <CardDialog
          card={cards[edited]}
          cards={cards}
          error={fault?.index === edited ? fault.message : undefined}
          onChange={(card) => setCard(edited, card)}
          onRemove={() => remove(edited)}
          onClose={() => setEdited(-1)}
        />
      )}
    </fieldset>
  );
}

function summary({ cards, deck }: Lab): string {
  const listed = copiesIn(cards);
  const others = Number(readNumber(deck)) - listed;
  const rest = others > 0 ? `, and ${plural(others, "other")}` : "";
  return `${count(listed)} listed${rest}`;
}
