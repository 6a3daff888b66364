import { useRef } from "preact/hooks";
import { Icon, IconButton, NumberField, Select } from "../../../ui";
import { atLeastOne, type Card, type Condition, type Goal, HOWS, put } from "../question/lab";
import { sameTag, tagChoice, tagsAndNames } from "../question/tags";

const HOW_LABELS = { min: "at least", max: "at most", exactly: "exactly", between: "from" };

interface Props {
  /** "Goal" or "Keep rule". */
  label: string;
  goal: Goal;
  cards: readonly Card[];
  onChange(goal: Goal): void;
  error: { message: string; index?: number | undefined } | undefined;
}

/** Builds "any of these, each being all of those" from menus. */
export function GoalBuilder({ label, goal, cards, onChange, error }: Props) {
  const known = tagsAndNames(cards);
  const addWay = useRef<HTMLButtonElement>(null);
  const unused = (conditions: Condition[]) =>
    atLeastOne(known.find((tag) => !conditions.some((c) => sameTag(c.tag, tag))) ?? known[0] ?? "");

  function setWay(way: number, conditions: Condition[]) {
    // The button that was pressed goes with its row, and the focus must land somewhere near.
    if (conditions.length < (goal[way]?.length ?? 0)) addWay.current?.focus();
    onChange(put(goal, way, conditions.length > 0 ? conditions : undefined));
  }

  return (
    <fieldset class="deck-goal">
      <legend class="field-head">
        {label}
        {goal.length > 1 && ": any of"}
      </legend>
      {goal.map((conditions, way) => (
        <fieldset key={way} class="deck-way">
          <legend>{way > 0 ? "or all of" : "all of"}</legend>
          {conditions.map((condition, place) => (
            <ConditionRow
              key={place}
              name={`${label} ${way + 1}.${place + 1}`}
              condition={condition}
              known={known}
              onChange={(changed) => setWay(way, put(conditions, place, changed))}
            />
          ))}
          {error?.index === way && <p class="field-error">{error.message}</p>}
          <button
            type="button"
            class="button quiet small unless-locked"
            onClick={() => setWay(way, [...conditions, unused(conditions)])}
          >
            <Icon name="plus" />
            And…
          </button>
        </fieldset>
      ))}
      {error && error.index === undefined && <p class="field-error">{error.message}</p>}
      <button
        ref={addWay}
        type="button"
        class="button quiet small unless-locked"
        onClick={() => onChange([...goal, [unused(goal.flat())]])}
      >
        <Icon name="plus" />
        {goal.length > 0 ? "Or another way…" : "Add a condition"}
      </button>
    </fieldset>
  );
}

interface RowProps {
  name: string;
  condition: Condition;
  known: readonly string[];
  onChange(condition: Condition | undefined): void;
}

function ConditionRow({ name, condition, known, onChange }: RowProps) {
  const { how, count, upTo, tag } = condition;
  const change = (part: Partial<Condition>) => onChange({ ...condition, ...part });
  return (
    <div class={how === "between" ? "deck-condition deck-between" : "deck-condition"}>
      <Select
        label={`${name}: comparison`}
        hideLabel
        value={how}
        options={HOWS.map((value) => ({ value, label: HOW_LABELS[value] }))}
        onChange={(how) => change({ how, upTo: upTo || count })}
      />
      <NumberField
        label={`${name}: number`}
        hideLabel
        value={count}
        onChange={(count) => change({ count })}
      />
      {how === "between" && (
        <>
          <span>to</span>
          <NumberField
            label={`${name}: up to`}
            hideLabel
            value={upTo}
            onChange={(upTo) => change({ upTo })}
          />
        </>
      )}
      <Select
        label={`${name}: card or tag`}
        hideLabel
        {...tagChoice(known, tag)}
        onChange={(tag) => change({ tag, follows: undefined })}
      />
      <IconButton
        icon="close"
        label={`${name}: remove`}
        small
        onClick={() => onChange(undefined)}
      />
    </div>
  );
}
