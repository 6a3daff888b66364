import type { ComponentChildren, CSSProperties } from "preact";
import { useState } from "preact/hooks";
import { estimate, wholePercent } from "../../../poker/spot/words";
import type { PlayerEquity } from "../../../runtime/core";
import {
  cardName,
  type GameName,
  gridSteps,
  heat,
  percent,
  ranksOf,
  SUIT_SYMBOLS,
  SUITS,
} from "../../../ui";
import "./ahead.css";

interface DeckProps {
  label: string;
  game: GameName;
  /** Nothing, for a card that cannot come. */
  look(card: string): { style: CSSProperties; says: string; figure: ComponentChildren } | undefined;
  /** The cards picked so far, where several are dealt together. */
  chosen: readonly string[] | undefined;
  /** Absent while the map is out of date. */
  onDeal: ((card: string) => void) | undefined;
}

// Full colour takes a change of five points, and more than chance would give a simulation.
const SMALLEST_SWING = 0.05;
const ERRORS_IN_A_SWING = 8;

type Props = Omit<DeckProps, "look"> & { player: PlayerEquity; now: number };

/** Each card, coloured by how much it changes the equity that the player has `now`. */
export function CardMap({ player, now, ...deck }: Props) {
  const { next_card: equities = {}, next_card_stderr: errors = {} } = player;
  const swing = Math.max(
    SMALLEST_SWING,
    ...Object.values(equities).map((equity) => Math.abs(equity - now)),
    ...Object.values(errors).map((error) => error * ERRORS_IN_A_SWING),
  );

  function look(card: string) {
    const [equity, stderr] = [equities[card], errors[card]];
    if (equity === undefined) return undefined;
    return {
      style: heat(0.5 + (equity - now) / (2 * swing)),
      says: estimate(equity, stderr),
      figure: <Figure equity={equity} simulated={stderr !== undefined} />,
    };
  }
  return <DeckMap {...deck} look={look} />;
}

/** The deck, a suit to a row. */
export function DeckMap({ label, game, look, chosen, onDeal }: DeckProps) {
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
          const comes = look(card);
          const says = `${cardName(card)}: ${comes?.says ?? "cannot come"}`;
          return (
            <button
              key={card}
              type="button"
              style={comes?.style ?? {}}
              class={comes ? undefined : "ahead-gone"}
              aria-disabled={!comes || !onDeal}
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
              {comes?.figure}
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
