import type { ComponentChildren } from "preact";
import { useAsk } from "../../../state/ask";
import { Button, margin } from "../../../ui";
import { useLab } from "../context";
import { Gain } from "../pieces";
import { withNewGoal } from "../question/edits";
import { atLeast, type Goal, MOST_GOALS } from "../question/lab";
import { playedCard } from "../question/request";
import { isEdited } from "../question/versions";
import { goalInWords, goalName } from "../question/words";
import { chance, points } from "../values";
import "./tiles.css";

interface Props {
  /** `again` says that the goal was the pressed one already. */
  onChoose?(again: boolean): void;
  children?: ComponentChildren;
}

/** Every goal's chance, side by side. The views are about the one that is pressed. */
export function GoalTiles({ onChoose, children }: Props) {
  const { lab, change } = useLab();
  return (
    <div class="deck-tiles">
      {lab.goals.map((goal, index) => (
        <button
          key={index}
          type="button"
          class="deck-tile"
          aria-pressed={index === lab.chosen}
          onClick={() => {
            change({ chosen: index });
            onChoose?.(index === lab.chosen);
          }}
        >
          <b>{goalName(goal, index)}</b> <Chance goal={goal} index={index} />
        </button>
      ))}
      {children}
    </div>
  );
}

function Chance({ goal, index }: { goal: Goal; index: number }) {
  const { lab, answers } = useLab();
  const [answer, compared] = [answers.goals[index], answers.compared[index]];
  if (!answer || !compared) return null;
  const { probability, without_effects: plain, caution } = answer.last?.reply ?? {};
  const trouble = answer.error?.message ?? answer.failure;
  const moved = compared.last?.reply.gain;
  const gain = moved && `${moved.fraction === "0/1" ? "No change" : points(moved)} since pinned`;
  const since = !isEdited(lab)
    ? "As pinned"
    : compared.error || compared.failure
      ? "Not comparable"
      : (gain ?? "…");
  return (
    <>
      <span
        class={answer.reply || (trouble && !probability) ? "big-figure" : "big-figure stale"}
        aria-busy={answer.busy}
      >
        <strong>{probability ? chance(probability) : trouble ? "–" : "…"}</strong>{" "}
        {probability?.stderr !== undefined && <span>{margin(probability.stderr)} </span>}
      </span>
      {lab.pinned && (
        <span class={compared.busy ? "stale" : undefined}>
          <Gain of={moved?.float ?? 0}>{since}</Gain>{" "}
        </span>
      )}
      <span class="deck-aside">{trouble ?? goalInWords(goal)}</span>
      {caution && plain && (
        <span class="deck-warning"> Effects count as free: {chance(plain)} without them</span>
      )}
    </>
  );
}

type OnAdd = { onAdd?: (() => void) | undefined };

export function AddGoal({ onAdd }: OnAdd) {
  const { lab, change } = useLab();
  if (lab.goals.length >= MOST_GOALS) return null;
  return (
    <Button
      class="quiet small unless-locked no-picture"
      icon="plus"
      onClick={() => {
        change(withNewGoal(lab));
        onAdd?.();
      }}
    >
      Add a goal
    </Button>
  );
}

/** Stands in for a view that has no goal to be about, and offers the game's usual ones. */
export function NeedsGoal({ children, onAdd }: OnAdd & { children: ComponentChildren }) {
  const { lab, change } = useLab();
  const starters = useAsk({
    ask: "starter_goals",
    game: lab.game,
    cards: lab.cards.map(playedCard),
  });
  const goals = (starters.reply?.goals ?? []).map(({ name, needs, turn }) => ({
    name,
    ways: [needs.map(({ min, tag, by }) => ({ ...atLeast(min, tag), by: `${by ?? ""}` }))],
    turn: `${turn}`,
  }));
  return (
    <div class="result-empty deck-invitation">
      <p>{children}</p>
      <div class="deck-tiles unless-locked">
        {goals.map((goal) => (
          <button
            key={goal.name}
            type="button"
            class="deck-tile"
            onClick={() => change({ goals: [goal], chosen: 0 })}
          >
            <b>{goal.name}</b> <span class="deck-aside">{goalInWords(goal)}</span>
          </button>
        ))}
      </div>
      <AddGoal onAdd={onAdd} />
    </div>
  );
}
