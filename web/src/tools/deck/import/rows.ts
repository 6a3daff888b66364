/** A list as it was read, with the user's corrections. */

import type { DecklistReply, LeftOut } from "../../../runtime/core";
import type { Card } from "../question/lab";
import { copiesOf, tagKey } from "../question/tags";

export const DECK = "deck";
export const COMMANDER = "commander";

/** `part` is where the list has it, and `place` where it is to go. With no place it is left out. */
export interface Row extends LeftOut {
  /** Stays the same while the list is read again. */
  id: string;
  /** Its place before any move. */
  listed: Row["place"];
}

/** The place that the user has moved a row to, by its id. */
export type Moves = Readonly<Record<string, Row["place"]>>;

export function rowsOf({ cards, left_out }: DecklistReply, moves: Moves): Row[] {
  const shuffled = cards.map((card) => ({ ...card, part: DECK, place: DECK }));
  return [...shuffled, ...left_out].map((card) => {
    const id = `${card.part} ${card.name}`;
    return { ...card, id, listed: card.place, ...(id in moves && { place: moves[id] ?? null }) };
  });
}

/** A card for each name, though it may be in several places. */
export function cardsOf(rows: readonly Row[], reply: DecklistReply): Card[] {
  const facts = new Map(Object.entries(reply.facts));
  const codes = new Map(Object.entries(reply.codes));
  const cards = new Map<string, Card>();
  for (const { name, copies, tags, place, listed } of rows.filter((row) => row.place)) {
    const source = codes.get(name) ?? name;
    const first = { name, copies: "0", tags, source, facts: facts.get(name) };
    const card: Card = cards.get(tagKey(name)) ?? first;
    if (place === DECK) card.copies = `${copiesOf(card) + copies}`;
    else if (place === COMMANDER) card.leader = true;
    else card.side = (card.side ?? 0) + copies;
    if (place === COMMANDER && listed === COMMANDER) card.guessed = reply.commander_guessed;
    cards.set(tagKey(name), card);
  }
  return [...cards.values()];
}
