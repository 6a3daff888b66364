import { useMemo, useRef, useState } from "preact/hooks";
import { count, type GameName, Notice, Segmented } from "../../ui";
import { type Cell, cellsOf, isBlocked, type Weights } from "./cells";
import type { Painting } from "./painting";
import { type Look, RangeGrid } from "./RangeGrid";
import { Suits } from "./Suits";

const TOOLS = [
  { value: "paint", label: "Paint" },
  { value: "suits", label: "Suits" },
] as const;

interface Props {
  label: string;
  game: GameName;
  known: readonly string[];
  painting: Painting;
  /** The text cannot be read, and painting would write over it. */
  frozen: boolean;
}

/** The grid with its brush. */
export function Painter({ label, game, known, painting, frozen }: Props) {
  const { weights, paint, failure } = painting;
  const [tool, setTool] = useState<"paint" | "suits">("paint");
  const [brush, setBrush] = useState(100);
  const [chosen, setChosen] = useState("AKs");
  const stroke = useRef({ weight: 1 });
  const cell = tool === "suits" && cellsOf(game).find(({ name }) => name === chosen);

  /** What touching these combos does: it erases them if they already have the brush's weight. */
  function weightFor(combos: readonly string[]): number {
    return combos.every((combo) => weights[combo] === brush / 100) ? 0 : brush / 100;
  }

  function onPaint(cells: Cell[], begins: boolean) {
    if (begins) stroke.current = { weight: weightFor(cells[0]?.combos ?? []) };
    const combos = cells.flatMap((cell) => cell.combos);
    paint(combos, stroke.current.weight, stroke.current);
  }

  // Each reply to a stroke renders this again, and most leave the 169 cells as they were.
  const latestPaint = useRef(onPaint);
  latestPaint.current = onPaint;
  const grid = useMemo(
    () => (
      <RangeGrid
        label={`Range grid for ${label}`}
        game={game}
        look={(cell) => ({ ...lookOf(cell, weights, known), dim: frozen })}
        selected={chosen}
        onSelect={tool === "suits" && !frozen ? ({ name }) => setChosen(name) : undefined}
        onPaint={
          tool === "paint" && !frozen ? (...stroke) => latestPaint.current(...stroke) : undefined
        }
      />
    ),
    [label, game, weights, known.join(), frozen, tool, chosen],
  );

  return (
    <>
      <div class="range-brush">
        <Segmented
          label="Tool"
          hideLabel
          value={tool}
          options={TOOLS}
          onChange={(value) => setTool(value)}
        />
        <label class="range-weight">
          <span>Weight</span>
          <input
            type="range"
            min={5}
            max={100}
            step={5}
            value={brush}
            aria-valuetext={`${brush}%`}
            onInput={(event) => setBrush(event.currentTarget.valueAsNumber)}
          />
          <b aria-hidden="true">{brush}%</b>
        </label>
      </div>
      {grid}
      {cell && !frozen && (
        <Suits {...{ cell, weights, known }} onPick={(one) => paint([one], weightFor([one]))} />
      )}
      {!cell && (
        <p class="range-hint muted">Drag to paint or erase. 3/6 means 3 live combos of 6.</p>
      )}
      {failure && <Notice kind="error">{failure}</Notice>}
    </>
  );
}

function lookOf({ combos }: Cell, weights: Weights, known: readonly string[]): Look {
  const held = combos.filter((combo) => weights[combo]);
  const live = held.filter((combo) => !isBlocked(combo, known)).length;
  const total = held.reduce((sum, combo) => sum + (weights[combo] ?? 0), 0);
  const blocked = combos.every((combo) => isBlocked(combo, known));
  const words = [
    held.length ? `${held.length} of ${combos.length} combos` : "not in the range",
    total < held.length && `weight ${count((100 * total) / held.length)}%`,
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
