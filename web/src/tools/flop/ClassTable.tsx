import type { ComponentChildren } from "preact";
import type { ClassRow } from "../../runtime/core";
import { Meter, percent } from "../../ui";
import { mode } from "../../ui/mode";
import { holdInPlace } from "./holdInPlace";
import { type Ticks, ticked, unticked, wanted } from "./ticks";
import "./classes.css";

export interface ClassFigures {
  share: number;
  sampled: boolean;
  /** Shown under the share. */
  note: ComponentChildren;
  /** The cell of the table's last figure. */
  more: ComponentChildren;
}

interface Props {
  title: string;
  rows: readonly ClassRow[];
  moreTitle: string;
  /** Nothing while the first answer is on its way. */
  figures(name: string): ClassFigures | undefined;
  stale: boolean;
  ticks: Ticks;
  onTicks(ticks: Ticks): void;
}

/** Classes with their figures, each to tick or leave out. */
export function ClassTable(props: Props) {
  const { title, rows, moreTitle, stale } = props;
  return (
    <table class={stale ? "classes-table classes-stale" : "classes-table"} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">Chance</th>
          <th scope="col">{moreTitle}</th>
          <th scope="col">Leave out</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.name} {...props} row={row} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ row, figures, ticks, onTicks }: Props & { row: ClassRow }) {
  const { name, label, meaning, part_of } = row;
  const found = figures(name);
  const isWanted = wanted(ticks).includes(name);
  const isLeftOut = ticks.none_of.includes(name);
  const share = found && (
    <>
      <strong>{percent(found.share, found.sampled)}</strong>{" "}
      <span class="classes-note">{found.note}</span>
    </>
  );
  return (
    <tr data-part={part_of} onClickCapture={({ currentTarget }) => holdInPlace(currentTarget)}>
      <th scope="row">
        <label>
          <input
            type="checkbox"
            aria-label={label}
            checked={isWanted}
            disabled={mode.value.locked}
            onChange={() => onTicks(isWanted ? unticked(ticks, name) : ticked(ticks, name))}
          />
          <span class="classes-name">
            {label} {meaning && <span class="classes-note">{meaning}</span>}
            <Meter value={found?.share ?? 0} />
          </span>
        </label>
      </th>
      <td class="classes-figure">{share}</td>
      <td class="classes-figure">{found?.more}</td>
      <td>
        <button
          type="button"
          class="classes-leave-out"
          aria-label={`Leave out ${label}`}
          aria-pressed={isLeftOut}
          disabled={mode.value.locked}
          onClick={() =>
            onTicks(isLeftOut ? unticked(ticks, name) : ticked(ticks, name, "none_of"))
          }
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 3a9 9 0 100 18 9 9 0 000-18M5.7 5.7l12.6 12.6" />
          </svg>
        </button>
      </td>
    </tr>
  );
}
