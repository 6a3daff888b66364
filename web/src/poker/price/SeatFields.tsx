import { useId } from "preact/hooks";
import { type Seats, withText } from "./money";
import { pastedRows, withPasted } from "./pasted";
import "./price.css";

interface Props {
  label: string;
  /** What each seat is called until it is named. */
  titles: readonly string[];
  seats: Seats;
  onChange(change: Partial<Seats>): void;
  errorAt(seat?: number): string | undefined;
  /** Whether a pasted list of stacks may add seats. */
  grows?: boolean;
}

/** A name and a stack for each seat. */
export function SeatFields({ label, titles, seats, onChange, errorAt, grows }: Props) {
  const { names, stacks } = seats;
  const id = useId();

  function onPaste(event: ClipboardEvent, seat: number) {
    const rows = grows ? pastedRows(event) : undefined;
    if (!rows) return;
    const pasted = (texts: string[], key: "name" | "amount") =>
      withPasted(
        texts,
        seat,
        rows.map((row) => row[key]),
      );
    onChange({ names: pasted(names, "name"), stacks: pasted(stacks, "amount") });
  }

  return (
    <fieldset class="field">
      <legend class="field-head">{label}</legend>
      <div class="seat-fields">
        {titles.map((title, seat) => (
          <div key={seat}>
            <input
              class="input"
              aria-label={`${title}'s name`}
              autocomplete="off"
              placeholder={title}
              onPaste={(event) => onPaste(event, seat)}
              value={names[seat] ?? ""}
              onInput={(event) =>
                onChange({ names: withText(names, seat, event.currentTarget.value) })
              }
            />
            <input
              class="input"
              aria-label={`${title}'s stack`}
              inputMode="decimal"
              autocomplete="off"
              placeholder="Stack"
              value={stacks[seat] ?? ""}
              aria-invalid={Boolean(errorAt(seat))}
              aria-describedby={errorAt(seat) && id}
              onInput={(event) =>
                onChange({ stacks: withText(stacks, seat, event.currentTarget.value) })
              }
              onPaste={(event) => onPaste(event, seat)}
            />
          </div>
        ))}
      </div>
      {errorAt() && (
        <div id={id} class="field-error">
          {errorAt()}
        </div>
      )}
    </fieldset>
  );
}
