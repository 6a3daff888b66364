import type { CardFacts } from "../../../runtime/core";
import { Dialog } from "../../../ui";
import type { Game } from "../question/lab";
import type { FactsByName } from "./lookUp";
import { ManaFacts } from "./ManaFacts";
import { remember } from "./remembered";

interface Props {
  game: Game;
  cards: readonly { name: string; facts?: CardFacts | undefined }[];
  onFacts(facts: FactsByName): void;
  onClose(): void;
}

/** The lands among unknown cards. Every figure of the report rests on these few. */
export function MarkLands({ game, cards, onFacts, onClose }: Props) {
  const lands = cards.filter(({ facts }) => facts?.types?.includes("Land"));
  function set(name: string, facts: CardFacts) {
    remember(game, name, facts);
    onFacts({ [name]: facts });
  }
  return (
    <Dialog title="Which are lands?" onClose={onClose}>
      <p class="small muted">
        Tap each land, and then below, the mana that it makes. This device remembers each card.
      </p>
      <div class="row">
        {cards.map((card) => (
          <button
            key={card.name}
            type="button"
            class="chip"
            aria-pressed={lands.includes(card)}
            onClick={() => set(card.name, lands.includes(card) ? {} : { types: ["Land"] })}
          >
            {card.name}
          </button>
        ))}
      </div>
      <div>
        {lands.map(({ name, facts = {} }) => (
          <div key={name} class="unknown-card">
            <strong>{name}</strong>
            <ManaFacts brief name={name} facts={facts} onChange={(facts) => set(name, facts)} />
          </div>
        ))}
      </div>
      <button type="button" class="button primary" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
