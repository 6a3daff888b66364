import type { ComponentChildren } from "preact";
import { Meter, percent } from "../../ui";
import { mode } from "../../ui/mode";
import { holdInPlace } from "./holdInPlace";
import { classOf } from "./names";
import { type Ticks, ticked, unticked, wanted } from "./ticks";
import "./classes.css";

export interface ClassFigures {
  share: number;
  /** Shown under the share. */
  note: ComponentChildren;
  /** The cell of the table's last figure. */
  more: ComponentChildren;
}

interface Props {
  title: string;
  names: readonly string[];
  shareTitle: string;
  moreTitle: string;
  /** Nothing while the first answer is on its way. */
  figures(name: string): ClassFigures | undefined;
  stale: boolean;
  ticks: Ticks;
  onTicks(ticks: Ticks): void;
  /** With this, a class's share is a button that shows its hands without ticking it. */
  onPoint?: ((name: string | undefined) => void) | undefined;
  pointed?: string | undefined;
}

/** Classes with their figures, each to tick or leave out. */
export function ClassTable(props: Props) {
  const { title, names, shareTitle, moreTitle, stale, onPoint } = props;
  return (
    <table
      class={stale ? "classes-table classes-stale" : "classes-table"}
      aria-label={title}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && onPoint?.(focusedClass())}
    >
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{shareTitle}</th>
          <th scope="col">{moreTitle}</th>
          <th scope="col">Leave out</th>
        </tr>
      </thead>
      <tbody>
        {names.map((name) => (
          <Row key={name} {...props} name={name} />
        ))}
      </tbody>
    </table>
  );
}

/** The class that the keyboard points at, which outlasts the mouse. */
function focusedClass(): string | undefined {
  return document.activeElement?.getAttribute("data-lights") ?? undefined;
}

function Row({ name, figures, ticks, onTicks, onPoint, pointed }: Props & { name: string }) {
  const { label, meaning, part } = classOf(name);
  const found = figures(name);
  const isWanted = wanted(ticks).includes(name);
  const isLeftOut = ticks.none_of.includes(name);
  const point = () => onPoint?.(name);
  const share = found && (
    <>
      <strong>{percent(found.share)}</strong> <span class="classes-note">{found.note}</span>
    </>
  );
  return (
    <tr
      data-part={part}
      onClickCapture={({ currentTarget }) => holdInPlace(currentTarget)}
      data-pointed={pointed === name || undefined}
      onPointerMove={({ pointerType }) => pointerType === "mouse" && point()}
    >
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
      <td class="classes-figure">
        {onPoint && share ? (
          <button
            type="button"
            data-lights={name}
            onFocus={point}
            onBlur={() => onPoint(undefined)}
            onClick={point}
          >
            {share}
            <span class="visually-hidden"> of {label}: light them in the grid</span>
          </button>
        ) : (
          share
        )}
      </td>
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
