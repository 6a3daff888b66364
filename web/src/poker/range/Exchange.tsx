/** Bringing a range in from another tool, and taking one out. */

import { useRef } from "preact/hooks";
import { RangeShelf } from "../../sharing/saved/RangeShelf";
import { useAsk } from "../../state/ask";
import { Button, copyText, FileButton, GAMES, TextField } from "../../ui";
import { ReadAs, splitAt } from "./Reading";
import type { EditedRange } from "./useRange";

const SOURCES = "PokerStove, Equilab, PioSOLVER, GTO Wizard, GTO+ or Flopzilla";
const FORMS = [
  { form: "plain", name: "plain text" },
  { form: "pio", name: "PioSOLVER" },
  { form: "gto+", name: "GTO+" },
] as const;

export function Exchange(range: EditedRange) {
  const { text, game, onChange } = range;
  const twoCards = GAMES[game].hole === 2;
  return (
    <>
      <FullText {...range} />
      <ReadAs {...range} />
      <div class="row">
        <span class="small muted" aria-hidden="true">
          Copy as
        </span>
        {(twoCards ? FORMS : FORMS.slice(0, 1)).map((form) => (
          <CopyButton key={form.form} {...form} {...range} />
        ))}
      </div>
      <div class="row">
        <FileButton label="Open a file" />
        <RangeShelf {...{ text, game, onChange }} />
      </div>
    </>
  );
}

/** A box with room for all of a range's text. */
function FullText({ label, text, game, reading: { error }, onChange }: EditedRange) {
  const sources = GAMES[game].hole === 2 ? SOURCES : "ProPokerTools";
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
    <div ref={box} class="stack tight">
      <TextField
        multiline
        hideLabel
        label={`Full text for ${label}`}
        value={text}
        rows={3}
        onChange={onChange}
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

function CopyButton({ text, game, reading, form, name }: EditedRange & (typeof FORMS)[number]) {
  // Asked ahead, because browsers allow copying only during the click itself.
  const written = useAsk({ ask: "range", text, game, form }, { after: reading }).reply;
  return (
    <Button
      class="small"
      aria-label={`Copy as ${name}`}
      disabled={!written?.text}
      onClick={() => written && copyText(written.text, `Copied the range as ${name}.`)}
    >
      {name}
    </Button>
  );
}
