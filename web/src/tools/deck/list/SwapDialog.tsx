import { undoable } from "../../../state/undo";
import { Button, Dialog, inOrder } from "../../../ui";
import { swapped } from "../question/edits";
import type { Card, LabProps } from "../question/lab";
import { bringIn, NameForm } from "./AddCard";
import { copiesAt, type Place } from "./ListRow";

interface Props extends LabProps {
  card: Card;
  place: Place;
  /** The cards of which the deck may have no more. */
  full: readonly string[];
  onClose(): void;
  onSwapped(): void;
}

/** Trades one copy of a card for another, so that the deck keeps its size. */
export function SwapDialog({ lab, change, card, place, full, onClose, onSwapped }: Props) {
  const leaving = place === "deck";
  const others = lab.cards
    .filter((other) => other !== card)
    .sort((a, b) => inOrder(a.name, b.name));

  function swap(name: string) {
    const [out, into] = leaving ? [card.name, name] : [name, card.name];
    void bringIn({ lab, change }, into, swapped(lab, out, into));
    onClose();
    requestAnimationFrame(onSwapped);
    undoable(`Swapped ${out} for ${into}.`);
  }

  function choices(legend: string, from: Place) {
    const isFull = (other: Card) => leaving && from === "deck" && full.includes(other.name);
    const cards = others.filter((other) => copiesAt(other, from) > 0 && !isFull(other));
    if (cards.length === 0) return null;
    return (
      <fieldset>
        <legend class="field-head">{legend}</legend>
        <div class="deck-picks">
          {cards.map((other, index) => (
            <Button key={index} class="small" onClick={() => swap(other.name)}>
              <span class="deck-aside">{copiesAt(other, from)}</span> {other.name}
            </Button>
          ))}
        </div>
      </fieldset>
    );
  }

  return (
    <Dialog title={`Swap one ${card.name} for…`} onClose={onClose}>
      {leaving && <NameForm label="A new card’s name" button="Swap" onName={swap} />}
      {leaving && choices("A card of the sideboard", "side")}
      {choices(leaving ? "Another copy of a card of the deck" : "A card of the deck", "deck")}
    </Dialog>
  );
}
