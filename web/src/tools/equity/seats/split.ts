/**
 * How a range is split on one street, combo by combo, for drawing. Paint is laid over Python's
 * last reply, so that it shows before the next one comes.
 */

import type { Cell, Weights } from "../../../poker/range/cells";
import { hasRules, paintOf } from "../line/marking";
import { type GroupName, goesOn, groupsOf, keepsTheRest, type Step } from "../line/steps";
import type { StepResult } from "../study";

interface Sources {
  /** Absent for a random hand. */
  start: Weights | undefined;
  /** What the earlier streets' steps left, if there were any. */
  earlier: Weights | undefined;
  step: Step | undefined;
  result: StepResult | undefined;
}

export type Split = ReturnType<typeof splitOf>;

export function splitOf({ start: weights, earlier, step, result }: Sources) {
  const start = (combo: string) => (weights ? (weights[combo] ?? 0) : 1);
  const before = (combo: string) => Math.min(start(combo), earlier ? (earlier[combo] ?? 0) : 1);
  const marks = step?.marks ?? [];
  const groups = (step ? groupsOf(step) : (["keep"] as const)).map((name) => ({
    name,
    goesOn: !step || goesOn(step, name),
    isRest: name === "keep" && (!step || keepsTheRest(step)),
    paint: paintOf(marks, name),
    ruled: hasRules(marks, name)
      ? result?.groups?.find((one) => one.name === name)?.weights
      : undefined,
  }));

  /** The weight of some of a cell's combos in each group. It runs for all 1,326 at each edit. */
  function totals(cell: Cell, combos: readonly string[]): number[] {
    const sums = groups.map(() => 0);
    for (const combo of combos) {
      const whole = before(combo);
      let left = whole;
      for (const { paint } of groups) left -= (whole * (paint(cell, combo) ?? 0)) / 100;
      for (const [at, { paint, isRest, ruled }] of groups.entries()) {
        const percent = paint(cell, combo);
        const taken = Math.max(0, Math.min(left, isRest ? left : (ruled?.[combo] ?? 0)));
        if (percent === undefined) left -= taken;
        sums[at] = (sums[at] ?? 0) + (percent === undefined ? taken : (whole * percent) / 100);
      }
    }
    return sums;
  }

  function shareIn(group: GroupName, cell: Cell, combo: string): number {
    const at = groups.findIndex(({ name, isRest }) => name === group && !isRest);
    return (totals(cell, [combo])[at] ?? 0) / (before(combo) || 1);
  }

  return { start, before, groups, totals, shareIn };
}
