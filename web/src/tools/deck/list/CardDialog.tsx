import { useState } from "preact/hooks";
import { Checkbox, Dialog, NumberField, Select, TextField } from "../../../ui";
import { type Card, EFFECTS, type Effect } from "../question/lab";
import {
  distinctTags,
  hasTag,
  sameTag,
  tagChoice,
  tagsAndNames,
  tagsOf,
  withTag,
} from "../question/tags";
import { Chips } from "./TagChips";

const EFFECT_LABELS = {
  none: "Nothing",
  fetch: "Fetch a card from the deck",
  draw: "Draw cards",
  look: "Look at the top cards and take one",
  banish: "Banish the top cards, then draw",
};

export function effectInWords(effect: Effect | undefined): string {
  if (!effect) return "";
  const { kind, tag, count, banish, once } = effect;
  const words = {
    fetch: `fetches ${tag}`,
    draw: `draws ${count}`,
    look: `takes one of the top ${count}`,
    banish: `banishes ${banish}, draws ${count}`,
  };
  return `${words[kind]}${once ? ", once" : ""}`;
}

interface Props {
  card: Card;
  cards: readonly Card[];
  error: string | undefined;
  onChange(card: Card): void;
  onRemove(): void;
  onClose(): void;
}

/** One card's tags and effect. */
export function CardDialog({ card, cards, error, onChange, onRemove, onClose }: Props) {
  const [typed, setTyped] = useState("");
  // A tag stays on offer after its last card gives it up, in case that was a slip.
  const [offered] = useState(() => tagsOf(cards));
  const tags = distinctTags([...offered, ...card.tags]).filter((tag) => !sameTag(tag, card.name));

  function addTyped() {
    const added = typed.split(",").filter((tag) => tag.trim());
    if (added.length > 0) onChange(added.reduce((card, tag) => withTag(card, tag, true), card));
    setTyped("");
  }

  function close() {
    addTyped();
    onClose();
  }

  return (
    <Dialog title={card.name.trim() || "Card"} onClose={close}>
      <form
        class="deck-inline"
        onSubmit={(event) => {
          event.preventDefault();
          addTyped();
        }}
      >
        <TextField label="Tags" value={typed} onChange={setTyped} placeholder="Ramp, Draw…" />
        <button type="submit" class="button">
          Add
        </button>
      </form>
      <Chips
        tags={tags}
        pressed={(tag) => hasTag(card, tag)}
        onPress={(tag) => onChange(withTag(card, tag, !hasTag(card, tag)))}
      />
      <EffectFields
        effect={card.effect}
        targets={tagsAndNames(cards.filter((other) => other !== card))}
        onChange={(effect) => onChange({ ...card, effect })}
      />
      {error && <p class="field-error">{error}</p>}
      <div class="row deck-ends">
        <button type="button" class="button primary" onClick={close}>
          Done
        </button>
        <button type="button" class="button quiet danger" onClick={onRemove}>
          Remove this card
        </button>
      </div>
    </Dialog>
  );
}

interface EffectProps {
  effect: Effect | undefined;
  targets: readonly string[];
  onChange(effect: Effect | undefined): void;
}

function EffectFields({ effect, targets, onChange }: EffectProps) {
  const base: Effect = effect ?? { kind: "draw", tag: "", count: "2", banish: "10", once: false };
  const change = (part: Partial<Effect>) => onChange({ ...base, ...part });
  return (
    <>
      <Select
        label="When played"
        value={effect?.kind ?? "none"}
        options={(["none", ...EFFECTS] as const).map((value) => ({
          value,
          label: EFFECT_LABELS[value],
        }))}
        onChange={(kind) =>
          kind === "none"
            ? onChange(undefined)
            : change({ kind, tag: base.tag || targets[0] || "" })
        }
      />
      {effect?.kind === "fetch" && (
        <Select
          label="Card or tag to fetch"
          {...tagChoice(targets, effect.tag)}
          onChange={(tag) => change({ tag, follows: undefined })}
        />
      )}
      {effect && effect.kind !== "fetch" && (
        <div class="deck-pair">
          {effect.kind === "banish" && (
            <NumberField
              label="Cards banished"
              stepper
              value={effect.banish}
              onChange={(banish) => change({ banish })}
            />
          )}
          <NumberField
            label={effect.kind === "look" ? "Cards looked at" : "Cards drawn"}
            stepper
            min={1}
            value={effect.count}
            onChange={(count) => change({ count })}
          />
        </div>
      )}
      {effect && (
        <Checkbox
          label="Only one copy may be used"
          value={effect.once}
          onChange={(once) => change({ once })}
        />
      )}
    </>
  );
}
