/** Actions as colours, and hands as bars that are split by them. */

import type { Cell } from "../../../poker/range/cells";
import type { Look } from "../../../poker/range/RangeGrid";
import type { ActionReply, RangeView } from "../../../runtime/core";
import { count } from "../../../ui";
import { labelOf, often } from "./words";

/** In percent of a cell: a hand that is seldom here still shows its split. */
const LOWEST = 12;
const UNSEEN = 0.002;
const RED = 2 / 3;

/** Bets go from yellow through red as they grow. */
export function colorsOf(actions: readonly ActionReply[]): string[] {
  const bets = actions.filter(({ total }) => total > 0);
  return actions.map((action) => {
    if (!action.total) return `var(--group-${action.move})`;
    const along = bets[1] ? bets.indexOf(action) / Math.max(1.5, bets.length - 1) : RED;
    return `color-mix(in oklch, var(--bet-large) ${Math.round(100 * along)}%, var(--bet-small))`;
  });
}

/** A CSS image, with the largest bet on the left. */
export function split(frequencies: readonly number[], colors: readonly string[]): string {
  let edge = 0;
  const stops = colors.toReversed().map((color, at) => {
    edge += frequencies.at(-1 - at) ?? 0;
    return `${color} 0 ${Math.round(100 * edge)}%`;
  });
  return `linear-gradient(to right, ${stops.join()})`;
}

/** A cell is as high as the share of it that gets here, the fullest being whole. */
export function solvedLook(
  { name }: Cell,
  plain: Look,
  range: RangeView,
  fullest: number,
  options: readonly (ActionReply & { color: string })[],
): Look {
  const row = range.cells[name];
  if (!row) return { ...plain, dim: true };
  if (row.full <= UNSEEN * fullest)
    return { layers: [["var(--group-gone)", 1]], dim: true, says: "not here" };
  const colors = options.map(({ color }) => color);
  const image = colors[0] ? split(row.frequencies, colors) : "linear-gradient(var(--paint) 0 0)";
  const height = Math.max(LOWEST, Math.round((100 * row.full) / fullest));
  const taken = options.flatMap((option, at) => {
    const frequency = row.frequencies[at] ?? 0;
    return frequency >= 0.005 ? `${labelOf(option)} ${often(frequency)}` : [];
  });
  return {
    colors: {
      background: `${image} bottom / 100% ${height}% no-repeat var(--ground)`,
      color: "inherit",
    },
    says: [`${count(row.weight)} here`, ...taken].join(", "),
  };
}
