import type { EquityReply, PlayerReply } from "../../../poker/spot/reply";
import { equityRequest, playerName } from "../../../poker/spot/spot";
import { estimate, type ViewProps } from "../../../poker/spot/view";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { BarChart, DataTable, Fold, GAMES, seriesColor } from "../../../ui";

const NAMES: Record<string, string> = { quads: "Four of a kind", trips: "Three of a kind" };

/** How often each player ends with each category of hand. */
export function FinalHands({ spot, answer, player }: ViewProps) {
  const request = equityRequest(spot, { detail: ["categories"] });
  const detail = useAsk<EquityReply>(request, { after: answer });
  const hand = GAMES[spot.game].hiLo ? "high hand" : "hand";
  return (
    <Result answer={detail}>
      {({ players }) => {
        const mine = players[player];
        const categories = Object.keys(mine?.categories ?? {});
        const columns = players.map((one, index) => ({
          title: playerName(index),
          numeric: true,
          value: (category: string) => one.categories?.[category] ?? 0,
          show: (category: string) => chance(one, category),
        }));
        return (
          mine && (
            <>
              <BarChart
                title={`${playerName(player)}'s ${hand} on the river`}
                labelTitle="Hand"
                valueTitle="Chance"
                table={false}
                bars={categories.map((category) => ({
                  label: name(category),
                  value: mine.categories?.[category] ?? 0,
                  text: chance(mine, category),
                  color: seriesColor(player),
                }))}
              />
              <Fold title="Show every player in a table">
                <DataTable
                  caption={`Each player's ${hand} on the river`}
                  hideCaption
                  csv="final-hands"
                  rows={categories}
                  columns={[{ title: "Hand", value: name }, ...columns]}
                />
              </Fold>
            </>
          )
        );
      }}
    </Result>
  );
}

function chance(player: PlayerReply, category: string): string {
  return estimate(player.categories?.[category] ?? 0, player.category_stderr?.[category]);
}

function name(category: string): string {
  return NAMES[category] ?? category.charAt(0).toUpperCase() + category.slice(1).replace("_", " ");
}
