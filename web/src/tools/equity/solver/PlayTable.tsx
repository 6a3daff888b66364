import type { ComponentChildren } from "preact";
import { figureColumn } from "../../../poker/spot/columns";
import type { Row } from "../../../runtime/core";
import { type Column, DataTable, fileName, Term } from "../../../ui";
import type { SolvedParts } from "../parts";
import { labelOf, often, worth } from "./words";

export interface Named extends Row {
  name: string;
  shown: ComponentChildren;
  /** How much of it gets here, in words. */
  amount: string;
  isLocked: boolean;
}

interface Props extends SolvedParts {
  title: string;
  seat: number;
  rows: readonly Named[];
}

const VALUE =
  "What a hand wins from here on average, less what it still puts in. Folding is worth 0.";
const TOSS_UP =
  "Its best actions are nearer in value than this solve can tell apart, or it mixes them.";

/** Hands or classes: how often each takes each action, what that is worth, and its equity. */
export function PlayTable({ study, solution, title, seat, rows }: Props) {
  const labels = solution.optionsOf(seat).map((option) => labelOf(option));
  const figure = figureColumn<Named>;
  const chips = (value: number) => worth(value, solution);
  const note = (row: Named) =>
    row.isLocked ? "locked" : row.best[1] === undefined ? "" : "toss-up";
  const columns: Column<Named>[] = [
    {
      title,
      value: ({ name }) => name,
      show: (row) => (
        <>
          {row.shown}
          <small>{[row.amount, note(row)].filter(Boolean).join(", ")}</small>
        </>
      ),
    },
    ...labels.map((label, at) =>
      figure(
        label,
        ({ frequencies }) => frequencies[at],
        (frequency, { values, best }) => (
          <span
            class="solved-action"
            data-best={best.includes(at) || undefined}
            style={{ "--group": solution.options[at]?.color, "--share": `${100 * frequency}%` }}
          >
            <span>{frequency < 0.005 ? "–" : often(frequency)}</span>
            <small>{chips(values[at] ?? 0)}</small>
          </span>
        ),
      ),
    ),
    figure("Value", ({ value }) => value, chips),
    figure("Equity", ({ equity }) => equity, often),
  ];
  const exported: Column<Named>[] = [
    { title, value: ({ name }) => name },
    figure("Combos", ({ weight }) => weight),
    figure("Equity", ({ equity }) => equity),
    figure("Value", ({ value }) => value),
    ...labels.flatMap((label, at) => [
      figure(`${label}: frequency`, ({ frequencies }) => frequencies[at]),
      figure(`${label}: value`, ({ values }) => values[at]),
    ]),
    ...(labels[0] ? [{ title: "Note", value: note }] : []),
  ];
  const caption = `${study.names[seat]}, by ${title.toLowerCase()}`;
  const line = solution.point?.line ?? [];
  return (
    <div class={solution.isFresh ? "solved-table" : "solved-table stale"}>
      <DataTable
        key={labels.join()}
        {...{ caption, columns, rows, exported }}
        hideCaption
        csv={fileName([study.names[seat], title, study.board.join(""), ...line].join(" "))}
      />
      <p class="muted small">
        {labels[0] && "Under a frequency is that action's value, in bold where it is best. "}
        <Term means={VALUE}>Value</Term> {labels[0] && <Term means={TOSS_UP}>Toss-up</Term>}
      </p>
    </div>
  );
}
