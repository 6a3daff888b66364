import { useEffect, useRef, useState } from "preact/hooks";
import { takeUndoKeys } from "../../state/undo";
import { Button, Dialog, DropZone, FileButton, inOrder, Notice } from "../../ui";
import { LARGEST_BACKUP } from "./backup";
import { changes, exportAll, importAll, undo } from "./changes";
import { type Item, KINDS } from "./item";
import { SavedRow } from "./SavedRow";
import { type Entry, entries, outsideChanges } from "./shelf";
import "./saved.css";

const HEADINGS = { spot: "Spots", range: "Ranges", deck: "Decks" };

interface Props {
  onClose(): void;
  /** If given, only ranges are listed, and choosing one calls this instead of opening a link. */
  onRange?(range: Item): void;
}

export function SavedDialog({ onClose, onRange }: Props) {
  const [changesAtOpening] = useState(outsideChanges.value);
  const list = useRef<HTMLDivElement>(null);
  const groups = grouped(entries.value, onRange ? ["range"] : KINDS);
  // While this list is open, it is what Ctrl+Z is meant for.
  useEffect(() => takeUndoKeys(undo), []);
  return (
    <Dialog title={onRange ? "Saved ranges" : "Saved on this device"} onClose={onClose}>
      <DropZone onText={importAll} maxBytes={LARGEST_BACKUP}>
        {outsideChanges.value > changesAtOpening && (
          <Notice>Another tab changed this list. It is up to date.</Notice>
        )}
        <div class="stack" ref={list} tabIndex={-1}>
          {groups.length === 0 && (
            <p class="muted">
              Nothing is saved yet. Use Save under an answer, or Save range in the range editor.
            </p>
          )}
          {groups.map(([heading, members]) => (
            <div key={heading}>
              <h3 class="fine-print">{heading}</h3>
              <ul>
                {members.map((entry) => (
                  <SavedRow
                    key={entry.id}
                    entry={entry}
                    onRange={onRange}
                    onOpened={onClose}
                    onGone={() => list.current?.focus()}
                  />
                ))}
              </ul>
            </div>
          ))}
        </div>
        <div class="row">
          <Button
            class="small"
            icon="download"
            disabled={!entries.value.length}
            onClick={exportAll}
          >
            Export all
          </Button>
          <FileButton label="Import" accept=".json,application/json" />
          {changes.value.length > 0 && (
            <Button class="quiet small" onClick={undo}>
              Undo last {changes.value.at(-1)?.name}
            </Button>
          )}
        </div>
        <p class="muted small">
          Clearing this site's data erases these, and Safari may do that by itself after a week
          without a visit. An export keeps a copy, and moves them to another device.
        </p>
      </DropZone>
    </Dialog>
  );
}

function grouped(all: readonly Entry[], kinds: readonly Item["kind"][]): [string, Entry[]][] {
  const sorted = [...all].sort((a, b) => inOrder(a.item?.name ?? a.id, b.item?.name ?? b.id));
  const groups = [...kinds, undefined].map((kind): [string, Entry[]] => [
    kind ? HEADINGS[kind] : "Cannot be read",
    sorted.filter(({ item }) => item?.kind === kind),
  ]);
  return groups.filter(([, members]) => members.length > 0);
}
