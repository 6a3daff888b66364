import { useState } from "preact/hooks";
import { PotOdds } from "../../../poker/price/PotOdds";
import { PlayerChoice } from "../../../poker/spot/PlayerChoice";
import type { SpotViewProps } from "../../../poker/spot/spot";
import { Tabs } from "../../../ui";
import { FinalHands } from "./FinalHands";
import { NextCard } from "./NextCard";
import { Outs } from "./Outs";
import { Streets } from "./Streets";
import "../../../poker/outs/ahead.css";

const VIEWS = { "Next card": NextCard, Outs, Streets, "Ends as": FinalHands, "Pot odds": PotOdds };

/** What the rest of the board can do to the spot. */
export function CardsToCome(props: SpotViewProps) {
  const { spot, answer } = props;
  const [chosen, setChosen] = useState(0);
  const player = chosen < spot.players.length ? chosen : 0;
  const answered = answer.busy || answer.final;
  return (
    <>
      <PlayerChoice
        label="Seen by"
        players={spot.players}
        seats={[...spot.players.keys()]}
        value={player}
        onChange={setChosen}
      />
      <Tabs
        label="The cards to come"
        start={spot.pot || spot.bet ? "Pot-odds" : undefined}
        tabs={Object.entries(VIEWS).map(([label, View]) => ({
          id: label.replace(" ", "-"),
          label,
          // The tabs stay through a half-typed card, so that the open one does too.
          content: answered ? (
            <View {...props} player={player} />
          ) : (
            <p class="muted">This needs an answer above.</p>
          ),
        }))}
      />
    </>
  );
}
