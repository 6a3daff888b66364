import { type Column, DataTable, type Exact, exactPercent } from "../../../ui";

type Row = [name: string, chances: Exact[]];

/** How many copies of each card are among the prizes. */
export function Prized({ prized }: { prized: Record<string, Exact[]> }) {
  const rows = Object.entries(prized);
  const most = Math.max(0, ...rows.map(([, chances]) => chances.length));
  const columns = Array.from(
    { length: most },
    (_, copies): Column<Row> => ({
      title: copies ? `${copies} prized` : "None prized",
      value: ([, chances]) => chances[copies]?.float ?? 0,
      show: ([, { [copies]: chance }]) => (chance ? exactPercent(chance) : "–"),
      numeric: true,
    }),
  );
  return (
    <DataTable
      caption="Copies among the prizes, after any redeals"
      columns={[{ title: "Card", value: ([name]) => name }, ...columns]}
      rows={rows}
      csv="prized-cards"
    />
  );
}
