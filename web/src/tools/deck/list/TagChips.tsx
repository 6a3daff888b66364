import type { ComponentChildren } from "preact";
import type { Card } from "../question/lab";
import { copiesIn, distinctTags, hasTag, sameTag, tagsOf } from "../question/tags";

interface ChipsProps {
  tags: readonly string[];
  pressed?: ((tag: string) => boolean) | undefined;
  after?(tag: string): ComponentChildren;
  onPress(tag: string): void;
}

export function Chips({ tags, pressed, after, onPress }: ChipsProps) {
  if (tags.length === 0) return null;
  return (
    <div class="row">
      {tags.map((tag) => (
        <button
          key={tag}
          type="button"
          class="chip deck-chip"
          aria-pressed={pressed?.(tag)}
          onClick={() => onPress(tag)}
        >
          {tag} {after?.(tag)}
        </button>
      ))}
    </div>
  );
}

/** The deck's tags, each with its number of cards. */
export function TagChips(props: { cards: Card[]; chosen?: string; onTag(tag: string): void }) {
  const { cards, chosen, onTag } = props;
  return (
    <Chips
      // A new tag is listed before it has a card, so that the first tap moves nothing.
      tags={distinctTags([...tagsOf(cards), chosen?.trim() ?? ""])}
      pressed={chosen === undefined ? undefined : (tag) => sameTag(tag, chosen)}
      after={(tag) => (
        <span class="deck-aside">{copiesIn(cards.filter((card) => hasTag(card, tag)))}</span>
      )}
      onPress={onTag}
    />
  );
}
