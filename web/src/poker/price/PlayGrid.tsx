import type { SeatRange } from "../../runtime/core";
import { percent } from "../../ui";
import type { Look } from "../range/RangeGrid";
import { brief, money, signed } from "./amounts";
import { GainLegend, gainColors } from "./gains";
import { TitledGrid } from "./TitledGrid";

// A hand that plays more rarely than this folds, and one that folds more rarely plays.
const RARELY = 0.02;
const VERBS = { "all in": "goes all in", call: "calls", raise: "raises", "no choice": "is in" };

/** What gains are divided by, and what they are then called. */
export interface Unit {
  size: number;
  name: "prizes" | "big blinds";
}

interface Props {
  title: string;
  range: SeatRange;
  classes: readonly string[];
  unit: Unit;
  /** The cell whose arithmetic shows first. */
  start?: string;
}

export function gainUnit(inPrizes: boolean, bigBlind: number): Unit {
  return inPrizes ? { size: 1, name: "prizes" } : { size: bigBlind, name: "big blinds" };
}

export function playTitle(name: string, { move, share }: SeatRange): string {
  return `${name} ${VERBS[move]} with ${percent(share)}`;
}

/** One seat's range in a push/fold spot, with each hand's gain over folding. */
export function PlayGrid({ title, range, classes, unit, start }: Props) {
  const largest = Math.max(...range.gains.map((gain) => Math.abs(gain ?? 0)));
  const mixes = (at: number) => Math.abs((range.play[at] ?? 0) - 0.5) <= 0.5 - RARELY;
  const isTossUp = (at: number) => {
    const gain = range.gains[at];
    if (gain == null) return false;
    return Math.abs(gain) <= (range.margins[at] ?? 0) || (mixes(at) && !range.locked);
  };

  function does(at: number): string {
    const [play, verb] = [range.play[at] ?? 0, VERBS[range.move]];
    const often = `${verb} ${Math.round(100 * play)}% of the time`;
    const move = mixes(at) ? often : play < RARELY ? "folds" : verb;
    return isTossUp(at) ? `is a toss-up, and ${move}` : move;
  }

  function look(name: string): Look {
    const at = classes.indexOf(name);
    const [gain, play = 0] = [range.gains[at], range.play[at]];
    if (range.move === "raise") return { fill: play, says: does(at) };
    if (gain == null) return { dim: true, says: "never comes to this spot" };
    const says = `${does(at)}, ${inUnit(gain, range.margins[at], unit)}`;
    if (isTossUp(at)) return { colors: gainColors(0, largest), figure: "≈", says };
    return { colors: gainColors(gain, largest), figure: brief(gain / unit.size), says };
  }

  function working(name: string): string[] {
    const at = classes.indexOf(name);
    return [`${name} ${does(at)}.`, ...arithmetic(range, at, unit)];
  }

  return (
    <TitledGrid {...{ title, look, working, start }}>
      {range.move !== "raise" && <GainLegend unit={unit.name} />}
      {classes.some((_, at) => isTossUp(at)) && <p class="muted small">≈ is a toss-up.</p>}
    </TitledGrid>
  );
}

function inUnit(gain: number, margin: number | undefined, { size, name }: Unit): string {
  return `${signed(gain / size, (margin ?? 0) / size)} ${name === "prizes" ? "in prizes" : name}`;
}

function arithmetic(range: SeatRange, at: number, unit: Unit): string[] {
  const [raw, equity, called] = [range.gains[at], range.equity[at], range.called?.[at]];
  if (raw == null) return [];
  const [gain, toWin, margin] = [raw / unit.size, range.to_win / unit.size, range.margins[at]];
  const result = `${inUnit(raw, margin, unit)} over folding`;
  if (equity == null) return [`No one calls, so it takes ${result}.`];
  if (called !== undefined) {
    const whenCalled = (gain - (1 - called) * toWin) / called;
    return [
      `It is called ${percent(called)} of the time, and then has ${percent(equity)} equity.`,
      `${percent(1 - called)} × ${money(toWin)} without a call + ${percent(called)} × ${money(whenCalled)} when called = ${result}`,
    ];
  }
  // With side pots or players behind, no one equity breaks even.
  if (!range.heads_up || toWin <= 0) {
    return [`At a showdown it takes ${percent(equity)} of the main pot.`, `In all, ${result}.`];
  }
  const needs = percent(equity - gain / toWin);
  return [
    `It has ${percent(equity)} against the shoves and needs ${needs}. A win is worth ${money(toWin)} more than a loss.`,
    `(${percent(equity)} − ${needs}) × ${money(toWin)} = ${result}`,
  ];
}
