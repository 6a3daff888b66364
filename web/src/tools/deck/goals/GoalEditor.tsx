import { undoable } from "../../../state/undo";
import { IconButton, optionsOf, Select, TextField } from "../../../ui";
import { useGoal, useLab } from "../context";
import { withGoal, withoutGoal } from "../question/edits";
import { COUNTINGS, type Goal } from "../question/lab";
import { hasTag } from "../question/tags";
import { goalName } from "../question/words";
import { SeatField } from "../rules/RuleFields";
import { GoalBuilder, turnOptions } from "./GoalBuilder";
import { AddGoal } from "./GoalTiles";

/** The chosen goal: its name, its conditions and its turn. It `adds` a further one on request. */
export function GoalEditor({ adds }: { adds: boolean }) {
  const { lab, change, answers, goal } = useGoal();
  const edit = (part: Partial<Goal>) => change(withGoal(lab, part));
  const name = goalName(goal, lab.chosen);
  const overlaps = goal.ways.some((way) =>
    lab.cards.some((card) => way.filter(({ tag }) => hasTag(card, tag)).length > 1),
  );
  const removable = lab.listed || lab.goals.length > 1;
  return (
    <>
      {(removable || goal.name) && (
        <div class="deck-inline">
          <TextField
            label="Goal’s name"
            value={goal.name}
            placeholder={name}
            onChange={(name) => edit({ name })}
          />
          {removable && (
            <IconButton
              icon="trash"
              label="Remove this goal"
              onClick={() => {
                change(withoutGoal(lab));
                undoable(`Removed ${name}.`);
              }}
            />
          )}
        </div>
      )}
      <GoalBuilder
        key={lab.chosen}
        label="Goal"
        ways={goal.ways}
        turn={goal.turn}
        onChange={(ways) => edit({ ways })}
        error={answers.faultIn("goal")}
      >
        {adds && <AddGoal />}
      </GoalBuilder>
      <WhenFields error={answers.faultIn("draws")?.message} />
      {overlaps && <CountingField />}
    </>
  );
}

/** The chosen goal's turn, and who goes first. */
export function WhenFields({ error }: { error?: string | undefined }) {
  const { lab, change, goal } = useGoal();
  return (
    <div class="pair deck-pair">
      <Select
        label="When"
        value={goal.turn}
        options={turnOptions()}
        onChange={(turn) => change(withGoal(lab, { turn }))}
        error={error}
      />
      <SeatField />
    </div>
  );
}

const COUNTING_WORDS = {
  auto: [
    "Fills one need, if they are separate",
    "“1 Starter and 1 Extender” takes two cards. “3 Land and 1 Island” takes three.",
  ],
  shared: [
    "Counts for both at once",
    "One card tagged Ramp and Draw is enough for “1 Ramp and 1 Draw”.",
  ],
  distinct: ["Always fills only one need", "“3 Land and 1 Island” takes four cards."],
} as const;

function CountingField() {
  const { lab, field } = useLab();
  return (
    <Select
      label="A card with two tags"
      {...field("counting")}
      options={optionsOf(COUNTINGS, (value) => COUNTING_WORDS[value][0])}
      hint={COUNTING_WORDS[lab.counting][1]}
    />
  );
}
