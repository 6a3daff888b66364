/** The layout of the range grid: AA at the top left, and suited hands above the diagonal. */

import { type GameName, ranksOf, SUITS } from "../../ui";

export interface Cell {
  name: string;
  /** Written as Python writes them: the higher rank first, and a pair's suits as s, h, d, c. */
  combos: readonly string[];
  row: number;
  column: number;
}

/** The weight of each combo. One that is absent weighs 0. */
export type Weights = Readonly<Record<string, number>>;

const grids = new Map<GameName, readonly Cell[]>();

/** The cells of a game's grid, row by row. */
export function cellsOf(game: GameName): readonly Cell[] {
  const ranks = ranksOf(game);
  const cells =
    grids.get(game) ??
    ranks.flatMap((a, row) => ranks.map((b, column) => makeCell(a, b, row, column)));
  grids.set(game, cells);
  return cells;
}

export function cellAt(game: GameName, row: number, column: number): Cell | undefined {
  const size = ranksOf(game).length;
  return column >= 0 && column < size ? cellsOf(game)[row * size + column] : undefined;
}

export function cellWith(game: GameName, combo: string): Cell | undefined {
  const place = (at: number) => ranksOf(game).indexOf(combo.charAt(at));
  return combo[1] === combo[3]
    ? cellAt(game, place(0), place(2))
    : cellAt(game, place(2), place(0));
}

export function cardsOf(combo: string): string[] {
  return [combo.slice(0, 2), combo.slice(2)];
}

export function isBlocked(combo: string, known: readonly string[]): boolean {
  return known.some((card) => combo.includes(card));
}

function makeCell(a: string, b: string, row: number, column: number): Cell {
  const [high, low, kind] = row < column ? [a, b, "s"] : [b, a, row > column ? "o" : ""];
  const fits = (i: number, j: number) => (kind === "" ? i < j : (i === j) === (kind === "s"));
  const combos = SUITS.flatMap((first, i) =>
    SUITS.filter((_, j) => fits(i, j)).map((second) => high + first + low + second),
  );
  return { name: high + low + kind, combos, row, column };
}
