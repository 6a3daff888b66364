import { categoryName } from "../../../poker/outs/OutsReport";
import { figureColumn } from "../../../poker/spot/columns";
import { estimate } from "../../../poker/spot/words";
import type { EquityReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { DataTable, GAMES, Meter, seriesColor } from "../../../ui";
import { liveSeats, type Study } from "../study";

/** How often each player ends with each category of hand. */
export function FinalHands({ study }: { study: Study }) {
  const { categories, game, names } = study;
  const live = liveSeats(study);
  const column = ({ players }: EquityReply, seat: number) =>
    figureColumn<string>(
      names[seat] ?? "",
      (category) => players[seat]?.categories?.[category],
      (chance, category) => (
        <span class="ahead-ending">
          <Meter value={chance} color={seriesColor(seat)} />
          {estimate(chance, players[seat]?.category_stderr?.[category])}
        </span>
      ),
    );
  return (
    <Result answer={categories}>
      {(reply) => (
        <DataTable
          caption={`Each player's ${GAMES[game].hiLo ? "high hand" : "hand"} on the river`}
          csv="final-hands"
          rows={Object.keys(reply.players[live[0] ?? 0]?.categories ?? {})}
          columns={[{ title: "Hand", value: categoryName }, ...live.map((at) => column(reply, at))]}
        />
      )}
    </Result>
  );
}
