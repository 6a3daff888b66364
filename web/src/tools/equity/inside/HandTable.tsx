import { useState } from "preact/hooks";
import type { EquityReply, HoldingsReply } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import {
  Cards,
  type Column,
  DataTable,
  GAMES,
  heat,
  margin,
  percent,
  Segmented,
  Z_95,
} from "../../../ui";
import type { Study } from "../study";
import { Method } from "./EquityCurves";
import { sectionOf } from "./sections";

const GRAINS = [
  { value: "combo", label: "By combo" },
  { value: "hand", label: "By hand" },
] as const;

/** A combo, or a cell of the grid. */
interface Row {
  name: string;
  equity: number;
  share: number;
  stderr: number;
}

/** Every combo's equity, or every cell's, to sort and export. */
export function HandTable({
  study,
  reply,
  seat,
}: {
  study: Study;
  reply: EquityReply;
  seat: number;
}) {
  const [chosen, setChosen] = useState("combo");
  const { game, board, dead, players } = study.request;
  const classed = GAMES[study.game].hole === 2 && study.board.length > 0;
  const holdings = useAsk(
    classed ? { ask: "holdings", game, board, dead, hand: players[seat] ?? "" } : null,
  );
  const player = reply.players[seat];
  const grain = player?.classes ? chosen : "combo";
  const byCombo = grain === "combo";
  const [equities = {}, shares, stderrs] = byCombo
    ? [player?.combos, player?.combo_share, player?.combo_stderr]
    : [player?.classes, player?.class_share, player?.class_stderr];
  const rows = Object.entries(equities).map(([name, equity]) => ({
    name,
    equity,
    share: shares?.[name] ?? 0,
    stderr: stderrs?.[name] ?? 0,
  }));
  const first: Column<Row> = {
    title: byCombo ? "Combo" : "Hand",
    value: ({ name }) => name,
    show: ({ name }) => (byCombo ? <Cards cards={name} size="small" /> : name),
  };
  const holds = byCombo && holdings.last ? [holdsColumn(holdings.last.reply)] : [];
  return (
    <div class="stack inside-table">
      {player?.classes && (
        <Segmented label="Rows" hideLabel options={GRAINS} value={grain} onChange={setChosen} />
      )}
      <DataTable
        key={grain}
        caption={`${study.names[seat]}'s equity by ${grain}`}
        hideCaption
        columns={[first, ...equityColumns(reply.method === "simulation"), ...holds]}
        rows={rows}
        sort={{ column: 1, descending: true }}
        csv={`player-${seat + 1}-equity-by-${grain}`}
      />
      <p class="muted small">
        Dealt is how often the player has the hand, given its weight and what the others hold. The
        range's equity is its hands' equities, averaged by that. <Method reply={reply} />
      </p>
    </div>
  );
}

function equityColumns(simulated: boolean): Column<Row>[] {
  const equity: Column<Row> = {
    title: "Equity",
    value: (row) => row.equity,
    show: (row) => (
      <span class="heat-figure" style={heat(row.equity)}>
        {percent(row.equity, simulated)}
      </span>
    ),
    numeric: true,
  };
  const error: Column<Row> = {
    title: "95% margin",
    value: (row) => row.stderr * Z_95,
    show: (row) => margin(row.stderr),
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

/** Such as "Top pair, flush draw". */
function holdsColumn({ rows, classes }: HoldingsReply): Column<Row> {
  const labels = new Map<string, string>();
  for (const row of rows) {
    const { name, label, part_of } = row;
    const telling = ["made", "draw"].includes(sectionOf(row) ?? "") && !name.startsWith("backdoor");
    if (part_of || !telling) continue;
    for (const combo of classes[name]?.combos ?? []) {
      const earlier = labels.get(combo);
      labels.set(combo, earlier ? `${earlier}, ${label.toLowerCase()}` : label);
    }
  }
  return { title: "Holds", value: (row) => labels.get(row.name) ?? "" };
}
