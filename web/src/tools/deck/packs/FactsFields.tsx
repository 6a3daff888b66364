import { useRef, useState } from "preact/hooks";
import type { CardFacts } from "../../../runtime/core";
import { askOnce, isError } from "../../../state/ask";
import { Select, TextField } from "../../../ui";
import type { Game } from "../question/lab";
import { isMagic, PRESETS } from "../question/presets";
import { ManaFacts } from "./ManaFacts";
import { rememberEdit } from "./remembered";
import "./packs.css";

interface Props {
  game: Game;
  name: string;
  facts: CardFacts | undefined;
  onChange(facts: CardFacts): void;
  /** Only what an unknown card needs, on a line or two. */
  brief?: boolean;
}

/** An edit reaches the deck, and this device's memory, once Python has read it without fault. */
function useChecked(props: Props) {
  const [draft, setDraft] = useState<{ facts: CardFacts; error?: string } | undefined>(undefined);
  const latest = useRef({ props, edits: 0 });
  latest.current.props = props;
  // Not `useAsk`, which would drop an edit if its dialog closed first.
  async function edit({ corrected, ...entered }: CardFacts) {
    const facts = Object.keys(entered).length > 0 ? { ...entered, corrected: true } : {};
    const [{ game, name }, mine] = [props, ++latest.current.edits];
    setDraft({ facts });
    const reply = await askOnce({ ask: "card_facts", game, cards: [{ name, ...facts }] });
    if (mine !== latest.current.edits) return;
    if (isError(reply)) return setDraft({ facts, error: reply.error.message });
    latest.current.props.onChange(facts);
    rememberEdit(game, name, facts);
    setDraft(undefined);
  }
  return { facts: draft?.facts ?? props.facts ?? {}, edit, error: draft?.error };
}

/** Edits one card's facts. */
export function FactsFields(props: Props) {
  const { game, name, brief = false } = props;
  const { facts, edit, error } = useChecked(props);
  const type = facts.types?.join(" ") ?? "";
  const { types, costs } = PRESETS[game];
  const plainLand = /(^|Basic |Snow |Legendary )Land$/.test(type);
  const setType = (type: string) => {
    const { cost, ...rest } = facts;
    const kept = /^(Basic )?Land$/.test(type) ? { makes: "", ...rest } : facts;
    edit(type ? { ...kept, types: type.split(" ") } : {});
  };
  const setCost = (text: string) => {
    const { cost, ...rest } = facts;
    edit(text ? { ...rest, cost: text } : rest);
  };
  return (
    <div class="facts">
      {types.length > 0 && (
        <Select
          label={brief ? `Type of ${name}` : "Type"}
          hideLabel={brief}
          value={type}
          options={[...new Set(["", ...types, type])].map((value) => ({
            value,
            label: value.replace(/^(Instant|Sorcery|Creature) Land$/, "$1 or land") || "Type?",
          }))}
          onChange={setType}
        />
      )}
      {!plainLand && costs && (
        <TextField
          label={brief ? `Cost of ${name}` : "Cost"}
          hideLabel={brief}
          value={facts.cost ?? ""}
          placeholder={isMagic(game) ? "Cost, as 1WW" : "Cost"}
          onChange={setCost}
        />
      )}
      {isMagic(game) && (!brief || type.endsWith("Land") || type === "Artifact") && (
        <ManaFacts name={name} facts={facts} onChange={edit} brief={brief} />
      )}
      {error && (
        <p class="field-error facts-line" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
