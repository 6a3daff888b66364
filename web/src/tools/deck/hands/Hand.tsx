import { Icon, inOrder } from "../../../ui";
import { Mana } from "../casting/Mana";
import { useLab } from "../context";
import { Chips } from "../list/TagChips";
import { Choose } from "../pieces";
import { put } from "../question/lab";
import { handSize } from "../question/request";
import {
  copiesIn,
  copiesOf,
  distinctTags,
  hasTag,
  manaOf,
  sameTag,
  tagsIn,
} from "../question/tags";

// The most that Python deals with a mulligan.
const LARGEST_HAND = 20;

/**
 * The hand's cards, each with its mana and what the goal has in it. A tap takes one out.
 * `under` are the cards to put under, or to throw back.
 */
export function Hand({ under }: { under: readonly (string | null)[] }) {
  const { lab, change, goal } = useLab();
  const size = Math.min(LARGEST_HAND, Number(handSize(lab)) || 0);
  const named = lab.holding.filter(({ tag }) => tag);
  const blanks = Math.max(0, size - named.length);
  const held = (tag: string, cards = named) => cards.filter((it) => sameTag(it.tag, tag)).length;
  const left = (tag: string) => copiesIn(lab.cards, tag) > held(tag);
  const asked = distinctTags([...tagsIn(goal?.ways ?? []), ...tagsIn(lab.keep)]);
  // Spells are judged by the very cards, so a tag cannot stand in for one.
  const chips = goal ? asked : [];
  const unasked = (name: string) => !chips.some((tag) => sameTag(tag, name));
  const names = lab.cards.filter(copiesOf).map((card) => card.name);
  const offered = names.filter((name) => unasked(name) && left(name)).sort(inOrder);
  const add = (tag: string) => left(tag) && change({ holding: [...named, { tag }] });
  const remove = (index: number) =>
    change({ holding: named.length > 1 ? put(named, index, undefined) : [{ tag: "" }] });

  const going = under.filter((name) => name === null).length;
  const leaves = lab.mulligan === "london" ? "put under" : "throw back";

  function face(name: string, index: number) {
    const card = lab.cards.find((card) => sameTag(card.name, name));
    const roles = asked.filter((tag) => card && hasTag(card, tag) && !sameTag(tag, name));
    const leaving = under.filter((other) => other !== null && sameTag(other, name)).length;
    const goes = held(name, named.slice(index)) <= leaving;
    const useful = roles.length > 0 || !unasked(name) || card?.effect;
    const symbols = card ? manaOf(card) : [];
    return (
      <button
        type="button"
        class={goes ? "deck-goes" : useful ? "deck-useful" : undefined}
        onClick={() => remove(index)}
      >
        <span class="visually-hidden">Take out</span> {name}{" "}
        {symbols.length > 0 && <Mana symbols={symbols} />}
        <small>{goes ? leaves : roles.join(", ")}</small>
      </button>
    );
  }

  return (
    <>
      <ul class="deck-hand" aria-label="The hand">
        {named.map(({ tag }, index) => (
          <li key={index}>{face(tag, index)}</li>
        ))}
        {Array.from({ length: blanks }, (_, index) => (
          <li key={`blank${index}`} class={index < going ? "deck-aside deck-goes" : "deck-aside"}>
            {goal && "Other"} {index < going && <small>{leaves}</small>}
          </li>
        ))}
      </ul>
      {blanks > 0 && (
        <div class="row deck-pick unless-locked">
          <Chips
            tags={chips.filter((tag) => copiesIn(lab.cards, tag))}
            after={() => <Icon name="plus" />}
            onPress={add}
          />
          <Choose
            label="Add a card to the hand"
            prompt="Add a card…"
            options={offered}
            onChoose={add}
          />
        </div>
      )}
    </>
  );
}
