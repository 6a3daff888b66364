import { useState } from "preact/hooks";
import { narrowingOf } from "../../../poker/spot/narrowing";
import { PlayerChoice } from "../../../poker/spot/PlayerChoice";
import type { EquityReply } from "../../../poker/spot/reply";
import { equityRequest, handCards, playerName, type SpotViewProps } from "../../../poker/spot/spot";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { count, GAMES, Notice, Tabs } from "../../../ui";
import { EquityCurves } from "./EquityCurves";
import { EquityMap } from "./EquityMap";
import { HandTable } from "./HandTable";
import { HeldClasses } from "./HeldClasses";
import { Narrowed } from "./Narrowed";
import type { RangeView } from "./rows";
import { useHoldings } from "./useHoldings";
import "./inside.css";

/** Why a range has the equity that it has: hand by hand, and class by class. */
export function InsideRange(props: SpotViewProps) {
  const { spot, answer } = props;
  const [chosen, setChosen] = useState(0);
  // A range that was narrowed to one hand stays, or its way back would go with it.
  const seats = spot.players.flatMap((text, seat) => {
    const isHand = handCards(text, spot.game).length === GAMES[spot.game].hole;
    return isHand && !narrowingOf(seat, text) ? [] : [seat];
  });
  const seat = seats.includes(chosen) ? chosen : seats[0];
  if (seat === undefined) {
    return (
      <Notice>
        Every player holds one known hand. Give a player a range, such as{" "}
        <code>{GAMES[spot.game].hole === 2 ? "TT+,AQs+" : "AA$ds"}</code>, to see inside it.
      </Notice>
    );
  }
  return (
    <>
      {seats.length > 1 && (
        <PlayerChoice
          label="Whose range"
          players={spot.players}
          seats={seats}
          value={seat}
          onChange={setChosen}
        />
      )}
      {answer.error && <p class="muted">Mend the spot above to see inside a range.</p>}
      <Views {...props} seat={seat} />
    </>
  );
}

function Views({ seat, ...props }: SpotViewProps & { seat: number }) {
  const { spot, answer } = props;
  // Three tabs share these details. The fourth asks for its own, which should not have to wait.
  const [paused, setPaused] = useState(false);
  const request = paused ? null : equityRequest(spot, { detail: ["combos"] });
  const details = useAsk<EquityReply>(request, { after: answer });
  const holdings = useHoldings(props, seat);
  const twoCards = GAMES[spot.game].hole === 2;

  const ofPlayer = (View: typeof EquityMap) => (
    <Result answer={details}>
      {(reply, asked) => {
        const player = reply.players[seat];
        if (!player) return null;
        if (!player.combos) return <TooWide seat={seat} live={player.live} />;
        const game = asked.game as RangeView["game"];
        return <View {...{ reply, player, seat, game }} holdings={holdings.answer.last?.reply} />;
      }}
    </Result>
  );
  const curves = <Result answer={details}>{(reply) => <EquityCurves reply={reply} />}</Result>;
  const held = <HeldClasses {...{ spot, seat, holdings }} plain={answer} onShown={setPaused} />;
  const forAnyGame = [
    { id: "curve", label: "Curve", content: curves },
    { id: "table", label: "Table", content: ofPlayer(HandTable) },
  ];
  const forTwoCards = [
    { id: "map", label: "Heat map", content: ofPlayer(EquityMap) },
    { id: "holds", label: "Holdings", content: held },
  ];
  return (
    <>
      <Narrowed seat={seat} holdings={holdings} />
      <Tabs
        label={`Views of ${playerName(seat)}'s range`}
        tabs={twoCards ? [...forTwoCards, ...forAnyGame] : forAnyGame}
      />
      {!twoCards && (
        <p class="muted small">
          The heat map and classes such as top pair are for two-card hands, so Omaha has neither.
        </p>
      )}
    </>
  );
}

function TooWide({ seat, live }: { seat: number; live: number }) {
  return (
    <Notice>
      {playerName(seat)}'s range has {count(live)} combos, too many to list one by one. Narrow it to
      see each hand's equity.
    </Notice>
  );
}
