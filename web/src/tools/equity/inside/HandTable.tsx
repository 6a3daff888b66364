import { useState } from "preact/hooks";
import { playerName } from "../../../poker/spot/spot";
import { type Column, DataTable, Segmented } from "../../../ui";
import {
  COMBO_COLUMN,
  cellRows,
  comboRows,
  equityColumns,
  holdsColumns,
  Method,
  type RangeView,
  type Row,
} from "./rows";

const GRAINS = [
  { value: "combo", label: "By combo" },
  { value: "hand", label: "By hand" },
] as const;

const CELL_COLUMN: Column<Row> = { title: "Hand", value: (row) => row.name };

/** Every combo's equity, or every cell's, to sort and export. */
export function HandTable({ reply, player, seat, holdings }: RangeView) {
  const [chosen, setChosen] = useState("combo");
  const grain = player.classes ? chosen : "combo";
  const figures = equityColumns(reply);
  const byCombo = grain === "combo";
  return (
    <div class="stack inside-table">
      {player.classes && (
        <Segmented label="Rows" hideLabel options={GRAINS} value={grain} onChange={setChosen} />
      )}
      <DataTable
        key={grain}
        caption={`${playerName(seat)}'s equity by ${grain}`}
        columns={
          byCombo
            ? [COMBO_COLUMN, ...figures, ...holdsColumns(holdings)]
            : [CELL_COLUMN, ...figures]
        }
        rows={byCombo ? comboRows(player) : cellRows(player)}
        sort={{ column: 1, descending: true }}
        csv={`player-${seat + 1}-equity-by-${grain}`}
      />
      <p class="muted small">
        The range's equity is these figures, averaged by how often each is dealt.{" "}
        <Method reply={reply} />
      </p>
    </div>
  );
}
