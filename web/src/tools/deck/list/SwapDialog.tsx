import { undoable } from "../../../state/undo";
import { Button, Dialog, inOrder } from "../../../ui";
import { useLab } from "../context";
import { swapped } from "../question/edits";
import type { Card } from "../question/lab";
import { bringIn, NameForm } from "./AddCard";
import { copiesAt, type Place } from "./ListRow";

interface Props {
  card: Card;
  place: Place;
  onSwapped(): void;
}

/** Trades one copy of a card for another, so that the deck keeps its size. */
export function SwapDialog({ card, place, onSwapped }: Props) {
  const { lab, change, answers, close } = useLab();
  const leaving = place === "deck";
  const others = lab.cards
    .filter((other) => other !== card)
    .sort((a, b) => inOrder(a.name, b.name));

  function swap(name: string) {
    const [out, into] = leaving ? [card.name, name] : [name, card.name];
    void bringIn({ lab, change }, into, swapped(lab, out, into));
    close();
    requestAnimationFrame(onSwapped);
    undoable(`Swapped ${out} for ${into}.`);
  }

  function choices(legend: string, from: Place) {
    const full = leaving && from === "deck" ? answers.check?.full : [];
    const cards = others.filter(
      (other) => copiesAt(other, from) > 0 && !full?.includes(other.name),
    );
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
    <Dialog title={`Swap one ${card.name} for…`} onClose={close}>
      {leaving && <NameForm label="A new card’s name" button="Swap" onName={swap} />}
      {leaving && choices("A card of the sideboard", "side")}
      {choices(leaving ? "Another copy of a card of the deck" : "A card of the deck", "deck")}
    </Dialog>
  );
}
