import { useState } from "preact/hooks";
import { type Column, DataTable, Segmented } from "../../../ui";
import type { Report } from "../answers";
import { chance } from "../values";

type Row = Report["cards"][number];

const KINDS = [
  { value: "cards", label: "Cards" },
  { value: "tags", label: "Tags and types" },
] as const;

/** The chance of having drawn each card, or each tag, by each turn. */
export function DrawChances({ reply }: { reply: Report }) {
  const [chosen, setChosen] = useState<"cards" | "tags">("cards");
  const kind = reply.tags.length > 0 ? chosen : "cards";
  const columns: Column<Row>[] = [
    { title: kind === "cards" ? "Card" : "Tag", value: (row) => row.name },
    { title: "Copies", value: (row) => row.copies, numeric: true },
    ...reply.draws.map(
      (_, turn): Column<Row> => ({
        title: `Turn\u00a0${turn + 1}`,
        value: (row) => row.chances[turn]?.float ?? "",
        show: ({ chances: { [turn]: value } }) => value && chance(value),
        numeric: true,
      }),
    ),
  ];
  return (
    <div class="stack deck-wide-table">
      {reply.tags.length > 0 && (
        <Segmented
          label="Rows"
          hideLabel
          value={kind}
          options={KINDS}
          onChange={(kind) => setChosen(kind)}
        />
      )}
      <DataTable
        caption="The chance of at least one"
        columns={columns}
        rows={reply[kind].filter((row) => row.copies > 0)}
        csv={`${kind}-by-turn`}
      />
    </div>
  );
}
