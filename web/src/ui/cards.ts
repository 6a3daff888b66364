/** What the page must know of cards to draw them. Python judges what is legal. */

import { GAMES } from "../runtime/core";

export const RANKS: readonly string[] = GAMES.holdem.ranks;
export const SUITS: readonly string[] = [..."shdc"];
// U+FE0E keeps phones from drawing the suits as emoji, which ignore colour.
export const SUIT_SYMBOLS: Record<string, string> = {
  s: "♠\ufe0e",
  h: "♥\ufe0e",
  d: "♦\ufe0e",
  c: "♣\ufe0e",
};

const RANK_NAMES = "ace king queen jack ten nine eight seven six five four three two".split(" ");
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];

export { GAMES };
export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function ranksOf(game: GameName): readonly string[] {
  return GAMES[game].ranks;
}

/** "ace of hearts" */
export function cardName(card: string): string {
  const rank = RANK_NAMES[RANKS.indexOf(card.charAt(0))];
  return `${rank} of ${SUIT_NAMES[SUITS.indexOf(card.charAt(1))]}`;
}

const DECK = new Set(RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)));

/** Undoes the joining of cards by Python or the picker, `AhKd`. Only Python reads any other text. */
export function cardsIn(text: string): string[] {
  const cards = text.length > 2 * DECK.size ? [] : (text.match(/..?/gs) ?? []);
  return cards.every((card) => DECK.has(card)) ? cards : [];
}
