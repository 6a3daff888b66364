import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, IconButton, NumberField, Select } from "../../../ui";
import { useLab } from "../context";
import { atLeast, type Condition, LAST_TURN, put, type Ways } from "../question/lab";
import { sameTag, tagChoice, tagsAndNames } from "../question/tags";
import { HOW_WORDS } from "../question/words";
import "./builder.css";

export function turnOptions(last = LAST_TURN) {
  return Array.from({ length: last + 1 }, (_, turn) => ({
    value: `${turn}`,
    label: turn ? `By turn ${turn}` : "Opening hand",
  }));
}

interface Props {
  /** "Goal" or "Keep rule". */
  label: string;
  ways: Ways;
  /** A goal's turn. A condition of it can have an earlier one. */
  turn?: string;
  onChange(ways: Ways): void;
  error: { message: string; index?: number | undefined } | undefined;
  /** Further buttons, for the last row. */
  children?: ComponentChildren;
}

/** Builds "any of these, each being all of those" from menus. */
export function GoalBuilder({ label, ways, turn, onChange, error, children }: Props) {
  const known = tagsAndNames(useLab().lab.cards);
  const addWay = useRef<HTMLButtonElement>(null);
  const [dating, setDating] = useState(false);
  const dated = dating || ways.flat().some(({ by }) => by);
  const unused = (conditions: Condition[]) =>
    atLeast(1, known.find((tag) => !conditions.some((c) => sameTag(c.tag, tag))) ?? known[0] ?? "");

  function setWay(way: number, conditions: Condition[]) {
    // The button that was pressed goes with its row, and the focus must land somewhere near.
    if (conditions.length < (ways[way]?.length ?? 0)) addWay.current?.focus();
    onChange(put(ways, way, conditions.length > 0 ? conditions : undefined));
  }

  return (
    <fieldset class="stack tighter deck-goal">
      <legend class="field-head">
        {label}
        {ways.length > 1 && ": any of"}
      </legend>
      {ways.map((conditions, way) => (
        <fieldset key={way} class="stack tighter deck-way">
          <legend class="fine-print">{way > 0 ? "or all of" : "all of"}</legend>
          {conditions.map((condition, place) => (
            <ConditionRow
              key={place}
              name={`${label} ${way + 1}.${place + 1}`}
              condition={condition}
              known={known}
              turn={dated ? turn : undefined}
              onChange={(changed) => {
                setDating(dated);
                setWay(way, put(conditions, place, changed));
              }}
            />
          ))}
          {error?.index === way && <p class="field-error">{error.message}</p>}
          <div class="deck-buttons unless-locked">
            <Button
              class="quiet small"
              icon="plus"
              onClick={() => setWay(way, [...conditions, unused(conditions)])}
            >
              And…
            </Button>
            {Number(turn) > 0 && !dated && ways.flat().length > 1 && (
              <Button class="quiet small" onClick={() => setDating(true)}>
                Deadlines…
              </Button>
            )}
          </div>
        </fieldset>
      ))}
      {error && error.index === undefined && <p class="field-error">{error.message}</p>}
      <div class="deck-buttons unless-locked">
        <Button
          ref={addWay}
          class="quiet small"
          icon="plus"
          onClick={() => onChange([...ways, [unused(ways.flat())]])}
        >
          {ways.length > 0 ? "Or another way…" : "Add a condition"}
        </Button>
        {children}
      </div>
    </fieldset>
  );
}

interface RowProps {
  name: string;
  condition: Condition;
  known: readonly string[];
  /** The goal's turn, if deadlines are on show. */
  turn: string | undefined;
  onChange(condition: Condition | undefined): void;
}

function ConditionRow({ name, condition, known, turn, onChange }: RowProps) {
  const { how, count, upTo, tag, by } = condition;
  const change = (part: Partial<Condition>) => onChange({ ...condition, ...part });
  return (
    <div class={how === "between" ? "deck-condition deck-between" : "deck-condition"}>
      <Select
        label={`${name}: comparison`}
        hideLabel
        value={how}
        options={HOW_WORDS}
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
      {turn !== undefined && (
        <div class="deck-deadline">
          <Select
            label={`${name}: deadline`}
            hideLabel
            value={by && Number(by) < Number(turn) ? by : turn}
            options={turnOptions(Number(turn))}
            onChange={(by) => change({ by: by === turn ? "" : by })}
          />
        </div>
      )}
    </div>
  );
}
