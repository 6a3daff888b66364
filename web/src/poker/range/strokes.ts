/** Turns a mouse, a finger or the keyboard into strokes across the grid. */

import { useRef } from "preact/hooks";
import { type GameName, ranksOf } from "../../ui";
import { DOUBLE_TAP_MS } from "../../ui/doubleTap";
import { type Place, useDrag } from "../../ui/drag";
import { type Cell, cellAt } from "./cells";

/** Takes the cells that a stroke has just crossed. A new stroke `begins` at the first of them. */
export type Paint = (cells: Cell[], begins: boolean) => void;

/** A point on the grid, measured in cells. */
interface Point {
  row: number;
  column: number;
}

const SAMPLES_A_CELL = 8;
const REACH = 0.6;

export function useStrokes(game: GameName, onPaint: Paint) {
  const last = useRef<Point>({ row: 0, column: 0 });
  const keyed = useRef<Cell>(undefined);
  const pressed = useRef<{ cell: Cell | undefined; time: number }>(undefined);
  const size = ranksOf(game).length;
  const pointOf = ({ x, y }: Place): Point => ({ row: y * size, column: x * size });

  /** Whether this press only doubles the last, and so must not erase what that one painted. */
  function doubles(cell: Cell | undefined, { time }: Place): boolean {
    const before = pressed.current;
    pressed.current = { cell, time };
    return before !== undefined && before.cell === cell && time - before.time < DOUBLE_TAP_MS;
  }

  const pointer = useDrag({
    holdToDrag: true,
    onBegin(at) {
      last.current = pointOf(at);
      keyed.current = undefined;
      const cells = cellUnder(game, last.current);
      if (!doubles(cells[0], at)) onPaint(cells, true);
    },
    onMove(at) {
      const cells = cellsBetween(game, last.current, pointOf(at));
      last.current = pointOf(at);
      if (cells.length > 0) onPaint(cells, false);
    },
    onTap(at, target) {
      const cell = cellOf(game, target);
      if (cell && !doubles(cell, at)) press(cell);
    },
  });

  function press(cell: Cell) {
    keyed.current = cell;
    onPaint([cell], true);
  }

  return {
    pointer,
    press,
    /** The focus moves. With Shift, it draws on from the last key press or starts a stroke. */
    step(from: Cell, to: Cell, shift: boolean) {
      if (shift) onPaint(cellsBetween(game, middle(from), middle(to)), keyed.current !== from);
      keyed.current = shift ? to : undefined;
    },
  };
}

/** The cell that an event on the grid is about. */
export function cellOf(game: GameName, target: EventTarget | null): Cell | undefined {
  if (!(target instanceof HTMLTableCellElement)) return undefined;
  return cellAt(game, (target.parentElement as HTMLTableRowElement).rowIndex, target.cellIndex);
}

function middle({ row, column }: Cell): Point {
  return { row: row + 0.5, column: column + 0.5 };
}

/** The cells on a straight line, since a fast drag reports only a few points of its path. */
function cellsBetween(game: GameName, from: Point, to: Point): Cell[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const steps = Math.ceil(Math.hypot(down, across) * SAMPLES_A_CELL) || 1;
  const cells = Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + (down * step) / steps,
    column: from.column + (across * step) / steps,
  }))
    .filter(isNearMiddle)
    .flatMap((point) => cellUnder(game, point));
  return [...new Set(cells)];
}

/** A drag must come well into a cell, so that one down the pairs spares the corners beside it. */
function isNearMiddle({ row, column }: Point): boolean {
  const offset = (along: number) => Math.abs(along - Math.floor(along) - 0.5);
  return offset(row) + offset(column) < REACH;
}

function cellUnder(game: GameName, { row, column }: Point): Cell[] {
  const cell = cellAt(game, Math.floor(row), Math.floor(column));
  return cell ? [cell] : [];
}
