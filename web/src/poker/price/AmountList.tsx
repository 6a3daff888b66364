import { useId } from "preact/hooks";
import { trimmed } from "./amounts";
import { MOST_AMOUNTS, padded, withText } from "./money";
import "./price.css";

// A comma with no space after it is inside a number, and so is the space in "1 000".
const BETWEEN_AMOUNTS = /[\t\n\r;/]+|, +|(?<=[\d%]) +(?=\p{Sc}|[1-9])/u;

/** A pasted column or row of amounts, if that is what the text is. */
export function pastedList(event: ClipboardEvent): string[] | undefined {
  const text = event.clipboardData?.getData("text").trim() ?? "";
  const between = /[\t\n\r]/.test(text) ? /[\t\n\r]+/ : BETWEEN_AMOUNTS;
  const items = text.split(between).map((item) => item.trim());
  if (items.length < 2) return undefined;
  event.preventDefault();
  return items;
}

/** The list with pasted amounts in place of those from an index on. */
export function withPasted(texts: readonly string[], index: number, items: string[]): string[] {
  return padded(texts, Math.max(texts.length, index)).toSpliced(index, items.length, ...items);
}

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
                const items = pastedList(event);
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
