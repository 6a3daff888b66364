import { Fragment } from "preact";
import { Fault, NumberField } from "../../../ui";
import { useGoal } from "../context";
import { WhenFields } from "../goals/GoalEditor";
import { withGoal } from "../question/edits";
import { type Lab, put } from "../question/lab";
import { HOW_WORDS } from "../question/words";

/** Whether the plain form can show all of the cards and the goal. */
export function isPlain({ cards, goals }: Lab): boolean {
  const [way, ...others] = goals.flatMap(({ ways }) => ways);
  const simple = way?.every(({ how, by }) => how !== "between" && !by);
  return Boolean(simple) && others.length === 0 && !cards.some((card) => card.effect);
}

/** The goal with only its numbers and its turn to change. */
export function PlainGoal() {
  const { lab, change, answers, goal } = useGoal();
  const [way = []] = goal.ways;
  const error = answers.faultIn("goal", "draws")?.message;
  return (
    <>
      <fieldset class="stack tighter deck-goal">
        <legend class="field-head">Goal</legend>
        <div class="deck-plain-goal">
          {way.map((condition, place) => {
            const how = HOW_WORDS[condition.how];
            const set = (count: string) =>
              change(withGoal(lab, { ways: [put(way, place, { ...condition, count })] }));
            return (
              <Fragment key={place}>
                <span>{place > 0 ? `and ${how}` : how}</span>
                <NumberField
                  label={`${condition.tag}: ${how}`}
                  hideLabel
                  value={condition.count}
                  onChange={set}
                />
                <span>{condition.tag}</span>
              </Fragment>
            );
          })}
        </div>
        <Fault>{error}</Fault>
      </fieldset>
      <WhenFields />
    </>
  );
}
