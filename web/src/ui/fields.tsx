/** Labelled inputs. Each keeps what was typed, and shows its error beside it. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "./Button";
import { readNumber } from "./format";
import { Icon } from "./Icon";
import "./fields.css";

/** For a box that a phone must not complete, capitalise or correct. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

interface Labelled {
  label: string;
  error?: string | undefined;
  hint?: ComponentChildren;
  hideLabel?: boolean | undefined;
  /** Shown at the far end of the label's line. */
  aside?: ComponentChildren;
}

export interface FieldProps<T> extends Labelled {
  value: T;
  onChange(value: NoInfer<T>): void;
}

interface TextProps extends FieldProps<string> {
  placeholder?: string | undefined;
  multiline?: boolean;
  rows?: number;
  inputMode?: "decimal";
}

interface Option<T> {
  value: T;
  label: string;
}

/** A list, in which a text is its own label, or a table of each value's label. */
type Options<T extends string> =
  readonly (T | Option<T>)[] | Readonly<Record<T, string | { label: string }>>;

interface ChoiceProps<T extends string> extends FieldProps<T> {
  options: Options<T>;
}

function listed<T extends string>(options: Options<T>): Option<T>[] {
  if (Array.isArray(options)) {
    return options.map((one) => (typeof one === "string" ? { value: one, label: one } : one));
  }
  return Object.entries<string | { label: string }>(options as Record<T, string>).map(
    ([value, one]) => ({
      value: value as T,
      label: typeof one === "string" ? one : one.label,
    }),
  );
}

export function Field(props: Labelled & { id: string; children: ComponentChildren }) {
  const { id, label, hideLabel, aside, children } = props;
  return (
    <div class="field">
      <div class={hideLabel ? "visually-hidden" : "field-head"}>
        <label for={id}>{label}</label>
        {aside}
      </div>
      {children}
      <Remarks {...props} />
    </div>
  );
}

function Remarks({ id, error, hint }: Labelled & { id: string }) {
  if (!error && !hint) return null;
  return (
    <div id={`${id}-remarks`} class={error ? "field-error" : "fine-print field-hint"}>
      {error || hint}
    </div>
  );
}

/** The error of a group of fields, if it has one. */
export function Fault({ children }: { children: string | undefined }) {
  return children ? <p class="field-error">{children}</p> : null;
}

function described({ id, error, hint }: Labelled & { id: string }) {
  const remarks = error || hint ? `${id}-remarks` : undefined;
  return { id, "aria-invalid": Boolean(error), "aria-describedby": remarks };
}

export function TextInput(props: TextProps & { id: string }) {
  const { value, onChange, placeholder, multiline, rows = 4, inputMode } = props;
  const shared = {
    ...described(props),
    class: "input",
    value,
    placeholder,
    ...AS_TYPED,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  if (multiline) return <textarea {...shared} rows={rows} />;
  // A one-line box drops line ends, which would join the terms on either side of one.
  const oneLine = value.replace(/\r\n?|\n/g, " ");
  return <input {...shared} type="text" value={oneLine} inputMode={inputMode} />;
}

export function TextField(props: TextProps) {
  const id = useId();
  return (
    <Field {...props} id={id}>
      <TextInput {...props} id={id} />
    </Field>
  );
}

export function NumberField(props: TextProps & { stepper?: boolean; min?: number }) {
  const { label, value, onChange, stepper, min = 0 } = props;
  const id = useId();
  const number = readNumber(value) ?? min;
  const step = (by: number) =>
    typeof number === "number" &&
    onChange(`${Math.min(Number.MAX_SAFE_INTEGER, Math.max(min, number + by))}`);
  return (
    <Field {...props} id={id}>
      <div class={stepper ? "stepper" : undefined}>
        {stepper && (
          <IconButton icon="minus" label={`${label}: one fewer`} onClick={() => step(-1)} />
        )}
        <TextInput {...props} id={id} inputMode="decimal" />
        {stepper && <IconButton icon="plus" label={`${label}: one more`} onClick={() => step(1)} />}
      </div>
    </Field>
  );
}

interface MenuProps
  extends Pick<ComponentProps<"select">, "id" | "title" | "style" | "aria-label"> {
  class?: string;
  value: string;
  onChange(value: string): void;
  children: ComponentChildren;
}

/** A list to choose from, around its own `option`s. The class `small` makes it a small button's size. */
export function Menu({ class: look = "", style, onChange, ...rest }: MenuProps) {
  function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    const chosen = list.value;
    list.value = rest.value; // for a choice that does not become the value
    onChange(chosen);
  }
  return (
    <div class={`select ${look}`} style={style}>
      <select class="input" onChange={choose} {...rest} />
      <Icon name="down" />
    </div>
  );
}

/** A `prompt` is the label of a first option, whose value is empty. */
export function Select<T extends string>(props: ChoiceProps<T> & { prompt?: string }) {
  const id = useId();
  return (
    <Field {...props} id={id}>
      <Menu
        {...described({ ...props, id })}
        value={props.value}
        onChange={(value) => props.onChange(value as T)}
      >
        {props.prompt && <option value="">{props.prompt}</option>}
        {listed(props.options).map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Menu>
    </Field>
  );
}

export function Segmented<T extends string>(props: ChoiceProps<T>) {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={described({ ...props, id })["aria-describedby"]}>
      <legend class={props.hideLabel ? "visually-hidden" : "field-head"}>{props.label}</legend>
      <div class="segmented">
        {listed(props.options).map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      <Remarks {...props} id={id} />
    </fieldset>
  );
}

export function Checkbox(props: Pick<FieldProps<boolean>, "label" | "value" | "onChange">) {
  return (
    <div class="field">
      <label class="checkbox">
        <input
          type="checkbox"
          checked={props.value}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
        <span>{props.label}</span>
      </label>
    </div>
  );
}

export function optionsOf<T extends string>(values: readonly T[], label: (value: T) => string) {
  return values.map((value) => ({ value, label: label(value) }));
}
