import { useRef } from "preact/hooks";
import { labelOf, rowsOf } from "../../poker/classes/rows";
import { FLOP_OVERVIEWS } from "../../runtime/core";
import { Button, Chip, Fault, Icon, optionsOf, Segmented, Select } from "../../ui";
import type { Asking } from "./question";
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

/** The usual questions, a tap each, and any other ticks as chips that untick. */
export function TickedClasses(asking: Asking) {
  const { question, onChange, answer } = asking;
  const { game } = question;
  const error = LISTS.map(([list]) => answer.errorFor(list)).find(Boolean);
  const group = useRef<HTMLFieldSetElement>(null);
  const usual = usualQuestion(question, game);
  const own = usual ? NO_TICKS : question;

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
          {question[list].map((name) => (
            <Chip
              key={name}
              class={`classes-${list}`}
              aria-label={`Remove ${labelOf(name, game)}`}
              onClick={() => remove(unticked(question, name))}
            >
              {labelOf(name, game)}
              <Icon name="close" />
            </Chip>
          ))}
        </div>
      ))}
      <Fault>{error}</Fault>
      {hasTicks(own) && (
        <div class="row">
          {wanted(question).length > 1 && <Joining {...asking} />}
          <Button class="quiet small" onClick={() => remove(NO_TICKS)}>
            Untick all
          </Button>
        </div>
      )}
    </fieldset>
  );
}

function Joining({ question, onChange }: Asking) {
  return (
    <Segmented
      label="How the ticked classes join"
      hideLabel
      options={{ any_of: "Any of them", all_of: "All at once" }}
      value={joining(question)}
      onChange={(list) =>
        onChange({ ...NO_TICKS, none_of: question.none_of, [list]: wanted(question) })
      }
    />
  );
}

/** The commonest question in one choice: a class or better, such as top pair. */
export function AtLeast({ question, onChange }: Asking) {
  const { game } = question;
  const chosen = wanted(question).find((name) => name.endsWith("+")) ?? "";
  const ranked = rowsOf(game).filter(({ or_better }) => or_better);
  const names = new Set([...ranked.map(({ name }) => `${name}+`), chosen].filter(Boolean));
  const rest = unticked(question, chosen);
  return (
    <Select
      label="To flop at least"
      value={chosen}
      onChange={(name) => onChange(name ? ticked(rest, name, joining(question)) : rest)}
      prompt="Choose a class"
      options={optionsOf([...names], (value) => labelOf(value, game))}
    />
  );
}
