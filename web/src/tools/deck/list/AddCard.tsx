import { useState } from "preact/hooks";
import { announce, Button, TextField } from "../../../ui";
import { useLab } from "../context";
import { lookUp } from "../packs/lookUp";
import { withCopies } from "../question/edits";
import type { Lab, LabProps } from "../question/lab";
import { sameTag } from "../question/tags";

/** Makes an edit that brings in a card, and gives the card its facts once they are found. */
export async function bringIn({ lab, change }: LabProps, name: string, edited: Lab): Promise<void> {
  const gesture = {};
  change(edited, gesture);
  if (lab.cards.some((card) => sameTag(card.name, name))) return;
  await lookUp(lab.game, [name], change, { gesture });
}

export function NameForm(props: { label: string; button: string; onName(name: string): void }) {
  const [typed, setTyped] = useState("");
  return (
    <form
      class="deck-inline unless-locked"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim()) props.onName(typed.trim());
        setTyped("");
      }}
    >
      <TextField
        label={props.label}
        hideLabel
        placeholder={props.label}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit">{props.button}</Button>
    </form>
  );
}

export function AddCard() {
  const { lab, change } = useLab();
  function add(name: string) {
    void bringIn({ lab, change }, name, withCopies(lab, name, 1));
    announce(`Added ${name}.`);
  }
  return <NameForm label="Add a card by name" button="Add" onName={add} />;
}
