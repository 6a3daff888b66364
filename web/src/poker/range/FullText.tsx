import { useRef } from "preact/hooks";
import type { FieldError } from "../../state/ask";
import { Button, TextField } from "../../ui";
import { splitAt } from "./Reading";

interface Props {
  label: string;
  text: string;
  onChange(text: string): void;
  error: FieldError | undefined;
  /** The tools whose text can be pasted. */
  sources: string;
  rows: number;
}

/** A box with room for all of a range's text. */
export function FullText({ label, text, onChange, error, sources, rows }: Props) {
  const box = useRef<HTMLDivElement>(null);

  function selectFault() {
    const area = box.current?.querySelector("textarea");
    if (!area || !error) return;
    // A text box holds each line end as one character.
    const [before = 0, term = 0] = splitAt(text, error).map(
      (part) => part.replaceAll("\r\n", "\n").length,
    );
    // Focus scrolls to a caret, but not to a selection.
    area.setSelectionRange(before, before);
    area.focus();
    area.setSelectionRange(before, before + term);
  }

  return (
    <div ref={box} class="stack range-text">
      <TextField
        multiline
        hideLabel
        label={`Full text for ${label}`}
        value={text}
        {...{ rows, onChange }}
        hint={`Type, paste from ${sources}, or drop a file here.`}
      />
      {error?.end !== undefined && (
        <Button class="small" onClick={selectFault}>
          Go to the unreadable term
        </Button>
      )}
    </div>
  );
}
