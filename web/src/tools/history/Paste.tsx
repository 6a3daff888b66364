import { DropZone, FileButton, TextField } from "../../ui";
import type { Source } from "./useHands";

// A browser takes seconds to lay out a text box that holds thousands of hands.
const LONGEST_SHOWN = 100_000;

interface Props {
  source: Source;
  error: string | undefined;
  onChange(source: Source): void;
}

export function Paste({ source, error, onChange }: Props) {
  const open = (text: string, name: string) => onChange({ text, name });

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    open(text, "the pasted text");
  }

  return (
    <DropZone onText={open}>
      <div class="history-paste" onPaste={paste}>
        <TextField
          label="PokerStars, GGPoker or PHH hands"
          multiline
          rows={3}
          value={source.name ? "" : source.text}
          placeholder={
            source.name ? `Showing ${source.name}. Paste here to replace it.` : "Paste here"
          }
          error={error}
          onChange={(text) => onChange({ text })}
        />
      </div>
      <div class="row">
        <FileButton label="Open a file" onText={open} />
        <button type="button" class="button quiet small" onClick={() => onChange({ text: "" })}>
          Clear
        </button>
        <span class="muted small">Nothing is uploaded.</span>
      </div>
    </DropZone>
  );
}
