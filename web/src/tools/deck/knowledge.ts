/** What Python makes of the cards' facts: their kinds, groups and symbols. */

import { useMemo } from "preact/hooks";
import type { CardFactsReply, DescribedCard } from "../../runtime/core";
import { type Answer, askOnce, isError, useAsk } from "../../state/ask";
import { readNumber } from "../../ui";
import type { Card, Game, Lab } from "./question/lab";
import { copiesOf } from "./question/tags";

const MOST_COPIES = 10_000;

export interface Knowledge {
  /** The cards, with their kinds. It is the same list until one of them changes. */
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
  const { last } = answer;
  const described = useMemo(() => {
    const asked = (last?.request.cards ?? []) as typeof request.cards;
    // Also by facts alone, which an edit of a name leaves as they were, so no row moves meanwhile.
    const rows = new Map(
      asked.flatMap(({ name, copies, ...facts }, at) =>
        ["", name].map((by) => [by + JSON.stringify(facts), last?.reply.cards[at]] as const),
      ),
    );
    return given.map((card) => {
      const own = rows.get(card.name + JSON.stringify(card.facts));
      const about = own ?? rows.get(JSON.stringify(card.facts));
      // Facts that were stored before a card's rule was known come back with it.
      const facts = (!card.facts?.corrected && own?.facts) || card.facts;
      return [{ ...withAbout(card, about), facts } as Card, about] as const;
    });
  }, [given, last?.reply]);
  const cards = useMemo(() => described.map(([card]) => card), [described]);
  const byCard = new Map(described);
  const faulty = known[answer.error?.index ?? -1];
  const error = answer.error && {
    ...answer.error,
    ...(faulty && { index: given.indexOf(faulty) }),
  };
  return {
    cards,
    describe: (card) => byCard.get(card),
    answer: known.length > 0 ? { ...answer, error } : undefined,
    ready: described.every(([card, about]) => about || !card.facts),
  };
}

/** The cards with their kinds, for an edit that depends on those. */
export async function withKinds(game: Game, cards: readonly Card[]): Promise<Card[]> {
  const known = cards.filter((card) => card.facts);
  const reply = await askOnce(factsRequest(game, known));
  const rows = isError(reply) ? [] : reply.cards;
  return cards.map((card) => withAbout(card, rows[known.indexOf(card)]));
}

function withAbout(card: Card, about: DescribedCard | undefined): Card {
  return { ...card, kinds: about?.tags, unknown: about?.unknown };
}

/** The cards in play that have no facts, or too few. */
export function unknownNames(cards: readonly Card[]): string[] {
  const played = cards.filter((card) => card.leader || copiesOf(card) > 0);
  return played.filter(({ facts, unknown }) => !facts || unknown).map(({ name }) => name);
}

export function checkRequest({ game, deck, cards, landcount }: Lab) {
  return {
    ask: "deck_check" as const,
    game,
    deck: whole(Number(readNumber(deck)) || 0),
    lands: landcount,
    commanders: cards.filter((card) => card.leader).length,
    cards: cards.map((card) => {
      const { name, tags, kinds = [] } = card;
      return { name, tags, kinds: [...kinds], copies: whole(copiesOf(card)) };
    }),
  };
}

function whole(copies: number): number {
  return Math.min(Math.max(0, Math.trunc(copies)), MOST_COPIES);
}

/** Faults in names and copies are left to the requests that have the whole deck. */
function factsRequest(game: Game, known: readonly Card[]) {
  const cards = known.map((card) => ({
    ...card.facts,
    name: card.name.trim() || "A card",
    copies: whole(copiesOf(card)),
  }));
  return { ask: "card_facts" as const, game, cards };
}
