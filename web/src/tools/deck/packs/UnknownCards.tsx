import { useState } from "preact/hooks";
import type { CardFacts } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import { Dialog, Notice, plural, toast } from "../../../ui";
import type { Game } from "../question/lab";
import { isMagic } from "../question/presets";
import { someNames } from "../question/words";
import { FactsFields } from "./FactsFields";
import { type FactsByName, lookUp } from "./lookUp";
import { MarkLands } from "./MarkLands";
import { remember } from "./remembered";
import "./packs.css";

const NAMES_SHOWN = 3;

interface Listed {
  name: string;
  copies: string | number;
  leader?: boolean | undefined;
  facts?: CardFacts | undefined;
}

interface Props {
  game: Game;
  cards: readonly Listed[];
  onFacts(facts: FactsByName): void;
}

/** The cards that the report knows too little about, and the quickest way to tell it. */
export function UnknownCards(props: Props) {
  const { game, cards } = props;
  const played = cards.filter(({ copies, leader }) => leader || Number(copies) > 0);
  const asked = played.map(({ name, facts }) => ({ name, ...facts }));
  const unknown = useAsk({ ask: "card_facts", game, cards: asked }).last?.reply.unknown ?? [];
  if (isMagic(game)) return <UnknownToMagic {...props} unknown={unknown} />;
  return unknown.length > 0 ? <WhichAreBasic {...props} unknown={unknown} /> : null;
}

type WithUnknown = Props & { unknown: readonly string[] };

function UnknownToMagic({ game, cards, onFacts, unknown }: WithUnknown) {
  // A card stays in the dialog once it is known, so that its cost can be typed to the end.
  const [entering, setEntering] = useState<readonly string[] | undefined>(undefined);
  const [marking, setMarking] = useState<readonly string[] | undefined>(undefined);
  const [looking, setLooking] = useState(false);
  const mayBeLand = ({ name, facts, leader }: Listed) =>
    unknown.includes(name) && !leader && (facts?.types?.includes("Land") ?? true);
  const mayBeLands = cards.filter(mayBeLand).map(({ name }) => name);

  async function lookThemUp() {
    setLooking(true);
    const { found, pack } = await lookUp(game, unknown).finally(() => setLooking(false));
    const count = Object.keys(found).length;
    if (count > 0) onFacts(found);
    if (pack === "failed") toast("The card pack did not arrive. Check your connection.");
    else if (pack === "none" && count === 0)
      toast("This site has no card pack to look them up in.");
    else toast(`Found ${count} of ${plural(unknown.length, "card")}.`);
  }

  return (
    <>
      {unknown.length > 0 && (
        <Notice kind="warning">
          <p>
            {plural(unknown.length, "card is", "cards are")} not known, and counted as making no
            mana: {someNames(unknown, NAMES_SHOWN)}.
          </p>
          <div class="row unless-locked">
            {mayBeLands.length > NAMES_SHOWN && (
              <button type="button" class="button small" onClick={() => setMarking(mayBeLands)}>
                Mark the lands
              </button>
            )}
            <button type="button" class="button small" onClick={() => setEntering(unknown)}>
              Enter their facts
            </button>
            <button type="button" class="button small" disabled={looking} onClick={lookThemUp}>
              Look them up
            </button>
          </div>
        </Notice>
      )}
      {marking && (
        <MarkLands
          game={game}
          cards={cards.filter(({ name }) => marking.includes(name))}
          onFacts={onFacts}
          onClose={() => setMarking(undefined)}
        />
      )}
      {entering && (
        <Dialog title="Unknown cards" onClose={() => setEntering(undefined)}>
          <p class="small muted">
            Type a spell’s cost and press Enter, or choose Land. This device remembers each card.
          </p>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter in any field of the list */}
          <div onKeyDown={enterMovesOn}>
            {entering.map((name) => (
              <div key={name} class="unknown-card">
                <strong>{name}</strong>
                <FactsFields
                  brief
                  game={game}
                  name={name}
                  facts={cards.find((card) => card.name === name)?.facts}
                  onChange={(facts) => onFacts({ [name]: facts })}
                />
              </div>
            ))}
          </div>
          <button type="button" class="button primary" onClick={() => setEntering(undefined)}>
            Done
          </button>
        </Dialog>
      )}
    </>
  );
}

function enterMovesOn({ key, target, currentTarget }: KeyboardEvent): void {
  const fields = [...(currentTarget as Element).querySelectorAll<HTMLElement>("[type=text]")];
  const place = fields.indexOf(target as HTMLElement);
  if (key === "Enter" && place >= 0) fields[place + 1]?.focus();
}

function WhichAreBasic({ game, cards, onFacts, unknown }: WithUnknown) {
  const [basics, setBasics] = useState<readonly string[]>([]);
  const typesOf = (name: string) => {
    if (basics.includes(name)) return ["Pokémon", "Basic"];
    const listed = cards.find((card) => card.name === name)?.facts?.types;
    return listed?.includes("Pokémon") ? ["Pokémon", "Evolution"] : ["Other"];
  };
  function done() {
    const facts = unknown.map((name) => [name, { types: typesOf(name) }] as const);
    for (const [name, known] of facts) remember(game, name, known);
    onFacts(Object.fromEntries(facts));
  }
  return (
    <Notice kind="warning">
      <p>
        The list does not say which Pokémon are Basic.{" "}
        <span class="unless-locked">Tap each that is.</span>
      </p>
      <div class="row unless-locked">
        {unknown.map((name) => (
          <button
            key={name}
            type="button"
            class="chip"
            aria-pressed={basics.includes(name)}
            onClick={() =>
              setBasics(
                basics.includes(name) ? basics.filter((n) => n !== name) : [...basics, name],
              )
            }
          >
            {name}
          </button>
        ))}
        <button
          type="button"
          class={basics.length > 0 ? "button small primary" : "button small quiet"}
          onClick={done}
        >
          {basics.length > 0 ? "These are the Basics" : "None is Basic"}
        </button>
      </div>
    </Notice>
  );
}
