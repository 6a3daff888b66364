import type { PolicyRow } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { undoable } from "../../../state/undo";
import { Button, type Column, DataTable, plural } from "../../../ui";
import { useFurther, useGoal } from "../context";
import { question } from "../question/request";
import { chance, valueColumn, withMargin } from "../values";

const COLUMNS: Column<PolicyRow>[] = [
  {
    title: "Hand",
    value: (row) => row.mulligans,
    show: ({ size, mulligans }) => (
      <>
        {plural(size, "card")}
        <div class="deck-aside">{mulligans ? `mulligan\u00a0${mulligans}` : "first deal"}</div>
      </>
    ),
  },
  {
    title: "Keep a deal with",
    value: (row) => row.keep.join("; or "),
    show: ({ keep, unlisted }) => (
      <>
        {keep.map((line, index) => (
          <div key={line}>{index ? `or ${line}` : line}</div>
        ))}
        {keep.length === 0 && "Nothing"}
        {unlisted.float > 0 && (
          <div class="deck-aside">and rarer hands: {chance(unlisted)} of deals</div>
        )}
      </>
    ),
  },
  valueColumn("Kept", (row) => row.kept),
  valueColumn("Goal from here", (row) => row.probability),
];

/** The hands to keep at each size, if the goal is all that counts. */
export function Policy() {
  const { lab, change, goal } = useGoal();
  const best = { ...lab, keeping: "best" as const };
  const answer = useFurther({ ask: "deck", ...question(best, goal) });
  function adopt() {
    change({ keeping: "best" });
    undoable("Goals now keep the hands that are best for them.");
  }
  return (
    <Result answer={answer}>
      {({ policy = [], probability, assumptions }) => (
        <>
          <DataTable
            caption={`The best keeps reach the goal ${withMargin(probability)} of the time`}
            columns={COLUMNS}
            rows={policy}
            csv="hands-to-keep"
          />
          {lab.keeping !== "best" && (
            <Button class="small unless-locked" onClick={adopt}>
              Use these keeps for the goals
            </Button>
          )}
          <p class="fine-print">{assumptions}</p>
        </>
      )}
    </Result>
  );
}
