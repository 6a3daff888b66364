import { Fault, Fold, NumberField, optionsOf, quote, Segmented, Select } from "../../../ui";
import { useLab } from "../context";
import { GoalBuilder } from "../goals/GoalBuilder";
import { atLeast, KEEPINGS, type Lab, MULLIGANS } from "../question/lab";
import { PRESETS } from "../question/presets";
import { awaitedTag, keepsHands } from "../question/request";
import { tagsAndNames } from "../question/tags";

const MULLIGAN_WORDS = {
  none: ["None", "The first hand is always kept."],
  london: ["London", "Deal a whole new hand, then put a card on the bottom for each mulligan."],
  redraw: ["Free redraws", "Deal a new hand at no cost, as often as it takes."],
  replace: ["Replace some cards", "Once, keep the cards that the goal needs and replace the rest."],
  recycle: ["Replace up to two", "Once, put up to two spare cards on the bottom and draw as many."],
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

export function RuleFolds() {
  return (
    <div class="deck-folds">
      <MulliganFields />
      <OpeningFields />
    </div>
  );
}

export function SeatField() {
  const { field } = useLab();
  return (
    <Segmented label="Going" {...field("seat")} options={{ first: "First", second: "Second" }} />
  );
}

/** A keep rule to start from: the deck's own if it can be followed, or else the goal. */
function firstKeepRule(lab: Lab): Lab["keep"] {
  if (lab.keep.length > 0 && !awaitedTag(lab)) return lab.keep;
  const ways = lab.goals[lab.chosen]?.ways ?? [[atLeast(1, tagsAndNames(lab.cards)[0] ?? "")]];
  return ways.map((way) => way.map((condition) => ({ ...condition, by: "" })));
}

function MulliganFields() {
  const { lab, change, field, answers } = useLab();
  const error = answers.faultIn("mulligan");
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
            onChange={(keepFree) => change({ keepFree })}
            error={error?.index ? { ...error, index: error.index - lab.keep.length } : undefined}
          />
        )}
      {london && lab.keeping !== "best" && (
        <Select label="Put on the bottom" {...field("bottom")} options={BOTTOM_LABELS} />
      )}
      {london && (
        <div class="pair deck-pair">
          <NumberField label="Fewest cards to keep" stepper {...field("floor")} />
          <NumberField label="Free mulligans" stepper {...field("free")} />
        </div>
      )}
    </Fold>
  );
}

function OpeningFields() {
  const { lab, field, answers } = useLab();
  const error = answers.faultIn("hand", "prizes", "turns")?.message;
  const names = Object.keys(OPENING_LABELS) as (keyof typeof OPENING_LABELS)[];
  // Several fields make up `turns`. The one at fault is the one that the message quotes.
  const faulty = names.find((name) => error?.includes(quote(lab[name])));
  const title = lab.listed ? `Draws: going ${lab.seat}` : "Hand, draws and prizes";
  return (
    <Fold title={title} forced={Boolean(error)}>
      <div class="pair deck-pair">
        {names.map((name) => (
          <NumberField
            key={name}
            label={OPENING_LABELS[name]}
            stepper
            {...field(name)}
            error={name === faulty ? error : undefined}
          />
        ))}
        {lab.listed && <SeatField />}
      </div>
      {!faulty && <Fault>{error}</Fault>}
      <p class="fine-print">{PRESETS[lab.game].note}</p>
    </Fold>
  );
}
