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

interface Props {
  label: string;
  range: EditedRange;
}

export function Exchange({ label, range }: Props) {
  const { text, game, reading, onChange } = range;
  const twoCards = GAMES[game].hole === 2;
  return (
    <>
      <FullText {...{ label, range }} />
      <ReadAs answer={reading} />
      <div class="row">
        <span class="small muted" aria-hidden="true">
          Copy as
        </span>
        {(twoCards ? FORMS : FORMS.slice(0, 1)).map((form) => (
          <CopyButton key={form.form} {...form} range={range} />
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
function FullText({ label, range }: Props) {
  const { text, game, reading, onChange } = range;
  const { error } = reading;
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

function CopyButton({ range, form, name }: { range: EditedRange } & (typeof FORMS)[number]) {
  const { text, game, reading } = range;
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
