import { Fold, NumberField, optionsOf, quote, Segmented, Select } from "../../../ui";
import { type AnswerProps, faultIn } from "../answers";
import { GoalBuilder } from "../goals/GoalBuilder";
import {
  atLeast,
  KEEPINGS,
  type Lab,
  type LabProps,
  MULLIGANS,
  type RULE_NUMBERS,
} from "../question/lab";
import { PRESETS } from "../question/presets";
import { awaitedTag, keepsHands } from "../question/request";
import { tagsAndNames } from "../question/tags";

const MULLIGAN_WORDS = {
  none: ["None", "The first hand is always kept."],
  london: ["London", "Deal a whole new hand, then put a card on the bottom for each mulligan."],
  redraw: ["Free redraws", "Deal a new hand at no cost, as often as it takes."],
  replace: ["Replace some cards", "Once, keep the cards that the goal needs and replace the rest."],
  swap: ["Swap one card", "A hand that fails gives a random card for one that meets the rule."],
} as const;

const KEEPING_LABELS = {
  rule: "It meets the keep rule",
  goal: "It already meets the goal",
  best: "That is best for the goal",
};

const BOTTOM_LABELS = { auto: "What is best for the goal", fixed: "By a fixed order of need" };

const OPENING_LABELS = {
  hand: "Hand, going first",
  hand2: "Hand, going second",
  first: "Turn 1 draws, first",
  second: "Turn 1 draws, second",
  each: "Draws on later turns",
  prizes: "Prize cards",
  turns: "Turns to chart",
};

export function RuleFolds(props: AnswerProps) {
  return (
    <div class="deck-folds">
      <MulliganFields {...props} />
      <OpeningFields {...props} />
    </div>
  );
}

export function SeatField({ lab, change }: LabProps) {
  return (
    <Segmented
      label="Going"
      value={lab.seat}
      options={{ first: "First", second: "Second" }}
      onChange={(seat) => change({ seat })}
    />
  );
}

interface NumberProps extends LabProps {
  label: string;
  name: (typeof RULE_NUMBERS)[number];
  error?: string | undefined;
}

function RuleNumber({ lab, change, label, name, error }: NumberProps) {
  return (
    <NumberField
      label={label}
      stepper
      value={lab[name]}
      error={error}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

/** A keep rule to start from: the deck's own if it can be followed, or else the goal. */
function firstKeepRule(lab: Lab): Lab["keep"] {
  if (lab.keep.length > 0 && !awaitedTag(lab)) return lab.keep;
  const ways = lab.goals[lab.chosen]?.ways ?? [[atLeast(1, tagsAndNames(lab.cards)[0] ?? "")]];
  return ways.map((way) => way.map((condition) => ({ ...condition, by: "" })));
}

function MulliganFields({ lab, change, answers }: AnswerProps) {
  const error = faultIn(answers, "mulligan");
  const [rule, hint] = MULLIGAN_WORDS[lab.mulligan];
  const london = lab.mulligan === "london";
  const name = london && lab.floor === lab.hand && lab.free === "1" ? "One redeal" : rule;
  // A list's report has no goal to keep for, so it goes by the rule whatever the goals do.
  const ruled = keepsHands(lab) && (lab.keeping === "rule" || (lab.listed && lab.keep.length > 0));
  const off = awaitedTag(lab) ? ", off for now" : "";
  const choose = (mulligan: Lab["mulligan"], keeping = lab.keeping) =>
    change({
      mulligan,
      keeping: keeping === "best" && mulligan !== "london" ? "rule" : keeping,
      keep: keeping === "goal" || !keepsHands({ ...lab, mulligan }) ? lab.keep : firstKeepRule(lab),
    });
  return (
    <Fold title={`Mulligan: ${name}${off}`} forced={Boolean(error)}>
      <Select
        label="Mulligan rule"
        value={lab.mulligan}
        options={optionsOf(MULLIGANS, (value) => MULLIGAN_WORDS[value][0])}
        onChange={choose}
        hint={hint}
        error={ruled ? undefined : error?.message}
      />
      {keepsHands(lab) && (
        <Select
          label="Keep a hand if"
          value={lab.keeping}
          options={optionsOf(
            KEEPINGS.filter((value) => london || value !== "best"),
            (value) => KEEPING_LABELS[value],
          )}
          onChange={(keeping) =>
            keeping === "rule" ? choose(lab.mulligan, keeping) : change({ keeping })
          }
          hint={ruled && lab.keeping !== "rule" && "The report still goes by the keep rule."}
        />
      )}
      {ruled && (
        <GoalBuilder
          label="Keep rule"
          ways={lab.keep}
          cards={lab.cards}
          onChange={(keep) => change({ keep })}
          error={error}
        />
      )}
      {ruled &&
        london &&
        Number(lab.free) > 0 &&
        (lab.floor !== lab.hand || lab.keepFree.length > 0) && (
          <GoalBuilder
            label="Keep rule while a mulligan is free"
            ways={lab.keepFree}
            cards={lab.cards}
            onChange={(keepFree) => change({ keepFree })}
            error={error?.index ? { ...error, index: error.index - lab.keep.length } : undefined}
          />
        )}
      {london && lab.keeping !== "best" && (
        <Select
          label="Put on the bottom"
          value={lab.bottom}
          options={BOTTOM_LABELS}
          onChange={(bottom) => change({ bottom })}
        />
      )}
      {london && (
        <div class="pair deck-pair">
          <RuleNumber lab={lab} change={change} name="floor" label="Fewest cards to keep" />
          <RuleNumber lab={lab} change={change} name="free" label="Free mulligans" />
        </div>
      )}
    </Fold>
  );
}

function OpeningFields({ lab, change, answers }: AnswerProps) {
  const error = faultIn(answers, "hand", "prizes", "turns")?.message;
  const names = Object.keys(OPENING_LABELS) as (keyof typeof OPENING_LABELS)[];
  // Several fields make up `turns`. The one at fault is the one that the message quotes.
  const faulty = names.find((name) => error?.includes(quote(lab[name])));
  const title = lab.listed ? `Draws: going ${lab.seat}` : "Hand, draws and prizes";
  return (
    <Fold title={title} forced={Boolean(error)}>
      <div class="pair deck-pair">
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
        {lab.listed && <SeatField lab={lab} change={change} />}
      </div>
      {error && !faulty && <p class="field-error">{error}</p>}
      <p class="fine-print">{PRESETS[lab.game].note}</p>
    </Fold>
  );
}
