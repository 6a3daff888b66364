import { useState } from "preact/hooks";
import { estimate, wholePercent } from "../../../poker/spot/words";
import type { PlayerEquity } from "../../../runtime/core";
import {
  cardName,
  type GameName,
  gridSteps,
  percent,
  ranksOf,
  SUIT_SYMBOLS,
  SUITS,
} from "../../../ui";
import { type Swing, swingColor } from "./swing";
import "./ahead.css";

interface Props {
  label: string;
  game: GameName;
  player: PlayerEquity;
  swing: Swing;
  /** The cards picked so far, where several are dealt together. */
  chosen: readonly string[] | undefined;
  /** Absent while the map is out of date. */
  onDeal: ((card: string) => void) | undefined;
}

/** The deck, a suit to a row, with each card coloured by how much it helps or hurts. */
export function CardMap({ label, game, player, swing, chosen, onDeal }: Props) {
  const ranks = ranksOf(game);
  const deck = SUITS.flatMap((suit) => ranks.map((rank) => rank + suit));
  const [cursor, setCursor] = useState(0);

  function move(event: KeyboardEvent, place: number) {
    const step = gridSteps(ranks.length, place % ranks.length)[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const cells = (event.currentTarget as Element).parentElement?.querySelectorAll("button");
    cells?.[place + step]?.focus();
  }

  return (
    <fieldset class="ahead-map" aria-label={label}>
      <div style={{ "--columns": ranks.length }}>
        {deck.map((card, place) => {
          const equity = player.next_card?.[card];
          const stderr = player.next_card_stderr?.[card];
          const comes = equity !== undefined;
          const says = `${cardName(card)}: ${comes ? estimate(equity, stderr) : "cannot come"}`;
          return (
            <button
              key={card}
              type="button"
              style={comes ? swingColor(swing, equity) : {}}
              aria-disabled={!comes}
              aria-pressed={chosen?.includes(card)}
              tabIndex={place === Math.min(cursor, deck.length - 1) ? 0 : -1}
              onFocus={() => setCursor(place)}
              onKeyDown={(event) => move(event, place)}
              onClick={() => comes && onDeal?.(card)}
            >
              <span class="visually-hidden">{says}</span>
              <b
                class={`suit-${card[1]}`}
                aria-hidden="true"
              >{`${card[0]}${SUIT_SYMBOLS[card.charAt(1)]}`}</b>
              {comes && <Figure equity={equity} simulated={stderr !== undefined} />}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

/** Both forms of the figure: the map's width decides which one shows. */
function Figure({ equity, simulated }: { equity: number; simulated: boolean }) {
  return (
    <>
      <span class="ahead-map-whole" aria-hidden="true">
        {wholePercent(equity, simulated)}
      </span>
      <span class="ahead-map-full" aria-hidden="true">
        {percent(equity, simulated).replace("%", "")}
      </span>
    </>
  );
}
