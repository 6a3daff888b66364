/** Opening a file of ranges, with a choice where it holds several. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RangeFileReply } from "../../runtime/core";
import { askOnce, isError } from "../../state/ask";
import { undoable } from "../../state/undo";
import { Button, Dialog, DropZone, plural, quote, TextField, toast } from "../../ui";
import type { EditedRange } from "./useRange";

/** Room for the longest file that Python reads, in UTF-16. */
const LARGEST_FILE = 4_000_002;
const FEW = 12;
const MOST_LISTED = 200;

type Ranges = RangeFileReply["ranges"];

/** A place to drop a file on. A `FileButton` within it opens one too. */
export function RangeFiles({ onChange, children }: EditedRange & { children: ComponentChildren }) {
  const [file, setFile] = useState<{ name: string; ranges: Ranges }>();

  function choose(text: string, name: string) {
    setFile(undefined);
    onChange(text, {});
    undoable(`Opened ${quote(name)}.`);
  }

  async function open(text: string, name: string) {
    const reply = await askOnce({ ask: "range_file", text });
    if (isError(reply)) return toast(`${quote(name)} could not be read. ${reply.error.message}`);
    const [first, second] = reply.ranges;
    if (first && !second) choose(first.text, name);
    else setFile({ name, ranges: reply.ranges });
  }

  return (
    <DropZone maxBytes={LARGEST_FILE} onText={open}>
      {children}
      {file && (
        <Dialog title="Choose a range" onClose={() => setFile(undefined)}>
          <p>
            {quote(file.name)} has {plural(file.ranges.length, "range")}.
          </p>
          <Choice ranges={file.ranges} onChoose={choose} />
        </Dialog>
      )}
    </DropZone>
  );
}

function Choice(props: { ranges: Ranges; onChoose(text: string, name: string): void }) {
  const { ranges, onChoose } = props;
  const [sought, setSought] = useState("");
  const words = sought.toLowerCase().split(/\s+/);
  const found = ranges.filter(({ name }) => words.every((one) => name.toLowerCase().includes(one)));
  const unlisted = found.length - MOST_LISTED;
  return (
    <>
      {ranges.length > FEW && <TextField label="Find" value={sought} onChange={setSought} />}
      <div class="range-examples range-choices">
        {found.slice(0, MOST_LISTED).map(({ name, text }, place) => (
          <Button key={place} onClick={() => onChoose(text, name)}>
            {name} <span>{text}</span>
          </Button>
        ))}
      </div>
      {found.length === 0 && <p class="muted">No range has that name.</p>}
      {unlisted > 0 && <p class="muted">Type a part of a name to find the other {unlisted}.</p>}
    </>
  );
}
