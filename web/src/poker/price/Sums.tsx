import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import "./sums.css";

export interface Sum {
  label: string;
  value: string;
  note?: string | undefined;
  /** How the value comes about, a line at a time. */
  working: readonly (string | false | undefined)[];
}

export type Row = readonly (Sum | false | undefined)[];

/** Figures that each open to their arithmetic. */
export function Sums({ items }: { items: Row }) {
  const [chosen, setChosen] = useState<string | undefined>(undefined);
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

/** A figure in a table that opens to its arithmetic, which the table shows beneath it. */
export function Opener(props: { open: boolean; onToggle(): void; children: ComponentChildren }) {
  return (
    <button type="button" class="sums-opener" aria-expanded={props.open} onClick={props.onToggle}>
      {props.children}
    </button>
  );
}
