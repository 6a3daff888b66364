/** The rows and columns that the heat map and the table share. */

import { classOf, DRAWS, MADE_HANDS } from "../../../poker/classes/names";
import type { EquityReply, PlayerReply } from "../../../poker/spot/reply";
import { Cards, type Column, count, type GameName, heat, margin, percent } from "../../../ui";
import { Z_95 } from "../../../ui/format";
import type { HoldingsReply } from "./useHoldings";

export interface RangeView {
  reply: EquityReply;
  player: PlayerReply;
  seat: number;
  game: GameName;
  holdings: HoldingsReply | undefined;
}

/** A combo, or a cell of the grid. */
export interface Row {
  name: string;
  equity: number;
  share: number;
  stderr: number | undefined;
}

type Figures = Record<string, number> | undefined;

function rowsOf(equities: Figures, shares: Figures, stderrs: Figures): Row[] {
  return Object.entries(equities ?? {}).map(([name, equity]) => ({
    name,
    equity,
    share: shares?.[name] ?? 0,
    stderr: stderrs?.[name],
  }));
}

export function comboRows(player: PlayerReply): Row[] {
  return rowsOf(player.combos, player.combo_share, player.combo_stderr);
}

export function cellRows(player: PlayerReply): Row[] {
  return rowsOf(player.classes, player.class_share, player.class_stderr);
}

export const COMBO_COLUMN: Column<Row> = {
  title: "Combo",
  value: (row) => row.name,
  show: (row) => <Cards cards={row.name} size="small" />,
};

export function equityColumns(reply: EquityReply, color = heat): Column<Row>[] {
  const simulated = reply.method === "simulation";
  const equity: Column<Row> = {
    title: "Equity",
    value: (row) => row.equity,
    show: (row) => (
      <span class="heat-figure" style={color(row.equity)}>
        {percent(row.equity, simulated)}
      </span>
    ),
    numeric: true,
  };
  const error: Column<Row> = {
    title: "95% margin",
    value: (row) => (row.stderr ?? 0) * Z_95,
    show: (row) => margin(row.stderr ?? 0),
    numeric: true,
  };
  const share: Column<Row> = {
    title: "Dealt",
    value: (row) => row.share,
    show: (row) => percent(row.share),
    numeric: true,
  };
  return simulated ? [equity, error, share] : [equity, share];
}

/** A column such as "Top pair, flush draw", where there is a board to hold something on. */
export function holdsColumns(holdings: HoldingsReply | undefined): Column<Row>[] {
  if (!holdings) return [];
  const labels = new Map<string, string>();
  for (const name of [...MADE_HANDS, ...DRAWS]) {
    const { label, part } = classOf(name);
    if (part || name.startsWith("backdoor")) continue;
    for (const combo of holdings.classes[name]?.combos ?? []) {
      const earlier = labels.get(combo);
      labels.set(combo, earlier ? `${earlier}, ${label.toLowerCase()}` : label);
    }
  }
  return [{ title: "Holds", value: (row) => labels.get(row.name) ?? "" }];
}

export function Method({ reply }: { reply: EquityReply }) {
  return reply.method === "exact" ? (
    <>Exact.</>
  ) : (
    <>Simulated over {count(reply.deals)} deals. Each hand has a part of them, so a wider margin.</>
  );
}
