import type { Answer } from "../../../state/ask";
import { Fold, NumberField, quote, Segmented, Select } from "../../../ui";
import { LAST_TURN } from "../question/codec";
import { type Lab, type LabProps, MULLIGANS, type RULE_NUMBERS, SEATS } from "../question/lab";
import { PRESETS } from "../question/presets";
import { awaitedTag, hasKeepRule } from "../question/request";
import { GoalBuilder } from "./GoalBuilder";

interface Props extends LabProps {
  answer: Answer<unknown>;
}

const MULLIGAN_WORDS = {
  none: ["None", "The first hand is always kept."],
  london: ["London", "Deal a whole new hand, then put a card on the bottom for each mulligan."],
  redraw: ["Redraw until it holds", "Deal a new hand at no cost, as often as it takes."],
  replace: ["Replace some cards", "Once, keep the cards that the goal needs and replace the rest."],
  swap: ["Swap one card", "A hand that fails gives a random card for one that meets the rule."],
} as const;

const OPENING_LABELS = {
  hand: "Hand, going first",
  hand2: "Hand, going second",
  first: "Turn 1 draws, first",
  second: "Turn 1 draws, second",
  each: "Draws on later turns",
  prizes: "Prize cards",
  turns: "Turns to chart",
};

export function WhenFields({ lab, change, answer }: Props) {
  const turns = Array.from({ length: LAST_TURN + 1 }, (_, turn) => `${turn}`);
  return (
    <div class="deck-pair">
      <Select
        label="When"
        value={lab.turn}
        options={turns.map((value) => ({
          value,
          label: value === "0" ? "Opening hand" : `By turn ${value}`,
        }))}
        onChange={(turn) => change({ turn })}
        error={answer.errorFor("draws")}
      />
      <Segmented
        label="Going"
        value={lab.seat}
        options={SEATS.map((value) => ({ value, label: value === "first" ? "First" : "Second" }))}
        onChange={(seat) => change({ seat })}
      />
    </div>
  );
}

export function CountingField({ lab, change }: LabProps) {
  return (
    <Select
      label="A card with two tags"
      value={lab.counting}
      options={[
        { value: "shared", label: "Counts for both at once" },
        { value: "distinct", label: "Fills only one need" },
      ]}
      onChange={(counting) => change({ counting })}
      hint={
        lab.counting === "shared"
          ? "One card tagged Ramp and Draw is enough for “1 Ramp and 1 Draw”."
          : "“1 White and 1 Blue” takes two cards, even if one is a dual land."
      }
    />
  );
}

interface NumberProps extends LabProps {
  label: string;
  name: (typeof RULE_NUMBERS)[number];
  error?: string | undefined;
}

function RuleNumber({ lab, change, label, name, error }: NumberProps) {
  // Where both players get the same hand, one change serves for both.
  const both = name === "hand" && lab.hand === lab.hand2;
  return (
    <NumberField
      label={label}
      stepper
      value={lab[name]}
      error={error}
      onChange={(value) => change({ [name]: value, ...(both && { hand2: value }) })}
    />
  );
}

export function MulliganFields({ lab, change, answer }: Props) {
  const error = answer.error?.field === "mulligan" ? answer.error : undefined;
  const [name, hint] = MULLIGAN_WORDS[lab.mulligan];
  // A rule that is new to this deck starts by keeping the hands that meet the goal.
  const choose = (mulligan: Lab["mulligan"]) =>
    change({ mulligan, keep: lab.keep.length > 0 && !awaitedTag(lab) ? lab.keep : lab.goal });
  return (
    <Fold
      title={`Mulligan: ${name}${awaitedTag(lab) ? ", off for now" : ""}`}
      forced={Boolean(error)}
    >
      <Select
        label="Mulligan rule"
        value={lab.mulligan}
        options={MULLIGANS.map((value) => ({ value, label: MULLIGAN_WORDS[value][0] }))}
        onChange={choose}
        hint={hint}
        error={hasKeepRule(lab) ? undefined : error?.message}
      />
      {hasKeepRule(lab) && (
        <GoalBuilder
          label="Keep rule"
          goal={lab.keep}
          cards={lab.cards}
          onChange={(keep) => change({ keep })}
          error={error}
        />
      )}
      {lab.mulligan === "london" && (
        <div class="deck-pair">
          <RuleNumber lab={lab} change={change} name="floor" label="Fewest cards to keep" />
          <RuleNumber lab={lab} change={change} name="free" label="Free mulligans" />
        </div>
      )}
    </Fold>
  );
}

export function OpeningFields({ lab, change, answer }: Props) {
  const error = ["hand", "prizes", "turns"].map((field) => answer.errorFor(field)).find(Boolean);
  const names = Object.keys(OPENING_LABELS) as (keyof typeof OPENING_LABELS)[];
  // Several fields make up `turns`. The one at fault is the one that the message quotes.
  const faulty = names.find((name) => error?.includes(quote(lab[name])));
  return (
    <Fold title="Hand, draws and prizes" forced={Boolean(error)}>
      <div class="deck-pair">
        {names.map((name) => (
          <RuleNumber
            key={name}
            lab={lab}
            change={change}
            name={name}
            label={OPENING_LABELS[name]}
            error={name === faulty ? error : undefined}
          />
        ))}
      </div>
      {error && !faulty && <p class="field-error">{error}</p>}
      <p class="field-hint">{PRESETS[lab.game].note}</p>
    </Fold>
  );
}
