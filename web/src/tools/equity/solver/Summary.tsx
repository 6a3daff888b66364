import { useEffect } from "preact/hooks";
import { cellWith } from "../../../poker/range/cells";
import { announce, Button, Cards, cardsIn } from "../../../ui";
import type { SolvedParts } from "../parts";
import { lockMarks, markedSteps } from "./locks";
import { basis, gainInWords, labelOf, often, playInWords, rarity, worth } from "./words";

/** The play in words, and all that it rests on. It stands in place of the price's verdict. */
export function Summary(parts: SolvedParts) {
  const { study, solution } = parts;
  const { point, solver, isFresh } = solution;
  const play = playInWords(study, solution);
  const final = isFresh && solver.state !== "running" ? play : "";
  useEffect(() => (final ? announce(final) : undefined), [final]);
  const gain = point && gainInWords(study, solution);
  const marked = point ? markedSteps(study, solution) : [];
  return (
    <div class={`bench-verdict solved-summary${point && !isFresh ? " stale" : ""}`}>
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
function OwnHand({ study: { question, game }, solution }: SolvedParts) {
  const { point, seat } = solution;
  const cards = cardsIn(question.solve.cards);
  const combos = cellWith(game, cards.join(""))?.combos ?? [];
  const swapped = cellWith(game, cards.toReversed().join(""))?.combos ?? [];
  const combo = [...combos, ...swapped].find((one) => cards.every((card) => one.includes(card)));
  const row = seat === question.hero && solution.rangeOf(seat)?.combos[combo ?? ""];
  if (!row || !point?.chance || !cards[1]) return null;
  const best = row.best.flatMap((at) => {
    const [action, value = 0, frequency = 0] = [
      point.actions[at],
      row.values[at],
      row.frequencies[at],
    ];
    if (!action) return [];
    return `${labelOf(action).toLowerCase()} (${often(frequency)}, worth ${worth(value, solution)})`;
  });
  return (
    <>
      With <Cards cards={cards} size="small" />: {best.join(" or ")}
      {best[1] ? ", a toss-up." : "."}
    </>
  );
}
