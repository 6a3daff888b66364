/** What the page must know of cards to draw them. Python judges what is legal. */

import { CARD_WRITING, GAMES } from "../runtime/core";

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

const SYMBOLS = new Map<string, string>(CARD_WRITING.symbols);
const CARDS = new Map<string, string>(CARD_WRITING.cards);
const CARD = new RegExp(CARD_WRITING.pattern, "gi");

/**
 * The cards of a text such as `AhKd` or `10♥ 9♥`, by the core's own pattern, so that they are drawn
 * before Python loads. Any other text has none.
 */
export function cardsIn(text: string): string[] {
  if (text.length > CARD_WRITING.longest) return [];
  const plain = Array.from(text.normalize("NFKC"), (letter) => SYMBOLS.get(letter) ?? letter);
  const found = [...plain.join("").matchAll(CARD)];
  const cards = found.flatMap((parts) => CARDS.get(parts.slice(1).join("").toLowerCase()) ?? []);
  return new Set(cards).size === found.length ? cards : [];
}
