import { useEffect, useState } from "preact/hooks";
import { sectionsOf } from "../../../poker/classes/rows";
import { figureColumn } from "../../../poker/spot/columns";
import type { EquityReply, PlayerHoldings } from "../../../runtime/core";
import {
  Cards,
  type Column,
  DataTable,
  type GameName,
  heat,
  margin,
  percent,
  Segmented,
  Z_95,
} from "../../../ui";
import type { Parts } from "../parts";
import { Method } from "./EquityCurves";

const GRAINS = { combo: "By combo", hand: "By hand" };

/** Every combo's equity, or every cell's, to sort and export. A row is the name of one. */
export function HandTable(props: Parts & { reply: EquityReply; seat: number }) {
  const { study, bench, reply, seat } = props;
  const [chosen, setChosen] = useState("combo");
  useEffect(() => bench.set({ namesClasses: study.twoCards }), [study.twoCards]);
  const held = study.twoCards && study.holds.last?.reply[seat];
  const player = reply.players[seat];
  const grain = player?.classes ? chosen : "combo";
  const byCombo = grain === "combo";
  const [equities = {}, shares, stderrs] = byCombo
    ? [player?.combos, player?.combo_share, player?.combo_stderr]
    : [player?.classes, player?.class_share, player?.class_stderr];
  const columns: Column<string>[] = [
    {
      title: byCombo ? "Combo" : "Hand",
      value: (name) => name,
      show: (name) => (byCombo ? <Cards cards={name} size="small" /> : name),
    },
    figureColumn(
      "Equity",
      (name) => equities[name],
      (equity) => (
        <span class="heat-figure" style={heat(equity)}>
          {percent(equity, Boolean(stderrs))}
        </span>
      ),
    ),
    ...(stderrs ? [marginColumn(stderrs)] : []),
    figureColumn("Dealt", (name) => shares?.[name]),
    ...(byCombo && held ? [holdsColumn(held, study.game)] : []),
  ];
  return (
    <div class="stack inside-table">
      {player?.classes && (
        <Segmented label="Rows" hideLabel options={GRAINS} value={grain} onChange={setChosen} />
      )}
      <DataTable
        key={grain}
        caption={`${study.names[seat]}'s equity by ${grain}`}
        hideCaption
        columns={columns}
        rows={Object.keys(equities)}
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

function marginColumn(stderrs: Record<string, number>): Column<string> {
  const widthOf = (name: string) => Z_95 * (stderrs[name] ?? 0);
  return figureColumn("95% margin", widthOf, (width) => margin(width / Z_95));
}

/** Such as "Top pair, flush draw". */
function holdsColumn({ classes }: PlayerHoldings, game: GameName): Column<string> {
  const labels = new Map<string, string>();
  for (const { name, label, part_of, section } of sectionsOf(game).flatMap(({ rows }) => rows)) {
    if (part_of || section === "combined" || name.startsWith("backdoor")) continue;
    for (const combo of classes[name]?.combos ?? []) {
      const earlier = labels.get(combo);
      labels.set(combo, earlier ? `${earlier}, ${label.toLowerCase()}` : label);
    }
  }
  return { title: "Holds", value: (combo) => labels.get(combo) ?? "" };
}
