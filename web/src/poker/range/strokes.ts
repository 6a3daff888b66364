/** Turns a mouse, a finger or the keyboard into strokes across the grid. */

import { useRef } from "preact/hooks";
import { type GameName, ranksOf } from "../../ui";
import { type Cell, cellAt } from "./cells";

/** Takes the cells that a stroke has just crossed. A new stroke `begins` at the first of them. */
export type Paint = (cells: Cell[], begins: boolean) => void;

/** A place on the grid, measured in cells. */
interface Place {
  row: number;
  column: number;
}

const SAMPLES_A_CELL = 8;
const REACH = 0.6;
const CLICK_FOLLOWS_MS = 500;

export function useStrokes(game: GameName, onPaint: Paint | undefined) {
  const drag = useRef<{ pointer: number; at: Place }>(undefined);
  const keyed = useRef<Cell>(undefined);
  // A click follows each press, but a screen reader may send the click alone.
  const pressedAt = useRef(Number.NEGATIVE_INFINITY);

  function placeOf(event: PointerEvent): Place {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const size = ranksOf(game).length;
    return {
      row: ((event.clientY - box.top) / box.height) * size,
      column: ((event.clientX - box.left) / box.width) * size,
    };
  }

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const at = placeOf(event);
    drag.current = { pointer: event.pointerId, at };
    keyed.current = undefined;
    onPaint?.(cellUnder(game, at), true);
  }

  function onPointerMove(event: PointerEvent) {
    if (drag.current?.pointer !== event.pointerId) return;
    const at = placeOf(event);
    onPaint?.(cellsBetween(game, drag.current.at, at), false);
    drag.current.at = at;
  }

  function onLostPointerCapture(event: PointerEvent) {
    if (event.target !== event.currentTarget) return;
    drag.current = undefined;
    pressedAt.current = event.timeStamp;
  }

  function press(cell: Cell) {
    keyed.current = cell;
    onPaint?.([cell], true);
  }

  return {
    pointer: onPaint ? { onPointerDown, onPointerMove, onLostPointerCapture } : {},
    press,
    click(cell: Cell) {
      if (performance.now() - pressedAt.current > CLICK_FOLLOWS_MS) press(cell);
    },
    /** The focus moves. With Shift, it draws on from the last key press or starts a stroke. */
    step(from: Cell, to: Cell, shift: boolean) {
      if (shift) onPaint?.(cellsBetween(game, middle(from), middle(to)), keyed.current !== from);
      keyed.current = shift ? to : undefined;
    },
  };
}

function middle({ row, column }: Cell): Place {
  return { row: row + 0.5, column: column + 0.5 };
}

/** The cells on a straight line, since a fast drag reports only a few points of its path. */
function cellsBetween(game: GameName, from: Place, to: Place): Cell[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const steps = Math.ceil(Math.hypot(down, across) * SAMPLES_A_CELL) || 1;
  const cells = Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + (down * step) / steps,
    column: from.column + (across * step) / steps,
  }))
    .filter(isNearMiddle)
    .flatMap((place) => cellUnder(game, place));
  return [...new Set(cells)];
}

/** A drag must come well into a cell, so that one down the pairs spares the corners beside it. */
function isNearMiddle({ row, column }: Place): boolean {
  const offset = (place: number) => Math.abs(place - Math.floor(place) - 0.5);
  return offset(row) + offset(column) < REACH;
}

function cellUnder(game: GameName, { row, column }: Place): Cell[] {
  const cell = cellAt(game, Math.floor(row), Math.floor(column));
  return cell ? [cell] : [];
}
