import { useId, useState } from "preact/hooks";
import "./sums.css";

export interface Sum {
  label: string;
  value: string;
  note?: string;
  /** How the value comes about, a line at a time. */
  working: readonly (string | false | undefined)[];
}

export type Row = readonly (Sum | false | undefined)[];

/** Figures that each open to their arithmetic. */
export function Sums({ items }: { items: Row }) {
  const [chosen, setChosen] = useState<string>();
  const id = useId();
  const sums = items.filter((item): item is Sum => Boolean(item));
  const open = sums.find(({ label }) => label === chosen);
  if (sums.length === 0) return null;
  return (
    <div class="sums">
      <div class="sums-figures" data-count={sums.length}>
        {sums.map(({ label, value, note }) => (
          <button
            key={label}
            type="button"
            aria-expanded={label === chosen}
            aria-controls={id}
            onClick={() => setChosen(label === chosen ? undefined : label)}
          >
            <span>{label}</span> <strong>{value}</strong> {note && <span>{note}</span>}
          </button>
        ))}
      </div>
      <div id={id}>{open && <Working lines={open.working} />}</div>
    </div>
  );
}

export function Working({ lines }: { lines: Sum["working"] }) {
  return (
    <div class="sums-working">
      {lines.filter(Boolean).map((line, place) => (
        <p key={place}>{line}</p>
      ))}
    </div>
  );
}

/** A table's figures that each open to their arithmetic: the row that is open, and their buttons. */
export function useOpeners<T extends { seat: number }>(rows: readonly T[]) {
  const [open, setOpen] = useState<number>();
  const opener = ({ seat }: T, figure: string) => (
    <button
      type="button"
      class="sums-opener"
      aria-expanded={seat === open}
      onClick={() => setOpen(seat === open ? undefined : seat)}
    >
      {figure}
    </button>
  );
  return [rows.find(({ seat }) => seat === open), opener] as const;
}
