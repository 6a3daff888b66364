import { useEffect, useRef, useState } from "preact/hooks";
import { UndoButtons } from "../../../state/UndoButtons";
import { undoable } from "../../../state/undo";
import { Button, Checkbox, Dialog, NumberField, TextField } from "../../../ui";
import { useLab } from "../context";
import { FactsFields } from "../packs/FactsFields";
import { lookUp } from "../packs/lookUp";
import { rememberEdit } from "../packs/remembered";
import { renamed, withCard, withLeader, withoutCard } from "../question/edits";
import type { Card } from "../question/lab";
import { isMagic, PRESETS } from "../question/presets";
import {
  distinctTags,
  hasTag,
  isByNature,
  kindsOf,
  sameTag,
  typedTags,
  withTag,
} from "../question/tags";
import { EffectFields } from "./EffectFields";
import { Chips } from "./TagChips";

interface Props {
  index: number;
  /** The card has been removed, so the focus needs a new place. */
  onGone(): void;
}

/** One card's tags and effect, and in a list its name, copies and facts. */
export function CardDialog({ index, onGone }: Props) {
  const { lab, change, answers, close } = useLab();
  const [typed, setTyped] = useState("");
  // A tag stays on offer after its last card gives it up, in case that was a slip.
  const [offered] = useState(() => lab.cards.flatMap((card) => card.tags));
  const card = lab.cards[index];
  if (!card) return null;
  const edit = (part: Partial<Card>) => change(withCard(lab, index, part));
  const tags = distinctTags([...offered, ...card.tags]).filter((tag) => !isByNature(card, tag));
  const kinds = kindsOf(card).join(" · ");
  const fault = answers.faultIn("cards");

  const addTyped = () => {
    const added = typedTags(typed, lab.cards);
    if (added.length > 0) edit(added.reduce((card, tag) => withTag(card, tag, true), card));
    setTyped("");
  };
  const done = () => {
    addTyped();
    close();
  };
  const remove = () => {
    change(withoutCard(lab, index));
    close();
    requestAnimationFrame(onGone);
    undoable(`Removed ${card.name}.`);
  };

  return (
    <Dialog title={card.name.trim() || "Card"} onClose={done}>
      {lab.listed && <ListFields card={card} index={index} />}
      <form
        class="deck-inline"
        onSubmit={(event) => {
          event.preventDefault();
          addTyped();
        }}
      >
        <TextField label="Tags" value={typed} onChange={setTyped} placeholder="Ramp, Draw…" />
        <Button type="submit">Add</Button>
      </form>
      <Chips
        tags={tags}
        pressed={(tag) => hasTag(card, tag)}
        onPress={(tag) => edit(withTag(card, tag, !hasTag(card, tag)))}
      />
      {kinds && <p class="deck-aside">By its facts: {kinds}</p>}
      <EffectFields index={index} />
      {fault?.index === index && <p class="field-error">{fault.message}</p>}
      <div class="row spread deck-foot">
        <Button class="primary" onClick={done}>
          Done
        </Button>
        <UndoButtons />
        <Button class="quiet danger" onClick={remove}>
          Remove this card
        </Button>
      </div>
    </Dialog>
  );
}

function ListFields({ card, index }: { card: Card; index: number }) {
  const { lab, change } = useLab();
  const edit = (part: Partial<Card>) => change(withCard(lab, index, part));
  const { typed, commit } = useNewName((name) => {
    const gesture = {};
    // Another Magic card's mana would pass unnoticed, but in other games a nickname is likelier.
    const bare = (now: Card) =>
      now.name === name && !now.facts?.corrected ? { ...now, facts: undefined } : now;
    if (isMagic(lab.game)) change((now) => ({ cards: now.cards.map(bare) }), gesture);
    void lookUp(lab.game, [name], change, { gesture });
  });
  function reset() {
    const gesture = {};
    change(withCard(lab, index, { facts: undefined }), gesture);
    rememberEdit(lab.game, card.name, {});
    void lookUp(lab.game, [card.name], change, { gesture });
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: keys from the name's field */}
      <div
        class="deck-name-copies"
        onKeyDown={({ key }) => (key === "Enter" || key === "Tab") && commit()}
      >
        <TextField
          label="Name"
          value={card.name}
          onChange={(name) => {
            typed(card.name, name);
            change(renamed(lab, index, name));
          }}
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
        name={card.name}
        facts={card.facts}
        onChange={(facts) => change((now) => withCard(now, index, { facts }))}
      />
      {card.facts?.corrected && (
        <div class="row">
          <Button class="quiet small" onClick={reset}>
            Reset these facts
          </Button>
        </div>
      )}
    </>
  );
}

/** Calls `onNew` on `commit`, or as the dialog closes. On a blur it would move what is being tapped. */
function useNewName(onNew: (name: string) => void) {
  const edit = useRef<{ from: string; to: string; onNew: typeof onNew } | undefined>(undefined);
  function typed(was: string, to: string) {
    edit.current = { from: edit.current?.from ?? was, to, onNew };
  }
  function commit() {
    const done = edit.current;
    edit.current = undefined;
    if (done && !sameTag(done.from, done.to)) done.onNew(done.to);
  }
  useEffect(() => commit, []);
  return { typed, commit };
}
