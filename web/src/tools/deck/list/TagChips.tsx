import type { ComponentChildren } from "preact";
import { Chip } from "../../../ui";
import { useLab } from "../context";
import { copiesIn, distinctTags, sameTag } from "../question/tags";
import "./editing.css";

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
        <Chip key={tag} class="deck-chip" pressed={pressed?.(tag)} onClick={() => onPress(tag)}>
          {tag} {after?.(tag)}
        </Chip>
      ))}
    </div>
  );
}

/** The tags that the player has given, each with its number of cards. */
export function TagChips({ chosen, onTag }: { chosen?: string[]; onTag(tag: string): void }) {
  const { cards } = useLab().lab;
  return (
    <Chips
      // A new tag is listed before it has a card, so that the first tap moves nothing.
      tags={distinctTags([...cards.flatMap((card) => card.tags), ...(chosen ?? [])])}
      pressed={chosen && ((tag) => chosen.some((other) => sameTag(tag, other)))}
      after={(tag) => <span class="deck-aside">{copiesIn(cards, tag)}</span>}
      onPress={onTag}
    />
  );
}
