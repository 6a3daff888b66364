import { useEffect, useState } from "preact/hooks";
import type { CardFacts } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import { Select, TextField } from "../../../ui";
import type { Game } from "../question/lab";
import { isMagic } from "../question/presets";
import { writeFacts } from "./facts";
import { ManaFacts } from "./ManaFacts";
import { remember } from "./remembered";
import "./packs.css";

const MAGIC = [
  ...["Land", "Creature", "Legendary Creature", "Instant", "Sorcery", "Artifact", "Enchantment"],
  ...["Planeswalker", "Battle", "Basic Land", "Instant Land", "Sorcery Land", "Creature Land"],
];
const POKEMON = ["Pokémon Basic", "Pokémon Evolution", "Trainer", "Energy"];
const TYPES: Partial<Record<Game, string[]>> = {
  pokemon: POKEMON,
  pocket: POKEMON,
  yugioh: ["Monster", "Spell", "Trap"],
  hearthstone: ["Minion", "Spell", "Weapon", "Location", "Hero"],
  lorcana: ["Character", "Action", "Song", "Item", "Location"],
  "one-piece": ["Character", "Event", "Stage"],
  "star-wars": ["Unit", "Event", "Upgrade"],
};
const WITHOUT_COSTS: Game[] = ["pokemon", "pocket", "yugioh"];

interface Props {
  game: Game;
  name: string;
  facts: CardFacts | undefined;
  onChange(facts: CardFacts): void;
  /** Only what an unknown card needs, on a line or two. */
  brief?: boolean;
}

/** Edits one card's facts. They reach the deck, and this device's memory, once Python reads them. */
export function FactsFields({ game, name, facts: saved = {}, onChange, brief = false }: Props) {
  const [draft, setDraft] = useState<CardFacts | undefined>(undefined);
  const check = useAsk(draft && { ask: "card_facts", game, cards: [{ name, ...draft }] });
  useEffect(() => {
    if (!draft || !check.final) return;
    remember(game, name, draft);
    onChange(draft);
    setDraft(undefined);
  }, [draft, check.final]);
  useEffect(() => setDraft((draft) => (check.error ? undefined : draft)), [writeFacts(saved)]);

  const facts = draft ?? saved;
  const type = facts.types?.join(" ") ?? "";
  const types = isMagic(game) ? MAGIC : (TYPES[game] ?? []);
  const plainLand = /(^|Basic |Snow |Legendary )Land$/.test(type);
  const setType = (type: string) => {
    const { cost, ...rest } = facts;
    const kept = /^(Basic )?Land$/.test(type) ? { makes: "", ...rest } : facts;
    setDraft(type ? { ...kept, types: type.split(" ") } : {});
  };
  const setCost = (text: string) => {
    const { cost, ...rest } = facts;
    setDraft(text ? { ...rest, cost: text } : rest);
  };
  return (
    <div class="facts">
      {!plainLand && !WITHOUT_COSTS.includes(game) && (
        <TextField
          label={brief ? `Cost of ${name}` : "Cost"}
          hideLabel={brief}
          value={facts.cost ?? ""}
          placeholder={isMagic(game) ? "Cost, as 1WW" : "Cost"}
          onChange={setCost}
        />
      )}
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
      {isMagic(game) && (!brief || type.endsWith("Land") || type === "Artifact") && (
        <ManaFacts name={name} facts={facts} onChange={setDraft} brief={brief} />
      )}
      {check.error && (
        <p class="field-error facts-line" role="alert">
          {check.error.message}
        </p>
      )}
    </div>
  );
}
