import { useRef } from "preact/hooks";
import { Button, count, IconButton, NumberField, plural, readNumber, TextField } from "../../../ui";
import { useLab } from "../context";
import { renamed, withCard, withNewCard } from "../question/edits";
import type { Lab } from "../question/lab";
import { copiesIn } from "../question/tags";
import { effectInWords } from "../question/words";
import { CardDialog } from "./CardDialog";
import { Tagger } from "./Tagger";

/** A sketch's few cards, each typed in place. */
export function SketchCards({ plain }: { plain: boolean }) {
  const { lab, change, answers, show } = useLab();
  const add = useRef<HTMLButtonElement>(null);
  const fault = answers.faultIn("cards");
  return (
    <fieldset class="stack tighter">
      <legend class="field-head">
        Cards <span class="deck-aside">{listedInWords(lab)}</span>
      </legend>
      {lab.cards.map((card, index) => (
        <div key={index} class="deck-card">
          <NumberField
            label={`Card ${index + 1}: copies`}
            hideLabel
            value={card.copies}
            onChange={(copies) => change(withCard(lab, index, { copies }))}
          />
          <TextField
            label={`Card ${index + 1}: name`}
            hideLabel
            value={card.name}
            onChange={(name) => change(renamed(lab, index, name))}
            hint={[...card.tags, effectInWords(card.effect)].filter(Boolean).join(" · ")}
            error={fault?.index === index ? fault.message : undefined}
          />
          {!plain && (
            <IconButton
              icon="pencil"
              label={`${card.name}: tags, effect or remove`}
              onClick={() => show(<CardDialog index={index} onGone={() => add.current?.focus()} />)}
            />
          )}
        </div>
      ))}
      {fault && fault.index === undefined && <p class="field-error">{fault.message}</p>}
      {!plain && (
        <div class="deck-buttons unless-locked">
          <Button
            ref={add}
            class="quiet small"
            icon="plus"
            onClick={() => change(withNewCard(lab))}
          >
            Add a card
          </Button>
          <Button class="quiet small" onClick={() => show(<Tagger />)}>
            Tag cards
          </Button>
        </div>
      )}
    </fieldset>
  );
}

export function listedInWords({ cards, deck }: Lab): string {
  const listed = copiesIn(cards);
  const others = Number(readNumber(deck)) - listed;
  return others > 0
    ? `${count(listed)} listed, and ${plural(others, "other")}`
    : plural(listed, "card");
}
