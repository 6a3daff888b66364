/** What Python makes of the deck: its cards' kinds, groups and symbols, and what is not known. */

import { useMemo } from "preact/hooks";
import type { CheckReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import { readNumber } from "../../ui";
import type { Lab } from "./question/lab";
import { copiesOf } from "./question/tags";

const MOST_COPIES = 10_000;

/** The lab with what Python says of each card, and the whole of what it says. */
export function useKnowledge(given: Lab): [Lab, Answer<CheckReply>] {
  const answer = useAsk(checkRequest(given));
  const { last } = answer;
  const lab = useMemo(() => {
    // Also by facts alone, which an edit of a name leaves as they were, so no row moves meanwhile.
    const rows = new Map(
      last?.request.cards.flatMap(({ name, copies, tags, ...facts }, at) =>
        ["", name].map((by) => [by + JSON.stringify(facts), last.reply.cards[at]] as const),
      ),
    );
    const cards = given.cards.map((card) => {
      const text = JSON.stringify(card.facts);
      const own = card.facts && rows.get(card.name + text);
      // Facts that were stored before a card's rule was known come back with it.
      const facts = (!card.facts?.corrected && own?.facts) || card.facts;
      return { ...card, facts, about: own ?? rows.get(text) };
    });
    return { ...given, cards };
  }, [given, last?.reply]);
  return [lab, answer];
}

/** Faults in copies and in the deck's size are left to the requests that count the deck. */
export function checkRequest({ game, deck, cards, landcount }: Lab) {
  return {
    ask: "deck_check" as const,
    game,
    deck: whole(Number(readNumber(deck)) || 0),
    lands: landcount,
    commanders: cards.filter((card) => card.leader).length,
    cards: cards.map((card) => {
      const { name, tags, facts } = card;
      return { ...facts, name, tags, copies: whole(copiesOf(card)) };
    }),
  };
}

function whole(copies: number): number {
  return Math.min(Math.max(0, Math.trunc(copies)), MOST_COPIES);
}
