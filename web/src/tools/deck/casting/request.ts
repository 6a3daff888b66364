/** A deck as the requests about casting take it. */

import type { CastRow } from "../../../runtime/core";
import type { Card, Lab, Ways } from "../question/lab";
import { LAND } from "../question/presets";
import { freeRule, handSize, number, ruleMulligan } from "../question/request";
import { copiesOf, sameTag, tagsIn } from "../question/tags";

// A link shows everyone the same figures, and an edit that changes nothing leaves them still.
const SEED = 1;

/** Casting knows only mulligans that are taken on the number of lands. */
export function manaDeck(lab: Lab) {
  const ofLands = (rule: Ways) =>
    rule.flat().length < 2 && tagsIn(rule).every((tag) => sameTag(tag, LAND));
  const onLands = lab.mulligan === "london" && ofLands(lab.keep) && ofLands(freeRule(lab));
  const withFacts = ({ name, facts }: Card, copies: number) => ({ name, copies, ...facts });
  return {
    deck: number(lab.deck),
    hand: handSize(lab),
    first_draws: number(lab[lab.seat]),
    mulligan: onLands ? ruleMulligan(lab) : null,
    cards: lab.cards.filter(copiesOf).map((card) => withFacts(card, copiesOf(card))),
    commanders: lab.cards.filter((card) => card.leader).map((card) => withFacts(card, 1)),
  };
}

/** Null unless there is a spell to cast, or failing that mana to try usual costs with. */
export function castRequest(lab: Lab) {
  const deck = manaDeck(lab);
  const casts = [...deck.cards, ...deck.commanders].some(({ cost, makes }) => cost || makes);
  return casts ? ({ ask: "cast_table", ...deck, seed: SEED } as const) : null;
}

/** The question of one of the table's rows, which also finds the best swap for that spell. */
export function rowRequest(lab: Lab, { cost, turn, draws, types }: CastRow) {
  const { first_draws, commanders, ...deck } = manaDeck(lab);
  return { ask: "cast", ...deck, cost, turn, draws, types, seed: SEED } as const;
}
