/** One range at the point on screen: by class, and combo by combo. */

import { useEffect } from "preact/hooks";
import { sectionsOf } from "../../../poker/classes/rows";
import { cardsOf, cellsOf } from "../../../poker/range/cells";
import { Cards, Chip, cardsIn, Icon, Segmented } from "../../../ui";
import { toggled } from "../line/marking";
import type { SolvedParts } from "../parts";
import { lockingAction } from "./grid";
import { lockAt, markLock } from "./locks";
import { PlayTable } from "./PlayTable";
import { combos, often } from "./words";

function seatOf({ bench, solution: { seats } }: SolvedParts): number {
  return seats.includes(bench.seat) ? bench.seat : (seats[0] ?? 0);
}

/** What a view says while it has no hands to show. */
export function Waiting({ solution: { point, isAwaited } }: SolvedParts) {
  const words = point ? "No hand gets here." : isAwaited ? "Solving…" : "Nothing is solved yet.";
  return <p class="muted">{words}</p>;
}

function SeatChoice(parts: SolvedParts) {
  const { study, bench, solution } = parts;
  return (
    <Segmented
      label="Whose hands"
      hideLabel
      value={`${seatOf(parts)}`}
      options={solution.seats
        .toSorted()
        .map((seat) => ({ value: `${seat}`, label: study.names[seat] ?? "" }))}
      onChange={(seat) => bench.set({ seat: Number(seat) })}
    />
  );
}

export function Classes(parts: SolvedParts) {
  const { study, bench, solution } = parts;
  const seat = seatOf(parts);
  const classes = solution.point?.chance ? solution.rangeOf(seat)?.classes : undefined;
  if (!classes) return <Waiting {...parts} />;
  const group = seat === solution.seat ? lockingAction(parts) : undefined;
  const marks = (seat === solution.seat && lockAt(solution)?.marks) || [];
  const listed = sectionsOf(study.game).flatMap(({ rows }) => rows.filter((row) => !row.part_of));
  const rows = listed.flatMap(({ name: rule, label }) => {
    const shown = group ? (
      <Chip
        pressed={marks.some((mark) => mark.rule === rule && mark.group === group)}
        onClick={() =>
          markLock(solution, (marks) => toggled(marks, { group, rule, weight: bench.weight }), {})
        }
      >
        {label}
      </Chip>
    ) : (
      label
    );
    const isLocked = marks.some((mark) => mark.rule === rule);
    const row = classes[rule];
    return row ? { ...row, name: label, shown, amount: combos(row.weight), isLocked } : [];
  });
  return (
    <>
      <SeatChoice {...parts} />
      <PlayTable {...parts} {...{ seat, rows }} title="Class" />
    </>
  );
}

export function Hands(parts: SolvedParts) {
  const { bench, solution } = parts;
  if (!solution.point?.chance) return <Waiting {...parts} />;
  return (
    <>
      <SeatChoice {...parts} />
      {bench.cell ? (
        <div class="row">
          <Chip onClick={() => bench.set({ cell: undefined })}>
            Only {bench.cell}
            <Icon name="close" />
          </Chip>
        </div>
      ) : (
        <p class="muted small">Press a cell of a grid to see only its combos.</p>
      )}
      <Combos {...parts} seat={seatOf(parts)} />
    </>
  );
}

/** Those of the chosen cell, or else all that get here, the most valuable first. */
export function Combos(props: SolvedParts & { seat: number }) {
  const { study, bench, solution, seat } = props;
  const cell = cellsOf(study.game).find(({ name }) => name === bench.cell);
  // On a phone they stand under the grid, which fills the screen.
  useEffect(() => {
    document.querySelector(".seat-range .solved-table thead")?.scrollIntoView({ block: "nearest" });
  }, [cell]);
  const locked = new Set(seat === solution.seat ? solution.point?.locked : []);
  const isWithheld = solution.own?.verdicts.some((one) => one === "rake" || one === "unclear");
  const unjudged = isWithheld && seat === solution.seat ? cardsIn(study.question.solve.cards) : [];
  const rows = Object.entries(solution.rangeOf(seat)?.combos ?? {})
    .filter(([combo, { weight }]) => (cell ? cell.combos.includes(combo) : weight > 0))
    .map(([name, row]) => {
      const shown = <Cards cards={cardsOf(name)} size="small" />;
      const amount = row.weight < 0.995 ? `${often(row.weight)} here` : "";
      const best = cardsOf(name).every((card) => unjudged.includes(card)) ? [] : row.best;
      return { ...row, name, shown, amount, best, isLocked: locked.has(name) };
    })
    .toSorted((a, b) => b.value - a.value);
  if (rows.length > 0) return <PlayTable {...props} rows={rows} title="Combo" />;
  return (
    <p class="muted">
      {study.names[seat]} has no {bench.cell ?? "hand"} here.
    </p>
  );
}
