/** Changes to the lab that touch more than one of its parts. */

import {
  atLeastOne,
  type Card,
  type Game,
  type Goal,
  type Lab,
  type Named,
  type Rules,
} from "./lab";
import { writeCard } from "./parts";
import { exampleOf, PRESETS, rulesOf } from "./presets";
import { copiesIn, distinctTags, hasTag, missingTag, sameTag } from "./tags";

// A list of no more entries than this is a sketch, even when it happens to fill the deck.
const LONGEST_SKETCH = 6;

/** Renames a card, and with it whatever asks for the card by name. */
export function renamed(lab: Lab, index: number, name: string): Partial<Lab> {
  const old = lab.cards[index]?.name ?? "";
  const shared = lab.cards.some((card, other) => other !== index && hasTag(card, old));
  // A name may pass through another card's on its way, as "Landfall" does through "Land".
  const follow = <T extends Named>(named: T): T =>
    sameTag(named.tag, old) && (!shared || named.follows === index)
      ? { ...named, tag: name, follows: index }
      : named;
  const followAll = (goal: Goal) => goal.map((conditions) => conditions.map(follow));
  return {
    cards: lab.cards.map((card, place) => ({
      ...card,
      name: place === index ? name : card.name,
      effect: card.effect && follow(card.effect),
    })),
    goal: followAll(lab.goal),
    keep: followAll(lab.keep),
  };
}

/** Sets the cards. A deck that was wholly listed grows and shrinks with its list. */
export function withCards(lab: Lab, cards: Card[]): Partial<Lab> {
  const whole = lab.deck === `${copiesIn(lab.cards)}` && lab.cards.length > LONGEST_SKETCH;
  return whole ? { cards, deck: `${copiesIn(cards)}` } : { cards };
}

export function withNewCard(lab: Lab): Partial<Lab> {
  let number = lab.cards.length + 1;
  while (lab.cards.some((card) => hasTag(card, `Card ${number}`))) number += 1;
  return withCards(lab, [...lab.cards, { name: `Card ${number}`, copies: "1", tags: [] }]);
}

function isExample({ cards, game }: Lab): boolean {
  return `${cards.map(writeCard)}` === `${PRESETS[game].example.card}`;
}

/** A game's rules for the player's own cards. Where its example keeps for the goal, so do they. */
function rulesFor(game: Game, goal: Goal): Rules {
  const { rules, example } = PRESETS[game];
  return { ...rulesOf(game), ...(`${rules.keep}` === `${example.goal}` && { keep: goal }) };
}

/** Another game's rules. Its example comes too, unless the cards are the player's own. */
export function withGame(lab: Lab, game: Game): Lab {
  if (isExample(lab)) return exampleOf(game);
  const rules = rulesFor(game, lab.goal);
  const listed = copiesIn(lab.cards);
  const keepSize = lab.deck === `${listed}` || listed > Number(rules.deck);
  return { ...lab, ...rules, deck: keepSize ? lab.deck : rules.deck };
}

/** A new list, which inherits the tags and effects of the cards that it shares with the old. */
export function withList(lab: Lab, listed: Card[], game: Game): Lab {
  const cards = listed.map((card) => {
    const old = lab.cards.find((old) => sameTag(old.name, card.name));
    return {
      ...card,
      tags: distinctTags([...card.tags, ...(old?.tags ?? [])]),
      effect: old?.effect,
    };
  });
  const fitting = lab.goal.filter((conditions) => !missingTag([conditions], cards));
  const goal = fitting.length > 0 ? fitting : [[atLeastOne(cards[0]?.name ?? "")]];
  return {
    ...lab,
    ...(game !== lab.game && rulesFor(game, goal)),
    ...(game === lab.game && missingTag(lab.keep, cards) && { keep: rulesFor(game, goal).keep }),
    deck: `${copiesIn(cards)}`,
    cards,
    goal,
    of: "",
    others: "",
  };
}
