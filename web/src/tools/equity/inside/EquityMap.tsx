import { useState } from "preact/hooks";
import { type Cell, cellsOf } from "../../../poker/range/cells";
import { RangeGrid } from "../../../poker/range/RangeGrid";
import { playerName } from "../../../poker/spot/spot";
import { estimate } from "../../../poker/spot/view";
import { Checkbox, DataTable, HeatLegend, heat, percent, plural } from "../../../ui";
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

/** Each hand's equity on the grid, and the combos of the chosen cell beside it. */
export function EquityMap({ reply, player, seat, game, holdings }: RangeView) {
  const [chosen, setChosen] = useState<string | undefined>(undefined);
  const [stretched, setStretched] = useState(false);
  const cells = new Map(cellRows(player).map((row) => [row.name, row]));
  const combos = comboRows(player);

  const equities = stretched ? combos.map((row) => row.equity) : [0, 1];
  const [low, high] = [Math.min(...equities), Math.max(...equities)];
  const color = (equity: number) => heat(high > low ? (equity - low) / (high - low) : equity);

  function look({ name }: Cell) {
    const row = cells.get(name);
    if (!row) return { fill: 0, dim: true, says: "not in the range, or blocked" };
    const figure = wholePercent(row);
    return {
      fill: 1,
      colors: color(row.equity),
      figure,
      says: `${estimate(row.equity, row.stderr)} equity`,
    };
  }

  const grid = cellsOf(game);
  const cell = grid.find(({ name }) => name === chosen) ?? grid.find(({ name }) => cells.has(name));
  const whole = cell && cells.get(cell.name);
  const inCell = combos.filter(({ name }) => cell?.combos.includes(name));
  return (
    <div class="inside-columns">
      <div class="stack">
        <RangeGrid
          label={`${playerName(seat)}'s equity with each hand`}
          game={game}
          look={look}
          selected={cell?.name}
          onSelect={({ name }) => setChosen(name)}
        />
        <HeatLegend
          low={stretched ? percent(low) : "0%"}
          high={stretched ? percent(high) : "100%"}
        />
        <Checkbox label="Fit the colours to this range" value={stretched} onChange={setStretched} />
      </div>
      <div class="stack">
        <h3>
          {cell?.name}:{" "}
          {whole
            ? `${estimate(whole.equity, whole.stderr)} equity`
            : "not in the range, or blocked"}
          {whole && <span class="muted small"> over {plural(inCell.length, "combo")}</span>}
        </h3>
        {whole && (
          <DataTable
            caption={`The combos of ${whole.name}`}
            hideCaption
            columns={[COMBO_COLUMN, ...equityColumns(reply, color), ...holdsColumns(holdings)]}
            rows={inCell}
            sort={{ column: 1, descending: true }}
          />
        )}
        <p class="muted small">
          Choose a cell to see its combos. Dealt is how often {playerName(seat)} has the hand, given
          its weight and what the others hold. <Method reply={reply} />
        </p>
      </div>
    </div>
  );
}

/** Only a certain result shows as 0 or 100. */
function wholePercent({ equity, stderr }: Row): string {
  const rounded = Math.round(equity * 100);
  if (stderr === undefined && Number.isInteger(equity)) return `${rounded}`;
  return rounded === 0 ? "<1" : rounded === 100 ? ">99" : `${rounded}`;
}
