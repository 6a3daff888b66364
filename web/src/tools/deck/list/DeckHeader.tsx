import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { undoable } from "../../../state/undo";
import { Button, DropZone, Fault, mode, NumberField, Select } from "../../../ui";
import { dialogs } from "../../../ui/messages";
import { useLab } from "../context";
import { ImportDialog, LARGEST_FILE } from "../import/ImportDialog";
import { withGame } from "../question/edits";
import type { Game } from "../question/lab";
import { isExample, PRESETS } from "../question/presets";

/** The game, the deck's size, and the ways in for a list: a button, a paste or a drop. */
export function DeckHeader({ children }: { children: ComponentChildren }) {
  const { lab, change, field, answers } = useLab();
  const [importing, setImporting] = useState(false);
  const [text, setText] = useState("");
  const [picked, setPicked] = useState(false);
  const error = answers.faultIn("deck")?.message;
  const warning = !lab.listed && answers.check?.size_warning;

  function open(text: string) {
    setText(text);
    setImporting(true);
  }

  useEffect(() => {
    function paste(event: ClipboardEvent) {
      const pasted = event.clipboardData?.getData("text").trim();
      if (!pasted || mode.value.locked || dialogs.value.length > 0) return;
      // The lab's fields hold one line, so several lines are a list wherever they are pasted.
      if (event.target instanceof HTMLInputElement && !/[\r\n]/.test(pasted)) return;
      event.preventDefault();
      open(pasted);
    }
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  function chooseGame(game: Game) {
    setPicked(true);
    change(withGame(lab, game));
    if (!isExample(lab)) undoable(`Using the rules of ${PRESETS[game].label}.`);
  }

  return (
    <DropZone onText={open} maxBytes={LARGEST_FILE}>
      <div class={lab.listed ? "deck-top" : "deck-top deck-top-sketch"}>
        <Select label="Game" value={lab.game} options={PRESETS} onChange={chooseGame} />
        <NumberField label="Deck size" {...field("deck")} />
        <Button
          class={lab.listed ? "icon-only unless-locked" : "primary unless-locked"}
          icon="upload"
          title="Import a list"
          onClick={() => setImporting(true)}
        >
          <span class={lab.listed ? "visually-hidden" : undefined}>Import a list</span>
        </Button>
      </div>
      <Fault>{error}</Fault>
      {!error && warning && <p class="deck-warning">{warning}</p>}
      {children}
      {importing && (
        <ImportDialog
          chosen={picked || lab.game !== "magic" || !isExample(lab)}
          text={text}
          onText={setText}
          onClose={() => setImporting(false)}
        />
      )}
    </DropZone>
  );
}
