import type { FieldError } from "../../state/ask";
import { shortened } from "../../ui";
import type { EditedRange } from "./useRange";
import "./editor.css";

const CONTEXT = 24;
const LONGEST_SHOWN = 300;
const ONE_LINE = 40;

/** Whether there is a fault that may be out of sight in a one-line field. */
export function mayHideFault({ text, reading }: EditedRange): boolean {
  return Boolean(reading.error) && text.length > ONE_LINE;
}

/** A note for each guess, or the term that could not be read. */
export function Reading({ text, reading: { error, last } }: EditedRange) {
  if (error) return <Fault text={text} error={error} />;
  if (!last?.reply.notes.length) return null;
  return (
    <ul class="stack tighter well small range-notes" aria-label="How the text was read">
      {last.reply.notes.map((note) => (
        <li key={note}>{shortened(note, LONGEST_SHOWN)}</li>
      ))}
    </ul>
  );
}

/** The range in its plain form, where that is not how it was written. */
export function ReadAs({ reading: { last } }: EditedRange) {
  // A percent range has a note that lists its hands.
  if (!last?.reply.text || last.reply.percent || last.reply.text === last.request.text) return null;
  return (
    <p class="small">
      <span class="muted">Read as</span> <code>{shortened(last.reply.text, LONGEST_SHOWN)}</code>
    </p>
  );
}

function Fault({ text, error }: { text: string; error: FieldError }) {
  const [before, term, after] = splitAt(text, error);
  if (!term || (!before && !after)) return null;
  return (
    <p class="range-fault mono">
      <span class="visually-hidden">The unreadable term, in its place: </span>
      {before.length > CONTEXT && "…"}
      {before.slice(-CONTEXT)}
      <mark>{shortened(term, LONGEST_SHOWN)}</mark>
      {shortened(after, CONTEXT)}
    </p>
  );
}

/** The text before, at and after a fault. Python counts code points where JavaScript does not. */
export function splitAt(
  text: string,
  { start = 0, end = 0 }: FieldError,
): [string, string, string] {
  const letters = [...text];
  const part = (from: number, to?: number) => letters.slice(from, to).join("");
  return [part(0, start), part(start, end), part(end)];
}
