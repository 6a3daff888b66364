import type { ReportReply } from "../../../runtime/core";
import { type Column, DataTable, inOrder } from "../../../ui";
import type { Lab } from "../question/lab";
import { replaces, ruleMulligan } from "../question/request";
import { someNames } from "../question/words";
import { valueColumn } from "../values";

type Row = ReportReply["cards"][number] & { alike: string[]; tag: boolean };

/** Tags first. Cards whose chances are the same share a row, as most of a deck's do. */
function rowsOf({ cards, tags }: ReportReply): Row[] {
  const merged = new Map<string, Row>();
  for (const card of cards.toSorted((a, b) => b.copies - a.copies)) {
    const key = `${card.copies} ${card.chances.map(({ fraction }) => fraction)}`;
    merged.set(key, { ...card, tag: false, alike: [...(merged.get(key)?.alike ?? []), card.name] });
  }
  return [
    ...tags
      .toSorted((a, b) => inOrder(a.name, b.name))
      .map((tag) => ({ ...tag, tag: true, alike: [tag.name] })),
    ...merged.values(),
  ];
}

function nameOf({ alike, tag, name, copies }: Row) {
  if (tag) return <b>{name}</b>;
  if (alike.length === 1) return name;
  return (
    <>
      Each {copies}-of <div class="deck-aside">{someNames(alike)}</div>
    </>
  );
}

function mulligansInWords(lab: Lab): string {
  if (replaces(lab.mulligan)) return ", if you mulligan for it";
  return ruleMulligan(lab) ? ", keeping by the keep rule" : ", with no mulligan";
}

/** The chance of having drawn each tag and each card by each turn. */
export function DrawChances({ lab, reply }: { lab: Lab; reply: ReportReply }) {
  const columns: Column<Row>[] = [
    { title: "Tag or card", value: (row) => row.alike.join("; "), show: nameOf },
    { title: "Copies", value: (row) => row.copies, numeric: true },
    ...reply.draws.map((_, turn) =>
      valueColumn<Row>(`Turn\u00a0${turn + 1}`, (row) => row.chances[turn]),
    ),
  ];
  return (
    <div class="deck-wide-table">
      <DataTable
        caption={`The chance of at least one${mulligansInWords(lab)}`}
        columns={columns}
        rows={rowsOf(reply)}
        csv="cards-by-turn"
      />
    </div>
  );
}
