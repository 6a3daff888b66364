/** A grid coloured by gain, whose colours turn at break-even. */

import type { Gain, HandGains } from "../../runtime/core";
import { HeatLegend, heat } from "../../ui";
import type { Cell } from "../range/cells";
import type { Look } from "../range/RangeGrid";
import { brief, signed } from "./amounts";

// Even the smallest gain is plainly on its own side of the turn.
const [PALEST_GAIN, PALEST_LOSS] = [0.35, 0.15];
// Losses stay pale, so that the hands to play stand out as a range.
const DEEPEST_LOSS = 0.6;

export function gainColors(gain: number, largest: number): ReturnType<typeof heat> {
  const [palest, deepest] = gain > 0 ? [PALEST_GAIN, 1] : [PALEST_LOSS, DEEPEST_LOSS];
  const size = Math.sqrt(Math.min(1, Math.abs(gain) / (largest || 1)));
  const strength = palest + (deepest - palest) * size;
  return heat(0.5 + (Math.sign(gain) * strength) / 2);
}

export function GainLegend({ unit }: { unit: string }) {
  return <HeatLegend low="Loses" high={`Gains, in ${unit}`} />;
}

export function gainsOf(seat: number, hands: HandGains, inPrizes: boolean) {
  const sizes = Object.values(hands.cells).map(({ gain }) => Math.abs(gain));
  if (sizes.length === 0) return undefined;
  const [largest, unit] = [Math.max(...sizes), inPrizes ? "prizes" : "chips"];
  const clear = ({ gain, margin }: Gain) =>
    Math.abs(gain) > Math.max(margin, 1e-9 * largest) ? gain : 0;

  function look({ name, combos }: Cell): Look {
    const found = hands.cells[name];
    if (!found) return { dim: true, says: "not in the range, or blocked" };
    const [figure, says] = [brief(found.gain), `${signed(found.gain, found.margin)} in ${unit}`];
    const live = combos.flatMap((combo) => {
      const own = hands.combos[combo];
      return own ? { combo, gain: clear(own) } : [];
    });
    const [gaining, gains] = [live.filter(({ gain }) => gain > 0), live.map(({ gain }) => gain)];
    const [best, worst] = [Math.max(...gains), Math.min(...gains)];
    if (best <= 0 || worst >= 0) return { colors: gainColors(clear(found), largest), figure, says };
    // A flush draw may gain where the rest of its cell loses, so each gets its part of the cell.
    const [high, low] = [gainColors(best, largest), gainColors(worst, largest)];
    const level = `${(100 * gaining.length) / live.length}%`;
    const background = `linear-gradient(to top, ${high.background} ${level}, ${low.background} 0)`;
    const which = gaining.map(({ combo, gain }) => `${combo} ${signed(gain)}`).join(", ");
    return { colors: { ...low, background }, figure, says: `${says} on average, but ${which}` };
  }

  return { seat, look, legend: <GainLegend unit={unit} /> };
}
