import { Button, Fault, IconButton } from "../../../ui";
import { Mana } from "../casting/Mana";
import { useLab } from "../context";
import { Gain } from "../pieces";
import { withCopies } from "../question/edits";
import type { Card, Lab } from "../question/lab";
import { copiesOf, manaOf, sameTag } from "../question/tags";
import { gained, signed } from "../question/versions";
import { effectInWords, landInWords } from "../question/words";

export type Place = "deck" | "side" | "leader";

export function copiesAt(card: Card, place: Place): number {
  return { deck: copiesOf(card), side: card.side ?? 0, leader: 1 }[place];
}

interface Props {
  /** Not from `useLab`, or every answer's progress would draw each row again. */
  lab: Lab;
  card: Card;
  place: Place;
  /** The heading above it, which need not be said again as a tag. */
  group: string;
  error: string | undefined;
  open: boolean;
  onToggle(): void;
  onSwap(): void;
  onEdit(): void;
}

export function ListRow(props: Props) {
  const { lab, card, place, error, open, onToggle, onEdit } = props;
  const copies = copiesAt(card, place);
  const gain = place === "deck" ? gained(lab, card) : 0;
  const tags = card.tags.filter((tag) => !sameTag(tag, props.group));
  const land = !card.facts?.cost && landInWords(card.facts ?? {});
  const remarks = [...tags, ...(land || []), effectInWords(card.effect)]
    .filter(Boolean)
    .join(" · ");
  const mana = manaOf(card);
  return (
    <li class={copies ? "deck-row" : "deck-row deck-cut"}>
      <button
        type="button"
        aria-expanded={place === "leader" ? undefined : open}
        onClick={place === "leader" ? onEdit : onToggle}
      >
        <span class="deck-row-copies">{copies}</span>{" "}
        <span class="one-line deck-row-name" title={card.name}>
          {card.name}
        </span>{" "}
        {gain !== 0 && <Gain of={gain}>{signed(gain)} </Gain>}
        <span class="one-line deck-row-tags deck-aside">{remarks} </span>
        {mana.length > 0 && <Mana symbols={mana} />}
      </button>
      <Fault>{error}</Fault>
      {open && <RowTools {...props} />}
    </li>
  );
}

function RowTools({ lab, card, place, onSwap, onEdit }: Props) {
  const { change } = useLab();
  const inDeck = place === "deck";
  const none = copiesAt(card, place) < 1;
  const move = (here: number, there = 0) =>
    change(withCopies(lab, card.name, inDeck ? here : there, inDeck ? there : here));
  return (
    <div class="row spread deck-row-tools">
      <IconButton icon="minus" label="One fewer" idle={none} onClick={() => move(-1)} />
      <IconButton icon="plus" label="One more" onClick={() => move(1)} />
      <Button class="quiet small" aria-disabled={none} onClick={() => !none && move(-1, 1)}>
        {inDeck ? "Board out" : "Board in"}
      </Button>
      <Button class="quiet small" icon="swap" disabled={none} onClick={onSwap}>
        Swap
      </Button>
      <Button class="quiet small" icon="pencil" onClick={onEdit}>
        Edit
      </Button>
    </div>
  );
}
