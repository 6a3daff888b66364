/** Which cards carry which tags. A card's name is a tag too, and so is each of its kinds. */

import { FACTS, TAG_FOLDS } from "../../../runtime/core";
import { inOrder, readNumber } from "../../../ui/format";
import type { Card, Ways } from "./lab";

/** What two spellings of a tag have in common, as the core sees it. */
export function tagKey(tag: string): string {
  const folded = tag.replace(/[^ -~]/gu, (letter) => TAG_FOLDS[letter] ?? letter.toLowerCase());
  return folded.toLowerCase().replace(/^ +| +$| (?= )/g, "");
}

export function sameTag(one: string, other: string): boolean {
  return tagKey(one) === tagKey(other);
}

/** The tags that follow from its facts, such as Land. */
export function kindsOf(card: Card): readonly string[] {
  return card.about?.tags ?? [];
}

/** The symbols beside its name. A land has no cost, so it shows what it makes. */
export function manaOf({ facts, about }: Card): readonly string[] {
  return facts?.cost ? (about?.symbols ?? []) : [...(facts?.makes ?? "")];
}

export function isUnknown({ facts, about }: Card): boolean {
  return !facts || Boolean(about?.unknown);
}

/** Whether Python has given every card its kinds. */
export function areDescribed(cards: readonly Card[]): boolean {
  return cards.every(({ facts, about }) => about || !facts);
}

export function allTags(card: Card): string[] {
  return card.about ? distinctTags([...card.tags, ...kindsOf(card)]) : card.tags;
}

/** Whether the card has the tag by its name or its facts, so that no tap can take it away. */
export function isByNature(card: Card, tag: string): boolean {
  return [card.name, ...kindsOf(card)].some((own) => sameTag(own, tag));
}

export function hasTag(card: Card, tag: string): boolean {
  return isByNature(card, tag) || card.tags.some((own) => sameTag(own, tag));
}

export function withTag(card: Card, tag: string, wanted: boolean): Card {
  const others = card.tags.filter((own) => !sameTag(own, tag));
  return { ...card, tags: wanted && !isByNature(card, tag) ? [...others, tag.trim()] : others };
}

/** The tags in what was typed: "Ramp, Draw" is two, unless the deck has a tag of that very name. */
export function typedTags(typed: string, cards: readonly Card[]): string[] {
  const whole = tagsOf(cards).some((tag) => sameTag(tag, typed));
  return distinctTags((whole ? [typed] : typed.split(/[,，、;]/)).map((tag) => tag.trim()));
}

export function distinctTags(tags: readonly string[]): string[] {
  const first = new Map(tags.toReversed().map((tag) => [tagKey(tag), tag]));
  return [...new Set(tags.map(tagKey))].flatMap((key) => first.get(key) || []);
}

/** The player's own tags, then those that follow from facts, with the likes of "2-drop" last. */
function tagsOf(cards: readonly Card[]): string[] {
  const kinds = cards.flatMap(kindsOf).sort(inOrder);
  return distinctTags([
    ...cards.flatMap((card) => card.tags),
    ...FACTS.usualTags.filter((kind) => kinds.includes(kind)),
    ...kinds.filter((kind) => !/^\d/.test(kind)),
    ...kinds,
  ]);
}

/** A leader is never drawn, though further copies of it may be. */
export function isDrawn(card: Card): boolean {
  return !card.leader || copiesOf(card) > 0;
}

export function tagsAndNames(cards: readonly Card[]): string[] {
  const drawn = cards.filter(isDrawn);
  return distinctTags([...tagsOf(drawn), ...drawn.map((card) => card.name)]);
}

export function tagsIn(ways: Ways): string[] {
  return distinctTags(ways.flat().map((condition) => condition.tag));
}

export function someHave(cards: readonly Card[], tag: string): boolean {
  return cards.some((card) => hasTag(card, tag));
}

export function copiesOf(card: Card): number {
  return Number(readNumber(card.copies)) || 0;
}

export function copiesIn(cards: readonly Card[], tag?: string): number {
  const counted = tag === undefined ? cards : cards.filter((card) => hasTag(card, tag));
  return counted.reduce((sum, card) => sum + copiesOf(card), 0);
}

/** The cards that can change the outcome once the mulligans are over. */
export function usefulCards(cards: readonly Card[], ways: Ways): Card[] {
  const fetched = cards.flatMap(({ effect }) => (effect?.kind === "fetch" ? effect.tag : []));
  const tags = [...tagsIn(ways), ...fetched];
  return cards.filter((card) => card.effect || tags.some((tag) => hasTag(card, tag)));
}

/** The choices for a field that holds a tag. Its value stays among them even if no card has it. */
export function tagChoice(known: readonly string[], tag: string) {
  const value = known.find((other) => sameTag(other, tag)) ?? tag;
  const all = known.includes(value) ? known : [value, ...known];
  return { value, options: all };
}
