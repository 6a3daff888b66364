import { useRef, useState } from "preact/hooks";
import type { SeatRange } from "../../runtime/core";
import { percent, SavePicture } from "../../ui";
import type { Cell } from "../range/cells";
import { type Look, RangeGrid } from "../range/RangeGrid";
import { brief, money, signed } from "./amounts";
import { GainLegend, gainColors } from "./gains";
import { Working } from "./Sums";
import "./price.css";

// A hand that plays more rarely than this folds, and one that folds more rarely plays.
const RARELY = 0.02;

interface Props {
  title: string;
  range: SeatRange;
  classes: readonly string[];
  /** What gains are divided by, and what they are then called. */
  unit: { size: number; name: string };
  /** The cell whose arithmetic shows first. */
  start?: string | undefined;
}

/** One seat's shoves or calls at the equilibrium, with each hand's gain over folding. */
export function PlayGrid({ title, range, classes, unit, start }: Props) {
  const [chosen, setChosen] = useState(start);
  const picture = useRef<HTMLDivElement>(null);
  const largest = Math.max(...range.gains.map((gain) => Math.abs(gain ?? 0)));
  const verb = range.against === null ? "shoves" : "calls";

  function does(at: number): string {
    const play = range.play[at] ?? 0;
    if (play < RARELY) return "folds";
    return play > 1 - RARELY ? verb : `${verb} ${Math.round(100 * play)}% of the time`;
  }

  function look({ name }: Cell): Look {
    const at = classes.indexOf(name);
    const [gain, play = 0] = [range.gains[at], range.play[at]];
    if (gain == null) return { dim: true, says: "never faces this shove" };
    const says = `${does(at)}, ${inUnit(gain, unit)}`;
    if (play >= RARELY && play <= 1 - RARELY) {
      return { colors: gainColors(0, largest), figure: `${Math.round(100 * play)}%`, says };
    }
    const colors = gainColors(
      (play < RARELY ? -1 : 1) * (Math.abs(gain) || largest / 1e6),
      largest,
    );
    return { colors, figure: brief(gain / unit.size), says };
  }

  const at = classes.indexOf(chosen ?? "");
  return (
    <div class="stack play-grid">
      <div class="stack" ref={picture}>
        <div class="play-grid-head">
          <h3>{title}</h3>
          <SavePicture name={title} of={picture} />
        </div>
        <RangeGrid
          label={title}
          game="holdem"
          look={look}
          selected={chosen}
          onSelect={({ name }) => setChosen(name)}
        />
        <GainLegend unit={unit.name} />
      </div>
      {at >= 0 && <Working lines={[`${chosen} ${does(at)}.`, ...working(range, at, unit)]} />}
    </div>
  );
}

function inUnit(gain: number, { size, name }: Props["unit"]): string {
  return `${signed(gain / size)} ${name === "prizes" ? "in prizes" : name}`;
}

function working(range: SeatRange, at: number, unit: Props["unit"]): string[] {
  const [raw, equity, called] = [range.gains[at], range.equity[at], range.called?.[at]];
  if (raw == null) return [];
  const [gain, toWin] = [raw / unit.size, range.to_win / unit.size];
  const result = `${inUnit(raw, unit)} over folding`;
  if (equity == null) return [`No one calls, so it takes ${result}.`];
  if (called === undefined) {
    const needs = percent(equity - gain / toWin);
    return [
      `It has ${percent(equity)} against the shoves and needs ${needs}. A win is worth ${money(toWin)} more than a loss.`,
      `(${percent(equity)} − ${needs}) × ${money(toWin)} = ${result}`,
    ];
  }
  const whenCalled = (gain - (1 - called) * toWin) / called;
  return [
    `It is called ${percent(called)} of the time, and then has ${percent(equity)} equity.`,
    `${percent(1 - called)} × ${money(toWin)} without a call + ${percent(called)} × ${money(whenCalled)} when called = ${result}`,
  ];
}
