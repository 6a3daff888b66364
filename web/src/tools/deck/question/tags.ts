/** Which cards carry which tags. A card's name is a tag too. */

import { readNumber } from "../../../ui";
import type { Card, Goal, Lab } from "./lab";

/** What two spellings of a tag have in common, as the core sees it. */
export function tagKey(tag: string): string {
  return tag.replaceAll("’", "'").trim().replace(/\s+/g, " ").toLowerCase();
}

export function sameTag(one: string, other: string): boolean {
  return tagKey(one) === tagKey(other);
}

export function hasTag(card: Card, tag: string): boolean {
  return [card.name, ...card.tags].some((own) => sameTag(own, tag));
}

export function withTag(card: Card, tag: string, wanted: boolean): Card {
  const others = card.tags.filter((own) => !sameTag(own, tag));
  return { ...card, tags: wanted && !sameTag(card.name, tag) ? [...others, tag.trim()] : others };
}

export function distinctTags(tags: readonly string[]): string[] {
  const first = new Map(tags.toReversed().map((tag) => [tagKey(tag), tag]));
  return [...new Set(tags.map(tagKey))].flatMap((key) => first.get(key) || []);
}

export function tagsOf(cards: readonly Card[]): string[] {
  return distinctTags(cards.flatMap((card) => card.tags));
}

export function tagsAndNames(cards: readonly Card[]): string[] {
  return distinctTags([...tagsOf(cards), ...cards.map((card) => card.name)]);
}

export function tagsIn(goal: Goal): string[] {
  return distinctTags(goal.flat().map((condition) => condition.tag));
}

/** The first tag that the goal asks for and no card has. */
export function missingTag(goal: Goal, cards: readonly Card[]): string | undefined {
  return tagsIn(goal).find((tag) => !cards.some((card) => hasTag(card, tag)));
}

export function copiesIn(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + (Number(readNumber(card.copies)) || 0), 0);
}

/** Whether a card can change the outcome once the mulligans are over. */
export function matters(lab: Lab): (card: Card) => boolean {
  const fetched = lab.cards.flatMap(({ effect }) => (effect?.kind === "fetch" ? effect.tag : []));
  const tags = [...tagsIn(lab.goal), ...fetched];
  return (card) => Boolean(card.effect) || tags.some((tag) => hasTag(card, tag));
}

/** The choices for a field that holds a tag. Its value stays among them even if no card has it. */
export function tagChoice(known: readonly string[], tag: string) {
  const value = known.find((other) => sameTag(other, tag)) ?? tag;
  const all = known.includes(value) ? known : [value, ...known];
  return { value, options: all.map((value) => ({ value, label: value })) };
}
