import { useState } from "preact/hooks";
import { undoable } from "../../state/undo";
import { Button, type GameName, mode, quote, toast } from "../../ui";
import type { Item } from "./item";
import { SaveButton } from "./SaveButton";
import { SavedDialog } from "./SavedDialog";

interface Props {
  text: string;
  game: GameName;
  onChange(text: string): void;
}

/** Saves the range in a field, or fills the field with a saved one. */
export function RangeShelf({ text, game, onChange }: Props) {
  const [choosing, setChoosing] = useState(false);
  if (mode.value.embedded) return null;

  function toSave(): Item | undefined {
    if (text.trim()) return { kind: "range", name: text.trim().slice(0, 30), value: text, game };
    toast("The range is empty. Type or paint one first.");
    return undefined;
  }

  function choose({ name, value }: Item) {
    onChange(value);
    setChoosing(false);
    undoable(`Opened ${quote(name)}.`);
  }

  return (
    <div class="row">
      <SaveButton label="Save range" item={toSave} />
      <Button class="quiet small" onClick={() => setChoosing(true)}>
        Saved ranges
      </Button>
      {choosing && <SavedDialog onClose={() => setChoosing(false)} onRange={choose} />}
    </div>
  );
}
