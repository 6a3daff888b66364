import type { EquityReply, PlayerEquity } from "../../runtime/core";
import { count, DataTable } from "../../ui";
import { figureColumn } from "./columns";
import { chanceIn, HI_LO_FIGURES } from "./words";

/** The whole reply as one table, to sort or export. */
export function AllFigures({ reply, names }: { reply: EquityReply; names: readonly string[] }) {
  type Seat = PlayerEquity & { seat: number };
  const column = (title: string, value: (row: Seat) => number, format = chanceIn(reply)) =>
    figureColumn(title, value, format);
  const hiLo = HI_LO_FIGURES.filter(([key]) => reply.players[0]?.[key] !== undefined);
  const columns = [
    { title: "Player", value: (row: Seat) => names[row.seat] ?? "" },
    column("Equity", (row) => row.equity),
    column("Win", (row) => row.win),
    column("Tie, how often", (row) => row.tie),
    column("Tie, share of pot", (player) => player.tie_equity),
    column("Lose", (row) => row.lose),
    ...hiLo.map(([key, label]) => column(label, (row) => row[key] ?? 0)),
    column("Wins", (row) => row.wins, count),
    column("Ties", (row) => row.ties, count),
    column("Losses", (row) => row.losses, count),
    column("Live combos", (row) => row.live, count),
    ...(reply.method === "simulation" ? [column("Standard error", (row) => row.stderr)] : []),
  ];
  const rows = reply.players.map((player, seat) => ({ ...player, seat }));
  return (
    <>
      <DataTable caption="All figures" hideCaption columns={columns} rows={rows} csv="equity" />
      <p class="muted small">
        A win takes the whole pot, and a tie takes a part. Equity is the wins plus the share of the
        pot that comes from ties.
        {reply.method === "exact" &&
          " With weighted ranges, the chances weigh each deal and the counts do not."}
        {reply.seed !== undefined && ` Seed ${reply.seed} repeats this simulation.`}
      </p>
    </>
  );
}
