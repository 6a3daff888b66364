/** A list as it was read, with the user's corrections. */

import type { CardFacts, DecklistReply } from "../../../runtime/core";
import type { Game } from "../question/lab";

export interface ImportedCard {
  name: string;
  copies: number;
  tags: string[];
  facts?: CardFacts | undefined;
  /** Its passcode, in a list that has no names. */
  code?: string | undefined;
}

/** A name may be in more than one part, and twice in `cards`. */
export interface ImportedList {
  game: Game;
  cards: ImportedCard[];
  side: ImportedCard[];
  leaders: ImportedCard[];
}

export const DECK = "deck";
export const COMMANDER = "commander";
const LEADERS = [COMMANDER, "leader", "base"];
const SIDE = ["sideboard", "companion"];

export interface Row extends ImportedCard {
  /** Stays the same while the list is read again. */
  id: string;
  /** Where the list has it, and where it is to go. */
  listed: string;
  part: string;
}

/** The part that the user has moved a row to, by its id. */
export type Moves = Readonly<Record<string, string>>;

export function rowsOf(reply: DecklistReply, moves: Moves): Row[] {
  const [facts, codes] = [Object.entries(reply.facts), Object.entries(reply.codes)];
  const [factsOf, codeOf] = [new Map(facts), new Map(codes)];
  return [...reply.cards.map((card) => ({ ...card, part: DECK })), ...reply.left_out].map(
    (card) => {
      const id = `${card.part} ${card.name}`;
      const found = { facts: factsOf.get(card.name), code: codeOf.get(card.name) };
      return { ...card, ...found, id, listed: card.part, part: moves[id] ?? card.part };
    },
  );
}

export function listOf(rows: readonly Row[], game: Game): ImportedList {
  const within = (...parts: string[]) => rows.filter(({ part }) => parts.includes(part));
  // Arena lists a companion twice: by itself, and in the sideboard.
  const repeated = (row: Row) =>
    row.part === "companion" && within("sideboard").some(({ name }) => name === row.name);
  const side = within(...SIDE).filter((row) => !repeated(row));
  return { game, cards: within(DECK), side, leaders: within(...LEADERS) };
}

export function copiesIn(cards: readonly ImportedCard[]): number {
  return cards.reduce((sum, card) => sum + card.copies, 0);
}
