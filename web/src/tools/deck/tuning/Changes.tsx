import type { Change } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { type Column, DataTable } from "../../../ui";
import type { GoalProps } from "../answers";
import { Assumptions } from "../pieces";
import { question } from "../question/request";
import { someNames } from "../question/words";
import { points, withMargin } from "../values";

const NAMES_SHOWN = 3;

function column(title: string, key: "one_fewer" | "one_more"): Column<Change> {
  return {
    title,
    value: (row) => row[key]?.float ?? "",
    show: ({ [key]: value }) => (value ? points(value) : "–"),
    numeric: true,
  };
}

const COLUMNS: Column<Change>[] = [
  {
    title: "Card",
    value: (row) => row.cards.join("; "),
    show: (row) => someNames(row.cards, NAMES_SHOWN),
  },
  { title: "Copies", value: (row) => row.copies, numeric: true },
  column("One fewer", "one_fewer"),
  column("One more", "one_more"),
];

/** What one more or one fewer of each card does to the goal. */
export function Changes({ lab, goal, after }: GoalProps) {
  const answer = useAsk({ ask: "deck_changes", ...question(lab, goal) }, { after });
  return (
    <Result answer={answer} announce={() => "The changes for each card are ready."}>
      {({ probability, changes, assumptions }) => (
        <>
          <DataTable
            caption={`Percentage points gained or lost from ${withMargin(probability)}`}
            columns={COLUMNS}
            rows={changes}
            csv="card-changes"
          />
          <Assumptions>
            {`${assumptions} Each copy trades places with a card that the goal does not use; a dash means that it cannot.`}
          </Assumptions>
        </>
      )}
    </Result>
  );
}
