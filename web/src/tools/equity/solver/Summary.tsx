import { useAnnounced } from "../../../state/Result";
import { Button, Cards, cardsIn } from "../../../ui";
import type { SolvedParts } from "../parts";
import { lockMarks, markedSteps } from "./locks";
import { basis, gainInWords, ownInWords, playInWords, rarity } from "./words";

/** The play in words, and all that it rests on. It stands in place of the price's verdict. */
export function Summary(parts: SolvedParts) {
  const { study, solution } = parts;
  const { point, solver, isFresh } = solution;
  const play = playInWords(study, solution);
  useAnnounced(isFresh && solver.state !== "running" && play);
  const gain = point && gainInWords(study, solution);
  const marked = point ? markedSteps(study, solution) : [];
  return (
    <div class={`stack tighter bench-verdict solved-summary${point && !isFresh ? " stale" : ""}`}>
      {point && (
        <p class="verdict">
          {rarity(solution)} <strong>{play}</strong> <OwnHand {...parts} />
        </p>
      )}
      {gain && (
        <p class="verdict" data-verdict="gains">
          {gain}
        </p>
      )}
      {marked.length > 0 && (
        <p class="verdict">
          Your marks on the {marked[0]?.step.street} are left aside.{" "}
          <Button class="small unless-locked" onClick={() => lockMarks(study, solution)}>
            Lock them
          </Button>
        </p>
      )}
      <p class="solved-basis">{basis(study, solution)}</p>
    </div>
  );
}

/** What the hero's own hand does here. */
function OwnHand({ study, solution }: SolvedParts) {
  if (!solution.own) return null;
  return (
    <>
      With <Cards cards={cardsIn(study.question.solve.cards)} size="small" />:{" "}
      {ownInWords(solution.own, solution)}
    </>
  );
}
