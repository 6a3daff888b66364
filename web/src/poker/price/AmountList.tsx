import { useId, useState } from "preact/hooks";
import { AS_TYPED, Button, count } from "../../ui";
import { padded, trimmed } from "../hand/link";
import { type Pasted, readPaste, withPasted } from "./pasted";
import "./price.css";

const FIRST_BOXES = 24;
// In a longer list of prizes, places that pay the same share a box.
const LONGEST_UNGROUPED = 12;

interface Props {
  label: string;
  hideLabel?: boolean;
  /** What a paste is read as. Names are no amounts, and are left alone. */
  kind?: "stacks" | "prizes" | "names";
  /** Whether a phone must offer letters, as for `10bb` or `171x25000`. */
  takesLetters?: boolean;
  name(index: number): string;
  /** What a screen reader says after a box's name. */
  suffix?: string;
  values: readonly string[];
  /** A fixed number of boxes. Without it, there is always an empty box for one more. */
  length?: number;
  onChange(values: string[]): void;
  onPasted?: (pasted: Pasted) => void;
  errorAt(index?: number): string | undefined;
}

/** Any number of amounts. A whole list can be pasted into any box. */
export function AmountList(props: Props) {
  const { label, hideLabel, kind = "stacks", name, suffix, values, onChange, errorAt } = props;
  const id = useId();
  const [all, setAll] = useState(false);
  // The box in use keeps its places, even while its text passes through a neighbour's.
  const [edges, setEdges] = useState<readonly number[]>([]);
  const texts = padded(values, props.length ?? trimmed(values).length + 1);
  const grouped = kind === "prizes" && texts.length > LONGEST_UNGROUPED + 1;
  const starts = [...texts.keys()].filter(
    (at) => !grouped || edges.includes(at) || texts[at] !== texts[at - 1],
  );
  const folded = !all && !errorAt() && starts.length > FIRST_BOXES + 1;
  const onPasted =
    props.onPasted ?? (({ start, amounts }) => onChange(withPasted(values, start, amounts)));
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : "field-head"}>{label}</legend>
      <div class="amount-list">
        {starts.slice(0, folded ? FIRST_BOXES : undefined).map((index, box) => {
          const stop = starts[box + 1] ?? texts.length;
          return (
            <label key={index}>
              <span>
                {stop > index + 1 ? `${name(index)}–${name(stop - 1)}` : name(index)}
                {suffix && <span class="visually-hidden">{suffix}</span>}
              </span>
              <input
                class="input"
                inputMode={kind === "names" || props.takesLetters ? "text" : "decimal"}
                {...(kind === "names" ? { autocomplete: "off" } : AS_TYPED)}
                value={texts[index]}
                aria-invalid={Boolean(errorAt(index))}
                aria-describedby={errorAt(index) && id}
                onFocus={() => setEdges([index, stop])}
                onBlur={() => setEdges([])}
                onInput={({ currentTarget: { value } }) =>
                  onChange(padded(values, Math.max(values.length, stop)).fill(value, index, stop))
                }
                onPaste={(event) => kind !== "names" && readPaste(event, kind, index, onPasted)}
              />
            </label>
          );
        })}
      </div>
      {folded && (
        <Button class="quiet small" onClick={() => setAll(true)}>
          Show all {count(trimmed(texts).length)}
        </Button>
      )}
      {errorAt() && (
        <div id={id} class="field-error">
          {errorAt()}
        </div>
      )}
    </fieldset>
  );
}
