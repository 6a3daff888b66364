import { useState } from "preact/hooks";
import { UndoButtons } from "../../../state/UndoButtons";
import { undoable } from "../../../state/undo";
import { Checkbox, Dialog, NumberField, TextField } from "../../../ui";
import { type AnswerProps, faultIn } from "../answers";
import { FactsFields } from "../packs/FactsFields";
import { renamed, withCard, withLeader, withoutCard } from "../question/edits";
import type { Card, LabProps } from "../question/lab";
import { PRESETS } from "../question/presets";
import { distinctTags, hasTag, isByNature, typedTags, withTag } from "../question/tags";
import { EffectFields } from "./EffectFields";
import { Chips } from "./TagChips";

interface Props extends AnswerProps {
  index: number;
  onClose(): void;
  /** The card has been removed, so the focus needs a new place. */
  onGone(): void;
}

/** One card's tags and effect, and in a list its name, copies and facts. */
export function CardDialog({ lab, change, answers, index, onClose, onGone }: Props) {
  const [typed, setTyped] = useState("");
  // A tag stays on offer after its last card gives it up, in case that was a slip.
  const [offered] = useState(() => lab.cards.flatMap((card) => card.tags));
  const card = lab.cards[index];
  if (!card) return null;
  const edit = (part: Partial<Card>) => change(withCard(lab, index, part));
  const tags = distinctTags([...offered, ...card.tags]).filter((tag) => !isByNature(card, tag));
  const fault = faultIn(answers, "cards");

  const addTyped = () => {
    const added = typedTags(typed, lab.cards);
    if (added.length > 0) edit(added.reduce((card, tag) => withTag(card, tag, true), card));
    setTyped("");
  };
  const close = () => {
    addTyped();
    onClose();
  };
  const remove = () => {
    change(withoutCard(lab, index));
    onClose();
    requestAnimationFrame(onGone);
    undoable(`Removed ${card.name}.`);
  };

  return (
    <Dialog title={card.name.trim() || "Card"} onClose={close}>
      {lab.listed && <ListFields lab={lab} change={change} card={card} index={index} />}
      <form
        class="deck-inline"
        onSubmit={(event) => {
          event.preventDefault();
          addTyped();
        }}
      >
        <TextField label="Tags" value={typed} onChange={setTyped} placeholder="Ramp, Draw…" />
        <button type="submit" class="button">
          Add
        </button>
      </form>
      <Chips
        tags={tags}
        pressed={(tag) => hasTag(card, tag)}
        onPress={(tag) => edit(withTag(card, tag, !hasTag(card, tag)))}
      />
      {card.kinds?.length ? <p class="deck-aside">By its facts: {card.kinds.join(" · ")}</p> : null}
      <EffectFields
        effect={card.effect}
        others={lab.cards.filter((other) => other !== card)}
        onChange={(effect) => edit({ effect })}
      />
      {fault?.index === index && <p class="field-error">{fault.message}</p>}
      <div class="row deck-ends">
        <button type="button" class="button primary" onClick={close}>
          Done
        </button>
        <UndoButtons />
        <button type="button" class="button quiet danger" onClick={remove}>
          Remove this card
        </button>
      </div>
    </Dialog>
  );
}

function ListFields({ lab, change, card, index }: LabProps & { card: Card; index: number }) {
  const edit = (part: Partial<Card>) => change(withCard(lab, index, part));
  return (
    <>
      <div class="deck-name-copies">
        <TextField
          label="Name"
          value={card.name}
          onChange={(name) => change(renamed(lab, index, name))}
        />
        <NumberField
          label="In the deck"
          stepper
          value={card.copies}
          onChange={(copies) => edit({ copies })}
        />
      </div>
      {(PRESETS[lab.game].commanders || card.leader) && (
        <Checkbox
          label="It starts outside the deck, as a commander"
          value={Boolean(card.leader)}
          onChange={(leader) => change(withLeader(lab, index, leader))}
        />
      )}
      <FactsFields
        game={lab.game}
        name={card.name}
        facts={card.facts}
        onChange={(facts) => change((now) => withCard(now, index, { facts }))}
      />
    </>
  );
}
