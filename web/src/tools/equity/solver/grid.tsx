/** A seat's grid while a solve is on screen. */

import type { Cell } from "../../../poker/range/cells";
import type { Look } from "../../../poker/range/RangeGrid";
import { Button, copyText } from "../../../ui";
import type { SolvedParts } from "../parts";
import { solvedLook } from "./looks";
import type { Solution } from "./useSolution";
import { combos, labelOf, often } from "./words";

export const PAINT = "paint";

/** The action that the brush locks hands to. It is chosen for one point, and ends with it. */
export function lockingAction({ bench: { tool }, solution }: SolvedParts): string | undefined {
  const isHere = tool?.line === solution.line.join();
  return isHere ? solution.options.find(({ text }) => text === tool.does)?.text : undefined;
}

/** Turns a cell of the plain range into its solved look, if there is one yet. */
export function looksOf(solution: Solution, seat: number): (cell: Cell, plain: Look) => Look {
  const [range, options] = [solution.rangeOf(seat), solution.optionsOf(seat)];
  const fullest = Math.max(...Object.values(range?.cells ?? {}).map(({ full }) => full));
  return (cell, plain) => (range ? solvedLook(cell, plain, range, fullest, options) : plain);
}

export function SolvedCaption({ study, solution, seat }: SolvedParts & { seat: number }) {
  const weight = solution.rangeOf(seat)?.all.weight ?? 0;
  return (
    <ul class={solution.isFresh ? "seat-legend" : "seat-legend stale"}>
      <li class="solved-count">
        <span>{study.names[seat]}, </span>
        {combos(weight)}
      </li>
      {solution.optionsOf(seat).map((option) => (
        <li key={option.text} style={{ "--group": option.color }}>
          {labelOf(option)}
          {weight > 0 && `: ${often(option.frequency)}`}
        </li>
      ))}
    </ul>
  );
}

export function CopyRange({ study, solution, seat }: SolvedParts & { seat: number }) {
  const text = solution.point?.ranges[solution.seats.indexOf(seat)];
  if (!text) return null;
  return (
    <span class="seat-legend">
      <Button
        class="quiet small"
        icon="copy"
        aria-label={`Copy range here: ${study.names[seat]}`}
        onClick={() => copyText(text, `Copied ${study.names[seat]}'s range at this point.`)}
      >
        Copy range here
      </Button>
    </span>
  );
}
