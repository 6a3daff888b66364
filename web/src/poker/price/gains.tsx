/** A grid coloured by gain, whose colours turn at break-even. */

import type { ComponentChildren } from "preact";
import type { HandGains } from "../../runtime/core";
import { HeatLegend, heat } from "../../ui";
import type { Cell } from "../range/cells";
import type { Look } from "../range/RangeGrid";
import { brief, signed } from "./amounts";

// Even the smallest gain is plainly on its own side of the turn.
const [PALEST_GAIN, PALEST_LOSS] = [0.35, 0.15];
// Losses stay pale, so that the hands to play stand out as a range.
const DEEPEST_LOSS = 0.6;

export interface Gains {
  seat: number;
  look(cell: Cell): Look;
  legend: ComponentChildren;
}

export function gainColors(gain: number, largest: number): ReturnType<typeof heat> {
  const [palest, deepest] = gain > 0 ? [PALEST_GAIN, 1] : [PALEST_LOSS, DEEPEST_LOSS];
  const size = Math.sqrt(Math.min(1, Math.abs(gain) / (largest || 1)));
  const strength = palest + (deepest - palest) * size;
  return heat(0.5 + (Math.sign(gain) * strength) / 2);
}

export function GainLegend({ unit }: { unit: string }) {
  return <HeatLegend low="Loses" high={`Gains, in ${unit}`} />;
}

export function gainsOf(seat: number, { cells }: HandGains, inPrizes: boolean): Gains | undefined {
  const sizes = Object.values(cells).map(({ gain }) => Math.abs(gain));
  if (sizes.length === 0) return undefined;
  const [largest, unit] = [Math.max(...sizes), inPrizes ? "prizes" : "chips"];

  function look({ name }: Cell): Look {
    const found = cells[name];
    if (!found) return { dim: true, says: "not in the range, or blocked" };
    const { gain, margin } = found;
    const clear = Math.abs(gain) > Math.max(margin, 1e-9 * largest);
    const colors = gainColors(clear ? gain : 0, largest);
    return { colors, figure: brief(gain), says: `${signed(gain, margin)} in ${unit}` };
  }

  return { seat, look, legend: <GainLegend unit={unit} /> };
}
