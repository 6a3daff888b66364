/** Which texts on a table are hands and which are ranges, and the cards to draw for them. */

import type { ReadReply } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import { cardsIn, GAMES, type GameName, ranksOf } from "../../ui";

export type Holding = ReadReply["players"][number];

interface Texts {
  game: GameName;
  players: readonly string[];
  board?: string;
  dead?: string;
}

/** Python's reading. Until it comes, cards that were picked are drawn as they stand. */
export function useReading({ game, players, board = "", dead = "" }: Texts): ReadReply {
  const { reply, last } = useAsk({ ask: "read", game, players, board, dead });
  if (reply) return reply;
  const asked = last?.request.game === game ? (last.request as Partial<Texts>) : {};
  const read = (key: "board" | "dead", text: string) =>
    (asked[key] === text && last?.reply[key]) || cardsIn(text);
  return {
    board: read("board", board),
    dead: read("dead", dead),
    players: players.map(
      (text) => last?.reply.players[asked.players?.indexOf(text) ?? -1] ?? unread(text, game),
    ),
  };
}

function unread(text: string, game: GameName): Holding {
  const cards = cardsIn(text);
  if (cards.length === GAMES[game].hole) return { cards, kind: "hand" };
  if (cards.length > 0 && cards.length < GAMES[game].hole) return { cards, kind: "partial" };
  return { cards: [], kind: text.trim() ? "range" : "empty" };
}

/** A range may have a card in all its hands, as the start of one hand has. */
export function isRange({ kind }: Holding, text: string): boolean {
  return kind === "range" || (kind === "partial" && cardsIn(text).length === 0);
}

/** The cards that the players are known to hold, but for one seat's. */
export function heldCards({ players }: ReadReply, except?: number): string[] {
  return players.flatMap(({ cards }, seat) => (seat === except ? [] : cards));
}

/** The cards that a seat cannot hold. A fault in them is shown elsewhere, and must not stop this. */
export function knownTo(reading: ReadReply, seat: number, game: GameName): string[] {
  return inDeck([...reading.board, ...reading.dead, ...heldCards(reading, seat)], game);
}

export function inDeck(cards: readonly string[], game: GameName): string[] {
  return [...new Set(cards)].filter((card) => ranksOf(game).includes(card.charAt(0)));
}
