/** The ways in which a cell of a seat's grid is drawn. */

import { type Cell, isBlocked } from "../../../poker/range/cells";
import type { Layer, Look } from "../../../poker/range/RangeGrid";
import { estimate, wholePercent } from "../../../poker/spot/words";
import type { Layer as Group, PlayerEquity } from "../../../runtime/core";
import { heat } from "../../../ui";
import type { Mark } from "../line/marks";
import { groupColor } from "../line/words";

const GONE = "var(--group-gone)";

interface Split {
  /** A combo's weight in the starting range. */
  start(combo: string): number;
  /** Absent if no step has touched the range. */
  layers: readonly Group[] | undefined;
  known: readonly string[];
  wet?: Mark;
}

/** Each group in its colour, and above them, pale, what the line has dropped. */
export function stepLook({ combos }: Cell, { layers, known, wet, ...split }: Split): Look {
  const live = combos.filter((combo) => !isBlocked(combo, known));
  if (live.length === 0) return { blocked: true, says: "blocked" };
  const total = (weightOf: Split["start"]) => live.reduce((sum, one) => sum + weightOf(one), 0);
  const start = total(split.start);
  if (start === 0) return { dim: true, says: "not in the range" };
  const all = wet
    ? [{ name: wet.group, weight: (start * wet.weight) / 100 }]
    : layers?.map(({ group, weights }) => ({
        name: group,
        weight: total((one) => weights[one] ?? 0),
      }));
  const groups = all?.filter(({ weight }) => weight > 1e-9) ?? [
    { name: "keep", weight: start } as const,
  ];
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
