/** Changes to the lab that touch more than one of its parts. */

import type { CardFacts, FoundCard } from "../../../runtime/core";
import { atLeast, type Card, type Game, type Goal, type Lab, type Named, put } from "./lab";
import { countsLands, exampleOf, isExample, LAND, rulesOf } from "./presets";
import {
  copiesIn,
  copiesOf,
  distinctTags,
  hasTag,
  sameTag,
  someHave,
  tagKey,
  tagsAndNames,
} from "./tags";

/** The lab with each mention of a card or a tag changed. */
export function withMentions(lab: Lab, change: <T extends Named>(named: T) => T): Lab {
  const inWays = <T extends Named>(ways: T[][]) => ways.map((way) => way.map(change));
  return {
    ...lab,
    cards: lab.cards.map((card) => (card.effect ? { ...card, effect: change(card.effect) } : card)),
    goals: lab.goals.map((goal) => ({ ...goal, ways: inWays(goal.ways) })),
    keep: inWays(lab.keep),
    keepFree: inWays(lab.keepFree),
    of: lab.of.tag || lab.of.follows !== undefined ? change(lab.of) : lab.of,
    seen: lab.seen.map(change),
    holding: lab.holding.map(change),
    vary: lab.vary.map(change),
  };
}

function indexOf({ cards }: Lab, name: string): number {
  return cards.findIndex((card) => sameTag(card.name, name));
}

function isMentioned(lab: Lab, name: string): boolean {
  const tags: string[] = [];
  withMentions(lab, (named) => {
    tags.push(named.tag);
    return named;
  });
  return tags.some((tag) => sameTag(tag, name));
}

/** Renames a card, and with it whatever asks for the card by name. */
export function renamed(lab: Lab, index: number, name: string): Lab {
  const card = lab.cards[index];
  if (!card) return lab;
  const shared = lab.cards.some((other) => other !== card && hasTag(other, card.name));
  const source = lab.listed ? (card.source ?? card.name) : undefined;
  // A name may pass through another card's on its way, as "Landfall" does through "Land".
  return withMentions(
    { ...lab, cards: put(lab.cards, index, { ...card, name, source }) },
    (named) =>
      sameTag(named.tag, card.name) && (!shared || named.follows === index)
        ? { ...named, tag: name, follows: index }
        : named,
  );
}

/** A typed number of lands, as it is with other counts of the same cards. */
export function landCountWith(lab: Lab, cards: readonly Card[]): string {
  const lands = Number(lab.landcount) + copiesIn(cards, LAND) - copiesIn(lab.cards, LAND);
  return lab.landcount && lands >= 0 ? `${lands}` : lab.landcount;
}

/** Sets the cards. A wholly listed deck's size follows its list, and a number of lands its lands. */
function withCards(lab: Lab, cards: Card[]): Lab {
  const whole = lab.listed && lab.deck === `${copiesIn(lab.cards)}`;
  // A card that is only marked as a land was among the number already.
  const moved = copiesIn(cards) !== copiesIn(lab.cards);
  const landcount = moved ? landCountWith(lab, cards) : lab.landcount;
  return { ...lab, cards, landcount, deck: whole ? `${copiesIn(cards)}` : lab.deck };
}

export function withCard(lab: Lab, index: number, part: Partial<Card>): Lab {
  return withCards(
    lab,
    lab.cards.map((card, place) => (place === index ? { ...card, ...part } : card)),
  );
}

/** Takes a copy out of the deck to lead it, or shuffles it back in. */
export function withLeader(lab: Lab, index: number, leader: boolean): Lab {
  const card = lab.cards[index];
  if (!card) return lab;
  const copies = Math.max(0, copiesOf(card) + (leader ? -1 : 1));
  return withCard(lab, index, { leader, guessed: false, copies: `${copies}` });
}

export function ledBy(lab: Lab, name: string, leads = true): Lab {
  return withLeader(lab, indexOf(lab, name), leads);
}

/** A card of the pinned version stays, with no copies, so that the versions can be compared. */
export function withoutCard(lab: Lab, index: number): Lab {
  const { copies = 0, side = 0 } = lab.cards[index]?.was ?? {};
  return copies + side > 0
    ? withCard(lab, index, { copies: "0", side: 0, leader: false })
    : withCards(lab, put(lab.cards, index, undefined));
}

export function unusedName(cards: readonly Card[], stem: string, first = 1): string {
  let number = first;
  while (someHave(cards, `${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}

export function withNewCard(lab: Lab): Lab {
  const name = unusedName(lab.cards, "Card", lab.cards.length + 1);
  return withCards(lab, [...lab.cards, { name, copies: "1", tags: [] }]);
}

/** Adds copies to the deck and the sideboard, or takes them away. A new name gets a row. */
export function withCopies(lab: Lab, name: string, deck: number, side = 0): Lab {
  const index = indexOf(lab, name);
  const card = lab.cards[index];
  // A new card could be a land, so a typed number of lands no longer holds.
  const added = { name, copies: `${deck}`, side, tags: [] };
  if (!card) return withCards({ ...lab, landcount: "" }, [...lab.cards, added]);
  return withCard(lab, index, {
    copies: `${Math.max(0, copiesOf(card) + deck)}`,
    side: Math.max(0, (card.side ?? 0) + side),
  });
}

/** One copy for another. If it comes from the sideboard, the one that leaves takes its place. */
export function swapped(lab: Lab, out: string, into: string): Lab {
  const boarded = lab.cards.some((card) => sameTag(card.name, into) && card.side) ? 1 : 0;
  const next = withCopies(withCopies(lab, out, -1, boarded), into, 1, -boarded);
  return withoutEmpty(next, (card) => sameTag(card.name, out));
}

/** Drops those of the chosen cards that have no copies anywhere and that nothing asks about. */
export function withoutEmpty(lab: Lab, chosen: (card: Card) => boolean): Lab {
  const needed = (card: Card) =>
    copiesOf(card) || card.side || card.leader || card.was?.copies || card.was?.side;
  const stays = (card: Card) => !chosen(card) || needed(card) || isMentioned(lab, card.name);
  return { ...lab, cards: lab.cards.filter(stays) };
}

/** Another game's rules. Its example comes too, unless the cards are the player's own. */
export function withGame(lab: Lab, game: Game): Lab {
  if (isExample(lab)) return exampleOf(game);
  const rules = rulesOf(game);
  const listed = copiesIn(lab.cards);
  const keepSize = lab.deck === `${listed}` || listed > Number(rules.deck);
  return { ...lab, ...rules, deck: keepSize ? lab.deck : rules.deck };
}

export function withGoal(lab: Lab, part: Partial<Goal>): Lab {
  const goals = lab.goals.map((goal, index) =>
    index === lab.chosen ? { ...goal, ...part } : goal,
  );
  return { ...lab, goals };
}

/** A further goal, about lands or the first tag that no goal has yet. */
export function withNewGoal(lab: Lab): Lab {
  const asked = lab.goals.flatMap(({ ways }) => ways.flat());
  const known = tagsAndNames(lab.cards.filter(copiesOf));
  const lands = countsLands(lab) ? [LAND] : [];
  const fresh = (tag: string) => !asked.some((condition) => sameTag(condition.tag, tag));
  const tag = [...lands, ...known].find(fresh) ?? known[0] ?? "";
  const ways = [[atLeast(tag === LAND ? 3 : 1, tag)]];
  const turn = lab.goals.at(-1)?.turn ?? exampleOf(lab.game).goals[0]?.turn ?? "1";
  const goal = { name: "", ways, turn: tag === LAND ? "3" : turn };
  return { ...lab, goals: [...lab.goals, goal], chosen: lab.goals.length };
}

export function withoutGoal(lab: Lab): Lab {
  const goals = put(lab.goals, lab.chosen, undefined);
  return { ...lab, goals, chosen: Math.max(0, lab.chosen - 1) };
}

export function withFacts(lab: Lab, byName: Record<string, CardFacts>): Lab {
  const given = new Map(Object.entries(byName).map(([name, facts]) => [tagKey(name), facts]));
  const learn = (card: Card) => ({ ...card, facts: given.get(tagKey(card.name)) ?? card.facts });
  return { ...lab, cards: lab.cards.map(learn) };
}

/** Gives cards the facts that were found. A passcode gets its name, and joins any card of that name. */
export function withFound(lab: Lab, found: readonly FoundCard[]): Lab {
  const known = withFacts(lab, Object.fromEntries(found.map(({ asked, facts }) => [asked, facts])));
  return found.reduce((lab, { asked, name }) => {
    const index = lab.cards.findIndex((card) => card.name === asked);
    const card = lab.cards[index];
    if (!card || asked === name) return lab;
    const named = renamed(lab, index, name);
    const twin = lab.cards.find((other) => other !== card && sameTag(other.name, name));
    if (!twin) return named;
    const cards = named.cards.with(lab.cards.indexOf(twin), joined(twin, card));
    return { ...named, cards: put(cards, index, undefined) };
  }, known);
}

function joined(card: Card, other: Card): Card {
  const both = (count: (card: Card) => number | undefined) =>
    (count(card) ?? 0) + (count(other) ?? 0);
  return {
    ...card,
    copies: `${both(copiesOf)}`,
    side: both(({ side }) => side),
    tags: distinctTags([...card.tags, ...other.tags]),
    effect: card.effect ?? other.effect,
    was: card.was && { copies: both(({ was }) => was?.copies), side: both(({ was }) => was?.side) },
  };
}
