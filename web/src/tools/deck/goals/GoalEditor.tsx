import { undoable } from "../../../state/undo";
import { IconButton, Select, TextField } from "../../../ui";
import { type AnswerProps, faultIn } from "../answers";
import { withGoal, withoutGoal } from "../question/edits";
import type { Goal, LabProps } from "../question/lab";
import { allTags } from "../question/tags";
import { goalName } from "../question/words";
import { SeatField } from "../rules/RuleFields";
import { GoalBuilder, turnOptions } from "./GoalBuilder";
import { AddGoal } from "./GoalTiles";

/** The chosen goal: its name, its conditions and its turn. It `adds` a further one on request. */
export function GoalEditor({ lab, change, answers, adds }: AnswerProps & { adds: boolean }) {
  const goal = lab.goals[lab.chosen];
  if (!goal) return null;
  const edit = (part: Partial<Goal>) => change(withGoal(lab, part));
  const name = goalName(goal, lab.chosen);
  const tagged = lab.cards.some((card) => allTags(card).length > 0);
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
        cards={lab.cards}
        onChange={(ways) => edit({ ways })}
        error={faultIn(answers, "goal")}
      >
        {adds && <AddGoal lab={lab} change={change} />}
      </GoalBuilder>
      <div class="deck-pair">
        <Select
          label="When"
          value={goal.turn}
          options={turnOptions()}
          onChange={(turn) => edit({ turn })}
          error={faultIn(answers, "draws")?.message}
        />
        <SeatField lab={lab} change={change} />
      </div>
      {(lab.counting === "distinct" || (tagged && goal.ways.some((way) => way.length > 1))) && (
        <CountingField lab={lab} change={change} />
      )}
    </>
  );
}

function CountingField({ lab, change }: LabProps) {
  return (
    <Select
      label="A card with two tags"
      value={lab.counting}
      options={[
        { value: "shared", label: "Counts for both at once" },
        { value: "distinct", label: "Fills only one need" },
      ]}
      onChange={(counting) => change({ counting })}
      hint={
        lab.counting === "shared"
          ? "One card tagged Ramp and Draw is enough for “1 Ramp and 1 Draw”."
          : "“1 White and 1 Blue” takes two cards, even if one is a dual land."
      }
    />
  );
}
