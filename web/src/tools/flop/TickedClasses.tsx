import { useRef } from "preact/hooks";
import { labelOf, rowsOf } from "../../poker/classes/rows";
import { FLOP_OVERVIEWS } from "../../runtime/core";
import { Button, Chip, type GameName, Icon, optionsOf, Segmented, Select } from "../../ui";
import {
  hasTicks,
  joining,
  NO_TICKS,
  type Ticks,
  ticked,
  unticked,
  usualQuestion,
  wanted,
} from "./ticks";
import "./classes.css";

const LISTS = [
  ["any_of", "Any of"],
  ["all_of", "All of"],
  ["none_of", "Leaving out"],
] as const;

interface Props {
  game: GameName;
  ticks: Ticks;
  onChange(ticks: Ticks): void;
  error?: string | undefined;
}

/** The usual questions, a tap each, and any other ticks as chips that untick. */
export function TickedClasses({ game, ticks, onChange, error }: Props) {
  const group = useRef<HTMLFieldSetElement>(null);
  const usual = usualQuestion(ticks, game);
  const own = usual ? NO_TICKS : ticks;

  function remove(next: Ticks) {
    // The pressed button is about to go, and the keyboard's place must not go with it.
    group.current?.focus();
    onChange(next);
  }

  return (
    <fieldset
      class="stack tight classes-ticked"
      aria-label="Ticked classes"
      tabIndex={-1}
      ref={group}
    >
      <div class="row">
        {FLOP_OVERVIEWS[game].questions.map(({ label, ticks }) => (
          <Chip
            key={label}
            pressed={label === usual}
            onClick={() => onChange(label === usual ? NO_TICKS : ticks)}
          >
            {label}
          </Chip>
        ))}
      </div>
      {LISTS.filter(([list]) => own[list].length > 0).map(([list, title]) => (
        <div key={list} class="row">
          <span class="muted small">{title}</span>
          {ticks[list].map((name) => (
            <Chip
              key={name}
              class={`classes-${list}`}
              aria-label={`Remove ${labelOf(name, game)}`}
              onClick={() => remove(unticked(ticks, name))}
            >
              {labelOf(name, game)}
              <Icon name="close" />
            </Chip>
          ))}
        </div>
      ))}
      {error && <p class="field-error">{error}</p>}
      {hasTicks(own) && (
        <div class="row">
          {wanted(ticks).length > 1 && <Joining ticks={ticks} onChange={onChange} />}
          <Button class="quiet small" onClick={() => remove(NO_TICKS)}>
            Untick all
          </Button>
        </div>
      )}
    </fieldset>
  );
}

function Joining({ ticks, onChange }: Omit<Props, "game">) {
  return (
    <Segmented
      label="How the ticked classes join"
      hideLabel
      options={{ any_of: "Any of them", all_of: "All at once" }}
      value={joining(ticks)}
      onChange={(list) => onChange({ ...NO_TICKS, none_of: ticks.none_of, [list]: wanted(ticks) })}
    />
  );
}

/** The commonest question in one choice: a class or better, such as top pair. */
export function AtLeast({ game, ticks, onChange }: Props) {
  const chosen = wanted(ticks).find((name) => name.endsWith("+")) ?? "";
  const ranked = rowsOf(game).filter(({ or_better }) => or_better);
  const names = new Set([...ranked.map(({ name }) => `${name}+`), chosen].filter(Boolean));
  const rest = unticked(ticks, chosen);
  return (
    <Select
      label="To flop at least"
      value={chosen}
      onChange={(name) => onChange(name ? ticked(rest, name, joining(ticks)) : rest)}
      prompt="Choose a class"
      options={optionsOf([...names], (value) => labelOf(value, game))}
    />
  );
}
