import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Brush, type Canvas, weightFor } from "./Brush";
import { type Cell, cellsOf, isBlocked, type Weights } from "./cells";
import { type Look, RangeGrid } from "./RangeGrid";
import { Suits } from "./Suits";
import type { Typed } from "./useRange";

interface Props extends Typed {
  brush: Brush;
  /** Absent while painting would write over text that cannot be read. */
  canvas: Canvas | undefined;
  look(cell: Cell): Look;
  /** More about a combo, to show with its suits. */
  about?: (combo: string) => ComponentChildren;
  /** With no canvas, a press may choose a cell. */
  choice?: { selected?: string; onSelect(cell: Cell): void };
}

/** A grid to paint on, with the combos of the chosen cell beneath it. */
export function Painter({ label, game, known, brush, canvas, look, about, choice }: Props) {
  const [chosen, setChosen] = useState("AKs");
  const stroke = useRef({ weight: 1 });
  const cell = brush.suits && cellsOf(game).find(({ name }) => name === chosen);

  function onPaint(canvas: Canvas, cells: Cell[], begins: boolean) {
    if (begins) stroke.current = { weight: weightFor(canvas, brush, cells[0]?.combos ?? []) };
    const combos = cells.flatMap((cell) => cell.combos);
    canvas.paint(combos, stroke.current.weight, stroke.current);
  }

  return (
    <>
      <RangeGrid
        {...{ game, look }}
        label={`Range grid for ${label}`}
        selected={chosen}
        onSelect={brush.suits ? ({ name }) => setChosen(name) : undefined}
        onPaint={canvas && !brush.suits ? (...stroke) => onPaint(canvas, ...stroke) : undefined}
        {...choice}
      />
      {cell && canvas && <Suits {...{ cell, canvas, brush, known, about }} />}
    </>
  );
}

/** A cell of a range: filled by its weight, and marked with its live combos if some are missing. */
export function rangeLook({ combos }: Cell, weights: Weights, known: readonly string[]): Look {
  const held = combos.filter((combo) => weights[combo]);
  const live = held.filter((combo) => !isBlocked(combo, known)).length;
  const total = held.reduce((sum, combo) => sum + (weights[combo] ?? 0), 0);
  const blocked = combos.every((combo) => isBlocked(combo, known));
  const words = [
    held.length ? `${held.length} of ${combos.length} combos` : "not in the range",
    total < held.length && `weight ${Number(((100 * total) / held.length).toFixed(2))}%`,
    blocked ? "blocked" : live < held.length && `${live} live`,
  ];
  return {
    fill: total / combos.length,
    figure:
      held.length && live < combos.length && !blocked ? `${live}/${combos.length}` : undefined,
    blocked,
    says: words.filter(Boolean).join(", "),
  };
}
