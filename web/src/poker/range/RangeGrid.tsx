import { useId, useRef, useState } from "preact/hooks";
import { type GameName, ranksOf } from "../../ui";
import { type Cell, cellAt, cellsOf } from "./cells";
import { type Paint, useStrokes } from "./strokes";
import "./grid.css";

export interface Look {
  /** How much of the cell is filled, from the bottom. */
  fill?: number | undefined;
  /** Colours for the whole cell, as on a heat map. They take the place of the fill. */
  colors?: { background: string; color: string } | undefined;
  figure?: string | undefined;
  dim?: boolean | undefined;
  /** None of the cell's combos can be dealt. */
  blocked?: boolean | undefined;
  /** What a screen reader says after the cell's name. */
  says: string;
}

interface Props {
  label: string;
  game: GameName;
  look(cell: Cell): Look;
  selected?: string | undefined;
  onSelect?: ((cell: Cell) => void) | undefined;
  /** The cell under the mouse or the keyboard's focus. */
  onPoint?: ((cell: Cell | undefined) => void) | undefined;
  /** Makes the grid a canvas, on which a drag paints. */
  onPaint?: Paint | undefined;
}

const PAINT_KEYS = "Space paints or erases. Shift with the arrow keys paints a line.";

export function RangeGrid({ label, game, look, selected, onSelect, onPoint, onPaint }: Props) {
  const table = useRef<HTMLTableElement>(null);
  const [focused, setFocused] = useState("AA");
  const strokes = useStrokes(game, onPaint);
  const help = useId();
  const [cells, ranks] = [cellsOf(game), ranksOf(game)];
  const tabStop = cells.find((cell) => cell.name === focused) ?? cells[0];

  function onKeyDown(event: KeyboardEvent, cell: Cell) {
    if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      if (event.repeat) return;
      strokes.press(cell);
      onSelect?.(cell);
    } else if (Object.hasOwn(MOVES, event.key) && !event.altKey && !event.metaKey) {
      event.preventDefault();
      const next = neighbour(game, cell, event.key);
      strokes.step(cell, next, event.shiftKey);
      table.current?.rows[next.row]?.cells[next.column]?.focus();
    }
  }

  function cellProps(cell: Cell) {
    return {
      tabIndex: cell === tabStop ? 0 : -1,
      "aria-selected": onSelect ? cell.name === selected : undefined,
      onKeyDown: (event: KeyboardEvent) => onKeyDown(event, cell),
      onClick: () => {
        strokes.click(cell);
        onSelect?.(cell);
      },
      onFocus: () => {
        setFocused(cell.name);
        onPoint?.(cell);
      },
      onBlur: () => onPoint?.(undefined),
      onMouseEnter: () => onPoint?.(cell),
    };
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
        onMouseLeave={() => onPoint?.(undefined)}
        {...strokes.pointer}
      >
        <tbody>
          {ranks.map((rank, row) => (
            <tr key={rank}>
              {cells.slice(row * ranks.length, (row + 1) * ranks.length).map((cell) => (
                <td key={cell.name} {...cellProps(cell)} {...drawn(cell, look(cell))} />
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

function drawn(cell: Cell, { fill = 0, colors, figure, dim, blocked, says }: Look) {
  const marks = { pair: cell.row === cell.column, dim, blocked, heat: colors };
  return {
    class: Object.entries(marks)
      .flatMap(([mark, on]) => (on ? `range-${mark}` : []))
      .join(" "),
    // The smallest weight still shows.
    style: colors && !dim ? colors : { "--fill": `${fill && Math.max(8, fill * 100)}%` },
    "aria-label": `${cell.name}, ${says}`,
    title: `${cell.name}: ${says}`,
    // Drawn by the style sheet, since `says` gives the figure in words.
    "data-figure": figure,
    children: cell.name,
  };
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
