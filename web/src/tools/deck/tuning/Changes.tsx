import type { Change } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { type Column, DataTable } from "../../../ui";
import { useFurther, useGoal } from "../context";
import type { Goal, Lab } from "../question/lab";
import { question } from "../question/request";
import { hasTag, sameTag, tagsIn } from "../question/tags";
import { someNames } from "../question/words";
import { points, valueColumn, withMargin } from "../values";

/** Cards that the question cannot tell apart go by the tags that it knows them by. */
function namesColumn(lab: Lab, goal: Goal): Column<Change> {
  const asked = tagsIn([...goal.ways, ...lab.keep]);
  function show({ cards: names }: Change) {
    const alike = lab.cards.filter((card) => names.some((name) => sameTag(name, card.name)));
    const tags = asked.filter((tag) => alike.every((card) => hasTag(card, tag)));
    if (names.length === 1 || tags.length === 0) return someNames(names);
    return (
      <>
        <b>{tags.join(" · ")}</b> <div class="deck-aside">{someNames(names)}</div>
      </>
    );
  }
  return { title: "Card", value: (row) => row.cards.join("; "), show };
}

const FIGURES: Column<Change>[] = [
  { title: "Copies", value: (row) => row.copies, numeric: true },
  valueColumn("One fewer", (row) => row.one_fewer, points),
  valueColumn("One more", (row) => row.one_more, points),
];

/** What one more or one fewer of each card does to the goal. */
export function Changes() {
  const { lab, goal } = useGoal();
  const answer = useFurther({ ask: "deck_changes", ...question(lab, goal) });
  return (
    <Result answer={answer} announce={() => "The changes for each card are ready."}>
      {({ probability, changes, assumptions }) => (
        <>
          <DataTable
            caption={`Percentage points gained or lost from ${withMargin(probability)}`}
            columns={[namesColumn(lab, goal), ...FIGURES]}
            rows={changes}
            csv="card-changes"
          />
          <p class="fine-print">
            {`${assumptions} Each copy trades places with a card that the goal does not use; a dash means that it cannot.`}
          </p>
        </>
      )}
    </Result>
  );
}
