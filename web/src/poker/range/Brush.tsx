import { Chip, Slider } from "../../ui";
import "./editor.css";

export interface Brush {
  /** In percent. */
  weight: number;
  /** A cell opens its combos, to be painted one by one. */
  suits: boolean;
}

export const FULL_BRUSH: Brush = { weight: 100, suits: false };

/** Something to paint on: a range, or a group of its hands. */
export interface Canvas {
  weightOf(combo: string): number;
  /** Whether a combo can take paint at all. */
  takes?(combo: string): boolean;
  paint(combos: readonly string[], weight: number, gesture?: object): void;
}

/** What touching these combos does: it erases them if they already have the brush's weight. */
export function weightFor(canvas: Canvas, brush: Brush, combos: readonly string[]): number {
  const weight = brush.weight / 100;
  const open = combos.some((combo) => canvas.takes?.(combo) ?? true);
  return open && !wouldChange(canvas, combos, weight) ? 0 : weight;
}

function wouldChange(canvas: Canvas, combos: readonly string[], weight: number): boolean {
  const differs = (combo: string) => Math.abs(canvas.weightOf(combo) - weight) >= 1e-6;
  return combos.some((combo) => (canvas.takes?.(combo) ?? true) && differs(combo));
}

export function BrushTools({ brush, onChange }: { brush: Brush; onChange(brush: Brush): void }) {
  return (
    <>
      <div class="slider-field range-weight">
        <span aria-hidden="true">Weight</span>
        <Slider
          handles={[{ name: "Weight", value: brush.weight }]}
          min={5}
          step={5}
          onSlide={(weight) => onChange({ ...brush, weight })}
        />
        <b aria-hidden="true">{brush.weight}%</b>
      </div>
      <Chip
        pressed={brush.suits}
        title="Open a cell to paint its combos one by one"
        onClick={() => onChange({ ...brush, suits: !brush.suits })}
      >
        Suits
      </Chip>
    </>
  );
}
