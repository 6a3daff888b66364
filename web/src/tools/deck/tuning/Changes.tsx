import type { Change } from "../../../runtime/core";
import { type Answer, useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { type Column, DataTable } from "../../../ui";
import { Assumptions } from "../goals/DeckAnswer";
import type { Lab } from "../question/lab";
import { question } from "../question/request";
import { points, withMargin } from "../values";

const NAMES_SHOWN = 3;

function names({ cards }: Change): string {
  const more = cards.length - NAMES_SHOWN;
  return cards.slice(0, NAMES_SHOWN).join("; ") + (more > 0 ? ` and ${more} more like them` : "");
}

function column(title: string, key: "one_fewer" | "one_more"): Column<Change> {
  return {
    title,
    value: (row) => row[key]?.float ?? "",
    show: ({ [key]: value }) => (value ? points(value) : "–"),
    numeric: true,
  };
}

const COLUMNS: Column<Change>[] = [
  { title: "Card", value: (row) => row.cards.join("; "), show: names },
  { title: "Copies", value: (row) => row.copies, numeric: true },
  column("One fewer", "one_fewer"),
  column("One more", "one_more"),
];

/** What one more or one fewer of each card does to the goal. */
export function Changes({ lab, after }: { lab: Lab; after: Answer<unknown> }) {
  const answer = useAsk({ ask: "deck_changes", ...question(lab) }, { after });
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
