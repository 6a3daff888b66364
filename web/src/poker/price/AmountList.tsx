import { useId } from "preact/hooks";
import { trimmed } from "./amounts";
import { MOST_AMOUNTS, padded, withText } from "./money";
import { pastedRows, withPasted } from "./pasted";
import "./price.css";

interface Props {
  label: string;
  hideLabel?: boolean;
  name(index: number): string;
  values: readonly string[];
  onChange(values: string[]): void;
  errorAt(index?: number): string | undefined;
}

/** Any number of amounts. There is always an empty box for one more. */
export function AmountList({ label, hideLabel, name, values, onChange, errorAt }: Props) {
  const id = useId();
  const length = trimmed(values).length;
  const texts = padded(values, Math.max(length, Math.min(length + 1, MOST_AMOUNTS)));
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : "field-head"}>{label}</legend>
      <div class="amount-list">
        {texts.map((text, index) => (
          <label key={index}>
            <span>{name(index)}</span>
            <input
              class="input"
              inputMode="decimal"
              autocomplete="off"
              value={text}
              aria-invalid={Boolean(errorAt(index))}
              aria-describedby={errorAt(index) && id}
              onInput={(event) => onChange(withText(values, index, event.currentTarget.value))}
              onPaste={(event) => {
                const items = pastedRows(event)?.map((row) => row.amount);
                if (items) onChange(withPasted(values, index, items));
              }}
            />
          </label>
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
