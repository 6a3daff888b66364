import { useRef, useState } from "preact/hooks";
import { type CardFacts, FACTS } from "../../../runtime/core";
import { askOnce, isError } from "../../../state/ask";
import { Select, TextField } from "../../../ui";
import { useLab } from "../context";
import type { Game } from "../question/lab";
import { isMagic, PRESETS } from "../question/presets";
import { applies } from "./applies";
import { ManaFacts } from "./ManaFacts";
import { rememberEdit } from "./remembered";
import "./packs.css";

const TYPE_LABELS: Record<string, string> = { "": "Type?", ...FACTS.labels };

interface Props {
  name: string;
  facts: CardFacts | undefined;
  onChange(facts: CardFacts): void;
  /** Only what an unknown card needs, on a line or two. */
  brief?: boolean;
}

/** An edit reaches the deck, and this device's memory, once Python has read it without fault. */
function useChecked(game: Game, props: Props) {
  const [draft, setDraft] = useState<{ facts: CardFacts; error?: string }>();
  const latest = useRef({ props, edits: 0 });
  latest.current.props = props;
  // Not `useAsk`, which would drop an edit if its dialog closed first.
  async function replace(facts: CardFacts) {
    const [{ name }, mine] = [props, ++latest.current.edits];
    setDraft({ facts });
    const reply = await askOnce({ ask: "card_facts", game, cards: [{ name, ...facts }] });
    if (mine !== latest.current.edits) return;
    if (isError(reply)) return setDraft({ facts, error: reply.error.message });
    latest.current.props.onChange(facts);
    rememberEdit(game, name, facts);
    setDraft(undefined);
  }
  return { facts: draft?.facts ?? props.facts ?? {}, replace, error: draft?.error };
}

/** Edits one card's facts. */
export function FactsFields(props: Props) {
  const { game } = useLab().lab;
  const { name, brief = false } = props;
  const { facts, replace, error } = useChecked(game, props);
  const type = facts.types?.join(" ") ?? "";
  const { types, costs } = PRESETS[game];

  /** A fact that is cleared goes, but to make no mana is a fact. */
  function edit(part: CardFacts) {
    const { corrected, ...all } = { ...facts, ...part };
    const kept = Object.entries(all).filter(([key, is]) => is || key === "makes" || !(key in part));
    void replace(kept.length > 0 ? { ...Object.fromEntries(kept), corrected: true } : {});
  }
  function setType(type: string) {
    const asLand = FACTS.withoutCost.includes(type) && { cost: "", makes: facts.makes ?? "" };
    if (type) edit({ ...asLand, types: type.split(" ") });
    else void replace({});
  }
  return (
    <div class="pair tight facts">
      {types.length > 0 && (
        <Select
          label={brief ? `Type of ${name}` : "Type"}
          hideLabel={brief}
          value={type}
          options={[...new Set(["", ...types, type])].map((value) => ({
            value,
            label: TYPE_LABELS[value] ?? value,
          }))}
          onChange={setType}
        />
      )}
      {costs && !FACTS.withoutCost.includes(type) && (
        <TextField
          label={brief ? `Cost of ${name}` : "Cost"}
          hideLabel={brief}
          value={facts.cost ?? ""}
          placeholder={isMagic(game) ? "Cost, as 1WW" : "Cost"}
          onChange={(cost) => edit({ cost })}
        />
      )}
      {isMagic(game) && applies("makes", facts, brief) && (
        <ManaFacts name={name} facts={facts} edit={edit} brief={brief} />
      )}
      {error && (
        <p class="field-error facts-line" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
