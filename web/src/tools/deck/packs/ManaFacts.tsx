import { type CardFacts, FACTS } from "../../../runtime/core";
import { Button, Checkbox, Chip, Select, TextField } from "../../../ui";
import { COLOURS, Mana } from "../casting/Mana";
import { applies } from "./applies";
import { SpecialRules } from "./SpecialRules";

const AMOUNTS = [1, 2, 3, 4, 5];

interface Props {
  name: string;
  facts: CardFacts;
  edit(part: CardFacts): void;
  brief: boolean;
}

/** The items with one put in or taken out, in the order of `all`. */
function toggled(all: readonly string[], chosen: readonly string[], item: string): string[] {
  return all.filter((each) => chosen.includes(each) !== (each === item));
}

/** The mana that a Magic card makes, and how it comes into play. */
export function ManaFacts({ name, facts, edit, brief }: Props) {
  const { makes = "", amount = 1, tapped = false, subtypes = [] } = facts;
  const shows = (fact: keyof CardFacts) => applies(fact, facts, brief);
  return (
    <>
      <fieldset class="row tighter facts-line" aria-label={`Mana that ${name} makes`}>
        <span class="small muted">Makes</span>
        {Object.entries(COLOURS).map(([letter, colour]) => (
          <Button
            key={letter}
            class="icon-only"
            aria-label={colour}
            aria-pressed={makes.includes(letter)}
            onClick={() =>
              edit({ makes: toggled(Object.keys(COLOURS), [...makes], letter).join("") })
            }
          >
            <Mana symbols={[letter]} />
          </Button>
        ))}
        {shows("tapped") && (
          <Checkbox label="Enters tapped" value={tapped} onChange={(tapped) => edit({ tapped })} />
        )}
      </fieldset>
      {shows("amount") && (
        <Select
          label="Mana a turn"
          value={`${amount}`}
          options={[...new Set([...AMOUNTS, amount])].map(String)}
          onChange={(amount) => edit({ amount: Number(amount) })}
        />
      )}
      {shows("unless") && (
        <div class="facts-line">
          <TextField
            label="Untapped if you have"
            value={facts.unless ?? ""}
            hint="Such as: Plains Island, 2 basic, 2 lands, at most 2 lands, reveal Swamp Forest."
            onChange={(unless) => edit({ unless })}
          />
        </div>
      )}
      {shows("subtypes") && (
        <fieldset class="row tighter facts-line" aria-label="Land types">
          {FACTS.landTypes.map((type) => (
            <Chip
              key={type}
              pressed={subtypes.includes(type)}
              onClick={() => edit({ subtypes: toggled(FACTS.landTypes, subtypes, type) })}
            >
              {type}
            </Chip>
          ))}
        </fieldset>
      )}
      {!brief && <SpecialRules facts={facts} edit={edit} />}
    </>
  );
}
