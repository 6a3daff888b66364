import { Fold } from "../../../ui";
import type { Parts } from "../parts";
import { FinalHands } from "./FinalHands";
import { NextCard } from "./NextCard";
import { hasOuts, Outs } from "./Outs";

/** What the rest of the board can do to the ranges on the workbench. */
export function CardsToCome({ table }: Parts) {
  if (table.answer.error) return <p class="muted">Mend the spot to see the cards to come.</p>;
  return (
    <>
      <NextCard table={table} />
      <FinalHands table={table} />
      {hasOuts(table) &&
        table.names.map((name, seat) => (
          <Fold key={seat} title={`${name}'s outs`}>
            <Outs {...{ table, seat }} />
          </Fold>
        ))}
    </>
  );
}
