import { Fragment } from "preact";
import { NumberField } from "../../../ui";
import { type AnswerProps, faultIn } from "../answers";
import { WhenFields } from "../goals/GoalEditor";
import { withGoal } from "../question/edits";
import { type Lab, put } from "../question/lab";

const HOWS = { min: "at least", max: "at most", exactly: "exactly" };

/** Whether the plain form can show all of the cards and the goal. */
export function isPlain({ cards, goals }: Lab): boolean {
  const [way, ...others] = goals.flatMap(({ ways }) => ways);
  const simple = way?.every(({ how, by }) => how in HOWS && !by);
  return Boolean(simple) && others.length === 0 && !cards.some((card) => card.effect);
}

/** The goal with only its numbers and its turn to change. */
export function PlainGoal({ lab, change, answers }: AnswerProps) {
  const [goal] = lab.goals;
  const [way = []] = goal?.ways ?? [];
  const error = faultIn(answers, "goal", "draws")?.message;
  return (
    <>
      <fieldset class="stack tighter deck-goal">
        <legend class="field-head">Goal</legend>
        <div class="deck-plain-goal">
          {way.map((condition, place) => {
            const how = HOWS[condition.how as keyof typeof HOWS];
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
        {error && <p class="field-error">{error}</p>}
      </fieldset>
      <WhenFields lab={lab} change={change} />
    </>
  );
}
