import type { Exact } from "../../../runtime/core";
import { type Column, DataTable } from "../../../ui";
import { valueColumn } from "../values";
import "./report.css";

type Row = [name: string, chances: Exact[]];

/** A card with no copy in the deck has one chance, of none prized, and no row. */
export function prizeRows(prized: Record<string, Exact[]>): Row[] {
  return Object.entries(prized).filter(([, chances]) => chances.length > 1);
}

export function prizeColumns(rows: readonly Row[]): string[] {
  const most = Math.max(0, ...rows.map(([, chances]) => chances.length));
  return Array.from({ length: most }, (_, copies) => `${copies || "None"} prized`);
}

/** Cards whose chances are the same share a row, as most of a deck's do. The scarcest come first. */
function merged(rows: readonly Row[]): Row[] {
  const alike = Map.groupBy(rows, ([, chances]) => `${chances.map(({ fraction }) => fraction)}`);
  return [...alike.values()]
    .map((same): Row => [same.map(([name]) => name).join(" · "), same[0]?.[1] ?? []])
    .sort(([, [a]], [, [b]]) => (b?.float ?? 0) - (a?.float ?? 0));
}

const NAMES: Column<Row> = {
  title: "Each of",
  value: ([names]) => names,
  show: ([names]) => <span class="deck-prized-names">{names}</span>,
};

/** How many copies of each card are among the prizes. */
export function Prized({ prized }: { prized: Record<string, Exact[]> | null | undefined }) {
  if (!prized) return null;
  const rows = merged(prizeRows(prized));
  const columns = prizeColumns(rows).map((title, copies) =>
    valueColumn<Row>(title, ([, chances]) => chances[copies]),
  );
  return (
    <div class="deck-wide-table">
      <DataTable
        caption="Copies among the prizes"
        columns={[NAMES, ...columns]}
        rows={rows}
        csv="prized-cards"
      />
    </div>
  );
}
