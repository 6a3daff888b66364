/** Which texts on a table are hands and which are ranges, and the cards to draw for them. */

import type { ReadReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import { cardsIn, GAMES, type GameName, ranksOf } from "../../ui";

export type Holding = ReadReply["players"][number];

export interface Texts {
  game: GameName;
  players: readonly string[];
  board?: string;
  dead?: string;
}

export function useReading({ game, players, board = "", dead = "" }: Texts): ReadReply {
  const texts = { game, players, board, dead };
  return readingOf(texts, useAsk({ ask: "read", ...texts }));
}

/** Python's reading. Until it comes, picked cards are drawn, and typed text looks as it did. */
export function readingOf(texts: Required<Texts>, { reply, last }: Answer<ReadReply>): ReadReply {
  if (reply) return reply;
  const { game, players } = texts;
  const read = (key: "board" | "dead") =>
    (!isPicked(texts[key]) && last?.reply[key]) || cardsIn(texts[key]);
  const before = last?.reply.players.length === players.length ? last.reply.players : [];
  return {
    board: read("board"),
    dead: read("dead"),
    players: players.map((text, seat) => (!isPicked(text) && before[seat]) || unread(text, game)),
  };
}

/** What to draw for a text that Python has yet to read. */
export function unread(text: string, game: GameName): Holding {
  const [cards, { hole }] = [cardsIn(text), GAMES[game]];
  if (!text.trim()) return { cards, kind: "empty", ranged: false };
  if (cards.length > 0 && cards.length <= hole) {
    return { cards, kind: cards.length === hole ? "hand" : "partial", ranged: false };
  }
  const ranged = !isPicked(text);
  return { cards: [], kind: ranged ? "range" : "unreadable", ranged };
}

function isPicked(text: string): boolean {
  return cardsIn(text).join("") === text;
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
