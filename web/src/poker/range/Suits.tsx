import type { ComponentChildren } from "preact";
import { Button, Cards, count } from "../../ui";
import { type Brush, type Canvas, weightFor } from "./Brush";
import { type Cell, cardsOf, isBlocked } from "./cells";

interface Props {
  cell: Cell;
  canvas: Canvas;
  brush: Brush;
  known: readonly string[];
  about: ((combo: string) => ComponentChildren) | undefined;
}

/** The combos of one cell, each of which can be painted alone. */
export function Suits({ cell, canvas, brush, known, about }: Props) {
  return (
    <fieldset class="range-suits">
      <legend class="small">
        <b>Suits of {cell.name}.</b> <span class="muted">Pick a cell above to see another.</span>
      </legend>
      <div style={{ "--columns": cell.row === cell.column ? 3 : 4 }}>
        {cell.combos.map((combo) => (
          <Button
            key={combo}
            class={isBlocked(combo, known) ? "range-out" : ""}
            aria-pressed={canvas.weightOf(combo) > 0}
            onClick={() => canvas.paint([combo], weightFor(canvas, brush, [combo]))}
          >
            <Cards cards={cardsOf(combo)} size="small" />
            <small>
              {isBlocked(combo, known) ? "blocked" : `${count(100 * canvas.weightOf(combo))}%`}
            </small>
            {about?.(combo)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
