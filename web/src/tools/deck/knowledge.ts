/** What Python makes of the cards' facts: their kinds, groups and symbols. */

import type { CardFactsReply, DescribedCard } from "../../runtime/core";
import { type Answer, askOnce, isError, useAsk } from "../../state/ask";
import type { Card, Game } from "./question/lab";
import { copiesOf } from "./question/tags";

export interface Knowledge {
  /** The cards, with their kinds. */
  cards: Card[];
  describe(card: Card): DescribedCard | undefined;
  /** Absent if no card has facts. Other requests wait for it, since they need the kinds. */
  answer: Answer<CardFactsReply> | undefined;
  /** The kinds are those of the cards as they now are. */
  ready: boolean;
}

/**
 * Only the facts that the question holds count, so a link gives the same answer on every device,
 * whatever packs it has.
 */
export function useKnowledge(game: Game, given: readonly Card[]): Knowledge {
  const known = given.filter((card) => card.facts);
  const request = factsRequest(game, known);
  const answer = useAsk(known.length > 0 ? request : null);
  // By facts, which an edit of names or copies leaves as they were, so no row moves meanwhile.
  const asked = (answer.last?.request.cards ?? []) as typeof request.cards;
  const rows = new Map(
    asked.map(({ name, copies, ...facts }, at) => [
      JSON.stringify(facts),
      answer.last?.reply.cards[at],
    ]),
  );
  const describe = (card: Card) => rows.get(JSON.stringify(card.facts));
  const faulty = known[answer.error?.index ?? -1];
  const error = answer.error && {
    ...answer.error,
    ...(faulty && { index: given.indexOf(faulty) }),
  };
  return {
    cards: given.map((card) => ({ ...card, kinds: describe(card)?.tags })),
    describe,
    answer: known.length > 0 ? { ...answer, error } : undefined,
    ready: known.every(describe),
  };
}

/** The cards with their kinds, for an edit that depends on those. */
export async function withKinds(game: Game, cards: readonly Card[]): Promise<Card[]> {
  const known = cards.filter((card) => card.facts);
  const reply = await askOnce(factsRequest(game, known));
  const rows = isError(reply) ? [] : reply.cards;
  return cards.map((card) => ({ ...card, kinds: rows[known.indexOf(card)]?.tags }));
}

/** Faults in names and copies are left to the requests that have the whole deck. */
function factsRequest(game: Game, known: readonly Card[]) {
  const cards = known.map((card) => ({
    ...card.facts,
    name: card.name.trim() || "A card",
    copies: Math.max(0, Math.trunc(copiesOf(card))),
  }));
  return { ask: "card_facts" as const, game, cards };
}
