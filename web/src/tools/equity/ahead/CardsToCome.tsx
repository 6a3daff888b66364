import { Fold } from "../../../ui";
import type { Parts } from "../parts";
import { liveSeats } from "../study";
import { FinalHands } from "./FinalHands";
import { NextCard } from "./NextCard";
import { hasOuts, Outs } from "./Outs";

/** What the rest of the board can do to the ranges on the workbench. */
export function CardsToCome({ study }: Parts) {
  if (study.answer.error) return <p class="muted">Mend the spot to see the cards to come.</p>;
  return (
    <>
      <NextCard study={study} />
      <FinalHands study={study} />
      {hasOuts(study) &&
        liveSeats(study).map((seat) => (
          <Fold key={seat} title={`${study.names[seat]}'s outs`}>
            <Outs {...{ study, seat }} />
          </Fold>
        ))}
    </>
  );
}
