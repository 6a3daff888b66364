import { useAnnounced } from "../../../state/Result";
import { Button, Cards, cardsIn } from "../../../ui";
import type { SolvedParts } from "../parts";
import { lockMarks, markedSteps } from "./locks";
import { basis, gainInWords, labelOf, often, playInWords, rarity, worth } from "./words";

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
function OwnHand({ study: { question }, solution }: SolvedParts) {
  const { point, seat } = solution;
  const cards = cardsIn(question.solve.cards);
  const combos = (seat === question.hero && solution.rangeOf(seat)?.combos) || {};
  const [, row] =
    Object.entries(combos).find(([name]) => cards.every((card) => name.includes(card))) ?? [];
  if (!row || !point?.chance || !cards[1]) return null;
  const best = point.actions.flatMap((action, at) => {
    const figures = `${often(row.frequencies[at] ?? 0)}, worth ${worth(row.values[at] ?? 0, solution)}`;
    return row.best.includes(at) ? `${labelOf(action).toLowerCase()} (${figures})` : [];
  });
  return (
    <>
      With <Cards cards={cards} size="small" />: {best.join(" or ")}
      {best[1] ? ", a toss-up." : "."}
    </>
  );
}
