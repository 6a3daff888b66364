import { Cards, count } from "../../ui";
import { type Cell, cardsOf, isBlocked, type Weights } from "./cells";

interface Props {
  cell: Cell;
  weights: Weights;
  known: readonly string[];
  onPick(combo: string): void;
}

/** The combos of one cell, each of which can be painted alone. */
export function Suits({ cell, weights, known, onPick }: Props) {
  return (
    <fieldset class="range-suits">
      <legend class="small">
        <b>Suits of {cell.name}.</b> <span class="muted">Pick a cell above to see another.</span>
      </legend>
      <div style={{ "--columns": cell.row === cell.column ? 3 : 4 }}>
        {cell.combos.map((combo) => (
          <button
            key={combo}
            type="button"
            class={isBlocked(combo, known) ? "button range-out" : "button"}
            aria-pressed={Boolean(weights[combo])}
            onClick={() => onPick(combo)}
          >
            <Cards cards={cardsOf(combo)} size="small" />
            <small>
              {isBlocked(combo, known) ? "blocked" : `${count(100 * (weights[combo] ?? 0))}%`}
            </small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
