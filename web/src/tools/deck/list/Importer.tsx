import { undoable } from "../../../state/undo";
import { Notice, plural } from "../../../ui";
import { ImportDialog } from "../import/ImportDialog";
import type { ImportedList } from "../import/list";
import { keepOriginal } from "../import/originals";
import { unknownNames, useKnowledge, withKinds } from "../knowledge";
import { lookUp } from "../packs/lookUp";
import { looksUpAlways } from "../packs/services";
import { importedCards, inheriting, withList } from "../question/importing";
import type { Lab, LabProps } from "../question/lab";
import { copiesIn } from "../question/tags";

interface Props extends LabProps {
  /** The game is the player's choice, which no guess may override. */
  chosen: boolean;
  text: string;
  onText(text: string): void;
  onClose(): void;
}

/** The import dialog, and what its list does to the deck that is open. */
export function Importer({ lab, change, onText, onClose, ...dialog }: Props) {
  async function take(list: ImportedList) {
    const cards = await withKinds(list.game, inheriting(lab, importedCards(list)));
    const imported = withList(lab, cards, list.game);
    onClose();
    onText("");
    const gesture = {};
    change({ ...imported.lab, landcount: "", from: keepOriginal(dialog.text) }, gesture);
    if (looksUpAlways(list.game)) {
      void lookUp(list.game, unknownNames(cards), change, { gesture });
    }
    // The button that opened the dialog goes when a sketch becomes a list.
    // The answer comes after every card of the list, so the keyboard starts there.
    if (!lab.listed)
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>(".tool-answer")?.focus({ preventScroll: true }),
      );
    const dropped = imported.dropped.length > 0 ? ` ${imported.dropped.join(" ")}` : "";
    undoable(`Imported ${plural(copiesIn(cards), "card")}.${dropped}`);
  }
  return (
    <ImportDialog
      {...dialog}
      game={lab.game}
      onText={onText}
      onClose={onClose}
      onUse={take}
      changes={(list) => <Dropped lab={lab} list={list} />}
    />
  );
}

function Dropped({ lab, list }: { lab: Lab; list: ImportedList }) {
  const { cards, ready } = useKnowledge(list.game, inheriting(lab, importedCards(list)));
  const { dropped } = withList(lab, cards, list.game);
  if (!ready || dropped.length === 0) return null;
  return (
    <Notice kind="warning">
      {dropped.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Notice>
  );
}
