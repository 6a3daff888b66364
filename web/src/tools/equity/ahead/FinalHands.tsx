import { categoryName } from "../../../poker/outs/OutsReport";
import { estimate } from "../../../poker/spot/words";
import { Result } from "../../../state/Result";
import { DataTable, GAMES, Meter, seriesColor } from "../../../ui";
import { usePart } from "../replies";
import { liveSeats, type Study } from "../study";

/** How often each player ends with each category of hand. */
export function FinalHands({ study }: { study: Study }) {
  const { request, whole, game, names } = study;
  const live = liveSeats(study);
  const detail = usePart(whole, "categories", request);
  return (
    <Result answer={detail}>
      {({ players }) => {
        const columns = players.map(({ categories, category_stderr: errors }, seat) => ({
          title: names[seat] ?? "",
          numeric: true,
          value: (category: string) => categories?.[category] ?? 0,
          show: (category: string) => (
            <span class="ahead-ending">
              <Meter value={categories?.[category] ?? 0} color={seriesColor(seat)} />
              {estimate(categories?.[category] ?? 0, errors?.[category])}
            </span>
          ),
        }));
        return (
          <DataTable
            caption={`Each player's ${GAMES[game].hiLo ? "high hand" : "hand"} on the river`}
            csv="final-hands"
            rows={Object.keys(players[live[0] ?? 0]?.categories ?? {})}
            columns={[
              { title: "Hand", value: categoryName },
              ...columns.filter((_, seat) => live.includes(seat)),
            ]}
          />
        );
      }}
    </Result>
  );
}
