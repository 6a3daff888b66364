import { useId } from "preact/hooks";
import { AS_TYPED } from "../../ui";
import { type Seats, withText } from "./money";
import "./price.css";

interface Props {
  label: string;
  /** What each seat is called until it is named. */
  titles: readonly string[];
  seats: Seats;
  onChange(change: Partial<Seats>): void;
  errorAt(seat?: number): string | undefined;
}

/** A name and a stack for each seat. */
export function SeatFields({ label, titles, seats, onChange, errorAt }: Props) {
  const { names, stacks } = seats;
  const id = useId();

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
              value={names[seat] ?? ""}
              onInput={(event) =>
                onChange({ names: withText(names, seat, event.currentTarget.value) })
              }
            />
            <input
              class="input"
              aria-label={`${title}'s stack`}
              {...AS_TYPED}
              placeholder="Stack"
              value={stacks[seat] ?? ""}
              aria-invalid={Boolean(errorAt(seat))}
              aria-describedby={errorAt(seat) && id}
              onInput={(event) =>
                onChange({ stacks: withText(stacks, seat, event.currentTarget.value) })
              }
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
