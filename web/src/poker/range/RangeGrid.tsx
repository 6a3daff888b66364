import { useId, useRef, useState } from "preact/hooks";
import { type GameName, ranksOf } from "../../ui";
import { type Cell, cellAt, cellsOf } from "./cells";
import { cellOf, type Paint, useStrokes } from "./strokes";
import "./grid.css";

/** A colour, and the share of a cell that it fills. */
export type Layer = readonly [color: string, share: number];

export interface Look {
  /** How much of the cell is filled, from the bottom. */
  fill?: number;
  /** Several fills, one above another. */
  layers?: readonly Layer[];
  /** Colours for the whole cell, as on a heat map. They take the place of the fill. */
  colors?: { background: string; color: string } | undefined;
  figure?: string;
  dim?: boolean;
  /** None of the cell's combos can be dealt. */
  blocked?: boolean;
  /** What a screen reader says after the cell's name. */
  says: string;
}

interface Props {
  label: string;
  game: GameName;
  look(cell: Cell): Look;
  selected?: string;
  onSelect?: (cell: Cell) => void;
  /** Makes the grid a canvas, on which a drag paints. */
  onPaint?: Paint;
}

const PAINT_KEYS = "Space paints or erases. Shift with the arrow keys paints a line.";
/** The smallest weight still shows. */
const THINNEST = 0.08;

export function RangeGrid({ label, game, look, selected, onSelect, onPaint }: Props) {
  const table = useRef<HTMLTableElement>(null);
  const [focused, setFocused] = useState("AA");
  const strokes = useStrokes(game, (...stroke) => onPaint?.(...stroke));
  const help = useId();
  const [cells, ranks] = [cellsOf(game), ranksOf(game)];
  const tabStop = cells.find((cell) => cell.name === focused) ?? cells[0];

  function onKeyDown(event: KeyboardEvent) {
    const cell = cellOf(game, event.target);
    if (!cell) return;
    if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      if (event.repeat) return;
      strokes.press(cell);
      onSelect?.(cell);
    } else if (Object.hasOwn(MOVES, event.key) && !event.altKey && !event.metaKey) {
      event.preventDefault();
      const next = neighbour(game, cell, event.key);
      strokes.step(cell, next, event.shiftKey);
      setFocused(next.name);
      table.current?.rows[next.row]?.cells[next.column]?.focus();
    }
  }

  function onClick({ target }: MouseEvent) {
    const cell = cellOf(game, target);
    if (cell) onSelect?.(cell);
  }

  return (
    <div class="range-grid-frame">
      <table
        ref={table}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own grid pattern
        role="grid"
        class={`range-grid${onPaint ? " range-canvas" : ""}`}
        style={{ "--size": ranks.length }}
        aria-label={label}
        aria-describedby={onPaint && help}
        onKeyDown={onKeyDown}
        {...(onPaint ? strokes.pointer : { onClick })}
      >
        <tbody>
          {ranks.map((rank, row) => (
            <tr key={rank}>
              {cells.slice(row * ranks.length, (row + 1) * ranks.length).map((cell) => (
                <td
                  key={cell.name}
                  tabIndex={cell === tabStop ? 0 : -1}
                  {...drawn(cell, look(cell), onSelect && cell.name === selected)}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <span id={help} hidden>
        {PAINT_KEYS}
      </span>
    </div>
  );
}

function drawn(cell: Cell, look: Look, selected: boolean | undefined) {
  const { fill = 0, layers, colors, figure, dim, blocked, says } = look;
  const pair = cell.row === cell.column;
  return {
    class: `${pair ? "range-pair" : ""}${dim ? " range-dim" : ""}${blocked ? " range-blocked" : ""}`,
    style:
      colors && !dim
        ? `background:${colors.background};color:${colors.color}`
        : levels(layers ?? [["var(--paint)", fill]]),
    "aria-label": `${cell.name}, ${says}`,
    "aria-selected": selected,
    title: `${cell.name}: ${says}`,
    // Drawn by the style sheet, since `says` gives the figure in words.
    "data-figure": figure,
    children: cell.name,
  };
}

function levels(layers: readonly Layer[]): string {
  const whole = layers.find(([, share]) => share > 0.999);
  if (whole) return `--ground:${whole[0]}`;
  let top = 0;
  const stops = layers.flatMap(([color, share]) => {
    if (share < 1e-9) return [];
    top += Math.max(THINNEST, share);
    return `${color} 0 ${Math.round(top * 100)}%`;
  });
  return stops.length ? `--level:linear-gradient(to top,${stops.join()},transparent 0)` : "";
}

const FAR = 99;
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

function neighbour(game: GameName, cell: Cell, key: string): Cell {
  const [rows, columns] = MOVES[key] ?? [0, 0];
  const within = (place: number) => Math.max(0, Math.min(ranksOf(game).length - 1, place));
  return cellAt(game, within(cell.row + rows), within(cell.column + columns)) ?? cell;
}
