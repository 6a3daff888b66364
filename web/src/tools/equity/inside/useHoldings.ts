/** What one player's range holds on the board, and narrowing it to the ticked classes. */

import { useLayoutEffect } from "preact/hooks";
import { hasTicks, NO_TICKS, type Ticks } from "../../../poker/classes/ticks";
import { type Narrowing, narrowingOf, replaceNarrowing } from "../../../poker/spot/narrowing";
import { handCards, methodKeys, type Spot, type SpotViewProps } from "../../../poker/spot/spot";
import { type Answer, type Request, useAsk } from "../../../state/ask";
import { cardsIn, GAMES } from "../../../ui";

export interface Holding {
  combos: string[];
  weight: number;
  share: number;
  equity?: number;
  stderr?: number;
}

export interface HoldingsReply {
  combos: number;
  weight: number;
  classes: Record<string, Holding>;
  matching?: Holding;
  text?: string;
}

export interface Holdings {
  /** The classes of the range as it was before any ticks on this board. */
  answer: Answer<HoldingsReply>;
  /** The same range, to be asked for each class's equity against the other players. */
  equityRequest: Request | undefined;
  ticks: Ticks;
  setTicks(ticks: Ticks): void;
  /** The latest narrowing, on this board or an earlier one. */
  narrowing: Narrowing | undefined;
  undo(): void;
}

export function useHoldings({ spot, onChange }: SpotViewProps, seat: number): Holdings {
  const { game } = spot;
  const board = cardsIn(spot.board).join("");
  const text = spot.players[seat] ?? "";
  const narrowing = narrowingOf(seat, text);
  const open = narrowing?.board === board && narrowing.game === game ? narrowing : undefined;
  const { whole, ticks } = open ?? { whole: text, ticks: NO_TICKS };

  const others = spot.players.filter((_, other) => other !== seat);
  const applies = GAMES[game].hole === 2 && board !== "";
  const request = { ask: "holdings", game, board, hand: orRandom(whole) };
  const answer = useAsk<HoldingsReply>(
    applies ? { ...request, dead: blockers(spot, others), ...ticks } : null,
  );

  const setText = (next: string) => onChange({ players: spot.players.with(seat, next) });
  // While nothing matches, the range stays whole: a player cannot hold no hand.
  const narrowed = answer.reply && (answer.reply.text ?? whole);
  useLayoutEffect(() => {
    if (!open || narrowed === undefined || narrowed === text) return;
    replaceNarrowing(open, { ...open, text: narrowed });
    setText(narrowed);
  });

  function undo() {
    if (!narrowing) return;
    replaceNarrowing(narrowing);
    setText(narrowing.whole);
  }

  function setTicks(next: Ticks) {
    if (hasTicks(next)) replaceNarrowing(open, { seat, game, board, whole, text, ticks: next });
    else if (open) undo();
  }

  const against = others.map(orRandom);
  const equityRequest = applies
    ? { ...request, dead: spot.dead, against, ...methodKeys(spot) }
    : undefined;
  return { answer, equityRequest, ticks, setTicks, narrowing, undo };
}

export function orRandom(text: string): string {
  return text.trim() ? text : "random";
}

/** The dead cards, and those of the players who hold one known hand. */
function blockers({ dead, game }: Spot, others: readonly string[]): string {
  const hands = others.map((text) => handCards(text, game));
  const held = hands.filter((cards) => cards.length === GAMES[game].hole).flat();
  return [...cardsIn(dead), ...held].join("");
}
