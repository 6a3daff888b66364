import { type CardFacts, FACTS } from "../../../runtime/core";
import { Checkbox, Fold, Select, TextField } from "../../../ui";
import { applies } from "./applies";

/** The facts that few Magic cards have. Each shows only on a card that it could apply to. */
export function SpecialRules({ facts, edit }: { facts: CardFacts; edit(part: CardFacts): void }) {
  const flag = (key: keyof CardFacts, label: string) =>
    applies(key, facts) && (
      <Checkbox label={label} value={Boolean(facts[key])} onChange={(on) => edit({ [key]: on })} />
    );
  const text = (key: keyof CardFacts, label: string, example: string) =>
    applies(key, facts) && (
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
        {flag("returns", "Returns a land to your hand")}
        {flag("scries", "Scries or surveils as it enters")}
        {text("only", "Mana that needs other lands", "UB if Swamp")}
        {flag("chooses", "Keeps the one colour that you choose")}
        {flag("one_each", "Makes one of each of its colours")}
        {text("filter", "Mana that you pay to use it", "1, or W/U")}
        {flag("ritual", "Its mana comes once, on the turn it is cast")}
        {flag("treasure", "Its mana comes once, and can be saved")}
        {text("to_hand", "Puts a land in your hand", "basic")}
        {applies("draws", facts) && (
          <Select
            label="Cards that it draws"
            value={`${facts.draws ?? 0}`}
            options={FACTS.draws}
            onChange={(draws) => edit({ draws: Number(draws) })}
          />
        )}
        {text("cycling", "Cycling cost", "2")}
        {text("discounts", "Spells that it makes cheaper", "Instant Sorcery, R, or spells")}
        {flag("reduces", "Lowers its own cost")}
        {text("pays", "What you usually pay", "1U")}
      </Fold>
    </div>
  );
}
