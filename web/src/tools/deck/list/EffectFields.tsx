import { NumberField, Select, TextField } from "../../../ui";
import { useLab } from "../context";
import { withCard } from "../question/edits";
import type { Effect } from "../question/lab";
import { tagChoice, tagsAndNames } from "../question/tags";

const EFFECT_LABELS = {
  none: "Nothing",
  fetch: "Fetch a card from the deck",
  draw: "Draw cards",
  look: "Look at the top cards and take one",
  banish: "Banish the top cards, then draw",
};

const LIMITS = {
  none: "Every copy may be used",
  once: "Only one copy may be used",
  group: "Only one card of a group may be used",
};

export function EffectFields({ index }: { index: number }) {
  const { lab, change } = useLab();
  const effect = lab.cards[index]?.effect;
  const others = lab.cards.toSpliced(index, 1);
  const setEffect = (effect: Effect | undefined) => change(withCard(lab, index, { effect }));
  const targets = tagsAndNames(others);
  const base: Effect = effect ?? { kind: "draw", tag: "", count: "2", banish: "10", once: false };
  const edit = (part: Partial<Effect>) => setEffect({ ...base, ...part });
  const usualGroup = others.find((card) => card.effect?.group)?.effect?.group ?? "Pot";
  return (
    <>
      <Select
        label="When played"
        value={effect?.kind ?? "none"}
        options={EFFECT_LABELS}
        onChange={(kind) =>
          kind === "none" ? setEffect(undefined) : edit({ kind, tag: base.tag || targets[0] || "" })
        }
      />
      {effect?.kind === "fetch" && (
        <Select
          label="Card or tag to fetch"
          {...tagChoice(targets, effect.tag)}
          onChange={(tag) => edit({ tag, follows: undefined })}
        />
      )}
      {effect && effect.kind !== "fetch" && (
        <div class="pair deck-pair">
          {effect.kind === "banish" && (
            <NumberField
              label="Cards banished"
              stepper
              value={effect.banish}
              onChange={(banish) => edit({ banish })}
            />
          )}
          <NumberField
            label={effect.kind === "look" ? "Cards looked at" : "Cards drawn"}
            stepper
            min={1}
            value={effect.count}
            onChange={(count) => edit({ count })}
          />
        </div>
      )}
      {effect && (
        <Select
          label="Limit"
          value={effect.group !== undefined ? "group" : effect.once ? "once" : "none"}
          options={LIMITS}
          onChange={(limit) =>
            edit({ once: limit === "once", group: limit === "group" ? usualGroup : undefined })
          }
        />
      )}
      {effect?.group !== undefined && (
        <TextField
          label="Group"
          value={effect.group}
          onChange={(group) => edit({ group })}
          hint="Cards with the same group exclude each other, as in “one Pot a turn”."
        />
      )}
    </>
  );
}
