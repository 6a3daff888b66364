import { useRef } from "preact/hooks";
import { Icon, Segmented } from "../../ui";
import { classOf } from "./names";
import { hasTicks, joining, NO_TICKS, type Ticks, unticked, wanted } from "./ticks";
import "./classes.css";

const LISTS = [
  ["any_of", "Any of"],
  ["all_of", "All of"],
  ["none_of", "Leaving out"],
] as const;

const JOININGS = [
  { value: "any_of", label: "Any of them" },
  { value: "all_of", label: "All at once" },
] as const;

interface Props {
  ticks: Ticks;
  onChange(ticks: Ticks): void;
  error?: string | undefined;
}

/** What is ticked, as chips that untick. */
export function TickedClasses({ ticks, onChange, error }: Props) {
  const group = useRef<HTMLFieldSetElement>(null);

  function remove(next: Ticks) {
    // The pressed button is about to go, and the keyboard's place must not go with it.
    group.current?.focus();
    onChange(next);
  }

  return (
    <fieldset class="classes-ticked" aria-label="Ticked classes" tabIndex={-1} ref={group}>
      {LISTS.filter(([list]) => ticks[list].length > 0).map(([list, title]) => (
        <div key={list} class="row">
          <span class="muted small">{title}</span>
          {ticks[list].map((name) => (
            <button
              key={name}
              type="button"
              class={`chip classes-${list}`}
              aria-label={`Remove ${classOf(name).label}`}
              onClick={() => remove(unticked(ticks, name))}
            >
              {classOf(name).label}
              <Icon name="close" />
            </button>
          ))}
        </div>
      ))}
      {error && <p class="field-error">{error}</p>}
      {hasTicks(ticks) ? (
        <div class="row">
          {wanted(ticks).length > 1 && <Joining ticks={ticks} onChange={onChange} />}
          <button type="button" class="button quiet small" onClick={() => remove(NO_TICKS)}>
            Untick all
          </button>
        </div>
      ) : (
        <p class="muted small">No class is ticked.</p>
      )}
    </fieldset>
  );
}

export function Joining({ ticks, onChange }: Props) {
  return (
    <Segmented
      label="How the ticked classes join"
      hideLabel
      options={JOININGS}
      value={joining(ticks)}
      onChange={(list) => onChange({ ...NO_TICKS, none_of: ticks.none_of, [list]: wanted(ticks) })}
    />
  );
}
