/** Bringing a range in from another tool, and taking one out. */

import { RangeShelf } from "../../sharing/saved/RangeShelf";
import { useAsk } from "../../state/ask";
import { Button, copyText, FileButton, GAMES } from "../../ui";
import { FullText } from "./FullText";
import { LARGEST_FILE, type OpenFile } from "./RangeFiles";
import { ReadAs } from "./Reading";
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
  onFile: OpenFile;
}

export function Exchange({ label, range, onFile }: Props) {
  const { text, game, reading, onChange } = range;
  const twoCards = GAMES[game].hole === 2;
  return (
    <>
      <FullText
        {...{ label, text, onChange }}
        error={reading.error}
        sources={twoCards ? SOURCES : "ProPokerTools"}
        rows={3}
      />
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
        <FileButton label="Open a file" maxBytes={LARGEST_FILE} onText={onFile} />
        <RangeShelf {...{ text, game, onChange }} />
      </div>
    </>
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
