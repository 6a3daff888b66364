import type { Exact } from "../../../runtime/core";
import { type Column, DataTable, exactPercent } from "../../../ui";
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

/** How many copies of each card are among the prizes. */
export function Prized({ prized }: { prized: Record<string, Exact[]> }) {
  const rows = prizeRows(prized);
  const columns = prizeColumns(rows).map(
    (title, copies): Column<Row> => ({
      title,
      value: ([, chances]) => chances[copies]?.float ?? 0,
      show: ([, { [copies]: chance }]) => (chance ? exactPercent(chance) : "–"),
      numeric: true,
    }),
  );
  return (
    <div class="deck-wide-table">
      <DataTable
        caption="Copies among the prizes"
        columns={[{ title: "Card", value: ([name]) => name }, ...columns]}
        rows={rows}
        csv="prized-cards"
      />
    </div>
  );
}
