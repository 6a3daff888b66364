import { type CardFacts, MAGIC } from "../../../runtime/core";
import { Checkbox, Fold, Select, TextField } from "../../../ui";

interface Props {
  facts: CardFacts;
  edit(part: CardFacts): void;
}

/** The facts that few Magic cards have. Each shows only on a card that it could apply to. */
export function SpecialRules({ facts, edit }: Props) {
  const land = facts.types?.includes("Land");
  const flag = (key: keyof CardFacts, label: string) => (
    <Checkbox label={label} value={Boolean(facts[key])} onChange={(on) => edit({ [key]: on })} />
  );
  const text = (key: keyof CardFacts, label: string, example: string) => (
    <TextField
      label={label}
      value={`${facts[key] ?? ""}`}
      placeholder={`Such as: ${example}`}
      onChange={(text) => edit({ [key]: text })}
    />
  );
  return (
    <div class="facts-line">
      <Fold title="Special rules">
        {text("fetches", "Puts a land into play", "basic, or Plains Island")}
        {land && flag("returns", "Returns a land to your hand")}
        {land && flag("scries", "Scries or surveils as it enters")}
        {land && facts.makes && text("only", "Mana that needs other lands", "UB if Swamp")}
        {land && facts.makes && flag("chooses", "Keeps the one colour that you choose")}
        {facts.makes && flag("one_each", "Makes one of each of its colours")}
        {facts.makes && text("filter", "Mana that you pay to use it", "1, or W/U")}
        {!land && (
          <>
            {facts.makes && flag("ritual", "Its mana comes once, on the turn it is cast")}
            {facts.makes && flag("treasure", "Its mana comes once, and can be saved")}
            {text("to_hand", "Puts a land in your hand", "basic")}
            <Select
              label="Cards that it draws"
              value={`${facts.draws ?? 0}`}
              options={MAGIC.draws}
              onChange={(draws) => edit({ draws: Number(draws) })}
            />
            {(facts.to_hand || facts.draws || facts.cycling) &&
              text("cycling", "Cycling cost", "2")}
            {text("discounts", "Spells that it makes cheaper", "Instant Sorcery, R, or spells")}
            {flag("reduces", "Lowers its own cost")}
            {(facts.reduces || facts.pays) && text("pays", "What you usually pay", "1U")}
          </>
        )}
      </Fold>
    </div>
  );
}
