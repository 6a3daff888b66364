/** The ways in which a cell of a seat's grid is drawn. */

import { type Cell, isBlocked } from "../../../poker/range/cells";
import type { Layer, Look } from "../../../poker/range/RangeGrid";
import { estimate, wholePercent } from "../../../poker/spot/words";
import type { PlayerEquity } from "../../../runtime/core";
import { heat } from "../../../ui";
import { groupColor } from "../line/words";
import type { Split } from "./split";

const GONE = "var(--group-gone)";

/** Each group in its colour, and above them, pale, what the line has dropped. */
export function stepLook(cell: Cell, split: Split, known: readonly string[]): Look {
  const live = cell.combos.filter((combo) => !isBlocked(combo, known));
  if (live.length === 0) return { blocked: true, says: "blocked" };
  const start = live.reduce((sum, combo) => sum + split.start(combo), 0);
  if (start === 0) return { dim: true, says: "not in the range" };
  const totals = split.totals(cell, live);
  const groups = split.groups
    .map(({ name, goesOn }, at) => ({ name, goesOn, weight: totals[at] ?? 0 }))
    .filter(({ weight }) => weight > 1e-9)
    .sort((a, b) => Number(b.goesOn) - Number(a.goesOn));
  const gone = groups.reduce((left, { weight }) => left - weight, start);
  const words = groups.map(({ name, weight }) => `${name} ${Number(weight.toFixed(2))}`);
  return {
    layers: [
      ...groups.map(({ name, weight }): Layer => [groupColor(name), weight / live.length]),
      [GONE, gone / live.length],
    ],
    dim: groups.length === 0,
    says: words.length ? `${words.join(", ")} of ${live.length} live` : "dropped from the range",
  };
}

/** The hands of one class stand out, each cell with its number of them. */
export function litLook(
  { combos }: Cell,
  plain: Look,
  lit: ReadonlySet<string>,
  known: readonly string[],
): Look {
  const on = combos.filter((combo) => lit.has(combo)).length;
  const live = combos.filter((combo) => !isBlocked(combo, known)).length;
  const says = `${on} of ${live} live combos lit`;
  if (on) return { layers: [["var(--group-lit)", on / live]], figure: `${on}`, says };
  return { ...faded(plain), says };
}

export function faded({ layers, fill, blocked, says }: Look): Look {
  const total = layers?.reduce((sum, [, share]) => sum + share, 0) ?? fill;
  return { fill: total, blocked, dim: true, says };
}

/** A cell that was just painted has no equity yet, and one just erased has it no longer. */
export function heatLook({ name }: Cell, plain: Look, player: PlayerEquity): Look {
  const equity = player.classes?.[name];
  const stderr = player.class_stderr?.[name];
  if (equity === undefined || plain.fill === 0) return faded(plain);
  return {
    colors: heat(equity),
    figure: wholePercent(equity, stderr !== undefined),
    says: `${estimate(equity, stderr)} equity`,
  };
}
